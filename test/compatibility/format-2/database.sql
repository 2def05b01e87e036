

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
    CONSTRAINT reviews_claim_expires CHECK (((claimed_by IS NULL) = (claimed_until IS NULL))),
    CONSTRAINT reviews_decided_has_decision CHECK (((status = 'decided'::text) = ((decision IS NOT NULL) AND (decided_at IS NOT NULL)))),
    CONSTRAINT reviews_kind_known CHECK ((kind = ANY (ARRAY['failed_step'::text, 'broken_handoff'::text, 'approval'::text, 'question'::text, 'flagged'::text, 'merge_conflict'::text, 'stalled'::text, 'migration'::text]))),
    CONSTRAINT reviews_priority_known CHECK (((priority >= 0) AND (priority <= 3))),
    CONSTRAINT reviews_status_known CHECK ((status = ANY (ARRAY['open'::text, 'decided'::text])))
);

CREATE FUNCTION public.announce_review(news text, review public.reviews, deadline_just_set boolean DEFAULT false) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, review_id, pipeline, seq, session_status, due_at, storm)
  SELECT d.destination_id, news, review.session_id, review.review_id, review.pipeline, s.seq, s.status, review.due_at,
    news || ' ' || review.cause
  FROM destinations_wanting(news, review.pipeline) d LEFT JOIN sessions s ON s.session_id = review.session_id
  WHERE news <> 'review.overdue' OR deadline_just_set
    OR review.due_at >= greatest(d.created_at, now() - interval '7 days')
  ON CONFLICT DO NOTHING;
END $$;

CREATE FUNCTION public.approval_given() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, review_id, pipeline, seq, session_status, due_at, storm)
  SELECT d.destination_id, 'approval.given', s.session_id, r.review_id, s.pipeline, s.seq, s.status, r.due_at,
    'approval.given ' || coalesce(r.cause, s.session_id)
  FROM sessions s LEFT JOIN reviews r ON r.review_id = NEW.review_id, destinations_wanting('approval.given', s.pipeline) d
  WHERE s.session_id = NEW.session_id;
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
  FROM destinations_wanting('session.ended', NEW.pipeline);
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
	('key_0myh6sfcw007001c8a2ba', '8296169aa0537c0c276ed8218fc6c07e83b18f8f99f7fb6188aabf965e4fc147', 'hs_f379bd', 'sample agent', 'agent', '{}', false, 'holdshort', '2027-01-04 11:18:58.496+00', '2027-01-04 11:18:59.092+00', NULL),
	('key_0myh6sfdv00d78a6ed2a7', '130323f4a4b221a2edc6b6e96dbcbcb06e3d8a12d3035ad2b16c60d4609e12b9', 'hs_83f7ed', 'sample admin', 'admin', '{}', true, 'holdshort', '2027-01-04 11:18:58.531+00', '2027-01-04 11:18:59.884+00', NULL);

INSERT INTO public.audit_events VALUES
	('aud_0myh6sfdk0009c175c844', '2027-01-04 11:18:58.52+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the agent key sample agent (key_0myh6sfcw007001c8a2ba)', NULL),
	('aud_0myh6sfdx00d242c27dbb', '2027-01-04 11:18:58.533+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the admin key sample admin (key_0myh6sfdv00d78a6ed2a7), which may reveal', NULL),
	('aud_0myh6sfni00521adb5d70', '2027-01-04 11:18:58.878+00', 'admin-1', 'per_0myh6sfmt000c8e45eace', 'person.joined', NULL, NULL, NULL, 'admin@example.com joined as admin', NULL),
	('aud_0myh6sfsr008233d3a043', '2027-01-04 11:18:59.067+00', 'sample agent', 'key_0myh6sfcw007001c8a2ba', 'pipeline.registered', NULL, NULL, 'leads', 'register version 1', NULL),
	('aud_0myh6sft600cf660cb7aa', '2027-01-04 11:18:59.082+00', 'sample agent', 'key_0myh6sfcw007001c8a2ba', 'pipeline.registered', NULL, NULL, 'leads', 'register version 2', NULL),
	('aud_0myh6sftr007550e48b9e', '2027-01-04 11:18:59.103+00', 'sample agent', 'key_0myh6sfcw007001c8a2ba', 'pipeline.registered', NULL, NULL, 'research', 'register version 1', NULL),
	('aud_0myh6sfve00fbbad1afdc', '2027-01-04 11:18:59.162+00', 'sample agent', 'key_0myh6sfcw007001c8a2ba', 'pipeline.registered', NULL, NULL, 'refund', 'register version 1', NULL),
	('aud_0myh6sfw000d04eba4bdd', '2027-01-04 11:18:59.184+00', 'sample agent', 'key_0myh6sfcw007001c8a2ba', 'pipeline.registered', NULL, NULL, 'refund', 'register version 2', NULL),
	('aud_0myh6sfy900921be377b9', '2027-01-04 11:18:59.265+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'step.marked', 'failed', NULL, 'leads', 'mark the step of extract at checkpoint 3', 'the mistake is here: It was down'),
	('aud_0myh6sfzq0051a6c38c4a', '2027-01-04 11:18:59.316+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'session.migrated', 'migrated', NULL, 'leads', 'migrate from version 1 to 2', NULL),
	('aud_0myh6sg2l005cd06f35da', '2027-01-04 11:18:59.414+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'session.edited', 'flagged', NULL, NULL, 'edit /tone', NULL),
	('aud_0myh6sg2s00da7e2d520d', '2027-01-04 11:18:59.425+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'session.reverted', 'flagged', NULL, NULL, 'revert to checkpoint 10', NULL),
	('aud_0myh6sg2x0007b568fa47', '2027-01-04 11:18:59.432+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'session.flagged', 'flagged', 'rev_0myh6sg2w00ca035976b2', NULL, 'flag', 'The page looks wrong'),
	('aud_0myh6sgb4002398bc9353', '2027-01-04 11:18:59.728+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'fix.started', NULL, NULL, NULL, 'skip 1 reviews of cause 1c588fd6d00157da, as fix_0myh6sgb2008106c69dfc', NULL),
	('aud_0myh6sgbf00aa4e847980', '2027-01-04 11:18:59.738+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'review.decided', 'fixed', 'rev_0myh6sgan005d8f158742', NULL, 'skip, as part of fix_0myh6sgb2008106c69dfc', NULL),
	('aud_0myh6sgc300f58e772c82', '2027-01-04 11:18:59.763+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'fix.saved', NULL, NULL, NULL, 'save "Skip full mailboxes"', NULL),
	('aud_0myh6sgcl0077fdbe45b6', '2027-01-04 11:18:59.78+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'review.decided', 'rejected', 'rev_0myh6sgcd00f6db620d69', NULL, 'approve', NULL),
	('aud_0myh6sgdc00c206505342', '2027-01-04 11:18:59.807+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'review.decided', 'rejected', 'rev_0myh6sgcr008ea5153e4a', NULL, 'retry', NULL),
	('aud_0myh6sgdv0048859f82c5', '2027-01-04 11:18:59.825+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'review.decided', 'rejected', 'rev_0myh6sgdi003517e1974e', NULL, 'reject', 'Not a customer'),
	('aud_0myh6sgev000ef7b4c3f4', '2027-01-04 11:18:59.858+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'review.decided', 'held-again', 'rev_0myh6sgei00c42bb863c9', 'refund', 'reject', NULL),
	('aud_0myh6sgf400070d3ecb6f', '2027-01-04 11:18:59.869+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'session.reverted', 'held-again', NULL, 'refund', 'revert to checkpoint 2', NULL),
	('aud_0myh6sgfb00e2c57fe5be', '2027-01-04 11:18:59.877+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'session.migrated', 'held-again', NULL, 'refund', 'migrate from version 1 to 2', NULL),
	('aud_0myh6sgfk00b0735abb40', '2027-01-04 11:18:59.886+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'session.forked', 'forked-while-held', NULL, 'refund', 'fork held-again at checkpoint 2', NULL),
	('aud_0myh6sgg30079c6366daa', '2027-01-04 11:18:59.904+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'review.decided', 'lapsed', 'rev_0myh6sgfr0094a3fd7202', 'refund', 'approve', NULL),
	('aud_0myh6sggm005c6f711dc3', '2027-01-04 11:18:59.925+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'review.decided', 'lapsed', 'rev_0myh6sgg1006affe81c85', 'refund', 'approve', NULL),
	('aud_0myh6sggt0031ee46cf4d', '2027-01-04 11:18:59.931+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'session.edited', 'lapsed', NULL, 'refund', 'edit /amount', NULL),
	('aud_0myh6sghj00ad8c874563', '2027-01-04 11:18:59.959+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'step.marked', 'over-budget', NULL, NULL, 'mark the step of think at checkpoint 1', 'loop: It asks itself'),
	('aud_0myh6sgi4002492b39ea4', '2027-01-04 11:18:59.98+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'session.forked', 'cancelled', NULL, NULL, 'fork rejected at checkpoint 0', NULL),
	('aud_0myh6sgia003b320f648b', '2027-01-04 11:18:59.986+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'session.cancelled', 'cancelled', NULL, NULL, 'cancel', NULL),
	('aud_0myh6sgt300dcf3e56326', '2027-01-04 11:19:00.375+00', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', 'data.exported', NULL, NULL, NULL, 'export everything, unmasked', NULL);

INSERT INTO public.audit_positions VALUES
	('aud_0myh6sfdk0009c175c844', 1),
	('aud_0myh6sfdx00d242c27dbb', 2),
	('aud_0myh6sfni00521adb5d70', 3),
	('aud_0myh6sfsr008233d3a043', 4),
	('aud_0myh6sft600cf660cb7aa', 5),
	('aud_0myh6sftr007550e48b9e', 6),
	('aud_0myh6sfve00fbbad1afdc', 7),
	('aud_0myh6sfw000d04eba4bdd', 8),
	('aud_0myh6sfy900921be377b9', 9),
	('aud_0myh6sfzq0051a6c38c4a', 10),
	('aud_0myh6sg2l005cd06f35da', 11),
	('aud_0myh6sg2s00da7e2d520d', 12),
	('aud_0myh6sg2x0007b568fa47', 13),
	('aud_0myh6sgb4002398bc9353', 14),
	('aud_0myh6sgbf00aa4e847980', 15),
	('aud_0myh6sgc300f58e772c82', 16),
	('aud_0myh6sgcl0077fdbe45b6', 17),
	('aud_0myh6sgdc00c206505342', 18),
	('aud_0myh6sgdv0048859f82c5', 19),
	('aud_0myh6sgev000ef7b4c3f4', 20),
	('aud_0myh6sgf400070d3ecb6f', 21),
	('aud_0myh6sgfb00e2c57fe5be', 22),
	('aud_0myh6sgfk00b0735abb40', 23),
	('aud_0myh6sgg30079c6366daa', 24),
	('aud_0myh6sggm005c6f711dc3', 25),
	('aud_0myh6sggt0031ee46cf4d', 26),
	('aud_0myh6sghj00ad8c874563', 27),
	('aud_0myh6sgi4002492b39ea4', 28),
	('aud_0myh6sgia003b320f648b', 29),
	('aud_0myh6sgt300dcf3e56326', 30);

INSERT INTO public.comments VALUES
	('com_0myh6sfxq0074aae4f2c7', 'failed', NULL, 'sample admin', '"Retry once the CRM is back"', '2027-01-04 11:18:59.247+00');

INSERT INTO public.credentials VALUES
	('cred_0myh6sfn00047b6fc077c', 'per_0myh6sfmt000c8e45eace', 'credential', 'per_0myh6sfmt000c8e45eace', 'd7dc6b22845e226b1d80d0284650ba7b:553fca35040e95908073211015481c92472141a04bcd6c018f74093ff9ccf4dbd1d0556ea9d7580aa8618a858879678d04455495280c8be68022fe29876adedb', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-04 11:18:58.858+00', '2027-01-04 11:18:58.858+00', NULL, NULL);

INSERT INTO public.delegations VALUES
	('dlg_0myh6sg3900a42d753128', 'delegated', NULL, '75abbfbc0617f37a74cfce95ac374cba', '{"at":0,"agent":"writer","stage":null,"into":"reply","paths":["/order"],"title":"Confirm the order","tokens":{"spec":177,"history":48,"estimated":false}}', '{"version":"1.0.0","target":"Mail","intent":"Confirm the order","invariants":{"pattern":null,"constraints":[],"dependencies":[]},"interface":null,"state":{"/order":7},"forbidden_patterns":[],"excluded_scope":[],"criteria":[{"id":"c1","text":"The tone is right","kind":"tick"}]}', '2027-01-04 11:18:59.67+00');

INSERT INTO public.entries VALUES
	('failed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.196Z","session_id":"failed","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\xe59fff4269dc2bc5820b80ec6fc7bd88586235d965ffaf8f1f38747d2d2dc801', NULL, '\xbea8fcda6edc7ac09a90435da490dc1b', NULL, NULL, NULL),
	('failed', 1, 'lease_lost', '{"seq":1,"kind":"lease_lost","actor":"worker-1","timestamp":"2027-01-04T11:18:59.212Z","stage":"extract","reason":"released","epoch":1}', '\x58d766a52db8c23f2bf66e3776c9b2b00c91a43efb9f8df03c3dfc60c77616c2', NULL, NULL, NULL, NULL, NULL),
	('failed', 2, 'effect', '{"seq":2,"kind":"effect","actor":"extract","timestamp":"2027-01-04T11:18:59.220Z","effects":[{"name":"email","ref":"m-1"}],"scope":"0:1:extract"}', '\x3c46cfa53531065fe07131c87296625450a2b99a1d6e908c09c4979efdc93f57', NULL, NULL, NULL, NULL, NULL),
	('failed', 3, 'step', '{"seq":3,"kind":"step","actor":"extract","timestamp":"2027-01-04T11:18:59.224Z","status":"failed","step_index":1,"error":{"message":"The CRM is down"},"opens":[{"review_id":"rev_0myh6sfx400bb8c745890","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}]}', '\x2738bcc8c050d73d82e5ee1387a04b172d9117e70a6e6745fd640fdd5dd86f89', NULL, NULL, NULL, 'extract', NULL),
	('broken-handoff', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.269Z","session_id":"broken-handoff","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x6e2593d48b378c363912f5d5cb3f0bc73ca8479f756f79010b917fb7fa24acd1', NULL, '\xcc389b0dbfc9f84ecd1bd22cb5cb8621', NULL, NULL, NULL),
	('broken-handoff', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-04T11:18:59.273Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/name","value":"Acme"}],"to":"score","held":[{"agent":"extract","seq":1,"step_index":1,"position":{"stage":"extract","ended":null,"visits":{"extract":1},"cleared":[],"answers":[],"branches":[]},"review_id":"rev_0myh6sfyi00813c65772a","undo":[{"op":"remove","path":"/name"}]}],"opens":[{"review_id":"rev_0myh6sfyi00813c65772a","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}]}', '\xf6d3e8fa0f790bf662d8a7f9fbe6944380eda320bbe00fc9e3ffcd9263105a21', NULL, NULL, 'extract', NULL, NULL),
	('stalled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.284Z","session_id":"stalled","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\xcef0c8676b18db657eea489b74936c8d3f97bc0d795902b0dcc86c29ef5513fd', NULL, '\xf28d808de34704c4d0d6a8b744c94590', NULL, NULL, NULL),
	('stalled', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-04T11:18:59.286Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\x0e1b5a5bc5154ebbb08dff6a5859c21a751dc02fd1a667281e68f83954672449', NULL, NULL, 'extract', NULL, NULL),
	('stalled', 2, 'step', '{"seq":2,"kind":"step","actor":"score","timestamp":"2027-01-04T11:18:59.288Z","status":"failed","step_index":2,"error":{"message":"No answer in time"},"opens":[{"review_id":"rev_0myh6sfyw00b1f8c1bcf5","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}]}', '\x47d050df541031a59302275ba2cec8fe2ad6a359ef5aeeaf198744f9fe999115', NULL, NULL, NULL, 'score', NULL),
	('migrating', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.293Z","session_id":"migrating","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x47e08ce2e0e46c3668cc985e6c70d0378160d58cc2311558c9bc790421c7598d', NULL, '\x7ac27db90d1326adbdf2247a7d537666', NULL, NULL, NULL),
	('migrating', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-04T11:18:59.295Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\xe8ab09bba6bbb876a3bef26c0917934a7caea145cdca92bb8d696976857ff26b', NULL, NULL, 'extract', NULL, NULL),
	('migrating', 2, 'review', '{"seq":2,"kind":"review","actor":"sample admin","timestamp":"2027-01-04T11:18:59.299Z","opens":[{"review_id":"rev_0myh6sfz90088a1d1457c","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}]}', '\x434c812dce119c7efb6ef483e2736939eb202c6902a732a84e1fa530f6905e8a', NULL, NULL, NULL, NULL, NULL),
	('migrated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.310Z","session_id":"migrated","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x615db52626f732da113aac4030fd2fa9672479961cc8f521b52b1a8ee3dd9f49', NULL, '\x0bebc29c3dc8ca52374775786d7bcd4e', NULL, NULL, NULL),
	('migrated', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-04T11:18:59.314Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"},{"op":"add","path":"/region","value":"south"}],"to":"score"}', '\x12f61a4b57f75b6e5b5614aa361f247d60300a14828b59ee4b21417039924e65', NULL, NULL, 'extract', NULL, NULL),
	('migrated', 2, 'migration', '{"seq":2,"kind":"migration","actor":"sample admin","timestamp":"2027-01-04T11:18:59.316Z","from":"1","pipeline_version":"2","patch":[{"op":"move","from":"/firm","path":"/company"}],"position":{"stage":"score","ended":null,"from":"extract","visits":{"extract":1,"score":1},"cleared":[],"answers":[],"branches":[]},"epoch":1}', '\x801db8ccf39e933a964940a0099b6c9a0b71bc1c18da4205cb713eb4b1eac1dd', NULL, NULL, NULL, NULL, NULL),
	('migrated', 3, 'step', '{"seq":3,"kind":"step","actor":"score","timestamp":"2027-01-04T11:18:59.328Z","status":"passed","step_index":2,"ends":"completed"}', '\x771e7087c273bb0c155840e49e8abdcd56b954b57c3040b3fd4e592a184e1a1d', NULL, NULL, 'score', NULL, NULL),
	('gate', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.334Z","session_id":"gate","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\x30b6e56ebc50f2c323b10bb204eae76f97efd85435b43ab60ece6ab3555b0eec', NULL, '\xa404379013aa3d8eee4334ce749e3aab', NULL, NULL, NULL),
	('gate', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2027-01-04T11:18:59.337Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\x2ea49e6b44f992353c9b0347ca0b123a81a902505a65b6c07f91ced8ff929f6b', NULL, NULL, 'crm', NULL, NULL),
	('gate', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2027-01-04T11:18:59.339Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":5},"base":1}}', '\x78c4c1fa6fa58b8e7e2369e2d9c80cecc7113abd8da2c5850d5059ea72094849', NULL, NULL, 'news', NULL, NULL),
	('gate', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2027-01-04T11:18:59.339Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]},{"op":"add","path":"/size","value":5}],"writers":[{"key":"notes","agents":["news","crm"]},{"key":"size","agents":["news","crm"]}],"to":"send","opens":[{"review_id":"rev_0myh6sg0c009a93218892","subject":"gate","title":"Approve before send runs","kind":"approval","agent":"send"}]}', '\x0b5415301b026d5a1de79e1c241ade3d0980ed94f4606010e826897b73b16b6d', NULL, NULL, NULL, NULL, NULL),
	('conflict', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.351Z","session_id":"conflict","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\x57538944fc7c7514bc840e2a272c3b9c44c2efaae232b12b364f358cef4ba6a6', NULL, '\xc385759a00697c94316c796e8ec5d7df', NULL, NULL, NULL),
	('conflict', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2027-01-04T11:18:59.354Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\x14f61e284bdbbb23ac922993d3b7c2bb10b6c12019c7bf58204b61f8f9c5790d', NULL, NULL, 'crm', NULL, NULL),
	('conflict', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2027-01-04T11:18:59.357Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":9},"base":1}}', '\x81547fbe57566cf5137b0fe15cd7abc4662bd661cc669d8c6f19d5630b8a5982', NULL, NULL, 'news', NULL, NULL),
	('conflict', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2027-01-04T11:18:59.357Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]}],"writers":[{"key":"notes","agents":["news","crm"]}],"to":"send","held":[{"agent":"look","seq":3,"position":{"stage":"look","ended":null,"visits":{"look":1,"news":1,"crm":1},"cleared":[],"answers":[],"branches":[{"name":"news","result":null},{"name":"crm","result":null}]},"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}],"review_id":"rev_0myh6sg0t003a79a594e2","undo":[{"op":"remove","path":"/notes"}]}],"opens":[{"review_id":"rev_0myh6sg0t003a79a594e2","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}]}', '\x420f38d999b316d11aae784c33b03ded4c895e760e1aa48bceb87a3989fea2fb', NULL, NULL, NULL, NULL, NULL),
	('flagged', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.388Z","session_id":"flagged","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"page":"first"}}', '\xb15ad52bc96d4aae7742341a8c58afbfced02c20a14bead5dd12fb19564873a2', NULL, '\xc1f87c7f4020eadda25074e67835f852', NULL, NULL, NULL),
	('flagged', 1, 'step', '{"seq":1,"kind":"step","actor":"fetch","timestamp":"2027-01-04T11:18:59.392Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/page","value":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}', '\x89bc461a598c9ec9bde2c3a6be83c694afab8502c63f8620934df3ebad83b124', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 2, 'step', '{"seq":2,"kind":"step","actor":"fetch","timestamp":"2027-01-04T11:18:59.395Z","status":"passed","step_index":2,"patch":[{"op":"replace","path":"/page","value":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}]}', '\xd4bc6c8fbd24c53cfc9d5e176659418b160fba1101c03dffdb6779b7c937fd05', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 3, 'step', '{"seq":3,"kind":"step","actor":"fetch","timestamp":"2027-01-04T11:18:59.397Z","status":"passed","step_index":3,"patch":[{"op":"replace","path":"/page","value":"cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc"}]}', '\x09a9098625a45af1fc8ad64ec33277889a4f710d9f60f873f45ec8fcff1dd48c', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 4, 'step', '{"seq":4,"kind":"step","actor":"fetch","timestamp":"2027-01-04T11:18:59.399Z","status":"passed","step_index":4,"patch":[{"op":"replace","path":"/page","value":"dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd"}]}', '\x019885126a0b3bf13bb8ff1607bdefb69066905ef3c5e4528ad7e7a6cbde8fc6', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 5, 'step', '{"seq":5,"kind":"step","actor":"fetch","timestamp":"2027-01-04T11:18:59.401Z","status":"passed","step_index":5,"patch":[{"op":"replace","path":"/page","value":"eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"}]}', '\x003a5a679ae86a966bdeffb67da12aa56f972e28d7db0bcb6b757e801273a569', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 6, 'step', '{"seq":6,"kind":"step","actor":"fetch","timestamp":"2027-01-04T11:18:59.404Z","status":"passed","step_index":6,"patch":[{"op":"replace","path":"/page","value":"ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"}]}', '\xcdfdaa8a3d1acb28774b2ae24333534d13e7a66489c07eba3517d6d846fcb92e', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 7, 'step', '{"seq":7,"kind":"step","actor":"fetch","timestamp":"2027-01-04T11:18:59.405Z","status":"passed","step_index":7,"patch":[{"op":"replace","path":"/page","value":"gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg"}]}', '\x15be7cd015658292dfae9da65b6d3084747d4b4d384e585569d20dd186ab8eb6', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 8, 'step', '{"seq":8,"kind":"step","actor":"fetch","timestamp":"2027-01-04T11:18:59.407Z","status":"passed","step_index":8,"patch":[{"op":"replace","path":"/page","value":"hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh"}]}', '\x1e705a4e8a57a00952e2743430e398aa20e9335b5dba7820a4f0763114e10550', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 9, 'step', '{"seq":9,"kind":"step","actor":"fetch","timestamp":"2027-01-04T11:18:59.409Z","status":"passed","step_index":9,"patch":[{"op":"replace","path":"/page","value":"iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii"}]}', '\xce59ad2f615d7c3c3e0e36ff64e06e8f214a110588e238588c32d21cca146eec', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 10, 'step', '{"seq":10,"kind":"step","actor":"trim","timestamp":"2027-01-04T11:18:59.411Z","status":"passed","step_index":10,"patch":[{"op":"replace","path":"/page","value":"short"}]}', '\x813791a81b6bb07718a7d2c47bb390a8741835d446b2ba7882937247d93b2e8a', NULL, NULL, 'trim', NULL, NULL),
	('flagged', 11, 'edit', '{"seq":11,"kind":"edit","actor":"sample admin","timestamp":"2027-01-04T11:18:59.414Z","patch":[{"op":"add","path":"/tone","value":"warm"}],"epoch":1}', '\xc38a430538a8d476738b1680db798febb33f8a6e99fad98bc39e0910222c25f4', NULL, NULL, NULL, NULL, NULL),
	('flagged', 12, 'revert', '{"seq":12,"kind":"revert","actor":"sample admin","timestamp":"2027-01-04T11:18:59.425Z","parent":10,"patch":[{"op":"remove","path":"/tone"}],"pipeline_version":"unversioned","position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"steps_kept":10,"steps_restored":[],"epoch":2}', '\x03a25773c63244bfd2fd914aa66037f10d9211c5a233650ff4526cb168b181cd', NULL, NULL, NULL, NULL, NULL),
	('flagged', 13, 'review', '{"seq":13,"kind":"review","actor":"sample admin","timestamp":"2027-01-04T11:18:59.432Z","opens":[{"review_id":"rev_0myh6sg2w00ca035976b2","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}],"epoch":3}', '\xc1e3599a7a3a2b4a12371ae5455e768e62ddaaf2014869209b1abddb2c9ea59d', NULL, NULL, NULL, NULL, NULL),
	('delegated', 1, 'review', '{"seq":1,"kind":"review","actor":"writer","timestamp":"2027-01-04T11:18:59.677Z","delegation":{"delegation_id":"dlg_0myh6sg3900a42d753128","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]},"opens":[{"review_id":"rev_0myh6sg9p00d440655c0c","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0myh6sg3900a42d753128","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}]}', '\x5c9351696e351c01497f3c046dccfbbdcb880ea7de88a12fd963e6ba8d081d63', NULL, NULL, NULL, NULL, NULL),
	('handed-off', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.695Z","session_id":"handed-off","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"firm":"Acme"}}', '\x8917b31f7544336a8c1c578ef0af4ee7bcc0facae1a64b00f737c6eb2f3f8216', NULL, '\x4172f06bb74308564d9af3ec1d7f2211', NULL, NULL, NULL),
	('handed-off', 1, 'handoff', '{"seq":1,"kind":"handoff","actor":"sample agent","timestamp":"2027-01-04T11:18:59.699Z","patch":[{"op":"add","path":"/size","value":5}],"handoff":{"to":"score","shape":"partial","restored":["/user_context","/user_context/user_id","/user_context/source","/user_context/originating_task","/payload/firm"]},"digest":"e7d8a5a81a0f8d66e440188ab6eb2791","raw":"{\"session_id\":\"handed-off\",\"payload\":{\"size\":5}}"}', '\xcd2a262f7a38f4a3ae9417936e95273f508778afc5e509095032c9b08e411963', NULL, NULL, NULL, NULL, NULL),
	('fixed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.709Z","session_id":"fixed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x9f558c2733eac72fa340207ba8a7b73a10ab2b5026defa9f389ceda77165622a', NULL, '\x84f4aac8e12163429883a530d0ac2ebb', NULL, NULL, NULL),
	('fixed', 1, 'step', '{"seq":1,"kind":"step","actor":"mail","timestamp":"2027-01-04T11:18:59.711Z","status":"failed","step_index":1,"error":{"message":"The mailbox is full"},"opens":[{"review_id":"rev_0myh6sgan005d8f158742","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}]}', '\xc62d889952fd1c648b9241a434ae7e2eec41867a8e75406e874a728d5b13e8c3', NULL, NULL, NULL, 'mail', NULL),
	('held', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.365Z","session_id":"held","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x392c43e55f2231872750599c93cc4c817ec5718616c897c0b7f9e8f024b78865', NULL, '\xaeda0c980f5782b68fe37b178cd0bb32', NULL, NULL, NULL),
	('held', 1, 'step', '{"seq":1,"kind":"step","actor":"draft","timestamp":"2027-01-04T11:18:59.367Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/body","value":"Hello"}],"held":[{"agent":"draft","seq":1,"step_index":1,"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myh6sg1300715baaa422","undo":[{"op":"remove","path":"/body"}]}],"opens":[{"review_id":"rev_0myh6sg1300715baaa422","subject":"passed_step","title":"Approve the result of draft","kind":"approval","agent":"draft"}]}', '\x605c38da5b23289692ac64f0ecc4738f14747ae19f806626753b0f3ff0a8af9f', '\xaf72250d489ae165bf74a26d181af511', '\x43522e54e7f60bb43bc8d152643c4339', 'draft', NULL, NULL),
	('question', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.374Z","session_id":"question","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"z":12345678901234567890123,"a":2.0,"text":"\u0000 \ud800 é '' \\ ✈","__proto__":{"x":1}}}', '\x2b69a73b1897a971888cebbdcabf8f33c6a47dde59d2bd1c988f840c3013ccca', NULL, '\x8b7f7f83418ff643c07223452bc13d24', NULL, NULL, NULL),
	('question', 1, 'review', '{"seq":1,"kind":"review","actor":"plan","timestamp":"2027-01-04T11:18:59.377Z","opens":[{"review_id":"rev_0myh6sg1e00c4997244d9","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}]}', '\xae45f471af386180243145c6fcb0893397293f495e632a3ceb43b6014e09a9ef', NULL, NULL, NULL, NULL, NULL),
	('delegated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.440Z","session_id":"delegated","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"order":7}}', '\x6eee05b4c1ea05935fde3171dd2c2746fb95c386f87fc71ee269867224d92afc', NULL, '\xd7520a9f173fa82d9c5bf91f858f9a49', NULL, NULL, NULL),
	('proposed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.683Z","session_id":"proposed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xef03708c467a2f87ce2f93b60630e98aeaee146890fc799f9a071dca5b4a44e0', NULL, '\x9cda38f34dc52101782565f05076cf4c', NULL, NULL, NULL),
	('proposed', 1, 'review', '{"seq":1,"kind":"review","actor":"editor","timestamp":"2027-01-04T11:18:59.686Z","opens":[{"review_id":"rev_0myh6sg9y00a3b8e9dd70","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the draft of editor","proposal":{"title":"Spring"}}]}', '\x8143c589c5aab700113bc98b8effd5195156454f9d1a6111c5756875f989649d', NULL, NULL, NULL, NULL, NULL),
	('rejected', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T11:18:59.780Z","review_id":"rev_0myh6sgcd00f6db620d69","action":"approve","epoch":1,"based_on":1}', '\x3b5096cb9c534a09465ed74e3e725eae12f451705a9455f4786cea64be09a23e', NULL, NULL, NULL, NULL, NULL),
	('rejected', 5, 'step', '{"seq":5,"kind":"step","actor":"pay","timestamp":"2027-01-04T11:18:59.814Z","status":"failed","step_index":3,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0myh6sgdi003517e1974e","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\x801d79c3c07e3dd17e1368b147fc59dea3854aceb162668a269c84f8cbc417f6', NULL, NULL, NULL, 'pay', NULL),
	('rejected', 6, 'decision', '{"seq":6,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T11:18:59.825Z","review_id":"rev_0myh6sgdi003517e1974e","action":"reject","note":"Not a customer","epoch":3,"based_on":5,"ends":"rejected"}', '\x0102fa741a8a4a27b28e67ae52c37013788f5ad2ccbe58c3f9c8f31996c3a404', NULL, NULL, NULL, NULL, NULL),
	('held-again', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.844Z","session_id":"held-again","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":0},"to":"quote"}', '\x5e89882d32bf8ca5adbcd0f170eca7e7b0a3be4d915f9a79a0f8e2f63e87b624', NULL, '\x0c0bc0b075f125801fe7c75861d48af6', NULL, NULL, NULL),
	('held-again', 1, 'effect', '{"seq":1,"kind":"effect","actor":"quote","timestamp":"2027-01-04T11:18:59.847Z","effects":[{"name":"reserve"}],"scope":"0:1:quote"}', '\x8cf02ad6d22e88aecc3ab1b5a3ccddcbc3f708eebb695186413fedec0eba4ba5', NULL, NULL, NULL, NULL, NULL),
	('held-again', 2, 'step', '{"seq":2,"kind":"step","actor":"quote","timestamp":"2027-01-04T11:18:59.849Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/amount","value":900}],"to":"pay","held":[{"agent":"quote","seq":2,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myh6sgei00c42bb863c9","undo":[{"op":"replace","path":"/amount","value":0}]}],"opens":[{"review_id":"rev_0myh6sgei00c42bb863c9","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\xa7e8c58bf12e0f7e7d0e0333a1f93a1656a4a832378283d873f40d49c80e75e3', NULL, NULL, 'quote', NULL, NULL),
	('held-again', 3, 'decision', '{"seq":3,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T11:18:59.858Z","review_id":"rev_0myh6sgei00c42bb863c9","action":"reject","epoch":1,"based_on":2,"ends":"rejected","patch":[{"op":"replace","path":"/amount","value":0}],"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"discards":[2],"held":[]}', '\x2377ec0d6b1f6c927c0cca726cf8edf0efeda4a5ed201244fa7efc6bd8316931', NULL, NULL, NULL, NULL, NULL),
	('held-again', 5, 'migration', '{"seq":5,"kind":"migration","actor":"sample admin","timestamp":"2027-01-04T11:18:59.877Z","from":"1","pipeline_version":"2","patch":[{"op":"move","from":"/amount","path":"/sum"}],"position":{"stage":"pay","ended":null,"from":"price","origins":{"price":"quote"},"visits":{"price":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"held":[{"agent":"price","seq":2,"step_index":1,"position":{"stage":"price","ended":null,"visits":{"price":1},"cleared":[],"answers":[],"branches":[],"origins":{"price":"quote"}},"required":true,"review_id":"rev_0myh6sgf300bda3a6558c","undo":[{"op":"replace","path":"/sum","value":0}]}],"amends":[{"review_id":"rev_0myh6sgf300bda3a6558c","subject":"passed_step","title":"Approve the result of price","kind":"approval","agent":"price"}],"epoch":3}', '\x9ce5a056c77284514281e7ffccac8001d6d71b1b79c76ae6676fb61d7792f9f4', NULL, NULL, NULL, NULL, NULL),
	('lapsed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.893Z","session_id":"lapsed","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":0},"to":"quote"}', '\x85f5c54435feaeba0fbf9055aa15be7b64aed35e9914779d73a566581123f4f8', NULL, '\xe01fe0ccb9fbb311fc3587f6cb03d6dd', NULL, NULL, NULL),
	('lapsed', 1, 'step', '{"seq":1,"kind":"step","actor":"quote","timestamp":"2027-01-04T11:18:59.895Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/amount","value":120}],"to":"pay","held":[{"agent":"quote","seq":1,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myh6sgfr0094a3fd7202","undo":[{"op":"replace","path":"/amount","value":0}]}],"opens":[{"review_id":"rev_0myh6sgfr0094a3fd7202","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\xee7c9f7119a42ecbc3d252798e7ba0d7dce3dd0240f157a276f900327c25665c', NULL, NULL, 'quote', NULL, NULL),
	('lapsed', 3, 'decision', '{"seq":3,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T11:18:59.925Z","review_id":"rev_0myh6sgg1006affe81c85","action":"approve","epoch":2,"based_on":2,"clears":"pay"}', '\xfa4e1400b40a23f9bd0d1a81cb9a41001aac66b92dd2028b746690afd4952825', NULL, NULL, NULL, NULL, NULL),
	('fixed', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T11:18:59.738Z","review_id":"rev_0myh6sgan005d8f158742","action":"skip","epoch":1,"based_on":1,"fix_id":"fix_0myh6sgb2008106c69dfc","skips":"mail"}', '\xf8fd6f7ca390419a1873a6848c178b196972d0baf552e857aadb3eb426de88cd', NULL, NULL, NULL, NULL, NULL),
	('fixed', 3, 'step', '{"seq":3,"kind":"step","actor":"close","timestamp":"2027-01-04T11:18:59.768Z","status":"passed","step_index":3,"ends":"completed"}', '\x42aaa41d578c06904fba2520c95587b3f3718d931bddc8e19470cb78db26cced', NULL, NULL, 'close', NULL, NULL),
	('rejected', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.770Z","session_id":"rejected","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xc71a356a5f30f8ee08aad5496b695ec5be0d290748427da2ca0c15696228b35b', NULL, '\x22d59f7cbf8cd0198d22c57a8e944720', NULL, NULL, NULL),
	('rejected', 1, 'step', '{"seq":1,"kind":"step","actor":"quote","timestamp":"2027-01-04T11:18:59.773Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/total","value":120}],"held":[{"agent":"quote","seq":1,"step_index":1,"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myh6sgcd00f6db620d69","undo":[{"op":"remove","path":"/total"}]}],"opens":[{"review_id":"rev_0myh6sgcd00f6db620d69","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\xa4e06f128ce799168c83d230a9556e121d095208ad20d236d81ce5963972b21c', NULL, NULL, 'quote', NULL, NULL),
	('rejected', 3, 'step', '{"seq":3,"kind":"step","actor":"pay","timestamp":"2027-01-04T11:18:59.787Z","status":"failed","step_index":2,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0myh6sgcr008ea5153e4a","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\x6279cc2671214874cc47ff78d0765f492615de169c41ba6a7ed85af7b27894a3', NULL, NULL, NULL, 'pay', NULL),
	('rejected', 4, 'decision', '{"seq":4,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T11:18:59.807Z","review_id":"rev_0myh6sgcr008ea5153e4a","action":"retry","epoch":2,"based_on":3}', '\x41384c16637d1fc0e1a64c9fa9fa24add8a35ae3cc9382d167195b4e7b522afa', NULL, NULL, NULL, NULL, NULL),
	('called', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.832Z","session_id":"called","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xfc76935053a0e89aae67f9bcee561db94ce23cf1c02e53b8cec185c8b848fd95', NULL, '\x9624855b93e241ad2a0feb5ff5fc1228', NULL, NULL, NULL),
	('called', 1, 'review', '{"seq":1,"kind":"review","actor":"sample agent","timestamp":"2027-01-04T11:18:59.835Z","opens":[{"review_id":"rev_0myh6sge300c8927998ee","kind":"question","subject":"question","agent":null,"title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}]}', '\x2a70ecce95489b574d1c41bceab61d2ca5f3551c2a2c3dbe662eb577ae81e3e5', NULL, NULL, NULL, NULL, NULL),
	('held-again', 4, 'revert', '{"seq":4,"kind":"revert","actor":"sample admin","timestamp":"2027-01-04T11:18:59.869Z","parent":2,"patch":[{"op":"replace","path":"/amount","value":900}],"pipeline_version":"1","position":{"stage":"pay","ended":null,"from":"quote","visits":{"quote":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"steps_kept":0,"steps_restored":[{"agent":"quote","step_index":1,"status":"passed","timestamp":"2027-01-04T11:18:59.849Z","seq":2}],"held":[{"agent":"quote","seq":2,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myh6sgf300bda3a6558c","undo":[{"op":"replace","path":"/amount","value":0}]}],"epoch":2,"opens":[{"review_id":"rev_0myh6sgf300bda3a6558c","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\x151355c9f59e67e5e1448b6bce6fc7335a4a604bbfd2c4b1d4780735c56312bd', NULL, NULL, NULL, NULL, NULL),
	('forked-while-held', 0, 'start', '{"seq":0,"kind":"start","actor":"sample admin","timestamp":"2027-01-04T11:18:59.886Z","session_id":"forked-while-held","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":900},"forked_from":{"session_id":"held-again","seq":2},"step_log":[{"agent":"quote","step_index":1,"status":"passed","timestamp":"2027-01-04T11:18:59.849Z","seq":0}],"position":{"stage":"pay","ended":null,"from":"quote","visits":{"quote":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"held":[{"agent":"quote","seq":0,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myh6sgfi00749b6b2951","undo":[{"op":"replace","path":"/amount","value":0}]}],"used":{"steps":1,"tokens":0},"opens":[{"review_id":"rev_0myh6sgfi00749b6b2951","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\x134fa30064cf0166008048b7cdc4ac667bb1a353c34a7a98a38d0867b9b7f3bd', NULL, '\x239e2242c7541c615777b461c575a25a', NULL, NULL, NULL),
	('lapsed', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-04T11:18:59.904Z","review_id":"rev_0myh6sgfr0094a3fd7202","action":"approve","epoch":1,"based_on":1,"opens":[{"review_id":"rev_0myh6sgg1006affe81c85","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}]}', '\x5f2212df9fb1d178b309b1b074da13175ccb76bb8647187bce5329ed44878c7e', NULL, NULL, NULL, NULL, NULL),
	('lapsed', 4, 'edit', '{"seq":4,"kind":"edit","actor":"sample admin","timestamp":"2027-01-04T11:18:59.931Z","patch":[{"op":"add","path":"/amount","value":900}],"epoch":3,"position":{"stage":"pay","ended":null,"from":"quote","visits":{"quote":1,"pay":1},"cleared":[],"answers":[],"branches":[],"asked":[]},"opens":[{"review_id":"rev_0myh6sggr00ba26a75f71","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}]}', '\xf0ac981949c6a68dba39a6d7a04315b590d4904dfebb7128927af545758eae51', NULL, NULL, NULL, NULL, NULL),
	('traced', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-05-28T20:26:40.000Z","recorded_at":"2027-01-04T11:18:59.969Z","session_id":"traced","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","originating_task":"root","source":"trace"},"payload":{"messages":[]},"traced":{},"stalled_after_ms":3600000}', '\x4c173d675dda15097975fd6d6c29cd758cd1096510a110905b17a7c66b0084f4', NULL, '\x97951c93cbeec0ae952d6e7069344e43', NULL, NULL, NULL),
	('traced', 1, 'step', '{"seq":1,"kind":"step","actor":"small","timestamp":"2026-05-28T20:26:40.002Z","recorded_at":"2027-01-04T11:18:59.969Z","status":"passed","step_index":1,"usage":{"input_tokens":10,"output_tokens":2,"total_tokens":12},"metadata":{"span":"chat","span_kind":"model","model":"small","started_at":"2026-05-28T20:26:40.001Z","trace_id":"11111111111111111111111111111111","span_id":"0000000063686174","parent_span_id":"00000000726f6f74"},"duration_ms":1,"patch":[{"op":"add","path":"/messages/-","value":{"role":"user","parts":[{"type":"text","content":"Hello"}]}},{"op":"add","path":"/messages/-","value":{"role":"assistant","parts":[{"type":"text","content":"Hi"}]}}],"runs":["11111111111111111111111111111111"],"traced":{"session":{"latest":1780000000001},"11111111111111111111111111111111":{"from":0,"models":[1780000000001,1780000000001]},"11111111111111111111111111111111.0000000063686174":{"seen":"model","said":true,"tokens":{"input_tokens":10,"output_tokens":2,"total_tokens":12}},"11111111111111111111111111111111.00000000726f6f74":{"model":true,"said":true,"tokens":{"input_tokens":10,"output_tokens":2,"total_tokens":12}},"11111111111111111111111111111111.108.10.2":{"start":1780000000001,"end":1780000000002,"parent":"00000000726f6f74","name":"216","said":true}}}', '\x8aaf86b29a4160f977e2eca00fca5959a7879b4841fa54f40ac89bbce838e683', NULL, NULL, 'small', NULL, NULL),
	('over-budget', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:18:59.937Z","session_id":"over-budget","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"budget":{"tokens":100}}', '\x93eeda1e252f0b6dfb6d430cef94569277bbbb3ee7ef6d9a923b90e65aff5b43', NULL, '\x4298505a391540142980d072d33b0b54', NULL, NULL, NULL),
	('over-budget', 1, 'step', '{"seq":1,"kind":"step","actor":"think","timestamp":"2027-01-04T11:18:59.939Z","status":"passed","step_index":1,"usage":{"input_tokens":90,"output_tokens":30},"over_budget":{"tokens":100},"opens":[{"review_id":"rev_0myh6sgh9007ee58e3600","kind":"flagged","subject":"session","agent":null,"title":"The run has used up its budget: 120 tokens spent of 100 allowed","budget":{"tokens":100},"actions":["approve"]}]}', '\x1d9cc85c4b8aea4f5409604d0856525917daff137cae0d1604e78c7cab2d1cdd', NULL, NULL, 'think', NULL, NULL),
	('cancelled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample admin","timestamp":"2027-01-04T11:18:59.980Z","session_id":"cancelled","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"forked_from":{"session_id":"rejected","seq":0},"step_log":[],"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"used":{"steps":0,"tokens":0}}', '\x971ceef396472e050af37757804fa965bcdab55ade5cfef17c3b71d46b4b7c30', NULL, '\x1cc891f67f0834abc3a7cd576d4540fe', NULL, NULL, NULL),
	('cancelled', 1, 'cancel', '{"seq":1,"kind":"cancel","actor":"sample admin","timestamp":"2027-01-04T11:18:59.986Z","epoch":1,"ends":"cancelled"}', '\x0e1d477ceaaba5011c4fd31f7b5a8cb4e2388ba070fc2c2684b0f05774fcbfd4', NULL, NULL, NULL, NULL, NULL),
	('langgraph', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:19:00.081Z","session_id":"langgraph","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"langgraph","originating_task":"unknown"},"payload":{}}', '\x03224698df0ce4930d3e97af6635b2b4d25645456490f7cfaaf50016a01ed39d', NULL, '\x79e34a8b0d64e5a46e8b33575c1e0180', NULL, NULL, NULL),
	('langgraph', 1, 'record', '{"seq":1,"kind":"record","actor":"graph","timestamp":"2027-01-04T11:19:00.081Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f20830a-3bfd-6fe0-ffff-47787eb288d4","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-04T11:19:00.062Z","channel_versions":{"__start__":1.762408},"versions_seen":{"__input__":{}}}},{"op":"replace","path":"/metadata","value":{"source":"input","step":-1,"parents":{}}},{"op":"add","path":"/values/__start__","value":{}}]}]},"stalled_after_ms":30000,"cannot":["take_long_answers","take_long_edits"]}', '\x3b9bda40101b737f74b839fdebdafb77c712d64104627f4e88b73774a96dbfc3', NULL, NULL, NULL, NULL, NULL),
	('langgraph', 2, 'record', '{"seq":2,"kind":"record","actor":"__start__","timestamp":"2027-01-04T11:19:00.081Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f20830a-3bfd-6fe0-ffff-47787eb288d4","task":"a5e8ad09-a258-5603-8f35-3077414af971","path":"~__pregel_pull, __start__","writes":[{"index":0,"channel":"branch:to:price","value":null}]}]}}', '\xc2fa2d7270c3f10daff052867e06c993e9c12adb8942f9aa30b864c507f3fb61', '\x887427be36893220e2b1f6a68f91cff6', '\x79e34a8b0d64e5a46e8b33575c1e0180', NULL, NULL, NULL),
	('langgraph', 3, 'record', '{"seq":3,"kind":"record","actor":"graph","timestamp":"2027-01-04T11:19:00.089Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f20830a-3c0c-6a40-8000-5a11a45a1445","parent":"1f20830a-3bfd-6fe0-ffff-47787eb288d4","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-04T11:19:00.069Z","channel_versions":{"__start__":2.87830972,"branch:to:price":2.87830972},"versions_seen":{"__input__":{},"__start__":{"__start__":1.762408}}}},{"op":"replace","path":"/metadata","value":{"source":"loop","step":0,"parents":{}}},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:price":null}}]}]}}', '\x41f1bc597368671350876db57c9cb3c7b3da22e6f56ddd42f1c8c81b453f4293', NULL, NULL, NULL, NULL, NULL),
	('langgraph', 4, 'record', '{"seq":4,"kind":"record","actor":"price","timestamp":"2027-01-04T11:19:00.089Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f20830a-3c0c-6a40-8000-5a11a45a1445","task":"5a2377b4-6339-578d-88c1-827089414caa","path":"~__pregel_pull, price","writes":[{"index":0,"channel":"total","value":120},{"index":1,"channel":"branch:to:charge","value":null}]}]}}', '\x38464be91591d6d3611b34d81097d112ec966c78500631a2ba4a4ce8223ca438', '\x5f9b9d080757c3b529cd82c52fb41327', '\x87ab4ea82f71d4c57c67894b246b0a27', NULL, NULL, NULL),
	('langgraph', 5, 'step', '{"seq":5,"kind":"step","actor":"price","timestamp":"2027-01-04T11:19:00.099Z","status":"passed","step_index":1,"duration_ms":3,"record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f20830a-3c18-6d90-8001-c0fd3f49c13e","parent":"1f20830a-3c0c-6a40-8000-5a11a45a1445","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-04T11:19:00.073Z","channel_versions":{"__start__":2.87830972,"branch:to:price":3.43057381,"total":3.43057381,"branch:to:charge":3.43057381},"versions_seen":{"__input__":{},"__start__":{"__start__":1.762408},"price":{"branch:to:price":2.87830972}}}},{"op":"replace","path":"/metadata/step","value":1},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:charge":null}}]}]},"patch":[{"op":"add","path":"/total","value":120}]}', '\xac4f3dfce73eb36980a6b73b1f4b83492cfc89793d2b96ba2c4fd9f30c553216', NULL, NULL, 'price', NULL, NULL),
	('langgraph', 6, 'record', '{"seq":6,"kind":"record","actor":"charge","timestamp":"2027-01-04T11:19:00.099Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f20830a-3c18-6d90-8001-c0fd3f49c13e","task":"00e8ff1e-9603-5327-8f92-53c1734c6208","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"30236e4edbee14cffe7779716d9fbe20","value":"Which card?"}]}]}]},"opens":[{"review_id":"rev_0myh6sgln00cf66bdab2e","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f20830a-3c18-6d90-8001-c0fd3f49c13e 00e8ff1e-9603-5327-8f92-53c1734c6208 30236e4edbee14cffe7779716d9fbe20 0"}]}', '\xbc15206823ce7f936433103bda3d078ab988d6da1fd0ab64b3d1a67336facfd1', '\x1b654231593531de23ccf51ea73c4bc9', '\x7615876be1906713934d4e9d9f82abef', NULL, NULL, NULL),
	('openai-agents', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:19:00.208Z","session_id":"openai-agents","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"},"payload":{}}', '\xb795700ef79ddf7896ce0b34b6eda1902a71308c6ecc69f0ce367a5adb7e85e0', NULL, '\x9c9394e18e70f971e18d356d2f56dde5', NULL, NULL, NULL),
	('openai-agents', 1, 'record', '{"seq":1,"kind":"record","actor":"openai-agents","timestamp":"2027-01-04T11:19:00.208Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":"Refund me"}]}},"stalled_after_ms":30000,"cannot":["take_long_answers"]}', '\x8368d97a6f2d9a66675efb8886e1da946f895a150b638983fbf84e8ce38349f0', '\xf8556f8fce5f3a726cfe860529e11841', '\x9c9394e18e70f971e18d356d2f56dde5', NULL, NULL, NULL),
	('openai-agents', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2027-01-04T11:19:00.217Z","usage":{"input_tokens":0,"output_tokens":0,"total_tokens":0},"duration_ms":0,"record":{"agent_run":{"op":"response","turn":":0","response":{"output":[{"type":"function_call","callId":"price","name":"price","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["price"]}}}', '\x049e675d152beb455fbe74accce3293d29cc8ec8ba9142b30740b43191379e72', '\x4662e79ca88d54000abf99feee922105', '\xb3ffeeb8e333e24b1a7916fc90172070', NULL, NULL, NULL),
	('openai-agents', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2027-01-04T11:19:00.226Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\x9721afdafcbfeeec69dea6dbd5d49b393b468f490e1fd1dbcdcb971cdd629638', '\xd38a407d7d04cdfaeaa2219c04613051', '\x70ddfe692599edb61411f827da911737', NULL, NULL, NULL),
	('traced', 2, 'step', '{"seq":2,"kind":"step","actor":"root","timestamp":"2026-05-28T20:26:40.003Z","recorded_at":"2027-01-04T11:18:59.969Z","status":"failed","step_index":2,"error":{"message":"Out of turns"},"metadata":{"span":"root","span_kind":"agent","started_at":"2026-05-28T20:26:40.000Z","trace_id":"11111111111111111111111111111111","span_id":"00000000726f6f74"},"duration_ms":3,"runs":[],"ends":"completed","opens":[{"review_id":"rev_0myh6sghw00712738a644","kind":"failed_step","subject":"failed_step","agent":"root","title":"root failed: Out of turns"}],"traced":{"11111111111111111111111111111111":{"from":0,"models":[1780000000001,1780000000001],"ended":true},"11111111111111111111111111111111.00000000726f6f74":{"seen":"other"}}}', '\x4fe7d9388121424df34a7d0436b40eb8523383eedecb3667540f573f93c97f1e', NULL, '\x97951c93cbeec0ae952d6e7069344e43', NULL, 'root', NULL),
	('ai-sdk', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:19:00.128Z","session_id":"ai-sdk","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"},"payload":{}}', '\xde1c0f8cce1592d2d9308a61e50a05d6d0f59e58a305cd806b982be18a7259fc', NULL, '\xc122edf84632c91ead091ee6104b90f9', NULL, NULL, NULL),
	('ai-sdk', 1, 'record', '{"seq":1,"kind":"record","actor":"ai-sdk","timestamp":"2027-01-04T11:19:00.128Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":{"prompt":"Refund me"}}]}},"stalled_after_ms":30000,"cannot":["take_long_answers"]}', '\xeacdfcae0ad7cfd7305ee05cb9bb7326953cd14ab58b6b5166b7899a6e41c456', '\xb7e60528f5e4c492513c9f8a4216e6cf', '\xc122edf84632c91ead091ee6104b90f9', NULL, NULL, NULL),
	('ai-sdk', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2027-01-04T11:19:00.138Z","duration_ms":0,"record":{"agent_run":{"op":"response","turn":":0","response":{"content":[{"type":"tool-call","toolCallId":"price","toolName":"price","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}},"response":{}},"calls":["price"]}}}', '\x5b2c5391bbc87fef58360cbb3f1d90c83722d46ac9a14201cc7ff9907626fcd3', '\x62f180027b9c4ccb5af4729f032bd2cc', '\xb3914bc98a504a38d549a3cf7bd9fc8e', NULL, NULL, NULL),
	('ai-sdk', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2027-01-04T11:19:00.146Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\x61ce9ba5b3bce551273a4ea00e2676311fb08abe5b542a027403c858fd4deb2b', '\x256c869ebecb8a3d3315f69c85b38893', '\x70ddfe692599edb61411f827da911737', NULL, NULL, NULL),
	('ai-sdk', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2027-01-04T11:19:00.149Z","status":"passed","step_index":1,"effects":[{"name":"price","ref":"price"}],"duration_ms":0,"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\xcb19fdaa8df910ce1fcd9d906db3493ac9be7baca6c83c751e4cf1e921fcac9e', '\x9cc1a121fd5cb38828b7d3bd49dbe568', '\xdc0bd155ae67ed9726dc124a30f35286', 'billing/price', NULL, NULL),
	('ai-sdk', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2027-01-04T11:19:00.157Z","duration_ms":0,"record":{"agent_run":{"op":"response","turn":":1","response":{"content":[{"type":"tool-call","toolCallId":"refund","toolName":"refund","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}},"response":{}},"calls":["refund"]}}}', '\xe7c47d114791ca86cb67c9669441d28a34d6c7cf00153a67d8e489a173ae7d32', '\x5c565d3d440dc153330eae0f68d46615', '\xaadae77bfddd974f5f94ce10367b5741', NULL, NULL, NULL),
	('ai-sdk', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2027-01-04T11:19:00.165Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0myh6sgo000e42b1774d4","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false}}}]}', '\xd769f823626f5e19221fe0121963d33247d455273b6fd1b5833ca6c1459a2914', '\x2cc9b3857ac8b0c797dfffbf2a3115cb', '\x542eedccd46fe5377563d9a85bdbade3', NULL, NULL, NULL),
	('engine', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-04T11:19:00.248Z","session_id":"engine","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xabaea77a9faaeb1e042cf2a3476508336acafffc7ddeb3ebeb64a0120c0d1395', NULL, '\x98d8519e07776264e65dfb939c445433', NULL, NULL, NULL),
	('engine', 1, 'record', '{"seq":1,"kind":"record","actor":"temporal","timestamp":"2027-01-04T11:19:00.248Z","record":{"run_id":"run-1"},"forward_only":true,"cannot":["keep_effects","take_long_edits","edit_past_calls"],"runs":["run-1"]}', '\xd2f5f8bb6441d16add72b31e1b3675c72b3f613ef3ef03848ffe277c4063fea8', '\x966665ad436c0a2329b4c4956160319a', '\x98d8519e07776264e65dfb939c445433', NULL, NULL, NULL),
	('engine', 2, 'record', '{"seq":2,"kind":"record","actor":"ship","timestamp":"2027-01-04T11:19:00.250Z","record":{},"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}],"opens":[{"review_id":"rev_0myh6sgpm00eb112e23e8","subject":"gate","title":"Approve before ship runs","kind":"approval","agent":"ship","key":"ship"}]}', '\x0f67ca9427dfa4545a02e928f2c7e4d1baf0b24627734ad61b9b65a81751161e', '\xb0a4821e40b0af9a29d1029c1adbc03e', '\x28fbf2ca6cec2361724523fb392e689f', NULL, NULL, NULL),
	('openai-agents', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2027-01-04T11:19:00.231Z","status":"passed","step_index":1,"effects":[{"name":"price","ref":"price"}],"duration_ms":0,"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\x0ada2f61126f8883270cc96c6d63a09b2dea73c18085a60241a664b7db45841d', '\xf02669496799cd2fac1a5bfadfdcfe0d', '\xdc0bd155ae67ed9726dc124a30f35286', 'billing/price', NULL, NULL),
	('openai-agents', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2027-01-04T11:19:00.237Z","usage":{"input_tokens":0,"output_tokens":0,"total_tokens":0},"duration_ms":0,"record":{"agent_run":{"op":"response","turn":":1","response":{"output":[{"type":"function_call","callId":"refund","name":"refund","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["refund"]}}}', '\x3101cbd9d811b2e419b10d2f329c123337f5f081827109def5193a1ffb0399bc', '\xd2992243351ee933510a5232611d2c83', '\x0c454c5c1fecc2f30a209b472a4ba34b', NULL, NULL, NULL),
	('openai-agents', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2027-01-04T11:19:00.240Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0myh6sgpe00d7d9d72381","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false,"required":[]},"allow":["approve","edit","respond","skip"]}}]}', '\x8ec0174d7d740276012a0066a179018faed99397b4abd5b56190fbcaf2ab4236', '\xcf88cda181cf071317269fe493025a39', '\x854c700d47b21f7cb3cc9728f2775f56', NULL, NULL, NULL);

INSERT INTO public.external_ids VALUES
	('failed', 'crm', 'lead-9');

INSERT INTO public.fix_items VALUES
	('fix_0myh6sgb2008106c69dfc', 'rev_0myh6sgan005d8f158742', 'fixed', 'applied', NULL, 2, '{}', '{"diff":[]}', '2027-01-04 11:18:59.729+00', NULL);

INSERT INTO public.fixes VALUES
	('fix_0myh6sgb2008106c69dfc', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'a033f4765a7217a91161fbd58a5de868', 'sample admin', 'done', NULL, '2027-01-04 11:18:59.729+00', 'key_0myh6sfdv00d78a6ed2a7');

INSERT INTO public.holdshort_migrations VALUES
	('0001_store', '2027-01-04 11:18:58.204038+00'),
	('0002_external_ids', '2027-01-04 11:18:58.204038+00'),
	('0003_delegations', '2027-01-04 11:18:58.204038+00'),
	('0004_workers', '2027-01-04 11:18:58.204038+00'),
	('0005_console', '2027-01-04 11:18:58.204038+00'),
	('0006_audit', '2027-01-04 11:18:58.204038+00'),
	('0007_accounts', '2027-01-04 11:18:58.204038+00'),
	('0008_keys', '2027-01-04 11:18:58.204038+00'),
	('0009_notifications', '2027-01-04 11:18:58.204038+00'),
	('0010_data', '2027-01-04 11:18:58.204038+00'),
	('0011_drafts', '2027-01-04 11:18:58.204038+00'),
	('0012_commit', '2027-01-04 11:18:58.204038+00'),
	('0013_cursors', '2027-01-04 11:18:58.204038+00'),
	('0014_repeats', '2027-01-04 11:18:58.204038+00'),
	('0015_decisions', '2027-01-04 11:18:58.204038+00'),
	('0016_teamwork', '2027-01-04 11:18:58.204038+00'),
	('0017_destination_values', '2027-01-04 11:18:58.204038+00'),
	('0018_stored_text', '2027-01-04 11:18:58.204038+00'),
	('0019_access', '2027-01-04 11:18:58.204038+00'),
	('0020_commit_facts', '2027-01-04 11:18:58.204038+00'),
	('0021_worker_path', '2027-01-04 11:18:58.204038+00'),
	('0022_search', '2027-01-04 11:18:58.204038+00'),
	('0023_vaults', '2027-01-04 11:18:58.204038+00'),
	('0024_traces', '2027-01-04 11:18:58.204038+00'),
	('0025_marks', '2027-01-04 11:18:58.204038+00'),
	('0026_tokens', '2027-01-04 11:18:58.204038+00');

INSERT INTO public.logins VALUES
	('VUF1yLEWeW8nqP3dmPoDn2uv1lPP3m7P', 'per_0myh6sfmt000c8e45eace', 'AF2BH1NUKM80zda0cC5VALSt6OPNTrR7', '', '', '2027-01-11 11:18:58.986+00', '2027-01-04 11:18:58.986+00', '2027-01-04 11:18:58.986+00');

INSERT INTO public.marks VALUES
	('mark_0myh6sfy800b3d5ef16df', 'failed', 3, 'leads', 'extract', 'the mistake is here', '"It was down"', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', '2027-01-04 11:18:59.264+00'),
	('mark_0myh6sghi005826423c5d', 'over-budget', 1, NULL, 'think', 'loop', '"It asks itself"', 'sample admin', 'key_0myh6sfdv00d78a6ed2a7', '2027-01-04 11:18:59.958+00');

INSERT INTO public.masking_changes VALUES
	('research', 1, NULL, NULL);

INSERT INTO public.people VALUES
	('per_0myh6sfmt000c8e45eace', 'admin-1', 'admin@example.com', true, NULL, 'admin', false, true, '2027-01-04 11:18:58.867+00', '2027-01-04 11:18:58.853+00', '2027-01-04 11:18:58.853+00');

INSERT INTO public.pipeline_versions VALUES
	('leads', '1', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["firm"]}}]}', '2027-01-04 11:18:59.066+00'),
	('leads', '2', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["company","region"]}}],"migrate":{"from":"1","patch":[{"op":"move","from":"/firm","path":"/company"}]}}', '2027-01-04 11:18:59.081+00'),
	('research', '1', '{"stages":[{"name":"look","parallel":[{"name":"news"},{"name":"crm"}]},{"name":"send","hold":"before"}],"reducers":{"notes":"append"},"sensitive":["/payload/card"]}', '2027-01-04 11:18:59.098+00'),
	('refund', '1', '{"stages":[{"name":"quote","hold":"after"},{"name":"pay","hold":{"at":"before","on_deny":"$end"}}]}', '2027-01-04 11:18:59.157+00'),
	('refund', '2', '{"stages":[{"name":"price","hold":"after"},{"name":"pay","hold":{"at":"before","title":"Refund {/sum}"}}],"migrate":{"from":"1","patch":[{"op":"move","from":"/amount","path":"/sum"}],"stages":{"quote":"price"}}}', '2027-01-04 11:18:59.183+00');

INSERT INTO public.review_counts VALUES
	('0dd753620476b1b8', '2027-01-04 11:00:00+00', 'refund', 'price', 'approval', 1, 1),
	('0dd753620476b1b8', '2027-01-04 11:00:00+00', 'refund', 'quote', 'approval', 3, 1),
	('17342c7f492c5bdb', '2027-01-04 11:00:00+00', NULL, 'billing', 'question', 2, 2),
	('1c588fd6d00157da', '2027-01-04 11:00:00+00', NULL, 'mail', 'failed_step', 1, 0),
	('3cf939e017830c8c', '2027-01-04 11:00:00+00', 'refund', 'pay', 'approval', 2, 1),
	('6336502c391dad77', '2027-01-04 11:00:00+00', 'leads', 'extract', 'broken_handoff', 1, 1),
	('697641b76339708f', '2027-01-04 11:00:00+00', NULL, NULL, 'flagged', 1, 1),
	('76621b3de99276f0', '2027-01-04 11:00:00+00', 'research', 'look', 'merge_conflict', 1, 1),
	('8088067c3a973868', '2027-01-04 11:00:00+00', NULL, 'editor', 'approval', 1, 1),
	('8a6ece40a1f4c38f', '2027-01-04 11:00:00+00', NULL, 'draft', 'approval', 1, 1),
	('93f441abf9924965', '2027-01-04 11:00:00+00', NULL, 'plan', 'question', 1, 1),
	('9ab1b6f57dac0443', '2027-01-04 11:00:00+00', 'research', 'send', 'approval', 1, 1),
	('9c9adbc11d7a2539', '2027-01-04 11:00:00+00', 'leads', NULL, 'migration', 1, 1),
	('9d2cad56acbdb1f0', '2027-01-04 11:00:00+00', NULL, NULL, 'question', 1, 1),
	('a39be6e268273543', '2027-01-04 11:00:00+00', NULL, NULL, 'broken_handoff', 1, 1),
	('aefd81f3b1f4fcd2', '2027-01-04 11:00:00+00', NULL, 'quote', 'approval', 1, 0),
	('af2c23012982e387', '2027-01-04 11:00:00+00', NULL, 'ship', 'approval', 1, 1),
	('b9c2799d3d7cb981', '2027-01-04 11:00:00+00', NULL, 'pay', 'failed_step', 2, 0),
	('cb2773cdebacd7fb', '2027-01-04 11:00:00+00', NULL, 'charge', 'question', 1, 1),
	('d22d68dea6234933', '2027-01-04 11:00:00+00', 'leads', 'extract', 'failed_step', 1, 1),
	('e0b7242f114ac73b', '2027-01-04 11:00:00+00', NULL, NULL, 'flagged', 1, 1),
	('e816177d33afab09', '2027-01-04 11:00:00+00', 'leads', 'score', 'stalled', 1, 1),
	('ec73c7633be6f843', '2027-01-04 11:00:00+00', NULL, 'writer', 'approval', 1, 1),
	('traced_fcc0f181c1f1220b', '2026-05-28 20:00:00+00', NULL, 'root', 'failed_step', 1, 1);

INSERT INTO public.reviews VALUES
	('rev_0myh6sfx400bb8c745890', 'failed', 3, 'leads', 'failed_step', 'open', 'd22d68dea6234933', 'extract failed: The CRM is down', 'extract', '{"review_id":"rev_0myh6sfx400bb8c745890","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}', '{"agent":"extract","status":"failed","error":{"message":"The CRM is down"},"lease_id":"lease_1_b8da138117b44e05a3c0e8145263ce1e"}', 'rev_0myh6sfx400bb8c745890
extract failed: the crm is down
extract
leads

the crm is down', NULL, NULL, '2027-01-04 11:18:59.224+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0),
	('rev_0myh6sfyi00813c65772a', 'broken-handoff', 1, 'leads', 'broken_handoff', 'open', '6336502c391dad77', 'score needs `firm`', 'extract', '{"review_id":"rev_0myh6sfyi00813c65772a","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}', '{"agent":"extract","status":"passed","output":{"name":"Acme"}}', 'rev_0myh6sfyi00813c65772a
score needs `firm`
extract
leads

', NULL, NULL, '2027-01-04 11:18:59.273+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0),
	('rev_0myh6sfyw00b1f8c1bcf5', 'stalled', 2, 'leads', 'stalled', 'open', 'e816177d33afab09', 'score failed: No answer in time', 'score', '{"review_id":"rev_0myh6sfyw00b1f8c1bcf5","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}', '{"agent":"score","status":"failed","error":{"message":"No answer in time"},"timed_out":true}', 'rev_0myh6sfyw00b1f8c1bcf5
score failed: no answer in time
score
leads

no answer in time', NULL, NULL, '2027-01-04 11:18:59.288+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0),
	('rev_0myh6sfz90088a1d1457c', 'migrating', 2, 'leads', 'migration', 'open', '9c9adbc11d7a2539', 'Cannot move to version 2: /payload/region is required', NULL, '{"review_id":"rev_0myh6sfz90088a1d1457c","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}', '{"to":"2"}', 'rev_0myh6sfz90088a1d1457c
cannot move to version 2: /payload/region is required

leads

', NULL, NULL, '2027-01-04 11:18:59.299+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0),
	('rev_0myh6sg0c009a93218892', 'gate', 3, 'research', 'approval', 'open', '9ab1b6f57dac0443', 'Approve before send runs', 'send', '{"review_id":"rev_0myh6sg0c009a93218892","subject":"gate","title":"Approve before send runs","kind":"approval","agent":"send"}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":5}}', 'rev_0myh6sg0c009a93218892
approve before send runs
send
research

approve before send runs
size 5 · card [masked] · notes news, crm', NULL, NULL, '2027-01-04 11:18:59.339+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before send runs","source":"payload","fields":[{"label":"Card","path":"/card","value":"[masked]","editable":false},{"label":"Notes","path":"/notes","value":["news","crm"],"editable":false},{"label":"Size","path":"/size","value":5,"editable":false}]}', NULL, 0),
	('rev_0myh6sg0t003a79a594e2', 'conflict', 3, 'research', 'merge_conflict', 'open', '76621b3de99276f0', 'The branches of look disagree on `size`', 'look', '{"review_id":"rev_0myh6sg0t003a79a594e2","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":9}}', 'rev_0myh6sg0t003a79a594e2
the branches of look disagree on `size`
look
research

', NULL, NULL, '2027-01-04 11:18:59.357+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0),
	('rev_0myh6sg1300715baaa422', 'held', 1, NULL, 'approval', 'open', '8a6ece40a1f4c38f', 'Approve the result of draft', 'draft', '{"review_id":"rev_0myh6sg1300715baaa422","subject":"passed_step","title":"Approve the result of draft","kind":"approval","agent":"draft"}', '{"agent":"draft","status":"passed","output":{"body":"Hello"},"hold":true}', 'rev_0myh6sg1300715baaa422
approve the result of draft
draft

approve the result of draft
body hello', NULL, NULL, '2027-01-04 11:18:59.367+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of draft","source":"payload","fields":[{"label":"Body","path":"/body","value":"Hello","editable":false}]}', NULL, 0),
	('rev_0myh6sg1e00c4997244d9', 'question', 1, NULL, 'question', 'open', '93f441abf9924965', 'How many?', 'plan', '{"review_id":"rev_0myh6sg1e00c4997244d9","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}', '{"kind":"question","title":"How many?","agent":"plan","response_schema":{"type":"integer"}}', 'rev_0myh6sg1e00c4997244d9
how many?
plan

', NULL, NULL, '2027-01-04 11:18:59.377+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"How many?","source":"data","fields":[]}', NULL, 0),
	('rev_0myh6sg2w00ca035976b2', 'flagged', 13, NULL, 'flagged', 'open', 'e0b7242f114ac73b', 'The page looks wrong', NULL, '{"review_id":"rev_0myh6sg2w00ca035976b2","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}', '{"kind":"flagged","title":"The page looks wrong"}', 'rev_0myh6sg2w00ca035976b2
the page looks wrong

', NULL, NULL, '2027-01-04 11:18:59.432+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"The page looks wrong","source":"payload","fields":[]}', NULL, 0),
	('rev_0myh6sg9p00d440655c0c', 'delegated', 1, NULL, 'approval', 'open', 'ec73c7633be6f843', 'Approve the artifact of writer', 'writer', '{"review_id":"rev_0myh6sg9p00d440655c0c","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0myh6sg3900a42d753128","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}', '{"artifact":"It is on its way"}', 'rev_0myh6sg9p00d440655c0c
approve the artifact of writer
writer

approve the artifact of writer
reply it is on its way', NULL, NULL, '2027-01-04 11:18:59.677+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the artifact of writer","source":"payload","fields":[{"label":"Reply","path":"/reply","value":"It is on its way","editable":false}]}', NULL, 0),
	('rev_0myh6sg9y00a3b8e9dd70', 'proposed', 1, NULL, 'approval', 'open', '8088067c3a973868', 'Approve the draft of editor', 'editor', '{"review_id":"rev_0myh6sg9y00a3b8e9dd70","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the draft of editor","proposal":{"title":"Spring"}}', '{"agent":"editor","output":{"title":"Spring"}}', 'rev_0myh6sg9y00a3b8e9dd70
approve the draft of editor
editor

approve the draft of editor
title spring', NULL, NULL, '2027-01-04 11:18:59.686+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the draft of editor","source":"payload","fields":[{"label":"Title","path":"/title","value":"Spring","editable":false}]}', NULL, 0),
	('rev_0myh6sgaf00606ba72543', NULL, NULL, NULL, 'broken_handoff', 'open', 'a39be6e268273543', 'A handoff to send lacks `session_id`, `user_id` and `originating_task`', NULL, '{"review_id":"rev_0myh6sgaf00606ba72543","kind":"broken_handoff","subject":"session","title":"A handoff to send lacks `session_id`, `user_id` and `originating_task`","agent":null,"errors":[{"path":"/session_id","message":"is required"},{"path":"/user_context/user_id","message":"is required"},{"path":"/user_context/originating_task","message":"is required"}],"data":{"to":"send"}}', '{"payload":{"score":8}}', 'rev_0myh6sgaf00606ba72543
a handoff to send lacks `session_id`, `user_id` and `originating_task`

{"payload":{"score":8}}', NULL, NULL, '2027-01-04 11:18:59.705+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, 0),
	('rev_0myh6sgan005d8f158742', 'fixed', 1, NULL, 'failed_step', 'decided', '1c588fd6d00157da', 'mail failed: The mailbox is full', 'mail', '{"review_id":"rev_0myh6sgan005d8f158742","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}', '{"agent":"mail","status":"failed","error":{"message":"The mailbox is full"}}', 'rev_0myh6sgan005d8f158742
mail failed: the mailbox is full
mail

the mailbox is full', NULL, '{"review_id":"rev_0myh6sgan005d8f158742","action":"skip","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T11:18:59.738Z","seq":2}', '2027-01-04 11:18:59.711+00', NULL, NULL, '2027-01-04 11:18:59.738+00', 2, NULL, NULL, NULL, NULL, 0),
	('rev_0myh6sgcd00f6db620d69', 'rejected', 1, NULL, 'approval', 'decided', 'aefd81f3b1f4fcd2', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myh6sgcd00f6db620d69","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"total":120},"hold":true}', 'rev_0myh6sgcd00f6db620d69
approve the result of quote
quote

approve the result of quote
total 120', NULL, '{"review_id":"rev_0myh6sgcd00f6db620d69","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T11:18:59.780Z","seq":2}', '2027-01-04 11:18:59.773+00', NULL, NULL, '2027-01-04 11:18:59.78+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Total","path":"/total","value":120,"editable":false}]}', NULL, 0),
	('rev_0myh6sgcr008ea5153e4a', 'rejected', 3, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0myh6sgcr008ea5153e4a","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0myh6sgcr008ea5153e4a
pay failed: the card was declined
pay

the card was declined', NULL, '{"review_id":"rev_0myh6sgcr008ea5153e4a","action":"retry","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T11:18:59.807Z","seq":4}', '2027-01-04 11:18:59.787+00', NULL, NULL, '2027-01-04 11:18:59.807+00', 2, NULL, NULL, NULL, NULL, 0),
	('rev_0myh6sge300c8927998ee', 'called', 1, NULL, 'question', 'open', '9d2cad56acbdb1f0', 'Refund?', NULL, '{"review_id":"rev_0myh6sge300c8927998ee","kind":"question","subject":"question","agent":null,"title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}', '{"kind":"question","title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}', 'rev_0myh6sge300c8927998ee
refund?

refund?
sum 900', NULL, NULL, '2027-01-04 11:18:59.835+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Refund?","source":"arguments","fields":[{"label":"Sum","path":"/sum","value":900,"editable":false}]}', NULL, 0),
	('rev_0myh6sgf300bda3a6558c', 'held-again', 4, 'refund', 'approval', 'open', '0dd753620476b1b8', 'Approve the result of price', 'price', '{"review_id":"rev_0myh6sgf300bda3a6558c","subject":"passed_step","title":"Approve the result of price","kind":"approval","agent":"price"}', '{"expected_seq":3,"revert_to":2,"effects":"same"}', 'rev_0myh6sgf300bda3a6558c
approve the result of quote
quote
refund

approve the result of quote
amount 900', NULL, NULL, '2027-01-04 11:18:59.869+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of price","source":"payload","fields":[{"label":"Sum","path":"/sum","value":900,"editable":false,"before":0}]}', NULL, 0),
	('rev_0myh6sgfi00749b6b2951', 'forked-while-held', 0, 'refund', 'approval', 'open', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myh6sgfi00749b6b2951","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"at":2,"session_id":"forked-while-held"}', 'rev_0myh6sgfi00749b6b2951
approve the result of quote
quote
refund

approve the result of quote
amount 900', NULL, NULL, '2027-01-04 11:18:59.886+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false,"before":0}]}', NULL, 0),
	('rev_0myh6sgdi003517e1974e', 'rejected', 5, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0myh6sgdi003517e1974e","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0myh6sgdi003517e1974e
pay failed: the card was declined
pay

the card was declined', NULL, '{"review_id":"rev_0myh6sgdi003517e1974e","action":"reject","actor":"sample admin","note":"Not a customer","answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T11:18:59.825Z","seq":6}', '2027-01-04 11:18:59.814+00', NULL, NULL, '2027-01-04 11:18:59.825+00', 2, NULL, NULL, NULL, NULL, 0),
	('rev_0myh6sgei00c42bb863c9', 'held-again', 2, 'refund', 'approval', 'decided', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myh6sgei00c42bb863c9","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"amount":900}}', 'rev_0myh6sgei00c42bb863c9
approve the result of quote
quote
refund

approve the result of quote
amount 900', NULL, '{"review_id":"rev_0myh6sgei00c42bb863c9","action":"reject","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T11:18:59.858Z","seq":3}', '2027-01-04 11:18:59.849+00', NULL, NULL, '2027-01-04 11:18:59.858+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false,"before":0}]}', NULL, 0),
	('rev_0myh6sgfr0094a3fd7202', 'lapsed', 1, 'refund', 'approval', 'decided', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myh6sgfr0094a3fd7202","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"amount":120}}', 'rev_0myh6sgfr0094a3fd7202
approve the result of quote
quote
refund

approve the result of quote
amount 120', NULL, '{"review_id":"rev_0myh6sgfr0094a3fd7202","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T11:18:59.904Z","seq":2}', '2027-01-04 11:18:59.895+00', NULL, NULL, '2027-01-04 11:18:59.904+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":120,"editable":false,"before":0}]}', NULL, 0),
	('rev_0myh6sgg1006affe81c85', 'lapsed', 2, 'refund', 'approval', 'decided', '3cf939e017830c8c', 'Approve before pay runs', 'pay', '{"review_id":"rev_0myh6sgg1006affe81c85","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}', '{"action":"approve","expected_seq":1}', 'rev_0myh6sgg1006affe81c85
approve before pay runs
pay
refund

approve before pay runs
amount 120', NULL, '{"review_id":"rev_0myh6sgg1006affe81c85","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-04T11:18:59.925Z","seq":3}', '2027-01-04 11:18:59.904+00', NULL, NULL, '2027-01-04 11:18:59.925+00', 2, NULL, NULL, '{"title":"Approve before pay runs","source":"payload","fields":[{"label":"Amount","path":"/amount","value":120,"editable":false}]}', NULL, 0),
	('rev_0myh6sggr00ba26a75f71', 'lapsed', 4, 'refund', 'approval', 'open', '3cf939e017830c8c', 'Approve before pay runs', 'pay', '{"review_id":"rev_0myh6sggr00ba26a75f71","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}', '{"expected_seq":3,"patch":[{"op":"add","path":"/amount","value":900}]}', 'rev_0myh6sggr00ba26a75f71
approve before pay runs
pay
refund

approve before pay runs
amount 900', NULL, NULL, '2027-01-04 11:18:59.931+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before pay runs","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false}]}', NULL, 0),
	('rev_0myh6sgh9007ee58e3600', 'over-budget', 1, NULL, 'flagged', 'open', '697641b76339708f', 'The run has used up its budget: 120 tokens spent of 100 allowed', NULL, '{"review_id":"rev_0myh6sgh9007ee58e3600","kind":"flagged","subject":"session","agent":null,"title":"The run has used up its budget: 120 tokens spent of 100 allowed","budget":{"tokens":100},"actions":["approve"]}', '{"agent":"think","status":"passed","usage":{"input_tokens":90,"output_tokens":30}}', 'rev_0myh6sgh9007ee58e3600
the run has used up its budget: 120 tokens spent of 100 allowed

', NULL, NULL, '2027-01-04 11:18:59.939+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"The run has used up its budget: 120 tokens spent of 100 allowed","source":"payload","fields":[]}', NULL, 0),
	('rev_0myh6sghw00712738a644', 'traced', 2, NULL, 'failed_step', 'open', 'traced_fcc0f181c1f1220b', 'root failed: Out of turns', 'root', '{"review_id":"rev_0myh6sghw00712738a644","kind":"failed_step","subject":"failed_step","agent":"root","title":"root failed: Out of turns"}', NULL, 'rev_0myh6sghw00712738a644
root failed: out of turns
root

out of turns', NULL, NULL, '2027-01-04 11:18:59.969+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, '2026-05-28 20:26:40.003+00', 1),
	('rev_0myh6sgln00cf66bdab2e', 'langgraph', 6, NULL, 'question', 'open', 'cb2773cdebacd7fb', 'Which card?', 'charge', '{"review_id":"rev_0myh6sgln00cf66bdab2e","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f20830a-3c18-6d90-8001-c0fd3f49c13e 00e8ff1e-9603-5327-8f92-53c1734c6208 30236e4edbee14cffe7779716d9fbe20 0"}', '{"expected_seq":4,"stalled_after_ms":30000,"items":[{"actor":"graph","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f20830a-3c18-6d90-8001-c0fd3f49c13e","parent":"1f20830a-3c0c-6a40-8000-5a11a45a1445","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-04T11:19:00.073Z","channel_versions":{"__start__":2.87830972,"branch:to:price":3.43057381,"total":3.43057381,"branch:to:charge":3.43057381},"versions_seen":{"__input__":{},"__start__":{"__start__":1.762408},"price":{"branch:to:price":2.87830972}}}},{"op":"replace","path":"/metadata/step","value":1},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:charge":null}}]}]},"steps":[{"agent":"price","status":"passed","duration_ms":3}],"goes_on":true,"patch":[{"op":"add","path":"/total","value":120}],"closes":[],"status":"running","cannot":["take_long_answers","take_long_edits"]},{"actor":"charge","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f20830a-3c18-6d90-8001-c0fd3f49c13e","task":"00e8ff1e-9603-5327-8f92-53c1734c6208","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"30236e4edbee14cffe7779716d9fbe20","value":"Which card?"}]}]}]},"graph_task":{"checkpoint":"1f20830a-3c18-6d90-8001-c0fd3f49c13e","id":"00e8ff1e-9603-5327-8f92-53c1734c6208","agent":"charge","interrupts":[{"id":"30236e4edbee14cffe7779716d9fbe20","value":"Which card?"}]},"cannot":["take_long_answers","take_long_edits"]}]}', 'rev_0myh6sgln00cf66bdab2e
which card?
charge

which card?
details which card?', NULL, NULL, '2027-01-04 11:19:00.099+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Which card?","source":"data","fields":[{"label":"Details","path":"","value":"Which card?","editable":false}]}', NULL, 0),
	('rev_0myh6sgo000e42b1774d4', 'ai-sdk', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0myh6sgo000e42b1774d4","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false}}}', '{"expected_seq":5,"stalled_after_ms":30000,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false}},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"cannot":["take_long_answers"],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0myh6sgo000e42b1774d4
allow refund?
billing

', NULL, NULL, '2027-01-04 11:19:00.165+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Allow refund?","source":"arguments","fields":[]}', NULL, 0),
	('rev_0myh6sgpe00d7d9d72381', 'openai-agents', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0myh6sgpe00d7d9d72381","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false,"required":[]},"allow":["approve","edit","respond","skip"]}}', '{"expected_seq":5,"stalled_after_ms":30000,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false,"required":[]},"allow":["approve","edit","respond","skip"]},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"cannot":["take_long_answers"],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0myh6sgpe00d7d9d72381
allow refund?
billing

', NULL, NULL, '2027-01-04 11:19:00.24+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Allow refund?","source":"arguments","fields":[]}', NULL, 0),
	('rev_0myh6sgpm00eb112e23e8', 'engine', 2, NULL, 'approval', 'open', 'af2c23012982e387', 'Approve before ship runs', 'ship', '{"review_id":"rev_0myh6sgpm00eb112e23e8","subject":"gate","title":"Approve before ship runs","kind":"approval","agent":"ship","key":"ship"}', '{"items":[{"actor":"ship","gate":{"agent":"ship","key":"ship"},"record":{},"cannot":["keep_effects","take_long_edits","edit_past_calls"],"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}]}]}', 'rev_0myh6sgpm00eb112e23e8
approve before ship runs
ship

approve before ship runs
args 7', NULL, NULL, '2027-01-04 11:19:00.25+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before ship runs","source":"payload","fields":[{"label":"Args","path":"/ship/args","value":[7],"editable":false}]}', NULL, 0);

INSERT INTO public.saved_fixes VALUES
	('saved_0myh6sgc1009161b678b7', 'Skip full mailboxes', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'sample admin', NULL, '2027-01-04 11:18:59.761+00');

INSERT INTO public.sessions VALUES
	('failed', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\x2738bcc8c050d73d82e5ee1387a04b172d9117e70a6e6745fd640fdd5dd86f89', 1, 1, '{extract}', 'rev_0myh6sfx400bb8c745890', NULL, false, NULL, true, '2027-01-04 11:18:59.196+00', '2027-01-04 11:18:59.224+00', DEFAULT, 1, NULL),
	('broken-handoff', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xf6d3e8fa0f790bf662d8a7f9fbe6944380eda320bbe00fc9e3ffcd9263105a21', 0, 1, '{score}', 'rev_0myh6sfyi00813c65772a', NULL, false, NULL, true, '2027-01-04 11:18:59.269+00', '2027-01-04 11:18:59.273+00', DEFAULT, 0, NULL),
	('stalled', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x47d050df541031a59302275ba2cec8fe2ad6a359ef5aeeaf198744f9fe999115', 0, 2, '{score}', 'rev_0myh6sfyw00b1f8c1bcf5', NULL, false, NULL, true, '2027-01-04 11:18:59.284+00', '2027-01-04 11:18:59.288+00', DEFAULT, 0, NULL),
	('migrating', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x434c812dce119c7efb6ef483e2736939eb202c6902a732a84e1fa530f6905e8a', 0, 1, '{score}', 'rev_0myh6sfz90088a1d1457c', NULL, false, NULL, true, '2027-01-04 11:18:59.293+00', '2027-01-04 11:18:59.299+00', DEFAULT, 0, NULL),
	('migrated', 'leads', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\x771e7087c273bb0c155840e49e8abdcd56b954b57c3040b3fd4e592a184e1a1d', 1, 2, '{}', NULL, NULL, false, NULL, true, '2027-01-04 11:18:59.31+00', '2027-01-04 11:18:59.328+00', DEFAULT, 0, NULL),
	('gate', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\x0b5415301b026d5a1de79e1c241ade3d0980ed94f4606010e826897b73b16b6d', 0, 2, '{send}', 'rev_0myh6sg0c009a93218892', NULL, false, NULL, true, '2027-01-04 11:18:59.334+00', '2027-01-04 11:18:59.339+00', DEFAULT, 0, NULL),
	('conflict', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\x420f38d999b316d11aae784c33b03ded4c895e760e1aa48bceb87a3989fea2fb', 0, 2, '{send}', 'rev_0myh6sg0t003a79a594e2', NULL, false, NULL, true, '2027-01-04 11:18:59.351+00', '2027-01-04 11:18:59.357+00', DEFAULT, 0, NULL),
	('flagged', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 13, '\xc1e3599a7a3a2b4a12371ae5455e768e62ddaaf2014869209b1abddb2c9ea59d', 3, 10, '{}', 'rev_0myh6sg2w00ca035976b2', NULL, false, NULL, true, '2027-01-04 11:18:59.388+00', '2027-01-04 11:18:59.432+00', DEFAULT, 0, NULL),
	('handed-off', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'running', 1, '\xcd2a262f7a38f4a3ae9417936e95273f508778afc5e509095032c9b08e411963', 0, 0, '{}', NULL, NULL, false, NULL, true, '2027-01-04 11:18:59.695+00', '2027-01-04 11:18:59.699+00', DEFAULT, 0, NULL),
	('fixed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\x42aaa41d578c06904fba2520c95587b3f3718d931bddc8e19470cb78db26cced', 1, 3, '{}', NULL, NULL, false, NULL, true, '2027-01-04 11:18:59.709+00', '2027-01-04 11:18:59.768+00', DEFAULT, 0, NULL),
	('held', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x605c38da5b23289692ac64f0ecc4738f14747ae19f806626753b0f3ff0a8af9f', 0, 1, '{}', 'rev_0myh6sg1300715baaa422', NULL, false, NULL, true, '2027-01-04 11:18:59.365+00', '2027-01-04 11:18:59.367+00', DEFAULT, 0, NULL),
	('question', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xae45f471af386180243145c6fcb0893397293f495e632a3ceb43b6014e09a9ef', 0, 0, '{}', 'rev_0myh6sg1e00c4997244d9', NULL, false, NULL, true, '2027-01-04 11:18:59.374+00', '2027-01-04 11:18:59.377+00', DEFAULT, 0, NULL),
	('delegated', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x5c9351696e351c01497f3c046dccfbbdcb880ea7de88a12fd963e6ba8d081d63', 0, 0, '{}', 'rev_0myh6sg9p00d440655c0c', NULL, false, NULL, true, '2027-01-04 11:18:59.44+00', '2027-01-04 11:18:59.677+00', DEFAULT, 0, NULL),
	('proposed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x8143c589c5aab700113bc98b8effd5195156454f9d1a6111c5756875f989649d', 0, 0, '{}', 'rev_0myh6sg9y00a3b8e9dd70', NULL, false, NULL, true, '2027-01-04 11:18:59.683+00', '2027-01-04 11:18:59.686+00', DEFAULT, 0, NULL),
	('held-again', 'refund', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 5, '\x9ce5a056c77284514281e7ffccac8001d6d71b1b79c76ae6676fb61d7792f9f4', 3, 1, '{pay}', 'rev_0myh6sgf300bda3a6558c', NULL, false, NULL, true, '2027-01-04 11:18:59.844+00', '2027-01-04 11:18:59.877+00', DEFAULT, 0, NULL),
	('lapsed', 'refund', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 4, '\xf0ac981949c6a68dba39a6d7a04315b590d4904dfebb7128927af545758eae51', 3, 1, '{pay}', 'rev_0myh6sggr00ba26a75f71', NULL, false, NULL, true, '2027-01-04 11:18:59.893+00', '2027-01-04 11:18:59.931+00', DEFAULT, 0, NULL),
	('over-budget', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x1d9cc85c4b8aea4f5409604d0856525917daff137cae0d1604e78c7cab2d1cdd', 0, 1, '{}', 'rev_0myh6sgh9007ee58e3600', NULL, false, NULL, true, '2027-01-04 11:18:59.937+00', '2027-01-04 11:18:59.939+00', DEFAULT, 0, NULL),
	('cancelled', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'cancelled', 1, '\x0e1d477ceaaba5011c4fd31f7b5a8cb4e2388ba070fc2c2684b0f05774fcbfd4', 1, 0, '{}', NULL, NULL, false, NULL, true, '2027-01-04 11:18:59.98+00', '2027-01-04 11:18:59.986+00', DEFAULT, 0, NULL),
	('langgraph', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"langgraph","originating_task":"unknown"}', 'waiting', 6, '\xbc15206823ce7f936433103bda3d078ab988d6da1fd0ab64b3d1a67336facfd1', 0, 1, '{}', 'rev_0myh6sgln00cf66bdab2e', NULL, false, NULL, true, '2027-01-04 11:19:00.081+00', '2027-01-04 11:19:00.099+00', DEFAULT, 0, NULL),
	('openai-agents', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"}', 'waiting', 6, '\x8ec0174d7d740276012a0066a179018faed99397b4abd5b56190fbcaf2ab4236', 0, 1, '{}', 'rev_0myh6sgpe00d7d9d72381', NULL, false, NULL, true, '2027-01-04 11:19:00.208+00', '2027-01-04 11:19:00.24+00', DEFAULT, 0, NULL),
	('rejected', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'rejected', 6, '\x0102fa741a8a4a27b28e67ae52c37013788f5ad2ccbe58c3f9c8f31996c3a404', 3, 3, '{}', NULL, NULL, false, NULL, true, '2027-01-04 11:18:59.77+00', '2027-01-04 11:18:59.825+00', DEFAULT, 0, NULL),
	('called', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x2a70ecce95489b574d1c41bceab61d2ca5f3551c2a2c3dbe662eb577ae81e3e5', 0, 0, '{}', 'rev_0myh6sge300c8927998ee', NULL, false, NULL, true, '2027-01-04 11:18:59.832+00', '2027-01-04 11:18:59.835+00', DEFAULT, 0, NULL),
	('forked-while-held', 'refund', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 0, '\x134fa30064cf0166008048b7cdc4ac667bb1a353c34a7a98a38d0867b9b7f3bd', 0, 1, '{pay}', 'rev_0myh6sgfi00749b6b2951', NULL, false, NULL, true, '2027-01-04 11:18:59.886+00', '2027-01-04 11:18:59.886+00', DEFAULT, 0, NULL),
	('traced', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","originating_task":"root","source":"trace"}', 'waiting', 2, '\x4fe7d9388121424df34a7d0436b40eb8523383eedecb3667540f573f93c97f1e', 0, 2, '{}', 'rev_0myh6sghw00712738a644', NULL, false, NULL, true, '2026-05-28 20:26:40+00', '2027-01-04 11:18:59.969+00', DEFAULT, 0, NULL),
	('ai-sdk', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"}', 'waiting', 6, '\xd769f823626f5e19221fe0121963d33247d455273b6fd1b5833ca6c1459a2914', 0, 1, '{}', 'rev_0myh6sgo000e42b1774d4', NULL, false, NULL, true, '2027-01-04 11:19:00.128+00', '2027-01-04 11:19:00.165+00', DEFAULT, 0, NULL),
	('engine', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x0f67ca9427dfa4545a02e928f2c7e4d1baf0b24627734ad61b9b65a81751161e', 0, 0, '{}', 'rev_0myh6sgpm00eb112e23e8', NULL, false, NULL, true, '2027-01-04 11:19:00.248+00', '2027-01-04 11:19:00.25+00', DEFAULT, 0, NULL);

INSERT INTO public.settings VALUES
	('auth_secret', '"dSNoqUJG6hwuHWUO7Fjx1YxM0UAkq2i-X8gVaprah8Y"'),
	('mask_key', '"e7efa58359f239f3bca3980fa6d762e2d69c5536c3acbc31248a8f44d08707d9"');

INSERT INTO public.snapshots VALUES
	('flagged', 9, '{"session_id":"flagged","pipeline":null,"user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"created_at":"2027-01-04T11:18:59.388Z","pipeline_version":"unversioned","step_log":[{"agent":"fetch","step_index":1,"status":"passed","timestamp":"2027-01-04T11:18:59.392Z","seq":1},{"agent":"fetch","step_index":2,"status":"passed","timestamp":"2027-01-04T11:18:59.395Z","seq":2},{"agent":"fetch","step_index":3,"status":"passed","timestamp":"2027-01-04T11:18:59.397Z","seq":3},{"agent":"fetch","step_index":4,"status":"passed","timestamp":"2027-01-04T11:18:59.399Z","seq":4},{"agent":"fetch","step_index":5,"status":"passed","timestamp":"2027-01-04T11:18:59.401Z","seq":5},{"agent":"fetch","step_index":6,"status":"passed","timestamp":"2027-01-04T11:18:59.404Z","seq":6},{"agent":"fetch","step_index":7,"status":"passed","timestamp":"2027-01-04T11:18:59.405Z","seq":7},{"agent":"fetch","step_index":8,"status":"passed","timestamp":"2027-01-04T11:18:59.407Z","seq":8},{"agent":"fetch","step_index":9,"status":"passed","timestamp":"2027-01-04T11:18:59.409Z","seq":9}],"payload":{"page":"iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii"},"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"held":[],"seq":9,"epoch":0,"fence":0,"fences":{},"updated_at":"2027-01-04T11:18:59.409Z","used":{"steps":9,"tokens":0},"reviews":[],"decision":null,"reverts":[],"effects":[],"renewals":{},"changed":{"page":9},"since":0,"since_at":"2027-01-04T11:18:59.388Z","tries":{}}', '\xce59ad2f615d7c3c3e0e36ff64e06e8f214a110588e238588c32d21cca146eec');

INSERT INTO public.token_counts VALUES
	('2026-05-28 20:00:00+00', NULL, 'small', 'traced_fcc0f181c1f1220b', 10, 2, 12),
	('2027-01-04 11:00:00+00', NULL, 'billing', NULL, 0, 0, 0),
	('2027-01-04 11:00:00+00', NULL, 'think', '697641b76339708f', 90, 30, 120);

INSERT INTO public.token_spends VALUES
	('over-budget', 1, '2027-01-04 11:00:00+00', NULL, 'think', '697641b76339708f', 90, 30, 120),
	('traced', 1, '2026-05-28 20:00:00+00', NULL, 'small', 'traced_fcc0f181c1f1220b', 10, 2, 12),
	('openai-agents', 2, '2027-01-04 11:00:00+00', NULL, 'billing', NULL, 0, 0, 0),
	('openai-agents', 5, '2027-01-04 11:00:00+00', NULL, 'billing', NULL, 0, 0, 0);

INSERT INTO public.traces VALUES
	('11111111111111111111111111111111', 'traced', NULL, NULL, '2027-01-04 11:18:59.967+00');

INSERT INTO public.workers VALUES
	('leads', 'c270cb9f7b645378c767a9114f3159b2', 'worker-1', '{1}', '["extract"]', '2027-01-04 11:18:59.205+00');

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

CREATE INDEX reviews_by_cause ON public.reviews USING btree (cause, status, created_at, review_id);

CREATE INDEX reviews_by_session ON public.reviews USING btree (session_id);

CREATE INDEX reviews_by_status ON public.reviews USING btree (status, created_at, review_id);

CREATE INDEX reviews_by_time ON public.reviews USING btree (created_at, review_id);

CREATE INDEX reviews_claimed ON public.reviews USING btree (claimed_by) WHERE ((status = 'open'::text) AND (claimed_by IS NOT NULL));

CREATE INDEX reviews_decided ON public.reviews USING btree (decided_at, review_id) WHERE (status = 'decided'::text);

CREATE INDEX reviews_dismissed ON public.reviews USING btree (decided_at) WHERE ((session_id IS NULL) AND (status = 'decided'::text));

CREATE INDEX reviews_due ON public.reviews USING btree (due_at) WHERE ((status = 'open'::text) AND (due_at IS NOT NULL));

CREATE INDEX reviews_failures_in_order ON public.reviews USING btree (session_id, seq, review_id) WHERE (kind <> ALL (ARRAY['approval'::text, 'question'::text]));

CREATE INDEX reviews_queue ON public.reviews USING btree (section, priority, created_at, review_id) WHERE (status = 'open'::text);

CREATE INDEX reviews_queue_by_cause ON public.reviews USING btree (cause, section, priority, created_at, review_id) WHERE (status = 'open'::text);

CREATE INDEX reviews_search ON public.reviews USING gin (search public.gin_trgm_ops);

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

CREATE INDEX token_spends_without_cause ON public.token_spends USING btree (session_id, seq) WHERE (cause IS NULL);

CREATE INDEX traces_by_claim ON public.traces USING btree (claimed_at);

CREATE INDEX traces_by_session ON public.traces USING btree (session_id);

CREATE TRIGGER audit_events_await_position AFTER INSERT ON public.audit_events FOR EACH ROW EXECUTE FUNCTION public.await_position();

CREATE TRIGGER audit_events_kept BEFORE DELETE ON public.audit_events FOR EACH ROW EXECUTE FUNCTION public.refuse_rewrite();

CREATE TRIGGER audit_events_unchanged BEFORE UPDATE ON public.audit_events FOR EACH ROW WHEN ((((to_jsonb(new.*) - '{actor,what,why}'::text[]) <> (to_jsonb(old.*) - '{actor,what,why}'::text[])) OR (NOT ((new.actor = old.actor) OR (starts_with(old.actor_id, 'saved_'::text) AND public.only_masks(old.actor, new.actor)))) OR (NOT public.only_masks(old.what, new.what)) OR (NOT ((new.why IS NULL) OR public.only_masks(old.why, new.why))))) EXECUTE FUNCTION public.refuse_rewrite();

CREATE TRIGGER entries_append_only BEFORE DELETE OR UPDATE ON public.entries FOR EACH ROW EXECUTE FUNCTION public.refuse_rewrite();

CREATE TRIGGER first_approvals_announced AFTER INSERT ON public.first_approvals FOR EACH ROW EXECUTE FUNCTION public.approval_given();

CREATE TRIGGER reviews_announce_decided AFTER UPDATE OF status ON public.reviews FOR EACH ROW WHEN (((old.status = 'open'::text) AND (new.status = 'decided'::text))) EXECUTE FUNCTION public.review_changed('review.decided');

CREATE TRIGGER reviews_announce_opened AFTER INSERT ON public.reviews FOR EACH ROW WHEN ((new.status = 'open'::text)) EXECUTE FUNCTION public.review_changed('review.opened');

CREATE TRIGGER reviews_announce_overdue AFTER UPDATE OF due_at ON public.reviews FOR EACH ROW WHEN (((new.status = 'open'::text) AND (new.due_at <= now()) AND (new.due_at IS DISTINCT FROM old.due_at))) EXECUTE FUNCTION public.review_changed('review.overdue');

CREATE TRIGGER reviews_counted AFTER INSERT OR DELETE OR UPDATE OF status, agent, cause ON public.reviews FOR EACH ROW EXECUTE FUNCTION public.count_reviews();

CREATE TRIGGER reviews_given_tokens AFTER INSERT ON public.reviews FOR EACH ROW WHEN ((new.kind <> ALL (ARRAY['approval'::text, 'question'::text]))) EXECUTE FUNCTION public.find_tokens_of_cause();

CREATE TRIGGER reviews_keeping_tokens AFTER UPDATE OF cause ON public.reviews FOR EACH ROW WHEN ((new.cause <> old.cause)) EXECUTE FUNCTION public.find_tokens_of_cause();

CREATE TRIGGER reviews_placed BEFORE INSERT ON public.reviews FOR EACH ROW WHEN ((new.session_id IS NOT NULL)) EXECUTE FUNCTION public.place_review();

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

ALTER TABLE ONLY public.token_spends
    ADD CONSTRAINT token_spends_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.unread_usage
    ADD CONSTRAINT unread_usage_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.vaults
    ADD CONSTRAINT vaults_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

