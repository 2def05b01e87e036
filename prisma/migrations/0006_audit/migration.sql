-- No foreign keys: the record outlives the sessions and people that it names. It holds no payload values.
CREATE TABLE audit_events (
  audit_id   text COLLATE "C" NOT NULL,
  at         timestamptz(3) NOT NULL,
  actor      text NOT NULL,
  actor_id   text NOT NULL,
  action     text NOT NULL,
  session_id text COLLATE "C",
  review_id  text COLLATE "C",
  pipeline   text,
  what       text NOT NULL,
  why        text,
  CONSTRAINT audit_events_pkey PRIMARY KEY (audit_id)
);
CREATE INDEX audit_events_by_time ON audit_events (at, audit_id);
CREATE INDEX audit_events_by_actor ON audit_events (actor, at, audit_id);
CREATE INDEX audit_events_by_action ON audit_events (action, at, audit_id);
CREATE INDEX audit_events_by_session ON audit_events (session_id, at, audit_id) WHERE session_id IS NOT NULL;

-- An erasure may blank a reason, since people write about users there. Nothing else may change.
CREATE TRIGGER audit_events_kept BEFORE DELETE ON audit_events FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER audit_events_unchanged BEFORE UPDATE ON audit_events FOR EACH ROW
  WHEN (NEW.why IS NOT NULL OR to_jsonb(NEW) - 'why' <> to_jsonb(OLD) - 'why') EXECUTE FUNCTION refuse_rewrite();

-- A first person's approval, waiting for a second. It counts only while the session's head is the one that it names.
CREATE TABLE first_approvals (
  approval_id text COLLATE "C" NOT NULL,
  session_id  text COLLATE "C" NOT NULL,
  review_id   text COLLATE "C",
  head_hash   bytea NOT NULL,
  seq         integer NOT NULL,
  command     text NOT NULL,
  request     text NOT NULL,
  what        text NOT NULL,
  diff        text NOT NULL,
  actor       text NOT NULL,
  actor_id    text NOT NULL,
  created_at  timestamptz(3) NOT NULL,
  CONSTRAINT first_approvals_pkey PRIMARY KEY (approval_id),
  CONSTRAINT first_approvals_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);
CREATE INDEX first_approvals_by_session ON first_approvals (session_id, seq);

ALTER TABLE fixes ADD COLUMN actor_id text NOT NULL DEFAULT 'local';

-- What admins set in the dashboard, as JSON by name.
CREATE TABLE settings (
  name  text NOT NULL,
  value text NOT NULL,
  CONSTRAINT settings_pkey PRIMARY KEY (name)
);
