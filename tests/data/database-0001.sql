BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "events" VALUES('585230dec9955108',0,'sit',0,'{"holder": "fa246e45dfccea6ddabfcca1d2e1d0ccf231a16177826187c0d112cfc1afe88d", "name": "Ana", "bot": null, "hints": true}');
INSERT INTO "events" VALUES('585230dec9955108',1,'sit',1,'{"holder": "", "name": "", "bot": "greedy", "hints": false}');
INSERT INTO "events" VALUES('585230dec9955108',2,'action',0,'draw');
INSERT INTO "events" VALUES('585230dec9955108',3,'action',0,'10d+3d=Kc');
INSERT INTO "events" VALUES('585230dec9955108',4,'action',1,'draw');
INSERT INTO "events" VALUES('585230dec9955108',5,'action',1,'pass');
INSERT INTO "events" VALUES('585230dec9955108',6,'action',0,'allow');
INSERT INTO "events" VALUES('585230dec9955108',7,'action',0,'draw');
INSERT INTO "events" VALUES('585230dec9955108',8,'action',0,'Kh-10c=3s');
INSERT INTO "events" VALUES('585230dec9955108',9,'action',1,'draw');
INSERT INTO "events" VALUES('585230dec9955108',10,'action',1,'pass');
INSERT INTO "events" VALUES('585230dec9955108',11,'action',0,'allow');
INSERT INTO "events" VALUES('585230dec9955108',12,'action',0,'draw');
INSERT INTO "events" VALUES('585230dec9955108',13,'action',0,'Ah+Js=Qc');
INSERT INTO "events" VALUES('585230dec9955108',14,'action',1,'draw');
INSERT INTO "events" VALUES('585230dec9955108',15,'action',1,'pass');
INSERT INTO "events" VALUES('585230dec9955108',16,'action',0,'allow');
INSERT INTO "events" VALUES('585230dec9955108',17,'action',0,'draw');
INSERT INTO "events" VALUES('585230dec9955108',18,'action',0,'pass');
INSERT INTO "events" VALUES('585230dec9955108',19,'action',1,'allow');
INSERT INTO "events" VALUES('585230dec9955108',20,'action',1,'draw');
INSERT INTO "events" VALUES('585230dec9955108',21,'action',1,'2h+4c=6s');
INSERT INTO "events" VALUES('585230dec9955108',22,'action',0,'take 6d+5s=Jd');
INSERT INTO "events" VALUES('585230dec9955108',23,'action',1,'draw');
INSERT INTO "events" VALUES('585230dec9955108',24,'action',1,'2s+Jc=Ks');
INSERT INTO "events" VALUES('585230dec9955108',25,'action',0,'take 7c+Ac=8h');
INSERT INTO "events" VALUES('585230dec9955108',26,'action',1,'draw');
INSERT INTO "events" VALUES('585230dec9955108',27,'action',1,'7s+2c=9d');
INSERT INTO "events" VALUES('585230dec9955108',28,'action',0,'take 7h+3c=10s');
INSERT INTO "events" VALUES('585230dec9955108',29,'action',1,'draw');
INSERT INTO "events" VALUES('585230dec9955108',30,'action',1,'5c+8c=Kd');
INSERT INTO "events" VALUES('585230dec9955108',31,'action',0,'take 8s-7d=As');
INSERT INTO "events" VALUES('585230dec9955108',32,'action',1,'draw');
INSERT INTO "events" VALUES('585230dec9955108',33,'action',1,'pass');
INSERT INTO "events" VALUES('585230dec9955108',34,'action',0,'allow');
INSERT INTO "events" VALUES('585230dec9955108',35,'action',0,'draw');
INSERT INTO "events" VALUES('585230dec9955108',36,'action',0,'pass');
INSERT INTO "events" VALUES('585230dec9955108',37,'action',1,'allow');
INSERT INTO "events" VALUES('585230dec9955108',38,'action',1,'draw');
INSERT INTO "events" VALUES('585230dec9955108',39,'action',1,'pass');
INSERT INTO "events" VALUES('585230dec9955108',40,'action',0,'allow');
INSERT INTO "events" VALUES('585230dec9955108',41,'action',0,'take 9s+Ad=10h');
INSERT INTO "events" VALUES('585230dec9955108',42,'action',1,'draw');
INSERT INTO "events" VALUES('585230dec9955108',43,'action',1,'3h+2d=5h');
INSERT INTO "events" VALUES('585230dec9955108',44,'action',0,'draw');
INSERT INTO "events" VALUES('585230dec9955108',45,'action',0,'pass');
INSERT INTO "events" VALUES('585230dec9955108',46,'action',1,'allow');
INSERT INTO "events" VALUES('585230dec9955108',47,'action',1,'draw');
INSERT INTO "events" VALUES('585230dec9955108',48,'action',1,'9c-4h=5d');
INSERT INTO "events" VALUES('d4f8b8287bdf9f76',0,'sit',0,'{"holder": "cbeedd0afe04f10c705e582f856808d01daee6305bfe598f27876151731cec68", "name": "", "bot": null, "hints": false}');
INSERT INTO "events" VALUES('d4f8b8287bdf9f76',1,'sit',1,'{"holder": "130112e1059148ea18a1b754ff483aeb5c09b3439ea134f290fb70b4b1d3fc31", "name": "", "bot": null, "hints": false}');
INSERT INTO "events" VALUES('d4f8b8287bdf9f76',2,'action',0,'draw');
INSERT INTO "events" VALUES('d4f8b8287bdf9f76',3,'action',0,'6s-4h=2h');
INSERT INTO "events" VALUES('d4f8b8287bdf9f76',4,'action',1,'draw');
INSERT INTO "events" VALUES('d4f8b8287bdf9f76',5,'action',1,'6d+Ad=7d');
INSERT INTO "events" VALUES('d4f8b8287bdf9f76',6,'action',0,'draw');
INSERT INTO "events" VALUES('d4f8b8287bdf9f76',7,'action',0,'Qd-4c=8d');
INSERT INTO "events" VALUES('d4f8b8287bdf9f76',8,'action',1,'draw');
CREATE TABLE games (
	id TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	opponent TEXT NOT NULL, 
	pace INTEGER NOT NULL, 
	tally TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('585230dec9955108','standard','3d 10c 9d 9h Jd Kc 8h 3s 10d 6s Qc 8s Kh Js 8c 7h Ah 7d 4c 7c 6d 2h 2c 5s Ks Jc 2s 10s Ac Kd 2d 7s As 3c Ad 6h 5c Qd Qs 5h 10h 8d 4d 9s 5d 6c 3h 4h Qh 4s 9c Jh','greedy',0,'[0, 0, 0]',1.79826721514252734187e+09);
INSERT INTO "games" VALUES('d4f8b8287bdf9f76','standard','4h 7d Qs Kc 3h 4s 2h Ad 6s Qh 3c 6d 8d 4c Qd 9c Ks 5c 10c 3d 8c 7c 10s Ac 8h Kh 9d Js 5s Qc 7h 2s Jc 10d 8s 5d 2d 2c 9h Jh 7s 9s 10h 3s Kd Jd 5h 4d 6c 6h As Ah','friend',0,'[0, 0, 0]',1.79826721537640738489e+09);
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
INSERT INTO "tokens" VALUES('fa246e45dfccea6ddabfcca1d2e1d0ccf231a16177826187c0d112cfc1afe88d','585230dec9955108');
INSERT INTO "tokens" VALUES('cbeedd0afe04f10c705e582f856808d01daee6305bfe598f27876151731cec68','d4f8b8287bdf9f76');
INSERT INTO "tokens" VALUES('130112e1059148ea18a1b754ff483aeb5c09b3439ea134f290fb70b4b1d3fc31','d4f8b8287bdf9f76');
CREATE INDEX ix_tokens_topic ON tokens (topic);
COMMIT;
