-- Frozen: every later release must open this database. Its contents are in the .json beside it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE classes (
	code TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "classes" VALUES('KWJWYF',8,'{"code":"KWJWYF","teacher":"4abebbfe2526e674bed932ed2ec6f9b287598581c7b3280b6976965b579d2c8e","version":8,"open":true,"paused":false,"resumed":0.0,"warm_up":false,"rules":"standard","hints":false,"tries":null,"round":2,"spotlight":null,"pupils":{"c84aaed3":{"name":"Ana Ruiz","listed":true,"holder":"06b317b942e47e064461721a2b9d37b9da4fd3736ea62d6c9d2292cf08620aea","joined":1798279402.0712466,"ticket":null,"rules":null,"hints":null,"waiting":false,"shown":"","times_tables":null,"card":"53db8c99e1186fe2a569ef97d36b897c13672144c64ac85cbc2b6ae360f14988","cards_lost":0,"played":true,"stray":false},"9f33c2d0":{"name":"Ben Ode","listed":true,"holder":"f9988d196b0fbb8aeeab9788e4c131ff2b5a19965c0afb9934ea6e26dcb97e71","joined":1798279402.0966,"ticket":null,"rules":null,"hints":null,"waiting":false,"shown":"","times_tables":null,"card":"2b8330a6b00040100e1c8c99dbdb6107c102aaa1d7917cc8fa3cbdfb12418f5e","cards_lost":0,"played":true,"stray":false}},"title":"","shared_devices":false,"times_tables":[],"active":1798279403.4530437,"lessons":["2026-12-26","2026-12-26"],"in_lesson":true,"step":null,"rounds_before":1,"pairings":[{"game":"537b8ce74c6156b51a86","round":2,"pupils":["c84aaed3","9f33c2d0"],"same_deal":false,"credited":null}],"recent":[["c84aaed3","9f33c2d0"]],"results":3}');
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
INSERT INTO "events" VALUES('537b11279c08e261494d',0,'sit',0,'{"holder": "c84aaed3", "name": "", "bot": null, "hints": false, "tries": null, "side": null, "waits": false}');
INSERT INTO "events" VALUES('537b11279c08e261494d',1,'sit',1,'{"holder": "9f33c2d0", "name": "", "bot": null, "hints": false, "tries": null, "side": null, "waits": false}');
INSERT INTO "events" VALUES('537b11279c08e261494d',2,'action',0,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',3,'action',0,'5s-4h=Ac');
INSERT INTO "events" VALUES('537b11279c08e261494d',4,'action',1,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',5,'action',1,'2d+6d=8d');
INSERT INTO "events" VALUES('537b11279c08e261494d',6,'action',0,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',7,'action',0,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',8,'action',1,'allow');
INSERT INTO "events" VALUES('537b11279c08e261494d',9,'action',1,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',10,'action',1,'6s+5h=Jh');
INSERT INTO "events" VALUES('537b11279c08e261494d',11,'action',0,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',12,'action',0,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',13,'action',1,'As*Ks=Kh');
INSERT INTO "events" VALUES('537b11279c08e261494d',14,'action',1,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',15,'action',1,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',16,'action',0,'Ah*7s=7h');
INSERT INTO "events" VALUES('537b11279c08e261494d',17,'action',0,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',18,'action',0,'3s+7c=10s');
INSERT INTO "events" VALUES('537b11279c08e261494d',19,'action',1,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',20,'action',1,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',21,'action',0,'3d+10d=Kc');
INSERT INTO "events" VALUES('537b11279c08e261494d',22,'action',0,'take 5c*Ad=5d');
INSERT INTO "events" VALUES('537b11279c08e261494d',23,'action',1,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',24,'action',1,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',25,'action',0,'allow');
INSERT INTO "events" VALUES('537b11279c08e261494d',26,'action',0,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',27,'action',0,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',28,'action',1,'allow');
INSERT INTO "events" VALUES('537b11279c08e261494d',29,'action',1,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',30,'action',1,'4s+8s=Qs');
INSERT INTO "events" VALUES('537b11279c08e261494d',31,'action',0,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',32,'action',0,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',33,'action',1,'allow');
INSERT INTO "events" VALUES('537b11279c08e261494d',34,'action',1,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',35,'action',1,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',36,'action',0,'allow');
INSERT INTO "events" VALUES('537b11279c08e261494d',37,'action',0,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',38,'action',0,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',39,'action',1,'Qd-6h=6c');
INSERT INTO "events" VALUES('537b11279c08e261494d',40,'action',1,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',41,'action',1,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',42,'action',0,'allow');
INSERT INTO "events" VALUES('537b11279c08e261494d',43,'action',0,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',44,'action',0,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',45,'action',1,'allow');
INSERT INTO "events" VALUES('537b11279c08e261494d',46,'action',1,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',47,'action',1,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',48,'action',0,'allow');
INSERT INTO "events" VALUES('537b11279c08e261494d',49,'action',0,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',50,'action',0,'pass');
INSERT INTO "events" VALUES('537b11279c08e261494d',51,'action',1,'3h*4d=Qc');
INSERT INTO "events" VALUES('537b11279c08e261494d',52,'action',1,'take 9h-2h=7d');
INSERT INTO "events" VALUES('537b11279c08e261494d',53,'action',0,'draw');
INSERT INTO "events" VALUES('537b11279c08e261494d',54,'action',0,'2s+9s=Jd');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',0,'sit',0,'{"holder": "c84aaed3", "name": "", "bot": null, "hints": false, "tries": null, "side": null, "waits": false}');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',1,'sit',1,'{"holder": "9f33c2d0", "name": "", "bot": null, "hints": false, "tries": null, "side": null, "waits": false}');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',2,'action',0,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',3,'action',0,'pass');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',4,'action',1,'Js-3d=8c');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',5,'action',1,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',6,'action',1,'Jc-7d=4h');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',7,'action',0,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',8,'action',0,'2h+2d=4d');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',9,'action',1,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',10,'action',1,'pass');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',11,'action',0,'allow');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',12,'action',0,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',13,'action',0,'pass');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',14,'action',1,'8h+5s=Ks');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',15,'action',1,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',16,'action',1,'pass');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',17,'action',0,'allow');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',18,'action',0,'take 5h+4c=9c');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',19,'action',1,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',20,'action',1,'pass');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',21,'action',0,'allow');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',22,'action',0,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',23,'action',0,'pass');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',24,'action',1,'allow');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',25,'action',1,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',26,'action',1,'pass');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',27,'action',0,'allow');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',28,'action',0,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',29,'action',0,'pass');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',30,'action',1,'10s+3s=Kc');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',31,'action',1,'take Qs/Qh=As');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',32,'action',0,'take Jh+2s=Kh');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',33,'action',1,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',34,'action',1,'4s+6c=10d');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',35,'action',0,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',36,'action',0,'pass');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',37,'action',1,'Ah+6h=7h');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',38,'action',1,'take 7s+Ad=8s');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',39,'action',0,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',40,'action',0,'pass');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',41,'action',1,'allow');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',42,'action',1,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',43,'action',1,'Ac+2c=3h');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',44,'action',0,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',45,'action',0,'pass');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',46,'action',1,'allow');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',47,'action',1,'take 5c+7c=Qd');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',48,'action',0,'draw');
INSERT INTO "events" VALUES('537b8ce74c6156b51a86',49,'action',0,'5d+6s=Jd');
INSERT INTO "events" VALUES('537b9dbd8d8cfe4693ed',0,'sit',1,'{"holder": "d5ae12ef41fb84c71c98362047e56053a985a1285e04cc039741ab60f8faf703", "name": "", "bot": null, "hints": false, "tries": null, "side": 0, "waits": false}');
INSERT INTO "events" VALUES('537b9dbd8d8cfe4693ed',1,'sit',0,'{"holder": "d5ae12ef41fb84c71c98362047e56053a985a1285e04cc039741ab60f8faf703", "name": "", "bot": null, "hints": false, "tries": null, "side": 1, "waits": false}');
INSERT INTO "events" VALUES('537b9dbd8d8cfe4693ed',2,'action',0,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',0,'sit',1,'{"holder": "5a0b189e60cf2efb31b5a0eee5a4e60604182293d15ff20307afae264f8dddaa", "name": "", "bot": null, "hints": true, "tries": 3, "side": 0, "waits": false}');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',1,'sit',0,'{"holder": "5a0b189e60cf2efb31b5a0eee5a4e60604182293d15ff20307afae264f8dddaa", "name": "", "bot": null, "hints": false, "tries": 3, "side": 1, "waits": false}');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',2,'action',0,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',3,'action',0,'Jh*4s=44 wins 4h');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',4,'action',1,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',5,'action',1,'Kh*3s=39 wins 9c');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',6,'action',0,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',7,'action',0,'Ks*Jc=143 wins 3d');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',8,'action',1,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',9,'action',1,'5d*5h=25 wins 2d');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',10,'action',0,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',11,'action',0,'10h*6h=60 wins 6c');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',12,'action',1,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',13,'action',1,'Kc*8h=104 wins As');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',14,'action',0,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',15,'action',0,'3h*8c=24 wins 2s');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',16,'action',1,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',17,'action',1,'Js*9s=99 wins 9h');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',18,'action',0,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',19,'action',0,'pass');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',20,'action',1,'allow');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',21,'action',1,'take 3c*7s=21 wins 2h');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',22,'action',0,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',23,'action',0,'7h*8s=56 wins 5c');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',24,'action',1,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',25,'action',1,'Ad*Qc=12 wins Qh');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',26,'action',0,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',27,'action',0,'pass');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',28,'action',1,'allow');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',29,'action',1,'take 6s*5s=30 wins 10s');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',30,'action',0,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',31,'action',0,'Ah*Jd=11 wins Ac');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',32,'action',1,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',33,'action',1,'2c*Qd=24 wins 4c');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',34,'action',0,'draw');
INSERT INTO "events" VALUES('537b9eee85452522a3c9',35,'action',0,'4d*10c=40 wins 10d');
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
INSERT INTO "games" VALUES('537b9eee85452522a3c9','times-tables','As 8c 4s 9c 6c 4h 2s 3d Jh 8s 3s Kh 8h Jc Ks 2d 5h 5d 5c 6h 10h Qh 9s Kc 7s 10s 3h 9h Qd Js Qc 2h 3c 9d 6d 7h 8d 5s Ad Ac Jd 6s 7d 10c Ah 4c 7c 2c 10d Qs 4d Kd','local',0,'[0, 0, 0]',1.79827940051238083837e+09,NULL);
INSERT INTO "games" VALUES('537b9dbd8d8cfe4693ed','plus-minus','7c 8h 9h 3s 8s Js Jd 9c 4c Jh 6c Ks 6d 7d 5h 9d 6s 4d 7s 4h Qd 10h 2c 5c 6h 8d Kc 3c 2d Ah 5s 5d As 8c Qh Qs Jc 2s 4s Kd Kh 10s Qc 2h 3d 9s 10c 3h Ac 10d 7h Ad','local',0,'[0, 0, 0]',1.79827940120703792577e+09,NULL);
INSERT INTO "games" VALUES('537b11279c08e261494d','standard','4h 7h 8d 7c 6d Js 5h Ac 5s Jh Kh 2d 10s Ks 5c 6s Jc Ad As 4c 7s Ah 10d 6h 3s Kc 5d 3d Qc Qs 4d 8s 10c Kd 4s 6c 7d 3c 9d Qd 9s Jd 10h 9c 9h 3h 8h 2h 2c Qh 2s 8c','class',1300,'[0, 0, 0]',1.7982794021631419659e+09,'KWJWYF');
INSERT INTO "games" VALUES('537b8ce74c6156b51a86','standard','5s 3d 10d 4h 8c Kc 9c 4d Js 8s 7d Jc Ks 2d 2h 2s Kh Qc 8h 4c Qh 5h 3s 7c 7s Jh Qs 10s As 2c 6c 3h 9s Jd 4s 7h 6h Ah 10h Ad 8d 10c 9h Ac 6d Qd 5c Kd 6s 5d 3c 9d','class',1300,'[0, 0, 0]',1.79827940346252012249e+09,'KWJWYF');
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
INSERT INTO "results" VALUES('KWJWYF','000000000001/0','c84aaed3',NULL,'{"day": "2027-01-05", "kind": "game", "unaided": "+*++", "hinted": "", "overlooked": "+-+", "wrong": 1, "known": ["4+7", "1*2", "5+7", "4+9"], "helped": [], "missed": ["4+8", "13-7", "2+11"], "seconds": 0}');
INSERT INTO "results" VALUES('KWJWYF','537b11279c08e261494d/0','c84aaed3',1,'{"day": "2026-12-26", "kind": "game", "unaided": "-+*+", "hinted": "", "overlooked": "**-*", "wrong": 0, "known": ["5-4", "3+7", "1*5", "2+9"], "helped": [], "missed": ["1*13", "3*4", "12-6", "3*4"], "seconds": 0}');
INSERT INTO "results" VALUES('KWJWYF','537b11279c08e261494d/1','9f33c2d0',1,'{"day": "2026-12-26", "kind": "game", "unaided": "+++-", "hinted": "", "overlooked": "*+", "wrong": 0, "known": ["2+6", "5+6", "4+8", "9-2"], "helped": [], "missed": ["1*7", "3+10"], "seconds": 0}');
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES('5a0b189e60cf2efb31b5a0eee5a4e60604182293d15ff20307afae264f8dddaa','537b9eee85452522a3c9');
INSERT INTO "tokens" VALUES('d5ae12ef41fb84c71c98362047e56053a985a1285e04cc039741ab60f8faf703','537b9dbd8d8cfe4693ed');
INSERT INTO "tokens" VALUES('4abebbfe2526e674bed932ed2ec6f9b287598581c7b3280b6976965b579d2c8e','KWJWYF');
INSERT INTO "tokens" VALUES('06b317b942e47e064461721a2b9d37b9da4fd3736ea62d6c9d2292cf08620aea','KWJWYF');
INSERT INTO "tokens" VALUES('f9988d196b0fbb8aeeab9788e4c131ff2b5a19965c0afb9934ea6e26dcb97e71','KWJWYF');
CREATE INDEX ix_tokens_topic ON tokens (topic);
CREATE INDEX ix_games_room ON games (room);
COMMIT;
