import { describe, expect, test } from "vitest";
import { z } from "zod";
import { outcome, sessionOn, set } from "../../test/support/given.ts";
import { ExactNumber } from "../json/json.ts";
import { actionsFor } from "../session/reviews/actions.ts";
import { resumeValuesOf } from "./task.ts";

const TASK = { checkpoint: "c", id: "t", agent: "ask" };

function graph() {
  const session = sessionOn(undefined, { sum: 9 });
  let interrupts = [];
  return {
    ...session,
    asks(value, response_schema?, id = "i") {
      interrupts = [{ id, value, response_schema }];
      session.record({ graph_task: { ...TASK, interrupts }, cannot: ["take_long_answers"] });
    },
    fails(resumed, type = "Error") {
      const steps = [{ agent: "ask", status: "failed", error: { message: "no", type }, key: "c t" }];
      session.record({ graph_task: { ...TASK, resumed }, steps });
    },
    /** As the adapter of format 1 did. */
    asked: (title, data, more = {}) =>
      session.record({ questions: [{ title, data, agent: "ask", key: "c i 0", ...more }] }),
    open: () => session.state().reviews,
    offers: () => actionsFor(session.state(), session.state().reviews[0], null),
    gets: (now = interrupts, as_of?) => resumeValuesOf(session.state(), session.entries(), now, as_of)[0]?.value,
  };
}

const args = { sum: 9 };
const action_request = { action: "refund", args };
const inbox = (...allowed) => ({
  action_request,
  config: Object.fromEntries(
    ["accept", "edit", "respond", "ignore"].map((one) => [`allow_${one}`, allowed.includes(one)]),
  ),
});
const python = {
  action_requests: [{ name: "refund", args }],
  review_configs: [
    { action_name: "refund", allowed_decisions: ["edit", "reject"], args_schema: { required: ["sum"] } },
  ],
};
const no = { note: "Too late" };

test.each([
  ...[false, null, 0, "", [1]].map((answer) => ["Which?", "approve", { answer }, answer]),
  ["Go on?", "approve", {}, true],
  ["Go on?", "skip", { answer: true }, false],
  [inbox("accept"), "approve", {}, [{ type: "accept", args: action_request }]],
  [inbox("edit"), "approve", { answer: args }, [{ type: "edit", args: action_request }]],
  [inbox("respond", "ignore"), "skip", no, [{ type: "response", args: "Too late" }]],
  [inbox("respond", "ignore"), "skip", {}, [{ type: "ignore", args: null }]],
  [inbox("accept", "ignore"), "skip", no, [{ type: "ignore", args: "Too late" }]],
  [python, "skip", no, { decisions: [{ type: "reject", message: "Too late" }] }],
  [
    python,
    "approve",
    { answer: { sum: 1 } },
    { decisions: [{ type: "edit", edited_action: { name: "refund", args: { sum: 1 } } }] },
  ],
  [{ type: "holdshort_call", name: "refund", arguments: args }, "skip", no, { kind: "deny", reason: "Too late" }],
])("an interrupt %j, on %s with %j, is resumed with %j", (value, action, more, got) => {
  const g = graph();
  g.asks(value);
  expect(g.gets()).toBeUndefined();
  g.decide(action, more);
  expect([g.gets(), g.gets(undefined, g.state().seq - 1)]).toEqual([got, undefined]);
});

test.each([
  [inbox("accept", "edit"), "skip", {}],
  [inbox("edit"), "approve", { answer: { sum: "forty" } }],
  [inbox("edit"), "approve", { answer: { type: "ignore" } }],
  [python, "approve", {}],
  [python, "approve", { answer: { total: 1 } }],
  ["How many?", "approve", { answer: new ExactNumber("9007199254740993") }],
])("an interrupt %j cannot be given %s with %j", (value, action, more) => {
  const g = graph();
  g.asks(value);
  expect(outcome(g, () => g.decide(action, more)).refused?.unchanged).toBe(true);
});

const allowedDecisions = ["approve", "reject"];
const request = { name: "refund", args };
test.each([
  [inbox("accept", "ignore")],
  [[{ action_request, config: { allowedDecisions } }]],
  [{ action_request, allowed_decisions: ["accept", "ignore"] }],
  [{ actionRequests: [request], reviewConfigs: [{ actionName: "other" }, { actionName: "refund", allowedDecisions }] }],
  [{ actionRequests: [request], reviewConfigs: [{ allowedDecisions }] }],
  [{ actionRequests: [{ ...request, allowedDecisions }] }],
  [{ actionRequests: [request], allowedDecisions }],
  [{ action_requests: [request], review_configs: [{ action_name: "refund", allowed_decisions: allowedDecisions }] }],
  [{ type: "tool_approval", ...request, allowedDecisions }],
  [{ type: "tool_approval", ...request }, { properties: { type: { enum: allowedDecisions } } }],
  [{ type: "holdshort_call", name: "refund", arguments: args, allow: ["approve", "skip"] }],
])("%j takes a yes or a no, and neither an edit nor a result", (value, schema) => {
  const g = graph();
  g.asks(value, schema);
  expect(g.open()[0].call.allow).toEqual(["approve", "skip"]);
  for (const answer of [{ sum: 1 }, "paid"])
    expect(outcome(g, () => g.decide("approve", { answer })).refused?.code).toBe("invalid_action");
});

describe("a skip of an interrupt with a response schema", () => {
  const choice = z.enum(["accept", "Reject"]).meta({ id: "Choice" });
  test.each([
    [z.boolean(), false],
    [z.number().nullable(), null],
    [z.enum(["yes", "no"]), "no"],
    [z.object({ approved: z.boolean() }), { approved: false }],
    [z.object({ approved: z.boolean(), reason: z.string() }), { approved: false, reason: "Too late" }],
    [z.object({ decision: choice, sum: z.number().optional() }), { decision: "Reject" }],
    [z.union([z.object({ type: z.literal("approve") }), z.object({ type: z.literal("deny") })]), { type: "deny" }],
  ])("gives the no that it has (%#)", (schema, got) => {
    const g = graph();
    g.asks("Go on?", z.toJSONSchema(schema));
    g.decide("skip", no);
    expect(g.gets()).toEqual(got);
  });

  test.each([
    z.number(),
    z.string(),
    z.literal(true),
    z.enum(["small", "large"]),
    z.object({ urgent: z.boolean() }),
    z.object({ notify: z.enum(["yes", "no"]) }),
    z.looseObject({ sum: z.number().optional() }),
    z.object({ approved: z.boolean(), sum: z.number() }),
  ])("is not offered where it has none (%#)", (schema) => {
    const g = graph();
    g.asks("Go on?", z.toJSONSchema(schema));
    expect(g.offers()).toEqual(["approve", "reject"]);
  });
});

test("an answer stands for the same question, and another is asked with what has changed", () => {
  const g = graph();
  g.asks({ sum: 9 });
  g.decide("approve");
  g.asks({ sum: 9 });
  expect([g.open(), g.gets()]).toEqual([[], true]);
  g.asks({ sum: 900 });
  expect([g.open()[0].earlier, g.gets(), g.state().step_log]).toEqual([{ data: { sum: 9 } }, undefined, []]);
  g.decide("approve");
  g.asks({ sum: 901 });
  expect(g.state().step_log[0].error.message).toMatch("asks something else each time");
});

test("an open question is closed when its task asks something else, in that place or the next", () => {
  const g = graph();
  for (const [value, id] of [
    ["A?", "i"],
    ["A?", "i"],
    ["B?", "i"],
    ["C?", "j"],
  ]) {
    g.asks(value, undefined, id);
    expect(g.open().map(({ title }) => title)).toEqual([value]);
  }
  expect(g.entries().filter(({ opens }) => opens)).toHaveLength(3);
});

test("an edit that comes with an answer may reword its question, until a person steps in again", () => {
  const g = graph();
  g.asks("Refund 9?");
  g.decide("approve", set("/sum", 4));
  g.asks("Refund 4?");
  expect([g.open(), g.gets()]).toEqual([[], true]);
  g.change(set("/sum", 900));
  g.asks("Refund 900?");
  expect([g.open().length, g.gets()]).toEqual([1, undefined]);
});

test("a failure lists its node's answers, a retry keeps them, and ask_again takes them back", () => {
  const g = graph();
  g.asks("Which card?");
  expect(outcome(g, () => g.decide("approve", { ask_again: true })).refused.paths).toEqual(["/ask_again"]);
  g.decide("approve", { answer: "expired" });
  g.fails(1);
  expect(g.open()[0].answers).toMatchObject([{ title: "Which card?", verdict: { answer: "expired" } }]);
  g.decide("retry");
  expect(g.gets()).toBe("expired");
  g.fails(1);
  g.decide("retry", { ask_again: true });
  expect(g.gets()).toBeUndefined();
});

test.each([
  [0, "ZodError", undefined],
  [1, "ZodError", 7],
  [0, "Error", 7],
])("a node that had taken %i answers and failed with a %s is retried with %s", (resumed, type, got) => {
  const g = graph();
  g.asks("How many?", { type: "number" });
  g.decide("approve", { answer: 7 });
  g.fails(resumed, type);
  g.decide("retry");
  expect(g.gets()).toBe(got);
});

describe("a question of format 1", () => {
  const batch = (allowed) => [
    { id: "i", value: { actionRequests: [request], reviewConfigs: [{ allowedDecisions: allowed }] } },
  ];
  /** Its decision has no verdict. */
  function decided(g, action, more) {
    g.decide(action, more);
    delete g.entries().at(-1).verdict;
  }

  test("is carried out where the graph allows its decision, and otherwise asked again", () => {
    const g = graph();
    g.asked("Allow refund?", request);
    decided(g, "approve", { answer: { sum: 4 } });
    const editedAction = { name: "refund", args: { sum: 4 } };
    expect(g.gets(batch(["edit"]))).toEqual({ decisions: [{ type: "edit", editedAction }] });
    expect(g.gets(batch(allowedDecisions))).toBeUndefined();
  });

  test.each([
    ["skip", {}],
    ["approve", { answer: new ExactNumber("9007199254740993") }],
  ])("is asked again where the graph cannot take its %s", (action, more) => {
    const g = graph();
    g.asked("How many?", "How many?", { response_schema: { type: "number" } });
    decided(g, action, more);
    g.record({ cannot: ["take_long_answers"] });
    g.asks("How many?", { type: "number" });
    expect([g.gets(), g.offers()]).toEqual([undefined, ["approve", "reject"]]);
  });

  test("can be taken back after a failure", () => {
    const g = graph();
    g.asked("Which?", "Which?");
    decided(g, "approve", { answer: "a" });
    g.asks("Which?");
    expect(g.gets()).toBe("a");
    g.fails(1);
    g.decide("retry", { ask_again: true });
    expect(g.gets()).toBeUndefined();
  });
});
