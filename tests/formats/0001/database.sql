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
INSERT INTO "designs" VALUES('t','{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]}}',X'BA49113157A7063FFC549023C929CB16127B7BC1E2C89409CADD401662665CC9D8475C19833BB6B1B6E574FFD2AEF747DFE7FBF05C65C88386356507');
INSERT INTO "designs" VALUES('running','{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]}}',X'DF134EBB5B1E254E91628484541619D842B78B840C4C782209D2A065372007D69202271CDD12BB8306E3A86A00E23799E51BBE7CA4021A5213587E86');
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
INSERT INTO "installation" VALUES(1,'08d0970fb6065b80041f057cd4b06ebb0966729b5089bcca72e57fddf52c233a',10,'556c6d9cc2e189336e3452474472982ea12d3111c7633ef38b231ec786cec210',1895302800000000);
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
INSERT INTO "ledger" VALUES('',2,1893488400000000,NULL,'(tests)','token.issued','f815e805dd2e0c33f34dae365839c68bc07f5e440dcdbf3553dcfb9f87e0f6dd',NULL,'{"sequence":2,"previous":"a19b37082885b344f88c6912251603d7c46ed01c47c65fd5f22776c8d496c736","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"manager","token":"355d2513919a"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',1,1893488400000000,NULL,'manager','trial.registered','55bb68170160ae785c5bc21868bc5d9fc4a51ab43c40ead38017c923cb4d48f2',NULL,'{"sequence":1,"previous":"a843b62b2666cc99f1d491212e4cade3368cac61fdb77692eb18c9c777ddd8cb","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',2,1893488400000000,NULL,'manager','trial.activated','16f7eb01ed53d627589315abfad0d9adb2a7ec127ef97b4785bc16208353a73d','e3e7627c3b72631cafebed48cf615683d1ce06dfd766b315e3709b2a2d1480a0a470f8bf9565a2a1ed71c428f731ba3dc4c836b8449f395a2797ceec9b50ed0c','{"sequence":2,"previous":"55bb68170160ae785c5bc21868bc5d9fc4a51ab43c40ead38017c923cb4d48f2","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"ba3746fe62eb73f0a8caf366ca27a22d8fc60f08febbd6d69f41cd22d90189e9","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"08d0970fb6065b80041f057cd4b06ebb0966729b5089bcca72e57fddf52c233a","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',3,1893488400000000,NULL,'manager','plan.published','e2c26a439f44cddc26cbeb390557620d898dfb23936d501a732d48f58b9159ac','455a3f02b7e144de2569fdf85cf391c3e74ebc30aabffc23787a41c1f511807c4646ff553065f4aadfa11c4a8784f7df33ad3b9adaea9998fadaab0c26f72709','{"sequence":3,"previous":"16f7eb01ed53d627589315abfad0d9adb2a7ec127ef97b4785bc16208353a73d","at":"2030-01-01T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"bc67a40df6de42f95ce8ee6e4699cb248e4935ae8cb8a95b373f158ded25c8d1","results":"567f9f4987a5c4cb20a3baa8272187462b6283377b2f30a18a2de26b5f2097f4"}}','{"salt":"1d57bb993a282e610bf813c48f6bc413","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"5beb8dddf8b7cdc1964800848fefc2db","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('',3,1893488400000000,NULL,'(tests)','user.added','974d90d6469373870ebd03e199778d18efed4d59d46644697f066a88aa860084',NULL,'{"sequence":3,"previous":"f815e805dd2e0c33f34dae365839c68bc07f5e440dcdbf3553dcfb9f87e0f6dd","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"coordinator","grants":[{"role":"coordinator","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',4,1893488400000000,NULL,'(tests)','token.issued','86d4a87e3a22cbdd070ae5951315938c124aa00db65d7ffe2d143049a1b6e0e4',NULL,'{"sequence":4,"previous":"974d90d6469373870ebd03e199778d18efed4d59d46644697f066a88aa860084","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"coordinator","token":"5a4166fc4eb1"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',4,1893488400000000,NULL,'coordinator','participants.enrolled','6a68c86a9870f4555351e3b93269316f5fab7fa7a935021fb8318c696d8b801c',NULL,'{"sequence":4,"previous":"e2c26a439f44cddc26cbeb390557620d898dfb23936d501a732d48f58b9159ac","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null}]},"hidden":{"arms":"267043739625446973aa7fe10ac2af91517e612a64265daf3ebeef159872ae06","results":"8fc6088e35dd76f97ca70b2a88fd40391f341d6b19f06e7b9b3fc2a6382959a6","personal":"83e7e4cb57520d82a44589f8411c6124cd52e4a526181e6cae9bde3df49a33eb"}}','{"salt":"e2522594524beaed48b7ab6b57362220","values":{"participants":[{"arm":"alder"}]}}','{"salt":"fe87b317acedc83c0716c70a59661e13","values":{"participants":[{"masses":[6,6,6]}]}}','{"salt":"4ffaeafea06a882e4f5fd848f568cac7","values":{"participants":[{"id":"p1","strata":{"sex":"f"},"covariates":{},"code":"MMWT-PYM6"}]}}');
INSERT INTO "ledger" VALUES('t',5,1893488400000000,NULL,'coordinator','participants.enrolled','db4ba0fba851438e3a0446f74002bb21b4205c99ce27b96826533cd93abb406e',NULL,'{"sequence":5,"previous":"6a68c86a9870f4555351e3b93269316f5fab7fa7a935021fb8318c696d8b801c","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null}]},"hidden":{"arms":"d5446ab4bb19ecabdc28162d2c7d0cf9221233acaf51bcea2b9c40833a361acc","results":"6abbf1be2412eccde47bed7cd11ae9140a23e6d32817615b13c0cd3bea5775e6","personal":"a34de7e4207e2eb454487c68bd077d0e496ea7105c86ecb8540bed7155444109"}}','{"salt":"bafd2b0bd80f53194135d5915990813d","values":{"participants":[{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"}]}}','{"salt":"6e0724b7cfe12b052b3718387efa90d4","values":{"participants":[{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[7,1,10]},{"masses":[8,2,8]},{"masses":[9,3,6]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[9,6,3]},{"masses":[7,7,4]},{"masses":[8,8,2]},{"masses":[6,9,3]},{"masses":[7,7,4]},{"masses":[5,8,5]},{"masses":[6,6,6]},{"masses":[7,4,7]}]}}','{"salt":"907711174830b6f1da5813fd90629fad","values":{"participants":[{"id":"p2","strata":{"sex":"m"},"covariates":{},"code":"A45H-SAPY"},{"id":"p3","strata":{"sex":"m"},"covariates":{},"code":"N9CN-SYYX"},{"id":"p4","strata":{"sex":"m"},"covariates":{},"code":"X1F7-YJQM"},{"id":"p5","strata":{"sex":"m"},"covariates":{},"code":"PG63-1R0Z"},{"id":"p6","strata":{"sex":"m"},"covariates":{},"code":"KHRF-DQC1"},{"id":"p7","strata":{"sex":"m"},"covariates":{},"code":"M4V1-EN39"},{"id":"p8","strata":{"sex":"m"},"covariates":{},"code":"3667-GHYZ"},{"id":"p9","strata":{"sex":"m"},"covariates":{},"code":"Y7XK-Q3J6"},{"id":"p10","strata":{"sex":"m"},"covariates":{},"code":"QZB0-DETY"},{"id":"p11","strata":{"sex":"m"},"covariates":{},"code":"C2EV-J3MZ"},{"id":"p12","strata":{"sex":"m"},"covariates":{},"code":"DAY6-59BT"},{"id":"p13","strata":{"sex":"m"},"covariates":{},"code":"52BC-Q9KA"},{"id":"p14","strata":{"sex":"m"},"covariates":{},"code":"J11X-BJM3"},{"id":"p15","strata":{"sex":"m"},"covariates":{},"code":"W886-WJEE"},{"id":"p16","strata":{"sex":"m"},"covariates":{},"code":"DMDG-EGRM"},{"id":"p17","strata":{"sex":"m"},"covariates":{},"code":"RP7Y-KQ2Y"},{"id":"p18","strata":{"sex":"m"},"covariates":{},"code":"ZDJ7-K1TE"},{"id":"p19","strata":{"sex":"m"},"covariates":{},"code":"AP4N-Q5K9"},{"id":"p20","strata":{"sex":"m"},"covariates":{},"code":"0Q77-RHQV"},{"id":"p21","strata":{"sex":"m"},"covariates":{},"code":"3K8E-PBF0"},{"id":"p22","strata":{"sex":"m"},"covariates":{},"code":"RPCK-RFWP"},{"id":"p23","strata":{"sex":"m"},"covariates":{},"code":"661R-TTQX"},{"id":"p24","strata":{"sex":"m"},"covariates":{},"code":"1X0D-A6GF"},{"id":"p25","strata":{"sex":"m"},"covariates":{},"code":"TQWD-BMKY"},{"id":"p26","strata":{"sex":"m"},"covariates":{},"code":"VF82-C107"},{"id":"p27","strata":{"sex":"m"},"covariates":{},"code":"RRSN-GJJ0"},{"id":"p28","strata":{"sex":"m"},"covariates":{},"code":"XE7D-73EN"},{"id":"p29","strata":{"sex":"m"},"covariates":{},"code":"K4KA-FF8R"},{"id":"p30","strata":{"sex":"m"},"covariates":{},"code":"PQ6H-GKWK"}]}}');
INSERT INTO "ledger" VALUES('t',6,1893574800000000,NULL,'coordinator','outcomes.recorded','6fcf5a6c6fb0b850931b4b4ede8a47f340e0b690db25391b7e01a1abff4df402',NULL,'{"sequence":6,"previous":"db4ba0fba851438e3a0446f74002bb21b4205c99ce27b96826533cd93abb406e","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"cc15b1aa04cbd0c4b6549180dfe66e1f743274dfc1e10a43d015889004de6f89","personal":"4a2bb54364db7976b7a153360f6579de0308a95f441c8b2966b6e64cce09a4ce"}}',NULL,'{"salt":"da661c753d08ec220cfd48c534929905","values":{"participants":[{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0}]}}','{"salt":"e03389adc7d81ce8a85adcf1097aaf86","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',7,1893574800000000,NULL,'(scheduler)','look.taken','c27e4edc3471375666bb0f1491c94a1a275308c1ab6dabc1c7bf1d705dd35ae5',NULL,'{"sequence":7,"previous":"6fcf5a6c6fb0b850931b4b4ede8a47f340e0b690db25391b7e01a1abff4df402","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":6,"as_of":"2030-01-02T09:00:00Z","enrolled":30},"hidden":{"results":"50a565c4ced4b0036602236136e42814483a383246ce0a7e85489e08beddbc79"}}',NULL,'{"salt":"15d05efc35a6709ad82eeae81497997e","values":{"report":{"explanation":"Look 1, on 30 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.242640687119285,"bound":2.446505473308207,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.358898943540673,"bound":2.446505473308207,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":4.350769199066282,"bound":2.446505473308207,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.36 standard errors (4.35 after allowing for few or skewed outcomes), beyond the bound of 2.45."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,9]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.007212430360978926,"outcomes":[30],"bounds":[2.446505473308207]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',8,1893574800000000,NULL,'(scheduler)','plan.published','31bdc1693502c4989bc1c390be0bbff0f5d2233459660e922c3a2d2322166aae','096173110606e203a4793ee028ca06e07310bc4f40ceb82b2d67ad110b97bcf93f217133adc217aefc106b9b40848d2d41e8276f2a17463c63538e76f490e703','{"sequence":8,"previous":"c27e4edc3471375666bb0f1491c94a1a275308c1ab6dabc1c7bf1d705dd35ae5","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"a33295c346e1cadc3697099a292bf8d542b28f918ba32383f5fbc5deb6c6d121","results":"5cb5bfdc968c2777929768b86df25b4195da523cac7fbcc93c11c7503537892d"}}','{"salt":"d3cae7294170b9cfcdf5c72b59eb8443","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"137289e8cf7deb40996df155351cfd2d","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('t',9,1893574800000000,NULL,'coordinator','outcomes.recorded','a6494859f17d2f67d7f73101a3f26d6e73d5b36645d00dcd99904673e33ca577',NULL,'{"sequence":9,"previous":"31bdc1693502c4989bc1c390be0bbff0f5d2233459660e922c3a2d2322166aae","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":2,"status":"missing","correction":true}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"b31d585749234327ea3b9c706b5e421b6652697ca943b1734b07a4bde7654385","personal":"943ce2d54c7e9769439468698c0ed373dcb41ea57a007e00c31e96d3860f43f2"}}',NULL,'{"salt":"d645ea9068c51771280e68b02024aee7","values":{"participants":[{"value":null}]}}','{"salt":"7b08dea7d4fe290f2c2df09c3b0118cf","values":{"reason":"Form was lost."}}');
INSERT INTO "ledger" VALUES('t',10,1893574800000000,NULL,'coordinator','participants.enrolled','9f03fd4255f37593277aa7027b90879980668b1e72a3902f8c0b8c321d8bfbca',NULL,'{"sequence":10,"previous":"a6494859f17d2f67d7f73101a3f26d6e73d5b36645d00dcd99904673e33ca577","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":2,"eligibility_confirmed":[],"participants":[{"sequence":31,"site":null},{"sequence":32,"site":null},{"sequence":33,"site":null},{"sequence":34,"site":null},{"sequence":35,"site":null},{"sequence":36,"site":null},{"sequence":37,"site":null},{"sequence":38,"site":null},{"sequence":39,"site":null},{"sequence":40,"site":null},{"sequence":41,"site":null},{"sequence":42,"site":null},{"sequence":43,"site":null},{"sequence":44,"site":null},{"sequence":45,"site":null},{"sequence":46,"site":null},{"sequence":47,"site":null},{"sequence":48,"site":null},{"sequence":49,"site":null},{"sequence":50,"site":null},{"sequence":51,"site":null},{"sequence":52,"site":null},{"sequence":53,"site":null},{"sequence":54,"site":null},{"sequence":55,"site":null},{"sequence":56,"site":null},{"sequence":57,"site":null},{"sequence":58,"site":null},{"sequence":59,"site":null},{"sequence":60,"site":null}]},"hidden":{"arms":"9fc874a72a0a96f6a06a1c4cd863a7aed512b2fe08bc3f66a1a4551685027e0d","results":"378d010d1a221f801add548d1d6e1ab8f6d6cdff002f241412c56847c8637388","personal":"4edc0de9b5814219c433eeae616cafcdd81e9aea2d3dce6e609233551ab5c925"}}','{"salt":"9579d0eaf5a55dc2c6fdd771561f3240","values":{"participants":[{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"}]}}','{"salt":"c75f35b4064575fba6e25ddf6c350c28","values":{"participants":[{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[7,1,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[5,3,0]}]}}','{"salt":"732e7f1d6e1ca0528c50bc471fc7dcdc","values":{"participants":[{"id":"p31","strata":{"sex":"f"},"covariates":{},"code":"7P2X-1E7S"},{"id":"p32","strata":{"sex":"f"},"covariates":{},"code":"13YA-J5G8"},{"id":"p33","strata":{"sex":"f"},"covariates":{},"code":"B6Y2-KJ8G"},{"id":"p34","strata":{"sex":"f"},"covariates":{},"code":"S3ZY-9Z4A"},{"id":"p35","strata":{"sex":"f"},"covariates":{},"code":"2RA4-MXM4"},{"id":"p36","strata":{"sex":"f"},"covariates":{},"code":"ZM68-KRHJ"},{"id":"p37","strata":{"sex":"f"},"covariates":{},"code":"7EJM-VJRS"},{"id":"p38","strata":{"sex":"f"},"covariates":{},"code":"E1QQ-2VXX"},{"id":"p39","strata":{"sex":"f"},"covariates":{},"code":"WTRZ-4XV4"},{"id":"p40","strata":{"sex":"f"},"covariates":{},"code":"F67A-6J0M"},{"id":"p41","strata":{"sex":"f"},"covariates":{},"code":"GTVN-KW84"},{"id":"p42","strata":{"sex":"f"},"covariates":{},"code":"ZB67-7KY7"},{"id":"p43","strata":{"sex":"f"},"covariates":{},"code":"M7BC-67W7"},{"id":"p44","strata":{"sex":"f"},"covariates":{},"code":"2K8P-NFGP"},{"id":"p45","strata":{"sex":"f"},"covariates":{},"code":"P3BZ-6R7N"},{"id":"p46","strata":{"sex":"f"},"covariates":{},"code":"ZC56-DPXX"},{"id":"p47","strata":{"sex":"f"},"covariates":{},"code":"V14Z-PQWF"},{"id":"p48","strata":{"sex":"f"},"covariates":{},"code":"4Y1F-BT2R"},{"id":"p49","strata":{"sex":"f"},"covariates":{},"code":"7AXA-J0KW"},{"id":"p50","strata":{"sex":"f"},"covariates":{},"code":"E4HQ-8HJM"},{"id":"p51","strata":{"sex":"f"},"covariates":{},"code":"JQYW-P3E6"},{"id":"p52","strata":{"sex":"f"},"covariates":{},"code":"X5R8-WMG3"},{"id":"p53","strata":{"sex":"f"},"covariates":{},"code":"MZSX-Q3XF"},{"id":"p54","strata":{"sex":"f"},"covariates":{},"code":"5AKJ-ZV59"},{"id":"p55","strata":{"sex":"f"},"covariates":{},"code":"PM9G-ADVP"},{"id":"p56","strata":{"sex":"f"},"covariates":{},"code":"W0DE-PC0P"},{"id":"p57","strata":{"sex":"f"},"covariates":{},"code":"E1KN-4REJ"},{"id":"p58","strata":{"sex":"f"},"covariates":{},"code":"R9MH-1WST"},{"id":"p59","strata":{"sex":"f"},"covariates":{},"code":"QTEW-978G"},{"id":"p60","strata":{"sex":"f"},"covariates":{},"code":"NQY5-26E6"}]}}');
INSERT INTO "ledger" VALUES('t',11,1895302800000000,NULL,'(scheduler)','look.overdue','a602b0f8f7b16b272fcf4775dc3227f581d8988ce7cbba2e14f10fda138512cf',NULL,'{"sequence":11,"previous":"9f03fd4255f37593277aa7027b90879980668b1e72a3902f8c0b8c321d8bfbca","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.overdue","details":{"boundary":2},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',5,1895302800000000,NULL,'(tests)','user.added','6267139443ebf5141fce2c317ce5be6c1e35c1199bcc755e0a4012bd7a0e6199',NULL,'{"sequence":5,"previous":"86d4a87e3a22cbdd070ae5951315938c124aa00db65d7ffe2d143049a1b6e0e4","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"committee","grants":[{"role":"committee","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',6,1895302800000000,NULL,'(tests)','token.issued','e9a69b51b8678e45d764bf125bc5dabc989b7119c3f171f2a9a037366c112cb8',NULL,'{"sequence":6,"previous":"6267139443ebf5141fce2c317ce5be6c1e35c1199bcc755e0a4012bd7a0e6199","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"committee","token":"c33ccc3c65f2"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',12,1895302800000000,NULL,'committee','look.short_data_approved','689b3ce531670c2bbd1022830b3084492c8e15ef291f4061224c62f56352b7fc',NULL,'{"sequence":12,"previous":"a602b0f8f7b16b272fcf4775dc3227f581d8988ce7cbba2e14f10fda138512cf","at":"2030-01-22T09:00:00Z","actor":"committee","action":"look.short_data_approved","details":{"boundary":2},"hidden":{"results":"f1915a6163a785f2a68b5208a07db06c9b06a815615a0468956f0fbd4f4474fc"}}',NULL,'{"salt":"c974e9e453216cdad7b80b626d09717b","values":{"reason":"Go on."}}',NULL);
INSERT INTO "ledger" VALUES('t',13,1895302800000000,NULL,'(scheduler)','look.taken','87dbfa922640b7af9d6d7fb2bacc8d55ca10b81b79d3affea27965b74aadebd6',NULL,'{"sequence":13,"previous":"689b3ce531670c2bbd1022830b3084492c8e15ef291f4061224c62f56352b7fc","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":2,"boundary":2,"skipped_boundaries":[],"position":12,"as_of":"2030-01-22T09:00:00Z","enrolled":60},"hidden":{"results":"11781810abb9f0682d99cf368ca3cfb4522f90d5c617b37219d6b332cf260575"}}',NULL,'{"salt":"3f18ee7bcb751a3a8c2fae3336ccfcb3","values":{"report":{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,9]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.011421033193461556,"outcomes":[30,29],"bounds":[2.446505473308207,2.2927456019242527]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]},{"look":2,"information":0.5,"through":30,"late":[],"dropped":[2]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',14,1895302800000000,NULL,'(scheduler)','plan.published','0bbc4c53ace66ed068a3cda374b38279b39cd876afce2ee8b77b3c730594fd2d','595bb8816879bede308f61aa909e562142fbe58d8363cf2483de023a4e54ac80c2630d747c1183c90867fc4e818ca9d77f86ec6ae8f0bf94fb7efa8c1f0aa50d','{"sequence":14,"previous":"87dbfa922640b7af9d6d7fb2bacc8d55ca10b81b79d3affea27965b74aadebd6","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":3,"look":2},"hidden":{"arms":"0b922eec09f5d954a7001a03a42041813ca5304b7908cc0898540c869264af58","results":"77b8259b4abc276242b890a506a8f28d1afb81923132ff47e8803fd00b6ae626"}}','{"salt":"a28c9153f8ffb3eddce01ee84fe817ab","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"6932793a3e877c5ecea650c1ed57f319","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('',7,1895302800000000,NULL,'(tests)','user.added','4a43a585d18b7a42215055ed188cd0b411c4dc93daeb30b5cfe435059a61b1fa',NULL,'{"sequence":7,"previous":"e9a69b51b8678e45d764bf125bc5dabc989b7119c3f171f2a9a037366c112cb8","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"unblinder","grants":[{"role":"unblinder","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',8,1895302800000000,NULL,'(tests)','token.issued','992803bad85247b6b8de5e172293090439bc7a506753d54f33d25a0ed7ef7329',NULL,'{"sequence":8,"previous":"4a43a585d18b7a42215055ed188cd0b411c4dc93daeb30b5cfe435059a61b1fa","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"unblinder","token":"beb155c3bb7c"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',15,1895302800000000,3,'unblinder','participant.unblinded','2423dfed52fe6ca327ad4fdef58aaf6be4ae810c1300fad33c8f78e0569e77c5',NULL,'{"sequence":15,"previous":"0bbc4c53ace66ed068a3cda374b38279b39cd876afce2ee8b77b3c730594fd2d","at":"2030-01-22T09:00:00Z","actor":"unblinder","action":"participant.unblinded","details":{"participant":3},"hidden":{"personal":"62fa5378fd29e621cf45c27eb749fc4119d169be9990a439d97a4cd1700c9047"}}',NULL,NULL,'{"salt":"7eb5f6100145e61cf3358c387a1cf470","values":{"reason":"Overdose."}}');
INSERT INTO "ledger" VALUES('t',16,1895302800000000,4,'coordinator','participant.incident','7a3d866617039c87df1b90eb06cc28bb019648d07f3cd80e0006ef4a4c209da8',NULL,'{"sequence":16,"previous":"2423dfed52fe6ca327ad4fdef58aaf6be4ae810c1300fad33c8f78e0569e77c5","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participant.incident","details":{"participant":4,"kind":"randomised_in_error"},"hidden":{"personal":"a282fd7cb228ffe55b36e7dfdef4c0d15a8cd68a4dfab9e1de4b33106867c8a2"}}',NULL,NULL,'{"salt":"59290aabf756f8857d34af831b451433","values":{"incident":{},"reason":"Too young."}}');
INSERT INTO "ledger" VALUES('t',17,1895302800000000,NULL,'committee','unblinded_data.read','6770bd13c17d3bead7ccaa80f84f987e4000c0b4c9f22af4012dac4ad85fffbc',NULL,'{"sequence":17,"previous":"7a3d866617039c87df1b90eb06cc28bb019648d07f3cd80e0006ef4a4c209da8","at":"2030-01-22T09:00:00Z","actor":"committee","action":"unblinded_data.read","details":{"what":"looks","participant":null},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',18,1895302800000000,NULL,'coordinator','outcomes.recorded','b4e968f062a3d14ab8b913bfea3720ef64c2b2df7e65ab472c8ea22bb0d71a36',NULL,'{"sequence":18,"previous":"6770bd13c17d3bead7ccaa80f84f987e4000c0b4c9f22af4012dac4ad85fffbc","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false},{"sequence":33,"status":"recorded","correction":false},{"sequence":34,"status":"recorded","correction":false},{"sequence":35,"status":"recorded","correction":false},{"sequence":36,"status":"recorded","correction":false},{"sequence":37,"status":"recorded","correction":false},{"sequence":38,"status":"recorded","correction":false},{"sequence":39,"status":"recorded","correction":false},{"sequence":40,"status":"recorded","correction":false},{"sequence":41,"status":"recorded","correction":false},{"sequence":42,"status":"recorded","correction":false},{"sequence":43,"status":"recorded","correction":false},{"sequence":44,"status":"recorded","correction":false},{"sequence":45,"status":"recorded","correction":false},{"sequence":46,"status":"recorded","correction":false},{"sequence":47,"status":"recorded","correction":false},{"sequence":48,"status":"recorded","correction":false},{"sequence":49,"status":"recorded","correction":false},{"sequence":50,"status":"recorded","correction":false},{"sequence":51,"status":"recorded","correction":false},{"sequence":52,"status":"recorded","correction":false},{"sequence":53,"status":"recorded","correction":false},{"sequence":54,"status":"recorded","correction":false},{"sequence":55,"status":"recorded","correction":false},{"sequence":56,"status":"recorded","correction":false},{"sequence":57,"status":"recorded","correction":false},{"sequence":58,"status":"recorded","correction":false},{"sequence":59,"status":"recorded","correction":false},{"sequence":60,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"974160f93a04904eeb52b106259493d128879cc25430719c0d8902bfebb52a97","personal":"d5e48a088c31d57aad1ff58dbd883c107c3c248235d007868eccbfac296eab7a"}}',NULL,'{"salt":"69ccafcd084833466fa51754e8254e7c","values":{"participants":[{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0}]}}','{"salt":"73c5d2f875874b4e20ec1907ff6c6d0f","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',19,1895302800000000,NULL,'manager','enrolment.ended','f956f2be5a8a871e63748eb2ff00c0e28a2bc936d41ac4d3892688cb62107634',NULL,'{"sequence":19,"previous":"b4e968f062a3d14ab8b913bfea3720ef64c2b2df7e65ab472c8ea22bb0d71a36","at":"2030-01-22T09:00:00Z","actor":"manager","action":"enrolment.ended","details":{"cause":"closure","skipped_boundaries":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',20,1895302800000000,NULL,'manager','trial.closed','b0d921657d81a12f5846e0460f32ddf6625c4980cb90c5bfb35421f85e32fccf','9f091607a2fdadea61af802b32fa5e752759506c342e0805546fe4989670addbd9ca4ba817956d8c5d799fedd1f317aa120a099b73e9390823d8466069f3b90d','{"sequence":20,"previous":"f956f2be5a8a871e63748eb2ff00c0e28a2bc936d41ac4d3892688cb62107634","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.closed","details":{"secret":"0707070707070707070707070707070707070707070707070707070707070707"},"hidden":{"personal":"e52c8e965937fed50d4148aa47b62beeb23331d7fd9b9baca4ee729383d90213"}}',NULL,NULL,'{"salt":"a4c532d035207df75e3499d2ed6f1243","values":{"reason":"Done."}}');
INSERT INTO "ledger" VALUES('',9,1895302800000000,NULL,'(tests)','user.added','a96400341be4a73d4450418c78a8f29bc0d11206ee9e326d001fc89217a43778',NULL,'{"sequence":9,"previous":"992803bad85247b6b8de5e172293090439bc7a506753d54f33d25a0ed7ef7329","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"statistician","grants":[{"role":"statistician","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',10,1895302800000000,NULL,'(tests)','token.issued','556c6d9cc2e189336e3452474472982ea12d3111c7633ef38b231ec786cec210',NULL,'{"sequence":10,"previous":"a96400341be4a73d4450418c78a8f29bc0d11206ee9e326d001fc89217a43778","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"statistician","token":"25cbe9f6e10f"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',21,1895302800000000,NULL,'statistician','ledger.exported','8826a296f8554cbf179dc5502e43c40e7c90998b4d2589ed74bd3313db397695','275426168ef25a2e5aa8b92b29452807b297943f82daf0fe48c963ec7a1dac67db8ea2e2ae103ca4bf63ceeee5a4ec0a876bada1fa9dd459c0ea64f2b6b79b0b','{"sequence":21,"previous":"b0d921657d81a12f5846e0460f32ddf6625c4980cb90c5bfb35421f85e32fccf","at":"2030-01-22T09:00:00Z","actor":"statistician","action":"ledger.exported","details":{"withheld":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',1,1895302800000000,NULL,'manager','trial.registered','2d1b1ba30c00e23f176c73fe37e3730ab9223a9bed7139828abaed10b82c1b35',NULL,'{"sequence":1,"previous":"cf3d7f7b4a776bbbf3b80cbe5f4279ea52f2590270e342192899daf2de8e5818","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',2,1895302800000000,NULL,'manager','trial.activated','f05c6aaf47af595d47589e6d03cc51d9781c69550c4c126d3db625aebb6bc04f','8cb03da4d52de092aeda7ec3b4422db821c39a8a070e6907774a5c7be2d1ff21052fa4a0090d71d0e33d615297efb38b8979a05cf300014e50e1525a79c1c10a','{"sequence":2,"previous":"2d1b1ba30c00e23f176c73fe37e3730ab9223a9bed7139828abaed10b82c1b35","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"89f1a436a7424ee1f4b49ab5c3e3da6952479a3b458b058e230670ec24f5a9f1","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"08d0970fb6065b80041f057cd4b06ebb0966729b5089bcca72e57fddf52c233a","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',3,1895302800000000,NULL,'manager','plan.published','4fb1baa1db12e2dd7abc22a36aa99d8e41f90796eb7fadd9fc0f2f0148696eef','fd0dfc5ee086c076f3c798aae955bfb5850cedae371ab9549d78aa78e741c590353f118f1300a9b581cce018ea8dee8d671426335e7314bbb60627399f069c05','{"sequence":3,"previous":"f05c6aaf47af595d47589e6d03cc51d9781c69550c4c126d3db625aebb6bc04f","at":"2030-01-22T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"8538e078b440cb35c6979ec6cfa75595dc04b6a893efc3e4fedb416186bd80ee","results":"07f6d5981bf3671f5842e61037bd75d323f419ba1edd0ff413a6924e4e526a50"}}','{"salt":"5a262fb73c8450b0c953edfd306667b5","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"ed01192941ca2c3836e2675a637e804a","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('running',4,1895302800000000,NULL,'coordinator','participants.enrolled','50c7d42531427904bef0da49b6bf28d561310d101d5514c5363231cf70a341a5',NULL,'{"sequence":4,"previous":"4fb1baa1db12e2dd7abc22a36aa99d8e41f90796eb7fadd9fc0f2f0148696eef","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null},{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null},{"sequence":31,"site":null},{"sequence":32,"site":null}]},"hidden":{"arms":"591e4229565a8cb1ff76d3fe6a9b41d907bf13d28431369a0f2443fccff24f36","results":"6d6d7b3f9528155e3b7e9d7d1589f640e5911437526f3a8a87a7298dbdfa7c9e","personal":"c07aa4bd4ecc327b5fcd1f1e4e5fccef8f5df6cfe57abccef1332a53be8c2d58"}}','{"salt":"703c87b396ee0a7cfe2a15cf80949bc5","values":{"participants":[{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"}]}}','{"salt":"7831732501f8f578345296e0aff2950c","values":{"participants":[{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,2,11]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,8,5]},{"masses":[6,9,3]},{"masses":[7,10,1]},{"masses":[5,11,2]},{"masses":[6,9,3]},{"masses":[4,10,4]},{"masses":[5,8,5]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[9,3,6]},{"masses":[7,4,7]}]}}','{"salt":"f68bbee6fe5d77e5c92eb73e87c0d504","values":{"participants":[{"id":"p1","strata":{},"covariates":{},"code":null},{"id":"p2","strata":{},"covariates":{},"code":null},{"id":"p3","strata":{},"covariates":{},"code":null},{"id":"p4","strata":{},"covariates":{},"code":null},{"id":"p5","strata":{},"covariates":{},"code":null},{"id":"p6","strata":{},"covariates":{},"code":null},{"id":"p7","strata":{},"covariates":{},"code":null},{"id":"p8","strata":{},"covariates":{},"code":null},{"id":"p9","strata":{},"covariates":{},"code":null},{"id":"p10","strata":{},"covariates":{},"code":null},{"id":"p11","strata":{},"covariates":{},"code":null},{"id":"p12","strata":{},"covariates":{},"code":null},{"id":"p13","strata":{},"covariates":{},"code":null},{"id":"p14","strata":{},"covariates":{},"code":null},{"id":"p15","strata":{},"covariates":{},"code":null},{"id":"p16","strata":{},"covariates":{},"code":null},{"id":"p17","strata":{},"covariates":{},"code":null},{"id":"p18","strata":{},"covariates":{},"code":null},{"id":"p19","strata":{},"covariates":{},"code":null},{"id":"p20","strata":{},"covariates":{},"code":null},{"id":"p21","strata":{},"covariates":{},"code":null},{"id":"p22","strata":{},"covariates":{},"code":null},{"id":"p23","strata":{},"covariates":{},"code":null},{"id":"p24","strata":{},"covariates":{},"code":null},{"id":"p25","strata":{},"covariates":{},"code":null},{"id":"p26","strata":{},"covariates":{},"code":null},{"id":"p27","strata":{},"covariates":{},"code":null},{"id":"p28","strata":{},"covariates":{},"code":null},{"id":"p29","strata":{},"covariates":{},"code":null},{"id":"p30","strata":{},"covariates":{},"code":null},{"id":"p31","strata":{},"covariates":{},"code":null},{"id":"p32","strata":{},"covariates":{},"code":null}]}}');
INSERT INTO "ledger" VALUES('running',5,1895302800000000,NULL,'coordinator','outcomes.recorded','811cd4f86eac76733bd57940dc76bc728e6d1b05aed5b5cebf22634b51408abd',NULL,'{"sequence":5,"previous":"50c7d42531427904bef0da49b6bf28d561310d101d5514c5363231cf70a341a5","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false},{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"ee37d91b3fca8a4ad542904c35517b15fc0772cacaa8cef6d801eed547c16f43","personal":"2febc195bbc046946987b6f4ddc944ad63495ab439845c838de72c587a939ed3"}}',NULL,'{"salt":"6a494cbf024e3b761c8b964cb92e785d","values":{"participants":[{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0}]}}','{"salt":"a2f4fec28bb948df2a3b149ebb097fb5","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('running',6,1895302800000000,NULL,'(scheduler)','look.taken','03e44b0f7db5b433233c4a41af5d0569a9348931abff7c42fe2a70f673bff994',NULL,'{"sequence":6,"previous":"811cd4f86eac76733bd57940dc76bc728e6d1b05aed5b5cebf22634b51408abd","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":5,"as_of":"2030-01-22T09:00:00Z","enrolled":32},"hidden":{"results":"ef6b4c8a556d543fb89661e9482a28d3e0fdd0ae56b624d23edfd2ee7910a6ca"}}',NULL,'{"salt":"10f6450e575b73f8e6551039a22fcb63","values":{"report":{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.47213595499958,"bound":2.4412177578778937,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.58257569495584,"bound":2.4412177578778937,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":11,"mean":0.0,"interval":[0.0,0.409483014084053],"statistic":4.58257569495584,"bound":2.4412177578778937,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.58 standard errors, beyond the bound of 2.44."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,11]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":[0.2261708591655657,0.27502237619234304,1.6379201474875322e-24],"arrays":{},"shared":{"spent":0.007318912688593304,"outcomes":[32],"bounds":[2.4412177578778937]},"stages":{"closed":[{"look":1,"information":0.25,"through":32,"late":[],"dropped":[]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('running',7,1895302800000000,NULL,'(scheduler)','plan.published','4fb2a535152fe50ce170650ed983b26cba7de8e34e6c7c150135059f6e730530','4e046b9f353cfabde3d65a3cde088f8c680e86f55d9cf87f3365c83b933905aac0b505c41ce2370f5c5b08a816258bd7d1242794d3a20b57464b75d3685bb80a','{"sequence":7,"previous":"03e44b0f7db5b433233c4a41af5d0569a9348931abff7c42fe2a70f673bff994","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"f12371e22fffa722345bd5bbc509df543dbc247260ad56a5165334e17a7bcca3","results":"a46bcd2bf7c76113c49eac7d5a957bd6b9531bfb7ab81beb55a4f1f9e21ea05c"}}','{"salt":"bb89f8b276d284e4349533465cebd7a0","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"29a5611015948d85ac8f2586d98cb007","values":{"arms":[{"weight":91227},{"weight":108772},{"weight":0}]}}',NULL);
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
INSERT INTO "tokens" VALUES('355d2513919a','manager','bf0414b069233fb5d21a492ed448f6734cbcd101ebc33adc6e6557173f50a876',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('5a4166fc4eb1','coordinator','c634c71b9733bb637d42036f75b98197c539db052836f43272d72376b7bf9566',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('c33ccc3c65f2','committee','fa31d3d2a75bf9ab9609e2dc499e0986bf36fd4c528813abc3a6a6e86126a6ae',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('beb155c3bb7c','unblinder','b04402fe405f8b01f89506abe72351b4f085ee873a847625cb8699f0ff2e60fb',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('25cbe9f6e10f','statistician','939b113a9f90da39b42b40de4b34f38d6e35b84e3869c1c3cd7e82441dc72608',1895302800000000,NULL);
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
INSERT INTO "trials" VALUES('t','16f7eb01ed53d627589315abfad0d9adb2a7ec127ef97b4785bc16208353a73d','closed','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','{}',60,61,3,2,0,2,2,2,'{"statuses":["open","open","dropped"],"weights":[1,1,0],"rule":null}',NULL,21,'8826a296f8554cbf179dc5502e43c40e7c90998b4d2589ed74bd3313db397695',1895302800000000,NULL,NULL,NULL);
INSERT INTO "trials" VALUES('running','f05c6aaf47af595d47589e6d03cc51d9781c69550c4c126d3db625aebb6bc04f','enrolling','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','{}',32,32,2,1,0,1,0,0,'{"statuses":["open","open","dropped"],"weights":[91227,108772,0],"rule":null}',NULL,7,'4fb2a535152fe50ce170650ed983b26cba7de8e34e6c7c150135059f6e730530',1895302800000000,NULL,60,NULL);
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
CREATE INDEX ix_sign_in_attempts_at ON sign_in_attempts (at);
CREATE INDEX ix_sign_in_attempts_address ON sign_in_attempts (address);
CREATE INDEX ix_sign_in_attempts_name_hash ON sign_in_attempts (name_hash);
CREATE INDEX ix_trials_due_at ON trials (due_at);
CREATE UNIQUE INDEX looks_by_boundary ON looks (trial_id, boundary);
CREATE UNIQUE INDEX assignments_by_id ON assignments (trial_id, id);
CREATE UNIQUE INDEX assignments_by_code ON assignments (trial_id, code) WHERE code IS NOT NULL;
CREATE INDEX assignments_by_site ON assignments (trial_id, site, sequence) WHERE site IS NOT NULL;
CREATE INDEX assignments_by_arm ON assignments (trial_id, arm, sequence);
CREATE INDEX outcomes_by_entry ON outcomes (trial_id, entry);
CREATE INDEX outcomes_with_reason ON outcomes (trial_id, entry) WHERE reason IS NOT NULL;
CREATE INDEX ledger_by_participant ON ledger (trial_id, participant) WHERE participant IS NOT NULL;
CREATE INDEX ledger_signed ON ledger (trial_id, sequence) WHERE signature IS NOT NULL;
CREATE INDEX ledger_by_action ON ledger (trial_id, action, sequence);
CREATE INDEX ledger_by_actor ON ledger (trial_id, actor, sequence);
CREATE INDEX ledger_by_time ON ledger (trial_id, at, sequence);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_outbox_destination ON outbox (destination);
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
