-- What each worker last asked for. One process can make several offers, so the id covers its name and its offer.
CREATE TABLE workers (
  pipeline text NOT NULL,
  offer_id text NOT NULL,
  name     text NOT NULL,
  versions text[] NOT NULL,
  stages   jsonb,
  seen_at  timestamptz(3) NOT NULL,
  CONSTRAINT workers_pkey PRIMARY KEY (pipeline, offer_id)
);
