import { expect, test } from "vitest";
import { only, outcome, refusal, sessionOn, set } from "../../../test/support/given.ts";
import { ExactNumber } from "../../json/json.ts";
import { effectsInScope } from "../effects.ts";

const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const TEXT = { type: "string" };
const CALL = { name: "refund", arguments: { sum: 90 }, parameters: object({ sum: { type: "number" } }) };
const calling =
  (more = {}) =>
  (s) =>
    s.ask({ call: { ...CALL, ...more } });
const asking =
  (more = {}) =>
  (s) =>
    s.ask(more);
const decides =
  (action, more = {}) =>
  (s) =>
    s.decide(action, more);
const stage = (more = {}, pipeline = {}) => ({ stages: [{ name: "a", ...more }, { name: "b" }], ...pipeline });
const branches = (x) => ({ stages: [{ name: "both", parallel: [{ name: "x", ...x }, { name: "y" }] }] });
const paidAndFailed = (s) => [s.effect("a", "refund"), s.fail("a")];
const LIMIT = 2 ** 53;

const ROWS = {
  "a call runs as shown, and a note is only a note": {
    given: calling(),
    when: decides("approve", { note: '{"sum": 40}' }),
    expected: { verdict: { kind: "run", arguments: { sum: 90 } } },
  },
  "a call runs as edited": {
    given: calling(),
    when: decides("approve", { answer: { sum: 40 } }),
    expected: { verdict: { kind: "run", arguments: { sum: 40 } } },
  },
  "a text stands for a call's result": {
    given: calling(),
    when: decides("approve", { answer: "Done by hand" }),
    expected: { verdict: { kind: "result", result: "Done by hand" } },
  },
  "a skip denies a call, with the note as the reason": {
    given: calling(),
    when: decides("skip", { note: "Too much" }),
    expected: { verdict: { kind: "deny", reason: "Too much" }, status: "running" },
  },
  "arguments must fit the parameters": {
    given: calling(),
    when: decides("approve", { answer: { sum: "forty" } }),
    expected: refusal("contract_violation", "/answer/sum"),
  },
  ...Object.fromEntries(
    [false, true, null, 40, []].map((answer) => [
      `${JSON.stringify(answer)} is no answer to a call`,
      { given: calling(), when: decides("approve", { answer }), expected: refusal("invalid_request", "/answer") },
    ]),
  ),
  "a denial takes no answer": {
    given: calling(),
    when: decides("skip", { answer: { sum: 40 } }),
    expected: refusal("invalid_request", "/answer"),
  },
  ...Object.fromEntries(
    [
      ["approve", "approve", undefined, "/answer"],
      ["edit", "approve", { sum: 40 }, "/answer"],
      ["respond", "approve", "Done", "/answer"],
      ["skip", "skip", undefined, "/action"],
    ].map(([missing, action, answer, path]) => [
      `a call that does not allow ${missing} refuses it`,
      {
        given: calling({ allow: ["approve", "edit", "respond", "skip"].filter((one) => one !== missing) }),
        when: decides(action, { answer }),
        expected: refusal("invalid_action", path),
      },
    ]),
  ),
  ...Object.fromEntries(
    [false, null, 0, ""].map((answer) => [
      `a question's answer ${JSON.stringify(answer)} is not replaced`,
      { given: asking(), when: decides("approve", { answer }), expected: { verdict: { kind: "answer", answer } } },
    ]),
  ),
  "an entered URL is checked": {
    given: asking({ response_schema: { type: "string", format: "uri" } }),
    when: decides("approve", { answer: "not a url" }),
    expected: refusal("contract_violation", "/answer"),
  },
  "a bound is exact": {
    given: asking({ response_schema: { maximum: LIMIT } }),
    when: decides("approve", { answer: new ExactNumber("9007199254740993") }),
    expected: refusal("contract_violation", "/answer"),
  },

  "a failed step cannot be marked done without its output": {
    on: stage({ output: { required: ["email"] } }),
    given: (s) => s.fail("a"),
    when: decides("approve"),
    expected: refusal("contract_violation", "/payload/email"),
  },
  "a failed step is marked done with its output, beside keys that it does not know": {
    on: stage({ output: object({ email: TEXT }, { required: ["email"], additionalProperties: false }) }),
    payload: { text: "hello" },
    given: (s) => s.fail("a"),
    when: decides("approve", set("/email", "sales@acme.example")),
    expected: { runs: ["b"] },
  },
  "an edit of a held result is held to the stage's output": {
    on: stage({ hold: "after", output: object({ email: TEXT }) }),
    given: (s) => s.pass("a", { email: "sales@acme.example" }),
    when: decides("approve", set("/email", 42)),
    expected: refusal("contract_violation", "/payload/email"),
  },
  "an edit is held to the pipeline's input": {
    on: stage({}, { input: object({ text: TEXT }) }),
    payload: { text: "hello" },
    given: (s) => s.change(set("/text", "again")),
    when: (s) => s.change(set("/text", 42)),
    expected: refusal("contract_violation", "/payload/text"),
  },
  "also in a key that the input covers without naming it, and that only people have changed": {
    on: stage({}, { input: object({}, { additionalProperties: TEXT }) }),
    payload: { text: "hello" },
    given: (s) => s.change(set("/text", "again")),
    when: (s) => s.change(set("/text", 42)),
    expected: refusal("contract_violation", "/payload/text"),
  },
  "but not where a stage has written since": {
    on: stage({}, { input: object({ text: TEXT }, { additionalProperties: false }) }),
    payload: { text: "hello" },
    given: (s) => s.pass("a", { text: "rewritten" }),
    when: (s) => s.change({ patch: [...set("/text", 42).patch, ...set("/extra", 1).patch] }),
    expected: { payload: { text: 42, extra: 1 } },
  },
  "a stage's write frees only the path that it wrote": {
    on: stage({}, { input: object({ order: object({ id: TEXT }) }) }),
    payload: { order: { id: "A-1" } },
    given: (s) => s.pass("a", { order: { id: "A-1", paid: true } }),
    when: (s) => s.change(set("/order/id", 42)),
    expected: refusal("contract_violation", "/payload/order/id"),
  },
  "an entered text is held to the format that the due stage wants": {
    on: stage({ input: object({ site: { format: "uri" }, link: { format: "uri" } }) }),
    payload: { link: "an agent's own" },
    given: (s) => s.fail("a"),
    when: (s) => s.change(set("/site", "not a url")),
    expected: refusal("contract_violation", "/payload/site"),
  },
  "an editable field may change, even where it is missing": {
    on: stage({ hold: { at: "before", editable: ["/refund/amount"] } }),
    when: decides("approve", set("/refund", { amount: 40 })),
    expected: { runs: ["a"] },
  },
  "no other may": {
    on: stage({ hold: { at: "before", editable: ["/refund/amount"] } }),
    payload: { refund: { amount: 900, to: "Acme" } },
    when: decides("approve", set("/refund", { amount: 40, to: "Initech" })),
    expected: refusal("contract_violation", "/payload/refund/to"),
  },
  "nor by an edit ahead of the decision": {
    on: stage({ hold: { at: "before", editable: ["/amount"] } }),
    when: (s) => s.change(set("/to", "Initech")),
    expected: refusal("contract_violation", "/payload/to"),
  },

  "the edit of a draft is what goes in": {
    given: (s) => s.propose("a", { reply: { text: "rude", to: "sales" } }),
    when: decides("approve", { patch: [{ op: "replace", path: "/reply/text", value: "kind" }] }),
    expected: { payload: { reply: { text: "kind", to: "sales" } } },
  },
  "so is an edit that was made while it waited": {
    given: (s) => [s.propose("a", { reply: "rude" }), s.change(set("/reply", "kind"))],
    when: decides("approve"),
    expected: { payload: { reply: "kind" } },
  },
  "an edited item is appended once": {
    on: stage({}, { reducers: { notes: "append", total: "sum" } }),
    payload: { notes: ["first"], total: 0.1 },
    given: (s) => s.propose("a", { notes: "rude", total: 5 }),
    when: decides("approve", {
      patch: [{ op: "replace", path: "/notes/1", value: "kind" }, ...set("/total", 0.3).patch],
    }),
    expected: { payload: { notes: ["first", "kind"], total: 0.3 } },
  },
  "a draft is held to its stage's output and writes": {
    on: stage({ output: object({ reply: TEXT }, { required: ["other"] }), writes: ["reply"] }),
    given: (s) => s.propose("a", { reply: "fine", price: 1 }),
    when: decides("approve", set("/reply", 42)),
    expected: refusal("contract_violation", "/payload/reply", "/payload/price"),
  },
  "the edit of a branch's result is what merges": {
    on: branches({ hold: "after" }),
    given: (s) => [s.pass("x", { size: 900 }), s.pass("y", {})],
    when: decides("approve", { patch: [{ op: "replace", path: "/size", value: 40 }] }),
    expected: { status: "completed", payload: { size: 40 } },
  },

  "an edit does not cross an effect unasked": {
    on: stage(),
    given: paidAndFailed,
    when: decides("retry", set("/amount", 40)),
    expected: refusal("effects_undecided"),
  },
  "nor does an edit ahead of the retry": {
    on: stage(),
    given: paidAndFailed,
    when: (s) => s.change(set("/amount", 40)),
    expected: refusal("effects_undecided"),
  },
  "nor one without a pipeline": {
    given: paidAndFailed,
    when: decides("retry", set("/amount", 40)),
    expected: refusal("effects_undecided"),
  },
  "nor one while the step that made it is held": {
    on: stage({ hold: "after" }),
    given: (s) => [s.effect("a", "refund"), s.pass("a")],
    when: (s) => s.change(set("/amount", 40)),
    expected: refusal("effects_undecided"),
  },
  "nor one that goes on without the failed stage": {
    on: stage(),
    payload: { amount: 80 },
    given: paidAndFailed,
    when: decides("approve", set("/amount", 40)),
    expected: refusal("effects_undecided"),
  },
  "supplying that stage's output crosses nothing": {
    on: stage(),
    given: paidAndFailed,
    when: decides("approve", set("/receipt", "re-1")),
    expected: { runs: ["b"] },
  },
  "nor a revert": {
    on: stage(),
    given: (s) => [s.effect("a", "refund"), s.pass("a")],
    when: (s) => s.change({ revert_to: 0 }),
    expected: refusal("effects_undecided"),
  },
  "an edit after the stage has passed crosses nothing": {
    on: stage(),
    given: (s) => [s.effect("a", "refund"), s.pass("a")],
    when: (s) => s.change(set("/amount", 40)),
    expected: { runs: ["b"] },
  },
  "ending the run crosses nothing": {
    on: stage(),
    given: paidAndFailed,
    when: decides("reject", { revert_to: 0 }),
    expected: { status: "rejected" },
  },
};

test.each(Object.entries(ROWS))("guarantee 13: %s", (_, { on, payload, given, when, expected }) => {
  const session = sessionOn(on, payload);
  given?.(session);
  expect(only(expected, outcome(session, when))).toEqual(expected);
});

test.each([
  [{}, ["refund"]],
  [{ ...set("/amount", 40), effects: "same" }, ["refund"]],
  [{ ...set("/amount", 40), effects: "new" }, []],
])("a retry with %j leaves the effects %j counted as done", (request, done) => {
  const session = sessionOn(stage());
  paidAndFailed(session);
  session.decide("retry", request);
  expect(effectsInScope(session.state(), "a").map(({ name }) => name)).toEqual(done);
});
