-- Search text is worked out from the sessions, so the server makes it afresh.
DROP TABLE session_search;
ALTER TABLE sessions ADD COLUMN search_version integer NOT NULL DEFAULT 0;
UPDATE sessions SET search_stale = true WHERE NOT search_stale;

-- A session's masked text. `digest` names a stretch of its data, whose rows count down to `piece` 0. No row is updated.
CREATE TABLE session_search (
  row_id     bigint GENERATED ALWAYS AS IDENTITY,
  piece      integer NOT NULL,
  session_id text COLLATE "C" NOT NULL,
  digest     text COLLATE "C" NOT NULL,
  text       text NOT NULL,
  CONSTRAINT session_search_pkey PRIMARY KEY (row_id),
  CONSTRAINT session_search_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
) WITH (toast_tuple_target = 4080);
-- Compressing it would cost more than all the rest of indexing.
ALTER TABLE session_search ALTER text SET STORAGE EXTERNAL;
CREATE UNIQUE INDEX session_search_by_session ON session_search (session_id, digest, piece);

-- Which runs of characters a range of those rows may hold. Rows after the last block have no signature yet.
CREATE TABLE search_blocks (
  first_row bigint NOT NULL,
  last_row  bigint NOT NULL,
  signature bytea NOT NULL,
  CONSTRAINT search_blocks_pkey PRIMARY KEY (last_row)
);
ALTER TABLE search_blocks ALTER signature SET STORAGE PLAIN;

-- Rows that are gone, until their block has been signed without them.
CREATE TABLE search_removals (
  row_id bigint NOT NULL,
  CONSTRAINT search_removals_pkey PRIMARY KEY (row_id)
);

CREATE FUNCTION note_search_removal() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO search_removals VALUES (OLD.row_id);
  RETURN NULL;
END $$;
CREATE TRIGGER session_search_removed AFTER DELETE ON session_search FOR EACH ROW EXECUTE FUNCTION note_search_removal();

-- A search puts the session first whose external id it names, in any case.
CREATE INDEX external_ids_by_lower_id ON external_ids (lower(external_id));
