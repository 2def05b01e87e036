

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

CREATE FUNCTION public.await_position() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO audit_positions (audit_id) VALUES (NEW.audit_id);
  RETURN NULL;
END $$;

CREATE FUNCTION public.commit_group(ids text[], starts json, advances json, new_entries json, bodies text, attaching json, new_snapshots json, opened json, audited json, decided json) RETURNS text[]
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
  INSERT INTO entries (session_id, seq, kind, body, hash, idempotency_key, request_hash, passed_by)
  SELECT session_id, seq, kind, body, decode(hash, 'hex'), decode(idempotency_key, 'hex'), decode(request_hash, 'hex'),
    passed_by
  FROM ROWS FROM (
    json_to_recordset(new_entries) AS (session_id text, seq integer, kind text, hash text, idempotency_key text,
      request_hash text, passed_by text),
    string_to_table(bodies COLLATE "C", E'\n')
  ) AS r(session_id, seq, kind, hash, idempotency_key, request_hash, passed_by, body)
  WHERE session_id = ANY (won);

  IF new_snapshots IS NOT NULL THEN
    INSERT INTO snapshots (session_id, seq, state, hash)
    SELECT session_id, seq, state, decode(hash, 'hex')
    FROM json_to_recordset(new_snapshots) AS r(session_id text, seq integer, state text, hash text)
    WHERE session_id = ANY (won);
  END IF;

  IF opened IS NOT NULL THEN
    INSERT INTO reviews (review_id, session_id, seq, pipeline, kind, status, cause, title, agent, evidence, raw, search,
      created_at, due_at, default_action)
    SELECT review_id, session_id, seq, pipeline, kind, 'open', cause, title, agent, evidence, raw, search, created_at,
      due_at, default_action
    FROM json_populate_recordset(NULL::reviews, opened) WHERE session_id = ANY (won);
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
  RETURN won;
END $$;

CREATE FUNCTION public.count_reviews() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO review_count_changes VALUES (OLD.cause, date_trunc('hour', OLD.created_at, 'UTC'), OLD.pipeline,
      OLD.agent, OLD.kind, -(TG_OP = 'DELETE')::integer, -(OLD.status = 'open')::integer);
  END IF;
  IF TG_OP = 'INSERT' OR (TG_OP = 'UPDATE' AND NEW.status = 'open') THEN
    INSERT INTO review_count_changes VALUES (NEW.cause, date_trunc('hour', NEW.created_at, 'UTC'), NEW.pipeline,
      NEW.agent, NEW.kind, (TG_OP = 'INSERT')::integer, (NEW.status = 'open')::integer);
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
    CONSTRAINT destinations_kind_known CHECK ((kind = ANY (ARRAY['webhook'::text, 'slack'::text, 'email'::text]))),
    CONSTRAINT destinations_webhook_has_secret CHECK (((kind = 'webhook'::text) = (secret IS NOT NULL)))
);

CREATE FUNCTION public.destinations_wanting(event text, pipeline text) RETURNS SETOF public.destinations
    LANGUAGE sql STABLE
    AS $$
  SELECT * FROM destinations
  WHERE enabled AND event = ANY (events) AND (pipelines = '{}' OR pipeline = ANY (pipelines))
    AND current_setting('holdshort.restoring', true) IS DISTINCT FROM 'on'
$$;

CREATE FUNCTION public.position_audit_events(most integer) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE
  numbered integer := 0;
BEGIN
  IF pg_try_advisory_xact_lock(hashtext('holdshort audit positions')) THEN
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
    updated_at timestamp(3) with time zone NOT NULL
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
    passed_by text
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
    created_at timestamp(3) with time zone NOT NULL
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

CREATE TABLE public.review_count_changes (
    cause text NOT NULL,
    hour timestamp(3) with time zone NOT NULL,
    pipeline text,
    agent text,
    kind text NOT NULL,
    opened integer NOT NULL,
    open integer NOT NULL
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

CREATE TABLE public.session_search (
    session_id text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL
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

CREATE TABLE public.workers (
    pipeline text NOT NULL,
    offer_id text NOT NULL,
    name text NOT NULL,
    versions text[] NOT NULL,
    stages jsonb,
    seen_at timestamp(3) with time zone NOT NULL
);

INSERT INTO public.api_keys VALUES
	('key_0my8aqr2f00bfe326b338', 'f5eda1b1b7ebcae07333e35cf135ea6ac2c8a46f7166cb92b53205243ef4e062', 'hs_fface9', 'sample agent', 'agent', '{}', false, 'holdshort', '2026-12-29 05:59:43.24+00', '2026-12-29 06:00:06.83+00', NULL),
	('key_0my8aqs9800095b59c016', '87104da9b248904188cacd50cffe5abb88ec62a95ad05193cb86473a6bf664f2', 'hs_f9dc38', 'sample admin', 'admin', '{}', true, 'holdshort', '2026-12-29 05:59:44.781+00', '2026-12-29 06:00:12.155+00', NULL);

INSERT INTO public.audit_events VALUES
	('aud_0my8aqrx8009f1d150b17', '2026-12-29 05:59:44.348+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the agent key sample agent (key_0my8aqr2f00bfe326b338)', NULL),
	('aud_0my8aqskk0044815448ff', '2026-12-29 05:59:45.188+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the admin key sample admin (key_0my8aqs9800095b59c016), which may reveal', NULL),
	('aud_0my8ar6h8004eedb1fbad', '2026-12-29 06:00:03.212+00', 'admin-1', 'per_0my8ar5qf00038f660d2e', 'person.joined', NULL, NULL, NULL, 'admin@example.com joined as admin', NULL),
	('aud_0my8arb0p002fa33aef46', '2026-12-29 06:00:09.097+00', 'sample agent', 'key_0my8aqr2f00bfe326b338', 'pipeline.registered', NULL, NULL, 'leads', 'register version 1', NULL),
	('aud_0my8arbjq00ddae9c5ec1', '2026-12-29 06:00:09.782+00', 'sample agent', 'key_0my8aqr2f00bfe326b338', 'pipeline.registered', NULL, NULL, 'leads', 'register version 2', NULL),
	('aud_0my8arbsc00fe2ece040c', '2026-12-29 06:00:10.092+00', 'sample agent', 'key_0my8aqr2f00bfe326b338', 'pipeline.registered', NULL, NULL, 'research', 'register version 1', NULL),
	('aud_0my8arf580040b2cb340c', '2026-12-29 06:00:14.443+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'session.migrated', 'migrated', NULL, 'leads', 'migrate from version 1 to 2', NULL),
	('aud_0my8arhih0089713a9463', '2026-12-29 06:00:17.474+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'session.edited', 'flagged', NULL, NULL, 'edit /tone', NULL),
	('aud_0my8arho7001d8dd2d27d', '2026-12-29 06:00:17.654+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'session.reverted', 'flagged', NULL, NULL, 'revert to checkpoint 2', NULL),
	('aud_0my8arhrr0022c3f3eedd', '2026-12-29 06:00:17.809+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'session.flagged', 'flagged', 'rev_0my8arhqp00b00aeb0aff', NULL, 'flag', 'The page looks wrong'),
	('aud_0my8arn6q0126618847f7', '2026-12-29 06:00:24.866+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'fix.started', NULL, NULL, NULL, 'skip 1 reviews of cause 1c588fd6d00157da, as fix_0my8arn6q0087e1f4d253', NULL),
	('aud_0my8arnbq0091eab4f8f6', '2026-12-29 06:00:25.045+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'review.decided', 'fixed', 'rev_0my8armxe00e6ba044019', NULL, 'skip, as part of fix_0my8arn6q0087e1f4d253', NULL),
	('aud_0my8arnjb000b1b775b05', '2026-12-29 06:00:25.319+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'fix.saved', NULL, NULL, NULL, 'save "Skip full mailboxes"', NULL),
	('aud_0my8arnw20034bdd89dbc', '2026-12-29 06:00:25.769+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'review.decided', 'rejected', 'rev_0my8arnr5008a11052c1c', NULL, 'approve', NULL),
	('aud_0my8aroeh00ae4c772389', '2026-12-29 06:00:26.44+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'review.decided', 'rejected', 'rev_0my8aro9h00edff6a5048', NULL, 'retry', NULL),
	('aud_0my8arolw00c48d91fa99', '2026-12-29 06:00:26.707+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'review.decided', 'rejected', 'rev_0my8aroik00e913bc50d3', NULL, 'reject', 'Not a customer'),
	('aud_0my8arop700ed6cbf117a', '2026-12-29 06:00:26.824+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'session.forked', 'cancelled', NULL, NULL, 'fork rejected at checkpoint 0', NULL),
	('aud_0my8arou900e3aab2ecd8', '2026-12-29 06:00:27.009+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'session.cancelled', 'cancelled', NULL, NULL, 'cancel', NULL),
	('aud_0my8arvt4007a26bbf9f5', '2026-12-29 06:00:36.04+00', 'sample admin', 'key_0my8aqs9800095b59c016', 'data.exported', NULL, NULL, NULL, 'export everything, unmasked', NULL);

INSERT INTO public.audit_positions VALUES
	('aud_0my8aqrx8009f1d150b17', 1),
	('aud_0my8aqskk0044815448ff', 2),
	('aud_0my8ar6h8004eedb1fbad', 3),
	('aud_0my8arb0p002fa33aef46', 4),
	('aud_0my8arbjq00ddae9c5ec1', 5),
	('aud_0my8arbsc00fe2ece040c', 6),
	('aud_0my8arf580040b2cb340c', 7),
	('aud_0my8arhih0089713a9463', 8),
	('aud_0my8arho7001d8dd2d27d', 9),
	('aud_0my8arhrr0022c3f3eedd', 10),
	('aud_0my8arn6q0126618847f7', 11),
	('aud_0my8arnbq0091eab4f8f6', 12),
	('aud_0my8arnjb000b1b775b05', 13),
	('aud_0my8arnw20034bdd89dbc', 14),
	('aud_0my8aroeh00ae4c772389', 15),
	('aud_0my8arolw00c48d91fa99', 16),
	('aud_0my8arop700ed6cbf117a', 17),
	('aud_0my8arou900e3aab2ecd8', 18),
	('aud_0my8arvt4007a26bbf9f5', 19);

INSERT INTO public.comments VALUES
	('com_0my8ardf400c546065fc8', 'failed', NULL, 'sample admin', '"Retry once the CRM is back"', '2026-12-29 06:00:12.208+00');

INSERT INTO public.credentials VALUES
	('cred_0my8ar5u5000c0210929c', 'per_0my8ar5qf00038f660d2e', 'credential', 'per_0my8ar5qf00038f660d2e', 'd4014d2902983b973513434ac44f52ff:7298a9c225258a703cf532411ec38d4b221218a7f40993f1944021a8ce0caf9685653cc60000fae5ad3607e59876ff6cacc905b4bd26ca444b3f54e2cc081735', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 06:00:02.316+00', '2026-12-29 06:00:02.316+00');

INSERT INTO public.delegations VALUES
	('dlg_0my8arhx500987500420b', 'delegated', NULL, '75abbfbc0617f37a74cfce95ac374cba', '{"at":0,"agent":"writer","stage":null,"into":"reply","paths":["/order"],"title":"Confirm the order","tokens":{"spec":177,"history":48,"estimated":false}}', '{"version":"1.0.0","target":"Mail","intent":"Confirm the order","invariants":{"pattern":null,"constraints":[],"dependencies":[]},"interface":null,"state":{"/order":7},"forbidden_patterns":[],"excluded_scope":[],"criteria":[{"id":"c1","text":"The tone is right","kind":"tick"}]}', '2026-12-29 06:00:23.702+00');

INSERT INTO public.entries VALUES
	('failed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:10.396Z","session_id":"failed","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x3c0dd72545b4b915bad536dcc9a0ef1393610a4a498fc18dde09c450b4dc4291', NULL, '\xbea8fcda6edc7ac09a90435da490dc1b', NULL),
	('failed', 1, 'lease_lost', '{"seq":1,"kind":"lease_lost","actor":"worker-1","timestamp":"2026-12-29T06:00:10.912Z","stage":"extract","reason":"released","epoch":1}', '\xad8509884110848d1f29dd9491c1486c0e5a7dec58905e2b6c687e1dff08416f', NULL, NULL, NULL),
	('failed', 2, 'effect', '{"seq":2,"kind":"effect","actor":"extract","timestamp":"2026-12-29T06:00:11.258Z","effects":[{"name":"email","ref":"m-1"}],"scope":"0:1:extract"}', '\x5f20a19174dac5ea36cad7e83ff407c87e53aa852b70e07fec8813c740d8fc50', NULL, NULL, NULL),
	('failed', 3, 'step', '{"seq":3,"kind":"step","actor":"extract","timestamp":"2026-12-29T06:00:11.436Z","status":"failed","step_index":1,"error":{"message":"The CRM is down"},"opens":[{"review_id":"rev_0my8arcto00c27925eae4","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}]}', '\x3ad59f029e4ab258333228fa9f367c49a3e12c47765371f15b4d0f676dcaa222', NULL, NULL, NULL),
	('broken-handoff', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:12.467Z","session_id":"broken-handoff","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x9ade41c21171aff815e3073e982540a831ec04b140725b5a30382db3709b4aa1', NULL, '\xcc389b0dbfc9f84ecd1bd22cb5cb8621', NULL),
	('broken-handoff', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2026-12-29T06:00:12.562Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/name","value":"Acme"}],"to":"score","opens":[{"review_id":"rev_0my8ardqk002f4bafebad","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}]}', '\xa982db5772c91684ac47b49c3ff9160cf71d0e07697b0a0ae373e5189da81ce0', NULL, NULL, 'extract'),
	('stalled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:12.866Z","session_id":"stalled","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x590b86c8ee0ec8e39b5be95201cdd2c540d55d50b4874f2f988f17419462d06f', NULL, '\xf28d808de34704c4d0d6a8b744c94590', NULL),
	('stalled', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2026-12-29T06:00:12.958Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\xba0e0c124f88dd46fcbe288a9f539758e710c85bee8249a7de52d1d577bf6bfb', NULL, NULL, 'extract'),
	('stalled', 2, 'step', '{"seq":2,"kind":"step","actor":"score","timestamp":"2026-12-29T06:00:13.097Z","status":"failed","step_index":2,"error":{"message":"No answer in time"},"opens":[{"review_id":"rev_0my8are3t006d900ddd73","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}]}', '\xf43659f1e8341d2e5d95c9f41b0eb5496e9556950ebe0f0b61eafbfb043d1906', NULL, NULL, NULL),
	('migrating', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:13.410Z","session_id":"migrating","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x5b9b27f5e3eea52f8e4313819af9e3bba66d133fd5cb84eb351bd104fb24225c', NULL, '\x7ac27db90d1326adbdf2247a7d537666', NULL),
	('migrating', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2026-12-29T06:00:13.530Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\x20f6d0806a0c544f2ae80868855ff2623c177ac1e31bfe936b79bec010f981bc', NULL, NULL, 'extract'),
	('migrating', 2, 'review', '{"seq":2,"kind":"review","actor":"sample admin","timestamp":"2026-12-29T06:00:13.794Z","opens":[{"review_id":"rev_0my8areou0030ca62af5a","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}]}', '\xaa4ded604025cfb870a925311f18183671d6fc8d3557833d73825f430ee2fcd9', NULL, NULL, NULL),
	('migrated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:14.214Z","session_id":"migrated","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x641229d8d9b826d4b3f952cd4f30d34b3cafd90f42e13d432bec2801485b18cf', NULL, '\x0bebc29c3dc8ca52374775786d7bcd4e', NULL),
	('migrated', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2026-12-29T06:00:14.366Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"},{"op":"add","path":"/region","value":"south"}],"to":"score"}', '\x0dc4bee29f4f0b8fb0bf11f74f48ebc5467d63bf85193950ebc81fb3c9e26515', NULL, NULL, 'extract'),
	('migrated', 2, 'migration', '{"seq":2,"kind":"migration","actor":"sample admin","timestamp":"2026-12-29T06:00:14.443Z","from":"1","pipeline_version":"2","patch":[{"op":"move","from":"/firm","path":"/company"}],"position":{"stage":"score","ended":null,"visits":{"extract":1,"score":1},"cleared":[],"answers":[],"branches":[]},"epoch":1}', '\xac62445c20d1be26f600264b147da643a5c7c015eb3971b5749592ce19a0987f', NULL, NULL, NULL),
	('migrated', 3, 'step', '{"seq":3,"kind":"step","actor":"score","timestamp":"2026-12-29T06:00:14.712Z","status":"passed","step_index":2,"ends":"completed"}', '\xf757c787b601e3a73495d0cf46335b227d041e9cc71aac8a7d28e9b32810da3d', NULL, NULL, 'score'),
	('gate', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:15.067Z","session_id":"gate","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\xd40a89b68a430465bc87aeec19d9b4dde34134d15856aced1419f262f3f7481a', NULL, '\xa404379013aa3d8eee4334ce749e3aab', NULL),
	('gate', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2026-12-29T06:00:15.485Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\x7da35708ad0011da4f760598aba60720459f0765d279ec8bb6322524950343d6', NULL, NULL, 'crm'),
	('gate', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2026-12-29T06:00:15.578Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":5},"base":1}}', '\x1c72c6d9400940df7dc7a77d7976f79d83accd4fe63c0c9bbbc77c2359395b03', NULL, NULL, 'news'),
	('gate', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2026-12-29T06:00:15.578Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]},{"op":"add","path":"/size","value":5}],"writers":[{"key":"notes","agents":["news","crm"]},{"key":"size","agents":["news","crm"]}],"to":"send","opens":[{"review_id":"rev_0my8arg1f0055401c1eac","kind":"approval","subject":"gate","agent":"send","title":"Approve before send runs"}]}', '\xbb10fdd5237b742cf6a34068ed90e7daa7d73ecf05be8ef45567751f686eafd6', NULL, NULL, NULL),
	('conflict', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:15.710Z","session_id":"conflict","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\xb461dafd195d3602408d8f4154e1f79a93968405c3dd62364ef764ac1247af3d', NULL, '\xc385759a00697c94316c796e8ec5d7df', NULL),
	('conflict', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2026-12-29T06:00:15.844Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\x54b9b52118872a61acd90307853f68e537dd449242f9df3fa315afb8def79be1', NULL, NULL, 'crm'),
	('conflict', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2026-12-29T06:00:15.989Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":9},"base":1}}', '\x4a244658d64a0996f34b5a4ee937e3513e3ab109f5fb902b9f8d8ebb23d9d12c', NULL, NULL, 'news'),
	('conflict', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2026-12-29T06:00:15.989Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]}],"writers":[{"key":"notes","agents":["news","crm"]}],"to":"send","opens":[{"review_id":"rev_0my8argc600d597013321","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}]}', '\xbbcdde9e9a332ba95b172fc7caa4ac3ab8e6a804b5520fa3b63d11b28472d27d', NULL, NULL, NULL),
	('held', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:16.439Z","session_id":"held","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xc62269cb5cd4fb12294803e00e1e4be10b91ea2676b9dd2fea77cd68d6445eb3', NULL, '\xaeda0c980f5782b68fe37b178cd0bb32', NULL),
	('flagged', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:17.174Z","session_id":"flagged","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"page":"first"}}', '\xdc68102c9f0f3bcf8ec0451112f764f0cc23cfbc0ffdd2351e4ebb51a742ae4c', NULL, '\xc1f87c7f4020eadda25074e67835f852', NULL),
	('flagged', 1, 'step', '{"seq":1,"kind":"step","actor":"fetch","timestamp":"2026-12-29T06:00:17.235Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/page","value":"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}]}', '\xec2782cd8d473589abb32aa0ab4a36956d2ca15eff05b29ade66dba2db462da8', NULL, NULL, 'fetch'),
	('flagged', 2, 'step', '{"seq":2,"kind":"step","actor":"trim","timestamp":"2026-12-29T06:00:17.321Z","status":"passed","step_index":2,"patch":[{"op":"replace","path":"/page","value":"short"}]}', '\x5f8441f724cbf9540ab009ab014c2e42da73c2121121dcd87221f088a9b93b88', NULL, NULL, 'trim'),
	('flagged', 4, 'revert', '{"seq":4,"kind":"revert","actor":"sample admin","timestamp":"2026-12-29T06:00:17.654Z","parent":2,"patch":[{"op":"remove","path":"/tone"}],"pipeline_version":"unversioned","position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"steps_kept":2,"steps_restored":[],"epoch":2}', '\xb9a342dbcc3c93823678b2278af1d942a52ac0a038dcdb7d714eee2d1c1c6358', NULL, NULL, NULL),
	('handed-off', 1, 'handoff', '{"seq":1,"kind":"handoff","actor":"sample agent","timestamp":"2026-12-29T06:00:24.297Z","patch":[{"op":"add","path":"/size","value":5}],"handoff":{"to":"score","shape":"partial","restored":["/user_context","/user_context/user_id","/user_context/source","/user_context/originating_task","/payload/firm"]},"digest":"e7d8a5a81a0f8d66e440188ab6eb2791","raw":"{\"session_id\":\"handed-off\",\"payload\":{\"size\":5}}"}', '\x67811235760326971f37d8b7137cf1a925feef1ce1b769a5751c70d11a1117ce', NULL, NULL, NULL),
	('fixed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:24.453Z","session_id":"fixed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xb9ada3e429e998fa296185d90ba8d3030fc7ae8dd1f08d7b330294babf0863c1', NULL, '\x84f4aac8e12163429883a530d0ac2ebb', NULL),
	('fixed', 1, 'step', '{"seq":1,"kind":"step","actor":"mail","timestamp":"2026-12-29T06:00:24.530Z","status":"failed","step_index":1,"error":{"message":"The mailbox is full"},"opens":[{"review_id":"rev_0my8armxe00e6ba044019","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}]}', '\x38d24cbea697f70ea79f8339810c92954a4639bb63e402866173b0badc72450b', NULL, NULL, NULL),
	('fixed', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2026-12-29T06:00:25.045Z","review_id":"rev_0my8armxe00e6ba044019","action":"skip","epoch":1,"based_on":1,"fix_id":"fix_0my8arn6q0087e1f4d253","skips":"mail"}', '\x527d19e8648742f90e18c8be9b5f7a4e66946ad45aa3066ce58252db6c3a375d', '\x73c8f59b34dd8c5ae1a4ddd6a714b6e2', '\xce6d3b74080d0e9780d84f46ae387354', NULL),
	('rejected', 3, 'step', '{"seq":3,"kind":"step","actor":"pay","timestamp":"2026-12-29T06:00:26.261Z","status":"failed","step_index":2,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0my8aro9h00edff6a5048","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\xfd4ac896d8132bc4b83febbb466b406ca77966ccb38de180528c01796c991364', NULL, NULL, NULL),
	('rejected', 4, 'decision', '{"seq":4,"kind":"decision","actor":"sample admin","timestamp":"2026-12-29T06:00:26.440Z","review_id":"rev_0my8aro9h00edff6a5048","action":"retry","epoch":2,"based_on":3}', '\xe8bb86685e4cf38a5fe4d5c93d8f6f4499da802fc87e1767f370c7527d39de05', NULL, NULL, NULL),
	('cancelled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample admin","timestamp":"2026-12-29T06:00:26.824Z","session_id":"cancelled","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"forked_from":{"session_id":"rejected","seq":0},"step_log":[],"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]}}', '\x8cb4101f9ab7ec9185166f3126dfec490dda09c5a35b8d705537a43212c776e2', NULL, '\x1cc891f67f0834abc3a7cd576d4540fe', NULL),
	('cancelled', 1, 'cancel', '{"seq":1,"kind":"cancel","actor":"sample admin","timestamp":"2026-12-29T06:00:27.009Z","epoch":1,"ends":"cancelled","position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]}}', '\x62989a3922103e554d3d942bb7ad124a6a47c989ca7dc1edab002dca0da94eb6', NULL, NULL, NULL),
	('langgraph', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:27.853Z","session_id":"langgraph","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"langgraph","originating_task":"unknown"},"payload":{}}', '\xb36a3d9c97ab83aaf9532e711a977257dfe78701dfa4198f712e6cca7aef391a', NULL, '\xc4fe411ee0966dee0f06d43b1e989b55', NULL),
	('langgraph', 1, 'record', '{"seq":1,"kind":"record","actor":"graph","timestamp":"2026-12-29T06:00:27.853Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f2034d2-534f-6760-ffff-d8aa8b0feb6d","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2026-12-29T06:00:27.350Z","channel_versions":{"__start__":1.35405701},"versions_seen":{"__input__":{}}}},{"op":"replace","path":"/metadata","value":{"source":"input","step":-1,"parents":{}}},{"op":"add","path":"/values/__start__","value":{}}]}]}}', '\x9933cf3888f4ccbf546a828b68998d511c5b756b313c4972fef0f0af6fd038f8', NULL, NULL, NULL),
	('langgraph', 2, 'record', '{"seq":2,"kind":"record","actor":"__start__","timestamp":"2026-12-29T06:00:27.853Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f2034d2-534f-6760-ffff-d8aa8b0feb6d","task":"0a3095f1-2e61-5423-8906-3b5e7a8f305f","path":"~__pregel_pull, __start__","writes":[{"index":0,"channel":"branch:to:price","value":null}]}]}}', '\x44a12238da0d5bcfe701015ab9a8c5bb513211c4f90bcfbb4430ab95a475ab6b', '\x741a01458560394f031daf2ee5cfb2b4', '\xc4fe411ee0966dee0f06d43b1e989b55', NULL),
	('langgraph', 5, 'step', '{"seq":5,"kind":"step","actor":"price","timestamp":"2026-12-29T06:00:28.171Z","status":"passed","step_index":1,"record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f2034d2-5585-6de0-8001-4a88292eec37","parent":"1f2034d2-5443-69a0-8000-4062a42b235f","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2026-12-29T06:00:27.582Z","channel_versions":{"__start__":2.81993481,"branch:to:price":3.95477333,"total":3.95477333,"branch:to:charge":3.95477333},"versions_seen":{"__input__":{},"__start__":{"__start__":1.35405701},"price":{"branch:to:price":2.81993481}}}},{"op":"replace","path":"/metadata/step","value":1},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:charge":null}}]}]},"patch":[{"op":"add","path":"/total","value":120}]}', '\xcfcb0addc5b6898f518714f3d54e6b007a5b87cfae4ca6ad8cb9195dea0703fd', NULL, NULL, 'price'),
	('held', 1, 'step', '{"seq":1,"kind":"step","actor":"draft","timestamp":"2026-12-29T06:00:16.554Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/body","value":"Hello"}],"opens":[{"review_id":"rev_0my8argrv000716ac4d0f","kind":"approval","subject":"passed_step","agent":"draft","title":"Approve the result of draft"}]}', '\x01f5c57c7282648e359a9dd2a5ca103ad43088469ac6e19b4e447a121ab719bc', '\xaf72250d489ae165bf74a26d181af511', '\x43522e54e7f60bb43bc8d152643c4339', 'draft'),
	('question', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:16.824Z","session_id":"question","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"z":12345678901234567890123,"a":2.0,"text":"\u0000 \ud800 é '' \\ ✈","__proto__":{"x":1}}}', '\xfa58d308e9fe5d964065a0b05a0c508acb886c623c3db6b556b0142f105b07e8', NULL, '\x8b7f7f83418ff643c07223452bc13d24', NULL),
	('question', 1, 'review', '{"seq":1,"kind":"review","actor":"plan","timestamp":"2026-12-29T06:00:16.940Z","opens":[{"review_id":"rev_0my8arh39008a8d760028","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}]}', '\x43e008754e88790bb7fc9613b94e7c50a1b65fc4f03ae0509bb334b60c4c7c11', NULL, NULL, NULL),
	('delegated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:17.953Z","session_id":"delegated","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"order":7}}', '\x3937a31002a9d188d937e09a3949c969b0f9f433d108df3957dcdb0fb81768dd', NULL, '\xd7520a9f173fa82d9c5bf91f858f9a49', NULL),
	('delegated', 1, 'review', '{"seq":1,"kind":"review","actor":"writer","timestamp":"2026-12-29T06:00:23.904Z","delegation":{"delegation_id":"dlg_0my8arhx500987500420b","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]},"opens":[{"review_id":"rev_0my8armhk0065838206ea","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0my8arhx500987500420b","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}]}', '\x68f4112ca905e73cf7aec29c7b65ffd79aec77ab1f83856ee718e61a0bc5e1f6', NULL, NULL, NULL),
	('proposed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:24.060Z","session_id":"proposed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xcd0ec9848905cd81922c6cd1b4760225c23171047663e7e63cb526952dfc7a11', NULL, '\x9cda38f34dc52101782565f05076cf4c', NULL),
	('proposed', 1, 'review', '{"seq":1,"kind":"review","actor":"editor","timestamp":"2026-12-29T06:00:24.112Z","opens":[{"review_id":"rev_0my8armls00cc9834adb1","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the pending of editor","proposal":{"title":"Spring"}}]}', '\xe66777b8e43a0ef4a11c18c8c28f67dfdf7b566ed1aa9b7b22ab12058021f6d7', NULL, NULL, NULL),
	('handed-off', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:24.242Z","session_id":"handed-off","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"firm":"Acme"}}', '\xc64dc1b60e04941f299979b3e256da5ad19a20e21dfc1a7da9998066dea567d4', NULL, '\x4172f06bb74308564d9af3ec1d7f2211', NULL),
	('fixed', 3, 'step', '{"seq":3,"kind":"step","actor":"close","timestamp":"2026-12-29T06:00:25.537Z","status":"passed","step_index":3,"ends":"completed"}', '\xedc16f08d08cf28a6abc1d3ba6a3a4cf65ce04901d97f2e23d05ad789b4864cd', NULL, NULL, 'close'),
	('rejected', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:25.582Z","session_id":"rejected","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xcd1961aa52f73f214873df00dd7740049f4b861b04819315dd189da7f901fb4c', NULL, '\x22d59f7cbf8cd0198d22c57a8e944720', NULL),
	('rejected', 1, 'step', '{"seq":1,"kind":"step","actor":"quote","timestamp":"2026-12-29T06:00:25.600Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/total","value":120}],"opens":[{"review_id":"rev_0my8arnr5008a11052c1c","kind":"approval","subject":"passed_step","agent":"quote","title":"Approve the result of quote"}]}', '\xec5af2187d495d57fa8f9fd910b99ce57f03de32af3b740d879c9a9608efb00e', NULL, NULL, 'quote'),
	('openai-agents', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:00:30.239Z","record":{"agent_run":{"op":"response","turn":":0","response":{"output":[{"type":"function_call","callId":"price","name":"price","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["price"]}}}', '\x511db55f15768f225467a16425fb0f68432dd94cbbe029a2adb31649f44c8efe', '\x965a539d7c5f06e2f8b463dd5fc2e298', '\xcc8613a1ac0364cd65c3c7663440197a', NULL),
	('flagged', 3, 'edit', '{"seq":3,"kind":"edit","actor":"sample admin","timestamp":"2026-12-29T06:00:17.474Z","patch":[{"op":"add","path":"/tone","value":"warm"}],"epoch":1}', '\x67118cadf5bb1118e96485fa9e3783a40a22c9812396a9457bb03f4d03be52a1', NULL, NULL, NULL),
	('flagged', 5, 'review', '{"seq":5,"kind":"review","actor":"sample admin","timestamp":"2026-12-29T06:00:17.809Z","opens":[{"review_id":"rev_0my8arhqp00b00aeb0aff","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}],"epoch":3}', '\x66b0699bd3d1bd047177856defe82dc8024f46dc4708b72924e8d8caf1340fb9', NULL, NULL, NULL),
	('rejected', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2026-12-29T06:00:25.769Z","review_id":"rev_0my8arnr5008a11052c1c","action":"approve","epoch":1,"based_on":1}', '\x2e51f8b4c70f373ec4acdd5713f5733e37bcb50d2fed1a7bbee83af048c2e248', NULL, NULL, NULL),
	('rejected', 5, 'step', '{"seq":5,"kind":"step","actor":"pay","timestamp":"2026-12-29T06:00:26.588Z","status":"failed","step_index":3,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0my8aroik00e913bc50d3","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\xd51ebf2f80a158222ab3260d229ce85d9f64f3a5cb1ac7c68026bdb769d98a1a', NULL, NULL, NULL),
	('rejected', 6, 'decision', '{"seq":6,"kind":"decision","actor":"sample admin","timestamp":"2026-12-29T06:00:26.707Z","review_id":"rev_0my8aroik00e913bc50d3","action":"reject","note":"Not a customer","epoch":3,"based_on":5,"ends":"rejected","position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]}}', '\x5dec72c834af6ba214024bcf2bf0cf6c0ef5f72e3ba1b7417594f2f1d8199932', NULL, NULL, NULL),
	('langgraph', 3, 'record', '{"seq":3,"kind":"record","actor":"graph","timestamp":"2026-12-29T06:00:27.954Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f2034d2-5443-69a0-8000-4062a42b235f","parent":"1f2034d2-534f-6760-ffff-d8aa8b0feb6d","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2026-12-29T06:00:27.450Z","channel_versions":{"__start__":2.81993481,"branch:to:price":2.81993481},"versions_seen":{"__input__":{},"__start__":{"__start__":1.35405701}}}},{"op":"replace","path":"/metadata","value":{"source":"loop","step":0,"parents":{}}},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:price":null}}]}]}}', '\x6eea0c659d5199abefd83ed14abc4fbdfc8082e200a3e603ce55804f1e0b424d', NULL, NULL, NULL),
	('langgraph', 4, 'record', '{"seq":4,"kind":"record","actor":"price","timestamp":"2026-12-29T06:00:27.954Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f2034d2-5443-69a0-8000-4062a42b235f","task":"c6e0b916-993a-5f77-b0cd-31e52fdd197e","path":"~__pregel_pull, price","writes":[{"index":0,"channel":"total","value":120},{"index":1,"channel":"branch:to:charge","value":null}]}]}}', '\x7b92c3c93bdbf698b86c4c781d2cd78c702dd4b99ae5f392f743ee18aebf27be', '\xe08ae12207245ebaffa0959899dc79c2', '\x1086f4e876e15992e1f9b9016ddffe9d', NULL),
	('ai-sdk', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2026-12-29T06:00:29.357Z","status":"passed","step_index":1,"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\xa83aeffcbfb6820666d2047d939143efba59e64ffd41e2c6970045709ec53d0c', '\x60337d3ca5a297080e3971eab1fc1446', '\x7be21e0034b32a353a1c7935f1764bf2', 'billing/price'),
	('openai-agents', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:29.867Z","session_id":"openai-agents","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"},"payload":{}}', '\xf6e591a5efc76c4a9e654d8fe740443bfd52085cea401f30d598c190e4dff1cf', NULL, '\xb062073b2ac71921a30e8405d7c17f3e', NULL),
	('openai-agents', 1, 'record', '{"seq":1,"kind":"record","actor":"openai-agents","timestamp":"2026-12-29T06:00:29.867Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":"Refund me"}]}}}', '\xd855ac99f6ea97b3a84794368d7d026cefa3b73d6038fca14e83413fd359b7dc', '\x944d805364ab20ed4d60499e846d7596', '\xb062073b2ac71921a30e8405d7c17f3e', NULL),
	('langgraph', 6, 'record', '{"seq":6,"kind":"record","actor":"charge","timestamp":"2026-12-29T06:00:28.171Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f2034d2-5585-6de0-8001-4a88292eec37","task":"106e3fc7-7387-511c-a925-c2f5d02a9767","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"b9e39ef08ecfaa155d26a69344bc0549","value":"Which card?"}]}]}]},"opens":[{"review_id":"rev_0my8arpqk0079c19abb29","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f2034d2-5585-6de0-8001-4a88292eec37 b9e39ef08ecfaa155d26a69344bc0549 0"}]}', '\xaf279c0784d881808374966fa95309a825f247b18781f102613c1b2be3f30a37', '\xb4ff1a7c0a68940607af6eda5fe9bbc6', '\x63dcb8d1213cd77f60bc67f8e0949f22', NULL),
	('ai-sdk', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:28.613Z","session_id":"ai-sdk","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"},"payload":{}}', '\x23b395d36708ea6bd96399cb8b447610663e4a6fbb82327ba81f4815f5877fa9', NULL, '\xe802a58b6333db85fd539dbca47b93f8', NULL),
	('ai-sdk', 1, 'record', '{"seq":1,"kind":"record","actor":"ai-sdk","timestamp":"2026-12-29T06:00:28.613Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":{"prompt":"Refund me"}}]}}}', '\xc898e72d00c94c5442ba9c4acd274151f97edd00b8ab00f7d5ac0185fba506c2', '\xe9a1831e038b28cd2a3cc967cc3b1233', '\xe802a58b6333db85fd539dbca47b93f8', NULL),
	('ai-sdk', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:00:28.985Z","record":{"agent_run":{"op":"response","turn":":0","response":{"content":[{"type":"tool-call","toolCallId":"price","toolName":"price","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}}},"calls":["price"]}}}', '\xa93d333c640a41e6f3d50eb89448cad6d0e544dea6aa1efed6b09799474c70a7', '\x9a02dad365df71e72749e687cbb7c849', '\x841b90ece2d885da5a389c7210f5510c', NULL),
	('ai-sdk', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2026-12-29T06:00:29.256Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\x4f0eb7489f30b8e7dcb8aaa3e4bab1251c7905c5a3db5062fc7725d1ff65b118', '\xaaf3b07809ece611441a0b39c2cf34d6', '\x12a49890729f436db7c0218599dc5334', NULL),
	('ai-sdk', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:00:29.497Z","record":{"agent_run":{"op":"response","turn":":1","response":{"content":[{"type":"tool-call","toolCallId":"refund","toolName":"refund","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}}},"calls":["refund"]}}}', '\x2504800756edf6ea8de0412fdc959ced5c33e2b7883bbeae0781a75a4b592de9', '\x8ff694c6275b28cd484902b9861f3373', '\xd0527cd002331703312486ac918fa889', NULL),
	('ai-sdk', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:00:29.599Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0my8arqu7004c65fbf3b1","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}]}', '\xc18d1f0a2d654989c4cfe04ab5c8b85e52dab3b086507d2bb3a72aa1b9ec9944', '\xcb96cb0faeb915ae7aef6b12dbf9e744', '\xffe8f11d39e70ba12b00c14404c4d8a8', NULL),
	('openai-agents', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2026-12-29T06:00:30.853Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\x39e7b6c865b59261412e69fc4dd5b086018425c134cba830981e87c120e9a65a', '\xcdc0e1f7f1e3302f43703bd1320fb7e7', '\x12a49890729f436db7c0218599dc5334', NULL),
	('openai-agents', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2026-12-29T06:00:31.023Z","status":"passed","step_index":1,"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\x325fe18c783e2850d8b7045172297439be3020ebe14285ca3fada747ea159ffc', '\xc59207bb418a171006090da6097fa33d', '\x7be21e0034b32a353a1c7935f1764bf2', 'billing/price'),
	('openai-agents', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:00:31.161Z","record":{"agent_run":{"op":"response","turn":":1","response":{"output":[{"type":"function_call","callId":"refund","name":"refund","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["refund"]}}}', '\xafa5405211842bab9fdd2fcf99f8c506458cc6dfbb7dc8f81425a514b989de70', '\x775d8a7e5028936eedd30b32e6e4ebb6', '\x708f000be9fee67f33a1d121ee5cedad', NULL),
	('openai-agents', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:00:31.321Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0my8ars6100df4557b773","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}]}', '\x6871c9a2aad1b69d4d4e8460f3cbceb60ec20628df5d8d611d84a36de0e381af', '\xa4e9b65e66250f5b7b145680c3d459d1', '\xffe8f11d39e70ba12b00c14404c4d8a8', NULL),
	('engine', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:00:31.461Z","session_id":"engine","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x3ba59076e8fcbc52f69a0eb9ef3f1c046ecd4de36fda981fdad529bf7178bdb1', NULL, '\x05f9f31b67bbd6020c12bea6146d0036', NULL),
	('engine', 1, 'record', '{"seq":1,"kind":"record","actor":"temporal","timestamp":"2026-12-29T06:00:31.461Z","record":{"run_id":"run-1"},"forward_only":true}', '\xa6cbbd436d265e493652953b9e5951fa9b76df9bb595fa344147b28c469bbe3e', '\xcced28c6dc3f99c2396a5eaad732bf6b', '\x05f9f31b67bbd6020c12bea6146d0036', NULL),
	('engine', 2, 'record', '{"seq":2,"kind":"record","actor":"ship","timestamp":"2026-12-29T06:00:31.548Z","record":{},"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}],"opens":[{"review_id":"rev_0my8arscc008aa4e4badc","kind":"approval","subject":"gate","agent":"ship","title":"Approve before ship runs","key":"ship"}]}', '\x97dc97701c1d8995173682168102b227ae6fcfe51ba9b28d7118736938723684', '\xc974e17b8e7321ce8c12983de3d0ed4a', '\xe46e6be437669b445b572298657a6f60', NULL);

INSERT INTO public.external_ids VALUES
	('failed', 'crm', 'lead-9');

INSERT INTO public.fix_items VALUES
	('fix_0my8arn6q0087e1f4d253', 'rev_0my8armxe00e6ba044019', 'fixed', 'applied', NULL, 2, '{}', '{"diff":[]}', '2026-12-29 06:00:24.867+00');

INSERT INTO public.fixes VALUES
	('fix_0my8arn6q0087e1f4d253', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'a033f4765a7217a91161fbd58a5de868', 'sample admin', 'done', NULL, '2026-12-29 06:00:24.867+00', 'key_0my8aqs9800095b59c016');

INSERT INTO public.holdshort_migrations VALUES
	('0001_store', '2026-12-29 05:59:36.802047+00'),
	('0002_external_ids', '2026-12-29 05:59:36.802047+00'),
	('0003_delegations', '2026-12-29 05:59:36.802047+00'),
	('0004_workers', '2026-12-29 05:59:36.802047+00'),
	('0005_console', '2026-12-29 05:59:36.802047+00'),
	('0006_audit', '2026-12-29 05:59:36.802047+00'),
	('0007_accounts', '2026-12-29 05:59:36.802047+00'),
	('0008_keys', '2026-12-29 05:59:36.802047+00'),
	('0009_notifications', '2026-12-29 05:59:36.802047+00'),
	('0010_data', '2026-12-29 05:59:36.802047+00'),
	('0011_drafts', '2026-12-29 05:59:36.802047+00'),
	('0012_commit', '2026-12-29 05:59:36.802047+00'),
	('0013_cursors', '2026-12-29 05:59:36.802047+00'),
	('0014_repeats', '2026-12-29 05:59:36.802047+00');

INSERT INTO public.logins VALUES
	('RHLmebFDaKLI17OhYbX8IzDWKqu2auaT', 'per_0my8ar5qf00038f660d2e', 'meQybZNiuhxHjln3402ZrlwmVqQjNhEG', '', '', '2027-01-05 06:00:06.063+00', '2026-12-29 06:00:06.064+00', '2026-12-29 06:00:06.064+00');

INSERT INTO public.people VALUES
	('per_0my8ar5qf00038f660d2e', 'admin-1', 'admin@example.com', true, NULL, 'admin', false, true, '2026-12-29 06:00:02.687+00', '2026-12-29 06:00:02.247+00', '2026-12-29 06:00:02.247+00');

INSERT INTO public.pipeline_versions VALUES
	('leads', '1', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["firm"]}}]}', '2026-12-29 06:00:08.85+00'),
	('leads', '2', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["company","region"]}}],"migrate":{"from":"1","patch":[{"op":"move","from":"/firm","path":"/company"}]}}', '2026-12-29 06:00:09.666+00'),
	('research', '1', '{"stages":[{"name":"look","parallel":[{"name":"news"},{"name":"crm"}]},{"name":"send","hold":"before"}],"reducers":{"notes":"append"},"sensitive":["/payload/card"]}', '2026-12-29 06:00:10.031+00');

INSERT INTO public.review_counts VALUES
	('6336502c391dad77', '2026-12-29 06:00:00+00', 'leads', 'extract', 'broken_handoff', 1, 1),
	('d22d68dea6234933', '2026-12-29 06:00:00+00', 'leads', 'extract', 'failed_step', 1, 1),
	('9c9adbc11d7a2539', '2026-12-29 06:00:00+00', 'leads', NULL, 'migration', 1, 1),
	('e816177d33afab09', '2026-12-29 06:00:00+00', 'leads', 'score', 'stalled', 1, 1),
	('76621b3de99276f0', '2026-12-29 06:00:00+00', 'research', 'look', 'merge_conflict', 1, 1),
	('8a6ece40a1f4c38f', '2026-12-29 06:00:00+00', NULL, 'draft', 'approval', 1, 1),
	('93f441abf9924965', '2026-12-29 06:00:00+00', NULL, 'plan', 'question', 1, 1),
	('9ab1b6f57dac0443', '2026-12-29 06:00:00+00', 'research', 'send', 'approval', 1, 1),
	('e0b7242f114ac73b', '2026-12-29 06:00:00+00', NULL, NULL, 'flagged', 1, 1),
	('1c588fd6d00157da', '2026-12-29 06:00:00+00', NULL, 'mail', 'failed_step', 1, 0),
	('a39be6e268273543', '2026-12-29 06:00:00+00', NULL, NULL, 'broken_handoff', 1, 1),
	('ec73c7633be6f843', '2026-12-29 06:00:00+00', NULL, 'writer', 'approval', 1, 1),
	('eeb8205156db05c7', '2026-12-29 06:00:00+00', NULL, 'editor', 'approval', 1, 1),
	('aefd81f3b1f4fcd2', '2026-12-29 06:00:00+00', NULL, 'quote', 'approval', 1, 0),
	('b9c2799d3d7cb981', '2026-12-29 06:00:00+00', NULL, 'pay', 'failed_step', 2, 0),
	('cb2773cdebacd7fb', '2026-12-29 06:00:00+00', NULL, 'charge', 'question', 1, 1),
	('17342c7f492c5bdb', '2026-12-29 06:00:00+00', NULL, 'billing', 'question', 2, 2),
	('af2c23012982e387', '2026-12-29 06:00:00+00', NULL, 'ship', 'approval', 1, 1);

INSERT INTO public.reviews VALUES
	('rev_0my8arcto00c27925eae4', 'failed', 3, 'leads', 'failed_step', 'open', 'd22d68dea6234933', 'extract failed: The CRM is down', 'extract', '{"review_id":"rev_0my8arcto00c27925eae4","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}', '{"agent":"extract","status":"failed","error":{"message":"The CRM is down"},"lease_id":"lease_1_9af28971f4bc44488ba064270b979709"}', 'rev_0my8arcto00c27925eae4
extract failed: the crm is down
extract
leads

the crm is down
failed
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:11.436+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8ardqk002f4bafebad', 'broken-handoff', 1, 'leads', 'broken_handoff', 'open', '6336502c391dad77', 'score needs `firm`', 'extract', '{"review_id":"rev_0my8ardqk002f4bafebad","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}', '{"agent":"extract","status":"passed","output":{"name":"Acme"}}', 'rev_0my8ardqk002f4bafebad
score needs `firm`
extract
leads

broken-handoff
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:12.562+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8are3t006d900ddd73', 'stalled', 2, 'leads', 'stalled', 'open', 'e816177d33afab09', 'score failed: No answer in time', 'score', '{"review_id":"rev_0my8are3t006d900ddd73","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}', '{"agent":"score","status":"failed","error":{"message":"No answer in time"},"timed_out":true}', 'rev_0my8are3t006d900ddd73
score failed: no answer in time
score
leads

no answer in time
stalled
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:13.097+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8areou0030ca62af5a', 'migrating', 2, 'leads', 'migration', 'open', '9c9adbc11d7a2539', 'Cannot move to version 2: /payload/region is required', NULL, '{"review_id":"rev_0my8areou0030ca62af5a","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}', '{"to":"2"}', 'rev_0my8areou0030ca62af5a
cannot move to version 2: /payload/region is required

leads

migrating
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:13.794+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8arg1f0055401c1eac', 'gate', 3, 'research', 'approval', 'open', '9ab1b6f57dac0443', 'Approve before send runs', 'send', '{"review_id":"rev_0my8arg1f0055401c1eac","kind":"approval","subject":"gate","agent":"send","title":"Approve before send runs"}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":5}}', 'rev_0my8arg1f0055401c1eac
approve before send runs
send
research

gate
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:15.578+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8argc600d597013321', 'conflict', 3, 'research', 'merge_conflict', 'open', '76621b3de99276f0', 'The branches of look disagree on `size`', 'look', '{"review_id":"rev_0my8argc600d597013321","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":9}}', 'rev_0my8argc600d597013321
the branches of look disagree on `size`
look
research

conflict
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:15.989+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8argrv000716ac4d0f', 'held', 1, NULL, 'approval', 'open', '8a6ece40a1f4c38f', 'Approve the result of draft', 'draft', '{"review_id":"rev_0my8argrv000716ac4d0f","kind":"approval","subject":"passed_step","agent":"draft","title":"Approve the result of draft"}', '{"agent":"draft","status":"passed","output":{"body":"Hello"},"hold":true}', 'rev_0my8argrv000716ac4d0f
approve the result of draft
draft

held
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:16.554+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8arh39008a8d760028', 'question', 1, NULL, 'question', 'open', '93f441abf9924965', 'How many?', 'plan', '{"review_id":"rev_0my8arh39008a8d760028","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}', '{"kind":"question","title":"How many?","agent":"plan","response_schema":{"type":"integer"}}', 'rev_0my8arh39008a8d760028
how many?
plan

question
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:16.94+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8arhqp00b00aeb0aff', 'flagged', 5, NULL, 'flagged', 'open', 'e0b7242f114ac73b', 'The page looks wrong', NULL, '{"review_id":"rev_0my8arhqp00b00aeb0aff","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}', '{"kind":"flagged","title":"The page looks wrong"}', 'rev_0my8arhqp00b00aeb0aff
the page looks wrong

flagged
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:17.809+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8armhk0065838206ea', 'delegated', 1, NULL, 'approval', 'open', 'ec73c7633be6f843', 'Approve the artifact of writer', 'writer', '{"review_id":"rev_0my8armhk0065838206ea","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0my8arhx500987500420b","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}', '{"artifact":"It is on its way"}', 'rev_0my8armhk0065838206ea
approve the artifact of writer
writer

delegated
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:23.904+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8armls00cc9834adb1', 'proposed', 1, NULL, 'approval', 'open', 'eeb8205156db05c7', 'Approve the pending of editor', 'editor', '{"review_id":"rev_0my8armls00cc9834adb1","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the pending of editor","proposal":{"title":"Spring"}}', '{"agent":"editor","output":{"title":"Spring"}}', 'rev_0my8armls00cc9834adb1
approve the pending of editor
editor

proposed
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:24.112+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8armty00c5aae299bc', NULL, NULL, NULL, 'broken_handoff', 'open', 'a39be6e268273543', 'A handoff to send lacks `session_id`, `user_id` and `originating_task`', NULL, '{"review_id":"rev_0my8armty00c5aae299bc","kind":"broken_handoff","subject":"session","title":"A handoff to send lacks `session_id`, `user_id` and `originating_task`","agent":null,"errors":[{"path":"/session_id","message":"is required"},{"path":"/user_context/user_id","message":"is required"},{"path":"/user_context/originating_task","message":"is required"}],"data":{"to":"send"}}', '{"payload":{"score":8}}', 'rev_0my8armty00c5aae299bc
a handoff to send lacks `session_id`, `user_id` and `originating_task`

{"payload":{"score":8}}', NULL, NULL, '2026-12-29 06:00:24.406+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8arnr5008a11052c1c', 'rejected', 1, NULL, 'approval', 'decided', 'aefd81f3b1f4fcd2', 'Approve the result of quote', 'quote', '{"review_id":"rev_0my8arnr5008a11052c1c","kind":"approval","subject":"passed_step","agent":"quote","title":"Approve the result of quote"}', '{"agent":"quote","status":"passed","output":{"total":120},"hold":true}', 'rev_0my8arnr5008a11052c1c
approve the result of quote
quote

rejected
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0my8arnr5008a11052c1c","action":"approve","actor":"sample admin","note":null,"answer":null,"revert_to":null,"timestamp":"2026-12-29T06:00:25.769Z","seq":2}', '2026-12-29 06:00:25.6+00', NULL, NULL, '2026-12-29 06:00:25.769+00', 2, NULL, NULL),
	('rev_0my8armxe00e6ba044019', 'fixed', 1, NULL, 'failed_step', 'decided', '1c588fd6d00157da', 'mail failed: The mailbox is full', 'mail', '{"review_id":"rev_0my8armxe00e6ba044019","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}', '{"agent":"mail","status":"failed","error":{"message":"The mailbox is full"}}', 'rev_0my8armxe00e6ba044019
mail failed: the mailbox is full
mail

the mailbox is full
fixed
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0my8armxe00e6ba044019","action":"skip","actor":"sample admin","note":null,"answer":null,"revert_to":null,"timestamp":"2026-12-29T06:00:25.045Z","seq":2}', '2026-12-29 06:00:24.53+00', NULL, NULL, '2026-12-29 06:00:25.045+00', 2, NULL, NULL),
	('rev_0my8aro9h00edff6a5048', 'rejected', 3, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0my8aro9h00edff6a5048","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0my8aro9h00edff6a5048
pay failed: the card was declined
pay

the card was declined
rejected
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0my8aro9h00edff6a5048","action":"retry","actor":"sample admin","note":null,"answer":null,"revert_to":null,"timestamp":"2026-12-29T06:00:26.440Z","seq":4}', '2026-12-29 06:00:26.261+00', NULL, NULL, '2026-12-29 06:00:26.44+00', 2, NULL, NULL),
	('rev_0my8arpqk0079c19abb29', 'langgraph', 6, NULL, 'question', 'open', 'cb2773cdebacd7fb', 'Which card?', 'charge', '{"review_id":"rev_0my8arpqk0079c19abb29","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f2034d2-5585-6de0-8001-4a88292eec37 b9e39ef08ecfaa155d26a69344bc0549 0"}', '{"expected_seq":4,"items":[{"actor":"graph","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f2034d2-5585-6de0-8001-4a88292eec37","parent":"1f2034d2-5443-69a0-8000-4062a42b235f","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2026-12-29T06:00:27.582Z","channel_versions":{"__start__":2.81993481,"branch:to:price":3.95477333,"total":3.95477333,"branch:to:charge":3.95477333},"versions_seen":{"__input__":{},"__start__":{"__start__":1.35405701},"price":{"branch:to:price":2.81993481}}}},{"op":"replace","path":"/metadata/step","value":1},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:charge":null}}]}]},"steps":[{"agent":"price","status":"passed"}],"patch":[{"op":"add","path":"/total","value":120}],"closes":[],"status":"running"},{"actor":"charge","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f2034d2-5585-6de0-8001-4a88292eec37","task":"106e3fc7-7387-511c-a925-c2f5d02a9767","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"b9e39ef08ecfaa155d26a69344bc0549","value":"Which card?"}]}]}]},"questions":[{"title":"Which card?","data":"Which card?","agent":"charge","key":"1f2034d2-5585-6de0-8001-4a88292eec37 b9e39ef08ecfaa155d26a69344bc0549 0"}]}]}', 'rev_0my8arpqk0079c19abb29
which card?
charge

langgraph
user_id
source
originating_task
unknown
langgraph', NULL, NULL, '2026-12-29 06:00:28.171+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8ars6100df4557b773', 'openai-agents', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0my8ars6100df4557b773","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}', '{"expected_seq":5,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0my8ars6100df4557b773
allow refund?
billing

openai-agents
user_id
source
originating_task
unknown
openai-agents', NULL, NULL, '2026-12-29 06:00:31.321+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8arscc008aa4e4badc', 'engine', 2, NULL, 'approval', 'open', 'af2c23012982e387', 'Approve before ship runs', 'ship', '{"review_id":"rev_0my8arscc008aa4e4badc","kind":"approval","subject":"gate","agent":"ship","title":"Approve before ship runs","key":"ship"}', '{"items":[{"actor":"ship","gate":{"agent":"ship","key":"ship"},"record":{},"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}]}]}', 'rev_0my8arscc008aa4e4badc
approve before ship runs
ship

engine
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:00:31.548+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8aroik00e913bc50d3', 'rejected', 5, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0my8aroik00e913bc50d3","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0my8aroik00e913bc50d3
pay failed: the card was declined
pay

the card was declined
rejected
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0my8aroik00e913bc50d3","action":"reject","actor":"sample admin","note":"Not a customer","answer":null,"revert_to":null,"timestamp":"2026-12-29T06:00:26.707Z","seq":6}', '2026-12-29 06:00:26.588+00', NULL, NULL, '2026-12-29 06:00:26.707+00', 2, NULL, NULL),
	('rev_0my8arqu7004c65fbf3b1', 'ai-sdk', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0my8arqu7004c65fbf3b1","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}', '{"expected_seq":5,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0my8arqu7004c65fbf3b1
allow refund?
billing

ai-sdk
user_id
source
originating_task
unknown
ai-sdk', NULL, NULL, '2026-12-29 06:00:29.599+00', NULL, NULL, NULL, 2, NULL, NULL);

INSERT INTO public.saved_fixes VALUES
	('saved_0my8arnic005e057d2cb8', 'Skip full mailboxes', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'sample admin', NULL, '2026-12-29 06:00:25.284+00');

INSERT INTO public.session_search VALUES
	('failed', 'failed
user_id
source
originating_task
u-7
sample
qualify_lead

lead-9'),
	('broken-handoff', 'broken-handoff
user_id
source
originating_task
u-7
sample
qualify_lead
name
acme'),
	('migrated', 'migrated
user_id
source
originating_task
u-7
sample
qualify_lead
region
company
south
acme'),
	('migrating', 'migrating
user_id
source
originating_task
u-7
sample
qualify_lead
firm
acme'),
	('stalled', 'stalled
user_id
source
originating_task
u-7
sample
qualify_lead
firm
acme'),
	('conflict', 'conflict
user_id
source
originating_task
u-7
sample
qualify_lead
card
notes
[masked]
news
crm'),
	('flagged', 'flagged
user_id
source
originating_task
u-7
sample
qualify_lead
page
short'),
	('gate', 'gate
user_id
source
originating_task
u-7
sample
qualify_lead
card
notes
size
[masked]
5
news
crm'),
	('held', 'held
user_id
source
originating_task
u-7
sample
qualify_lead
body
hello'),
	('question', 'question
user_id
source
originating_task
u-7
sample
qualify_lead
z
a
text
__proto__
12345678901234567890123
2.0
� � é '' \ ✈
x
1'),
	('delegated', 'delegated
user_id
source
originating_task
u-7
sample
qualify_lead
order
7'),
	('handed-off', 'handed-off
user_id
source
originating_task
u-7
sample
qualify_lead
firm
size
acme
5'),
	('proposed', 'proposed
user_id
source
originating_task
u-7
sample
qualify_lead
'),
	('cancelled', 'cancelled
user_id
source
originating_task
u-7
sample
qualify_lead
'),
	('fixed', 'fixed
user_id
source
originating_task
u-7
sample
qualify_lead
'),
	('rejected', 'rejected
user_id
source
originating_task
u-7
sample
qualify_lead
total
120'),
	('langgraph', 'langgraph
user_id
source
originating_task
unknown
langgraph
total
120'),
	('ai-sdk', 'ai-sdk
user_id
source
originating_task
unknown
ai-sdk
total
120'),
	('engine', 'engine
user_id
source
originating_task
u-7
sample
qualify_lead
ship
args
7'),
	('openai-agents', 'openai-agents
user_id
source
originating_task
unknown
openai-agents
total
120');

INSERT INTO public.sessions VALUES
	('failed', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\x3ad59f029e4ab258333228fa9f367c49a3e12c47765371f15b4d0f676dcaa222', 1, 1, '{extract}', 'rev_0my8arcto00c27925eae4', NULL, false, NULL, false, '2026-12-29 06:00:10.396+00', '2026-12-29 06:00:11.436+00', DEFAULT),
	('broken-handoff', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xa982db5772c91684ac47b49c3ff9160cf71d0e07697b0a0ae373e5189da81ce0', 0, 1, '{score}', 'rev_0my8ardqk002f4bafebad', NULL, false, NULL, false, '2026-12-29 06:00:12.467+00', '2026-12-29 06:00:12.562+00', DEFAULT),
	('migrated', 'leads', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\xf757c787b601e3a73495d0cf46335b227d041e9cc71aac8a7d28e9b32810da3d', 1, 2, '{}', NULL, NULL, false, NULL, false, '2026-12-29 06:00:14.214+00', '2026-12-29 06:00:14.712+00', DEFAULT),
	('migrating', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\xaa4ded604025cfb870a925311f18183671d6fc8d3557833d73825f430ee2fcd9', 0, 1, '{score}', 'rev_0my8areou0030ca62af5a', NULL, false, NULL, false, '2026-12-29 06:00:13.41+00', '2026-12-29 06:00:13.794+00', DEFAULT),
	('stalled', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\xf43659f1e8341d2e5d95c9f41b0eb5496e9556950ebe0f0b61eafbfb043d1906', 0, 2, '{score}', 'rev_0my8are3t006d900ddd73', NULL, false, NULL, false, '2026-12-29 06:00:12.866+00', '2026-12-29 06:00:13.097+00', DEFAULT),
	('conflict', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\xbbcdde9e9a332ba95b172fc7caa4ac3ab8e6a804b5520fa3b63d11b28472d27d', 0, 2, '{send}', 'rev_0my8argc600d597013321', NULL, false, NULL, false, '2026-12-29 06:00:15.71+00', '2026-12-29 06:00:15.989+00', DEFAULT),
	('flagged', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 5, '\x66b0699bd3d1bd047177856defe82dc8024f46dc4708b72924e8d8caf1340fb9', 3, 2, '{}', 'rev_0my8arhqp00b00aeb0aff', NULL, false, NULL, false, '2026-12-29 06:00:17.174+00', '2026-12-29 06:00:17.809+00', DEFAULT),
	('gate', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\xbb10fdd5237b742cf6a34068ed90e7daa7d73ecf05be8ef45567751f686eafd6', 0, 2, '{send}', 'rev_0my8arg1f0055401c1eac', NULL, false, NULL, false, '2026-12-29 06:00:15.067+00', '2026-12-29 06:00:15.578+00', DEFAULT),
	('held', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x01f5c57c7282648e359a9dd2a5ca103ad43088469ac6e19b4e447a121ab719bc', 0, 1, '{}', 'rev_0my8argrv000716ac4d0f', NULL, false, NULL, false, '2026-12-29 06:00:16.439+00', '2026-12-29 06:00:16.554+00', DEFAULT),
	('question', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x43e008754e88790bb7fc9613b94e7c50a1b65fc4f03ae0509bb334b60c4c7c11', 0, 0, '{}', 'rev_0my8arh39008a8d760028', NULL, false, NULL, false, '2026-12-29 06:00:16.824+00', '2026-12-29 06:00:16.94+00', DEFAULT),
	('delegated', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x68f4112ca905e73cf7aec29c7b65ffd79aec77ab1f83856ee718e61a0bc5e1f6', 0, 0, '{}', 'rev_0my8armhk0065838206ea', NULL, false, NULL, false, '2026-12-29 06:00:17.953+00', '2026-12-29 06:00:23.904+00', DEFAULT),
	('handed-off', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'running', 1, '\x67811235760326971f37d8b7137cf1a925feef1ce1b769a5751c70d11a1117ce', 0, 0, '{}', NULL, NULL, false, NULL, false, '2026-12-29 06:00:24.242+00', '2026-12-29 06:00:24.297+00', DEFAULT),
	('proposed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xe66777b8e43a0ef4a11c18c8c28f67dfdf7b566ed1aa9b7b22ab12058021f6d7', 0, 0, '{}', 'rev_0my8armls00cc9834adb1', NULL, false, NULL, false, '2026-12-29 06:00:24.06+00', '2026-12-29 06:00:24.112+00', DEFAULT),
	('fixed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\xedc16f08d08cf28a6abc1d3ba6a3a4cf65ce04901d97f2e23d05ad789b4864cd', 1, 3, '{}', NULL, NULL, false, NULL, false, '2026-12-29 06:00:24.453+00', '2026-12-29 06:00:25.537+00', DEFAULT),
	('rejected', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'rejected', 6, '\x5dec72c834af6ba214024bcf2bf0cf6c0ef5f72e3ba1b7417594f2f1d8199932', 3, 3, '{}', NULL, NULL, false, NULL, false, '2026-12-29 06:00:25.582+00', '2026-12-29 06:00:26.707+00', DEFAULT),
	('engine', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x97dc97701c1d8995173682168102b227ae6fcfe51ba9b28d7118736938723684', 0, 0, '{}', 'rev_0my8arscc008aa4e4badc', NULL, false, NULL, false, '2026-12-29 06:00:31.461+00', '2026-12-29 06:00:31.548+00', DEFAULT),
	('openai-agents', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"}', 'waiting', 6, '\x6871c9a2aad1b69d4d4e8460f3cbceb60ec20628df5d8d611d84a36de0e381af', 0, 1, '{}', 'rev_0my8ars6100df4557b773', NULL, false, NULL, false, '2026-12-29 06:00:29.867+00', '2026-12-29 06:00:31.321+00', DEFAULT),
	('cancelled', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'cancelled', 1, '\x62989a3922103e554d3d942bb7ad124a6a47c989ca7dc1edab002dca0da94eb6', 1, 0, '{}', NULL, NULL, false, NULL, false, '2026-12-29 06:00:26.824+00', '2026-12-29 06:00:27.009+00', DEFAULT),
	('langgraph', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"langgraph","originating_task":"unknown"}', 'waiting', 6, '\xaf279c0784d881808374966fa95309a825f247b18781f102613c1b2be3f30a37', 0, 1, '{}', 'rev_0my8arpqk0079c19abb29', NULL, false, NULL, false, '2026-12-29 06:00:27.853+00', '2026-12-29 06:00:28.171+00', DEFAULT),
	('ai-sdk', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"}', 'waiting', 6, '\xc18d1f0a2d654989c4cfe04ab5c8b85e52dab3b086507d2bb3a72aa1b9ec9944', 0, 1, '{}', 'rev_0my8arqu7004c65fbf3b1', NULL, false, NULL, false, '2026-12-29 06:00:28.613+00', '2026-12-29 06:00:29.599+00', DEFAULT);

INSERT INTO public.settings VALUES
	('auth_secret', '"_n35ocENNxyEkFf7LjK6fyKatLGLgEa-T4C-sS6ZcSc"'),
	('mask_key', '"dd9afd4d0eb029ca69716700b05af38149cf8ed39e4d5c5c08310af0fe9acc4b"');

INSERT INTO public.workers VALUES
	('leads', 'c270cb9f7b645378c767a9114f3159b2', 'worker-1', '{1}', '["extract"]', '2026-12-29 06:00:10.689+00');

SELECT pg_catalog.setval('public.priority_changes_change_seq', 1, false);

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

ALTER TABLE ONLY public.one_time_links
    ADD CONSTRAINT one_time_links_pkey PRIMARY KEY (token_hash);

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (delivery_id);

ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.pipeline_versions
    ADD CONSTRAINT pipeline_versions_pkey PRIMARY KEY (name, version);

ALTER TABLE ONLY public.priority_changes
    ADD CONSTRAINT priority_changes_pkey PRIMARY KEY (review_id);

ALTER TABLE ONLY public.review_counts
    ADD CONSTRAINT review_counts_pkey PRIMARY KEY (cause, hour);

ALTER TABLE ONLY public.review_viewers
    ADD CONSTRAINT review_viewers_pkey PRIMARY KEY (viewer_id);

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (review_id);

ALTER TABLE ONLY public.saved_fixes
    ADD CONSTRAINT saved_fixes_pkey PRIMARY KEY (saved_fix_id);

ALTER TABLE ONLY public.session_search
    ADD CONSTRAINT session_search_pkey PRIMARY KEY (session_id);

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

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (pipeline, offer_id);

CREATE UNIQUE INDEX api_keys_hash ON public.api_keys USING btree (hash);

CREATE UNIQUE INDEX api_keys_name ON public.api_keys USING btree (name);

CREATE INDEX audit_events_by_action ON public.audit_events USING btree (action, at, audit_id);

CREATE INDEX audit_events_by_actor ON public.audit_events USING btree (actor, at, audit_id);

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

CREATE UNIQUE INDEX entries_idempotency_key ON public.entries USING btree (session_id, idempotency_key) WHERE (idempotency_key IS NOT NULL);

CREATE UNIQUE INDEX external_ids_by_id ON public.external_ids USING btree (external_id, system);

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

CREATE INDEX reviews_queue ON public.reviews USING btree (priority, created_at, review_id) WHERE (status = 'open'::text);

CREATE INDEX reviews_queue_by_cause ON public.reviews USING btree (cause, priority, created_at, review_id) WHERE (status = 'open'::text);

CREATE INDEX reviews_search ON public.reviews USING gin (search public.gin_trgm_ops);

CREATE INDEX reviews_unattached ON public.reviews USING btree (review_id) WHERE (session_id IS NULL);

CREATE UNIQUE INDEX saved_fixes_name ON public.saved_fixes USING btree (cause, name);

CREATE INDEX session_search_text ON public.session_search USING gin (text public.gin_trgm_ops);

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

CREATE TRIGGER audit_events_await_position AFTER INSERT ON public.audit_events FOR EACH ROW EXECUTE FUNCTION public.await_position();

CREATE TRIGGER audit_events_kept BEFORE DELETE ON public.audit_events FOR EACH ROW EXECUTE FUNCTION public.refuse_rewrite();

CREATE TRIGGER audit_events_unchanged BEFORE UPDATE ON public.audit_events FOR EACH ROW WHEN (((new.why IS NOT NULL) OR ((to_jsonb(new.*) - 'why'::text) <> (to_jsonb(old.*) - 'why'::text)))) EXECUTE FUNCTION public.refuse_rewrite();

CREATE TRIGGER entries_append_only BEFORE DELETE OR UPDATE ON public.entries FOR EACH ROW EXECUTE FUNCTION public.refuse_rewrite();

CREATE TRIGGER reviews_announce_decided AFTER UPDATE OF status ON public.reviews FOR EACH ROW WHEN (((old.status = 'open'::text) AND (new.status = 'decided'::text))) EXECUTE FUNCTION public.review_changed('review.decided');

CREATE TRIGGER reviews_announce_opened AFTER INSERT ON public.reviews FOR EACH ROW WHEN ((new.status = 'open'::text)) EXECUTE FUNCTION public.review_changed('review.opened');

CREATE TRIGGER reviews_announce_overdue AFTER UPDATE OF due_at ON public.reviews FOR EACH ROW WHEN (((new.status = 'open'::text) AND (new.due_at <= now()) AND (new.due_at IS DISTINCT FROM old.due_at))) EXECUTE FUNCTION public.review_changed('review.overdue');

CREATE TRIGGER reviews_counted AFTER INSERT OR DELETE OR UPDATE OF status ON public.reviews FOR EACH ROW EXECUTE FUNCTION public.count_reviews();

CREATE TRIGGER sessions_announce_ended AFTER UPDATE OF status ON public.sessions FOR EACH ROW WHEN (((new.status <> old.status) AND (new.status <> ALL (ARRAY['running'::text, 'waiting'::text])))) EXECUTE FUNCTION public.session_ended();

CREATE TRIGGER sessions_announce_ended_at_once AFTER INSERT ON public.sessions FOR EACH ROW WHEN ((new.status <> ALL (ARRAY['running'::text, 'waiting'::text]))) EXECUTE FUNCTION public.session_ended();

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

ALTER TABLE ONLY public.one_time_links
    ADD CONSTRAINT one_time_links_person_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_review_fkey FOREIGN KEY (review_id) REFERENCES public.reviews(review_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.priority_changes
    ADD CONSTRAINT priority_changes_review_fkey FOREIGN KEY (review_id) REFERENCES public.reviews(review_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.session_search
    ADD CONSTRAINT session_search_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_session_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(session_id) ON DELETE CASCADE;

