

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

CREATE FUNCTION public.commit_group(ids text[], starts json, advances json, new_entries json, bodies text, attaching json, new_snapshots json, opened json, audited json, decided json, amended json) RETURNS text[]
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
      created_at, due_at, default_action, card)
    SELECT review_id, session_id, seq, pipeline, kind, 'open', cause, title, agent, evidence, raw, search, created_at,
      due_at, default_action, card
    FROM json_populate_recordset(NULL::reviews, opened) WHERE session_id = ANY (won);
  END IF;

  IF amended IS NOT NULL THEN
    UPDATE reviews SET title = r.title, agent = r.agent, evidence = r.evidence, card = r.card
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
  RETURN won;
END $$;

CREATE FUNCTION public.count_reviews() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
  whole boolean := TG_OP <> 'UPDATE' OR NEW.pipeline IS DISTINCT FROM OLD.pipeline;
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO review_count_changes SELECT * FROM tally_of(OLD, -whole::integer, -(OLD.status = 'open')::integer);
  END IF;
  IF TG_OP <> 'DELETE' AND (whole OR NEW.status = 'open') THEN
    INSERT INTO review_count_changes SELECT * FROM tally_of(NEW, whole::integer, (NEW.status = 'open')::integer);
  END IF;
  RETURN NULL;
END $$;

CREATE FUNCTION public.date_review() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  NEW.happened_at := entry_time_before(NEW.session_id, NEW.seq, NEW.created_at);
  RETURN NEW;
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

CREATE FUNCTION public.entry_time_before(session text, entry integer, recorded timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
  given timestamptz(3) := (SELECT substring(left(body, 1500) FROM '","timestamp":"(\d{4}-[\dT:.-]{15,24}Z)"')
    FROM entries WHERE session_id = session AND seq = entry);
BEGIN
  RETURN CASE WHEN given < recorded THEN given END;
END $$;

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
	('key_0mycllbae00ba3b28ccf9', '88fad7fc34eea9b731c1c28715e0e67b7fb634f4843ce3272532b5cf09f96c43', 'hs_d5e458', 'sample agent', 'agent', '{}', false, 'holdshort', '2027-01-01 06:14:29.99+00', '2027-01-01 06:14:31.147+00', NULL),
	('key_0mycllbcc0039052d44d1', 'f5ade7fa447db907b98fcc6050bca1bee477091be2276c075b45d75844c5ab43', 'hs_e43e5b', 'sample admin', 'admin', '{}', true, 'holdshort', '2027-01-01 06:14:30.06+00', '2027-01-01 06:14:31.136+00', NULL);

INSERT INTO public.audit_events VALUES
	('aud_0mycllbbc00c01c85e34e', '2027-01-01 06:14:30.024+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the agent key sample agent (key_0mycllbae00ba3b28ccf9)', NULL),
	('aud_0mycllbcn00400f5ebece', '2027-01-01 06:14:30.071+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the admin key sample admin (key_0mycllbcc0039052d44d1), which may reveal', NULL),
	('aud_0mycllbpj001f73f7f306', '2027-01-01 06:14:30.535+00', 'admin-1', 'per_0mycllboo0047b5ec6dbf', 'person.joined', NULL, NULL, NULL, 'admin@example.com joined as admin', NULL),
	('aud_0mycllbvw00ae645a0d70', '2027-01-01 06:14:30.764+00', 'sample agent', 'key_0mycllbae00ba3b28ccf9', 'pipeline.registered', NULL, NULL, 'leads', 'register version 1', NULL),
	('aud_0mycllbwg00bd29aca770', '2027-01-01 06:14:30.784+00', 'sample agent', 'key_0mycllbae00ba3b28ccf9', 'pipeline.registered', NULL, NULL, 'leads', 'register version 2', NULL),
	('aud_0mycllbws0099507658cb', '2027-01-01 06:14:30.796+00', 'sample agent', 'key_0mycllbae00ba3b28ccf9', 'pipeline.registered', NULL, NULL, 'research', 'register version 1', NULL),
	('aud_0mycllbxi0036ca4eddc6', '2027-01-01 06:14:30.822+00', 'sample agent', 'key_0mycllbae00ba3b28ccf9', 'pipeline.registered', NULL, NULL, 'refund', 'register version 1', NULL),
	('aud_0mycllby30060d1ebdd50', '2027-01-01 06:14:30.843+00', 'sample agent', 'key_0mycllbae00ba3b28ccf9', 'pipeline.registered', NULL, NULL, 'refund', 'register version 2', NULL),
	('aud_0mycllc2j002e1a76c596', '2027-01-01 06:14:31.002+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'session.migrated', 'migrated', NULL, 'leads', 'migrate from version 1 to 2', NULL),
	('aud_0mycllc5u0021a4cf4bd1', '2027-01-01 06:14:31.121+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'session.edited', 'flagged', NULL, NULL, 'edit /tone', NULL),
	('aud_0mycllc64000c14255170', '2027-01-01 06:14:31.13+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'session.reverted', 'flagged', NULL, NULL, 'revert to checkpoint 10', NULL),
	('aud_0mycllc6900eb0cc5540c', '2027-01-01 06:14:31.136+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'session.flagged', 'flagged', 'rev_0mycllc68004fd5dd16a9', NULL, 'flag', 'The page looks wrong'),
	('aud_0mycllce20192a553a8a8', '2027-01-01 06:14:31.418+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'fix.started', NULL, NULL, NULL, 'skip 1 reviews of cause 1c588fd6d00157da, as fix_0mycllce2008106610650', NULL),
	('aud_0mycllced00a567bbb7f2', '2027-01-01 06:14:31.428+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'review.decided', 'fixed', 'rev_0mycllcdf00f5d237b849', NULL, 'skip, as part of fix_0mycllce2008106610650', NULL),
	('aud_0mycllcez00ef569b6c94', '2027-01-01 06:14:31.451+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'fix.saved', NULL, NULL, NULL, 'save "Skip full mailboxes"', NULL),
	('aud_0mycllcfp008082973bf4', '2027-01-01 06:14:31.476+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'review.decided', 'rejected', 'rev_0mycllcfg00ed4ad419be', NULL, 'approve', NULL),
	('aud_0mycllcg200393a22978f', '2027-01-01 06:14:31.489+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'review.decided', 'rejected', 'rev_0mycllcfw008090c1941d', NULL, 'retry', NULL),
	('aud_0mycllcgo00b7c9496540', '2027-01-01 06:14:31.512+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'review.decided', 'rejected', 'rev_0mycllcgi00a81f2c7800', NULL, 'reject', 'Not a customer'),
	('aud_0mycllchr00891fc4f1a3', '2027-01-01 06:14:31.55+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'review.decided', 'held-again', 'rev_0mycllchh00beb8a7085f', 'refund', 'reject', NULL),
	('aud_0mycllci30048c378fa61', '2027-01-01 06:14:31.558+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'session.reverted', 'held-again', NULL, 'refund', 'revert to checkpoint 2', NULL),
	('aud_0mycllcie009bc1ec8fa4', '2027-01-01 06:14:31.569+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'session.migrated', 'held-again', NULL, 'refund', 'migrate from version 1 to 2', NULL),
	('aud_0mycllcin018f4548ccae', '2027-01-01 06:14:31.582+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'session.forked', 'forked-while-held', NULL, 'refund', 'fork held-again at checkpoint 2', NULL),
	('aud_0mycllcj70082852cc8b2', '2027-01-01 06:14:31.601+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'review.decided', 'lapsed', 'rev_0mycllciw001fa41cee19', 'refund', 'approve', NULL),
	('aud_0mycllcjm008e6acc1d39', '2027-01-01 06:14:31.618+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'review.decided', 'lapsed', 'rev_0mycllcj50099c0bb53b9', 'refund', 'approve', NULL),
	('aud_0mycllcjv00907a431ddc', '2027-01-01 06:14:31.625+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'session.edited', 'lapsed', NULL, 'refund', 'edit /amount', NULL),
	('aud_0mycllck1001119363827', '2027-01-01 06:14:31.633+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'session.forked', 'cancelled', NULL, NULL, 'fork rejected at checkpoint 0', NULL),
	('aud_0mycllck700480c679fc5', '2027-01-01 06:14:31.639+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'session.cancelled', 'cancelled', NULL, NULL, 'cancel', NULL),
	('aud_0mycllcuh00f888afce5a', '2027-01-01 06:14:32.009+00', 'sample admin', 'key_0mycllbcc0039052d44d1', 'data.exported', NULL, NULL, NULL, 'export everything, unmasked', NULL);

INSERT INTO public.audit_positions VALUES
	('aud_0mycllbbc00c01c85e34e', 1),
	('aud_0mycllbcn00400f5ebece', 2),
	('aud_0mycllbpj001f73f7f306', 3),
	('aud_0mycllbvw00ae645a0d70', 4),
	('aud_0mycllbwg00bd29aca770', 5),
	('aud_0mycllbws0099507658cb', 6),
	('aud_0mycllbxi0036ca4eddc6', 7),
	('aud_0mycllby30060d1ebdd50', 8),
	('aud_0mycllc2j002e1a76c596', 9),
	('aud_0mycllc5u0021a4cf4bd1', 10),
	('aud_0mycllc64000c14255170', 11),
	('aud_0mycllc6900eb0cc5540c', 12),
	('aud_0mycllce20192a553a8a8', 13),
	('aud_0mycllced00a567bbb7f2', 14),
	('aud_0mycllcez00ef569b6c94', 15),
	('aud_0mycllcfp008082973bf4', 16),
	('aud_0mycllcg200393a22978f', 17),
	('aud_0mycllcgo00b7c9496540', 18),
	('aud_0mycllchr00891fc4f1a3', 19),
	('aud_0mycllci30048c378fa61', 20),
	('aud_0mycllcie009bc1ec8fa4', 21),
	('aud_0mycllcin018f4548ccae', 22),
	('aud_0mycllcj70082852cc8b2', 23),
	('aud_0mycllcjm008e6acc1d39', 24),
	('aud_0mycllcjv00907a431ddc', 25),
	('aud_0mycllck1001119363827', 26),
	('aud_0mycllck700480c679fc5', 27),
	('aud_0mycllcuh00f888afce5a', NULL);

INSERT INTO public.comments VALUES
	('com_0mycllc0m00e5d7aa8f8f', 'failed', NULL, 'sample admin', '"Retry once the CRM is back"', '2027-01-01 06:14:30.934+00');

INSERT INTO public.credentials VALUES
	('cred_0mycllbot001ace8673a1', 'per_0mycllboo0047b5ec6dbf', 'credential', 'per_0mycllboo0047b5ec6dbf', '3212f915310381767a4e8c32b6afbf15:cc1fb3d8ad6b5b040c1dce70c807baaa88911d9265bf61b1b05dd15429959b46a760c209390986383f380301d7131cb82aab85eca11950b1ac66a614a7eb2135', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 06:14:30.508+00', '2027-01-01 06:14:30.508+00');

INSERT INTO public.delegations VALUES
	('dlg_0mycllc6l002a6b2d7f69', 'delegated', NULL, '75abbfbc0617f37a74cfce95ac374cba', '{"at":0,"agent":"writer","stage":null,"into":"reply","paths":["/order"],"title":"Confirm the order","tokens":{"spec":177,"history":48,"estimated":false}}', '{"version":"1.0.0","target":"Mail","intent":"Confirm the order","invariants":{"pattern":null,"constraints":[],"dependencies":[]},"interface":null,"state":{"/order":7},"forbidden_patterns":[],"excluded_scope":[],"criteria":[{"id":"c1","text":"The tone is right","kind":"tick"}]}', '2027-01-01 06:14:31.347+00');

INSERT INTO public.entries VALUES
	('failed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:30.864Z","session_id":"failed","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\xd88df08a50646227e87ac8d324a605c9dc41d653104d0499ae31add5635b6703', NULL, '\xbea8fcda6edc7ac09a90435da490dc1b', NULL),
	('failed', 1, 'lease_lost', '{"seq":1,"kind":"lease_lost","actor":"worker-1","timestamp":"2027-01-01T06:14:30.887Z","stage":"extract","reason":"released","epoch":1}', '\x39691b34b793a45c9ee032d6dfc6b94bde6c3025a87889b752014617b9c841c7', NULL, NULL, NULL),
	('failed', 2, 'effect', '{"seq":2,"kind":"effect","actor":"extract","timestamp":"2027-01-01T06:14:30.898Z","effects":[{"name":"email","ref":"m-1"}],"scope":"0:1:extract"}', '\x21cb379a14213bbde4d3a52075b3d82fe9ade94bac5a2d5fb56acec5d75e7bb8', NULL, NULL, NULL),
	('failed', 3, 'step', '{"seq":3,"kind":"step","actor":"extract","timestamp":"2027-01-01T06:14:30.904Z","status":"failed","step_index":1,"error":{"message":"The CRM is down"},"opens":[{"review_id":"rev_0mycllbzs000385ec2007","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}]}', '\x56c9bb6d3f7288cd881c937de9960ea1cd7222a4f43b41ed874cccc4ad82f309', NULL, NULL, NULL),
	('broken-handoff', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:30.944Z","session_id":"broken-handoff","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x58d59d1cf9a87005cce8053c72112deb7d3a3cf24cd71f90fda5ab7f591f93b6', NULL, '\xcc389b0dbfc9f84ecd1bd22cb5cb8621', NULL),
	('broken-handoff', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-01T06:14:30.951Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/name","value":"Acme"}],"to":"score","opens":[{"review_id":"rev_0mycllc140059fd638325","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}],"held":[{"agent":"extract","seq":1,"step_index":1,"position":{"stage":"extract","ended":null,"visits":{"extract":1},"cleared":[],"answers":[],"branches":[]},"review_id":"rev_0mycllc140059fd638325","undo":[{"op":"remove","path":"/name"}]}]}', '\xcb3324210a559acbd87a706350c9594f37dab55de40a0bd879264374501327e3', NULL, NULL, 'extract'),
	('stalled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:30.964Z","session_id":"stalled","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x80277887f58e04eef5e8f7bef01a2aa434e70a75f0fdcd425cb205362c39f3f3', NULL, '\xf28d808de34704c4d0d6a8b744c94590', NULL),
	('stalled', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-01T06:14:30.967Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\xada1dc59ef640963af21e6e0a4c3da657f824ced737f8097cb9884c89b269802', NULL, NULL, 'extract'),
	('stalled', 2, 'step', '{"seq":2,"kind":"step","actor":"score","timestamp":"2027-01-01T06:14:30.971Z","status":"failed","step_index":2,"error":{"message":"No answer in time"},"opens":[{"review_id":"rev_0mycllc1n00acdcd03b7c","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}]}', '\x9eede982963ccd5972389bf3dacb8ba07358f82f0ae7b403ec26040189f1e7b2', NULL, NULL, NULL),
	('migrating', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:30.977Z","session_id":"migrating","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x5d79c3506a2c8caa6b51dd82106c86fd6379f1dc375a8fce110b64d75cdaa287', NULL, '\x7ac27db90d1326adbdf2247a7d537666', NULL),
	('migrating', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-01T06:14:30.980Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\xf408e868134665cef99097b1b37e84e2a242488d7dad19850b391585d1cc612e', NULL, NULL, 'extract'),
	('migrating', 2, 'review', '{"seq":2,"kind":"review","actor":"sample admin","timestamp":"2027-01-01T06:14:30.983Z","opens":[{"review_id":"rev_0mycllc23005a0d92c685","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}]}', '\x8ee000ba22a8e8e1c7abe1850057c5d437ff73d5cdc0783d2c2787629b19b02b', NULL, NULL, NULL),
	('migrated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:30.996Z","session_id":"migrated","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\xfc8b58239ebd204d934124ae9b40d4d800e2648b3fa83a8564e4771b956d5842', NULL, '\x0bebc29c3dc8ca52374775786d7bcd4e', NULL),
	('migrated', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-01T06:14:30.999Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"},{"op":"add","path":"/region","value":"south"}],"to":"score"}', '\xaf78a5e94f9c14b5bbbb4809738da687d705d5a681ad9b89a69b9be6a6118ccc', NULL, NULL, 'extract'),
	('migrated', 2, 'migration', '{"seq":2,"kind":"migration","actor":"sample admin","timestamp":"2027-01-01T06:14:31.002Z","from":"1","pipeline_version":"2","patch":[{"op":"move","from":"/firm","path":"/company"}],"position":{"stage":"score","ended":null,"from":"extract","visits":{"extract":1,"score":1},"cleared":[],"answers":[],"branches":[]},"epoch":1}', '\x47c48dd72c4f48d372752fc16990f9178ae56050758f7b64e207ec121b66326a', NULL, NULL, NULL),
	('migrated', 3, 'step', '{"seq":3,"kind":"step","actor":"score","timestamp":"2027-01-01T06:14:31.007Z","status":"passed","step_index":2,"ends":"completed"}', '\xfa4f77e038e9e84bf806fd63f27d64ea93b02269b09e78173d9b35a3c86ddc6e', NULL, NULL, 'score'),
	('gate', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.015Z","session_id":"gate","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\x1365e7c5020a97f7e34f6a8fb69bd3fe4ea0b638a06b4cecbae8e93e358de77e', NULL, '\xa404379013aa3d8eee4334ce749e3aab', NULL),
	('gate', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2027-01-01T06:14:31.018Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\x54c276125b2bc9d14df0c467fb7730424179e364fa5c2d53f98b3ab34c1fb16f', NULL, NULL, 'crm'),
	('gate', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2027-01-01T06:14:31.026Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":5},"base":1}}', '\x1b480d683b5ac22a405769e15e6a1e0912cc7d76379aa95ba81899279f6f54f2', NULL, NULL, 'news'),
	('gate', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2027-01-01T06:14:31.026Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]},{"op":"add","path":"/size","value":5}],"writers":[{"key":"notes","agents":["news","crm"]},{"key":"size","agents":["news","crm"]}],"to":"send","opens":[{"review_id":"rev_0mycllc3700ae937183a1","subject":"gate","title":"Approve before send runs","kind":"approval","agent":"send"}]}', '\xeaf93250c4d6913dcf5341f85384e4dc43557f963238d37fb31303e0895be559', NULL, NULL, NULL),
	('conflict', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.044Z","session_id":"conflict","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\x72a98fda1935e59dc8764910f7ecdf467b0074d81ed8aef39b9f18ff45991653', NULL, '\xc385759a00697c94316c796e8ec5d7df', NULL),
	('conflict', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2027-01-01T06:14:31.047Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\x75153ba7a1f770592726033de6383887b84c539688b680257d7578dc5cbe7684', NULL, NULL, 'crm'),
	('conflict', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2027-01-01T06:14:31.051Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":9},"base":1}}', '\xfba94080f3ed37858c89ae890b146f340cd22c4f1415706922303f5c1c5ad413', NULL, NULL, 'news'),
	('conflict', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2027-01-01T06:14:31.051Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]}],"writers":[{"key":"notes","agents":["news","crm"]}],"to":"send","opens":[{"review_id":"rev_0mycllc3v00cbcf9fd67a","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}],"held":[{"agent":"look","seq":3,"position":{"stage":"look","ended":null,"visits":{"look":1,"news":1,"crm":1},"cleared":[],"answers":[],"branches":[{"name":"news","result":null},{"name":"crm","result":null}]},"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}],"review_id":"rev_0mycllc3v00cbcf9fd67a","undo":[{"op":"remove","path":"/notes"}]}]}', '\xeb8c53615ec13537f8dd58b96b90228f48b5655f947aa0e6dbadaf4af26d5dad', NULL, NULL, NULL),
	('held', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.058Z","session_id":"held","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x85081720994b8c46853da8b8dca29deb1f7bdf3cda41ae48296f4aaefa8f083d', NULL, '\xaeda0c980f5782b68fe37b178cd0bb32', NULL),
	('held', 1, 'step', '{"seq":1,"kind":"step","actor":"draft","timestamp":"2027-01-01T06:14:31.063Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/body","value":"Hello"}],"opens":[{"review_id":"rev_0mycllc48007f11f393e6","subject":"passed_step","title":"Approve the result of draft","kind":"approval","agent":"draft"}],"held":[{"agent":"draft","seq":1,"step_index":1,"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0mycllc48007f11f393e6","undo":[{"op":"remove","path":"/body"}]}]}', '\xe76f6a7ccf703b9e58f507b36bdf7109206e1e28dd707c13c118025f1c989f10', '\xaf72250d489ae165bf74a26d181af511', '\x43522e54e7f60bb43bc8d152643c4339', 'draft'),
	('question', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.070Z","session_id":"question","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"z":12345678901234567890123,"a":2.0,"text":"\u0000 \ud800 é '' \\ ✈","__proto__":{"x":1}}}', '\x3af44881986c8e1ff96323447683f0b3b5a9e4036974f8f3cb30cc1cec6f3ff4', NULL, '\x8b7f7f83418ff643c07223452bc13d24', NULL),
	('question', 1, 'review', '{"seq":1,"kind":"review","actor":"plan","timestamp":"2027-01-01T06:14:31.074Z","opens":[{"review_id":"rev_0mycllc4k003e67b6bec5","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}]}', '\xc11b61de821c4a2f3e6bf382f426703d316657391c2b32d22066f36778e46335', NULL, NULL, NULL),
	('delegated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.144Z","session_id":"delegated","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"order":7}}', '\xfa085f3ffd0d9e93ee891876c287f5377c76fff26eb1dfab8104c04db19a5f04', NULL, '\xd7520a9f173fa82d9c5bf91f858f9a49', NULL),
	('delegated', 1, 'review', '{"seq":1,"kind":"review","actor":"writer","timestamp":"2027-01-01T06:14:31.357Z","delegation":{"delegation_id":"dlg_0mycllc6l002a6b2d7f69","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]},"opens":[{"review_id":"rev_0mycllccd003d05c952d3","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0mycllc6l002a6b2d7f69","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}]}', '\xb54bb8ccfae6f2b4e9922b5781faa570549fbce6362a1a4d0e2093d7bb511e3d', NULL, NULL, NULL),
	('proposed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.365Z","session_id":"proposed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x9ad8934a98ff5db4933f5e14ca4bde42e233ad7097c465f4b3330a22390101b4', NULL, '\x9cda38f34dc52101782565f05076cf4c', NULL),
	('proposed', 1, 'review', '{"seq":1,"kind":"review","actor":"editor","timestamp":"2027-01-01T06:14:31.369Z","opens":[{"review_id":"rev_0mycllccp00337483f2cc","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the draft of editor","proposal":{"title":"Spring"}}]}', '\x9bce50fd98691fc9e30518d4732e264148b5ccaca21b97966ccc9517bb6f3713', NULL, NULL, NULL),
	('fixed', 3, 'step', '{"seq":3,"kind":"step","actor":"close","timestamp":"2027-01-01T06:14:31.462Z","status":"passed","step_index":3,"ends":"completed"}', '\x0d86691897daf0b3a7dfb8fded4accc6baa9a3abbb382bfdc888b3175b026a42', NULL, NULL, 'close'),
	('rejected', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.465Z","session_id":"rejected","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xc7dfcd39c6d6d91dbb4107faee8d636b3dc39abe017d34a5a49f3b856272fe1e', NULL, '\x22d59f7cbf8cd0198d22c57a8e944720', NULL),
	('rejected', 1, 'step', '{"seq":1,"kind":"step","actor":"quote","timestamp":"2027-01-01T06:14:31.468Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/total","value":120}],"opens":[{"review_id":"rev_0mycllcfg00ed4ad419be","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}],"held":[{"agent":"quote","seq":1,"step_index":1,"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0mycllcfg00ed4ad419be","undo":[{"op":"remove","path":"/total"}]}]}', '\x699cc514599bd06419caded2ea9ce0899c639e2511e40197ed637ed5940979a8', NULL, NULL, 'quote'),
	('rejected', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-01T06:14:31.476Z","review_id":"rev_0mycllcfg00ed4ad419be","action":"approve","epoch":1,"based_on":1}', '\x0f25a7c97b10f2ec6741046ec7ad18d874c691270463f9295b2cf74db8a7f7f4', NULL, NULL, NULL),
	('rejected', 5, 'step', '{"seq":5,"kind":"step","actor":"pay","timestamp":"2027-01-01T06:14:31.506Z","status":"failed","step_index":3,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0mycllcgi00a81f2c7800","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\x57b4f4f036fc7e24ee97f10e00b4ca72a0749d627563cad228e8eb9c9b5a1fcc', NULL, NULL, NULL),
	('rejected', 6, 'decision', '{"seq":6,"kind":"decision","actor":"sample admin","timestamp":"2027-01-01T06:14:31.512Z","review_id":"rev_0mycllcgi00a81f2c7800","action":"reject","note":"Not a customer","epoch":3,"based_on":5,"ends":"rejected"}', '\xe2edc8521061f25d0a101ee04a2db0f4dc17493a98fc53d6741e827481f309b3', NULL, NULL, NULL),
	('held-again', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.533Z","session_id":"held-again","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":0},"to":"quote"}', '\xe08154e123f8526792503bfa699e0c9dbe2ccdab6a85d3e3db1353741368c8e3', NULL, '\x0c0bc0b075f125801fe7c75861d48af6', NULL),
	('held-again', 1, 'effect', '{"seq":1,"kind":"effect","actor":"quote","timestamp":"2027-01-01T06:14:31.536Z","effects":[{"name":"reserve"}],"scope":"0:1:quote"}', '\x921e57b75dff3b6bc1069b1a6e20a0ff8d94ed9b588ac21177f3c808063d4ec5', NULL, NULL, NULL),
	('engine', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.777Z","session_id":"engine","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x1ad9211acab1f8f6c9988bceb65467083ad74f341710ac6f49744d6e964ff6cb', NULL, '\x05f9f31b67bbd6020c12bea6146d0036', NULL),
	('flagged', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.089Z","session_id":"flagged","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"page":"first"}}', '\x615c10dd6c3db337127e25a16040996128000dc13e5056ca55e6393b2e65cfc1', NULL, '\xc1f87c7f4020eadda25074e67835f852', NULL),
	('flagged', 1, 'step', '{"seq":1,"kind":"step","actor":"fetch","timestamp":"2027-01-01T06:14:31.093Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/page","value":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}', '\x3c3e43eb98ab12dbffc56ee91298af48ac3ba728ff13c856a73650ab2d7bd4f8', NULL, NULL, 'fetch'),
	('flagged', 2, 'step', '{"seq":2,"kind":"step","actor":"fetch","timestamp":"2027-01-01T06:14:31.097Z","status":"passed","step_index":2,"patch":[{"op":"replace","path":"/page","value":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}]}', '\x7a6f4710488aea8d832ddc00e318eeeb458fa0e21e3f635292c0d3b872212fb9', NULL, NULL, 'fetch'),
	('flagged', 3, 'step', '{"seq":3,"kind":"step","actor":"fetch","timestamp":"2027-01-01T06:14:31.099Z","status":"passed","step_index":3,"patch":[{"op":"replace","path":"/page","value":"cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc"}]}', '\x288eaa077934eecfff65168f995ede88524cdf1fc2382897c4103cba176d493f', NULL, NULL, 'fetch'),
	('flagged', 4, 'step', '{"seq":4,"kind":"step","actor":"fetch","timestamp":"2027-01-01T06:14:31.102Z","status":"passed","step_index":4,"patch":[{"op":"replace","path":"/page","value":"dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd"}]}', '\x3136f5e5b40db1a3a36f508447c10c7443d26a387628e7bcdc8972c3214ab834', NULL, NULL, 'fetch'),
	('flagged', 5, 'step', '{"seq":5,"kind":"step","actor":"fetch","timestamp":"2027-01-01T06:14:31.105Z","status":"passed","step_index":5,"patch":[{"op":"replace","path":"/page","value":"eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"}]}', '\xfc46e07a5dcfc4699c6e8921f2d44ae257a55440ae417dc0ac456b1ba3330ce4', NULL, NULL, 'fetch'),
	('flagged', 6, 'step', '{"seq":6,"kind":"step","actor":"fetch","timestamp":"2027-01-01T06:14:31.107Z","status":"passed","step_index":6,"patch":[{"op":"replace","path":"/page","value":"ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"}]}', '\x61762c74f027b8f67cbdc1152a4187495130db2c18cb71fb86fbad3e93a0b636', NULL, NULL, 'fetch'),
	('flagged', 7, 'step', '{"seq":7,"kind":"step","actor":"fetch","timestamp":"2027-01-01T06:14:31.110Z","status":"passed","step_index":7,"patch":[{"op":"replace","path":"/page","value":"gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg"}]}', '\xa94f80fc8c87befd127dee7aff498c6d63a42787123d2b8e20c56abb3685ce22', NULL, NULL, 'fetch'),
	('flagged', 8, 'step', '{"seq":8,"kind":"step","actor":"fetch","timestamp":"2027-01-01T06:14:31.112Z","status":"passed","step_index":8,"patch":[{"op":"replace","path":"/page","value":"hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh"}]}', '\x4ba879f39c628dd4d35ad9287183d0c0afbea7f3db745945e14c5ad201737a7f', NULL, NULL, 'fetch'),
	('flagged', 9, 'step', '{"seq":9,"kind":"step","actor":"fetch","timestamp":"2027-01-01T06:14:31.114Z","status":"passed","step_index":9,"patch":[{"op":"replace","path":"/page","value":"iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii"}]}', '\xc6f85c3a30049004a19a2ab2da7aec3f467a529183c7c80465abb9b6c07a063c', NULL, NULL, 'fetch'),
	('flagged', 10, 'step', '{"seq":10,"kind":"step","actor":"trim","timestamp":"2027-01-01T06:14:31.118Z","status":"passed","step_index":10,"patch":[{"op":"replace","path":"/page","value":"short"}]}', '\x6b4375b8be36bbe052ebd960f2f289b261231560de3ca61a4bc34033647d0408', NULL, NULL, 'trim'),
	('flagged', 11, 'edit', '{"seq":11,"kind":"edit","actor":"sample admin","timestamp":"2027-01-01T06:14:31.121Z","patch":[{"op":"add","path":"/tone","value":"warm"}],"epoch":1}', '\x6dc1855e877458609f2e2ec523a736816cb5113e1cab416f59e61adda475ce62', NULL, NULL, NULL),
	('flagged', 12, 'revert', '{"seq":12,"kind":"revert","actor":"sample admin","timestamp":"2027-01-01T06:14:31.130Z","parent":10,"patch":[{"op":"remove","path":"/tone"}],"pipeline_version":"unversioned","position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"steps_kept":10,"steps_restored":[],"epoch":2}', '\xc32deb87416339255640f456d8e09b04b94c9347a5f2ad2cf76fb23dba041e78', NULL, NULL, NULL),
	('flagged', 13, 'review', '{"seq":13,"kind":"review","actor":"sample admin","timestamp":"2027-01-01T06:14:31.136Z","opens":[{"review_id":"rev_0mycllc68004fd5dd16a9","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}],"epoch":3}', '\x4989e6aa5bfb77d8754c83c73d97e9ea574635c69a20dab267ac43fcaf7e7bac', NULL, NULL, NULL),
	('handed-off', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.378Z","session_id":"handed-off","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"firm":"Acme"}}', '\x79749b34b8347ec5cac50fb3a373d2ce48cc78d8c8c8899485a4ab82bd0eec54', NULL, '\x4172f06bb74308564d9af3ec1d7f2211', NULL),
	('handed-off', 1, 'handoff', '{"seq":1,"kind":"handoff","actor":"sample agent","timestamp":"2027-01-01T06:14:31.383Z","patch":[{"op":"add","path":"/size","value":5}],"handoff":{"to":"score","shape":"partial","restored":["/user_context","/user_context/user_id","/user_context/source","/user_context/originating_task","/payload/firm"]},"digest":"e7d8a5a81a0f8d66e440188ab6eb2791","raw":"{\"session_id\":\"handed-off\",\"payload\":{\"size\":5}}"}', '\x133f64352f9d4aabd4912450354ee990914a45e930b8f06716410ba5747c044e', NULL, NULL, NULL),
	('fixed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.392Z","session_id":"fixed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x3072f84a977c46bc256e992c145782b1bfc59857584d50be20de9616b1d250b2', NULL, '\x84f4aac8e12163429883a530d0ac2ebb', NULL),
	('fixed', 1, 'step', '{"seq":1,"kind":"step","actor":"mail","timestamp":"2027-01-01T06:14:31.395Z","status":"failed","step_index":1,"error":{"message":"The mailbox is full"},"opens":[{"review_id":"rev_0mycllcdf00f5d237b849","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}]}', '\x3a8d16d2be629d5841fa37604f072bb5b42761f67b24e9f4456004c6f862bb03', NULL, NULL, NULL),
	('fixed', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-01T06:14:31.428Z","review_id":"rev_0mycllcdf00f5d237b849","action":"skip","epoch":1,"based_on":1,"fix_id":"fix_0mycllce2008106610650","skips":"mail"}', '\x041e24d734923f6e558a6a4e1397180ff6c015af4629324670fd6fd964856157', '\xed8c0b103ed1c057ba8edcd2f85ef0be', '\xed2a514d56b6740120ab689b12c47f18', NULL),
	('rejected', 3, 'step', '{"seq":3,"kind":"step","actor":"pay","timestamp":"2027-01-01T06:14:31.484Z","status":"failed","step_index":2,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0mycllcfw008090c1941d","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\xa1f4d8d1ceec2546d039373b65397691e91017c8b6fe28e9e1ae74845b42a277', NULL, NULL, NULL),
	('rejected', 4, 'decision', '{"seq":4,"kind":"decision","actor":"sample admin","timestamp":"2027-01-01T06:14:31.489Z","review_id":"rev_0mycllcfw008090c1941d","action":"retry","epoch":2,"based_on":3}', '\x3e61aa45868f8d89777a7c9a9f023bb2af3c23656bd28fef3d9449e1cb260530', NULL, NULL, NULL),
	('called', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.520Z","session_id":"called","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xe139ddd018013de7893ffa073a8669613574243351800892237613a8b97e3e29', NULL, '\x9624855b93e241ad2a0feb5ff5fc1228', NULL),
	('called', 1, 'review', '{"seq":1,"kind":"review","actor":"sample agent","timestamp":"2027-01-01T06:14:31.524Z","opens":[{"review_id":"rev_0mycllch0002788fec590","kind":"question","subject":"question","agent":null,"title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}]}', '\x749afdabd7bf4f2fdff74573ae4f001f6e7cb0dccc5eb14cece960d42b3eb31c', NULL, NULL, NULL),
	('engine', 1, 'record', '{"seq":1,"kind":"record","actor":"temporal","timestamp":"2027-01-01T06:14:31.777Z","record":{"run_id":"run-1"},"forward_only":true}', '\x33bda7bcb5f63e09497cf259fa74b0d9017706bf16177d566695a981c4d9a9b9', '\xcced28c6dc3f99c2396a5eaad732bf6b', '\x05f9f31b67bbd6020c12bea6146d0036', NULL),
	('held-again', 2, 'step', '{"seq":2,"kind":"step","actor":"quote","timestamp":"2027-01-01T06:14:31.541Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/amount","value":900}],"to":"pay","opens":[{"review_id":"rev_0mycllchh00beb8a7085f","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}],"held":[{"agent":"quote","seq":2,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0mycllchh00beb8a7085f","undo":[{"op":"replace","path":"/amount","value":0}]}]}', '\x80dc5c51e4ed008a095374c94fe707e4d8efd8a27392058a24d841ee9c2900f7', NULL, NULL, 'quote'),
	('held-again', 3, 'decision', '{"seq":3,"kind":"decision","actor":"sample admin","timestamp":"2027-01-01T06:14:31.550Z","review_id":"rev_0mycllchh00beb8a7085f","action":"reject","epoch":1,"based_on":2,"ends":"rejected","patch":[{"op":"replace","path":"/amount","value":0}],"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"discards":[2],"held":[]}', '\x999fd1b1609a5efcd83e256b24ff3f6a941aea7a169243edd4a0f17100f1720f', NULL, NULL, NULL),
	('held-again', 5, 'migration', '{"seq":5,"kind":"migration","actor":"sample admin","timestamp":"2027-01-01T06:14:31.569Z","from":"1","pipeline_version":"2","patch":[{"op":"move","from":"/amount","path":"/sum"}],"position":{"stage":"pay","ended":null,"from":"price","origins":{"price":"quote"},"visits":{"price":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"held":[{"agent":"price","seq":2,"step_index":1,"position":{"stage":"price","ended":null,"visits":{"price":1},"cleared":[],"answers":[],"branches":[],"origins":{"price":"quote"}},"required":true,"review_id":"rev_0mycllci2003dfe3a5516","undo":[{"op":"replace","path":"/sum","value":0}]}],"amends":[{"review_id":"rev_0mycllci2003dfe3a5516","subject":"passed_step","title":"Approve the result of price","kind":"approval","agent":"price"}],"epoch":3}', '\x0bdc7df83f60fe49d63688af70b19a286b422727d851eb697ccdb91be97020ef', NULL, NULL, NULL),
	('lapsed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.589Z","session_id":"lapsed","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":0},"to":"quote"}', '\x42ab856f7a8c325cde48ce16350eec66062457a357c02a291dbeb61b616fd000', NULL, '\xe01fe0ccb9fbb311fc3587f6cb03d6dd', NULL),
	('lapsed', 1, 'step', '{"seq":1,"kind":"step","actor":"quote","timestamp":"2027-01-01T06:14:31.591Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/amount","value":120}],"to":"pay","opens":[{"review_id":"rev_0mycllciw001fa41cee19","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}],"held":[{"agent":"quote","seq":1,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0mycllciw001fa41cee19","undo":[{"op":"replace","path":"/amount","value":0}]}]}', '\xb121bc68f15bd5bcbdde3bef7cf27355c806af9df594032c4282e0d01f4f6a89', NULL, NULL, 'quote'),
	('lapsed', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-01T06:14:31.601Z","review_id":"rev_0mycllciw001fa41cee19","action":"approve","epoch":1,"based_on":1,"opens":[{"review_id":"rev_0mycllcj50099c0bb53b9","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}]}', '\xfbc64d53911938bdb933d1170e755a45d7ded3a8dbc4de1f37d940cda132d075', NULL, NULL, NULL),
	('lapsed', 4, 'edit', '{"seq":4,"kind":"edit","actor":"sample admin","timestamp":"2027-01-01T06:14:31.625Z","patch":[{"op":"add","path":"/amount","value":900}],"epoch":3,"lapses":["pay"],"opens":[{"review_id":"rev_0mycllcju006d9654e69e","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}]}', '\xb003c0742ce6cfe8e4b940b43b0c9859e7669308344ffdd1236ee7d3164c9a03', NULL, NULL, NULL),
	('cancelled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample admin","timestamp":"2027-01-01T06:14:31.633Z","session_id":"cancelled","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"forked_from":{"session_id":"rejected","seq":0},"step_log":[],"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]}}', '\x71be3c29618e964c61c83ed129b6ecad0ca3bf1ca1be49df9488b7a52bc5c13e', NULL, '\x1cc891f67f0834abc3a7cd576d4540fe', NULL),
	('cancelled', 1, 'cancel', '{"seq":1,"kind":"cancel","actor":"sample admin","timestamp":"2027-01-01T06:14:31.639Z","epoch":1,"ends":"cancelled"}', '\xf45193103121e3ac4062974ceb20a07ec444e5ddd63da9970745d34100431c28', NULL, NULL, NULL),
	('langgraph', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.671Z","session_id":"langgraph","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"langgraph","originating_task":"unknown"},"payload":{}}', '\x53028646fc34c9648a3c32170494dde0ad6882132b6325fc85eda8a6d91cf4d4', NULL, '\x6c272042cd69d9e0df14d58e6aa5ef12', NULL),
	('langgraph', 1, 'record', '{"seq":1,"kind":"record","actor":"graph","timestamp":"2027-01-01T06:14:31.671Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f205aa9-bb0e-6f70-ffff-347970236fe7","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-01T06:14:31.655Z","channel_versions":{"__start__":1.32339697},"versions_seen":{"__input__":{}}}},{"op":"replace","path":"/metadata","value":{"source":"input","step":-1,"parents":{}}},{"op":"add","path":"/values/__start__","value":{}}]}]}}', '\x011d0bce1a35bb7695c7ad5bafa22acdd78afff12496901a587e7044d49e22eb', NULL, NULL, NULL),
	('langgraph', 2, 'record', '{"seq":2,"kind":"record","actor":"__start__","timestamp":"2027-01-01T06:14:31.671Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f205aa9-bb0e-6f70-ffff-347970236fe7","task":"f85b2537-ad01-56a0-abec-d96771deeb14","path":"~__pregel_pull, __start__","writes":[{"index":0,"channel":"branch:to:price","value":null}]}]}}', '\xf905132fbacea6e4246b57de96b3ddf051b931685dc873445798eb48fd4ad646', '\x218bdb8078d3c3b97ab2e9ede37cadbf', '\x6c272042cd69d9e0df14d58e6aa5ef12', NULL),
	('langgraph', 3, 'record', '{"seq":3,"kind":"record","actor":"graph","timestamp":"2027-01-01T06:14:31.678Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f205aa9-bb1b-62c0-8000-a58b1bfdd616","parent":"1f205aa9-bb0e-6f70-ffff-347970236fe7","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-01T06:14:31.660Z","channel_versions":{"__start__":2.27347623,"branch:to:price":2.27347623},"versions_seen":{"__input__":{},"__start__":{"__start__":1.32339697}}}},{"op":"replace","path":"/metadata","value":{"source":"loop","step":0,"parents":{}}},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:price":null}}]}]}}', '\x2d234e792433cdc7af9fb97e8aae440b45217f7b7fb6c70bd00969b4f9c8f96e', NULL, NULL, NULL),
	('langgraph', 4, 'record', '{"seq":4,"kind":"record","actor":"price","timestamp":"2027-01-01T06:14:31.678Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f205aa9-bb1b-62c0-8000-a58b1bfdd616","task":"6380cac4-f839-5090-9da9-6851cd356212","path":"~__pregel_pull, price","writes":[{"index":0,"channel":"total","value":120},{"index":1,"channel":"branch:to:charge","value":null}]}]}}', '\x619b7dba5a5d1e6e6867d51f11a03f3bc0c2837f7de5382828e30902e6381c91', '\x8c6d42aff2227f7aab5be6437d48b92d', '\xb8889beffc6f4079b83da933e62586dc', NULL),
	('langgraph', 5, 'step', '{"seq":5,"kind":"step","actor":"price","timestamp":"2027-01-01T06:14:31.682Z","status":"passed","step_index":1,"record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f205aa9-bb24-6f00-8001-7095c2e5c6b0","parent":"1f205aa9-bb1b-62c0-8000-a58b1bfdd616","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-01T06:14:31.664Z","channel_versions":{"__start__":2.27347623,"branch:to:price":3.28884452,"total":3.28884452,"branch:to:charge":3.28884452},"versions_seen":{"__input__":{},"__start__":{"__start__":1.32339697},"price":{"branch:to:price":2.27347623}}}},{"op":"replace","path":"/metadata/step","value":1},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:charge":null}}]}]},"patch":[{"op":"add","path":"/total","value":120}]}', '\x4bbb2b62d84f9188ef12760c823ec17396db55cd7a1327da62d262c253012fd1', NULL, NULL, 'price'),
	('held-again', 4, 'revert', '{"seq":4,"kind":"revert","actor":"sample admin","timestamp":"2027-01-01T06:14:31.558Z","parent":2,"patch":[{"op":"replace","path":"/amount","value":900}],"pipeline_version":"1","position":{"stage":"pay","ended":null,"from":"quote","visits":{"quote":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"steps_kept":0,"steps_restored":[{"agent":"quote","step_index":1,"status":"passed","timestamp":"2027-01-01T06:14:31.541Z","seq":2}],"held":[{"agent":"quote","seq":2,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0mycllci2003dfe3a5516","undo":[{"op":"replace","path":"/amount","value":0}]}],"epoch":2,"opens":[{"review_id":"rev_0mycllci2003dfe3a5516","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\x18054c5ff09a0f8ed2247ce66d81027e9ff96998e97be0c8f31a82cb876932b9', NULL, NULL, NULL),
	('forked-while-held', 0, 'start', '{"seq":0,"kind":"start","actor":"sample admin","timestamp":"2027-01-01T06:14:31.582Z","session_id":"forked-while-held","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":900},"forked_from":{"session_id":"held-again","seq":2},"step_log":[{"agent":"quote","step_index":1,"status":"passed","timestamp":"2027-01-01T06:14:31.541Z","seq":0}],"position":{"stage":"pay","ended":null,"from":"quote","visits":{"quote":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"held":[{"agent":"quote","seq":0,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0mycllcin0069b4dd8abb","undo":[{"op":"replace","path":"/amount","value":0}]}],"opens":[{"review_id":"rev_0mycllcin0069b4dd8abb","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\x83fa4c6896571640badd063e53661d649dd67a450e6556bec3fa2e4de5bd3bfc', NULL, '\x239e2242c7541c615777b461c575a25a', NULL),
	('lapsed', 3, 'decision', '{"seq":3,"kind":"decision","actor":"sample admin","timestamp":"2027-01-01T06:14:31.618Z","review_id":"rev_0mycllcj50099c0bb53b9","action":"approve","epoch":2,"based_on":2,"clears":"pay"}', '\xc7c210b4592fe5e87a56ad77fef117fa2173d214b9a28297a2dfd5cb7341ead9', NULL, NULL, NULL),
	('ai-sdk', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.694Z","session_id":"ai-sdk","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"},"payload":{}}', '\x39f6d749f27cc703659f2639c2da2765ebf4ebfc1f6c91ef185cb9fa778e70e3', NULL, '\xe802a58b6333db85fd539dbca47b93f8', NULL),
	('ai-sdk', 1, 'record', '{"seq":1,"kind":"record","actor":"ai-sdk","timestamp":"2027-01-01T06:14:31.694Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":{"prompt":"Refund me"}}]}}}', '\x0b707a5958ce178ad3805935a21fe47bd7c22506fa9c337f9d0ab40287d4b5cf', '\x3942f2db7b5af12d5a3339b6f318aa88', '\xe802a58b6333db85fd539dbca47b93f8', NULL),
	('ai-sdk', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2027-01-01T06:14:31.701Z","record":{"agent_run":{"op":"response","turn":":0","response":{"content":[{"type":"tool-call","toolCallId":"price","toolName":"price","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}}},"calls":["price"]}}}', '\x448e467de49d69141538584805493166a9fc4ac28c66cf7aa5025505144e0ad2', '\x02e49edae86bdf223be224af683601e7', '\x841b90ece2d885da5a389c7210f5510c', NULL),
	('ai-sdk', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2027-01-01T06:14:31.706Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\x2c884f02512e71bb53aba4c3405d21767234b181cf7f437592bb867ad2676f04', '\xf7f5db160829d68c4a04dc2bb94a52d0', '\x12a49890729f436db7c0218599dc5334', NULL),
	('ai-sdk', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2027-01-01T06:14:31.710Z","status":"passed","step_index":1,"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\x04d99739fc83c8c0dea82d22c603aa479f83c11a9483fe4b71f6983e06403f2d', '\x6c48cb6d97de514d7b85aa2addd24c26', '\x7be21e0034b32a353a1c7935f1764bf2', 'billing/price'),
	('ai-sdk', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2027-01-01T06:14:31.716Z","record":{"agent_run":{"op":"response","turn":":1","response":{"content":[{"type":"tool-call","toolCallId":"refund","toolName":"refund","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}}},"calls":["refund"]}}}', '\x1154e2a82121d3e1177d16b12fde5c59616cfee535e06c11896e824aec7d9b3c', '\xb08b2d7eb41f0acbc9ffc3f600c21ce2', '\xd0527cd002331703312486ac918fa889', NULL),
	('ai-sdk', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2027-01-01T06:14:31.721Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0mycllcmh003e467b014a","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}]}', '\x3ae167c0dd8346641f9ba1cb1111defae4f358262e2e05e528641906bd905ecd', '\x0d3876ad980dc108540230457599a80d', '\xffe8f11d39e70ba12b00c14404c4d8a8', NULL),
	('openai-agents', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-01T06:14:31.735Z","session_id":"openai-agents","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"},"payload":{}}', '\x8d0a095601f963ae910496b6d7108ef0310e83b525b470ff1e01c098baf89b00', NULL, '\xb062073b2ac71921a30e8405d7c17f3e', NULL),
	('openai-agents', 1, 'record', '{"seq":1,"kind":"record","actor":"openai-agents","timestamp":"2027-01-01T06:14:31.735Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":"Refund me"}]}}}', '\xbe88025f3746f8cca21043a71172ab9c147f41ebe995f87a1530eeb862b59b48', '\x5d4f5f7d4e14e4ec25c1519a32121f5f', '\xb062073b2ac71921a30e8405d7c17f3e', NULL),
	('openai-agents', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2027-01-01T06:14:31.750Z","record":{"agent_run":{"op":"response","turn":":0","response":{"output":[{"type":"function_call","callId":"price","name":"price","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["price"]}}}', '\x72cd8c9a37fcef8203a12d06988eec351aa0edeac51ef23fdf1bd09e6a762e24', '\x963ae1034759fe8d194551eb40b3ab4d', '\xcc8613a1ac0364cd65c3c7663440197a', NULL),
	('openai-agents', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2027-01-01T06:14:31.760Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\x5d0f84d9392654706973cc2290706c900aa2debd2dfa5b76fbd9b1129e64e09e', '\x6156e28cff878eca442a31045b4fd5f5', '\x12a49890729f436db7c0218599dc5334', NULL),
	('openai-agents', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2027-01-01T06:14:31.763Z","status":"passed","step_index":1,"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\x0a54a6242721784faa390c4169ba8450c7103236324170c400f1707dcb673bb2', '\x97844ddca6085ee1cea6730ff092051c', '\x7be21e0034b32a353a1c7935f1764bf2', 'billing/price'),
	('openai-agents', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2027-01-01T06:14:31.767Z","record":{"agent_run":{"op":"response","turn":":1","response":{"output":[{"type":"function_call","callId":"refund","name":"refund","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["refund"]}}}', '\xf4b9397fcba42ef895779e13e0927a2bfc6bcd885502228624df226100cdee38', '\x25fbc34975f72ece86f61ae6bd8a2936', '\x708f000be9fee67f33a1d121ee5cedad', NULL),
	('openai-agents', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2027-01-01T06:14:31.772Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0mycllcnw005c31dbd80b","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}]}', '\xe4b8f4b18135c3c8eac7ebccb0fe2fad920f53e9ea5f36a9e9253fdf6a78c866', '\xdb23fb85bae5c817dace3adf5b35f7fd', '\xffe8f11d39e70ba12b00c14404c4d8a8', NULL),
	('langgraph', 6, 'record', '{"seq":6,"kind":"record","actor":"charge","timestamp":"2027-01-01T06:14:31.682Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f205aa9-bb24-6f00-8001-7095c2e5c6b0","task":"b26b1c9f-6313-552d-8048-64d8a5b671f1","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"6dc17be33a81aa23eb10aae45696aecb","value":"Which card?"}]}]}]},"opens":[{"review_id":"rev_0mycllcle006b6fb5bff2","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f205aa9-bb24-6f00-8001-7095c2e5c6b0 6dc17be33a81aa23eb10aae45696aecb 0"}]}', '\x4042488e698409358c5bf23cdcf236f058b232933b2f0b6dee52b5766587d4e2', '\xee6a085e3848dc92cf5954f0b1bd0731', '\x91ca650618a207d71131b800579dd8ff', NULL),
	('engine', 2, 'record', '{"seq":2,"kind":"record","actor":"ship","timestamp":"2027-01-01T06:14:31.780Z","record":{},"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}],"opens":[{"review_id":"rev_0mycllco400356ec6542a","subject":"gate","title":"Approve before ship runs","kind":"approval","agent":"ship","key":"ship"}]}', '\x54c7a8d7f9f50aeda16ae09acf8c6f6e4b3883cf91f5fd7c924e3dac3f340882', '\xc974e17b8e7321ce8c12983de3d0ed4a', '\xe46e6be437669b445b572298657a6f60', NULL);

INSERT INTO public.external_ids VALUES
	('failed', 'crm', 'lead-9');

INSERT INTO public.fix_items VALUES
	('fix_0mycllce2008106610650', 'rev_0mycllcdf00f5d237b849', 'fixed', 'applied', NULL, 2, '{}', '{"diff":[]}', '2027-01-01 06:14:31.419+00', NULL);

INSERT INTO public.fixes VALUES
	('fix_0mycllce2008106610650', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'a033f4765a7217a91161fbd58a5de868', 'sample admin', 'done', NULL, '2027-01-01 06:14:31.419+00', 'key_0mycllbcc0039052d44d1');

INSERT INTO public.holdshort_migrations VALUES
	('0001_store', '2027-01-01 06:14:29.605793+00'),
	('0002_external_ids', '2027-01-01 06:14:29.605793+00'),
	('0003_delegations', '2027-01-01 06:14:29.605793+00'),
	('0004_workers', '2027-01-01 06:14:29.605793+00'),
	('0005_console', '2027-01-01 06:14:29.605793+00'),
	('0006_audit', '2027-01-01 06:14:29.605793+00'),
	('0007_accounts', '2027-01-01 06:14:29.605793+00'),
	('0008_keys', '2027-01-01 06:14:29.605793+00'),
	('0009_notifications', '2027-01-01 06:14:29.605793+00'),
	('0010_data', '2027-01-01 06:14:29.605793+00'),
	('0011_drafts', '2027-01-01 06:14:29.605793+00'),
	('0012_commit', '2027-01-01 06:14:29.605793+00'),
	('0013_cursors', '2027-01-01 06:14:29.605793+00'),
	('0014_repeats', '2027-01-01 06:14:29.605793+00'),
	('0015_decisions', '2027-01-01 06:14:29.605793+00'),
	('0016_teamwork', '2027-01-01 06:14:29.605793+00');

INSERT INTO public.logins VALUES
	('agtWZEv90RRLcgRCTVerXFaiaN4DmVP3', 'per_0mycllboo0047b5ec6dbf', 'GCe37u1WMU4zPXRGncc9U77XLbdJ5pes', '', '', '2027-01-08 06:14:30.664+00', '2027-01-01 06:14:30.665+00', '2027-01-01 06:14:30.665+00');

INSERT INTO public.people VALUES
	('per_0mycllboo0047b5ec6dbf', 'admin-1', 'admin@example.com', true, NULL, 'admin', false, true, '2027-01-01 06:14:30.523+00', '2027-01-01 06:14:30.504+00', '2027-01-01 06:14:30.504+00');

INSERT INTO public.pipeline_versions VALUES
	('leads', '1', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["firm"]}}]}', '2027-01-01 06:14:30.759+00'),
	('leads', '2', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["company","region"]}}],"migrate":{"from":"1","patch":[{"op":"move","from":"/firm","path":"/company"}]}}', '2027-01-01 06:14:30.778+00'),
	('research', '1', '{"stages":[{"name":"look","parallel":[{"name":"news"},{"name":"crm"}]},{"name":"send","hold":"before"}],"reducers":{"notes":"append"},"sensitive":["/payload/card"]}', '2027-01-01 06:14:30.793+00'),
	('refund', '1', '{"stages":[{"name":"quote","hold":"after"},{"name":"pay","hold":{"at":"before","on_deny":"$end"}}]}', '2027-01-01 06:14:30.818+00'),
	('refund', '2', '{"stages":[{"name":"price","hold":"after"},{"name":"pay","hold":{"at":"before","title":"Refund {/sum}"}}],"migrate":{"from":"1","patch":[{"op":"move","from":"/amount","path":"/sum"}],"stages":{"quote":"price"}}}', '2027-01-01 06:14:30.833+00');

INSERT INTO public.review_counts VALUES
	('0dd753620476b1b8', '2027-01-01 06:00:00+00', 'refund', 'quote', 'approval', 4, 2),
	('17342c7f492c5bdb', '2027-01-01 06:00:00+00', NULL, 'billing', 'question', 2, 2),
	('1c588fd6d00157da', '2027-01-01 06:00:00+00', NULL, 'mail', 'failed_step', 1, 0),
	('3cf939e017830c8c', '2027-01-01 06:00:00+00', 'refund', 'pay', 'approval', 2, 1),
	('6336502c391dad77', '2027-01-01 06:00:00+00', 'leads', 'extract', 'broken_handoff', 1, 1),
	('76621b3de99276f0', '2027-01-01 06:00:00+00', 'research', 'look', 'merge_conflict', 1, 1),
	('8088067c3a973868', '2027-01-01 06:00:00+00', NULL, 'editor', 'approval', 1, 1),
	('8a6ece40a1f4c38f', '2027-01-01 06:00:00+00', NULL, 'draft', 'approval', 1, 1),
	('93f441abf9924965', '2027-01-01 06:00:00+00', NULL, 'plan', 'question', 1, 1),
	('9ab1b6f57dac0443', '2027-01-01 06:00:00+00', 'research', 'send', 'approval', 1, 1),
	('9c9adbc11d7a2539', '2027-01-01 06:00:00+00', 'leads', NULL, 'migration', 1, 1),
	('9d2cad56acbdb1f0', '2027-01-01 06:00:00+00', NULL, NULL, 'question', 1, 1),
	('a39be6e268273543', '2027-01-01 06:00:00+00', NULL, NULL, 'broken_handoff', 1, 1),
	('aefd81f3b1f4fcd2', '2027-01-01 06:00:00+00', NULL, 'quote', 'approval', 1, 0),
	('af2c23012982e387', '2027-01-01 06:00:00+00', NULL, 'ship', 'approval', 1, 1),
	('b9c2799d3d7cb981', '2027-01-01 06:00:00+00', NULL, 'pay', 'failed_step', 2, 0),
	('cb2773cdebacd7fb', '2027-01-01 06:00:00+00', NULL, 'charge', 'question', 1, 1),
	('d22d68dea6234933', '2027-01-01 06:00:00+00', 'leads', 'extract', 'failed_step', 1, 1),
	('e0b7242f114ac73b', '2027-01-01 06:00:00+00', NULL, NULL, 'flagged', 1, 1),
	('e816177d33afab09', '2027-01-01 06:00:00+00', 'leads', 'score', 'stalled', 1, 1),
	('ec73c7633be6f843', '2027-01-01 06:00:00+00', NULL, 'writer', 'approval', 1, 1);

INSERT INTO public.reviews VALUES
	('rev_0mycllbzs000385ec2007', 'failed', 3, 'leads', 'failed_step', 'open', 'd22d68dea6234933', 'extract failed: The CRM is down', 'extract', '{"review_id":"rev_0mycllbzs000385ec2007","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}', '{"agent":"extract","status":"failed","error":{"message":"The CRM is down"},"lease_id":"lease_1_62872271444b406b8a17263723c9a9bd"}', 'rev_0mycllbzs000385ec2007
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
qualify_lead', NULL, NULL, '2027-01-01 06:14:30.904+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0mycllc140059fd638325', 'broken-handoff', 1, 'leads', 'broken_handoff', 'open', '6336502c391dad77', 'score needs `firm`', 'extract', '{"review_id":"rev_0mycllc140059fd638325","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}', '{"agent":"extract","status":"passed","output":{"name":"Acme"}}', 'rev_0mycllc140059fd638325
score needs `firm`
extract
leads

broken-handoff
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2027-01-01 06:14:30.951+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0mycllc1n00acdcd03b7c', 'stalled', 2, 'leads', 'stalled', 'open', 'e816177d33afab09', 'score failed: No answer in time', 'score', '{"review_id":"rev_0mycllc1n00acdcd03b7c","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}', '{"agent":"score","status":"failed","error":{"message":"No answer in time"},"timed_out":true}', 'rev_0mycllc1n00acdcd03b7c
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
qualify_lead', NULL, NULL, '2027-01-01 06:14:30.971+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0mycllc23005a0d92c685', 'migrating', 2, 'leads', 'migration', 'open', '9c9adbc11d7a2539', 'Cannot move to version 2: /payload/region is required', NULL, '{"review_id":"rev_0mycllc23005a0d92c685","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}', '{"to":"2"}', 'rev_0mycllc23005a0d92c685
cannot move to version 2: /payload/region is required

leads

migrating
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2027-01-01 06:14:30.983+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0mycllc3700ae937183a1', 'gate', 3, 'research', 'approval', 'open', '9ab1b6f57dac0443', 'Approve before send runs', 'send', '{"review_id":"rev_0mycllc3700ae937183a1","subject":"gate","title":"Approve before send runs","kind":"approval","agent":"send"}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":5}}', 'rev_0mycllc3700ae937183a1
approve before send runs
send
research

gate
user_id
source
originating_task
u-7
sample
qualify_lead
approve before send runs
card [masked] · notes news, crm · size 5', NULL, NULL, '2027-01-01 06:14:31.026+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before send runs","source":"payload","fields":[{"label":"Card","path":"/card","value":"[masked]","editable":false},{"label":"Notes","path":"/notes","value":["news","crm"],"editable":false},{"label":"Size","path":"/size","value":5,"editable":false}]}', NULL),
	('rev_0mycllc3v00cbcf9fd67a', 'conflict', 3, 'research', 'merge_conflict', 'open', '76621b3de99276f0', 'The branches of look disagree on `size`', 'look', '{"review_id":"rev_0mycllc3v00cbcf9fd67a","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":9}}', 'rev_0mycllc3v00cbcf9fd67a
the branches of look disagree on `size`
look
research

conflict
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2027-01-01 06:14:31.051+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0mycllc48007f11f393e6', 'held', 1, NULL, 'approval', 'open', '8a6ece40a1f4c38f', 'Approve the result of draft', 'draft', '{"review_id":"rev_0mycllc48007f11f393e6","subject":"passed_step","title":"Approve the result of draft","kind":"approval","agent":"draft"}', '{"agent":"draft","status":"passed","output":{"body":"Hello"},"hold":true}', 'rev_0mycllc48007f11f393e6
approve the result of draft
draft

held
user_id
source
originating_task
u-7
sample
qualify_lead
approve the result of draft
body hello', NULL, NULL, '2027-01-01 06:14:31.063+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of draft","source":"payload","fields":[{"label":"Body","path":"/body","value":"Hello","editable":false}]}', NULL),
	('rev_0mycllc4k003e67b6bec5', 'question', 1, NULL, 'question', 'open', '93f441abf9924965', 'How many?', 'plan', '{"review_id":"rev_0mycllc4k003e67b6bec5","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}', '{"kind":"question","title":"How many?","agent":"plan","response_schema":{"type":"integer"}}', 'rev_0mycllc4k003e67b6bec5
how many?
plan

question
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2027-01-01 06:14:31.074+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"How many?","source":"data","fields":[]}', NULL),
	('rev_0mycllc68004fd5dd16a9', 'flagged', 13, NULL, 'flagged', 'open', 'e0b7242f114ac73b', 'The page looks wrong', NULL, '{"review_id":"rev_0mycllc68004fd5dd16a9","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}', '{"kind":"flagged","title":"The page looks wrong"}', 'rev_0mycllc68004fd5dd16a9
the page looks wrong

flagged
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2027-01-01 06:14:31.136+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"The page looks wrong","source":"payload","fields":[]}', NULL),
	('rev_0mycllccd003d05c952d3', 'delegated', 1, NULL, 'approval', 'open', 'ec73c7633be6f843', 'Approve the artifact of writer', 'writer', '{"review_id":"rev_0mycllccd003d05c952d3","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0mycllc6l002a6b2d7f69","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}', '{"artifact":"It is on its way"}', 'rev_0mycllccd003d05c952d3
approve the artifact of writer
writer

delegated
user_id
source
originating_task
u-7
sample
qualify_lead
approve the artifact of writer
reply it is on its way', NULL, NULL, '2027-01-01 06:14:31.357+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the artifact of writer","source":"payload","fields":[{"label":"Reply","path":"/reply","value":"It is on its way","editable":false}]}', NULL),
	('rev_0mycllccp00337483f2cc', 'proposed', 1, NULL, 'approval', 'open', '8088067c3a973868', 'Approve the draft of editor', 'editor', '{"review_id":"rev_0mycllccp00337483f2cc","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the draft of editor","proposal":{"title":"Spring"}}', '{"agent":"editor","output":{"title":"Spring"}}', 'rev_0mycllccp00337483f2cc
approve the draft of editor
editor

proposed
user_id
source
originating_task
u-7
sample
qualify_lead
approve the draft of editor
title spring', NULL, NULL, '2027-01-01 06:14:31.369+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the draft of editor","source":"payload","fields":[{"label":"Title","path":"/title","value":"Spring","editable":false}]}', NULL),
	('rev_0mycllcd700837855487c', NULL, NULL, NULL, 'broken_handoff', 'open', 'a39be6e268273543', 'A handoff to send lacks `session_id`, `user_id` and `originating_task`', NULL, '{"review_id":"rev_0mycllcd700837855487c","kind":"broken_handoff","subject":"session","title":"A handoff to send lacks `session_id`, `user_id` and `originating_task`","agent":null,"errors":[{"path":"/session_id","message":"is required"},{"path":"/user_context/user_id","message":"is required"},{"path":"/user_context/originating_task","message":"is required"}],"data":{"to":"send"}}', '{"payload":{"score":8}}', 'rev_0mycllcd700837855487c
a handoff to send lacks `session_id`, `user_id` and `originating_task`

{"payload":{"score":8}}', NULL, NULL, '2027-01-01 06:14:31.388+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0mycllcdf00f5d237b849', 'fixed', 1, NULL, 'failed_step', 'decided', '1c588fd6d00157da', 'mail failed: The mailbox is full', 'mail', '{"review_id":"rev_0mycllcdf00f5d237b849","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}', '{"agent":"mail","status":"failed","error":{"message":"The mailbox is full"}}', 'rev_0mycllcdf00f5d237b849
mail failed: the mailbox is full
mail

the mailbox is full
fixed
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0mycllcdf00f5d237b849","action":"skip","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-01T06:14:31.428Z","seq":2}', '2027-01-01 06:14:31.395+00', NULL, NULL, '2027-01-01 06:14:31.428+00', 2, NULL, NULL, NULL, NULL),
	('rev_0mycllcfw008090c1941d', 'rejected', 3, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0mycllcfw008090c1941d","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0mycllcfw008090c1941d
pay failed: the card was declined
pay

the card was declined
rejected
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0mycllcfw008090c1941d","action":"retry","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-01T06:14:31.489Z","seq":4}', '2027-01-01 06:14:31.484+00', NULL, NULL, '2027-01-01 06:14:31.489+00', 2, NULL, NULL, NULL, NULL),
	('rev_0mycllch0002788fec590', 'called', 1, NULL, 'question', 'open', '9d2cad56acbdb1f0', 'Refund?', NULL, '{"review_id":"rev_0mycllch0002788fec590","kind":"question","subject":"question","agent":null,"title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}', '{"kind":"question","title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}', 'rev_0mycllch0002788fec590
refund?

called
user_id
source
originating_task
u-7
sample
qualify_lead
refund?
sum 900', NULL, NULL, '2027-01-01 06:14:31.524+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Refund?","source":"arguments","fields":[{"label":"Sum","path":"/sum","value":900,"editable":false}]}', NULL),
	('rev_0mycllci2003dfe3a5516', 'held-again', 4, 'refund', 'approval', 'open', '0dd753620476b1b8', 'Approve the result of price', 'price', '{"review_id":"rev_0mycllci2003dfe3a5516","subject":"passed_step","title":"Approve the result of price","kind":"approval","agent":"price"}', '{"expected_seq":3,"revert_to":2,"effects":"same"}', 'rev_0mycllci2003dfe3a5516
approve the result of quote
quote
refund

held-again
user_id
source
originating_task
u-7
sample
qualify_lead
approve the result of quote
amount 900', NULL, NULL, '2027-01-01 06:14:31.558+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of price","source":"payload","fields":[{"label":"Sum","path":"/sum","value":900,"editable":false,"before":0}]}', NULL),
	('rev_0mycllcin0069b4dd8abb', 'forked-while-held', 0, 'refund', 'approval', 'open', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0mycllcin0069b4dd8abb","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"at":2,"session_id":"forked-while-held"}', 'rev_0mycllcin0069b4dd8abb
approve the result of quote
quote
refund

forked-while-held
user_id
source
originating_task
u-7
sample
qualify_lead
approve the result of quote
amount 900', NULL, NULL, '2027-01-01 06:14:31.582+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false,"before":0}]}', NULL),
	('rev_0mycllcmh003e467b014a', 'ai-sdk', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0mycllcmh003e467b014a","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}', '{"expected_seq":5,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0mycllcmh003e467b014a
allow refund?
billing

ai-sdk
user_id
source
originating_task
unknown
ai-sdk', NULL, NULL, '2027-01-01 06:14:31.721+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Allow refund?","source":"arguments","fields":[]}', NULL),
	('rev_0mycllcnw005c31dbd80b', 'openai-agents', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0mycllcnw005c31dbd80b","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}', '{"expected_seq":5,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0mycllcnw005c31dbd80b
allow refund?
billing

openai-agents
user_id
source
originating_task
unknown
openai-agents', NULL, NULL, '2027-01-01 06:14:31.772+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Allow refund?","source":"arguments","fields":[]}', NULL),
	('rev_0mycllco400356ec6542a', 'engine', 2, NULL, 'approval', 'open', 'af2c23012982e387', 'Approve before ship runs', 'ship', '{"review_id":"rev_0mycllco400356ec6542a","subject":"gate","title":"Approve before ship runs","kind":"approval","agent":"ship","key":"ship"}', '{"items":[{"actor":"ship","gate":{"agent":"ship","key":"ship"},"record":{},"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}]}]}', 'rev_0mycllco400356ec6542a
approve before ship runs
ship

engine
user_id
source
originating_task
u-7
sample
qualify_lead
approve before ship runs
args 7', NULL, NULL, '2027-01-01 06:14:31.78+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before ship runs","source":"payload","fields":[{"label":"Args","path":"/ship/args","value":[7],"editable":false}]}', NULL),
	('rev_0mycllcfg00ed4ad419be', 'rejected', 1, NULL, 'approval', 'decided', 'aefd81f3b1f4fcd2', 'Approve the result of quote', 'quote', '{"review_id":"rev_0mycllcfg00ed4ad419be","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"total":120},"hold":true}', 'rev_0mycllcfg00ed4ad419be
approve the result of quote
quote

rejected
user_id
source
originating_task
u-7
sample
qualify_lead
approve the result of quote
total 120', NULL, '{"review_id":"rev_0mycllcfg00ed4ad419be","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-01T06:14:31.476Z","seq":2}', '2027-01-01 06:14:31.468+00', NULL, NULL, '2027-01-01 06:14:31.476+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Total","path":"/total","value":120,"editable":false}]}', NULL),
	('rev_0mycllcgi00a81f2c7800', 'rejected', 5, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0mycllcgi00a81f2c7800","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0mycllcgi00a81f2c7800
pay failed: the card was declined
pay

the card was declined
rejected
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0mycllcgi00a81f2c7800","action":"reject","actor":"sample admin","note":"Not a customer","answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-01T06:14:31.512Z","seq":6}', '2027-01-01 06:14:31.506+00', NULL, NULL, '2027-01-01 06:14:31.512+00', 2, NULL, NULL, NULL, NULL),
	('rev_0mycllchh00beb8a7085f', 'held-again', 2, 'refund', 'approval', 'decided', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0mycllchh00beb8a7085f","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"amount":900}}', 'rev_0mycllchh00beb8a7085f
approve the result of quote
quote
refund

held-again
user_id
source
originating_task
u-7
sample
qualify_lead
approve the result of quote
amount 900', NULL, '{"review_id":"rev_0mycllchh00beb8a7085f","action":"reject","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-01T06:14:31.550Z","seq":3}', '2027-01-01 06:14:31.541+00', NULL, NULL, '2027-01-01 06:14:31.55+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false,"before":0}]}', NULL),
	('rev_0mycllciw001fa41cee19', 'lapsed', 1, 'refund', 'approval', 'decided', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0mycllciw001fa41cee19","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"amount":120}}', 'rev_0mycllciw001fa41cee19
approve the result of quote
quote
refund

lapsed
user_id
source
originating_task
u-7
sample
qualify_lead
approve the result of quote
amount 120', NULL, '{"review_id":"rev_0mycllciw001fa41cee19","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-01T06:14:31.601Z","seq":2}', '2027-01-01 06:14:31.591+00', NULL, NULL, '2027-01-01 06:14:31.601+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":120,"editable":false,"before":0}]}', NULL),
	('rev_0mycllcj50099c0bb53b9', 'lapsed', 2, 'refund', 'approval', 'decided', '3cf939e017830c8c', 'Approve before pay runs', 'pay', '{"review_id":"rev_0mycllcj50099c0bb53b9","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}', '{"action":"approve","expected_seq":1}', 'rev_0mycllcj50099c0bb53b9
approve before pay runs
pay
refund

lapsed
user_id
source
originating_task
u-7
sample
qualify_lead
approve before pay runs
amount 120', NULL, '{"review_id":"rev_0mycllcj50099c0bb53b9","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-01T06:14:31.618Z","seq":3}', '2027-01-01 06:14:31.601+00', NULL, NULL, '2027-01-01 06:14:31.618+00', 2, NULL, NULL, '{"title":"Approve before pay runs","source":"payload","fields":[{"label":"Amount","path":"/amount","value":120,"editable":false}]}', NULL),
	('rev_0mycllcju006d9654e69e', 'lapsed', 4, 'refund', 'approval', 'open', '3cf939e017830c8c', 'Approve before pay runs', 'pay', '{"review_id":"rev_0mycllcju006d9654e69e","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}', '{"expected_seq":3,"patch":[{"op":"add","path":"/amount","value":900}]}', 'rev_0mycllcju006d9654e69e
approve before pay runs
pay
refund

lapsed
user_id
source
originating_task
u-7
sample
qualify_lead
approve before pay runs
amount 900', NULL, NULL, '2027-01-01 06:14:31.625+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before pay runs","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false}]}', NULL),
	('rev_0mycllcle006b6fb5bff2', 'langgraph', 6, NULL, 'question', 'open', 'cb2773cdebacd7fb', 'Which card?', 'charge', '{"review_id":"rev_0mycllcle006b6fb5bff2","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f205aa9-bb24-6f00-8001-7095c2e5c6b0 6dc17be33a81aa23eb10aae45696aecb 0"}', '{"expected_seq":4,"items":[{"actor":"graph","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f205aa9-bb24-6f00-8001-7095c2e5c6b0","parent":"1f205aa9-bb1b-62c0-8000-a58b1bfdd616","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-01T06:14:31.664Z","channel_versions":{"__start__":2.27347623,"branch:to:price":3.28884452,"total":3.28884452,"branch:to:charge":3.28884452},"versions_seen":{"__input__":{},"__start__":{"__start__":1.32339697},"price":{"branch:to:price":2.27347623}}}},{"op":"replace","path":"/metadata/step","value":1},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:charge":null}}]}]},"steps":[{"agent":"price","status":"passed"}],"patch":[{"op":"add","path":"/total","value":120}],"closes":[],"status":"running"},{"actor":"charge","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f205aa9-bb24-6f00-8001-7095c2e5c6b0","task":"b26b1c9f-6313-552d-8048-64d8a5b671f1","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"6dc17be33a81aa23eb10aae45696aecb","value":"Which card?"}]}]}]},"questions":[{"title":"Which card?","data":"Which card?","agent":"charge","key":"1f205aa9-bb24-6f00-8001-7095c2e5c6b0 6dc17be33a81aa23eb10aae45696aecb 0"}]}]}', 'rev_0mycllcle006b6fb5bff2
which card?
charge

langgraph
user_id
source
originating_task
unknown
langgraph
which card?
details which card?', NULL, NULL, '2027-01-01 06:14:31.682+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Which card?","source":"data","fields":[{"label":"Details","path":"","value":"Which card?","editable":false}]}', NULL);

INSERT INTO public.saved_fixes VALUES
	('saved_0mycllcex004a4d66f13a', 'Skip full mailboxes', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'sample admin', NULL, '2027-01-01 06:14:31.449+00');

INSERT INTO public.sessions VALUES
	('conflict', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\xeb8c53615ec13537f8dd58b96b90228f48b5655f947aa0e6dbadaf4af26d5dad', 0, 2, '{send}', 'rev_0mycllc3v00cbcf9fd67a', NULL, false, NULL, true, '2027-01-01 06:14:31.044+00', '2027-01-01 06:14:31.051+00', DEFAULT),
	('failed', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\x56c9bb6d3f7288cd881c937de9960ea1cd7222a4f43b41ed874cccc4ad82f309', 1, 1, '{extract}', 'rev_0mycllbzs000385ec2007', NULL, false, NULL, true, '2027-01-01 06:14:30.864+00', '2027-01-01 06:14:30.904+00', DEFAULT),
	('broken-handoff', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xcb3324210a559acbd87a706350c9594f37dab55de40a0bd879264374501327e3', 0, 1, '{score}', 'rev_0mycllc140059fd638325', NULL, false, NULL, true, '2027-01-01 06:14:30.944+00', '2027-01-01 06:14:30.951+00', DEFAULT),
	('held', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xe76f6a7ccf703b9e58f507b36bdf7109206e1e28dd707c13c118025f1c989f10', 0, 1, '{}', 'rev_0mycllc48007f11f393e6', NULL, false, NULL, true, '2027-01-01 06:14:31.058+00', '2027-01-01 06:14:31.063+00', DEFAULT),
	('stalled', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x9eede982963ccd5972389bf3dacb8ba07358f82f0ae7b403ec26040189f1e7b2', 0, 2, '{score}', 'rev_0mycllc1n00acdcd03b7c', NULL, false, NULL, true, '2027-01-01 06:14:30.964+00', '2027-01-01 06:14:30.971+00', DEFAULT),
	('migrating', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x8ee000ba22a8e8e1c7abe1850057c5d437ff73d5cdc0783d2c2787629b19b02b', 0, 1, '{score}', 'rev_0mycllc23005a0d92c685', NULL, false, NULL, true, '2027-01-01 06:14:30.977+00', '2027-01-01 06:14:30.983+00', DEFAULT),
	('question', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xc11b61de821c4a2f3e6bf382f426703d316657391c2b32d22066f36778e46335', 0, 0, '{}', 'rev_0mycllc4k003e67b6bec5', NULL, false, NULL, true, '2027-01-01 06:14:31.07+00', '2027-01-01 06:14:31.074+00', DEFAULT),
	('migrated', 'leads', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\xfa4f77e038e9e84bf806fd63f27d64ea93b02269b09e78173d9b35a3c86ddc6e', 1, 2, '{}', NULL, NULL, false, NULL, true, '2027-01-01 06:14:30.996+00', '2027-01-01 06:14:31.007+00', DEFAULT),
	('gate', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\xeaf93250c4d6913dcf5341f85384e4dc43557f963238d37fb31303e0895be559', 0, 2, '{send}', 'rev_0mycllc3700ae937183a1', NULL, false, NULL, true, '2027-01-01 06:14:31.015+00', '2027-01-01 06:14:31.026+00', DEFAULT),
	('flagged', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 13, '\x4989e6aa5bfb77d8754c83c73d97e9ea574635c69a20dab267ac43fcaf7e7bac', 3, 10, '{}', 'rev_0mycllc68004fd5dd16a9', NULL, false, NULL, true, '2027-01-01 06:14:31.089+00', '2027-01-01 06:14:31.136+00', DEFAULT),
	('delegated', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xb54bb8ccfae6f2b4e9922b5781faa570549fbce6362a1a4d0e2093d7bb511e3d', 0, 0, '{}', 'rev_0mycllccd003d05c952d3', NULL, false, NULL, true, '2027-01-01 06:14:31.144+00', '2027-01-01 06:14:31.357+00', DEFAULT),
	('proposed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x9bce50fd98691fc9e30518d4732e264148b5ccaca21b97966ccc9517bb6f3713', 0, 0, '{}', 'rev_0mycllccp00337483f2cc', NULL, false, NULL, true, '2027-01-01 06:14:31.365+00', '2027-01-01 06:14:31.369+00', DEFAULT),
	('handed-off', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'running', 1, '\x133f64352f9d4aabd4912450354ee990914a45e930b8f06716410ba5747c044e', 0, 0, '{}', NULL, NULL, false, NULL, true, '2027-01-01 06:14:31.378+00', '2027-01-01 06:14:31.383+00', DEFAULT),
	('fixed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\x0d86691897daf0b3a7dfb8fded4accc6baa9a3abbb382bfdc888b3175b026a42', 1, 3, '{}', NULL, NULL, false, NULL, true, '2027-01-01 06:14:31.392+00', '2027-01-01 06:14:31.462+00', DEFAULT),
	('rejected', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'rejected', 6, '\xe2edc8521061f25d0a101ee04a2db0f4dc17493a98fc53d6741e827481f309b3', 3, 3, '{}', NULL, NULL, false, NULL, true, '2027-01-01 06:14:31.465+00', '2027-01-01 06:14:31.512+00', DEFAULT),
	('called', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x749afdabd7bf4f2fdff74573ae4f001f6e7cb0dccc5eb14cece960d42b3eb31c', 0, 0, '{}', 'rev_0mycllch0002788fec590', NULL, false, NULL, true, '2027-01-01 06:14:31.52+00', '2027-01-01 06:14:31.524+00', DEFAULT),
	('forked-while-held', 'refund', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 0, '\x83fa4c6896571640badd063e53661d649dd67a450e6556bec3fa2e4de5bd3bfc', 0, 1, '{pay}', 'rev_0mycllcin0069b4dd8abb', NULL, false, NULL, true, '2027-01-01 06:14:31.582+00', '2027-01-01 06:14:31.582+00', DEFAULT),
	('held-again', 'refund', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 5, '\x0bdc7df83f60fe49d63688af70b19a286b422727d851eb697ccdb91be97020ef', 3, 1, '{pay}', 'rev_0mycllci2003dfe3a5516', NULL, false, NULL, true, '2027-01-01 06:14:31.533+00', '2027-01-01 06:14:31.569+00', DEFAULT),
	('lapsed', 'refund', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 4, '\xb003c0742ce6cfe8e4b940b43b0c9859e7669308344ffdd1236ee7d3164c9a03', 3, 1, '{pay}', 'rev_0mycllcju006d9654e69e', NULL, false, NULL, true, '2027-01-01 06:14:31.589+00', '2027-01-01 06:14:31.625+00', DEFAULT),
	('cancelled', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'cancelled', 1, '\xf45193103121e3ac4062974ceb20a07ec444e5ddd63da9970745d34100431c28', 1, 0, '{}', NULL, NULL, false, NULL, true, '2027-01-01 06:14:31.633+00', '2027-01-01 06:14:31.639+00', DEFAULT),
	('langgraph', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"langgraph","originating_task":"unknown"}', 'waiting', 6, '\x4042488e698409358c5bf23cdcf236f058b232933b2f0b6dee52b5766587d4e2', 0, 1, '{}', 'rev_0mycllcle006b6fb5bff2', NULL, false, NULL, true, '2027-01-01 06:14:31.671+00', '2027-01-01 06:14:31.682+00', DEFAULT),
	('ai-sdk', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"}', 'waiting', 6, '\x3ae167c0dd8346641f9ba1cb1111defae4f358262e2e05e528641906bd905ecd', 0, 1, '{}', 'rev_0mycllcmh003e467b014a', NULL, false, NULL, true, '2027-01-01 06:14:31.694+00', '2027-01-01 06:14:31.721+00', DEFAULT),
	('openai-agents', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"}', 'waiting', 6, '\xe4b8f4b18135c3c8eac7ebccb0fe2fad920f53e9ea5f36a9e9253fdf6a78c866', 0, 1, '{}', 'rev_0mycllcnw005c31dbd80b', NULL, false, NULL, true, '2027-01-01 06:14:31.735+00', '2027-01-01 06:14:31.772+00', DEFAULT),
	('engine', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x54c7a8d7f9f50aeda16ae09acf8c6f6e4b3883cf91f5fd7c924e3dac3f340882', 0, 0, '{}', 'rev_0mycllco400356ec6542a', NULL, false, NULL, true, '2027-01-01 06:14:31.777+00', '2027-01-01 06:14:31.78+00', DEFAULT);

INSERT INTO public.settings VALUES
	('auth_secret', '"rR13xO2ziQlo465luJKgRdRlWIk4CaeZT0KOvgfYPH4"'),
	('mask_key', '"97a8e7622a217975031e2c3149c19d9bcc0c287d8408cc1d6594dd860a7e416e"');

INSERT INTO public.snapshots VALUES
	('flagged', 9, '{"session_id":"flagged","pipeline":null,"user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"created_at":"2027-01-01T06:14:31.089Z","pipeline_version":"unversioned","step_log":[{"agent":"fetch","step_index":1,"status":"passed","timestamp":"2027-01-01T06:14:31.093Z","seq":1},{"agent":"fetch","step_index":2,"status":"passed","timestamp":"2027-01-01T06:14:31.097Z","seq":2},{"agent":"fetch","step_index":3,"status":"passed","timestamp":"2027-01-01T06:14:31.099Z","seq":3},{"agent":"fetch","step_index":4,"status":"passed","timestamp":"2027-01-01T06:14:31.102Z","seq":4},{"agent":"fetch","step_index":5,"status":"passed","timestamp":"2027-01-01T06:14:31.105Z","seq":5},{"agent":"fetch","step_index":6,"status":"passed","timestamp":"2027-01-01T06:14:31.107Z","seq":6},{"agent":"fetch","step_index":7,"status":"passed","timestamp":"2027-01-01T06:14:31.110Z","seq":7},{"agent":"fetch","step_index":8,"status":"passed","timestamp":"2027-01-01T06:14:31.112Z","seq":8},{"agent":"fetch","step_index":9,"status":"passed","timestamp":"2027-01-01T06:14:31.114Z","seq":9}],"payload":{"page":"iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii"},"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"held":[],"seq":9,"epoch":0,"fence":0,"fences":{},"updated_at":"2027-01-01T06:14:31.114Z","reviews":[],"decision":null,"reverts":[],"effects":[],"renewals":{},"changed":{"page":9},"since":0,"since_at":"2027-01-01T06:14:31.089Z","tries":{}}', '\xc6f85c3a30049004a19a2ab2da7aec3f467a529183c7c80465abb9b6c07a063c');

INSERT INTO public.workers VALUES
	('leads', 'c270cb9f7b645378c767a9114f3159b2', 'worker-1', '{1}', '["extract"]', '2027-01-01 06:14:30.879+00');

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
    ADD CONSTRAINT review_counts_once UNIQUE NULLS NOT DISTINCT (cause, hour, pipeline, agent, kind);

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

CREATE INDEX reviews_lacking_card ON public.reviews USING btree (review_id) WHERE ((status = 'open'::text) AND (card IS NULL) AND (kind = ANY (ARRAY['approval'::text, 'question'::text])));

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

CREATE TRIGGER first_approvals_announced AFTER INSERT ON public.first_approvals FOR EACH ROW EXECUTE FUNCTION public.approval_given();

CREATE TRIGGER reviews_announce_decided AFTER UPDATE OF status ON public.reviews FOR EACH ROW WHEN (((old.status = 'open'::text) AND (new.status = 'decided'::text))) EXECUTE FUNCTION public.review_changed('review.decided');

CREATE TRIGGER reviews_announce_opened AFTER INSERT ON public.reviews FOR EACH ROW WHEN ((new.status = 'open'::text)) EXECUTE FUNCTION public.review_changed('review.opened');

CREATE TRIGGER reviews_announce_overdue AFTER UPDATE OF due_at ON public.reviews FOR EACH ROW WHEN (((new.status = 'open'::text) AND (new.due_at <= now()) AND (new.due_at IS DISTINCT FROM old.due_at))) EXECUTE FUNCTION public.review_changed('review.overdue');

CREATE TRIGGER reviews_counted AFTER INSERT OR DELETE OR UPDATE OF status ON public.reviews FOR EACH ROW EXECUTE FUNCTION public.count_reviews();

CREATE TRIGGER reviews_dated BEFORE INSERT ON public.reviews FOR EACH ROW WHEN ((new.session_id IS NOT NULL)) EXECUTE FUNCTION public.date_review();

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

