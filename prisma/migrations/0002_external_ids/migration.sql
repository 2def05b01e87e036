-- A session has one id in each outside system, and each of those ids names one session.
CREATE TABLE external_ids (
  session_id  text COLLATE "C" NOT NULL,
  system      text COLLATE "C" NOT NULL,
  external_id text COLLATE "C" NOT NULL,
  CONSTRAINT external_ids_pkey PRIMARY KEY (session_id, system),
  CONSTRAINT external_ids_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);
CREATE UNIQUE INDEX external_ids_by_id ON external_ids (external_id, system);
