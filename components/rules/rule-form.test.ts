import { describe, expect, test } from "vitest";
import { stringifyJson } from "@/core/json/text.ts";
import { rule as ruleSchema } from "@/core/protocol/admin/rule.ts";
import { checkRules, compileRule } from "@/core/rules/compile.ts";
import { readAmount, typedForm } from "@/core/rules/wording/numbers.ts";
import { sentenceOf } from "@/core/rules/wording/words.ts";
import { LARGE, rule, SMALL, upTo } from "@/test/support/rules.ts";
import { EMPTY_ROW } from "./condition-rows.ts";
import { formFrom, offersOf } from "./from-review.ts";
import { takerOf } from "./overlap.ts";
import { formOf, NEW_FORM, ruleOf } from "./rule-form.ts";

const row = (field, comparison, value = "", more = {}) => ({ ...EMPTY_ROW, field, comparison, value, ...more });
const read = (rows, more = {}) => ruleOf({ ...NEW_FORM, rows, ...more }, ["taken"]);
const fields = (properties) => ({ properties });

describe("a typed number", () => {
  test.each([
    ["50", "50"],
    ["100", "100"],
    ["1,000", "1000"],
    ["3,75", "3.75"],
    ["0,125", "0.125"],
    [".5", "0.5"],
    ["1 500", "1500"],
    ["1'500.50", "1500.5"],
    ["1,234,567", "1234567"],
    ["1.234.567,80", "1234567.8"],
    ["1234,567", "1234.567"],
    ["−20.00", "-20"],
    ["-0", "0"],
    ["1.1250", "1.125"],
    ["1e+21", "1e+21"],
    ["9,007,199,254,740,993", "9007199254740993"],
    ["0.10000000000000000001", "0.10000000000000000001"],
  ])("%s is %s, and is shown in a form that reads the same", (typed, exact) => {
    const { value } = readAmount(typed) as { value: number };
    expect(stringifyJson(value)).toBe(exact);
    expect(readAmount(typedForm(value))).toEqual({ value });
  });

  test.each([
    ["1,500", "Write 1500 or 1.5"],
    ["1.000", "Write 1000 or 1"],
    ["-1.125", "Write -1125 or -1.1250"],
    ...["", "-", "5k", "$5", "1,00,000", "1,000,5", "1 5", "0x10", "5.", "Infinity"].map((text) => [text, "a number"]),
  ])("%j is refused", (typed, words) => {
    expect(readAmount(typed)).toEqual({ mistake: expect.stringContaining(words) });
  });
});

describe("the form", () => {
  test("gives a rule that approves up to an amount a lower bound, and each condition its type", () => {
    const made = read([
      row("sum", "maximum", "50"),
      row("order.shop", "oneOf", "DE\n FR \n"),
      row("order.note", "startsWith", "a.b"),
      row("order.state", "isNot", "lost"),
      row("gift", "no"),
    ]).rule;
    const { judge } = compileRule(made);
    const order = { shop: "FR", note: "a.b c", state: "sent" };
    const outcome = (change) => {
      const { fits, doubts } = judge({ sum: 50, gift: false, order, ...change });
      return doubts.length > 0 ? "doubt" : fits;
    };
    expect([{}, { sum: -1 }, { sum: 51 }, { gift: true }].map(outcome)).toEqual([true, false, false, false]);
    const orders = [{ note: "axb" }, { shop: "US" }, { state: "lost" }, { state: 5 }];
    expect(orders.map((one) => outcome({ order: { ...order, ...one } }))).toEqual([false, false, false, "doubt"]);
    expect([{ sum: "5" }, { gift: "no" }, { order: {} }].map(outcome)).toEqual(["doubt", "doubt", "doubt"]);
    expect(ruleOf(formOf(made), []).rule).toEqual(made);
    expect(sentenceOf(made)).toBe(
      "Any approval or question, where sum is from 0 to 50 and order.shop is “DE” or “FR” and order.note starts with “a.b” and order.state is not “lost” and gift is no: approve, at most 100 a day",
    );
  });

  test("adds no lower bound to a rule that denies, or that has one", () => {
    const upper = row("sum", "maximum", "50");
    expect(read([upper], { outcome: "deny" }).rule.when).toEqual(fields({ sum: { type: "number", maximum: 50 } }));
    expect(read([upper, row("sum", "exclusiveMinimum", "5")]).rule.when).toEqual(
      fields({ sum: { type: "number", maximum: 50, exclusiveMinimum: 5 } }),
    );
  });

  const approve = { action: "approve", daily_cap: 100 };
  const given = (when) => rule("r", { call: "refund" }, when, approve);
  test.each([
    [{ ...SMALL, then: approve }, "refund, where sum is from 0 to 50: approve, at most 100 a day"],
    [LARGE, "sum is at least 1,000: send to finance, urgent priority, due in 1 hour, escalate to leads once overdue"],
    [
      rule("r", { pipeline: "p", agent: "pay" }, undefined, {
        ...approve,
        spot_check: 0.07,
        team: "A",
        reserved: true,
      }),
      "Any approval or question of pay in p: approve, at most 100 a day, spot-check 7%. If it is left to a person: reserve for A",
    ],
    [rule("r", undefined, undefined, { due_in_ms: 1234, reserved: false }), "due in 1.234 seconds"],
    [{ name: "r", on: "completed", then: { spot_check: 0.00125 } }, "Any completed session: spot-check 0.125%"],
    [given(fields({ "a.b": { type: "string", pattern: "\\$" } })), "a\\.b contains “$”"],
    [given(fields({ sum: { type: "integer", maximum: 5 } })), "sum is a whole number and sum is at most 5"],
    [given({ anyOf: [upTo(5), { required: ["gift"] }] }), "(sum is from 0 to 5, or gift is there)"],
    [given(fields({ id: { pattern: "^A\\d+" }, " x": { const: 1 } })), "id fits the pattern ^A\\d+"],
    [given(fields({ id: { not: { const: "x" } } })), "id is not “x”"],
    [given(fields({ id: { const: " x" }, tags: { uniqueItems: true } })), "tags passes a further test (uniqueItems)"],
    [given(false), "nothing ever fits"],
  ])("saves %j as it came", (saved, words) => {
    const again = ruleOf(formOf(saved), []).rule;
    expect(again).toEqual(saved);
    Array.from(checkRules([ruleSchema.parse(again)]));
    expect(sentenceOf(saved)).toContain(words);
  });

  test("leaves out what it no longer shows", () => {
    const form = { ...formOf(LARGE), percent: "5 %" };
    expect(ruleOf({ ...form, outcome: "deny" }, []).rule.then).toEqual({ action: "deny", daily_cap: 100 });
    const { match, then } = ruleOf({ ...form, on: "completed" }, []).rule;
    expect([match, then]).toEqual([undefined, { spot_check: 0.05, team: "finance" }]);
  });

  test.each([
    [[row("", "is", "x")], {}, "row 0", "Name a field"],
    [[row("sum", "maximum", "5", { floor: "" })], {}, "row 0", "The lower bound must be a number"],
    [[row("sum", "maximum", "-5")], {}, "row 0", "No number is within both bounds"],
    [[row("id", "is", "[masked:0123456789ab]")], {}, "row 0", "is a mask"],
    [[row("id", "isNot", "a"), row("id", "isNot", "b")], {}, "row 1", "already has"],
    [[row("id", "is", "a"), row("id.x", "yes")], {}, "row 1", "another type"],
    [[], { name: " taken " }, "name", "Another rule"],
    [[], { cap: "2.5" }, "cap", "whole number"],
    [[], { percent: "101" }, "percent", "at most 100"],
    [[], { kind: "failed_step" }, "outcome", "Only approvals"],
    [[], { outcome: "route" }, "team", "Give a team"],
    [[], { outcome: "route", team: "A", escalateTo: "A" }, "escalateTo", "another team"],
  ])("makes no rule of %j with %j", (rows, more, field, words) => {
    expect(read(rows, more)).toEqual({ mistakes: { [field]: expect.stringContaining(words) } });
  });
});

test("a review gives its match and its fields, but no masked value", () => {
  const values = { "/iban": "x [masked:0123456789ab]", "/order/sum": 40, "/items/0": 1, "/tags": [], "/a~1b": true };
  const card = { source: "arguments", fields: Object.entries(values).map(([path, value]) => ({ path, value })) };
  const review = { pipeline: "shop", kind: "question", agent: "clerk", call: { name: "refund" }, card } as never;
  expect(offersOf(review).map((offer) => offer.row)).toEqual([
    row("iban", "is"),
    row("order.sum", "maximum", "40"),
    row("a/b", "yes"),
  ]);
  const made = ruleOf(formFrom(review), ["approve refund"]).rule;
  expect([made.name, sentenceOf(made)]).toEqual([
    "approve refund 2",
    "refund in shop, where order.sum is from 0 to 40: approve, at most 100 a day",
  ]);
});

test("a workflow's repeated call is offered under its step's name, and one without a number starts unfinished", () => {
  const gate = (path, value) => ({
    kind: "approval",
    agent: "pay",
    card: { source: "payload", fields: [{ path, value }] },
  });
  expect(formFrom(gate("/pay#2/result/sum", 40)).rows).toEqual([row("pay.result.sum", "maximum", "40")]);
  expect(ruleOf(formFrom(gate("/pay/args", [40])), []).rule).toBeUndefined();
});

test.each([
  [SMALL, { ...SMALL, when: upTo(20) }, true],
  [SMALL, { ...SMALL, when: upTo(51) }, false],
  [SMALL, { ...SMALL, when: upTo(20, "fee") }, false],
  [SMALL, { ...SMALL, match: {} }, false],
  [SMALL, LARGE, false],
  [{ ...SMALL, when: undefined }, LARGE, true],
  [{ ...SMALL, match: {} }, { ...LARGE, match: {}, when: upTo(5) }, false],
  [{ ...LARGE, when: fields({ sum: { exclusiveMinimum: 1000 } }) }, LARGE, false],
  [{ ...LARGE, when: fields({ a: { enum: ["x", "y"] } }) }, { ...SMALL, when: fields({ a: { const: "x" } }) }, true],
  [rule("all", {}, undefined, { team: "A" }), { name: "c", on: "completed", then: { spot_check: 1 } }, false],
])("%j takes all of %j: %s", (earlier, later, takes) => {
  expect(takerOf(later, [earlier])).toBe(takes ? earlier : undefined);
});
