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

DROP FUNCTION commit_group;

-- Commits a group of commands, each for another session, and returns the sessions whose head was still as expected.
-- server/store/commit.ts describes the rows. A part that the group has no rows for is NULL.
--
-- As a function its plans are kept, which a prepared statement cannot promise behind a transaction-mode pooler. A kept
-- plan may date from when the tables were empty, so the settings leave the planner nothing but lookups by index.
CREATE FUNCTION commit_group(
  ids text[], starts json, advances json, new_entries json, bodies text,
  attaching json, new_snapshots json, opened json, audited json, decided json, amended json, settled json, leased json
) RETURNS text[] LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET jit = off SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off SET enable_sort = off
AS $$
DECLARE
  won text[] := '{}';
BEGIN
  IF attaching IS NOT NULL THEN
    -- The lock makes a second attach, or a reject, wait for the first and then see that the review is decided.
    ids := ARRAY(SELECT id FROM unnest(ids) AS id WHERE attaching ->> id IS NULL
      OR (SELECT true FROM reviews WHERE review_id = attaching ->> id AND status || '' = 'open' FOR UPDATE));
  END IF;

  IF starts IS NOT NULL THEN
    WITH started AS (
      INSERT INTO sessions (session_id, pipeline, pipeline_version, user_id, user_context, status, seq, head_hash, epoch,
        step_count, next, review_id, ready, runnable, due_at, created_at, updated_at)
      SELECT session_id, pipeline, pipeline_version, user_id, user_context, status, seq, decode(head_hash, 'hex'), epoch,
        step_count, next, review_id, ready, ready IS NOT NULL, due_at, created_at, updated_at
      FROM json_to_recordset(starts) AS i(session_id text, pipeline text, pipeline_version text, user_id text,
        user_context text, status text, seq integer, head_hash text, epoch integer, step_count integer, next text[],
        review_id text, ready jsonb, due_at timestamptz, created_at timestamptz, updated_at timestamptz)
      WHERE session_id = ANY (ids)
      ON CONFLICT (session_id) DO NOTHING RETURNING session_id)
    SELECT ARRAY(SELECT session_id FROM started) INTO won;
  END IF;

  IF advances IS NOT NULL THEN
    -- The compare-and-set. A repeated key loses here too, rather than failing the whole group on the unique index.
    -- Asking for the next key in order keeps that lookup off the primary key, where it would read the whole history.
    WITH advanced AS (
      UPDATE sessions s SET pipeline_version = i.pipeline_version, status = i.status, seq = i.seq,
        head_hash = decode(i.head_hash, 'hex'), epoch = i.epoch, step_count = i.step_count, next = i.next,
        review_id = i.review_id, ready = i.ready, runnable = i.ready IS NOT NULL, due_at = i.due_at,
        updated_at = i.updated_at, search_stale = true
      FROM json_to_recordset(advances) AS i(session_id text, expected_hash text, idempotency_key text,
        pipeline_version text, status text, seq integer, head_hash text, epoch integer, step_count integer, next text[],
        review_id text, ready jsonb, due_at timestamptz, updated_at timestamptz, leases_kept text[])
      WHERE s.session_id = i.session_id AND s.session_id = ANY (ids) AND s.head_hash = decode(i.expected_hash, 'hex')
        AND (i.idempotency_key IS NULL OR decode(i.idempotency_key, 'hex') IS DISTINCT FROM (
          SELECT e.idempotency_key FROM entries e
          WHERE e.session_id = i.session_id AND e.idempotency_key >= decode(i.idempotency_key, 'hex')
          ORDER BY e.idempotency_key LIMIT 1))
      RETURNING s.session_id, i.leases_kept),
    leases_ended AS (
      DELETE FROM leases l USING advanced a
      WHERE l.session_id = ANY (ids) AND l.session_id = a.session_id AND l.stage <> ALL (a.leases_kept))
    SELECT won || ARRAY(SELECT session_id FROM advanced) INTO won;
  END IF;

  -- The bodies come one to a line, which spares escaping JSON inside JSON.
  INSERT INTO entries (session_id, seq, kind, body, hash, idempotency_key, request_hash, passed_by, failed_by, skipped_by)
  SELECT session_id, seq, kind, body, decode(hash, 'hex'), decode(idempotency_key, 'hex'), decode(request_hash, 'hex'),
    passed_by, failed_by, skipped_by
  FROM ROWS FROM (
    json_to_recordset(new_entries) AS (session_id text, seq integer, kind text, hash text, idempotency_key text,
      request_hash text, passed_by text, failed_by text, skipped_by text),
    string_to_table(bodies COLLATE "C", E'\n')
  ) AS r(session_id, seq, kind, hash, idempotency_key, request_hash, passed_by, failed_by, skipped_by, body)
  WHERE session_id = ANY (won);

  IF leased IS NOT NULL THEN
    -- The stage has only now become due, so a row that is in the way is of a lease that has ended.
    INSERT INTO leases (session_id, stage, lease_id, worker, ttl_ms, expires_at)
    SELECT session_id, stage, lease_id, worker, ttl_ms, now() + ttl_ms * interval '1 millisecond'
    FROM json_to_recordset(leased) AS r(session_id text, stage text, lease_id text, worker text, ttl_ms integer)
    WHERE session_id = ANY (won)
    ON CONFLICT (session_id, stage) DO UPDATE SET lease_id = excluded.lease_id, worker = excluded.worker,
      ttl_ms = excluded.ttl_ms, expires_at = excluded.expires_at, taken_at = now(), request_key = NULL, request_hash = NULL;
  END IF;

  IF new_snapshots IS NOT NULL THEN
    INSERT INTO snapshots (session_id, seq, state, hash)
    SELECT session_id, seq, state, decode(hash, 'hex')
    FROM json_to_recordset(new_snapshots) AS r(session_id text, seq integer, state text, hash text)
    WHERE session_id = ANY (won);
  END IF;

  IF opened IS NOT NULL THEN
    INSERT INTO reviews (review_id, session_id, seq, pipeline, kind, status, cause, title, agent, evidence, raw, search,
      created_at, due_at, default_action, card, happened_at)
    SELECT review_id, session_id, seq, pipeline, kind, 'open', cause, title, agent, evidence, raw, search, created_at,
      due_at, default_action, card, happened_at
    FROM json_populate_recordset(NULL::reviews, opened) WHERE session_id = ANY (won);
  END IF;

  IF amended IS NOT NULL THEN
    UPDATE reviews SET title = r.title, agent = r.agent, evidence = r.evidence, card = r.card,
      default_action = CASE WHEN reviews.default_action IS NOT NULL THEN r.default_action END
    FROM json_populate_recordset(NULL::reviews, amended) AS r
    WHERE reviews.review_id = r.review_id AND r.session_id = ANY (won)
      AND reviews.review_id = ANY (ARRAY(SELECT json_array_elements(amended) ->> 'review_id'));
  END IF;

  IF audited IS NOT NULL THEN
    INSERT INTO audit_events
    SELECT * FROM json_populate_recordset(NULL::audit_events, audited) WHERE session_id = ANY (won);
  END IF;

  IF decided IS NOT NULL THEN
    UPDATE reviews SET status = 'decided', decision = r.decision, decided_at = r.decided_at, session_id = r.session_id,
      seq = coalesce(reviews.seq, r.seq), pipeline = coalesce(reviews.pipeline, r.pipeline)
    FROM json_populate_recordset(NULL::reviews, decided) AS r
    WHERE reviews.review_id = r.review_id AND r.session_id = ANY (won)
      AND reviews.review_id = ANY (ARRAY(SELECT json_array_elements(decided) ->> 'review_id'));
  END IF;

  IF settled IS NOT NULL THEN
    -- The item of the fix that made the decision, and of any whose first approval it confirms.
    UPDATE fix_items i SET outcome = 'applied', applied_seq = r.applied_seq, awaited = r.awaited, detail = r.detail,
      approval_id = NULL
    FROM json_to_recordset(settled) AS r(session_id text, review_id text, fix_id text, first_approved_by text,
      applied_seq integer, awaited text[], detail text)
    WHERE i.review_id = r.review_id AND r.session_id = ANY (won)
      AND i.review_id = ANY (ARRAY(SELECT json_array_elements(settled) ->> 'review_id'))
      AND (i.fix_id = r.fix_id
        OR r.first_approved_by = (SELECT actor FROM first_approvals a WHERE a.approval_id = i.approval_id));
  END IF;
  RETURN won;
END $$;
