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
INSERT INTO "child_changes" VALUES(11611419598283,0,11141829090764);
INSERT INTO "child_changes" VALUES(34254428805806,0,39617517693908);
INSERT INTO "child_changes" VALUES(52935435963740,0,39685957948782);
INSERT INTO "child_changes" VALUES(56458491825991,0,21712297085546);
INSERT INTO "child_changes" VALUES(99688167272059,0,84040179564675);
INSERT INTO "child_changes" VALUES(99688167272059,1,3869684904803);
CREATE TABLE child_keys (
	digest TEXT NOT NULL, 
	child BIGINT, 
	ended TEXT, 
	PRIMARY KEY (digest)
)
 WITHOUT ROWID

;
INSERT INTO "child_keys" VALUES('132ddcb38e127f92ad3de283ac30396f6d177f5c50ebf387fec137b548c3fd6f',56458491825991,'device-card-replaced');
INSERT INTO "child_keys" VALUES('2e2fe5cd1feeaf940f42f7e6009f32f1901edb22a5a7228c1bcf6f149c5245e6',11611419598283,NULL);
INSERT INTO "child_keys" VALUES('3774e553ae0b79685e4ba129d5f21b919a242e19bca3447e0984f944af36dea5',NULL,'device-removed');
INSERT INTO "child_keys" VALUES('b9e7f47b3f9f851405a817b295c37ca728d1dde3a54ce7ce862e381bfe5256f1',99688167272059,NULL);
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
INSERT INTO "child_rows" VALUES(99688167272059,1,29757659567396,0,'a1b2c3/000','{"id":"a1b2c3/000","day":"2026-12-14","at":1797249600000,"kind":"sitting","rules":"times-tables","tables":[7],"known":["6*7"],"of":"a1b2c3"}');
INSERT INTO "child_rows" VALUES(99688167272059,2,29757659567396,240,'a1b2c3','{"id":"a1b2c3","day":"2026-12-14","at":1797249600000,"kind":"sitting","rules":"times-tables","tables":[7],"known":[],"done":true}');
INSERT INTO "child_rows" VALUES(34254428805806,1,76290096643708,0,'hand-in/J9b7vl','{"id":"hand-in/J9b7vl","day":"2026-12-09","kind":"tables","done":true,"known":["7*10","7*12","7*9"],"missed":["7*8"],"levels":{"7*10":"k","7*12":"k","7*9":"k"},"task":"96139298","score":[3,4]}');
INSERT INTO "child_rows" VALUES(52935435963740,1,33649207788793,0,'hand-in/KnSey-','{"id":"hand-in/KnSey-","day":"2026-12-09","kind":"tables","done":true,"known":["7*12","5*7","6*7"],"missed":["7*9"],"levels":{"7*12":"k","5*7":"k","6*7":"k"},"task":"96139298","score":[3,4]}');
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
INSERT INTO "children" VALUES(99688167272059,'{"picture":"fox"}',2,461,1,1.79856820540137672418e+09,'YKJPFT','b3de254d');
INSERT INTO "children" VALUES(11611419598283,'{}',0,0,0,1.79856820540137672418e+09,'YKJPFT','842541d1');
INSERT INTO "children" VALUES(56458491825991,'{}',0,0,0,1.79856820540137672418e+09,'YKJPFT','af6a659a');
INSERT INTO "children" VALUES(34254428805806,'{}',1,300,0,1.79856820540137672418e+09,'YKJPFT','name:54117183d822fd8e');
INSERT INTO "children" VALUES(52935435963740,'{}',1,298,0,1.79856820540137672418e+09,'YKJPFT','name:ae8f5080a348fbfe');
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
INSERT INTO "classes" VALUES('YKJPFT',17,'{"classroom":{"code":"YKJPFT","teacher":"4c28a5e769d501c7e54d374644ca5d5bb4f916f9c9b71ba1532c335b4953101c","version":17,"active":1798568205.4013767,"settings":{"title":"4B","open":true,"shared_devices":false,"rules":"standard","times_tables":[],"hints":false,"tries":null,"same_deal":false,"week_starts":7,"holidays":["2026-12-20"]},"pupils":{"b3de254d":{"name":"Ana Ruiz","listed":true,"holder":"1c60aa546f16ffd96cee94350bb06fb5005fb3c3a33f8f7506e0a651b2dc5a0f","joined":1798568205.4013767,"ticket":null,"rules":null,"hints":null,"shown":"","times_tables":null,"card":"82a34700067e7f5786f2d75c57a4992856989cd4b401cdb91d97b6e0e5e0f9e5","cards_lost":0,"played":true,"stray":false,"senders":[],"numbered":null,"swapped":{},"group":"Red","since":"2026-12-01","left":[],"spellings":["Ana Ruis"]},"842541d1":{"name":"Ben Ode","listed":true,"holder":"7c98d08411c8cd25e4f8f50b09ba59526c0b3938825553e4746c9ed30f3d94e6","joined":1798568205.4013767,"ticket":null,"rules":null,"hints":null,"shown":"","times_tables":null,"card":"e5b6f30e9bd4b40bbbd8317ad7c0cd10b618d74eca43fc378d7dfcd0ae9ee5d1","cards_lost":0,"played":true,"stray":false,"senders":[],"numbered":null,"swapped":{},"group":"Blue","since":"2026-12-01","left":[{"group":"Red","day":"2026-12-14"}],"spellings":[]},"af6a659a":{"name":"Cy Tan","listed":true,"holder":null,"joined":1798568205.4013767,"ticket":null,"rules":null,"hints":null,"shown":"","times_tables":null,"card":null,"cards_lost":1,"played":false,"stray":false,"senders":[],"numbered":null,"swapped":{},"group":"Blue","since":"2026-12-01","left":[],"spellings":[]}},"phase":{"step":null,"warm_up":false,"paused":false},"lesson":null,"past":{"days":["2026-12-29"],"rounds":1,"recent":[["842541d1","b3de254d"]],"results":2,"devices":["1c60aa546f16ffd96cee94350bb06fb5005fb3c3a33f8f7506e0a651b2dc5a0f","7c98d08411c8cd25e4f8f50b09ba59526c0b3938825553e4746c9ed30f3d94e6"]},"ended":{"c6a840f85097ba912c8d2e50a6e487d4fd68436c795334562d267e8f627f3dac":"removed","dc3a9facf705456454e60a0645b1d93a44938dff369852e83dee7ee8f4155229":"removed","13fc0b3613dd3165322c0db81df975afc44323cd41750b51d5fb06c9a482a49c":"replaced","51588ef4fa7fed8a74c8e3246afd92bf609e252752993398642483de0bb655c7":"replaced"},"tasks":{"4db7dd00":{"text":"1.eNoljksKwzAMRO-itQruhwZ8lZKFY6lFxLFNbQdC6d0r0d2M9EajD6ySCTz0QuEAhC49sXqV75G42Uo2bqceFrMIpdaSOXfdVKk6eIXNuLOG_4x_TDMCyS5NSgb_DKkxQizDUheH0DiWTErelQuHiquKocV5pIQg9tKNlonIOa0gjqvdnb8_xjo36gz","day":"2026-12-06","group":"Red","pupils":["b3de254d","842541d1"],"due":null,"earlier":[],"made":"2026-12-06"},"96139298":{"text":"1.eNo1jkEOAiEMRe_SNZMIY1C4ipkFAppmxkIGmMQY7267cPf78vvaD6xICTz0cN9yAwUd-5YZcNyHIA-tB0phT4xKrYUydaYVK4NneElHq7_B3y6LgoQHNiwE_hG2lhXEMmTrrKDlWChx0XItvDnMHIbcNCdjJ20mfWUzylvO6tkZJ3PKcRX98v0BS5I2bAz","day":"2026-12-06","group":"","pupils":["b3de254d","842541d1","af6a659a"],"due":"2026-12-18","earlier":[{"due":"2026-12-11","until":"2026-12-10"}],"made":"2026-12-06"}},"senders":{"name:54117183d822fd8e":{"names":["Ben Ode"],"hand_ins":1,"day":"2026-12-09","title":"","wrong_clock":false,"pupil":"842541d1","task":"96139298","line":1,"beside":"","undone":false},"name:ae8f5080a348fbfe":{"names":["Zed"],"hand_ins":1,"day":"2026-12-09","title":"","wrong_clock":false,"pupil":null,"task":"96139298","line":2,"beside":"","undone":false}},"gone":["8f5a0d96"],"aliases":{}},"format":3}');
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
INSERT INTO "events" VALUES('66485af84e6b4f596727',0,'sit',0,'{"holder": "842541d1", "name": "", "bot": null, "hints": false, "tries": null, "side": null, "waits": false}');
INSERT INTO "events" VALUES('66485af84e6b4f596727',1,'sit',1,'{"holder": "b3de254d", "name": "", "bot": null, "hints": false, "tries": null, "side": null, "waits": false}');
INSERT INTO "events" VALUES('66485af84e6b4f596727',2,'action',0,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',3,'action',0,'As*Qc=Qh');
INSERT INTO "events" VALUES('66485af84e6b4f596727',4,'action',1,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',5,'action',1,'6h-Ad=5s');
INSERT INTO "events" VALUES('66485af84e6b4f596727',6,'action',0,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',7,'action',0,'9s-6c=3s');
INSERT INTO "events" VALUES('66485af84e6b4f596727',8,'action',1,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',9,'action',1,'pass');
INSERT INTO "events" VALUES('66485af84e6b4f596727',10,'action',0,'allow');
INSERT INTO "events" VALUES('66485af84e6b4f596727',11,'action',0,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',12,'action',0,'pass');
INSERT INTO "events" VALUES('66485af84e6b4f596727',13,'action',1,'Ac*7h=7d');
INSERT INTO "events" VALUES('66485af84e6b4f596727',14,'action',1,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',15,'action',1,'Jc-6s=5c');
INSERT INTO "events" VALUES('66485af84e6b4f596727',16,'action',0,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',17,'action',0,'pass');
INSERT INTO "events" VALUES('66485af84e6b4f596727',18,'action',1,'2h+Jd=Kh');
INSERT INTO "events" VALUES('66485af84e6b4f596727',19,'action',1,'take 7c+Ah=8h');
INSERT INTO "events" VALUES('66485af84e6b4f596727',20,'action',0,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',21,'action',0,'Kd-4h=9h');
INSERT INTO "events" VALUES('66485af84e6b4f596727',22,'action',1,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',23,'action',1,'6d+2d=8c');
INSERT INTO "events" VALUES('66485af84e6b4f596727',24,'action',0,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',25,'action',0,'pass');
INSERT INTO "events" VALUES('66485af84e6b4f596727',26,'action',1,'allow');
INSERT INTO "events" VALUES('66485af84e6b4f596727',27,'action',1,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',28,'action',1,'Kc-3c=10d');
INSERT INTO "events" VALUES('66485af84e6b4f596727',29,'action',0,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',30,'action',0,'pass');
INSERT INTO "events" VALUES('66485af84e6b4f596727',31,'action',1,'allow');
INSERT INTO "events" VALUES('66485af84e6b4f596727',32,'action',1,'take 9d+2s=Js');
INSERT INTO "events" VALUES('66485af84e6b4f596727',33,'action',0,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',34,'action',0,'9c-2c=7s');
INSERT INTO "events" VALUES('66485af84e6b4f596727',35,'action',1,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',36,'action',1,'pass');
INSERT INTO "events" VALUES('66485af84e6b4f596727',37,'action',0,'3h+5h=8d');
INSERT INTO "events" VALUES('66485af84e6b4f596727',38,'action',0,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',39,'action',0,'pass');
INSERT INTO "events" VALUES('66485af84e6b4f596727',40,'action',1,'allow');
INSERT INTO "events" VALUES('66485af84e6b4f596727',41,'action',1,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',42,'action',1,'pass');
INSERT INTO "events" VALUES('66485af84e6b4f596727',43,'action',0,'allow');
INSERT INTO "events" VALUES('66485af84e6b4f596727',44,'action',0,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',45,'action',0,'pass');
INSERT INTO "events" VALUES('66485af84e6b4f596727',46,'action',1,'allow');
INSERT INTO "events" VALUES('66485af84e6b4f596727',47,'action',1,'draw');
INSERT INTO "events" VALUES('66485af84e6b4f596727',48,'action',1,'3d+8s=Jh');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',0,'sit',1,'{"holder": "ae978aaed281842507bbe94fb183d80de97adfd6a1b105e16879b1a93a72c159", "name": "Ana", "bot": null, "hints": false, "tries": null, "side": 0, "waits": false}');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',1,'sit',0,'{"holder": "ae978aaed281842507bbe94fb183d80de97adfd6a1b105e16879b1a93a72c159", "name": "", "bot": null, "hints": false, "tries": null, "side": 1, "waits": false}');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',2,'action',0,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',3,'action',0,'pass');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',4,'action',1,'allow');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',5,'action',1,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',6,'action',1,'4s+Ad=5c');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',7,'action',0,'take 8d+As=9d');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',8,'action',1,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',9,'action',1,'6s*2s=Qs');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',10,'action',0,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',11,'action',0,'pass');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',12,'action',1,'allow');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',13,'action',1,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',14,'action',1,'2h+8h=10s');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',15,'action',0,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',16,'action',0,'10d-Ac=9s');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',17,'action',1,'take 7c+4d=Jh');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',18,'action',0,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',19,'action',0,'9h-6h=3c');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',20,'action',1,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',21,'action',1,'Ah+Jd=Qd');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',22,'action',0,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',23,'action',0,'6c-4c=2c');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',24,'action',1,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',25,'action',1,'pass');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',26,'action',0,'allow');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',27,'action',0,'take 5d+2d=7h');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',28,'action',1,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',29,'action',1,'9c-6d=3h');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',30,'action',0,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',31,'action',0,'Kc-5s=8c');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',32,'action',1,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',33,'action',1,'pass');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',34,'action',0,'allow');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',35,'action',0,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',36,'action',0,'pass');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',37,'action',1,'allow');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',38,'action',1,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',39,'action',1,'pass');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',40,'action',0,'allow');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',41,'action',0,'take 7s+4h=Jc');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',42,'action',1,'draw');
INSERT INTO "events" VALUES('66485c76f18a0585a01c',43,'action',1,'3d+10h=Ks');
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
INSERT INTO "games" VALUES('66485c76f18a0585a01c','standard','10s 5c Qs 6h Qc Jd 9d Ad 8d 4s Qh As 3h 2s 6s 8h Jh 7c 2h 9s Ac 10d Qd 4d 3c 2d 9h 4c 7h Ah 2c 5s 6c 4h 6d 5d 8s 8c 9c Jc 7d Kc Ks Kh 10c Kd 7s Js 10h 3d 5h 3s','local',0,'[0, 0, 0]',1.79856820701783108717e+09,NULL);
INSERT INTO "games" VALUES('66485af84e6b4f596727','standard','5s 8h Qc 6c 3s Kh Qh Qs As 5c Ad 6h 7d Jd 9s 7h 6s 7c Ac 8c Ah Jc 2d Ks 2h Js 9h 2s 4h Kd Jh Qd 6d 3c 10d 10c Kc 4d 2c 9d 7s 10h 9c 8d 5h 3h 8s 10s 4c 4s 5d 3d','class',1300,'[0, 0, 0]',1.79856820893536353106e+09,'YKJPFT');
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
INSERT INTO "results" VALUES('YKJPFT','66485af84e6b4f596727/0','842541d1',1,'{"day": "2026-12-29", "kind": "game", "unaided": "*---", "hinted": "", "overlooked": "*+", "wrong": 0, "known": ["1*12", "9-6", "13-4", "9-2", "3+5"], "helped": [], "missed": [], "seconds": 0, "slow": []}');
INSERT INTO "results" VALUES('YKJPFT','66485af84e6b4f596727/1','b3de254d',1,'{"day": "2026-12-29", "kind": "game", "unaided": "--++-++", "hinted": "", "overlooked": "+", "wrong": 0, "known": ["6-1", "1*7", "11-6", "2+11", "1+7", "2+6", "13-3", "2+9", "3+8"], "helped": [], "missed": [], "seconds": 0, "slow": []}');
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES('ae978aaed281842507bbe94fb183d80de97adfd6a1b105e16879b1a93a72c159','66485c76f18a0585a01c');
INSERT INTO "tokens" VALUES('4c28a5e769d501c7e54d374644ca5d5bb4f916f9c9b71ba1532c335b4953101c','YKJPFT');
INSERT INTO "tokens" VALUES('1c60aa546f16ffd96cee94350bb06fb5005fb3c3a33f8f7506e0a651b2dc5a0f','YKJPFT');
INSERT INTO "tokens" VALUES('7c98d08411c8cd25e4f8f50b09ba59526c0b3938825553e4746c9ed30f3d94e6','YKJPFT');
CREATE INDEX ix_tokens_topic ON tokens (topic);
CREATE INDEX ix_games_room ON games (room);
CREATE INDEX ix_children_touched ON children (touched);
CREATE INDEX ix_child_keys_child ON child_keys (child);
CREATE UNIQUE INDEX ix_child_rows_id ON child_rows (child, id);
CREATE UNIQUE INDEX ix_children_diary ON children (class_code, diary);
COMMIT;
