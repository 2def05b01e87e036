CREATE TABLE destinations (
  destination_id  text COLLATE "C" NOT NULL,
  kind            text NOT NULL,
  name            text NOT NULL,
  target          text NOT NULL,
  secret          text,
  events          text[] NOT NULL,
  pipelines       text[] NOT NULL,
  gather_seconds  integer NOT NULL,
  enabled         boolean NOT NULL,
  disabled_reason text,
  created_at      timestamptz(3) NOT NULL,
  CONSTRAINT destinations_pkey PRIMARY KEY (destination_id),
  CONSTRAINT destinations_kind_known CHECK (kind IN ('webhook', 'slack', 'email')),
  CONSTRAINT destinations_webhook_has_secret CHECK ((kind = 'webhook') = (secret IS NOT NULL))
);
CREATE UNIQUE INDEX destinations_name ON destinations (name);

-- One event for one destination, and then the log of its delivery. A claim moves next_at on, so it lapses by itself.
-- No foreign key to destinations: deleting one must never fail or hold up a step that is being committed.
CREATE TABLE outbox (
  delivery_id    text COLLATE "C" NOT NULL DEFAULT 'msg_' || replace(gen_random_uuid()::text, '-', ''),
  destination_id text COLLATE "C" NOT NULL,
  event          text NOT NULL,
  session_id     text COLLATE "C",
  review_id      text COLLATE "C",
  pipeline       text,
  seq            integer,
  session_status text,
  due_at         timestamptz(3),
  storm          text NOT NULL,
  status         text NOT NULL DEFAULT 'pending',
  tries          integer NOT NULL DEFAULT 0,
  attempts       jsonb NOT NULL DEFAULT '[]',
  claim          text,
  next_at        timestamptz(3) NOT NULL DEFAULT now(),
  created_at     timestamptz(3) NOT NULL DEFAULT now(),
  CONSTRAINT outbox_pkey PRIMARY KEY (delivery_id),
  CONSTRAINT outbox_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE,
  CONSTRAINT outbox_review_fkey FOREIGN KEY (review_id) REFERENCES reviews ON DELETE CASCADE,
  CONSTRAINT outbox_status_known CHECK (status IN ('pending', 'delivered', 'failed'))
);
CREATE INDEX outbox_pending ON outbox (destination_id, next_at) WHERE status = 'pending';
CREATE INDEX outbox_by_destination ON outbox (destination_id, created_at, delivery_id);
CREATE INDEX outbox_by_time ON outbox (created_at, delivery_id);
CREATE INDEX outbox_by_session ON outbox (session_id);
CREATE INDEX outbox_by_review ON outbox (review_id);
CREATE UNIQUE INDEX outbox_overdue_once ON outbox (review_id, destination_id, due_at) WHERE event = 'review.overdue';

CREATE FUNCTION destinations_wanting(event text, pipeline text) RETURNS SETOF destinations LANGUAGE sql STABLE AS $$
  SELECT * FROM destinations
  WHERE enabled AND event = ANY (events) AND (pipelines = '{}' OR pipeline = ANY (pipelines))
    AND current_setting('holdshort.restoring', true) IS DISTINCT FROM 'on'
$$;

-- Deadlines that passed before the destination was made, or so long ago that their row may have been swept, are not news.
CREATE FUNCTION announce_review(news text, review reviews, deadline_just_set boolean DEFAULT false) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, review_id, pipeline, seq, session_status, due_at, storm)
  SELECT d.destination_id, news, review.session_id, review.review_id, review.pipeline, s.seq, s.status, review.due_at,
    news || ' ' || review.cause
  FROM destinations_wanting(news, review.pipeline) d LEFT JOIN sessions s ON s.session_id = review.session_id
  WHERE news <> 'review.overdue' OR deadline_just_set
    OR review.due_at >= greatest(d.created_at, now() - interval '7 days')
  ON CONFLICT DO NOTHING;
END $$;

CREATE FUNCTION review_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  -- A default action can decide a review before the job that looks for overdue ones has seen it.
  IF TG_ARGV[0] = 'review.decided' AND NEW.due_at <= NEW.decided_at THEN
    PERFORM announce_review('review.overdue', NEW);
  END IF;
  PERFORM announce_review(TG_ARGV[0], NEW, true);
  RETURN NULL;
END $$;
CREATE TRIGGER reviews_announce_opened AFTER INSERT ON reviews FOR EACH ROW
  WHEN (NEW.status = 'open') EXECUTE FUNCTION review_changed('review.opened');
CREATE TRIGGER reviews_announce_decided AFTER UPDATE OF status ON reviews FOR EACH ROW
  WHEN (OLD.status = 'open' AND NEW.status = 'decided') EXECUTE FUNCTION review_changed('review.decided');
CREATE TRIGGER reviews_announce_overdue AFTER UPDATE OF due_at ON reviews FOR EACH ROW
  WHEN (NEW.status = 'open' AND NEW.due_at <= now() AND NEW.due_at IS DISTINCT FROM OLD.due_at)
  EXECUTE FUNCTION review_changed('review.overdue');

CREATE FUNCTION session_ended() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, pipeline, seq, session_status, storm)
  SELECT destination_id, 'session.ended', NEW.session_id, NEW.pipeline, NEW.seq, NEW.status,
    concat_ws(' ', 'session.ended', NEW.status, NEW.pipeline)
  FROM destinations_wanting('session.ended', NEW.pipeline);
  RETURN NULL;
END $$;
CREATE TRIGGER sessions_announce_ended AFTER UPDATE OF status ON sessions FOR EACH ROW
  WHEN (NEW.status <> OLD.status AND NEW.status NOT IN ('running', 'waiting')) EXECUTE FUNCTION session_ended();
CREATE TRIGGER sessions_announce_ended_at_once AFTER INSERT ON sessions FOR EACH ROW
  WHEN (NEW.status NOT IN ('running', 'waiting')) EXECUTE FUNCTION session_ended();
