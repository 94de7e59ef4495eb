BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
	retyped TEXT, exclude_arms TEXT DEFAULT '[]' NOT NULL, eligibility_group BIGINT DEFAULT '0' NOT NULL, virtual_arm SMALLINT, 
	PRIMARY KEY (trial_id, sequence), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
)
 WITHOUT ROWID

;
INSERT INTO "assignments" VALUES('running',1,1,4,0,NULL,1895302800000000,'p1','{}','{}','[6,6,6]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',2,1,4,1,NULL,1895302800000000,'p2','{}','{}','[4,7,7]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',3,1,4,1,NULL,1895302800000000,'p3','{}','{}','[5,5,8]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',4,1,4,0,NULL,1895302800000000,'p4','{}','{}','[6,3,9]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',5,1,4,2,NULL,1895302800000000,'p5','{}','{}','[4,4,10]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',6,1,4,1,NULL,1895302800000000,'p6','{}','{}','[5,5,8]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',7,1,4,0,NULL,1895302800000000,'p7','{}','{}','[6,3,9]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',8,1,4,1,NULL,1895302800000000,'p8','{}','{}','[4,4,10]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',9,1,4,2,NULL,1895302800000000,'p9','{}','{}','[5,2,11]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',10,1,4,2,NULL,1895302800000000,'p10','{}','{}','[6,3,9]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',11,1,4,0,NULL,1895302800000000,'p11','{}','{}','[7,4,7]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',12,1,4,2,NULL,1895302800000000,'p12','{}','{}','[5,5,8]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',13,1,4,0,NULL,1895302800000000,'p13','{}','{}','[6,6,6]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',14,1,4,1,NULL,1895302800000000,'p14','{}','{}','[4,7,7]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',15,1,4,1,NULL,1895302800000000,'p15','{}','{}','[5,5,8]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',16,1,4,2,NULL,1895302800000000,'p16','{}','{}','[6,3,9]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',17,1,4,2,NULL,1895302800000000,'p17','{}','{}','[7,4,7]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',18,1,4,0,NULL,1895302800000000,'p18','{}','{}','[8,5,5]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',19,1,4,0,NULL,1895302800000000,'p19','{}','{}','[6,6,6]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',20,1,4,2,NULL,1895302800000000,'p20','{}','{}','[4,7,7]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',21,1,4,2,NULL,1895302800000000,'p21','{}','{}','[5,8,5]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',22,1,4,2,NULL,1895302800000000,'p22','{}','{}','[6,9,3]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',23,1,4,0,NULL,1895302800000000,'p23','{}','{}','[7,10,1]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',24,1,4,1,NULL,1895302800000000,'p24','{}','{}','[5,11,2]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',25,1,4,0,NULL,1895302800000000,'p25','{}','{}','[6,9,3]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',26,1,4,1,NULL,1895302800000000,'p26','{}','{}','[4,10,4]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',27,1,4,1,NULL,1895302800000000,'p27','{}','{}','[5,8,5]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',28,1,4,1,NULL,1895302800000000,'p28','{}','{}','[6,6,6]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',29,1,4,1,NULL,1895302800000000,'p29','{}','{}','[7,4,7]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',30,1,4,2,NULL,1895302800000000,'p30','{}','{}','[8,2,8]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',31,1,4,0,NULL,1895302800000000,'p31','{}','{}','[9,3,6]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('running',32,1,4,2,NULL,1895302800000000,'p32','{}','{}','[7,4,7]',NULL,NULL,NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',1,1,4,0,NULL,1893488400000000,'p1','{"sex":"f"}','{}','[6,6,6]',NULL,'MMWT-PYM6',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',2,1,5,1,NULL,1893488400000000,'p2','{"sex":"m"}','{}','[6,6,6]',NULL,'A45H-SAPY',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',3,1,5,1,NULL,1893488400000000,'p3','{"sex":"m"}','{}','[7,4,7]',NULL,'N9CN-SYYX',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',4,1,5,0,NULL,1893488400000000,'p4','{"sex":"m"}','{}','[8,2,8]',NULL,'X1F7-YJQM',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',5,1,5,2,NULL,1893488400000000,'p5','{"sex":"m"}','{}','[6,3,9]',NULL,'PG63-1R0Z',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',6,1,5,1,NULL,1893488400000000,'p6','{"sex":"m"}','{}','[7,4,7]',NULL,'KHRF-DQC1',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',7,1,5,0,NULL,1893488400000000,'p7','{"sex":"m"}','{}','[8,2,8]',NULL,'M4V1-EN39',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',8,1,5,1,NULL,1893488400000000,'p8','{"sex":"m"}','{}','[6,3,9]',NULL,'3667-GHYZ',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',9,1,5,2,NULL,1893488400000000,'p9','{"sex":"m"}','{}','[7,1,10]',NULL,'Y7XK-Q3J6',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',10,1,5,2,NULL,1893488400000000,'p10','{"sex":"m"}','{}','[8,2,8]',NULL,'QZB0-DETY',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',11,1,5,0,NULL,1893488400000000,'p11','{"sex":"m"}','{}','[9,3,6]',NULL,'C2EV-J3MZ',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',12,1,5,2,NULL,1893488400000000,'p12','{"sex":"m"}','{}','[7,4,7]',NULL,'DAY6-59BT',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',13,1,5,0,NULL,1893488400000000,'p13','{"sex":"m"}','{}','[8,5,5]',NULL,'52BC-Q9KA',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',14,1,5,0,NULL,1893488400000000,'p14','{"sex":"m"}','{}','[6,6,6]',NULL,'J11X-BJM3',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',15,1,5,1,NULL,1893488400000000,'p15','{"sex":"m"}','{}','[4,7,7]',NULL,'W886-WJEE',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',16,1,5,2,NULL,1893488400000000,'p16','{"sex":"m"}','{}','[5,5,8]',NULL,'DMDG-EGRM',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',17,1,5,1,NULL,1893488400000000,'p17','{"sex":"m"}','{}','[6,6,6]',NULL,'RP7Y-KQ2Y',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',18,1,5,0,NULL,1893488400000000,'p18','{"sex":"m"}','{}','[7,4,7]',NULL,'ZDJ7-K1TE',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',19,1,5,1,NULL,1893488400000000,'p19','{"sex":"m"}','{}','[5,5,8]',NULL,'AP4N-Q5K9',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',20,1,5,2,NULL,1893488400000000,'p20','{"sex":"m"}','{}','[6,3,9]',NULL,'0Q77-RHQV',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',21,1,5,2,NULL,1893488400000000,'p21','{"sex":"m"}','{}','[7,4,7]',NULL,'3K8E-PBF0',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',22,1,5,2,NULL,1893488400000000,'p22','{"sex":"m"}','{}','[8,5,5]',NULL,'RPCK-RFWP',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',23,1,5,0,NULL,1893488400000000,'p23','{"sex":"m"}','{}','[9,6,3]',NULL,'661R-TTQX',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',24,1,5,2,NULL,1893488400000000,'p24','{"sex":"m"}','{}','[7,7,4]',NULL,'1X0D-A6GF',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',25,1,5,0,NULL,1893488400000000,'p25','{"sex":"m"}','{}','[8,8,2]',NULL,'TQWD-BMKY',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',26,1,5,1,NULL,1893488400000000,'p26','{"sex":"m"}','{}','[6,9,3]',NULL,'VF82-C107',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',27,1,5,0,NULL,1893488400000000,'p27','{"sex":"m"}','{}','[7,7,4]',NULL,'RRSN-GJJ0',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',28,1,5,1,NULL,1893488400000000,'p28','{"sex":"m"}','{}','[5,8,5]',NULL,'XE7D-73EN',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',29,1,5,1,NULL,1893488400000000,'p29','{"sex":"m"}','{}','[6,6,6]',NULL,'K4KA-FF8R',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',30,1,5,1,NULL,1893488400000000,'p30','{"sex":"m"}','{}','[7,4,7]',NULL,'PQ6H-GKWK',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',31,2,10,0,NULL,1893574800000000,'p31','{"sex":"f"}','{}','[4,4,0]',NULL,'7P2X-1E7S',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',32,2,10,1,NULL,1893574800000000,'p32','{"sex":"f"}','{}','[3,5,0]',NULL,'13YA-J5G8',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',33,2,10,1,NULL,1893574800000000,'p33','{"sex":"f"}','{}','[4,4,0]',NULL,'B6Y2-KJ8G',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',34,2,10,1,NULL,1893574800000000,'p34','{"sex":"f"}','{}','[5,3,0]',NULL,'S3ZY-9Z4A',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',35,2,10,1,NULL,1893574800000000,'p35','{"sex":"f"}','{}','[6,2,0]',NULL,'2RA4-MXM4',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',36,2,10,0,NULL,1893574800000000,'p36','{"sex":"f"}','{}','[7,1,0]',NULL,'ZM68-KRHJ',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',37,2,10,0,NULL,1893574800000000,'p37','{"sex":"f"}','{}','[6,2,0]',NULL,'7EJM-VJRS',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',38,2,10,0,NULL,1893574800000000,'p38','{"sex":"f"}','{}','[5,3,0]',NULL,'E1QQ-2VXX',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',39,2,10,1,NULL,1893574800000000,'p39','{"sex":"f"}','{}','[4,4,0]',NULL,'WTRZ-4XV4',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',40,2,10,1,NULL,1893574800000000,'p40','{"sex":"f"}','{}','[5,3,0]',NULL,'F67A-6J0M',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',41,2,10,0,NULL,1893574800000000,'p41','{"sex":"f"}','{}','[6,2,0]',NULL,'GTVN-KW84',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',42,2,10,1,NULL,1893574800000000,'p42','{"sex":"f"}','{}','[5,3,0]',NULL,'ZB67-7KY7',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',43,2,10,0,NULL,1893574800000000,'p43','{"sex":"f"}','{}','[6,2,0]',NULL,'M7BC-67W7',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',44,2,10,1,NULL,1893574800000000,'p44','{"sex":"f"}','{}','[5,3,0]',NULL,'2K8P-NFGP',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',45,2,10,0,NULL,1893574800000000,'p45','{"sex":"f"}','{}','[6,2,0]',NULL,'P3BZ-6R7N',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',46,2,10,0,NULL,1893574800000000,'p46','{"sex":"f"}','{}','[5,3,0]',NULL,'ZC56-DPXX',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',47,2,10,1,NULL,1893574800000000,'p47','{"sex":"f"}','{}','[4,4,0]',NULL,'V14Z-PQWF',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',48,2,10,1,NULL,1893574800000000,'p48','{"sex":"f"}','{}','[5,3,0]',NULL,'4Y1F-BT2R',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',49,2,10,0,NULL,1893574800000000,'p49','{"sex":"f"}','{}','[6,2,0]',NULL,'7AXA-J0KW',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',50,2,10,0,NULL,1893574800000000,'p50','{"sex":"f"}','{}','[5,3,0]',NULL,'E4HQ-8HJM',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',51,2,10,1,NULL,1893574800000000,'p51','{"sex":"f"}','{}','[4,4,0]',NULL,'JQYW-P3E6',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',52,2,10,1,NULL,1893574800000000,'p52','{"sex":"f"}','{}','[5,3,0]',NULL,'X5R8-WMG3',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',53,2,10,0,NULL,1893574800000000,'p53','{"sex":"f"}','{}','[6,2,0]',NULL,'MZSX-Q3XF',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',54,2,10,1,NULL,1893574800000000,'p54','{"sex":"f"}','{}','[5,3,0]',NULL,'5AKJ-ZV59',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',55,2,10,0,NULL,1893574800000000,'p55','{"sex":"f"}','{}','[6,2,0]',NULL,'PM9G-ADVP',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',56,2,10,0,NULL,1893574800000000,'p56','{"sex":"f"}','{}','[5,3,0]',NULL,'W0DE-PC0P',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',57,2,10,0,NULL,1893574800000000,'p57','{"sex":"f"}','{}','[4,4,0]',NULL,'E1KN-4REJ',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',58,2,10,1,NULL,1893574800000000,'p58','{"sex":"f"}','{}','[3,5,0]',NULL,'R9MH-1WST',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',59,2,10,1,NULL,1893574800000000,'p59','{"sex":"f"}','{}','[4,4,0]',NULL,'QTEW-978G',NULL,'[]',0,NULL);
INSERT INTO "assignments" VALUES('t',60,2,10,1,NULL,1893574800000000,'p60','{"sex":"f"}','{}','[5,3,0]',NULL,'NQY5-26E6',NULL,'[]',0,NULL);
CREATE TABLE designs (
	trial_id TEXT NOT NULL, 
	protocol TEXT NOT NULL, 
	rules TEXT, 
	sealed_secret BLOB, 
	PRIMARY KEY (trial_id), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
);
INSERT INTO "designs" VALUES('t','{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none","test":"cumulative"}}','{"method":2,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]}}',X'5FBAE394DFD489C3EC7B3DE8D411D7DFE9ABB3F1E29ADBBB1438DB3585E8DF07A47BBFD117A07671246889A0C741E3523F28FDF54C5195C192F895F3');
INSERT INTO "designs" VALUES('running','{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none","test":"cumulative"}}','{"method":2,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]}}',X'36725813794A8D3925BFCA71EED826CFEFF3C1BA3B68FD987B3AA11EF4124F1AD556BC944DC091E18EBA888DB1C87E3F6552492B413DAEDDD541594C');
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
	last_entry_at BIGINT, second_factor_roles TEXT, last_ran_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'5f75139c6bb764a0605e2dad0267fac59a031f808b314faa73a1d96f9ae06c4c',10,'95017ae5cf06240740c48ce2d2587bed3a307d36ff06459dbd78d19eb5bc1461',1895302800000000,NULL,NULL);
CREATE TABLE kits (
	trial_id TEXT NOT NULL, 
	serial INTEGER NOT NULL, 
	number TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	arm TEXT NOT NULL, 
	site TEXT NOT NULL, 
	status TEXT NOT NULL, 
	lot TEXT, 
	visit TEXT, 
	shipment INTEGER, 
	sequence INTEGER, 
	replaces INTEGER, 
	expires DATE NOT NULL, 
	lot_recalled BOOLEAN NOT NULL, 
	PRIMARY KEY (trial_id, serial), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
);
CREATE TABLE later_secrets (
	trial_id TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	sealed_secret BLOB NOT NULL, 
	PRIMARY KEY (trial_id, entry), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
);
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
INSERT INTO "ledger" VALUES('',2,1893488400000000,NULL,'(tests)','token.issued','2e934b381334166092634cee4a3a71420a99a052717f9ae0e82a65fbfc96a845',NULL,'{"sequence":2,"previous":"a19b37082885b344f88c6912251603d7c46ed01c47c65fd5f22776c8d496c736","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"manager","token":"a4fd88a0d858","fingerprint":"c25e3084f4839363453f30ead7334645c6885446f7ee9d12aba82c2c4f0e268d"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',1,1893488400000000,NULL,'manager','trial.registered','5fbbd85737f86a3efbb2755c2ce20b1313c3722d249a87fbc100db2313dea231',NULL,'{"sequence":1,"previous":"a843b62b2666cc99f1d491212e4cade3368cac61fdb77692eb18c9c777ddd8cb","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none","test":"cumulative"}}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',2,1893488400000000,NULL,'manager','trial.activated','86e2ed8b078f2806efebd84de3236bf315edfc29f6658f758090eb156024e6eb','eceb596bec4d812eaea9074669b1d4e7e879edb6fc3ba8c5ac95d7da3a73f4eeaeb18542603ef798634e5af1ee11b4be9e4abcdb13a226416757e8449826b00d','{"sequence":2,"previous":"5fbbd85737f86a3efbb2755c2ce20b1313c3722d249a87fbc100db2313dea231","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"9ce61c611a49f5deecc6ff42fde67a8a321b9829df15c2d949eacc8dca07a55d","method":2,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"5f75139c6bb764a0605e2dad0267fac59a031f808b314faa73a1d96f9ae06c4c","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',3,1893488400000000,NULL,'manager','plan.published','46d3981e7a7278e8c4c5a80ad437251e21acefc6f02b64252e73e9f3a70bb43a','f2caccbd71c4ee6882a775eef0ac15e0e41b33e6c9518d4bc078583f045535099a66610bb375a3c4511e3864e3a4583339d38b663c2d5456c3246304a7738201','{"sequence":3,"previous":"86e2ed8b078f2806efebd84de3236bf315edfc29f6658f758090eb156024e6eb","at":"2030-01-01T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"31ab0da56407101824b9e39ccebc29292c8b7d6227aebd6c82c5946a8561fc07","results":"5fa6ccee14e037e367f59307056cdafb90ac83ecaed6f8f42a19fff95ebb3f4d"}}','{"salt":"4f248c749c3ef920f8449ccca3723238","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"e954e507c407d39441593edcb65a89aa","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('',3,1893488400000000,NULL,'(tests)','user.added','89c2cfbe3daaac969036e269a1dfc618fda73ab518b9ed671148a7781fecf40a',NULL,'{"sequence":3,"previous":"2e934b381334166092634cee4a3a71420a99a052717f9ae0e82a65fbfc96a845","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"coordinator","grants":[{"role":"coordinator","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',4,1893488400000000,NULL,'(tests)','token.issued','6568ae1982d07cd5be5f174c6d8c5a02336bfd6f41f92cc2d4754236acda3fe7',NULL,'{"sequence":4,"previous":"89c2cfbe3daaac969036e269a1dfc618fda73ab518b9ed671148a7781fecf40a","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"coordinator","token":"85612d8a8cc5","fingerprint":"a5687d0b0ddcd77e714850bc994221a07668058399ed334071da24c85ae0d6bd"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',4,1893488400000000,NULL,'coordinator','participants.enrolled','4f1ceebf37bb69888a10329b8e4a902de421fd8c4b15280e57836b0281b3947c',NULL,'{"sequence":4,"previous":"46d3981e7a7278e8c4c5a80ad437251e21acefc6f02b64252e73e9f3a70bb43a","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null}]},"hidden":{"arms":"e6007d2a599dc1001860c980c4a651ae833a2e854f722d0cd288140b3a883567","results":"22db35849806a8786b30c7e0065775d05f905eb331ccb3c0e1713044e254843b","personal":"4568162b35f8bab603647331424432b36dfed4d4cf027c716f5cdee66edaf7d7"}}','{"salt":"0d7afe60e316d3402deba9d954615a0b","values":{"participants":[{}]}}','{"salt":"0ea211e5f93da6f32deb8f8a63901c35","values":{"participants":[{"masses":[6,6,6],"arm":"alder"}]}}','{"salt":"73f866e16b10fc75de4534894e7ba050","values":{"participants":[{"id":"p1","strata":{"sex":"f"},"covariates":{},"code":"MMWT-PYM6"}]}}');
INSERT INTO "ledger" VALUES('t',5,1893488400000000,NULL,'coordinator','participants.enrolled','291152e538138e6d9589f9d95a307aa4da0845500aaf6fc5edb80fefacce03f4',NULL,'{"sequence":5,"previous":"4f1ceebf37bb69888a10329b8e4a902de421fd8c4b15280e57836b0281b3947c","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null}]},"hidden":{"arms":"de99e54204a4d42010b619a1af46c3d1e4c2c3b01d7d42dad12262cec70260df","results":"f2bad7a17ffaa62e706d479c5746181200c27f20a0a277baea071fc648eaea13","personal":"3d7d744c85f94508c2a0bee319f03e0fb456fc93c0e7649b07265f368415cce8"}}','{"salt":"4f15331161aa0bdb45672a81f03873e7","values":{"participants":[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]}}','{"salt":"580f89652b3686c347f85d577f76753c","values":{"participants":[{"masses":[6,6,6],"arm":"birch"},{"masses":[7,4,7],"arm":"birch"},{"masses":[8,2,8],"arm":"alder"},{"masses":[6,3,9],"arm":"cedar"},{"masses":[7,4,7],"arm":"birch"},{"masses":[8,2,8],"arm":"alder"},{"masses":[6,3,9],"arm":"birch"},{"masses":[7,1,10],"arm":"cedar"},{"masses":[8,2,8],"arm":"cedar"},{"masses":[9,3,6],"arm":"alder"},{"masses":[7,4,7],"arm":"cedar"},{"masses":[8,5,5],"arm":"alder"},{"masses":[6,6,6],"arm":"alder"},{"masses":[4,7,7],"arm":"birch"},{"masses":[5,5,8],"arm":"cedar"},{"masses":[6,6,6],"arm":"birch"},{"masses":[7,4,7],"arm":"alder"},{"masses":[5,5,8],"arm":"birch"},{"masses":[6,3,9],"arm":"cedar"},{"masses":[7,4,7],"arm":"cedar"},{"masses":[8,5,5],"arm":"cedar"},{"masses":[9,6,3],"arm":"alder"},{"masses":[7,7,4],"arm":"cedar"},{"masses":[8,8,2],"arm":"alder"},{"masses":[6,9,3],"arm":"birch"},{"masses":[7,7,4],"arm":"alder"},{"masses":[5,8,5],"arm":"birch"},{"masses":[6,6,6],"arm":"birch"},{"masses":[7,4,7],"arm":"birch"}]}}','{"salt":"eeca73788f6486bd0812ad1417f5c8b0","values":{"participants":[{"id":"p2","strata":{"sex":"m"},"covariates":{},"code":"A45H-SAPY"},{"id":"p3","strata":{"sex":"m"},"covariates":{},"code":"N9CN-SYYX"},{"id":"p4","strata":{"sex":"m"},"covariates":{},"code":"X1F7-YJQM"},{"id":"p5","strata":{"sex":"m"},"covariates":{},"code":"PG63-1R0Z"},{"id":"p6","strata":{"sex":"m"},"covariates":{},"code":"KHRF-DQC1"},{"id":"p7","strata":{"sex":"m"},"covariates":{},"code":"M4V1-EN39"},{"id":"p8","strata":{"sex":"m"},"covariates":{},"code":"3667-GHYZ"},{"id":"p9","strata":{"sex":"m"},"covariates":{},"code":"Y7XK-Q3J6"},{"id":"p10","strata":{"sex":"m"},"covariates":{},"code":"QZB0-DETY"},{"id":"p11","strata":{"sex":"m"},"covariates":{},"code":"C2EV-J3MZ"},{"id":"p12","strata":{"sex":"m"},"covariates":{},"code":"DAY6-59BT"},{"id":"p13","strata":{"sex":"m"},"covariates":{},"code":"52BC-Q9KA"},{"id":"p14","strata":{"sex":"m"},"covariates":{},"code":"J11X-BJM3"},{"id":"p15","strata":{"sex":"m"},"covariates":{},"code":"W886-WJEE"},{"id":"p16","strata":{"sex":"m"},"covariates":{},"code":"DMDG-EGRM"},{"id":"p17","strata":{"sex":"m"},"covariates":{},"code":"RP7Y-KQ2Y"},{"id":"p18","strata":{"sex":"m"},"covariates":{},"code":"ZDJ7-K1TE"},{"id":"p19","strata":{"sex":"m"},"covariates":{},"code":"AP4N-Q5K9"},{"id":"p20","strata":{"sex":"m"},"covariates":{},"code":"0Q77-RHQV"},{"id":"p21","strata":{"sex":"m"},"covariates":{},"code":"3K8E-PBF0"},{"id":"p22","strata":{"sex":"m"},"covariates":{},"code":"RPCK-RFWP"},{"id":"p23","strata":{"sex":"m"},"covariates":{},"code":"661R-TTQX"},{"id":"p24","strata":{"sex":"m"},"covariates":{},"code":"1X0D-A6GF"},{"id":"p25","strata":{"sex":"m"},"covariates":{},"code":"TQWD-BMKY"},{"id":"p26","strata":{"sex":"m"},"covariates":{},"code":"VF82-C107"},{"id":"p27","strata":{"sex":"m"},"covariates":{},"code":"RRSN-GJJ0"},{"id":"p28","strata":{"sex":"m"},"covariates":{},"code":"XE7D-73EN"},{"id":"p29","strata":{"sex":"m"},"covariates":{},"code":"K4KA-FF8R"},{"id":"p30","strata":{"sex":"m"},"covariates":{},"code":"PQ6H-GKWK"}]}}');
INSERT INTO "ledger" VALUES('t',6,1893574800000000,NULL,'coordinator','outcomes.recorded','85d6b99323a1102b310255a89febc89ca8d582af6d585e6c28ff9aec8b2456aa',NULL,'{"sequence":6,"previous":"291152e538138e6d9589f9d95a307aa4da0845500aaf6fc5edb80fefacce03f4","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"32c6aeebe6a2b16650e1de37f1140c7aa62cd7120bb953569e2c1c9762687bf8"}}',NULL,'{"salt":"801b2139e0a6b772a0b281c6353dbef3","values":{"participants":[{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0}],"reason":null}}',NULL);
INSERT INTO "ledger" VALUES('t',7,1893574800000000,NULL,'(scheduler)','look.taken','9b932735fb00b7440e17a2e21cd37558cac1cec9b86c787e1b5d3000ff8d0943',NULL,'{"sequence":7,"previous":"85d6b99323a1102b310255a89febc89ca8d582af6d585e6c28ff9aec8b2456aa","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":6,"as_of":"2030-01-02T09:00:00Z","enrolled":30,"edition":2},"hidden":{"results":"8e469a187c48f753490c53a7ee08b6cfdd7c1cda90b8658749234f676d54b096"}}',NULL,'{"salt":"8bd558877f73135ccb0f1e5e5f120947","values":{"report":{"explanation":"Look 1, on 30 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.242640687119285,"bound":2.446505473308207,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.358898943540673,"bound":2.446505473308207,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":4.350769199066282,"bound":2.446505473308207,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.36 standard errors (4.35 after allowing for few or skewed outcomes), beyond the bound of 2.45."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,9]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.007212430360978926,"outcomes":[30],"bounds":[2.446505473308207]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',8,1893574800000000,NULL,'(scheduler)','plan.published','a7180256586514b3287b8ed4b2a0a4e6f368364faf6572e0da89e6ec7b002fe5','7a35d0313698d9f2fbd8f67558740c3098b88d37625484373e7134536dcc4896ce87350e0fc0b1b86886786d8c69b73d5017bb8ceb97440ffa5ca591ecf3040c','{"sequence":8,"previous":"9b932735fb00b7440e17a2e21cd37558cac1cec9b86c787e1b5d3000ff8d0943","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"c120a1e4267c7e1bda5d59dc0bfb129f94ffe6b6b254d3c1864ee9f73a758fd6","results":"f05e2c1fb1ee4d4af6d5e1d268d4828f3f3b764bb33b3a5249838f704d5a970a"}}','{"salt":"17fd81bbd9ae444a33441e390467a1de","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"1cdbaa2ea6f73ab23d4c58fac3b31a55","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('t',9,1893574800000000,NULL,'coordinator','outcomes.recorded','e235750fed73ea32d15d01065e141172f46bf2c342c826c6999d48c211329994',NULL,'{"sequence":9,"previous":"a7180256586514b3287b8ed4b2a0a4e6f368364faf6572e0da89e6ec7b002fe5","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":2,"status":"missing","correction":true}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"105998f0b21867046c185d31849d216375dd4bbbb6e83d4abf4274c2c762e407"}}',NULL,'{"salt":"4366daf39ce438971392e5c224d970f3","values":{"participants":[{"value":null}],"reason":"Form was lost."}}',NULL);
INSERT INTO "ledger" VALUES('t',10,1893574800000000,NULL,'coordinator','participants.enrolled','61341306591dc651330f9f68b5757a01ffcdf7c13b5fa3a745569382c5dd8a93',NULL,'{"sequence":10,"previous":"e235750fed73ea32d15d01065e141172f46bf2c342c826c6999d48c211329994","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":2,"eligibility_confirmed":[],"participants":[{"sequence":31,"site":null},{"sequence":32,"site":null},{"sequence":33,"site":null},{"sequence":34,"site":null},{"sequence":35,"site":null},{"sequence":36,"site":null},{"sequence":37,"site":null},{"sequence":38,"site":null},{"sequence":39,"site":null},{"sequence":40,"site":null},{"sequence":41,"site":null},{"sequence":42,"site":null},{"sequence":43,"site":null},{"sequence":44,"site":null},{"sequence":45,"site":null},{"sequence":46,"site":null},{"sequence":47,"site":null},{"sequence":48,"site":null},{"sequence":49,"site":null},{"sequence":50,"site":null},{"sequence":51,"site":null},{"sequence":52,"site":null},{"sequence":53,"site":null},{"sequence":54,"site":null},{"sequence":55,"site":null},{"sequence":56,"site":null},{"sequence":57,"site":null},{"sequence":58,"site":null},{"sequence":59,"site":null},{"sequence":60,"site":null}]},"hidden":{"arms":"d56c15c734914d58b1f9a26d007ca3133c17843484a0867d75d51a1a490eba5d","results":"47537036ffb4c598a26e4d527dcef85c20844970a5c46f4818f0af3351df9195","personal":"892c9be9259c9841df929a082d71901af8fda3f00c6a799b0cead69e51b000cf"}}','{"salt":"40297234be2d5a9f8f1fa8ac18feda41","values":{"participants":[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]}}','{"salt":"4d669a872872888586728f881690e2aa","values":{"participants":[{"masses":[4,4,0],"arm":"alder"},{"masses":[3,5,0],"arm":"birch"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"birch"},{"masses":[7,1,0],"arm":"alder"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"alder"},{"masses":[3,5,0],"arm":"birch"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"}]}}','{"salt":"a35731877bb7defe98e46533571feae8","values":{"participants":[{"id":"p31","strata":{"sex":"f"},"covariates":{},"code":"7P2X-1E7S"},{"id":"p32","strata":{"sex":"f"},"covariates":{},"code":"13YA-J5G8"},{"id":"p33","strata":{"sex":"f"},"covariates":{},"code":"B6Y2-KJ8G"},{"id":"p34","strata":{"sex":"f"},"covariates":{},"code":"S3ZY-9Z4A"},{"id":"p35","strata":{"sex":"f"},"covariates":{},"code":"2RA4-MXM4"},{"id":"p36","strata":{"sex":"f"},"covariates":{},"code":"ZM68-KRHJ"},{"id":"p37","strata":{"sex":"f"},"covariates":{},"code":"7EJM-VJRS"},{"id":"p38","strata":{"sex":"f"},"covariates":{},"code":"E1QQ-2VXX"},{"id":"p39","strata":{"sex":"f"},"covariates":{},"code":"WTRZ-4XV4"},{"id":"p40","strata":{"sex":"f"},"covariates":{},"code":"F67A-6J0M"},{"id":"p41","strata":{"sex":"f"},"covariates":{},"code":"GTVN-KW84"},{"id":"p42","strata":{"sex":"f"},"covariates":{},"code":"ZB67-7KY7"},{"id":"p43","strata":{"sex":"f"},"covariates":{},"code":"M7BC-67W7"},{"id":"p44","strata":{"sex":"f"},"covariates":{},"code":"2K8P-NFGP"},{"id":"p45","strata":{"sex":"f"},"covariates":{},"code":"P3BZ-6R7N"},{"id":"p46","strata":{"sex":"f"},"covariates":{},"code":"ZC56-DPXX"},{"id":"p47","strata":{"sex":"f"},"covariates":{},"code":"V14Z-PQWF"},{"id":"p48","strata":{"sex":"f"},"covariates":{},"code":"4Y1F-BT2R"},{"id":"p49","strata":{"sex":"f"},"covariates":{},"code":"7AXA-J0KW"},{"id":"p50","strata":{"sex":"f"},"covariates":{},"code":"E4HQ-8HJM"},{"id":"p51","strata":{"sex":"f"},"covariates":{},"code":"JQYW-P3E6"},{"id":"p52","strata":{"sex":"f"},"covariates":{},"code":"X5R8-WMG3"},{"id":"p53","strata":{"sex":"f"},"covariates":{},"code":"MZSX-Q3XF"},{"id":"p54","strata":{"sex":"f"},"covariates":{},"code":"5AKJ-ZV59"},{"id":"p55","strata":{"sex":"f"},"covariates":{},"code":"PM9G-ADVP"},{"id":"p56","strata":{"sex":"f"},"covariates":{},"code":"W0DE-PC0P"},{"id":"p57","strata":{"sex":"f"},"covariates":{},"code":"E1KN-4REJ"},{"id":"p58","strata":{"sex":"f"},"covariates":{},"code":"R9MH-1WST"},{"id":"p59","strata":{"sex":"f"},"covariates":{},"code":"QTEW-978G"},{"id":"p60","strata":{"sex":"f"},"covariates":{},"code":"NQY5-26E6"}]}}');
INSERT INTO "ledger" VALUES('t',11,1895302800000000,NULL,'(scheduler)','look.overdue','89429e20461cc343621a5b5dd867510998fa4414563db7c582f8baf694f89d21',NULL,'{"sequence":11,"previous":"61341306591dc651330f9f68b5757a01ffcdf7c13b5fa3a745569382c5dd8a93","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.overdue","details":{"boundary":2},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',5,1895302800000000,NULL,'(tests)','user.added','cfd0b065d035d9667778da0640fa3b25f1c1eb4172f89b3861f89f21fc0fb479',NULL,'{"sequence":5,"previous":"6568ae1982d07cd5be5f174c6d8c5a02336bfd6f41f92cc2d4754236acda3fe7","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"committee","grants":[{"role":"committee","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',6,1895302800000000,NULL,'(tests)','token.issued','72773f9a437cb05f75c6d259ee929b6bcee59e357cdf5fb31cf87c5cf191bfbd',NULL,'{"sequence":6,"previous":"cfd0b065d035d9667778da0640fa3b25f1c1eb4172f89b3861f89f21fc0fb479","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"committee","token":"1532ac865781","fingerprint":"87676a832105ecf83cf53bd04a6c136833cfbb83a645934d809848c4fba71a14"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',12,1895302800000000,NULL,'committee','look.short_data_approved','962685104562c2099aa12a24453a9c0b1fee4c3144750815bc69990a53bb05a8',NULL,'{"sequence":12,"previous":"89429e20461cc343621a5b5dd867510998fa4414563db7c582f8baf694f89d21","at":"2030-01-22T09:00:00Z","actor":"committee","action":"look.short_data_approved","details":{"boundary":2},"hidden":{"results":"d6400d5405a4112dc0e90e971220dc794d8d3b899ece664a2e74680d1e79127e"}}',NULL,'{"salt":"3d01a1d194f7984c055e96a41ce4bb1a","values":{"reason":"Go on."}}',NULL);
INSERT INTO "ledger" VALUES('t',13,1895302800000000,NULL,'(scheduler)','look.taken','a6d11006e307168d6cbf07a707376da0483fe44cf117a220b4b49a5e72b877df',NULL,'{"sequence":13,"previous":"962685104562c2099aa12a24453a9c0b1fee4c3144750815bc69990a53bb05a8","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":2,"boundary":2,"skipped_boundaries":[],"position":12,"as_of":"2030-01-22T09:00:00Z","enrolled":60,"edition":2},"hidden":{"results":"10c45c526c624b256c8a5111c91c494ff45dbbff97ecbe348d892f643ff11012"}}',NULL,'{"salt":"61eab19951b0c10233425c910238ab15","values":{"report":{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.0039361156750237,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.0039361156750237,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,9]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.02750010965131944,"outcomes":[30,29],"bounds":[2.446505473308207,1.9189361156750238]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]},{"look":2,"information":0.5,"through":30,"late":[],"dropped":[2]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',14,1895302800000000,NULL,'(scheduler)','plan.published','f1265aa44b45b86c2bca22bf46c818e067d05945bebf983680e3b7548251effc','d2aa93fbc754bc4079da495124c92ac1a52a4d29957cdfa7a36b6f0b5f28c02311b7c946b5960c93a85df1c192a6da7494dd6f9454361cdd6fffa2119634de04','{"sequence":14,"previous":"a6d11006e307168d6cbf07a707376da0483fe44cf117a220b4b49a5e72b877df","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":3,"look":2},"hidden":{"arms":"3f9d37ee5692f421a0c28b0387d89efa2b3e1764b47af72845537244655e887d","results":"908a51564d9351a4d12b98c98739070e4afa5c81023c47482bf86ca196a2f5a2"}}','{"salt":"86558681c86f176882ec8b9275b296d7","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"ca469c38efd07602308e24a851e2bae1","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('',7,1895302800000000,NULL,'(tests)','user.added','c4a77be94f7e5ac72df2f4c40482ad7e44d8b4222ecd34917dc77eb2d129eef7',NULL,'{"sequence":7,"previous":"72773f9a437cb05f75c6d259ee929b6bcee59e357cdf5fb31cf87c5cf191bfbd","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"unblinder","grants":[{"role":"unblinder","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',8,1895302800000000,NULL,'(tests)','token.issued','39bb43f115d12f301f78390747d28659f55d1d2563b999daf4fcb6ff2a87d2ef',NULL,'{"sequence":8,"previous":"c4a77be94f7e5ac72df2f4c40482ad7e44d8b4222ecd34917dc77eb2d129eef7","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"unblinder","token":"6c3362fc894b","fingerprint":"e8e25223a7d66ee06a0ea93d2b527469afa45e9d36dffba56e551aa329adbfd2"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',15,1895302800000000,3,'unblinder','participant.unblinded','2380156aedee323c6ff2ffb46695c76a8ef495c7fab2a85c11acfc3bd1aa0698',NULL,'{"sequence":15,"previous":"f1265aa44b45b86c2bca22bf46c818e067d05945bebf983680e3b7548251effc","at":"2030-01-22T09:00:00Z","actor":"unblinder","action":"participant.unblinded","details":{"participant":3},"hidden":{"personal":"4c3dd738606c60cd3fd9bec4d5919695c2d20633233d581851aafca2dd403dad"}}',NULL,NULL,'{"salt":"d7b535f2bebd7ee989443b7ebfbea48b","values":{"reason":"Overdose."}}');
INSERT INTO "ledger" VALUES('t',16,1895302800000000,4,'coordinator','participant.incident','e8dbbea634f728c3efad0b9a20ad4649e65445169dce0ea967ab2edfe9540c78',NULL,'{"sequence":16,"previous":"2380156aedee323c6ff2ffb46695c76a8ef495c7fab2a85c11acfc3bd1aa0698","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participant.incident","details":{"participant":4,"kind":"randomised_in_error"},"hidden":{"personal":"9b12b4c0b8f7329f8f0c3dc20d11c3d815ef0c7ad268283949b9f3f8975a30a3"}}',NULL,NULL,'{"salt":"f17d45b6a00a07d754a9053634e2c3c7","values":{"incident":{},"reason":"Too young."}}');
INSERT INTO "ledger" VALUES('t',17,1895302800000000,NULL,'committee','unblinded_data.read','c7f01166feede37526ecce7b9ec77d006722ccec30a67a6e139ca2c63ed2a780',NULL,'{"sequence":17,"previous":"e8dbbea634f728c3efad0b9a20ad4649e65445169dce0ea967ab2edfe9540c78","at":"2030-01-22T09:00:00Z","actor":"committee","action":"unblinded_data.read","details":{"what":"looks","participant":null},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',18,1895302800000000,NULL,'coordinator','outcomes.recorded','93ff40192290c237cbd8ec825bb333bdf0d38f0d1598d0876d33c66ee9404254',NULL,'{"sequence":18,"previous":"c7f01166feede37526ecce7b9ec77d006722ccec30a67a6e139ca2c63ed2a780","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false},{"sequence":33,"status":"recorded","correction":false},{"sequence":34,"status":"recorded","correction":false},{"sequence":35,"status":"recorded","correction":false},{"sequence":36,"status":"recorded","correction":false},{"sequence":37,"status":"recorded","correction":false},{"sequence":38,"status":"recorded","correction":false},{"sequence":39,"status":"recorded","correction":false},{"sequence":40,"status":"recorded","correction":false},{"sequence":41,"status":"recorded","correction":false},{"sequence":42,"status":"recorded","correction":false},{"sequence":43,"status":"recorded","correction":false},{"sequence":44,"status":"recorded","correction":false},{"sequence":45,"status":"recorded","correction":false},{"sequence":46,"status":"recorded","correction":false},{"sequence":47,"status":"recorded","correction":false},{"sequence":48,"status":"recorded","correction":false},{"sequence":49,"status":"recorded","correction":false},{"sequence":50,"status":"recorded","correction":false},{"sequence":51,"status":"recorded","correction":false},{"sequence":52,"status":"recorded","correction":false},{"sequence":53,"status":"recorded","correction":false},{"sequence":54,"status":"recorded","correction":false},{"sequence":55,"status":"recorded","correction":false},{"sequence":56,"status":"recorded","correction":false},{"sequence":57,"status":"recorded","correction":false},{"sequence":58,"status":"recorded","correction":false},{"sequence":59,"status":"recorded","correction":false},{"sequence":60,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"df8fe6f85e08bdf0ed780b3515698dc55fbbcf02bfcaf9ec945a34393f9a23db"}}',NULL,'{"salt":"e44adfb4ac6703f47c27c17c344ea63a","values":{"participants":[{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0}],"reason":null}}',NULL);
INSERT INTO "ledger" VALUES('t',19,1895302800000000,NULL,'manager','enrolment.ended','c8c5a4f66d3fb3c88ec253a46a01b5176ee2e2039a567717005755d5b9b1f3aa',NULL,'{"sequence":19,"previous":"93ff40192290c237cbd8ec825bb333bdf0d38f0d1598d0876d33c66ee9404254","at":"2030-01-22T09:00:00Z","actor":"manager","action":"enrolment.ended","details":{"cause":"closure","skipped_boundaries":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',20,1895302800000000,NULL,'manager','trial.closed','cf16f5004ed1b180fce721c389250430ce0fc83fb3a7b23d66a2aa8f982a53e2','0212f5ad61814cfefae2ebe407f6d4464b2557351f2484679fc4f35fc15b09fe3953741382831fd3d5b6ae9b494c8b6276875bb0f5a43970865446d5cf67480b','{"sequence":20,"previous":"c8c5a4f66d3fb3c88ec253a46a01b5176ee2e2039a567717005755d5b9b1f3aa","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.closed","details":{"secret":"0707070707070707070707070707070707070707070707070707070707070707"},"hidden":{"personal":"460a47e37e2fa4d8e7d6c106c5c8249b23fe2f7e92213cb4da5df1ce995dd58d"}}',NULL,NULL,'{"salt":"9002d7ccdb0fc2ca1c224ab3ffcfcdd1","values":{"reason":"Done."}}');
INSERT INTO "ledger" VALUES('',9,1895302800000000,NULL,'(tests)','user.added','535e0e1be1631e536436c8d4e36dc2fed8f5c5c929a287f2d2d9c69db4789e3c',NULL,'{"sequence":9,"previous":"39bb43f115d12f301f78390747d28659f55d1d2563b999daf4fcb6ff2a87d2ef","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"statistician","grants":[{"role":"statistician","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',10,1895302800000000,NULL,'(tests)','token.issued','95017ae5cf06240740c48ce2d2587bed3a307d36ff06459dbd78d19eb5bc1461',NULL,'{"sequence":10,"previous":"535e0e1be1631e536436c8d4e36dc2fed8f5c5c929a287f2d2d9c69db4789e3c","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"statistician","token":"47cbad633bcc","fingerprint":"2cc69ae7998692abc470ee6b04e2e1490e8cece046b2fbd6524f1fbfce3a75f6"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',21,1895302800000000,NULL,'statistician','ledger.exported','042cad1c1a49ad685c841da540401006d1422786b92808aab5e70d4bc5fed5ea','0a204c55bc9282008080fbf5b0615b0102cf66287acb538277ca30eb3410097a74c062ea37bb6b92a09b94348477dc06888197e9b0e3676468fd56c42a4e7101','{"sequence":21,"previous":"cf16f5004ed1b180fce721c389250430ce0fc83fb3a7b23d66a2aa8f982a53e2","at":"2030-01-22T09:00:00Z","actor":"statistician","action":"ledger.exported","details":{"withheld":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',1,1895302800000000,NULL,'manager','trial.registered','ee00674995f8f96f73546640450369a4c12ff19f81633249cc417be6d2b29bd0',NULL,'{"sequence":1,"previous":"cf3d7f7b4a776bbbf3b80cbe5f4279ea52f2590270e342192899daf2de8e5818","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none","test":"cumulative"}}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',2,1895302800000000,NULL,'manager','trial.activated','c0a41c4590b494e90e1081504e8e245890c9cfd680e6781ba504787a0368a2cf','b46f97e43dcf56c81457d6ff3b5543054d68835c9fcb0c2bee6531de2fd21a8f8c62706a4d9719f8e4fb3f13875b629655d43cb8ae0616e3de3e399637c54604','{"sequence":2,"previous":"ee00674995f8f96f73546640450369a4c12ff19f81633249cc417be6d2b29bd0","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"f731de9b7af4ab535e024016d076baad7b9718b65ae2756c1be85d59053e6bc2","method":2,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"5f75139c6bb764a0605e2dad0267fac59a031f808b314faa73a1d96f9ae06c4c","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',3,1895302800000000,NULL,'manager','plan.published','e86c5044c76c445a4681c954dcbdd913f93965ff6ab421eefa30c10f57b79f95','4db9272bb4a020ba227b5cfce036adf02a510031a0417b5a18453114003d2af70fcc5e7ce4bef9c9da28c834509f5f720dc292229a510352d0ae8a5137f6b900','{"sequence":3,"previous":"c0a41c4590b494e90e1081504e8e245890c9cfd680e6781ba504787a0368a2cf","at":"2030-01-22T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"49321c9e776a7e4bbfb5be3a2ace02a910bf150ce308d9a71d7ec27c8070d81a","results":"8a30a5e6d28482e8696e2a56370dedf71e9188206eb2d998b2610bac7d1350a4"}}','{"salt":"149337fe23be1151bbe2fc48f7075168","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"905ae937a72fa3fc5c3c87a2c3fac306","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('running',4,1895302800000000,NULL,'coordinator','participants.enrolled','f9fa81cacb6984651c17ec85cb17edc23745f69c199eb584fd2d9cd2c6359ca1',NULL,'{"sequence":4,"previous":"e86c5044c76c445a4681c954dcbdd913f93965ff6ab421eefa30c10f57b79f95","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null},{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null},{"sequence":31,"site":null},{"sequence":32,"site":null}]},"hidden":{"arms":"4ffb57b79bb79f3bfac4c5e7c2963d1beaf7c6201c7eb99f0584d0a344fe3bdc","results":"ba4f5c0e6bb74e9cdf009c0b5bdd903082f5eaaf9cdc4a7cf9ebe2d89c9a6953","personal":"41d0f3d97a2a9003182a154d11a216cfcd17ac650804787b0315de1feceabf64"}}','{"salt":"a32b3b3c5234fc260033e1f63ec62c41","values":{"participants":[{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"}]}}','{"salt":"c5938ca5ff3884230f9234ef749237e2","values":{"participants":[{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,2,11]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,8,5]},{"masses":[6,9,3]},{"masses":[7,10,1]},{"masses":[5,11,2]},{"masses":[6,9,3]},{"masses":[4,10,4]},{"masses":[5,8,5]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[9,3,6]},{"masses":[7,4,7]}]}}','{"salt":"4ec2adfd08687c7d381017e651645758","values":{"participants":[{"id":"p1","strata":{},"covariates":{},"code":null},{"id":"p2","strata":{},"covariates":{},"code":null},{"id":"p3","strata":{},"covariates":{},"code":null},{"id":"p4","strata":{},"covariates":{},"code":null},{"id":"p5","strata":{},"covariates":{},"code":null},{"id":"p6","strata":{},"covariates":{},"code":null},{"id":"p7","strata":{},"covariates":{},"code":null},{"id":"p8","strata":{},"covariates":{},"code":null},{"id":"p9","strata":{},"covariates":{},"code":null},{"id":"p10","strata":{},"covariates":{},"code":null},{"id":"p11","strata":{},"covariates":{},"code":null},{"id":"p12","strata":{},"covariates":{},"code":null},{"id":"p13","strata":{},"covariates":{},"code":null},{"id":"p14","strata":{},"covariates":{},"code":null},{"id":"p15","strata":{},"covariates":{},"code":null},{"id":"p16","strata":{},"covariates":{},"code":null},{"id":"p17","strata":{},"covariates":{},"code":null},{"id":"p18","strata":{},"covariates":{},"code":null},{"id":"p19","strata":{},"covariates":{},"code":null},{"id":"p20","strata":{},"covariates":{},"code":null},{"id":"p21","strata":{},"covariates":{},"code":null},{"id":"p22","strata":{},"covariates":{},"code":null},{"id":"p23","strata":{},"covariates":{},"code":null},{"id":"p24","strata":{},"covariates":{},"code":null},{"id":"p25","strata":{},"covariates":{},"code":null},{"id":"p26","strata":{},"covariates":{},"code":null},{"id":"p27","strata":{},"covariates":{},"code":null},{"id":"p28","strata":{},"covariates":{},"code":null},{"id":"p29","strata":{},"covariates":{},"code":null},{"id":"p30","strata":{},"covariates":{},"code":null},{"id":"p31","strata":{},"covariates":{},"code":null},{"id":"p32","strata":{},"covariates":{},"code":null}]}}');
INSERT INTO "ledger" VALUES('running',5,1895302800000000,NULL,'coordinator','outcomes.recorded','33f98df8813d7c4de259de6a7bb6dcd16173cdfd66479515ca12de67ddbd7586',NULL,'{"sequence":5,"previous":"f9fa81cacb6984651c17ec85cb17edc23745f69c199eb584fd2d9cd2c6359ca1","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false},{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"7b2f07351caa8f69b252c269a795d884ea781dd5b54cef5ef34ac110d643262b"}}',NULL,'{"salt":"f8c8bd3431daaf4cb6197be4b05c114c","values":{"participants":[{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0}],"reason":null}}',NULL);
INSERT INTO "ledger" VALUES('running',6,1895302800000000,NULL,'(scheduler)','look.taken','00831a9fd29c6aac466e176d20a6bdc02a50e049eaa588e4fa800f39496b1767',NULL,'{"sequence":6,"previous":"33f98df8813d7c4de259de6a7bb6dcd16173cdfd66479515ca12de67ddbd7586","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":5,"as_of":"2030-01-22T09:00:00Z","enrolled":32,"edition":2},"hidden":{"results":"8405a2e8b3e6ace884bb42ce66f08d55dd9b1b45237664a5fbaba69aee3545b5"}}',NULL,'{"salt":"63c5d72ce64c249834111fd2fec64d49","values":{"report":{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.47213595499958,"bound":2.4712177578778936,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.58257569495584,"bound":2.4712177578778936,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":11,"mean":0.0,"interval":[0.0,0.409483014084053],"statistic":4.58257569495584,"bound":2.4712177578778936,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.58 standard errors, beyond the bound of 2.47."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,11]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{"mean":[0.9166666666666666,0.9230769230769231,0.07692307692307693],"variance":[0.005876068376068379,0.005071851225697377,0.00507185122569738]},"shared":{"spent":0.007318912688593304,"outcomes":[32],"bounds":[2.4412177578778937],"exponent":2.0},"stages":{"closed":[{"look":1,"information":0.25,"through":32,"late":[],"dropped":[]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('running',7,1895302800000000,NULL,'(scheduler)','plan.published','f81c9b95f72d32944aa5bfd9af6715d36a97d9b8458baea7af846a6187866a00','4e3a39ffbd25fdf83814fb8663046a6a3eb3ab1f2952d2627346e66e48c5509dc9d0a39bac9096191b81c71740222093c7c2ab4c3f6b321c2f037363337d710a','{"sequence":7,"previous":"00831a9fd29c6aac466e176d20a6bdc02a50e049eaa588e4fa800f39496b1767","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"cdc686d3b5482ead2e38809c43cf6c989bdfc7fe087174b68b260d45593ce93c","results":"290a9971a606682a9853beacd9a8c191847283a276f95aa9fb5f7243393bfed3"}}','{"salt":"f9a321e8db5fb1bfaafbc5b8d21f67ad","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"c463dd31bfb99d0fcdd798d5bcf73766","values":{"arms":[{"weight":91227},{"weight":108772},{"weight":0}]}}',NULL);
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
INSERT INTO "looks" VALUES('t',2,2,12,60,13,1895302800000000,1895302800000000,NULL,'{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.0039361156750237,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.0039361156750237,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,9]],"mean":[[1.0,1.0,0.0]]}}','{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.02750010965131944,"outcomes":[30,29],"bounds":[2.446505473308207,1.9189361156750238]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]},{"look":2,"information":0.5,"through":30,"late":[],"dropped":[2]}],"waiting":[]}}');
INSERT INTO "looks" VALUES('running',1,1,5,32,6,1895302800000000,1895302800000000,NULL,'{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.47213595499958,"bound":2.4712177578778936,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.58257569495584,"bound":2.4712177578778936,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":11,"mean":0.0,"interval":[0.0,0.409483014084053],"statistic":4.58257569495584,"bound":2.4712177578778936,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.58 standard errors, beyond the bound of 2.47."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,11]],"mean":[[1.0,1.0,0.0]]}}','{"dropped_at":[0,0,1],"preference":null,"arrays":{"mean":[0.9166666666666666,0.9230769230769231,0.07692307692307693],"variance":[0.005876068376068379,0.005071851225697377,0.00507185122569738]},"shared":{"spent":0.007318912688593304,"outcomes":[32],"bounds":[2.4412177578778937],"exponent":2.0},"stages":{"closed":[{"look":1,"information":0.25,"through":32,"late":[],"dropped":[]}],"waiting":[]}}');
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
	approval_reference TEXT, days DOUBLE, outcome SMALLINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (trial_id, sequence, entry), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
)
 WITHOUT ROWID

;
INSERT INTO "outcomes" VALUES('running',1,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',2,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',3,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',4,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',5,5,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',6,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',7,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',8,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',9,5,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',10,5,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',11,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',12,5,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',13,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',14,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',15,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',16,5,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',17,5,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',18,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',19,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',20,5,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',21,5,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',22,5,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',23,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',24,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',25,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',26,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',27,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',28,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',29,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',30,5,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',31,5,1,1.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('running',32,5,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',1,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',2,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',2,9,2,NULL,1893574800000000,'coordinator','Form was lost.',NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',3,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',4,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',5,6,1,0.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',6,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',7,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',8,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',9,6,1,0.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',10,6,1,0.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',11,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',12,6,1,0.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',13,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',14,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',15,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',16,6,1,0.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',17,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',18,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',19,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',20,6,1,0.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',21,6,1,0.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',22,6,1,0.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',23,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',24,6,1,0.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',25,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',26,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',27,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',28,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',29,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',30,6,1,1.0,1893574800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',31,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',32,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',33,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',34,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',35,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',36,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',37,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',38,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',39,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',40,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',41,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',42,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',43,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',44,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',45,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',46,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',47,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',48,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',49,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',50,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',51,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',52,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',53,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',54,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',55,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',56,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',57,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',58,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',59,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
INSERT INTO "outcomes" VALUES('t',60,18,1,0.0,1895302800000000,'coordinator',NULL,NULL,NULL,0);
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
CREATE TABLE refusals (
	trial_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	site TEXT, 
	site_arms TEXT NOT NULL, 
	exclude_arms TEXT NOT NULL, 
	arms SMALLINT NOT NULL, 
	cohort INTEGER NOT NULL, 
	"plan" INTEGER NOT NULL, 
	refused_at BIGINT NOT NULL, 
	asked_by TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	PRIMARY KEY (trial_id, number), 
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
INSERT INTO "tokens" VALUES('a4fd88a0d858','manager','6b97ff46a7505ea7463ec5e572c6516616ffd2eb23bd959ec5a88ded0ba89968',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('85612d8a8cc5','coordinator','cd4c6b132e061b956b92a86d0965de8c51d2910e9b152791c355a6e0433a6c46',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('1532ac865781','committee','ac4ce8d4abeaec90ddb8b5f151be480699096036dd75f8bb409fb0b77617aa14',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('6c3362fc894b','unblinder','6c6b6e712a9faa2f9df7aa8d2a572708575b8fd1e7f6f60edc5ffca3890e187b',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('47cbad633bcc','statistician','1dad84abf17de264a8740fe1efb9dc8ececebf3d2912d8c8dad6e9f86a9a2c39',1895302800000000,NULL);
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
	due_at_outcome_changes INTEGER, recovery TEXT DEFAULT '{}' NOT NULL, intake TEXT DEFAULT '{}' NOT NULL, refusals INTEGER DEFAULT '0' NOT NULL, released_refusals TEXT DEFAULT '[]' NOT NULL, tells_sites BOOLEAN DEFAULT 0 NOT NULL, practice_days DOUBLE, locked BOOLEAN DEFAULT 0 NOT NULL, first_locked_at BIGINT, clock_corrections TEXT DEFAULT '[]' NOT NULL, ever_suspended BOOLEAN DEFAULT 0 NOT NULL, controls INTEGER DEFAULT '0', proposals TEXT DEFAULT '{}' NOT NULL, pauses INTEGER DEFAULT '0' NOT NULL, look_end TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "trials" VALUES('t','86e2ed8b078f2806efebd84de3236bf315edfc29f6658f758090eb156024e6eb','closed','{"added_sites":[],"closed_sites":[],"moved_dates":{},"platform":{"added":[],"closed":[],"site_arms":{},"sample_size":null}}','[]',60,61,3,2,0,2,2,2,'{"statuses":["open","open","dropped"],"weights":[1,1,0],"rule":null}',NULL,21,'042cad1c1a49ad685c841da540401006d1422786b92808aab5e70d4bc5fed5ea',1895302800000000,NULL,NULL,NULL,'{"restores":[],"shut":false,"next_lost":null,"entered":0,"renewed":[]}','{"given":{},"full":{}}',0,'[]',0,NULL,0,NULL,'[]',0,0,'{"made":0,"undecided":null,"approved":null}',0,NULL);
INSERT INTO "trials" VALUES('running','c0a41c4590b494e90e1081504e8e245890c9cfd680e6781ba504787a0368a2cf','enrolling','{"added_sites":[],"closed_sites":[],"moved_dates":{},"platform":{"added":[],"closed":[],"site_arms":{},"sample_size":null}}','[]',32,32,2,1,0,1,0,0,'{"statuses":["open","open","dropped"],"weights":[91227,108772,0],"rule":null}',NULL,7,'f81c9b95f72d32944aa5bfd9af6715d36a97d9b8458baea7af846a6187866a00',1895302800000000,NULL,60,NULL,'{"restores":[],"shut":false,"next_lost":null,"entered":0,"renewed":[]}','{"given":{},"full":{}}',0,'[]',0,NULL,0,NULL,'[]',0,0,'{"made":0,"undecided":null,"approved":null}',0,NULL);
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
	created_at BIGINT NOT NULL, provider_account TEXT, sealed_factor BLOB, factor_step INTEGER, recovery_hashes TEXT, 
	PRIMARY KEY (name)
);
INSERT INTO "users" VALUES('manager','[{"role":"manager","trials":[],"sites":[]}]',0,NULL,1893488400000000,NULL,NULL,NULL,NULL);
INSERT INTO "users" VALUES('coordinator','[{"role":"coordinator","trials":[],"sites":["all"]}]',0,NULL,1893488400000000,NULL,NULL,NULL,NULL);
INSERT INTO "users" VALUES('committee','[{"role":"committee","trials":[],"sites":[]}]',0,NULL,1895302800000000,NULL,NULL,NULL,NULL);
INSERT INTO "users" VALUES('unblinder','[{"role":"unblinder","trials":[],"sites":["all"]}]',0,NULL,1895302800000000,NULL,NULL,NULL,NULL);
INSERT INTO "users" VALUES('statistician','[{"role":"statistician","trials":[],"sites":[]}]',0,NULL,1895302800000000,NULL,NULL,NULL,NULL);
CREATE INDEX ix_tokens_user_name ON tokens (user_name);
CREATE INDEX ix_passes_user_name ON passes (user_name);
CREATE INDEX ix_sign_in_attempts_at ON sign_in_attempts (at);
CREATE INDEX ix_sign_in_attempts_name_hash ON sign_in_attempts (name_hash);
CREATE INDEX ix_sign_in_attempts_address ON sign_in_attempts (address);
CREATE INDEX ix_trials_due_at ON trials (due_at);
CREATE UNIQUE INDEX looks_by_boundary ON looks (trial_id, boundary);
CREATE UNIQUE INDEX assignments_by_id ON assignments (trial_id, id);
CREATE UNIQUE INDEX assignments_by_code ON assignments (trial_id, code) WHERE code IS NOT NULL;
CREATE INDEX assignments_by_retyped ON assignments (trial_id, retyped) WHERE retyped IS NOT NULL;
CREATE INDEX assignments_by_site ON assignments (trial_id, site, sequence) WHERE site IS NOT NULL;
CREATE INDEX assignments_by_arm ON assignments (trial_id, arm, sequence);
CREATE INDEX outcomes_by_entry ON outcomes (trial_id, entry);
CREATE INDEX outcomes_with_reason ON outcomes (trial_id, entry) WHERE reason IS NOT NULL;
CREATE INDEX ledger_by_participant ON ledger (trial_id, participant) WHERE participant IS NOT NULL;
CREATE INDEX ledger_signed ON ledger (trial_id, sequence) WHERE signature IS NOT NULL;
CREATE INDEX ledger_by_action ON ledger (trial_id, action, sequence);
CREATE INDEX ledger_by_actor ON ledger (trial_id, actor, sequence);
CREATE INDEX ledger_by_actor_and_action ON ledger (trial_id, actor, action, sequence);
CREATE INDEX ledger_by_time ON ledger (trial_id, at, sequence);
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
CREATE TRIGGER later_secrets_refuse_update BEFORE update ON later_secrets BEGIN SELECT RAISE(ABORT, 'later_secrets cannot be changed'); END;
CREATE TRIGGER later_secrets_refuse_delete BEFORE delete ON later_secrets BEGIN SELECT RAISE(ABORT, 'later_secrets cannot be changed'); END;
CREATE INDEX refusals_by_id ON refusals (trial_id, id);
CREATE TRIGGER refusals_refuse_update BEFORE update ON refusals BEGIN SELECT RAISE(ABORT, 'refusals cannot be changed'); END;
CREATE TRIGGER refusals_refuse_delete BEFORE delete ON refusals BEGIN SELECT RAISE(ABORT, 'refusals cannot be changed'); END;
CREATE UNIQUE INDEX kits_by_key ON kits (trial_id, "key");
CREATE INDEX kits_by_shelf ON kits (trial_id, site, status, arm, expires, serial);
CREATE INDEX kits_by_lot ON kits (trial_id, lot) WHERE lot IS NOT NULL;
CREATE INDEX kits_by_shipment ON kits (trial_id, shipment) WHERE shipment IS NOT NULL;
CREATE INDEX kits_by_sequence ON kits (trial_id, sequence) WHERE sequence IS NOT NULL;
COMMIT;
