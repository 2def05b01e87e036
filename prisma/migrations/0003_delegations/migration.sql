-- What a sub-agent was asked to do. A row never changes: what became of it is in its session's entries.
CREATE TABLE delegations (
  delegation_id text COLLATE "C" NOT NULL,
  session_id    text COLLATE "C" NOT NULL,
  key           text COLLATE "C",
  request_hash  text NOT NULL,
  facts         text NOT NULL,
  spec          text NOT NULL,
  created_at    timestamptz(3) NOT NULL,
  CONSTRAINT delegations_pkey PRIMARY KEY (delegation_id),
  CONSTRAINT delegations_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);
CREATE INDEX delegations_by_session ON delegations (session_id, created_at, delegation_id);
