import { expect, test } from "vitest";
import { parseJson } from "../../../core/json/text.ts";
import { totalsOf } from "./totals.ts";

const cardOf = (json) => ({
  title: "Refund",
  source: "arguments" as const,
  fields: Object.entries(parseJson(json)).map(([key, value]) => ({
    label: key,
    path: `/${key}`,
    value,
    editable: true,
  })),
});
const totals = (...cards) => totalsOf(cards.map(cardOf));

test.each([
  [["0.1", "0.2"], "0.3"],
  [["19.90", "1000.10"], "1,020.00"],
  [["9007199254740993", "1"], "9,007,199,254,740,994"],
  [["-0.75", "0.5"], "-0.25"],
  [["1e3", "2.5E-2", "0"], "1,000.025"],
  [["5", "-5"], "0"],
])("%j come to %s", (amounts, sum) => {
  expect(totals(...amounts.map((amount) => `{"amount":${amount}}`))[0].sums).toEqual([{ unit: "", sum }]);
});

test("ids, dates and rates are not added up", () => {
  const card =
    '{"orderId":7,"customer_id":8,"order":9,"created_at":1700000000,"tax_rate":0.2,"order_total":3,"paid":4}';
  expect(totals(card, card).map(({ label }) => label)).toEqual(["order_total", "paid"]);
});

test("each currency has its own sum, and what is in no sum is counted", () => {
  const inCurrency = (amount, currency) => JSON.stringify({ amount, currency });
  const [total] = totals(
    inCurrency(1, "USD"),
    inCurrency(2, "EUR"),
    inCurrency(4, "USD"),
    inCurrency(8, undefined),
    inCurrency(16, "[masked:0123456789ab]"),
    inCurrency("5000", "USD"),
    inCurrency("[masked:0123456789ab]", "USD"),
    inCurrency(undefined, "USD"),
    '{"amount":1e999999999,"currency":"JPY"}',
  );
  expect(total.sums.map(({ sum, unit }) => sum + unit)).toEqual(["5USD", "2EUR", "8"]);
  expect(Object.fromEntries(total.leftOut)).toEqual({
    "in an unknown currency or unit": 1,
    "not a number": 1,
    masked: 1,
    missing: 1,
    "too long to add": 1,
  });
});
