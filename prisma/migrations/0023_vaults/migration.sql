-- What masking has learned from a session's entries up to `seq`, so that no process reads them all again. A row is only
-- a saving: it can be deleted at any time, and one that was learned under other `rules` is passed over.
CREATE TABLE vaults (
  session_id  text COLLATE "C" NOT NULL,
  rules       text NOT NULL,
  seq         integer NOT NULL,
  hash        bytea NOT NULL,
  late        integer NOT NULL,
  forked_from text,
  secrets     text,
  CONSTRAINT vaults_pkey PRIMARY KEY (session_id),
  CONSTRAINT vaults_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);
