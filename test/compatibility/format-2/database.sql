

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.reviews (
    review_id text NOT NULL COLLATE pg_catalog."C",
    session_id text COLLATE pg_catalog."C",
    seq integer,
    pipeline text,
    kind text NOT NULL,
    status text NOT NULL,
    cause text NOT NULL,
    title text NOT NULL,
    agent text,
    evidence text NOT NULL,
    raw text,
    search text NOT NULL,
    claimed_by text,
    decision text,
    created_at timestamp(3) with time zone NOT NULL,
    due_at timestamp(3) with time zone,
    default_action text,
    decided_at timestamp(3) with time zone,
    priority smallint DEFAULT 2 NOT NULL,
    claimed_until timestamp(3) with time zone,
    assigned_to text,
    card text,
    happened_at timestamp(3) with time zone,
    section smallint DEFAULT 0 NOT NULL,
    team text,
    reserved boolean DEFAULT false NOT NULL,
    escalate_to text,
    escalate_at timestamp(3) with time zone,
    escalated_from text,
    escalated_at timestamp(3) with time zone,
    rule text,
    rule_outcome text,
    rule_note text,
    routed_by text,
    callback_url text,
    callback_masked boolean,
    CONSTRAINT reviews_claim_expires CHECK (((claimed_by IS NULL) = (claimed_until IS NULL))),
    CONSTRAINT reviews_decided_has_decision CHECK (((status = 'decided'::text) = ((decision IS NOT NULL) AND (decided_at IS NOT NULL)))),
    CONSTRAINT reviews_kind_known CHECK ((kind = ANY (ARRAY['failed_step'::text, 'broken_handoff'::text, 'approval'::text, 'question'::text, 'flagged'::text, 'merge_conflict'::text, 'stalled'::text, 'migration'::text]))),
    CONSTRAINT reviews_priority_known CHECK (((priority >= 0) AND (priority <= 3))),
    CONSTRAINT reviews_reserved_for_a_team CHECK (((team IS NOT NULL) OR (NOT reserved))),
    CONSTRAINT reviews_rule_outcome_known CHECK ((rule_outcome = ANY (ARRAY['pending'::text, 'decided'::text, 'routed'::text, 'unjudged'::text, 'capped'::text, 'left'::text]))),
    CONSTRAINT reviews_status_known CHECK ((status = ANY (ARRAY['open'::text, 'decided'::text])))
);

CREATE FUNCTION public.announce_review(news text, review public.reviews, deadline_just_set boolean DEFAULT false) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  told text := CASE news WHEN 'review.sent' THEN 'review.opened' ELSE news END;
  -- It is the first team that was late, whether or not the escalation came a moment before this.
  was_passed_on boolean := news = 'review.overdue' AND review.escalated_at >= review.due_at;
  named text := CASE WHEN was_passed_on THEN review.escalated_from ELSE review.team END;
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, review_id, pipeline, seq, session_status, due_at, team, storm)
  SELECT d.destination_id, told, review.session_id, review.review_id, review.pipeline, s.seq, s.status, review.due_at, named,
    concat_ws(' ', told, review.cause, named)
  FROM (
    SELECT destination_id, kind, created_at FROM destinations_wanting(told, review.pipeline)
    WHERE (teams = '{}' AND news <> 'review.sent') OR teams && ARRAY[named, review.escalated_from]
    UNION
    -- To the team that gets it, an escalated review is a new one.
    SELECT destination_id, kind, created_at FROM destinations_wanting('review.opened', review.pipeline)
    WHERE news = 'review.escalated' AND named = ANY (teams)
  ) AS d LEFT JOIN sessions s ON s.session_id = review.session_id
  WHERE CASE review.rule_outcome WHEN 'pending' THEN false
      WHEN 'decided' THEN news = 'review.decided' AND d.kind = 'webhook' ELSE true END
    -- Deadlines that passed before the destination was made, or so long ago that their row may have been swept, are not news.
    AND (news <> 'review.overdue' OR deadline_just_set
      OR review.due_at >= greatest(d.created_at, now() - interval '7 days'))
  ON CONFLICT DO NOTHING;
END $$;

CREATE FUNCTION public.approval_given() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, review_id, pipeline, seq, session_status, due_at, team, storm)
  SELECT d.destination_id, 'approval.given', s.session_id, r.review_id, s.pipeline, s.seq, s.status, r.due_at, r.team,
    concat_ws(' ', 'approval.given', coalesce(r.cause, s.session_id), r.team)
  FROM sessions s LEFT JOIN reviews r ON r.review_id = NEW.review_id, destinations_wanting('approval.given', s.pipeline) d
  WHERE s.session_id = NEW.session_id AND (d.teams = '{}' OR d.teams && ARRAY[r.team, r.escalated_from]
    OR (r.review_id IS NULL AND concerns_teams(s.session_id, d.teams)));
  RETURN NULL;
END $$;

CREATE FUNCTION public.await_position() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO audit_positions (audit_id) VALUES (NEW.audit_id);
  RETURN NULL;
END $$;

CREATE TABLE public.leases (
    session_id text NOT NULL COLLATE pg_catalog."C",
    stage text NOT NULL,
    lease_id text NOT NULL,
    worker text NOT NULL,
    ttl_ms integer NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    taken_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    request_key text COLLATE pg_catalog."C",
    request_hash text
);

CREATE FUNCTION public.claim_leases(wanted text, versions text[], prefixes text[], stages text[], now_ms bigint, most integer, taker text, life_ms integer, asked_key text, asked_hash text) RETURNS TABLE(lease public.leases, head_hash text, is_repeat boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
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

CREATE FUNCTION public.commit_group(ids text[], starts json, advances json, new_entries json, bodies text, attaching json, new_snapshots json, opened json, audited json, decided json, amended json, settled json, leased json) RETURNS text[]
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_sort TO 'off'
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

CREATE FUNCTION public.concerns_teams(session text, teams text[]) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN EXISTS (SELECT FROM reviews WHERE session_id = session AND teams && ARRAY[team, escalated_from]
    AND rule_outcome IS DISTINCT FROM 'decided');
END $$;

CREATE FUNCTION public.count_reviews() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.count_tokens() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO token_count_changes
    VALUES (OLD.hour, OLD.pipeline, OLD.agent, OLD.cause, -OLD.input_tokens, -OLD.output_tokens, -OLD.total_tokens);
  END IF;
  IF TG_OP <> 'DELETE' THEN
    INSERT INTO token_count_changes
    VALUES (NEW.hour, NEW.pipeline, NEW.agent, NEW.cause, NEW.input_tokens, NEW.output_tokens, NEW.total_tokens);
  END IF;
  RETURN NULL;
END $$;

CREATE TABLE public.destinations (
    destination_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    name text NOT NULL,
    target text NOT NULL,
    secret text,
    events text[] NOT NULL,
    pipelines text[] NOT NULL,
    gather_seconds integer NOT NULL,
    enabled boolean NOT NULL,
    disabled_reason text,
    created_at timestamp(3) with time zone NOT NULL,
    show_values boolean DEFAULT false NOT NULL,
    paused_until timestamp(3) with time zone,
    teams text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT destinations_kind_known CHECK ((kind = ANY (ARRAY['webhook'::text, 'slack'::text, 'email'::text]))),
    CONSTRAINT destinations_webhook_has_secret CHECK (((kind = 'webhook'::text) = (secret IS NOT NULL))),
    CONSTRAINT destinations_webhooks_show_no_values CHECK (((kind <> 'webhook'::text) OR (NOT show_values)))
);

CREATE FUNCTION public.destinations_wanting(event text, pipeline text) RETURNS SETOF public.destinations
    LANGUAGE sql STABLE
    AS $$
  SELECT * FROM destinations
  WHERE enabled AND event = ANY (events) AND (pipelines = '{}' OR pipeline = ANY (pipelines))
    AND current_setting('holdshort.restoring', true) IS DISTINCT FROM 'on'
$$;

CREATE FUNCTION public.field_of(object text, name text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
  SELECT CASE WHEN strpos(object, '"' || name || '":') > 0 THEN (replace(object, '\u', '\n')::json -> name)::text END
$$;

CREATE FUNCTION public.find_cause_of_tokens() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  NEW.cause := next_failure(NEW.session_id, NEW.seq);
  RETURN NEW;
END $$;

CREATE FUNCTION public.find_tokens_of_cause() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    UPDATE token_spends SET cause = next_failure(session_id, seq)
    WHERE session_id = NEW.session_id AND seq <= NEW.seq AND cause IS NULL;
  ELSE
    UPDATE token_spends SET cause = next_failure(session_id, seq)
    WHERE session_id = NEW.session_id AND seq <= NEW.seq AND cause = OLD.cause;
  END IF;
  RETURN NULL;
END $$;

CREATE TABLE public.due_stages (
    session_id text NOT NULL COLLATE pg_catalog."C",
    stage text NOT NULL COLLATE pg_catalog."C",
    pipeline text NOT NULL COLLATE pg_catalog."C",
    version text NOT NULL COLLATE pg_catalog."C",
    ready_at bigint NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);

CREATE FUNCTION public.free_stages(wanted text, versions text[], prefixes text[], stages text[], now_ms bigint, most integer) RETURNS SETOF public.due_stages
    LANGUAGE sql STABLE
    AS $$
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

CREATE FUNCTION public.is_history(review public.reviews) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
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

CREATE FUNCTION public.list_due_stages() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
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

CREATE FUNCTION public.next_failure(session text, since integer) RETURNS text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
  RETURN (SELECT cause FROM reviews WHERE session_id = session AND seq >= since AND kind NOT IN ('approval', 'question')
    ORDER BY seq, review_id LIMIT 1);
END $$;

CREATE FUNCTION public.note_search_removal() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO search_removals VALUES (OLD.row_id);
  RETURN NULL;
END $$;

CREATE FUNCTION public.only_masks(before text, after text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
  SELECT coalesce(before LIKE replace(regexp_replace(after, '[\\%_]', '\\\&', 'g'), '[masked]', '%'), false)
$$;

CREATE FUNCTION public.place_review() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  NEW.section := is_history(NEW)::integer;
  RETURN NEW;
END $$;

CREATE FUNCTION public.position_audit_events(most integer) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE
  numbered integer := 0;
BEGIN
  IF pg_try_advisory_xact_lock('audit_positions'::regclass::oid::bigint) THEN
    UPDATE audit_positions p SET position = coalesce((SELECT max(position) FROM audit_positions), 0) + pending.place
    FROM (SELECT audit_id, row_number() OVER (ORDER BY at, audit_id) AS place
      FROM (SELECT audit_id FROM audit_positions WHERE position IS NULL ORDER BY audit_id LIMIT most) AS batch
      JOIN audit_events USING (audit_id)) AS pending
    WHERE p.audit_id = pending.audit_id;
    GET DIAGNOSTICS numbered = ROW_COUNT;
  END IF;
  RETURN numbered;
END $$;

CREATE FUNCTION public.queue_callback() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, review_id, pipeline, seq, session_status, due_at, team, storm)
  SELECT 'callback:' || split_part(NEW.callback_url, '/', 3), 'review.decided', session_id, NEW.review_id, pipeline, seq,
    status, NEW.due_at, NEW.team, NEW.review_id
  FROM sessions
  WHERE session_id = NEW.session_id AND current_setting('holdshort.restoring', true) IS DISTINCT FROM 'on';
  RETURN NULL;
END $$;

CREATE FUNCTION public.refuse_rewrite() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  -- Deleting a whole session cascades here from inside a foreign key's trigger; nothing else may.
  IF TG_OP = 'DELETE' AND pg_trigger_depth() > 1 THEN
    RETURN OLD;
  END IF;
  RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation';
END $$;

CREATE FUNCTION public.review_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  -- A default action can decide a review before the job that looks for overdue ones has seen it.
  IF TG_ARGV[0] = 'review.decided' AND NEW.due_at <= NEW.decided_at THEN
    PERFORM announce_review('review.overdue', NEW);
  END IF;
  PERFORM announce_review(TG_ARGV[0], NEW, true);
  RETURN NULL;
END $$;

CREATE FUNCTION public.session_ended() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, pipeline, seq, session_status, storm)
  SELECT destination_id, 'session.ended', NEW.session_id, NEW.pipeline, NEW.seq, NEW.status,
    concat_ws(' ', 'session.ended', NEW.status, NEW.pipeline)
  FROM destinations_wanting('session.ended', NEW.pipeline) WHERE teams = '{}' OR concerns_teams(NEW.session_id, teams);
  RETURN NULL;
END $$;

CREATE FUNCTION public.stages_with_work(pipelines text[], now_ms bigint) RETURNS SETOF public.due_stages
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    AS $$
BEGIN
  RETURN QUERY SELECT free.* FROM unnest(pipelines) AS wanted, free_stages(wanted, NULL, NULL, NULL, now_ms, 1) AS free;
END $$;

CREATE FUNCTION public.tallied_kind(kind text, seq integer) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
  SELECT CASE WHEN kind IN ('flagged', 'failed_step', 'merge_conflict') AND seq = 0 THEN 'held_fork' ELSE kind END
$$;

CREATE TABLE public.review_count_changes (
    cause text NOT NULL,
    hour timestamp(3) with time zone NOT NULL,
    pipeline text,
    agent text,
    kind text NOT NULL,
    opened integer NOT NULL,
    open integer NOT NULL
);

CREATE FUNCTION public.tally_of(r public.reviews, opened integer, open integer) RETURNS public.review_count_changes
    LANGUAGE sql STABLE
    AS $$
  SELECT r.cause, date_trunc('hour', coalesce(r.happened_at, r.created_at), 'UTC'), r.pipeline, r.agent,
    tallied_kind(r.kind, r.seq), opened, open
$$;

CREATE FUNCTION public.under_current_rules(ids text[], stamps json) RETURNS text[]
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
  stamp text := coalesce((SELECT xmin::text FROM settings WHERE name = 'rules'), '');
BEGIN
  RETURN ARRAY(SELECT unnest(ids) EXCEPT SELECT key FROM json_each_text(stamps) WHERE value <> stamp);
END $$;

CREATE TABLE public.api_keys (
    key_id text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    prefix text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    pipelines text[] NOT NULL,
    may_reveal boolean NOT NULL,
    created_by text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    last_used_at timestamp(3) with time zone,
    revoked_at timestamp(3) with time zone
);

CREATE TABLE public.audit_events (
    audit_id text NOT NULL COLLATE pg_catalog."C",
    at timestamp(3) with time zone NOT NULL,
    actor text NOT NULL,
    actor_id text NOT NULL,
    action text NOT NULL,
    session_id text COLLATE pg_catalog."C",
    review_id text COLLATE pg_catalog."C",
    pipeline text,
    what text NOT NULL,
    why text
);

CREATE TABLE public.audit_positions (
    audit_id text NOT NULL COLLATE pg_catalog."C",
    "position" integer
);

CREATE TABLE public.comments (
    comment_id text NOT NULL COLLATE pg_catalog."C",
    session_id text COLLATE pg_catalog."C",
    review_id text COLLATE pg_catalog."C",
    actor text NOT NULL,
    text text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT comments_have_a_subject CHECK (((session_id IS NOT NULL) OR (review_id IS NOT NULL)))
);

CREATE TABLE public.credentials (
    id text NOT NULL,
    person_id text NOT NULL,
    provider_id text NOT NULL,
    account_id text NOT NULL,
    password text,
    access_token text,
    refresh_token text,
    id_token text,
    access_token_expires_at timestamp(3) with time zone,
    refresh_token_expires_at timestamp(3) with time zone,
    scope text,
    created_at timestamp(3) with time zone NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL,
    issuer text,
    subject text
);

CREATE TABLE public.delegations (
    delegation_id text NOT NULL COLLATE pg_catalog."C",
    session_id text NOT NULL COLLATE pg_catalog."C",
    key text COLLATE pg_catalog."C",
    request_hash text NOT NULL,
    facts text NOT NULL,
    spec text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE public.drafts (
    session_id text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL,
    output text NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE public.entries (
    session_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    kind text NOT NULL,
    body text NOT NULL,
    hash bytea NOT NULL,
    idempotency_key bytea,
    request_hash bytea,
    passed_by text,
    failed_by text,
    skipped_by text
)
WITH (toast_tuple_target='4080');

CREATE TABLE public.external_ids (
    session_id text NOT NULL COLLATE pg_catalog."C",
    system text NOT NULL COLLATE pg_catalog."C",
    external_id text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE public.first_approvals (
    approval_id text NOT NULL COLLATE pg_catalog."C",
    session_id text NOT NULL COLLATE pg_catalog."C",
    review_id text COLLATE pg_catalog."C",
    head_hash bytea NOT NULL,
    seq integer NOT NULL,
    command text NOT NULL,
    request text NOT NULL,
    what text NOT NULL,
    diff text NOT NULL,
    actor text NOT NULL,
    actor_id text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    fingerprint text
);

CREATE TABLE public.fix_items (
    fix_id text NOT NULL COLLATE pg_catalog."C",
    review_id text NOT NULL COLLATE pg_catalog."C",
    session_id text COLLATE pg_catalog."C",
    outcome text DEFAULT 'queued'::text NOT NULL,
    expected_seq integer,
    applied_seq integer,
    awaited text[] DEFAULT '{}'::text[] NOT NULL,
    detail text,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    approval_id text COLLATE pg_catalog."C",
    CONSTRAINT fix_items_outcome_known CHECK ((outcome = ANY (ARRAY['queued'::text, 'applied'::text, 'refused'::text])))
);

CREATE TABLE public.fixes (
    fix_id text NOT NULL COLLATE pg_catalog."C",
    cause text NOT NULL,
    title text NOT NULL,
    pipeline text,
    repair text NOT NULL,
    request_hash text,
    actor text NOT NULL,
    status text NOT NULL,
    reason text,
    created_at timestamp(3) with time zone NOT NULL,
    actor_id text DEFAULT 'local'::text NOT NULL,
    CONSTRAINT fixes_status_known CHECK ((status = ANY (ARRAY['trying'::text, 'running'::text, 'stopped'::text, 'done'::text])))
);

CREATE TABLE public.holdshort_migrations (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.import_parts (
    import_id text NOT NULL COLLATE pg_catalog."C",
    part integer NOT NULL,
    text text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.kept_answers (
    request_key text NOT NULL COLLATE pg_catalog."C",
    request_hash text NOT NULL,
    reply text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.logins (
    id text NOT NULL,
    person_id text NOT NULL,
    token text NOT NULL,
    ip_address text,
    user_agent text,
    expires_at timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE public.marks (
    mark_id text NOT NULL COLLATE pg_catalog."C",
    session_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    pipeline text,
    agent text NOT NULL,
    label text NOT NULL,
    note text,
    actor text NOT NULL,
    person text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE public.masking_changes (
    pipeline text NOT NULL,
    version integer NOT NULL,
    after_session text DEFAULT ''::text COLLATE pg_catalog."C",
    after_review text DEFAULT ''::text COLLATE pg_catalog."C"
);

CREATE SEQUENCE public.masking_versions
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.masking_versions OWNED BY public.masking_changes.version;

CREATE TABLE public.one_time_links (
    token_hash text NOT NULL,
    person_id text,
    expires_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE public.outbox (
    delivery_id text DEFAULT ('msg_'::text || replace((gen_random_uuid())::text, '-'::text, ''::text)) NOT NULL COLLATE pg_catalog."C",
    destination_id text NOT NULL COLLATE pg_catalog."C",
    event text NOT NULL,
    session_id text COLLATE pg_catalog."C",
    review_id text COLLATE pg_catalog."C",
    pipeline text,
    seq integer,
    session_status text,
    due_at timestamp(3) with time zone,
    storm text NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    attempts jsonb DEFAULT '[]'::jsonb NOT NULL,
    claim text,
    next_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    mailed text[] DEFAULT '{}'::text[] NOT NULL,
    refused text[] DEFAULT '{}'::text[] NOT NULL,
    team text,
    CONSTRAINT outbox_status_known CHECK ((status = ANY (ARRAY['pending'::text, 'delivered'::text, 'failed'::text])))
);

CREATE TABLE public.people (
    id text NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    email_verified boolean NOT NULL,
    image text,
    role text NOT NULL,
    may_reveal boolean DEFAULT false NOT NULL,
    active boolean DEFAULT true NOT NULL,
    joined_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT people_role_check CHECK ((role = ANY (ARRAY['viewer'::text, 'operator'::text, 'admin'::text])))
);

CREATE TABLE public.pipeline_versions (
    name text NOT NULL,
    version text NOT NULL,
    definition text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE public.pipeline_warnings (
    name text NOT NULL,
    version text NOT NULL,
    changes text[] NOT NULL,
    actor text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE public.priority_changes (
    review_id text NOT NULL COLLATE pg_catalog."C",
    change integer NOT NULL
);

ALTER TABLE public.priority_changes ALTER COLUMN change ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.priority_changes_change_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.review_counts (
    cause text NOT NULL,
    hour timestamp(3) with time zone NOT NULL,
    pipeline text,
    agent text,
    kind text NOT NULL,
    opened integer NOT NULL,
    open integer NOT NULL
);

ALTER TABLE ONLY public.review_counts REPLICA IDENTITY FULL;

CREATE VIEW public.review_tallies AS
 SELECT review_counts.cause,
    review_counts.hour,
    review_counts.pipeline,
    review_counts.agent,
    review_counts.kind,
    review_counts.opened,
    review_counts.open
   FROM public.review_counts
UNION ALL
 SELECT review_count_changes.cause,
    review_count_changes.hour,
    review_count_changes.pipeline,
    review_count_changes.agent,
    review_count_changes.kind,
    review_count_changes.opened,
    review_count_changes.open
   FROM public.review_count_changes;

CREATE TABLE public.review_viewers (
    viewer_id text NOT NULL,
    review_id text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL,
    seen_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE public.rule_turns (
    rule text NOT NULL,
    day date NOT NULL,
    taken integer NOT NULL
);

CREATE TABLE public.saved_fixes (
    saved_fix_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    cause text NOT NULL,
    title text NOT NULL,
    pipeline text,
    repair text NOT NULL,
    created_by text NOT NULL,
    daily_cap integer,
    created_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT saved_fixes_cap_positive CHECK ((daily_cap > 0))
);

CREATE TABLE public.search_blocks (
    first_row bigint NOT NULL,
    last_row bigint NOT NULL,
    signature bytea NOT NULL
);
ALTER TABLE ONLY public.search_blocks ALTER COLUMN signature SET STORAGE PLAIN;

CREATE TABLE public.search_removals (
    row_id bigint NOT NULL
);

CREATE TABLE public.session_search (
    row_id bigint NOT NULL,
    piece integer NOT NULL,
    session_id text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL
)
WITH (toast_tuple_target='4080');
ALTER TABLE ONLY public.session_search ALTER COLUMN text SET STORAGE EXTERNAL;

ALTER TABLE public.session_search ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.session_search_row_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.sessions (
    session_id text NOT NULL COLLATE pg_catalog."C",
    pipeline text,
    pipeline_version text NOT NULL,
    user_id text NOT NULL,
    user_context text NOT NULL,
    status text NOT NULL,
    seq integer NOT NULL,
    head_hash bytea NOT NULL,
    epoch integer NOT NULL,
    step_count integer NOT NULL,
    next text[] NOT NULL,
    review_id text,
    ready jsonb,
    runnable boolean NOT NULL,
    due_at timestamp(3) with time zone,
    search_stale boolean DEFAULT true NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL,
    ended_at timestamp(3) with time zone GENERATED ALWAYS AS (
CASE
    WHEN (status = ANY (ARRAY['completed'::text, 'rejected'::text, 'cancelled'::text])) THEN updated_at
    ELSE NULL::timestamp with time zone
END) STORED,
    search_version integer DEFAULT 0 NOT NULL,
    about text,
    CONSTRAINT sessions_status_known CHECK ((status = ANY (ARRAY['running'::text, 'waiting'::text, 'completed'::text, 'rejected'::text, 'cancelled'::text]))),
    CONSTRAINT sessions_waiting_has_review CHECK (((status = 'waiting'::text) = (review_id IS NOT NULL)))
)
WITH (fillfactor='70');

CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);

CREATE TABLE public.sign_in_attempts (
    subject text NOT NULL,
    count integer NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE public.sign_on_states (
    id text NOT NULL,
    identifier text NOT NULL,
    value text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE public.snapshots (
    session_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    state text NOT NULL,
    hash bytea NOT NULL
);

CREATE TABLE public.spot_checks (
    check_id text NOT NULL COLLATE pg_catalog."C",
    session_id text NOT NULL COLLATE pg_catalog."C",
    review_id text COLLATE pg_catalog."C",
    seq integer NOT NULL,
    pipeline text,
    rule text NOT NULL,
    team text,
    mark_id text COLLATE pg_catalog."C",
    created_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE public.token_count_changes (
    hour timestamp(3) with time zone NOT NULL,
    pipeline text,
    agent text NOT NULL,
    cause text,
    input_tokens numeric NOT NULL,
    output_tokens numeric NOT NULL,
    total_tokens numeric NOT NULL
);

ALTER TABLE ONLY public.token_count_changes REPLICA IDENTITY FULL;

CREATE TABLE public.token_counts (
    hour timestamp(3) with time zone NOT NULL,
    pipeline text,
    agent text NOT NULL,
    cause text,
    input_tokens numeric NOT NULL,
    output_tokens numeric NOT NULL,
    total_tokens numeric NOT NULL
);

ALTER TABLE ONLY public.token_counts REPLICA IDENTITY FULL;

CREATE TABLE public.token_spends (
    session_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    hour timestamp(3) with time zone NOT NULL,
    pipeline text,
    agent text NOT NULL,
    cause text,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    total_tokens bigint NOT NULL
);

CREATE VIEW public.token_tallies AS
 SELECT token_counts.hour,
    token_counts.pipeline,
    token_counts.agent,
    token_counts.cause,
    token_counts.input_tokens,
    token_counts.output_tokens,
    token_counts.total_tokens
   FROM public.token_counts
UNION ALL
 SELECT token_count_changes.hour,
    token_count_changes.pipeline,
    token_count_changes.agent,
    token_count_changes.cause,
    token_count_changes.input_tokens,
    token_count_changes.output_tokens,
    token_count_changes.total_tokens
   FROM public.token_count_changes;

CREATE TABLE public.traces (
    trace_id text NOT NULL,
    session_id text NOT NULL,
    pipeline text,
    ended_at timestamp(3) with time zone,
    claimed_at timestamp(3) with time zone
);

CREATE TABLE public.unread_usage (
    session_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL
);

CREATE TABLE public.vaults (
    session_id text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL,
    seq integer NOT NULL,
    hash bytea NOT NULL,
    late integer NOT NULL,
    forked_from text,
    secrets text
);

CREATE TABLE public.workers (
    pipeline text NOT NULL,
    offer_id text NOT NULL,
    name text NOT NULL,
    versions text[] NOT NULL,
    stages jsonb,
    seen_at timestamp(3) with time zone NOT NULL
);

INSERT INTO public.api_keys VALUES
	('key_0myhffybh007619262596', 'e312a9967482dc67ddf7bcf8c2cf7d893ba9a8f9fd1cf2de5ad4fc1e72f0101a', 'hs_4d6ecc', 'sample agent', 'agent', '{}', false, 'holdshort', '2027-01-04 15:21:13.085+00', '2027-01-04 15:21:14.268+00', NULL),
	('key_0myhffycr00d07444e054', '187ba0d456fbbecb84998cb5165259e2a05be91702783d2265016901ec2f1fc9', 'hs_bd4d55', 'sample admin', 'admin', '{}', true, 'holdshort', '2027-01-04 15:21:13.131+00', '2027-01-04 15:21:14.733+00', NULL);

INSERT INTO public.audit_events VALUES
	('aud_0myhffyc500b16861a8cd', '2027-01-04 15:21:13.109+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the agent key sample agent (key_0myhffybh007619262596)', NULL),
	('aud_0myhffyd3008d0f01bcc3', '2027-01-04 15:21:13.143+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the admin key sample admin (key_0myhffycr00d07444e054), which may reveal', NULL),
	('aud_0myhffytn00514bdb0bdc', '2027-01-04 15:21:13.739+00', 'admin-1', 'per_0myhffyrv0068717f5a61', 'person.joined', NULL, NULL, NULL, 'admin@example.com joined as admin', NULL),
	('aud_0myhffz2700fcc2a80eac', '2027-01-04 15:21:14.047+00', 'sample agent', 'key_0myhffybh007619262596', 'pipeline.registered', NULL, NULL, 'leads', 'register version 1', NULL),
	('aud_0myhffz2u00fdce23b071', '2027-01-04 15:21:14.07+00', 'sample agent', 'key_0myhffybh007619262596', 'pipeline.registered', NULL, NULL, 'leads', 'register version 2', NULL),
	('aud_0myhffz3q0055867b799c', '2027-01-04 15:21:14.102+00', 'sample agent', 'key_0myhffybh007619262596', 'pipeline.registered', NULL, NULL, 'research', 'register version 1', NULL),
	('aud_0myhffz69007deeac1d16', '2027-01-04 15:21:14.193+00', 'sample agent', 'key_0myhffybh007619262596', 'pipeline.registered', NULL, NULL, 'refund', 'register version 1', NULL),
	('aud_0myhffz740047365b14a8', '2027-01-04 15:21:14.224+00', 'sample agent', 'key_0myhffybh007619262596', 'pipeline.registered', NULL, NULL, 'refund', 'register version 2', NULL),
	('aud_0myhffzbq00ef19c503a9', '2027-01-04 15:21:14.39+00', 'sample admin', 'key_0myhffycr00d07444e054', 'step.marked', 'failed', NULL, 'leads', 'mark the step of extract at checkpoint 3', 'the mistake is here: It was down'),
	('aud_0myhffzf000e068624f78', '2027-01-04 15:21:14.503+00', 'sample admin', 'key_0myhffycr00d07444e054', 'session.migrated', 'migrated', NULL, 'leads', 'migrate from version 1 to 2', NULL),
	('aud_0myhffzkn00aea4b5c99d', '2027-01-04 15:21:14.703+00', 'sample admin', 'key_0myhffycr00d07444e054', 'session.edited', 'flagged', NULL, NULL, 'edit /tone', NULL),
	('aud_0myhffzl300426bf8769e', '2027-01-04 15:21:14.722+00', 'sample admin', 'key_0myhffycr00d07444e054', 'session.reverted', 'flagged', NULL, NULL, 'revert to checkpoint 10', NULL),
	('aud_0myhffzlc008598b35d96', '2027-01-04 15:21:14.734+00', 'sample admin', 'key_0myhffycr00d07444e054', 'session.flagged', 'flagged', 'rev_0myhffzla007296c16989', NULL, 'flag', 'The page looks wrong'),
	('aud_0myhffzvv0085218db934', '2027-01-04 15:21:15.115+00', 'sample admin', 'key_0myhffycr00d07444e054', 'fix.started', NULL, NULL, NULL, 'skip 1 reviews of cause 1c588fd6d00157da, as fix_0myhffzvq00be14b1033d', NULL),
	('aud_0myhffzwd00c8fde2fa6e', '2027-01-04 15:21:15.131+00', 'sample admin', 'key_0myhffycr00d07444e054', 'review.decided', 'fixed', 'rev_0myhffzuz00327493ef1a', NULL, 'skip, as part of fix_0myhffzvq00be14b1033d', NULL),
	('aud_0myhffzxe00424bcdcce8', '2027-01-04 15:21:15.17+00', 'sample admin', 'key_0myhffycr00d07444e054', 'fix.saved', NULL, NULL, NULL, 'save "Skip full mailboxes"', NULL),
	('aud_0myhffzyl009cf7063993', '2027-01-04 15:21:15.21+00', 'sample admin', 'key_0myhffycr00d07444e054', 'review.decided', 'rejected', 'rev_0myhffzy000a755d4bb3c', NULL, 'approve', NULL),
	('aud_0myhffzzc00185ab2b7f2', '2027-01-04 15:21:15.238+00', 'sample admin', 'key_0myhffycr00d07444e054', 'review.decided', 'rejected', 'rev_0myhffzyy00297c15a363', NULL, 'retry', NULL),
	('aud_0myhfg00j00206c19bc8d', '2027-01-04 15:21:15.28+00', 'sample admin', 'key_0myhffycr00d07444e054', 'review.decided', 'rejected', 'rev_0myhffzzm006d23e00d8b', NULL, 'reject', 'Not a customer'),
	('aud_0myhfg02h00081bfe40ca', '2027-01-04 15:21:15.344+00', 'sample admin', 'key_0myhffycr00d07444e054', 'review.decided', 'held-again', 'rev_0myhfg01r000c7ec177c3', 'refund', 'reject', NULL),
	('aud_0myhfg03k006dce87dd90', '2027-01-04 15:21:15.374+00', 'sample admin', 'key_0myhffycr00d07444e054', 'session.reverted', 'held-again', NULL, 'refund', 'revert to checkpoint 2', NULL),
	('aud_0myhfg048004141937a67', '2027-01-04 15:21:15.411+00', 'sample admin', 'key_0myhffycr00d07444e054', 'session.migrated', 'held-again', NULL, 'refund', 'migrate from version 1 to 2', NULL),
	('aud_0myhfg04t002934ba8b36', '2027-01-04 15:21:15.432+00', 'sample admin', 'key_0myhffycr00d07444e054', 'session.forked', 'forked-while-held', NULL, 'refund', 'fork held-again at checkpoint 2', NULL),
	('aud_0myhfg05w00772e6a9071', '2027-01-04 15:21:15.471+00', 'sample admin', 'key_0myhffycr00d07444e054', 'review.decided', 'lapsed', 'rev_0myhfg05b00e2df5ceb7b', 'refund', 'approve', NULL),
	('aud_0myhfg06j006a0f400e97', '2027-01-04 15:21:15.493+00', 'sample admin', 'key_0myhffycr00d07444e054', 'review.decided', 'lapsed', 'rev_0myhfg05r0013ed17adf3', 'refund', 'approve', NULL),
	('aud_0myhfg06z00afd3d203d2', '2027-01-04 15:21:15.509+00', 'sample admin', 'key_0myhffycr00d07444e054', 'session.edited', 'lapsed', NULL, 'refund', 'edit /amount', NULL),
	('aud_0myhfg08h002bb8341031', '2027-01-04 15:21:15.569+00', 'sample admin', 'key_0myhffycr00d07444e054', 'step.marked', 'over-budget', NULL, NULL, 'mark the step of think at checkpoint 1', 'loop: It asks itself'),
	('aud_0myhfg09w00d54807a7dd', '2027-01-04 15:21:15.62+00', 'sample admin', 'key_0myhffycr00d07444e054', 'setting.changed', NULL, NULL, NULL, 'added the rule small: {"match":{"call":"credit"},"when":{"properties":{"sum":{"type":"number","minimum":0,"maximum":50}}},"then":{"action":"approve","spot_check":1}}; added the rule large: {"match":{"call":"credit"},"then":{"team":"finance","priority":"urgent","escalate_to":"leads"}}', NULL),
	('aud_0myhfg0b800791c82c7bd', '2027-01-04 15:21:15.653+00', 'rule: small', 'rule_small', 'review.decided', 'ruled', 'rev_0myhfg0a700dfa6984e7a', NULL, 'approve', NULL),
	('aud_0myhfg0dn004f2e0539f9', '2027-01-04 15:21:15.751+00', 'sample admin', 'key_0myhffycr00d07444e054', 'session.forked', 'cancelled', NULL, NULL, 'fork rejected at checkpoint 0', NULL),
	('aud_0myhfg0ez005c6e4be411', '2027-01-04 15:21:15.798+00', 'sample admin', 'key_0myhffycr00d07444e054', 'session.cancelled', 'cancelled', NULL, NULL, 'cancel', NULL),
	('aud_0myhfg0z60072818943cd', '2027-01-04 15:21:16.53+00', 'sample admin', 'key_0myhffycr00d07444e054', 'data.exported', NULL, NULL, NULL, 'export everything, unmasked', NULL);

INSERT INTO public.audit_positions VALUES
	('aud_0myhffyc500b16861a8cd', 1),
	('aud_0myhffyd3008d0f01bcc3', 2),
	('aud_0myhffytn00514bdb0bdc', 3),
	('aud_0myhffz2700fcc2a80eac', 4),
	('aud_0myhffz2u00fdce23b071', 5),
	('aud_0myhffz3q0055867b799c', 6),
	('aud_0myhffz69007deeac1d16', 7),
	('aud_0myhffz740047365b14a8', 8),
	('aud_0myhffzbq00ef19c503a9', 9),
	('aud_0myhffzf000e068624f78', 10),
	('aud_0myhffzkn00aea4b5c99d', 11),
	('aud_0myhffzl300426bf8769e', 12),
	('aud_0myhffzlc008598b35d96', 13),
	('aud_0myhffzvv0085218db934', 14),
	('aud_0myhffzwd00c8fde2fa6e', 15),
	('aud_0myhffzxe00424bcdcce8', 16),
	('aud_0myhffzyl009cf7063993', 17),
	('aud_0myhffzzc00185ab2b7f2', 18),
	('aud_0myhfg00j00206c19bc8d', 19),
	('aud_0myhfg02h00081bfe40ca', 20),
	('aud_0myhfg03k006dce87dd90', 21),
	('aud_0myhfg048004141937a67', 22),
	('aud_0myhfg04t002934ba8b36', 23),
	('aud_0myhfg05w00772e6a9071', 24),
	('aud_0myhfg06j006a0f400e97', 25),
	('aud_0myhfg06z00afd3d203d2', 26),
	('aud_0myhfg08h002bb8341031', 27),
	('aud_0myhfg09w00d54807a7dd', 28),
	('aud_0myhfg0b800791c82c7bd', 29),
	('aud_0myhfg0dn004f2e0539f9', 30),
	('aud_0myhfg0ez005c6e4be411', 31),
	('aud_0myhfg0z60072818943cd', NULL);

INSERT INTO public.comments VALUES
	('com_0myhffzaw006949b09943', 'failed', NULL, 'sample admin', '"Retry once the CRM is back"', '2027-01-04 15:21:14.36+00');

INSERT INTO public.credentials VALUES
	('cred_0myhffysf0006a8845fae', 'per_0myhffyrv0068717f5a61', 'credential', 'per_0myhffyrv0068717f5a61', '1116dd73261829ca8c0efa3ca8c0e0ae:f5b501d8b812bd472d14cd838bc6bc7c8c50cc679251ed279db39362cb0b696109d72bc02dc2db0af42369acc22d9c6743fad3ef77cbef91991e93a632698a4e', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-04 15:21:13.687+00', '2027-01-04 15:21:13.687+00', NULL, NULL);

INSERT INTO public.delegations VALUES
	('dlg_0myhffzlz000c62956772', 'delegated', NULL, '75abbfbc0617f37a74cfce95ac374cba', '{"at":0,"agent":"writer","stage":null,"into":"reply","paths":["/order"],"title":"Confirm the order","tokens":{"spec":177,"history":48,"estimated":false}}', '{"version":"1.0.0","target":"Mail","intent":"Confirm the order","invariants":{"pattern":null,"constraints":[],"dependencies":[]},"interface":null,"state":{"/order":7},"forbidden_patterns":[],"excluded_scope":[],"criteria":[{"id":"c1","text":"The tone is right","kind":"tick"}]}', '2027-01-04 15:21:15+00');

INSERT INTO public.entries VALUES
	('failed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:14.243Z","session_id":"failed","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x88e3f5fef6fad82e8a917fe4def9d68f98d4ebfd7372cab38d19743d498167f0', NULL, '\xbea8fcda6edc7ac09a90435da490dc1b', NULL, NULL, NULL),
	('failed', 1, 'lease_lost', '{"seq":1,"kind":"lease_lost","actor":"worker-1","timestamp":"2027-01-04T15:21:14.269Z","stage":"extract","reason":"released","epoch":1}', '\xcbcd54dde3e060d13e6cdd807554da34ce4c53346c8826d713a6c38bf598b190', NULL, NULL, NULL, NULL, NULL),
	('failed', 2, 'effect', '{"seq":2,"kind":"effect","actor":"extract","timestamp":"2027-01-04T15:21:14.291Z","effects":[{"name":"email","ref":"m-1"}],"scope":"0:1:extract"}', '\x45bcdc6942fab6b3311a3081fd29f37efcf712a8be599c986269dfa00e411a9b', NULL, NULL, NULL, NULL, NULL),
	('failed', 3, 'step', '{"seq":3,"kind":"step","actor":"extract","timestamp":"2027-01-04T15:21:14.308Z","status":"failed","step_index":1,"error":{"message":"The CRM is down"},"opens":[{"review_id":"rev_0myhffz9g007f7116f90d","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}]}', '\x584f26d0d9618f741d92f397e4be73879beb5d35e15bbe421e6c4d235c4b6968', NULL, NULL, NULL, 'extract', NULL),
	('broken-handoff', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:14.397Z","session_id":"broken-handoff","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\xf08ee26dbae6a4542579b7e43b66fe646e35266ad8ef9ca809461e030ad969ce', NULL, '\xcc389b0dbfc9f84ecd1bd22cb5cb8621', NULL, NULL, NULL),
	('broken-handoff', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-04T15:21:14.404Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/name","value":"Acme"}],"to":"score","held":[{"agent":"extract","seq":1,"step_index":1,"position":{"stage":"extract","ended":null,"visits":{"extract":1},"cleared":[],"answers":[],"branches":[]},"review_id":"rev_0myhffzc500da5a571e15","undo":[{"op":"remove","path":"/name"}]}],"opens":[{"review_id":"rev_0myhffzc500da5a571e15","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}]}', '\xf4c2ee4149eadfad22c8fa5302be7c3883e04450d949e0e7bbaa1e6339769909', NULL, NULL, 'extract', NULL, NULL),
	('stalled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:14.424Z","session_id":"stalled","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\xbdaf925f2590427f0d1a9d0e5a76e98cb6d865abf74b935ca0d482d667772b76', NULL, '\xf28d808de34704c4d0d6a8b744c94590', NULL, NULL, NULL),
	('stalled', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-04T15:21:14.431Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\x795208d734a79292f7f161088bd4ccb81a932ce384313f9ee9bb5ab0a28bf87b', NULL, NULL, 'extract', NULL, NULL),
	('stalled', 2, 'step', '{"seq":2,"kind":"step","actor":"score","timestamp":"2027-01-04T15:21:14.438Z","status":"failed","step_index":2,"error":{"message":"No answer in time"},"opens":[{"review_id":"rev_0myhffzd2007e0847f337","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}]}', '\x6c049708f7a05a0c8a6ac810eedffb2c8482a36a216e26511798b0375a8bdf44', NULL, NULL, NULL, 'score', NULL),
	('migrating', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:14.451Z","session_id":"migrating","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x4063da9d3b2aa38c2242aae5e9f53df4e708f16a448a02d38cf3d7dd56793e22', NULL, '\x7ac27db90d1326adbdf2247a7d537666', NULL, NULL, NULL),
	('migrating', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-04T15:21:14.456Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\xf9c0210e1bdc2aa2becfb20ba2eee6ef4e1b9ed602a70ef4ddcb3f5b881fbade', NULL, NULL, 'extract', NULL, NULL),
	('migrating', 2, 'review', '{"seq":2,"kind":"review","actor":"sample admin","timestamp":"2027-01-04T15:21:14.464Z","opens":[{"review_id":"rev_0myhffzdy00dbf9ce3fdf","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}]}', '\x1d2391a332089b364246a8b992a29c22c7a274312a992ce2cf6879696ab6ca5e', NULL, NULL, NULL, NULL, NULL),
	('migrated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:14.489Z","session_id":"migrated","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x2508b1ac0a302794a8ff0baa02dca8b52ca429934495d48d1d30a27d8fd2b1cf', NULL, '\x0bebc29c3dc8ca52374775786d7bcd4e', NULL, NULL, NULL),
	('migrated', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-04T15:21:14.495Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"},{"op":"add","path":"/region","value":"south"}],"to":"score"}', '\x8969b2fe471463582e4fd48d1c2daa1f5ea546258a90c5e6d7f8705d64e6c261', NULL, NULL, 'extract', NULL, NULL),
	('migrated', 2, 'migration', '{"seq":2,"kind":"migration","actor":"sample admin","timestamp":"2027-01-04T15:21:14.503Z","from":"1","pipeline_version":"2","patch":[{"op":"move","from":"/firm","path":"/company"}],"position":{"stage":"score","ended":null,"from":"extract","visits":{"extract":1,"score":1},"cleared":[],"answers":[],"branches":[]},"epoch":1}', '\x20d80f944bc2d474127e8f040c67ec2d721762829e53c43a6d2347421974e5b8', NULL, NULL, NULL, NULL, NULL),
	('migrated', 3, 'step', '{"seq":3,"kind":"step","actor":"score","timestamp":"2027-01-04T15:21:14.522Z","status":"passed","step_index":2,"ends":"completed"}', '\x67b32711c2385b7a8499c5482babb1b3e6b8f5c2cedc8bad307ea0c5878d917a', NULL, NULL, 'score', NULL, NULL),
	('gate', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:14.533Z","session_id":"gate","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\x3a277c934b496732b181b5bed7bbe1354d6cfb24821dd8fb41150dd270f809a7', NULL, '\xa404379013aa3d8eee4334ce749e3aab', NULL, NULL, NULL),
	('gate', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2027-01-04T15:21:14.540Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\xd6961f037980cecb842a477d5d51f92a67a68c0d755cb3f4bb41eb6bc16661f4', NULL, NULL, 'crm', NULL, NULL),
	('gate', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2027-01-04T15:21:14.546Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":5},"base":1}}', '\x41917838db209376a1910966341c4bf05c03ffcac9a66f6cb83d92d87b5bd0ce', NULL, NULL, 'news', NULL, NULL),
	('gate', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2027-01-04T15:21:14.546Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]},{"op":"add","path":"/size","value":5}],"writers":[{"key":"notes","agents":["news","crm"]},{"key":"size","agents":["news","crm"]}],"to":"send","opens":[{"review_id":"rev_0myhffzg400164850ebed","subject":"gate","title":"Approve before send runs","kind":"approval","agent":"send"}]}', '\xc766f81e43de942834514e0087051c62516351d5673fcbbcf163ba3a59150170', NULL, NULL, NULL, NULL, NULL),
	('conflict', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:14.568Z","session_id":"conflict","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\x924170ea055af5b6a329dcfc3d724006ddbe2d6c46388f97c24b7f210e6585a1', NULL, '\xc385759a00697c94316c796e8ec5d7df', NULL, NULL, NULL),
	('conflict', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2027-01-04T15:21:14.573Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\x7e86013b1896d8cd4e362442e393943511a95a9724d5d29f41b34abe9975e020', NULL, NULL, 'crm', NULL, NULL),
	('conflict', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2027-01-04T15:21:14.579Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":9},"base":1}}', '\x4ed6c29151fd45bf2b17aed079f27352cf199ae707aa5a71a2b867d8b4690902', NULL, NULL, 'news', NULL, NULL),
	('conflict', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2027-01-04T15:21:14.579Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]}],"writers":[{"key":"notes","agents":["news","crm"]}],"to":"send","held":[{"agent":"look","seq":3,"position":{"stage":"look","ended":null,"visits":{"look":1,"news":1,"crm":1},"cleared":[],"answers":[],"branches":[{"name":"news","result":null},{"name":"crm","result":null}]},"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}],"review_id":"rev_0myhffzh0002d119df0e1","undo":[{"op":"remove","path":"/notes"}]}],"opens":[{"review_id":"rev_0myhffzh0002d119df0e1","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}]}', '\x06c737d3ffd80c3fd43ce8d986d6ca16cf57b311c52c14fa2b91e8323dd95205', NULL, NULL, NULL, NULL, NULL),
	('question', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:14.612Z","session_id":"question","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"z":12345678901234567890123,"a":2.0,"text":"\u0000 \ud800 é '' \\ ✈","__proto__":{"x":1}}}', '\x7471106e140be769fa95773a12577b9864dfa079e5d61434eeeda61c6345b69b', NULL, '\x8b7f7f83418ff643c07223452bc13d24', NULL, NULL, NULL),
	('question', 1, 'review', '{"seq":1,"kind":"review","actor":"plan","timestamp":"2027-01-04T15:21:14.619Z","opens":[{"review_id":"rev_0myhffzi5003ae8d62dfc","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}]}', '\x7b8a1a904628a3ad34cc2610a39f620c60224c9526e3772088d200e5b843761d', NULL, NULL, NULL, NULL, NULL),
	('flagged', 9, 'step', '{"seq":9,"kind":"step","actor":"fetch","timestamp":"2027-01-04T15:21:14.691Z","status":"passed","step_index":9,"patch":[{"op":"replace","path":"/page","value":"iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii"}]}', '\xd42437b0161f6024a7f352c332a838aa7711905eabc2b1941c0429a4c33b3e66', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 10, 'step', '{"seq":10,"kind":"step","actor":"trim","timestamp":"2027-01-04T15:21:14.697Z","status":"passed","step_index":10,"patch":[{"op":"replace","path":"/page","value":"short"}]}', '\xfdc5fadfa746155454208a83988ba61f102b049432d7b88876dc51499b256e01', NULL, NULL, 'trim', NULL, NULL),
	('flagged', 11, 'edit', '{"seq":11,"kind":"edit","actor":"sample admin","timestamp":"2027-01-04T15:21:14.703Z","patch":[{"op":"add","path":"/tone","value":"warm"}],"epoch":1}', '\x91fd460201d628ff8383a6d869ff99dc98bbb5a7744c7804e781d20d941ac266', NULL, NULL, NULL, NULL, NULL),
	('flagged', 12, 'revert', '{"seq":12,"kind":"revert","actor":"sample admin","timestamp":"2027-01-04T15:21:14.722Z","parent":10,"patch":[{"op":"remove","path":"/tone"}],"pipeline_version":"unversioned","position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"steps_kept":10,"steps_restored":[],"epoch":2}', '\xfebd27ec6da841086cf42c61638924d755ec62b9572002fa7af6ba33b6641b90', NULL, NULL, NULL, NULL, NULL),
	('flagged', 13, 'review', '{"seq":13,"kind":"review","actor":"sample admin","timestamp":"2027-01-04T15:21:14.734Z","opens":[{"review_id":"rev_0myhffzla007296c16989","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}],"epoch":3}', '\xdb387cd96b305dd1a0c637a0646bd748c03a8ac1af6576915a043c9984335f13', NULL, NULL, NULL, NULL, NULL),
	('ruled', 3, 'review', '{"seq":3,"kind":"review","actor":"sample agent","timestamp":"2027-01-04T15:21:15.694Z","opens":[{"review_id":"rev_0myhfg0by00b4d342b7b1","kind":"question","subject":"question","agent":null,"title":"Credit?","call":{"name":"credit","arguments":{"sum":900}}}]}', '\xf4a7c03e603a109c0ff21fac0b94583142648ce403de5139266f719df35bb78e', NULL, NULL, NULL, NULL, NULL),
	('langgraph', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:15.943Z","session_id":"langgraph","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"langgraph","originating_task":"unknown"},"payload":{}}', '\x6430dffc8ef7dee4e3346fa359177de78151cde98a67fccbd1863e631b75a510', NULL, '\x75124e791a2d518ce1f47d350a3a9c04', NULL, NULL, NULL),
	('langgraph', 1, 'record', '{"seq":1,"kind":"record","actor":"graph","timestamp":"2027-01-04T15:21:15.943Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f208527-bcc3-6e30-ffff-c1138141cbb3","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-04T15:21:15.923Z","channel_versions":{"__start__":1.74897366},"versions_seen":{"__input__":{}}}},{"op":"replace","path":"/metadata","value":{"source":"input","step":-1,"parents":{}}},{"op":"add","path":"/values/__start__","value":{}}]}]},"stalled_after_ms":30000,"cannot":["take_long_answers","take_long_edits"]}', '\xa182d292106a5804f6120305b6ae9a77c4d44c240cbafe5e9c2611961ec24ce1', NULL, NULL, NULL, NULL, NULL),
	('langgraph', 2, 'record', '{"seq":2,"kind":"record","actor":"__start__","timestamp":"2027-01-04T15:21:15.943Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f208527-bcc3-6e30-ffff-c1138141cbb3","task":"4f2dc239-9d13-5aa2-9e7f-f0bbff332616","path":"~__pregel_pull, __start__","writes":[{"index":0,"channel":"branch:to:price","value":null}],"duration_ms":2}]}}', '\xb1a32ca018bfcdc06e3c5c8885d0e556e6cf745e6f74607cf57288efb7025e56', '\x9016a2ae9e26853f6972e2843af48679', '\x75124e791a2d518ce1f47d350a3a9c04', NULL, NULL, NULL),
	('langgraph', 3, 'record', '{"seq":3,"kind":"record","actor":"graph","timestamp":"2027-01-04T15:21:15.965Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f208527-bcd4-6fa0-8000-46e5543cc70c","parent":"1f208527-bcc3-6e30-ffff-c1138141cbb3","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-04T15:21:15.931Z","channel_versions":{"__start__":2.52142244,"branch:to:price":2.52142244},"versions_seen":{"__input__":{},"__start__":{"__start__":1.74897366}}}},{"op":"replace","path":"/metadata","value":{"source":"loop","step":0,"parents":{}}},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:price":null}}]}]}}', '\x68ec6f63b7019e02554b1c2c80ede89010e8a4515b06f26a461a5f648a225344', NULL, NULL, NULL, NULL, NULL),
	('langgraph', 4, 'record', '{"seq":4,"kind":"record","actor":"price","timestamp":"2027-01-04T15:21:15.965Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f208527-bcd4-6fa0-8000-46e5543cc70c","task":"9b0e2bf4-d9dc-5436-b6c8-29f1116c5ffb","path":"~__pregel_pull, price","writes":[{"index":0,"channel":"total","value":120},{"index":1,"channel":"branch:to:charge","value":null}],"duration_ms":4}]}}', '\x0bccc276bdd53a6de5b58034c4c7b693a7a59b5e9fd201b7d3b09e1cf15f13db', '\xa2a70cb8049ae22ae6e8c3168a1713eb', '\x99271442d99baf969af30b328a36e9b5', NULL, NULL, NULL),
	('langgraph', 5, 'step', '{"seq":5,"kind":"step","actor":"price","timestamp":"2027-01-04T15:21:15.974Z","status":"passed","step_index":1,"duration_ms":4,"record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f208527-bd1b-6c70-8001-76e6ff5073c0","parent":"1f208527-bcd4-6fa0-8000-46e5543cc70c","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-04T15:21:15.959Z","channel_versions":{"__start__":2.52142244,"branch:to:price":3.61601657,"total":3.61601657,"branch:to:charge":3.61601657},"versions_seen":{"__input__":{},"__start__":{"__start__":1.74897366},"price":{"branch:to:price":2.52142244}}}},{"op":"replace","path":"/metadata/step","value":1},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:charge":null}}]}]},"patch":[{"op":"add","path":"/total","value":120}]}', '\x7d7a9f1be79f93b8814354cbf934843b00e547b58634f39e5fdad312c18dc9c3', NULL, NULL, 'price', NULL, NULL),
	('ai-sdk', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2027-01-04T15:21:16.067Z","status":"passed","step_index":1,"effects":[{"name":"price","ref":"price"}],"duration_ms":0,"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\x892e375827a8c5e87ccf8832cbd988d8dc6c31271c66205918e157cf70f73c9a', '\xb80bf34676544ab87fd4f03209825774', '\xdc0bd155ae67ed9726dc124a30f35286', 'billing/price', NULL, NULL),
	('held', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:14.593Z","session_id":"held","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xc6ecdef3665b15fa4db6471e4e25f726fc522fa7dbb02fe7e9b4fb47a0625d9f', NULL, '\xaeda0c980f5782b68fe37b178cd0bb32', NULL, NULL, NULL),
	('held', 1, 'step', '{"seq":1,"kind":"step","actor":"draft","timestamp":"2027-01-04T15:21:14.598Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/body","value":"Hello"}],"held":[{"agent":"draft","seq":1,"step_index":1,"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myhffzhj00f5363e3760","undo":[{"op":"remove","path":"/body"}]}],"opens":[{"review_id":"rev_0myhffzhj00f5363e3760","subject":"passed_step","title":"Approve the result of draft","kind":"approval","agent":"draft"}]}', '\x25f1abec70de8e421f65b207a43f611668dab899deba60d9c9f49014cc116f58', '\xaf72250d489ae165bf74a26d181af511', '\x43522e54e7f60bb43bc8d152643c4339', 'draft', NULL, NULL),
	('flagged', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:14.638Z","session_id":"flagged","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"page":"first"}}', '\x3244104f5c54057dfd8cc8cb93f8331eabbc1d52a4ae99d8018715172477133f', NULL, '\xc1f87c7f4020eadda25074e67835f852', NULL, NULL, NULL),
	('flagged', 1, 'step', '{"seq":1,"kind":"step","actor":"fetch","timestamp":"2027-01-04T15:21:14.644Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/page","value":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}', '\x6fc23648358cff8c360c0e59abec91ae2b2134dccc4591798fac3fed2622a9c6', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 2, 'step', '{"seq":2,"kind":"step","actor":"fetch","timestamp":"2027-01-04T15:21:14.650Z","status":"passed","step_index":2,"patch":[{"op":"replace","path":"/page","value":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}]}', '\x07548797458f329b2fbcf9ff6359182fd24782512f8fe75ac6ab323e3bd93bea', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 3, 'step', '{"seq":3,"kind":"step","actor":"fetch","timestamp":"2027-01-04T15:21:14.655Z","status":"passed","step_index":3,"patch":[{"op":"replace","path":"/page","value":"cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc"}]}', '\x339dee75196d2bbad0e39551294ebf4d522caf11c20d429296789dbc03e145e2', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 4, 'step', '{"seq":4,"kind":"step","actor":"fetch","timestamp":"2027-01-04T15:21:14.659Z","status":"passed","step_index":4,"patch":[{"op":"replace","path":"/page","value":"dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd"}]}', '\x246e968f1c409e57fc7bb54e2e0a505c89d0d3925578320422a34fb840810131', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 5, 'step', '{"seq":5,"kind":"step","actor":"fetch","timestamp":"2027-01-04T15:21:14.665Z","status":"passed","step_index":5,"patch":[{"op":"replace","path":"/page","value":"eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"}]}', '\x3d54a7d97e1fa350a71a3e6fd3e74e35b1d982d2baa7d9252a9e8c2cc7e38630', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 6, 'step', '{"seq":6,"kind":"step","actor":"fetch","timestamp":"2027-01-04T15:21:14.670Z","status":"passed","step_index":6,"patch":[{"op":"replace","path":"/page","value":"ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"}]}', '\x21b05899f8d82575f2e556ff8fb2c7879f34493b5ba6dadc346b5c3608a675bc', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 7, 'step', '{"seq":7,"kind":"step","actor":"fetch","timestamp":"2027-01-04T15:21:14.674Z","status":"passed","step_index":7,"patch":[{"op":"replace","path":"/page","value":"gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg"}]}', '\x93710f2e0352b6d32c193e1b835e226a71660324357e521fafb283f6427497b5', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 8, 'step', '{"seq":8,"kind":"step","actor":"fetch","timestamp":"2027-01-04T15:21:14.686Z","status":"passed","step_index":8,"patch":[{"op":"replace","path":"/page","value":"hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh"}]}', '\xec0667ac604f36c127d18572b7bf57c8b65f1e17a5cff57c3f7396cfeafc8792', NULL, NULL, 'fetch', NULL, NULL),
	('delegated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:14.752Z","session_id":"delegated","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"order":7}}', '\x92afa35660e4cee0d420db7b80cde7db8d4a2462232f194b4b5cdc829ecadca4', NULL, '\xd7520a9f173fa82d9c5bf91f858f9a49', NULL, NULL, NULL),
	('delegated', 1, 'review', '{"seq":1,"kind":"review","actor":"writer","timestamp":"2027-01-04T15:21:15.011Z","delegation":{"delegation_id":"dlg_0myhffzlz000c62956772","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]},"opens":[{"review_id":"rev_0myhffzsz0098d1d0464f","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0myhffzlz000c62956772","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}]}', '\xfe3c487644c5ed718315d8e1127bdb43a246e0aa0a06af175b2123d56b7fb099', NULL, NULL, NULL, NULL, NULL),
	('proposed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:15.028Z","session_id":"proposed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x4a3a4cd2457fdf2327dd9fdd77787a1429b8c79106e12ecc71413ba4034f10d6', NULL, '\x9cda38f34dc52101782565f05076cf4c', NULL, NULL, NULL),
	('proposed', 1, 'review', '{"seq":1,"kind":"review","actor":"editor","timestamp":"2027-01-04T15:21:15.034Z","opens":[{"review_id":"rev_0myhffztm00666d369157","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the draft of editor","proposal":{"title":"Spring"}}]}', '\x42ae41157cbffe91ddbd6bb17b4ff55dbf2f04564d2be44f134572967c9fcf14', NULL, NULL, NULL, NULL, NULL),
	('handed-off', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:15.046Z","session_id":"handed-off","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"firm":"Acme"}}', '\xf9f6fad07384d12544f2f20151bcaf804d1276ff02888dcaf89df02769fa321e', NULL, '\x4172f06bb74308564d9af3ec1d7f2211', NULL, NULL, NULL),
	('handed-off', 1, 'handoff', '{"seq":1,"kind":"handoff","actor":"sample agent","timestamp":"2027-01-04T15:21:15.053Z","patch":[{"op":"add","path":"/size","value":5}],"handoff":{"to":"score","shape":"partial","restored":["/user_context","/user_context/user_id","/user_context/source","/user_context/originating_task","/payload/firm"]},"digest":"e7d8a5a81a0f8d66e440188ab6eb2791","raw":"{\"session_id\":\"handed-off\",\"payload\":{\"size\":5}}"}', '\x6103a091e5d8d085628bffcd77cc45c578d0b58a3229a6a0b6cf6a6cf8e5f582', NULL, NULL, NULL, NULL, NULL),
	('fixed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:15.079Z","session_id":"fixed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x09be945d93a38466fa3696055eef65b1d3e22c41fcf9b2a7fb79a930b806d432', NULL, '\x84f4aac8e12163429883a530d0ac2ebb', NULL, NULL, NULL),
	('fixed', 1, 'step', '{"seq":1,"kind":"step","actor":"mail","timestamp":"2027-01-04T15:21:15.083Z","status":"failed","step_index":1,"error":{"message":"The mailbox is full"},"opens":[{"review_id":"rev_0myhffzuz00327493ef1a","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}]}', '\x28ae3ab88c3985a9680118d33c24cfb8d931d51d411fc3204d0cc4981f71c827', NULL, NULL, NULL, 'mail', NULL),
	('fixed', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T15:21:15.131Z","review_id":"rev_0myhffzuz00327493ef1a","action":"skip","epoch":1,"based_on":1,"fix_id":"fix_0myhffzvq00be14b1033d","skips":"mail"}', '\x713ffd5446de079ac1be23626ae4bd0dd64cda68e6144a3fc1163ac579a5adb3', NULL, NULL, NULL, NULL, NULL),
	('fixed', 3, 'step', '{"seq":3,"kind":"step","actor":"close","timestamp":"2027-01-04T15:21:15.180Z","status":"passed","step_index":3,"ends":"completed"}', '\x8578d3e7aa5976ff86eb7db321a1a4c7a58957f3b13ee0889efb79cbc95af023', NULL, NULL, 'close', NULL, NULL),
	('rejected', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T15:21:15.210Z","review_id":"rev_0myhffzy000a755d4bb3c","action":"approve","epoch":1,"based_on":1}', '\x4c2d21cc4b2f8539725d972517ce9cbad1594888fcbdd7f987ce795d6aded978', NULL, NULL, NULL, NULL, NULL),
	('rejected', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:15.187Z","session_id":"rejected","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x17b7dbf93c1c2e9e61c1bc387a9bc701a5b1738be269f22bd7a8118465ace743', NULL, '\x22d59f7cbf8cd0198d22c57a8e944720', NULL, NULL, NULL),
	('rejected', 1, 'step', '{"seq":1,"kind":"step","actor":"quote","timestamp":"2027-01-04T15:21:15.192Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/total","value":120}],"held":[{"agent":"quote","seq":1,"step_index":1,"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myhffzy000a755d4bb3c","undo":[{"op":"remove","path":"/total"}]}],"opens":[{"review_id":"rev_0myhffzy000a755d4bb3c","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\x763381bd9bd90b05c1d968ad8960ce8ffd173d8100a6b3811ff6e65c79c20c5d', NULL, NULL, 'quote', NULL, NULL),
	('rejected', 3, 'step', '{"seq":3,"kind":"step","actor":"pay","timestamp":"2027-01-04T15:21:15.226Z","status":"failed","step_index":2,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0myhffzyy00297c15a363","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\x16fc59a8cd4c1ca59f97c5e24e77380ca513a2957850464e10fad8e361ee7059', NULL, NULL, NULL, 'pay', NULL),
	('rejected', 5, 'step', '{"seq":5,"kind":"step","actor":"pay","timestamp":"2027-01-04T15:21:15.250Z","status":"failed","step_index":3,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0myhffzzm006d23e00d8b","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\x35bb96dcbd749b1a6c17e47c0bec419422498af4ab17f48fd4233a7e8e741e78', NULL, NULL, NULL, 'pay', NULL),
	('called', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:15.293Z","session_id":"called","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xcce60677836db98aea5dc1ff657a260722e8bace72dd86cbb4cad537d415716c', NULL, '\x9624855b93e241ad2a0feb5ff5fc1228', NULL, NULL, NULL),
	('called', 1, 'review', '{"seq":1,"kind":"review","actor":"sample agent","timestamp":"2027-01-04T15:21:15.297Z","opens":[{"review_id":"rev_0myhfg00x00a9946426b4","kind":"question","subject":"question","agent":null,"title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}]}', '\xd4b06517c2aaa358e0499612483d0f3cd47516e4bfcde7dc99aec054c1711382', NULL, NULL, NULL, NULL, NULL),
	('held-again', 3, 'decision', '{"seq":3,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T15:21:15.344Z","review_id":"rev_0myhfg01r000c7ec177c3","action":"reject","epoch":1,"based_on":2,"ends":"rejected","patch":[{"op":"replace","path":"/amount","value":0}],"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"discards":[2],"held":[]}', '\x37818d33005b27cae017ed3416095d79512fd8a019a7f0b169c2fdfa156c8507', NULL, NULL, NULL, NULL, NULL),
	('held-again', 5, 'migration', '{"seq":5,"kind":"migration","actor":"sample admin","timestamp":"2027-01-04T15:21:15.411Z","from":"1","pipeline_version":"2","patch":[{"op":"move","from":"/amount","path":"/sum"}],"position":{"stage":"pay","ended":null,"from":"price","origins":{"price":"quote"},"visits":{"price":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"held":[{"agent":"price","seq":2,"step_index":1,"position":{"stage":"price","ended":null,"visits":{"price":1},"cleared":[],"answers":[],"branches":[],"origins":{"price":"quote"}},"required":true,"review_id":"rev_0myhfg03b00b1e8f215e6","undo":[{"op":"replace","path":"/sum","value":0}]}],"amends":[{"review_id":"rev_0myhfg03b00b1e8f215e6","subject":"passed_step","title":"Approve the result of price","kind":"approval","agent":"price"}],"epoch":3}', '\x572e5b2328356d75bd247c17c77e2a33c9e0bb0e8d88a58d87ff5261c010258a', NULL, NULL, NULL, NULL, NULL),
	('lapsed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:15.449Z","session_id":"lapsed","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":0},"to":"quote"}', '\x7e3ee0e84211ded721367d851da367ecfce72604ad40cc2809136269edbff770', NULL, '\xe01fe0ccb9fbb311fc3587f6cb03d6dd', NULL, NULL, NULL),
	('lapsed', 1, 'step', '{"seq":1,"kind":"step","actor":"quote","timestamp":"2027-01-04T15:21:15.455Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/amount","value":120}],"to":"pay","held":[{"agent":"quote","seq":1,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myhfg05b00e2df5ceb7b","undo":[{"op":"replace","path":"/amount","value":0}]}],"opens":[{"review_id":"rev_0myhfg05b00e2df5ceb7b","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\xc3cb9b76c597a4e629caa99dfca93b69e4e5f1f43cd39b8889829c26b711dfd3', NULL, NULL, 'quote', NULL, NULL),
	('lapsed', 3, 'decision', '{"seq":3,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T15:21:15.493Z","review_id":"rev_0myhfg05r0013ed17adf3","action":"approve","epoch":2,"based_on":2,"clears":"pay"}', '\x2d6afa5831aa4038ffebaae21afe8ebe916367953655d2e68edbcf8e127bf70e', NULL, NULL, NULL, NULL, NULL),
	('ruled', 2, 'decision', '{"seq":2,"kind":"decision","actor":"rule: small","timestamp":"2027-01-04T15:21:15.653Z","review_id":"rev_0myhfg0a700dfa6984e7a","action":"approve","verdict":{"kind":"run","arguments":{"sum":40}},"based_on":1,"rule":"small"}', '\xaf12b26d89911904a4c444dc8c5fa9ddc93ac44f0512dad8b90dadd1e603eca1', NULL, NULL, NULL, NULL, NULL),
	('cancelled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample admin","timestamp":"2027-01-04T15:21:15.751Z","session_id":"cancelled","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"forked_from":{"session_id":"rejected","seq":0},"step_log":[],"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"used":{"steps":0,"tokens":0}}', '\x4ff6bf78c4da19036d2076f5df86c9bd1f03cada6d29c6763008776443d1758c', NULL, '\x1cc891f67f0834abc3a7cd576d4540fe', NULL, NULL, NULL),
	('cancelled', 1, 'cancel', '{"seq":1,"kind":"cancel","actor":"sample admin","timestamp":"2027-01-04T15:21:15.798Z","epoch":1,"ends":"cancelled"}', '\xfedf4666f0d0ae290007ab986ea1fe1e080a24e63f59668bd3c839eef7321ab2', NULL, NULL, NULL, NULL, NULL),
	('ai-sdk', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:16.039Z","session_id":"ai-sdk","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"},"payload":{}}', '\xae0a673d161b95ffcce23a642326139c59a22c8847582dbb4cffda201a3a2fbc', NULL, '\xc122edf84632c91ead091ee6104b90f9', NULL, NULL, NULL),
	('ai-sdk', 1, 'record', '{"seq":1,"kind":"record","actor":"ai-sdk","timestamp":"2027-01-04T15:21:16.039Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":{"prompt":"Refund me"}}]}},"stalled_after_ms":30000,"cannot":["take_long_answers"]}', '\x49be75997ec6cd2be92b17767a8173416ee20b995c57708fe8bab2b8110ed579', '\xbc801e66cefaa077335e20d7a6eabc0b', '\xc122edf84632c91ead091ee6104b90f9', NULL, NULL, NULL),
	('ai-sdk', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2027-01-04T15:21:16.052Z","duration_ms":1,"record":{"agent_run":{"op":"response","turn":":0","response":{"content":[{"type":"tool-call","toolCallId":"price","toolName":"price","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}},"response":{}},"calls":["price"]}}}', '\x6c318c5dbf33d93906d0357911017de8c2c5a724de6d1b75a2e5e854a0200a11', '\x1bb7df9d661b098fdd3c7db132a002d8', '\x78a6551720b2085ab920b71085213ff5', NULL, NULL, NULL),
	('ai-sdk', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2027-01-04T15:21:16.060Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\xe23a8499db7bee4e4e742dbdbeac288f94eeae916a818e868072cfc8b83a9576', '\xc4b739e92f9da51ea4d58fdde6c72cd1', '\x70ddfe692599edb61411f827da911737', NULL, NULL, NULL),
	('rejected', 4, 'decision', '{"seq":4,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T15:21:15.238Z","review_id":"rev_0myhffzyy00297c15a363","action":"retry","epoch":2,"based_on":3}', '\x92371f43a265a359a1fcb6f7e9c88b6b108d6c1ba3459e728469684338b1e94f', NULL, NULL, NULL, NULL, NULL),
	('rejected', 6, 'decision', '{"seq":6,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T15:21:15.280Z","review_id":"rev_0myhffzzm006d23e00d8b","action":"reject","note":"Not a customer","epoch":3,"based_on":5,"ends":"rejected"}', '\x38628e8d9afa55f6e541106998e8946b106926d03c3f8d5dfd026d70bc6c5efc', NULL, NULL, NULL, NULL, NULL),
	('held-again', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:15.315Z","session_id":"held-again","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":0},"to":"quote"}', '\x2193409f28c7d80e79186bb7c1b94ca217bfc05e8346d89a01b6cc52e1e399b0', NULL, '\x0c0bc0b075f125801fe7c75861d48af6', NULL, NULL, NULL),
	('held-again', 1, 'effect', '{"seq":1,"kind":"effect","actor":"quote","timestamp":"2027-01-04T15:21:15.321Z","effects":[{"name":"reserve"}],"scope":"0:1:quote"}', '\xa8b930fca30fc0a13946dab8a0174fbd06757984162308d4278836b8a3ca2b63', NULL, NULL, NULL, NULL, NULL),
	('held-again', 2, 'step', '{"seq":2,"kind":"step","actor":"quote","timestamp":"2027-01-04T15:21:15.326Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/amount","value":900}],"to":"pay","held":[{"agent":"quote","seq":2,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myhfg01r000c7ec177c3","undo":[{"op":"replace","path":"/amount","value":0}]}],"opens":[{"review_id":"rev_0myhfg01r000c7ec177c3","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\xbf3d534cc46e7ef1125924b11dec50b47c9c577f03f3d28fd6ead45859692d61', NULL, NULL, 'quote', NULL, NULL),
	('held-again', 4, 'revert', '{"seq":4,"kind":"revert","actor":"sample admin","timestamp":"2027-01-04T15:21:15.374Z","parent":2,"patch":[{"op":"replace","path":"/amount","value":900}],"pipeline_version":"1","position":{"stage":"pay","ended":null,"from":"quote","visits":{"quote":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"steps_kept":0,"steps_restored":[{"agent":"quote","step_index":1,"status":"passed","timestamp":"2027-01-04T15:21:15.326Z","seq":2}],"held":[{"agent":"quote","seq":2,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myhfg03b00b1e8f215e6","undo":[{"op":"replace","path":"/amount","value":0}]}],"epoch":2,"opens":[{"review_id":"rev_0myhfg03b00b1e8f215e6","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\xeac3774082b3e9d93e685e3ded3f6eed8764ca019291fcba5fc647180a14e675', NULL, NULL, NULL, NULL, NULL),
	('forked-while-held', 0, 'start', '{"seq":0,"kind":"start","actor":"sample admin","timestamp":"2027-01-04T15:21:15.432Z","session_id":"forked-while-held","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":900},"forked_from":{"session_id":"held-again","seq":2},"step_log":[{"agent":"quote","step_index":1,"status":"passed","timestamp":"2027-01-04T15:21:15.326Z","seq":0}],"position":{"stage":"pay","ended":null,"from":"quote","visits":{"quote":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"held":[{"agent":"quote","seq":0,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myhfg04p00bcc5cf4f9e","undo":[{"op":"replace","path":"/amount","value":0}]}],"used":{"steps":1,"tokens":0},"opens":[{"review_id":"rev_0myhfg04p00bcc5cf4f9e","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\x928d2321d8b6bf927828aa114e1d75b0424bb36e0db79667ce2b4900fe1d8ef9', NULL, '\x239e2242c7541c615777b461c575a25a', NULL, NULL, NULL),
	('lapsed', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T15:21:15.471Z","review_id":"rev_0myhfg05b00e2df5ceb7b","action":"approve","epoch":1,"based_on":1,"opens":[{"review_id":"rev_0myhfg05r0013ed17adf3","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}]}', '\x7cd09b7e935128e27f1d5d312f2619f1c2c08e8040ae83c9b01e11ebf108e528', NULL, NULL, NULL, NULL, NULL),
	('lapsed', 4, 'edit', '{"seq":4,"kind":"edit","actor":"sample admin","timestamp":"2027-01-04T15:21:15.509Z","patch":[{"op":"add","path":"/amount","value":900}],"epoch":3,"position":{"stage":"pay","ended":null,"from":"quote","visits":{"quote":1,"pay":1},"cleared":[],"answers":[],"branches":[],"asked":[]},"opens":[{"review_id":"rev_0myhfg06v00c7a6c7402a","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}]}', '\x23800334852b78813fc01d6bd928f224802ec2ef82d790b65d4a2c33bd6302f9', NULL, NULL, NULL, NULL, NULL),
	('over-budget', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:15.527Z","session_id":"over-budget","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"budget":{"tokens":100}}', '\x8e30233033d229ee63fb4f2f45a484367508fc0a2f27eb55f4567aa9778404ca', NULL, '\x4298505a391540142980d072d33b0b54', NULL, NULL, NULL),
	('over-budget', 1, 'step', '{"seq":1,"kind":"step","actor":"think","timestamp":"2027-01-04T15:21:15.532Z","status":"passed","step_index":1,"usage":{"input_tokens":90,"output_tokens":30},"over_budget":{"tokens":100},"opens":[{"review_id":"rev_0myhfg07s003bba779df7","kind":"flagged","subject":"session","agent":null,"title":"The run has used up its budget: 120 tokens spent of 100 allowed","budget":{"tokens":100},"actions":["approve"]}]}', '\x83029c0cbe8b957992172509ef145523a6fbc6e5cd6b67972f6a9647f1418287', NULL, NULL, 'think', NULL, NULL),
	('traced', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-05-28T20:26:40.000Z","recorded_at":"2027-01-04T15:21:15.586Z","session_id":"traced","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","originating_task":"root","source":"trace"},"payload":{"messages":[]},"traced":{},"stalled_after_ms":3600000}', '\xf01d3619621c9ea0e3f43ba13a2cd126623616d3281c5733981f771f59c5ff4a', NULL, '\x97951c93cbeec0ae952d6e7069344e43', NULL, NULL, NULL),
	('traced', 1, 'step', '{"seq":1,"kind":"step","actor":"small","timestamp":"2026-05-28T20:26:40.002Z","recorded_at":"2027-01-04T15:21:15.586Z","status":"passed","step_index":1,"usage":{"input_tokens":10,"output_tokens":2,"total_tokens":12},"metadata":{"span":"chat","span_kind":"model","model":"small","started_at":"2026-05-28T20:26:40.001Z","trace_id":"11111111111111111111111111111111","span_id":"0000000063686174","parent_span_id":"00000000726f6f74"},"duration_ms":1,"patch":[{"op":"add","path":"/messages/-","value":{"role":"user","parts":[{"type":"text","content":"Hello"}]}},{"op":"add","path":"/messages/-","value":{"role":"assistant","parts":[{"type":"text","content":"Hi"}]}}],"runs":["11111111111111111111111111111111"],"traced":{"session":{"latest":1780000000001,"last":{"trace":"11111111111111111111111111111111","end":1780000000002}},"11111111111111111111111111111111":{"from":0,"models":[1780000000001,1780000000001]},"11111111111111111111111111111111.0000000063686174":{"seen":"model","said":true,"tokens":{"input_tokens":10,"output_tokens":2,"total_tokens":12}},"11111111111111111111111111111111.00000000726f6f74":{"model":true,"said":true,"tokens":{"input_tokens":10,"output_tokens":2,"total_tokens":12}},"11111111111111111111111111111111.108.10.2":{"start":1780000000001,"end":1780000000002,"parent":"00000000726f6f74","name":"216","said":true}}}', '\x6f6148d44014ff4173e0fa33eb4d440a89078cfe8891185f2b2ec147b9afe433', NULL, NULL, 'small', NULL, NULL),
	('traced', 2, 'step', '{"seq":2,"kind":"step","actor":"root","timestamp":"2026-05-28T20:26:40.003Z","recorded_at":"2027-01-04T15:21:15.586Z","status":"failed","step_index":2,"error":{"message":"Out of turns"},"metadata":{"span":"root","span_kind":"agent","started_at":"2026-05-28T20:26:40.000Z","trace_id":"11111111111111111111111111111111","span_id":"00000000726f6f74"},"duration_ms":3,"runs":[],"ends":"completed","opens":[{"review_id":"rev_0myhfg0920018c9c8246f","kind":"failed_step","subject":"failed_step","agent":"root","title":"root failed: Out of turns"}],"traced":{"session":{"latest":1780000000001,"last":{"trace":"11111111111111111111111111111111","end":1780000000003}},"11111111111111111111111111111111":{"from":0,"models":[1780000000001,1780000000001],"ended":true},"11111111111111111111111111111111.00000000726f6f74":{"seen":"other"}}}', '\x5615c8510d346eeac7122a422328e1801fc9ee005acac830a02b0a873d7b0142', NULL, '\x97951c93cbeec0ae952d6e7069344e43', NULL, 'root', NULL),
	('ruled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:15.626Z","session_id":"ruled","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x43eaee38dc12ed5fabe922843ac3d9ddc1ac418256fe9260589ed9f0710af5aa', NULL, '\x11da1913799a749eaff9666dc5e2fa27', NULL, NULL, NULL),
	('ruled', 1, 'review', '{"seq":1,"kind":"review","actor":"sample agent","timestamp":"2027-01-04T15:21:15.631Z","opens":[{"review_id":"rev_0myhfg0a700dfa6984e7a","kind":"question","subject":"question","agent":null,"title":"Credit?","call":{"name":"credit","arguments":{"sum":40}}}]}', '\xad0fe872d214e3a27a0c973c418b050e0cdd46dead90688e375aca791f927e17', NULL, NULL, NULL, NULL, NULL),
	('langgraph', 6, 'record', '{"seq":6,"kind":"record","actor":"charge","timestamp":"2027-01-04T15:21:15.974Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f208527-bd1b-6c70-8001-76e6ff5073c0","task":"764336ff-d3da-509f-97b4-2ab29b36c5bd","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"5ec21a5e31449cfa82937be5bfde6962","value":"Which card?"}]}],"duration_ms":1}]},"opens":[{"review_id":"rev_0myhfg0ka009eb9204e00","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f208527-bd1b-6c70-8001-76e6ff5073c0 764336ff-d3da-509f-97b4-2ab29b36c5bd 5ec21a5e31449cfa82937be5bfde6962 0"}]}', '\xd388206a18c4378b9ca4c25c7c83e27ab2f87e5c04757862ca5152fb2126e5f3', '\xecda9a77e89662ead859e78962a11c38', '\x2518ba8dfbd6e0dd9b922c6a68717ad4', NULL, NULL, NULL),
	('openai-agents', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:16.135Z","session_id":"openai-agents","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"},"payload":{}}', '\x06eac13c1b5e9612250c6e4a9ab6deb1f1f563edd12f6fe34d7f7227597379aa', NULL, '\x9c9394e18e70f971e18d356d2f56dde5', NULL, NULL, NULL),
	('openai-agents', 1, 'record', '{"seq":1,"kind":"record","actor":"openai-agents","timestamp":"2027-01-04T15:21:16.135Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":"Refund me"}]}},"stalled_after_ms":30000,"cannot":["take_long_answers"]}', '\x3d93d30c16de0e9ab9298fabe725955931ac6deb8fc6e95c2628629964eb72f0', '\xe49ec1d843c611192d6bb7108f6a73a5', '\x9c9394e18e70f971e18d356d2f56dde5', NULL, NULL, NULL),
	('openai-agents', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2027-01-04T15:21:16.149Z","usage":{"input_tokens":0,"output_tokens":0,"total_tokens":0},"duration_ms":0,"record":{"agent_run":{"op":"response","turn":":0","response":{"output":[{"type":"function_call","callId":"price","name":"price","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["price"]}}}', '\x1f30de7d5667fc6ed18b3c6b1dd2fee9a43bd05ac74113ac55141a07e74e27fe', '\x5f9c88446b8a758bfcd8939761a18807', '\xb3ffeeb8e333e24b1a7916fc90172070', NULL, NULL, NULL),
	('openai-agents', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2027-01-04T15:21:16.163Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\xbdfe32e4c222f3606b444d681030d14f117646b264b1a22b497e8ab60bc91057', '\x723fd70b3ea2b9e47745d9fb6d811445', '\x70ddfe692599edb61411f827da911737', NULL, NULL, NULL),
	('openai-agents', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2027-01-04T15:21:16.190Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0myhfg0ps0020b4796e5e","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false,"required":[]},"allow":["approve","edit","respond","skip"]}}]}', '\x46178646a2cf177e6112e60f2fbe733c385a89d7c86647df53a49eca7bd84f73', '\xd86fb17892de42df16d8162301a64849', '\x854c700d47b21f7cb3cc9728f2775f56', NULL, NULL, NULL),
	('ai-sdk', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2027-01-04T15:21:16.076Z","duration_ms":0,"record":{"agent_run":{"op":"response","turn":":1","response":{"content":[{"type":"tool-call","toolCallId":"refund","toolName":"refund","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}},"response":{}},"calls":["refund"]}}}', '\x4c6ae73d21e43be1cc687bef18182010ded2548a1da8c038c5347942e0d658fa', '\xf8ccd3f11c991569a7f8656dbc3d2aa5', '\xaadae77bfddd974f5f94ce10367b5741', NULL, NULL, NULL),
	('ai-sdk', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2027-01-04T15:21:16.087Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0myhfg0nk000063a6aab9","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false}}}]}', '\xe9611be1230d305a0ed38c8c2f5c1c74ce43549dbb759c0b3e05d950d21d7e21', '\x08bdea2f2fe525311a553759690ad598', '\x542eedccd46fe5377563d9a85bdbade3', NULL, NULL, NULL),
	('openai-agents', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2027-01-04T15:21:16.170Z","status":"passed","step_index":1,"effects":[{"name":"price","ref":"price"}],"duration_ms":1,"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\x326a0dc662fe55fbd68ea9d20cd16210d2a8a781e688f0d16aa382d91b176f91', '\x4f2c07eb5756f50f3068f2099b75e0ab', '\xe0a92dc92cd324957bb58e8f88eaae3c', 'billing/price', NULL, NULL),
	('openai-agents', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2027-01-04T15:21:16.178Z","usage":{"input_tokens":0,"output_tokens":0,"total_tokens":0},"duration_ms":0,"record":{"agent_run":{"op":"response","turn":":1","response":{"output":[{"type":"function_call","callId":"refund","name":"refund","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["refund"]}}}', '\xe332aa26e14004242eb506a2a5cf35069b1e2b3edd2e979937f706879b3c8a4a', '\x8a721f7fc342836274dad95496e6de2c', '\x0c454c5c1fecc2f30a209b472a4ba34b', NULL, NULL, NULL),
	('engine', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T15:21:16.204Z","session_id":"engine","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xb7198a30ac51ea0ee40239ba779b61ca9f5b029b23828bf5f3fddfd81c0ab77b', NULL, '\x98d8519e07776264e65dfb939c445433', NULL, NULL, NULL),
	('engine', 1, 'record', '{"seq":1,"kind":"record","actor":"temporal","timestamp":"2027-01-04T15:21:16.204Z","record":{"run_id":"run-1"},"forward_only":true,"cannot":["keep_effects","take_long_edits","edit_past_calls"],"runs":["run-1"]}', '\xa817f80aec55f1f678d0624893a66e00a54d7a4f31d64002f37f5b99adf997f7', '\x966665ad436c0a2329b4c4956160319a', '\x98d8519e07776264e65dfb939c445433', NULL, NULL, NULL),
	('engine', 2, 'record', '{"seq":2,"kind":"record","actor":"ship","timestamp":"2027-01-04T15:21:16.210Z","record":{},"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}],"opens":[{"review_id":"rev_0myhfg0qa007a9155bf3a","subject":"gate","title":"Approve before ship runs","kind":"approval","agent":"ship","key":"ship"}]}', '\x5e37c5cbd08471822b2457e1108a8430b9f1e4b16be7cb70ca9d318b61300379', '\xb0a4821e40b0af9a29d1029c1adbc03e', '\x28fbf2ca6cec2361724523fb392e689f', NULL, NULL, NULL);

INSERT INTO public.external_ids VALUES
	('failed', 'crm', 'lead-9');

INSERT INTO public.fix_items VALUES
	('fix_0myhffzvq00be14b1033d', 'rev_0myhffzuz00327493ef1a', 'fixed', 'applied', NULL, 2, '{}', '{"diff":[]}', '2027-01-04 15:21:15.116+00', NULL);

INSERT INTO public.fixes VALUES
	('fix_0myhffzvq00be14b1033d', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'a033f4765a7217a91161fbd58a5de868', 'sample admin', 'done', NULL, '2027-01-04 15:21:15.116+00', 'key_0myhffycr00d07444e054');

INSERT INTO public.holdshort_migrations VALUES
	('0001_store', '2027-01-04 15:21:12.394368+00'),
	('0002_external_ids', '2027-01-04 15:21:12.394368+00'),
	('0003_delegations', '2027-01-04 15:21:12.394368+00'),
	('0004_workers', '2027-01-04 15:21:12.394368+00'),
	('0005_console', '2027-01-04 15:21:12.394368+00'),
	('0006_audit', '2027-01-04 15:21:12.394368+00'),
	('0007_accounts', '2027-01-04 15:21:12.394368+00'),
	('0008_keys', '2027-01-04 15:21:12.394368+00'),
	('0009_notifications', '2027-01-04 15:21:12.394368+00'),
	('0010_data', '2027-01-04 15:21:12.394368+00'),
	('0011_drafts', '2027-01-04 15:21:12.394368+00'),
	('0012_commit', '2027-01-04 15:21:12.394368+00'),
	('0013_cursors', '2027-01-04 15:21:12.394368+00'),
	('0014_repeats', '2027-01-04 15:21:12.394368+00'),
	('0015_decisions', '2027-01-04 15:21:12.394368+00'),
	('0016_teamwork', '2027-01-04 15:21:12.394368+00'),
	('0017_destination_values', '2027-01-04 15:21:12.394368+00'),
	('0018_stored_text', '2027-01-04 15:21:12.394368+00'),
	('0019_access', '2027-01-04 15:21:12.394368+00'),
	('0020_commit_facts', '2027-01-04 15:21:12.394368+00'),
	('0021_worker_path', '2027-01-04 15:21:12.394368+00'),
	('0022_search', '2027-01-04 15:21:12.394368+00'),
	('0023_vaults', '2027-01-04 15:21:12.394368+00'),
	('0024_traces', '2027-01-04 15:21:12.394368+00'),
	('0025_marks', '2027-01-04 15:21:12.394368+00'),
	('0026_tokens', '2027-01-04 15:21:12.394368+00'),
	('0027_rules', '2027-01-04 15:21:12.394368+00'),
	('0028_teams', '2027-01-04 15:21:12.394368+00'),
	('0029_spot_checks', '2027-01-04 15:21:12.394368+00'),
	('0030_callbacks', '2027-01-04 15:21:12.394368+00');

INSERT INTO public.logins VALUES
	('sFj8AqkcSgdhfsHAhVuWa0pf57rwLMij', 'per_0myhffyrv0068717f5a61', 'w3V42mDD5VFS0cF6B113vUJeMczeTxi5', '', '', '2027-01-11 15:21:13.911+00', '2027-01-04 15:21:13.912+00', '2027-01-04 15:21:13.912+00');

INSERT INTO public.marks VALUES
	('mark_0myhffzbo00f7c7f5008f', 'failed', 3, 'leads', 'extract', 'the mistake is here', '"It was down"', 'sample admin', 'key_0myhffycr00d07444e054', '2027-01-04 15:21:14.388+00'),
	('mark_0myhfg08f002de50529ca', 'over-budget', 1, NULL, 'think', 'loop', '"It asks itself"', 'sample admin', 'key_0myhffycr00d07444e054', '2027-01-04 15:21:15.567+00');

INSERT INTO public.masking_changes VALUES
	('research', 1, NULL, NULL);

INSERT INTO public.people VALUES
	('per_0myhffyrv0068717f5a61', 'admin-1', 'admin@example.com', true, NULL, 'admin', false, true, '2027-01-04 15:21:13.72+00', '2027-01-04 15:21:13.675+00', '2027-01-04 15:21:13.675+00');

INSERT INTO public.pipeline_versions VALUES
	('leads', '1', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["firm"]}}]}', '2027-01-04 15:21:14.045+00'),
	('leads', '2', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["company","region"]}}],"migrate":{"from":"1","patch":[{"op":"move","from":"/firm","path":"/company"}]}}', '2027-01-04 15:21:14.067+00'),
	('research', '1', '{"stages":[{"name":"look","parallel":[{"name":"news"},{"name":"crm"}]},{"name":"send","hold":"before"}],"reducers":{"notes":"append"},"sensitive":["/payload/card"]}', '2027-01-04 15:21:14.092+00'),
	('refund', '1', '{"stages":[{"name":"quote","hold":"after"},{"name":"pay","hold":{"at":"before","on_deny":"$end"}}]}', '2027-01-04 15:21:14.188+00'),
	('refund', '2', '{"stages":[{"name":"price","hold":"after"},{"name":"pay","hold":{"at":"before","title":"Refund {/sum}"}}],"migrate":{"from":"1","patch":[{"op":"move","from":"/amount","path":"/sum"}],"stages":{"quote":"price"}}}', '2027-01-04 15:21:14.222+00');

INSERT INTO public.review_count_changes VALUES
	('ec73c7633be6f843', '2027-01-04 15:00:00+00', NULL, 'writer', 'approval', 1, 1),
	('8088067c3a973868', '2027-01-04 15:00:00+00', NULL, 'editor', 'approval', 1, 1),
	('a39be6e268273543', '2027-01-04 15:00:00+00', NULL, NULL, 'broken_handoff', 1, 1),
	('1c588fd6d00157da', '2027-01-04 15:00:00+00', NULL, 'mail', 'failed_step', 1, 1),
	('1c588fd6d00157da', '2027-01-04 15:00:00+00', NULL, 'mail', 'failed_step', 0, -1),
	('aefd81f3b1f4fcd2', '2027-01-04 15:00:00+00', NULL, 'quote', 'approval', 1, 1),
	('aefd81f3b1f4fcd2', '2027-01-04 15:00:00+00', NULL, 'quote', 'approval', 0, -1),
	('b9c2799d3d7cb981', '2027-01-04 15:00:00+00', NULL, 'pay', 'failed_step', 1, 1),
	('b9c2799d3d7cb981', '2027-01-04 15:00:00+00', NULL, 'pay', 'failed_step', 0, -1),
	('b9c2799d3d7cb981', '2027-01-04 15:00:00+00', NULL, 'pay', 'failed_step', 1, 1),
	('b9c2799d3d7cb981', '2027-01-04 15:00:00+00', NULL, 'pay', 'failed_step', 0, -1),
	('9d2cad56acbdb1f0', '2027-01-04 15:00:00+00', NULL, NULL, 'question', 1, 1),
	('0dd753620476b1b8', '2027-01-04 15:00:00+00', 'refund', 'quote', 'approval', 1, 1),
	('0dd753620476b1b8', '2027-01-04 15:00:00+00', 'refund', 'quote', 'approval', 0, -1),
	('0dd753620476b1b8', '2027-01-04 15:00:00+00', 'refund', 'quote', 'approval', 1, 1),
	('0dd753620476b1b8', '2027-01-04 15:00:00+00', 'refund', 'quote', 'approval', -1, -1),
	('0dd753620476b1b8', '2027-01-04 15:00:00+00', 'refund', 'price', 'approval', 1, 1),
	('0dd753620476b1b8', '2027-01-04 15:00:00+00', 'refund', 'quote', 'approval', 1, 1),
	('0dd753620476b1b8', '2027-01-04 15:00:00+00', 'refund', 'quote', 'approval', 1, 1),
	('3cf939e017830c8c', '2027-01-04 15:00:00+00', 'refund', 'pay', 'approval', 1, 1),
	('0dd753620476b1b8', '2027-01-04 15:00:00+00', 'refund', 'quote', 'approval', 0, -1),
	('3cf939e017830c8c', '2027-01-04 15:00:00+00', 'refund', 'pay', 'approval', 0, -1),
	('3cf939e017830c8c', '2027-01-04 15:00:00+00', 'refund', 'pay', 'approval', 1, 1),
	('697641b76339708f', '2027-01-04 15:00:00+00', NULL, NULL, 'flagged', 1, 1),
	('traced_fcc0f181c1f1220b', '2026-05-28 20:00:00+00', NULL, 'root', 'failed_step', 1, 1),
	('bb967bd2e0b0feaa', '2027-01-04 15:00:00+00', NULL, NULL, 'question', 1, 1),
	('bb967bd2e0b0feaa', '2027-01-04 15:00:00+00', NULL, NULL, 'question', 0, -1),
	('bb967bd2e0b0feaa', '2027-01-04 15:00:00+00', NULL, NULL, 'question', 1, 1),
	('cb2773cdebacd7fb', '2027-01-04 15:00:00+00', NULL, 'charge', 'question', 1, 1),
	('17342c7f492c5bdb', '2027-01-04 15:00:00+00', NULL, 'billing', 'question', 1, 1),
	('17342c7f492c5bdb', '2027-01-04 15:00:00+00', NULL, 'billing', 'question', 1, 1),
	('af2c23012982e387', '2027-01-04 15:00:00+00', NULL, 'ship', 'approval', 1, 1);

INSERT INTO public.review_counts VALUES
	('6336502c391dad77', '2027-01-04 15:00:00+00', 'leads', 'extract', 'broken_handoff', 1, 1),
	('76621b3de99276f0', '2027-01-04 15:00:00+00', 'research', 'look', 'merge_conflict', 1, 1),
	('8a6ece40a1f4c38f', '2027-01-04 15:00:00+00', NULL, 'draft', 'approval', 1, 1),
	('93f441abf9924965', '2027-01-04 15:00:00+00', NULL, 'plan', 'question', 1, 1),
	('9ab1b6f57dac0443', '2027-01-04 15:00:00+00', 'research', 'send', 'approval', 1, 1),
	('9c9adbc11d7a2539', '2027-01-04 15:00:00+00', 'leads', NULL, 'migration', 1, 1),
	('d22d68dea6234933', '2027-01-04 15:00:00+00', 'leads', 'extract', 'failed_step', 1, 1),
	('e0b7242f114ac73b', '2027-01-04 15:00:00+00', NULL, NULL, 'flagged', 1, 1),
	('e816177d33afab09', '2027-01-04 15:00:00+00', 'leads', 'score', 'stalled', 1, 1);

INSERT INTO public.reviews VALUES
	('rev_0myhffz9g007f7116f90d', 'failed', 3, 'leads', 'failed_step', 'open', 'd22d68dea6234933', 'extract failed: The CRM is down', 'extract', '{"review_id":"rev_0myhffz9g007f7116f90d","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}', '{"agent":"extract","status":"failed","error":{"message":"The CRM is down"},"lease_id":"lease_1_c65431de89c24cf9aacf16c17590d8ab"}', 'rev_0myhffz9g007f7116f90d
extract failed: the crm is down
extract
leads

the crm is down', NULL, NULL, '2027-01-04 15:21:14.308+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzc500da5a571e15', 'broken-handoff', 1, 'leads', 'broken_handoff', 'open', '6336502c391dad77', 'score needs `firm`', 'extract', '{"review_id":"rev_0myhffzc500da5a571e15","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}', '{"agent":"extract","status":"passed","output":{"name":"Acme"}}', 'rev_0myhffzc500da5a571e15
score needs `firm`
extract
leads

', NULL, NULL, '2027-01-04 15:21:14.404+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzd2007e0847f337', 'stalled', 2, 'leads', 'stalled', 'open', 'e816177d33afab09', 'score failed: No answer in time', 'score', '{"review_id":"rev_0myhffzd2007e0847f337","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}', '{"agent":"score","status":"failed","error":{"message":"No answer in time"},"timed_out":true}', 'rev_0myhffzd2007e0847f337
score failed: no answer in time
score
leads

no answer in time', NULL, NULL, '2027-01-04 15:21:14.438+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzdy00dbf9ce3fdf', 'migrating', 2, 'leads', 'migration', 'open', '9c9adbc11d7a2539', 'Cannot move to version 2: /payload/region is required', NULL, '{"review_id":"rev_0myhffzdy00dbf9ce3fdf","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}', '{"to":"2"}', 'rev_0myhffzdy00dbf9ce3fdf
cannot move to version 2: /payload/region is required

leads

', NULL, NULL, '2027-01-04 15:21:14.464+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzg400164850ebed', 'gate', 3, 'research', 'approval', 'open', '9ab1b6f57dac0443', 'Approve before send runs', 'send', '{"review_id":"rev_0myhffzg400164850ebed","subject":"gate","title":"Approve before send runs","kind":"approval","agent":"send"}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":5}}', 'rev_0myhffzg400164850ebed
approve before send runs
send
research

approve before send runs
size 5 · card [masked] · notes news, crm', NULL, NULL, '2027-01-04 15:21:14.546+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before send runs","source":"payload","fields":[{"label":"Card","path":"/card","value":"[masked]","editable":false},{"label":"Notes","path":"/notes","value":["news","crm"],"editable":false},{"label":"Size","path":"/size","value":5,"editable":false}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzh0002d119df0e1', 'conflict', 3, 'research', 'merge_conflict', 'open', '76621b3de99276f0', 'The branches of look disagree on `size`', 'look', '{"review_id":"rev_0myhffzh0002d119df0e1","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":9}}', 'rev_0myhffzh0002d119df0e1
the branches of look disagree on `size`
look
research

', NULL, NULL, '2027-01-04 15:21:14.579+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzhj00f5363e3760', 'held', 1, NULL, 'approval', 'open', '8a6ece40a1f4c38f', 'Approve the result of draft', 'draft', '{"review_id":"rev_0myhffzhj00f5363e3760","subject":"passed_step","title":"Approve the result of draft","kind":"approval","agent":"draft"}', '{"agent":"draft","status":"passed","output":{"body":"Hello"},"hold":true}', 'rev_0myhffzhj00f5363e3760
approve the result of draft
draft

approve the result of draft
body hello', NULL, NULL, '2027-01-04 15:21:14.598+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of draft","source":"payload","fields":[{"label":"Body","path":"/body","value":"Hello","editable":false}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzi5003ae8d62dfc', 'question', 1, NULL, 'question', 'open', '93f441abf9924965', 'How many?', 'plan', '{"review_id":"rev_0myhffzi5003ae8d62dfc","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}', '{"kind":"question","title":"How many?","agent":"plan","response_schema":{"type":"integer"}}', 'rev_0myhffzi5003ae8d62dfc
how many?
plan

', NULL, NULL, '2027-01-04 15:21:14.619+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"How many?","source":"data","fields":[]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzla007296c16989', 'flagged', 13, NULL, 'flagged', 'open', 'e0b7242f114ac73b', 'The page looks wrong', NULL, '{"review_id":"rev_0myhffzla007296c16989","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}', '{"kind":"flagged","title":"The page looks wrong"}', 'rev_0myhffzla007296c16989
the page looks wrong

', NULL, NULL, '2027-01-04 15:21:14.734+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"The page looks wrong","source":"payload","fields":[]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzsz0098d1d0464f', 'delegated', 1, NULL, 'approval', 'open', 'ec73c7633be6f843', 'Approve the artifact of writer', 'writer', '{"review_id":"rev_0myhffzsz0098d1d0464f","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0myhffzlz000c62956772","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}', '{"artifact":"It is on its way"}', 'rev_0myhffzsz0098d1d0464f
approve the artifact of writer
writer

approve the artifact of writer
reply it is on its way', NULL, NULL, '2027-01-04 15:21:15.011+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the artifact of writer","source":"payload","fields":[{"label":"Reply","path":"/reply","value":"It is on its way","editable":false}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffztm00666d369157', 'proposed', 1, NULL, 'approval', 'open', '8088067c3a973868', 'Approve the draft of editor', 'editor', '{"review_id":"rev_0myhffztm00666d369157","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the draft of editor","proposal":{"title":"Spring"}}', '{"agent":"editor","output":{"title":"Spring"}}', 'rev_0myhffztm00666d369157
approve the draft of editor
editor

approve the draft of editor
title spring', NULL, NULL, '2027-01-04 15:21:15.034+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the draft of editor","source":"payload","fields":[{"label":"Title","path":"/title","value":"Spring","editable":false}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzue0098255eb15e', NULL, NULL, NULL, 'broken_handoff', 'open', 'a39be6e268273543', 'A handoff to send lacks `session_id`, `user_id` and `originating_task`', NULL, '{"review_id":"rev_0myhffzue0098255eb15e","kind":"broken_handoff","subject":"session","title":"A handoff to send lacks `session_id`, `user_id` and `originating_task`","agent":null,"errors":[{"path":"/session_id","message":"is required"},{"path":"/user_context/user_id","message":"is required"},{"path":"/user_context/originating_task","message":"is required"}],"data":{"to":"send"}}', '{"payload":{"score":8}}', 'rev_0myhffzue0098255eb15e
a handoff to send lacks `session_id`, `user_id` and `originating_task`

{"payload":{"score":8}}', NULL, NULL, '2027-01-04 15:21:15.063+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg04p00bcc5cf4f9e', 'forked-while-held', 0, 'refund', 'approval', 'open', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myhfg04p00bcc5cf4f9e","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"at":2,"session_id":"forked-while-held"}', 'rev_0myhfg04p00bcc5cf4f9e
approve the result of quote
quote
refund

approve the result of quote
amount 900', NULL, NULL, '2027-01-04 15:21:15.432+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false,"before":0}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzuz00327493ef1a', 'fixed', 1, NULL, 'failed_step', 'decided', '1c588fd6d00157da', 'mail failed: The mailbox is full', 'mail', '{"review_id":"rev_0myhffzuz00327493ef1a","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}', '{"agent":"mail","status":"failed","error":{"message":"The mailbox is full"}}', 'rev_0myhffzuz00327493ef1a
mail failed: the mailbox is full
mail

the mailbox is full', NULL, '{"review_id":"rev_0myhffzuz00327493ef1a","action":"skip","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T15:21:15.131Z","seq":2}', '2027-01-04 15:21:15.083+00', NULL, NULL, '2027-01-04 15:21:15.131+00', 2, NULL, NULL, NULL, NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzy000a755d4bb3c', 'rejected', 1, NULL, 'approval', 'decided', 'aefd81f3b1f4fcd2', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myhffzy000a755d4bb3c","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"total":120},"hold":true}', 'rev_0myhffzy000a755d4bb3c
approve the result of quote
quote

approve the result of quote
total 120', NULL, '{"review_id":"rev_0myhffzy000a755d4bb3c","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T15:21:15.210Z","seq":2}', '2027-01-04 15:21:15.192+00', NULL, NULL, '2027-01-04 15:21:15.21+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Total","path":"/total","value":120,"editable":false}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzyy00297c15a363', 'rejected', 3, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0myhffzyy00297c15a363","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0myhffzyy00297c15a363
pay failed: the card was declined
pay

the card was declined', NULL, '{"review_id":"rev_0myhffzyy00297c15a363","action":"retry","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T15:21:15.238Z","seq":4}', '2027-01-04 15:21:15.226+00', NULL, NULL, '2027-01-04 15:21:15.238+00', 2, NULL, NULL, NULL, NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhffzzm006d23e00d8b', 'rejected', 5, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0myhffzzm006d23e00d8b","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0myhffzzm006d23e00d8b
pay failed: the card was declined
pay

the card was declined', NULL, '{"review_id":"rev_0myhffzzm006d23e00d8b","action":"reject","actor":"sample admin","note":"Not a customer","answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T15:21:15.280Z","seq":6}', '2027-01-04 15:21:15.25+00', NULL, NULL, '2027-01-04 15:21:15.28+00', 2, NULL, NULL, NULL, NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg00x00a9946426b4', 'called', 1, NULL, 'question', 'open', '9d2cad56acbdb1f0', 'Refund?', NULL, '{"review_id":"rev_0myhfg00x00a9946426b4","kind":"question","subject":"question","agent":null,"title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}', '{"kind":"question","title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}', 'rev_0myhfg00x00a9946426b4
refund?

refund?
sum 900', NULL, NULL, '2027-01-04 15:21:15.297+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Refund?","source":"arguments","fields":[{"label":"Sum","path":"/sum","value":900,"editable":false}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg01r000c7ec177c3', 'held-again', 2, 'refund', 'approval', 'decided', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myhfg01r000c7ec177c3","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"amount":900}}', 'rev_0myhfg01r000c7ec177c3
approve the result of quote
quote
refund

approve the result of quote
amount 900', NULL, '{"review_id":"rev_0myhfg01r000c7ec177c3","action":"reject","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T15:21:15.344Z","seq":3}', '2027-01-04 15:21:15.326+00', NULL, NULL, '2027-01-04 15:21:15.344+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false,"before":0}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg03b00b1e8f215e6', 'held-again', 4, 'refund', 'approval', 'open', '0dd753620476b1b8', 'Approve the result of price', 'price', '{"review_id":"rev_0myhfg03b00b1e8f215e6","subject":"passed_step","title":"Approve the result of price","kind":"approval","agent":"price"}', '{"expected_seq":3,"revert_to":2,"effects":"same"}', 'rev_0myhfg03b00b1e8f215e6
approve the result of quote
quote
refund

approve the result of quote
amount 900', NULL, NULL, '2027-01-04 15:21:15.374+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of price","source":"payload","fields":[{"label":"Sum","path":"/sum","value":900,"editable":false,"before":0}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg05b00e2df5ceb7b', 'lapsed', 1, 'refund', 'approval', 'decided', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myhfg05b00e2df5ceb7b","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"amount":120}}', 'rev_0myhfg05b00e2df5ceb7b
approve the result of quote
quote
refund

approve the result of quote
amount 120', NULL, '{"review_id":"rev_0myhfg05b00e2df5ceb7b","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T15:21:15.471Z","seq":2}', '2027-01-04 15:21:15.455+00', NULL, NULL, '2027-01-04 15:21:15.471+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":120,"editable":false,"before":0}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg0nk000063a6aab9', 'ai-sdk', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0myhfg0nk000063a6aab9","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false}}}', '{"expected_seq":5,"stalled_after_ms":30000,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false}},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"cannot":["take_long_answers"],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0myhfg0nk000063a6aab9
allow refund?
billing

', NULL, NULL, '2027-01-04 15:21:16.087+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Allow refund?","source":"arguments","fields":[]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg0qa007a9155bf3a', 'engine', 2, NULL, 'approval', 'open', 'af2c23012982e387', 'Approve before ship runs', 'ship', '{"review_id":"rev_0myhfg0qa007a9155bf3a","subject":"gate","title":"Approve before ship runs","kind":"approval","agent":"ship","key":"ship"}', '{"items":[{"actor":"ship","gate":{"agent":"ship","key":"ship"},"record":{},"cannot":["keep_effects","take_long_edits","edit_past_calls"],"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}]}]}', 'rev_0myhfg0qa007a9155bf3a
approve before ship runs
ship

approve before ship runs
args 7', NULL, NULL, '2027-01-04 15:21:16.21+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before ship runs","source":"payload","fields":[{"label":"Args","path":"/ship/args","value":[7],"editable":false}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg05r0013ed17adf3', 'lapsed', 2, 'refund', 'approval', 'decided', '3cf939e017830c8c', 'Approve before pay runs', 'pay', '{"review_id":"rev_0myhfg05r0013ed17adf3","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}', '{"action":"approve","expected_seq":1}', 'rev_0myhfg05r0013ed17adf3
approve before pay runs
pay
refund

approve before pay runs
amount 120', NULL, '{"review_id":"rev_0myhfg05r0013ed17adf3","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T15:21:15.493Z","seq":3}', '2027-01-04 15:21:15.471+00', NULL, NULL, '2027-01-04 15:21:15.493+00', 2, NULL, NULL, '{"title":"Approve before pay runs","source":"payload","fields":[{"label":"Amount","path":"/amount","value":120,"editable":false}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg06v00c7a6c7402a', 'lapsed', 4, 'refund', 'approval', 'open', '3cf939e017830c8c', 'Approve before pay runs', 'pay', '{"review_id":"rev_0myhfg06v00c7a6c7402a","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}', '{"expected_seq":3,"patch":[{"op":"add","path":"/amount","value":900}]}', 'rev_0myhfg06v00c7a6c7402a
approve before pay runs
pay
refund

approve before pay runs
amount 900', NULL, NULL, '2027-01-04 15:21:15.509+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before pay runs","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg07s003bba779df7', 'over-budget', 1, NULL, 'flagged', 'open', '697641b76339708f', 'The run has used up its budget: 120 tokens spent of 100 allowed', NULL, '{"review_id":"rev_0myhfg07s003bba779df7","kind":"flagged","subject":"session","agent":null,"title":"The run has used up its budget: 120 tokens spent of 100 allowed","budget":{"tokens":100},"actions":["approve"]}', '{"agent":"think","status":"passed","usage":{"input_tokens":90,"output_tokens":30}}', 'rev_0myhfg07s003bba779df7
the run has used up its budget: 120 tokens spent of 100 allowed

', NULL, NULL, '2027-01-04 15:21:15.532+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"The run has used up its budget: 120 tokens spent of 100 allowed","source":"payload","fields":[]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg0920018c9c8246f', 'traced', 2, NULL, 'failed_step', 'open', 'traced_fcc0f181c1f1220b', 'root failed: Out of turns', 'root', '{"review_id":"rev_0myhfg0920018c9c8246f","kind":"failed_step","subject":"failed_step","agent":"root","title":"root failed: Out of turns"}', NULL, 'rev_0myhfg0920018c9c8246f
root failed: out of turns
root

out of turns', NULL, NULL, '2027-01-04 15:21:15.586+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, '2026-05-28 20:26:40.003+00', 1, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg0a700dfa6984e7a', 'ruled', 1, NULL, 'question', 'decided', 'bb967bd2e0b0feaa', 'Credit?', NULL, '{"review_id":"rev_0myhfg0a700dfa6984e7a","kind":"question","subject":"question","agent":null,"title":"Credit?","call":{"name":"credit","arguments":{"sum":40}}}', '{"kind":"question","title":"Credit?","call":{"name":"credit","arguments":{"sum":40}}}', 'rev_0myhfg0a700dfa6984e7a
credit?

credit?
sum 40', NULL, '{"review_id":"rev_0myhfg0a700dfa6984e7a","action":"approve","actor":"rule: small","note":null,"answer":null,"verdict":{"kind":"run","arguments":{"sum":40}},"revert_to":null,"timestamp":"2027-01-04T15:21:15.653Z","seq":2}', '2027-01-04 15:21:15.631+00', NULL, NULL, '2027-01-04 15:21:15.653+00', 2, NULL, NULL, '{"title":"Credit?","source":"arguments","fields":[{"label":"Sum","path":"/sum","value":40,"editable":false}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, 'small', 'decided', NULL, NULL, NULL, NULL),
	('rev_0myhfg0by00b4d342b7b1', 'ruled', 3, NULL, 'question', 'open', 'bb967bd2e0b0feaa', 'Credit?', NULL, '{"review_id":"rev_0myhfg0by00b4d342b7b1","kind":"question","subject":"question","agent":null,"title":"Credit?","call":{"name":"credit","arguments":{"sum":900}}}', '{"kind":"question","title":"Credit?","call":{"name":"credit","arguments":{"sum":900}}}', 'rev_0myhfg0by00b4d342b7b1
credit?

credit?
sum 900', NULL, NULL, '2027-01-04 15:21:15.694+00', NULL, NULL, NULL, 0, NULL, NULL, '{"title":"Credit?","source":"arguments","fields":[{"label":"Sum","path":"/sum","value":900,"editable":false}]}', NULL, 0, 'finance', false, 'leads', NULL, NULL, NULL, 'large', 'routed', NULL, 'large', NULL, NULL),
	('rev_0myhfg0ka009eb9204e00', 'langgraph', 6, NULL, 'question', 'open', 'cb2773cdebacd7fb', 'Which card?', 'charge', '{"review_id":"rev_0myhfg0ka009eb9204e00","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f208527-bd1b-6c70-8001-76e6ff5073c0 764336ff-d3da-509f-97b4-2ab29b36c5bd 5ec21a5e31449cfa82937be5bfde6962 0"}', '{"seq":4,"epoch":0,"stalled_after_ms":30000,"rounds_numbers":true,"saves":[{"op":"checkpoint","ns":"","id":"1f208527-bd1b-6c70-8001-76e6ff5073c0","parent":"1f208527-bcd4-6fa0-8000-46e5543cc70c","checkpoint":{"v":4,"ts":"2027-01-04T15:21:15.959Z","channel_versions":{"__start__":2.52142244,"branch:to:price":3.61601657,"total":3.61601657,"branch:to:charge":3.61601657},"versions_seen":{"__input__":{},"__start__":{"__start__":1.74897366},"price":{"branch:to:price":2.52142244}}},"metadata":{"source":"loop","step":1,"parents":{}},"channels":[{"channel":"total","value":120},{"channel":"__pregel_tasks","patch":[]},{"channel":"branch:to:charge","value":null}],"new_versions":["branch:to:price","total","branch:to:charge"]},{"op":"writes","ns":"","checkpoint":"1f208527-bd1b-6c70-8001-76e6ff5073c0","task":"764336ff-d3da-509f-97b4-2ab29b36c5bd","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"5ec21a5e31449cfa82937be5bfde6962","value":"Which card?"}]}],"duration_ms":1}]}', 'rev_0myhfg0ka009eb9204e00
which card?
charge

which card?
details which card?', NULL, NULL, '2027-01-04 15:21:15.974+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Which card?","source":"data","fields":[{"label":"Details","path":"","value":"Which card?","editable":false}]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('rev_0myhfg0ps0020b4796e5e', 'openai-agents', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0myhfg0ps0020b4796e5e","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false,"required":[]},"allow":["approve","edit","respond","skip"]}}', '{"expected_seq":5,"stalled_after_ms":30000,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false,"required":[]},"allow":["approve","edit","respond","skip"]},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"cannot":["take_long_answers"],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0myhfg0ps0020b4796e5e
allow refund?
billing

', NULL, NULL, '2027-01-04 15:21:16.19+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Allow refund?","source":"arguments","fields":[]}', NULL, 0, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);

INSERT INTO public.rule_turns VALUES
	('small', '2027-01-04', 1);

INSERT INTO public.saved_fixes VALUES
	('saved_0myhffzxb0094ab79dfa5', 'Skip full mailboxes', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'sample admin', NULL, '2027-01-04 15:21:15.167+00');

INSERT INTO public.sessions VALUES
	('failed', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\x584f26d0d9618f741d92f397e4be73879beb5d35e15bbe421e6c4d235c4b6968', 1, 1, '{extract}', 'rev_0myhffz9g007f7116f90d', NULL, false, NULL, true, '2027-01-04 15:21:14.243+00', '2027-01-04 15:21:14.308+00', DEFAULT, 1, NULL),
	('broken-handoff', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xf4c2ee4149eadfad22c8fa5302be7c3883e04450d949e0e7bbaa1e6339769909', 0, 1, '{score}', 'rev_0myhffzc500da5a571e15', NULL, false, NULL, true, '2027-01-04 15:21:14.397+00', '2027-01-04 15:21:14.404+00', DEFAULT, 0, NULL),
	('stalled', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x6c049708f7a05a0c8a6ac810eedffb2c8482a36a216e26511798b0375a8bdf44', 0, 2, '{score}', 'rev_0myhffzd2007e0847f337', NULL, false, NULL, true, '2027-01-04 15:21:14.424+00', '2027-01-04 15:21:14.438+00', DEFAULT, 0, NULL),
	('migrating', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x1d2391a332089b364246a8b992a29c22c7a274312a992ce2cf6879696ab6ca5e', 0, 1, '{score}', 'rev_0myhffzdy00dbf9ce3fdf', NULL, false, NULL, true, '2027-01-04 15:21:14.451+00', '2027-01-04 15:21:14.464+00', DEFAULT, 0, NULL),
	('migrated', 'leads', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\x67b32711c2385b7a8499c5482babb1b3e6b8f5c2cedc8bad307ea0c5878d917a', 1, 2, '{}', NULL, NULL, false, NULL, true, '2027-01-04 15:21:14.489+00', '2027-01-04 15:21:14.522+00', DEFAULT, 0, NULL),
	('gate', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\xc766f81e43de942834514e0087051c62516351d5673fcbbcf163ba3a59150170', 0, 2, '{send}', 'rev_0myhffzg400164850ebed', NULL, false, NULL, true, '2027-01-04 15:21:14.533+00', '2027-01-04 15:21:14.546+00', DEFAULT, 0, NULL),
	('conflict', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\x06c737d3ffd80c3fd43ce8d986d6ca16cf57b311c52c14fa2b91e8323dd95205', 0, 2, '{send}', 'rev_0myhffzh0002d119df0e1', NULL, false, NULL, true, '2027-01-04 15:21:14.568+00', '2027-01-04 15:21:14.579+00', DEFAULT, 0, NULL),
	('question', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x7b8a1a904628a3ad34cc2610a39f620c60224c9526e3772088d200e5b843761d', 0, 0, '{}', 'rev_0myhffzi5003ae8d62dfc', NULL, false, NULL, true, '2027-01-04 15:21:14.612+00', '2027-01-04 15:21:14.619+00', DEFAULT, 0, NULL),
	('langgraph', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"langgraph","originating_task":"unknown"}', 'waiting', 6, '\xd388206a18c4378b9ca4c25c7c83e27ab2f87e5c04757862ca5152fb2126e5f3', 0, 1, '{}', 'rev_0myhfg0ka009eb9204e00', NULL, false, NULL, true, '2027-01-04 15:21:15.943+00', '2027-01-04 15:21:15.974+00', DEFAULT, 0, NULL),
	('openai-agents', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"}', 'waiting', 6, '\x46178646a2cf177e6112e60f2fbe733c385a89d7c86647df53a49eca7bd84f73', 0, 1, '{}', 'rev_0myhfg0ps0020b4796e5e', NULL, false, NULL, true, '2027-01-04 15:21:16.135+00', '2027-01-04 15:21:16.19+00', DEFAULT, 0, NULL),
	('held', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x25f1abec70de8e421f65b207a43f611668dab899deba60d9c9f49014cc116f58', 0, 1, '{}', 'rev_0myhffzhj00f5363e3760', NULL, false, NULL, true, '2027-01-04 15:21:14.593+00', '2027-01-04 15:21:14.598+00', DEFAULT, 0, NULL),
	('fixed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\x8578d3e7aa5976ff86eb7db321a1a4c7a58957f3b13ee0889efb79cbc95af023', 1, 3, '{}', NULL, NULL, false, NULL, true, '2027-01-04 15:21:15.079+00', '2027-01-04 15:21:15.18+00', DEFAULT, 0, NULL),
	('rejected', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'rejected', 6, '\x38628e8d9afa55f6e541106998e8946b106926d03c3f8d5dfd026d70bc6c5efc', 3, 3, '{}', NULL, NULL, false, NULL, true, '2027-01-04 15:21:15.187+00', '2027-01-04 15:21:15.28+00', DEFAULT, 0, NULL),
	('called', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xd4b06517c2aaa358e0499612483d0f3cd47516e4bfcde7dc99aec054c1711382', 0, 0, '{}', 'rev_0myhfg00x00a9946426b4', NULL, false, NULL, true, '2027-01-04 15:21:15.293+00', '2027-01-04 15:21:15.297+00', DEFAULT, 0, NULL),
	('forked-while-held', 'refund', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 0, '\x928d2321d8b6bf927828aa114e1d75b0424bb36e0db79667ce2b4900fe1d8ef9', 0, 1, '{pay}', 'rev_0myhfg04p00bcc5cf4f9e', NULL, false, NULL, true, '2027-01-04 15:21:15.432+00', '2027-01-04 15:21:15.432+00', DEFAULT, 0, NULL),
	('flagged', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 13, '\xdb387cd96b305dd1a0c637a0646bd748c03a8ac1af6576915a043c9984335f13', 3, 10, '{}', 'rev_0myhffzla007296c16989', NULL, false, NULL, true, '2027-01-04 15:21:14.638+00', '2027-01-04 15:21:14.734+00', DEFAULT, 0, NULL),
	('delegated', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xfe3c487644c5ed718315d8e1127bdb43a246e0aa0a06af175b2123d56b7fb099', 0, 0, '{}', 'rev_0myhffzsz0098d1d0464f', NULL, false, NULL, true, '2027-01-04 15:21:14.752+00', '2027-01-04 15:21:15.011+00', DEFAULT, 0, NULL),
	('proposed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x42ae41157cbffe91ddbd6bb17b4ff55dbf2f04564d2be44f134572967c9fcf14', 0, 0, '{}', 'rev_0myhffztm00666d369157', NULL, false, NULL, true, '2027-01-04 15:21:15.028+00', '2027-01-04 15:21:15.034+00', DEFAULT, 0, NULL),
	('handed-off', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'running', 1, '\x6103a091e5d8d085628bffcd77cc45c578d0b58a3229a6a0b6cf6a6cf8e5f582', 0, 0, '{}', NULL, NULL, false, NULL, true, '2027-01-04 15:21:15.046+00', '2027-01-04 15:21:15.053+00', DEFAULT, 0, NULL),
	('held-again', 'refund', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 5, '\x572e5b2328356d75bd247c17c77e2a33c9e0bb0e8d88a58d87ff5261c010258a', 3, 1, '{pay}', 'rev_0myhfg03b00b1e8f215e6', NULL, false, NULL, true, '2027-01-04 15:21:15.315+00', '2027-01-04 15:21:15.411+00', DEFAULT, 0, NULL),
	('ruled', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\xf4a7c03e603a109c0ff21fac0b94583142648ce403de5139266f719df35bb78e', 0, 0, '{}', 'rev_0myhfg0by00b4d342b7b1', NULL, false, NULL, true, '2027-01-04 15:21:15.626+00', '2027-01-04 15:21:15.694+00', DEFAULT, 0, NULL),
	('lapsed', 'refund', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 4, '\x23800334852b78813fc01d6bd928f224802ec2ef82d790b65d4a2c33bd6302f9', 3, 1, '{pay}', 'rev_0myhfg06v00c7a6c7402a', NULL, false, NULL, true, '2027-01-04 15:21:15.449+00', '2027-01-04 15:21:15.509+00', DEFAULT, 0, NULL),
	('over-budget', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x83029c0cbe8b957992172509ef145523a6fbc6e5cd6b67972f6a9647f1418287', 0, 1, '{}', 'rev_0myhfg07s003bba779df7', NULL, false, NULL, true, '2027-01-04 15:21:15.527+00', '2027-01-04 15:21:15.532+00', DEFAULT, 0, NULL),
	('traced', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","originating_task":"root","source":"trace"}', 'waiting', 2, '\x5615c8510d346eeac7122a422328e1801fc9ee005acac830a02b0a873d7b0142', 0, 2, '{}', 'rev_0myhfg0920018c9c8246f', NULL, false, NULL, true, '2026-05-28 20:26:40+00', '2027-01-04 15:21:15.586+00', DEFAULT, 0, NULL),
	('cancelled', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'cancelled', 1, '\xfedf4666f0d0ae290007ab986ea1fe1e080a24e63f59668bd3c839eef7321ab2', 1, 0, '{}', NULL, NULL, false, NULL, true, '2027-01-04 15:21:15.751+00', '2027-01-04 15:21:15.798+00', DEFAULT, 0, NULL),
	('ai-sdk', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"}', 'waiting', 6, '\xe9611be1230d305a0ed38c8c2f5c1c74ce43549dbb759c0b3e05d950d21d7e21', 0, 1, '{}', 'rev_0myhfg0nk000063a6aab9', NULL, false, NULL, true, '2027-01-04 15:21:16.039+00', '2027-01-04 15:21:16.087+00', DEFAULT, 0, NULL),
	('engine', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x5e37c5cbd08471822b2457e1108a8430b9f1e4b16be7cb70ca9d318b61300379', 0, 0, '{}', 'rev_0myhfg0qa007a9155bf3a', NULL, false, NULL, true, '2027-01-04 15:21:16.204+00', '2027-01-04 15:21:16.21+00', DEFAULT, 0, NULL);

INSERT INTO public.settings VALUES
	('callback_secret', '{"current":"whsec_ANNrok6MkdXTGEwEEVkx1k7hv9qe+oCcc6jqaAnud2o="}'),
	('auth_secret', '"Mu2OdPxbyvtUQuMKbnUyvh8MdCpoR799Mlsb-1o3AQU"'),
	('mask_key', '"53eb0bdfd9f26b9fb0d85eaa4b24c23fbb1f6cfc6119e98ac408706fbca03b07"'),
	('rules', '{"rules":[{"name":"small","match":{"call":"credit"},"when":{"properties":{"sum":{"type":"number","minimum":0,"maximum":50}}},"then":{"action":"approve","spot_check":1}},{"name":"large","match":{"call":"credit"},"then":{"team":"finance","priority":"urgent","escalate_to":"leads"}}]}');

INSERT INTO public.snapshots VALUES
	('flagged', 9, '{"session_id":"flagged","pipeline":null,"user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"created_at":"2027-01-04T15:21:14.638Z","pipeline_version":"unversioned","step_log":[{"agent":"fetch","step_index":1,"status":"passed","timestamp":"2027-01-04T15:21:14.644Z","seq":1},{"agent":"fetch","step_index":2,"status":"passed","timestamp":"2027-01-04T15:21:14.650Z","seq":2},{"agent":"fetch","step_index":3,"status":"passed","timestamp":"2027-01-04T15:21:14.655Z","seq":3},{"agent":"fetch","step_index":4,"status":"passed","timestamp":"2027-01-04T15:21:14.659Z","seq":4},{"agent":"fetch","step_index":5,"status":"passed","timestamp":"2027-01-04T15:21:14.665Z","seq":5},{"agent":"fetch","step_index":6,"status":"passed","timestamp":"2027-01-04T15:21:14.670Z","seq":6},{"agent":"fetch","step_index":7,"status":"passed","timestamp":"2027-01-04T15:21:14.674Z","seq":7},{"agent":"fetch","step_index":8,"status":"passed","timestamp":"2027-01-04T15:21:14.686Z","seq":8},{"agent":"fetch","step_index":9,"status":"passed","timestamp":"2027-01-04T15:21:14.691Z","seq":9}],"payload":{"page":"iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii"},"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"held":[],"seq":9,"epoch":0,"fence":0,"fences":{},"updated_at":"2027-01-04T15:21:14.691Z","used":{"steps":9,"tokens":0},"reviews":[],"decision":null,"reverts":[],"effects":[],"renewals":{},"changed":{"page":9},"since":0,"since_at":"2027-01-04T15:21:14.638Z","tries":{}}', '\xd42437b0161f6024a7f352c332a838aa7711905eabc2b1941c0429a4c33b3e66');

INSERT INTO public.spot_checks VALUES
	('spot_4cb7ace0c77f222896df15ed', 'ruled', 'rev_0myhfg0a700dfa6984e7a', 2, NULL, 'small', NULL, NULL, '2027-01-04 15:21:15.653+00');

INSERT INTO public.token_count_changes VALUES
	('2027-01-04 15:00:00+00', NULL, 'think', '697641b76339708f', 90, 30, 120),
	('2026-05-28 20:00:00+00', NULL, 'small', 'traced_fcc0f181c1f1220b', 10, 2, 12),
	('2027-01-04 15:00:00+00', NULL, 'billing', NULL, 0, 0, 0),
	('2027-01-04 15:00:00+00', NULL, 'billing', NULL, 0, 0, 0);

INSERT INTO public.token_spends VALUES
	('over-budget', 1, '2027-01-04 15:00:00+00', NULL, 'think', '697641b76339708f', 90, 30, 120),
	('traced', 1, '2026-05-28 20:00:00+00', NULL, 'small', 'traced_fcc0f181c1f1220b', 10, 2, 12),
	('openai-agents', 2, '2027-01-04 15:00:00+00', NULL, 'billing', NULL, 0, 0, 0),
	('openai-agents', 5, '2027-01-04 15:00:00+00', NULL, 'billing', NULL, 0, 0, 0);

INSERT INTO public.traces VALUES
	('11111111111111111111111111111111', 'traced', NULL, NULL, '2027-01-04 15:21:15.583+00');

INSERT INTO public.workers VALUES
	('leads', 'c270cb9f7b645378c767a9114f3159b2', 'worker-1', '{1}', '["extract"]', '2027-01-04 15:21:14.258+00');

SELECT pg_catalog.setval('public.masking_versions', 1, true);

SELECT pg_catalog.setval('public.priority_changes_change_seq', 1, false);

SELECT pg_catalog.setval('public.session_search_row_id_seq', 1, false);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (key_id);

ALTER TABLE ONLY public.audit_events
    ADD CONSTRAINT audit_events_pkey PRIMARY KEY (audit_id);

ALTER TABLE ONLY public.audit_positions
    ADD CONSTRAINT audit_positions_pkey PRIMARY KEY (audit_id);

ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_pkey PRIMARY KEY (comment_id);

ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.delegations
    ADD CONSTRAINT delegations_pkey PRIMARY KEY (delegation_id);

ALTER TABLE ONLY public.destinations
    ADD CONSTRAINT destinations_pkey PRIMARY KEY (destination_id);

ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_pkey PRIMARY KEY (session_id);

ALTER TABLE ONLY public.due_stages
    ADD CONSTRAINT due_stages_pkey PRIMARY KEY (session_id, stage);

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (session_id, seq);

ALTER TABLE ONLY public.external_ids
    ADD CONSTRAINT external_ids_pkey PRIMARY KEY (session_id, system);

ALTER TABLE ONLY public.first_approvals
    ADD CONSTRAINT first_approvals_pkey PRIMARY KEY (approval_id);

ALTER TABLE ONLY public.fix_items
    ADD CONSTRAINT fix_items_pkey PRIMARY KEY (fix_id, review_id);

ALTER TABLE ONLY public.fixes
    ADD CONSTRAINT fixes_pkey PRIMARY KEY (fix_id);

ALTER TABLE ONLY public.holdshort_migrations
    ADD CONSTRAINT holdshort_migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.import_parts
    ADD CONSTRAINT import_parts_pkey PRIMARY KEY (import_id, part);

ALTER TABLE ONLY public.kept_answers
    ADD CONSTRAINT kept_answers_pkey PRIMARY KEY (request_key);

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (session_id, stage);

ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (mark_id);

ALTER TABLE ONLY public.masking_changes
    ADD CONSTRAINT masking_changes_pkey PRIMARY KEY (pipeline);

ALTER TABLE ONLY public.one_time_links
    ADD CONSTRAINT one_time_links_pkey PRIMARY KEY (token_hash);

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (delivery_id);

ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.pipeline_versions
    ADD CONSTRAINT pipeline_versions_pkey PRIMARY KEY (name, version);

ALTER TABLE ONLY public.pipeline_warnings
    ADD CONSTRAINT pipeline_warnings_pkey PRIMARY KEY (name, version);

ALTER TABLE ONLY public.priority_changes
    ADD CONSTRAINT priority_changes_pkey PRIMARY KEY (review_id);

ALTER TABLE ONLY public.review_counts
    ADD CONSTRAINT review_counts_once UNIQUE NULLS NOT DISTINCT (cause, hour, pipeline, agent, kind);

ALTER TABLE ONLY public.review_viewers
    ADD CONSTRAINT review_viewers_pkey PRIMARY KEY (viewer_id);

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (review_id);

ALTER TABLE ONLY public.rule_turns
    ADD CONSTRAINT rule_turns_pkey PRIMARY KEY (rule);

ALTER TABLE ONLY public.saved_fixes
    ADD CONSTRAINT saved_fixes_pkey PRIMARY KEY (saved_fix_id);

ALTER TABLE ONLY public.search_blocks
    ADD CONSTRAINT search_blocks_pkey PRIMARY KEY (last_row);

ALTER TABLE ONLY public.search_removals
    ADD CONSTRAINT search_removals_pkey PRIMARY KEY (row_id);

ALTER TABLE ONLY public.session_search
    ADD CONSTRAINT session_search_pkey PRIMARY KEY (row_id);

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (session_id);

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.sign_in_attempts
    ADD CONSTRAINT sign_in_attempts_pkey PRIMARY KEY (subject);

ALTER TABLE ONLY public.sign_on_states
    ADD CONSTRAINT sign_on_states_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (session_id, seq);

ALTER TABLE ONLY public.spot_checks
    ADD CONSTRAINT spot_checks_pkey PRIMARY KEY (check_id);

ALTER TABLE ONLY public.token_counts
    ADD CONSTRAINT token_counts_once UNIQUE NULLS NOT DISTINCT (hour, pipeline, agent, cause);

ALTER TABLE ONLY public.token_spends
    ADD CONSTRAINT token_spends_pkey PRIMARY KEY (session_id, seq);

ALTER TABLE ONLY public.traces
    ADD CONSTRAINT traces_pkey PRIMARY KEY (trace_id);

ALTER TABLE ONLY public.unread_usage
    ADD CONSTRAINT unread_usage_pkey PRIMARY KEY (session_id, seq);

ALTER TABLE ONLY public.vaults
    ADD CONSTRAINT vaults_pkey PRIMARY KEY (session_id);

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (pipeline, offer_id);

CREATE UNIQUE INDEX api_keys_hash ON public.api_keys USING btree (hash);

CREATE UNIQUE INDEX api_keys_name ON public.api_keys USING btree (name);

CREATE INDEX audit_events_actors ON public.audit_events USING btree (actor_id, actor);

CREATE INDEX audit_events_by_action ON public.audit_events USING btree (action, at, audit_id);

CREATE INDEX audit_events_by_actor ON public.audit_events USING btree (actor, at, audit_id);

CREATE INDEX audit_events_by_actor_id ON public.audit_events USING btree (actor_id, at, audit_id);

CREATE INDEX audit_events_by_session ON public.audit_events USING btree (session_id, at, audit_id) WHERE (session_id IS NOT NULL);

CREATE INDEX audit_events_by_time ON public.audit_events USING btree (at, audit_id);

CREATE INDEX audit_events_unattached ON public.audit_events USING btree (review_id) WHERE ((session_id IS NULL) AND (review_id IS NOT NULL));

CREATE UNIQUE INDEX audit_positions_in_order ON public.audit_positions USING btree ("position") WHERE ("position" IS NOT NULL);

CREATE INDEX audit_positions_pending ON public.audit_positions USING btree (audit_id) WHERE ("position" IS NULL);

CREATE INDEX comments_by_review ON public.comments USING btree (review_id, created_at, comment_id);

CREATE INDEX comments_by_session ON public.comments USING btree (session_id, created_at, comment_id);

CREATE INDEX credentials_by_person ON public.credentials USING btree (person_id);

CREATE INDEX delegations_by_session ON public.delegations USING btree (session_id, created_at, delegation_id);

CREATE UNIQUE INDEX destinations_name ON public.destinations USING btree (name);

CREATE INDEX due_stages_in_order ON public.due_stages USING btree (pipeline, version, stage, ready_at, created_at);

CREATE UNIQUE INDEX entries_idempotency_key ON public.entries USING btree (session_id, idempotency_key) WHERE (idempotency_key IS NOT NULL);

CREATE UNIQUE INDEX external_ids_by_id ON public.external_ids USING btree (external_id, system);

CREATE INDEX external_ids_by_lower_id ON public.external_ids USING btree (lower(external_id));

CREATE INDEX first_approvals_by_session ON public.first_approvals USING btree (session_id, seq);

CREATE INDEX fix_items_by_review ON public.fix_items USING btree (review_id);

CREATE INDEX fix_items_by_session ON public.fix_items USING btree (fix_id, session_id);

CREATE INDEX fix_items_queued ON public.fix_items USING btree (fix_id, review_id) WHERE (outcome = 'queued'::text);

CREATE INDEX fixes_by_time ON public.fixes USING btree (created_at, fix_id);

CREATE INDEX fixes_under_way ON public.fixes USING btree (created_at) WHERE (status = ANY (ARRAY['trying'::text, 'running'::text]));

CREATE INDEX kept_answers_by_age ON public.kept_answers USING btree (created_at);

CREATE INDEX leases_by_request ON public.leases USING btree (request_key) WHERE (request_key IS NOT NULL);

CREATE UNIQUE INDEX leases_lease_id ON public.leases USING btree (lease_id);

CREATE INDEX logins_by_person ON public.logins USING btree (person_id);

CREATE UNIQUE INDEX logins_token_key ON public.logins USING btree (token);

CREATE INDEX marks_by_agent ON public.marks USING btree (agent, created_at, mark_id);

CREATE INDEX marks_by_label ON public.marks USING btree (label, created_at, mark_id);

CREATE INDEX marks_by_pipeline ON public.marks USING btree (pipeline, created_at, mark_id);

CREATE INDEX marks_by_session ON public.marks USING btree (session_id, created_at, mark_id);

CREATE INDEX marks_by_time ON public.marks USING btree (created_at, mark_id);

CREATE INDEX outbox_by_destination ON public.outbox USING btree (destination_id, created_at, delivery_id);

CREATE INDEX outbox_by_review ON public.outbox USING btree (review_id);

CREATE INDEX outbox_by_session ON public.outbox USING btree (session_id);

CREATE INDEX outbox_by_time ON public.outbox USING btree (created_at, delivery_id);

CREATE UNIQUE INDEX outbox_overdue_once ON public.outbox USING btree (review_id, destination_id, due_at) WHERE (event = 'review.overdue'::text);

CREATE INDEX outbox_pending ON public.outbox USING btree (destination_id, next_at) WHERE (status = 'pending'::text);

CREATE UNIQUE INDEX people_email_key ON public.people USING btree (email);

CREATE UNIQUE INDEX priority_changes_in_order ON public.priority_changes USING btree (change);

CREATE INDEX review_counts_by_hour ON public.review_counts USING btree (hour);

CREATE INDEX review_counts_open ON public.review_counts USING btree (cause) WHERE (open <> 0);

CREATE INDEX reviews_assigned ON public.reviews USING btree (assigned_to) WHERE ((status = 'open'::text) AND (assigned_to IS NOT NULL));

CREATE INDEX reviews_awaiting_rule ON public.reviews USING btree (created_at) WHERE (rule_outcome = 'pending'::text);

CREATE INDEX reviews_by_cause ON public.reviews USING btree (cause, status, created_at, review_id);

CREATE INDEX reviews_by_rule ON public.reviews USING btree (rule, decided_at, review_id) WHERE (rule IS NOT NULL);

CREATE INDEX reviews_by_session ON public.reviews USING btree (session_id);

CREATE INDEX reviews_by_status ON public.reviews USING btree (status, created_at, review_id);

CREATE INDEX reviews_by_time ON public.reviews USING btree (created_at, review_id);

CREATE INDEX reviews_claimed ON public.reviews USING btree (claimed_by) WHERE ((status = 'open'::text) AND (claimed_by IS NOT NULL));

CREATE INDEX reviews_decided ON public.reviews USING btree (decided_at, review_id) WHERE (status = 'decided'::text);

CREATE INDEX reviews_decided_by_first_team ON public.reviews USING btree (escalated_from, decided_at, review_id) WHERE ((status = 'decided'::text) AND (escalated_from IS NOT NULL));

CREATE INDEX reviews_decided_by_people ON public.reviews USING btree (decided_at) WHERE ((status = 'decided'::text) AND (rule_outcome IS DISTINCT FROM 'decided'::text));

CREATE INDEX reviews_decided_by_team ON public.reviews USING btree (team, decided_at, review_id) WHERE ((status = 'decided'::text) AND (team IS NOT NULL));

CREATE INDEX reviews_decided_with_due_time ON public.reviews USING btree (decided_at) WHERE ((status = 'decided'::text) AND (rule_outcome IS DISTINCT FROM 'decided'::text) AND (due_at IS NOT NULL));

CREATE INDEX reviews_dismissed ON public.reviews USING btree (decided_at) WHERE ((session_id IS NULL) AND (status = 'decided'::text));

CREATE INDEX reviews_due ON public.reviews USING btree (due_at) WHERE ((status = 'open'::text) AND (due_at IS NOT NULL));

CREATE INDEX reviews_failures_in_order ON public.reviews USING btree (session_id, seq, review_id) WHERE (kind <> ALL (ARRAY['approval'::text, 'question'::text]));

CREATE INDEX reviews_queue ON public.reviews USING btree (section, priority, created_at, review_id) WHERE (status = 'open'::text);

CREATE INDEX reviews_queue_by_cause ON public.reviews USING btree (cause, section, priority, created_at, review_id) WHERE (status = 'open'::text);

CREATE INDEX reviews_queue_by_first_team ON public.reviews USING btree (escalated_from, section, priority, created_at, review_id) WHERE ((status = 'open'::text) AND (escalated_from IS NOT NULL) AND (rule_outcome IS DISTINCT FROM 'pending'::text));

CREATE INDEX reviews_queue_by_team ON public.reviews USING btree (team, section, priority, created_at, review_id) WHERE ((status = 'open'::text) AND (team IS NOT NULL) AND (rule_outcome IS DISTINCT FROM 'pending'::text));

CREATE INDEX reviews_ruled ON public.reviews USING btree (created_at) WHERE (rule IS NOT NULL);

CREATE INDEX reviews_search ON public.reviews USING gin (search public.gin_trgm_ops);

CREATE INDEX reviews_to_escalate ON public.reviews USING btree (COALESCE(escalate_at, due_at)) WHERE ((status = 'open'::text) AND (escalate_to IS NOT NULL));

CREATE INDEX reviews_unattached ON public.reviews USING btree (review_id) WHERE (session_id IS NULL);

CREATE UNIQUE INDEX saved_fixes_name ON public.saved_fixes USING btree (cause, name);

CREATE UNIQUE INDEX session_search_by_session ON public.session_search USING btree (session_id, digest, piece);

CREATE INDEX sessions_by_pipeline ON public.sessions USING btree (pipeline, created_at, session_id);

CREATE INDEX sessions_by_status ON public.sessions USING btree (status, created_at, session_id);

CREATE INDEX sessions_by_time ON public.sessions USING btree (created_at, session_id);

CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id, created_at, session_id);

CREATE INDEX sessions_by_version ON public.sessions USING btree (pipeline_version, created_at, session_id);

CREATE INDEX sessions_due ON public.sessions USING btree (due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX sessions_ended ON public.sessions USING btree (ended_at) WHERE (ended_at IS NOT NULL);

CREATE INDEX sessions_runnable ON public.sessions USING btree (pipeline, created_at) WHERE runnable;

CREATE INDEX sessions_search_stale ON public.sessions USING btree (session_id) WHERE search_stale;

CREATE INDEX sign_on_states_by_identifier ON public.sign_on_states USING btree (identifier);

CREATE INDEX spot_checks_by_mark ON public.spot_checks USING btree (mark_id) WHERE (mark_id IS NOT NULL);

CREATE INDEX spot_checks_by_session ON public.spot_checks USING btree (session_id);

CREATE INDEX spot_checks_by_time ON public.spot_checks USING btree (created_at, check_id);

CREATE INDEX spot_checks_open ON public.spot_checks USING btree (created_at, check_id) WHERE (mark_id IS NULL);

CREATE INDEX token_spends_without_cause ON public.token_spends USING btree (session_id, seq) WHERE (cause IS NULL);

CREATE INDEX traces_by_claim ON public.traces USING btree (claimed_at);

CREATE INDEX traces_by_session ON public.traces USING btree (session_id);

CREATE TRIGGER audit_events_await_position AFTER INSERT ON public.audit_events FOR EACH ROW EXECUTE FUNCTION public.await_position();

CREATE TRIGGER audit_events_kept BEFORE DELETE ON public.audit_events FOR EACH ROW EXECUTE FUNCTION public.refuse_rewrite();

CREATE TRIGGER audit_events_unchanged BEFORE UPDATE ON public.audit_events FOR EACH ROW WHEN ((((to_jsonb(new.*) - '{actor,what,why}'::text[]) <> (to_jsonb(old.*) - '{actor,what,why}'::text[])) OR (NOT ((new.actor = old.actor) OR (starts_with(old.actor_id, 'saved_'::text) AND public.only_masks(old.actor, new.actor)))) OR (NOT public.only_masks(old.what, new.what)) OR (NOT ((new.why IS NULL) OR public.only_masks(old.why, new.why))))) EXECUTE FUNCTION public.refuse_rewrite();

CREATE TRIGGER entries_append_only BEFORE DELETE OR UPDATE ON public.entries FOR EACH ROW EXECUTE FUNCTION public.refuse_rewrite();

CREATE TRIGGER first_approvals_announced AFTER INSERT ON public.first_approvals FOR EACH ROW EXECUTE FUNCTION public.approval_given();

CREATE TRIGGER reviews_announce_decided AFTER UPDATE OF status ON public.reviews FOR EACH ROW WHEN (((old.status = 'open'::text) AND (new.status = 'decided'::text))) EXECUTE FUNCTION public.review_changed('review.decided');

CREATE TRIGGER reviews_announce_escalated AFTER UPDATE OF escalated_at ON public.reviews FOR EACH ROW WHEN (((new.status = 'open'::text) AND (new.escalated_at IS NOT NULL) AND (new.escalated_at IS DISTINCT FROM old.escalated_at))) EXECUTE FUNCTION public.review_changed('review.escalated');

CREATE TRIGGER reviews_announce_left AFTER UPDATE OF rule_outcome ON public.reviews FOR EACH ROW WHEN (((old.rule_outcome = 'pending'::text) AND (new.rule_outcome <> 'pending'::text) AND (new.status = 'open'::text))) EXECUTE FUNCTION public.review_changed('review.opened');

CREATE TRIGGER reviews_announce_opened AFTER INSERT ON public.reviews FOR EACH ROW WHEN ((new.status = 'open'::text)) EXECUTE FUNCTION public.review_changed('review.opened');

CREATE TRIGGER reviews_announce_overdue AFTER UPDATE OF due_at ON public.reviews FOR EACH ROW WHEN (((new.status = 'open'::text) AND (new.due_at <= now()) AND (new.due_at IS DISTINCT FROM old.due_at))) EXECUTE FUNCTION public.review_changed('review.overdue');

CREATE TRIGGER reviews_announce_sent AFTER UPDATE OF team ON public.reviews FOR EACH ROW WHEN (((new.status = 'open'::text) AND (new.escalated_at IS NULL) AND (new.team IS DISTINCT FROM old.team))) EXECUTE FUNCTION public.review_changed('review.sent');

CREATE TRIGGER reviews_counted AFTER INSERT OR DELETE OR UPDATE OF status, agent, cause ON public.reviews FOR EACH ROW EXECUTE FUNCTION public.count_reviews();

CREATE TRIGGER reviews_given_tokens AFTER INSERT ON public.reviews FOR EACH ROW WHEN ((new.kind <> ALL (ARRAY['approval'::text, 'question'::text]))) EXECUTE FUNCTION public.find_tokens_of_cause();

CREATE TRIGGER reviews_keeping_tokens AFTER UPDATE OF cause ON public.reviews FOR EACH ROW WHEN ((new.cause <> old.cause)) EXECUTE FUNCTION public.find_tokens_of_cause();

CREATE TRIGGER reviews_placed BEFORE INSERT ON public.reviews FOR EACH ROW WHEN ((new.session_id IS NOT NULL)) EXECUTE FUNCTION public.place_review();

CREATE TRIGGER reviews_queue_callback AFTER UPDATE OF status ON public.reviews FOR EACH ROW WHEN (((new.callback_url IS NOT NULL) AND (old.status = 'open'::text) AND (new.status = 'decided'::text))) EXECUTE FUNCTION public.queue_callback();

CREATE TRIGGER session_search_removed AFTER DELETE ON public.session_search FOR EACH ROW EXECUTE FUNCTION public.note_search_removal();

CREATE TRIGGER sessions_announce_ended AFTER UPDATE OF status ON public.sessions FOR EACH ROW WHEN (((new.status <> old.status) AND (new.status <> ALL (ARRAY['running'::text, 'waiting'::text])))) EXECUTE FUNCTION public.session_ended();

CREATE TRIGGER sessions_announce_ended_at_once AFTER INSERT ON public.sessions FOR EACH ROW WHEN ((new.status <> ALL (ARRAY['running'::text, 'waiting'::text]))) EXECUTE FUNCTION public.session_ended();

CREATE TRIGGER sessions_first_due AFTER INSERT ON public.sessions FOR EACH ROW WHEN (new.runnable) EXECUTE FUNCTION public.list_due_stages();

CREATE TRIGGER sessions_next_due AFTER UPDATE OF ready, pipeline_version ON public.sessions FOR EACH ROW WHEN (((new.ready IS DISTINCT FROM old.ready) OR (new.pipeline_version <> old.pipeline_version))) EXECUTE FUNCTION public.list_due_stages();

CREATE TRIGGER sessions_no_longer_due AFTER DELETE ON public.sessions FOR EACH ROW WHEN (old.runnable) EXECUTE FUNCTION public.list_due_stages();

CREATE TRIGGER token_spends_caused BEFORE INSERT ON public.token_spends FOR EACH ROW EXECUTE FUNCTION public.find_cause_of_tokens();

CREATE TRIGGER token_spends_counted AFTER INSERT OR DELETE OR UPDATE ON public.token_spends FOR EACH ROW EXECUTE FUNCTION public.count_tokens();

ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_review_fkey FOREIGN KEY (review_id) REFERENCES public.reviews(review_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_person_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.delegations
    ADD CONSTRAINT delegations_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.external_ids
    ADD CONSTRAINT external_ids_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.first_approvals
    ADD CONSTRAINT first_approvals_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.fix_items
    ADD CONSTRAINT fix_items_fix_fkey FOREIGN KEY (fix_id) REFERENCES public.fixes(fix_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.fix_items
    ADD CONSTRAINT fix_items_review_fkey FOREIGN KEY (review_id) REFERENCES public.reviews(review_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_person_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.one_time_links
    ADD CONSTRAINT one_time_links_person_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_review_fkey FOREIGN KEY (review_id) REFERENCES public.reviews(review_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.pipeline_warnings
    ADD CONSTRAINT pipeline_warnings_version_fkey FOREIGN KEY (name, version) REFERENCES public.pipeline_versions(name, version) ON DELETE CASCADE;

ALTER TABLE ONLY public.priority_changes
    ADD CONSTRAINT priority_changes_review_fkey FOREIGN KEY (review_id) REFERENCES public.reviews(review_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.session_search
    ADD CONSTRAINT session_search_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.spot_checks
    ADD CONSTRAINT spot_checks_mark_fkey FOREIGN KEY (mark_id) REFERENCES public.marks(mark_id) ON DELETE SET NULL;

ALTER TABLE ONLY public.spot_checks
    ADD CONSTRAINT spot_checks_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.token_spends
    ADD CONSTRAINT token_spends_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.unread_usage
    ADD CONSTRAINT unread_usage_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.vaults
    ADD CONSTRAINT vaults_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

