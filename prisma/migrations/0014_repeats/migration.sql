-- The request that took a lease, so that its repeat gets that lease and not another.
ALTER TABLE leases ADD request_key text COLLATE "C", ADD request_hash text;
CREATE INDEX leases_by_request ON leases (request_key) WHERE request_key IS NOT NULL;

-- First answers of the requests that write no entry, and so have no checkpoint to work an answer out from.
CREATE TABLE kept_answers (
  request_key  text COLLATE "C" NOT NULL,
  request_hash text NOT NULL,
  reply        text NOT NULL,
  created_at   timestamptz(3) NOT NULL DEFAULT now(),
  CONSTRAINT kept_answers_pkey PRIMARY KEY (request_key)
);
CREATE INDEX kept_answers_by_age ON kept_answers (created_at);
