import { expect, test } from "vitest";
import { atLeast, sessionOn, set } from "../../test/support/given.ts";
import { cardOf } from "./card.ts";
import { subjectOf } from "./subject.ts";
import { previewOf } from "./words.ts";

const REFUND = { name: "Acme", refund: { amount: 950, orderId: "A-1026" }, lines: [{ sku: 1 }] };
const gate = (hold, more = {}) => ({ stages: [{ name: "pay", hold, ...more }] });

function cardIn(session) {
  const [review] = session.state().reviews;
  return cardOf(review.title, subjectOf(session.state(), review, session.contract()), (value) => value);
}

test("with nothing configured, a gate shows the payload's values", () => {
  const card = cardIn(sessionOn(gate("before"), REFUND));
  expect(card.title).toBe("Approve before pay runs");
  expect(previewOf(card)).toBe("Name Acme · Amount 950 · Order id A-1026 · Lines 1 item");
  expect(card.fields[1]).toEqual({ label: "Amount", path: "/refund/amount", value: 950, editable: true });
});

test("a gate shows what its condition and its stage's input name, and why it holds", () => {
  const when = { properties: { refund: atLeast("amount", 200) } };
  const input = { properties: { name: { type: "string", title: "Customer" } } };
  expect(cardIn(sessionOn(gate({ at: "before", when }, { input }), REFUND)).fields).toEqual([
    { label: "Amount", path: "/refund/amount", value: 950, editable: true, reason: "held because it is 200 or more" },
    { label: "Customer", path: "/name", value: "Acme", editable: true, schema: input.properties.name },
  ]);
});

test("fields that their schemas give one title are told apart by their paths", () => {
  const account = { properties: { iban: { title: "Iban" } } };
  const input = { properties: { from: account, to: account } };
  const hold = { at: "before", show: ["/from/iban", "/to/iban"] };
  const card = cardIn(sessionOn(gate(hold, { input }), { from: { iban: "DE1" }, to: { iban: "FR2" } }));
  expect(previewOf(card)).toBe("From iban DE1 · To iban FR2");
});

test("a gate's title, fields and editable paths are its own, and a field in doubt joins them", () => {
  const show = [{ path: "/refund/amount", label: "Sum" }, "/name"];
  const title = "Refund {/refund/amount} to {/name} {now}";
  const hold = { at: "before", title, show, editable: ["/refund"], when: atLeast("risk", 5) };
  expect(cardIn(sessionOn(gate(hold), REFUND))).toEqual({
    title: "Refund 950 to Acme {now}",
    source: "payload",
    fields: [
      { label: "Sum", path: "/refund/amount", value: 950, editable: true },
      { label: "Name", path: "/name", value: "Acme", editable: false },
      {
        label: "Risk",
        path: "/risk",
        value: null,
        editable: false,
        missing: true,
        reason: "held because it is missing",
        schema: { type: "number" },
      },
    ],
  });
});

test("text that a gate cannot judge gets the schema of a number, inside a list too", () => {
  const when = { properties: { amount: { minimum: 1000 }, lines: { items: atLeast("price", 5) } } };
  const { fields } = cardIn(sessionOn(gate({ at: "before", when }), { amount: "5000", lines: [{ price: "7" }] }));
  expect(fields.map(({ schema }) => schema)).toEqual([
    { type: "number" },
    { allOf: [{ items: { properties: { price: { type: "number" } } } }] },
  ]);
});

test("a held step shows its change, with any edit since", () => {
  const session = sessionOn(gate("after"), REFUND);
  session.pass("pay", { name: "Initech", to: { name: "Sales" } });
  session.change(set("/to/name", "Support"));
  expect(cardIn(session).fields).toEqual([
    { label: "Name", path: "/name", value: "Initech", before: "Acme", editable: true },
    { label: "To name", path: "/to/name", value: "Support", editable: true },
  ]);
});

test("a call shows its arguments, and the preview finds the amount among many", () => {
  const session = sessionOn(undefined);
  session.ask({
    call: { name: "refund", arguments: { a: "1", b: "2", c: true, d: null, sum: 900 }, allow: ["approve"] },
  });
  const card = cardIn(session);
  expect([card.source, card.fields.some(({ editable }) => editable)]).toEqual(["arguments", false]);
  expect(previewOf(card)).toBe("Sum 900 · A 1 · B 2 · C yes");
  const wordy = [
    { label: "Reason", value: "The motor stopped after two days" },
    { label: "Sum", value: 9 },
  ];
  expect(previewOf({ fields: wordy })).toBe("Sum 9 · Reason The motor stopped after two days");
});

test("a question that is asked again shows what has changed", () => {
  const session = sessionOn({ stages: [{ name: "pay" }] });
  session.ask({ data: { amount: 120, order: "A-1" } });
  session.decide("approve");
  session.ask({ data: { amount: 900, order: "A-1" } });
  expect(cardIn(session).fields.map(({ value, before }) => [value, before])).toEqual([
    [900, 120],
    ["A-1", undefined],
  ]);
});

test("values that are stored with their types are shown without them", () => {
  const [amount, tier] = [{ $Decimal: "900.50" }, { value: "gold", $class: "shop.Tier" }];
  const refund = { reason: "It leaks at the spout", amount, tier, days: { $Set: [{ $Day: "2026-03-04" }] } };
  const card = cardIn(sessionOn(gate("before"), { refund: { ...refund, $class: "shop.Refund" } }));
  expect(previewOf(card)).toBe("Amount 900.50 · Reason It leaks at the spout · Tier gold · Days 2026-03-04");
  expect(card.fields.map(({ value }) => value)).toEqual(Object.values(refund));
});
