-- Where a review's verdict is posted, and whether secrets are masked for whoever asked for that. The URL is in no
-- entry, so that no answer shows it, and neither a fork nor a revert takes it along.
ALTER TABLE reviews ADD callback_url text, ADD callback_masked boolean;

-- A callback has no row in destinations, so nothing can pause it or turn it off. Its host stands in for one.
CREATE FUNCTION queue_callback() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO outbox (destination_id, event, session_id, review_id, pipeline, seq, session_status, due_at, team, storm)
  SELECT 'callback:' || split_part(NEW.callback_url, '/', 3), 'review.decided', session_id, NEW.review_id, pipeline, seq,
    status, NEW.due_at, NEW.team, NEW.review_id
  FROM sessions
  WHERE session_id = NEW.session_id AND current_setting('holdshort.restoring', true) IS DISTINCT FROM 'on';
  RETURN NULL;
END $$;
CREATE TRIGGER reviews_queue_callback AFTER UPDATE OF status ON reviews FOR EACH ROW
  WHEN (NEW.callback_url IS NOT NULL AND OLD.status = 'open' AND NEW.status = 'decided')
  EXECUTE FUNCTION queue_callback();
