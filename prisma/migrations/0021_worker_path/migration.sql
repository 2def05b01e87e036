-- A row for each stage in `sessions.ready`, so that a look for work passes over no session that is due elsewhere.
-- The triggers below are its only writers.
CREATE TABLE due_stages (
  session_id text COLLATE "C" NOT NULL,
  stage      text COLLATE "C" NOT NULL,
  pipeline   text COLLATE "C" NOT NULL,
  version    text COLLATE "C" NOT NULL,
  -- In milliseconds since 1970, or 0 where the stage has no backoff.
  ready_at   bigint NOT NULL,
  created_at timestamptz(3) NOT NULL,
  CONSTRAINT due_stages_pkey PRIMARY KEY (session_id, stage)
);
CREATE INDEX due_stages_in_order ON due_stages (pipeline, version, stage, ready_at, created_at);

CREATE FUNCTION list_due_stages() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off SET enable_bitmapscan = off
AS $$
BEGIN
  IF OLD.runnable THEN
    DELETE FROM due_stages WHERE session_id = OLD.session_id;
  END IF;
  IF NEW.runnable THEN
    INSERT INTO due_stages
    SELECT NEW.session_id, key, NEW.pipeline, NEW.pipeline_version, value::bigint, NEW.created_at
    FROM jsonb_each_text(NEW.ready);
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER sessions_first_due AFTER INSERT ON sessions FOR EACH ROW
  WHEN (NEW.runnable) EXECUTE FUNCTION list_due_stages();
CREATE TRIGGER sessions_next_due AFTER UPDATE OF ready, pipeline_version ON sessions FOR EACH ROW
  WHEN (NEW.ready IS DISTINCT FROM OLD.ready OR NEW.pipeline_version <> OLD.pipeline_version)
  EXECUTE FUNCTION list_due_stages();
CREATE TRIGGER sessions_no_longer_due AFTER DELETE ON sessions FOR EACH ROW
  WHEN (OLD.runnable) EXECUTE FUNCTION list_due_stages();

INSERT INTO due_stages
SELECT session_id, key, pipeline, pipeline_version, value::bigint, created_at
FROM sessions, jsonb_each_text(ready) WHERE runnable;

-- For each version and stage of a pipeline, the oldest sessions that are ready and that nobody holds. A list that is
-- NULL takes all. It leaps through the index from one stage to the next, and being plain SQL is planned with its caller.
CREATE FUNCTION free_stages(wanted text, versions text[], prefixes text[], stages text[], now_ms bigint, most integer)
RETURNS SETOF due_stages LANGUAGE sql STABLE AS $$
  WITH RECURSIVE kinds AS (
    (SELECT pipeline, version, stage FROM due_stages WHERE pipeline = wanted ORDER BY 1, 2, 3 LIMIT 1)
    UNION ALL
    SELECT following.* FROM kinds k, LATERAL (
      SELECT pipeline, version, stage FROM due_stages
      WHERE (pipeline, version, stage) > (k.pipeline, k.version, k.stage) ORDER BY 1, 2, 3 LIMIT 1) AS following
    WHERE following.pipeline = wanted)
  -- Those whose backoff has run out are taken apart, or they would always come after those that have none.
  SELECT free.* FROM kinds k, (VALUES (0, 0), (1, now_ms)) AS span (since, until), LATERAL (
    SELECT * FROM due_stages d
    WHERE (d.pipeline, d.version, d.stage) = (k.pipeline, k.version, k.stage) AND d.ready_at BETWEEN since AND until
      AND (SELECT true FROM leases l WHERE l.session_id = d.session_id AND l.stage = d.stage) IS NULL
    ORDER BY d.ready_at, d.created_at LIMIT most) AS free
  WHERE (versions IS NULL OR k.version = ANY (versions) OR k.version ^@ ANY (prefixes))
    AND (stages IS NULL OR k.stage = ANY (stages))
$$;

-- As for commit_group below, these two keep their plans, and the settings leave only lookups by index.
CREATE FUNCTION stages_with_work(pipelines text[], now_ms bigint) RETURNS SETOF due_stages LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET jit = off SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
BEGIN
  RETURN QUERY SELECT free.* FROM unnest(pipelines) AS wanted, free_stages(wanted, NULL, NULL, NULL, now_ms, 1) AS free;
END $$;

-- Takes stages, oldest session first, unless leases that were taken under the same key still stand: then it gives those.
-- A lease's id holds the seq at which it was taken; the rules read it back to tell whether the lease still counts.
CREATE FUNCTION claim_leases(
  wanted text, versions text[], prefixes text[], stages text[], now_ms bigint, most integer,
  taker text, life_ms integer, asked_key text, asked_hash text
) RETURNS TABLE (lease leases, head_hash text, is_repeat boolean) LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET jit = off SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off
AS $$
DECLARE
  due due_stages;
  head record;
  looked_at integer;
  reach integer := most;
BEGIN
  RETURN QUERY SELECT l, encode(s.head_hash, 'hex'), true FROM leases l JOIN sessions s USING (session_id)
    WHERE l.request_key = asked_key AND l.expires_at > now() ORDER BY s.created_at, l.session_id, l.stage;
  IF FOUND THEN
    RETURN;
  END IF;
  is_repeat := false;
  -- Others may be taking the oldest at this moment, so it reaches further until it has enough or has seen all.
  LOOP
    looked_at := 0;
    FOR due IN SELECT * FROM free_stages(wanted, versions, prefixes, stages, now_ms, reach)
      ORDER BY created_at, session_id, stage LIMIT reach
    LOOP
      looked_at := looked_at + 1;
      SELECT s.seq, s.head_hash INTO head FROM sessions s
      WHERE s.session_id = due.session_id AND s.pipeline_version || '' = due.version
        AND (s.ready ->> due.stage)::bigint <= now_ms
      FOR NO KEY UPDATE SKIP LOCKED;
      CONTINUE WHEN NOT FOUND;
      INSERT INTO leases (session_id, stage, lease_id, worker, ttl_ms, expires_at, request_key, request_hash)
      VALUES (due.session_id, due.stage, 'lease_' || head.seq || '_' || replace(gen_random_uuid()::text, '-', ''), taker,
        life_ms, now() + life_ms * interval '1 millisecond', asked_key, asked_hash)
      ON CONFLICT DO NOTHING RETURNING * INTO lease;
      CONTINUE WHEN NOT FOUND;
      head_hash := encode(head.head_hash, 'hex');
      RETURN NEXT;
      most := most - 1;
      IF most = 0 THEN
        RETURN;
      END IF;
    END LOOP;
    EXIT WHEN looked_at < reach;
    reach := reach * 4;
  END LOOP;
END $$;
