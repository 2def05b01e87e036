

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
	('key_0my8co1da0036d0d75fc4', '93b0217ce5e35e794b91c36a2a674802d5713df74caf72cc0d6ee14851eb960d', 'hs_b92873', 'sample agent', 'agent', '{}', false, 'holdshort', '2026-12-29 06:53:35.854+00', '2026-12-29 06:53:37.166+00', NULL),
	('key_0my8co1ea009ba8986ea6', 'b9dec0396eb8d813e1dba3cc5f49f3c2cc9afcb23a764bad6844962e73326228', 'hs_84d6ec', 'sample admin', 'admin', '{}', true, 'holdshort', '2026-12-29 06:53:35.891+00', '2026-12-29 06:53:37.109+00', NULL);

INSERT INTO public.audit_events VALUES
	('aud_0my8co1e1001e16207de0', '2026-12-29 06:53:35.881+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the agent key sample agent (key_0my8co1da0036d0d75fc4)', NULL),
	('aud_0my8co1ef00c005648ca5', '2026-12-29 06:53:35.895+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the admin key sample admin (key_0my8co1ea009ba8986ea6), which may reveal', NULL),
	('aud_0my8co1ye00e23a698403', '2026-12-29 06:53:36.614+00', 'admin-1', 'per_0my8co1xn00b192a44b7c', 'person.joined', NULL, NULL, NULL, 'admin@example.com joined as admin', NULL),
	('aud_0my8co27n0027b40a7db1', '2026-12-29 06:53:36.947+00', 'sample agent', 'key_0my8co1da0036d0d75fc4', 'pipeline.registered', NULL, NULL, 'leads', 'register version 1', NULL),
	('aud_0my8co28b00218830714e', '2026-12-29 06:53:36.971+00', 'sample agent', 'key_0my8co1da0036d0d75fc4', 'pipeline.registered', NULL, NULL, 'leads', 'register version 2', NULL),
	('aud_0my8co28t004fba87da4e', '2026-12-29 06:53:36.989+00', 'sample agent', 'key_0my8co1da0036d0d75fc4', 'pipeline.registered', NULL, NULL, 'research', 'register version 1', NULL),
	('aud_0my8co2fd00071e098043', '2026-12-29 06:53:37.224+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'session.migrated', 'migrated', NULL, 'leads', 'migrate from version 1 to 2', NULL),
	('aud_0my8co2lt00d9b79402ac', '2026-12-29 06:53:37.456+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'session.edited', 'flagged', NULL, NULL, 'edit /tone', NULL),
	('aud_0my8co2m5006391112287', '2026-12-29 06:53:37.465+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'session.reverted', 'flagged', NULL, NULL, 'revert to checkpoint 10', NULL),
	('aud_0my8co2ma019a5c09adbd', '2026-12-29 06:53:37.474+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'session.flagged', 'flagged', 'rev_0my8co2ma002277342ca3', NULL, 'flag', 'The page looks wrong'),
	('aud_0my8co2y601dd6b9d2377', '2026-12-29 06:53:37.902+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'fix.started', NULL, NULL, NULL, 'skip 1 reviews of cause 1c588fd6d00157da, as fix_0my8co2y600b29f5a22ea', NULL),
	('aud_0my8co2yk0098d6b8b57c', '2026-12-29 06:53:37.914+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'review.decided', 'fixed', 'rev_0my8co2xi00c0e410c778', NULL, 'skip, as part of fix_0my8co2y600b29f5a22ea', NULL),
	('aud_0my8co2zf00457896f7ec', '2026-12-29 06:53:37.947+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'fix.saved', NULL, NULL, NULL, 'save "Skip full mailboxes"', NULL),
	('aud_0my8co30e00717105f45b', '2026-12-29 06:53:37.982+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'review.decided', 'rejected', 'rev_0my8co30400596fc870aa', NULL, 'approve', NULL),
	('aud_0my8co30w003c40da147e', '2026-12-29 06:53:37.999+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'review.decided', 'rejected', 'rev_0my8co30n008b485be287', NULL, 'retry', NULL),
	('aud_0my8co31f003319e89f4f', '2026-12-29 06:53:38.019+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'review.decided', 'rejected', 'rev_0my8co3160059cfa36d7b', NULL, 'reject', 'Not a customer'),
	('aud_0my8co321000ad86b460b', '2026-12-29 06:53:38.041+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'session.forked', 'cancelled', NULL, NULL, 'fork rejected at checkpoint 0', NULL),
	('aud_0my8co32800983183101d', '2026-12-29 06:53:38.047+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'session.cancelled', 'cancelled', NULL, NULL, 'cancel', NULL),
	('aud_0my8co3bm007cb3db0ec6', '2026-12-29 06:53:38.386+00', 'sample admin', 'key_0my8co1ea009ba8986ea6', 'data.exported', NULL, NULL, NULL, 'export everything, unmasked', NULL);

INSERT INTO public.audit_positions VALUES
	('aud_0my8co1e1001e16207de0', 1),
	('aud_0my8co1ef00c005648ca5', 2),
	('aud_0my8co1ye00e23a698403', 3),
	('aud_0my8co27n0027b40a7db1', 4),
	('aud_0my8co28b00218830714e', 5),
	('aud_0my8co28t004fba87da4e', 6),
	('aud_0my8co2fd00071e098043', 7),
	('aud_0my8co2lt00d9b79402ac', 8),
	('aud_0my8co2m5006391112287', 9),
	('aud_0my8co2ma019a5c09adbd', 10),
	('aud_0my8co2y601dd6b9d2377', NULL),
	('aud_0my8co2yk0098d6b8b57c', NULL),
	('aud_0my8co2zf00457896f7ec', NULL),
	('aud_0my8co30e00717105f45b', NULL),
	('aud_0my8co30w003c40da147e', NULL),
	('aud_0my8co31f003319e89f4f', NULL),
	('aud_0my8co321000ad86b460b', NULL),
	('aud_0my8co32800983183101d', NULL),
	('aud_0my8co3bm007cb3db0ec6', NULL);

INSERT INTO public.comments VALUES
	('com_0my8co2c800a5e8305713', 'failed', NULL, 'sample admin', '"Retry once the CRM is back"', '2026-12-29 06:53:37.112+00');

INSERT INTO public.credentials VALUES
	('cred_0my8co1xv004cae344198', 'per_0my8co1xn00b192a44b7c', 'credential', 'per_0my8co1xn00b192a44b7c', '8b75dc3b04f3717840424625712f880a:93e570dc6f58c3e6363dffdda50a30896b46d7c71fe9d2ca4d2865f7848a33c5f86c99e160c61d8302d387fb5b13f3aff6acf6afbd457115077587af04aac315', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 06:53:36.593+00', '2026-12-29 06:53:36.593+00');

INSERT INTO public.delegations VALUES
	('dlg_0my8co2mr008d569c993a', 'delegated', NULL, '75abbfbc0617f37a74cfce95ac374cba', '{"at":0,"agent":"writer","stage":null,"into":"reply","paths":["/order"],"title":"Confirm the order","tokens":{"spec":177,"history":48,"estimated":false}}', '{"version":"1.0.0","target":"Mail","intent":"Confirm the order","invariants":{"pattern":null,"constraints":[],"dependencies":[]},"interface":null,"state":{"/order":7},"forbidden_patterns":[],"excluded_scope":[],"criteria":[{"id":"c1","text":"The tone is right","kind":"tick"}]}', '2026-12-29 06:53:37.8+00');

INSERT INTO public.entries VALUES
	('failed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.020Z","session_id":"failed","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x63b6219fc8a9496dc064a0a04707920b0ba10cff18531cd73424b37088ad5efd', NULL, '\xbea8fcda6edc7ac09a90435da490dc1b', NULL),
	('failed', 1, 'lease_lost', '{"seq":1,"kind":"lease_lost","actor":"worker-1","timestamp":"2026-12-29T06:53:37.046Z","stage":"extract","reason":"released","epoch":1}', '\xd742987408336b4466f0e3c8a4c5b2b6a9069cb770e1fcf56813104239afa402', NULL, NULL, NULL),
	('failed', 2, 'effect', '{"seq":2,"kind":"effect","actor":"extract","timestamp":"2026-12-29T06:53:37.060Z","effects":[{"name":"email","ref":"m-1"}],"scope":"0:1:extract"}', '\xbf2a1d079a81bfd79dc65bf74db8f2c25ab0b143b0f846edb819a4e40fdccb3a', NULL, NULL, NULL),
	('failed', 3, 'step', '{"seq":3,"kind":"step","actor":"extract","timestamp":"2026-12-29T06:53:37.068Z","status":"failed","step_index":1,"error":{"message":"The CRM is down"},"opens":[{"review_id":"rev_0my8co2b100a2dc8a784f","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}]}', '\xfcce894b7636588dc60167adf70c1399029dcefb38a6e4d8cdb203cbef1e7bf5', NULL, NULL, NULL),
	('broken-handoff', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.133Z","session_id":"broken-handoff","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x98da023fe82e35fd734c77f16abdc4859f240d64924ba4a665562e828a14d1e7', NULL, '\xcc389b0dbfc9f84ecd1bd22cb5cb8621', NULL),
	('broken-handoff', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2026-12-29T06:53:37.151Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/name","value":"Acme"}],"to":"score","opens":[{"review_id":"rev_0my8co2dd007f3bc6374c","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}]}', '\x91e3a4f9fc98dd65fd66bd0c3b930ef08cdfd690dfbadccbea0f3a22419b0d3a', NULL, NULL, 'extract'),
	('stalled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.167Z","session_id":"stalled","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\xdb212cdc824323e8b8e4b3ce69c4e713ddf6cd767b68f264793e67a8f5fb7d70', NULL, '\xf28d808de34704c4d0d6a8b744c94590', NULL),
	('stalled', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2026-12-29T06:53:37.180Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\xf0c06e0dfaffb0db1e9f149bb41889f470b598a32a398d7495137f0dd08faf33', NULL, NULL, 'extract'),
	('stalled', 2, 'step', '{"seq":2,"kind":"step","actor":"score","timestamp":"2026-12-29T06:53:37.187Z","status":"failed","step_index":2,"error":{"message":"No answer in time"},"opens":[{"review_id":"rev_0my8co2ec00b5639a7e68","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}]}', '\xd19e724875dcbd484d499bbf392defce9c6e6cef66193a0b53cf54d52f068fc1', NULL, NULL, NULL),
	('migrating', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.195Z","session_id":"migrating","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x736222d7be6aba09b654706b64bb4f7f632442aa4fe8be2b539c2827c6ec1e44', NULL, '\x7ac27db90d1326adbdf2247a7d537666', NULL),
	('migrating', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2026-12-29T06:53:37.198Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\x7e7bb650cc4e0d961eddccac2df9413fe5975c3033a9f751028fc09c649a2798', NULL, NULL, 'extract'),
	('migrating', 2, 'review', '{"seq":2,"kind":"review","actor":"sample admin","timestamp":"2026-12-29T06:53:37.203Z","opens":[{"review_id":"rev_0my8co2ew006e4b9510e5","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}]}', '\xb6ae281d5640f8362fe07e468dd7582a9369f53083df07bb2656f10b1d84a2ac', NULL, NULL, NULL),
	('migrated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.217Z","session_id":"migrated","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x6277867117a07ac03d591d4f65ec51bca174cf1e5a2b868590f2fa836d545217', NULL, '\x0bebc29c3dc8ca52374775786d7bcd4e', NULL),
	('migrated', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2026-12-29T06:53:37.221Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"},{"op":"add","path":"/region","value":"south"}],"to":"score"}', '\xaf8ba61a78e143344861c9f218b4d8a92568efc2af36db1f9222549e1d517ac1', NULL, NULL, 'extract'),
	('migrated', 2, 'migration', '{"seq":2,"kind":"migration","actor":"sample admin","timestamp":"2026-12-29T06:53:37.224Z","from":"1","pipeline_version":"2","patch":[{"op":"move","from":"/firm","path":"/company"}],"position":{"stage":"score","ended":null,"visits":{"extract":1,"score":1},"cleared":[],"answers":[],"branches":[]},"epoch":1}', '\x50fe47e4541562b1fc8c2be4cc9b1e3abc257f30e0a4d334b01d711deb1e1878', NULL, NULL, NULL),
	('migrated', 3, 'step', '{"seq":3,"kind":"step","actor":"score","timestamp":"2026-12-29T06:53:37.231Z","status":"passed","step_index":2,"ends":"completed"}', '\x804fb9e364bc42e6970f495c35c4316735ac5d0d3cb4bcf3c4b7acba7ecf054f', NULL, NULL, 'score'),
	('gate', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.240Z","session_id":"gate","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\xb7042919c24282bad455b3ba6b4ec5dde5baa4212b997000d9c99d3327c0a44f', NULL, '\xa404379013aa3d8eee4334ce749e3aab', NULL),
	('gate', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2026-12-29T06:53:37.244Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\xa4a938a40a542b255a1c60042c7480e2b0c418f82f7fb283a16c87d134ba6704', NULL, NULL, 'crm'),
	('gate', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2026-12-29T06:53:37.248Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":5},"base":1}}', '\xd35cb9df157e2a9c1b2803a0ad857ce3e8b73ac74a61c7ad0ce23dee99d3fde4', NULL, NULL, 'news'),
	('gate', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2026-12-29T06:53:37.248Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]},{"op":"add","path":"/size","value":5}],"writers":[{"key":"notes","agents":["news","crm"]},{"key":"size","agents":["news","crm"]}],"to":"send","opens":[{"review_id":"rev_0my8co2g100d0049eda26","kind":"approval","subject":"gate","agent":"send","title":"Approve before send runs"}]}', '\x715a571d41f1c15ceb469eb5889172aa57a2a33d9ecd7aff56b1d830a1c255fe', NULL, NULL, NULL),
	('conflict', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.257Z","session_id":"conflict","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\xf1d30a066bca95868441847ec743df1498479df3a93b0f05a67239c1ce37a520', NULL, '\xc385759a00697c94316c796e8ec5d7df', NULL),
	('conflict', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2026-12-29T06:53:37.260Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\x96dab20feb09ed3c053e2632c2a95b2543a70c6fcd250a388cc3fe537682e644', NULL, NULL, 'crm'),
	('conflict', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2026-12-29T06:53:37.263Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":9},"base":1}}', '\xbafa4eea891272f381824ae31e650bea0f0fc1d82cbfaaca7b1fb9721e82f151', NULL, NULL, 'news'),
	('conflict', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2026-12-29T06:53:37.263Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]}],"writers":[{"key":"notes","agents":["news","crm"]}],"to":"send","opens":[{"review_id":"rev_0my8co2gg009f76b851df","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}]}', '\xceb799ad2d2593ecd2960ac41587474472685651b2b4a58340f37076c3bf5fa4', NULL, NULL, NULL),
	('held', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.270Z","session_id":"held","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x0b564100c7042e7f1f6d30a8627c60f532981c622c5aacedcc86a469171f47b1', NULL, '\xaeda0c980f5782b68fe37b178cd0bb32', NULL),
	('held', 1, 'step', '{"seq":1,"kind":"step","actor":"draft","timestamp":"2026-12-29T06:53:37.275Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/body","value":"Hello"}],"opens":[{"review_id":"rev_0my8co2gr002bf207ff0a","kind":"approval","subject":"passed_step","agent":"draft","title":"Approve the result of draft"}]}', '\x7fb017e0a48cfb8bd051e553f17ccaca02f130e6c4b0b554e25cf910b03e6ea7', '\xaf72250d489ae165bf74a26d181af511', '\x43522e54e7f60bb43bc8d152643c4339', 'draft'),
	('flagged', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.395Z","session_id":"flagged","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"page":"first"}}', '\x9e6428b62b8eaad0cf22ccc8683ac7d30e4fdeeef8a307fc7ec4bf324728c343', NULL, '\xc1f87c7f4020eadda25074e67835f852', NULL),
	('flagged', 1, 'step', '{"seq":1,"kind":"step","actor":"fetch","timestamp":"2026-12-29T06:53:37.400Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/page","value":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}', '\x8d612c919f5dd09da9dd5ac47cbea5601a058c399756014539b55f2409d0add5', NULL, NULL, 'fetch'),
	('flagged', 2, 'step', '{"seq":2,"kind":"step","actor":"fetch","timestamp":"2026-12-29T06:53:37.405Z","status":"passed","step_index":2,"patch":[{"op":"replace","path":"/page","value":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}]}', '\x72327eb664c7254ba5f4b94b5afe669e84db183614dadb8082734d888b83359d', NULL, NULL, 'fetch'),
	('flagged', 3, 'step', '{"seq":3,"kind":"step","actor":"fetch","timestamp":"2026-12-29T06:53:37.409Z","status":"passed","step_index":3,"patch":[{"op":"replace","path":"/page","value":"cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc"}]}', '\x604f166c10fbc106f40fda977516012a6c8647f93f206e4d45c0b4ab094a1d3a', NULL, NULL, 'fetch'),
	('flagged', 4, 'step', '{"seq":4,"kind":"step","actor":"fetch","timestamp":"2026-12-29T06:53:37.413Z","status":"passed","step_index":4,"patch":[{"op":"replace","path":"/page","value":"dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd"}]}', '\x756a023a0d7e91846011015654a90ac387c0ea4dbb56689635e0d1b64600129f', NULL, NULL, 'fetch'),
	('flagged', 5, 'step', '{"seq":5,"kind":"step","actor":"fetch","timestamp":"2026-12-29T06:53:37.417Z","status":"passed","step_index":5,"patch":[{"op":"replace","path":"/page","value":"eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"}]}', '\xd49723f542efff29060db88a28c4d184b6a5b427dd7c08818a3979ce2addb7f7', NULL, NULL, 'fetch'),
	('flagged', 6, 'step', '{"seq":6,"kind":"step","actor":"fetch","timestamp":"2026-12-29T06:53:37.421Z","status":"passed","step_index":6,"patch":[{"op":"replace","path":"/page","value":"ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"}]}', '\x90f463c7db87178222fef002c044a074ce95e22905c58385463b40d14f1652c4', NULL, NULL, 'fetch'),
	('flagged', 7, 'step', '{"seq":7,"kind":"step","actor":"fetch","timestamp":"2026-12-29T06:53:37.426Z","status":"passed","step_index":7,"patch":[{"op":"replace","path":"/page","value":"gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg"}]}', '\x2bcace3bd4cef2c21cfa5ed0399d9650faa255de6ccd0a3ff6374cf69ba4a328', NULL, NULL, 'fetch'),
	('flagged', 8, 'step', '{"seq":8,"kind":"step","actor":"fetch","timestamp":"2026-12-29T06:53:37.441Z","status":"passed","step_index":8,"patch":[{"op":"replace","path":"/page","value":"hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh"}]}', '\x7efd05486c7f5205d9ceadbf0290af355246a14a33de7b4e2ed8c6685d386597', NULL, NULL, 'fetch'),
	('flagged', 9, 'step', '{"seq":9,"kind":"step","actor":"fetch","timestamp":"2026-12-29T06:53:37.446Z","status":"passed","step_index":9,"patch":[{"op":"replace","path":"/page","value":"iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii"}]}', '\xa85fe0ca14cbef102f39641943ffc7e6722bb7d332ff049f854c086074b36f31', NULL, NULL, 'fetch'),
	('flagged', 10, 'step', '{"seq":10,"kind":"step","actor":"trim","timestamp":"2026-12-29T06:53:37.450Z","status":"passed","step_index":10,"patch":[{"op":"replace","path":"/page","value":"short"}]}', '\x55c6b6900f24ea9d31cc47774b87e53b08f753b0cf77cfced7bb2017b0482f82', NULL, NULL, 'trim'),
	('flagged', 11, 'edit', '{"seq":11,"kind":"edit","actor":"sample admin","timestamp":"2026-12-29T06:53:37.456Z","patch":[{"op":"add","path":"/tone","value":"warm"}],"epoch":1}', '\xdd1d61069da22fe2d13ce13df64d0497bbfce949cd0125ef6549546a91712a90', NULL, NULL, NULL),
	('flagged', 12, 'revert', '{"seq":12,"kind":"revert","actor":"sample admin","timestamp":"2026-12-29T06:53:37.465Z","parent":10,"patch":[{"op":"remove","path":"/tone"}],"pipeline_version":"unversioned","position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"steps_kept":10,"steps_restored":[],"epoch":2}', '\x8d491a6dfe8263c24495a47f1d130081b39e819ddf743307b3437e7476914045', NULL, NULL, NULL),
	('flagged', 13, 'review', '{"seq":13,"kind":"review","actor":"sample admin","timestamp":"2026-12-29T06:53:37.474Z","opens":[{"review_id":"rev_0my8co2ma002277342ca3","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}],"epoch":3}', '\x6cd02167fe9c2ef6a8c856a20227b52ac00d2808250778e98afddeb2e14f9224', NULL, NULL, NULL),
	('question', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.295Z","session_id":"question","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"z":12345678901234567890123,"a":2.0,"text":"\u0000 \ud800 é '' \\ ✈","__proto__":{"x":1}}}', '\x7e3a2ec2b1b6a0e749f08cbcd331a1563221521506cfc898757e5f5f338b20cb', NULL, '\x8b7f7f83418ff643c07223452bc13d24', NULL),
	('question', 1, 'review', '{"seq":1,"kind":"review","actor":"plan","timestamp":"2026-12-29T06:53:37.372Z","opens":[{"review_id":"rev_0my8co2jj00cb477b76f6","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}]}', '\x5171e8e3f7583bae607106826ca6e0a1a839171478100f67be7436529f0f692e', NULL, NULL, NULL),
	('delegated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.484Z","session_id":"delegated","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"order":7}}', '\x970000007ed715f2282237f14efb801d8da8968beab935616ba8a70f4050d81e', NULL, '\xd7520a9f173fa82d9c5bf91f858f9a49', NULL),
	('delegated', 1, 'review', '{"seq":1,"kind":"review","actor":"writer","timestamp":"2026-12-29T06:53:37.810Z","delegation":{"delegation_id":"dlg_0my8co2mr008d569c993a","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]},"opens":[{"review_id":"rev_0my8co2vn005d0e0f4c62","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0my8co2mr008d569c993a","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}]}', '\xdcf8d1d5d30c0e2d8245bb6fb4f69c67edcfc26f60c5a01cc31411ca50dd2429', NULL, NULL, NULL),
	('proposed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.825Z","session_id":"proposed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x8a7ca40653addacdc9ed5b615cbc7ebf3a9da7edd8d1cdd3db8969c832679870', NULL, '\x9cda38f34dc52101782565f05076cf4c', NULL),
	('proposed', 1, 'review', '{"seq":1,"kind":"review","actor":"editor","timestamp":"2026-12-29T06:53:37.831Z","opens":[{"review_id":"rev_0my8co2w7001259895528","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the draft of editor","proposal":{"title":"Spring"}}]}', '\xf3c9a493956c7f080532182f47782c1d116e807690a881e3e21ccece58effabb', NULL, NULL, NULL),
	('handed-off', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.844Z","session_id":"handed-off","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"firm":"Acme"}}', '\x7cff8e968b4e8643dfdae6a7396e830b752de604aa093af64f91e4bac0dfa127', NULL, '\x4172f06bb74308564d9af3ec1d7f2211', NULL),
	('handed-off', 1, 'handoff', '{"seq":1,"kind":"handoff","actor":"sample agent","timestamp":"2026-12-29T06:53:37.853Z","patch":[{"op":"add","path":"/size","value":5}],"handoff":{"to":"score","shape":"partial","restored":["/user_context","/user_context/user_id","/user_context/source","/user_context/originating_task","/payload/firm"]},"digest":"e7d8a5a81a0f8d66e440188ab6eb2791","raw":"{\"session_id\":\"handed-off\",\"payload\":{\"size\":5}}"}', '\xe7909042baed1a16d99703d868283ecc2957ea52ffaa49f161637aa7f6915b7e', NULL, NULL, NULL),
	('fixed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.873Z","session_id":"fixed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xc68c7c28a7a4f968f63686611526ecd79571af280022e39bd97ecf6ebc34252b', NULL, '\x84f4aac8e12163429883a530d0ac2ebb', NULL),
	('fixed', 1, 'step', '{"seq":1,"kind":"step","actor":"mail","timestamp":"2026-12-29T06:53:37.878Z","status":"failed","step_index":1,"error":{"message":"The mailbox is full"},"opens":[{"review_id":"rev_0my8co2xi00c0e410c778","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}]}', '\xd5017187d2ad904e9491e84564279f0707ea0002e9903c6c36d5a4c510276b52', NULL, NULL, NULL),
	('fixed', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2026-12-29T06:53:37.914Z","review_id":"rev_0my8co2xi00c0e410c778","action":"skip","epoch":1,"based_on":1,"fix_id":"fix_0my8co2y600b29f5a22ea","skips":"mail"}', '\xe3347fdb58a60ca3ead35baaa1d8d2ba3c516032536b2ab02f328accf7f1cf35', '\x7205240928a2d4b2db8933391d143dbf', '\x0857ad9c10eb1f4bd0ceb2bdf32f44ff', NULL),
	('fixed', 3, 'step', '{"seq":3,"kind":"step","actor":"close","timestamp":"2026-12-29T06:53:37.964Z","status":"passed","step_index":3,"ends":"completed"}', '\x958321a86c893adf125b72769d6b85c91576f57d7160124d1ccd7269a282ffea', NULL, NULL, 'close'),
	('rejected', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:37.968Z","session_id":"rejected","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x1389b8468936ebddb380eb3a73b8677ce6ec89c4f87c24fddf2c3cd4dbdd720a', NULL, '\x22d59f7cbf8cd0198d22c57a8e944720', NULL),
	('rejected', 1, 'step', '{"seq":1,"kind":"step","actor":"quote","timestamp":"2026-12-29T06:53:37.972Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/total","value":120}],"opens":[{"review_id":"rev_0my8co30400596fc870aa","kind":"approval","subject":"passed_step","agent":"quote","title":"Approve the result of quote"}]}', '\xd2b02a8f3bfe31581bc4af8cfdaac3d634d3ed8cac145524ed23d76cb0d86d41', NULL, NULL, 'quote'),
	('rejected', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2026-12-29T06:53:37.982Z","review_id":"rev_0my8co30400596fc870aa","action":"approve","epoch":1,"based_on":1}', '\xc62013942a4210250a8683debf4697a6a0c42345aad9536bc4837e644af82de6', NULL, NULL, NULL),
	('rejected', 3, 'step', '{"seq":3,"kind":"step","actor":"pay","timestamp":"2026-12-29T06:53:37.991Z","status":"failed","step_index":2,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0my8co30n008b485be287","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\xb6658e5c0b4ec78062c252eb5e3da645e363d4db1e101ee2078a8436da2cb03b', NULL, NULL, NULL),
	('rejected', 4, 'decision', '{"seq":4,"kind":"decision","actor":"sample admin","timestamp":"2026-12-29T06:53:37.999Z","review_id":"rev_0my8co30n008b485be287","action":"retry","epoch":2,"based_on":3}', '\xd85f310ff432fbce537320e207c31fe8981496c81df13de6ecb5a8b0d1937081', NULL, NULL, NULL),
	('rejected', 5, 'step', '{"seq":5,"kind":"step","actor":"pay","timestamp":"2026-12-29T06:53:38.010Z","status":"failed","step_index":3,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0my8co3160059cfa36d7b","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\x1a36c42a1904563ace5f9bbf85007587ecb27d4912beaba4c8fe825633ea83b5', NULL, NULL, NULL),
	('rejected', 6, 'decision', '{"seq":6,"kind":"decision","actor":"sample admin","timestamp":"2026-12-29T06:53:38.019Z","review_id":"rev_0my8co3160059cfa36d7b","action":"reject","note":"Not a customer","epoch":3,"based_on":5,"ends":"rejected","position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]}}', '\xe144809f9dce968cdb812e88c69d63b889e92a27a8895efd4c61e88b9503d154', NULL, NULL, NULL),
	('cancelled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample admin","timestamp":"2026-12-29T06:53:38.041Z","session_id":"cancelled","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"forked_from":{"session_id":"rejected","seq":0},"step_log":[],"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]}}', '\x531dcd0e607d445eb02aee86c2f769a0083fc28bc07cc642c78730458d6ca9d3', NULL, '\x1cc891f67f0834abc3a7cd576d4540fe', NULL),
	('cancelled', 1, 'cancel', '{"seq":1,"kind":"cancel","actor":"sample admin","timestamp":"2026-12-29T06:53:38.047Z","epoch":1,"ends":"cancelled","position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]}}', '\x8fc9d70c1daf09062a4ca790abfa7a53d3810f8d31fce02ee06c61a73350a8b2', NULL, NULL, NULL),
	('langgraph', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:38.090Z","session_id":"langgraph","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"langgraph","originating_task":"unknown"},"payload":{}}', '\x21a8ab28eaeeabf97945809d19a4123c758349a34a3c5454c3614425ccfdc969', NULL, '\xb7e611c1fa0812a97f066cdc784422cb', NULL),
	('langgraph', 1, 'record', '{"seq":1,"kind":"record","actor":"graph","timestamp":"2026-12-29T06:53:38.090Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f203549-3060-6c50-ffff-e9c3b8fe693b","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2026-12-29T06:53:38.069Z","channel_versions":{"__start__":1.17417304},"versions_seen":{"__input__":{}}}},{"op":"replace","path":"/metadata","value":{"source":"input","step":-1,"parents":{}}},{"op":"add","path":"/values/__start__","value":{}}]}]}}', '\xd7a2e527c6c2d89e4782bcc13d6a4df5ba60b87a383a1bd60e89d337a6446e6a', NULL, NULL, NULL),
	('langgraph', 2, 'record', '{"seq":2,"kind":"record","actor":"__start__","timestamp":"2026-12-29T06:53:38.090Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f203549-3060-6c50-ffff-e9c3b8fe693b","task":"dec61a81-086e-5dac-a741-63ced9aca21b","path":"~__pregel_pull, __start__","writes":[{"index":0,"channel":"branch:to:price","value":null}]}]}}', '\xd8b7a93899a1f0e37f2fd89eb3f55cb2aa28dd08f12ce06d9edfb21b984d1fbe', '\xeb740a12c8ae88fc3c04a4f8d22c3eeb', '\xb7e611c1fa0812a97f066cdc784422cb', NULL),
	('langgraph', 3, 'record', '{"seq":3,"kind":"record","actor":"graph","timestamp":"2026-12-29T06:53:38.096Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f203549-3071-6dc0-8000-7ba197374269","parent":"1f203549-3060-6c50-ffff-e9c3b8fe693b","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2026-12-29T06:53:38.076Z","channel_versions":{"__start__":2.39314987,"branch:to:price":2.39314987},"versions_seen":{"__input__":{},"__start__":{"__start__":1.17417304}}}},{"op":"replace","path":"/metadata","value":{"source":"loop","step":0,"parents":{}}},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:price":null}}]}]}}', '\x8e0463d6c9c88b6f41dd0ad9a1b9032f3ac3189c92fcb49d5b9c8fa2bc7dd8a6', NULL, NULL, NULL),
	('langgraph', 4, 'record', '{"seq":4,"kind":"record","actor":"price","timestamp":"2026-12-29T06:53:38.096Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f203549-3071-6dc0-8000-7ba197374269","task":"0dfb449d-542a-5e1f-9ea7-f8cb6c4969fd","path":"~__pregel_pull, price","writes":[{"index":0,"channel":"total","value":120},{"index":1,"channel":"branch:to:charge","value":null}]}]}}', '\xbd0a6976be2cd2679a6b69e70ddf7e3e9630fa9b2da0ed19514786b124c8bdff', '\x5fe7369615f841f6e950a841c4a6d64e', '\xa282264f5159738953535ce9171aa84e', NULL),
	('langgraph', 5, 'step', '{"seq":5,"kind":"step","actor":"price","timestamp":"2026-12-29T06:53:38.101Z","status":"passed","step_index":1,"record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f203549-3080-6820-8001-6dffde4c8ab3","parent":"1f203549-3071-6dc0-8000-7ba197374269","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2026-12-29T06:53:38.082Z","channel_versions":{"__start__":2.39314987,"branch:to:price":3.79749607,"total":3.79749607,"branch:to:charge":3.79749607},"versions_seen":{"__input__":{},"__start__":{"__start__":1.17417304},"price":{"branch:to:price":2.39314987}}}},{"op":"replace","path":"/metadata/step","value":1},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:charge":null}}]}]},"patch":[{"op":"add","path":"/total","value":120}]}', '\x2e4b326a00ea813cc052b1a4dc0a5ad491cb09d028120cd981adfc692b368d7b', NULL, NULL, 'price'),
	('langgraph', 6, 'record', '{"seq":6,"kind":"record","actor":"charge","timestamp":"2026-12-29T06:53:38.101Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f203549-3080-6820-8001-6dffde4c8ab3","task":"5ecf4626-7327-5670-a133-c817968d6619","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"b042c9ba0dfe641223831d32aad7d304","value":"Which card?"}]}]}]},"opens":[{"review_id":"rev_0my8co33q003fb726337a","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f203549-3080-6820-8001-6dffde4c8ab3 b042c9ba0dfe641223831d32aad7d304 0"}]}', '\xb6419c66ff95d1c28ac183ec246ef0fb822d6aeb7476b16214774c793cf849e7', '\x1ca6c2fd7ee4166771427702a50fb1d5', '\x0f23d14e0237a106dc30ac8e685a189a', NULL),
	('ai-sdk', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:38.120Z","session_id":"ai-sdk","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"},"payload":{}}', '\xd97c1e9af049ffc21e8ee181aa32f41e139bf1575d76e37ef73b95f36e500fb6', NULL, '\xe802a58b6333db85fd539dbca47b93f8', NULL),
	('ai-sdk', 1, 'record', '{"seq":1,"kind":"record","actor":"ai-sdk","timestamp":"2026-12-29T06:53:38.120Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":{"prompt":"Refund me"}}]}}}', '\x8d98054a41c53cf14e7614b7def3e5599eb4b459e0d6bc0bfb3a54cb3780e56d', '\xd729f597185037326a3946c6fb670de3', '\xe802a58b6333db85fd539dbca47b93f8', NULL),
	('ai-sdk', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:53:38.132Z","record":{"agent_run":{"op":"response","turn":":0","response":{"content":[{"type":"tool-call","toolCallId":"price","toolName":"price","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}}},"calls":["price"]}}}', '\x42126e5a8535746dd21f4ddb75a25027968c136abb81686d2b788daba0b38554', '\xdc1141896ebd45440efa3f9a485fba25', '\x841b90ece2d885da5a389c7210f5510c', NULL),
	('ai-sdk', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2026-12-29T06:53:38.138Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\x8c6b95d9725bc35a858d47b1594b85db464691c4b445b674e38353b63597a976', '\x5052f9f1cdb3f2543104bbcdce4611fa', '\x12a49890729f436db7c0218599dc5334', NULL),
	('ai-sdk', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2026-12-29T06:53:38.142Z","status":"passed","step_index":1,"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\xcf7291445bf0a7b39b36adf4778a82226e86a9dee55701c7ad8c8d9dc5b422e1', '\x0fec4a550ff0e669386a71de647229c6', '\x7be21e0034b32a353a1c7935f1764bf2', 'billing/price'),
	('ai-sdk', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:53:38.146Z","record":{"agent_run":{"op":"response","turn":":1","response":{"content":[{"type":"tool-call","toolCallId":"refund","toolName":"refund","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}}},"calls":["refund"]}}}', '\x1deff8428eb713a81f88c979cfde0d3bc75511c3a485fc655152c25833ee80d3', '\x4b4572b1282c32fef41c397ebf01401c', '\xd0527cd002331703312486ac918fa889', NULL),
	('ai-sdk', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:53:38.151Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0my8co353005f9044769c","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}]}', '\x606754fcfa0b124bf1ee508bef38ecc58655565a5c2d5fe725578fb8bdf711b7', '\x804b144c7afa00568a54e848bea9b3b8', '\xffe8f11d39e70ba12b00c14404c4d8a8', NULL),
	('openai-agents', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:38.167Z","session_id":"openai-agents","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"},"payload":{}}', '\xc4bd4062cd7f2bd4c3575dcac9d5cf3b89f8630e5d19c2cabf7821241b30326c', NULL, '\xb062073b2ac71921a30e8405d7c17f3e', NULL),
	('openai-agents', 1, 'record', '{"seq":1,"kind":"record","actor":"openai-agents","timestamp":"2026-12-29T06:53:38.167Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":"Refund me"}]}}}', '\x7e0ddc6877e564325fb65f4bb333502def5fe672e6cbccbac660ba96f8a26800', '\xfca888219fd9a88d3b7afa00d94ade9b', '\xb062073b2ac71921a30e8405d7c17f3e', NULL),
	('openai-agents', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:53:38.182Z","record":{"agent_run":{"op":"response","turn":":0","response":{"output":[{"type":"function_call","callId":"price","name":"price","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["price"]}}}', '\xd0887aa2f2a8ed5e597abdbafc82deb8b9fba2a92c9dbee5423e3cb12387e95a', '\x7acacf63792a897b8481ade1aa348b8d', '\xcc8613a1ac0364cd65c3c7663440197a', NULL),
	('openai-agents', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2026-12-29T06:53:38.195Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\xf818a24256c704a48cc597bb7c5d1bdc946208cf227b8dcc0b7a95008c1aaa44', '\xaad3cb1462fda7030c34574d3293fc20', '\x12a49890729f436db7c0218599dc5334', NULL),
	('openai-agents', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2026-12-29T06:53:38.199Z","status":"passed","step_index":1,"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\xdbbb41aaefc97cacb52c20fe952093348c1838a9fd30e2ee1f8c80eb7d60b8c2', '\xde2fb36178d03d1071dae614beba6d35', '\x7be21e0034b32a353a1c7935f1764bf2', 'billing/price'),
	('openai-agents', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:53:38.205Z","record":{"agent_run":{"op":"response","turn":":1","response":{"output":[{"type":"function_call","callId":"refund","name":"refund","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["refund"]}}}', '\x5db9a2d59d7cec6441a910844d49a85cfe54b7e37115aefa867469f811d516a1', '\xeb8c345a430228e9c7428ee067cc7ef5', '\x708f000be9fee67f33a1d121ee5cedad', NULL),
	('openai-agents', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2026-12-29T06:53:38.211Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0my8co36r00753cb3423d","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}]}', '\x3b408a5225b6e886e9b91520518b12ae85c2c3528137b196378726b754a5cad4', '\x9457991f4642132951b0ac742f8b93ed', '\xffe8f11d39e70ba12b00c14404c4d8a8', NULL),
	('engine', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2026-12-29T06:53:38.217Z","session_id":"engine","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x206dcb3f4f094615a72e69cbba4c9d5cc6f41c81caeb9fd0d5936ba26a508575', NULL, '\x05f9f31b67bbd6020c12bea6146d0036', NULL),
	('engine', 1, 'record', '{"seq":1,"kind":"record","actor":"temporal","timestamp":"2026-12-29T06:53:38.217Z","record":{"run_id":"run-1"},"forward_only":true}', '\x1a1e9e3a7a09cacffd4fec98e5d4e45200f7b49314aa21a56d9c6a023722dc78', '\xcced28c6dc3f99c2396a5eaad732bf6b', '\x05f9f31b67bbd6020c12bea6146d0036', NULL),
	('engine', 2, 'record', '{"seq":2,"kind":"record","actor":"ship","timestamp":"2026-12-29T06:53:38.221Z","record":{},"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}],"opens":[{"review_id":"rev_0my8co37100c37b91dfa1","kind":"approval","subject":"gate","agent":"ship","title":"Approve before ship runs","key":"ship"}]}', '\x58c5027f2fb371b2c1e8b92f69eb314be1180e08aa98c8e75010bf211923d837', '\xc974e17b8e7321ce8c12983de3d0ed4a', '\xe46e6be437669b445b572298657a6f60', NULL);

INSERT INTO public.external_ids VALUES
	('failed', 'crm', 'lead-9');

INSERT INTO public.fix_items VALUES
	('fix_0my8co2y600b29f5a22ea', 'rev_0my8co2xi00c0e410c778', 'fixed', 'applied', NULL, 2, '{}', '{"diff":[]}', '2026-12-29 06:53:37.903+00');

INSERT INTO public.fixes VALUES
	('fix_0my8co2y600b29f5a22ea', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'a033f4765a7217a91161fbd58a5de868', 'sample admin', 'done', NULL, '2026-12-29 06:53:37.903+00', 'key_0my8co1ea009ba8986ea6');

INSERT INTO public.holdshort_migrations VALUES
	('0001_store', '2026-12-29 06:53:35.414958+00'),
	('0002_external_ids', '2026-12-29 06:53:35.414958+00'),
	('0003_delegations', '2026-12-29 06:53:35.414958+00'),
	('0004_workers', '2026-12-29 06:53:35.414958+00'),
	('0005_console', '2026-12-29 06:53:35.414958+00'),
	('0006_audit', '2026-12-29 06:53:35.414958+00'),
	('0007_accounts', '2026-12-29 06:53:35.414958+00'),
	('0008_keys', '2026-12-29 06:53:35.414958+00'),
	('0009_notifications', '2026-12-29 06:53:35.414958+00'),
	('0010_data', '2026-12-29 06:53:35.414958+00'),
	('0011_drafts', '2026-12-29 06:53:35.414958+00'),
	('0012_commit', '2026-12-29 06:53:35.414958+00'),
	('0013_cursors', '2026-12-29 06:53:35.414958+00'),
	('0014_repeats', '2026-12-29 06:53:35.414958+00');

INSERT INTO public.logins VALUES
	('z0ffIRbrlre2mFUNkFT07vITWs5F0G9z', 'per_0my8co1xn00b192a44b7c', 'YlxflSDpAzSsXYrpHXsvEc8F4mSePAKz', '', '', '2027-01-05 06:53:36.807+00', '2026-12-29 06:53:36.808+00', '2026-12-29 06:53:36.808+00');

INSERT INTO public.people VALUES
	('per_0my8co1xn00b192a44b7c', 'admin-1', 'admin@example.com', true, NULL, 'admin', false, true, '2026-12-29 06:53:36.605+00', '2026-12-29 06:53:36.587+00', '2026-12-29 06:53:36.587+00');

INSERT INTO public.pipeline_versions VALUES
	('leads', '1', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["firm"]}}]}', '2026-12-29 06:53:36.942+00'),
	('leads', '2', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["company","region"]}}],"migrate":{"from":"1","patch":[{"op":"move","from":"/firm","path":"/company"}]}}', '2026-12-29 06:53:36.966+00'),
	('research', '1', '{"stages":[{"name":"look","parallel":[{"name":"news"},{"name":"crm"}]},{"name":"send","hold":"before"}],"reducers":{"notes":"append"},"sensitive":["/payload/card"]}', '2026-12-29 06:53:36.987+00');

INSERT INTO public.review_count_changes VALUES
	('ec73c7633be6f843', '2026-12-29 06:00:00+00', NULL, 'writer', 'approval', 1, 1),
	('8088067c3a973868', '2026-12-29 06:00:00+00', NULL, 'editor', 'approval', 1, 1),
	('a39be6e268273543', '2026-12-29 06:00:00+00', NULL, NULL, 'broken_handoff', 1, 1),
	('1c588fd6d00157da', '2026-12-29 06:00:00+00', NULL, 'mail', 'failed_step', 1, 1),
	('1c588fd6d00157da', '2026-12-29 06:00:00+00', NULL, 'mail', 'failed_step', 0, -1),
	('aefd81f3b1f4fcd2', '2026-12-29 06:00:00+00', NULL, 'quote', 'approval', 1, 1),
	('aefd81f3b1f4fcd2', '2026-12-29 06:00:00+00', NULL, 'quote', 'approval', 0, -1),
	('b9c2799d3d7cb981', '2026-12-29 06:00:00+00', NULL, 'pay', 'failed_step', 1, 1),
	('b9c2799d3d7cb981', '2026-12-29 06:00:00+00', NULL, 'pay', 'failed_step', 0, -1),
	('b9c2799d3d7cb981', '2026-12-29 06:00:00+00', NULL, 'pay', 'failed_step', 1, 1),
	('b9c2799d3d7cb981', '2026-12-29 06:00:00+00', NULL, 'pay', 'failed_step', 0, -1),
	('cb2773cdebacd7fb', '2026-12-29 06:00:00+00', NULL, 'charge', 'question', 1, 1),
	('17342c7f492c5bdb', '2026-12-29 06:00:00+00', NULL, 'billing', 'question', 1, 1),
	('17342c7f492c5bdb', '2026-12-29 06:00:00+00', NULL, 'billing', 'question', 1, 1),
	('af2c23012982e387', '2026-12-29 06:00:00+00', NULL, 'ship', 'approval', 1, 1);

INSERT INTO public.review_counts VALUES
	('6336502c391dad77', '2026-12-29 06:00:00+00', 'leads', 'extract', 'broken_handoff', 1, 1),
	('76621b3de99276f0', '2026-12-29 06:00:00+00', 'research', 'look', 'merge_conflict', 1, 1),
	('8a6ece40a1f4c38f', '2026-12-29 06:00:00+00', NULL, 'draft', 'approval', 1, 1),
	('93f441abf9924965', '2026-12-29 06:00:00+00', NULL, 'plan', 'question', 1, 1),
	('9ab1b6f57dac0443', '2026-12-29 06:00:00+00', 'research', 'send', 'approval', 1, 1),
	('9c9adbc11d7a2539', '2026-12-29 06:00:00+00', 'leads', NULL, 'migration', 1, 1),
	('d22d68dea6234933', '2026-12-29 06:00:00+00', 'leads', 'extract', 'failed_step', 1, 1),
	('e0b7242f114ac73b', '2026-12-29 06:00:00+00', NULL, NULL, 'flagged', 1, 1),
	('e816177d33afab09', '2026-12-29 06:00:00+00', 'leads', 'score', 'stalled', 1, 1);

INSERT INTO public.reviews VALUES
	('rev_0my8co2b100a2dc8a784f', 'failed', 3, 'leads', 'failed_step', 'open', 'd22d68dea6234933', 'extract failed: The CRM is down', 'extract', '{"review_id":"rev_0my8co2b100a2dc8a784f","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}', '{"agent":"extract","status":"failed","error":{"message":"The CRM is down"},"lease_id":"lease_1_1074bf0b7a264c358217c4ec04439dad"}', 'rev_0my8co2b100a2dc8a784f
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
qualify_lead', NULL, NULL, '2026-12-29 06:53:37.068+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2dd007f3bc6374c', 'broken-handoff', 1, 'leads', 'broken_handoff', 'open', '6336502c391dad77', 'score needs `firm`', 'extract', '{"review_id":"rev_0my8co2dd007f3bc6374c","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}', '{"agent":"extract","status":"passed","output":{"name":"Acme"}}', 'rev_0my8co2dd007f3bc6374c
score needs `firm`
extract
leads

broken-handoff
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:53:37.151+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2ec00b5639a7e68', 'stalled', 2, 'leads', 'stalled', 'open', 'e816177d33afab09', 'score failed: No answer in time', 'score', '{"review_id":"rev_0my8co2ec00b5639a7e68","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}', '{"agent":"score","status":"failed","error":{"message":"No answer in time"},"timed_out":true}', 'rev_0my8co2ec00b5639a7e68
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
qualify_lead', NULL, NULL, '2026-12-29 06:53:37.187+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2ew006e4b9510e5', 'migrating', 2, 'leads', 'migration', 'open', '9c9adbc11d7a2539', 'Cannot move to version 2: /payload/region is required', NULL, '{"review_id":"rev_0my8co2ew006e4b9510e5","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}', '{"to":"2"}', 'rev_0my8co2ew006e4b9510e5
cannot move to version 2: /payload/region is required

leads

migrating
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:53:37.203+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2g100d0049eda26', 'gate', 3, 'research', 'approval', 'open', '9ab1b6f57dac0443', 'Approve before send runs', 'send', '{"review_id":"rev_0my8co2g100d0049eda26","kind":"approval","subject":"gate","agent":"send","title":"Approve before send runs"}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":5}}', 'rev_0my8co2g100d0049eda26
approve before send runs
send
research

gate
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:53:37.248+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2gg009f76b851df', 'conflict', 3, 'research', 'merge_conflict', 'open', '76621b3de99276f0', 'The branches of look disagree on `size`', 'look', '{"review_id":"rev_0my8co2gg009f76b851df","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":9}}', 'rev_0my8co2gg009f76b851df
the branches of look disagree on `size`
look
research

conflict
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:53:37.263+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2gr002bf207ff0a', 'held', 1, NULL, 'approval', 'open', '8a6ece40a1f4c38f', 'Approve the result of draft', 'draft', '{"review_id":"rev_0my8co2gr002bf207ff0a","kind":"approval","subject":"passed_step","agent":"draft","title":"Approve the result of draft"}', '{"agent":"draft","status":"passed","output":{"body":"Hello"},"hold":true}', 'rev_0my8co2gr002bf207ff0a
approve the result of draft
draft

held
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:53:37.275+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2jj00cb477b76f6', 'question', 1, NULL, 'question', 'open', '93f441abf9924965', 'How many?', 'plan', '{"review_id":"rev_0my8co2jj00cb477b76f6","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}', '{"kind":"question","title":"How many?","agent":"plan","response_schema":{"type":"integer"}}', 'rev_0my8co2jj00cb477b76f6
how many?
plan

question
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:53:37.372+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2ma002277342ca3', 'flagged', 13, NULL, 'flagged', 'open', 'e0b7242f114ac73b', 'The page looks wrong', NULL, '{"review_id":"rev_0my8co2ma002277342ca3","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}', '{"kind":"flagged","title":"The page looks wrong"}', 'rev_0my8co2ma002277342ca3
the page looks wrong

flagged
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:53:37.474+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2vn005d0e0f4c62', 'delegated', 1, NULL, 'approval', 'open', 'ec73c7633be6f843', 'Approve the artifact of writer', 'writer', '{"review_id":"rev_0my8co2vn005d0e0f4c62","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0my8co2mr008d569c993a","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}', '{"artifact":"It is on its way"}', 'rev_0my8co2vn005d0e0f4c62
approve the artifact of writer
writer

delegated
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:53:37.81+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2w7001259895528', 'proposed', 1, NULL, 'approval', 'open', '8088067c3a973868', 'Approve the draft of editor', 'editor', '{"review_id":"rev_0my8co2w7001259895528","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the draft of editor","proposal":{"title":"Spring"}}', '{"agent":"editor","output":{"title":"Spring"}}', 'rev_0my8co2w7001259895528
approve the draft of editor
editor

proposed
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:53:37.831+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2x4009a7a05e8fc', NULL, NULL, NULL, 'broken_handoff', 'open', 'a39be6e268273543', 'A handoff to send lacks `session_id`, `user_id` and `originating_task`', NULL, '{"review_id":"rev_0my8co2x4009a7a05e8fc","kind":"broken_handoff","subject":"session","title":"A handoff to send lacks `session_id`, `user_id` and `originating_task`","agent":null,"errors":[{"path":"/session_id","message":"is required"},{"path":"/user_context/user_id","message":"is required"},{"path":"/user_context/originating_task","message":"is required"}],"data":{"to":"send"}}', '{"payload":{"score":8}}', 'rev_0my8co2x4009a7a05e8fc
a handoff to send lacks `session_id`, `user_id` and `originating_task`

{"payload":{"score":8}}', NULL, NULL, '2026-12-29 06:53:37.865+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co2xi00c0e410c778', 'fixed', 1, NULL, 'failed_step', 'decided', '1c588fd6d00157da', 'mail failed: The mailbox is full', 'mail', '{"review_id":"rev_0my8co2xi00c0e410c778","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}', '{"agent":"mail","status":"failed","error":{"message":"The mailbox is full"}}', 'rev_0my8co2xi00c0e410c778
mail failed: the mailbox is full
mail

the mailbox is full
fixed
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0my8co2xi00c0e410c778","action":"skip","actor":"sample admin","note":null,"answer":null,"revert_to":null,"timestamp":"2026-12-29T06:53:37.914Z","seq":2}', '2026-12-29 06:53:37.878+00', NULL, NULL, '2026-12-29 06:53:37.914+00', 2, NULL, NULL),
	('rev_0my8co30400596fc870aa', 'rejected', 1, NULL, 'approval', 'decided', 'aefd81f3b1f4fcd2', 'Approve the result of quote', 'quote', '{"review_id":"rev_0my8co30400596fc870aa","kind":"approval","subject":"passed_step","agent":"quote","title":"Approve the result of quote"}', '{"agent":"quote","status":"passed","output":{"total":120},"hold":true}', 'rev_0my8co30400596fc870aa
approve the result of quote
quote

rejected
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0my8co30400596fc870aa","action":"approve","actor":"sample admin","note":null,"answer":null,"revert_to":null,"timestamp":"2026-12-29T06:53:37.982Z","seq":2}', '2026-12-29 06:53:37.972+00', NULL, NULL, '2026-12-29 06:53:37.982+00', 2, NULL, NULL),
	('rev_0my8co3160059cfa36d7b', 'rejected', 5, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0my8co3160059cfa36d7b","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0my8co3160059cfa36d7b
pay failed: the card was declined
pay

the card was declined
rejected
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0my8co3160059cfa36d7b","action":"reject","actor":"sample admin","note":"Not a customer","answer":null,"revert_to":null,"timestamp":"2026-12-29T06:53:38.019Z","seq":6}', '2026-12-29 06:53:38.01+00', NULL, NULL, '2026-12-29 06:53:38.019+00', 2, NULL, NULL),
	('rev_0my8co30n008b485be287', 'rejected', 3, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0my8co30n008b485be287","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0my8co30n008b485be287
pay failed: the card was declined
pay

the card was declined
rejected
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0my8co30n008b485be287","action":"retry","actor":"sample admin","note":null,"answer":null,"revert_to":null,"timestamp":"2026-12-29T06:53:37.999Z","seq":4}', '2026-12-29 06:53:37.991+00', NULL, NULL, '2026-12-29 06:53:37.999+00', 2, NULL, NULL),
	('rev_0my8co33q003fb726337a', 'langgraph', 6, NULL, 'question', 'open', 'cb2773cdebacd7fb', 'Which card?', 'charge', '{"review_id":"rev_0my8co33q003fb726337a","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f203549-3080-6820-8001-6dffde4c8ab3 b042c9ba0dfe641223831d32aad7d304 0"}', '{"expected_seq":4,"items":[{"actor":"graph","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f203549-3080-6820-8001-6dffde4c8ab3","parent":"1f203549-3071-6dc0-8000-7ba197374269","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2026-12-29T06:53:38.082Z","channel_versions":{"__start__":2.39314987,"branch:to:price":3.79749607,"total":3.79749607,"branch:to:charge":3.79749607},"versions_seen":{"__input__":{},"__start__":{"__start__":1.17417304},"price":{"branch:to:price":2.39314987}}}},{"op":"replace","path":"/metadata/step","value":1},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:charge":null}}]}]},"steps":[{"agent":"price","status":"passed"}],"patch":[{"op":"add","path":"/total","value":120}],"closes":[],"status":"running"},{"actor":"charge","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f203549-3080-6820-8001-6dffde4c8ab3","task":"5ecf4626-7327-5670-a133-c817968d6619","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"b042c9ba0dfe641223831d32aad7d304","value":"Which card?"}]}]}]},"questions":[{"title":"Which card?","data":"Which card?","agent":"charge","key":"1f203549-3080-6820-8001-6dffde4c8ab3 b042c9ba0dfe641223831d32aad7d304 0"}]}]}', 'rev_0my8co33q003fb726337a
which card?
charge

langgraph
user_id
source
originating_task
unknown
langgraph', NULL, NULL, '2026-12-29 06:53:38.101+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co353005f9044769c', 'ai-sdk', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0my8co353005f9044769c","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}', '{"expected_seq":5,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0my8co353005f9044769c
allow refund?
billing

ai-sdk
user_id
source
originating_task
unknown
ai-sdk', NULL, NULL, '2026-12-29 06:53:38.151+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co36r00753cb3423d', 'openai-agents', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0my8co36r00753cb3423d","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}', '{"expected_seq":5,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0my8co36r00753cb3423d
allow refund?
billing

openai-agents
user_id
source
originating_task
unknown
openai-agents', NULL, NULL, '2026-12-29 06:53:38.211+00', NULL, NULL, NULL, 2, NULL, NULL),
	('rev_0my8co37100c37b91dfa1', 'engine', 2, NULL, 'approval', 'open', 'af2c23012982e387', 'Approve before ship runs', 'ship', '{"review_id":"rev_0my8co37100c37b91dfa1","kind":"approval","subject":"gate","agent":"ship","title":"Approve before ship runs","key":"ship"}', '{"items":[{"actor":"ship","gate":{"agent":"ship","key":"ship"},"record":{},"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}]}]}', 'rev_0my8co37100c37b91dfa1
approve before ship runs
ship

engine
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2026-12-29 06:53:38.221+00', NULL, NULL, NULL, 2, NULL, NULL);

INSERT INTO public.saved_fixes VALUES
	('saved_0my8co2zb00b11019beff', 'Skip full mailboxes', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'sample admin', NULL, '2026-12-29 06:53:37.943+00');

INSERT INTO public.sessions VALUES
	('conflict', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\xceb799ad2d2593ecd2960ac41587474472685651b2b4a58340f37076c3bf5fa4', 0, 2, '{send}', 'rev_0my8co2gg009f76b851df', NULL, false, NULL, true, '2026-12-29 06:53:37.257+00', '2026-12-29 06:53:37.263+00', DEFAULT),
	('failed', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\xfcce894b7636588dc60167adf70c1399029dcefb38a6e4d8cdb203cbef1e7bf5', 1, 1, '{extract}', 'rev_0my8co2b100a2dc8a784f', NULL, false, NULL, true, '2026-12-29 06:53:37.02+00', '2026-12-29 06:53:37.068+00', DEFAULT),
	('broken-handoff', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x91e3a4f9fc98dd65fd66bd0c3b930ef08cdfd690dfbadccbea0f3a22419b0d3a', 0, 1, '{score}', 'rev_0my8co2dd007f3bc6374c', NULL, false, NULL, true, '2026-12-29 06:53:37.133+00', '2026-12-29 06:53:37.151+00', DEFAULT),
	('held', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x7fb017e0a48cfb8bd051e553f17ccaca02f130e6c4b0b554e25cf910b03e6ea7', 0, 1, '{}', 'rev_0my8co2gr002bf207ff0a', NULL, false, NULL, true, '2026-12-29 06:53:37.27+00', '2026-12-29 06:53:37.275+00', DEFAULT),
	('stalled', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\xd19e724875dcbd484d499bbf392defce9c6e6cef66193a0b53cf54d52f068fc1', 0, 2, '{score}', 'rev_0my8co2ec00b5639a7e68', NULL, false, NULL, true, '2026-12-29 06:53:37.167+00', '2026-12-29 06:53:37.187+00', DEFAULT),
	('migrating', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\xb6ae281d5640f8362fe07e468dd7582a9369f53083df07bb2656f10b1d84a2ac', 0, 1, '{score}', 'rev_0my8co2ew006e4b9510e5', NULL, false, NULL, true, '2026-12-29 06:53:37.195+00', '2026-12-29 06:53:37.203+00', DEFAULT),
	('question', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x5171e8e3f7583bae607106826ca6e0a1a839171478100f67be7436529f0f692e', 0, 0, '{}', 'rev_0my8co2jj00cb477b76f6', NULL, false, NULL, true, '2026-12-29 06:53:37.295+00', '2026-12-29 06:53:37.372+00', DEFAULT),
	('migrated', 'leads', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\x804fb9e364bc42e6970f495c35c4316735ac5d0d3cb4bcf3c4b7acba7ecf054f', 1, 2, '{}', NULL, NULL, false, NULL, true, '2026-12-29 06:53:37.217+00', '2026-12-29 06:53:37.231+00', DEFAULT),
	('gate', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\x715a571d41f1c15ceb469eb5889172aa57a2a33d9ecd7aff56b1d830a1c255fe', 0, 2, '{send}', 'rev_0my8co2g100d0049eda26', NULL, false, NULL, true, '2026-12-29 06:53:37.24+00', '2026-12-29 06:53:37.248+00', DEFAULT),
	('flagged', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 13, '\x6cd02167fe9c2ef6a8c856a20227b52ac00d2808250778e98afddeb2e14f9224', 3, 10, '{}', 'rev_0my8co2ma002277342ca3', NULL, false, NULL, true, '2026-12-29 06:53:37.395+00', '2026-12-29 06:53:37.474+00', DEFAULT),
	('delegated', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xdcf8d1d5d30c0e2d8245bb6fb4f69c67edcfc26f60c5a01cc31411ca50dd2429', 0, 0, '{}', 'rev_0my8co2vn005d0e0f4c62', NULL, false, NULL, true, '2026-12-29 06:53:37.484+00', '2026-12-29 06:53:37.81+00', DEFAULT),
	('proposed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xf3c9a493956c7f080532182f47782c1d116e807690a881e3e21ccece58effabb', 0, 0, '{}', 'rev_0my8co2w7001259895528', NULL, false, NULL, true, '2026-12-29 06:53:37.825+00', '2026-12-29 06:53:37.831+00', DEFAULT),
	('handed-off', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'running', 1, '\xe7909042baed1a16d99703d868283ecc2957ea52ffaa49f161637aa7f6915b7e', 0, 0, '{}', NULL, NULL, false, NULL, true, '2026-12-29 06:53:37.844+00', '2026-12-29 06:53:37.853+00', DEFAULT),
	('fixed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\x958321a86c893adf125b72769d6b85c91576f57d7160124d1ccd7269a282ffea', 1, 3, '{}', NULL, NULL, false, NULL, true, '2026-12-29 06:53:37.873+00', '2026-12-29 06:53:37.964+00', DEFAULT),
	('rejected', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'rejected', 6, '\xe144809f9dce968cdb812e88c69d63b889e92a27a8895efd4c61e88b9503d154', 3, 3, '{}', NULL, NULL, false, NULL, true, '2026-12-29 06:53:37.968+00', '2026-12-29 06:53:38.019+00', DEFAULT),
	('cancelled', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'cancelled', 1, '\x8fc9d70c1daf09062a4ca790abfa7a53d3810f8d31fce02ee06c61a73350a8b2', 1, 0, '{}', NULL, NULL, false, NULL, true, '2026-12-29 06:53:38.041+00', '2026-12-29 06:53:38.047+00', DEFAULT),
	('openai-agents', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"}', 'waiting', 6, '\x3b408a5225b6e886e9b91520518b12ae85c2c3528137b196378726b754a5cad4', 0, 1, '{}', 'rev_0my8co36r00753cb3423d', NULL, false, NULL, true, '2026-12-29 06:53:38.167+00', '2026-12-29 06:53:38.211+00', DEFAULT),
	('langgraph', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"langgraph","originating_task":"unknown"}', 'waiting', 6, '\xb6419c66ff95d1c28ac183ec246ef0fb822d6aeb7476b16214774c793cf849e7', 0, 1, '{}', 'rev_0my8co33q003fb726337a', NULL, false, NULL, true, '2026-12-29 06:53:38.09+00', '2026-12-29 06:53:38.101+00', DEFAULT),
	('ai-sdk', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"}', 'waiting', 6, '\x606754fcfa0b124bf1ee508bef38ecc58655565a5c2d5fe725578fb8bdf711b7', 0, 1, '{}', 'rev_0my8co353005f9044769c', NULL, false, NULL, true, '2026-12-29 06:53:38.12+00', '2026-12-29 06:53:38.151+00', DEFAULT),
	('engine', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x58c5027f2fb371b2c1e8b92f69eb314be1180e08aa98c8e75010bf211923d837', 0, 0, '{}', 'rev_0my8co37100c37b91dfa1', NULL, false, NULL, true, '2026-12-29 06:53:38.217+00', '2026-12-29 06:53:38.221+00', DEFAULT);

INSERT INTO public.settings VALUES
	('auth_secret', '"nZRZBT0oaJMTVEPOogybZHDuhOu1DVTU0phA5uruPoI"'),
	('mask_key', '"d1a025f311d59188e6a88e735e2bc3580af30a3724fd3833d8fbbbb6eb5e7a19"');

INSERT INTO public.snapshots VALUES
	('flagged', 9, '{"session_id":"flagged","pipeline":null,"user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"created_at":"2026-12-29T06:53:37.395Z","pipeline_version":"unversioned","step_log":[{"agent":"fetch","step_index":1,"status":"passed","timestamp":"2026-12-29T06:53:37.400Z","seq":1},{"agent":"fetch","step_index":2,"status":"passed","timestamp":"2026-12-29T06:53:37.405Z","seq":2},{"agent":"fetch","step_index":3,"status":"passed","timestamp":"2026-12-29T06:53:37.409Z","seq":3},{"agent":"fetch","step_index":4,"status":"passed","timestamp":"2026-12-29T06:53:37.413Z","seq":4},{"agent":"fetch","step_index":5,"status":"passed","timestamp":"2026-12-29T06:53:37.417Z","seq":5},{"agent":"fetch","step_index":6,"status":"passed","timestamp":"2026-12-29T06:53:37.421Z","seq":6},{"agent":"fetch","step_index":7,"status":"passed","timestamp":"2026-12-29T06:53:37.426Z","seq":7},{"agent":"fetch","step_index":8,"status":"passed","timestamp":"2026-12-29T06:53:37.441Z","seq":8},{"agent":"fetch","step_index":9,"status":"passed","timestamp":"2026-12-29T06:53:37.446Z","seq":9}],"payload":{"page":"iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii"},"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"seq":9,"epoch":0,"fence":0,"fences":{},"updated_at":"2026-12-29T06:53:37.446Z","reviews":[],"decision":null,"reverts":[],"effects":[],"renewals":{},"changed":{"page":9},"since":0,"since_at":"2026-12-29T06:53:37.395Z","tries":{}}', '\xa85fe0ca14cbef102f39641943ffc7e6722bb7d332ff049f854c086074b36f31');

INSERT INTO public.workers VALUES
	('leads', 'c270cb9f7b645378c767a9114f3159b2', 'worker-1', '{1}', '["extract"]', '2026-12-29 06:53:37.036+00');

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

