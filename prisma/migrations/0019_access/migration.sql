-- A subject names a person only at its issuer. Older links take the issuer of the next sign-on.
ALTER TABLE credentials ADD issuer text, ADD subject text;
UPDATE credentials SET subject = account_id WHERE provider_id = 'oidc';

-- A target that asks for a pause gets no call from any replica until then.
ALTER TABLE destinations ADD paused_until timestamptz(3);

-- The addresses that the mail server has taken, and those that it has refused for good. A retry leaves both out.
ALTER TABLE outbox ADD mailed text[] NOT NULL DEFAULT '{}', ADD refused text[] NOT NULL DEFAULT '{}';

-- An advisory lock covers the whole database. Keyed by the table, it leaves a Holdshort in another schema alone.
CREATE OR REPLACE FUNCTION position_audit_events(most integer) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
  numbered integer := 0;
BEGIN
  IF pg_try_advisory_xact_lock('audit_positions'::regclass::oid::bigint) THEN
    UPDATE audit_positions p SET position = coalesce((SELECT max(position) FROM audit_positions), 0) + pending.place
    FROM (SELECT audit_id, row_number() OVER (ORDER BY at, audit_id) AS place
      FROM (SELECT audit_id FROM audit_positions WHERE position IS NULL ORDER BY audit_id LIMIT most) AS batch
      JOIN audit_events USING (audit_id)) AS pending
    WHERE p.audit_id = pending.audit_id;
    GET DIAGNOSTICS numbered = ROW_COUNT;
  END IF;
  RETURN numbered;
END $$;
