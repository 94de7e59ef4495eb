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
	retyped TEXT, 
	PRIMARY KEY (trial_id, sequence), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
)
 WITHOUT ROWID

;
INSERT INTO "assignments" VALUES('running',1,1,4,0,NULL,1895302800000000,'p1','{}','{}','[6,6,6]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',2,1,4,1,NULL,1895302800000000,'p2','{}','{}','[4,7,7]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',3,1,4,1,NULL,1895302800000000,'p3','{}','{}','[5,5,8]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',4,1,4,0,NULL,1895302800000000,'p4','{}','{}','[6,3,9]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',5,1,4,2,NULL,1895302800000000,'p5','{}','{}','[4,4,10]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',6,1,4,1,NULL,1895302800000000,'p6','{}','{}','[5,5,8]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',7,1,4,0,NULL,1895302800000000,'p7','{}','{}','[6,3,9]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',8,1,4,1,NULL,1895302800000000,'p8','{}','{}','[4,4,10]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',9,1,4,2,NULL,1895302800000000,'p9','{}','{}','[5,2,11]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',10,1,4,2,NULL,1895302800000000,'p10','{}','{}','[6,3,9]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',11,1,4,0,NULL,1895302800000000,'p11','{}','{}','[7,4,7]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',12,1,4,2,NULL,1895302800000000,'p12','{}','{}','[5,5,8]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',13,1,4,0,NULL,1895302800000000,'p13','{}','{}','[6,6,6]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',14,1,4,1,NULL,1895302800000000,'p14','{}','{}','[4,7,7]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',15,1,4,1,NULL,1895302800000000,'p15','{}','{}','[5,5,8]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',16,1,4,2,NULL,1895302800000000,'p16','{}','{}','[6,3,9]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',17,1,4,2,NULL,1895302800000000,'p17','{}','{}','[7,4,7]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',18,1,4,0,NULL,1895302800000000,'p18','{}','{}','[8,5,5]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',19,1,4,0,NULL,1895302800000000,'p19','{}','{}','[6,6,6]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',20,1,4,2,NULL,1895302800000000,'p20','{}','{}','[4,7,7]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',21,1,4,2,NULL,1895302800000000,'p21','{}','{}','[5,8,5]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',22,1,4,2,NULL,1895302800000000,'p22','{}','{}','[6,9,3]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',23,1,4,0,NULL,1895302800000000,'p23','{}','{}','[7,10,1]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',24,1,4,1,NULL,1895302800000000,'p24','{}','{}','[5,11,2]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',25,1,4,0,NULL,1895302800000000,'p25','{}','{}','[6,9,3]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',26,1,4,1,NULL,1895302800000000,'p26','{}','{}','[4,10,4]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',27,1,4,1,NULL,1895302800000000,'p27','{}','{}','[5,8,5]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',28,1,4,1,NULL,1895302800000000,'p28','{}','{}','[6,6,6]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',29,1,4,1,NULL,1895302800000000,'p29','{}','{}','[7,4,7]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',30,1,4,2,NULL,1895302800000000,'p30','{}','{}','[8,2,8]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',31,1,4,0,NULL,1895302800000000,'p31','{}','{}','[9,3,6]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('running',32,1,4,2,NULL,1895302800000000,'p32','{}','{}','[7,4,7]',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES('t',1,1,4,0,NULL,1893488400000000,'p1','{"sex":"f"}','{}','[6,6,6]',NULL,'MMWT-PYM6',NULL);
INSERT INTO "assignments" VALUES('t',2,1,5,1,NULL,1893488400000000,'p2','{"sex":"m"}','{}','[6,6,6]',NULL,'A45H-SAPY',NULL);
INSERT INTO "assignments" VALUES('t',3,1,5,1,NULL,1893488400000000,'p3','{"sex":"m"}','{}','[7,4,7]',NULL,'N9CN-SYYX',NULL);
INSERT INTO "assignments" VALUES('t',4,1,5,0,NULL,1893488400000000,'p4','{"sex":"m"}','{}','[8,2,8]',NULL,'X1F7-YJQM',NULL);
INSERT INTO "assignments" VALUES('t',5,1,5,2,NULL,1893488400000000,'p5','{"sex":"m"}','{}','[6,3,9]',NULL,'PG63-1R0Z',NULL);
INSERT INTO "assignments" VALUES('t',6,1,5,1,NULL,1893488400000000,'p6','{"sex":"m"}','{}','[7,4,7]',NULL,'KHRF-DQC1',NULL);
INSERT INTO "assignments" VALUES('t',7,1,5,0,NULL,1893488400000000,'p7','{"sex":"m"}','{}','[8,2,8]',NULL,'M4V1-EN39',NULL);
INSERT INTO "assignments" VALUES('t',8,1,5,1,NULL,1893488400000000,'p8','{"sex":"m"}','{}','[6,3,9]',NULL,'3667-GHYZ',NULL);
INSERT INTO "assignments" VALUES('t',9,1,5,2,NULL,1893488400000000,'p9','{"sex":"m"}','{}','[7,1,10]',NULL,'Y7XK-Q3J6',NULL);
INSERT INTO "assignments" VALUES('t',10,1,5,2,NULL,1893488400000000,'p10','{"sex":"m"}','{}','[8,2,8]',NULL,'QZB0-DETY',NULL);
INSERT INTO "assignments" VALUES('t',11,1,5,0,NULL,1893488400000000,'p11','{"sex":"m"}','{}','[9,3,6]',NULL,'C2EV-J3MZ',NULL);
INSERT INTO "assignments" VALUES('t',12,1,5,2,NULL,1893488400000000,'p12','{"sex":"m"}','{}','[7,4,7]',NULL,'DAY6-59BT',NULL);
INSERT INTO "assignments" VALUES('t',13,1,5,0,NULL,1893488400000000,'p13','{"sex":"m"}','{}','[8,5,5]',NULL,'52BC-Q9KA',NULL);
INSERT INTO "assignments" VALUES('t',14,1,5,0,NULL,1893488400000000,'p14','{"sex":"m"}','{}','[6,6,6]',NULL,'J11X-BJM3',NULL);
INSERT INTO "assignments" VALUES('t',15,1,5,1,NULL,1893488400000000,'p15','{"sex":"m"}','{}','[4,7,7]',NULL,'W886-WJEE',NULL);
INSERT INTO "assignments" VALUES('t',16,1,5,2,NULL,1893488400000000,'p16','{"sex":"m"}','{}','[5,5,8]',NULL,'DMDG-EGRM',NULL);
INSERT INTO "assignments" VALUES('t',17,1,5,1,NULL,1893488400000000,'p17','{"sex":"m"}','{}','[6,6,6]',NULL,'RP7Y-KQ2Y',NULL);
INSERT INTO "assignments" VALUES('t',18,1,5,0,NULL,1893488400000000,'p18','{"sex":"m"}','{}','[7,4,7]',NULL,'ZDJ7-K1TE',NULL);
INSERT INTO "assignments" VALUES('t',19,1,5,1,NULL,1893488400000000,'p19','{"sex":"m"}','{}','[5,5,8]',NULL,'AP4N-Q5K9',NULL);
INSERT INTO "assignments" VALUES('t',20,1,5,2,NULL,1893488400000000,'p20','{"sex":"m"}','{}','[6,3,9]',NULL,'0Q77-RHQV',NULL);
INSERT INTO "assignments" VALUES('t',21,1,5,2,NULL,1893488400000000,'p21','{"sex":"m"}','{}','[7,4,7]',NULL,'3K8E-PBF0',NULL);
INSERT INTO "assignments" VALUES('t',22,1,5,2,NULL,1893488400000000,'p22','{"sex":"m"}','{}','[8,5,5]',NULL,'RPCK-RFWP',NULL);
INSERT INTO "assignments" VALUES('t',23,1,5,0,NULL,1893488400000000,'p23','{"sex":"m"}','{}','[9,6,3]',NULL,'661R-TTQX',NULL);
INSERT INTO "assignments" VALUES('t',24,1,5,2,NULL,1893488400000000,'p24','{"sex":"m"}','{}','[7,7,4]',NULL,'1X0D-A6GF',NULL);
INSERT INTO "assignments" VALUES('t',25,1,5,0,NULL,1893488400000000,'p25','{"sex":"m"}','{}','[8,8,2]',NULL,'TQWD-BMKY',NULL);
INSERT INTO "assignments" VALUES('t',26,1,5,1,NULL,1893488400000000,'p26','{"sex":"m"}','{}','[6,9,3]',NULL,'VF82-C107',NULL);
INSERT INTO "assignments" VALUES('t',27,1,5,0,NULL,1893488400000000,'p27','{"sex":"m"}','{}','[7,7,4]',NULL,'RRSN-GJJ0',NULL);
INSERT INTO "assignments" VALUES('t',28,1,5,1,NULL,1893488400000000,'p28','{"sex":"m"}','{}','[5,8,5]',NULL,'XE7D-73EN',NULL);
INSERT INTO "assignments" VALUES('t',29,1,5,1,NULL,1893488400000000,'p29','{"sex":"m"}','{}','[6,6,6]',NULL,'K4KA-FF8R',NULL);
INSERT INTO "assignments" VALUES('t',30,1,5,1,NULL,1893488400000000,'p30','{"sex":"m"}','{}','[7,4,7]',NULL,'PQ6H-GKWK',NULL);
INSERT INTO "assignments" VALUES('t',31,2,10,0,NULL,1893574800000000,'p31','{"sex":"f"}','{}','[4,4,0]',NULL,'7P2X-1E7S',NULL);
INSERT INTO "assignments" VALUES('t',32,2,10,1,NULL,1893574800000000,'p32','{"sex":"f"}','{}','[3,5,0]',NULL,'13YA-J5G8',NULL);
INSERT INTO "assignments" VALUES('t',33,2,10,1,NULL,1893574800000000,'p33','{"sex":"f"}','{}','[4,4,0]',NULL,'B6Y2-KJ8G',NULL);
INSERT INTO "assignments" VALUES('t',34,2,10,1,NULL,1893574800000000,'p34','{"sex":"f"}','{}','[5,3,0]',NULL,'S3ZY-9Z4A',NULL);
INSERT INTO "assignments" VALUES('t',35,2,10,1,NULL,1893574800000000,'p35','{"sex":"f"}','{}','[6,2,0]',NULL,'2RA4-MXM4',NULL);
INSERT INTO "assignments" VALUES('t',36,2,10,0,NULL,1893574800000000,'p36','{"sex":"f"}','{}','[7,1,0]',NULL,'ZM68-KRHJ',NULL);
INSERT INTO "assignments" VALUES('t',37,2,10,0,NULL,1893574800000000,'p37','{"sex":"f"}','{}','[6,2,0]',NULL,'7EJM-VJRS',NULL);
INSERT INTO "assignments" VALUES('t',38,2,10,0,NULL,1893574800000000,'p38','{"sex":"f"}','{}','[5,3,0]',NULL,'E1QQ-2VXX',NULL);
INSERT INTO "assignments" VALUES('t',39,2,10,1,NULL,1893574800000000,'p39','{"sex":"f"}','{}','[4,4,0]',NULL,'WTRZ-4XV4',NULL);
INSERT INTO "assignments" VALUES('t',40,2,10,1,NULL,1893574800000000,'p40','{"sex":"f"}','{}','[5,3,0]',NULL,'F67A-6J0M',NULL);
INSERT INTO "assignments" VALUES('t',41,2,10,0,NULL,1893574800000000,'p41','{"sex":"f"}','{}','[6,2,0]',NULL,'GTVN-KW84',NULL);
INSERT INTO "assignments" VALUES('t',42,2,10,1,NULL,1893574800000000,'p42','{"sex":"f"}','{}','[5,3,0]',NULL,'ZB67-7KY7',NULL);
INSERT INTO "assignments" VALUES('t',43,2,10,0,NULL,1893574800000000,'p43','{"sex":"f"}','{}','[6,2,0]',NULL,'M7BC-67W7',NULL);
INSERT INTO "assignments" VALUES('t',44,2,10,1,NULL,1893574800000000,'p44','{"sex":"f"}','{}','[5,3,0]',NULL,'2K8P-NFGP',NULL);
INSERT INTO "assignments" VALUES('t',45,2,10,0,NULL,1893574800000000,'p45','{"sex":"f"}','{}','[6,2,0]',NULL,'P3BZ-6R7N',NULL);
INSERT INTO "assignments" VALUES('t',46,2,10,0,NULL,1893574800000000,'p46','{"sex":"f"}','{}','[5,3,0]',NULL,'ZC56-DPXX',NULL);
INSERT INTO "assignments" VALUES('t',47,2,10,1,NULL,1893574800000000,'p47','{"sex":"f"}','{}','[4,4,0]',NULL,'V14Z-PQWF',NULL);
INSERT INTO "assignments" VALUES('t',48,2,10,1,NULL,1893574800000000,'p48','{"sex":"f"}','{}','[5,3,0]',NULL,'4Y1F-BT2R',NULL);
INSERT INTO "assignments" VALUES('t',49,2,10,0,NULL,1893574800000000,'p49','{"sex":"f"}','{}','[6,2,0]',NULL,'7AXA-J0KW',NULL);
INSERT INTO "assignments" VALUES('t',50,2,10,0,NULL,1893574800000000,'p50','{"sex":"f"}','{}','[5,3,0]',NULL,'E4HQ-8HJM',NULL);
INSERT INTO "assignments" VALUES('t',51,2,10,1,NULL,1893574800000000,'p51','{"sex":"f"}','{}','[4,4,0]',NULL,'JQYW-P3E6',NULL);
INSERT INTO "assignments" VALUES('t',52,2,10,1,NULL,1893574800000000,'p52','{"sex":"f"}','{}','[5,3,0]',NULL,'X5R8-WMG3',NULL);
INSERT INTO "assignments" VALUES('t',53,2,10,0,NULL,1893574800000000,'p53','{"sex":"f"}','{}','[6,2,0]',NULL,'MZSX-Q3XF',NULL);
INSERT INTO "assignments" VALUES('t',54,2,10,1,NULL,1893574800000000,'p54','{"sex":"f"}','{}','[5,3,0]',NULL,'5AKJ-ZV59',NULL);
INSERT INTO "assignments" VALUES('t',55,2,10,0,NULL,1893574800000000,'p55','{"sex":"f"}','{}','[6,2,0]',NULL,'PM9G-ADVP',NULL);
INSERT INTO "assignments" VALUES('t',56,2,10,0,NULL,1893574800000000,'p56','{"sex":"f"}','{}','[5,3,0]',NULL,'W0DE-PC0P',NULL);
INSERT INTO "assignments" VALUES('t',57,2,10,0,NULL,1893574800000000,'p57','{"sex":"f"}','{}','[4,4,0]',NULL,'E1KN-4REJ',NULL);
INSERT INTO "assignments" VALUES('t',58,2,10,1,NULL,1893574800000000,'p58','{"sex":"f"}','{}','[3,5,0]',NULL,'R9MH-1WST',NULL);
INSERT INTO "assignments" VALUES('t',59,2,10,1,NULL,1893574800000000,'p59','{"sex":"f"}','{}','[4,4,0]',NULL,'QTEW-978G',NULL);
INSERT INTO "assignments" VALUES('t',60,2,10,1,NULL,1893574800000000,'p60','{"sex":"f"}','{}','[5,3,0]',NULL,'NQY5-26E6',NULL);
CREATE TABLE designs (
	trial_id TEXT NOT NULL, 
	protocol TEXT NOT NULL, 
	rules TEXT, 
	sealed_secret BLOB, 
	PRIMARY KEY (trial_id), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
);
INSERT INTO "designs" VALUES('t','{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none","test":"cumulative"}}','{"method":2,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]}}',X'53F3D080E7D6EDA1161192C3854C6400D85A86BBE20E3EFA4D6808C2BF15B1CA9CC568BBD4013D8BB277397F0964968FF2122829970E2C24BFF3D273');
INSERT INTO "designs" VALUES('running','{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none","test":"cumulative"}}','{"method":2,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]}}',X'2488A0487BC90C420E051976931280702D75E432709BE2EB9E0A52E029E89C4CB44A38408BEF3A9144B785B0D320AB397C98C8970CDE8F6A810BB071');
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
	last_entry_at BIGINT, last_ran_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'3b45bf246e31be4028309e2b3c3275e7529d148ec0c3bffc0ecc052c057fd52c',10,'0fb3dbb3bed6d9ce68c744161e9e9af10572c5c4cb96bee36a4457e1710661e9',1895302800000000,NULL);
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
INSERT INTO "ledger" VALUES('',2,1893488400000000,NULL,'(tests)','token.issued','6f5affe69f5f7db06af447c259ba09827485b27d8507c6c51396de5a33874da2',NULL,'{"sequence":2,"previous":"a19b37082885b344f88c6912251603d7c46ed01c47c65fd5f22776c8d496c736","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"manager","token":"ff87850fef59","fingerprint":"1cda8227727e95915adab5767bc37f3a75b9741f8b3d2906fa8a17cf27448108"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',1,1893488400000000,NULL,'manager','trial.registered','5fbbd85737f86a3efbb2755c2ce20b1313c3722d249a87fbc100db2313dea231',NULL,'{"sequence":1,"previous":"a843b62b2666cc99f1d491212e4cade3368cac61fdb77692eb18c9c777ddd8cb","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none","test":"cumulative"}}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',2,1893488400000000,NULL,'manager','trial.activated','8fd0d452f05ba92a3f02e25b92a963b700be7a730da2c93ef5e3c3b783131fc0','beef36174bc83e8d6572aa02193447a8538fb155d4f250c479219fe53b0035f0d33f0f64c151c94fe0beb81d861586a4ffd93510090b7e9401ce4a35d3600203','{"sequence":2,"previous":"5fbbd85737f86a3efbb2755c2ce20b1313c3722d249a87fbc100db2313dea231","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"9ce61c611a49f5deecc6ff42fde67a8a321b9829df15c2d949eacc8dca07a55d","method":2,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"3b45bf246e31be4028309e2b3c3275e7529d148ec0c3bffc0ecc052c057fd52c","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',3,1893488400000000,NULL,'manager','plan.published','dac3aef5f4303f9eb40ced5c3db660c1f285a6d77803aafe9dff8a3ef331af92','9fc3ece8cf0b04fa5b2342a04d51d8fc81e082649414a0f72816c8a5da0988076c04a2e5b305cbfbbf2b4e73708f79d7b8a07acb4452e485b4d9a15054960701','{"sequence":3,"previous":"8fd0d452f05ba92a3f02e25b92a963b700be7a730da2c93ef5e3c3b783131fc0","at":"2030-01-01T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"22a6c1cae3eb6c1ad02a7362b4f266671a04d845fae7444f20e30fc0f9e6600a","results":"7f0702eed59b68823dae915a4a679b09e4521f491544063a941132f6c191aafe"}}','{"salt":"b6c37a3da9ba944264fbcbdf9244c29b","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"1daa6812f5b1d7b8bf0caa027310dd98","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('',3,1893488400000000,NULL,'(tests)','user.added','c47bdfd0e933ffbf1cc37e1aeacec9317bde2ee652b4c5c834063afe414e2fc5',NULL,'{"sequence":3,"previous":"6f5affe69f5f7db06af447c259ba09827485b27d8507c6c51396de5a33874da2","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"coordinator","grants":[{"role":"coordinator","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',4,1893488400000000,NULL,'(tests)','token.issued','cb26b1559a8c988be627313d4265a66c48e0ef45ac8fb5b9c24316dcd4d126bf',NULL,'{"sequence":4,"previous":"c47bdfd0e933ffbf1cc37e1aeacec9317bde2ee652b4c5c834063afe414e2fc5","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"coordinator","token":"0f6137cd647e","fingerprint":"c81341bc2896a3e84d9b08e48c59157c6470baaa8608b111b0c653f5d34184ad"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',4,1893488400000000,NULL,'coordinator','participants.enrolled','2f9aa89229e84602e483788a5316cba7e1acf1cb4c3770d20b7d4c0f497bb7a4',NULL,'{"sequence":4,"previous":"dac3aef5f4303f9eb40ced5c3db660c1f285a6d77803aafe9dff8a3ef331af92","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null}]},"hidden":{"arms":"621b432ceeda98efee77fe4f49e0a4b170f70af4865fabd950bae244d152f63a","results":"89f35b2e23470316bacf304260861a680736e0060ed314c719be6bb91790d93e","personal":"e479b09d9a64a3203647803d0dadf3006fb510b53c86608ccc5bcc638f976a74"}}','{"salt":"e5d7f19bbebfe67966a784e446337490","values":{"participants":[{}]}}','{"salt":"9afc3cac662bf170fc9e7efed7dd7ed5","values":{"participants":[{"masses":[6,6,6],"arm":"alder"}]}}','{"salt":"da3fe0c1d8e063eb8380d183168f1b50","values":{"participants":[{"id":"p1","strata":{"sex":"f"},"covariates":{},"code":"MMWT-PYM6"}]}}');
INSERT INTO "ledger" VALUES('t',5,1893488400000000,NULL,'coordinator','participants.enrolled','c8677b54e358e133c67c79d1097faf1db563c31ebae6668a7ba1ce828343835b',NULL,'{"sequence":5,"previous":"2f9aa89229e84602e483788a5316cba7e1acf1cb4c3770d20b7d4c0f497bb7a4","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null}]},"hidden":{"arms":"af43ae22e7c4acb5331889dfdd661ffd3134acff74e05b15074ecaba2c10c882","results":"4b61a01e052a9920839840345939292dd55c35c1ddb884dd6b6d9077b75ba65f","personal":"f45ac4b339f3c783e92257e42cfd8ddd85ce8c8c3cbd65f1b97f933697556e62"}}','{"salt":"4363ff73fe4a07437d769a2b8d7a12ec","values":{"participants":[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]}}','{"salt":"7ebc1e3c12d95745bdc6decf5891d275","values":{"participants":[{"masses":[6,6,6],"arm":"birch"},{"masses":[7,4,7],"arm":"birch"},{"masses":[8,2,8],"arm":"alder"},{"masses":[6,3,9],"arm":"cedar"},{"masses":[7,4,7],"arm":"birch"},{"masses":[8,2,8],"arm":"alder"},{"masses":[6,3,9],"arm":"birch"},{"masses":[7,1,10],"arm":"cedar"},{"masses":[8,2,8],"arm":"cedar"},{"masses":[9,3,6],"arm":"alder"},{"masses":[7,4,7],"arm":"cedar"},{"masses":[8,5,5],"arm":"alder"},{"masses":[6,6,6],"arm":"alder"},{"masses":[4,7,7],"arm":"birch"},{"masses":[5,5,8],"arm":"cedar"},{"masses":[6,6,6],"arm":"birch"},{"masses":[7,4,7],"arm":"alder"},{"masses":[5,5,8],"arm":"birch"},{"masses":[6,3,9],"arm":"cedar"},{"masses":[7,4,7],"arm":"cedar"},{"masses":[8,5,5],"arm":"cedar"},{"masses":[9,6,3],"arm":"alder"},{"masses":[7,7,4],"arm":"cedar"},{"masses":[8,8,2],"arm":"alder"},{"masses":[6,9,3],"arm":"birch"},{"masses":[7,7,4],"arm":"alder"},{"masses":[5,8,5],"arm":"birch"},{"masses":[6,6,6],"arm":"birch"},{"masses":[7,4,7],"arm":"birch"}]}}','{"salt":"bf596d599cfbf7e6b2d9a7f2a5631ff1","values":{"participants":[{"id":"p2","strata":{"sex":"m"},"covariates":{},"code":"A45H-SAPY"},{"id":"p3","strata":{"sex":"m"},"covariates":{},"code":"N9CN-SYYX"},{"id":"p4","strata":{"sex":"m"},"covariates":{},"code":"X1F7-YJQM"},{"id":"p5","strata":{"sex":"m"},"covariates":{},"code":"PG63-1R0Z"},{"id":"p6","strata":{"sex":"m"},"covariates":{},"code":"KHRF-DQC1"},{"id":"p7","strata":{"sex":"m"},"covariates":{},"code":"M4V1-EN39"},{"id":"p8","strata":{"sex":"m"},"covariates":{},"code":"3667-GHYZ"},{"id":"p9","strata":{"sex":"m"},"covariates":{},"code":"Y7XK-Q3J6"},{"id":"p10","strata":{"sex":"m"},"covariates":{},"code":"QZB0-DETY"},{"id":"p11","strata":{"sex":"m"},"covariates":{},"code":"C2EV-J3MZ"},{"id":"p12","strata":{"sex":"m"},"covariates":{},"code":"DAY6-59BT"},{"id":"p13","strata":{"sex":"m"},"covariates":{},"code":"52BC-Q9KA"},{"id":"p14","strata":{"sex":"m"},"covariates":{},"code":"J11X-BJM3"},{"id":"p15","strata":{"sex":"m"},"covariates":{},"code":"W886-WJEE"},{"id":"p16","strata":{"sex":"m"},"covariates":{},"code":"DMDG-EGRM"},{"id":"p17","strata":{"sex":"m"},"covariates":{},"code":"RP7Y-KQ2Y"},{"id":"p18","strata":{"sex":"m"},"covariates":{},"code":"ZDJ7-K1TE"},{"id":"p19","strata":{"sex":"m"},"covariates":{},"code":"AP4N-Q5K9"},{"id":"p20","strata":{"sex":"m"},"covariates":{},"code":"0Q77-RHQV"},{"id":"p21","strata":{"sex":"m"},"covariates":{},"code":"3K8E-PBF0"},{"id":"p22","strata":{"sex":"m"},"covariates":{},"code":"RPCK-RFWP"},{"id":"p23","strata":{"sex":"m"},"covariates":{},"code":"661R-TTQX"},{"id":"p24","strata":{"sex":"m"},"covariates":{},"code":"1X0D-A6GF"},{"id":"p25","strata":{"sex":"m"},"covariates":{},"code":"TQWD-BMKY"},{"id":"p26","strata":{"sex":"m"},"covariates":{},"code":"VF82-C107"},{"id":"p27","strata":{"sex":"m"},"covariates":{},"code":"RRSN-GJJ0"},{"id":"p28","strata":{"sex":"m"},"covariates":{},"code":"XE7D-73EN"},{"id":"p29","strata":{"sex":"m"},"covariates":{},"code":"K4KA-FF8R"},{"id":"p30","strata":{"sex":"m"},"covariates":{},"code":"PQ6H-GKWK"}]}}');
INSERT INTO "ledger" VALUES('t',6,1893574800000000,NULL,'coordinator','outcomes.recorded','10ba152ea1bc99757aae1772e231567635270bffc1f99959b12da1fead40a7e5',NULL,'{"sequence":6,"previous":"c8677b54e358e133c67c79d1097faf1db563c31ebae6668a7ba1ce828343835b","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"fd21b8b64587e1cf9aa8aaf370d8fe86273a84aaa19e525a2e858bb5e2d98be0"}}',NULL,'{"salt":"f6220836b4482554cea2c90b058726f5","values":{"participants":[{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0}],"reason":null}}',NULL);
INSERT INTO "ledger" VALUES('t',7,1893574800000000,NULL,'(scheduler)','look.taken','8ccbff30661b1a8c4665ebf645c118d609488699bc6d30287a0f466478bfcec0',NULL,'{"sequence":7,"previous":"10ba152ea1bc99757aae1772e231567635270bffc1f99959b12da1fead40a7e5","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":6,"as_of":"2030-01-02T09:00:00Z","enrolled":30,"edition":2},"hidden":{"results":"132936707055a0749dac6b5be80c1983debe66d12750cd2293c87f25fc1b96dd"}}',NULL,'{"salt":"5772cda7351abc9a5d021fe2ecda0f4f","values":{"report":{"explanation":"Look 1, on 30 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.242640687119285,"bound":2.446505473308207,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.358898943540673,"bound":2.446505473308207,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":4.350769199066282,"bound":2.446505473308207,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.36 standard errors (4.35 after allowing for few or skewed outcomes), beyond the bound of 2.45."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,9]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.007212430360978926,"outcomes":[30],"bounds":[2.446505473308207]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',8,1893574800000000,NULL,'(scheduler)','plan.published','78cfc59893511eea275b1b03c0bc97fbad030dcaaf737255d3854be74446c0cf','7d2739dea58fd1e20840ac37462c3b5b39e789da7756d19be2504de70640c92fa3a9494179b9a06192a57d3334013e176836b5391f727e28d2cabd72f09db308','{"sequence":8,"previous":"8ccbff30661b1a8c4665ebf645c118d609488699bc6d30287a0f466478bfcec0","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"39f700c374f6797b7f3d4c1659e590ddf400b8dff8812acf00b2550061d2498a","results":"57764ea617e98fa9b64e9b7cab865b04913536906cdf3bc3812639ea5e3ebab8"}}','{"salt":"0b732c453dfabaad15ccd56b7f866c56","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"0773d0b56d61cab153fe829af408826a","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('t',9,1893574800000000,NULL,'coordinator','outcomes.recorded','555df8862df2cae914b9305eff1e4a8015e82c26a9d52178ba1aeb53c7dfc8f1',NULL,'{"sequence":9,"previous":"78cfc59893511eea275b1b03c0bc97fbad030dcaaf737255d3854be74446c0cf","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":2,"status":"missing","correction":true}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"bd243eb638b6fe6bbde9cf42a3b6c4252eaf513cde26f0966a2cfa843341fb94"}}',NULL,'{"salt":"7f218f76ff2e08dcede18394fb1d0bd4","values":{"participants":[{"value":null}],"reason":"Form was lost."}}',NULL);
INSERT INTO "ledger" VALUES('t',10,1893574800000000,NULL,'coordinator','participants.enrolled','521726579939ee4d0eb9fdaefec880599ce3425bba4c8b39be28d1857ad2f6db',NULL,'{"sequence":10,"previous":"555df8862df2cae914b9305eff1e4a8015e82c26a9d52178ba1aeb53c7dfc8f1","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":2,"eligibility_confirmed":[],"participants":[{"sequence":31,"site":null},{"sequence":32,"site":null},{"sequence":33,"site":null},{"sequence":34,"site":null},{"sequence":35,"site":null},{"sequence":36,"site":null},{"sequence":37,"site":null},{"sequence":38,"site":null},{"sequence":39,"site":null},{"sequence":40,"site":null},{"sequence":41,"site":null},{"sequence":42,"site":null},{"sequence":43,"site":null},{"sequence":44,"site":null},{"sequence":45,"site":null},{"sequence":46,"site":null},{"sequence":47,"site":null},{"sequence":48,"site":null},{"sequence":49,"site":null},{"sequence":50,"site":null},{"sequence":51,"site":null},{"sequence":52,"site":null},{"sequence":53,"site":null},{"sequence":54,"site":null},{"sequence":55,"site":null},{"sequence":56,"site":null},{"sequence":57,"site":null},{"sequence":58,"site":null},{"sequence":59,"site":null},{"sequence":60,"site":null}]},"hidden":{"arms":"955e11efbab5f4b6838805a8b2ef2d7eedc8dce86e7d54404d6f966667a0c4eb","results":"13bed5e4784244263715e2398b782ed31f01d200e9e39f2b4d531175290edbf9","personal":"bf3e3ccfbe4ea9a44aafd13c927bf0cf5d08b4de60f9f4a19a5b2a0d577944e5"}}','{"salt":"c4a357686e91664581a4df029fe15e43","values":{"participants":[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]}}','{"salt":"5f1fc9b3908bc970dd9c62379a30246b","values":{"participants":[{"masses":[4,4,0],"arm":"alder"},{"masses":[3,5,0],"arm":"birch"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"birch"},{"masses":[7,1,0],"arm":"alder"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"alder"},{"masses":[3,5,0],"arm":"birch"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"}]}}','{"salt":"62f6d0bba7f7d05000cd1fb0850d62e7","values":{"participants":[{"id":"p31","strata":{"sex":"f"},"covariates":{},"code":"7P2X-1E7S"},{"id":"p32","strata":{"sex":"f"},"covariates":{},"code":"13YA-J5G8"},{"id":"p33","strata":{"sex":"f"},"covariates":{},"code":"B6Y2-KJ8G"},{"id":"p34","strata":{"sex":"f"},"covariates":{},"code":"S3ZY-9Z4A"},{"id":"p35","strata":{"sex":"f"},"covariates":{},"code":"2RA4-MXM4"},{"id":"p36","strata":{"sex":"f"},"covariates":{},"code":"ZM68-KRHJ"},{"id":"p37","strata":{"sex":"f"},"covariates":{},"code":"7EJM-VJRS"},{"id":"p38","strata":{"sex":"f"},"covariates":{},"code":"E1QQ-2VXX"},{"id":"p39","strata":{"sex":"f"},"covariates":{},"code":"WTRZ-4XV4"},{"id":"p40","strata":{"sex":"f"},"covariates":{},"code":"F67A-6J0M"},{"id":"p41","strata":{"sex":"f"},"covariates":{},"code":"GTVN-KW84"},{"id":"p42","strata":{"sex":"f"},"covariates":{},"code":"ZB67-7KY7"},{"id":"p43","strata":{"sex":"f"},"covariates":{},"code":"M7BC-67W7"},{"id":"p44","strata":{"sex":"f"},"covariates":{},"code":"2K8P-NFGP"},{"id":"p45","strata":{"sex":"f"},"covariates":{},"code":"P3BZ-6R7N"},{"id":"p46","strata":{"sex":"f"},"covariates":{},"code":"ZC56-DPXX"},{"id":"p47","strata":{"sex":"f"},"covariates":{},"code":"V14Z-PQWF"},{"id":"p48","strata":{"sex":"f"},"covariates":{},"code":"4Y1F-BT2R"},{"id":"p49","strata":{"sex":"f"},"covariates":{},"code":"7AXA-J0KW"},{"id":"p50","strata":{"sex":"f"},"covariates":{},"code":"E4HQ-8HJM"},{"id":"p51","strata":{"sex":"f"},"covariates":{},"code":"JQYW-P3E6"},{"id":"p52","strata":{"sex":"f"},"covariates":{},"code":"X5R8-WMG3"},{"id":"p53","strata":{"sex":"f"},"covariates":{},"code":"MZSX-Q3XF"},{"id":"p54","strata":{"sex":"f"},"covariates":{},"code":"5AKJ-ZV59"},{"id":"p55","strata":{"sex":"f"},"covariates":{},"code":"PM9G-ADVP"},{"id":"p56","strata":{"sex":"f"},"covariates":{},"code":"W0DE-PC0P"},{"id":"p57","strata":{"sex":"f"},"covariates":{},"code":"E1KN-4REJ"},{"id":"p58","strata":{"sex":"f"},"covariates":{},"code":"R9MH-1WST"},{"id":"p59","strata":{"sex":"f"},"covariates":{},"code":"QTEW-978G"},{"id":"p60","strata":{"sex":"f"},"covariates":{},"code":"NQY5-26E6"}]}}');
INSERT INTO "ledger" VALUES('t',11,1895302800000000,NULL,'(scheduler)','look.overdue','513c29b18ac2de7facd8e66d30dd0912aa9a7945f3acb2c3b1cd88e2bc63fca8',NULL,'{"sequence":11,"previous":"521726579939ee4d0eb9fdaefec880599ce3425bba4c8b39be28d1857ad2f6db","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.overdue","details":{"boundary":2},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',5,1895302800000000,NULL,'(tests)','user.added','bbebbe4ad1c9e23440d5a6d6b9a78b9bd470a7bdfd70800c25f99eae09477300',NULL,'{"sequence":5,"previous":"cb26b1559a8c988be627313d4265a66c48e0ef45ac8fb5b9c24316dcd4d126bf","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"committee","grants":[{"role":"committee","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',6,1895302800000000,NULL,'(tests)','token.issued','f60cc7c0929976e8d1f923c82531651eec7409c5e9fadbd65354297dbb0248cb',NULL,'{"sequence":6,"previous":"bbebbe4ad1c9e23440d5a6d6b9a78b9bd470a7bdfd70800c25f99eae09477300","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"committee","token":"982c587e7fe3","fingerprint":"c7d5bf57b6639000a8c77f65f75711c7eddfa38e3f7895217c83c21bd128284a"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',12,1895302800000000,NULL,'committee','look.short_data_approved','dceb5e1358cf36fff07295ddba2d7e8ff4a4bc50bc5580fb0c4c35e6a2a2ae35',NULL,'{"sequence":12,"previous":"513c29b18ac2de7facd8e66d30dd0912aa9a7945f3acb2c3b1cd88e2bc63fca8","at":"2030-01-22T09:00:00Z","actor":"committee","action":"look.short_data_approved","details":{"boundary":2},"hidden":{"results":"7259d29c81f0c628a699462d7b75ac5d017e8348423bdc3573f6d82a6d9fe28d"}}',NULL,'{"salt":"03fa9634e5f953486c1e72619ab63316","values":{"reason":"Go on."}}',NULL);
INSERT INTO "ledger" VALUES('t',13,1895302800000000,NULL,'(scheduler)','look.taken','7afb63f4bba4b67efa479ac5021e1bb61fa001061a78d4a07bf25aac8c5208ea',NULL,'{"sequence":13,"previous":"dceb5e1358cf36fff07295ddba2d7e8ff4a4bc50bc5580fb0c4c35e6a2a2ae35","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":2,"boundary":2,"skipped_boundaries":[],"position":12,"as_of":"2030-01-22T09:00:00Z","enrolled":60,"edition":2},"hidden":{"results":"2f84be2fb46811dab1875d01f2822421737984d495de40ce1257d1fe23a5618b"}}',NULL,'{"salt":"20404b2ca777cfc81bf7d91fb4723f5e","values":{"report":{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.0039361156750237,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.0039361156750237,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,9]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.02750010965131944,"outcomes":[30,29],"bounds":[2.446505473308207,1.9189361156750238]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]},{"look":2,"information":0.5,"through":30,"late":[],"dropped":[2]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',14,1895302800000000,NULL,'(scheduler)','plan.published','28395202096a54881e8ba60d23349a2580e84d56f070438669d2c8bcdc569e7e','2f810964502726cda3c90d7452f1a49a5463a230120f0d892f99e8612c306f90dfc98b711a524ca2e97fd892d5425af5070cbc0d0f81e197001ab409f41e490d','{"sequence":14,"previous":"7afb63f4bba4b67efa479ac5021e1bb61fa001061a78d4a07bf25aac8c5208ea","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":3,"look":2},"hidden":{"arms":"67bf985522ee5d096383ce659c788fa35ab8410514f46d296f34acc950f5adf8","results":"e7eb6c11eedd6e23f179b1f632265aa87737f3d7756dfa0d0ae1ab740c3b4207"}}','{"salt":"073909bcd116858b3a070bf864b61b0e","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"4243e61b9c4269de92be2bb028206f31","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('',7,1895302800000000,NULL,'(tests)','user.added','93582c6d1d80be9f3e0e89910f9c4f2fd4eba29b38306606473fc69f67a92811',NULL,'{"sequence":7,"previous":"f60cc7c0929976e8d1f923c82531651eec7409c5e9fadbd65354297dbb0248cb","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"unblinder","grants":[{"role":"unblinder","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',8,1895302800000000,NULL,'(tests)','token.issued','ccf53de815c83bab39b4c79a263bbd1bca99067f05e396d899e1b583176c3ffc',NULL,'{"sequence":8,"previous":"93582c6d1d80be9f3e0e89910f9c4f2fd4eba29b38306606473fc69f67a92811","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"unblinder","token":"100beee2a737","fingerprint":"fb33e8963e78ff5f95be84add64788bf21cbe2bdd74bfe409a1a8e94300320ee"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',15,1895302800000000,3,'unblinder','participant.unblinded','e3dc661bb974629b4bb478418fc1ad00e43cb39aaeab791dd26e87d3306f764e',NULL,'{"sequence":15,"previous":"28395202096a54881e8ba60d23349a2580e84d56f070438669d2c8bcdc569e7e","at":"2030-01-22T09:00:00Z","actor":"unblinder","action":"participant.unblinded","details":{"participant":3},"hidden":{"personal":"4c54da6b906bfad8ca96e808b3aa39e25dd39f569d5c9d677f39bba1f3876e7c"}}',NULL,NULL,'{"salt":"d8db38cf393c45f5148ef0a59fc7003c","values":{"reason":"Overdose."}}');
INSERT INTO "ledger" VALUES('t',16,1895302800000000,4,'coordinator','participant.incident','9a2399677108e3c3651af40bb059142cbc5edcf33130482c76a80576d2c00692',NULL,'{"sequence":16,"previous":"e3dc661bb974629b4bb478418fc1ad00e43cb39aaeab791dd26e87d3306f764e","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participant.incident","details":{"participant":4,"kind":"randomised_in_error"},"hidden":{"personal":"5faccdfd69e76ed9eadb045b947bbd4e00d9da0eb317bd791143e3bc5d626f73"}}',NULL,NULL,'{"salt":"230ec451bf750b912c754ebbe483b2e5","values":{"incident":{},"reason":"Too young."}}');
INSERT INTO "ledger" VALUES('t',17,1895302800000000,NULL,'committee','unblinded_data.read','232adb04fc9bd0bb1c8d3554da64dfd4192119546e9904aab5d0aaed38c7d37e',NULL,'{"sequence":17,"previous":"9a2399677108e3c3651af40bb059142cbc5edcf33130482c76a80576d2c00692","at":"2030-01-22T09:00:00Z","actor":"committee","action":"unblinded_data.read","details":{"what":"looks","participant":null},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',18,1895302800000000,NULL,'coordinator','outcomes.recorded','3001298434a56bcd021f18b65594fbfd502d362fddaf39ffa8c36aac3ed07811',NULL,'{"sequence":18,"previous":"232adb04fc9bd0bb1c8d3554da64dfd4192119546e9904aab5d0aaed38c7d37e","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false},{"sequence":33,"status":"recorded","correction":false},{"sequence":34,"status":"recorded","correction":false},{"sequence":35,"status":"recorded","correction":false},{"sequence":36,"status":"recorded","correction":false},{"sequence":37,"status":"recorded","correction":false},{"sequence":38,"status":"recorded","correction":false},{"sequence":39,"status":"recorded","correction":false},{"sequence":40,"status":"recorded","correction":false},{"sequence":41,"status":"recorded","correction":false},{"sequence":42,"status":"recorded","correction":false},{"sequence":43,"status":"recorded","correction":false},{"sequence":44,"status":"recorded","correction":false},{"sequence":45,"status":"recorded","correction":false},{"sequence":46,"status":"recorded","correction":false},{"sequence":47,"status":"recorded","correction":false},{"sequence":48,"status":"recorded","correction":false},{"sequence":49,"status":"recorded","correction":false},{"sequence":50,"status":"recorded","correction":false},{"sequence":51,"status":"recorded","correction":false},{"sequence":52,"status":"recorded","correction":false},{"sequence":53,"status":"recorded","correction":false},{"sequence":54,"status":"recorded","correction":false},{"sequence":55,"status":"recorded","correction":false},{"sequence":56,"status":"recorded","correction":false},{"sequence":57,"status":"recorded","correction":false},{"sequence":58,"status":"recorded","correction":false},{"sequence":59,"status":"recorded","correction":false},{"sequence":60,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"7f47cabe0c425710e97d01a653ccfb6baee3b6efb200920b1472df3ee7f37955"}}',NULL,'{"salt":"357c6bf06c0c12bb8a6fa2eb427f51c0","values":{"participants":[{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0}],"reason":null}}',NULL);
INSERT INTO "ledger" VALUES('t',19,1895302800000000,NULL,'manager','enrolment.ended','9a545e3ac32277726b2fe87801539ba82c15789dfac16c92ab622e411ed687ae',NULL,'{"sequence":19,"previous":"3001298434a56bcd021f18b65594fbfd502d362fddaf39ffa8c36aac3ed07811","at":"2030-01-22T09:00:00Z","actor":"manager","action":"enrolment.ended","details":{"cause":"closure","skipped_boundaries":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',20,1895302800000000,NULL,'manager','trial.closed','536c0292d0f7d57888aa50f5e1147c7353de3daa0f9b0ab4cd3766d1d59a315e','d38fb0b688d03e00714aecac7d789bfcc8f80ad1586951b08bd2f9c2f34a0b163528284128f38825977e3a1978abdb3c6630067d7bd67b2d15dea6976551930d','{"sequence":20,"previous":"9a545e3ac32277726b2fe87801539ba82c15789dfac16c92ab622e411ed687ae","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.closed","details":{"secret":"0707070707070707070707070707070707070707070707070707070707070707"},"hidden":{"personal":"0ff83807a6dbf7e6ebd49e9c6fcab5e8367be0892dcf69e382f1536417ec1a16"}}',NULL,NULL,'{"salt":"85f632220736bfba0eedab18d42302b6","values":{"reason":"Done."}}');
INSERT INTO "ledger" VALUES('',9,1895302800000000,NULL,'(tests)','user.added','1881e53ac5f0afabb6bb0c849c1a958e50ca9726027e3dee6767e14168423c58',NULL,'{"sequence":9,"previous":"ccf53de815c83bab39b4c79a263bbd1bca99067f05e396d899e1b583176c3ffc","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"statistician","grants":[{"role":"statistician","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',10,1895302800000000,NULL,'(tests)','token.issued','0fb3dbb3bed6d9ce68c744161e9e9af10572c5c4cb96bee36a4457e1710661e9',NULL,'{"sequence":10,"previous":"1881e53ac5f0afabb6bb0c849c1a958e50ca9726027e3dee6767e14168423c58","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"statistician","token":"d514b8c97a32","fingerprint":"2141d77208003cc0cef9c929474afe9559573faf64b1ae2602a91bc0644adce3"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',21,1895302800000000,NULL,'statistician','ledger.exported','cb98e8bae3ee51e91bf0277dba581f41854c896286951fa54819a1f2ea4b100c','afa1105010c496b7c2dc30246399acfc5eaa78a44720569177e2b44570744d64d5831ba0a65677fd8d339be8ad662bb0189df28af78059fc5e1da8dfe6dfdc00','{"sequence":21,"previous":"536c0292d0f7d57888aa50f5e1147c7353de3daa0f9b0ab4cd3766d1d59a315e","at":"2030-01-22T09:00:00Z","actor":"statistician","action":"ledger.exported","details":{"withheld":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',1,1895302800000000,NULL,'manager','trial.registered','ee00674995f8f96f73546640450369a4c12ff19f81633249cc417be6d2b29bd0',NULL,'{"sequence":1,"previous":"cf3d7f7b4a776bbbf3b80cbe5f4279ea52f2590270e342192899daf2de8e5818","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none","test":"cumulative"}}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',2,1895302800000000,NULL,'manager','trial.activated','5048707a73e3046f6d18dc67e368e8d9cb3328e13875188c43a91623a59fbf92','9f11294d6e1f9fccd6f86b8f349d13eddceadee4a26390e8db8642feba0a48ffd99bb7a71d2eea609ed372f2f376ce11b58db94c70a1b71b474ecc1412fead00','{"sequence":2,"previous":"ee00674995f8f96f73546640450369a4c12ff19f81633249cc417be6d2b29bd0","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"f731de9b7af4ab535e024016d076baad7b9718b65ae2756c1be85d59053e6bc2","method":2,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"3b45bf246e31be4028309e2b3c3275e7529d148ec0c3bffc0ecc052c057fd52c","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',3,1895302800000000,NULL,'manager','plan.published','215c214dfd2cb95889da485512b30a761249062ff330e95ee0e1ceb515b2c848','6ee5bbfa05b0e71999b0d50aff4571afd34c0264e4acfd23ce5c91942f9792d8a26bc2421b2906bd3fe3ce99a0a66637862aa1b11b79fd92da911b911dd23f0a','{"sequence":3,"previous":"5048707a73e3046f6d18dc67e368e8d9cb3328e13875188c43a91623a59fbf92","at":"2030-01-22T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"a65cd49ca8c38dd142883532406bff0dbf15651108d7ede5d3b09877d9088723","results":"3372b47cd70f11bd935b98c455e382e4e732db272b30e955f1dca6c464bd2584"}}','{"salt":"f72718f925d394721cf0ae69c49b4a5a","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"88f4094ee60099113f3490f242cbe84b","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('running',4,1895302800000000,NULL,'coordinator','participants.enrolled','59656b0bc4955160d4ab4f9795a5b3e5bb945521f0183590f83377b19661dd43',NULL,'{"sequence":4,"previous":"215c214dfd2cb95889da485512b30a761249062ff330e95ee0e1ceb515b2c848","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null},{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null},{"sequence":31,"site":null},{"sequence":32,"site":null}]},"hidden":{"arms":"ce78b29c52382309624c89b523d4c910d21bda8108d7d867b30eba04a4bf1043","results":"2279b97163db6a843de8cf974e3784cea8a6a9aebf73201c057ed688d9373689","personal":"1671baa0456661f191893cd022cd7fa8ede0ed13894242f47eeb3db8cee2eca0"}}','{"salt":"07c4f7e255e5da0dbea44d1db938dfc5","values":{"participants":[{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"}]}}','{"salt":"3d1cf93dcd630c01bb4a368cefa5af79","values":{"participants":[{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,2,11]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,8,5]},{"masses":[6,9,3]},{"masses":[7,10,1]},{"masses":[5,11,2]},{"masses":[6,9,3]},{"masses":[4,10,4]},{"masses":[5,8,5]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[9,3,6]},{"masses":[7,4,7]}]}}','{"salt":"940d285435bcc065c474abfc96e5b862","values":{"participants":[{"id":"p1","strata":{},"covariates":{},"code":null},{"id":"p2","strata":{},"covariates":{},"code":null},{"id":"p3","strata":{},"covariates":{},"code":null},{"id":"p4","strata":{},"covariates":{},"code":null},{"id":"p5","strata":{},"covariates":{},"code":null},{"id":"p6","strata":{},"covariates":{},"code":null},{"id":"p7","strata":{},"covariates":{},"code":null},{"id":"p8","strata":{},"covariates":{},"code":null},{"id":"p9","strata":{},"covariates":{},"code":null},{"id":"p10","strata":{},"covariates":{},"code":null},{"id":"p11","strata":{},"covariates":{},"code":null},{"id":"p12","strata":{},"covariates":{},"code":null},{"id":"p13","strata":{},"covariates":{},"code":null},{"id":"p14","strata":{},"covariates":{},"code":null},{"id":"p15","strata":{},"covariates":{},"code":null},{"id":"p16","strata":{},"covariates":{},"code":null},{"id":"p17","strata":{},"covariates":{},"code":null},{"id":"p18","strata":{},"covariates":{},"code":null},{"id":"p19","strata":{},"covariates":{},"code":null},{"id":"p20","strata":{},"covariates":{},"code":null},{"id":"p21","strata":{},"covariates":{},"code":null},{"id":"p22","strata":{},"covariates":{},"code":null},{"id":"p23","strata":{},"covariates":{},"code":null},{"id":"p24","strata":{},"covariates":{},"code":null},{"id":"p25","strata":{},"covariates":{},"code":null},{"id":"p26","strata":{},"covariates":{},"code":null},{"id":"p27","strata":{},"covariates":{},"code":null},{"id":"p28","strata":{},"covariates":{},"code":null},{"id":"p29","strata":{},"covariates":{},"code":null},{"id":"p30","strata":{},"covariates":{},"code":null},{"id":"p31","strata":{},"covariates":{},"code":null},{"id":"p32","strata":{},"covariates":{},"code":null}]}}');
INSERT INTO "ledger" VALUES('running',5,1895302800000000,NULL,'coordinator','outcomes.recorded','46e06359a00ae6f70de86e3f4065139f78c96bb55cdb1cae78c1cee2e30d1d55',NULL,'{"sequence":5,"previous":"59656b0bc4955160d4ab4f9795a5b3e5bb945521f0183590f83377b19661dd43","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false},{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"70a0b3e51efbf95b2729f56f7cdc5ec4643c77ce0e7a18e584aee0e7bd196a51"}}',NULL,'{"salt":"4451da21ace7c373eb34aa49eb033b42","values":{"participants":[{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0}],"reason":null}}',NULL);
INSERT INTO "ledger" VALUES('running',6,1895302800000000,NULL,'(scheduler)','look.taken','9de9457cd851210d342e3f031f5ad71b4eb024b9adbe5c65af246b54550c651f',NULL,'{"sequence":6,"previous":"46e06359a00ae6f70de86e3f4065139f78c96bb55cdb1cae78c1cee2e30d1d55","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":5,"as_of":"2030-01-22T09:00:00Z","enrolled":32,"edition":2},"hidden":{"results":"59772f54c1a3ab4b14491fb3279757a2c0d56247d86d070a297e3807585b4a07"}}',NULL,'{"salt":"d394cfb602d43084ad5b5a511ea9ed96","values":{"report":{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.47213595499958,"bound":2.4712177578778936,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.58257569495584,"bound":2.4712177578778936,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":11,"mean":0.0,"interval":[0.0,0.409483014084053],"statistic":4.58257569495584,"bound":2.4712177578778936,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.58 standard errors, beyond the bound of 2.47."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,11]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{"mean":[0.9166666666666666,0.9230769230769231,0.07692307692307693],"variance":[0.005876068376068379,0.005071851225697377,0.00507185122569738]},"shared":{"spent":0.007318912688593304,"outcomes":[32],"bounds":[2.4412177578778937],"exponent":2.0},"stages":{"closed":[{"look":1,"information":0.25,"through":32,"late":[],"dropped":[]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('running',7,1895302800000000,NULL,'(scheduler)','plan.published','7a6606024c48930341116efe5404cfe6e44e4b8fb8ab3ed1658d7e922fbb04ca','86428e174c934fe4a680e9651d878495030af878d8c8433bb7336cbd1ff4135fe038346fa45a3fbd4f861db71d839379fbf66ad2c25ea5312f343d54bf545a03','{"sequence":7,"previous":"9de9457cd851210d342e3f031f5ad71b4eb024b9adbe5c65af246b54550c651f","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"5e0cf3626da556a4d0e866c5f1970e9c8d9da8f2dac33d90a2dbf96b9a1b4a0a","results":"5803571a7fc83261b5e357f4e262e3c754ff8fcd289d25db1a9c2671573b60fc"}}','{"salt":"678ce16fa0d17f8f4328024835c748cf","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"8cda4aa2f83f3305cc85bfd2162ddcec","values":{"arms":[{"weight":91227},{"weight":108772},{"weight":0}]}}',NULL);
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
INSERT INTO "tokens" VALUES('ff87850fef59','manager','73ca03a47a0bca8a9dfd648e8445d9f3a5f1e2879039f55e93bfebebf715b81b',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('0f6137cd647e','coordinator','c0dbc8145fb3c35a761b33cbe8c776a0cfa986b65d6232dcca3fb1c924624b22',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('982c587e7fe3','committee','c0f9569c4fc5aa003f3b3d317b6d916da23bd191b0a4b474accfb22ef1cdd669',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('100beee2a737','unblinder','7925de335360d89900d214384e0aa3a0ee7fc130006c43462b1c97bda81bea3b',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('d514b8c97a32','statistician','817e0a5d1085ce4c474b5078659d1d646699f54eeb1d081a33091a38a8350126',1895302800000000,NULL);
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
	due_at_outcome_changes INTEGER, recovery TEXT DEFAULT '{}' NOT NULL, clock_corrections TEXT DEFAULT '[]' NOT NULL, ever_suspended BOOLEAN DEFAULT 0 NOT NULL, pauses INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "trials" VALUES('t','8fd0d452f05ba92a3f02e25b92a963b700be7a730da2c93ef5e3c3b783131fc0','closed','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','[]',60,61,3,2,0,2,2,2,'{"statuses":["open","open","dropped"],"weights":[1,1,0],"rule":null}',NULL,21,'cb98e8bae3ee51e91bf0277dba581f41854c896286951fa54819a1f2ea4b100c',1895302800000000,NULL,NULL,NULL,'{"restores":[],"shut":false,"next_lost":null,"entered":0}','[]',0,0);
INSERT INTO "trials" VALUES('running','5048707a73e3046f6d18dc67e368e8d9cb3328e13875188c43a91623a59fbf92','enrolling','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','[]',32,32,2,1,0,1,0,0,'{"statuses":["open","open","dropped"],"weights":[91227,108772,0],"rule":null}',NULL,7,'7a6606024c48930341116efe5404cfe6e44e4b8fb8ab3ed1658d7e922fbb04ca',1895302800000000,NULL,60,NULL,'{"restores":[],"shut":false,"next_lost":null,"entered":0}','[]',0,0);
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
CREATE INDEX ix_sign_in_attempts_at ON sign_in_attempts (at);
CREATE INDEX ix_sign_in_attempts_name_hash ON sign_in_attempts (name_hash);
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
CREATE TRIGGER later_secrets_refuse_update BEFORE update ON later_secrets BEGIN SELECT RAISE(ABORT, 'later_secrets cannot be changed'); END;
CREATE TRIGGER later_secrets_refuse_delete BEFORE delete ON later_secrets BEGIN SELECT RAISE(ABORT, 'later_secrets cannot be changed'); END;
COMMIT;
