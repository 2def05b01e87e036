import { expect, test } from "vitest";
import { maskText } from "./patterns.ts";
import { isCredentialKey } from "./places.ts";

const tail = "a1B2".repeat(6);

test.each([
  ["Authorization: Bearer made-up-value.", "Authorization: Bearer [masked]."],
  ["sent Basic dXNlcjpwYXNz twice", "sent Basic [masked] twice"],
  [`keys sk-${tail}, ghp_${tail} and xoxb-${tail}`, "keys [masked], [masked] and [masked]"],
  [`id AKIA${"A1".repeat(8)}`, "id [masked]"],
  [`eyJ${tail}.${tail}.${tail} expired`, "[masked] expired"],
  ["a -----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY----- b", "a [masked] b"],
  ["postgres://app:hunter2@db/x?api_key=abcd&n=1", "postgres://app:[masked]@db/x?api_key=[masked]&n=1"],
  ['{"password": "a \\"b\\"", "n": 1}', '{"password": "[masked]", "n": 1}'],
  ['"{\\"token\\":\\"abc\\"}"', '"{\\"token\\":\\"[masked]\\"}"'],
])("masks %s", (text, masked) => {
  expect(maskText(text)).toBe(masked);
  expect(maskText(masked)).toBe(masked);
});

test.each([
  "The bearer of bad news needs a Bearer token",
  "Basic information about risk-assessment-for-the-quarter",
  'https://example.com:8080/a {"max_tokens": "5", "next_page_token": "x"}',
])("leaves %s", (text) => expect(maskText(text)).toBe(text));

test("knows credential keys in any style", () => {
  const secret = ["Authorization", "X-Api-Key", "apiKey", "DB_PASSWORD", "set-cookie", "refresh_token", "clientSecret"];
  const plain = ["max_tokens", "input_tokens", "effect_key", "key", "nextPageToken", "secretary", "author"];
  expect([...secret, ...plain].filter(isCredentialKey)).toEqual(secret);
});

test("masks a credential that runs on for megabytes", () => {
  const run = "a1".repeat(4_000_000);
  expect(maskText(`Bearer ${run}`)).toBe("Bearer [masked]");
  expect(maskText(`sk-${run}`)).toBe("[masked]");
});
