-- Null on approvals from before the fingerprint covered the position and the answers: those are matched by their request.
ALTER TABLE first_approvals ADD COLUMN fingerprint text;

-- A person's later approval on a session now replaces their earlier one, unless the two decide different reviews.
DELETE FROM first_approvals a WHERE EXISTS (SELECT FROM first_approvals later
  WHERE later.session_id = a.session_id AND later.actor_id = a.actor_id AND later.created_at > a.created_at
    AND coalesce(later.review_id = a.review_id, true));

CREATE FUNCTION approval_given() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, review_id, pipeline, seq, session_status, due_at, storm)
  SELECT d.destination_id, 'approval.given', s.session_id, r.review_id, s.pipeline, s.seq, s.status, r.due_at,
    'approval.given ' || coalesce(r.cause, s.session_id)
  FROM sessions s LEFT JOIN reviews r ON r.review_id = NEW.review_id, destinations_wanting('approval.given', s.pipeline) d
  WHERE s.session_id = NEW.session_id;
  RETURN NULL;
END $$;
CREATE TRIGGER first_approvals_announced AFTER INSERT ON first_approvals FOR EACH ROW EXECUTE FUNCTION approval_given();

-- The first approval that a fix gave in place of a decision. No foreign key: the report outlives the approval.
ALTER TABLE fix_items ADD COLUMN approval_id text COLLATE "C";
UPDATE fix_items i SET approval_id = coalesce((
    SELECT approval_id FROM first_approvals a JOIN fixes f ON f.fix_id = i.fix_id
    WHERE a.session_id = i.session_id AND a.review_id = i.review_id AND a.actor = f.actor
    ORDER BY strpos(a.what, i.fix_id) > 0 DESC, a.created_at DESC LIMIT 1), 'lapsed')
  WHERE outcome = 'refused' AND strpos(detail, 'Your approval is recorded') > 0;

-- Set where the entry that opened a review gave an earlier time of its own, as an imported step does.
ALTER TABLE reviews ADD COLUMN happened_at timestamptz(3);

-- An entry's time comes before anything of the user's, so only its head is read.
CREATE FUNCTION entry_time_before(session text, entry integer, recorded timestamptz) RETURNS timestamptz
LANGUAGE plpgsql STABLE AS $$
DECLARE
  given timestamptz(3) := (SELECT substring(left(body, 1500) FROM '","timestamp":"(\d{4}-[\dT:.-]{15,24}Z)"')
    FROM entries WHERE session_id = session AND seq = entry);
BEGIN
  RETURN CASE WHEN given < recorded THEN given END;
END $$;

CREATE FUNCTION date_review() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.happened_at := entry_time_before(NEW.session_id, NEW.seq, NEW.created_at);
  RETURN NEW;
END $$;
CREATE TRIGGER reviews_dated BEFORE INSERT ON reviews FOR EACH ROW
  WHEN (NEW.session_id IS NOT NULL) EXECUTE FUNCTION date_review();

UPDATE reviews SET happened_at = entry_time_before(session_id, seq, created_at)
  WHERE entry_time_before(session_id, seq, created_at) IS NOT NULL;

-- A fork that starts out held has its review from its first entry, though nothing has gone wrong in it.
CREATE FUNCTION tallied_kind(kind text, seq integer) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE WHEN kind IN ('flagged', 'failed_step', 'merge_conflict') AND seq = 0 THEN 'held_fork' ELSE kind END
$$;

CREATE FUNCTION tally_of(r reviews, opened integer, open integer) RETURNS review_count_changes LANGUAGE sql STABLE AS $$
  SELECT r.cause, date_trunc('hour', coalesce(r.happened_at, r.created_at), 'UTC'), r.pipeline, r.agent,
    tallied_kind(r.kind, r.seq), opened, open
$$;

-- A kept handoff takes its session's pipeline when it is attached, and a migration may rename a review's stage.
-- Either way its count moves with it.
CREATE OR REPLACE FUNCTION count_reviews() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  whole boolean := TG_OP <> 'UPDATE' OR (NEW.pipeline, NEW.agent) IS DISTINCT FROM (OLD.pipeline, OLD.agent);
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO review_count_changes SELECT * FROM tally_of(OLD, -whole::integer, -(OLD.status = 'open')::integer);
  END IF;
  IF TG_OP <> 'DELETE' AND (whole OR NEW.status = 'open') THEN
    INSERT INTO review_count_changes SELECT * FROM tally_of(NEW, whole::integer, (NEW.status = 'open')::integer);
  END IF;
  RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER reviews_counted AFTER INSERT OR DELETE OR UPDATE OF status, agent ON reviews
  FOR EACH ROW EXECUTE FUNCTION count_reviews();

-- The handoffs of one cause may come from several agents, and be attached in several pipelines.
TRUNCATE review_counts, review_count_changes;
ALTER TABLE review_counts DROP CONSTRAINT review_counts_pkey,
  ADD CONSTRAINT review_counts_once UNIQUE NULLS NOT DISTINCT (cause, hour, pipeline, agent, kind),
  REPLICA IDENTITY FULL;
INSERT INTO review_counts
SELECT t.cause, t.hour, t.pipeline, t.agent, t.kind, sum(t.opened), sum(t.open)
FROM reviews r, tally_of(r, 1, (r.status = 'open')::integer) t GROUP BY 1, 2, 3, 4, 5;
