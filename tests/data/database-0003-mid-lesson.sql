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
INSERT INTO "classes" VALUES('WK74PP',14,'{"code":"WK74PP","teacher":"d0ec6c878cd5e7d0299e772a97562ebefe1c2d685cd5ac2b892a6ecf24155179","version":14,"open":false,"paused":true,"resumed":1798512163.2005582,"warm_up":true,"rules":"plus-minus","hints":true,"tries":3,"round":3,"spotlight":{"game":"62a2dd360b041b65d380","turn":1},"pupils":{"eea36287":{"name":"Ana Ruiz","listed":true,"holder":"6a64ddc56bba8e2cef04e4ea493135e1180c382ff4a3c37870e57100dd88637a","joined":1798512161.714507,"ticket":null,"rules":null,"hints":null,"waiting":false,"shown":"","times_tables":null,"card":null,"cards_lost":0,"played":true,"stray":false},"4d990872":{"name":"Ben Ode","listed":true,"holder":"f49bc50d77ac9cd36f7d1c1dacfa928792996ca0cf2768ad69a0836d596cd03f","joined":1798512161.7380378,"ticket":null,"rules":null,"hints":null,"waiting":false,"shown":"","times_tables":null,"card":null,"cards_lost":0,"played":true,"stray":false},"610083bf":{"name":"Cy Lee","listed":true,"holder":"c8fa407896cd614351e85902b75b40ae22ca60cf495173d97d7d94b39b9ea538","joined":1798512163.1284096,"ticket":null,"rules":null,"hints":null,"waiting":true,"shown":"","times_tables":null,"card":null,"cards_lost":0,"played":false,"stray":false}},"title":"4B","shared_devices":true,"times_tables":[7,8],"active":1798512163.2005482,"lessons":["2026-12-21","2026-12-28"],"in_lesson":true,"step":"together","rounds_before":1,"pairings":[{"game":"62a2a8491ada6ef9ec73","round":2,"pupils":["4d990872","eea36287"],"same_deal":false,"credited":["eea36287","4d990872"]},{"game":"62a2dd360b041b65d380","round":3,"pupils":["4d990872","eea36287"],"same_deal":true,"credited":["eea36287","4d990872"]}],"recent":[["4d990872","eea36287"]],"results":2}');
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
INSERT INTO "events" VALUES('62a2587c532af1d6b135',0,'sit',0,'{"holder": "4d990872", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',1,'sit',1,'{"holder": "eea36287", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',2,'action',0,'draw');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',3,'action',0,'Js-Ah=10h');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',4,'action',1,'draw');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',5,'action',1,'pass');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',6,'action',0,'allow');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',7,'action',0,'draw');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',8,'action',0,'pass');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',9,'action',1,'allow');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',10,'action',1,'draw');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',11,'action',1,'pass');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',12,'action',0,'allow');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',13,'action',0,'draw');
INSERT INTO "events" VALUES('62a2587c532af1d6b135',14,'action',1,'resign');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',0,'sit',0,'{"holder": "4d990872", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',1,'sit',1,'{"holder": "eea36287", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',2,'action',0,'draw');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',3,'action',0,'5c+Ad=6d');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',4,'action',1,'draw');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',5,'action',1,'5s-3h=2h');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',6,'action',0,'draw');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',7,'action',0,'pass');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',8,'action',1,'allow');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',9,'action',1,'draw');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',10,'action',1,'pass');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',11,'action',0,'allow');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',12,'action',0,'draw');
INSERT INTO "events" VALUES('62a2a8491ada6ef9ec73',13,'action',0,'pass');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',0,'sit',0,'{"holder": "4d990872", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',1,'sit',1,'{"holder": "eea36287", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',2,'action',0,'draw');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',3,'action',0,'Kc-8c=5d');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',4,'action',1,'draw');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',5,'action',1,'3h+4d=7h');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',6,'action',0,'draw');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',7,'action',0,'pass');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',8,'action',1,'allow');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',9,'action',1,'draw');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',10,'action',1,'pass');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',11,'action',0,'allow');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',12,'action',0,'draw');
INSERT INTO "events" VALUES('62a2dd360b041b65d380',13,'action',0,'pass');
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
INSERT INTO "games" VALUES('62a2587c532af1d6b135','plus-minus','Ah Kh 4h 7d 10h Kd Jh 5s Js 10c Qh Jd 9h 3h Ac 8h 5d Qs As 9c 8c 4d Qd Ad 8d 6h 4s 10d 9s 8s Jc 2c 3d 6s 10s Ks 5c 6d 2s 7h 2d 9d 3s Kc 2h 3c Qc 4c 7s 7c 5h 6c','class',1300,'[0, 0, 0]',1.79851216177133798601e+09,'WK74PP');
INSERT INTO "games" VALUES('62a2a8491ada6ef9ec73','plus-minus','9c 9h 2h Ad 3h 6d Kc 2d 5c Qs Qd 5s As Ks Jh 9d 3c 7h 8s 4h 4s 4c 8d Ah 5d Ac 2s 2c 10s 10h Kh Kd 10c 3d 6h Js 5h 4d 3s 9s Jc Qc 7s 7d 8c 10d 7c 8h 6s Jd Qh 6c','class',1300,'[0, 0, 0]',1.79851216232192564004e+09,'WK74PP');
INSERT INTO "games" VALUES('62a2dd360b041b65d380','plus-minus','Ac 9h Kc 7h 6h 4d 5d 3s 8c Qh 3c 3h Kd 10h 4s 5c 8h Jc 6c 10c 10d Kh 6d 2h 8s 9c 7c 10s Jd 9d 2c Ad 8d 5s Qd 7s 5h Qc 2d Ah Ks Jh As Qs 7d Js 3d 4h 9s 6s 2s 4c','class',1300,'[0, 0, 0]',1.79851216280344796175e+09,'WK74PP');
CREATE TABLE presence (
	node TEXT NOT NULL, 
	visitors TEXT NOT NULL, 
	written DOUBLE NOT NULL, 
	PRIMARY KEY (node)
);
INSERT INTO "presence" VALUES('a04c6c98','[["WK74PP", "eea36287", 1798512163.0], ["WK74PP", "4d990872", 1798512163.0]]',1.79851216307722854611e+09);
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
INSERT INTO "results" VALUES('WK74PP','62a2587c532af1d6b135/0','4d990872',1,'{"day": "2026-12-21", "kind": "game", "unaided": "-", "hinted": "", "overlooked": "+", "wrong": 0, "known": ["11-1"], "helped": [], "missed": ["4+9"], "seconds": 0}');
INSERT INTO "results" VALUES('WK74PP','62a2587c532af1d6b135/1','eea36287',1,'{"day": "2026-12-21", "kind": "game", "unaided": "", "hinted": "", "overlooked": "-", "wrong": 0, "known": [], "helped": [], "missed": ["13-3"], "seconds": 0}');
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES('d0ec6c878cd5e7d0299e772a97562ebefe1c2d685cd5ac2b892a6ecf24155179','WK74PP');
INSERT INTO "tokens" VALUES('6a64ddc56bba8e2cef04e4ea493135e1180c382ff4a3c37870e57100dd88637a','WK74PP');
INSERT INTO "tokens" VALUES('f49bc50d77ac9cd36f7d1c1dacfa928792996ca0cf2768ad69a0836d596cd03f','WK74PP');
INSERT INTO "tokens" VALUES('c8fa407896cd614351e85902b75b40ae22ca60cf495173d97d7d94b39b9ea538','WK74PP');
CREATE INDEX ix_tokens_topic ON tokens (topic);
CREATE INDEX ix_games_room ON games (room);
COMMIT;
