-- Rows that commit 02612a7 wrote where its rules were at fault. They go on top of database.sql.

INSERT INTO public.pipeline_versions VALUES
	('mail', '1', '{"stages":[{"name":"draft","hold":"after"},{"name":"send"}]}', '2027-01-01 06:13:02.765+00'),
	('mail', '2', '{"stages":[{"name":"write","hold":"after"},{"name":"send"}],"migrate":{"from":"1","stages":{"draft":"write"}}}', '2027-01-01 06:13:02.864+00'),
	('refunds', '1', '{"stages":[{"name":"pay","hold":{"at":"before","when":{"properties":{"amount":{"type":"number","minimum":1000}}}}}]}', '2027-01-01 06:13:03.312+00');

INSERT INTO public.sessions VALUES
	('renamed-while-held', 'mail', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x0c12c95fc14e074ad519630df7d867c31776765d098645d53739cac5179d0764', 1, 1, '{send}', 'rev_0mycljgr9001b24048766', NULL, false, NULL, true, '2027-01-01 06:13:03.747+00', '2027-01-01 06:13:03.785+00', DEFAULT),
	('rejected-draft', 'mail', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'rejected', 2, '\x36a4c336847aac7a7a87382947349675fb760f19801bb2c240e91ab034358029', 1, 1, '{}', NULL, NULL, false, NULL, true, '2027-01-01 06:13:03.798+00', '2027-01-01 06:13:03.845+00', DEFAULT),
	('stranded', 'mail', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'running', 3, '\xdf8e779d05a56f53d2043052a7b2e5653dd1d7250391dfa8cf6ab7f54dbffce2', 2, 1, '{draft}', NULL, '{"draft": 0}', true, NULL, true, '2027-01-01 06:13:03.525+00', '2027-01-01 06:13:03.888+00', DEFAULT),
	('unjudged', 'refunds', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'running', 0, '\xb96bd8231e02cf71eb66f9ca8b5be124c9b1d1bb32749ae47f5f66cf5b96cf2f', 0, 0, '{pay}', NULL, '{"pay": 0}', true, NULL, true, '2027-01-01 06:13:03.957+00', '2027-01-01 06:13:03.957+00', DEFAULT),
	('asked', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'running', 2, '\x42a23c8270977100399f3159d7d4421c2719e9774efb9abcdfe1a4407d034f34', 0, 0, '{}', NULL, NULL, false, NULL, true, '2027-01-01 06:13:03.983+00', '2027-01-01 06:13:04.084+00', DEFAULT);

INSERT INTO public.entries VALUES
	('stranded', 0, 'start', '{"seq":0,"kind":"start","actor":"api","timestamp":"2027-01-01T06:13:03.525Z","session_id":"stranded","pipeline":"mail","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"draft"}', '\x181e1062d407bc380268b9bfd50478e8569c73447425a3ab8523773a1504c253', NULL, '\x83476f9a4f140b1d7c310f93ad758e71', NULL),
	('stranded', 1, 'step', '{"seq":1,"kind":"step","actor":"draft","timestamp":"2027-01-01T06:13:03.577Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/text","value":"Hello"}],"to":"send","opens":[{"review_id":"rev_0mycljgm2007bbe295df9","kind":"approval","subject":"passed_step","agent":"draft","title":"Approve the result of draft"}]}', '\xa59a97533668d46e9d06963ba6b00fed744fa62d73b941cad4c5697ac4b0b54c', NULL, NULL, 'draft'),
	('stranded', 2, 'migration', '{"seq":2,"kind":"migration","actor":"api","timestamp":"2027-01-01T06:13:03.736Z","from":"1","pipeline_version":"2","position":{"stage":"send","ended":null,"visits":{"write":1,"send":1},"cleared":[],"answers":[],"branches":[]},"epoch":1}', '\x96f8063aecaef48eefe294f35fce212d5e9dc88107f4423ca4159403fe32ccd5', NULL, NULL, NULL),
	('renamed-while-held', 0, 'start', '{"seq":0,"kind":"start","actor":"api","timestamp":"2027-01-01T06:13:03.747Z","session_id":"renamed-while-held","pipeline":"mail","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"draft"}', '\xcbe416c79f39ef14142659d1d7d6435f9e40cb30fa2afaeb674303a5f28c3cb7', NULL, '\xe511ee23b4ffc4f9f44599272408276f', NULL),
	('renamed-while-held', 1, 'step', '{"seq":1,"kind":"step","actor":"draft","timestamp":"2027-01-01T06:13:03.765Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/text","value":"Hello"}],"to":"send","opens":[{"review_id":"rev_0mycljgr9001b24048766","kind":"approval","subject":"passed_step","agent":"draft","title":"Approve the result of draft"}]}', '\x053db7c1a712996d8d7e45373f17ef541570091d06d90c9df81e49fff5c75820', NULL, NULL, 'draft'),
	('renamed-while-held', 2, 'migration', '{"seq":2,"kind":"migration","actor":"api","timestamp":"2027-01-01T06:13:03.785Z","from":"1","pipeline_version":"2","position":{"stage":"send","ended":null,"visits":{"write":1,"send":1},"cleared":[],"answers":[],"branches":[]},"epoch":1}', '\x0c12c95fc14e074ad519630df7d867c31776765d098645d53739cac5179d0764', NULL, NULL, NULL),
	('rejected-draft', 0, 'start', '{"seq":0,"kind":"start","actor":"api","timestamp":"2027-01-01T06:13:03.798Z","session_id":"rejected-draft","pipeline":"mail","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"draft"}', '\x3eb7e09bd23752dd66aadc91729581c07245e2800f67062595eab916b84932ac', NULL, '\x70978e1a7bbffd85039dc1f0774a355e', NULL),
	('rejected-draft', 1, 'step', '{"seq":1,"kind":"step","actor":"draft","timestamp":"2027-01-01T06:13:03.806Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/text","value":"Hello"}],"to":"send","opens":[{"review_id":"rev_0mycljgse00e933e86b42","kind":"approval","subject":"passed_step","agent":"draft","title":"Approve the result of draft"}]}', '\x3ec6cee5b3cde83c964b4409bef1cc4652bc61bd9decad660c5242522f41ece5', NULL, NULL, 'draft'),
	('rejected-draft', 2, 'decision', '{"seq":2,"kind":"decision","actor":"api","timestamp":"2027-01-01T06:13:03.845Z","review_id":"rev_0mycljgse00e933e86b42","action":"reject","epoch":1,"based_on":1,"ends":"rejected","patch":[{"op":"remove","path":"/text"}],"discards":[1],"position":{"stage":"draft","ended":null,"visits":{"draft":1},"cleared":[],"answers":[],"branches":[]}}', '\x36a4c336847aac7a7a87382947349675fb760f19801bb2c240e91ab034358029', NULL, NULL, NULL),
	('stranded', 3, 'decision', '{"seq":3,"kind":"decision","actor":"api","timestamp":"2027-01-01T06:13:03.888Z","review_id":"rev_0mycljgm2007bbe295df9","action":"retry","epoch":2,"based_on":2,"patch":[{"op":"remove","path":"/text"}],"discards":[1],"position":{"stage":"draft","ended":null,"visits":{"draft":1},"cleared":[],"answers":[],"branches":[]}}', '\xdf8e779d05a56f53d2043052a7b2e5653dd1d7250391dfa8cf6ab7f54dbffce2', NULL, NULL, NULL),
	('unjudged', 0, 'start', '{"seq":0,"kind":"start","actor":"api","timestamp":"2027-01-01T06:13:03.957Z","session_id":"unjudged","pipeline":"refunds","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":"5000"},"to":"pay"}', '\xb96bd8231e02cf71eb66f9ca8b5be124c9b1d1bb32749ae47f5f66cf5b96cf2f', NULL, '\x9f4a7da8fed9774ef8acec27545a8680', NULL),
	('asked', 0, 'start', '{"seq":0,"kind":"start","actor":"api","timestamp":"2027-01-01T06:13:03.983Z","session_id":"asked","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x1d2b39be8ac7d274ad8759f19301fad640c5e09d016eb16a8dff73832cdafd77', NULL, '\xdc2113646c59c0a7681a9400afa073f0', NULL),
	('asked', 1, 'review', '{"seq":1,"kind":"review","actor":"pay","timestamp":"2027-01-01T06:13:04.013Z","opens":[{"review_id":"rev_0mycljgy500319dd25e0f","kind":"question","subject":"question","agent":"pay","title":"Refund $12?"}]}', '\xf632c5416d5307da8c40ced260966c51eab932e02b98c086b03892516e2e0bf9', NULL, NULL, NULL),
	('asked', 2, 'decision', '{"seq":2,"kind":"decision","actor":"api","timestamp":"2027-01-01T06:13:04.084Z","review_id":"rev_0mycljgy500319dd25e0f","action":"approve","based_on":1}', '\x42a23c8270977100399f3159d7d4421c2719e9774efb9abcdfe1a4407d034f34', NULL, NULL, NULL);

INSERT INTO public.reviews VALUES
	('rev_0mycljgr9001b24048766', 'renamed-while-held', 1, 'mail', 'approval', 'open', '205f5cfd965165cd', 'Approve the result of draft', 'draft', '{"review_id":"rev_0mycljgr9001b24048766","kind":"approval","subject":"passed_step","agent":"draft","title":"Approve the result of draft"}', '{"agent":"draft","status":"passed","output":{"text":"Hello"}}', 'rev_0mycljgr9001b24048766
approve the result of draft
draft
mail


renamed-while-held
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2027-01-01 06:13:03.765+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0mycljgse00e933e86b42', 'rejected-draft', 1, 'mail', 'approval', 'decided', '205f5cfd965165cd', 'Approve the result of draft', 'draft', '{"review_id":"rev_0mycljgse00e933e86b42","kind":"approval","subject":"passed_step","agent":"draft","title":"Approve the result of draft"}', '{"agent":"draft","status":"passed","output":{"text":"Hello"}}', 'rev_0mycljgse00e933e86b42
approve the result of draft
draft
mail


rejected-draft
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0mycljgse00e933e86b42","action":"reject","actor":"api","note":null,"answer":null,"revert_to":null,"timestamp":"2027-01-01T06:13:03.845Z","seq":2}', '2027-01-01 06:13:03.806+00', NULL, NULL, '2027-01-01 06:13:03.845+00', 2, NULL, NULL),
	('rev_0mycljgm2007bbe295df9', 'stranded', 1, 'mail', 'approval', 'decided', '205f5cfd965165cd', 'Approve the result of draft', 'draft', '{"review_id":"rev_0mycljgm2007bbe295df9","kind":"approval","subject":"passed_step","agent":"draft","title":"Approve the result of draft"}', '{"agent":"draft","status":"passed","output":{"text":"Hello"}}', 'rev_0mycljgm2007bbe295df9
approve the result of draft
draft
mail


stranded
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0mycljgm2007bbe295df9","action":"retry","actor":"api","note":null,"answer":null,"revert_to":null,"timestamp":"2027-01-01T06:13:03.888Z","seq":3}', '2027-01-01 06:13:03.577+00', NULL, NULL, '2027-01-01 06:13:03.888+00', 2, NULL, NULL),
	('rev_0mycljgy500319dd25e0f', 'asked', 1, NULL, 'question', 'decided', '7735f17cf85e4758', 'Refund $12?', 'pay', '{"review_id":"rev_0mycljgy500319dd25e0f","kind":"question","subject":"question","agent":"pay","title":"Refund $12?"}', '{"kind":"question","title":"Refund $12?","agent":"pay"}', 'rev_0mycljgy500319dd25e0f
refund $12?
pay



asked
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0mycljgy500319dd25e0f","action":"approve","actor":"api","note":null,"answer":null,"revert_to":null,"timestamp":"2027-01-01T06:13:04.084Z","seq":2}', '2027-01-01 06:13:04.013+00', NULL, NULL, '2027-01-01 06:13:04.084+00', 2, NULL, NULL);

INSERT INTO public.saved_fixes VALUES
	('saved_0mycljh1200c4eb9d7dbb', 'Small refunds', '7735f17cf85e4758', 'Refund $12?', NULL, '{"action":"approve"}', 'api', 100, '2027-01-01 06:13:04.118+00');

INSERT INTO public.fixes VALUES
	('saved_0mycljh1200c4eb9d7dbb', '7735f17cf85e4758', 'Refund $12?', NULL, '{"action":"approve"}', NULL, 'fix: Small refunds', 'done', NULL, '2027-01-01 06:13:04.244+00', 'saved_0mycljh1200c4eb9d7dbb');
