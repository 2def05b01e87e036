-- Who passed a step, without reading entries' bodies: a fix's report asks this of many sessions at once.
ALTER TABLE entries ADD COLUMN passed_by text;

-- Priority 0 is the most urgent, so that the queue is one ascending index.
ALTER TABLE reviews
  ADD COLUMN priority smallint NOT NULL DEFAULT 2,
  ADD COLUMN claimed_until timestamptz(3),
  ADD COLUMN assigned_to text,
  ADD CONSTRAINT reviews_priority_known CHECK (priority BETWEEN 0 AND 3),
  ADD CONSTRAINT reviews_claim_expires CHECK ((claimed_by IS NULL) = (claimed_until IS NULL));
CREATE INDEX reviews_queue ON reviews (priority, created_at, review_id) WHERE status = 'open';
CREATE INDEX reviews_queue_by_cause ON reviews (cause, priority, created_at, review_id) WHERE status = 'open';
CREATE INDEX reviews_claimed ON reviews (claimed_by) WHERE status = 'open' AND claimed_by IS NOT NULL;
CREATE INDEX reviews_assigned ON reviews (assigned_to) WHERE status = 'open' AND assigned_to IS NOT NULL;

CREATE TABLE comments (
  comment_id text COLLATE "C" NOT NULL,
  session_id text COLLATE "C",
  review_id  text COLLATE "C",
  actor      text NOT NULL,
  text       text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  CONSTRAINT comments_pkey PRIMARY KEY (comment_id),
  CONSTRAINT comments_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE,
  CONSTRAINT comments_review_fkey FOREIGN KEY (review_id) REFERENCES reviews ON DELETE CASCADE,
  CONSTRAINT comments_have_a_subject CHECK (session_id IS NOT NULL OR review_id IS NOT NULL)
);
CREATE INDEX comments_by_session ON comments (session_id, created_at, comment_id);
CREATE INDEX comments_by_review ON comments (review_id, created_at, comment_id);

CREATE TABLE review_viewers (
  viewer_id text NOT NULL,
  review_id text COLLATE "C" NOT NULL,
  actor     text NOT NULL,
  seen_at   timestamptz(3) NOT NULL,
  CONSTRAINT review_viewers_pkey PRIMARY KEY (viewer_id)
);

-- Reviews counted by cause and by the hour that they opened in, so that the causes cost the same at any size.
-- Commits only append to review_count_changes, and so never wait for each other; a job folds that into review_counts.
CREATE TABLE review_counts (
  cause    text NOT NULL,
  hour     timestamptz(3) NOT NULL,
  pipeline text,
  agent    text,
  kind     text NOT NULL,
  opened   integer NOT NULL,
  open     integer NOT NULL,
  CONSTRAINT review_counts_pkey PRIMARY KEY (cause, hour)
);
CREATE INDEX review_counts_open ON review_counts (cause) WHERE open <> 0;
CREATE INDEX review_counts_by_hour ON review_counts (hour);

CREATE TABLE review_count_changes (LIKE review_counts);

CREATE VIEW review_tallies AS SELECT * FROM review_counts UNION ALL SELECT * FROM review_count_changes;

CREATE FUNCTION count_reviews() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO review_count_changes VALUES (OLD.cause, date_trunc('hour', OLD.created_at, 'UTC'), OLD.pipeline,
      OLD.agent, OLD.kind, -(TG_OP = 'DELETE')::integer, -(OLD.status = 'open')::integer);
  END IF;
  IF TG_OP = 'INSERT' OR (TG_OP = 'UPDATE' AND NEW.status = 'open') THEN
    INSERT INTO review_count_changes VALUES (NEW.cause, date_trunc('hour', NEW.created_at, 'UTC'), NEW.pipeline,
      NEW.agent, NEW.kind, (TG_OP = 'INSERT')::integer, (NEW.status = 'open')::integer);
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER reviews_counted AFTER INSERT OR DELETE OR UPDATE OF status ON reviews
  FOR EACH ROW EXECUTE FUNCTION count_reviews();

INSERT INTO review_count_changes
SELECT cause, date_trunc('hour', created_at, 'UTC'), pipeline, agent, kind, 1, (status = 'open')::integer FROM reviews;

CREATE TABLE fixes (
  fix_id       text COLLATE "C" NOT NULL,
  cause        text NOT NULL,
  title        text NOT NULL,
  pipeline     text,
  repair       text NOT NULL,
  request_hash text,
  actor        text NOT NULL,
  status       text NOT NULL,
  reason       text,
  created_at   timestamptz(3) NOT NULL,
  CONSTRAINT fixes_pkey PRIMARY KEY (fix_id),
  CONSTRAINT fixes_status_known CHECK (status IN ('trying', 'running', 'stopped', 'done'))
);
CREATE INDEX fixes_by_time ON fixes (created_at, fix_id);
CREATE INDEX fixes_under_way ON fixes (created_at) WHERE status IN ('trying', 'running');

CREATE TABLE fix_items (
  fix_id       text COLLATE "C" NOT NULL,
  review_id    text COLLATE "C" NOT NULL,
  session_id   text COLLATE "C",
  outcome      text NOT NULL DEFAULT 'queued',
  expected_seq integer,
  applied_seq  integer,
  awaited      text[] NOT NULL DEFAULT '{}',
  detail       text,
  created_at   timestamptz(3) NOT NULL DEFAULT now(),
  CONSTRAINT fix_items_pkey PRIMARY KEY (fix_id, review_id),
  CONSTRAINT fix_items_fix_fkey FOREIGN KEY (fix_id) REFERENCES fixes ON DELETE CASCADE,
  CONSTRAINT fix_items_review_fkey FOREIGN KEY (review_id) REFERENCES reviews ON DELETE CASCADE,
  CONSTRAINT fix_items_outcome_known CHECK (outcome IN ('queued', 'applied', 'refused'))
);
CREATE INDEX fix_items_queued ON fix_items (fix_id, review_id) WHERE outcome = 'queued';
CREATE INDEX fix_items_by_review ON fix_items (review_id);
CREATE INDEX fix_items_by_session ON fix_items (fix_id, session_id);

-- When it applies by itself, its work is recorded under the fix that has the same id.
CREATE TABLE saved_fixes (
  saved_fix_id text COLLATE "C" NOT NULL,
  name         text NOT NULL,
  cause        text NOT NULL,
  title        text NOT NULL,
  pipeline     text,
  repair       text NOT NULL,
  created_by   text NOT NULL,
  daily_cap    integer,
  created_at   timestamptz(3) NOT NULL,
  CONSTRAINT saved_fixes_pkey PRIMARY KEY (saved_fix_id),
  CONSTRAINT saved_fixes_cap_positive CHECK (daily_cap > 0)
);
CREATE UNIQUE INDEX saved_fixes_name ON saved_fixes (cause, name);
