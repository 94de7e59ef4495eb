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
INSERT INTO "assignments" VALUES('running',1,1,4,2,1895302800000000,'p1','{}','{}','[6,6,6]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',2,1,4,0,1895302800000000,'p2','{}','{}','[7,7,4]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',3,1,4,1,1895302800000000,'p3','{}','{}','[5,8,5]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',4,1,4,1,1895302800000000,'p4','{}','{}','[6,6,6]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',5,1,4,2,1895302800000000,'p5','{}','{}','[7,4,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',6,1,4,0,1895302800000000,'p6','{}','{}','[8,5,5]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',7,1,4,1,1895302800000000,'p7','{}','{}','[6,6,6]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',8,1,4,0,1895302800000000,'p8','{}','{}','[7,4,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',9,1,4,1,1895302800000000,'p9','{}','{}','[5,5,8]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',10,1,4,2,1895302800000000,'p10','{}','{}','[6,3,9]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',11,1,4,1,1895302800000000,'p11','{}','{}','[7,4,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',12,1,4,1,1895302800000000,'p12','{}','{}','[8,2,8]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',13,1,4,0,1895302800000000,'p13','{}','{}','[9,0,9]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',14,1,4,1,1895302800000000,'p14','{}','{}','[7,1,10]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',15,1,4,2,1895302800000000,'p15','{}','{}','[8,0,11]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',16,1,4,2,1895302800000000,'p16','{}','{}','[9,0,9]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',17,1,4,1,1895302800000000,'p17','{}','{}','[10,1,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',18,1,4,0,1895302800000000,'p18','{}','{}','[11,0,8]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',19,1,4,0,1895302800000000,'p19','{}','{}','[9,0,9]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',20,1,4,0,1895302800000000,'p20','{}','{}','[7,1,10]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',21,1,4,2,1895302800000000,'p21','{}','{}','[5,2,11]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',22,1,4,1,1895302800000000,'p22','{}','{}','[6,3,9]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',23,1,4,0,1895302800000000,'p23','{}','{}','[7,1,10]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',24,1,4,2,1895302800000000,'p24','{}','{}','[5,2,11]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',25,1,4,1,1895302800000000,'p25','{}','{}','[6,3,9]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',26,1,4,2,1895302800000000,'p26','{}','{}','[7,1,10]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',27,1,4,0,1895302800000000,'p27','{}','{}','[8,2,8]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',28,1,4,2,1895302800000000,'p28','{}','{}','[6,3,9]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',29,1,4,2,1895302800000000,'p29','{}','{}','[7,4,7]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',30,1,4,2,1895302800000000,'p30','{}','{}','[8,5,5]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',31,1,4,0,1895302800000000,'p31','{}','{}','[9,6,3]',NULL,NULL);
INSERT INTO "assignments" VALUES('running',32,1,4,2,1895302800000000,'p32','{}','{}','[7,7,4]',NULL,NULL);
INSERT INTO "assignments" VALUES('t',1,1,4,2,1893488400000000,'p1','{"sex":"f"}','{}','[6,6,6]',NULL,'MMWT-PYM6');
INSERT INTO "assignments" VALUES('t',2,1,5,0,1893488400000000,'p2','{"sex":"m"}','{}','[6,6,6]',NULL,'A45H-SAPY');
INSERT INTO "assignments" VALUES('t',3,1,5,1,1893488400000000,'p3','{"sex":"m"}','{}','[4,7,7]',NULL,'N9CN-SYYX');
INSERT INTO "assignments" VALUES('t',4,1,5,1,1893488400000000,'p4','{"sex":"m"}','{}','[5,5,8]',NULL,'X1F7-YJQM');
INSERT INTO "assignments" VALUES('t',5,1,5,2,1893488400000000,'p5','{"sex":"m"}','{}','[6,3,9]',NULL,'PG63-1R0Z');
INSERT INTO "assignments" VALUES('t',6,1,5,0,1893488400000000,'p6','{"sex":"m"}','{}','[7,4,7]',NULL,'KHRF-DQC1');
INSERT INTO "assignments" VALUES('t',7,1,5,1,1893488400000000,'p7','{"sex":"m"}','{}','[5,5,8]',NULL,'M4V1-EN39');
INSERT INTO "assignments" VALUES('t',8,1,5,0,1893488400000000,'p8','{"sex":"m"}','{}','[6,3,9]',NULL,'3667-GHYZ');
INSERT INTO "assignments" VALUES('t',9,1,5,2,1893488400000000,'p9','{"sex":"m"}','{}','[4,4,10]',NULL,'Y7XK-Q3J6');
INSERT INTO "assignments" VALUES('t',10,1,5,2,1893488400000000,'p10','{"sex":"m"}','{}','[5,5,8]',NULL,'QZB0-DETY');
INSERT INTO "assignments" VALUES('t',11,1,5,1,1893488400000000,'p11','{"sex":"m"}','{}','[6,6,6]',NULL,'C2EV-J3MZ');
INSERT INTO "assignments" VALUES('t',12,1,5,1,1893488400000000,'p12','{"sex":"m"}','{}','[7,4,7]',NULL,'DAY6-59BT');
INSERT INTO "assignments" VALUES('t',13,1,5,0,1893488400000000,'p13','{"sex":"m"}','{}','[8,2,8]',NULL,'52BC-Q9KA');
INSERT INTO "assignments" VALUES('t',14,1,5,1,1893488400000000,'p14','{"sex":"m"}','{}','[6,3,9]',NULL,'J11X-BJM3');
INSERT INTO "assignments" VALUES('t',15,1,5,2,1893488400000000,'p15','{"sex":"m"}','{}','[7,1,10]',NULL,'W886-WJEE');
INSERT INTO "assignments" VALUES('t',16,1,5,2,1893488400000000,'p16','{"sex":"m"}','{}','[8,2,8]',NULL,'DMDG-EGRM');
INSERT INTO "assignments" VALUES('t',17,1,5,1,1893488400000000,'p17','{"sex":"m"}','{}','[9,3,6]',NULL,'RP7Y-KQ2Y');
INSERT INTO "assignments" VALUES('t',18,1,5,2,1893488400000000,'p18','{"sex":"m"}','{}','[10,1,7]',NULL,'ZDJ7-K1TE');
INSERT INTO "assignments" VALUES('t',19,1,5,0,1893488400000000,'p19','{"sex":"m"}','{}','[11,2,5]',NULL,'AP4N-Q5K9');
INSERT INTO "assignments" VALUES('t',20,1,5,0,1893488400000000,'p20','{"sex":"m"}','{}','[9,3,6]',NULL,'0Q77-RHQV');
INSERT INTO "assignments" VALUES('t',21,1,5,1,1893488400000000,'p21','{"sex":"m"}','{}','[7,4,7]',NULL,'3K8E-PBF0');
INSERT INTO "assignments" VALUES('t',22,1,5,0,1893488400000000,'p22','{"sex":"m"}','{}','[8,2,8]',NULL,'RPCK-RFWP');
INSERT INTO "assignments" VALUES('t',23,1,5,0,1893488400000000,'p23','{"sex":"m"}','{}','[6,3,9]',NULL,'661R-TTQX');
INSERT INTO "assignments" VALUES('t',24,1,5,2,1893488400000000,'p24','{"sex":"m"}','{}','[4,4,10]',NULL,'1X0D-A6GF');
INSERT INTO "assignments" VALUES('t',25,1,5,1,1893488400000000,'p25','{"sex":"m"}','{}','[5,5,8]',NULL,'TQWD-BMKY');
INSERT INTO "assignments" VALUES('t',26,1,5,2,1893488400000000,'p26','{"sex":"m"}','{}','[6,3,9]',NULL,'VF82-C107');
INSERT INTO "assignments" VALUES('t',27,1,5,0,1893488400000000,'p27','{"sex":"m"}','{}','[7,4,7]',NULL,'RRSN-GJJ0');
INSERT INTO "assignments" VALUES('t',28,1,5,2,1893488400000000,'p28','{"sex":"m"}','{}','[5,5,8]',NULL,'XE7D-73EN');
INSERT INTO "assignments" VALUES('t',29,1,5,2,1893488400000000,'p29','{"sex":"m"}','{}','[6,6,6]',NULL,'K4KA-FF8R');
INSERT INTO "assignments" VALUES('t',30,1,5,2,1893488400000000,'p30','{"sex":"m"}','{}','[7,7,4]',NULL,'PQ6H-GKWK');
INSERT INTO "assignments" VALUES('t',31,2,10,1,1893574800000000,'p31','{"sex":"f"}','{}','[4,4,0]',NULL,'7P2X-1E7S');
INSERT INTO "assignments" VALUES('t',32,2,10,0,1893574800000000,'p32','{"sex":"f"}','{}','[5,3,0]',NULL,'13YA-J5G8');
INSERT INTO "assignments" VALUES('t',33,2,10,1,1893574800000000,'p33','{"sex":"f"}','{}','[4,4,0]',NULL,'B6Y2-KJ8G');
INSERT INTO "assignments" VALUES('t',34,2,10,1,1893574800000000,'p34','{"sex":"f"}','{}','[5,3,0]',NULL,'S3ZY-9Z4A');
INSERT INTO "assignments" VALUES('t',35,2,10,0,1893574800000000,'p35','{"sex":"f"}','{}','[6,2,0]',NULL,'2RA4-MXM4');
INSERT INTO "assignments" VALUES('t',36,2,10,1,1893574800000000,'p36','{"sex":"f"}','{}','[5,3,0]',NULL,'ZM68-KRHJ');
INSERT INTO "assignments" VALUES('t',37,2,10,0,1893574800000000,'p37','{"sex":"f"}','{}','[6,2,0]',NULL,'7EJM-VJRS');
INSERT INTO "assignments" VALUES('t',38,2,10,0,1893574800000000,'p38','{"sex":"f"}','{}','[5,3,0]',NULL,'E1QQ-2VXX');
INSERT INTO "assignments" VALUES('t',39,2,10,0,1893574800000000,'p39','{"sex":"f"}','{}','[4,4,0]',NULL,'WTRZ-4XV4');
INSERT INTO "assignments" VALUES('t',40,2,10,0,1893574800000000,'p40','{"sex":"f"}','{}','[3,5,0]',NULL,'F67A-6J0M');
INSERT INTO "assignments" VALUES('t',41,2,10,1,1893574800000000,'p41','{"sex":"f"}','{}','[2,6,0]',NULL,'GTVN-KW84');
INSERT INTO "assignments" VALUES('t',42,2,10,0,1893574800000000,'p42','{"sex":"f"}','{}','[3,5,0]',NULL,'ZB67-7KY7');
INSERT INTO "assignments" VALUES('t',43,2,10,1,1893574800000000,'p43','{"sex":"f"}','{}','[2,6,0]',NULL,'M7BC-67W7');
INSERT INTO "assignments" VALUES('t',44,2,10,1,1893574800000000,'p44','{"sex":"f"}','{}','[3,5,0]',NULL,'2K8P-NFGP');
INSERT INTO "assignments" VALUES('t',45,2,10,0,1893574800000000,'p45','{"sex":"f"}','{}','[4,4,0]',NULL,'P3BZ-6R7N');
INSERT INTO "assignments" VALUES('t',46,2,10,1,1893574800000000,'p46','{"sex":"f"}','{}','[3,5,0]',NULL,'ZC56-DPXX');
INSERT INTO "assignments" VALUES('t',47,2,10,1,1893574800000000,'p47','{"sex":"f"}','{}','[4,4,0]',NULL,'V14Z-PQWF');
INSERT INTO "assignments" VALUES('t',48,2,10,0,1893574800000000,'p48','{"sex":"f"}','{}','[5,3,0]',NULL,'4Y1F-BT2R');
INSERT INTO "assignments" VALUES('t',49,2,10,1,1893574800000000,'p49','{"sex":"f"}','{}','[4,4,0]',NULL,'7AXA-J0KW');
INSERT INTO "assignments" VALUES('t',50,2,10,1,1893574800000000,'p50','{"sex":"f"}','{}','[5,3,0]',NULL,'E4HQ-8HJM');
INSERT INTO "assignments" VALUES('t',51,2,10,0,1893574800000000,'p51','{"sex":"f"}','{}','[6,2,0]',NULL,'JQYW-P3E6');
INSERT INTO "assignments" VALUES('t',52,2,10,0,1893574800000000,'p52','{"sex":"f"}','{}','[5,3,0]',NULL,'X5R8-WMG3');
INSERT INTO "assignments" VALUES('t',53,2,10,0,1893574800000000,'p53','{"sex":"f"}','{}','[4,4,0]',NULL,'MZSX-Q3XF');
INSERT INTO "assignments" VALUES('t',54,2,10,1,1893574800000000,'p54','{"sex":"f"}','{}','[3,5,0]',NULL,'5AKJ-ZV59');
INSERT INTO "assignments" VALUES('t',55,2,10,0,1893574800000000,'p55','{"sex":"f"}','{}','[4,4,0]',NULL,'PM9G-ADVP');
INSERT INTO "assignments" VALUES('t',56,2,10,1,1893574800000000,'p56','{"sex":"f"}','{}','[3,5,0]',NULL,'W0DE-PC0P');
INSERT INTO "assignments" VALUES('t',57,2,10,0,1893574800000000,'p57','{"sex":"f"}','{}','[4,4,0]',NULL,'E1KN-4REJ');
INSERT INTO "assignments" VALUES('t',58,2,10,1,1893574800000000,'p58','{"sex":"f"}','{}','[3,5,0]',NULL,'R9MH-1WST');
INSERT INTO "assignments" VALUES('t',59,2,10,1,1893574800000000,'p59','{"sex":"f"}','{}','[4,4,0]',NULL,'QTEW-978G');
INSERT INTO "assignments" VALUES('t',60,2,10,1,1893574800000000,'p60','{"sex":"f"}','{}','[5,3,0]',NULL,'NQY5-26E6');
CREATE TABLE designs (
	trial_id TEXT NOT NULL, 
	protocol TEXT NOT NULL, 
	rules TEXT, 
	sealed_secret BLOB, 
	PRIMARY KEY (trial_id), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
);
INSERT INTO "designs" VALUES('t','{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]}}',X'8238F66D9A4B086E2686A6378628C8CE7AAF1900D71DB68ABEBF544023B3C7B5382C49D913C31590159D828C88A5C6346FD2F4CB5CF3DB83E5565A29');
INSERT INTO "designs" VALUES('running','{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]}}',X'33AB77FAA233E2D2EAAA7D5D012F47EAE5B6DCA844E2FADA7F79D32CE0816D15C67A650BFFAE937160FFEF7A30F1E05CA940C03CFBC958B08FD79F79');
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
INSERT INTO "installation" VALUES(1,'ca1effa19649a39fce90a67ec055c692a9865acd29e26ee424bc3afc75659f7b',10,'5ab713fcd4ec6d913b7ad0743249a401dda79be5a42213274af8aa556569b5e1',1895302800000000);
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
INSERT INTO "ledger" VALUES('',2,1893488400000000,NULL,'(tests)','token.issued','4ee73d69539284448eaea7dfdf9f0ef3ea38d597f4e5958a401513a6b449d09d',NULL,'{"sequence":2,"previous":"a19b37082885b344f88c6912251603d7c46ed01c47c65fd5f22776c8d496c736","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"manager","token":"1b7282ae88e6"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',1,1893488400000000,NULL,'manager','trial.registered','2fcc4fc52cc69c381eeb2f58756e4ac01102faed960ca800f78c081e8a6f82b9',NULL,'{"sequence":1,"previous":"a843b62b2666cc99f1d491212e4cade3368cac61fdb77692eb18c9c777ddd8cb","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',2,1893488400000000,NULL,'manager','trial.activated','855d2d10301744295b2fab13773909989c1c6111760983fa3f1b69c59294fff5','86dd3e6a8f84bfe88cb75364a16773a70a6b3c670795789cc74993b303553681a16654cf4a75dd05f7ddf01a76f1d96c6504e0e8aab88abcc779e66bcb373b0e','{"sequence":2,"previous":"2fcc4fc52cc69c381eeb2f58756e4ac01102faed960ca800f78c081e8a6f82b9","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"b49ec3538592c3e68aea68b7db387e21f41bbf632540115cfb17fe69a272fe54","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"ca1effa19649a39fce90a67ec055c692a9865acd29e26ee424bc3afc75659f7b","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',3,1893488400000000,NULL,'manager','plan.published','01df65b0496da6aa69813a4fc0a20a98445395744363b6b15e8fb598ae0555f5','a4a1bb71e970bb6cc86d8ee46b4487a5826b7bf47186e79db218de59ef9b2279763a3307c1a64f3aab7c4463ba197450180aeda9c7b4597162ec5e7728844d03','{"sequence":3,"previous":"855d2d10301744295b2fab13773909989c1c6111760983fa3f1b69c59294fff5","at":"2030-01-01T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"864dc64d4abb47840f8c11140cb53a58b7e1559afe39ee5187d9cdec2abc2dd1","results":"fb1ad42420fc5092decbd63146fb84983830bb45639374dd1d99a358049cf882"}}','{"salt":"3e1641bfca5b2c3b4ceeeb43e27c9106","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"840e2e816c6dde33238278065a756c67","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('',3,1893488400000000,NULL,'(tests)','user.added','35301b9280009fa6960fa36447a12d101388dc28f7494f6deb6f358921b7776c',NULL,'{"sequence":3,"previous":"4ee73d69539284448eaea7dfdf9f0ef3ea38d597f4e5958a401513a6b449d09d","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"coordinator","grants":[{"role":"coordinator","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',4,1893488400000000,NULL,'(tests)','token.issued','19c4d152d8c04af157224fcc081df8c440e1d273cb2b15187576b74f85f209cd',NULL,'{"sequence":4,"previous":"35301b9280009fa6960fa36447a12d101388dc28f7494f6deb6f358921b7776c","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"coordinator","token":"97abbe77ed4d"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',4,1893488400000000,NULL,'coordinator','participants.enrolled','f2eba8427d1aea2962fbce5ba94caf2fb28d49dd93bf7de6a9907303628c75a7',NULL,'{"sequence":4,"previous":"01df65b0496da6aa69813a4fc0a20a98445395744363b6b15e8fb598ae0555f5","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null}]},"hidden":{"arms":"b60cee399749c4c0cc1ed06bf2d545a69f1d09d38cadf5f7d8b15ddeeb2b4afc","results":"955610b7c38c5b3d2ab12f091530c6e62c4a2f222a90b10df46e0252498d5bbd","personal":"de63297dc906963204ae55d70fce5bd78bf08548d4ba329680c3a5156a3d8d28"}}','{"salt":"64e54b2451d4a139085b3aba7ec40fe2","values":{"participants":[{"arm":"cedar"}]}}','{"salt":"e4e33bc033a49fc1fe34a2e0857369e8","values":{"participants":[{"masses":[6,6,6]}]}}','{"salt":"0e0fbe48fb698d11fae691373be363a5","values":{"participants":[{"id":"p1","strata":{"sex":"f"},"covariates":{},"code":"MMWT-PYM6"}]}}');
INSERT INTO "ledger" VALUES('t',5,1893488400000000,NULL,'coordinator','participants.enrolled','0aa4ef8d11685f340d9658ce0bf0259b1c64809dd7fdd4f1a3ec949fd6e00ab6',NULL,'{"sequence":5,"previous":"f2eba8427d1aea2962fbce5ba94caf2fb28d49dd93bf7de6a9907303628c75a7","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null}]},"hidden":{"arms":"ff3e6056a8aacbe6ab227b21737a335f82485bfbc6050c3fdce73fa572ce096e","results":"88b3e5ae07b8efb66a9b289c921082a55c47be2d013c29f6291d658116af0423","personal":"764a13a4b99a5351bb4879cf03c5a1274634c1b81d20e04fa97696d8020b7d8c"}}','{"salt":"4f608b8b9e5060984b7b6b2539bee5d9","values":{"participants":[{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"}]}}','{"salt":"ac039c438be8d0c948f8d138234a6086","values":{"participants":[{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[7,1,10]},{"masses":[8,2,8]},{"masses":[9,3,6]},{"masses":[10,1,7]},{"masses":[11,2,5]},{"masses":[9,3,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[7,7,4]}]}}','{"salt":"49462d26e2cba3a892054c59db850f57","values":{"participants":[{"id":"p2","strata":{"sex":"m"},"covariates":{},"code":"A45H-SAPY"},{"id":"p3","strata":{"sex":"m"},"covariates":{},"code":"N9CN-SYYX"},{"id":"p4","strata":{"sex":"m"},"covariates":{},"code":"X1F7-YJQM"},{"id":"p5","strata":{"sex":"m"},"covariates":{},"code":"PG63-1R0Z"},{"id":"p6","strata":{"sex":"m"},"covariates":{},"code":"KHRF-DQC1"},{"id":"p7","strata":{"sex":"m"},"covariates":{},"code":"M4V1-EN39"},{"id":"p8","strata":{"sex":"m"},"covariates":{},"code":"3667-GHYZ"},{"id":"p9","strata":{"sex":"m"},"covariates":{},"code":"Y7XK-Q3J6"},{"id":"p10","strata":{"sex":"m"},"covariates":{},"code":"QZB0-DETY"},{"id":"p11","strata":{"sex":"m"},"covariates":{},"code":"C2EV-J3MZ"},{"id":"p12","strata":{"sex":"m"},"covariates":{},"code":"DAY6-59BT"},{"id":"p13","strata":{"sex":"m"},"covariates":{},"code":"52BC-Q9KA"},{"id":"p14","strata":{"sex":"m"},"covariates":{},"code":"J11X-BJM3"},{"id":"p15","strata":{"sex":"m"},"covariates":{},"code":"W886-WJEE"},{"id":"p16","strata":{"sex":"m"},"covariates":{},"code":"DMDG-EGRM"},{"id":"p17","strata":{"sex":"m"},"covariates":{},"code":"RP7Y-KQ2Y"},{"id":"p18","strata":{"sex":"m"},"covariates":{},"code":"ZDJ7-K1TE"},{"id":"p19","strata":{"sex":"m"},"covariates":{},"code":"AP4N-Q5K9"},{"id":"p20","strata":{"sex":"m"},"covariates":{},"code":"0Q77-RHQV"},{"id":"p21","strata":{"sex":"m"},"covariates":{},"code":"3K8E-PBF0"},{"id":"p22","strata":{"sex":"m"},"covariates":{},"code":"RPCK-RFWP"},{"id":"p23","strata":{"sex":"m"},"covariates":{},"code":"661R-TTQX"},{"id":"p24","strata":{"sex":"m"},"covariates":{},"code":"1X0D-A6GF"},{"id":"p25","strata":{"sex":"m"},"covariates":{},"code":"TQWD-BMKY"},{"id":"p26","strata":{"sex":"m"},"covariates":{},"code":"VF82-C107"},{"id":"p27","strata":{"sex":"m"},"covariates":{},"code":"RRSN-GJJ0"},{"id":"p28","strata":{"sex":"m"},"covariates":{},"code":"XE7D-73EN"},{"id":"p29","strata":{"sex":"m"},"covariates":{},"code":"K4KA-FF8R"},{"id":"p30","strata":{"sex":"m"},"covariates":{},"code":"PQ6H-GKWK"}]}}');
INSERT INTO "ledger" VALUES('t',6,1893574800000000,NULL,'coordinator','outcomes.recorded','accd85506391e3c28bec2a9251895045712d25b8867def7475c765e1fc82f1f6',NULL,'{"sequence":6,"previous":"0aa4ef8d11685f340d9658ce0bf0259b1c64809dd7fdd4f1a3ec949fd6e00ab6","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"ed4aabb47c173b559e7a57e00f61327dfecbe715cef8c955de14096a2029a317","personal":"d5e6eed180a9686df1718538dbfc5c810368b586503ef861cfec8440b83c36de"}}',NULL,'{"salt":"5b98ef50543627d5252b4416f7e84f06","values":{"participants":[{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0}]}}','{"salt":"eddbabd6cd83a475218c2e1ce6ea133b","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',7,1893574800000000,NULL,'(scheduler)','look.taken','359a5e1ee3421bff5149a678740864a7cd46491ef0081df54f9513225ca17f23',NULL,'{"sequence":7,"previous":"accd85506391e3c28bec2a9251895045712d25b8867def7475c765e1fc82f1f6","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":6,"as_of":"2030-01-02T09:00:00Z","enrolled":30},"hidden":{"results":"872e67fd7f275d776be65f453c25190feecbad0150c0979ee94d995a0d862c46"}}',NULL,'{"salt":"c3468e594e5d4e228e9347468dc895c3","values":{"report":{"explanation":"Look 1, on 30 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":-4.47213595499958,"bound":2.1387498051772127,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":-4.47213595499958,"bound":2.1387498051772127,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":4.460451353246659,"bound":2.1387498051772127,"dropped":true,"explanation":"cedar is dropped: alder leads it by 4.47 standard errors (4.46 after allowing for few or skewed outcomes), beyond the bound of 2.14."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[9,9,12]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.016227968312202586,"outcomes":[30],"bounds":[2.1387498051772127]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',8,1893574800000000,NULL,'(scheduler)','plan.published','f0507e7d5d35ee93e49156535e47bbcfdb1b967414d58d6798f34075efdedd30','e9692f023716d4676159fb15442de3f42a7fe85229bef5ca61884decaa242423012268b9c8440e333a7fd725059085b68a1d089026613332042205b3d5c2460b','{"sequence":8,"previous":"359a5e1ee3421bff5149a678740864a7cd46491ef0081df54f9513225ca17f23","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"3eef6bf63e380991b95310482f8db2a156dcd01ee7eae2f3643b93111bf899a2","results":"3873988f3452db053b6e9b07c225c2247603b947f54f51489abff84fa1399b46"}}','{"salt":"cf2a6453a5c8709afd04d37bfc4907be","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"d5898c656880aacb20df25b456461159","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('t',9,1893574800000000,NULL,'coordinator','outcomes.recorded','a64ed6c278d01ff6583e68181c4c481ca91061a1bc2aa4749124b454b54335d8',NULL,'{"sequence":9,"previous":"f0507e7d5d35ee93e49156535e47bbcfdb1b967414d58d6798f34075efdedd30","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":2,"status":"missing","correction":true}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"ede399102663e03c62867e72cf944324c9e57f1f90073905db7f5d657501f3f8","personal":"cf7f7f8b5bc1f48ee3a9fee962858c5b5d3a1e77808f4512f10244cf1497b662"}}',NULL,'{"salt":"46164d6e560e442ebfb705e0d0f15bf7","values":{"participants":[{"value":null}]}}','{"salt":"69ab1f010825a52ad9eee9bbe46cd7fa","values":{"reason":"Form was lost."}}');
INSERT INTO "ledger" VALUES('t',10,1893574800000000,NULL,'coordinator','participants.enrolled','3e0b72b7ceb247ced0deeb2b606f9388fbc43d8d108ec005ac677a567f47e8d6',NULL,'{"sequence":10,"previous":"a64ed6c278d01ff6583e68181c4c481ca91061a1bc2aa4749124b454b54335d8","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":2,"eligibility_confirmed":[],"participants":[{"sequence":31,"site":null},{"sequence":32,"site":null},{"sequence":33,"site":null},{"sequence":34,"site":null},{"sequence":35,"site":null},{"sequence":36,"site":null},{"sequence":37,"site":null},{"sequence":38,"site":null},{"sequence":39,"site":null},{"sequence":40,"site":null},{"sequence":41,"site":null},{"sequence":42,"site":null},{"sequence":43,"site":null},{"sequence":44,"site":null},{"sequence":45,"site":null},{"sequence":46,"site":null},{"sequence":47,"site":null},{"sequence":48,"site":null},{"sequence":49,"site":null},{"sequence":50,"site":null},{"sequence":51,"site":null},{"sequence":52,"site":null},{"sequence":53,"site":null},{"sequence":54,"site":null},{"sequence":55,"site":null},{"sequence":56,"site":null},{"sequence":57,"site":null},{"sequence":58,"site":null},{"sequence":59,"site":null},{"sequence":60,"site":null}]},"hidden":{"arms":"a8e338cf71380c447776b93b424ab0a396a32b2de450659594901ba39ef9bc97","results":"ec556c4f9a241754f8b9cbea2dd0d217398b5bd4445fe5d6de439614c6953aa8","personal":"8e1c8f13b082bf2d895d96305b121cf41c7338d83aa655aa0051cc38f0c18c36"}}','{"salt":"8452891d122c30d531c4c80da126b7ea","values":{"participants":[{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"}]}}','{"salt":"9c8c78c157d3918cbc43d83a969ee4b7","values":{"participants":[{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[2,6,0]},{"masses":[3,5,0]},{"masses":[2,6,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[5,3,0]}]}}','{"salt":"0efd39574ba7bfaf8534347562c777b2","values":{"participants":[{"id":"p31","strata":{"sex":"f"},"covariates":{},"code":"7P2X-1E7S"},{"id":"p32","strata":{"sex":"f"},"covariates":{},"code":"13YA-J5G8"},{"id":"p33","strata":{"sex":"f"},"covariates":{},"code":"B6Y2-KJ8G"},{"id":"p34","strata":{"sex":"f"},"covariates":{},"code":"S3ZY-9Z4A"},{"id":"p35","strata":{"sex":"f"},"covariates":{},"code":"2RA4-MXM4"},{"id":"p36","strata":{"sex":"f"},"covariates":{},"code":"ZM68-KRHJ"},{"id":"p37","strata":{"sex":"f"},"covariates":{},"code":"7EJM-VJRS"},{"id":"p38","strata":{"sex":"f"},"covariates":{},"code":"E1QQ-2VXX"},{"id":"p39","strata":{"sex":"f"},"covariates":{},"code":"WTRZ-4XV4"},{"id":"p40","strata":{"sex":"f"},"covariates":{},"code":"F67A-6J0M"},{"id":"p41","strata":{"sex":"f"},"covariates":{},"code":"GTVN-KW84"},{"id":"p42","strata":{"sex":"f"},"covariates":{},"code":"ZB67-7KY7"},{"id":"p43","strata":{"sex":"f"},"covariates":{},"code":"M7BC-67W7"},{"id":"p44","strata":{"sex":"f"},"covariates":{},"code":"2K8P-NFGP"},{"id":"p45","strata":{"sex":"f"},"covariates":{},"code":"P3BZ-6R7N"},{"id":"p46","strata":{"sex":"f"},"covariates":{},"code":"ZC56-DPXX"},{"id":"p47","strata":{"sex":"f"},"covariates":{},"code":"V14Z-PQWF"},{"id":"p48","strata":{"sex":"f"},"covariates":{},"code":"4Y1F-BT2R"},{"id":"p49","strata":{"sex":"f"},"covariates":{},"code":"7AXA-J0KW"},{"id":"p50","strata":{"sex":"f"},"covariates":{},"code":"E4HQ-8HJM"},{"id":"p51","strata":{"sex":"f"},"covariates":{},"code":"JQYW-P3E6"},{"id":"p52","strata":{"sex":"f"},"covariates":{},"code":"X5R8-WMG3"},{"id":"p53","strata":{"sex":"f"},"covariates":{},"code":"MZSX-Q3XF"},{"id":"p54","strata":{"sex":"f"},"covariates":{},"code":"5AKJ-ZV59"},{"id":"p55","strata":{"sex":"f"},"covariates":{},"code":"PM9G-ADVP"},{"id":"p56","strata":{"sex":"f"},"covariates":{},"code":"W0DE-PC0P"},{"id":"p57","strata":{"sex":"f"},"covariates":{},"code":"E1KN-4REJ"},{"id":"p58","strata":{"sex":"f"},"covariates":{},"code":"R9MH-1WST"},{"id":"p59","strata":{"sex":"f"},"covariates":{},"code":"QTEW-978G"},{"id":"p60","strata":{"sex":"f"},"covariates":{},"code":"NQY5-26E6"}]}}');
INSERT INTO "ledger" VALUES('t',11,1895302800000000,NULL,'(scheduler)','look.overdue','a3d0327628d7fb5e48a86c44e5f147a690db7443e06da8e6f0c4bc69575b6915',NULL,'{"sequence":11,"previous":"3e0b72b7ceb247ced0deeb2b606f9388fbc43d8d108ec005ac677a567f47e8d6","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.overdue","details":{"boundary":2},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',5,1895302800000000,NULL,'(tests)','user.added','6e2db2da714fe9993722875ebcee3444e5589e7e7d6991601932535986923194',NULL,'{"sequence":5,"previous":"19c4d152d8c04af157224fcc081df8c440e1d273cb2b15187576b74f85f209cd","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"committee","grants":[{"role":"committee","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',6,1895302800000000,NULL,'(tests)','token.issued','989aa0ba523678bb2d55afd69186cf8fc61d602965f279e86b37af7900a1a21a',NULL,'{"sequence":6,"previous":"6e2db2da714fe9993722875ebcee3444e5589e7e7d6991601932535986923194","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"committee","token":"1cc27e387e29"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',12,1895302800000000,NULL,'committee','look.short_data_approved','0bb3468fa2f1f69f92f5c3ca4e16e88f5d1f967350fc44c1be1c63cc94345198',NULL,'{"sequence":12,"previous":"a3d0327628d7fb5e48a86c44e5f147a690db7443e06da8e6f0c4bc69575b6915","at":"2030-01-22T09:00:00Z","actor":"committee","action":"look.short_data_approved","details":{"boundary":2},"hidden":{"results":"76ae8a74ef8f7fc1755f58ef4325cdfb3d6597f722665d313653fcee5916acc2"}}',NULL,'{"salt":"eeeee47caad9b6d33bbaae8859c5d514","values":{"reason":"Go on."}}',NULL);
INSERT INTO "ledger" VALUES('t',13,1895302800000000,NULL,'(scheduler)','look.taken','63f4b08dc1839cb54060c3fdb6a2d2cb88a7e4d4163d3daccd609e16de9aaf5e',NULL,'{"sequence":13,"previous":"0bb3468fa2f1f69f92f5c3ca4e16e88f5d1f967350fc44c1be1c63cc94345198","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":2,"boundary":2,"skipped_boundaries":[],"position":12,"as_of":"2030-01-22T09:00:00Z","enrolled":60},"hidden":{"results":"8a9ec2be0ea195a3a90eb6b380496ecc0b0353fabc518a8f6ad3cca9735e9968"}}',NULL,'{"salt":"00725448d5d0ff60419693a7e79c3442","values":{"report":{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":8,"mean":1.0,"interval":[0.5198386043400396,1.0],"statistic":null,"bound":1.9279606634227093,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":null,"bound":1.9279606634227093,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[8,9,12]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.02750010965131944,"outcomes":[30,29],"bounds":[2.1387498051772127,1.9279606634227093]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',14,1895302800000000,NULL,'(scheduler)','plan.published','d66ca7ed334f6064134a895f80833a85e8077c5e5217398e8958e826d4fbde93','10203cfebcffd259682bf37bd85db7fa4b27ed408aec29ab26074056792c3e5466c02aa74ee87c159df0514b9f79b17a7c8a755731a898e4f94950617f420904','{"sequence":14,"previous":"63f4b08dc1839cb54060c3fdb6a2d2cb88a7e4d4163d3daccd609e16de9aaf5e","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":3,"look":2},"hidden":{"arms":"179181f646eab7e82e0ac78457c5691c2ff94576a6faef59fd31fb2544749b8d","results":"9b54187163edef9ac327645e0e4f9c5972d648d5e1599c446613656f6afaf432"}}','{"salt":"953be196b855bf169849bbb9fc6aa6bd","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"6187375d5fc75a910604a1338fa19282","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('',7,1895302800000000,NULL,'(tests)','user.added','a6e8fd3681703c78e67c16bd8d99cba0d48a0d20ab05b4940c310d1b26f48689',NULL,'{"sequence":7,"previous":"989aa0ba523678bb2d55afd69186cf8fc61d602965f279e86b37af7900a1a21a","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"unblinder","grants":[{"role":"unblinder","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',8,1895302800000000,NULL,'(tests)','token.issued','37e6d1db5d60ba3fcb267e3c8d1cde330f52d7fbef71fe0caaaf6a3adc828aa3',NULL,'{"sequence":8,"previous":"a6e8fd3681703c78e67c16bd8d99cba0d48a0d20ab05b4940c310d1b26f48689","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"unblinder","token":"e0916a75904e"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',15,1895302800000000,3,'unblinder','participant.unblinded','02b9ce1c97d78d19b21a0748f06d06ac5b3db5bbf41aadbfbcd5b63ccaf260a9',NULL,'{"sequence":15,"previous":"d66ca7ed334f6064134a895f80833a85e8077c5e5217398e8958e826d4fbde93","at":"2030-01-22T09:00:00Z","actor":"unblinder","action":"participant.unblinded","details":{"participant":3},"hidden":{"personal":"f15944e9463b5aa5f924a2613721c5472adf6318f7b18f0b612f91312ba28667"}}',NULL,NULL,'{"salt":"698ce1099b8b9037c56f959ac2d68aef","values":{"reason":"Overdose."}}');
INSERT INTO "ledger" VALUES('t',16,1895302800000000,4,'coordinator','participant.incident','56e93aad94b61c7705e5fe7a8599e4b5ecbcff9218800b68af1e4a40befcffbd',NULL,'{"sequence":16,"previous":"02b9ce1c97d78d19b21a0748f06d06ac5b3db5bbf41aadbfbcd5b63ccaf260a9","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participant.incident","details":{"participant":4,"kind":"randomised_in_error"},"hidden":{"personal":"b06cd95d4a0f8dca05bf451f30395c52f20258239874c0328202f761ec29de62"}}',NULL,NULL,'{"salt":"eef4dd1eee71deb6f1b9923498a5e591","values":{"incident":{},"reason":"Too young."}}');
INSERT INTO "ledger" VALUES('t',17,1895302800000000,NULL,'committee','unblinded_data.read','a052c9db0e4375a3d66ce538ad476a67044c01ef1a165d65a0de05fb3fc68bb1',NULL,'{"sequence":17,"previous":"56e93aad94b61c7705e5fe7a8599e4b5ecbcff9218800b68af1e4a40befcffbd","at":"2030-01-22T09:00:00Z","actor":"committee","action":"unblinded_data.read","details":{"what":"looks","participant":null},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',18,1895302800000000,NULL,'coordinator','outcomes.recorded','4683d51da14e2b025d79780fe6e6b2df865768c234ede9892ddddd60b5747303',NULL,'{"sequence":18,"previous":"a052c9db0e4375a3d66ce538ad476a67044c01ef1a165d65a0de05fb3fc68bb1","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false},{"sequence":33,"status":"recorded","correction":false},{"sequence":34,"status":"recorded","correction":false},{"sequence":35,"status":"recorded","correction":false},{"sequence":36,"status":"recorded","correction":false},{"sequence":37,"status":"recorded","correction":false},{"sequence":38,"status":"recorded","correction":false},{"sequence":39,"status":"recorded","correction":false},{"sequence":40,"status":"recorded","correction":false},{"sequence":41,"status":"recorded","correction":false},{"sequence":42,"status":"recorded","correction":false},{"sequence":43,"status":"recorded","correction":false},{"sequence":44,"status":"recorded","correction":false},{"sequence":45,"status":"recorded","correction":false},{"sequence":46,"status":"recorded","correction":false},{"sequence":47,"status":"recorded","correction":false},{"sequence":48,"status":"recorded","correction":false},{"sequence":49,"status":"recorded","correction":false},{"sequence":50,"status":"recorded","correction":false},{"sequence":51,"status":"recorded","correction":false},{"sequence":52,"status":"recorded","correction":false},{"sequence":53,"status":"recorded","correction":false},{"sequence":54,"status":"recorded","correction":false},{"sequence":55,"status":"recorded","correction":false},{"sequence":56,"status":"recorded","correction":false},{"sequence":57,"status":"recorded","correction":false},{"sequence":58,"status":"recorded","correction":false},{"sequence":59,"status":"recorded","correction":false},{"sequence":60,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"87b842f184c6d718ffe3e2973185d6df3aaf980cb59a0139fbc08a910ecfded9","personal":"c755e24a75dc9a0d909a29ec1258879a45da52aab728831981925fea970f5fe1"}}',NULL,'{"salt":"72c19a553af3059a493c6a9a1259bb00","values":{"participants":[{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0}]}}','{"salt":"1650b809e68a088f6d2cafc10911ff03","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',19,1895302800000000,NULL,'manager','enrolment.ended','45d3e0cce7249a97b7576994834e873dcf862be59c5e605225c9b1b3274d0f9c',NULL,'{"sequence":19,"previous":"4683d51da14e2b025d79780fe6e6b2df865768c234ede9892ddddd60b5747303","at":"2030-01-22T09:00:00Z","actor":"manager","action":"enrolment.ended","details":{"cause":"closure","skipped_boundaries":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',20,1895302800000000,NULL,'manager','trial.closed','2bd8f69ec497d90505be2db6c7d893e66bdbdff4c5f9fdf965dafc1c1fa6652d','132d317c9688207d418995fa1a2c22f661d98b7f35ec7fa4f850f576a334d1814b2e58b2b5f46302290ebc0d86d3aaeb69f4b0fac7c7e61a40bf14847dcc6e0e','{"sequence":20,"previous":"45d3e0cce7249a97b7576994834e873dcf862be59c5e605225c9b1b3274d0f9c","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.closed","details":{"secret":"0707070707070707070707070707070707070707070707070707070707070707"},"hidden":{"personal":"b22c55699bd0cb799974a380812379be866c89ad482b3c9657d5fb25cf3f4428"}}',NULL,NULL,'{"salt":"5249979773b29ee2f7616f5f051ebd38","values":{"reason":"Done."}}');
INSERT INTO "ledger" VALUES('',9,1895302800000000,NULL,'(tests)','user.added','ed8409a82d65b45d702dbbd9205314a37be0e4dfeee19e1a03af6bdf1e3030e7',NULL,'{"sequence":9,"previous":"37e6d1db5d60ba3fcb267e3c8d1cde330f52d7fbef71fe0caaaf6a3adc828aa3","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"statistician","grants":[{"role":"statistician","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',10,1895302800000000,NULL,'(tests)','token.issued','5ab713fcd4ec6d913b7ad0743249a401dda79be5a42213274af8aa556569b5e1',NULL,'{"sequence":10,"previous":"ed8409a82d65b45d702dbbd9205314a37be0e4dfeee19e1a03af6bdf1e3030e7","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"statistician","token":"5dd6c1a626b4"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',21,1895302800000000,NULL,'statistician','ledger.exported','990d5308f7b07cc9f0572cda86e057dd4a5306608ed526d8e7416889fbb8c1b0','6d7dff24131c7ec44dd038bdae7b47d074cd0f1ca1691681611055226d678c3bdb644e5843c068689ede6db9f07f97d7b934e4ef955c8e7a7920e99175277708','{"sequence":21,"previous":"2bd8f69ec497d90505be2db6c7d893e66bdbdff4c5f9fdf965dafc1c1fa6652d","at":"2030-01-22T09:00:00Z","actor":"statistician","action":"ledger.exported","details":{"withheld":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',1,1895302800000000,NULL,'manager','trial.registered','8a6e8c8322fe99312ae91baaf9299f05c3e7200cfa7c185cdcabbf80fd9f21c6',NULL,'{"sequence":1,"previous":"cf3d7f7b4a776bbbf3b80cbe5f4279ea52f2590270e342192899daf2de8e5818","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',2,1895302800000000,NULL,'manager','trial.activated','6f2472d99cfc6e7577468d7e18f8f1aded42649f1a3e7058a7bb48d6bc3a8cf0','1b8b5b79aebeabc5ae765ff171982ea8d3a487872c370da203c062dc8fc81f0ab689cfe3d4065fadcdcf73a18f02548d74dc413a856a198038667c847cd62907','{"sequence":2,"previous":"8a6e8c8322fe99312ae91baaf9299f05c3e7200cfa7c185cdcabbf80fd9f21c6","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"b19f723ce6282c9ddc1ec8474fb700d1b1091345e74f5f4beb7b444b0b21c0cf","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"ca1effa19649a39fce90a67ec055c692a9865acd29e26ee424bc3afc75659f7b","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',3,1895302800000000,NULL,'manager','plan.published','0a03f20b4ebeb13647876490e218070661894bdca527697844d1d28a7c4111de','116f7a686a46a6f76d84f6cbc4bfed54f4546673cc8b5dfa567ce9301c08414c7f1665d8cfad5f080035c52de015ec3f51fa3b354210dd752e8d2f548e1b2206','{"sequence":3,"previous":"6f2472d99cfc6e7577468d7e18f8f1aded42649f1a3e7058a7bb48d6bc3a8cf0","at":"2030-01-22T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"a0f6f89292fffdfcdeac1d107aea9804a020fe0369c2479df931f9d7ad31c7b3","results":"3ac4387c9ccbfc0a01784183d45f5c2859444470bf282cc8a68ff806ab4138cb"}}','{"salt":"b6e1b17fc06238e6e9b842d56503bb96","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"98462aa496848dd2947ee45208e48f51","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('running',4,1895302800000000,NULL,'coordinator','participants.enrolled','9b985ec4287c52f6247d2aedb0a8e0985af4e46b6904197736bdcb97f1e0bfdb',NULL,'{"sequence":4,"previous":"0a03f20b4ebeb13647876490e218070661894bdca527697844d1d28a7c4111de","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null},{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null},{"sequence":31,"site":null},{"sequence":32,"site":null}]},"hidden":{"arms":"243e42f2f285a4e57df738a5a6d61e0348f9c1c3bfd590801c90c1b7149a15f0","results":"7359c465cc810e33ecf5deeeeae6f263210c972bdb6517ecae2b192855019e98","personal":"1fb77387dc6a9e04c00c8dbb67350f5e14507c2eb47bcc01dfe3b7f1d2f62c0c"}}','{"salt":"9cdb96db5f27f2d07dcc02e84ed8a26c","values":{"participants":[{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"}]}}','{"salt":"2d6a3915116ffa126935bd4a37cc0a41","values":{"participants":[{"masses":[6,6,6]},{"masses":[7,7,4]},{"masses":[5,8,5]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[9,0,9]},{"masses":[7,1,10]},{"masses":[8,0,11]},{"masses":[9,0,9]},{"masses":[10,1,7]},{"masses":[11,0,8]},{"masses":[9,0,9]},{"masses":[7,1,10]},{"masses":[5,2,11]},{"masses":[6,3,9]},{"masses":[7,1,10]},{"masses":[5,2,11]},{"masses":[6,3,9]},{"masses":[7,1,10]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[9,6,3]},{"masses":[7,7,4]}]}}','{"salt":"1693f202607f2adf060d4eb6fc91a4e2","values":{"participants":[{"id":"p1","strata":{},"covariates":{},"code":null},{"id":"p2","strata":{},"covariates":{},"code":null},{"id":"p3","strata":{},"covariates":{},"code":null},{"id":"p4","strata":{},"covariates":{},"code":null},{"id":"p5","strata":{},"covariates":{},"code":null},{"id":"p6","strata":{},"covariates":{},"code":null},{"id":"p7","strata":{},"covariates":{},"code":null},{"id":"p8","strata":{},"covariates":{},"code":null},{"id":"p9","strata":{},"covariates":{},"code":null},{"id":"p10","strata":{},"covariates":{},"code":null},{"id":"p11","strata":{},"covariates":{},"code":null},{"id":"p12","strata":{},"covariates":{},"code":null},{"id":"p13","strata":{},"covariates":{},"code":null},{"id":"p14","strata":{},"covariates":{},"code":null},{"id":"p15","strata":{},"covariates":{},"code":null},{"id":"p16","strata":{},"covariates":{},"code":null},{"id":"p17","strata":{},"covariates":{},"code":null},{"id":"p18","strata":{},"covariates":{},"code":null},{"id":"p19","strata":{},"covariates":{},"code":null},{"id":"p20","strata":{},"covariates":{},"code":null},{"id":"p21","strata":{},"covariates":{},"code":null},{"id":"p22","strata":{},"covariates":{},"code":null},{"id":"p23","strata":{},"covariates":{},"code":null},{"id":"p24","strata":{},"covariates":{},"code":null},{"id":"p25","strata":{},"covariates":{},"code":null},{"id":"p26","strata":{},"covariates":{},"code":null},{"id":"p27","strata":{},"covariates":{},"code":null},{"id":"p28","strata":{},"covariates":{},"code":null},{"id":"p29","strata":{},"covariates":{},"code":null},{"id":"p30","strata":{},"covariates":{},"code":null},{"id":"p31","strata":{},"covariates":{},"code":null},{"id":"p32","strata":{},"covariates":{},"code":null}]}}');
INSERT INTO "ledger" VALUES('running',5,1895302800000000,NULL,'coordinator','outcomes.recorded','05f4b98c71e57fe97afc1c324792759ffcd0c0355543feefbfc6aa046f77cedb',NULL,'{"sequence":5,"previous":"9b985ec4287c52f6247d2aedb0a8e0985af4e46b6904197736bdcb97f1e0bfdb","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false},{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"d22cda2ea33bfa20e9c5424f9e11c1833dc09c60967201f8b52143a4460d7f09","personal":"a025001635cfca98482fc693fba919754ad126bb59d47fc1685e92a8ae69ae1d"}}',NULL,'{"salt":"e2768130762ae4d8872a68f57e158492","values":{"participants":[{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0}]}}','{"salt":"23a018bc27010bdc7b93d6d907a620d3","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('running',6,1895302800000000,NULL,'(scheduler)','look.taken','a493fc1cc2f9a2f6768800bdff44a9b6e7ead3ef7ee34a3bb8649d4adea8dce3',NULL,'{"sequence":6,"previous":"05f4b98c71e57fe97afc1c324792759ffcd0c0355543feefbfc6aa046f77cedb","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":5,"as_of":"2030-01-22T09:00:00Z","enrolled":32},"hidden":{"results":"cb81bda3d1a2c2f5f5a356947a0f2c381f3fc89454f7312c7b7dda18f2380aa8"}}',NULL,'{"salt":"4788d53ecaac08e77c49a6f471b7103b","values":{"report":{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.58257569495584,"bound":2.1842093053419376,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.58257569495584,"bound":2.1842093053419376,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":4.577775739322473,"bound":2.1842093053419376,"dropped":true,"explanation":"cedar is dropped: alder leads it by 4.58 standard errors, beyond the bound of 2.18."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,12]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":[0.25,0.25,1.6379201474875322e-24],"arrays":{},"shared":{"spent":0.014473435736720157,"outcomes":[32],"bounds":[2.1842093053419376]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('running',7,1895302800000000,NULL,'(scheduler)','plan.published','e467278a7a309316125d518aabfb6b61078e72a3e7d98e87f257a43fbc7abd63','54276639530268194b96c18aed44f47ce1330b46018c7b904d8727aa1580ec7d7ff932b110f1097913ed4c5da9568f5c563fd817fbf2a1b8413fbd5037dc9b03','{"sequence":7,"previous":"a493fc1cc2f9a2f6768800bdff44a9b6e7ead3ef7ee34a3bb8649d4adea8dce3","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"5a28c5b3ef4ff23e3e01ec6726a19e90e7bc80e0ee59386b2dba7e69c0cea3b1","results":"680a6ffed41bf97d3bdb842ff6ff3bea168d5855180e99f720e7b6ce87fb81dd"}}','{"salt":"06dfc6d68391ba4bebc6f242648ff003","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"2213a9fcd99df3329fb5e28ecdbc38f8","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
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
INSERT INTO "looks" VALUES('t',1,1,6,30,7,1893574800000000,1893574800000000,NULL,'{"explanation":"Look 1, on 30 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":-4.47213595499958,"bound":2.1387498051772127,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":-4.47213595499958,"bound":2.1387498051772127,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":4.460451353246659,"bound":2.1387498051772127,"dropped":true,"explanation":"cedar is dropped: alder leads it by 4.47 standard errors (4.46 after allowing for few or skewed outcomes), beyond the bound of 2.14."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[9,9,12]],"mean":[[1.0,1.0,0.0]]}}','{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.016227968312202586,"outcomes":[30],"bounds":[2.1387498051772127]}}');
INSERT INTO "looks" VALUES('t',2,2,12,60,13,1895302800000000,1895302800000000,NULL,'{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":8,"mean":1.0,"interval":[0.5198386043400396,1.0],"statistic":null,"bound":1.9279606634227093,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":null,"bound":1.9279606634227093,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[8,9,12]],"mean":[[1.0,1.0,0.0]]}}','{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.02750010965131944,"outcomes":[30,29],"bounds":[2.1387498051772127,1.9279606634227093]}}');
INSERT INTO "looks" VALUES('running',1,1,5,32,6,1895302800000000,1895302800000000,NULL,'{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.58257569495584,"bound":2.1842093053419376,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.58257569495584,"bound":2.1842093053419376,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":4.577775739322473,"bound":2.1842093053419376,"dropped":true,"explanation":"cedar is dropped: alder leads it by 4.58 standard errors, beyond the bound of 2.18."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,12]],"mean":[[1.0,1.0,0.0]]}}','{"dropped_at":[0,0,1],"preference":[0.25,0.25,1.6379201474875322e-24],"arrays":{},"shared":{"spent":0.014473435736720157,"outcomes":[32],"bounds":[2.1842093053419376]}}');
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
INSERT INTO "outcomes" VALUES('running',1,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',2,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',3,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',4,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',5,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',6,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',7,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',8,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',9,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',10,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',11,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',12,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',13,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',14,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',15,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',16,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',17,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',18,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',19,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',20,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',21,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',22,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',23,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',24,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',25,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',26,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',27,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',28,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',29,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',30,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',31,5,1,1.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('running',32,5,1,0.0,1895302800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',1,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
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
INSERT INTO "outcomes" VALUES('t',12,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',13,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',14,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',15,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',16,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',17,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',18,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',19,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',20,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',21,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',22,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',23,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',24,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',25,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',26,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',27,6,1,1.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',28,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',29,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
INSERT INTO "outcomes" VALUES('t',30,6,1,0.0,1893574800000000,'coordinator',NULL,NULL);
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
INSERT INTO "plans" VALUES('t',1,NULL,1893488400000000,3,'{"statuses":["open","open","open"],"weights":[1,1,1]}');
INSERT INTO "plans" VALUES('t',2,1,1893574800000000,8,'{"statuses":["open","open","dropped"],"weights":[1,1,0]}');
INSERT INTO "plans" VALUES('t',3,2,1895302800000000,14,'{"statuses":["open","open","dropped"],"weights":[1,1,0]}');
INSERT INTO "plans" VALUES('running',1,NULL,1895302800000000,3,'{"statuses":["open","open","open"],"weights":[1,1,1]}');
INSERT INTO "plans" VALUES('running',2,1,1895302800000000,7,'{"statuses":["open","open","dropped"],"weights":[1,1,0]}');
CREATE TABLE tokens (
	id TEXT NOT NULL, 
	user_name TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	revoked_at BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(user_name) REFERENCES users (name)
);
INSERT INTO "tokens" VALUES('1b7282ae88e6','manager','48476eaf6ee4e01411c1ba15d2d41e88deb3f4615e70b24b40bc3976d5e42e61',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('97abbe77ed4d','coordinator','ced9752784ef03436548a1faeef739b38c92efec2c2945ec8a344cf670289dd0',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('1cc27e387e29','committee','d9325a93ed41fbd421737a63133f381bfb1b133836d8aa6e9eff19d99c584b92',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('e0916a75904e','unblinder','716811d03bd1ae18c8488510ee93400d45557ec72b796fc70d9701d7f934933e',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('5dd6c1a626b4','statistician','4b736eed80cb9c84cf418ae2e1359ca60c5586b02b2c261447856ae22504c969',1895302800000000,NULL);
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
INSERT INTO "trials" VALUES('t','855d2d10301744295b2fab13773909989c1c6111760983fa3f1b69c59294fff5','closed','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','{}',60,61,3,2,0,2,2,2,'{"statuses":["open","open","dropped"],"weights":[1,1,0]}',NULL,21,'990d5308f7b07cc9f0572cda86e057dd4a5306608ed526d8e7416889fbb8c1b0',1895302800000000,NULL,NULL,NULL);
INSERT INTO "trials" VALUES('running','6f2472d99cfc6e7577468d7e18f8f1aded42649f1a3e7058a7bb48d6bc3a8cf0','enrolling','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','{}',32,32,2,1,0,1,0,0,'{"statuses":["open","open","dropped"],"weights":[1,1,0]}',NULL,7,'e467278a7a309316125d518aabfb6b61078e72a3e7d98e87f257a43fbc7abd63',1895302800000000,NULL,60,NULL);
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
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "users" VALUES('manager','[{"role":"manager","trials":[],"sites":[]}]',0,1893488400000000);
INSERT INTO "users" VALUES('coordinator','[{"role":"coordinator","trials":[],"sites":["all"]}]',0,1893488400000000);
INSERT INTO "users" VALUES('committee','[{"role":"committee","trials":[],"sites":[]}]',0,1895302800000000);
INSERT INTO "users" VALUES('unblinder','[{"role":"unblinder","trials":[],"sites":["all"]}]',0,1895302800000000);
INSERT INTO "users" VALUES('statistician','[{"role":"statistician","trials":[],"sites":[]}]',0,1895302800000000);
CREATE INDEX ix_tokens_user_name ON tokens (user_name);
CREATE INDEX ix_trials_due_at ON trials (due_at);
CREATE UNIQUE INDEX looks_by_boundary ON looks (trial_id, boundary);
CREATE UNIQUE INDEX assignments_by_id ON assignments (trial_id, id);
CREATE UNIQUE INDEX assignments_by_code ON assignments (trial_id, code) WHERE code IS NOT NULL;
CREATE INDEX outcomes_by_entry ON outcomes (trial_id, entry);
CREATE INDEX ledger_by_participant ON ledger (trial_id, participant) WHERE participant IS NOT NULL;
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
