-- A completed session, or a rule's approval, that a person is to look at afterwards. It is open while it has no mark.
-- Its id follows from its session and review, so nothing is listed twice.
CREATE TABLE spot_checks (
  check_id   text COLLATE "C" NOT NULL,
  session_id text COLLATE "C" NOT NULL,
  review_id  text COLLATE "C",
  seq        integer NOT NULL,
  pipeline   text,
  rule       text NOT NULL,
  team       text,
  mark_id    text COLLATE "C",
  created_at timestamptz(3) NOT NULL,
  CONSTRAINT spot_checks_pkey PRIMARY KEY (check_id),
  CONSTRAINT spot_checks_session_fkey FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE,
  CONSTRAINT spot_checks_mark_fkey FOREIGN KEY (mark_id) REFERENCES marks ON DELETE SET NULL
);
CREATE INDEX spot_checks_by_time ON spot_checks (created_at, check_id);
CREATE INDEX spot_checks_open ON spot_checks (created_at, check_id) WHERE mark_id IS NULL;
CREATE INDEX spot_checks_by_session ON spot_checks (session_id);
CREATE INDEX spot_checks_by_mark ON spot_checks (mark_id) WHERE mark_id IS NOT NULL;

-- A server draws by the rules that it has in memory, and stamps the commit with their row's xmin. This leaves out the
-- sessions whose stamp is out of date, so those commits lose and are drawn again.
CREATE FUNCTION under_current_rules(ids text[], stamps json) RETURNS text[] LANGUAGE plpgsql STABLE AS $$
DECLARE
  stamp text := coalesce((SELECT xmin::text FROM settings WHERE name = 'rules'), '');
BEGIN
  RETURN ARRAY(SELECT unnest(ids) EXCEPT SELECT key FROM json_each_text(stamps) WHERE value <> stamp);
END $$;
