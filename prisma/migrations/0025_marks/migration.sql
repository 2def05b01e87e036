-- A person's label on one step. The label is stored masked, since marks are counted and found by it.
-- The note is JSON text, as it was sent, and is masked as it is read.
CREATE TABLE marks (
  mark_id    text COLLATE "C" NOT NULL,
  session_id text COLLATE "C" NOT NULL,
  seq        integer NOT NULL,
  pipeline   text,
  agent      text NOT NULL,
  label      text NOT NULL,
  note       text,
  actor      text NOT NULL,
  person     text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  CONSTRAINT marks_pkey PRIMARY KEY (mark_id),
  CONSTRAINT marks_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);
CREATE INDEX marks_by_time ON marks (created_at, mark_id);
CREATE INDEX marks_by_session ON marks (session_id, created_at, mark_id);
CREATE INDEX marks_by_pipeline ON marks (pipeline, created_at, mark_id);
CREATE INDEX marks_by_agent ON marks (agent, created_at, mark_id);
CREATE INDEX marks_by_label ON marks (label, created_at, mark_id);

-- What a run was about, masked. Indexing for search writes it.
ALTER TABLE sessions ADD about text;
UPDATE sessions SET search_stale = true WHERE NOT search_stale;

-- The part of the queue that a review is in: 0 for live work, 1 for imported and traced history.
ALTER TABLE reviews ADD section smallint NOT NULL DEFAULT 0;

-- One field of users' JSON, as JSON. Postgres refuses some \u escapes, so none is left for it to read.
CREATE FUNCTION field_of(object text, name text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE WHEN strpos(object, '"' || name || '":') > 0 THEN (replace(object, '\u', '\n')::json -> name)::text END
$$;

-- An imported envelope keeps its own user_context, so an import is told by its entries: one request wrote both the
-- start and the step. An engine's first write does that too, but with a record, and so does a handoff, which says so.
CREATE FUNCTION is_history(review reviews) RETURNS boolean LANGUAGE plpgsql STABLE SET enable_seqscan = off AS $$
BEGIN
  RETURN EXISTS (
      SELECT FROM sessions s, field_of(s.user_context, 'source') AS source WHERE s.session_id = review.session_id
        AND (source = '"trace"' OR (source = '"import"' AND s.pipeline IS NULL AND review.kind = 'flagged')))
    OR (review.pipeline IS NULL AND EXISTS (
      SELECT FROM entries start, entries step
      WHERE (start.session_id, start.seq, step.session_id, step.seq) = (review.session_id, 0, review.session_id, review.seq)
        AND CASE WHEN step.kind = 'step' AND step.request_hash = start.request_hash
          THEN coalesce(field_of(step.body, 'record'), field_of(step.body, 'handoff')) IS NULL END));
END $$;

CREATE FUNCTION place_review() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.section := is_history(NEW)::integer;
  RETURN NEW;
END $$;
CREATE TRIGGER reviews_placed BEFORE INSERT ON reviews FOR EACH ROW
  WHEN (NEW.session_id IS NOT NULL) EXECUTE FUNCTION place_review();

DROP INDEX reviews_queue, reviews_queue_by_cause;
UPDATE reviews SET section = 1 WHERE is_history(reviews);
CREATE INDEX reviews_queue ON reviews (section, priority, created_at, review_id) WHERE status = 'open';
CREATE INDEX reviews_queue_by_cause ON reviews (cause, section, priority, created_at, review_id) WHERE status = 'open';
