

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

CREATE FUNCTION public.commit_group(ids text[], starts json, advances json, new_entries json, bodies text, attaching json, new_snapshots json, opened json, audited json, decided json, amended json, settled json) RETURNS text[]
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

CREATE FUNCTION public.only_masks(before text, after text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
  SELECT coalesce(before LIKE replace(regexp_replace(after, '[\\%_]', '\\\&', 'g'), '[masked]', '%'), false)
$$;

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
	('key_0myei8h5v00e296275d15', 'a8b4801288faff4f35745412eef8687958c68b5325d111563cd2482b6fc95018', 'hs_298f8d', 'sample agent', 'agent', '{}', false, 'holdshort', '2027-01-02 14:16:04.579+00', '2027-01-02 14:16:05.766+00', NULL),
	('key_0myei8h7a009f4dce3f93', '61bdb5b23da8c3e664ff61afa3f1e3e2bc99ee221377aaaca9abca30aaa5623e', 'hs_76444e', 'sample admin', 'admin', '{}', true, 'holdshort', '2027-01-02 14:16:04.63+00', '2027-01-02 14:16:06.484+00', NULL);

INSERT INTO public.audit_events VALUES
	('aud_0myei8h6w00dc507bb917', '2027-01-02 14:16:04.616+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the agent key sample agent (key_0myei8h5v00e296275d15)', NULL),
	('aud_0myei8h7q0080fb783e1c', '2027-01-02 14:16:04.646+00', 'holdshort', 'system', 'key.created', NULL, NULL, NULL, 'create the admin key sample admin (key_0myei8h7a009f4dce3f93), which may reveal', NULL),
	('aud_0myei8hqu0023da5f0ee4', '2027-01-02 14:16:05.334+00', 'admin-1', 'per_0myei8hp300fb0857646f', 'person.joined', NULL, NULL, NULL, 'admin@example.com joined as admin', NULL),
	('aud_0myei8i1m005e4b7bd931', '2027-01-02 14:16:05.722+00', 'sample agent', 'key_0myei8h5v00e296275d15', 'pipeline.registered', NULL, NULL, 'leads', 'register version 1', NULL),
	('aud_0myei8i2l00f73ae84385', '2027-01-02 14:16:05.757+00', 'sample agent', 'key_0myei8h5v00e296275d15', 'pipeline.registered', NULL, NULL, 'leads', 'register version 2', NULL),
	('aud_0myei8i3e00ab689fa203', '2027-01-02 14:16:05.786+00', 'sample agent', 'key_0myei8h5v00e296275d15', 'pipeline.registered', NULL, NULL, 'research', 'register version 1', NULL),
	('aud_0myei8i7600fe33ebd238', '2027-01-02 14:16:05.922+00', 'sample agent', 'key_0myei8h5v00e296275d15', 'pipeline.registered', NULL, NULL, 'refund', 'register version 1', NULL),
	('aud_0myei8i8m0049f34ccc7a', '2027-01-02 14:16:05.974+00', 'sample agent', 'key_0myei8h5v00e296275d15', 'pipeline.registered', NULL, NULL, 'refund', 'register version 2', NULL),
	('aud_0myei8ign003ffdb275bf', '2027-01-02 14:16:06.251+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'session.migrated', 'migrated', NULL, 'leads', 'migrate from version 1 to 2', NULL),
	('aud_0myei8im100c6ce96f031', '2027-01-02 14:16:06.452+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'session.edited', 'flagged', NULL, NULL, 'edit /tone', NULL),
	('aud_0myei8imk0027c659f250', '2027-01-02 14:16:06.473+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'session.reverted', 'flagged', NULL, NULL, 'revert to checkpoint 10', NULL),
	('aud_0myei8imu003fc25e4d9d', '2027-01-02 14:16:06.484+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'session.flagged', 'flagged', 'rev_0myei8ims00fa8afc61d0', NULL, 'flag', 'The page looks wrong'),
	('aud_0myei8j0z00ab25577751', '2027-01-02 14:16:06.995+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'fix.started', NULL, NULL, NULL, 'skip 1 reviews of cause 1c588fd6d00157da, as fix_0myei8j0p00de30781f8c', NULL),
	('aud_0myei8j1g001fc635d082', '2027-01-02 14:16:07.011+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'review.decided', 'fixed', 'rev_0myei8izp003a329fd5b6', NULL, 'skip, as part of fix_0myei8j0p00de30781f8c', NULL),
	('aud_0myei8j2f00caa5ff1736', '2027-01-02 14:16:07.047+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'fix.saved', NULL, NULL, NULL, 'save "Skip full mailboxes"', NULL),
	('aud_0myei8j3n0069db8d75ca', '2027-01-02 14:16:07.09+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'review.decided', 'rejected', 'rev_0myei8j3100dc6c3d053f', NULL, 'approve', NULL),
	('aud_0myei8j4e0028fc4cab39', '2027-01-02 14:16:07.117+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'review.decided', 'rejected', 'rev_0myei8j4200d5edc6b9d8', NULL, 'retry', NULL),
	('aud_0myei8j5a007f7b8f7e34', '2027-01-02 14:16:07.147+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'review.decided', 'rejected', 'rev_0myei8j4t007a57214cfd', NULL, 'reject', 'Not a customer'),
	('aud_0myei8j760034b63d1d10', '2027-01-02 14:16:07.212+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'review.decided', 'held-again', 'rev_0myei8j6j00e34757c0ac', 'refund', 'reject', NULL),
	('aud_0myei8j7s00f2fa7eaf53', '2027-01-02 14:16:07.233+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'session.reverted', 'held-again', NULL, 'refund', 'revert to checkpoint 2', NULL),
	('aud_0myei8j8300d780e3ef96', '2027-01-02 14:16:07.247+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'session.migrated', 'held-again', NULL, 'refund', 'migrate from version 1 to 2', NULL),
	('aud_0myei8j8l00f824ba5600', '2027-01-02 14:16:07.265+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'session.forked', 'forked-while-held', NULL, 'refund', 'fork held-again at checkpoint 2', NULL),
	('aud_0myei8j9f00af012a6059', '2027-01-02 14:16:07.295+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'review.decided', 'lapsed', 'rev_0myei8j8z00ad8cf67ac8', 'refund', 'approve', NULL),
	('aud_0myei8j9z00854c688204', '2027-01-02 14:16:07.317+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'review.decided', 'lapsed', 'rev_0myei8j9c00cb981e7d6f', 'refund', 'approve', NULL),
	('aud_0myei8jae00d6b5ff2d0e', '2027-01-02 14:16:07.33+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'session.edited', 'lapsed', NULL, 'refund', 'edit /amount', NULL),
	('aud_0myei8jar008704dd10d1', '2027-01-02 14:16:07.346+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'session.forked', 'cancelled', NULL, NULL, 'fork rejected at checkpoint 0', NULL),
	('aud_0myei8jb00003e9541b9e', '2027-01-02 14:16:07.356+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'session.cancelled', 'cancelled', NULL, NULL, 'cancel', NULL),
	('aud_0myei8jyo0045ff3df756', '2027-01-02 14:16:08.208+00', 'sample admin', 'key_0myei8h7a009f4dce3f93', 'data.exported', NULL, NULL, NULL, 'export everything, unmasked', NULL);

INSERT INTO public.audit_positions VALUES
	('aud_0myei8h6w00dc507bb917', 1),
	('aud_0myei8h7q0080fb783e1c', 2),
	('aud_0myei8hqu0023da5f0ee4', 3),
	('aud_0myei8i1m005e4b7bd931', 4),
	('aud_0myei8i2l00f73ae84385', 5),
	('aud_0myei8i3e00ab689fa203', 6),
	('aud_0myei8i7600fe33ebd238', 7),
	('aud_0myei8i8m0049f34ccc7a', 8),
	('aud_0myei8ign003ffdb275bf', 9),
	('aud_0myei8im100c6ce96f031', 10),
	('aud_0myei8imk0027c659f250', 11),
	('aud_0myei8imu003fc25e4d9d', 12),
	('aud_0myei8j0z00ab25577751', 13),
	('aud_0myei8j1g001fc635d082', 14),
	('aud_0myei8j2f00caa5ff1736', 15),
	('aud_0myei8j3n0069db8d75ca', 16),
	('aud_0myei8j4e0028fc4cab39', 17),
	('aud_0myei8j5a007f7b8f7e34', 18),
	('aud_0myei8j760034b63d1d10', 19),
	('aud_0myei8j7s00f2fa7eaf53', 20),
	('aud_0myei8j8300d780e3ef96', 21),
	('aud_0myei8j8l00f824ba5600', 22),
	('aud_0myei8j9f00af012a6059', 23),
	('aud_0myei8j9z00854c688204', 24),
	('aud_0myei8jae00d6b5ff2d0e', 25),
	('aud_0myei8jar008704dd10d1', 26),
	('aud_0myei8jb00003e9541b9e', 27),
	('aud_0myei8jyo0045ff3df756', NULL);

INSERT INTO public.comments VALUES
	('com_0myei8idb0085516f1dcb', 'failed', NULL, 'sample admin', '"Retry once the CRM is back"', '2027-01-02 14:16:06.143+00');

INSERT INTO public.credentials VALUES
	('cred_0myei8hpd00c02a27a500', 'per_0myei8hp300fb0857646f', 'credential', 'per_0myei8hp300fb0857646f', '78ec7e9dc8d0956c55cf0094437048ee:23068d1b4fefebaab09dd1f9be2d3cb68512ec56d8c0d6e1a612f253e1f24cb844394dc37d0ed372f3ae99429894db5c12f2ea2699b06f91204d82d0a2b89b12', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-02 14:16:05.278+00', '2027-01-02 14:16:05.278+00', NULL, NULL);

INSERT INTO public.delegations VALUES
	('dlg_0myei8ing00af9f3ead0c', 'delegated', NULL, '75abbfbc0617f37a74cfce95ac374cba', '{"at":0,"agent":"writer","stage":null,"into":"reply","paths":["/order"],"title":"Confirm the order","tokens":{"spec":177,"history":48,"estimated":false}}', '{"version":"1.0.0","target":"Mail","intent":"Confirm the order","invariants":{"pattern":null,"constraints":[],"dependencies":[]},"interface":null,"state":{"/order":7},"forbidden_patterns":[],"excluded_scope":[],"criteria":[{"id":"c1","text":"The tone is right","kind":"tick"}]}', '2027-01-02 14:16:06.766+00');

INSERT INTO public.entries VALUES
	('failed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.022Z","session_id":"failed","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\xc330ed74a563a19e99b88fc8208ca90003d39cfaf511af469dd31473fe30a7a7', NULL, '\xbea8fcda6edc7ac09a90435da490dc1b', NULL, NULL, NULL),
	('failed', 1, 'lease_lost', '{"seq":1,"kind":"lease_lost","actor":"worker-1","timestamp":"2027-01-02T14:16:06.067Z","stage":"extract","reason":"released","epoch":1}', '\x8ea337048e45c557c6553eedc4f49378f68c411a028bc215ed938a2bdfe1c2c1', NULL, NULL, NULL, NULL, NULL),
	('failed', 2, 'effect', '{"seq":2,"kind":"effect","actor":"extract","timestamp":"2027-01-02T14:16:06.084Z","effects":[{"name":"email","ref":"m-1"}],"scope":"0:1:extract"}', '\xc4fba0edf7b89631368ce950a651f557d2401c2b985fa7ae59097710b2481528', NULL, NULL, NULL, NULL, NULL),
	('failed', 3, 'step', '{"seq":3,"kind":"step","actor":"extract","timestamp":"2027-01-02T14:16:06.095Z","status":"failed","step_index":1,"error":{"message":"The CRM is down"},"opens":[{"review_id":"rev_0myei8ibz008bda6d7c1b","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}]}', '\x5473362aa857a2fab41d3e63cc09b1c43e637a9e270343be7aae4ed8258bf955', NULL, NULL, NULL, 'extract', NULL),
	('broken-handoff', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.158Z","session_id":"broken-handoff","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x94fc2545760662b075197afe243083b8589adf4f667d4450ed3a44619c70040a', NULL, '\xcc389b0dbfc9f84ecd1bd22cb5cb8621', NULL, NULL, NULL),
	('broken-handoff', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-02T14:16:06.165Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/name","value":"Acme"}],"to":"score","held":[{"agent":"extract","seq":1,"step_index":1,"position":{"stage":"extract","ended":null,"visits":{"extract":1},"cleared":[],"answers":[],"branches":[]},"review_id":"rev_0myei8idz003336495639","undo":[{"op":"remove","path":"/name"}]}],"opens":[{"review_id":"rev_0myei8idz003336495639","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}]}', '\xedef5b840494ef3e6a7db2778afb6a4fc14e5f8796a385cee5a02a77843da77e', NULL, NULL, 'extract', NULL, NULL),
	('stalled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.184Z","session_id":"stalled","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\x2ae6c5717c496861663808facec2ed8b946deb848a39bac1d9f8a8fde4559e6f', NULL, '\xf28d808de34704c4d0d6a8b744c94590', NULL, NULL, NULL),
	('stalled', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-02T14:16:06.189Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\x9abeb697f2d03c91636e67126bafd72e939aefbb0fe43c54e2ccb7893791f890', NULL, NULL, 'extract', NULL, NULL),
	('stalled', 2, 'step', '{"seq":2,"kind":"step","actor":"score","timestamp":"2027-01-02T14:16:06.195Z","status":"failed","step_index":2,"error":{"message":"No answer in time"},"opens":[{"review_id":"rev_0myei8ies008f7e6199ed","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}]}', '\x3937ee59de9240db00bf24f728a7e913b30bb8a4adf1743de6711d175e77bb80', NULL, NULL, NULL, 'score', NULL),
	('migrating', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.206Z","session_id":"migrating","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\xa4a07f59099e6862330d58450cdd2f6e5db17373334c54a5cba84dba07d2c3cc', NULL, '\x7ac27db90d1326adbdf2247a7d537666', NULL, NULL, NULL),
	('migrating', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-02T14:16:06.212Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"}],"to":"score"}', '\x90b7f1157351563abbc4d8df6a075a71f5bd6312611f34dac83696a4c47d41fe', NULL, NULL, 'extract', NULL, NULL),
	('migrating', 2, 'review', '{"seq":2,"kind":"review","actor":"sample admin","timestamp":"2027-01-02T14:16:06.218Z","opens":[{"review_id":"rev_0myei8ifk00274bea555f","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}]}', '\xded5887fbdd542c7cb89247f0e7eae86c6197e85ad5de8678b26e2c6723cf44c', NULL, NULL, NULL, NULL, NULL),
	('migrated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.240Z","session_id":"migrated","pipeline":"leads","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"to":"extract"}', '\xa04ec0d94642ecbcb8c818ab0de639cb18dcbce5cf84c3159a596ac8cc8b6fa7', NULL, '\x0bebc29c3dc8ca52374775786d7bcd4e', NULL, NULL, NULL),
	('migrated', 1, 'step', '{"seq":1,"kind":"step","actor":"extract","timestamp":"2027-01-02T14:16:06.246Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/firm","value":"Acme"},{"op":"add","path":"/region","value":"south"}],"to":"score"}', '\x8154166df2425ff157c8fb52063ec306916dfaa803d9ed15e974b71a447afeef', NULL, NULL, 'extract', NULL, NULL),
	('migrated', 2, 'migration', '{"seq":2,"kind":"migration","actor":"sample admin","timestamp":"2027-01-02T14:16:06.251Z","from":"1","pipeline_version":"2","patch":[{"op":"move","from":"/firm","path":"/company"}],"position":{"stage":"score","ended":null,"from":"extract","visits":{"extract":1,"score":1},"cleared":[],"answers":[],"branches":[]},"epoch":1}', '\x91b57d02932d30aa85d9376cb0b84948d3b942635b7c518fed8f036babff49b0', NULL, NULL, NULL, NULL, NULL),
	('migrated', 3, 'step', '{"seq":3,"kind":"step","actor":"score","timestamp":"2027-01-02T14:16:06.280Z","status":"passed","step_index":2,"ends":"completed"}', '\x0d86083f765adbc921bb57f7f8ad423db537f401bc94b55307a114a05f3b6ec7', NULL, NULL, 'score', NULL, NULL),
	('gate', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.291Z","session_id":"gate","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\x5560c2f7ef4bd25b3269efd16dd1b04fb018d11dac2fd85e215cbee3bf2ea03a', NULL, '\xa404379013aa3d8eee4334ce749e3aab', NULL, NULL, NULL),
	('gate', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2027-01-02T14:16:06.298Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\xdb3199ebda9eeb9445b75b6c15c867c7cab59fa7f3b2217d53a7c29311200be4', NULL, NULL, 'crm', NULL, NULL),
	('gate', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2027-01-02T14:16:06.303Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":5},"base":1}}', '\x5aa5844246e3227f211b4b24f56beae91a531bad751b42e39a830cdcc161d209', NULL, NULL, 'news', NULL, NULL),
	('gate', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2027-01-02T14:16:06.303Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]},{"op":"add","path":"/size","value":5}],"writers":[{"key":"notes","agents":["news","crm"]},{"key":"size","agents":["news","crm"]}],"to":"send","opens":[{"review_id":"rev_0myei8iht0047f491d162","subject":"gate","title":"Approve before send runs","kind":"approval","agent":"send"}]}', '\xf1ca220ba34039df9801d89f0d50cb4dafb31d2610477beb9600e90ee049c566', NULL, NULL, NULL, NULL, NULL),
	('conflict', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.323Z","session_id":"conflict","pipeline":"research","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"card":"made-up card"},"to":"look","forks":["news","crm"]}', '\xcd91ddea2c68c978f41b9767f5c460e32a1813aed93217d585f7071403f1e159', NULL, '\xc385759a00697c94316c796e8ec5d7df', NULL, NULL, NULL),
	('conflict', 1, 'step', '{"seq":1,"kind":"step","actor":"crm","timestamp":"2027-01-02T14:16:06.328Z","status":"passed","step_index":1,"branch":"crm","result":{"output":{"notes":["crm"],"size":5},"base":0}}', '\x7d49099a985bee2801d74d1cad7488d685e922175f129d277db06b7a9137339e', NULL, NULL, 'crm', NULL, NULL),
	('conflict', 2, 'step', '{"seq":2,"kind":"step","actor":"news","timestamp":"2027-01-02T14:16:06.333Z","status":"passed","step_index":2,"branch":"news","result":{"output":{"notes":["news"],"size":9},"base":1}}', '\x6ef393526dc6d197ab2a4a325c2969db96537e00edf35a4298a0797f69d059fc', NULL, NULL, 'news', NULL, NULL),
	('conflict', 3, 'merge', '{"seq":3,"kind":"merge","actor":"look","timestamp":"2027-01-02T14:16:06.333Z","patch":[{"op":"add","path":"/notes","value":["news","crm"]}],"writers":[{"key":"notes","agents":["news","crm"]}],"to":"send","held":[{"agent":"look","seq":3,"position":{"stage":"look","ended":null,"visits":{"look":1,"news":1,"crm":1},"cleared":[],"answers":[],"branches":[{"name":"news","result":null},{"name":"crm","result":null}]},"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}],"review_id":"rev_0myei8iim00853e10f0cf","undo":[{"op":"remove","path":"/notes"}]}],"opens":[{"review_id":"rev_0myei8iim00853e10f0cf","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}]}', '\x910958dbb0bd90faa13960b22556b2ca665e60ea7d6f4ace10052856c4668837', NULL, NULL, NULL, NULL, NULL),
	('held', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.345Z","session_id":"held","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x36db10f1232957455eb34f9a536ddc4b15c22e85f34a9c27eca2022f837fbddb', NULL, '\xaeda0c980f5782b68fe37b178cd0bb32', NULL, NULL, NULL),
	('held', 1, 'step', '{"seq":1,"kind":"step","actor":"draft","timestamp":"2027-01-02T14:16:06.350Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/body","value":"Hello"}],"held":[{"agent":"draft","seq":1,"step_index":1,"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myei8ij300a752ba93a2","undo":[{"op":"remove","path":"/body"}]}],"opens":[{"review_id":"rev_0myei8ij300a752ba93a2","subject":"passed_step","title":"Approve the result of draft","kind":"approval","agent":"draft"}]}', '\xe27308291ce4ed34a85051745d1bcb25a8689842e3249bed92dfbd877f7731a3', '\xaf72250d489ae165bf74a26d181af511', '\x43522e54e7f60bb43bc8d152643c4339', 'draft', NULL, NULL),
	('question', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.364Z","session_id":"question","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"z":12345678901234567890123,"a":2.0,"text":"\u0000 \ud800 é '' \\ ✈","__proto__":{"x":1}}}', '\x08e5f2b23ec44c6e44e04b410c23a2713c2fb5e1321cc4f0e2c1f106a24e0da8', NULL, '\x8b7f7f83418ff643c07223452bc13d24', NULL, NULL, NULL),
	('question', 1, 'review', '{"seq":1,"kind":"review","actor":"plan","timestamp":"2027-01-02T14:16:06.371Z","opens":[{"review_id":"rev_0myei8ijp002b30bd8ad7","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}]}', '\xa00660fed2ee01f35eae8ad14b4b7dded6c9419226f409a6ae2a3d8fcfeabd5d', NULL, NULL, NULL, NULL, NULL),
	('flagged', 10, 'step', '{"seq":10,"kind":"step","actor":"trim","timestamp":"2027-01-02T14:16:06.446Z","status":"passed","step_index":10,"patch":[{"op":"replace","path":"/page","value":"short"}]}', '\x6ebde9223f7117cebbe1ac68e0546759645c12deaa431943061e8fd04138eb1a', NULL, NULL, 'trim', NULL, NULL),
	('flagged', 11, 'edit', '{"seq":11,"kind":"edit","actor":"sample admin","timestamp":"2027-01-02T14:16:06.452Z","patch":[{"op":"add","path":"/tone","value":"warm"}],"epoch":1}', '\xf08cca7e930707e994a8136d7b69405875f27df65afc63ccde34b2c8612e9d06', NULL, NULL, NULL, NULL, NULL),
	('flagged', 12, 'revert', '{"seq":12,"kind":"revert","actor":"sample admin","timestamp":"2027-01-02T14:16:06.473Z","parent":10,"patch":[{"op":"remove","path":"/tone"}],"pipeline_version":"unversioned","position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"steps_kept":10,"steps_restored":[],"epoch":2}', '\xc856761a2f700251e669320a19de6cae783b2474069d3605fa310d526bcf9ea6', NULL, NULL, NULL, NULL, NULL),
	('rejected', 5, 'step', '{"seq":5,"kind":"step","actor":"pay","timestamp":"2027-01-02T14:16:07.133Z","status":"failed","step_index":3,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0myei8j4t007a57214cfd","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\xf6ed68106fb37aced2217b619283fd531da3b0ece9fbf56e6d514a3bb649b1a3', NULL, NULL, NULL, 'pay', NULL),
	('rejected', 6, 'decision', '{"seq":6,"kind":"decision","actor":"sample admin","timestamp":"2027-01-02T14:16:07.147Z","review_id":"rev_0myei8j4t007a57214cfd","action":"reject","note":"Not a customer","epoch":3,"based_on":5,"ends":"rejected"}', '\xcc527426190c1f2ddd3cc3f52ec55ebfdabf95d87c02d5a4c7ce3a4c2b574f66', NULL, NULL, NULL, NULL, NULL),
	('called', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:07.164Z","session_id":"called","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xbd43c9634c5182e85737e8e5280be4093dd8c60181f7ed856128405692ddfc95', NULL, '\x9624855b93e241ad2a0feb5ff5fc1228', NULL, NULL, NULL),
	('called', 1, 'review', '{"seq":1,"kind":"review","actor":"sample agent","timestamp":"2027-01-02T14:16:07.169Z","opens":[{"review_id":"rev_0myei8j5t008f9af9bbf1","kind":"question","subject":"question","agent":null,"title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}]}', '\x968dc865bed8d8e63eaa18fd273245ba6a60e8bed9fd53ef821ab743ac9e48a9', NULL, NULL, NULL, NULL, NULL),
	('held-again', 5, 'migration', '{"seq":5,"kind":"migration","actor":"sample admin","timestamp":"2027-01-02T14:16:07.247Z","from":"1","pipeline_version":"2","patch":[{"op":"move","from":"/amount","path":"/sum"}],"position":{"stage":"pay","ended":null,"from":"price","origins":{"price":"quote"},"visits":{"price":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"held":[{"agent":"price","seq":2,"step_index":1,"position":{"stage":"price","ended":null,"visits":{"price":1},"cleared":[],"answers":[],"branches":[],"origins":{"price":"quote"}},"required":true,"review_id":"rev_0myei8j7o004794748e68","undo":[{"op":"replace","path":"/sum","value":0}]}],"amends":[{"review_id":"rev_0myei8j7o004794748e68","subject":"passed_step","title":"Approve the result of price","kind":"approval","agent":"price"}],"epoch":3}', '\xa25ec2559e33143733ff504b22195363d9d8bccb6744d53680656753309a4dbf', NULL, NULL, NULL, NULL, NULL),
	('cancelled', 0, 'start', '{"seq":0,"kind":"start","actor":"sample admin","timestamp":"2027-01-02T14:16:07.346Z","session_id":"cancelled","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{},"forked_from":{"session_id":"rejected","seq":0},"step_log":[],"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]}}', '\x864368a56242d75eabe546be5af82cd968f4e4fbf1f9e7c52c73bffc9e08580e', NULL, '\x1cc891f67f0834abc3a7cd576d4540fe', NULL, NULL, NULL),
	('openai-agents', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2027-01-02T14:16:07.781Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\xca7c2ed2deaa7a32efe489051c61292295ed36114495332052d8767b700c774c', '\x45564d7b346f5beb290650ccef412b84', '\x70ddfe692599edb61411f827da911737', NULL, NULL, NULL),
	('openai-agents', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2027-01-02T14:16:07.789Z","status":"passed","step_index":1,"effects":[{"name":"price","ref":"price"}],"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\x5995564d0e44c83c25495f0f9417ea461658923426e0685bdd4e596c7d409e74', '\x141a910229b04b3c7912ca6bba59ba16', '\x99a9fd0193c0e9e15a4a9c1e35ccaf4c', 'billing/price', NULL, NULL),
	('flagged', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.392Z","session_id":"flagged","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"page":"first"}}', '\x43a69d5fb5b53fa71230a468e9ba3a947f0973ac6a222e68514a584fffee6b48', NULL, '\xc1f87c7f4020eadda25074e67835f852', NULL, NULL, NULL),
	('flagged', 1, 'step', '{"seq":1,"kind":"step","actor":"fetch","timestamp":"2027-01-02T14:16:06.398Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/page","value":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}', '\x1a58bbaf6851a840115a8029e84f5c7647ccabad5f69ba19c7251109ee571d31', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 2, 'step', '{"seq":2,"kind":"step","actor":"fetch","timestamp":"2027-01-02T14:16:06.404Z","status":"passed","step_index":2,"patch":[{"op":"replace","path":"/page","value":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}]}', '\x048674826b43df88df6e3ffc8489bdc1638d0674a0f0a947431fcd734a39d04e', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 3, 'step', '{"seq":3,"kind":"step","actor":"fetch","timestamp":"2027-01-02T14:16:06.408Z","status":"passed","step_index":3,"patch":[{"op":"replace","path":"/page","value":"cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc"}]}', '\xb952ca1dd2e3c87d2b00fcdeb917a52f9c810f85eccd9cdd5010375a8fcaef8e', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 4, 'step', '{"seq":4,"kind":"step","actor":"fetch","timestamp":"2027-01-02T14:16:06.414Z","status":"passed","step_index":4,"patch":[{"op":"replace","path":"/page","value":"dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd"}]}', '\x070da88d0d3f90e480fe888ea3b94ce14eb544b76a01ec7ddf126feb4dfe26ec', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 5, 'step', '{"seq":5,"kind":"step","actor":"fetch","timestamp":"2027-01-02T14:16:06.419Z","status":"passed","step_index":5,"patch":[{"op":"replace","path":"/page","value":"eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"}]}', '\x1a0205b9a1dfe52595d064448f75811edd7282156901468fc83d7b2fbc10b19e', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 6, 'step', '{"seq":6,"kind":"step","actor":"fetch","timestamp":"2027-01-02T14:16:06.425Z","status":"passed","step_index":6,"patch":[{"op":"replace","path":"/page","value":"ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"}]}', '\x3badc1a3aed69458e91344d62065e6a69e4645e64c94a200991e8203af14d133', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 7, 'step', '{"seq":7,"kind":"step","actor":"fetch","timestamp":"2027-01-02T14:16:06.430Z","status":"passed","step_index":7,"patch":[{"op":"replace","path":"/page","value":"gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg"}]}', '\xb06fe5e2130cba66b628043fccfa635a3cc8051ec96bd14003204437a8b5bf6b', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 8, 'step', '{"seq":8,"kind":"step","actor":"fetch","timestamp":"2027-01-02T14:16:06.435Z","status":"passed","step_index":8,"patch":[{"op":"replace","path":"/page","value":"hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh"}]}', '\xe4fd6820a71fb4eda99105dc32d43637adad81144326235b06093ccf091ce6e0', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 9, 'step', '{"seq":9,"kind":"step","actor":"fetch","timestamp":"2027-01-02T14:16:06.439Z","status":"passed","step_index":9,"patch":[{"op":"replace","path":"/page","value":"iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii"}]}', '\xad0ca4503fc7d64d9e77c2e1dee17ac95ac4f917fcbc32be8f0867832a64ef15', NULL, NULL, 'fetch', NULL, NULL),
	('flagged', 13, 'review', '{"seq":13,"kind":"review","actor":"sample admin","timestamp":"2027-01-02T14:16:06.484Z","opens":[{"review_id":"rev_0myei8ims00fa8afc61d0","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}],"epoch":3}', '\xeb192173076b8df56af8d24f3c6f94009e961fa4cfc40ea4cdcd9d9abf4f0100', NULL, NULL, NULL, NULL, NULL),
	('delegated', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.501Z","session_id":"delegated","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"order":7}}', '\x51b327f2b7d3bbfc8bd7ef95cc9a9ba5da1510c6e7ba4ce8c524d86a5bc78c09', NULL, '\xd7520a9f173fa82d9c5bf91f858f9a49', NULL, NULL, NULL),
	('handed-off', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.906Z","session_id":"handed-off","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"firm":"Acme"}}', '\x9cf1231c14ffd52638bfc8a4282043b3de7546cc1eb04f9218e85b3809b848a0', NULL, '\x4172f06bb74308564d9af3ec1d7f2211', NULL, NULL, NULL),
	('handed-off', 1, 'handoff', '{"seq":1,"kind":"handoff","actor":"sample agent","timestamp":"2027-01-02T14:16:06.917Z","patch":[{"op":"add","path":"/size","value":5}],"handoff":{"to":"score","shape":"partial","restored":["/user_context","/user_context/user_id","/user_context/source","/user_context/originating_task","/payload/firm"]},"digest":"e7d8a5a81a0f8d66e440188ab6eb2791","raw":"{\"session_id\":\"handed-off\",\"payload\":{\"size\":5}}"}', '\xb90b242017c4c70fdb7573a750ac2260dae1b6e08d7fd301396ecbee1eefe43c', NULL, NULL, NULL, NULL, NULL),
	('fixed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.944Z","session_id":"fixed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xebbee4d6c79ea662c76a4cb07573f08cf91f030862632867b5891695ca62dd0b', NULL, '\x84f4aac8e12163429883a530d0ac2ebb', NULL, NULL, NULL),
	('fixed', 1, 'step', '{"seq":1,"kind":"step","actor":"mail","timestamp":"2027-01-02T14:16:06.948Z","status":"failed","step_index":1,"error":{"message":"The mailbox is full"},"opens":[{"review_id":"rev_0myei8izp003a329fd5b6","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}]}', '\x30113bdc95bee55a8bb39627b0cb934bcd2553bc8b3f35e8283efcd1c7412c64', NULL, NULL, NULL, 'mail', NULL),
	('fixed', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-02T14:16:07.011Z","review_id":"rev_0myei8izp003a329fd5b6","action":"skip","epoch":1,"based_on":1,"fix_id":"fix_0myei8j0p00de30781f8c","skips":"mail"}', '\x187819223db8801968ae33c1a76d7ade57bc1312c5cb199096072c4df8df2248', NULL, NULL, NULL, NULL, NULL),
	('fixed', 3, 'step', '{"seq":3,"kind":"step","actor":"close","timestamp":"2027-01-02T14:16:07.058Z","status":"passed","step_index":3,"ends":"completed"}', '\xa6208c0c7b464ea0e8f9b13f9dd6a84af8b12c1648ddd8552dde5ad5ffa5cb87', NULL, NULL, 'close', NULL, NULL),
	('rejected', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:07.064Z","session_id":"rejected","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x251225c42f96189947ed8593324ef434d0a7b1d1296b9f12506e8d93b37f4a20', NULL, '\x22d59f7cbf8cd0198d22c57a8e944720', NULL, NULL, NULL),
	('rejected', 1, 'step', '{"seq":1,"kind":"step","actor":"quote","timestamp":"2027-01-02T14:16:07.069Z","status":"passed","step_index":1,"patch":[{"op":"add","path":"/total","value":120}],"held":[{"agent":"quote","seq":1,"step_index":1,"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myei8j3100dc6c3d053f","undo":[{"op":"remove","path":"/total"}]}],"opens":[{"review_id":"rev_0myei8j3100dc6c3d053f","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\xe01f67b3758c9bb6c55698217ea1216bd715f93ec9069d60e2f0e5cd82c9be17', NULL, NULL, 'quote', NULL, NULL),
	('rejected', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-02T14:16:07.090Z","review_id":"rev_0myei8j3100dc6c3d053f","action":"approve","epoch":1,"based_on":1}', '\x5c53d1b93f0fb5606adf53cee8a6fad72b5daf71adbe52ece73edf43544adbae', NULL, NULL, NULL, NULL, NULL),
	('rejected', 3, 'step', '{"seq":3,"kind":"step","actor":"pay","timestamp":"2027-01-02T14:16:07.106Z","status":"failed","step_index":2,"error":{"message":"The card was declined"},"opens":[{"review_id":"rev_0myei8j4200d5edc6b9d8","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}]}', '\x998419dea23292bce641df3befb43e9a143a0a191993e36afd9bbd32e641574b', NULL, NULL, NULL, 'pay', NULL),
	('rejected', 4, 'decision', '{"seq":4,"kind":"decision","actor":"sample admin","timestamp":"2027-01-02T14:16:07.117Z","review_id":"rev_0myei8j4200d5edc6b9d8","action":"retry","epoch":2,"based_on":3}', '\xb0b4f68d566183b3ba429e208322431c076e862394d47ddda5da4a29c52a9e41', NULL, NULL, NULL, NULL, NULL),
	('delegated', 1, 'review', '{"seq":1,"kind":"review","actor":"writer","timestamp":"2027-01-02T14:16:06.787Z","delegation":{"delegation_id":"dlg_0myei8ing00af9f3ead0c","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]},"opens":[{"review_id":"rev_0myei8iv8005926bad7a3","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0myei8ing00af9f3ead0c","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}]}', '\xa3c066c975932fa9708834b7dfe35e68768b0818134750e1b0d15b7921dd54ea', NULL, NULL, NULL, NULL, NULL),
	('proposed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:06.817Z","session_id":"proposed","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\x24402ccd2c98d2a9f3a3826df24204773ed69551c0aa06bd300c00bb9c4260a1', NULL, '\x9cda38f34dc52101782565f05076cf4c', NULL, NULL, NULL),
	('proposed', 1, 'review', '{"seq":1,"kind":"review","actor":"editor","timestamp":"2027-01-02T14:16:06.852Z","opens":[{"review_id":"rev_0myei8ix1009ba1b65707","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the draft of editor","proposal":{"title":"Spring"}}]}', '\x345da36ae204167b317cac90b2c9878af8679493b6271a30103d6b1844ba2b46', NULL, NULL, NULL, NULL, NULL),
	('held-again', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:07.185Z","session_id":"held-again","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":0},"to":"quote"}', '\x81dd8618516e5d521b200522018ddf821da0d34add14bdb9357d549d456cfec7', NULL, '\x0c0bc0b075f125801fe7c75861d48af6', NULL, NULL, NULL),
	('held-again', 1, 'effect', '{"seq":1,"kind":"effect","actor":"quote","timestamp":"2027-01-02T14:16:07.190Z","effects":[{"name":"reserve"}],"scope":"0:1:quote"}', '\x0488c08009f7e14bbcbbfcea7891645e2d9f04d27be5480b0e62d7f81aced978', NULL, NULL, NULL, NULL, NULL),
	('held-again', 2, 'step', '{"seq":2,"kind":"step","actor":"quote","timestamp":"2027-01-02T14:16:07.195Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/amount","value":900}],"to":"pay","held":[{"agent":"quote","seq":2,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myei8j6j00e34757c0ac","undo":[{"op":"replace","path":"/amount","value":0}]}],"opens":[{"review_id":"rev_0myei8j6j00e34757c0ac","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\x3415365fd7ddf645adbc490fcc33f537648a50c367a2c4a8c1e8efad7a805a38', NULL, NULL, 'quote', NULL, NULL),
	('held-again', 3, 'decision', '{"seq":3,"kind":"decision","actor":"sample admin","timestamp":"2027-01-02T14:16:07.212Z","review_id":"rev_0myei8j6j00e34757c0ac","action":"reject","epoch":1,"based_on":2,"ends":"rejected","patch":[{"op":"replace","path":"/amount","value":0}],"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"discards":[2],"held":[]}', '\x1f2b93dbdd2ccc3f9b75104f19952c74d43d277e0a82f32d3b71cb40e478ba04', NULL, NULL, NULL, NULL, NULL),
	('held-again', 4, 'revert', '{"seq":4,"kind":"revert","actor":"sample admin","timestamp":"2027-01-02T14:16:07.233Z","parent":2,"patch":[{"op":"replace","path":"/amount","value":900}],"pipeline_version":"1","position":{"stage":"pay","ended":null,"from":"quote","visits":{"quote":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"steps_kept":0,"steps_restored":[{"agent":"quote","step_index":1,"status":"passed","timestamp":"2027-01-02T14:16:07.195Z","seq":2}],"held":[{"agent":"quote","seq":2,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myei8j7o004794748e68","undo":[{"op":"replace","path":"/amount","value":0}]}],"epoch":2,"opens":[{"review_id":"rev_0myei8j7o004794748e68","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\xd28f43318151412c5f8d046cf33070416bdada22007853742d89a9af9c717350', NULL, NULL, NULL, NULL, NULL),
	('lapsed', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:07.278Z","session_id":"lapsed","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":0},"to":"quote"}', '\xe262dd6b13aae758d159d18c63e056a69f16e1a5e29bac0526372df1db914879', NULL, '\xe01fe0ccb9fbb311fc3587f6cb03d6dd', NULL, NULL, NULL),
	('lapsed', 1, 'step', '{"seq":1,"kind":"step","actor":"quote","timestamp":"2027-01-02T14:16:07.283Z","status":"passed","step_index":1,"patch":[{"op":"replace","path":"/amount","value":120}],"to":"pay","held":[{"agent":"quote","seq":1,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myei8j8z00ad8cf67ac8","undo":[{"op":"replace","path":"/amount","value":0}]}],"opens":[{"review_id":"rev_0myei8j8z00ad8cf67ac8","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\xa2be47f380e26d2c77eb30cb1ca5120daace5d07040d8e55ca6dd005523d7289', NULL, NULL, 'quote', NULL, NULL),
	('lapsed', 2, 'decision', '{"seq":2,"kind":"decision","actor":"sample admin","timestamp":"2027-01-02T14:16:07.295Z","review_id":"rev_0myei8j8z00ad8cf67ac8","action":"approve","epoch":1,"based_on":1,"opens":[{"review_id":"rev_0myei8j9c00cb981e7d6f","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}]}', '\x8a415e6ada43cada1228f921b091d70825f772806db9daabb203d50a74050e22', NULL, NULL, NULL, NULL, NULL),
	('lapsed', 3, 'decision', '{"seq":3,"kind":"decision","actor":"sample admin","timestamp":"2027-01-02T14:16:07.317Z","review_id":"rev_0myei8j9c00cb981e7d6f","action":"approve","epoch":2,"based_on":2,"clears":"pay"}', '\x17b985214afa45b3cb925a5e28b2841ef7902ffb6ace9e239ef40c57ba2aeeec', NULL, NULL, NULL, NULL, NULL),
	('lapsed', 4, 'edit', '{"seq":4,"kind":"edit","actor":"sample admin","timestamp":"2027-01-02T14:16:07.330Z","patch":[{"op":"add","path":"/amount","value":900}],"epoch":3,"position":{"stage":"pay","ended":null,"from":"quote","visits":{"quote":1,"pay":1},"cleared":[],"answers":[],"branches":[],"asked":[]},"opens":[{"review_id":"rev_0myei8jab00eb833820f5","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}]}', '\xa80f8d927c0e0cf5b0445f82f95221338129998a4e8d54dc0d7e4b151ec0ae0b', NULL, NULL, NULL, NULL, NULL),
	('cancelled', 1, 'cancel', '{"seq":1,"kind":"cancel","actor":"sample admin","timestamp":"2027-01-02T14:16:07.356Z","epoch":1,"ends":"cancelled"}', '\xc8ba977090b1493bb8d382701e2f4b76a929f63ce280778ff09d145c0331f461', NULL, NULL, NULL, NULL, NULL),
	('langgraph', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:07.494Z","session_id":"langgraph","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"langgraph","originating_task":"unknown"},"payload":{}}', '\xbaaf48834d8279eda20297e6ccf1a4640f5f6ea2fd7885f383a8de5a49ca4fc4', NULL, '\x60363f690ae58674337ce40d448d8e34', NULL, NULL, NULL),
	('langgraph', 1, 'record', '{"seq":1,"kind":"record","actor":"graph","timestamp":"2027-01-02T14:16:07.494Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f206b70-d58e-6c60-ffff-bb0ad449e274","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-02T14:16:07.462Z","channel_versions":{"__start__":1.12837797},"versions_seen":{"__input__":{}}}},{"op":"replace","path":"/metadata","value":{"source":"input","step":-1,"parents":{}}},{"op":"add","path":"/values/__start__","value":{}}]}]},"stalled_after_ms":30000,"cannot":["take_long_answers","take_long_edits"]}', '\x20b11df27197def18b7255fe9bc02d6cfd4b1aab8117dace3af5bfa5774b9656', NULL, NULL, NULL, NULL, NULL),
	('langgraph', 2, 'record', '{"seq":2,"kind":"record","actor":"__start__","timestamp":"2027-01-02T14:16:07.494Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f206b70-d58e-6c60-ffff-bb0ad449e274","task":"376596ed-db18-522b-9036-7d47d54eeead","path":"~__pregel_pull, __start__","writes":[{"index":0,"channel":"branch:to:price","value":null}]}]}}', '\x39e4cb1ab3211be7276225dc4745eb055c3bd74816f734c38cb7563d533e7a5d', '\x2a7a80261b02d749d243ce11c977ba9d', '\x60363f690ae58674337ce40d448d8e34', NULL, NULL, NULL),
	('forked-while-held', 0, 'start', '{"seq":0,"kind":"start","actor":"sample admin","timestamp":"2027-01-02T14:16:07.265Z","session_id":"forked-while-held","pipeline":"refund","pipeline_version":"1","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{"amount":900},"forked_from":{"session_id":"held-again","seq":2},"step_log":[{"agent":"quote","step_index":1,"status":"passed","timestamp":"2027-01-02T14:16:07.195Z","seq":0}],"position":{"stage":"pay","ended":null,"from":"quote","visits":{"quote":1,"pay":1},"cleared":[],"answers":[],"branches":[]},"held":[{"agent":"quote","seq":0,"step_index":1,"position":{"stage":"quote","ended":null,"visits":{"quote":1},"cleared":[],"answers":[],"branches":[]},"required":true,"review_id":"rev_0myei8j8i00c3617cc271","undo":[{"op":"replace","path":"/amount","value":0}]}],"opens":[{"review_id":"rev_0myei8j8i00c3617cc271","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}]}', '\x93bce4a91dc51a5a555b8b746688036bb0788825fc9c661fcbe78264dc7fee94', NULL, '\x239e2242c7541c615777b461c575a25a', NULL, NULL, NULL),
	('langgraph', 3, 'record', '{"seq":3,"kind":"record","actor":"graph","timestamp":"2027-01-02T14:16:07.506Z","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f206b70-d5a9-6a10-8000-41f65589622d","parent":"1f206b70-d58e-6c60-ffff-bb0ad449e274","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-02T14:16:07.473Z","channel_versions":{"__start__":2.63980816,"branch:to:price":2.63980816},"versions_seen":{"__input__":{},"__start__":{"__start__":1.12837797}}}},{"op":"replace","path":"/metadata","value":{"source":"loop","step":0,"parents":{}}},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:price":null}}]}]}}', '\xc8b0ae436c974b8fcff4a0ba3e7104a21c8ff6de55acf355a97c9987fb41b200', NULL, NULL, NULL, NULL, NULL),
	('langgraph', 4, 'record', '{"seq":4,"kind":"record","actor":"price","timestamp":"2027-01-02T14:16:07.506Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f206b70-d5a9-6a10-8000-41f65589622d","task":"b1ab9b10-3756-5351-b4fd-ab046e43c2a0","path":"~__pregel_pull, price","writes":[{"index":0,"channel":"total","value":120},{"index":1,"channel":"branch:to:charge","value":null}]}]}}', '\x1dcbe5347f55d64bdcb18c8d16e39ca4d378bfdf322eb859ee3d0dc6ae1b9df4', '\x8e2a41f75fda20f41a7894e25ec36cac', '\x2322da7c61be080d6c38f84bced5a2e6', NULL, NULL, NULL),
	('langgraph', 5, 'step', '{"seq":5,"kind":"step","actor":"price","timestamp":"2027-01-02T14:16:07.517Z","status":"passed","step_index":1,"record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f206b70-d5ba-6b80-8001-afc82b760e4c","parent":"1f206b70-d5a9-6a10-8000-41f65589622d","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-02T14:16:07.480Z","channel_versions":{"__start__":2.63980816,"branch:to:price":3.71399007,"total":3.71399007,"branch:to:charge":3.71399007},"versions_seen":{"__input__":{},"__start__":{"__start__":1.12837797},"price":{"branch:to:price":2.63980816}}}},{"op":"replace","path":"/metadata/step","value":1},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:charge":null}}]}]},"patch":[{"op":"add","path":"/total","value":120}]}', '\x158e242446f2f090f1dc54accb42569949741dbf28a64cf43b9deccac195057d', NULL, NULL, 'price', NULL, NULL),
	('langgraph', 6, 'record', '{"seq":6,"kind":"record","actor":"charge","timestamp":"2027-01-02T14:16:07.517Z","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f206b70-d5ba-6b80-8001-afc82b760e4c","task":"abaf03fe-7ec4-536d-801e-e6cddbd4dd39","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"fb9c2ee75205f8a44b657353437168ab","value":"Which card?"}]}]}]},"opens":[{"review_id":"rev_0myei8jg000dd229c6357","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f206b70-d5ba-6b80-8001-afc82b760e4c abaf03fe-7ec4-536d-801e-e6cddbd4dd39 fb9c2ee75205f8a44b657353437168ab 0"}]}', '\x722bb2d45fdf9585aa92e31afcbb0112e12dda66cbb4ac70175f08dedf235478', '\x11edf010fb437aea09487173d2b06377', '\xb42f7b784ae63d847181ecfe5bba79a2', NULL, NULL, NULL),
	('ai-sdk', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:07.611Z","session_id":"ai-sdk","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"},"payload":{}}', '\x84af3fa45bf4969b7f8b97e4a41a3f83cc47607c138572b45c9e1504efce03a1', NULL, '\xc122edf84632c91ead091ee6104b90f9', NULL, NULL, NULL),
	('ai-sdk', 1, 'record', '{"seq":1,"kind":"record","actor":"ai-sdk","timestamp":"2027-01-02T14:16:07.611Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":{"prompt":"Refund me"}}]}},"stalled_after_ms":30000,"cannot":["take_long_answers"]}', '\xa8325ee9ce163b8581bafff47ca67c72ba1e7422141070050a1075af599e7363', '\x56b7551d49bba47184d8f376e8f7c44a', '\xc122edf84632c91ead091ee6104b90f9', NULL, NULL, NULL),
	('ai-sdk', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2027-01-02T14:16:07.643Z","record":{"agent_run":{"op":"response","turn":":0","response":{"content":[{"type":"tool-call","toolCallId":"price","toolName":"price","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}},"response":{}},"calls":["price"]}}}', '\xf87b9238bf458b2888afe883caeaf332a5017e6505dd013b255fc148737a8c55', '\x56e4974da0ee68a4ff1be82e9721b878', '\x7a9ccac6d83f080f3f2f8dbadc07c8ad', NULL, NULL, NULL),
	('ai-sdk', 3, 'record', '{"seq":3,"kind":"record","actor":"billing/price","timestamp":"2027-01-02T14:16:07.655Z","record":{"agent_run":{"op":"begin","call":"price","name":"billing/price"}}}', '\xffdd42d9a89ec1d0bb73895aa0c410369c38651d1a0980b7ca6855330d0eb22b', '\xe2775618ad3040a63a99350073691513', '\x70ddfe692599edb61411f827da911737', NULL, NULL, NULL),
	('ai-sdk', 4, 'step', '{"seq":4,"kind":"step","actor":"billing/price","timestamp":"2027-01-02T14:16:07.665Z","status":"passed","step_index":1,"effects":[{"name":"price","ref":"price"}],"record":{"agent_run":{"op":"result","call":"price","output":"120"}},"patch":[{"op":"add","path":"/total","value":120}]}', '\xb50875820091e0d05fd9867fbe4854b2a18292f61166dbb250047e0de264c4a0', '\xbd366d700d4cee9857f95abdf8181a03', '\x99a9fd0193c0e9e15a4a9c1e35ccaf4c', 'billing/price', NULL, NULL),
	('ai-sdk', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2027-01-02T14:16:07.674Z","record":{"agent_run":{"op":"response","turn":":1","response":{"content":[{"type":"tool-call","toolCallId":"refund","toolName":"refund","input":"{}"}],"finishReason":{"unified":"tool-calls"},"usage":{"inputTokens":{},"outputTokens":{}},"response":{}},"calls":["refund"]}}}', '\x59594ad822b4abc8f8f54fb42386b34793f84115c25617c4a1e90cd1ac698cd5', '\x17ce8045d1053f845529ade6e1b9f2a5', '\x5c6c2b3f35638e7073644875fbef5ec9', NULL, NULL, NULL),
	('ai-sdk', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2027-01-02T14:16:07.684Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0myei8jkt0086ff07d31f","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false}}}]}', '\x03e2d0aeb1d5b1256ab7821e865f88fc53c695fe11fc86b8a687379282b48a9d', '\x180847c4e17910541104cb395b5e6e98', '\x542eedccd46fe5377563d9a85bdbade3', NULL, NULL, NULL),
	('openai-agents', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:07.739Z","session_id":"openai-agents","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"},"payload":{}}', '\x22fbc8946c90d9c8d0349c6715b6296cc6333cf11ff335f6b225bd8e30ca1281', NULL, '\x9c9394e18e70f971e18d356d2f56dde5', NULL, NULL, NULL),
	('openai-agents', 1, 'record', '{"seq":1,"kind":"record","actor":"openai-agents","timestamp":"2027-01-02T14:16:07.739Z","record":{"agent_run":{"op":"input","patch":[{"op":"replace","path":"","value":"Refund me"}]}},"stalled_after_ms":30000,"cannot":["take_long_answers"]}', '\xd3e64de5ff476b73d3a8ace698b854791f941905bbc42b5d3617b7677cc356a7', '\x89cd4833fcf525ce753ea3f884e414ea', '\x9c9394e18e70f971e18d356d2f56dde5', NULL, NULL, NULL),
	('openai-agents', 2, 'record', '{"seq":2,"kind":"record","actor":"billing","timestamp":"2027-01-02T14:16:07.759Z","record":{"agent_run":{"op":"response","turn":":0","response":{"output":[{"type":"function_call","callId":"price","name":"price","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["price"]}}}', '\x8372fa2011586a34b413d654129e3c9892ba11ec82e7dcb988941c122c46855a', '\xe4609175748af9a96a77cee2ed568fd9', '\x1b87f918310cd405c0dcb45908fc20c3', NULL, NULL, NULL),
	('openai-agents', 5, 'record', '{"seq":5,"kind":"record","actor":"billing","timestamp":"2027-01-02T14:16:07.801Z","record":{"agent_run":{"op":"response","turn":":1","response":{"output":[{"type":"function_call","callId":"refund","name":"refund","arguments":"{}"}],"usage":{"requests":0,"inputTokens":0,"outputTokens":0,"totalTokens":0,"inputTokensDetails":[],"outputTokensDetails":[]}},"calls":["refund"]}}}', '\x49ef0636f3a0e4c1f1363b1b49f8b840f9ba2f3e691538eeaf2894d59f26d1f0', '\xe6992ee0b0c8e8f92c572492d3ad8408', '\xdd7adc38739580485fcc66292e829fdf', NULL, NULL, NULL),
	('openai-agents', 6, 'record', '{"seq":6,"kind":"record","actor":"billing","timestamp":"2027-01-02T14:16:07.811Z","record":{"agent_run":{"op":"paused"}},"opens":[{"review_id":"rev_0myei8jnp00809c31afdf","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false,"required":[]},"allow":["approve","edit","respond","skip"]}}]}', '\x7b2a74c595fc65959b0aa519d38e474762310b237440c2db82ad47b8be4f8d12', '\x475485d60081e7bca463e72f0d166d9b', '\x854c700d47b21f7cb3cc9728f2775f56', NULL, NULL, NULL),
	('engine', 0, 'start', '{"seq":0,"kind":"start","actor":"sample agent","timestamp":"2027-01-02T14:16:07.828Z","session_id":"engine","pipeline":null,"pipeline_version":"unversioned","user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"payload":{}}', '\xdad1352d65b12e5aac4321916c7fc5250a8a389dd2bd7fb666fb957973012254', NULL, '\x98d8519e07776264e65dfb939c445433', NULL, NULL, NULL),
	('engine', 1, 'record', '{"seq":1,"kind":"record","actor":"temporal","timestamp":"2027-01-02T14:16:07.828Z","record":{"run_id":"run-1"},"forward_only":true,"cannot":["keep_effects","take_long_edits","edit_past_calls"],"runs":["run-1"]}', '\xb13eb1e919e50132874449ca687ab0cac0517a16f2325efec992ecc27501572a', '\x966665ad436c0a2329b4c4956160319a', '\x98d8519e07776264e65dfb939c445433', NULL, NULL, NULL),
	('engine', 2, 'record', '{"seq":2,"kind":"record","actor":"ship","timestamp":"2027-01-02T14:16:07.835Z","record":{},"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}],"opens":[{"review_id":"rev_0myei8joc00b6a403118a","subject":"gate","title":"Approve before ship runs","kind":"approval","agent":"ship","key":"ship"}]}', '\xeb6d3351dca2a24f914ae73986e4805ac6afb0105558adfd827c5e50c67c3c32', '\xb0a4821e40b0af9a29d1029c1adbc03e', '\x28fbf2ca6cec2361724523fb392e689f', NULL, NULL, NULL);

INSERT INTO public.external_ids VALUES
	('failed', 'crm', 'lead-9');

INSERT INTO public.fix_items VALUES
	('fix_0myei8j0p00de30781f8c', 'rev_0myei8izp003a329fd5b6', 'fixed', 'applied', NULL, 2, '{}', '{"diff":[]}', '2027-01-02 14:16:06.998+00', NULL);

INSERT INTO public.fixes VALUES
	('fix_0myei8j0p00de30781f8c', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'a033f4765a7217a91161fbd58a5de868', 'sample admin', 'done', NULL, '2027-01-02 14:16:06.998+00', 'key_0myei8h7a009f4dce3f93');

INSERT INTO public.holdshort_migrations VALUES
	('0001_store', '2027-01-02 14:16:04.081404+00'),
	('0002_external_ids', '2027-01-02 14:16:04.081404+00'),
	('0003_delegations', '2027-01-02 14:16:04.081404+00'),
	('0004_workers', '2027-01-02 14:16:04.081404+00'),
	('0005_console', '2027-01-02 14:16:04.081404+00'),
	('0006_audit', '2027-01-02 14:16:04.081404+00'),
	('0007_accounts', '2027-01-02 14:16:04.081404+00'),
	('0008_keys', '2027-01-02 14:16:04.081404+00'),
	('0009_notifications', '2027-01-02 14:16:04.081404+00'),
	('0010_data', '2027-01-02 14:16:04.081404+00'),
	('0011_drafts', '2027-01-02 14:16:04.081404+00'),
	('0012_commit', '2027-01-02 14:16:04.081404+00'),
	('0013_cursors', '2027-01-02 14:16:04.081404+00'),
	('0014_repeats', '2027-01-02 14:16:04.081404+00'),
	('0015_decisions', '2027-01-02 14:16:04.081404+00'),
	('0016_teamwork', '2027-01-02 14:16:04.081404+00'),
	('0017_destination_values', '2027-01-02 14:16:04.081404+00'),
	('0018_stored_text', '2027-01-02 14:16:04.081404+00'),
	('0019_access', '2027-01-02 14:16:04.081404+00'),
	('0020_commit_facts', '2027-01-02 14:16:04.081404+00');

INSERT INTO public.logins VALUES
	('vlhFIuBIdtFkVCpcR0KX0No7F5CIznKC', 'per_0myei8hp300fb0857646f', 'uLfZD7W1o0xyNXHwHoyy9raheMWt4cZJ', '', '', '2027-01-09 14:16:05.563+00', '2027-01-02 14:16:05.564+00', '2027-01-02 14:16:05.564+00');

INSERT INTO public.masking_changes VALUES
	('research', 1, NULL, NULL);

INSERT INTO public.people VALUES
	('per_0myei8hp300fb0857646f', 'admin-1', 'admin@example.com', true, NULL, 'admin', false, true, '2027-01-02 14:16:05.304+00', '2027-01-02 14:16:05.271+00', '2027-01-02 14:16:05.271+00');

INSERT INTO public.pipeline_versions VALUES
	('leads', '1', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["firm"]}}]}', '2027-01-02 14:16:05.718+00'),
	('leads', '2', '{"stages":[{"name":"extract"},{"name":"score","input":{"type":"object","required":["company","region"]}}],"migrate":{"from":"1","patch":[{"op":"move","from":"/firm","path":"/company"}]}}', '2027-01-02 14:16:05.754+00'),
	('research', '1', '{"stages":[{"name":"look","parallel":[{"name":"news"},{"name":"crm"}]},{"name":"send","hold":"before"}],"reducers":{"notes":"append"},"sensitive":["/payload/card"]}', '2027-01-02 14:16:05.774+00'),
	('refund', '1', '{"stages":[{"name":"quote","hold":"after"},{"name":"pay","hold":{"at":"before","on_deny":"$end"}}]}', '2027-01-02 14:16:05.918+00'),
	('refund', '2', '{"stages":[{"name":"price","hold":"after"},{"name":"pay","hold":{"at":"before","title":"Refund {/sum}"}}],"migrate":{"from":"1","patch":[{"op":"move","from":"/amount","path":"/sum"}],"stages":{"quote":"price"}}}', '2027-01-02 14:16:05.969+00');

INSERT INTO public.review_count_changes VALUES
	('8a6ece40a1f4c38f', '2027-01-02 14:00:00+00', NULL, 'draft', 'approval', 1, 1),
	('93f441abf9924965', '2027-01-02 14:00:00+00', NULL, 'plan', 'question', 1, 1),
	('e0b7242f114ac73b', '2027-01-02 14:00:00+00', NULL, NULL, 'flagged', 1, 1),
	('ec73c7633be6f843', '2027-01-02 14:00:00+00', NULL, 'writer', 'approval', 1, 1),
	('8088067c3a973868', '2027-01-02 14:00:00+00', NULL, 'editor', 'approval', 1, 1),
	('a39be6e268273543', '2027-01-02 14:00:00+00', NULL, NULL, 'broken_handoff', 1, 1),
	('1c588fd6d00157da', '2027-01-02 14:00:00+00', NULL, 'mail', 'failed_step', 1, 1),
	('1c588fd6d00157da', '2027-01-02 14:00:00+00', NULL, 'mail', 'failed_step', 0, -1),
	('aefd81f3b1f4fcd2', '2027-01-02 14:00:00+00', NULL, 'quote', 'approval', 1, 1),
	('aefd81f3b1f4fcd2', '2027-01-02 14:00:00+00', NULL, 'quote', 'approval', 0, -1),
	('b9c2799d3d7cb981', '2027-01-02 14:00:00+00', NULL, 'pay', 'failed_step', 1, 1),
	('b9c2799d3d7cb981', '2027-01-02 14:00:00+00', NULL, 'pay', 'failed_step', 0, -1),
	('b9c2799d3d7cb981', '2027-01-02 14:00:00+00', NULL, 'pay', 'failed_step', 1, 1),
	('b9c2799d3d7cb981', '2027-01-02 14:00:00+00', NULL, 'pay', 'failed_step', 0, -1),
	('9d2cad56acbdb1f0', '2027-01-02 14:00:00+00', NULL, NULL, 'question', 1, 1),
	('0dd753620476b1b8', '2027-01-02 14:00:00+00', 'refund', 'quote', 'approval', 1, 1),
	('0dd753620476b1b8', '2027-01-02 14:00:00+00', 'refund', 'quote', 'approval', 0, -1),
	('0dd753620476b1b8', '2027-01-02 14:00:00+00', 'refund', 'quote', 'approval', 1, 1),
	('0dd753620476b1b8', '2027-01-02 14:00:00+00', 'refund', 'quote', 'approval', -1, -1),
	('0dd753620476b1b8', '2027-01-02 14:00:00+00', 'refund', 'price', 'approval', 1, 1),
	('0dd753620476b1b8', '2027-01-02 14:00:00+00', 'refund', 'quote', 'approval', 1, 1),
	('0dd753620476b1b8', '2027-01-02 14:00:00+00', 'refund', 'quote', 'approval', 1, 1),
	('3cf939e017830c8c', '2027-01-02 14:00:00+00', 'refund', 'pay', 'approval', 1, 1),
	('0dd753620476b1b8', '2027-01-02 14:00:00+00', 'refund', 'quote', 'approval', 0, -1),
	('3cf939e017830c8c', '2027-01-02 14:00:00+00', 'refund', 'pay', 'approval', 0, -1),
	('3cf939e017830c8c', '2027-01-02 14:00:00+00', 'refund', 'pay', 'approval', 1, 1),
	('cb2773cdebacd7fb', '2027-01-02 14:00:00+00', NULL, 'charge', 'question', 1, 1),
	('17342c7f492c5bdb', '2027-01-02 14:00:00+00', NULL, 'billing', 'question', 1, 1),
	('17342c7f492c5bdb', '2027-01-02 14:00:00+00', NULL, 'billing', 'question', 1, 1),
	('af2c23012982e387', '2027-01-02 14:00:00+00', NULL, 'ship', 'approval', 1, 1);

INSERT INTO public.review_counts VALUES
	('6336502c391dad77', '2027-01-02 14:00:00+00', 'leads', 'extract', 'broken_handoff', 1, 1),
	('76621b3de99276f0', '2027-01-02 14:00:00+00', 'research', 'look', 'merge_conflict', 1, 1),
	('9ab1b6f57dac0443', '2027-01-02 14:00:00+00', 'research', 'send', 'approval', 1, 1),
	('9c9adbc11d7a2539', '2027-01-02 14:00:00+00', 'leads', NULL, 'migration', 1, 1),
	('d22d68dea6234933', '2027-01-02 14:00:00+00', 'leads', 'extract', 'failed_step', 1, 1),
	('e816177d33afab09', '2027-01-02 14:00:00+00', 'leads', 'score', 'stalled', 1, 1);

INSERT INTO public.reviews VALUES
	('rev_0myei8ibz008bda6d7c1b', 'failed', 3, 'leads', 'failed_step', 'open', 'd22d68dea6234933', 'extract failed: The CRM is down', 'extract', '{"review_id":"rev_0myei8ibz008bda6d7c1b","kind":"failed_step","subject":"failed_step","agent":"extract","title":"extract failed: The CRM is down"}', '{"agent":"extract","status":"failed","error":{"message":"The CRM is down"},"lease_id":"lease_1_5a026ccad9944a51b28d8a85520c742a"}', 'rev_0myei8ibz008bda6d7c1b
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
qualify_lead', NULL, NULL, '2027-01-02 14:16:06.095+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0myei8idz003336495639', 'broken-handoff', 1, 'leads', 'broken_handoff', 'open', '6336502c391dad77', 'score needs `firm`', 'extract', '{"review_id":"rev_0myei8idz003336495639","kind":"broken_handoff","subject":"passed_step","agent":"extract","title":"score needs `firm`","errors":[{"path":"/payload/firm","message":"is required"}]}', '{"agent":"extract","status":"passed","output":{"name":"Acme"}}', 'rev_0myei8idz003336495639
score needs `firm`
extract
leads

broken-handoff
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2027-01-02 14:16:06.165+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0myei8ies008f7e6199ed', 'stalled', 2, 'leads', 'stalled', 'open', 'e816177d33afab09', 'score failed: No answer in time', 'score', '{"review_id":"rev_0myei8ies008f7e6199ed","kind":"stalled","subject":"failed_step","agent":"score","title":"score failed: No answer in time"}', '{"agent":"score","status":"failed","error":{"message":"No answer in time"},"timed_out":true}', 'rev_0myei8ies008f7e6199ed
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
qualify_lead', NULL, NULL, '2027-01-02 14:16:06.195+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0myei8ifk00274bea555f', 'migrating', 2, 'leads', 'migration', 'open', '9c9adbc11d7a2539', 'Cannot move to version 2: /payload/region is required', NULL, '{"review_id":"rev_0myei8ifk00274bea555f","kind":"migration","subject":"migration","agent":null,"title":"Cannot move to version 2: /payload/region is required","errors":[{"path":"/payload/region","message":"is required"}],"migrate_to":"2"}', '{"to":"2"}', 'rev_0myei8ifk00274bea555f
cannot move to version 2: /payload/region is required

leads

migrating
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2027-01-02 14:16:06.218+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0myei8iht0047f491d162', 'gate', 3, 'research', 'approval', 'open', '9ab1b6f57dac0443', 'Approve before send runs', 'send', '{"review_id":"rev_0myei8iht0047f491d162","subject":"gate","title":"Approve before send runs","kind":"approval","agent":"send"}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":5}}', 'rev_0myei8iht0047f491d162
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
size 5 · card [masked] · notes news, crm', NULL, NULL, '2027-01-02 14:16:06.303+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before send runs","source":"payload","fields":[{"label":"Card","path":"/card","value":"[masked]","editable":false},{"label":"Notes","path":"/notes","value":["news","crm"],"editable":false},{"label":"Size","path":"/size","value":5,"editable":false}]}', NULL),
	('rev_0myei8iim00853e10f0cf', 'conflict', 3, 'research', 'merge_conflict', 'open', '76621b3de99276f0', 'The branches of look disagree on `size`', 'look', '{"review_id":"rev_0myei8iim00853e10f0cf","kind":"merge_conflict","subject":"merge","agent":"look","title":"The branches of look disagree on `size`","errors":[{"path":"/payload/size","message":"has different values from news and crm"}],"conflicts":[{"path":"/size","values":[{"agent":"news","value":9},{"agent":"crm","value":5}]}]}', '{"agent":"news","status":"passed","output":{"notes":["news"],"size":9}}', 'rev_0myei8iim00853e10f0cf
the branches of look disagree on `size`
look
research

conflict
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2027-01-02 14:16:06.333+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0myei8ij300a752ba93a2', 'held', 1, NULL, 'approval', 'open', '8a6ece40a1f4c38f', 'Approve the result of draft', 'draft', '{"review_id":"rev_0myei8ij300a752ba93a2","subject":"passed_step","title":"Approve the result of draft","kind":"approval","agent":"draft"}', '{"agent":"draft","status":"passed","output":{"body":"Hello"},"hold":true}', 'rev_0myei8ij300a752ba93a2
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
body hello', NULL, NULL, '2027-01-02 14:16:06.35+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of draft","source":"payload","fields":[{"label":"Body","path":"/body","value":"Hello","editable":false}]}', NULL),
	('rev_0myei8ijp002b30bd8ad7', 'question', 1, NULL, 'question', 'open', '93f441abf9924965', 'How many?', 'plan', '{"review_id":"rev_0myei8ijp002b30bd8ad7","kind":"question","subject":"question","agent":"plan","title":"How many?","response_schema":{"type":"integer"}}', '{"kind":"question","title":"How many?","agent":"plan","response_schema":{"type":"integer"}}', 'rev_0myei8ijp002b30bd8ad7
how many?
plan

question
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2027-01-02 14:16:06.371+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"How many?","source":"data","fields":[]}', NULL),
	('rev_0myei8ims00fa8afc61d0', 'flagged', 13, NULL, 'flagged', 'open', 'e0b7242f114ac73b', 'The page looks wrong', NULL, '{"review_id":"rev_0myei8ims00fa8afc61d0","kind":"flagged","subject":"session","agent":null,"title":"The page looks wrong"}', '{"kind":"flagged","title":"The page looks wrong"}', 'rev_0myei8ims00fa8afc61d0
the page looks wrong

flagged
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, NULL, '2027-01-02 14:16:06.484+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"The page looks wrong","source":"payload","fields":[]}', NULL),
	('rev_0myei8iv8005926bad7a3', 'delegated', 1, NULL, 'approval', 'open', 'ec73c7633be6f843', 'Approve the artifact of writer', 'writer', '{"review_id":"rev_0myei8iv8005926bad7a3","kind":"approval","title":"Approve the artifact of writer","subject":"proposal","agent":"writer","proposal":{"reply":"It is on its way"},"delegation":{"delegation_id":"dlg_0myei8ing00af9f3ead0c","agent":"writer","results":[{"id":"c1","text":"The tone is right","status":"needs_tick"}]}}', '{"artifact":"It is on its way"}', 'rev_0myei8iv8005926bad7a3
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
reply it is on its way', NULL, NULL, '2027-01-02 14:16:06.787+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the artifact of writer","source":"payload","fields":[{"label":"Reply","path":"/reply","value":"It is on its way","editable":false}]}', NULL),
	('rev_0myei8ix1009ba1b65707', 'proposed', 1, NULL, 'approval', 'open', '8088067c3a973868', 'Approve the draft of editor', 'editor', '{"review_id":"rev_0myei8ix1009ba1b65707","kind":"approval","subject":"proposal","agent":"editor","title":"Approve the draft of editor","proposal":{"title":"Spring"}}', '{"agent":"editor","output":{"title":"Spring"}}', 'rev_0myei8ix1009ba1b65707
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
title spring', NULL, NULL, '2027-01-02 14:16:06.852+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the draft of editor","source":"payload","fields":[{"label":"Title","path":"/title","value":"Spring","editable":false}]}', NULL),
	('rev_0myei8iz3001eca47c13a', NULL, NULL, NULL, 'broken_handoff', 'open', 'a39be6e268273543', 'A handoff to send lacks `session_id`, `user_id` and `originating_task`', NULL, '{"review_id":"rev_0myei8iz3001eca47c13a","kind":"broken_handoff","subject":"session","title":"A handoff to send lacks `session_id`, `user_id` and `originating_task`","agent":null,"errors":[{"path":"/session_id","message":"is required"},{"path":"/user_context/user_id","message":"is required"},{"path":"/user_context/originating_task","message":"is required"}],"data":{"to":"send"}}', '{"payload":{"score":8}}', 'rev_0myei8iz3001eca47c13a
a handoff to send lacks `session_id`, `user_id` and `originating_task`

{"payload":{"score":8}}', NULL, NULL, '2027-01-02 14:16:06.931+00', NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL),
	('rev_0myei8izp003a329fd5b6', 'fixed', 1, NULL, 'failed_step', 'decided', '1c588fd6d00157da', 'mail failed: The mailbox is full', 'mail', '{"review_id":"rev_0myei8izp003a329fd5b6","kind":"failed_step","subject":"failed_step","agent":"mail","title":"mail failed: The mailbox is full"}', '{"agent":"mail","status":"failed","error":{"message":"The mailbox is full"}}', 'rev_0myei8izp003a329fd5b6
mail failed: the mailbox is full
mail

the mailbox is full
fixed
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0myei8izp003a329fd5b6","action":"skip","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-02T14:16:07.011Z","seq":2}', '2027-01-02 14:16:06.948+00', NULL, NULL, '2027-01-02 14:16:07.011+00', 2, NULL, NULL, NULL, NULL),
	('rev_0myei8j3100dc6c3d053f', 'rejected', 1, NULL, 'approval', 'decided', 'aefd81f3b1f4fcd2', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myei8j3100dc6c3d053f","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"total":120},"hold":true}', 'rev_0myei8j3100dc6c3d053f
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
total 120', NULL, '{"review_id":"rev_0myei8j3100dc6c3d053f","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-02T14:16:07.090Z","seq":2}', '2027-01-02 14:16:07.069+00', NULL, NULL, '2027-01-02 14:16:07.09+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Total","path":"/total","value":120,"editable":false}]}', NULL),
	('rev_0myei8j4200d5edc6b9d8', 'rejected', 3, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0myei8j4200d5edc6b9d8","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0myei8j4200d5edc6b9d8
pay failed: the card was declined
pay

the card was declined
rejected
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0myei8j4200d5edc6b9d8","action":"retry","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-02T14:16:07.117Z","seq":4}', '2027-01-02 14:16:07.106+00', NULL, NULL, '2027-01-02 14:16:07.117+00', 2, NULL, NULL, NULL, NULL),
	('rev_0myei8j8i00c3617cc271', 'forked-while-held', 0, 'refund', 'approval', 'open', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myei8j8i00c3617cc271","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"at":2,"session_id":"forked-while-held"}', 'rev_0myei8j8i00c3617cc271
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
amount 900', NULL, NULL, '2027-01-02 14:16:07.265+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false,"before":0}]}', NULL),
	('rev_0myei8j4t007a57214cfd', 'rejected', 5, NULL, 'failed_step', 'decided', 'b9c2799d3d7cb981', 'pay failed: The card was declined', 'pay', '{"review_id":"rev_0myei8j4t007a57214cfd","kind":"failed_step","subject":"failed_step","agent":"pay","title":"pay failed: The card was declined"}', '{"agent":"pay","status":"failed","error":{"message":"The card was declined"}}', 'rev_0myei8j4t007a57214cfd
pay failed: the card was declined
pay

the card was declined
rejected
user_id
source
originating_task
u-7
sample
qualify_lead', NULL, '{"review_id":"rev_0myei8j4t007a57214cfd","action":"reject","actor":"sample admin","note":"Not a customer","answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-02T14:16:07.147Z","seq":6}', '2027-01-02 14:16:07.133+00', NULL, NULL, '2027-01-02 14:16:07.147+00', 2, NULL, NULL, NULL, NULL),
	('rev_0myei8j5t008f9af9bbf1', 'called', 1, NULL, 'question', 'open', '9d2cad56acbdb1f0', 'Refund?', NULL, '{"review_id":"rev_0myei8j5t008f9af9bbf1","kind":"question","subject":"question","agent":null,"title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}', '{"kind":"question","title":"Refund?","call":{"name":"refund","arguments":{"sum":900},"allow":["edit","skip"]}}', 'rev_0myei8j5t008f9af9bbf1
refund?

called
user_id
source
originating_task
u-7
sample
qualify_lead
refund?
sum 900', NULL, NULL, '2027-01-02 14:16:07.169+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Refund?","source":"arguments","fields":[{"label":"Sum","path":"/sum","value":900,"editable":false}]}', NULL),
	('rev_0myei8jnp00809c31afdf', 'openai-agents', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0myei8jnp00809c31afdf","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false,"required":[]},"allow":["approve","edit","respond","skip"]}}', '{"expected_seq":5,"stalled_after_ms":30000,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false,"required":[]},"allow":["approve","edit","respond","skip"]},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"cannot":["take_long_answers"],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0myei8jnp00809c31afdf
allow refund?
billing

openai-agents
user_id
source
originating_task
unknown
openai-agents', NULL, NULL, '2027-01-02 14:16:07.811+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Allow refund?","source":"arguments","fields":[]}', NULL),
	('rev_0myei8joc00b6a403118a', 'engine', 2, NULL, 'approval', 'open', 'af2c23012982e387', 'Approve before ship runs', 'ship', '{"review_id":"rev_0myei8joc00b6a403118a","subject":"gate","title":"Approve before ship runs","kind":"approval","agent":"ship","key":"ship"}', '{"items":[{"actor":"ship","gate":{"agent":"ship","key":"ship"},"record":{},"cannot":["keep_effects","take_long_edits","edit_past_calls"],"patch":[{"op":"add","path":"/ship","value":{"args":[7]}}]}]}', 'rev_0myei8joc00b6a403118a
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
args 7', NULL, NULL, '2027-01-02 14:16:07.835+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before ship runs","source":"payload","fields":[{"label":"Args","path":"/ship/args","value":[7],"editable":false}]}', NULL),
	('rev_0myei8j6j00e34757c0ac', 'held-again', 2, 'refund', 'approval', 'decided', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myei8j6j00e34757c0ac","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"amount":900}}', 'rev_0myei8j6j00e34757c0ac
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
amount 900', NULL, '{"review_id":"rev_0myei8j6j00e34757c0ac","action":"reject","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-02T14:16:07.212Z","seq":3}', '2027-01-02 14:16:07.195+00', NULL, NULL, '2027-01-02 14:16:07.212+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false,"before":0}]}', NULL),
	('rev_0myei8j7o004794748e68', 'held-again', 4, 'refund', 'approval', 'open', '0dd753620476b1b8', 'Approve the result of price', 'price', '{"review_id":"rev_0myei8j7o004794748e68","subject":"passed_step","title":"Approve the result of price","kind":"approval","agent":"price"}', '{"expected_seq":3,"revert_to":2,"effects":"same"}', 'rev_0myei8j7o004794748e68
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
amount 900', NULL, NULL, '2027-01-02 14:16:07.233+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve the result of price","source":"payload","fields":[{"label":"Sum","path":"/sum","value":900,"editable":false,"before":0}]}', NULL),
	('rev_0myei8j8z00ad8cf67ac8', 'lapsed', 1, 'refund', 'approval', 'decided', '0dd753620476b1b8', 'Approve the result of quote', 'quote', '{"review_id":"rev_0myei8j8z00ad8cf67ac8","subject":"passed_step","title":"Approve the result of quote","kind":"approval","agent":"quote"}', '{"agent":"quote","status":"passed","output":{"amount":120}}', 'rev_0myei8j8z00ad8cf67ac8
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
amount 120', NULL, '{"review_id":"rev_0myei8j8z00ad8cf67ac8","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-02T14:16:07.295Z","seq":2}', '2027-01-02 14:16:07.283+00', NULL, NULL, '2027-01-02 14:16:07.295+00', 2, NULL, NULL, '{"title":"Approve the result of quote","source":"payload","fields":[{"label":"Amount","path":"/amount","value":120,"editable":false,"before":0}]}', NULL),
	('rev_0myei8j9c00cb981e7d6f', 'lapsed', 2, 'refund', 'approval', 'decided', '3cf939e017830c8c', 'Approve before pay runs', 'pay', '{"review_id":"rev_0myei8j9c00cb981e7d6f","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}', '{"action":"approve","expected_seq":1}', 'rev_0myei8j9c00cb981e7d6f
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
amount 120', NULL, '{"review_id":"rev_0myei8j9c00cb981e7d6f","action":"approve","actor":"sample admin","note":null,"answer":null,"verdict":null,"revert_to":null,"timestamp":"2027-01-02T14:16:07.317Z","seq":3}', '2027-01-02 14:16:07.295+00', NULL, NULL, '2027-01-02 14:16:07.317+00', 2, NULL, NULL, '{"title":"Approve before pay runs","source":"payload","fields":[{"label":"Amount","path":"/amount","value":120,"editable":false}]}', NULL),
	('rev_0myei8jab00eb833820f5', 'lapsed', 4, 'refund', 'approval', 'open', '3cf939e017830c8c', 'Approve before pay runs', 'pay', '{"review_id":"rev_0myei8jab00eb833820f5","subject":"gate","title":"Approve before pay runs","kind":"approval","agent":"pay"}', '{"expected_seq":3,"patch":[{"op":"add","path":"/amount","value":900}]}', 'rev_0myei8jab00eb833820f5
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
amount 900', NULL, NULL, '2027-01-02 14:16:07.33+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Approve before pay runs","source":"payload","fields":[{"label":"Amount","path":"/amount","value":900,"editable":false}]}', NULL),
	('rev_0myei8jg000dd229c6357', 'langgraph', 6, NULL, 'question', 'open', 'cb2773cdebacd7fb', 'Which card?', 'charge', '{"review_id":"rev_0myei8jg000dd229c6357","kind":"question","subject":"question","agent":"charge","title":"Which card?","data":"Which card?","key":"1f206b70-d5ba-6b80-8001-afc82b760e4c abaf03fe-7ec4-536d-801e-e6cddbd4dd39 fb9c2ee75205f8a44b657353437168ab 0"}', '{"expected_seq":4,"stalled_after_ms":30000,"items":[{"actor":"graph","record":{"langgraph":[{"op":"checkpoint","ns":"","id":"1f206b70-d5ba-6b80-8001-afc82b760e4c","parent":"1f206b70-d5a9-6a10-8000-41f65589622d","patch":[{"op":"replace","path":"/checkpoint","value":{"v":4,"ts":"2027-01-02T14:16:07.480Z","channel_versions":{"__start__":2.63980816,"branch:to:price":3.71399007,"total":3.71399007,"branch:to:charge":3.71399007},"versions_seen":{"__input__":{},"__start__":{"__start__":1.12837797},"price":{"branch:to:price":2.63980816}}}},{"op":"replace","path":"/metadata/step","value":1},{"op":"replace","path":"/values","value":{"__pregel_tasks":[],"branch:to:charge":null}}]}]},"steps":[{"agent":"price","status":"passed"}],"patch":[{"op":"add","path":"/total","value":120}],"closes":[],"status":"running","cannot":["take_long_answers","take_long_edits"]},{"actor":"charge","record":{"langgraph":[{"op":"writes","ns":"","checkpoint":"1f206b70-d5ba-6b80-8001-afc82b760e4c","task":"abaf03fe-7ec4-536d-801e-e6cddbd4dd39","path":"~__pregel_pull, charge","writes":[{"index":-3,"channel":"__interrupt__","value":[{"id":"fb9c2ee75205f8a44b657353437168ab","value":"Which card?"}]}]}]},"graph_task":{"checkpoint":"1f206b70-d5ba-6b80-8001-afc82b760e4c","id":"abaf03fe-7ec4-536d-801e-e6cddbd4dd39","agent":"charge","interrupts":[{"id":"fb9c2ee75205f8a44b657353437168ab","value":"Which card?"}]},"cannot":["take_long_answers","take_long_edits"]}]}', 'rev_0myei8jg000dd229c6357
which card?
charge

langgraph
user_id
source
originating_task
unknown
langgraph
which card?
details which card?', NULL, NULL, '2027-01-02 14:16:07.517+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Which card?","source":"data","fields":[{"label":"Details","path":"","value":"Which card?","editable":false}]}', NULL),
	('rev_0myei8jkt0086ff07d31f', 'ai-sdk', 6, NULL, 'question', 'open', '17342c7f492c5bdb', 'Allow refund?', 'billing', '{"review_id":"rev_0myei8jkt0086ff07d31f","kind":"question","subject":"question","agent":"billing","title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU","call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false}}}', '{"expected_seq":5,"stalled_after_ms":30000,"items":[{"actor":"billing","questions":[{"title":"Allow refund?","data":{"tool":"refund","arguments":{},"call_id":"refund"},"call":{"name":"refund","arguments":{},"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{},"additionalProperties":false}},"agent":"billing","key":"approval HWMBJxCPH-rx977uWbZt1nna9xKkQfPQo57p6g8repU"}],"cannot":["take_long_answers"],"record":{"agent_run":{"op":"paused"}}}]}', 'rev_0myei8jkt0086ff07d31f
allow refund?
billing

ai-sdk
user_id
source
originating_task
unknown
ai-sdk', NULL, NULL, '2027-01-02 14:16:07.684+00', NULL, NULL, NULL, 2, NULL, NULL, '{"title":"Allow refund?","source":"arguments","fields":[]}', NULL);

INSERT INTO public.saved_fixes VALUES
	('saved_0myei8j2c0009fbdf299d', 'Skip full mailboxes', '1c588fd6d00157da', 'mail failed: The mailbox is full', NULL, '{"action":"skip"}', 'sample admin', NULL, '2027-01-02 14:16:07.044+00');

INSERT INTO public.sessions VALUES
	('conflict', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\x910958dbb0bd90faa13960b22556b2ca665e60ea7d6f4ace10052856c4668837', 0, 2, '{send}', 'rev_0myei8iim00853e10f0cf', NULL, false, NULL, true, '2027-01-02 14:16:06.323+00', '2027-01-02 14:16:06.333+00', DEFAULT),
	('failed', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\x5473362aa857a2fab41d3e63cc09b1c43e637a9e270343be7aae4ed8258bf955', 1, 1, '{extract}', 'rev_0myei8ibz008bda6d7c1b', NULL, false, NULL, true, '2027-01-02 14:16:06.022+00', '2027-01-02 14:16:06.095+00', DEFAULT),
	('broken-handoff', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xedef5b840494ef3e6a7db2778afb6a4fc14e5f8796a385cee5a02a77843da77e', 0, 1, '{score}', 'rev_0myei8idz003336495639', NULL, false, NULL, true, '2027-01-02 14:16:06.158+00', '2027-01-02 14:16:06.165+00', DEFAULT),
	('held', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xe27308291ce4ed34a85051745d1bcb25a8689842e3249bed92dfbd877f7731a3', 0, 1, '{}', 'rev_0myei8ij300a752ba93a2', NULL, false, NULL, true, '2027-01-02 14:16:06.345+00', '2027-01-02 14:16:06.35+00', DEFAULT),
	('stalled', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\x3937ee59de9240db00bf24f728a7e913b30bb8a4adf1743de6711d175e77bb80', 0, 2, '{score}', 'rev_0myei8ies008f7e6199ed', NULL, false, NULL, true, '2027-01-02 14:16:06.184+00', '2027-01-02 14:16:06.195+00', DEFAULT),
	('migrating', 'leads', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\xded5887fbdd542c7cb89247f0e7eae86c6197e85ad5de8678b26e2c6723cf44c', 0, 1, '{score}', 'rev_0myei8ifk00274bea555f', NULL, false, NULL, true, '2027-01-02 14:16:06.206+00', '2027-01-02 14:16:06.218+00', DEFAULT),
	('question', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xa00660fed2ee01f35eae8ad14b4b7dded6c9419226f409a6ae2a3d8fcfeabd5d', 0, 0, '{}', 'rev_0myei8ijp002b30bd8ad7', NULL, false, NULL, true, '2027-01-02 14:16:06.364+00', '2027-01-02 14:16:06.371+00', DEFAULT),
	('migrated', 'leads', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\x0d86083f765adbc921bb57f7f8ad423db537f401bc94b55307a114a05f3b6ec7', 1, 2, '{}', NULL, NULL, false, NULL, true, '2027-01-02 14:16:06.24+00', '2027-01-02 14:16:06.28+00', DEFAULT),
	('gate', 'research', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 3, '\xf1ca220ba34039df9801d89f0d50cb4dafb31d2610477beb9600e90ee049c566', 0, 2, '{send}', 'rev_0myei8iht0047f491d162', NULL, false, NULL, true, '2027-01-02 14:16:06.291+00', '2027-01-02 14:16:06.303+00', DEFAULT),
	('flagged', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 13, '\xeb192173076b8df56af8d24f3c6f94009e961fa4cfc40ea4cdcd9d9abf4f0100', 3, 10, '{}', 'rev_0myei8ims00fa8afc61d0', NULL, false, NULL, true, '2027-01-02 14:16:06.392+00', '2027-01-02 14:16:06.484+00', DEFAULT),
	('delegated', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\xa3c066c975932fa9708834b7dfe35e68768b0818134750e1b0d15b7921dd54ea', 0, 0, '{}', 'rev_0myei8iv8005926bad7a3', NULL, false, NULL, true, '2027-01-02 14:16:06.501+00', '2027-01-02 14:16:06.787+00', DEFAULT),
	('proposed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x345da36ae204167b317cac90b2c9878af8679493b6271a30103d6b1844ba2b46', 0, 0, '{}', 'rev_0myei8ix1009ba1b65707', NULL, false, NULL, true, '2027-01-02 14:16:06.817+00', '2027-01-02 14:16:06.852+00', DEFAULT),
	('handed-off', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'running', 1, '\xb90b242017c4c70fdb7573a750ac2260dae1b6e08d7fd301396ecbee1eefe43c', 0, 0, '{}', NULL, NULL, false, NULL, true, '2027-01-02 14:16:06.906+00', '2027-01-02 14:16:06.917+00', DEFAULT),
	('fixed', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'completed', 3, '\xa6208c0c7b464ea0e8f9b13f9dd6a84af8b12c1648ddd8552dde5ad5ffa5cb87', 1, 3, '{}', NULL, NULL, false, NULL, true, '2027-01-02 14:16:06.944+00', '2027-01-02 14:16:07.058+00', DEFAULT),
	('rejected', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'rejected', 6, '\xcc527426190c1f2ddd3cc3f52ec55ebfdabf95d87c02d5a4c7ce3a4c2b574f66', 3, 3, '{}', NULL, NULL, false, NULL, true, '2027-01-02 14:16:07.064+00', '2027-01-02 14:16:07.147+00', DEFAULT),
	('called', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 1, '\x968dc865bed8d8e63eaa18fd273245ba6a60e8bed9fd53ef821ab743ac9e48a9', 0, 0, '{}', 'rev_0myei8j5t008f9af9bbf1', NULL, false, NULL, true, '2027-01-02 14:16:07.164+00', '2027-01-02 14:16:07.169+00', DEFAULT),
	('forked-while-held', 'refund', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 0, '\x93bce4a91dc51a5a555b8b746688036bb0788825fc9c661fcbe78264dc7fee94', 0, 1, '{pay}', 'rev_0myei8j8i00c3617cc271', NULL, false, NULL, true, '2027-01-02 14:16:07.265+00', '2027-01-02 14:16:07.265+00', DEFAULT),
	('held-again', 'refund', '2', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 5, '\xa25ec2559e33143733ff504b22195363d9d8bccb6744d53680656753309a4dbf', 3, 1, '{pay}', 'rev_0myei8j7o004794748e68', NULL, false, NULL, true, '2027-01-02 14:16:07.185+00', '2027-01-02 14:16:07.247+00', DEFAULT),
	('lapsed', 'refund', '1', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 4, '\xa80f8d927c0e0cf5b0445f82f95221338129998a4e8d54dc0d7e4b151ec0ae0b', 3, 1, '{pay}', 'rev_0myei8jab00eb833820f5', NULL, false, NULL, true, '2027-01-02 14:16:07.278+00', '2027-01-02 14:16:07.33+00', DEFAULT),
	('cancelled', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'cancelled', 1, '\xc8ba977090b1493bb8d382701e2f4b76a929f63ce280778ff09d145c0331f461', 1, 0, '{}', NULL, NULL, false, NULL, true, '2027-01-02 14:16:07.346+00', '2027-01-02 14:16:07.356+00', DEFAULT),
	('langgraph', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"langgraph","originating_task":"unknown"}', 'waiting', 6, '\x722bb2d45fdf9585aa92e31afcbb0112e12dda66cbb4ac70175f08dedf235478', 0, 1, '{}', 'rev_0myei8jg000dd229c6357', NULL, false, NULL, true, '2027-01-02 14:16:07.494+00', '2027-01-02 14:16:07.517+00', DEFAULT),
	('ai-sdk', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"ai-sdk","originating_task":"unknown"}', 'waiting', 6, '\x03e2d0aeb1d5b1256ab7821e865f88fc53c695fe11fc86b8a687379282b48a9d', 0, 1, '{}', 'rev_0myei8jkt0086ff07d31f', NULL, false, NULL, true, '2027-01-02 14:16:07.611+00', '2027-01-02 14:16:07.684+00', DEFAULT),
	('openai-agents', NULL, 'unversioned', 'unknown', '{"user_id":"unknown","source":"openai-agents","originating_task":"unknown"}', 'waiting', 6, '\x7b2a74c595fc65959b0aa519d38e474762310b237440c2db82ad47b8be4f8d12', 0, 1, '{}', 'rev_0myei8jnp00809c31afdf', NULL, false, NULL, true, '2027-01-02 14:16:07.739+00', '2027-01-02 14:16:07.811+00', DEFAULT),
	('engine', NULL, 'unversioned', 'u-7', '{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"}', 'waiting', 2, '\xeb6d3351dca2a24f914ae73986e4805ac6afb0105558adfd827c5e50c67c3c32', 0, 0, '{}', 'rev_0myei8joc00b6a403118a', NULL, false, NULL, true, '2027-01-02 14:16:07.828+00', '2027-01-02 14:16:07.835+00', DEFAULT);

INSERT INTO public.settings VALUES
	('auth_secret', '"NnKiKbaUf3565OcNbJjRZGwZhkXSrHYg5CNhsY6PfmY"'),
	('mask_key', '"f62e2577005ecf934f1d403cd0c02967170bddcdd4a7a298d21c19b6b5ef93a3"');

INSERT INTO public.snapshots VALUES
	('flagged', 9, '{"session_id":"flagged","pipeline":null,"user_context":{"user_id":"u-7","source":"sample","originating_task":"qualify_lead"},"created_at":"2027-01-02T14:16:06.392Z","pipeline_version":"unversioned","step_log":[{"agent":"fetch","step_index":1,"status":"passed","timestamp":"2027-01-02T14:16:06.398Z","seq":1},{"agent":"fetch","step_index":2,"status":"passed","timestamp":"2027-01-02T14:16:06.404Z","seq":2},{"agent":"fetch","step_index":3,"status":"passed","timestamp":"2027-01-02T14:16:06.408Z","seq":3},{"agent":"fetch","step_index":4,"status":"passed","timestamp":"2027-01-02T14:16:06.414Z","seq":4},{"agent":"fetch","step_index":5,"status":"passed","timestamp":"2027-01-02T14:16:06.419Z","seq":5},{"agent":"fetch","step_index":6,"status":"passed","timestamp":"2027-01-02T14:16:06.425Z","seq":6},{"agent":"fetch","step_index":7,"status":"passed","timestamp":"2027-01-02T14:16:06.430Z","seq":7},{"agent":"fetch","step_index":8,"status":"passed","timestamp":"2027-01-02T14:16:06.435Z","seq":8},{"agent":"fetch","step_index":9,"status":"passed","timestamp":"2027-01-02T14:16:06.439Z","seq":9}],"payload":{"page":"iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii"},"position":{"stage":null,"ended":null,"visits":{},"cleared":[],"answers":[],"branches":[]},"held":[],"seq":9,"epoch":0,"fence":0,"fences":{},"updated_at":"2027-01-02T14:16:06.439Z","reviews":[],"decision":null,"reverts":[],"effects":[],"renewals":{},"changed":{"page":9},"since":0,"since_at":"2027-01-02T14:16:06.392Z","tries":{}}', '\xad0ca4503fc7d64d9e77c2e1dee17ac95ac4f917fcbc32be8f0867832a64ef15');

INSERT INTO public.workers VALUES
	('leads', 'c270cb9f7b645378c767a9114f3159b2', 'worker-1', '{1}', '["extract"]', '2027-01-02 14:16:06.045+00');

SELECT pg_catalog.setval('public.masking_versions', 1, true);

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

CREATE TRIGGER audit_events_unchanged BEFORE UPDATE ON public.audit_events FOR EACH ROW WHEN ((((to_jsonb(new.*) - '{actor,what,why}'::text[]) <> (to_jsonb(old.*) - '{actor,what,why}'::text[])) OR (NOT ((new.actor = old.actor) OR (starts_with(old.actor_id, 'saved_'::text) AND public.only_masks(old.actor, new.actor)))) OR (NOT public.only_masks(old.what, new.what)) OR (NOT ((new.why IS NULL) OR public.only_masks(old.why, new.why))))) EXECUTE FUNCTION public.refuse_rewrite();

CREATE TRIGGER entries_append_only BEFORE DELETE OR UPDATE ON public.entries FOR EACH ROW EXECUTE FUNCTION public.refuse_rewrite();

CREATE TRIGGER first_approvals_announced AFTER INSERT ON public.first_approvals FOR EACH ROW EXECUTE FUNCTION public.approval_given();

CREATE TRIGGER reviews_announce_decided AFTER UPDATE OF status ON public.reviews FOR EACH ROW WHEN (((old.status = 'open'::text) AND (new.status = 'decided'::text))) EXECUTE FUNCTION public.review_changed('review.decided');

CREATE TRIGGER reviews_announce_opened AFTER INSERT ON public.reviews FOR EACH ROW WHEN ((new.status = 'open'::text)) EXECUTE FUNCTION public.review_changed('review.opened');

CREATE TRIGGER reviews_announce_overdue AFTER UPDATE OF due_at ON public.reviews FOR EACH ROW WHEN (((new.status = 'open'::text) AND (new.due_at <= now()) AND (new.due_at IS DISTINCT FROM old.due_at))) EXECUTE FUNCTION public.review_changed('review.overdue');

CREATE TRIGGER reviews_counted AFTER INSERT OR DELETE OR UPDATE OF status, agent, cause ON public.reviews FOR EACH ROW EXECUTE FUNCTION public.count_reviews();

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

