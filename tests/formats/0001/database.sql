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
INSERT INTO "designs" VALUES('t','{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic"}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]}}',X'9F3476757BFB55D2F2E36572A9495B2CD7F564C85D60E396EB80163BCE72B5541E21DFF83BE455589E5FEEBF173C2B627FBE301D69581F33525262A0');
INSERT INTO "designs" VALUES('running','{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic"}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]}}',X'FFC955C5C2E48737A94022339828C79B174FE7332A38BF700FBBB8911D2A960A7C856E4A9481AAE40C05A776319905A07CF990BAFC2ADBC939C94AD7');
CREATE TABLE installation (
	id INTEGER NOT NULL, 
	public_key TEXT NOT NULL, 
	ledger_length INTEGER NOT NULL, 
	ledger_head TEXT NOT NULL, 
	last_entry_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'ac2bdd918d5214450e7ed8ff63e7e6efc29f92a2a87b314b0545fbaa8c4131cb',10,'9b051cb4f7868ff62c2abd608472e97726df7d1e26aeec4f64ce74b16b76a4c0',1895302800000000);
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
INSERT INTO "ledger" VALUES('',2,1893488400000000,NULL,'(tests)','token.issued','0ce04629b14ffd1da2f01ee6316c3d41505c3b9bbcdb77eb8cf626acf60885fb',NULL,'{"sequence":2,"previous":"a19b37082885b344f88c6912251603d7c46ed01c47c65fd5f22776c8d496c736","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"manager","token":"38904e1b884a"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',1,1893488400000000,NULL,'manager','trial.registered','740892500361384ea421b50c080014de1605f20664ad12b3e50cd27206b31267',NULL,'{"sequence":1,"previous":"a843b62b2666cc99f1d491212e4cade3368cac61fdb77692eb18c9c777ddd8cb","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic"}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',2,1893488400000000,NULL,'manager','trial.activated','cd2d63bd51fd2069e9bde8c91db12a20dc3ac66b7cac4a13bbf1dbf95a246b2b','c0425909ddef31806746de48cad3cbb9227ee8772d95ebde19b9d73beb76de3cccd5ef86cb4952ed6fdbc596c84690da1a77f9c1051db5faf213de7c08bab105','{"sequence":2,"previous":"740892500361384ea421b50c080014de1605f20664ad12b3e50cd27206b31267","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"c6c7d2d3801388f1d451faaa2785a0c878b4db20b4629da64531fe5bd5557a80","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"ac2bdd918d5214450e7ed8ff63e7e6efc29f92a2a87b314b0545fbaa8c4131cb","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',3,1893488400000000,NULL,'manager','plan.published','93fa0aa0711e1ca02170289dae4431d58e546deebce04defd17a590f8625468a','687a9bf5641d4de9e6d1ed6860a59223d1201a0dc7c0aecb7a57ad88963057e1d153f4dd312963aadc3aa29f93a919b49a2d5492e826616549c6c0ea078e1108','{"sequence":3,"previous":"cd2d63bd51fd2069e9bde8c91db12a20dc3ac66b7cac4a13bbf1dbf95a246b2b","at":"2030-01-01T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"82ba65414d0bfedc1d999db80d6b96cacec98bcaa01fd27976fe675e5e8c9b81","results":"193220539e4ee62b8d4aa25437a124c884fc15afc64645db737595af6f541d12"}}','{"salt":"f80e4e7e0ab6cb42669d51b77f76250d","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"e7ae9afa7a018da69eece78b031dd826","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('',3,1893488400000000,NULL,'(tests)','user.added','b545dad6c7c989e213d97e817a9de3950f5628ccef7cfbb99c4c11c1eb400f6d',NULL,'{"sequence":3,"previous":"0ce04629b14ffd1da2f01ee6316c3d41505c3b9bbcdb77eb8cf626acf60885fb","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"coordinator","grants":[{"role":"coordinator","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',4,1893488400000000,NULL,'(tests)','token.issued','381c58b8cbce46811c4538dc2655905540eb635b6611afb4190e910e5765b13a',NULL,'{"sequence":4,"previous":"b545dad6c7c989e213d97e817a9de3950f5628ccef7cfbb99c4c11c1eb400f6d","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"coordinator","token":"c9f0557069be"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',4,1893488400000000,NULL,'coordinator','participants.enrolled','f15fe1d8b27acf8255f0ad6daeadf0ea683b327715791d241cac276849b969d9',NULL,'{"sequence":4,"previous":"93fa0aa0711e1ca02170289dae4431d58e546deebce04defd17a590f8625468a","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null}]},"hidden":{"arms":"5b2dffafcdbeec61d31ff1f40cdf63dff3464f915da739e4e6cafe1cb7b5cb4a","results":"fdaf6c18824afd438422ff2cd5d1fc235d76d952bf17a19274a34806a9d9c3e6","personal":"d190346871baf973c321fd5d6588109a576ce24f121ddaf9fefc7e7b4d7511fa"}}','{"salt":"6cd1ce519255aca50dac33d9b0eff909","values":{"participants":[{"arm":"cedar"}]}}','{"salt":"65cfda520e970506234e1fb18177a6a0","values":{"participants":[{"masses":[6,6,6]}]}}','{"salt":"d1d1cd18a07f2a18ae06116df559a839","values":{"participants":[{"id":"p1","strata":{"sex":"f"},"covariates":{},"code":"MMWT-PYM6"}]}}');
INSERT INTO "ledger" VALUES('t',5,1893488400000000,NULL,'coordinator','participants.enrolled','3cbcd67797f8248df08215ab990b8826f23dae10cf87f0ef56854b86a6c51b4e',NULL,'{"sequence":5,"previous":"f15fe1d8b27acf8255f0ad6daeadf0ea683b327715791d241cac276849b969d9","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null}]},"hidden":{"arms":"23db3b350257a96eca7282613e1fe89c559df84151c35d451bd5d2f36d548c5d","results":"3323f111f90a4aabfd251cef17ad27a86d166304da4594f7c6e54eda97a4ca93","personal":"1dfc9e9a0cc5d9244f92995ab025b8a1c1666194b130fd8f1b3f116f06f7415c"}}','{"salt":"34ba0b098f37da35874eaaf4f680db5f","values":{"participants":[{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"}]}}','{"salt":"a706561df12c07ead0decdcb344c9e38","values":{"participants":[{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[7,1,10]},{"masses":[8,2,8]},{"masses":[9,3,6]},{"masses":[10,1,7]},{"masses":[11,2,5]},{"masses":[9,3,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[7,7,4]}]}}','{"salt":"8eea1213e95939c579cc86d1690fd296","values":{"participants":[{"id":"p2","strata":{"sex":"m"},"covariates":{},"code":"A45H-SAPY"},{"id":"p3","strata":{"sex":"m"},"covariates":{},"code":"N9CN-SYYX"},{"id":"p4","strata":{"sex":"m"},"covariates":{},"code":"X1F7-YJQM"},{"id":"p5","strata":{"sex":"m"},"covariates":{},"code":"PG63-1R0Z"},{"id":"p6","strata":{"sex":"m"},"covariates":{},"code":"KHRF-DQC1"},{"id":"p7","strata":{"sex":"m"},"covariates":{},"code":"M4V1-EN39"},{"id":"p8","strata":{"sex":"m"},"covariates":{},"code":"3667-GHYZ"},{"id":"p9","strata":{"sex":"m"},"covariates":{},"code":"Y7XK-Q3J6"},{"id":"p10","strata":{"sex":"m"},"covariates":{},"code":"QZB0-DETY"},{"id":"p11","strata":{"sex":"m"},"covariates":{},"code":"C2EV-J3MZ"},{"id":"p12","strata":{"sex":"m"},"covariates":{},"code":"DAY6-59BT"},{"id":"p13","strata":{"sex":"m"},"covariates":{},"code":"52BC-Q9KA"},{"id":"p14","strata":{"sex":"m"},"covariates":{},"code":"J11X-BJM3"},{"id":"p15","strata":{"sex":"m"},"covariates":{},"code":"W886-WJEE"},{"id":"p16","strata":{"sex":"m"},"covariates":{},"code":"DMDG-EGRM"},{"id":"p17","strata":{"sex":"m"},"covariates":{},"code":"RP7Y-KQ2Y"},{"id":"p18","strata":{"sex":"m"},"covariates":{},"code":"ZDJ7-K1TE"},{"id":"p19","strata":{"sex":"m"},"covariates":{},"code":"AP4N-Q5K9"},{"id":"p20","strata":{"sex":"m"},"covariates":{},"code":"0Q77-RHQV"},{"id":"p21","strata":{"sex":"m"},"covariates":{},"code":"3K8E-PBF0"},{"id":"p22","strata":{"sex":"m"},"covariates":{},"code":"RPCK-RFWP"},{"id":"p23","strata":{"sex":"m"},"covariates":{},"code":"661R-TTQX"},{"id":"p24","strata":{"sex":"m"},"covariates":{},"code":"1X0D-A6GF"},{"id":"p25","strata":{"sex":"m"},"covariates":{},"code":"TQWD-BMKY"},{"id":"p26","strata":{"sex":"m"},"covariates":{},"code":"VF82-C107"},{"id":"p27","strata":{"sex":"m"},"covariates":{},"code":"RRSN-GJJ0"},{"id":"p28","strata":{"sex":"m"},"covariates":{},"code":"XE7D-73EN"},{"id":"p29","strata":{"sex":"m"},"covariates":{},"code":"K4KA-FF8R"},{"id":"p30","strata":{"sex":"m"},"covariates":{},"code":"PQ6H-GKWK"}]}}');
INSERT INTO "ledger" VALUES('t',6,1893574800000000,NULL,'coordinator','outcomes.recorded','e3713b18c0f91d845541ab9c55b4a619a56c831ad429845f19df02109af9ce4e',NULL,'{"sequence":6,"previous":"3cbcd67797f8248df08215ab990b8826f23dae10cf87f0ef56854b86a6c51b4e","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false}]},"hidden":{"results":"90227bdc07c1a8f90de85b416eaaa1d3e36a0d40aff91d142db7c8bea992cf54","personal":"53d6591cdc1d76189f89faedf6b9b9125e40a062fae27592dd97e4fd8cbcb36a"}}',NULL,'{"salt":"26e345189254ac0f72b83d8ae1c24244","values":{"participants":[{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0}]}}','{"salt":"8bb570cef694d9177c3504864aa2a5e4","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',7,1893574800000000,NULL,'(scheduler)','look.taken','b9e68057d0fbc3ee6e6211f3d37b811eff81b7efd20b803b5949af558a96767d',NULL,'{"sequence":7,"previous":"e3713b18c0f91d845541ab9c55b4a619a56c831ad429845f19df02109af9ce4e","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":6,"as_of":"2030-01-02T09:00:00Z","enrolled":30},"hidden":{"results":"4d5eea471c02a58b181eda54a27668c6d7f466afd3a4ce5210ec952068bad016"}}',NULL,'{"salt":"2ebc075a20039cdf85de70da0e5fae64","values":{"report":{"explanation":"Look 1, on 30 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":-4.47213595499958,"bound":2.1387498051772127,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":-4.47213595499958,"bound":2.1387498051772127,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":4.460451353246659,"bound":2.1387498051772127,"dropped":true,"explanation":"cedar is dropped: alder leads it by 4.47 standard errors (4.46 after allowing for few or skewed outcomes), beyond the bound of 2.14."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[9,9,12]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.016227968312202586,"outcomes":[30],"bounds":[2.1387498051772127]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',8,1893574800000000,NULL,'(scheduler)','plan.published','5d7e7bed9947c566a5c39b92a5e27e11ca8225d7238e0ecc379b217c69cb5bff','b039e7c9169a90b639e8124759e352e03167050ed199f5bffaf99cddefc138763e9b437966734eb7ce3fdda0928ddbb6dbc3a0995974f486f2fd554e0f185a0e','{"sequence":8,"previous":"b9e68057d0fbc3ee6e6211f3d37b811eff81b7efd20b803b5949af558a96767d","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"07dabb4d57ae17de5c1345b059bfb2c0c5fb5d39fc8a2ce2c171ac079f2538e5","results":"0d5a28e722633c1048f12d05cdc3264dbf9f54a630d984b267a0712d44f270a2"}}','{"salt":"bbb008479d89b93fc552a55051f32d2f","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"ecf03726bec3544debb4f838282c7843","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('t',9,1893574800000000,NULL,'coordinator','outcomes.recorded','15f33eb800a58aa6624897ac08466e5336aeeeec0d7ea6cfd038345675e7deec',NULL,'{"sequence":9,"previous":"5d7e7bed9947c566a5c39b92a5e27e11ca8225d7238e0ecc379b217c69cb5bff","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":2,"status":"missing","correction":true}]},"hidden":{"results":"486a6162770c762b2815e74917182b3a0f482ae88f7d8fe80d3823149b24fe44","personal":"11a2ca08811cce0952e149e706aebde9901d016f2883497f0a3c3294b972a093"}}',NULL,'{"salt":"de7ecf7e8ab5330f55e33f01406756e9","values":{"participants":[{"value":null}]}}','{"salt":"a11c37bbb32c4797fad92728a676ca55","values":{"reason":"Form was lost."}}');
INSERT INTO "ledger" VALUES('t',10,1893574800000000,NULL,'coordinator','participants.enrolled','71bb743c5874c82ccc38791982bac6ad07d6cf6aa0b98349d6659aa668285c84',NULL,'{"sequence":10,"previous":"15f33eb800a58aa6624897ac08466e5336aeeeec0d7ea6cfd038345675e7deec","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":2,"eligibility_confirmed":[],"participants":[{"sequence":31,"site":null},{"sequence":32,"site":null},{"sequence":33,"site":null},{"sequence":34,"site":null},{"sequence":35,"site":null},{"sequence":36,"site":null},{"sequence":37,"site":null},{"sequence":38,"site":null},{"sequence":39,"site":null},{"sequence":40,"site":null},{"sequence":41,"site":null},{"sequence":42,"site":null},{"sequence":43,"site":null},{"sequence":44,"site":null},{"sequence":45,"site":null},{"sequence":46,"site":null},{"sequence":47,"site":null},{"sequence":48,"site":null},{"sequence":49,"site":null},{"sequence":50,"site":null},{"sequence":51,"site":null},{"sequence":52,"site":null},{"sequence":53,"site":null},{"sequence":54,"site":null},{"sequence":55,"site":null},{"sequence":56,"site":null},{"sequence":57,"site":null},{"sequence":58,"site":null},{"sequence":59,"site":null},{"sequence":60,"site":null}]},"hidden":{"arms":"dcab578f0cac8be3ed00dfe6d91d470c7a8e1edcea646b3ddd8a647a280d31f6","results":"c1742801dbd017db0567035796c587651d117d50083c62a45fe0958864bc7caa","personal":"3d1e3825b4759a830b89a70e9e3001c08d800c97f24317aaf7288a102d5b9bb7"}}','{"salt":"b028d82aecca3ce585a1c9ac70d6123e","values":{"participants":[{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"}]}}','{"salt":"7323eea1d78de5155bc5ee28a44d65f0","values":{"participants":[{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[2,6,0]},{"masses":[3,5,0]},{"masses":[2,6,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[5,3,0]}]}}','{"salt":"f2c454b31bdb419dd74f7b8c1b76a84d","values":{"participants":[{"id":"p31","strata":{"sex":"f"},"covariates":{},"code":"7P2X-1E7S"},{"id":"p32","strata":{"sex":"f"},"covariates":{},"code":"13YA-J5G8"},{"id":"p33","strata":{"sex":"f"},"covariates":{},"code":"B6Y2-KJ8G"},{"id":"p34","strata":{"sex":"f"},"covariates":{},"code":"S3ZY-9Z4A"},{"id":"p35","strata":{"sex":"f"},"covariates":{},"code":"2RA4-MXM4"},{"id":"p36","strata":{"sex":"f"},"covariates":{},"code":"ZM68-KRHJ"},{"id":"p37","strata":{"sex":"f"},"covariates":{},"code":"7EJM-VJRS"},{"id":"p38","strata":{"sex":"f"},"covariates":{},"code":"E1QQ-2VXX"},{"id":"p39","strata":{"sex":"f"},"covariates":{},"code":"WTRZ-4XV4"},{"id":"p40","strata":{"sex":"f"},"covariates":{},"code":"F67A-6J0M"},{"id":"p41","strata":{"sex":"f"},"covariates":{},"code":"GTVN-KW84"},{"id":"p42","strata":{"sex":"f"},"covariates":{},"code":"ZB67-7KY7"},{"id":"p43","strata":{"sex":"f"},"covariates":{},"code":"M7BC-67W7"},{"id":"p44","strata":{"sex":"f"},"covariates":{},"code":"2K8P-NFGP"},{"id":"p45","strata":{"sex":"f"},"covariates":{},"code":"P3BZ-6R7N"},{"id":"p46","strata":{"sex":"f"},"covariates":{},"code":"ZC56-DPXX"},{"id":"p47","strata":{"sex":"f"},"covariates":{},"code":"V14Z-PQWF"},{"id":"p48","strata":{"sex":"f"},"covariates":{},"code":"4Y1F-BT2R"},{"id":"p49","strata":{"sex":"f"},"covariates":{},"code":"7AXA-J0KW"},{"id":"p50","strata":{"sex":"f"},"covariates":{},"code":"E4HQ-8HJM"},{"id":"p51","strata":{"sex":"f"},"covariates":{},"code":"JQYW-P3E6"},{"id":"p52","strata":{"sex":"f"},"covariates":{},"code":"X5R8-WMG3"},{"id":"p53","strata":{"sex":"f"},"covariates":{},"code":"MZSX-Q3XF"},{"id":"p54","strata":{"sex":"f"},"covariates":{},"code":"5AKJ-ZV59"},{"id":"p55","strata":{"sex":"f"},"covariates":{},"code":"PM9G-ADVP"},{"id":"p56","strata":{"sex":"f"},"covariates":{},"code":"W0DE-PC0P"},{"id":"p57","strata":{"sex":"f"},"covariates":{},"code":"E1KN-4REJ"},{"id":"p58","strata":{"sex":"f"},"covariates":{},"code":"R9MH-1WST"},{"id":"p59","strata":{"sex":"f"},"covariates":{},"code":"QTEW-978G"},{"id":"p60","strata":{"sex":"f"},"covariates":{},"code":"NQY5-26E6"}]}}');
INSERT INTO "ledger" VALUES('t',11,1895302800000000,NULL,'(scheduler)','look.overdue','d3e3f26416ceffaba3ddefa9f0847edd1909c56284b5cec31572053dda39a5f7',NULL,'{"sequence":11,"previous":"71bb743c5874c82ccc38791982bac6ad07d6cf6aa0b98349d6659aa668285c84","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.overdue","details":{"boundary":2},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',5,1895302800000000,NULL,'(tests)','user.added','186c20a1e939898e9bfd8b8245527f1376181b9264ef030a616a03125de11732',NULL,'{"sequence":5,"previous":"381c58b8cbce46811c4538dc2655905540eb635b6611afb4190e910e5765b13a","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"committee","grants":[{"role":"committee","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',6,1895302800000000,NULL,'(tests)','token.issued','91fc08a5905bc5d99f0dce55d461bffa57805826c9c6f73d79d2272493023e4a',NULL,'{"sequence":6,"previous":"186c20a1e939898e9bfd8b8245527f1376181b9264ef030a616a03125de11732","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"committee","token":"79e3f89f5432"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',12,1895302800000000,NULL,'committee','look.short_data_approved','3674d1b74ee3796ada05175c1a57c8bab7bb41f3e085943b412d4a3147100892',NULL,'{"sequence":12,"previous":"d3e3f26416ceffaba3ddefa9f0847edd1909c56284b5cec31572053dda39a5f7","at":"2030-01-22T09:00:00Z","actor":"committee","action":"look.short_data_approved","details":{"boundary":2},"hidden":{"results":"234c0a7ef77cff246004519dc1ca28249d9f22d35cb7b5b70dcab84412dbb427"}}',NULL,'{"salt":"5cde469c5688d91b470be65117aa15a8","values":{"reason":"Go on."}}',NULL);
INSERT INTO "ledger" VALUES('t',13,1895302800000000,NULL,'(scheduler)','look.taken','9279769b0e99c0ef88214c5ed44ff1842382ea058bace70e83c3644b43c45f0d',NULL,'{"sequence":13,"previous":"3674d1b74ee3796ada05175c1a57c8bab7bb41f3e085943b412d4a3147100892","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":2,"boundary":2,"skipped_boundaries":[],"position":12,"as_of":"2030-01-22T09:00:00Z","enrolled":60},"hidden":{"results":"b15036f5bb7a19001a3ab8b074afb563d1c1d3f13130cb554a9376391d2329de"}}',NULL,'{"salt":"35491b8e6f134b8d336200cfcca3ca81","values":{"report":{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":8,"mean":1.0,"interval":[0.5198386043400396,1.0],"statistic":null,"bound":1.9279606634227093,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":null,"bound":1.9279606634227093,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[8,9,12]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.02750010965131944,"outcomes":[30,29],"bounds":[2.1387498051772127,1.9279606634227093]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',14,1895302800000000,NULL,'(scheduler)','plan.published','1acd33447ff03152aeaab4452cf065a687e0dd63e35a487cf0c45953fb230a70','d094fcc0604f8fb3109838aa77962552d91b9b71311656d0972e9a89cd7ae34c356182d60ef16decbfe3a336924608d57bbe332d02bc19ddee336d076393540e','{"sequence":14,"previous":"9279769b0e99c0ef88214c5ed44ff1842382ea058bace70e83c3644b43c45f0d","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":3,"look":2},"hidden":{"arms":"8a0b63e4a754c33734dcfdd89bd52d24e6277b9062b6f20c40bc83bddbed5535","results":"383b07eb8518bd769bfba507eb6f143452fd0b1bc75799b90148875a0e98719c"}}','{"salt":"59528ad9983cd2f8836a9b6fa4a56158","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"671e12811929b5556b5315cf10ba7549","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('',7,1895302800000000,NULL,'(tests)','user.added','20a4fc25685e0501fcd51156cae26e07c20f47a76b8050d65ec305d200970272',NULL,'{"sequence":7,"previous":"91fc08a5905bc5d99f0dce55d461bffa57805826c9c6f73d79d2272493023e4a","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"unblinder","grants":[{"role":"unblinder","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',8,1895302800000000,NULL,'(tests)','token.issued','8bf2f44b7c55ad821cb5ba7d70a836280b0a515df00ec7da75ad5e494e61c8ee',NULL,'{"sequence":8,"previous":"20a4fc25685e0501fcd51156cae26e07c20f47a76b8050d65ec305d200970272","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"unblinder","token":"58fab2621b38"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',15,1895302800000000,3,'unblinder','participant.unblinded','2314f2353273e98c40e55b8e170269674d2e9da70bfd35ecaf58ef0ae8177afa',NULL,'{"sequence":15,"previous":"1acd33447ff03152aeaab4452cf065a687e0dd63e35a487cf0c45953fb230a70","at":"2030-01-22T09:00:00Z","actor":"unblinder","action":"participant.unblinded","details":{"participant":3},"hidden":{"personal":"a8fba50db75720b25fafd4842a6362ccbf54a844fde3347248baded6173bd5c2"}}',NULL,NULL,'{"salt":"bbb6b9dc52f1ac3c73cc053989a74638","values":{"reason":"Overdose."}}');
INSERT INTO "ledger" VALUES('t',16,1895302800000000,NULL,'committee','unblinded_data.read','d5d63f1e6cbe2f1d4cac64430a1a3d76b16796c00579b3fa504da304d529fcb2',NULL,'{"sequence":16,"previous":"2314f2353273e98c40e55b8e170269674d2e9da70bfd35ecaf58ef0ae8177afa","at":"2030-01-22T09:00:00Z","actor":"committee","action":"unblinded_data.read","details":{"what":"looks","participant":null},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',17,1895302800000000,NULL,'coordinator','outcomes.recorded','e242fb561fde2222a62363b267d471f73400205187fa99bca4a89ef999c943bb',NULL,'{"sequence":17,"previous":"d5d63f1e6cbe2f1d4cac64430a1a3d76b16796c00579b3fa504da304d529fcb2","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false},{"sequence":33,"status":"recorded","correction":false},{"sequence":34,"status":"recorded","correction":false},{"sequence":35,"status":"recorded","correction":false},{"sequence":36,"status":"recorded","correction":false},{"sequence":37,"status":"recorded","correction":false},{"sequence":38,"status":"recorded","correction":false},{"sequence":39,"status":"recorded","correction":false},{"sequence":40,"status":"recorded","correction":false},{"sequence":41,"status":"recorded","correction":false},{"sequence":42,"status":"recorded","correction":false},{"sequence":43,"status":"recorded","correction":false},{"sequence":44,"status":"recorded","correction":false},{"sequence":45,"status":"recorded","correction":false},{"sequence":46,"status":"recorded","correction":false},{"sequence":47,"status":"recorded","correction":false},{"sequence":48,"status":"recorded","correction":false},{"sequence":49,"status":"recorded","correction":false},{"sequence":50,"status":"recorded","correction":false},{"sequence":51,"status":"recorded","correction":false},{"sequence":52,"status":"recorded","correction":false},{"sequence":53,"status":"recorded","correction":false},{"sequence":54,"status":"recorded","correction":false},{"sequence":55,"status":"recorded","correction":false},{"sequence":56,"status":"recorded","correction":false},{"sequence":57,"status":"recorded","correction":false},{"sequence":58,"status":"recorded","correction":false},{"sequence":59,"status":"recorded","correction":false},{"sequence":60,"status":"recorded","correction":false}]},"hidden":{"results":"7346893de1f7f36f44c6dae2ac9ba68d2151f7a69f9e2447f4323a73e033b9cb","personal":"980031d79ea919de17c9c72a94cb5fb0f64a2920d1fda4b010c9496199462dd7"}}',NULL,'{"salt":"554a82fe76ec6873eba0bf623cb16f15","values":{"participants":[{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0}]}}','{"salt":"dd0065f34deb5b92d724ad224be03c86","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',18,1895302800000000,NULL,'manager','enrolment.ended','eac69ce7aa5e7a5671979231f98a262721a2564c0211c3587dafc5e70ae74a40',NULL,'{"sequence":18,"previous":"e242fb561fde2222a62363b267d471f73400205187fa99bca4a89ef999c943bb","at":"2030-01-22T09:00:00Z","actor":"manager","action":"enrolment.ended","details":{"cause":"closure","skipped_boundaries":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',19,1895302800000000,NULL,'manager','trial.closed','7f149800ffc5568c4c54fe9caab9706b585575754e4c2c491dd9f0500544dfa4','d57ba98bb3ba4f525464070958b1605add842f5bd30b12b2fec76ad444dae69c6d1c1785823175bc0babe7b63c4a37eee7a232204c70d993cb29869fc477520a','{"sequence":19,"previous":"eac69ce7aa5e7a5671979231f98a262721a2564c0211c3587dafc5e70ae74a40","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.closed","details":{"secret":"0707070707070707070707070707070707070707070707070707070707070707"},"hidden":{"personal":"d2c82c94b6915144f424d24ecff83421fde1c4ee7a5030253df1c94056767381"}}',NULL,NULL,'{"salt":"449fee566fa33ee504fb8f699a52844b","values":{"reason":"Done."}}');
INSERT INTO "ledger" VALUES('',9,1895302800000000,NULL,'(tests)','user.added','f0fe3f57d02f5f582a8abcc39830a506e2ea798f7b5f32484a33a734608662e6',NULL,'{"sequence":9,"previous":"8bf2f44b7c55ad821cb5ba7d70a836280b0a515df00ec7da75ad5e494e61c8ee","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"statistician","grants":[{"role":"statistician","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',10,1895302800000000,NULL,'(tests)','token.issued','9b051cb4f7868ff62c2abd608472e97726df7d1e26aeec4f64ce74b16b76a4c0',NULL,'{"sequence":10,"previous":"f0fe3f57d02f5f582a8abcc39830a506e2ea798f7b5f32484a33a734608662e6","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"statistician","token":"d6d8deea6548"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',20,1895302800000000,NULL,'statistician','ledger.exported','baaaa0cd94e8bd8af53eaff2f35f1e285047801e07273d11d5873959d2398176','f0f7fd0a35228ed899a81574d748d4f7e418c07af2c26efdf901ab4cbed12b04c2a8e1fa4398805932b8d531e996206896cdfe2098002e4fb7bda3ca006b3200','{"sequence":20,"previous":"7f149800ffc5568c4c54fe9caab9706b585575754e4c2c491dd9f0500544dfa4","at":"2030-01-22T09:00:00Z","actor":"statistician","action":"ledger.exported","details":{"withheld":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',1,1895302800000000,NULL,'manager','trial.registered','b42b8f333c98d7f752d82d7b2bb6b03ac97d53895f5f44502912384eb84e778e',NULL,'{"sequence":1,"previous":"cf3d7f7b4a776bbbf3b80cbe5f4279ea52f2590270e342192899daf2de8e5818","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic"}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',2,1895302800000000,NULL,'manager','trial.activated','9d468834da72a13ffc678806e874db3007a854704f81c1bd405abd29095c16e5','0a05da0285caf16240a894b51a80468dbaf17bc7ad3a524316ee7406625c8d57d9db8f6c812f92b4b52685d26b82f2b968f5322efd8cd1d121f25435973a480f','{"sequence":2,"previous":"b42b8f333c98d7f752d82d7b2bb6b03ac97d53895f5f44502912384eb84e778e","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"fe9c53c8ca7767988728fe71ddb381d99e11361b9365436d11d293a50fba59ff","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"ac2bdd918d5214450e7ed8ff63e7e6efc29f92a2a87b314b0545fbaa8c4131cb","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',3,1895302800000000,NULL,'manager','plan.published','130bb293019b18b2f9df9bdfcdaaec496a51e7c1a4eccd1e4a12c135641c9c9c','8f88d064406e67e049dbd4135aa3ce8832a3a2f40cbb80ff00c9153befb2af8a6ee438dabdf722ac35c806328ed62489f0d56f82588747bd0f491809dcc30c00','{"sequence":3,"previous":"9d468834da72a13ffc678806e874db3007a854704f81c1bd405abd29095c16e5","at":"2030-01-22T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"4fe0640fd103eaffd365294be1c88ec2359dde05e88b93aac8fab8ec31e4c0c5","results":"5f5ab934f23a4a178831c32a14201bcd670cf7391cb431335365a73c1fa2a711"}}','{"salt":"7c712756948833f0f3d989fb3ad3796f","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"b88b8cb5bd1baa50995b2476055d8911","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('running',4,1895302800000000,NULL,'coordinator','participants.enrolled','4a551c4b039cc297b634e08ad1a916bd71bbcf5387b512c90f68806294ad4f29',NULL,'{"sequence":4,"previous":"130bb293019b18b2f9df9bdfcdaaec496a51e7c1a4eccd1e4a12c135641c9c9c","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null},{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null},{"sequence":31,"site":null},{"sequence":32,"site":null}]},"hidden":{"arms":"ef99e94de9d579736076fbbcbd3534ac0a475ef3941dea1525471df764739eb3","results":"afd57f8aaa1dcff0471995e3a8689c6e3eae53f2d781b31500f7a248db4560a3","personal":"57c6933b90939eb5a41669728f0704c04e2235ffb605e830797eb003a3164573"}}','{"salt":"fa6435ecf6def4f46e028d392b38f77b","values":{"participants":[{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"}]}}','{"salt":"0b38c46893f5d59ae1f9466dac1ecf9d","values":{"participants":[{"masses":[6,6,6]},{"masses":[7,7,4]},{"masses":[5,8,5]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[9,0,9]},{"masses":[7,1,10]},{"masses":[8,0,11]},{"masses":[9,0,9]},{"masses":[10,1,7]},{"masses":[11,0,8]},{"masses":[9,0,9]},{"masses":[7,1,10]},{"masses":[5,2,11]},{"masses":[6,3,9]},{"masses":[7,1,10]},{"masses":[5,2,11]},{"masses":[6,3,9]},{"masses":[7,1,10]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[9,6,3]},{"masses":[7,7,4]}]}}','{"salt":"fc18382c1fbd2c69ce0760637ef8258f","values":{"participants":[{"id":"p1","strata":{},"covariates":{},"code":null},{"id":"p2","strata":{},"covariates":{},"code":null},{"id":"p3","strata":{},"covariates":{},"code":null},{"id":"p4","strata":{},"covariates":{},"code":null},{"id":"p5","strata":{},"covariates":{},"code":null},{"id":"p6","strata":{},"covariates":{},"code":null},{"id":"p7","strata":{},"covariates":{},"code":null},{"id":"p8","strata":{},"covariates":{},"code":null},{"id":"p9","strata":{},"covariates":{},"code":null},{"id":"p10","strata":{},"covariates":{},"code":null},{"id":"p11","strata":{},"covariates":{},"code":null},{"id":"p12","strata":{},"covariates":{},"code":null},{"id":"p13","strata":{},"covariates":{},"code":null},{"id":"p14","strata":{},"covariates":{},"code":null},{"id":"p15","strata":{},"covariates":{},"code":null},{"id":"p16","strata":{},"covariates":{},"code":null},{"id":"p17","strata":{},"covariates":{},"code":null},{"id":"p18","strata":{},"covariates":{},"code":null},{"id":"p19","strata":{},"covariates":{},"code":null},{"id":"p20","strata":{},"covariates":{},"code":null},{"id":"p21","strata":{},"covariates":{},"code":null},{"id":"p22","strata":{},"covariates":{},"code":null},{"id":"p23","strata":{},"covariates":{},"code":null},{"id":"p24","strata":{},"covariates":{},"code":null},{"id":"p25","strata":{},"covariates":{},"code":null},{"id":"p26","strata":{},"covariates":{},"code":null},{"id":"p27","strata":{},"covariates":{},"code":null},{"id":"p28","strata":{},"covariates":{},"code":null},{"id":"p29","strata":{},"covariates":{},"code":null},{"id":"p30","strata":{},"covariates":{},"code":null},{"id":"p31","strata":{},"covariates":{},"code":null},{"id":"p32","strata":{},"covariates":{},"code":null}]}}');
INSERT INTO "ledger" VALUES('running',5,1895302800000000,NULL,'coordinator','outcomes.recorded','d6ec47a2f75fc9e8275691e4bd92fdfbc33949efcf810332e02efb89f88d36eb',NULL,'{"sequence":5,"previous":"4a551c4b039cc297b634e08ad1a916bd71bbcf5387b512c90f68806294ad4f29","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false},{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false}]},"hidden":{"results":"c32ee87696731be1f875bd9cae38c97261be616458798bb0e700b3f612cd2ed9","personal":"4bfdd37a8d5481021cbe4433dd00ee8fac19208cc28fe56b9b0416a1eb8f7430"}}',NULL,'{"salt":"8530e28ef33c16ad1418542dbe0301de","values":{"participants":[{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0}]}}','{"salt":"73c019128136140f0b4fd7cb34a9309e","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('running',6,1895302800000000,NULL,'(scheduler)','look.taken','6f24037d681afaef6f8285f02a3bf25c9217666566f010d18b471f574f6918e8',NULL,'{"sequence":6,"previous":"d6ec47a2f75fc9e8275691e4bd92fdfbc33949efcf810332e02efb89f88d36eb","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":5,"as_of":"2030-01-22T09:00:00Z","enrolled":32},"hidden":{"results":"00931d70622e966e5671e9d6cf10132fdd8ff1e5baf2de23bfbcab8539a19045"}}',NULL,'{"salt":"d10a39c6a0af4ebd466383ab4deea6aa","values":{"report":{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.58257569495584,"bound":2.1842093053419376,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.58257569495584,"bound":2.1842093053419376,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":4.577775739322473,"bound":2.1842093053419376,"dropped":true,"explanation":"cedar is dropped: alder leads it by 4.58 standard errors, beyond the bound of 2.18."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,12]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":[0.25,0.25,1.6379201474875322e-24],"arrays":{},"shared":{"spent":0.014473435736720157,"outcomes":[32],"bounds":[2.1842093053419376]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('running',7,1895302800000000,NULL,'(scheduler)','plan.published','3b881e73c0bce8a081a843d26a1e3c74b740605a72ab35374d5ecccab8a5ea66','285b5b40b2c54c83d21065bc6eb07f7fb84341b86a085b9337ebdf5b73308d7e501ae9f46cefa7b9ecd3d90dd063f832b9ff9811e0aca9ad616a0979cab4b303','{"sequence":7,"previous":"6f24037d681afaef6f8285f02a3bf25c9217666566f010d18b471f574f6918e8","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"fcb3985f8ee281b481fc78525961dba2518ee7b4f3e1df03ede7f3a678dfceee","results":"ade4149785b653507ea21d55664e44437647c798704e3390acce12b60ff85400"}}','{"salt":"9310684c80f7998f9b9ca3c32169f04d","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"df51212fd8c136fa57d0ad9fce01b139","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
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
	PRIMARY KEY (trial_id, sequence, entry), 
	FOREIGN KEY(trial_id) REFERENCES trials (id)
)
 WITHOUT ROWID

;
INSERT INTO "outcomes" VALUES('running',1,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',2,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',3,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',4,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',5,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',6,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',7,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',8,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',9,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',10,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',11,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',12,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',13,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',14,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',15,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',16,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',17,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',18,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',19,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',20,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',21,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',22,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',23,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',24,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',25,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',26,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',27,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',28,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',29,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',30,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',31,5,1,1.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('running',32,5,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',1,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',2,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',2,9,2,NULL,1893574800000000,'coordinator','Form was lost.');
INSERT INTO "outcomes" VALUES('t',3,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',4,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',5,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',6,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',7,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',8,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',9,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',10,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',11,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',12,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',13,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',14,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',15,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',16,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',17,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',18,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',19,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',20,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',21,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',22,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',23,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',24,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',25,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',26,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',27,6,1,1.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',28,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',29,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',30,6,1,0.0,1893574800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',31,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',32,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',33,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',34,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',35,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',36,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',37,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',38,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',39,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',40,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',41,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',42,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',43,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',44,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',45,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',46,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',47,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',48,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',49,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',50,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',51,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',52,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',53,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',54,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',55,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',56,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',57,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',58,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',59,17,1,0.0,1895302800000000,'coordinator',NULL);
INSERT INTO "outcomes" VALUES('t',60,17,1,0.0,1895302800000000,'coordinator',NULL);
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
INSERT INTO "tokens" VALUES('38904e1b884a','manager','dfa82f472f84b11219f86b6b8da99be1220148ad8b3971e9036b934d6a917f14',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('c9f0557069be','coordinator','36be38b671f63e895bd972a474b18aade36bbcb6544ad826c6c0f3b06728282b',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('79e3f89f5432','committee','d2eab2326e52ee96ad428cd0dca56d34668f7f0baa582e9fd1f9c4935e8e0956',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('58fab2621b38','unblinder','654ce9e39baed8548da3e3b33e68221bf69f172103152cd0c7c43cd33bb9f562',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('d6d8deea6548','statistician','0b27f3c048499190eababbac079299e7d9618f6f45c1d7af182d20dc6fb1cc9e',1895302800000000,NULL);
CREATE TABLE trials (
	id TEXT NOT NULL, 
	design_entry_hash TEXT NOT NULL, 
	status TEXT NOT NULL, 
	enrolled INTEGER NOT NULL, 
	outcome_changes INTEGER NOT NULL, 
	plan_number INTEGER NOT NULL, 
	looks INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	boundaries_passed INTEGER NOT NULL, 
	overdue_boundary INTEGER NOT NULL, 
	short_data_boundary INTEGER NOT NULL, 
	"plan" TEXT, 
	ledger_length INTEGER NOT NULL, 
	ledger_head TEXT NOT NULL, 
	last_entry_at BIGINT, 
	due_at BIGINT, 
	due_at_enrolled INTEGER, 
	due_at_outcome_changes INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "trials" VALUES('t','cd2d63bd51fd2069e9bde8c91db12a20dc3ac66b7cac4a13bbf1dbf95a246b2b','closed',60,61,3,2,0,2,2,2,'{"statuses":["open","open","dropped"],"weights":[1,1,0]}',20,'baaaa0cd94e8bd8af53eaff2f35f1e285047801e07273d11d5873959d2398176',1895302800000000,NULL,NULL,NULL);
INSERT INTO "trials" VALUES('running','9d468834da72a13ffc678806e874db3007a854704f81c1bd405abd29095c16e5','enrolling',32,32,2,1,0,1,0,0,'{"statuses":["open","open","dropped"],"weights":[1,1,0]}',7,'3b881e73c0bce8a081a843d26a1e3c74b740605a72ab35374d5ecccab8a5ea66',1895302800000000,NULL,60,NULL);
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
CREATE TRIGGER designs_refuse_update BEFORE update ON designs WHEN OLD.rules IS NOT NULL BEGIN SELECT RAISE(ABORT, 'designs cannot be changed'); END;
CREATE TRIGGER designs_refuse_delete BEFORE delete ON designs WHEN OLD.rules IS NOT NULL BEGIN SELECT RAISE(ABORT, 'designs cannot be changed'); END;
COMMIT;
