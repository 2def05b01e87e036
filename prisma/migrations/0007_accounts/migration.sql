-- people, logins, credentials and sign_on_states have the shapes that better-auth expects.
CREATE TABLE people (
  id             text NOT NULL,
  name           text NOT NULL,
  email          text NOT NULL,
  email_verified boolean NOT NULL,
  image          text,
  role           text NOT NULL CHECK (role IN ('viewer', 'operator', 'admin')),
  may_reveal     boolean NOT NULL DEFAULT false,
  active         boolean NOT NULL DEFAULT true,
  joined_at      timestamptz(3),
  created_at     timestamptz(3) NOT NULL,
  updated_at     timestamptz(3) NOT NULL,
  CONSTRAINT people_pkey PRIMARY KEY (id)
);
CREATE UNIQUE INDEX people_email_key ON people (email);

CREATE TABLE logins (
  id         text NOT NULL,
  person_id  text NOT NULL,
  token      text NOT NULL,
  ip_address text,
  user_agent text,
  expires_at timestamptz(3) NOT NULL,
  created_at timestamptz(3) NOT NULL,
  updated_at timestamptz(3) NOT NULL,
  CONSTRAINT logins_pkey PRIMARY KEY (id),
  CONSTRAINT logins_person_fkey FOREIGN KEY (person_id) REFERENCES people ON DELETE CASCADE
);
CREATE UNIQUE INDEX logins_token_key ON logins (token);
CREATE INDEX logins_by_person ON logins (person_id);

-- A password's hash, or the subject by which the single sign-on provider knows a person.
CREATE TABLE credentials (
  id                       text NOT NULL,
  person_id                text NOT NULL,
  provider_id              text NOT NULL,
  account_id               text NOT NULL,
  password                 text,
  access_token             text,
  refresh_token            text,
  id_token                 text,
  access_token_expires_at  timestamptz(3),
  refresh_token_expires_at timestamptz(3),
  scope                    text,
  created_at               timestamptz(3) NOT NULL,
  updated_at               timestamptz(3) NOT NULL,
  CONSTRAINT credentials_pkey PRIMARY KEY (id),
  CONSTRAINT credentials_person_fkey FOREIGN KEY (person_id) REFERENCES people ON DELETE CASCADE
);
CREATE INDEX credentials_by_person ON credentials (person_id);

CREATE TABLE sign_on_states (
  id         text NOT NULL,
  identifier text NOT NULL,
  value      text NOT NULL,
  expires_at timestamptz(3) NOT NULL,
  created_at timestamptz(3) NOT NULL,
  updated_at timestamptz(3) NOT NULL,
  CONSTRAINT sign_on_states_pkey PRIMARY KEY (id)
);
CREATE INDEX sign_on_states_by_identifier ON sign_on_states (identifier);

-- A link that sets a password, once. Without a person it makes the first admin.
CREATE TABLE one_time_links (
  token_hash text NOT NULL,
  person_id  text,
  expires_at timestamptz(3) NOT NULL,
  CONSTRAINT one_time_links_pkey PRIMARY KEY (token_hash),
  CONSTRAINT one_time_links_person_fkey FOREIGN KEY (person_id) REFERENCES people ON DELETE CASCADE
);

-- Counted here, so that a limit holds across replicas and restarts.
CREATE TABLE sign_in_attempts (
  subject    text NOT NULL,
  count      integer NOT NULL,
  expires_at timestamptz(3) NOT NULL,
  CONSTRAINT sign_in_attempts_pkey PRIMARY KEY (subject)
);
