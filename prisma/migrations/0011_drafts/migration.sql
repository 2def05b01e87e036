-- What an agent is still generating. Each write replaces the last, and none is part of the session's history.
CREATE TABLE drafts (
  session_id text COLLATE "C" NOT NULL,
  agent      text NOT NULL,
  output     text NOT NULL,
  updated_at timestamptz(3) NOT NULL,
  CONSTRAINT drafts_pkey PRIMARY KEY (session_id),
  CONSTRAINT drafts_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);
