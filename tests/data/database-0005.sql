-- Frozen: every later release must open this database. Its contents are in the .json beside it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE child_changes (
	child BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	stamp BIGINT NOT NULL, 
	PRIMARY KEY (child, number), 
	FOREIGN KEY(child) REFERENCES children (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "child_changes" VALUES(10056370900663,0,29679191190777);
INSERT INTO "child_changes" VALUES(40130593603441,0,42193813412965);
INSERT INTO "child_changes" VALUES(70472406529979,0,26444255756959);
INSERT INTO "child_changes" VALUES(78727055849624,0,22518459535438);
INSERT INTO "child_changes" VALUES(85830460041358,0,65659875142898);
INSERT INTO "child_changes" VALUES(85830460041358,1,66078784322933);
CREATE TABLE child_keys (
	digest TEXT NOT NULL, 
	child BIGINT, 
	ended TEXT, 
	PRIMARY KEY (digest)
)
 WITHOUT ROWID

;
INSERT INTO "child_keys" VALUES('72b69a13104200ada2f045e6ba8b66674b7ea82b0ca5f984f28c9268d7f8b79f',78727055849624,'device-card-replaced');
INSERT INTO "child_keys" VALUES('825cb7989d96bfb075a1f1f0afc314210bcf968d306779fc88526939e321b527',85830460041358,NULL);
INSERT INTO "child_keys" VALUES('d00f8d96e4c0d52a8a8af405dc06c27ce71a0fdb0d220c35714be9fa09411f54',10056370900663,NULL);
INSERT INTO "child_keys" VALUES('e086d32fedec049f49ca7874c01c915ba764a6b9d10821c07b25a3a0084f1df8',NULL,'device-removed');
CREATE TABLE child_rows (
	child BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	stamp BIGINT NOT NULL, 
	start BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (child, number), 
	FOREIGN KEY(child) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "child_rows" VALUES(85830460041358,1,38123076865758,0,'a1b2c3/000','{"id":"a1b2c3/000","day":"2026-12-14","at":1797249600000,"kind":"sitting","rules":"times-tables","tables":[7],"known":["6*7"],"of":"a1b2c3"}');
INSERT INTO "child_rows" VALUES(85830460041358,2,38123076865758,240,'a1b2c3','{"id":"a1b2c3","day":"2026-12-14","at":1797249600000,"kind":"sitting","rules":"times-tables","tables":[7],"known":[],"done":true}');
INSERT INTO "child_rows" VALUES(40130593603441,1,9228426844453,0,'hand-in/J9b7vl','{"id":"hand-in/J9b7vl","day":"2026-12-09","kind":"tables","done":true,"known":["7*10","7*12","7*9"],"missed":["7*8"],"levels":{"7*10":"k","7*12":"k","7*9":"k"},"task":"96139298","score":[3,4]}');
INSERT INTO "child_rows" VALUES(70472406529979,1,72611779601365,0,'hand-in/KnSey-','{"id":"hand-in/KnSey-","day":"2026-12-09","kind":"tables","done":true,"known":["7*12","5*7","6*7"],"missed":["7*9"],"levels":{"7*12":"k","5*7":"k","6*7":"k"},"task":"96139298","score":[3,4]}');
CREATE TABLE child_seats (
	child BIGINT NOT NULL, 
	holder TEXT NOT NULL, 
	side INTEGER NOT NULL, 
	PRIMARY KEY (child, holder, side), 
	FOREIGN KEY(child) REFERENCES children (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE child_totals (
	id INTEGER NOT NULL, 
	children INTEGER NOT NULL, 
	size BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "child_totals" VALUES(1,5,1859);
CREATE TABLE children (
	id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	rows INTEGER NOT NULL, 
	size BIGINT NOT NULL, 
	changes INTEGER NOT NULL, 
	touched DOUBLE NOT NULL, class_code TEXT, diary TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "children" VALUES(85830460041358,'{"picture":"fox"}',2,461,1,1.79856844768882226945e+09,'YKJPFT','b3de254d');
INSERT INTO "children" VALUES(10056370900663,'{}',0,0,0,1.79856844768882226945e+09,'YKJPFT','842541d1');
INSERT INTO "children" VALUES(78727055849624,'{}',0,0,0,1.79856844768882226945e+09,'YKJPFT','af6a659a');
INSERT INTO "children" VALUES(40130593603441,'{}',1,300,0,1.79856844768882226945e+09,'YKJPFT','name:54117183d822fd8e');
INSERT INTO "children" VALUES(70472406529979,'{}',1,298,0,1.79856844768882226945e+09,'YKJPFT','name:ae8f5080a348fbfe');
CREATE TABLE class_cache (
	class_code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (class_code, kind, name), 
	FOREIGN KEY(class_code) REFERENCES classes (code) ON DELETE CASCADE
);
CREATE TABLE classes (
	code TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "classes" VALUES('YKJPFT',17,'{"classroom":{"code":"YKJPFT","teacher":"1d0c11efbe85b7195dbc51edf44d63cea35a2908ace1c170fb2363a1af84fd19","version":17,"active":1798568447.6888223,"settings":{"title":"4B","open":true,"shared_devices":false,"rules":"standard","times_tables":[],"hints":false,"tries":null,"same_deal":false,"week_starts":7,"holidays":["2026-12-20"]},"pupils":{"b3de254d":{"name":"Ana Ruiz","listed":true,"holder":"8241fb47a8f6c0e68a1f1dd17686079b98510f775fb3921eb16e1bf8fe807352","joined":1798568447.6888223,"ticket":null,"rules":null,"hints":null,"shown":"","times_tables":null,"card":"9e062dae08bccf9fe29b9bc1ce2985c6d244f1d5747855de3f51885006aafe1a","cards_lost":0,"played":true,"stray":false,"senders":[],"numbered":null,"swapped":{},"group":"Red","since":"2026-12-01","left":[],"spellings":["8ef1eee88c2d"]},"842541d1":{"name":"Ben Ode","listed":true,"holder":"f4953d8e1f21ca5185a9cc4abad54c2c15d0c883a5c0af342fb5497fc556cb3a","joined":1798568447.6888223,"ticket":null,"rules":null,"hints":null,"shown":"","times_tables":null,"card":"972e275c570f1bb431ee1b4eea19313a16602d4541d6c83a7881661d33374491","cards_lost":0,"played":true,"stray":false,"senders":[],"numbered":null,"swapped":{},"group":"Blue","since":"2026-12-01","left":[{"group":"Red","day":"2026-12-14"}],"spellings":[]},"af6a659a":{"name":"Cy Tan","listed":true,"holder":null,"joined":1798568447.6888223,"ticket":null,"rules":null,"hints":null,"shown":"","times_tables":null,"card":null,"cards_lost":1,"played":false,"stray":false,"senders":[],"numbered":null,"swapped":{},"group":"Blue","since":"2026-12-01","left":[],"spellings":[]}},"phase":{"step":null,"warm_up":false,"paused":false},"lesson":null,"past":{"days":["2026-12-29"],"rounds":1,"recent":[["842541d1","b3de254d"]],"results":2,"devices":["8241fb47a8f6c0e68a1f1dd17686079b98510f775fb3921eb16e1bf8fe807352","f4953d8e1f21ca5185a9cc4abad54c2c15d0c883a5c0af342fb5497fc556cb3a"]},"ended":{"054f8dc78f8a431600ee76cde7b9df1facbcad87645fffc6ea217ea69d24e06d":"removed","8660c9eb455efe9c65323ea7aae897b7f8f05b25c16ee7923bd20b2893a4a21d":"removed","a291f82a03c9731abbcddd2bb6fd970bde5c2faf284b53b9d6b612a718d5372d":"replaced","eff5ebe54a0706df4868de83707ff4ba0b7bef2328531094463b24d79e2bf3af":"replaced"},"tasks":{"4db7dd00":{"text":"1.eNoljksKwzAMRO-itQruhwZ8lZKFY6lFxLFNbQdC6d0r0d2M9EajD6ySCTz0QuEAhC49sXqV75G42Uo2bqceFrMIpdaSOXfdVKk6eIXNuLOG_4x_TDMCyS5NSgb_DKkxQizDUheH0DiWTErelQuHiquKocV5pIQg9tKNlonIOa0gjqvdnb8_xjo36gz","day":"2026-12-06","group":"Red","pupils":["b3de254d","842541d1"],"due":null,"earlier":[],"made":"2026-12-06"},"96139298":{"text":"1.eNo1jkEOAiEMRe_SNZMIY1C4ipkFAppmxkIGmMQY7267cPf78vvaD6xICTz0cN9yAwUd-5YZcNyHIA-tB0phT4xKrYUydaYVK4NneElHq7_B3y6LgoQHNiwE_hG2lhXEMmTrrKDlWChx0XItvDnMHIbcNCdjJ20mfWUzylvO6tkZJ3PKcRX98v0BS5I2bAz","day":"2026-12-06","group":"","pupils":["b3de254d","842541d1","af6a659a"],"due":"2026-12-18","earlier":[{"due":"2026-12-11","until":"2026-12-10"}],"made":"2026-12-06"}},"senders":{"name:54117183d822fd8e":{"names":["Ben Ode"],"hand_ins":1,"day":"2026-12-09","title":"","wrong_clock":false,"pupil":"842541d1","task":"96139298","line":1,"beside":"","undone":false},"name:ae8f5080a348fbfe":{"names":["Zed"],"hand_ins":1,"day":"2026-12-09","title":"","wrong_clock":false,"pupil":null,"task":"96139298","line":2,"beside":"","undone":false}},"gone":["8f5a0d96"],"aliases":{}},"format":3}');
CREATE TABLE events (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('664c5af84e6b4f596727',0,'sit',0,'{"holder": "842541d1", "name": "", "bot": null, "hints": false, "tries": null, "side": null, "waits": false}');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',1,'sit',1,'{"holder": "b3de254d", "name": "", "bot": null, "hints": false, "tries": null, "side": null, "waits": false}');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',2,'action',0,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',3,'action',0,'As*Qc=Qh');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',4,'action',1,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',5,'action',1,'6h-Ad=5s');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',6,'action',0,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',7,'action',0,'9s-6c=3s');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',8,'action',1,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',9,'action',1,'pass');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',10,'action',0,'allow');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',11,'action',0,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',12,'action',0,'pass');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',13,'action',1,'Ac*7h=7d');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',14,'action',1,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',15,'action',1,'Jc-6s=5c');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',16,'action',0,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',17,'action',0,'pass');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',18,'action',1,'2h+Jd=Kh');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',19,'action',1,'take 7c+Ah=8h');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',20,'action',0,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',21,'action',0,'Kd-4h=9h');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',22,'action',1,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',23,'action',1,'6d+2d=8c');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',24,'action',0,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',25,'action',0,'pass');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',26,'action',1,'allow');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',27,'action',1,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',28,'action',1,'Kc-3c=10d');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',29,'action',0,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',30,'action',0,'pass');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',31,'action',1,'allow');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',32,'action',1,'take 9d+2s=Js');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',33,'action',0,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',34,'action',0,'9c-2c=7s');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',35,'action',1,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',36,'action',1,'pass');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',37,'action',0,'3h+5h=8d');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',38,'action',0,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',39,'action',0,'pass');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',40,'action',1,'allow');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',41,'action',1,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',42,'action',1,'pass');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',43,'action',0,'allow');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',44,'action',0,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',45,'action',0,'pass');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',46,'action',1,'allow');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',47,'action',1,'draw');
INSERT INTO "events" VALUES('664c5af84e6b4f596727',48,'action',1,'3d+8s=Jh');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',0,'sit',1,'{"holder": "1fd121cce72dea8dff5bb498c8ee44846074c9c968b5cff135010122dd1221d0", "name": "Ana", "bot": null, "hints": false, "tries": null, "side": 0, "waits": false}');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',1,'sit',0,'{"holder": "1fd121cce72dea8dff5bb498c8ee44846074c9c968b5cff135010122dd1221d0", "name": "", "bot": null, "hints": false, "tries": null, "side": 1, "waits": false}');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',2,'action',0,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',3,'action',0,'pass');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',4,'action',1,'allow');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',5,'action',1,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',6,'action',1,'4s+Ad=5c');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',7,'action',0,'take 8d+As=9d');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',8,'action',1,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',9,'action',1,'6s*2s=Qs');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',10,'action',0,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',11,'action',0,'pass');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',12,'action',1,'allow');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',13,'action',1,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',14,'action',1,'2h+8h=10s');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',15,'action',0,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',16,'action',0,'10d-Ac=9s');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',17,'action',1,'take 7c+4d=Jh');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',18,'action',0,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',19,'action',0,'9h-6h=3c');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',20,'action',1,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',21,'action',1,'Ah+Jd=Qd');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',22,'action',0,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',23,'action',0,'6c-4c=2c');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',24,'action',1,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',25,'action',1,'pass');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',26,'action',0,'allow');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',27,'action',0,'take 5d+2d=7h');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',28,'action',1,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',29,'action',1,'9c-6d=3h');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',30,'action',0,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',31,'action',0,'Kc-5s=8c');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',32,'action',1,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',33,'action',1,'pass');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',34,'action',0,'allow');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',35,'action',0,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',36,'action',0,'pass');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',37,'action',1,'allow');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',38,'action',1,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',39,'action',1,'pass');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',40,'action',0,'allow');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',41,'action',0,'take 7s+4h=Jc');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',42,'action',1,'draw');
INSERT INTO "events" VALUES('664c5c76f18a0585a01c',43,'action',1,'3d+10h=Ks');
CREATE TABLE games (
	id TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	opponent TEXT NOT NULL, 
	pace INTEGER NOT NULL, 
	tally TEXT NOT NULL, 
	created DOUBLE NOT NULL, room TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('664c5c76f18a0585a01c','standard','10s 5c Qs 6h Qc Jd 9d Ad 8d 4s Qh As 3h 2s 6s 8h Jh 7c 2h 9s Ac 10d Qd 4d 3c 2d 9h 4c 7h Ah 2c 5s 6c 4h 6d 5d 8s 8c 9c Jc 7d Kc Ks Kh 10c Kd 7s Js 10h 3d 5h 3s','local',0,'[0, 0, 0]',1.79856844908300733567e+09,NULL);
INSERT INTO "games" VALUES('664c5af84e6b4f596727','standard','5s 8h Qc 6c 3s Kh Qh Qs As 5c Ad 6h 7d Jd 9s 7h 6s 7c Ac 8c Ah Jc 2d Ks 2h Js 9h 2s 4h Kd Jh Qd 6d 3c 10d 10c Kc 4d 2c 9d 7s 10h 9c 8d 5h 3h 8s 10s 4c 4s 5d 3d','class',1300,'[0, 0, 0]',1.79856845030570673942e+09,'YKJPFT');
CREATE TABLE presence (
	node TEXT NOT NULL, 
	visitors TEXT NOT NULL, 
	written DOUBLE NOT NULL, 
	PRIMARY KEY (node)
);
CREATE TABLE results (
	class_code TEXT NOT NULL, 
	id TEXT NOT NULL, 
	pupil TEXT NOT NULL, 
	lesson INTEGER, 
	work TEXT NOT NULL, 
	PRIMARY KEY (class_code, id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('YKJPFT','664c5af84e6b4f596727/0','842541d1',1,'{"day": "2026-12-29", "kind": "game", "unaided": "*---", "hinted": "", "overlooked": "*+", "wrong": 0, "known": ["1*12", "9-6", "13-4", "9-2", "3+5"], "helped": [], "missed": [], "seconds": 0, "slow": []}');
INSERT INTO "results" VALUES('YKJPFT','664c5af84e6b4f596727/1','b3de254d',1,'{"day": "2026-12-29", "kind": "game", "unaided": "--++-++", "hinted": "", "overlooked": "+", "wrong": 0, "known": ["6-1", "1*7", "11-6", "2+11", "1+7", "2+6", "13-3", "2+9", "3+8"], "helped": [], "missed": [], "seconds": 0, "slow": []}');
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES('1fd121cce72dea8dff5bb498c8ee44846074c9c968b5cff135010122dd1221d0','664c5c76f18a0585a01c');
INSERT INTO "tokens" VALUES('1d0c11efbe85b7195dbc51edf44d63cea35a2908ace1c170fb2363a1af84fd19','YKJPFT');
INSERT INTO "tokens" VALUES('8241fb47a8f6c0e68a1f1dd17686079b98510f775fb3921eb16e1bf8fe807352','YKJPFT');
INSERT INTO "tokens" VALUES('f4953d8e1f21ca5185a9cc4abad54c2c15d0c883a5c0af342fb5497fc556cb3a','YKJPFT');
CREATE INDEX ix_tokens_topic ON tokens (topic);
CREATE INDEX ix_games_room ON games (room);
CREATE INDEX ix_children_touched ON children (touched);
CREATE INDEX ix_child_keys_child ON child_keys (child);
CREATE UNIQUE INDEX ix_child_rows_id ON child_rows (child, id);
CREATE UNIQUE INDEX ix_children_diary ON children (class_code, diary);
COMMIT;
