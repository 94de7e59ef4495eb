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
INSERT INTO "designs" VALUES('t','{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]}}',X'DCA5D6AEC6FC7B1E5E4954639ED6AA42E8FEA91F2BD0531C97D91FE3D42DE14FF2F5FD9B757E76A57680563AFE56BFB290C4C0FFB282D3EDC3CADB84');
INSERT INTO "designs" VALUES('running','{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]}}',X'9D45821D41FEE3CCEE43399518678FA5CBC86894DAF3F18CB1BC5CA1B21CBE7BBD99C496C4BAFF1653F8F7F03E4CD608D03573C3E11F6F058435FC9E');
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
INSERT INTO "installation" VALUES(1,'8a35ddecbc2a156c57f64a5dc0b96d82318d698f1a90006561ddc7d6225e660f',10,'8d54ba4b7e766cc2e5dad38c9a6dda6b8405ccc07c21616115b2dc76f9d1ea65',1895302800000000);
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
INSERT INTO "ledger" VALUES('',2,1893488400000000,NULL,'(tests)','token.issued','fc95deb5c869b6fb6c96ac163f704fe699a785b84963c3008cf007a97fea997c',NULL,'{"sequence":2,"previous":"a19b37082885b344f88c6912251603d7c46ed01c47c65fd5f22776c8d496c736","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"manager","token":"4528644dbd8e"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',1,1893488400000000,NULL,'manager','trial.registered','55bb68170160ae785c5bc21868bc5d9fc4a51ab43c40ead38017c923cb4d48f2',NULL,'{"sequence":1,"previous":"a843b62b2666cc99f1d491212e4cade3368cac61fdb77692eb18c9c777ddd8cb","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',2,1893488400000000,NULL,'manager','trial.activated','9f996c9478c337369c5d220b235f00eda7ce2bcd9d1d0a7fc5f88bbbed39d666','27a5a2c35928e76fa5022191746f1e7400cc446ceb84e08734b711161db2b1185b88e727872fe9add312243036664073d7aa74c319479e4ddb30197f8bd02002','{"sequence":2,"previous":"55bb68170160ae785c5bc21868bc5d9fc4a51ab43c40ead38017c923cb4d48f2","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"ba3746fe62eb73f0a8caf366ca27a22d8fc60f08febbd6d69f41cd22d90189e9","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"8a35ddecbc2a156c57f64a5dc0b96d82318d698f1a90006561ddc7d6225e660f","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',3,1893488400000000,NULL,'manager','plan.published','2f10d01d415a9a994b79dd394d7c80ef9e87a286d79e6a776ff5a9db3aebfffe','3dade4cc7c654bca2a1a10760a1eb09f9f9aeebb895f07c9d1256d3e823597aab3616586ca91627ae0293413b6a379c30820d02779808c277d613cf31135ff00','{"sequence":3,"previous":"9f996c9478c337369c5d220b235f00eda7ce2bcd9d1d0a7fc5f88bbbed39d666","at":"2030-01-01T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"82945df2e0f4c1aa32693025fdccb8a4549ba2668521ce451accd289fe8299d8","results":"dc4406ac9caa6eded6ebaec30142adb26afdd1408d1ab299c64e7ccdf69d9dd1"}}','{"salt":"bc6ab3c93983c8f1db6996941bf2e36b","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"b98d998ff4adea2d550d8493d7d918c6","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('',3,1893488400000000,NULL,'(tests)','user.added','6e5801ea5ae780720c159fb8d446d02138fbf821617ac3ee2a59a125491cbe31',NULL,'{"sequence":3,"previous":"fc95deb5c869b6fb6c96ac163f704fe699a785b84963c3008cf007a97fea997c","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"coordinator","grants":[{"role":"coordinator","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',4,1893488400000000,NULL,'(tests)','token.issued','a8a1732820aa6250e98d47c3c1b3286fb12a1f31559757fbabff215c5fe406ca',NULL,'{"sequence":4,"previous":"6e5801ea5ae780720c159fb8d446d02138fbf821617ac3ee2a59a125491cbe31","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"coordinator","token":"4a7bb2524972"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',4,1893488400000000,NULL,'coordinator','participants.enrolled','0fcefce7a822251a81a01cfea23d9f1068f053ca58ead9bafc5a1ee0dd94401e',NULL,'{"sequence":4,"previous":"2f10d01d415a9a994b79dd394d7c80ef9e87a286d79e6a776ff5a9db3aebfffe","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null}]},"hidden":{"arms":"27e5de68e8ee7b94d014872d5291038dd61f74c30d2e9cdf0d94a302b51061c4","results":"468a7731eec9fd8e95e1398f160c283be96230a34e387986636e2476b614545c","personal":"d4aab13843164064cc9f7c36337a885dd136afbcdec5bc4a2566aa8bcc6e76e6"}}','{"salt":"0c9ae033fcce91b40c4794e5823f8b39","values":{"participants":[{}]}}','{"salt":"29ca51190b7719215cee750cb35ee25f","values":{"participants":[{"masses":[6,6,6],"arm":"alder"}]}}','{"salt":"c6f7542e918b9c4fe3aa2e7fa59e2f1b","values":{"participants":[{"id":"p1","strata":{"sex":"f"},"covariates":{},"code":"MMWT-PYM6"}]}}');
INSERT INTO "ledger" VALUES('t',5,1893488400000000,NULL,'coordinator','participants.enrolled','8da0f98e05a3b815a83ee94185b1b87c5d1f11a5f4473a9ac18be80e88e26675',NULL,'{"sequence":5,"previous":"0fcefce7a822251a81a01cfea23d9f1068f053ca58ead9bafc5a1ee0dd94401e","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null}]},"hidden":{"arms":"3e42ff5e6ff7781aa4d8c723b627a2ffdb9abb14282dede42083d6c7e43db39d","results":"826cae38fe5148de7bde58ee26333cb96771087057b32df79bcc9b79acfc6fc4","personal":"d9a29aeca96f8b2f4e1d01e7396f2c56e8af9a161e01408196ae557c5c917850"}}','{"salt":"2852641f6a9220af93ed27b921526422","values":{"participants":[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]}}','{"salt":"8256ae3350ad4b2490162329c67d09bc","values":{"participants":[{"masses":[6,6,6],"arm":"birch"},{"masses":[7,4,7],"arm":"birch"},{"masses":[8,2,8],"arm":"alder"},{"masses":[6,3,9],"arm":"cedar"},{"masses":[7,4,7],"arm":"birch"},{"masses":[8,2,8],"arm":"alder"},{"masses":[6,3,9],"arm":"birch"},{"masses":[7,1,10],"arm":"cedar"},{"masses":[8,2,8],"arm":"cedar"},{"masses":[9,3,6],"arm":"alder"},{"masses":[7,4,7],"arm":"cedar"},{"masses":[8,5,5],"arm":"alder"},{"masses":[6,6,6],"arm":"alder"},{"masses":[4,7,7],"arm":"birch"},{"masses":[5,5,8],"arm":"cedar"},{"masses":[6,6,6],"arm":"birch"},{"masses":[7,4,7],"arm":"alder"},{"masses":[5,5,8],"arm":"birch"},{"masses":[6,3,9],"arm":"cedar"},{"masses":[7,4,7],"arm":"cedar"},{"masses":[8,5,5],"arm":"cedar"},{"masses":[9,6,3],"arm":"alder"},{"masses":[7,7,4],"arm":"cedar"},{"masses":[8,8,2],"arm":"alder"},{"masses":[6,9,3],"arm":"birch"},{"masses":[7,7,4],"arm":"alder"},{"masses":[5,8,5],"arm":"birch"},{"masses":[6,6,6],"arm":"birch"},{"masses":[7,4,7],"arm":"birch"}]}}','{"salt":"725d0bed71627dcb44982de992ab9c35","values":{"participants":[{"id":"p2","strata":{"sex":"m"},"covariates":{},"code":"A45H-SAPY"},{"id":"p3","strata":{"sex":"m"},"covariates":{},"code":"N9CN-SYYX"},{"id":"p4","strata":{"sex":"m"},"covariates":{},"code":"X1F7-YJQM"},{"id":"p5","strata":{"sex":"m"},"covariates":{},"code":"PG63-1R0Z"},{"id":"p6","strata":{"sex":"m"},"covariates":{},"code":"KHRF-DQC1"},{"id":"p7","strata":{"sex":"m"},"covariates":{},"code":"M4V1-EN39"},{"id":"p8","strata":{"sex":"m"},"covariates":{},"code":"3667-GHYZ"},{"id":"p9","strata":{"sex":"m"},"covariates":{},"code":"Y7XK-Q3J6"},{"id":"p10","strata":{"sex":"m"},"covariates":{},"code":"QZB0-DETY"},{"id":"p11","strata":{"sex":"m"},"covariates":{},"code":"C2EV-J3MZ"},{"id":"p12","strata":{"sex":"m"},"covariates":{},"code":"DAY6-59BT"},{"id":"p13","strata":{"sex":"m"},"covariates":{},"code":"52BC-Q9KA"},{"id":"p14","strata":{"sex":"m"},"covariates":{},"code":"J11X-BJM3"},{"id":"p15","strata":{"sex":"m"},"covariates":{},"code":"W886-WJEE"},{"id":"p16","strata":{"sex":"m"},"covariates":{},"code":"DMDG-EGRM"},{"id":"p17","strata":{"sex":"m"},"covariates":{},"code":"RP7Y-KQ2Y"},{"id":"p18","strata":{"sex":"m"},"covariates":{},"code":"ZDJ7-K1TE"},{"id":"p19","strata":{"sex":"m"},"covariates":{},"code":"AP4N-Q5K9"},{"id":"p20","strata":{"sex":"m"},"covariates":{},"code":"0Q77-RHQV"},{"id":"p21","strata":{"sex":"m"},"covariates":{},"code":"3K8E-PBF0"},{"id":"p22","strata":{"sex":"m"},"covariates":{},"code":"RPCK-RFWP"},{"id":"p23","strata":{"sex":"m"},"covariates":{},"code":"661R-TTQX"},{"id":"p24","strata":{"sex":"m"},"covariates":{},"code":"1X0D-A6GF"},{"id":"p25","strata":{"sex":"m"},"covariates":{},"code":"TQWD-BMKY"},{"id":"p26","strata":{"sex":"m"},"covariates":{},"code":"VF82-C107"},{"id":"p27","strata":{"sex":"m"},"covariates":{},"code":"RRSN-GJJ0"},{"id":"p28","strata":{"sex":"m"},"covariates":{},"code":"XE7D-73EN"},{"id":"p29","strata":{"sex":"m"},"covariates":{},"code":"K4KA-FF8R"},{"id":"p30","strata":{"sex":"m"},"covariates":{},"code":"PQ6H-GKWK"}]}}');
INSERT INTO "ledger" VALUES('t',6,1893574800000000,NULL,'coordinator','outcomes.recorded','914fde56fecc6e53731e9aef9398f09c4454511ceb12bccc6487c641b3c4c3a3',NULL,'{"sequence":6,"previous":"8da0f98e05a3b815a83ee94185b1b87c5d1f11a5f4473a9ac18be80e88e26675","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"62d902a6fa9521d93c1b4d24b16014a31a7f864a0abfa5d17437e9f2d34d71cd","personal":"134e1a5f2e671e55b1faf4897d2188fc0fd2465360cfdba3b84f8f511c08992b"}}',NULL,'{"salt":"2910599a2005b601c75449f0453a5a33","values":{"participants":[{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0}]}}','{"salt":"8469c825a6f111d6b1d4f55f385f991d","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',7,1893574800000000,NULL,'(scheduler)','look.taken','b024785818eb265cbf0e0420948590d00d9c5e863397ee73011940714a6392a3',NULL,'{"sequence":7,"previous":"914fde56fecc6e53731e9aef9398f09c4454511ceb12bccc6487c641b3c4c3a3","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":6,"as_of":"2030-01-02T09:00:00Z","enrolled":30},"hidden":{"results":"d6c287729dabb79a05300adc811cd1d355bb3f53dae4d4bbe95dc52f755177b9"}}',NULL,'{"salt":"f773f1b9cee5107908fc6922602e920b","values":{"report":{"explanation":"Look 1, on 30 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.242640687119285,"bound":2.446505473308207,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.358898943540673,"bound":2.446505473308207,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":4.350769199066282,"bound":2.446505473308207,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.36 standard errors (4.35 after allowing for few or skewed outcomes), beyond the bound of 2.45."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,9]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.007212430360978926,"outcomes":[30],"bounds":[2.446505473308207]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',8,1893574800000000,NULL,'(scheduler)','plan.published','7d424929faf57ab532bd58ac8cc954e20ad0f6f329d1354e71c25a9fbec0236a','b7c2ea0d3eac42e999e0e1d5baab073649dae5510bb116d147132780ca452244963693f6dec8c7d84c688fac6c1a283041b43f4b2ca2a211e51b89b77399c20b','{"sequence":8,"previous":"b024785818eb265cbf0e0420948590d00d9c5e863397ee73011940714a6392a3","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"36599f27034fb66aab6ebd73def0a8476f47458414e1201738d076fabad5405b","results":"11b4ec916f08d8c5f334cbefaa1a560c50dde63c4cd26c45bde95047839a45f0"}}','{"salt":"45b730c33d6ac571300f7cf1d2ac2da1","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"684c01f16ce9a095329140ffc42d2c35","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('t',9,1893574800000000,NULL,'coordinator','outcomes.recorded','9265f9da51762a42b4479b727f49f19f5b8cee5d60d51ee0c0374d381420c3d6',NULL,'{"sequence":9,"previous":"7d424929faf57ab532bd58ac8cc954e20ad0f6f329d1354e71c25a9fbec0236a","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":2,"status":"missing","correction":true}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"5d472e8a136f77e1f9c62c54b1d66f1c2075ecdf39639d91fa8e86044c639ce2","personal":"0b6581486882e6bb89c0a1b0e97f66fe4c3c5393bab679d076ee82fc56966c31"}}',NULL,'{"salt":"a4d2c6fb6d6e825cd89125ae230d5b89","values":{"participants":[{"value":null}]}}','{"salt":"70d851073da51f5f9fb914960252f186","values":{"reason":"Form was lost."}}');
INSERT INTO "ledger" VALUES('t',10,1893574800000000,NULL,'coordinator','participants.enrolled','fc8944f712fe63e1bf128c6e7531496a2144c5de8c54d43223520f66455c1604',NULL,'{"sequence":10,"previous":"9265f9da51762a42b4479b727f49f19f5b8cee5d60d51ee0c0374d381420c3d6","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":2,"eligibility_confirmed":[],"participants":[{"sequence":31,"site":null},{"sequence":32,"site":null},{"sequence":33,"site":null},{"sequence":34,"site":null},{"sequence":35,"site":null},{"sequence":36,"site":null},{"sequence":37,"site":null},{"sequence":38,"site":null},{"sequence":39,"site":null},{"sequence":40,"site":null},{"sequence":41,"site":null},{"sequence":42,"site":null},{"sequence":43,"site":null},{"sequence":44,"site":null},{"sequence":45,"site":null},{"sequence":46,"site":null},{"sequence":47,"site":null},{"sequence":48,"site":null},{"sequence":49,"site":null},{"sequence":50,"site":null},{"sequence":51,"site":null},{"sequence":52,"site":null},{"sequence":53,"site":null},{"sequence":54,"site":null},{"sequence":55,"site":null},{"sequence":56,"site":null},{"sequence":57,"site":null},{"sequence":58,"site":null},{"sequence":59,"site":null},{"sequence":60,"site":null}]},"hidden":{"arms":"77e353bf51e08bd0f169861d8dc7cca75308508fd9882be6a7202916c9bde816","results":"82a1be50b05cb88bba7be9ff0b304773262f571e67e0c3cecd8e0a75f7fc1a18","personal":"6a5037380b487b7e28cf715cf5e48b64aae565e8b8317b90ee78ebee866025fd"}}','{"salt":"f9619e5a69f7994db98bb6aa42d29d78","values":{"participants":[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]}}','{"salt":"e31d253c6f47135b3016e98fa463f022","values":{"participants":[{"masses":[4,4,0],"arm":"alder"},{"masses":[3,5,0],"arm":"birch"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"birch"},{"masses":[7,1,0],"arm":"alder"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"birch"},{"masses":[6,2,0],"arm":"alder"},{"masses":[5,3,0],"arm":"alder"},{"masses":[4,4,0],"arm":"alder"},{"masses":[3,5,0],"arm":"birch"},{"masses":[4,4,0],"arm":"birch"},{"masses":[5,3,0],"arm":"birch"}]}}','{"salt":"7b34d59dd7b1116facb9afcc27ca0319","values":{"participants":[{"id":"p31","strata":{"sex":"f"},"covariates":{},"code":"7P2X-1E7S"},{"id":"p32","strata":{"sex":"f"},"covariates":{},"code":"13YA-J5G8"},{"id":"p33","strata":{"sex":"f"},"covariates":{},"code":"B6Y2-KJ8G"},{"id":"p34","strata":{"sex":"f"},"covariates":{},"code":"S3ZY-9Z4A"},{"id":"p35","strata":{"sex":"f"},"covariates":{},"code":"2RA4-MXM4"},{"id":"p36","strata":{"sex":"f"},"covariates":{},"code":"ZM68-KRHJ"},{"id":"p37","strata":{"sex":"f"},"covariates":{},"code":"7EJM-VJRS"},{"id":"p38","strata":{"sex":"f"},"covariates":{},"code":"E1QQ-2VXX"},{"id":"p39","strata":{"sex":"f"},"covariates":{},"code":"WTRZ-4XV4"},{"id":"p40","strata":{"sex":"f"},"covariates":{},"code":"F67A-6J0M"},{"id":"p41","strata":{"sex":"f"},"covariates":{},"code":"GTVN-KW84"},{"id":"p42","strata":{"sex":"f"},"covariates":{},"code":"ZB67-7KY7"},{"id":"p43","strata":{"sex":"f"},"covariates":{},"code":"M7BC-67W7"},{"id":"p44","strata":{"sex":"f"},"covariates":{},"code":"2K8P-NFGP"},{"id":"p45","strata":{"sex":"f"},"covariates":{},"code":"P3BZ-6R7N"},{"id":"p46","strata":{"sex":"f"},"covariates":{},"code":"ZC56-DPXX"},{"id":"p47","strata":{"sex":"f"},"covariates":{},"code":"V14Z-PQWF"},{"id":"p48","strata":{"sex":"f"},"covariates":{},"code":"4Y1F-BT2R"},{"id":"p49","strata":{"sex":"f"},"covariates":{},"code":"7AXA-J0KW"},{"id":"p50","strata":{"sex":"f"},"covariates":{},"code":"E4HQ-8HJM"},{"id":"p51","strata":{"sex":"f"},"covariates":{},"code":"JQYW-P3E6"},{"id":"p52","strata":{"sex":"f"},"covariates":{},"code":"X5R8-WMG3"},{"id":"p53","strata":{"sex":"f"},"covariates":{},"code":"MZSX-Q3XF"},{"id":"p54","strata":{"sex":"f"},"covariates":{},"code":"5AKJ-ZV59"},{"id":"p55","strata":{"sex":"f"},"covariates":{},"code":"PM9G-ADVP"},{"id":"p56","strata":{"sex":"f"},"covariates":{},"code":"W0DE-PC0P"},{"id":"p57","strata":{"sex":"f"},"covariates":{},"code":"E1KN-4REJ"},{"id":"p58","strata":{"sex":"f"},"covariates":{},"code":"R9MH-1WST"},{"id":"p59","strata":{"sex":"f"},"covariates":{},"code":"QTEW-978G"},{"id":"p60","strata":{"sex":"f"},"covariates":{},"code":"NQY5-26E6"}]}}');
INSERT INTO "ledger" VALUES('t',11,1895302800000000,NULL,'(scheduler)','look.overdue','b282d898fb4bc687f444e3aa823035199226d8e8231a3b4bba826fca616f6cbd',NULL,'{"sequence":11,"previous":"fc8944f712fe63e1bf128c6e7531496a2144c5de8c54d43223520f66455c1604","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.overdue","details":{"boundary":2},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',5,1895302800000000,NULL,'(tests)','user.added','e706931de4b12077b701cb84ea127fba535b03bf2bfd904440e7e0770b53b7cb',NULL,'{"sequence":5,"previous":"a8a1732820aa6250e98d47c3c1b3286fb12a1f31559757fbabff215c5fe406ca","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"committee","grants":[{"role":"committee","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',6,1895302800000000,NULL,'(tests)','token.issued','1b4b212bdcc997df5efa01d452b5b8871e7ed7382e38a7add3bcf57f59eaba32',NULL,'{"sequence":6,"previous":"e706931de4b12077b701cb84ea127fba535b03bf2bfd904440e7e0770b53b7cb","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"committee","token":"667ab655df8f"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',12,1895302800000000,NULL,'committee','look.short_data_approved','8b5c57e2dc06060ccc72570d37555d5c827d10c3d1423fcd8c346717d11ce026',NULL,'{"sequence":12,"previous":"b282d898fb4bc687f444e3aa823035199226d8e8231a3b4bba826fca616f6cbd","at":"2030-01-22T09:00:00Z","actor":"committee","action":"look.short_data_approved","details":{"boundary":2},"hidden":{"results":"8b8d95e1a030edcbaf9c11be0f4779d6dde1dd24690784d745d82c86523191c7"}}',NULL,'{"salt":"0f7fe91e2575258fee495808a4c66fdf","values":{"reason":"Go on."}}',NULL);
INSERT INTO "ledger" VALUES('t',13,1895302800000000,NULL,'(scheduler)','look.taken','8aef3c75a87cdbafd5a909dad4aba1224103381b86f6a5eaceab17e9a7f53e14',NULL,'{"sequence":13,"previous":"8b5c57e2dc06060ccc72570d37555d5c827d10c3d1423fcd8c346717d11ce026","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":2,"boundary":2,"skipped_boundaries":[],"position":12,"as_of":"2030-01-22T09:00:00Z","enrolled":60},"hidden":{"results":"e377162d817e570aa425aa3ff3125861a38f592c032d50cd0bb1f1a44eec7566"}}',NULL,'{"salt":"24eb0bab7c479677fe2064912b0a5442","values":{"report":{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":9,"mean":0.0,"interval":[0.0,0.45270050524687316],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,9]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.011421033193461556,"outcomes":[30,29],"bounds":[2.446505473308207,2.2927456019242527]},"stages":{"closed":[{"look":1,"information":0.25,"through":30,"late":[],"dropped":[]},{"look":2,"information":0.5,"through":30,"late":[],"dropped":[2]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',14,1895302800000000,NULL,'(scheduler)','plan.published','bd52f0da89560c54f93647ccc3d08a60e262d830f7bd0604e2ac7cae00e2e7e2','e9aa4b0953931cd562d96d1422c5fa7f728d23b84bed45d58fe6a7df9e09309509555c5552ea9267f02f0689256e483c1a431b8affe20dee26d3de1f6b7c1802','{"sequence":14,"previous":"8aef3c75a87cdbafd5a909dad4aba1224103381b86f6a5eaceab17e9a7f53e14","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":3,"look":2},"hidden":{"arms":"d18840a09ef56665993aa0e1d7198115f99a0950e987c7c3cb07f3bd1650968e","results":"a89df93b73847ad083ca85a50514260ef4907a7962a28b287f87c04350b7b112"}}','{"salt":"d1853b01bb696813eb20d46abd3a5650","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"ffefb1484f5c9a254fe5b0c9f4452bd1","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('',7,1895302800000000,NULL,'(tests)','user.added','5d94ad2546e6c8fac55eef7b0afb3d06fb3f58665669ca514c633b92c5b56044',NULL,'{"sequence":7,"previous":"1b4b212bdcc997df5efa01d452b5b8871e7ed7382e38a7add3bcf57f59eaba32","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"unblinder","grants":[{"role":"unblinder","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',8,1895302800000000,NULL,'(tests)','token.issued','e62e4c99af8e60df686d2e15b505c966a8b0d5e52802d65754b35b528832df06',NULL,'{"sequence":8,"previous":"5d94ad2546e6c8fac55eef7b0afb3d06fb3f58665669ca514c633b92c5b56044","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"unblinder","token":"c2669fb3f2f2"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',15,1895302800000000,3,'unblinder','participant.unblinded','1a05769af43ba1bb389e0ecc01739a3307dc45a09ebf07ddba27a7da44b1807a',NULL,'{"sequence":15,"previous":"bd52f0da89560c54f93647ccc3d08a60e262d830f7bd0604e2ac7cae00e2e7e2","at":"2030-01-22T09:00:00Z","actor":"unblinder","action":"participant.unblinded","details":{"participant":3},"hidden":{"personal":"413d0eb1a450213019ee610a5fd99626ccc127b80b903e593866334c0e8917c8"}}',NULL,NULL,'{"salt":"d35418dddc382f78831791758166da46","values":{"reason":"Overdose."}}');
INSERT INTO "ledger" VALUES('t',16,1895302800000000,4,'coordinator','participant.incident','54b9b1fce8669771ccc263448da773f75769da9af7de8e8e1e2f76047e0b56cb',NULL,'{"sequence":16,"previous":"1a05769af43ba1bb389e0ecc01739a3307dc45a09ebf07ddba27a7da44b1807a","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participant.incident","details":{"participant":4,"kind":"randomised_in_error"},"hidden":{"personal":"0bedc7d11f0c56156f672ac61ffd9e8a36220beb2d67459c7028c950b8b3f77a"}}',NULL,NULL,'{"salt":"51d03e58070dfeaa84a4a241dce74b7d","values":{"incident":{},"reason":"Too young."}}');
INSERT INTO "ledger" VALUES('t',17,1895302800000000,NULL,'committee','unblinded_data.read','0fd88c571ab93fa7036e6ebe3f6d07dc8e8b6cf9988e93aae0bc1e989df2fffe',NULL,'{"sequence":17,"previous":"54b9b1fce8669771ccc263448da773f75769da9af7de8e8e1e2f76047e0b56cb","at":"2030-01-22T09:00:00Z","actor":"committee","action":"unblinded_data.read","details":{"what":"looks","participant":null},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',18,1895302800000000,NULL,'coordinator','outcomes.recorded','bd033cbb0d2501982cbd27a25491bc0debf53de3c9f85240da677ab9ee02edb0',NULL,'{"sequence":18,"previous":"0fd88c571ab93fa7036e6ebe3f6d07dc8e8b6cf9988e93aae0bc1e989df2fffe","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false},{"sequence":33,"status":"recorded","correction":false},{"sequence":34,"status":"recorded","correction":false},{"sequence":35,"status":"recorded","correction":false},{"sequence":36,"status":"recorded","correction":false},{"sequence":37,"status":"recorded","correction":false},{"sequence":38,"status":"recorded","correction":false},{"sequence":39,"status":"recorded","correction":false},{"sequence":40,"status":"recorded","correction":false},{"sequence":41,"status":"recorded","correction":false},{"sequence":42,"status":"recorded","correction":false},{"sequence":43,"status":"recorded","correction":false},{"sequence":44,"status":"recorded","correction":false},{"sequence":45,"status":"recorded","correction":false},{"sequence":46,"status":"recorded","correction":false},{"sequence":47,"status":"recorded","correction":false},{"sequence":48,"status":"recorded","correction":false},{"sequence":49,"status":"recorded","correction":false},{"sequence":50,"status":"recorded","correction":false},{"sequence":51,"status":"recorded","correction":false},{"sequence":52,"status":"recorded","correction":false},{"sequence":53,"status":"recorded","correction":false},{"sequence":54,"status":"recorded","correction":false},{"sequence":55,"status":"recorded","correction":false},{"sequence":56,"status":"recorded","correction":false},{"sequence":57,"status":"recorded","correction":false},{"sequence":58,"status":"recorded","correction":false},{"sequence":59,"status":"recorded","correction":false},{"sequence":60,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"f050ea27f08fd6b48f4d24d0235ee01d440a653bf14d2bcb4c3c9198371ac55b","personal":"5fee8f8d77f12d6c148e77d1aa19d305a3086bce6d4eca4db907692ac0e76d29"}}',NULL,'{"salt":"7859041cf725d79c46c27643b881102f","values":{"participants":[{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0}]}}','{"salt":"020885bee839fe8be9de5972738bc2c5","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',19,1895302800000000,NULL,'manager','enrolment.ended','fc5c43c3b18612f2a10d427f60e7a6b934a9e3aeadaa9d21052f9ecdc6bd5382',NULL,'{"sequence":19,"previous":"bd033cbb0d2501982cbd27a25491bc0debf53de3c9f85240da677ab9ee02edb0","at":"2030-01-22T09:00:00Z","actor":"manager","action":"enrolment.ended","details":{"cause":"closure","skipped_boundaries":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',20,1895302800000000,NULL,'manager','trial.closed','d1b4125332b8a5b1e6a94459e4b802a2b757a1b256a34f9a5a246e0b2e078934','5dad1d6e3043d74ffe8886e632b958f849355e17b50ed75126b7621b856731f1850ad6040777a9d4762e7d53649ea4356dc0fb9caf8840d103698069fbfec805','{"sequence":20,"previous":"fc5c43c3b18612f2a10d427f60e7a6b934a9e3aeadaa9d21052f9ecdc6bd5382","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.closed","details":{"secret":"0707070707070707070707070707070707070707070707070707070707070707"},"hidden":{"personal":"fde0db22873eb5ddbed5a63297e5bc90f546fb8caac64cc633ecfb7014e205a0"}}',NULL,NULL,'{"salt":"6be22cd8facbaa8033d3ba5c2d42c647","values":{"reason":"Done."}}');
INSERT INTO "ledger" VALUES('',9,1895302800000000,NULL,'(tests)','user.added','6f4f7f528007949bb54ed1ee36488e1d14f4104bfec05f034839a078d1ee381a',NULL,'{"sequence":9,"previous":"e62e4c99af8e60df686d2e15b505c966a8b0d5e52802d65754b35b528832df06","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"statistician","grants":[{"role":"statistician","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',10,1895302800000000,NULL,'(tests)','token.issued','8d54ba4b7e766cc2e5dad38c9a6dda6b8405ccc07c21616115b2dc76f9d1ea65',NULL,'{"sequence":10,"previous":"6f4f7f528007949bb54ed1ee36488e1d14f4104bfec05f034839a078d1ee381a","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"statistician","token":"4a2cb0f6d972"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',21,1895302800000000,NULL,'statistician','ledger.exported','4d3a057f299805b553b91b54f6b78ff5e29784b3f161c48ebf8afe157329f189','12400938e6f155dd3f8c19c6455db8c7e208163a5fce5211f27e5ee48fa2c2fde388e1ff9641f33d2c3223f0a751477af10f92bfa28f3f3a172b1700a72c5301','{"sequence":21,"previous":"d1b4125332b8a5b1e6a94459e4b802a2b757a1b256a34f9a5a246e0b2e078934","at":"2030-01-22T09:00:00Z","actor":"statistician","action":"ledger.exported","details":{"withheld":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',1,1895302800000000,NULL,'manager','trial.registered','2d1b1ba30c00e23f176c73fe37e3730ab9223a9bed7139828abaed10b82c1b35',NULL,'{"sequence":1,"previous":"cf3d7f7b4a776bbbf3b80cbe5f4279ea52f2590270e342192899daf2de8e5818","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0,"analysis":{"alpha":0.025,"spending":"none"}}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',2,1895302800000000,NULL,'manager','trial.activated','352f57932f6e607cce1fe774e4043e60bd21c6b11e92658b54a8335ab482e7cc','e4eb807208c28fda13d32f33c49d95f3caf2ca919eb6e57211c76c43f335391bba45c2de5d7b0a04e6bc5ac8f1bce04671f71c98607e7f8a5f6ff76623e44f02','{"sequence":2,"previous":"2d1b1ba30c00e23f176c73fe37e3730ab9223a9bed7139828abaed10b82c1b35","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"89f1a436a7424ee1f4b49ab5c3e3da6952479a3b458b058e230670ec24f5a9f1","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"8a35ddecbc2a156c57f64a5dc0b96d82318d698f1a90006561ddc7d6225e660f","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',3,1895302800000000,NULL,'manager','plan.published','6d2b488789ecd300d3d7b9da19ff1afb08773f510fc156cd3ad65048ceca108f','8cc6f3c566bd40cb55775dc902a93e30e0bdca73acbbfbaf8aa398641550e0db11c82a946fa7c887df94bd47b1b90dc0dbda153ba85ba783936fa01591596f04','{"sequence":3,"previous":"352f57932f6e607cce1fe774e4043e60bd21c6b11e92658b54a8335ab482e7cc","at":"2030-01-22T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"2b88eed84963d04b1e6a27e02a46e8d3427ed73ca63409b11889500e3876a607","results":"239ff572612228844eded54e824ef35368befcf5c78de8f0d72088f09b70ebe4"}}','{"salt":"083f0669c3f8ce50849114d8f199a705","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"a41d9ad8b304bb94893de3398aaf4705","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('running',4,1895302800000000,NULL,'coordinator','participants.enrolled','099bf726fb02ead8386dec1df38c099b23fb485d25d644f0aed3b63e54d4bea6',NULL,'{"sequence":4,"previous":"6d2b488789ecd300d3d7b9da19ff1afb08773f510fc156cd3ad65048ceca108f","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null},{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null},{"sequence":31,"site":null},{"sequence":32,"site":null}]},"hidden":{"arms":"c08555421e5b2ff4bee689e4bfc365acc57d452278c7768a675a47bfd591f5f5","results":"5bc8b0d52eaa6c7bb219402968df538896287f3ff5ea69322adb7cfd82971c7e","personal":"4c31216ac87f211663047669309150a4bbae7589abbc4aaea3622d6c759e720c"}}','{"salt":"744b63329c8e983b4fd01d526c326229","values":{"participants":[{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"}]}}','{"salt":"a5223b01dfd3f4c952f9384e02758752","values":{"participants":[{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,2,11]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,8,5]},{"masses":[6,9,3]},{"masses":[7,10,1]},{"masses":[5,11,2]},{"masses":[6,9,3]},{"masses":[4,10,4]},{"masses":[5,8,5]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[9,3,6]},{"masses":[7,4,7]}]}}','{"salt":"6380da44035046bd17cfe21813fe09d3","values":{"participants":[{"id":"p1","strata":{},"covariates":{},"code":null},{"id":"p2","strata":{},"covariates":{},"code":null},{"id":"p3","strata":{},"covariates":{},"code":null},{"id":"p4","strata":{},"covariates":{},"code":null},{"id":"p5","strata":{},"covariates":{},"code":null},{"id":"p6","strata":{},"covariates":{},"code":null},{"id":"p7","strata":{},"covariates":{},"code":null},{"id":"p8","strata":{},"covariates":{},"code":null},{"id":"p9","strata":{},"covariates":{},"code":null},{"id":"p10","strata":{},"covariates":{},"code":null},{"id":"p11","strata":{},"covariates":{},"code":null},{"id":"p12","strata":{},"covariates":{},"code":null},{"id":"p13","strata":{},"covariates":{},"code":null},{"id":"p14","strata":{},"covariates":{},"code":null},{"id":"p15","strata":{},"covariates":{},"code":null},{"id":"p16","strata":{},"covariates":{},"code":null},{"id":"p17","strata":{},"covariates":{},"code":null},{"id":"p18","strata":{},"covariates":{},"code":null},{"id":"p19","strata":{},"covariates":{},"code":null},{"id":"p20","strata":{},"covariates":{},"code":null},{"id":"p21","strata":{},"covariates":{},"code":null},{"id":"p22","strata":{},"covariates":{},"code":null},{"id":"p23","strata":{},"covariates":{},"code":null},{"id":"p24","strata":{},"covariates":{},"code":null},{"id":"p25","strata":{},"covariates":{},"code":null},{"id":"p26","strata":{},"covariates":{},"code":null},{"id":"p27","strata":{},"covariates":{},"code":null},{"id":"p28","strata":{},"covariates":{},"code":null},{"id":"p29","strata":{},"covariates":{},"code":null},{"id":"p30","strata":{},"covariates":{},"code":null},{"id":"p31","strata":{},"covariates":{},"code":null},{"id":"p32","strata":{},"covariates":{},"code":null}]}}');
INSERT INTO "ledger" VALUES('running',5,1895302800000000,NULL,'coordinator','outcomes.recorded','6e7ad4730fe0274cc1a7f3d67058cdb65933982282fc315a1bae9a229cde5fd2',NULL,'{"sequence":5,"previous":"099bf726fb02ead8386dec1df38c099b23fb485d25d644f0aed3b63e54d4bea6","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false},{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"2a57feca29dac14a67615bf2f4e81bae62f21a16bf995b5822eaa3a87787f61d","personal":"585129acee4c2466e877379b1325ddf2fcad317f12f9585f4f63c12d0d0e56e5"}}',NULL,'{"salt":"43d6f80d0d643d925c3234a5d2c74c3f","values":{"participants":[{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0}]}}','{"salt":"1778bc0d630960d2c83c3c4a7d44f8a7","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('running',6,1895302800000000,NULL,'(scheduler)','look.taken','80dba86e93665472482b3131272c2d8d036671906b92ef8d454f7476185385e9',NULL,'{"sequence":6,"previous":"6e7ad4730fe0274cc1a7f3d67058cdb65933982282fc315a1bae9a229cde5fd2","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":5,"as_of":"2030-01-22T09:00:00Z","enrolled":32},"hidden":{"results":"200ac55a82e3135925efe933e63340f0feecec4698748869c84f99072826fd4a"}}',NULL,'{"salt":"a4132e2604b2442957bb833867842469","values":{"report":{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.47213595499958,"bound":2.4412177578778937,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":11,"mean":1.0,"interval":[0.5905169859159469,1.0],"statistic":-4.58257569495584,"bound":2.4412177578778937,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":11,"mean":0.0,"interval":[0.0,0.409483014084053],"statistic":4.58257569495584,"bound":2.4412177578778937,"dropped":true,"explanation":"cedar is dropped: birch leads it by 4.58 standard errors, beyond the bound of 2.44."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,11,11]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":[0.2261708591655657,0.27502237619234304,1.6379201474875322e-24],"arrays":{},"shared":{"spent":0.007318912688593304,"outcomes":[32],"bounds":[2.4412177578778937]},"stages":{"closed":[{"look":1,"information":0.25,"through":32,"late":[],"dropped":[]}],"waiting":[]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('running',7,1895302800000000,NULL,'(scheduler)','plan.published','9af5e424f68f0b4cebd1712874789e346c6f2be7106fbdbff643920cf46c43f0','774b56e7be99e7803126a57acf815fef879023470c7e80550cd73b87c069eb53fb7dd54373cdee61faeb8bd44cb433ec7a87cfee84e64de32478f7b69fee280b','{"sequence":7,"previous":"80dba86e93665472482b3131272c2d8d036671906b92ef8d454f7476185385e9","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"21f9dedf10b4575ce06507acfe7f8e28a1f3feb65e93b312ef5a48b524cedba8","results":"6b44786b4841b5d783f180ffb8fc0f55977454a2f2a3f8f63cbe3af52847067d"}}','{"salt":"2490af983970b70ac319e40651dc1b6c","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"988ce42c5fc72ca0a4f2553d57401b8f","values":{"arms":[{"weight":91227},{"weight":108772},{"weight":0}]}}',NULL);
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
INSERT INTO "tokens" VALUES('4528644dbd8e','manager','0445ac7a6a836ad2fece8c6f74a2507bd6b552ac47d3ccb239bb6a651215d00e',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('4a7bb2524972','coordinator','24d238211d7f7565b541c429512ac92a8db0105beeaa9cff07b37b02322246d8',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('667ab655df8f','committee','280d1ec038edd100185fd4f38a5aee0ce6ea19f610e9048e6d8eb1b2fbe0685c',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('c2669fb3f2f2','unblinder','390b75e61bd96c461042cd3464dc4a2ee47abd90803d7a3bc0f193ff37c74cd3',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('4a2cb0f6d972','statistician','fb1d284fdd5d2b5a8de151558497a4124389834e8fe479f6c98311e05010e894',1895302800000000,NULL);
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
INSERT INTO "trials" VALUES('t','9f996c9478c337369c5d220b235f00eda7ce2bcd9d1d0a7fc5f88bbbed39d666','closed','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','{}',60,61,3,2,0,2,2,2,'{"statuses":["open","open","dropped"],"weights":[1,1,0],"rule":null}',NULL,21,'4d3a057f299805b553b91b54f6b78ff5e29784b3f161c48ebf8afe157329f189',1895302800000000,NULL,NULL,NULL);
INSERT INTO "trials" VALUES('running','352f57932f6e607cce1fe774e4043e60bd21c6b11e92658b54a8335ab482e7cc','enrolling','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','{}',32,32,2,1,0,1,0,0,'{"statuses":["open","open","dropped"],"weights":[91227,108772,0],"rule":null}',NULL,7,'9af5e424f68f0b4cebd1712874789e346c6f2be7106fbdbff643920cf46c43f0',1895302800000000,NULL,60,NULL);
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
COMMIT;
