-- Users' JSON is text throughout: jsonb refuses NUL and lone surrogates, and reorders keys.

CREATE EXTENSION IF NOT EXISTS pg_trgm;

CREATE TABLE pipeline_versions (
  name       text NOT NULL,
  version    text NOT NULL,
  definition text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  CONSTRAINT pipeline_versions_pkey PRIMARY KEY (name, version)
);

-- The head of each session's history, and what lists and workers need without reading that history.
-- No index covers a column that every step changes, so those updates stay within their page.
CREATE TABLE sessions (
  session_id       text COLLATE "C" NOT NULL,
  pipeline         text,
  pipeline_version text NOT NULL,
  user_id          text NOT NULL,
  user_context     text NOT NULL,
  status           text NOT NULL,
  seq              integer NOT NULL,
  head_hash        bytea NOT NULL,
  epoch            integer NOT NULL,
  step_count       integer NOT NULL,
  next             text[] NOT NULL,
  review_id        text,
  ready            jsonb,
  runnable         boolean NOT NULL,
  due_at           timestamptz(3),
  search_stale     boolean NOT NULL DEFAULT true,
  created_at       timestamptz(3) NOT NULL,
  updated_at       timestamptz(3) NOT NULL,
  CONSTRAINT sessions_pkey PRIMARY KEY (session_id),
  CONSTRAINT sessions_status_known CHECK (status IN ('running', 'waiting', 'completed', 'rejected', 'cancelled')),
  CONSTRAINT sessions_waiting_has_review CHECK ((status = 'waiting') = (review_id IS NOT NULL))
) WITH (fillfactor = 70);
CREATE INDEX sessions_by_time ON sessions (created_at, session_id);
CREATE INDEX sessions_by_status ON sessions (status, created_at, session_id);
CREATE INDEX sessions_by_pipeline ON sessions (pipeline, created_at, session_id);
CREATE INDEX sessions_by_user ON sessions (user_id, created_at, session_id);
CREATE INDEX sessions_runnable ON sessions (pipeline, created_at) WHERE runnable;
CREATE INDEX sessions_due ON sessions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX sessions_search_stale ON sessions (session_id) WHERE search_stale;

CREATE TABLE entries (
  session_id      text COLLATE "C" NOT NULL,
  seq             integer NOT NULL,
  kind            text NOT NULL,
  body            text NOT NULL,
  hash            bytea NOT NULL,
  idempotency_key bytea,
  request_hash    bytea,
  CONSTRAINT entries_pkey PRIMARY KEY (session_id, seq),
  CONSTRAINT entries_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);
CREATE UNIQUE INDEX entries_idempotency_key ON entries (session_id, idempotency_key) WHERE idempotency_key IS NOT NULL;

CREATE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  -- Deleting a whole session cascades here from inside a foreign key's trigger; nothing else may.
  IF TG_OP = 'DELETE' AND pg_trigger_depth() > 1 THEN
    RETURN OLD;
  END IF;
  RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation';
END $$;
CREATE TRIGGER entries_append_only BEFORE UPDATE OR DELETE ON entries FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();

CREATE TABLE snapshots (
  session_id text COLLATE "C" NOT NULL,
  seq        integer NOT NULL,
  state      text NOT NULL,
  hash       bytea NOT NULL,
  CONSTRAINT snapshots_pkey PRIMARY KEY (session_id, seq),
  CONSTRAINT snapshots_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);

CREATE TABLE session_search (
  session_id text COLLATE "C" NOT NULL,
  text       text NOT NULL,
  CONSTRAINT session_search_pkey PRIMARY KEY (session_id),
  CONSTRAINT session_search_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);
CREATE INDEX session_search_text ON session_search USING gin (text gin_trgm_ops);

CREATE TABLE reviews (
  review_id   text COLLATE "C" NOT NULL,
  session_id  text COLLATE "C",
  seq         integer,
  pipeline    text,
  kind        text NOT NULL,
  status      text NOT NULL,
  cause       text NOT NULL,
  title       text NOT NULL,
  agent       text,
  evidence    text NOT NULL,
  raw         text,
  search      text NOT NULL,
  claimed_by  text,
  decision    text,
  created_at  timestamptz(3) NOT NULL,
  due_at      timestamptz(3),
  default_action text,
  decided_at  timestamptz(3),
  CONSTRAINT reviews_pkey PRIMARY KEY (review_id),
  CONSTRAINT reviews_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE,
  CONSTRAINT reviews_kind_known CHECK (kind IN (
    'failed_step', 'broken_handoff', 'approval', 'question', 'flagged', 'merge_conflict', 'stalled', 'migration')),
  CONSTRAINT reviews_status_known CHECK (status IN ('open', 'decided')),
  CONSTRAINT reviews_decided_has_decision CHECK ((status = 'decided') = (decision IS NOT NULL AND decided_at IS NOT NULL))
);
CREATE INDEX reviews_by_status ON reviews (status, created_at, review_id);
CREATE INDEX reviews_by_time ON reviews (created_at, review_id);
CREATE INDEX reviews_by_cause ON reviews (cause, status, created_at, review_id);
CREATE INDEX reviews_by_session ON reviews (session_id);
CREATE INDEX reviews_decided ON reviews (decided_at, review_id) WHERE status = 'decided';
CREATE INDEX reviews_due ON reviews (due_at) WHERE status = 'open' AND due_at IS NOT NULL;
CREATE INDEX reviews_search ON reviews USING gin (search gin_trgm_ops);

CREATE TABLE leases (
  session_id text COLLATE "C" NOT NULL,
  stage      text NOT NULL,
  lease_id   text NOT NULL,
  worker     text NOT NULL,
  ttl_ms     integer NOT NULL,
  expires_at timestamptz(3) NOT NULL,
  taken_at   timestamptz(3) NOT NULL DEFAULT now(),
  CONSTRAINT leases_pkey PRIMARY KEY (session_id, stage),
  CONSTRAINT leases_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);
CREATE UNIQUE INDEX leases_lease_id ON leases (lease_id);
