-- A team's view has its own reviews and those that were escalated from it, so each list takes two indexes.
CREATE INDEX reviews_queue_by_team ON reviews (team, section, priority, created_at, review_id)
  WHERE status = 'open' AND team IS NOT NULL AND rule_outcome IS DISTINCT FROM 'pending';
CREATE INDEX reviews_queue_by_first_team ON reviews (escalated_from, section, priority, created_at, review_id)
  WHERE status = 'open' AND escalated_from IS NOT NULL AND rule_outcome IS DISTINCT FROM 'pending';
CREATE INDEX reviews_decided_by_team ON reviews (team, decided_at, review_id) WHERE status = 'decided' AND team IS NOT NULL;
CREATE INDEX reviews_decided_by_first_team ON reviews (escalated_from, decided_at, review_id)
  WHERE status = 'decided' AND escalated_from IS NOT NULL;
CREATE INDEX reviews_to_escalate ON reviews (coalesce(escalate_at, due_at)) WHERE status = 'open' AND escalate_to IS NOT NULL;

-- Insights is about people's decisions, which may be few among those of rules.
CREATE INDEX reviews_decided_by_people ON reviews (decided_at)
  WHERE status = 'decided' AND rule_outcome IS DISTINCT FROM 'decided';
CREATE INDEX reviews_decided_with_due_time ON reviews (decided_at)
  WHERE status = 'decided' AND rule_outcome IS DISTINCT FROM 'decided' AND due_at IS NOT NULL;

-- Empty for all reviews, with or without a team.
ALTER TABLE destinations ADD teams text[] NOT NULL DEFAULT '{}';
-- The team that a message names.
ALTER TABLE outbox ADD team text;

-- `news` is an event, or 'review.sent' where a review that was open already has been given another team.
-- No person is told of a review that a rule decides. A webhook hears of the decision, since programs resume on it.
CREATE OR REPLACE FUNCTION announce_review(news text, review reviews, deadline_just_set boolean DEFAULT false)
RETURNS void LANGUAGE plpgsql AS $$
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
CREATE TRIGGER reviews_announce_sent AFTER UPDATE OF team ON reviews FOR EACH ROW
  WHEN (NEW.status = 'open' AND NEW.escalated_at IS NULL AND NEW.team IS DISTINCT FROM OLD.team)
  EXECUTE FUNCTION review_changed('review.sent');
CREATE TRIGGER reviews_announce_escalated AFTER UPDATE OF escalated_at ON reviews FOR EACH ROW
  WHEN (NEW.status = 'open' AND NEW.escalated_at IS NOT NULL AND NEW.escalated_at IS DISTINCT FROM OLD.escalated_at)
  EXECUTE FUNCTION review_changed('review.escalated');

-- A session has no team of its own. It concerns the teams that have had one of its reviews.
CREATE FUNCTION concerns_teams(session text, teams text[]) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM reviews WHERE session_id = session AND teams && ARRAY[team, escalated_from]
    AND rule_outcome IS DISTINCT FROM 'decided');
END $$;

CREATE OR REPLACE FUNCTION approval_given() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, review_id, pipeline, seq, session_status, due_at, team, storm)
  SELECT d.destination_id, 'approval.given', s.session_id, r.review_id, s.pipeline, s.seq, s.status, r.due_at, r.team,
    concat_ws(' ', 'approval.given', coalesce(r.cause, s.session_id), r.team)
  FROM sessions s LEFT JOIN reviews r ON r.review_id = NEW.review_id, destinations_wanting('approval.given', s.pipeline) d
  WHERE s.session_id = NEW.session_id AND (d.teams = '{}' OR d.teams && ARRAY[r.team, r.escalated_from]
    OR (r.review_id IS NULL AND concerns_teams(s.session_id, d.teams)));
  RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION session_ended() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, pipeline, seq, session_status, storm)
  SELECT destination_id, 'session.ended', NEW.session_id, NEW.pipeline, NEW.seq, NEW.status,
    concat_ws(' ', 'session.ended', NEW.status, NEW.pipeline)
  FROM destinations_wanting('session.ended', NEW.pipeline) WHERE teams = '{}' OR concerns_teams(NEW.session_id, teams);
  RETURN NULL;
END $$;
