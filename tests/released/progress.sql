PRAGMA application_id = 1464624242;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE attempts (
        id INTEGER PRIMARY KEY,
        problem TEXT NOT NULL,
        kind TEXT NOT NULL,
        ended REAL NOT NULL,
        seconds REAL NOT NULL,
        hints INTEGER NOT NULL,
        solved INTEGER NOT NULL
    );
INSERT INTO "attempts" VALUES(1,'word-ladder','practice',1898881433.0,233.0,2,1);
INSERT INTO "attempts" VALUES(2,'word-ladder','interview',1898882713.0,1115.0,1,1);
CREATE TABLE cards (line TEXT PRIMARY KEY, memory TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "cards" VALUES('restate.inputs','{"due":1898881608.0,"state":1,"step":0,"stability":0.212,"difficulty":6.4133,"first_review":1898881548.0,"last_review":1898881548.0}');
INSERT INTO "cards" VALUES('restate.listed','{"due":1898882168.0,"state":1,"step":1,"stability":2.3065,"difficulty":2.118103970459016,"first_review":1898881568.0,"last_review":1898881568.0}');
INSERT INTO "cards" VALUES('restate.move','{"due":1898882713.0,"state":2,"step":null,"stability":8.2956,"difficulty":1.0,"first_review":1898881558.0,"last_review":1898881558.0}');
INSERT INTO "cards" VALUES('restate.opening','{"due":1898882138.0,"state":1,"step":1,"stability":2.3065,"difficulty":2.118103970459016,"first_review":1898881538.0,"last_review":1898881538.0}');
INSERT INTO "cards" VALUES('restate.plan','{"due":1898882713.0,"state":1,"step":0,"stability":null,"difficulty":null,"first_review":null,"last_review":null}');
INSERT INTO "cards" VALUES('stuck.moment','{"due":1899140798.0,"state":2,"step":null,"stability":8.2956,"difficulty":1.0,"first_review":1898881598.0,"last_review":1898881598.0}');
INSERT INTO "cards" VALUES('word-ladder/cheat-sheet.goal','{"due":1898882178.0,"state":1,"step":1,"stability":2.3065,"difficulty":2.118103970459016,"first_review":1898881578.0,"last_review":1898881578.0}');
INSERT INTO "cards" VALUES('word-ladder/dry-run','{"due":1898881918.0,"state":1,"step":0,"stability":1.2931,"difficulty":5.112170705601056,"first_review":1898881588.0,"last_review":1898881588.0}');
INSERT INTO "cards" VALUES('word-ladder/restate.result','{"due":1898882713.0,"state":1,"step":0,"stability":null,"difficulty":null,"first_review":null,"last_review":null}');
CREATE TABLE interviews (
        id INTEGER PRIMARY KEY,
        problem TEXT NOT NULL,
        finished INTEGER NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "interviews" VALUES(1,'word-ladder',1,'{"problem":"word-ladder","code_language":"python","minutes":20,"seed":5,"began":1898881598.0,"id":1,"round":9,"reviewing":false,"seconds":{"restate":40.0,"clarify":70.0,"approach":110.0,"code":600.0,"dry-run":90.0,"edge-cases":60.0,"complexity":45.0,"follow-up":80.0,"wrap-up":20.0},"asked":["word-ladder/clarify.size","clarify.alphabet"],"typed":["how big is the list?","is everything lowercase?"],"ticks":{"restate":{"restate.opening":true,"restate.inputs":true,"restate.move":false,"restate.listed":false,"word-ladder/restate.result":false,"restate.plan":false},"clarify":{"word-ladder/clarify.end-unlisted":true,"word-ladder/clarify.lengths":true,"clarify.alphabet":true,"word-ladder/clarify.begin-counts":true,"clarify.duplicates":true,"word-ladder/clarify.equal-ends":true,"word-ladder/clarify.result":true,"word-ladder/clarify.size":true},"approach":{"approach.brute-force":true,"approach.prune":true,"approach.bfs":true,"approach.set":true,"word-ladder/approach.queue":true,"approach.swap":true,"word-ladder/approach.erase":true,"approach.shortest":true},"code":{"word-ladder/code.set":true,"word-ladder/code.early":true,"word-ladder/code.seed":true,"code.level":true,"word-ladder/code.pop":true,"code.save":true,"code.try":true,"code.enqueue":true,"code.restore":true,"code.next":true,"word-ladder/code.none":true},"dry-run":{"word-ladder/dry-run.input":true,"word-ladder/dry-run.level-0":true,"word-ladder/dry-run.level-1":true,"word-ladder/dry-run.level-2":true,"word-ladder/dry-run.level-3":true,"word-ladder/dry-run.result":true},"edge-cases":{"word-ladder/edge-cases.end-unlisted":true,"word-ladder/edge-cases.equal-ends":true,"word-ladder/edge-cases.unreachable":true,"word-ladder/edge-cases.duplicates":true,"word-ladder/edge-cases.one-letter":true},"complexity":{"word-ladder/complexity.time":true,"complexity.space":true,"complexity.once":true,"complexity.candidates":true,"complexity.hashing":true,"complexity.total":true,"word-ladder/complexity.storage":true},"follow-up":{"follow-up.queries":true},"wrap-up":{"wrap-up.summary":true,"wrap-up.level":true,"wrap-up.set":true,"wrap-up.complexity":true,"wrap-up.pattern":true}},"verdicts":["wrong_answer","accepted"],"runs":1,"hint_state":[1,1],"searches_watched":0,"stuck":1,"layers_right":[false,true,true],"edges_right":[true,true,true,true,false],"edge_guesses":{"0":0,"1":1,"2":0,"3":3,"4":99}}');
INSERT INTO "interviews" VALUES(2,'word-ladder',0,'{"problem":"word-ladder","code_language":"python","minutes":20,"seed":11,"began":1898883313.0,"id":2,"round":4,"reviewing":false,"seconds":{"restate":40.0,"clarify":70.0,"approach":110.0,"code":300.0,"dry-run":30.0},"asked":["word-ladder/clarify.size","clarify.alphabet"],"typed":["how big is the list?","is everything lowercase?"],"ticks":{"restate":{"restate.opening":true,"restate.inputs":true,"restate.move":true,"restate.listed":true,"word-ladder/restate.result":true,"restate.plan":true},"clarify":{"word-ladder/clarify.end-unlisted":true,"word-ladder/clarify.lengths":true,"clarify.alphabet":true,"word-ladder/clarify.begin-counts":true,"clarify.duplicates":true,"word-ladder/clarify.equal-ends":true,"word-ladder/clarify.result":true,"word-ladder/clarify.size":true},"approach":{"approach.brute-force":true,"approach.prune":true,"approach.bfs":true,"approach.set":true,"word-ladder/approach.queue":true,"approach.swap":true,"word-ladder/approach.erase":true,"approach.shortest":true},"code":{"word-ladder/code.set":true,"word-ladder/code.early":true,"word-ladder/code.seed":true,"code.level":true,"word-ladder/code.pop":true,"code.save":true,"code.try":true,"code.enqueue":true,"code.restore":true,"code.next":true,"word-ladder/code.none":true}},"verdicts":["accepted"],"runs":0,"hint_state":[0,0],"searches_watched":0,"stuck":0,"layers_right":[true],"edges_right":[],"edge_guesses":{}}');
CREATE TABLE own_cases (problem TEXT, puzzle TEXT, UNIQUE (problem, puzzle));
INSERT INTO "own_cases" VALUES('word-ladder','["a","b",["b"]]');
INSERT INTO "own_cases" VALUES('word-ladder','["cat","dog",["cot","cog","dog"]]');
CREATE TABLE problems (
        id TEXT PRIMARY KEY,
        started INTEGER NOT NULL DEFAULT 0,
        attempt TEXT,
        puzzle TEXT
    );
INSERT INTO "problems" VALUES('word-ladder',0,'{"hints":[3,3],"worked":true,"solved":false,"seconds":95.0}','["hog","lag",["lag","hug","bug","dug","lug"]]');
CREATE TABLE reviews (
        id INTEGER PRIMARY KEY,
        line TEXT NOT NULL,
        rating INTEGER NOT NULL,
        reviewed REAL NOT NULL
    );
INSERT INTO "reviews" VALUES(1,'restate.opening',3,1898881538.0);
INSERT INTO "reviews" VALUES(2,'restate.inputs',1,1898881548.0);
INSERT INTO "reviews" VALUES(3,'restate.move',4,1898881558.0);
INSERT INTO "reviews" VALUES(4,'restate.listed',3,1898881568.0);
INSERT INTO "reviews" VALUES(5,'word-ladder/cheat-sheet.goal',3,1898881578.0);
INSERT INTO "reviews" VALUES(6,'word-ladder/dry-run',2,1898881588.0);
INSERT INTO "reviews" VALUES(7,'stuck.moment',4,1898881598.0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('code_language','"go"');
INSERT INTO "settings" VALUES('interview_date','"2030-03-18"');
INSERT INTO "settings" VALUES('language','"en"');
INSERT INTO "settings" VALUES('speed','2.0');
INSERT INTO "settings" VALUES('theme','"textual-light"');
CREATE INDEX attempts_by_problem ON attempts (problem, solved, seconds);
CREATE INDEX interviews_by_problem ON interviews (problem, finished);
COMMIT;
