-- Whether messages show the values of a review's card. A webhook's never do.
ALTER TABLE destinations ADD show_values boolean NOT NULL DEFAULT false,
  ADD CONSTRAINT destinations_webhooks_show_no_values CHECK (kind <> 'webhook' OR NOT show_values);
