-- The latest change to the masking rules of each pipeline, or under '' to those of all, and how far stored text has
-- been masked by it. The highest version names the rules in force. A cursor is null once its table is finished.
CREATE TABLE masking_changes (
  pipeline      text NOT NULL,
  version       integer NOT NULL,
  after_session text COLLATE "C" DEFAULT '',
  after_review  text COLLATE "C" DEFAULT '',
  CONSTRAINT masking_changes_pkey PRIMARY KEY (pipeline)
);
CREATE SEQUENCE masking_versions AS integer OWNED BY masking_changes.version;

-- What is stored so far was masked by the rules of its day, or not at all, and open reviews may lack a card.
INSERT INTO masking_changes (pipeline, version)
SELECT '', nextval('masking_versions') WHERE EXISTS (SELECT FROM sessions) OR EXISTS (SELECT FROM reviews);
DROP INDEX reviews_lacking_card;

-- Masking may give a review another cause, and its count moves with it.
CREATE OR REPLACE FUNCTION count_reviews() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  whole boolean := TG_OP <> 'UPDATE'
    OR (NEW.pipeline, NEW.agent, NEW.cause) IS DISTINCT FROM (OLD.pipeline, OLD.agent, OLD.cause);
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO review_count_changes SELECT * FROM tally_of(OLD, -whole::integer, -(OLD.status = 'open')::integer);
  END IF;
  IF TG_OP <> 'DELETE' AND (whole OR NEW.status = 'open') THEN
    INSERT INTO review_count_changes SELECT * FROM tally_of(NEW, whole::integer, (NEW.status = 'open')::integer);
  END IF;
  RETURN NULL;
END $$;
CREATE OR REPLACE TRIGGER reviews_counted AFTER INSERT OR DELETE OR UPDATE OF status, agent, cause ON reviews
  FOR EACH ROW EXECUTE FUNCTION count_reviews();

-- Whether a text is another with masks in place of some of its parts, and with nothing added or reworded.
CREATE FUNCTION only_masks(before text, after text) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
  SELECT coalesce(before LIKE replace(regexp_replace(after, '[\\%_]', '\\\&', 'g'), '[masked]', '%'), false)
$$;

-- A record may be masked, and an erasure may blank its reason. Nothing else may change. An automatic fix acts under
-- its name, which may quote a secret, and its id still says who it was.
CREATE OR REPLACE TRIGGER audit_events_unchanged BEFORE UPDATE ON audit_events FOR EACH ROW
  WHEN (to_jsonb(NEW) - '{actor,what,why}'::text[] <> to_jsonb(OLD) - '{actor,what,why}'::text[]
    OR NOT (NEW.actor = OLD.actor OR (starts_with(OLD.actor_id, 'saved_') AND only_masks(OLD.actor, NEW.actor)))
    OR NOT only_masks(OLD.what, NEW.what)
    OR NOT (NEW.why IS NULL OR only_masks(OLD.why, NEW.why)))
  EXECUTE FUNCTION refuse_rewrite();

-- The first filters the log by an account or key. The second lists everyone in it, a step for each.
CREATE INDEX audit_events_by_actor_id ON audit_events (actor_id, at, audit_id);
CREATE INDEX audit_events_actors ON audit_events (actor_id, actor);

-- Versions that hold less than the one before them, until an admin has seen it.
CREATE TABLE pipeline_warnings (
  name       text NOT NULL,
  version    text NOT NULL,
  changes    text[] NOT NULL,
  actor      text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  CONSTRAINT pipeline_warnings_pkey PRIMARY KEY (name, version),
  CONSTRAINT pipeline_warnings_version_fkey FOREIGN KEY (name, version) REFERENCES pipeline_versions ON DELETE CASCADE
);

-- A fix that applies by itself is no person, so its approvals count for nothing.
DELETE FROM first_approvals WHERE starts_with(actor_id, 'saved_');
