-- Frozen: every later release must open this database. Its contents are in the .json beside it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE classes (
	code TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "classes" VALUES('97P3DN',4,'{"code":"97P3DN","teacher":"0890d4aaa8150ac523feed6ad4ec6a22df19b986ee2ca30b01739ccbc32d351e","version":4,"open":true,"paused":false,"resumed":0.0,"warm_up":false,"rules":"standard","hints":false,"round":1,"spotlight":null,"pupils":{"e7f3ecff":{"name":"Ana Ruiz","listed":true,"holder":"17e34bba90fb316284e042b8f4b486d050a3ee9b683ef1b943a37f7bdfac68c1","joined":1798206952.809865,"ticket":null,"rules":null,"hints":null,"waiting":false},"69f93e65":{"name":"Ben Ode","listed":true,"holder":"d49ad774164a2b7707de2071733c139782fe4535d9afdfc4fd90ad65a2bb3aa4","joined":1798206952.8177543,"ticket":null,"rules":null,"hints":null,"waiting":false},"25b38268":{"name":"Cy Lee","listed":true,"holder":null,"joined":0.0,"ticket":null,"rules":null,"hints":null,"waiting":false}},"pairings":[{"game":"859f6e48c25c9025","round":1,"pupils":["69f93e65","e7f3ecff"]}]}');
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
INSERT INTO "events" VALUES('60b8bfaf38ea8891',0,'sit',0,'{"holder": "bd28b42f3771afe223bd70424d4ee01a7bd7b4431e8ee679593cee07771ee29e", "name": "", "bot": null, "hints": false}');
INSERT INTO "events" VALUES('60b8bfaf38ea8891',1,'sit',1,'{"holder": "f2200c2c48dc7df2b6d5da9e12eb53c30aa3731869c71d0dd83a49e54c4674b5", "name": "", "bot": null, "hints": true}');
INSERT INTO "events" VALUES('60b8bfaf38ea8891',2,'action',0,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',0,'sit',0,'{"holder": "69f93e65", "name": "", "bot": null, "hints": false}');
INSERT INTO "events" VALUES('859f6e48c25c9025',1,'sit',1,'{"holder": "e7f3ecff", "name": "", "bot": null, "hints": false}');
INSERT INTO "events" VALUES('859f6e48c25c9025',2,'action',0,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',3,'action',0,'2h+7c=9s');
INSERT INTO "events" VALUES('859f6e48c25c9025',4,'action',1,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',5,'action',1,'10h-9c=Ad');
INSERT INTO "events" VALUES('859f6e48c25c9025',6,'action',0,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',7,'action',0,'Kh/Ks=Ac');
INSERT INTO "events" VALUES('859f6e48c25c9025',8,'action',1,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',9,'action',1,'3h+3c=6d');
INSERT INTO "events" VALUES('859f6e48c25c9025',10,'action',0,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',11,'action',0,'3s+7d=10c');
INSERT INTO "events" VALUES('859f6e48c25c9025',12,'action',1,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',13,'action',1,'pass');
INSERT INTO "events" VALUES('859f6e48c25c9025',14,'action',0,'allow');
INSERT INTO "events" VALUES('859f6e48c25c9025',15,'action',0,'take 3d*4c=Qc');
INSERT INTO "events" VALUES('859f6e48c25c9025',16,'action',1,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',17,'action',1,'As*Jd=Js');
INSERT INTO "events" VALUES('859f6e48c25c9025',18,'action',0,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',19,'action',0,'2d+4h=6s');
INSERT INTO "events" VALUES('859f6e48c25c9025',20,'action',1,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',21,'action',1,'6h+4d=10d');
INSERT INTO "events" VALUES('859f6e48c25c9025',22,'action',0,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',23,'action',0,'7h+5c=Qh');
INSERT INTO "events" VALUES('859f6e48c25c9025',24,'action',1,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',25,'action',1,'pass');
INSERT INTO "events" VALUES('859f6e48c25c9025',26,'action',0,'allow');
INSERT INTO "events" VALUES('859f6e48c25c9025',27,'action',0,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',28,'action',0,'2c+9d=Jh');
INSERT INTO "events" VALUES('859f6e48c25c9025',29,'action',1,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',30,'action',1,'5h+8s=Kc');
INSERT INTO "events" VALUES('859f6e48c25c9025',31,'action',0,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',32,'action',0,'Ah*Qs=Qd');
INSERT INTO "events" VALUES('859f6e48c25c9025',33,'action',1,'take 9h+2s=Jc');
INSERT INTO "events" VALUES('859f6e48c25c9025',34,'action',0,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',35,'action',0,'pass');
INSERT INTO "events" VALUES('859f6e48c25c9025',36,'action',1,'allow');
INSERT INTO "events" VALUES('859f6e48c25c9025',37,'action',1,'draw');
INSERT INTO "events" VALUES('859f6e48c25c9025',38,'action',1,'Kd-5s=8d');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',0,'sit',0,'{"holder": "f2200c2c48dc7df2b6d5da9e12eb53c30aa3731869c71d0dd83a49e54c4674b5", "name": "", "bot": null, "hints": false}');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',1,'sit',1,'{"holder": "bd28b42f3771afe223bd70424d4ee01a7bd7b4431e8ee679593cee07771ee29e", "name": "", "bot": null, "hints": false}');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',2,'sit',0,'{"holder": "f2200c2c48dc7df2b6d5da9e12eb53c30aa3731869c71d0dd83a49e54c4674b5", "name": "", "bot": null, "hints": true}');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',3,'action',0,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',4,'hint',0,'');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',5,'wrong',0,'jd-qs=6h');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',6,'action',0,'pass');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',7,'action',1,'allow');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',8,'action',1,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',9,'action',1,'9c-6h=3c');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',10,'action',0,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',11,'action',0,'pass');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',12,'action',1,'allow');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',13,'action',1,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',14,'action',1,'pass');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',15,'action',0,'allow');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',16,'action',0,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',17,'action',0,'pass');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',18,'action',1,'allow');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',19,'action',1,'take 5c+7s=Qs');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',20,'action',0,'take 10c-6d=4d');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',21,'action',1,'take 10s-8d=2c');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',22,'action',0,'take Jd-3s=8s');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',23,'action',1,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',24,'action',1,'Kh-Ah=Qc');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',25,'action',0,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',26,'action',0,'7c-3d=4c');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',27,'action',1,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',28,'action',1,'2d/2h=Ac');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',29,'action',0,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',30,'action',0,'pass');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',31,'action',1,'allow');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',32,'action',1,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',33,'action',1,'4h+6c=10d');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',34,'action',0,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',35,'action',0,'As*7h=7d');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',36,'action',1,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',37,'action',1,'Ad+Qh=Kd');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',38,'action',0,'take Jh-3h=8h');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',39,'action',1,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',40,'action',1,'5d+5h=10h');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',41,'action',0,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',42,'action',0,'Js-2s=9h');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',43,'action',1,'draw');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',44,'action',1,'4s+5s=9d');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',45,'offer',0,'');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',46,'offer',1,'');
INSERT INTO "events" VALUES('cdcb4b5425d4eb50',47,'rematch',1,'60b8bfaf38ea8891');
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
INSERT INTO "games" VALUES('cdcb4b5425d4eb50','standard','Qs Qc 8c 3c 6h 7s 9h 7d Jd 9c 8d 7h 10s 10c 5c 4d 6d 2c Ah 8s 3s 10d 4c Kh 2h 3d 7c Ac 6c 2d 8h 10h Jh 4h Jc Kd As Ks Qh Ad 5h 3h 9d 6s 5d Qd 2s Js Kc 5s 4s 9s','friend',0,'[0, 0, 0]',1.79820695246078252789e+09,NULL);
INSERT INTO "games" VALUES('60b8bfaf38ea8891','standard','2s 5c 2h 6h 5d Qd 8h 4s 10s 9d 9h 7h 9c 6s Jd Ah 4d 3d 8c Jh 9s Kc 3s Js Kh 3h Qs 6c Ad 8d As 7c Qh 4c 8s Qc 5h 2d 2c 10h 7s 10d 5s Ks 6d 3c Ac Jc 4h 7d 10c Kd','friend',0,'[1, 0, 0]',1.79820695273734235761e+09,NULL);
INSERT INTO "games" VALUES('859f6e48c25c9025','standard','Ad 4c 7c 4h 9s Ac Jd 9c 2h 6d 3c 10h 10c Ks Kh 8d 6c 3h Qc 7d 3s Jc Jh 3d Js 6s As 4d 10d 2d 5c Qh 6h Qd 9d 7h Kc 7s 9h 2c 10s 8s 5h 5s Qs Ah 5d 2s 4s 8h 8c Kd','class',1300,'[0, 0, 0]',1.79820695283018016814e+09,'97P3DN');
CREATE TABLE presence (
	node TEXT NOT NULL, 
	visitors TEXT NOT NULL, 
	written DOUBLE NOT NULL, 
	PRIMARY KEY (node)
);
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES('f2200c2c48dc7df2b6d5da9e12eb53c30aa3731869c71d0dd83a49e54c4674b5','cdcb4b5425d4eb50');
INSERT INTO "tokens" VALUES('bd28b42f3771afe223bd70424d4ee01a7bd7b4431e8ee679593cee07771ee29e','cdcb4b5425d4eb50');
INSERT INTO "tokens" VALUES('0890d4aaa8150ac523feed6ad4ec6a22df19b986ee2ca30b01739ccbc32d351e','97P3DN');
INSERT INTO "tokens" VALUES('17e34bba90fb316284e042b8f4b486d050a3ee9b683ef1b943a37f7bdfac68c1','97P3DN');
INSERT INTO "tokens" VALUES('d49ad774164a2b7707de2071733c139782fe4535d9afdfc4fd90ad65a2bb3aa4','97P3DN');
CREATE INDEX ix_tokens_topic ON tokens (topic);
CREATE INDEX ix_games_room ON games (room);
COMMIT;
