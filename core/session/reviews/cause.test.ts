import { expect, test } from "vitest";
import { causeSignature, generalise, withVaryingPartsLeftOut } from "./cause.ts";

const review = { review_id: "r", kind: "failed_step", subject: "failed_step", title: "", agent: "enrich" } as const;
const causeOf = (message) => causeSignature("leads", review, { message });

const FAULTS = [
  ["Timed out after 30000 ms", "Timed out after 1.5s", "Timed out after 2 minutes"],
  [
    "No account 550e8400-e29b-41d4-a716-446655440000",
    "No account 7",
    "No account deadbeefcafe",
    "No account cus_QxZabcDef",
  ],
  ["Can't find 'Initech' in the CRM", 'Can\'t find "Acme, Inc." in the CRM', "Can't find 'O'Neil Ltd' in the CRM"],
  ["Quota resets at 2026-03-04T09:30:00Z", "Quota resets at Wed, 04 Mar 2026 09:30:00 GMT", "Quota resets at 9:30 pm"],
  ["Refused 1 entry: 4", "Refused 3 entries: 4, 17, 200"],
  ["GET https://crm.example/a/b?x=y failed", "GET https://crm.example/other failed"],
  ["GET https://billing.example/a failed"],
  ["Bounced: sales@acme.example (request_id=abcXYZ)", "Bounced: a.b+c@other.example (request_id=k9)"],
  [
    '400 {"error":{"type":"overloaded","message":"Try in 5 s"},"id":"x"}',
    '529 {"error":{"type":"overloaded","message":"Try in 20 s"},"id":"y"}',
  ],
  ['400 {"error":{"type":"invalid","message":"Prompt is too long"},"id":"x"}'],
  [
    'Traceback (most recent call last):\n  File "a.py", line 3\nKeyError: 1',
    'Traceback (most recent call last):\n  File "b.py"\nKeyError: 2',
  ],
  ['Traceback (most recent call last):\n  File "a.py", line 3\nZeroDivisionError: division by zero'],
  ["connect ECONNREFUSED 10.0.0.1:443", "connect ECONNREFUSED 10.0.3.77:8080"],
  ["connect ETIMEDOUT 10.0.0.1:443"],
];

test.each(FAULTS)("ids, numbers, times and quoted values do not split the cause of: %s", (...messages) => {
  expect([...new Set(messages.map(causeOf))]).toHaveLength(1);
});

test("different faults of one agent stay apart", () => {
  expect(new Set(FAULTS.map(([message]) => causeOf(message))).size).toBe(FAULTS.length);
});

test("faults in a contract are told apart by field, but not by the place in an array or the value", () => {
  const at = (path, message) => causeSignature("leads", { ...review, errors: [{ path, message }] }, undefined);
  expect(at("/payload/rows/0/n", 'is the text "82"')).toBe(at("/payload/rows/7/n", 'is the text "many"'));
  expect(at("/payload/company", "is required")).not.toBe(at("/payload/email", "is required"));
});

test.each([
  ["Card 41112222 was declined", "Card [masked] was declined"],
  ["No order ord-991 for ann@example.com", "No order ord-[masked] for [masked]"],
])("masking %s leaves its cause as it was", (clear, masked) => {
  expect(generalise(masked)).toBe(generalise(clear));
});

test("a cause's name keeps the endings of its words", () => {
  expect(withVaryingPartsLeftOut('"Initech" is asking for 800 seats')).toBe("… is asking for … seats");
});
