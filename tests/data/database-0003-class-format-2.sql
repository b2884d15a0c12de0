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
INSERT INTO "classes" VALUES('9HDJ9P',14,'{"format":2,"classroom":{"code":"9HDJ9P","teacher":"0752fa607c80542fef9aa121eb50b7fb2efa28826e29ff4f2da32b94eeda2374","version":14,"active":1798512168.919219,"settings":{"title":"4B","open":false,"shared_devices":true,"rules":"plus-minus","times_tables":[7,8],"hints":true,"tries":3,"same_deal":true},"pupils":{"c8aa14a6":{"name":"Ana Ruiz","listed":true,"holder":"f2337e55119cdfdbfebc3db24db7e1cef893ea81854cea15f34346f3c8aa8ff2","joined":1798512167.3900278,"ticket":null,"rules":null,"hints":null,"shown":"","times_tables":null,"card":null,"cards_lost":0,"played":true,"stray":false},"1d906091":{"name":"Ben Ode","listed":true,"holder":"d93c5984406b9f126869d59cc7dce3393da3de472f9c047a9fee204285007b54","joined":1798512167.406403,"ticket":null,"rules":null,"hints":null,"shown":"","times_tables":null,"card":null,"cards_lost":0,"played":true,"stray":false},"dfa0408e":{"name":"Cy Lee","listed":true,"holder":"0f4d00ca03df7c2b04bf903d6ec3a240745d1820cee642bc1996b14d921830ab","joined":1798512168.842043,"ticket":null,"rules":null,"hints":null,"shown":"","times_tables":null,"card":null,"cards_lost":0,"played":false,"stray":false}},"phase":{"step":"together","warm_up":true,"paused":true},"lesson":{"day":"2026-12-28","rounds":[[{"game":"62a2c41241a520c7d2f3","pupils":["c8aa14a6","1d906091"],"same_deal":true,"credited":["1d906091","c8aa14a6"]}],[{"game":"62a23f7f02a89ee59e46","pupils":["1d906091","c8aa14a6"],"same_deal":true,"credited":["c8aa14a6","1d906091"]}]],"waiting":["dfa0408e"],"spotlight":{"game":"62a23f7f02a89ee59e46","turn":1},"resumed":1798512168.9192853},"past":{"days":["2026-12-21"],"rounds":1,"recent":[["c8aa14a6","1d906091"]],"results":2}}}');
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
INSERT INTO "events" VALUES('62a22576ab48b03823ed',0,'sit',0,'{"holder": "c8aa14a6", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',1,'sit',1,'{"holder": "1d906091", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',2,'action',0,'draw');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',3,'action',0,'Qd-5c=7d');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',4,'action',1,'draw');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',5,'action',1,'Kc-7h=6s');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',6,'action',0,'draw');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',7,'action',0,'pass');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',8,'action',1,'allow');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',9,'action',1,'draw');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',10,'action',1,'pass');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',11,'action',0,'allow');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',12,'action',0,'draw');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',13,'action',0,'pass');
INSERT INTO "events" VALUES('62a22576ab48b03823ed',14,'action',0,'resign');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',0,'sit',0,'{"holder": "1d906091", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',1,'sit',1,'{"holder": "c8aa14a6", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',2,'action',0,'draw');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',3,'action',0,'Qs-7h=5s');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',4,'action',1,'draw');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',5,'action',1,'6d+7s=Kd');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',6,'action',0,'draw');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',7,'action',0,'pass');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',8,'action',1,'allow');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',9,'action',1,'draw');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',10,'action',1,'pass');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',11,'action',0,'allow');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',12,'action',0,'draw');
INSERT INTO "events" VALUES('62a23f7f02a89ee59e46',13,'action',0,'pass');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',0,'sit',0,'{"holder": "c8aa14a6", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',1,'sit',1,'{"holder": "1d906091", "name": "", "bot": null, "hints": true, "tries": 3, "side": null, "waits": false}');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',2,'action',0,'draw');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',3,'action',0,'7c-3d=4c');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',4,'action',1,'draw');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',5,'action',1,'pass');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',6,'action',0,'allow');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',7,'action',0,'draw');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',8,'action',0,'pass');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',9,'action',1,'allow');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',10,'action',1,'draw');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',11,'action',1,'pass');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',12,'action',0,'allow');
INSERT INTO "events" VALUES('62a2c41241a520c7d2f3',13,'action',0,'draw');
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
INSERT INTO "games" VALUES('62a22576ab48b03823ed','plus-minus','3d 2c Ks Qd 3h 7d 7s Kd 5c 6s Kc 7h 5s 3c 10d 9s Jd Jc 9d 2h 8c 6c 4s 5h Ad 6h 3s 4c Qs Ac Qh Kh 7c 8h 4h 2d 6d Jh As 10c Js 10s 2s 9c 5d Qc 9h 10h 8d Ah 8s 4d','class',1300,'[0, 0, 0]',1.7985121674349155426e+09,'9HDJ9P');
INSERT INTO "games" VALUES('62a2c41241a520c7d2f3','plus-minus','Jc 5c 9s 7c Kd 10h 8h 4c 3d 9c 5d Jd Qc 8c 7s 7d Jh 6d Js 3c 4d 4s 2h Kc 9h 5h 2d 4h Ah Qd 9d 10c 3h 2s 7h Ac 10d 6h Ad 6c 6s Qh Kh Qs As 8s Ks 2c 3s 10s 8d 5s','class',1300,'[0, 0, 0]',1.79851216810591721536e+09,'9HDJ9P');
INSERT INTO "games" VALUES('62a23f7f02a89ee59e46','plus-minus','8c Kd Jh 7h 9d 5s 5d 7s Qs 5h 6c 6d 6h 3c Ac 4d 8s 5c Kc 9h 2s 10c 8h 4s 10d 9c Qd 2d 10h 2h 3d 6s 7d Js 7c 3h 4h 3s Ks Ad 9s Qh Qc Kh Jc 8d As Ah Jd 4c 2c 10s','class',1300,'[0, 0, 0]',1.79851216846834611887e+09,'9HDJ9P');
CREATE TABLE presence (
	node TEXT NOT NULL, 
	visitors TEXT NOT NULL, 
	written DOUBLE NOT NULL, 
	PRIMARY KEY (node)
);
INSERT INTO "presence" VALUES('0aa76976','[["9HDJ9P", "c8aa14a6", 1798512168.7], ["9HDJ9P", "1d906091", 1798512168.6]]',1.798512168699256897e+09);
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
INSERT INTO "results" VALUES('9HDJ9P','62a22576ab48b03823ed/0','c8aa14a6',1,'{"day": "2026-12-21", "kind": "game", "unaided": "-", "hinted": "", "overlooked": "+", "wrong": 0, "known": ["12-5"], "helped": [], "missed": ["3+10"], "seconds": 0}');
INSERT INTO "results" VALUES('9HDJ9P','62a22576ab48b03823ed/1','1d906091',1,'{"day": "2026-12-21", "kind": "game", "unaided": "-", "hinted": "", "overlooked": "-", "wrong": 0, "known": ["13-7"], "helped": [], "missed": ["9-7"], "seconds": 0}');
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES('0752fa607c80542fef9aa121eb50b7fb2efa28826e29ff4f2da32b94eeda2374','9HDJ9P');
INSERT INTO "tokens" VALUES('f2337e55119cdfdbfebc3db24db7e1cef893ea81854cea15f34346f3c8aa8ff2','9HDJ9P');
INSERT INTO "tokens" VALUES('d93c5984406b9f126869d59cc7dce3393da3de472f9c047a9fee204285007b54','9HDJ9P');
INSERT INTO "tokens" VALUES('0f4d00ca03df7c2b04bf903d6ec3a240745d1820cee642bc1996b14d921830ab','9HDJ9P');
CREATE INDEX ix_tokens_topic ON tokens (topic);
CREATE INDEX ix_games_room ON games (room);
COMMIT;
