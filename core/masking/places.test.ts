import { expect, test } from "vitest";
import { finder, KnownSecrets } from "./known.ts";
import { masker } from "./mask.ts";
import { likelihoodOf } from "./names.ts";
import { Place } from "./places.ts";
import { walkData } from "./walk.ts";

function shown(payload) {
  const envelope = Place.envelope({
    paths: ["/payload/token/cvc", "/payload/card", "/payload/patient/name"],
    keys: ["ssn"],
  });
  const known = new KnownSecrets();
  walkData(
    payload,
    envelope.child("payload"),
    finder(envelope, (value, reach) => known.add(value, reach)),
  );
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
  expect([...secret, ...plain].filter((key) => (likelihoodOf(key) ?? "possible") !== "possible")).toEqual(secret);
});

test.each([
  { token: 150, note: "Refund 150 today", prior_authorization: "approved in May", paginationToken: "page-two-of-nine" },
  { authorization_status: "held", secret_santa: "table-9", usage: { prompt_tokens: 1200, cost_per_token: 0.00002 } },
  { authorization: { status: "approved", amount: 150 }, payment_authorization: "A1B2C3", has_password: "yes" },
  { token: { symbol: "USDC", decimals: 6 }, cookie: "chocolate chip", credentials: ["MD", "Board certified"] },
  { key: "550e8400-e29b-41d4-a716-446655440000", Key: "reports/2024/q1/summary01.pdf", code: "SUMMER20" },
  { auth: { user_id: "u-1234567", role: "clerk" }, pass: true, NextToken: "a1B2".repeat(10) },
  {
    authorization: { cpt: "70553", amount: 1250, lines: [{ code: "M54.16", at: "2026-03-04T09:30:00Z" }] },
    amount: 1250,
  },
  { credentials: { license: "Cardiology", state: "California" }, cookies: [{ flavor: "Oatmeal" }] },
  { token: "Ethereum", chain: "Ethereum", pass: 1250, fail: 3 },
  { reset_password: "requested", t: "Refund requested" },
  { a: "card: declined twice", b: "/payload/card: must be string", c: "discard=12345 ssn: required", d: "card 2 of 3" },
  { call: '{"name": "search"}', schema: '{"ssn": {"type": "string"}, "required": ["ssn", "address1"], "card": null}' },
  { note: "card: [see the note] and card: { it's broken", report: '{"pass": 1250, "fail": 3}' },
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
  [{ credentials: { user: "bob", pass: "x" } }, { credentials: { user: "bob", pass: "#" } }],
  [{ cookies: { sid: "abcdef", _app: "Xk29fjq7Lm", lang: "en" } }, { cookies: { sid: "#", _app: "#", lang: "en" } }],
  [{ cookies: [{ name: "a", value: "qwrtzpsdfghj" }] }, { cookies: [{ name: "a", value: "#" }] }],
  [{ credentials: { db: { main: "hunter2" } } }, { credentials: { db: { main: "#" } } }],
  [
    { auth: ["bob", "Sunshine"], log: "Tried Sunshine" },
    { auth: ["#", "#"], log: "Tried #" },
  ],
  [{ auth: { header: "Token letmein", app: "ABCD1234EFGH" } }, { auth: { header: "#", app: "#" } }],
  [{ secrets: { stripe: "plain words" } }, { secrets: { stripe: "#" } }],
  [
    { ssn: "Will", t: "Ask Will" },
    { ssn: "#", t: "Ask #" },
  ],
  [
    { token: "tulips", password: "tulips", t: "Tried tulips" },
    { token: "#", password: "#", t: "Tried #" },
  ],
])("masks %j", (payload, masked) => expect(shown(payload)).toEqual(masked));

test.each([
  [{ ssn: "unknown" }, "status unknown"],
  [{ password: "requested" }, "Refund requested"],
  [{ token: "ethereum" }, "on ethereum"],
  [{ authorization: 1250 }, "Refund 1250"],
  [{ url: "/browse?key=PROJ-1234" }, "PROJ-1234 is blocked"],
  [{ url: "/a?key=Category" }, 'Sort by "Category"'],
])("masks %j only where it stands", (fields, text) => {
  expect(JSON.stringify(shown(fields))).toContain("#");
  expect(shown({ ...fields, text }).text).toBe(text);
});

test.each([
  '```json\n{"ssn": "§", "card": "§", "city": "Oslo"}\n```',
  '{"card": {"number": "§", "old": [{"n": §}], "cvc": null}, "city": "Oslo"}',
  '```json\n{"card": {"number": "§"\n``` Sorry, "Oslo"',
  JSON.stringify({ body: JSON.stringify({ SSN: "§", card: { number: "§" }, city: "Oslo" }) }),
  "{'patient': {'name': '§'}}",
  "GET /a?ssn=§&card=§&page=2",
  "POST card[number]=§&page=2",
  "Order(card=Card(number='§'), city='Oslo')",
  "order:\n  card:\n    number: '§'\n    old:\n      - §\n  city: Oslo",
  '{"card":\n  {"number": "§"}}',
  "ssn: §, card: § and <ssn>§</ssn>",
])("masks and learns a listed name's value in %j", (form) => {
  for (const value of ["Xk29fjq7Lm", "078-05-1120"]) {
    const payload = { text: form.replaceAll("§", value), log: `Tried ${value}` };
    expect(shown(payload)).toEqual({ text: form.replaceAll("§", "#"), log: "Tried #" });
  }
});

test("masks a listed number with its spaces", () => {
  expect(shown({ t: "The card 4242 4242 4242 4242 failed" })).toEqual({ t: "The card # failed" });
});
