-- Null for as long as a session is running or waiting, so that no step changes it or touches its index.
ALTER TABLE sessions ADD COLUMN ended_at timestamptz(3)
  GENERATED ALWAYS AS (CASE WHEN status IN ('completed', 'rejected', 'cancelled') THEN updated_at END) STORED;
CREATE INDEX sessions_ended ON sessions (ended_at) WHERE ended_at IS NOT NULL;

CREATE INDEX reviews_unattached ON reviews (review_id) WHERE session_id IS NULL;
CREATE INDEX reviews_dismissed ON reviews (decided_at) WHERE session_id IS NULL AND status = 'decided';
CREATE INDEX audit_events_unattached ON audit_events (review_id) WHERE session_id IS NULL AND review_id IS NOT NULL;

-- Pieces of an export that is on its way in, so that a session larger than a request still lands in one transaction.
CREATE TABLE import_parts (
  import_id  text COLLATE "C" NOT NULL,
  part       integer NOT NULL,
  text       text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  CONSTRAINT import_parts_pkey PRIMARY KEY (import_id, part)
);
