-- The session that each trace belongs to. A row is claimed before its session starts, so it has no foreign key.
CREATE TABLE traces (
  trace_id text PRIMARY KEY,
  session_id text NOT NULL,
  pipeline text,
  -- When its root ended, where that came while the trace had nothing but plumbing and so no session.
  ended_at timestamptz(3),
  -- Null once its session is known to have started.
  claimed_at timestamptz(3)
);
CREATE INDEX traces_by_session ON traces (session_id);
CREATE INDEX traces_by_claim ON traces (claimed_at);
