-- A key is 256 random bits, so a plain SHA-256 is enough to keep it from whoever reads this table.
CREATE TABLE api_keys (
  key_id       text COLLATE "C" NOT NULL,
  hash         text COLLATE "C" NOT NULL,
  prefix       text NOT NULL,
  name         text NOT NULL,
  role         text NOT NULL,
  -- Empty: not limited.
  pipelines    text[] NOT NULL,
  may_reveal   boolean NOT NULL,
  created_by   text NOT NULL,
  created_at   timestamptz(3) NOT NULL,
  last_used_at timestamptz(3),
  revoked_at   timestamptz(3),
  CONSTRAINT api_keys_pkey PRIMARY KEY (key_id)
);
CREATE UNIQUE INDEX api_keys_hash ON api_keys (hash);
-- Revoked keys keep their names, so that a name on a timeline means one key for ever.
CREATE UNIQUE INDEX api_keys_name ON api_keys (name);
