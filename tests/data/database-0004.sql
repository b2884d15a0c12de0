-- Frozen: every later release must open this database. Its contents are in the .json beside it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE child_changes (
	child BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	stamp BIGINT NOT NULL, 
	PRIMARY KEY (child, number), 
	FOREIGN KEY(child) REFERENCES children (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "child_changes" VALUES(33595518943501,0,73825666842297);
INSERT INTO "child_changes" VALUES(33595518943501,1,38727230559788);
CREATE TABLE child_keys (
	digest TEXT NOT NULL, 
	child BIGINT, 
	ended TEXT, 
	PRIMARY KEY (digest)
)
 WITHOUT ROWID

;
INSERT INTO "child_keys" VALUES('76575410af3af66ca0cf457bb33c60b279ba78913dfbce56da934be6c97d649f',33595518943501,'child-replaced');
INSERT INTO "child_keys" VALUES('89cb1e756f93bdf263afdb4a5544cf4d8ca3979c467029b4d9be68467ba4251c',NULL,'child-deleted');
INSERT INTO "child_keys" VALUES('be30bf308ab6933c5c02465e4cc5afed26fdd2c6fcc4c3a168b8bf6e6e7ca716',33595518943501,NULL);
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
INSERT INTO "child_rows" VALUES(33595518943501,1,45709890284909,0,'a1b2c3/000-5f1d0c9e77ab','{"id":"a1b2c3/000-5f1d0c9e77ab","day":"2026-12-14","at":1797249600000,"kind":"sitting","rules":"times-tables","tables":[7],"known":["6*7"],"of":"a1b2c3","answer":{"fact":"6*7","said":42,"ms":2100}}');
INSERT INTO "child_rows" VALUES(33595518943501,2,45709890284909,323,'a1b2c3','{"id":"a1b2c3","day":"2026-12-14","at":1797249600000,"kind":"sitting","rules":"times-tables","tables":[7],"known":[],"done":true,"points":1}');
CREATE TABLE child_seats (
	child BIGINT NOT NULL, 
	holder TEXT NOT NULL, 
	side INTEGER NOT NULL, 
	PRIMARY KEY (child, holder, side), 
	FOREIGN KEY(child) REFERENCES children (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "child_seats" VALUES(33595518943501,'57d819dfa390f1fbe3d2ae3740fba91890a0d5d3467800d4d5d8aa00f2725fc0',0);
CREATE TABLE child_totals (
	id INTEGER NOT NULL, 
	children INTEGER NOT NULL, 
	size BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "child_totals" VALUES(1,1,1355);
CREATE TABLE children (
	id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	rows INTEGER NOT NULL, 
	size BIGINT NOT NULL, 
	changes INTEGER NOT NULL, 
	touched DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "children" VALUES(33595518943501,'{"id":"c84aaed3","name":"Ana","picture":"fox","rules":"times-tables","tables":[7]}',2,755,1,1.79856654514175271983e+09);
CREATE TABLE classes (
	code TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (code)
);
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
INSERT INTO "events" VALUES('662d995553d4bf6073c2',0,'sit',1,'{"holder": "57d819dfa390f1fbe3d2ae3740fba91890a0d5d3467800d4d5d8aa00f2725fc0", "name": "Ana", "bot": null, "hints": false, "tries": null, "side": 0, "waits": false}');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',1,'sit',0,'{"holder": "57d819dfa390f1fbe3d2ae3740fba91890a0d5d3467800d4d5d8aa00f2725fc0", "name": "Ben", "bot": null, "hints": false, "tries": null, "side": 1, "waits": false}');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',2,'action',0,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',3,'action',0,'pass');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',4,'action',1,'allow');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',5,'action',1,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',6,'action',1,'Ks-Qh=As');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',7,'action',0,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',8,'action',0,'pass');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',9,'action',1,'allow');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',10,'action',1,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',11,'action',1,'Ac+7c=8h');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',12,'action',0,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',13,'action',0,'pass');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',14,'action',1,'allow');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',15,'action',1,'take 6c+4h=10h');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',16,'action',0,'take 9h+2h=Jh');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',17,'action',1,'take 8s+3s=Jd');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',18,'action',0,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',19,'action',0,'pass');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',20,'action',1,'allow');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',21,'action',1,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',22,'action',1,'Ah+6h=7s');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',23,'action',0,'take 5c-3c=2s');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',24,'action',1,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',25,'action',1,'9c-5d=4d');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',26,'action',0,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',27,'action',0,'pass');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',28,'action',1,'allow');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',29,'action',1,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',30,'action',1,'3d+5h=8d');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',31,'action',0,'take 8c/4s=2d');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',32,'action',1,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',33,'action',1,'Ad*7d=7h');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',34,'action',0,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',35,'action',0,'Js-5s=6d');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',36,'action',1,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',37,'action',1,'pass');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',38,'action',0,'allow');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',39,'action',0,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',40,'action',0,'pass');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',41,'action',1,'allow');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',42,'action',1,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',43,'action',1,'pass');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',44,'action',0,'allow');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',45,'action',0,'draw');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',46,'action',0,'pass');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',47,'action',1,'allow');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',48,'action',1,'take 9d+4c=Kc');
INSERT INTO "events" VALUES('662d995553d4bf6073c2',49,'action',0,'take Kh-3h=10c');
INSERT INTO "events" VALUES('662ddf00d0a17e399e6f',0,'sit',0,'{"holder": "852ec29a064435b3905b33904348c288af8807e099f5074cb70ea86c2752d120", "name": "", "bot": null, "hints": false, "tries": null, "side": 0, "waits": false}');
INSERT INTO "events" VALUES('662ddf00d0a17e399e6f',1,'sit',1,'{"holder": "852ec29a064435b3905b33904348c288af8807e099f5074cb70ea86c2752d120", "name": "Dee", "bot": null, "hints": false, "tries": null, "side": 1, "waits": false}');
INSERT INTO "events" VALUES('662ddf00d0a17e399e6f',2,'action',0,'draw');
INSERT INTO "events" VALUES('662ddf00d0a17e399e6f',3,'sit',0,'{"holder": "852ec29a064435b3905b33904348c288af8807e099f5074cb70ea86c2752d120", "name": "", "bot": null, "hints": false, "tries": null, "side": 0, "waits": false}');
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
INSERT INTO "games" VALUES('662d995553d4bf6073c2','standard','7s Jd 10h As 5d Jh 10c Qh 8s Ks 7c 8h 9h Ac 4h 8d 6c 3s 2h 3c 5h 6h 4s 5c Ah 2s 4d Jc 7d 9c 6d 7h 8c 3d 2d Kc Qc 4c Ad 10s 5s Js Qs Qd 10d 6s Kh 9d 2c 3h Kd 9s','local',0,'[0, 0, 0]',1.79856654450908851625e+09,NULL);
INSERT INTO "games" VALUES('662ddf00d0a17e399e6f','standard','5s 5c 10d 6c 3s 8d Js 4s Ks 9d 8c 2c 5h 3d Jd 2h 10c Qc 10h 9s Jc Ah 8h Kd 2s 10s 3h Jh 7h Ac Qh Ad As 2d 7s Kc 6d 6s Qs 6h 4h 4d Qd 8s Kh 7c 4c 7d 3c 9h 9c 5d','local',0,'[0, 0, 0]',1.79856654503099417687e+09,NULL);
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
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES('57d819dfa390f1fbe3d2ae3740fba91890a0d5d3467800d4d5d8aa00f2725fc0','662d995553d4bf6073c2');
INSERT INTO "tokens" VALUES('852ec29a064435b3905b33904348c288af8807e099f5074cb70ea86c2752d120','662ddf00d0a17e399e6f');
CREATE INDEX ix_tokens_topic ON tokens (topic);
CREATE INDEX ix_games_room ON games (room);
CREATE INDEX ix_children_touched ON children (touched);
CREATE INDEX ix_child_keys_child ON child_keys (child);
CREATE UNIQUE INDEX ix_child_rows_id ON child_rows (child, id);
COMMIT;
