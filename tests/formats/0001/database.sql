BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE assignments (
	trial_id TEXT NOT NULL, 
	sequence INTEGER NOT NULL, 
	"plan" INTEGER NOT NULL, 
	entry INTEGER NOT NULL, 
	arm SMALLINT NOT NULL, 
	layer SMALLINT, 
	assigned_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	strata TEXT NOT NULL, 
	covariates TEXT NOT NULL, 
	masses TEXT NOT NULL, 
	site TEXT, 
	code TEXT, 
	PRIMARY KEY (trial_id, sequence), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
)
 WITHOUT ROWID

;
INSERT INTO "assignments" VALUES('running',1,1,4,0,NULL,1895302800000000,'p1','{}','{}','[6,6,6]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',2,1,4,1,NULL,1895302800000000,'p2','{}','{}','[4,7,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',3,1,4,1,NULL,1895302800000000,'p3','{}','{}','[5,5,8]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',4,1,4,0,NULL,1895302800000000,'p4','{}','{}','[6,3,9]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',5,1,4,2,NULL,1895302800000000,'p5','{}','{}','[4,4,10]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',6,1,4,1,NULL,1895302800000000,'p6','{}','{}','[5,5,8]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',7,1,4,0,NULL,1895302800000000,'p7','{}','{}','[6,3,9]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',8,1,4,1,NULL,1895302800000000,'p8','{}','{}','[4,4,10]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',9,1,4,2,NULL,1895302800000000,'p9','{}','{}','[5,2,11]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',10,1,4,2,NULL,1895302800000000,'p10','{}','{}','[6,3,9]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',11,1,4,0,NULL,1895302800000000,'p11','{}','{}','[7,4,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',12,1,4,2,NULL,1895302800000000,'p12','{}','{}','[5,5,8]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',13,1,4,0,NULL,1895302800000000,'p13','{}','{}','[6,6,6]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',14,1,4,1,NULL,1895302800000000,'p14','{}','{}','[4,7,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',15,1,4,1,NULL,1895302800000000,'p15','{}','{}','[5,5,8]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',16,1,4,2,NULL,1895302800000000,'p16','{}','{}','[6,3,9]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',17,1,4,2,NULL,1895302800000000,'p17','{}','{}','[7,4,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',18,1,4,0,NULL,1895302800000000,'p18','{}','{}','[8,5,5]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',19,1,4,0,NULL,1895302800000000,'p19','{}','{}','[6,6,6]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',20,1,4,2,NULL,1895302800000000,'p20','{}','{}','[4,7,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',21,1,4,2,NULL,1895302800000000,'p21','{}','{}','[5,8,5]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',22,1,4,2,NULL,1895302800000000,'p22','{}','{}','[6,9,3]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',23,1,4,0,NULL,1895302800000000,'p23','{}','{}','[7,10,1]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',24,1,4,1,NULL,1895302800000000,'p24','{}','{}','[5,11,2]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',25,1,4,0,NULL,1895302800000000,'p25','{}','{}','[6,9,3]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',26,1,4,1,NULL,1895302800000000,'p26','{}','{}','[4,10,4]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',27,1,4,1,NULL,1895302800000000,'p27','{}','{}','[5,8,5]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',28,1,4,1,NULL,1895302800000000,'p28','{}','{}','[6,6,6]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',29,1,4,1,NULL,1895302800000000,'p29','{}','{}','[7,4,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',30,1,4,2,NULL,1895302800000000,'p30','{}','{}','[8,2,8]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',31,1,4,0,NULL,1895302800000000,'p31','{}','{}','[9,3,6]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',32,1,4,2,NULL,1895302800000000,'p32','{}','{}','[7,4,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('t',1,1,4,0,NULL,1893488400000000,'p1','{"sex":"f"}','{}','[6,6,6]',NULL,'MMWT-PYM6');
INSERT INTO "assignments" VALUES('t',2,1,5,1,NULL,1893488400000000,'p2','{"sex":"m"}','{}','[6,6,6]',NULL,'A45H-SAPY');
INSERT INTO "assignments" VALUES('t',3,1,5,1,NULL,1893488400000000,'p3','{"sex":"m"}','{}','[7,4,7]',NULL,'N9CN-SYYX');
INSERT INTO "assignments" VALUES('t',4,1,5,0,NULL,1893488400000000,'p4','{"sex":"m"}','{}','[8,2,8]',NULL,'X1F7-YJQM');
INSERT INTO "assignments" VALUES('t',5,1,5,2,NULL,1893488400000000,'p5','{"sex":"m"}','{}','[6,3,9]',NULL,'PG63-1R0Z');
INSERT INTO "assignments" VALUES('t',6,1,5,1,NULL,1893488400000000,'p6','{"sex":"m"}','{}','[7,4,7]',NULL,'KHRF-DQC1');
INSERT INTO "assignments" VALUES('t',7,1,5,0,NULL,1893488400000000,'p7','{"sex":"m"}','{}','[8,2,8]',NULL,'M4V1-EN39');
INSERT INTO "assignments" VALUES('t',8,1,5,1,NULL,1893488400000000,'p8','{"sex":"m"}','{}','[6,3,9]',NULL,'3667-GHYZ');
INSERT INTO "assignments" VALUES('t',9,1,5,2,NULL,1893488400000000,'p9','{"sex":"m"}','{}','[7,1,10]',NULL,'Y7XK-Q3J6');
INSERT INTO "assignments" VALUES('t',10,1,5,2,NULL,1893488400000000,'p10','{"sex":"m"}','{}','[8,2,8]',NULL,'QZB0-DETY');
INSERT INTO "assignments" VALUES('t',11,1,5,0,NULL,1893488400000000,'p11','{"sex":"m"}','{}','[9,3,6]',NULL,'C2EV-J3MZ');
INSERT INTO "assignments" VALUES('t',12,1,5,2,NULL,1893488400000000,'p12','{"sex":"m"}','{}','[7,4,7]',NULL,'DAY6-59BT');
INSERT INTO "assignments" VALUES('t',13,1,5,0,NULL,1893488400000000,'p13','{"sex":"m"}','{}','[8,5,5]',NULL,'52BC-Q9KA');
INSERT INTO "assignments" VALUES('t',14,1,5,0,NULL,1893488400000000,'p14','{"sex":"m"}','{}','[6,6,6]',NULL,'J11X-BJM3');
INSERT INTO "assignments" VALUES('t',15,1,5,1,NULL,1893488400000000,'p15','{"sex":"m"}','{}','[4,7,7]',NULL,'W886-WJEE');
INSERT INTO "assignments" VALUES('t',16,1,5,2,NULL,1893488400000000,'p16','{"sex":"m"}','{}','[5,5,8]',NULL,'DMDG-EGRM');
INSERT INTO "assignments" VALUES('t',17,1,5,1,NULL,1893488400000000,'p17','{"sex":"m"}','{}','[6,6,6]',NULL,'RP7Y-KQ2Y');
INSERT INTO "assignments" VALUES('t',18,1,5,0,NULL,1893488400000000,'p18','{"sex":"m"}','{}','[7,4,7]',NULL,'ZDJ7-K1TE');
INSERT INTO "assignments" VALUES('t',19,1,5,1,NULL,1893488400000000,'p19','{"sex":"m"}','{}','[5,5,8]',NULL,'AP4N-Q5K9');
INSERT INTO "assignments" VALUES('t',20,1,5,2,NULL,1893488400000000,'p20','{"sex":"m"}','{}','[6,3,9]',NULL,'0Q77-RHQV');
INSERT INTO "assignments" VALUES('t',21,1,5,2,NULL,1893488400000000,'p21','{"sex":"m"}','{}','[7,4,7]',NULL,'3K8E-PBF0');
INSERT INTO "assignments" VALUES('t',22,1,5,2,NULL,1893488400000000,'p22','{"sex":"m"}','{}','[8,5,5]',NULL,'RPCK-RFWP');
INSERT INTO "assignments" VALUES('t',23,1,5,0,NULL,1893488400000000,'p23','{"sex":"m"}','{}','[9,6,3]',NULL,'661R-TTQX');
INSERT INTO "assignments" VALUES('t',24,1,5,2,NULL,1893488400000000,'p24','{"sex":"m"}','{}','[7,7,4]',NULL,'1X0D-A6GF');
INSERT INTO "assignments" VALUES('t',25,1,5,0,NULL,1893488400000000,'p25','{"sex":"m"}','{}','[8,8,2]',NULL,'TQWD-BMKY');
INSERT INTO "assignments" VALUES('t',26,1,5,1,NULL,1893488400000000,'p26','{"sex":"m"}','{}','[6,9,3]',NULL,'VF82-C107');
INSERT INTO "assignments" VALUES('t',27,1,5,0,NULL,1893488400000000,'p27','{"sex":"m"}','{}','[7,7,4]',NULL,'RRSN-GJJ0');
INSERT INTO "assignments" VALUES('t',28,1,5,1,NULL,1893488400000000,'p28','{"sex":"m"}','{}','[5,8,5]',NULL,'XE7D-73EN');
INSERT INTO "assignments" VALUES('t',29,1,5,1,NULL,1893488400000000,'p29','{"sex":"m"}','{}','[6,6,6]',NULL,'K4KA-FF8R');
INSERT INTO "assignments" VALUES('t',30,1,5,1,NULL,1893488400000000,'p30','{"sex":"m"}','{}','[7,4,7]',NULL,'PQ6H-GKWK');
INSERT INTO "assignments" VALUES('t',31,2,10,0,NULL,1893574800000000,'p31','{"sex":"f"}','{}','[4,4,0]',NULL,'7P2X-1E7S');
INSERT INTO "assignments" VALUES('t',32,2,10,1,NULL,1893574800000000,'p32','{"sex":"f"}','{}','[3,5,0]',NULL,'13YA-J5G8');
INSERT INTO "assignments" VALUES('t',33,2,10,1,NULL,1893574800000000,'p33','{"sex":"f"}','{}','[4,4,0]',NULL,'B6Y2-KJ8G');
INSERT INTO "assignments" VALUES('t',34,2,10,1,NULL,1893574800000000,'p34','{"sex":"f"}','{}','[5,3,0]',NULL,'S3ZY-9Z4A');
INSERT INTO "assignments" VALUES('t',35,2,10,1,NULL,1893574800000000,'p35','{"sex":"f"}','{}','[6,2,0]',NULL,'2RA4-MXM4');
INSERT INTO "assignments" VALUES('t',36,2,10,0,NULL,1893574800000000,'p36','{"sex":"f"}','{}','[7,1,0]',NULL,'ZM68-KRHJ');
INSERT INTO "assignments" VALUES('t',37,2,10,0,NULL,1893574800000000,'p37','{"sex":"f"}','{}','[6,2,0]',NULL,'7EJM-VJRS');
INSERT INTO "assignments" VALUES('t',38,2,10,0,NULL,1893574800000000,'p38','{"sex":"f"}','{}','[5,3,0]',NULL,'E1QQ-2VXX');
INSERT INTO "assignments" VALUES('t',39,2,10,1,NULL,1893574800000000,'p39','{"sex":"f"}','{}','[4,4,0]',NULL,'WTRZ-4XV4');
INSERT INTO "assignments" VALUES('t',40,2,10,1,NULL,1893574800000000,'p40','{"sex":"f"}','{}','[5,3,0]',NULL,'F67A-6J0M');
INSERT INTO "assignments" VALUES('t',41,2,10,0,NULL,1893574800000000,'p41','{"sex":"f"}','{}','[6,2,0]',NULL,'GTVN-KW84');
INSERT INTO "assignments" VALUES('t',42,2,10,1,NULL,1893574800000000,'p42','{"sex":"f"}','{}','[5,3,0]',NULL,'ZB67-7KY7');
INSERT INTO "assignments" VALUES('t',43,2,10,0,NULL,1893574800000000,'p43','{"sex":"f"}','{}','[6,2,0]',NULL,'M7BC-67W7');
INSERT INTO "assignments" VALUES('t',44,2,10,1,NULL,1893574800000000,'p44','{"sex":"f"}','{}','[5,3,0]',NULL,'2K8P-NFGP');
INSERT INTO "assignments" VALUES('t',45,2,10,0,NULL,1893574800000000,'p45','{"sex":"f"}','{}','[6,2,0]',NULL,'P3BZ-6R7N');
INSERT INTO "assignments" VALUES('t',46,2,10,0,NULL,1893574800000000,'p46','{"sex":"f"}','{}','[5,3,0]',NULL,'ZC56-DPXX');
INSERT INTO "assignments" VALUES('t',47,2,10,1,NULL,1893574800000000,'p47','{"sex":"f"}','{}','[4,4,0]',NULL,'V14Z-PQWF');
INSERT INTO "assignments" VALUES('t',48,2,10,1,NULL,1893574800000000,'p48','{"sex":"f"}','{}','[5,3,0]',NULL,'4Y1F-BT2R');
INSERT INTO "assignments" VALUES('t',49,2,10,0,NULL,1893574800000000,'p49','{"sex":"f"}','{}','[6,2,0]',NULL,'7AXA-J0KW');
INSERT INTO "assignments" VALUES('t',50,2,10,0,NULL,1893574800000000,'p50','{"sex":"f"}','{}','[5,3,0]',NULL,'E4HQ-8HJM');
INSERT INTO "assignments" VALUES('t',51,2,10,1,NULL,1893574800000000,'p51','{"sex":"f"}','{}','[4,4,0]',NULL,'JQYW-P3E6');
INSERT INTO "assignments" VALUES('t',52,2,10,1,NULL,1893574800000000,'p52','{"sex":"f"}','{}','[5,3,0]',NULL,'X5R8-WMG3');
INSERT INTO "assignments" VALUES('t',53,2,10,0,NULL,1893574800000000,'p53','{"sex":"f"}','{}','[6,2,0]',NULL,'MZSX-Q3XF');
INSERT INTO "assignments" VALUES('t',54,2,10,1,NULL,1893574800000000,'p54','{"sex":"f"}','{}','[5,3,0]',NULL,'5AKJ-ZV59');
INSERT INTO "assignments" VALUES('t',55,2,10,0,NULL,1893574800000000,'p55','{"sex":"f"}','{}','[6,2,0]',NULL,'PM9G-ADVP');
INSERT INTO "assignments" VALUES('t',56,2,10,0,NULL,1893574800000000,'p56','{"sex":"f"}','{}','[5,3,0]',NULL,'W0DE-PC0P');
INSERT INTO "assignments" VALUES('t',57,2,10,0,NULL,1893574800000000,'p57','{"sex":"f"}','{}','[4,4,0]',NULL,'E1KN-4REJ');
INSERT INTO "assignments" VALUES('t',58,2,10,1,NULL,1893574800000000,'p58','{"sex":"f"}','{}','[3,5,0]',NULL,'R9MH-1WST');
INSERT INTO "assignments" VALUES('t',59,2,10,1,NULL,1893574800000000,'p59','{"sex":"f"}','{}','[4,4,0]',NULL,'QTEW-978G');
INSERT INTO "assignments" VALUES('t',60,2,10,1,NULL,1893574800000000,'p60','{"sex":"f"}','{}','[5,3,0]',NULL,'NQY5-26E6');
CREATE TABLE designs (
	trial_id TEXT NOT NULL, 
	protocol TEXT NOT NULL, 
	rules TEXT, 
	sealed_secret BLOB, 
	PRIMARY KEY (trial_id), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
);
INSERT INTO "designs" VALUES('t','{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]}}',X'DF5354C5CC50C247436EFDBAB8590C3BF56FB90FBC1B8A34F0F621EEBC2220BBF5DCC2EB56935A3D347E185A541BBEE8F68079435EB4F9B6AC277AF8');
INSERT INTO "designs" VALUES('running','{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]}}',X'5C52076931FB9EED72E732C45C274D1D16946F5D796E3ACA0D5E02DA2477EFD7A35CAF487198C211EAA2CD685D2AA5AE1268D33BDED637320B018D2A');
CREATE TABLE destinations (
	name TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	sealed_credentials BLOB NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE incidents (
	trial_id TEXT NOT NULL, 
	sequence INTEGER NOT NULL, 
	entry INTEGER NOT NULL, 
	recorded_at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	details TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	recorded_by TEXT NOT NULL, 
	PRIMARY KEY (trial_id, sequence, entry), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
);
INSERT INTO "incidents" VALUES('t',4,16,1895302800000000,'randomised_in_error','{}','Too young.','coordinator');
CREATE TABLE installation (
	id INTEGER NOT NULL, 
	public_key TEXT NOT NULL, 
	ledger_length INTEGER NOT NULL, 
	ledger_head TEXT NOT NULL, 
	last_entry_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'91448be3f0915efa9797f408699d9d2116a38afe541dc9df735152c6bc676355',10,'ae1436eed58001742a1487992dc33b1b35e871d29203d1377b64ab240cfe7aff',1895302800000000);
CREATE TABLE ledger (
	trial_id TEXT NOT NULL, 
	sequence INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	participant INTEGER, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	signature TEXT, 
	text TEXT NOT NULL, 
	arms TEXT, 
	results TEXT, 
	personal TEXT, 
	PRIMARY KEY (trial_id, sequence)
);
INSERT INTO "ledger" VALUES('',1,1893488400000000,NULL,'(tests)','user.added','a19b37082885b344f88c6912251603d7c46ed01c47c65fd5f22776c8d496c736',NULL,'{"sequence":1,"previous":"676a64081044f4fa7887829b81eaecfb4e7c98c9525cc62319bd0a0a0eb0c128","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"manager","grants":[{"role":"manager","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',2,1893488400000000,NULL,'(tests)','token.issued','f2d3fad34763ef84b0bd009c1e95279a0ce52b079ceec95f96342e484154cbf5',NULL,'{"sequence":2,"previous":"a19b37082885b344f88c6912251603d7c46ed01c47c65fd5f22776c8d496c736","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"manager","token":"704119a6fe06"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',1,1893488400000000,NULL,'manager','trial.registered','55bb68170160ae785c5bc21868bc5d9fc4a51ab43c40ead38017c923cb4d48f2',NULL,'{"sequence":1,"previous":"a843b62b2666cc99f1d491212e4cade3368cac61fdb77692eb18c9c777ddd8cb","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',2,1893488400000000,NULL,'manager','trial.activated','028cd92ea308ad3ace2a4475b658a8d0e61f484704e411aa4eb775ab3abb8921','5bd28eb25cad66ba43ab8292af9ee5ef89b9e9b1403b89d5df3e6aa50fe1fa6614f258514e504e4a210de0b91c1e14b50310e7c74a26cdc0881d41cb8ece180d','{"sequence":2,"previous":"55bb68170160ae785c5bc21868bc5d9fc4a51ab43c40ead38017c923cb4d48f2","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"ba3746fe62eb73f0a8caf366ca27a22d8fc60f08febbd6d69f41cd22d90189e9","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"91448be3f0915efa9797f408699d9d2116a38afe541dc9df735152c6bc676355","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',3,1893488400000000,NULL,'manager','plan.published','0f3b15833884991248b4601cdbf5a89d8201af5bd80418cea05999d6a402dda3','d7d35fd5f0f93a9a1dbf10140fa5c4810530903e643efd2caef3a86ee3491363dbbcc59cdf25a89707fc8de3b8e3d0c328c4d84324c634b79a25a598afb66409','{"sequence":3,"previous":"028cd92ea308ad3ace2a4475b658a8d0e61f484704e411aa4eb775ab3abb8921","at":"2030-01-01T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"ebcc9b716c7b87629d8b8e797971251ee1d6e3eb7b3fe3b9590d28772b4f4003","results":"136354761c20aab13179f0da493f65555422495a0f9da24b71d6946e6cb25402"}}','{"salt":"3570a3e8591fff352e78f1bcaee33b38","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"444c5d478d7d52f28308569a6b004e07","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('',3,1893488400000000,NULL,'(tests)','user.added','b67c004096872ab737a41e18166e6546bfb8e7480bdaac2a8b2966fbb65cbf8f',NULL,'{"sequence":3,"previous":"f2d3fad34763ef84b0bd009c1e95279a0ce52b079ceec95f96342e484154cbf5","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"coordinator","grants":[{"role":"coordinator","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',4,1893488400000000,NULL,'(tests)','token.issued','01d3703c3869e2f7e030b0a839ada1b5c76a9236967651b2b694cc80a07603f1',NULL,'{"sequence":4,"previous":"b67c004096872ab737a41e18166e6546bfb8e7480bdaac2a8b2966fbb65cbf8f","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"coordinator","token":"3ef2330895c4"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',4,1893488400000000,NULL,'coordinator','participants.enrolled','fc385e3642e8c84dc72c402cf047fba7b796294c0dfb249e48d216bca7f526cd',NULL,'{"sequence":4,"previous":"0f3b15833884991248b4601cdbf5a89d8201af5bd80418cea05999d6a402dda3","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null}]},"hidden":{"arms":"f44ad10ede06e0117d25b83364bb208c1c02488fd5a7787496cae119b3bbdf3f","results":"bb861894b278d0fe3b7db6a72b66d9af3d4564bbb5ecb4a68573bc457bedda7d","personal":"a17a1e904ee8a7c01ae5ed920c09f891ca1928ca054ba6fc0d5f8ee96c7bb61a"}}','{"salt":"0929076db1d275a65db6e6136655decc","values":{"participants":[{"arm":"alder"}]}}','{"salt":"80bb10d7fae3ce1f0827498bcfc62a28","values":{"participants":[{"masses":[6,6,6]}]}}','{"salt":"dd04d7402ec48b5edb097d74205995fc","values":{"participants":[{"id":"p1","strata":{"sex":"f"},"covariates":{},"code":"MMWT-PYM6"}]}}');
INSERT INTO "ledger" VALUES('t',5,1893488400000000,NULL,'coordinator','participants.enrolled','8fbde4572b3c62797e8e5216372468ecfec67ad788e5cb698f4dcefe121fc48d',NULL,'{"sequence":5,"previous":"fc385e3642e8c84dc72c402cf047fba7b796294c0dfb249e48d216bca7f526cd","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null}]},"hidden":{"arms":"aeabb63c5f13840b8d2dfd7feee8d52e30a7fa39f717f749b0f1dceb797c6a2c","results":"793c9e256d5a1a6d00d711e455df5d21a049b31c39862011f296f0754375677f","personal":"e607f6b793f8a334e37727df8fea6a10f963a88233bcd4223eafbbaa0d69588e"}}','{"salt":"3a293b214ac9a82e32c79e96bf94370e","values":{"participants":[{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"}]}}','{"salt":"7ae7dceb7607c1ebfdfad07531dfbaa2","values":{"participants":[{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[7,1,10]},{"masses":[8,2,8]},{"masses":[9,3,6]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[9,6,3]},{"masses":[7,7,4]},{"masses":[8,8,2]},{"masses":[6,9,3]},{"masses":[7,7,4]},{"masses":[5,8,5]},{"masses":[6,6,6]},{"masses":[7,4,7]}]}}','{"salt":"ec86c5350bf36b9a14b7d61b0c6f476b","values":{"participants":[{"id":"p2","strata":{"sex":"m"},"covariates":{},"code":"A45H-SAPY"},{"id":"p3","strata":{"sex":"m"},"covariates":{},"code":"N9CN-SYYX"},{"id":"p4","strata":{"sex":"m"},"covariates":{},"code":"X1F7-YJQM"},{"id":"p5","strata":{"sex":"m"},"covariates":{},"code":"PG63-1R0Z"},{"id":"p6","strata":{"sex":"m"},"covariates":{},"code":"KHRF-DQC1"},{"id":"p7","strata":{"sex":"m"},"covariates":{},"code":"M4V1-EN39"},{"id":"p8","strata":{"sex":"m"},"covariates":{},"code":"3667-GHYZ"},{"id":"p9","strata":{"sex":"m"},"covariates":{},"code":"Y7XK-Q3J6"},{"id":"p10","strata":{"sex":"m"},"covariates":{},"code":"QZB0-DETY"},{"id":"p11","strata":{"sex":"m"},"covariates":{},"code":"C2EV-J3MZ"},{"id":"p12","strata":{"sex":"m"},"covariates":{},"code":"DAY6-59BT"},{"id":"p13","strata":{"sex":"m"},"covariates":{},"code":"52BC-Q9KA"},{"id":"p14","strata":{"sex":"m"},"covariates":{},"code":"J11X-BJM3"},{"id":"p15","strata":{"sex":"m"},"covariates":{},"code":"W886-WJEE"},{"id":"p16","strata":{"sex":"m"},"covariates":{},"code":"DMDG-EGRM"},{"id":"p17","strata":{"sex":"m"},"covariates":{},"code":"RP7Y-KQ2Y"},{"id":"p18","strata":{"sex":"m"},"covariates":{},"code":"ZDJ7-K1TE"},{"id":"p19","strata":{"sex":"m"},"covariates":{},"code":"AP4N-Q5K9"},{"id":"p20","strata":{"sex":"m"},"covariates":{},"code":"0Q77-RHQV"},{"id":"p21","strata":{"sex":"m"},"covariates":{},"code":"3K8E-PBF0"},{"id":"p22","strata":{"sex":"m"},"covariates":{},"code":"RPCK-RFWP"},{"id":"p23","strata":{"sex":"m"},"covariates":{},"code":"661R-TTQX"},{"id":"p24","strata":{"sex":"m"},"covariates":{},"code":"1X0D-A6GF"},{"id":"p25","strata":{"sex":"m"},"covariates":{},"code":"TQWD-BMKY"},{"id":"p26","strata":{"sex":"m"},"covariates":{},"code":"VF82-C107"},{"id":"p27","strata":{"sex":"m"},"covariates":{},"code":"RRSN-GJJ0"},{"id":"p28","strata":{"sex":"m"},"covariates":{},"code":"XE7D-73EN"},{"id":"p29","strata":{"sex":"m"},"covariates":{},"code":"K4KA-FF8R"},{"id":"p30","strata":{"sex":"m"},"covariates":{},"code":"PQ6H-GKWK"}]}}');
INSERT INTO "ledger" VALUES('t',6,1893574800000000,NULL,'coordinator','outcomes.recorded','ca5c574fcfe8a7daddf6190a596bfcb49e5fb619028d82470e028150f2a5a7dc',NULL,'{"sequence":6,"previous":"8fbde4572b3c62797e8e5216372468ecfec67ad788e5cb698f4dcefe121fc48d","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"087a5b2e729d276f2094baac5d83062870a35ad07f5679cc61169ecee44e5dc1","personal":"ca7b963ebdc7676fac3ee5cd87f4e8999852a7d0370e37ae51dd21fc0904095e"}}',NULL,'{"salt":"190e15cebcd66151d131c307c1a63b09","values":{"participants":[{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0}]}}','{"salt":"bfc92b5f27924cece2bcfda5bd640a14","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',7,1893574800000000,NULL,'(scheduler)','look.taken','c41a8752867f387514e99faefa30ef8c8bb3794925764c9a9446d517108488c0',NULL,'{"sequence":7,"previous":"ca5c574fcfe8a7daddf6190a596bfcb49e5fb619028d82470e028150f2a5a7dc","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":6,"as_of":"2030-01-02T09:00:00Z","enrolled":30},"hidden":{"results":"dd1758b5d619d673e186c642a3207cad6317b04dddfefaf08d181c007d101f7a"}}',NULL,'{"salt":"2fd5b7d944e7bdf94efa8243d7b46643","values":{"report":{"explanation":"Look 1, on 30 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.242640687119285,"bound":2.446505473308207,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.358898943540673,"bound":2.446505473308207,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":4.350769199066282,"bound":2.446505473308207,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.36 standard errors (4.35 after allowing for few or skewed outcomes), beyond the bound of 2.45."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,9]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.007212430360978926,"outcomes":[30],"bounds":[2.446505473308207]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',8,1893574800000000,NULL,'(scheduler)','plan.published','a161c8c2a2681065156db90ce5ec8d6ca2e60c8c0a9d4d94e63ff2cb036d02c8','af70a873e1fac8cce1b29ce3960811b6b2d7b8d8fe9f607096a131805d0adb7bc32cdfca33ce459d8e66535e1df02337a5f039d1bd93427e570420f22f19d60a','{"sequence":8,"previous":"c41a8752867f387514e99faefa30ef8c8bb3794925764c9a9446d517108488c0","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"08ae01597351bbd350d485eec6c7aba8bf0109145d3fe5ca3d59915c6ccd85e2","results":"aac8846279f572ec7ad0f61c803778c42a68fc0e1cf8b264ef96e481190a04b5"}}','{"salt":"d69b735ab7e6a57df522a5c36597d5a7","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"5e39a57d97ca4f2458d6838b029e0cfc","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('t',9,1893574800000000,NULL,'coordinator','outcomes.recorded','e9f6e98e4aaeb0ad08a02818688319ed01e0f223e42ae18e9c97e10baec3cee9',NULL,'{"sequence":9,"previous":"a161c8c2a2681065156db90ce5ec8d6ca2e60c8c0a9d4d94e63ff2cb036d02c8","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":2,"status":"missing","correction":true}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"fe03ee509e86fc656b3c7bb71d3c9cbf37c565610e64729f942cba858e667fe0","personal":"95d105d0a1dfd927e98adc2ad2c378209b56ef315050f65ff834cd5faa5b17ba"}}',NULL,'{"salt":"f852e7bac0e70e8c332137fbe36d2e5c","values":{"participants":[{"value":null}]}}','{"salt":"a71d4f978ecbe57962b6020ce2ff59a6","values":{"reason":"Form was lost."}}');
INSERT INTO "ledger" VALUES('t',10,1893574800000000,NULL,'coordinator','participants.enrolled','98d4e6fb12843f79133baf8cd10e83cb9ed19e62e7f1f71f9801b50c73641ae4',NULL,'{"sequence":10,"previous":"e9f6e98e4aaeb0ad08a02818688319ed01e0f223e42ae18e9c97e10baec3cee9","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":2,"eligibility_confirmed":[],"participants":[{"sequence":31,"site":null},{"sequence":32,"site":null},{"sequence":33,"site":null},{"sequence":34,"site":null},{"sequence":35,"site":null},{"sequence":36,"site":null},{"sequence":37,"site":null},{"sequence":38,"site":null},{"sequence":39,"site":null},{"sequence":40,"site":null},{"sequence":41,"site":null},{"sequence":42,"site":null},{"sequence":43,"site":null},{"sequence":44,"site":null},{"sequence":45,"site":null},{"sequence":46,"site":null},{"sequence":47,"site":null},{"sequence":48,"site":null},{"sequence":49,"site":null},{"sequence":50,"site":null},{"sequence":51,"site":null},{"sequence":52,"site":null},{"sequence":53,"site":null},{"sequence":54,"site":null},{"sequence":55,"site":null},{"sequence":56,"site":null},{"sequence":57,"site":null},{"sequence":58,"site":null},{"sequence":59,"site":null},{"sequence":60,"site":null}]},"hidden":{"arms":"558a092b04abeab1755d15fc3ec413ab8dfa9a954f4806a1f63b38e6b7bd29c6","results":"e1892a0c04f6d61c45a390baa569f603423fecd06df2436229ca9806547a0f85","personal":"182d40696c8a2f4cf924dc52a46f101296ec9ed645d9956f55e84376c76bd908"}}','{"salt":"43c0fd62d265135c65535be6fbd65a6c","values":{"participants":[{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"}]}}','{"salt":"e80d83405c88da075b50a2d671752d98","values":{"participants":[{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[7,1,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[5,3,0]}]}}','{"salt":"2b0917a319249383f0c85dc4fbdf19a9","values":{"participants":[{"id":"p31","strata":{"sex":"f"},"covariates":{},"code":"7P2X-1E7S"},{"id":"p32","strata":{"sex":"f"},"covariates":{},"code":"13YA-J5G8"},{"id":"p33","strata":{"sex":"f"},"covariates":{},"code":"B6Y2-KJ8G"},{"id":"p34","strata":{"sex":"f"},"covariates":{},"code":"S3ZY-9Z4A"},{"id":"p35","strata":{"sex":"f"},"covariates":{},"code":"2RA4-MXM4"},{"id":"p36","strata":{"sex":"f"},"covariates":{},"code":"ZM68-KRHJ"},{"id":"p37","strata":{"sex":"f"},"covariates":{},"code":"7EJM-VJRS"},{"id":"p38","strata":{"sex":"f"},"covariates":{},"code":"E1QQ-2VXX"},{"id":"p39","strata":{"sex":"f"},"covariates":{},"code":"WTRZ-4XV4"},{"id":"p40","strata":{"sex":"f"},"covariates":{},"code":"F67A-6J0M"},{"id":"p41","strata":{"sex":"f"},"covariates":{},"code":"GTVN-KW84"},{"id":"p42","strata":{"sex":"f"},"covariates":{},"code":"ZB67-7KY7"},{"id":"p43","strata":{"sex":"f"},"covariates":{},"code":"M7BC-67W7"},{"id":"p44","strata":{"sex":"f"},"covariates":{},"code":"2K8P-NFGP"},{"id":"p45","strata":{"sex":"f"},"covariates":{},"code":"P3BZ-6R7N"},{"id":"p46","strata":{"sex":"f"},"covariates":{},"code":"ZC56-DPXX"},{"id":"p47","strata":{"sex":"f"},"covariates":{},"code":"V14Z-PQWF"},{"id":"p48","strata":{"sex":"f"},"covariates":{},"code":"4Y1F-BT2R"},{"id":"p49","strata":{"sex":"f"},"covariates":{},"code":"7AXA-J0KW"},{"id":"p50","strata":{"sex":"f"},"covariates":{},"code":"E4HQ-8HJM"},{"id":"p51","strata":{"sex":"f"},"covariates":{},"code":"JQYW-P3E6"},{"id":"p52","strata":{"sex":"f"},"covariates":{},"code":"X5R8-WMG3"},{"id":"p53","strata":{"sex":"f"},"covariates":{},"code":"MZSX-Q3XF"},{"id":"p54","strata":{"sex":"f"},"covariates":{},"code":"5AKJ-ZV59"},{"id":"p55","strata":{"sex":"f"},"covariates":{},"code":"PM9G-ADVP"},{"id":"p56","strata":{"sex":"f"},"covariates":{},"code":"W0DE-PC0P"},{"id":"p57","strata":{"sex":"f"},"covariates":{},"code":"E1KN-4REJ"},{"id":"p58","strata":{"sex":"f"},"covariates":{},"code":"R9MH-1WST"},{"id":"p59","strata":{"sex":"f"},"covariates":{},"code":"QTEW-978G"},{"id":"p60","strata":{"sex":"f"},"covariates":{},"code":"NQY5-26E6"}]}}');
INSERT INTO "ledger" VALUES('t',11,1895302800000000,NULL,'(scheduler)','look.overdue','f295b3a96a311bc718d854f64f745520a536b3d56f2267d03ef661b3e51e1681',NULL,'{"sequence":11,"previous":"98d4e6fb12843f79133baf8cd10e83cb9ed19e62e7f1f71f9801b50c73641ae4","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.overdue","details":{"boundary":2},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',5,1895302800000000,NULL,'(tests)','user.added','d10495ccdf5ab5dcc2534a53e95e89b688b09e4607d93714ac7aa736d24cb06f',NULL,'{"sequence":5,"previous":"01d3703c3869e2f7e030b0a839ada1b5c76a9236967651b2b694cc80a07603f1","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"committee","grants":[{"role":"committee","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',6,1895302800000000,NULL,'(tests)','token.issued','4b8258f400747bf4793e9f3fb9867c174bb51e99ad1cb93ec1cc71b318b4417c',NULL,'{"sequence":6,"previous":"d10495ccdf5ab5dcc2534a53e95e89b688b09e4607d93714ac7aa736d24cb06f","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"committee","token":"45230f5d2e7e"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',12,1895302800000000,NULL,'committee','look.short_data_approved','5a4dfef67350d4cad72449080aac2ab4641c4c74992d412788c9bd49d0f0c865',NULL,'{"sequence":12,"previous":"f295b3a96a311bc718d854f64f745520a536b3d56f2267d03ef661b3e51e1681","at":"2030-01-22T09:00:00Z","actor":"committee","action":"look.short_data_approved","details":{"boundary":2},"hidden":{"results":"84a3e6ee9e2b36f7dffc429fa7ac240ee93db3c9ccee668174d1c956fa2db489"}}',NULL,'{"salt":"f18150ee3e260faa71774aede2a4f2e9","values":{"reason":"Go on."}}',NULL);
INSERT INTO "ledger" VALUES('t',13,1895302800000000,NULL,'(scheduler)','look.taken','58549b854402e73c1f9ec9578053eca79e68ad943712abeac5d32f9c57a02cab',NULL,'{"sequence":13,"previous":"5a4dfef67350d4cad72449080aac2ab4641c4c74992d412788c9bd49d0f0c865","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":2,"boundary":2,"skipped_boundaries":[],"position":12,"as_of":"2030-01-22T09:00:00Z","enrolled":60},"hidden":{"results":"f7116e56fb621854efeeec905068514542efbdc2a6be57ff33782b1feaedf6b0"}}',NULL,'{"salt":"4d28d9eb23048df0d57bb149229169cc","values":{"report":{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,9]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.011421033193461556,"outcomes":[30,29],"bounds":[2.446505473308207,2.2927456019242527]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]},{"look":2,"information":0.5,"through":30,"late":[],"dropped":[2]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',14,1895302800000000,NULL,'(scheduler)','plan.published','004733c4ee08350fdce3355f76a242c90d7839edc8c370ecfb711d6860b4b1d0','a4ef3cc6936c96bfdb21029484c5f56f8faf3038141d4ded32b8d81aafdfb772afa2233afcc677eb8b5b44f3e8f3993db7a63ee200be61e73272422a854f3f0f','{"sequence":14,"previous":"58549b854402e73c1f9ec9578053eca79e68ad943712abeac5d32f9c57a02cab","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":3,"look":2},"hidden":{"arms":"d1eb7a4a289afff357aabd8e8a20b7fd221258162c44aacd26ff234e9d56397e","results":"68958873a694abc3ea9dbc5643329a6007e6418bc9548e9f079169589e468f07"}}','{"salt":"cce40e7e1c0d74a31635be798daeee59","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"101fda9ac38d11209cddf39712509ae8","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('',7,1895302800000000,NULL,'(tests)','user.added','822d2f3b27ad9f093f7049ba35ca6ba5b6c10c18414bfeab22ce9afe56b8f28d',NULL,'{"sequence":7,"previous":"4b8258f400747bf4793e9f3fb9867c174bb51e99ad1cb93ec1cc71b318b4417c","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"unblinder","grants":[{"role":"unblinder","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',8,1895302800000000,NULL,'(tests)','token.issued','5ec81dedcd8b12b7b6e7850c7174f57beee8d17caf0d34a8678d7fc42048d2ab',NULL,'{"sequence":8,"previous":"822d2f3b27ad9f093f7049ba35ca6ba5b6c10c18414bfeab22ce9afe56b8f28d","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"unblinder","token":"72b090b08f7b"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',15,1895302800000000,3,'unblinder','participant.unblinded','815acb458b8046fc03cccb99f502024a9cc3c591b758e19e356f24a8c02a917a',NULL,'{"sequence":15,"previous":"004733c4ee08350fdce3355f76a242c90d7839edc8c370ecfb711d6860b4b1d0","at":"2030-01-22T09:00:00Z","actor":"unblinder","action":"participant.unblinded","details":{"participant":3},"hidden":{"personal":"b52bf2322f28ce789c800d9ed9182d290c2ea9cbb8bc9684ab6d47c133a3fdf6"}}',NULL,NULL,'{"salt":"011f13389dbcff4c890b1f7c30a9737b","values":{"reason":"Overdose."}}');
INSERT INTO "ledger" VALUES('t',16,1895302800000000,4,'coordinator','participant.incident','2bf66c9ded00adffa4ad82ca16525105f4b3ab67ef429b7d6471613f46e93c8f',NULL,'{"sequence":16,"previous":"815acb458b8046fc03cccb99f502024a9cc3c591b758e19e356f24a8c02a917a","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participant.incident","details":{"participant":4,"kind":"randomised_in_error"},"hidden":{"personal":"febf8075a84a0cc0c6e2419d1f15a3f8a5cea3fda4cb005d5bdc52b0dc2fb747"}}',NULL,NULL,'{"salt":"e25077d1de57bf32106ed5825a34fc2d","values":{"incident":{},"reason":"Too young."}}');
INSERT INTO "ledger" VALUES('t',17,1895302800000000,NULL,'committee','unblinded_data.read','036ebce23c7dfb75e36184809db9a84ffd70cdd833755303ba9c61220a1bcf2d',NULL,'{"sequence":17,"previous":"2bf66c9ded00adffa4ad82ca16525105f4b3ab67ef429b7d6471613f46e93c8f","at":"2030-01-22T09:00:00Z","actor":"committee","action":"unblinded_data.read","details":{"what":"looks","participant":null},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',18,1895302800000000,NULL,'coordinator','outcomes.recorded','112dfdf59d785b1a638f03253d026d2632d7ba59a1226c849598a8108cc82973',NULL,'{"sequence":18,"previous":"036ebce23c7dfb75e36184809db9a84ffd70cdd833755303ba9c61220a1bcf2d","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false},{"sequence":33,"status":"recorded","correction":false},{"sequence":34,"status":"recorded","correction":false},{"sequence":35,"status":"recorded","correction":false},{"sequence":36,"status":"recorded","correction":false},{"sequence":37,"status":"recorded","correction":false},{"sequence":38,"status":"recorded","correction":false},{"sequence":39,"status":"recorded","correction":false},{"sequence":40,"status":"recorded","correction":false},{"sequence":41,"status":"recorded","correction":false},{"sequence":42,"status":"recorded","correction":false},{"sequence":43,"status":"recorded","correction":false},{"sequence":44,"status":"recorded","correction":false},{"sequence":45,"status":"recorded","correction":false},{"sequence":46,"status":"recorded","correction":false},{"sequence":47,"status":"recorded","correction":false},{"sequence":48,"status":"recorded","correction":false},{"sequence":49,"status":"recorded","correction":false},{"sequence":50,"status":"recorded","correction":false},{"sequence":51,"status":"recorded","correction":false},{"sequence":52,"status":"recorded","correction":false},{"sequence":53,"status":"recorded","correction":false},{"sequence":54,"status":"recorded","correction":false},{"sequence":55,"status":"recorded","correction":false},{"sequence":56,"status":"recorded","correction":false},{"sequence":57,"status":"recorded","correction":false},{"sequence":58,"status":"recorded","correction":false},{"sequence":59,"status":"recorded","correction":false},{"sequence":60,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"59c6b7430e9ca4279311acbfd71d8ebc2ce031a25234e3960f2932dc3447109f","personal":"d416ec78839362ec1dfa06ce791b13b188756946d2140494977a7afc85aec8e7"}}',NULL,'{"salt":"ebe530f4ff437169bbcf023b750a9605","values":{"participants":[{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0}]}}','{"salt":"d32210f72c98b79f632daf177c5efc31","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',19,1895302800000000,NULL,'manager','enrolment.ended','becff45271a7547c43d1007336492d5ec6cacf8b88fb4230410f95dfba9f12ba',NULL,'{"sequence":19,"previous":"112dfdf59d785b1a638f03253d026d2632d7ba59a1226c849598a8108cc82973","at":"2030-01-22T09:00:00Z","actor":"manager","action":"enrolment.ended","details":{"cause":"closure","skipped_boundaries":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',20,1895302800000000,NULL,'manager','trial.closed','5333d19258dec547ac0165f2c866c4110edd20846ee6464f659fe3be051fddc9','38357a34e26dcbe8bfef09290af78f5cd63f8f069e104e7388cd8c04be23ed92193530a9cf6ccbc8d66f2a0fae6a8e3c876d095a12c154c4e7354bcbd543380a','{"sequence":20,"previous":"becff45271a7547c43d1007336492d5ec6cacf8b88fb4230410f95dfba9f12ba","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.closed","details":{"secret":"0707070707070707070707070707070707070707070707070707070707070707"},"hidden":{"personal":"7da77e0e7715953f2cfb3ff4b70a4bdd6ec7e1de8c1720e9d8948d58554c480f"}}',NULL,NULL,'{"salt":"943d6b214c4d8d1e5309a5eb2180a3e1","values":{"reason":"Done."}}');
INSERT INTO "ledger" VALUES('',9,1895302800000000,NULL,'(tests)','user.added','816d5a11821ef9874f7dbf6172f2af1d8d3d564ea1fdd7f1ca432986c22c8717',NULL,'{"sequence":9,"previous":"5ec81dedcd8b12b7b6e7850c7174f57beee8d17caf0d34a8678d7fc42048d2ab","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"statistician","grants":[{"role":"statistician","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',10,1895302800000000,NULL,'(tests)','token.issued','ae1436eed58001742a1487992dc33b1b35e871d29203d1377b64ab240cfe7aff',NULL,'{"sequence":10,"previous":"816d5a11821ef9874f7dbf6172f2af1d8d3d564ea1fdd7f1ca432986c22c8717","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"statistician","token":"f17e08fe070b"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',21,1895302800000000,NULL,'statistician','ledger.exported','4b9601c98db0ef95481aa3b5ec6ca9bd177f0da559e262622153097b5e6de117','6539b22dba533ea723d65e28f8e7eb2ed34114768cfe755821d9b6f124832076489245395e529c8c509780b6be4d8d27aae27ea335bfdec7dab3d70df3dbe70e','{"sequence":21,"previous":"5333d19258dec547ac0165f2c866c4110edd20846ee6464f659fe3be051fddc9","at":"2030-01-22T09:00:00Z","actor":"statistician","action":"ledger.exported","details":{"withheld":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',1,1895302800000000,NULL,'manager','trial.registered','2d1b1ba30c00e23f176c73fe37e3730ab9223a9bed7139828abaed10b82c1b35',NULL,'{"sequence":1,"previous":"cf3d7f7b4a776bbbf3b80cbe5f4279ea52f2590270e342192899daf2de8e5818","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',2,1895302800000000,NULL,'manager','trial.activated','ff3ed9ae62e3b3ce70f04ccaaefe2a8f97f7c000565d64300b3fb783cb560d23','244333f97d54a2bc0ee9ded82aeaf72c3a2706ebc2adf9beffda67dfe62d7af6deeb37aae194ee517642f4094f20600011bb4b8f13bc88e2743cc18fd236ff00','{"sequence":2,"previous":"2d1b1ba30c00e23f176c73fe37e3730ab9223a9bed7139828abaed10b82c1b35","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"89f1a436a7424ee1f4b49ab5c3e3da6952479a3b458b058e230670ec24f5a9f1","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"91448be3f0915efa9797f408699d9d2116a38afe541dc9df735152c6bc676355","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',3,1895302800000000,NULL,'manager','plan.published','98babc91cab72d4eb0bfac7fcf546644152c0f2b039485487cd7a7da1285b52a','c89864d849f9e67261b798b385cf1ef447821402f7858bc99a8048247b8336ec71f87da35d8ededf393a73c67d55124f4d1f9bb6b2c9c0c1c528d30e7ebe7706','{"sequence":3,"previous":"ff3ed9ae62e3b3ce70f04ccaaefe2a8f97f7c000565d64300b3fb783cb560d23","at":"2030-01-22T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"8859cd4a310be2d5bf34e9ef9cc9695d21dd1ab5d14798d488e6614a8e23dcee","results":"7566c6e4cf3047c365291cba7aa127cf334cfe25e17f280a56223db31b7cd97a"}}','{"salt":"662ab34b90599f22b0c43ea52c80b359","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"33cd7674041c7bce396132a5dedf04da","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('running',4,1895302800000000,NULL,'coordinator','participants.enrolled','de5f1f8aca3ed2c5242e8670eda05b3539bc442c6e24ccb6f0f3907837540406',NULL,'{"sequence":4,"previous":"98babc91cab72d4eb0bfac7fcf546644152c0f2b039485487cd7a7da1285b52a","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null},{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null},{"sequence":31,"site":null},{"sequence":32,"site":null}]},"hidden":{"arms":"7a22b743f24c01878af3f547db497785e27bb243ac29f538e757837dceedba4a","results":"df83bd2612f2c1b9fab3070db7fd5e20b6002fe79bd7f0998a148458d8988e85","personal":"6c2dbfcd5766ef1e07f1ba3c560d2eb8ea1bc8867be8965833adf83753c557eb"}}','{"salt":"f9f9bec32cfc453dd7a170dcd6cec23f","values":{"participants":[{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"}]}}','{"salt":"b697bdbb961890f003d010583d5d42b2","values":{"participants":[{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,2,11]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,8,5]},{"masses":[6,9,3]},{"masses":[7,10,1]},{"masses":[5,11,2]},{"masses":[6,9,3]},{"masses":[4,10,4]},{"masses":[5,8,5]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[9,3,6]},{"masses":[7,4,7]}]}}','{"salt":"3163e099458f74b62d8e9086a32004bb","values":{"participants":[{"id":"p1","strata":{},"covariates":{},"code":null},{"id":"p2","strata":{},"covariates":{},"code":null},{"id":"p3","strata":{},"covariates":{},"code":null},{"id":"p4","strata":{},"covariates":{},"code":null},{"id":"p5","strata":{},"covariates":{},"code":null},{"id":"p6","strata":{},"covariates":{},"code":null},{"id":"p7","strata":{},"covariates":{},"code":null},{"id":"p8","strata":{},"covariates":{},"code":null},{"id":"p9","strata":{},"covariates":{},"code":null},{"id":"p10","strata":{},"covariates":{},"code":null},{"id":"p11","strata":{},"covariates":{},"code":null},{"id":"p12","strata":{},"covariates":{},"code":null},{"id":"p13","strata":{},"covariates":{},"code":null},{"id":"p14","strata":{},"covariates":{},"code":null},{"id":"p15","strata":{},"covariates":{},"code":null},{"id":"p16","strata":{},"covariates":{},"code":null},{"id":"p17","strata":{},"covariates":{},"code":null},{"id":"p18","strata":{},"covariates":{},"code":null},{"id":"p19","strata":{},"covariates":{},"code":null},{"id":"p20","strata":{},"covariates":{},"code":null},{"id":"p21","strata":{},"covariates":{},"code":null},{"id":"p22","strata":{},"covariates":{},"code":null},{"id":"p23","strata":{},"covariates":{},"code":null},{"id":"p24","strata":{},"covariates":{},"code":null},{"id":"p25","strata":{},"covariates":{},"code":null},{"id":"p26","strata":{},"covariates":{},"code":null},{"id":"p27","strata":{},"covariates":{},"code":null},{"id":"p28","strata":{},"covariates":{},"code":null},{"id":"p29","strata":{},"covariates":{},"code":null},{"id":"p30","strata":{},"covariates":{},"code":null},{"id":"p31","strata":{},"covariates":{},"code":null},{"id":"p32","strata":{},"covariates":{},"code":null}]}}');
INSERT INTO "ledger" VALUES('running',5,1895302800000000,NULL,'coordinator','outcomes.recorded','c0927d2b9fa35898d61fd1575cf4988d7e5c1d5c1d2978f9d15cc528698d8d00',NULL,'{"sequence":5,"previous":"de5f1f8aca3ed2c5242e8670eda05b3539bc442c6e24ccb6f0f3907837540406","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false},{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"9d382549b2c5ce3a617c5c3ea4e45f386b8790d5a5bb8d66755dc86ee9c68eb1","personal":"1dbb27ddff71ce77153de2c5ca819e59f813ec312bac5411dfa5ed3ba6fc0954"}}',NULL,'{"salt":"a5df007e195b2e78bd8876d9290057ca","values":{"participants":[{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0}]}}','{"salt":"0b45ece455d1a0386fddc848c8c8cbae","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('running',6,1895302800000000,NULL,'(scheduler)','look.taken','0661227cf3e3e8002e2b30d48848a0fbbed37dbe6bca64dc4bd84793ebdc7f85',NULL,'{"sequence":6,"previous":"c0927d2b9fa35898d61fd1575cf4988d7e5c1d5c1d2978f9d15cc528698d8d00","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":5,"as_of":"2030-01-22T09:00:00Z","enrolled":32},"hidden":{"results":"c415fac82fbe171a5e4b90213e50cd88bd8db8f1d814a54487823e21bc2c8f24"}}',NULL,'{"salt":"7be51a264b98d4291c30217e3b3d79e0","values":{"report":{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.47213595499958,"bound":2.4412177578778937,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.58257569495584,"bound":2.4412177578778937,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":11,"mean":0.0,"interval":[0.0,0.409483014084053],"statistic":4.58257569495584,"bound":2.4412177578778937,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.58 standard errors, beyond the bound of 2.44."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,11]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":[0.2261708591655657,0.27502237619234304,1.6379201474875322e-24],"arrays":{},"shared":{"spent":0.007318912688593304,"outcomes":[32],"bounds":[2.4412177578778937]},"stages":{"closed":[{"look":1,"information":0.25,"through":32,"late":[],"dropped":[]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('running',7,1895302800000000,NULL,'(scheduler)','plan.published','2b8d5c59b788de584aa9af167751264078841794a73f3736013a8d3abd571925','4ef8c4d42cb3a7c3dca2dd780e682f99eea08d2ff2245d5515c6fc4baeeb16d4eeab930d49d7af52e416c6a801071f1a9c1003ff2bee0670f1652404a7da4502','{"sequence":7,"previous":"0661227cf3e3e8002e2b30d48848a0fbbed37dbe6bca64dc4bd84793ebdc7f85","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"b9f0433c3a9bcc52841d36f2e7b76fee613f9b8709d3be6c0b39b9af49b33b1e","results":"b031277df113bb9bffe6a7ac8e59dc86c12ff9ab9a563dd24711625984b069b2"}}','{"salt":"96a19cd55cd5c6e41b4a137e9b941bbe","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"3962950f7e856e8ebd0202b85d6b062e","values":{"arms":[{"weight":91227},{"weight":108772},{"weight":0}]}}',NULL);
CREATE TABLE looks (
	trial_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	boundary INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	enrolled INTEGER NOT NULL, 
	entry INTEGER NOT NULL, 
	as_of BIGINT NOT NULL, 
	taken_at BIGINT NOT NULL, 
	ending TEXT, 
	report TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (trial_id, number), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
);
INSERT INTO "looks" VALUES('t',1,1,6,30,7,1893574800000000,1893574800000000,NULL,'{"explanation":"Look 1, on 30 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.242640687119285,"bound":2.446505473308207,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.358898943540673,"bound":2.446505473308207,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":4.350769199066282,"bound":2.446505473308207,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.36 standard errors (4.35 after allowing for few or skewed outcomes), beyond the bound of 2.45."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,9]],"mean":[[1.0,1.0,0.0]]}}','{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.007212430360978926,"outcomes":[30],"bounds":[2.446505473308207]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]}],"waiting":[]}}');
INSERT INTO "looks" VALUES('t',2,2,12,60,13,1895302800000000,1895302800000000,NULL,'{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,9]],"mean":[[1.0,1.0,0.0]]}}','{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.011421033193461556,"outcomes":[30,29],"bounds":[2.446505473308207,2.2927456019242527]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]},{"look":2,"information":0.5,"through":30,"late":[],"dropped":[2]}],"waiting":[]}}');
INSERT INTO "looks" VALUES('running',1,1,5,32,6,1895302800000000,1895302800000000,NULL,'{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.47213595499958,"bound":2.4412177578778937,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.58257569495584,"bound":2.4412177578778937,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":11,"mean":0.0,"interval":[0.0,0.409483014084053],"statistic":4.58257569495584,"bound":2.4412177578778937,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.58 standard errors, beyond the bound of 2.44."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,11]],"mean":[[1.0,1.0,0.0]]}}','{"dropped_at":[0,0,1],"preference":[0.2261708591655657,0.27502237619234304,1.6379201474875322e-24],"arrays":{},"shared":{"spent":0.007318912688593304,"outcomes":[32],"bounds":[2.4412177578778937]},"stages":{"closed":[{"look":1,"information":0.25,"through":32,"late":[],"dropped":[]}],"waiting":[]}}');
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	body TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	entry INTEGER NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at BIGINT, 
	delivered_at BIGINT, 
	failure TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE outcomes (
	trial_id TEXT NOT NULL, 
	sequence INTEGER NOT NULL, 
	entry INTEGER NOT NULL, 
	status SMALLINT NOT NULL, 
	value DOUBLE, 
	recorded_at BIGINT NOT NULL, 
	recorded_by TEXT NOT NULL, 
	reason TEXT, 
	approval_reference TEXT, 
	PRIMARY KEY (trial_id, sequence, entry), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
)
 WITHOUT ROWID

;
INSERT INTO "outcomes" VALUES('running',1,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',2,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',3,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',4,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',5,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',6,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',7,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',8,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',9,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',10,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',11,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',12,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',13,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',14,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',15,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',16,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',17,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',18,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',19,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',20,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',21,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',22,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',23,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',24,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',25,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',26,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',27,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',28,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',29,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',30,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',31,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',32,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',1,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',2,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',2,9,2,NULL,1893574800000000,'coordinator','Form was lost.',NULL);
INSERT INTO "outcomes" VALUES('t',3,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',4,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',5,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',6,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',7,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',8,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',9,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',10,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',11,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',12,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',13,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',14,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',15,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',16,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',17,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',18,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',19,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',20,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',21,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',22,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',23,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',24,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',25,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',26,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',27,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',28,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',29,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',30,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',31,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',32,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',33,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',34,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',35,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',36,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',37,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',38,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',39,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',40,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',41,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',42,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',43,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',44,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',45,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',46,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',47,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',48,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',49,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',50,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',51,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',52,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',53,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',54,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',55,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',56,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',57,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',58,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',59,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',60,18,1,0.0,1895302800000000,'coordinator',NULL,NULL);
CREATE TABLE passes (
	hash TEXT NOT NULL, 
	user_name TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(user_name) REFERENCES users (name)
);
CREATE TABLE plans (
	trial_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	look INTEGER, 
	published_at BIGINT NOT NULL, 
	entry INTEGER NOT NULL, 
	"plan" TEXT NOT NULL, 
	PRIMARY KEY (trial_id, number), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
);
INSERT INTO "plans" VALUES('t',1,NULL,1893488400000000,3,'{"statuses":["open","open","open"],"weights":[1,1,1],"rule":null}');
INSERT INTO "plans" VALUES('t',2,1,1893574800000000,8,'{"statuses":["open","open","dropped"],"weights":[1,1,0],"rule":null}');
INSERT INTO "plans" VALUES('t',3,2,1895302800000000,14,'{"statuses":["open","open","dropped"],"weights":[1,1,0],"rule":null}');
INSERT INTO "plans" VALUES('running',1,NULL,1895302800000000,3,'{"statuses":["open","open","open"],"weights":[1,1,1],"rule":null}');
INSERT INTO "plans" VALUES('running',2,1,1895302800000000,7,'{"statuses":["open","open","dropped"],"weights":[91227,108772,0],"rule":null}');
CREATE TABLE redcap_findings (
	trial_id TEXT NOT NULL, 
	record TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	site TEXT, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (trial_id, record, kind), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
);
CREATE TABLE redcap_links (
	trial_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	settings TEXT NOT NULL, 
	pulls TEXT NOT NULL, 
	writes TEXT NOT NULL, 
	sealed_token BLOB NOT NULL, 
	approved BOOLEAN NOT NULL, 
	PRIMARY KEY (trial_id), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
);
CREATE TABLE sign_in_attempts (
	id TEXT NOT NULL, 
	name_hash TEXT NOT NULL, 
	address TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tokens (
	id TEXT NOT NULL, 
	user_name TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	revoked_at BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(user_name) REFERENCES users (name)
);
INSERT INTO "tokens" VALUES('704119a6fe06','manager','2d879fb9f6cf8418771c087d6893725f5550dd1cad2fd2d5e9ad51d03bd51a19',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('3ef2330895c4','coordinator','0a1dfdef26b9a287601cb6b9f24dc3e6eb3da9f0c1007ea5e592d7168554c427',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('45230f5d2e7e','committee','21076c79472f83bed0ed8cdef1486651019e149d8c8e437eaa44434a63810950',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('72b090b08f7b','unblinder','af590c034747662535cdb59abd523d3ade00a4be6a4f112b9aec097c94940d9d',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('f17e08fe070b','statistician','bf2e0adb5e3c80b0ed1c293be9bacaecd51d7c515e603481c5faa0bc189e8edb',1895302800000000,NULL);
CREATE TABLE trials (
	id TEXT NOT NULL, 
	design_entry_hash TEXT NOT NULL, 
	status TEXT NOT NULL, 
	amendments TEXT NOT NULL, 
	holds TEXT NOT NULL, 
	enrolled INTEGER NOT NULL, 
	outcome_changes INTEGER NOT NULL, 
	plan_number INTEGER NOT NULL, 
	looks INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	boundaries_passed INTEGER NOT NULL, 
	overdue_boundary INTEGER NOT NULL, 
	short_data_boundary INTEGER NOT NULL, 
	"plan" TEXT, 
	awaiting_committee_since BIGINT, 
	ledger_length INTEGER NOT NULL, 
	ledger_head TEXT NOT NULL, 
	last_entry_at BIGINT, 
	due_at BIGINT, 
	due_at_enrolled INTEGER, 
	due_at_outcome_changes INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "trials" VALUES('t','028cd92ea308ad3ace2a4475b658a8d0e61f484704e411aa4eb775ab3abb8921','closed','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','{}',60,61,3,2,0,2,2,2,'{"statuses":["open","open","dropped"],"weights":[1,1,0],"rule":null}',NULL,21,'4b9601c98db0ef95481aa3b5ec6ca9bd177f0da559e262622153097b5e6de117',1895302800000000,NULL,NULL,NULL);
INSERT INTO "trials" VALUES('running','ff3ed9ae62e3b3ce70f04ccaaefe2a8f97f7c000565d64300b3fb783cb560d23','enrolling','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','{}',32,32,2,1,0,1,0,0,'{"statuses":["open","open","dropped"],"weights":[91227,108772,0],"rule":null}',NULL,7,'2b8d5c59b788de584aa9af167751264078841794a73f3736013a8d3abd571925',1895302800000000,NULL,60,NULL);
CREATE TABLE urns (
	trial_id TEXT NOT NULL, 
	stratum TEXT NOT NULL, 
	counts TEXT NOT NULL, 
	PRIMARY KEY (trial_id, stratum), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
)
 WITHOUT ROWID

;
INSERT INTO "urns" VALUES('t','252f10c83610ebca1a059c0bae8255eb','[14,16,0]');
CREATE TABLE users (
	name TEXT NOT NULL, 
	grants TEXT NOT NULL, 
	disabled BOOLEAN NOT NULL, 
	password_hash TEXT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "users" VALUES('manager','[{"role":"manager","trials":[],"sites":[]}]',0,NULL,1893488400000000);
INSERT INTO "users" VALUES('coordinator','[{"role":"coordinator","trials":[],"sites":["all"]}]',0,NULL,1893488400000000);
INSERT INTO "users" VALUES('committee','[{"role":"committee","trials":[],"sites":[]}]',0,NULL,1895302800000000);
INSERT INTO "users" VALUES('unblinder','[{"role":"unblinder","trials":[],"sites":["all"]}]',0,NULL,1895302800000000);
INSERT INTO "users" VALUES('statistician','[{"role":"statistician","trials":[],"sites":[]}]',0,NULL,1895302800000000);
CREATE INDEX ix_tokens_user_name ON tokens (user_name);
CREATE INDEX ix_passes_user_name ON passes (user_name);
CREATE INDEX ix_sign_in_attempts_address ON sign_in_attempts (address);
CREATE INDEX ix_sign_in_attempts_name_hash ON sign_in_attempts (name_hash);
CREATE INDEX ix_sign_in_attempts_at ON sign_in_attempts (at);
CREATE INDEX ix_trials_due_at ON trials (due_at);
CREATE UNIQUE INDEX looks_by_boundary ON looks (trial_id, boundary);
CREATE UNIQUE INDEX assignments_by_id ON assignments (trial_id, id);
CREATE UNIQUE INDEX assignments_by_code ON assignments (trial_id, code) WHERE code IS NOT NULL;
CREATE INDEX outcomes_by_entry ON outcomes (trial_id, entry);
CREATE INDEX ledger_by_participant ON ledger (trial_id, participant) WHERE participant IS NOT NULL;
CREATE INDEX ix_outbox_destination ON outbox (destination);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE TRIGGER ledger_refuse_update BEFORE update ON ledger WHEN 1 BEGIN SELECT RAISE(ABORT, 'ledger cannot be changed'); END;
CREATE TRIGGER ledger_refuse_delete BEFORE delete ON ledger WHEN 1 BEGIN SELECT RAISE(ABORT, 'ledger cannot be changed'); END;
CREATE TRIGGER plans_refuse_update BEFORE update ON plans WHEN 1 BEGIN SELECT RAISE(ABORT, 'plans cannot be changed'); END;
CREATE TRIGGER plans_refuse_delete BEFORE delete ON plans WHEN 1 BEGIN SELECT RAISE(ABORT, 'plans cannot be changed'); END;
CREATE TRIGGER looks_refuse_update BEFORE update ON looks WHEN 1 BEGIN SELECT RAISE(ABORT, 'looks cannot be changed'); END;
CREATE TRIGGER looks_refuse_delete BEFORE delete ON looks WHEN 1 BEGIN SELECT RAISE(ABORT, 'looks cannot be changed'); END;
CREATE TRIGGER assignments_refuse_update BEFORE update ON assignments WHEN 1 BEGIN SELECT RAISE(ABORT, 'assignments cannot be changed'); END;
CREATE TRIGGER assignments_refuse_delete BEFORE delete ON assignments WHEN 1 BEGIN SELECT RAISE(ABORT, 'assignments cannot be changed'); END;
CREATE TRIGGER outcomes_refuse_update BEFORE update ON outcomes WHEN 1 BEGIN SELECT RAISE(ABORT, 'outcomes cannot be changed'); END;
CREATE TRIGGER outcomes_refuse_delete BEFORE delete ON outcomes WHEN 1 BEGIN SELECT RAISE(ABORT, 'outcomes cannot be changed'); END;
CREATE TRIGGER incidents_refuse_update BEFORE update ON incidents WHEN 1 BEGIN SELECT RAISE(ABORT, 'incidents cannot be changed'); END;
CREATE TRIGGER incidents_refuse_delete BEFORE delete ON incidents WHEN 1 BEGIN SELECT RAISE(ABORT, 'incidents cannot be changed'); END;
CREATE TRIGGER designs_refuse_update BEFORE update ON designs WHEN OLD.rules IS NOT NULL BEGIN SELECT RAISE(ABORT, 'designs cannot be changed'); END;
CREATE TRIGGER designs_refuse_delete BEFORE delete ON designs WHEN OLD.rules IS NOT NULL BEGIN SELECT RAISE(ABORT, 'designs cannot be changed'); END;
COMMIT;
