-- A row for each entry that spent tokens. It belongs to the first failure at or after it, once there is one.
CREATE TABLE token_spends (
  session_id    text COLLATE "C" NOT NULL,
  seq           integer NOT NULL,
  hour          timestamptz(3) NOT NULL,
  pipeline      text,
  agent         text NOT NULL,
  cause         text,
  input_tokens  bigint NOT NULL,
  output_tokens bigint NOT NULL,
  total_tokens  bigint NOT NULL,
  CONSTRAINT token_spends_pkey PRIMARY KEY (session_id, seq),
  CONSTRAINT token_spends_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);
CREATE INDEX token_spends_without_cause ON token_spends (session_id, seq) WHERE cause IS NULL;

-- Their sums by the hour. As with reviews, commits only append changes, and a job folds those into the counts.
CREATE TABLE token_counts (
  hour          timestamptz(3) NOT NULL,
  pipeline      text,
  agent         text NOT NULL,
  cause         text,
  input_tokens  numeric NOT NULL,
  output_tokens numeric NOT NULL,
  total_tokens  numeric NOT NULL
);
CREATE TABLE token_count_changes (LIKE token_counts);
ALTER TABLE token_counts ADD CONSTRAINT token_counts_once UNIQUE NULLS NOT DISTINCT (hour, pipeline, agent, cause),
  REPLICA IDENTITY FULL;
ALTER TABLE token_count_changes REPLICA IDENTITY FULL;
CREATE VIEW token_tallies AS SELECT * FROM token_counts UNION ALL SELECT * FROM token_count_changes;

CREATE FUNCTION count_tokens() RETURNS trigger LANGUAGE plpgsql AS $$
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
CREATE TRIGGER token_spends_counted AFTER INSERT OR DELETE OR UPDATE ON token_spends
  FOR EACH ROW EXECUTE FUNCTION count_tokens();

CREATE INDEX reviews_failures_in_order ON reviews (session_id, seq, review_id) WHERE kind NOT IN ('approval', 'question');

CREATE FUNCTION next_failure(session text, since integer) RETURNS text LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  RETURN (SELECT cause FROM reviews WHERE session_id = session AND seq >= since AND kind NOT IN ('approval', 'question')
    ORDER BY seq, review_id LIMIT 1);
END $$;

-- Whichever of the two rows comes second finds the other. A cause changes when a new masking rule changes its words.
CREATE FUNCTION find_cause_of_tokens() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.cause := next_failure(NEW.session_id, NEW.seq);
  RETURN NEW;
END $$;
CREATE TRIGGER token_spends_caused BEFORE INSERT ON token_spends FOR EACH ROW EXECUTE FUNCTION find_cause_of_tokens();

CREATE FUNCTION find_tokens_of_cause() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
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
CREATE TRIGGER reviews_given_tokens AFTER INSERT ON reviews FOR EACH ROW
  WHEN (NEW.kind NOT IN ('approval', 'question')) EXECUTE FUNCTION find_tokens_of_cause();
CREATE TRIGGER reviews_keeping_tokens AFTER UPDATE OF cause ON reviews FOR EACH ROW
  WHEN (NEW.cause <> OLD.cause) EXECUTE FUNCTION find_tokens_of_cause();

-- The stored steps that may have spent tokens. A job reads them, since Postgres cannot parse every body.
CREATE TABLE unread_usage (
  session_id text COLLATE "C" NOT NULL,
  seq        integer NOT NULL,
  CONSTRAINT unread_usage_pkey PRIMARY KEY (session_id, seq),
  CONSTRAINT unread_usage_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE
);
INSERT INTO unread_usage SELECT session_id, seq FROM entries WHERE kind = 'step' AND strpos(body, '"usage":{') > 0;

-- A snapshot is only a short cut. Those that would lack tokens go, and the others get their count of steps.
DELETE FROM snapshots s WHERE EXISTS (SELECT FROM unread_usage u WHERE u.session_id = s.session_id AND u.seq <= s.seq);
UPDATE snapshots s SET state = '{"used":{"steps":'
  || (SELECT count(*) FROM entries e WHERE e.session_id = s.session_id AND e.seq <= s.seq AND e.kind = 'step')
  || ',"tokens":0},' || substr(state, 2);
