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
INSERT INTO "designs" VALUES('t','{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]}}',X'DEAF7CBFBF28B0D156DF1C70313C0F68635B072BBD37108F892C0829B76122673CE252153A536BA36AD49203A5B547A244BC6358E885DEADA071E324');
INSERT INTO "designs" VALUES('running','{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0}','{"method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]}}',X'57B6330EB35E4A25968FF04BB9B5ADBEAE7357F247BA142432DDCAC22F750FAF5350E758DD6D2E8B7D386B751203DA3007D0924EF646433A0270274E');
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
INSERT INTO "installation" VALUES(1,'80bac78903798b285b26293153d0fa205af8402e6fca7b8f29b3365bd327c55e',10,'f156e6acea1b2f2b671fcf3d941736305ebf96636ca24925b1503a688c88e4c9',1895302800000000);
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
INSERT INTO "ledger" VALUES('',2,1893488400000000,NULL,'(tests)','token.issued','f767aaacce08474ef78778f9bad0dc9cc9cbbd63eba26ee9700ad2af5f0c0674',NULL,'{"sequence":2,"previous":"a19b37082885b344f88c6912251603d7c46ed01c47c65fd5f22776c8d496c736","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"manager","token":"7f19022a993d"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',1,1893488400000000,NULL,'manager','trial.registered','2fcc4fc52cc69c381eeb2f58756e4ac01102faed960ca800f78c081e8a6f82b9',NULL,'{"sequence":1,"previous":"a843b62b2666cc99f1d491212e4cade3368cac61fdb77692eb18c9c777ddd8cb","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"t","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":1.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"equal","equal_part":0.1,"on_winner":"stop"},"strata":{"sex":["f","m"]},"stratify_by_site":false,"blinding":"blinded","approval":"automatic","approval_days":14.0}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',2,1893488400000000,NULL,'manager','trial.activated','6ccc3937449b82cfa6a80855e8d369d856faa4b2ebfb103a10ae53799ce74076','0a53565c2141f4a601982c8caec414fbc678b016022756bb0a18841cc56e24ed6fe71fce08dbd0069b4efdd6ce5bab8fe6850bb6d1dad7dfe41b637b4a8be407','{"sequence":2,"previous":"2fcc4fc52cc69c381eeb2f58756e4ac01102faed960ca800f78c081e8a6f82b9","at":"2030-01-01T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"b49ec3538592c3e68aea68b7db387e21f41bbf632540115cfb17fe69a272fe54","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02750010965131944,"planned_bound":2.138749805158426,"spent_by_boundary":[0.016227968312202586,0.02750010965131944]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"80bac78903798b285b26293153d0fa205af8402e6fca7b8f29b3365bd327c55e","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',3,1893488400000000,NULL,'manager','plan.published','65d533a44e321616164109bb355fc7e650c72e1b7b467b1b57376d0e418d86eb','e8da935919922660198f8cb8e3bbcc58abf4b6534366b4744b92aeb05d2d44d2791c48f95b60857de1c2524801d3b33b52873012705026fbc00005fe0234d30e','{"sequence":3,"previous":"6ccc3937449b82cfa6a80855e8d369d856faa4b2ebfb103a10ae53799ce74076","at":"2030-01-01T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"1a016c3c8894d6fd81382813c8df35dc016552d927a9496d04dc6d7cfb5ac413","results":"3ad055e3e80b312472a6f0952e0efa793cf729e79641cec0165efb0c70829248"}}','{"salt":"1e81d08c79b532342a9e26a0098bf6d6","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"9597fa4b5728282c8b7b91111effcb9e","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('',3,1893488400000000,NULL,'(tests)','user.added','87a0ecab7356fa1619a2d4956559389fff5cc151657367f31ed4abeba860748c',NULL,'{"sequence":3,"previous":"f767aaacce08474ef78778f9bad0dc9cc9cbbd63eba26ee9700ad2af5f0c0674","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"coordinator","grants":[{"role":"coordinator","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',4,1893488400000000,NULL,'(tests)','token.issued','64e48a14f9c3e49374762e9cf4452520964ffbe7972f22df5b2c505d34458f85',NULL,'{"sequence":4,"previous":"87a0ecab7356fa1619a2d4956559389fff5cc151657367f31ed4abeba860748c","at":"2030-01-01T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"coordinator","token":"a84fd038a313"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',4,1893488400000000,NULL,'coordinator','participants.enrolled','815176d8e3836e9f41fbd13b9cf5d78c6e1aa32788104c5447c95c72b6e444f4',NULL,'{"sequence":4,"previous":"65d533a44e321616164109bb355fc7e650c72e1b7b467b1b57376d0e418d86eb","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null}]},"hidden":{"arms":"75857cc81cfbc5c6662dfe8c274d7875d28c0215439e7d6977541529c1357289","results":"0819d93b7e5931f8744eb79439d786b5b94a1a3c5e156a949f372315963c8760","personal":"52cb30d52b555df0bb2a14354b2dd96e8e3fcccc472fcc11d0cb4d4a8fd3144d"}}','{"salt":"570b243eff101360d85a2236008d5c5f","values":{"participants":[{"arm":"cedar"}]}}','{"salt":"d2991d866230d88bc3a4286731a692a9","values":{"participants":[{"masses":[6,6,6]}]}}','{"salt":"f5c38ba763807af032204450812a5447","values":{"participants":[{"id":"p1","strata":{"sex":"f"},"covariates":{},"code":"MMWT-PYM6"}]}}');
INSERT INTO "ledger" VALUES('t',5,1893488400000000,NULL,'coordinator','participants.enrolled','860428e731542665b25235a9004666921176591aee97b8b6c50c5ca48c8c9e70',NULL,'{"sequence":5,"previous":"815176d8e3836e9f41fbd13b9cf5d78c6e1aa32788104c5447c95c72b6e444f4","at":"2030-01-01T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null}]},"hidden":{"arms":"b28c0d01e179dc65e140cfdc0b6013e09c33e2ce24f2d652a45202782c13ce05","results":"c8985a7e0eeeb6f597afa2c03f6dc06305c3744452802ac5ac0f5468955de16c","personal":"6c110b2c89bcedd988a6dc3b16aed2f772b76ca696a62c47e70c16cb43bcb3c6"}}','{"salt":"d141703d769bddcd10fad12c6b8d9252","values":{"participants":[{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"}]}}','{"salt":"5f58ec2e4f8ea902942fd5f1511bde0a","values":{"participants":[{"masses":[6,6,6]},{"masses":[4,7,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[7,1,10]},{"masses":[8,2,8]},{"masses":[9,3,6]},{"masses":[10,1,7]},{"masses":[11,2,5]},{"masses":[9,3,6]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[4,4,10]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,6,6]},{"masses":[7,7,4]}]}}','{"salt":"04e818ad88f514c292b0292ca23fb12a","values":{"participants":[{"id":"p2","strata":{"sex":"m"},"covariates":{},"code":"A45H-SAPY"},{"id":"p3","strata":{"sex":"m"},"covariates":{},"code":"N9CN-SYYX"},{"id":"p4","strata":{"sex":"m"},"covariates":{},"code":"X1F7-YJQM"},{"id":"p5","strata":{"sex":"m"},"covariates":{},"code":"PG63-1R0Z"},{"id":"p6","strata":{"sex":"m"},"covariates":{},"code":"KHRF-DQC1"},{"id":"p7","strata":{"sex":"m"},"covariates":{},"code":"M4V1-EN39"},{"id":"p8","strata":{"sex":"m"},"covariates":{},"code":"3667-GHYZ"},{"id":"p9","strata":{"sex":"m"},"covariates":{},"code":"Y7XK-Q3J6"},{"id":"p10","strata":{"sex":"m"},"covariates":{},"code":"QZB0-DETY"},{"id":"p11","strata":{"sex":"m"},"covariates":{},"code":"C2EV-J3MZ"},{"id":"p12","strata":{"sex":"m"},"covariates":{},"code":"DAY6-59BT"},{"id":"p13","strata":{"sex":"m"},"covariates":{},"code":"52BC-Q9KA"},{"id":"p14","strata":{"sex":"m"},"covariates":{},"code":"J11X-BJM3"},{"id":"p15","strata":{"sex":"m"},"covariates":{},"code":"W886-WJEE"},{"id":"p16","strata":{"sex":"m"},"covariates":{},"code":"DMDG-EGRM"},{"id":"p17","strata":{"sex":"m"},"covariates":{},"code":"RP7Y-KQ2Y"},{"id":"p18","strata":{"sex":"m"},"covariates":{},"code":"ZDJ7-K1TE"},{"id":"p19","strata":{"sex":"m"},"covariates":{},"code":"AP4N-Q5K9"},{"id":"p20","strata":{"sex":"m"},"covariates":{},"code":"0Q77-RHQV"},{"id":"p21","strata":{"sex":"m"},"covariates":{},"code":"3K8E-PBF0"},{"id":"p22","strata":{"sex":"m"},"covariates":{},"code":"RPCK-RFWP"},{"id":"p23","strata":{"sex":"m"},"covariates":{},"code":"661R-TTQX"},{"id":"p24","strata":{"sex":"m"},"covariates":{},"code":"1X0D-A6GF"},{"id":"p25","strata":{"sex":"m"},"covariates":{},"code":"TQWD-BMKY"},{"id":"p26","strata":{"sex":"m"},"covariates":{},"code":"VF82-C107"},{"id":"p27","strata":{"sex":"m"},"covariates":{},"code":"RRSN-GJJ0"},{"id":"p28","strata":{"sex":"m"},"covariates":{},"code":"XE7D-73EN"},{"id":"p29","strata":{"sex":"m"},"covariates":{},"code":"K4KA-FF8R"},{"id":"p30","strata":{"sex":"m"},"covariates":{},"code":"PQ6H-GKWK"}]}}');
INSERT INTO "ledger" VALUES('t',6,1893574800000000,NULL,'coordinator','outcomes.recorded','cd7cc396cc4eff983aa0f9363849e3a62772b3fb45a91f9314ea6ad7b4829e10',NULL,'{"sequence":6,"previous":"860428e731542665b25235a9004666921176591aee97b8b6c50c5ca48c8c9e70","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"025897d17ee39ab394df953f40d90f41d1efa1876b7c84a3ee0c6ce6e9d0c706","personal":"41abff730ce11fb0d902e89345fb9211ad395143a09757ea065eb2169d5e1a47"}}',NULL,'{"salt":"3b3f3ca87b83e771348984abaf2a349b","values":{"participants":[{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0}]}}','{"salt":"a3157faa354d0c00a4ae35db19913319","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',7,1893574800000000,NULL,'(scheduler)','look.taken','7c9cb6d7054af8dfdf39803a7acb0b80641bbcda543f0c7c9842942c59f2dc76',NULL,'{"sequence":7,"previous":"cd7cc396cc4eff983aa0f9363849e3a62772b3fb45a91f9314ea6ad7b4829e10","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":6,"as_of":"2030-01-02T09:00:00Z","enrolled":30},"hidden":{"results":"e7d1b30282e48b9e61a905ab098e13607c29851e42be766b785b786393fd7761"}}',NULL,'{"salt":"b06601200e0bcc6f8391d04c07c4727d","values":{"report":{"explanation":"Look 1, on 30 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":-4.47213595499958,"bound":2.446505473308207,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":-4.47213595499958,"bound":2.446505473308207,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":4.455838193643681,"bound":2.446505473308207,"dropped":true,"explanation":"cedar is dropped: alder leads it by 4.47 standard errors (4.46 after allowing for few or skewed outcomes), beyond the bound of 2.45."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[9,9,12]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.007212430360978926,"outcomes":[30],"bounds":[2.446505473308207]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',8,1893574800000000,NULL,'(scheduler)','plan.published','3c77e9647e21d923d03923c381d32c01e900d89540545e128cc85c61cb4efc92','30e9ffafdfeef34df18f32cf46865384400c72a291fd732c33bb061a2121592526e620233f974095cebaf0e5d0a20cd2febab564c94fef529a5f328dd43c5500','{"sequence":8,"previous":"7c9cb6d7054af8dfdf39803a7acb0b80641bbcda543f0c7c9842942c59f2dc76","at":"2030-01-02T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"a8e06ec5b170a7a6cefd05266870d24183321c8f67b8fb5b376c1342983c758a","results":"4bff4dee7d3f3e84d1d78d5388e1f8da688955b6452c47b61681491efe3f4397"}}','{"salt":"1742c455608c67112ecee8f8259f7ce6","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"c65eec00d7a9d4192567e1431bf932bd","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('t',9,1893574800000000,NULL,'coordinator','outcomes.recorded','8be28939a2e507259b7b70601821a644b74c2d9a0585f2d6b553de4d950de256',NULL,'{"sequence":9,"previous":"3c77e9647e21d923d03923c381d32c01e900d89540545e128cc85c61cb4efc92","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":2,"status":"missing","correction":true}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"b6c4ac70cf31f49d10b51dae4d889ffaf6a56ed051315836889c2ba7e99f2305","personal":"bea1c07e89d5d1b3801e62282c3eb32be281bdd3cb42cd29f1a74f2ed33f7787"}}',NULL,'{"salt":"820c8b799d138230d27cc56beb701871","values":{"participants":[{"value":null}]}}','{"salt":"3779f35c72d13acf1b12ad62c170b63b","values":{"reason":"Form was lost."}}');
INSERT INTO "ledger" VALUES('t',10,1893574800000000,NULL,'coordinator','participants.enrolled','64dd65b203cb9d87603b286c815bd5f02f358b0a8131feda6ad19f353455a022',NULL,'{"sequence":10,"previous":"8be28939a2e507259b7b70601821a644b74c2d9a0585f2d6b553de4d950de256","at":"2030-01-02T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":2,"eligibility_confirmed":[],"participants":[{"sequence":31,"site":null},{"sequence":32,"site":null},{"sequence":33,"site":null},{"sequence":34,"site":null},{"sequence":35,"site":null},{"sequence":36,"site":null},{"sequence":37,"site":null},{"sequence":38,"site":null},{"sequence":39,"site":null},{"sequence":40,"site":null},{"sequence":41,"site":null},{"sequence":42,"site":null},{"sequence":43,"site":null},{"sequence":44,"site":null},{"sequence":45,"site":null},{"sequence":46,"site":null},{"sequence":47,"site":null},{"sequence":48,"site":null},{"sequence":49,"site":null},{"sequence":50,"site":null},{"sequence":51,"site":null},{"sequence":52,"site":null},{"sequence":53,"site":null},{"sequence":54,"site":null},{"sequence":55,"site":null},{"sequence":56,"site":null},{"sequence":57,"site":null},{"sequence":58,"site":null},{"sequence":59,"site":null},{"sequence":60,"site":null}]},"hidden":{"arms":"01c713514f780af81a623c0af91ee63f475d40db6c25383eb74c05d61fc8e71d","results":"934749af5bb2a6d351e5748b916845976e06c9ebde9368e2fe260fa46cca1cbe","personal":"8f17059be9d1bad3d7605cc16aa7d836edd0515c604b9da3cb10464ac15e2489"}}','{"salt":"dc22fdfd0e9e58b7cfa413dd7775ad95","values":{"participants":[{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"birch"}]}}','{"salt":"93099af1b970954c0f80adf883e6fd6e","values":{"participants":[{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[2,6,0]},{"masses":[3,5,0]},{"masses":[2,6,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[5,3,0]},{"masses":[6,2,0]},{"masses":[5,3,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[3,5,0]},{"masses":[4,4,0]},{"masses":[5,3,0]}]}}','{"salt":"8c100e6c5628026bef6dc05bd1e33d3f","values":{"participants":[{"id":"p31","strata":{"sex":"f"},"covariates":{},"code":"7P2X-1E7S"},{"id":"p32","strata":{"sex":"f"},"covariates":{},"code":"13YA-J5G8"},{"id":"p33","strata":{"sex":"f"},"covariates":{},"code":"B6Y2-KJ8G"},{"id":"p34","strata":{"sex":"f"},"covariates":{},"code":"S3ZY-9Z4A"},{"id":"p35","strata":{"sex":"f"},"covariates":{},"code":"2RA4-MXM4"},{"id":"p36","strata":{"sex":"f"},"covariates":{},"code":"ZM68-KRHJ"},{"id":"p37","strata":{"sex":"f"},"covariates":{},"code":"7EJM-VJRS"},{"id":"p38","strata":{"sex":"f"},"covariates":{},"code":"E1QQ-2VXX"},{"id":"p39","strata":{"sex":"f"},"covariates":{},"code":"WTRZ-4XV4"},{"id":"p40","strata":{"sex":"f"},"covariates":{},"code":"F67A-6J0M"},{"id":"p41","strata":{"sex":"f"},"covariates":{},"code":"GTVN-KW84"},{"id":"p42","strata":{"sex":"f"},"covariates":{},"code":"ZB67-7KY7"},{"id":"p43","strata":{"sex":"f"},"covariates":{},"code":"M7BC-67W7"},{"id":"p44","strata":{"sex":"f"},"covariates":{},"code":"2K8P-NFGP"},{"id":"p45","strata":{"sex":"f"},"covariates":{},"code":"P3BZ-6R7N"},{"id":"p46","strata":{"sex":"f"},"covariates":{},"code":"ZC56-DPXX"},{"id":"p47","strata":{"sex":"f"},"covariates":{},"code":"V14Z-PQWF"},{"id":"p48","strata":{"sex":"f"},"covariates":{},"code":"4Y1F-BT2R"},{"id":"p49","strata":{"sex":"f"},"covariates":{},"code":"7AXA-J0KW"},{"id":"p50","strata":{"sex":"f"},"covariates":{},"code":"E4HQ-8HJM"},{"id":"p51","strata":{"sex":"f"},"covariates":{},"code":"JQYW-P3E6"},{"id":"p52","strata":{"sex":"f"},"covariates":{},"code":"X5R8-WMG3"},{"id":"p53","strata":{"sex":"f"},"covariates":{},"code":"MZSX-Q3XF"},{"id":"p54","strata":{"sex":"f"},"covariates":{},"code":"5AKJ-ZV59"},{"id":"p55","strata":{"sex":"f"},"covariates":{},"code":"PM9G-ADVP"},{"id":"p56","strata":{"sex":"f"},"covariates":{},"code":"W0DE-PC0P"},{"id":"p57","strata":{"sex":"f"},"covariates":{},"code":"E1KN-4REJ"},{"id":"p58","strata":{"sex":"f"},"covariates":{},"code":"R9MH-1WST"},{"id":"p59","strata":{"sex":"f"},"covariates":{},"code":"QTEW-978G"},{"id":"p60","strata":{"sex":"f"},"covariates":{},"code":"NQY5-26E6"}]}}');
INSERT INTO "ledger" VALUES('t',11,1895302800000000,NULL,'(scheduler)','look.overdue','cd8bc17dbda00c32d232e3fd657cbbe4253d49fb2328c8972d8a0c78001d2509',NULL,'{"sequence":11,"previous":"64dd65b203cb9d87603b286c815bd5f02f358b0a8131feda6ad19f353455a022","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.overdue","details":{"boundary":2},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',5,1895302800000000,NULL,'(tests)','user.added','747793afbc7305e91feee758c4e36bfda142f0b565e34f73a9dd5f881c295d78',NULL,'{"sequence":5,"previous":"64e48a14f9c3e49374762e9cf4452520964ffbe7972f22df5b2c505d34458f85","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"committee","grants":[{"role":"committee","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',6,1895302800000000,NULL,'(tests)','token.issued','a18615be4063db466ddc702cae5bcfb96c2c77de17afd6e5ca5fcb5a149653bf',NULL,'{"sequence":6,"previous":"747793afbc7305e91feee758c4e36bfda142f0b565e34f73a9dd5f881c295d78","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"committee","token":"c01abf7d1c37"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',12,1895302800000000,NULL,'committee','look.short_data_approved','a0a493aeea4b51a4c6e4b03717ef6975ddc9c8eeedd4856926b8e56b1add8df6',NULL,'{"sequence":12,"previous":"cd8bc17dbda00c32d232e3fd657cbbe4253d49fb2328c8972d8a0c78001d2509","at":"2030-01-22T09:00:00Z","actor":"committee","action":"look.short_data_approved","details":{"boundary":2},"hidden":{"results":"35e598154d09576e2a5d793ddf9889f07366a1b5498cf5ea9eda455494b397dd"}}',NULL,'{"salt":"68fb74c55dce61a12a07d3dda5a61785","values":{"reason":"Go on."}}',NULL);
INSERT INTO "ledger" VALUES('t',13,1895302800000000,NULL,'(scheduler)','look.taken','25228e19a3e211d27ff921ced64aebc8c5aa3c57fe3da2c97852146cfbbe1999',NULL,'{"sequence":13,"previous":"a0a493aeea4b51a4c6e4b03717ef6975ddc9c8eeedd4856926b8e56b1add8df6","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":2,"boundary":2,"skipped_boundaries":[],"position":12,"as_of":"2030-01-22T09:00:00Z","enrolled":60},"hidden":{"results":"2574c17846b379f97c97b042d77d8f0d88e54de16911fffdd2018e61ca1b1e1d"}}',NULL,'{"salt":"98b90c3b0d09f7b0dbada1894a252a9d","values":{"report":{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":8,"mean":1.0,"interval":[0.5198386043400396,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[8,9,12]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.011421033193461556,"outcomes":[30,29],"bounds":[2.446505473308207,2.2927456019242527]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('t',14,1895302800000000,NULL,'(scheduler)','plan.published','4837ef146892d799b5887c321c1bd5556756e348c2d764ac21b5e87ee905e925','896f9e1750062424c4c34b1344b5d80508be4c0049a7e9a7c9873595c258c1d8e72839f50c087dea8c48b78f8a68556b3ac671ccdbae6bd19fbe7560d5ebf105','{"sequence":14,"previous":"25228e19a3e211d27ff921ced64aebc8c5aa3c57fe3da2c97852146cfbbe1999","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":3,"look":2},"hidden":{"arms":"3044d5c77e3c75cbc7a00e8baa73004eb87ca7f0906befe6306eaf56eccc18dd","results":"b9fe8768c556a901ddc9129cac6c58f72dfdf971b7ac22a02e9b8746316071df"}}','{"salt":"4e7316c0d1ed2629fa8e7551d06a0f92","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"29bf816a4a1f31cac36430133ffbaa15","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
INSERT INTO "ledger" VALUES('',7,1895302800000000,NULL,'(tests)','user.added','3395ed9db26a4a873b3295f6eebff6bdb915efa7b46ec72f121a99b858775e9e',NULL,'{"sequence":7,"previous":"a18615be4063db466ddc702cae5bcfb96c2c77de17afd6e5ca5fcb5a149653bf","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"unblinder","grants":[{"role":"unblinder","trials":[],"sites":["all"]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',8,1895302800000000,NULL,'(tests)','token.issued','a9f9075281d7e9ab8918440b4ea55ddfae1e82530879ff3083f3c11d3260cefa',NULL,'{"sequence":8,"previous":"3395ed9db26a4a873b3295f6eebff6bdb915efa7b46ec72f121a99b858775e9e","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"unblinder","token":"980685c5900d"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',15,1895302800000000,3,'unblinder','participant.unblinded','9448e4cd49be19bc90c0b6158a28dd5569af516ee76f575d33b1c2f6366cfa30',NULL,'{"sequence":15,"previous":"4837ef146892d799b5887c321c1bd5556756e348c2d764ac21b5e87ee905e925","at":"2030-01-22T09:00:00Z","actor":"unblinder","action":"participant.unblinded","details":{"participant":3},"hidden":{"personal":"47c8f88dc1a4a7c6d797583837ba2f34cfa4dc69d17bce7c60a749970a41ec9e"}}',NULL,NULL,'{"salt":"1e6795e38cdee1b485b924db8655357f","values":{"reason":"Overdose."}}');
INSERT INTO "ledger" VALUES('t',16,1895302800000000,4,'coordinator','participant.incident','138398b1e9c9f9b0491b298d83c651b5cf1e3ffecd11999a805015dd6707246f',NULL,'{"sequence":16,"previous":"9448e4cd49be19bc90c0b6158a28dd5569af516ee76f575d33b1c2f6366cfa30","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participant.incident","details":{"participant":4,"kind":"randomised_in_error"},"hidden":{"personal":"ad8cea7d2edf444b6624d0871f5a4dc5a1e8db9995161fcfc5a705cbdb34bf30"}}',NULL,NULL,'{"salt":"fd9dc96a855e0e40c7ad1c00c9f11b49","values":{"incident":{},"reason":"Too young."}}');
INSERT INTO "ledger" VALUES('t',17,1895302800000000,NULL,'committee','unblinded_data.read','b3941962654042a84415af3b85c3ea935010295d314250ab17df1c28406acdaf',NULL,'{"sequence":17,"previous":"138398b1e9c9f9b0491b298d83c651b5cf1e3ffecd11999a805015dd6707246f","at":"2030-01-22T09:00:00Z","actor":"committee","action":"unblinded_data.read","details":{"what":"looks","participant":null},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',18,1895302800000000,NULL,'coordinator','outcomes.recorded','62ba8ede2d85b54ee6800770fe7e9565e4c313bffbc2211c5479e788842c9373',NULL,'{"sequence":18,"previous":"b3941962654042a84415af3b85c3ea935010295d314250ab17df1c28406acdaf","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false},{"sequence":33,"status":"recorded","correction":false},{"sequence":34,"status":"recorded","correction":false},{"sequence":35,"status":"recorded","correction":false},{"sequence":36,"status":"recorded","correction":false},{"sequence":37,"status":"recorded","correction":false},{"sequence":38,"status":"recorded","correction":false},{"sequence":39,"status":"recorded","correction":false},{"sequence":40,"status":"recorded","correction":false},{"sequence":41,"status":"recorded","correction":false},{"sequence":42,"status":"recorded","correction":false},{"sequence":43,"status":"recorded","correction":false},{"sequence":44,"status":"recorded","correction":false},{"sequence":45,"status":"recorded","correction":false},{"sequence":46,"status":"recorded","correction":false},{"sequence":47,"status":"recorded","correction":false},{"sequence":48,"status":"recorded","correction":false},{"sequence":49,"status":"recorded","correction":false},{"sequence":50,"status":"recorded","correction":false},{"sequence":51,"status":"recorded","correction":false},{"sequence":52,"status":"recorded","correction":false},{"sequence":53,"status":"recorded","correction":false},{"sequence":54,"status":"recorded","correction":false},{"sequence":55,"status":"recorded","correction":false},{"sequence":56,"status":"recorded","correction":false},{"sequence":57,"status":"recorded","correction":false},{"sequence":58,"status":"recorded","correction":false},{"sequence":59,"status":"recorded","correction":false},{"sequence":60,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"88e85c44de7250e5b8947d1f917ef1f2af9c9007a6fe8355d659c7985f6a249c","personal":"2292d7fc99e392260e0e6a7f67cf3a115bdcdf91975570ec8ee531da9e979dcc"}}',NULL,'{"salt":"bfe806b1f9fdaf651af133c3a856d650","values":{"participants":[{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":0.0}]}}','{"salt":"ebe81efafb92dc1cd3878b3252a7bf1d","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('t',19,1895302800000000,NULL,'manager','enrolment.ended','3c066e3e6abd4bf23e95be454166501d6414100522386e149ef6ffbca97410a2',NULL,'{"sequence":19,"previous":"62ba8ede2d85b54ee6800770fe7e9565e4c313bffbc2211c5479e788842c9373","at":"2030-01-22T09:00:00Z","actor":"manager","action":"enrolment.ended","details":{"cause":"closure","skipped_boundaries":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',20,1895302800000000,NULL,'manager','trial.closed','8eedac09881f457618cfc3dc4867db96e741eace8a88e99336bf6ef24082394c','359224a9ad9c7073871753b1740e7d681837feb56d047b49035d3d9d5091ed5668c233179ba93bce8bd97f962aca50fd1a4e9033fe37320c1e03543ce5fa0d08','{"sequence":20,"previous":"3c066e3e6abd4bf23e95be454166501d6414100522386e149ef6ffbca97410a2","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.closed","details":{"secret":"0707070707070707070707070707070707070707070707070707070707070707"},"hidden":{"personal":"c221f02da440ee5908bfe79dec88854e831f2a71ff98700a6a37c51974c71050"}}',NULL,NULL,'{"salt":"357706a4f44110c5fed6c3e034796c09","values":{"reason":"Done."}}');
INSERT INTO "ledger" VALUES('',9,1895302800000000,NULL,'(tests)','user.added','f286354d97b4111d3c97a5dcf331332de1f8d02ba51d78d8b86fcb4e70397eb3',NULL,'{"sequence":9,"previous":"a9f9075281d7e9ab8918440b4ea55ddfae1e82530879ff3083f3c11d3260cefa","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"user.added","details":{"user":"statistician","grants":[{"role":"statistician","trials":[],"sites":[]}]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('',10,1895302800000000,NULL,'(tests)','token.issued','f156e6acea1b2f2b671fcf3d941736305ebf96636ca24925b1503a688c88e4c9',NULL,'{"sequence":10,"previous":"f286354d97b4111d3c97a5dcf331332de1f8d02ba51d78d8b86fcb4e70397eb3","at":"2030-01-22T09:00:00Z","actor":"(tests)","action":"token.issued","details":{"user":"statistician","token":"16e7b55a5d3e"},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('t',21,1895302800000000,NULL,'statistician','ledger.exported','f11d3452ad3f4046c04a418acff568d8d7beebcd16f4844c0a82533058422d9f','817f1d58f045d300444199b623957a58552ac574f35525c9cd86168afad0536e362f1e52b63f44c99e892636fb206c6a7d27d7bd8f8a862481c21e9a83157508','{"sequence":21,"previous":"8eedac09881f457618cfc3dc4867db96e741eace8a88e99336bf6ef24082394c","at":"2030-01-22T09:00:00Z","actor":"statistician","action":"ledger.exported","details":{"withheld":[]},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',1,1895302800000000,NULL,'manager','trial.registered','8a6e8c8322fe99312ae91baaf9299f05c3e7200cfa7c185cdcabbf80fd9f21c6',NULL,'{"sequence":1,"previous":"cf3d7f7b4a776bbbf3b80cbe5f4279ea52f2590270e342192899daf2de8e5818","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.registered","details":{"protocol":{"id":"running","arms":[{"id":"alder","name":"alder"},{"id":"birch","name":"birch"},{"id":"cedar","name":"cedar"}],"outcome":{"name":"responded","type":"binary","better":"higher","follow_up_days":0.0,"window_days":0.0,"scale":"linear"},"sample_size":120,"schedule":{"type":"counts","at":[30,60],"min_outcomes":0.9,"max_wait_days":14.0,"while_waiting":"continue"},"policy":{"type":"elimination","rule":"calibrated","risk":0.05,"allocation":"weighted","exponents":[2.0],"equal_part":0.1,"on_winner":"stop"},"stratify_by_site":false,"blinding":"open","approval":"automatic","approval_days":14.0}},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',2,1895302800000000,NULL,'manager','trial.activated','3f8bbab0fa6e20a301187956025ede2ba438d523af73cff237f120eff7280bb5','390e6630cb0f04bc0cb66093b54693bbf3602b501180e6f9ee45015031512f56c5f5e921791fcddc57fa1f1ed5a2344938a239c542729739a9b58a00ab68150b','{"sequence":2,"previous":"8a6e8c8322fe99312ae91baaf9299f05c3e7200cfa7c185cdcabbf80fd9f21c6","at":"2030-01-22T09:00:00Z","actor":"manager","action":"trial.activated","details":{"protocol_sha256":"b19f723ce6282c9ddc1ec8474fb700d1b1091345e74f5f4beb7b444b0b21c0cf","method":1,"boundaries":[30,60,120],"constants":{"pair_risk":0.02464146486827773,"planned_bound":2.1842093052970863,"spent_by_boundary":[0.014473435736720157,0.02464146486827773]},"secret_commitment":"90d28cb2683f38b815cfabcc67645c301ac8a4b5f057f0c5729c2e81fbdce5a1","public_key":"80bac78903798b285b26293153d0fa205af8402e6fca7b8f29b3365bd327c55e","rehearsal":true},"hidden":{}}',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES('running',3,1895302800000000,NULL,'manager','plan.published','27df9efdd4045fed2116d249c04a4762a8b59bb6397997614e365e45a9046965','232115136c06939e3ebb3d78639ba034ee7280ac99a4e66ec70c4caec5a1e55c0984733530964557a52203ec2cdaaba880a3cb09ad91c497ed49586933f94800','{"sequence":3,"previous":"3f8bbab0fa6e20a301187956025ede2ba438d523af73cff237f120eff7280bb5","at":"2030-01-22T09:00:00Z","actor":"manager","action":"plan.published","details":{"plan":1,"look":null},"hidden":{"arms":"efd247edc5910b4d7c9f0bcfcf9869c33bbaf225b7d732f12f7bc268f874e4f5","results":"3d57e11332cc86a19f638558a52e1717c9e40d51254c56087ac9b00ba846e080"}}','{"salt":"57a3ec56f149a7cdaf743af0df93e714","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"open"}]}}','{"salt":"f05c3c876f7d973d88e1a72d5df020f9","values":{"arms":[{"weight":1},{"weight":1},{"weight":1}]}}',NULL);
INSERT INTO "ledger" VALUES('running',4,1895302800000000,NULL,'coordinator','participants.enrolled','c0115f769f2989d05140d13776c767f196f5ca0f0c2211020338d1a103292e5d',NULL,'{"sequence":4,"previous":"27df9efdd4045fed2116d249c04a4762a8b59bb6397997614e365e45a9046965","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"participants.enrolled","details":{"plan":1,"eligibility_confirmed":[],"participants":[{"sequence":1,"site":null},{"sequence":2,"site":null},{"sequence":3,"site":null},{"sequence":4,"site":null},{"sequence":5,"site":null},{"sequence":6,"site":null},{"sequence":7,"site":null},{"sequence":8,"site":null},{"sequence":9,"site":null},{"sequence":10,"site":null},{"sequence":11,"site":null},{"sequence":12,"site":null},{"sequence":13,"site":null},{"sequence":14,"site":null},{"sequence":15,"site":null},{"sequence":16,"site":null},{"sequence":17,"site":null},{"sequence":18,"site":null},{"sequence":19,"site":null},{"sequence":20,"site":null},{"sequence":21,"site":null},{"sequence":22,"site":null},{"sequence":23,"site":null},{"sequence":24,"site":null},{"sequence":25,"site":null},{"sequence":26,"site":null},{"sequence":27,"site":null},{"sequence":28,"site":null},{"sequence":29,"site":null},{"sequence":30,"site":null},{"sequence":31,"site":null},{"sequence":32,"site":null}]},"hidden":{"arms":"ef7149e3f2e64af97c8e4ba8fe5ff62ad82a12870aa07cc8ac1dceaed9a09532","results":"a5cb2016fab890455ae7715be39aec74ec719db3fe58b5fca85c24740eb89322","personal":"715f1644123b09d35f5942218a4e4512b8598dd67ceb403435d39deada2141ae"}}','{"salt":"c1c128076fd05bb9465c7ac5ba73fa69","values":{"participants":[{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"birch"},{"arm":"birch"},{"arm":"alder"},{"arm":"birch"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"alder"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"alder"},{"arm":"cedar"},{"arm":"birch"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"cedar"},{"arm":"alder"},{"arm":"cedar"}]}}','{"salt":"40b7a6eaddfa5800465132692c8ea599","values":{"participants":[{"masses":[6,6,6]},{"masses":[7,7,4]},{"masses":[5,8,5]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[6,6,6]},{"masses":[7,4,7]},{"masses":[5,5,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,2,8]},{"masses":[9,0,9]},{"masses":[7,1,10]},{"masses":[8,0,11]},{"masses":[9,0,9]},{"masses":[10,1,7]},{"masses":[11,0,8]},{"masses":[9,0,9]},{"masses":[7,1,10]},{"masses":[5,2,11]},{"masses":[6,3,9]},{"masses":[7,1,10]},{"masses":[5,2,11]},{"masses":[6,3,9]},{"masses":[7,1,10]},{"masses":[8,2,8]},{"masses":[6,3,9]},{"masses":[7,4,7]},{"masses":[8,5,5]},{"masses":[9,6,3]},{"masses":[7,7,4]}]}}','{"salt":"749c6f42a7444a051052b1fe5e995c8d","values":{"participants":[{"id":"p1","strata":{},"covariates":{},"code":null},{"id":"p2","strata":{},"covariates":{},"code":null},{"id":"p3","strata":{},"covariates":{},"code":null},{"id":"p4","strata":{},"covariates":{},"code":null},{"id":"p5","strata":{},"covariates":{},"code":null},{"id":"p6","strata":{},"covariates":{},"code":null},{"id":"p7","strata":{},"covariates":{},"code":null},{"id":"p8","strata":{},"covariates":{},"code":null},{"id":"p9","strata":{},"covariates":{},"code":null},{"id":"p10","strata":{},"covariates":{},"code":null},{"id":"p11","strata":{},"covariates":{},"code":null},{"id":"p12","strata":{},"covariates":{},"code":null},{"id":"p13","strata":{},"covariates":{},"code":null},{"id":"p14","strata":{},"covariates":{},"code":null},{"id":"p15","strata":{},"covariates":{},"code":null},{"id":"p16","strata":{},"covariates":{},"code":null},{"id":"p17","strata":{},"covariates":{},"code":null},{"id":"p18","strata":{},"covariates":{},"code":null},{"id":"p19","strata":{},"covariates":{},"code":null},{"id":"p20","strata":{},"covariates":{},"code":null},{"id":"p21","strata":{},"covariates":{},"code":null},{"id":"p22","strata":{},"covariates":{},"code":null},{"id":"p23","strata":{},"covariates":{},"code":null},{"id":"p24","strata":{},"covariates":{},"code":null},{"id":"p25","strata":{},"covariates":{},"code":null},{"id":"p26","strata":{},"covariates":{},"code":null},{"id":"p27","strata":{},"covariates":{},"code":null},{"id":"p28","strata":{},"covariates":{},"code":null},{"id":"p29","strata":{},"covariates":{},"code":null},{"id":"p30","strata":{},"covariates":{},"code":null},{"id":"p31","strata":{},"covariates":{},"code":null},{"id":"p32","strata":{},"covariates":{},"code":null}]}}');
INSERT INTO "ledger" VALUES('running',5,1895302800000000,NULL,'coordinator','outcomes.recorded','277715a586817f6d0c7614b8ea25f715c2801ed9665cdea89bce6a75158dda05',NULL,'{"sequence":5,"previous":"c0115f769f2989d05140d13776c767f196f5ca0f0c2211020338d1a103292e5d","at":"2030-01-22T09:00:00Z","actor":"coordinator","action":"outcomes.recorded","details":{"participants":[{"sequence":1,"status":"recorded","correction":false},{"sequence":2,"status":"recorded","correction":false},{"sequence":3,"status":"recorded","correction":false},{"sequence":4,"status":"recorded","correction":false},{"sequence":5,"status":"recorded","correction":false},{"sequence":6,"status":"recorded","correction":false},{"sequence":7,"status":"recorded","correction":false},{"sequence":8,"status":"recorded","correction":false},{"sequence":9,"status":"recorded","correction":false},{"sequence":10,"status":"recorded","correction":false},{"sequence":11,"status":"recorded","correction":false},{"sequence":12,"status":"recorded","correction":false},{"sequence":13,"status":"recorded","correction":false},{"sequence":14,"status":"recorded","correction":false},{"sequence":15,"status":"recorded","correction":false},{"sequence":16,"status":"recorded","correction":false},{"sequence":17,"status":"recorded","correction":false},{"sequence":18,"status":"recorded","correction":false},{"sequence":19,"status":"recorded","correction":false},{"sequence":20,"status":"recorded","correction":false},{"sequence":21,"status":"recorded","correction":false},{"sequence":22,"status":"recorded","correction":false},{"sequence":23,"status":"recorded","correction":false},{"sequence":24,"status":"recorded","correction":false},{"sequence":25,"status":"recorded","correction":false},{"sequence":26,"status":"recorded","correction":false},{"sequence":27,"status":"recorded","correction":false},{"sequence":28,"status":"recorded","correction":false},{"sequence":29,"status":"recorded","correction":false},{"sequence":30,"status":"recorded","correction":false},{"sequence":31,"status":"recorded","correction":false},{"sequence":32,"status":"recorded","correction":false}],"after_unblinding":false,"approval_reference":null},"hidden":{"results":"9492c04f8c79c9631570f270acbf9a720fa5d3c2fee6eb719abe720b26a07c48","personal":"7e9b6e7b73b5a3bb94c17ace401d2c1eda2d6bcb612d94cb634b8a021b7690f5"}}',NULL,'{"salt":"e661c4de93a241f157fd97cb9e35218c","values":{"participants":[{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":1.0},{"value":0.0},{"value":0.0},{"value":0.0},{"value":1.0},{"value":0.0}]}}','{"salt":"24fdf5224b78b59028c6109216591de3","values":{"reason":null}}');
INSERT INTO "ledger" VALUES('running',6,1895302800000000,NULL,'(scheduler)','look.taken','914c33c0e9fe7c2a97b1eb07d47bdf840753a1107242387a733a6e8b761243f9',NULL,'{"sequence":6,"previous":"277715a586817f6d0c7614b8ea25f715c2801ed9665cdea89bce6a75158dda05","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"look.taken","details":{"look":1,"boundary":1,"skipped_boundaries":[],"position":5,"as_of":"2030-01-22T09:00:00Z","enrolled":32},"hidden":{"results":"608a50da88fa7e2a138d25c866f7c5f2c9fd7734e034717dc0a67bfb0f1e2f11"}}',NULL,'{"salt":"8da9c7d35d3cb387ba3397dff1d6d761","values":{"report":{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.58257569495584,"bound":2.4412177578778937,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.58257569495584,"bound":2.4412177578778937,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":4.576262504277968,"bound":2.4412177578778937,"dropped":true,"explanation":"cedar is dropped: alder leads it by 4.58 standard errors, beyond the bound of 2.44."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,12]],"mean":[[1.0,1.0,0.0]]}},"state":{"dropped_at":[0,0,1],"preference":[0.25,0.25,1.6379201474875322e-24],"arrays":{},"shared":{"spent":0.007318912688593304,"outcomes":[32],"bounds":[2.4412177578778937]}},"ending":null}}',NULL);
INSERT INTO "ledger" VALUES('running',7,1895302800000000,NULL,'(scheduler)','plan.published','3ea85310c6e0c652fa0214469a39fefbf313fe55012262620b431a88feb54aa0','5dab66e50da4e4ca62a46898b40a90f66b678cb57011cf9098699855d63be8181c6a9c77117180f4f79ef9266d619f0a3208f5d7b84566f77a61d914e6a78b05','{"sequence":7,"previous":"914c33c0e9fe7c2a97b1eb07d47bdf840753a1107242387a733a6e8b761243f9","at":"2030-01-22T09:00:00Z","actor":"(scheduler)","action":"plan.published","details":{"plan":2,"look":1},"hidden":{"arms":"4ecde44c39b012eebdecf858b6189a869fbc93b865424753af9d8c3d735dcb86","results":"5d22018328209c6d380ac6ed2bba8ff55500bf1973cac85d7e8e71d4c1355d80"}}','{"salt":"62888414727994cdb804d4bccc31c0c3","values":{"arms":[{"id":"alder","status":"open"},{"id":"birch","status":"open"},{"id":"cedar","status":"dropped"}]}}','{"salt":"455e529f8728ce828125e901173aaf0e","values":{"arms":[{"weight":1},{"weight":1},{"weight":0}]}}',NULL);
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
INSERT INTO "looks" VALUES('t',1,1,6,30,7,1893574800000000,1893574800000000,NULL,'{"explanation":"Look 1, on 30 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":-4.47213595499958,"bound":2.446505473308207,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":-4.47213595499958,"bound":2.446505473308207,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":4.455838193643681,"bound":2.446505473308207,"dropped":true,"explanation":"cedar is dropped: alder leads it by 4.47 standard errors (4.46 after allowing for few or skewed outcomes), beyond the bound of 2.45."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[9,9,12]],"mean":[[1.0,1.0,0.0]]}}','{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.007212430360978926,"outcomes":[30],"bounds":[2.446505473308207]}}');
INSERT INTO "looks" VALUES('t',2,2,12,60,13,1895302800000000,1895302800000000,NULL,'{"explanation":"Look 2, on 29 outcomes, drops no arm; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":8,"mean":1.0,"interval":[0.5198386043400396,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"alder stays open: its outcomes so far allow no comparison with another open arm."},{"id":"birch","n":9,"mean":1.0,"interval":[0.5472994947531269,1.0],"statistic":null,"bound":2.2927456019242527,"dropped":false,"explanation":"birch stays open: its outcomes so far allow no comparison with another open arm."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":null,"bound":null,"dropped":true,"explanation":"cedar was dropped at look 1."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[8,9,12]],"mean":[[1.0,1.0,0.0]]}}','{"dropped_at":[0,0,1],"preference":null,"arrays":{},"shared":{"spent":0.011421033193461556,"outcomes":[30,29],"bounds":[2.446505473308207,2.2927456019242527]}}');
INSERT INTO "looks" VALUES('running',1,1,5,32,6,1895302800000000,1895302800000000,NULL,'{"explanation":"Look 1, on 32 outcomes, drops cedar; 2 arms remain.","alerts":[],"arms":[{"id":"alder","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.58257569495584,"bound":2.4412177578778937,"dropped":false,"explanation":"alder stays open: no open arm leads it."},{"id":"birch","n":10,"mean":1.0,"interval":[0.5705305916532624,1.0],"statistic":-4.58257569495584,"bound":2.4412177578778937,"dropped":false,"explanation":"birch stays open: no open arm leads it."},{"id":"cedar","n":12,"mean":0.0,"interval":[0.0,0.3920501378498427],"statistic":4.576262504277968,"bound":2.4412177578778937,"dropped":true,"explanation":"cedar is dropped: alder leads it by 4.58 standard errors, beyond the bound of 2.44."}],"snapshot":{"origin":0.0,"by_period":true,"n":[[10,10,12]],"mean":[[1.0,1.0,0.0]]}}','{"dropped_at":[0,0,1],"preference":[0.25,0.25,1.6379201474875322e-24],"arrays":{},"shared":{"spent":0.007318912688593304,"outcomes":[32],"bounds":[2.4412177578778937]}}');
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
INSERT INTO "tokens" VALUES('7f19022a993d','manager','42143799d20135124364ad695dfb14b17e3972313ca88e3ba9794cf54f95eac2',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('a84fd038a313','coordinator','b76f517ecea7ca9bb6a320af0691b82b66e771bdcfb65cac7452ae39fc561e8b',1893488400000000,NULL);
INSERT INTO "tokens" VALUES('c01abf7d1c37','committee','2f72194740ddbf6832b42fbcd344c7c304f714ad3ecf9105f70d0568c8d3af50',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('980685c5900d','unblinder','fbfe3ead73028ac080e592398b72a81efd5b5238043a19d41ed10cc68af50f4f',1895302800000000,NULL);
INSERT INTO "tokens" VALUES('16e7b55a5d3e','statistician','b726fd479243c35d8dac6cdf03addd9a9ad907a5f7a8df1abbee6b2a0cbe05cb',1895302800000000,NULL);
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
INSERT INTO "trials" VALUES('t','6ccc3937449b82cfa6a80855e8d369d856faa4b2ebfb103a10ae53799ce74076','closed','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','{}',60,61,3,2,0,2,2,2,'{"statuses":["open","open","dropped"],"weights":[1,1,0]}',NULL,21,'f11d3452ad3f4046c04a418acff568d8d7beebcd16f4844c0a82533058422d9f',1895302800000000,NULL,NULL,NULL);
INSERT INTO "trials" VALUES('running','3f8bbab0fa6e20a301187956025ede2ba438d523af73cff237f120eff7280bb5','enrolling','{"added_sites":[],"closed_sites":[],"moved_dates":{}}','{}',32,32,2,1,0,1,0,0,'{"statuses":["open","open","dropped"],"weights":[1,1,0]}',NULL,7,'3ea85310c6e0c652fa0214469a39fefbf313fe55012262620b431a88feb54aa0',1895302800000000,NULL,60,NULL);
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
