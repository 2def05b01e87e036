import { expect, test } from "vitest";
import { KnownSecrets } from "./known.ts";
import { masker } from "./mask.ts";
import { isCredentialKey, Place } from "./places.ts";
import { walkData } from "./walk.ts";

function shown(payload) {
  const envelope = Place.envelope({ paths: ["/payload/token/cvc"], keys: [] });
  const known = new KnownSecrets();
  walkData(payload, envelope.child("payload"), known.learner(envelope));
  return walkData(
    payload,
    envelope.child("payload"),
    masker(envelope, [known], () => "#"),
  );
}

test("knows credential keys in any style", () => {
  const secret = ["Authorization", "X-Api-Key", "apiKey", "DB_PASSWORD", "set-cookie", "refresh_token", "clientSecret"];
  secret.push("developer_token", "APIKEY", "password2", "SECRET_KEY_BASE", "API_KEY_PROD", "connectionString");
  const plain = ["max_tokens", "input_tokens", "effect_key", "key", "nextPageToken", "secretary", "author"];
  plain.push("nextpagetoken", "boarding_pass", "password_changed_at", "token_type", "session_id", "footprint");
  expect([...secret, ...plain].filter(isCredentialKey)).toEqual(secret);
});

test.each([
  { token: 150, note: "Refund 150 today", prior_authorization: "approved in May", paginationToken: "page-two-of-nine" },
  { authorization_status: "held", secret_santa: "table-9", usage: { prompt_tokens: 1200, cost_per_token: 0.00002 } },
  { authorization: { status: "approved", amount: 150 }, payment_authorization: "A1B2C3", has_password: "yes" },
  { token: { symbol: "USDC", decimals: 6 }, cookie: "chocolate chip", credentials: ["MD", "Board certified"] },
  { key: "550e8400-e29b-41d4-a716-446655440000", Key: "reports/2024/q1/summary01.pdf", code: "SUMMER20" },
  { auth: { user_id: "u-1234567", role: "clerk" }, pass: true, NextToken: "a1B2".repeat(10) },
])("leaves %j", (payload) => expect(shown(payload)).toEqual(payload));

test.each([
  [{ token: "abc" }, { token: "#" }],
  [
    { token: 482913, log: "Sent 482913" },
    { token: "#", log: "Sent #" },
  ],
  [{ token: { cvc: 737, password: "two words" } }, { token: { cvc: "#", password: "#" } }],
  [
    { secret: 150, note: "Refund 150 today" },
    { secret: "#", note: "Refund 150 today" },
  ],
  [{ password: "reset requested" }, { password: "#" }],
  [{ authorization: "Token letmein" }, { authorization: "#" }],
  [{ upstream_authorization: "Custom qwrtzpsdfghj" }, { upstream_authorization: "#" }],
  [{ credentials: { seed: "twelve plain words" } }, { credentials: { seed: "#" } }],
  [{ auth: { user: "app", pass: "letmein" } }, { auth: { user: "app", pass: "#" } }],
  [
    { key: "a1B2".repeat(6), STRIPE_KEY: "c3D4".repeat(6) },
    { key: "#", STRIPE_KEY: "#" },
  ],
  [
    { url: "/a?key=p%40ss-word", log: "Tried p@ss-word" },
    { url: "/a?key=#", log: "Tried #" },
  ],
])("masks %j", (payload, masked) => expect(shown(payload)).toEqual(masked));
