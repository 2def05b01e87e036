-- Where a review has been sent. escalate_at is set only where due_at is a gate's own deadline.
ALTER TABLE reviews ADD team text, ADD reserved boolean NOT NULL DEFAULT false, ADD escalate_to text,
  ADD escalate_at timestamptz(3), ADD escalated_from text, ADD escalated_at timestamptz(3),
  ADD CONSTRAINT reviews_reserved_for_a_team CHECK (team IS NOT NULL OR NOT reserved);

-- What the rules made of it. While the outcome is pending, a rule is about to decide and no person is shown it.
ALTER TABLE reviews ADD rule text, ADD rule_outcome text, ADD rule_note text, ADD routed_by text,
  ADD CONSTRAINT reviews_rule_outcome_known
    CHECK (rule_outcome IN ('pending', 'decided', 'routed', 'unjudged', 'capped', 'left'));
CREATE INDEX reviews_awaiting_rule ON reviews (created_at) WHERE rule_outcome = 'pending';
CREATE INDEX reviews_ruled ON reviews (created_at) WHERE rule IS NOT NULL;
CREATE INDEX reviews_by_rule ON reviews (rule, decided_at, review_id) WHERE rule IS NOT NULL;

-- How many reviews a rule has decided on its latest day. It is kept apart, so that erasing sessions gives none back.
CREATE TABLE rule_turns (
  rule  text NOT NULL,
  day   date NOT NULL,
  taken integer NOT NULL,
  CONSTRAINT rule_turns_pkey PRIMARY KEY (rule)
);

CREATE TRIGGER reviews_announce_left AFTER UPDATE OF rule_outcome ON reviews FOR EACH ROW
  WHEN (OLD.rule_outcome = 'pending' AND NEW.rule_outcome <> 'pending' AND NEW.status = 'open')
  EXECUTE FUNCTION review_changed('review.opened');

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
      created_at, due_at, default_action, card, happened_at, team, reserved, assigned_to, priority, escalate_to, escalate_at, rule, rule_outcome,
      rule_note, routed_by, escalated_from, escalated_at, callback_url, callback_masked)
    SELECT review_id, session_id, seq, pipeline, kind, 'open', cause, title, agent, evidence, raw, search, created_at,
      due_at, default_action, card, happened_at, team, reserved, assigned_to, priority, escalate_to, escalate_at, rule, rule_outcome,
      rule_note, routed_by, escalated_from, escalated_at, callback_url, callback_masked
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
      seq = coalesce(reviews.seq, r.seq), pipeline = coalesce(reviews.pipeline, r.pipeline),
      rule_outcome = coalesce(r.rule_outcome, CASE reviews.rule_outcome WHEN 'pending' THEN 'left' ELSE reviews.rule_outcome END)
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
