import { describe, expect, test } from "vitest";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import { importRequest } from "../../core/protocol/session.ts";
import { convertRecord } from "./convert.ts";
import { FailureRule } from "./failed-when.ts";

function convert(record, { failedWhen = [], messages = "messages", warn = () => {} } = {}) {
  const rules = failedWhen.map((argument) => new FailureRule(argument));
  const [{ request, problem }] = convertRecord(record, { messages, warn, failedWhen: rules });
  if (problem) throw new Error(problem);
  importRequest.parse(request);
  return request;
}

const added = (request) => request.steps.map((step) => step.patch?.map(({ value }) => value));
const user_context = { user_id: "7", originating_task: "qualify" };

describe("envelopes", () => {
  test("other spellings give the same request", () => {
    const step = {
      agent: "a",
      step_index: 3,
      status: "failed",
      timestamp: "2026-03-04T09:30:00Z",
      error: { message: "no" },
      duration_ms: 1200,
    };
    const loose = { Agent: "a", stepIndex: "3", status: " FAILED", time: 1772616600, error: "no", durationMs: "1200" };
    expect(
      convert({ sessionId: 41, userContext: { userId: 7, OriginatingTask: "qualify" }, stepLog: [loose] }),
    ).toEqual(convert({ session_id: "41", user_context, step_log: [step] }));
  });

  test("unknown fields are kept, and an output is not applied", () => {
    const warnings = [];
    const step_log = [{ agent: "a", status: "ok", model: "m", output: { x: 1 }, usage: 5, metadata: { k: 1 } }];
    const request = convert(
      { session_id: "s", user_context, step_log, tenant: "t" },
      { warn: (text) => warnings.push(text) },
    );
    const metadata = { k: 1, model: "m", output: { x: 1 }, usage: 5, envelope_fields: { tenant: "t" } };
    expect(request.steps).toEqual([{ agent: "a", status: "passed", hold: false, metadata }]);
    expect(warnings).toEqual([expect.stringContaining('"tenant"')]);
    expect(convert({ session_id: "s", user_context, tenant: "t" }).session.user_context.envelope_fields).toEqual({
      tenant: "t",
    });
  });

  test("a handoff's other shape is one passed step", () => {
    const agent_metadata = { source_agent: "a", handoff_timestamp: "2026-03-04", step_index: 4 };
    expect(convert({ session_id: "s", user_context, agent_metadata }).steps).toEqual([
      { agent: "a", status: "passed", step_index: 4, timestamp: "2026-03-04T00:00:00.000Z" },
    ]);
  });

  test.each([
    [{ payload: {}, user_context: { user_id: "u" } }, "lacks /session_id, /user_context/originating_task"],
    [
      { session_id: "s", user_context, step_log: [{ agent: "a", status: "maybe" }] },
      '/step_log/0/status is the text "maybe"',
    ],
    [{ session_id: "s", user_context, step_log: [{ status: "ok" }] }, "/step_log/0/agent is missing"],
    [{ session_id: "s", user_context, payload: [] }, "/payload is an array"],
  ])("names the fault in %j", (record, message) => {
    expect(() => convert(record)).toThrow(message);
  });
});

describe("transcripts", () => {
  const ask = { role: "user", content: "Book it" };
  const call = { role: "assistant", content: null, tool_calls: [{ id: "1", function: { name: "book" } }] };
  const refusal = { role: "tool", tool_call_id: "1", content: "Error: no seats" };
  const reply = { role: "assistant", content: "It is full" };

  test("a step is an assistant message, what it answers and its tool results", () => {
    const request = convert({ messages: [ask, call, refusal, reply, ask, reply, ask] });
    expect(added(request)).toEqual([[ask, call, refusal], [reply], [ask, reply, ask]]);
    expect(request.steps[0]).toMatchObject({ status: "failed", hold: false, error: { message: "Error: no seats" } });
    expect(request.steps[1].status).toBe("passed");
  });

  test("Anthropic's results go with the call, although a user message carries them", () => {
    const use = { role: "assistant", content: [{ type: "tool_use", id: "1", name: "book", input: {} }] };
    const block = { type: "tool_result", tool_use_id: "1", is_error: true, content: [{ type: "text", text: "Full" }] };
    const result = { role: "user", content: [block] };
    const request = convert([ask, use, result, reply]);
    expect(added(request)).toEqual([[ask, use, result], [reply]]);
    expect(request.steps[0]).toMatchObject({ status: "failed", error: { message: "Full" } });
  });

  test("messages that nobody answered are the starting payload", () => {
    expect(convert([ask])).toMatchObject({ session: { payload: { messages: [ask] } }, steps: [] });
  });

  test("a dotted path moves the messages and loses no other field", () => {
    const record = parseJson('{"__proto__":1,"messages":3,"run":{"n":2.0,"log":[{"role":"assistant"}]}}');
    expect(stringifyJson(convert(record, { messages: "run.log" }).session.payload)).toBe(
      '{"__proto__":1,"run":{"n":2.0},"original_messages":3,"messages":[]}',
    );
  });

  test("a message's time is its step's, and a duration is not taken for one", () => {
    const { steps } = convert([
      { ...reply, created_at: 1772616600 },
      { ...reply, time: 1.3 },
    ]);
    expect(steps.map((step) => step.timestamp)).toEqual(["2026-03-04T09:30:00.000Z", undefined]);
    expect(() => convert([{ ...reply, time: "03/04/2026" }])).toThrow("--date-order");
  });

  test("finds the one field that holds messages, and asks where there are two or another was named", () => {
    const record = { session_id: "s", tags: ["a"], run: { log: [ask, reply] } };
    expect(convert(record)).toEqual(convert(record, { messages: "run.log" }));
    expect(() => convert(record, { messages: "traj" })).toThrow("pass --messages run.log");
    expect(() => convert({ ...record, expected: [reply] })).toThrow('"expected" and "run.log" each hold messages');
  });

  test("the id follows the content and not its spelling", () => {
    const id = (text) => convert(parseJson(text)).session.session_id;
    expect(id('{"n":1.0,"messages":[]}')).toBe(id('{"messages":[],"n":1}'));
    expect(id('{"n":9007199254740993,"messages":[]}')).not.toBe(id('{"n":9007199254740992,"messages":[]}'));
    expect(id('{"conversationId":"c-1","messages":[]}')).toBe("c-1");
  });

  test("the user_context comes from what the record has", () => {
    const context = (record) => convert({ ...record, messages: [] }).session.user_context;
    expect(context({ task_id: 3, info: { task: { user_id: "u-7" } } })).toMatchObject({
      user_id: "u-7",
      originating_task: "task 3",
    });
    expect(context({})).toMatchObject({ user_id: "unknown", originating_task: "unknown" });
  });

  test.each([
    ['"reward":0.0', "reward=0", "reward is 0"],
    ['"reward":0', "reward=0.00", "reward is 0"],
    ['"reward":0.5', "reward=0", undefined],
    ['"reward":null', "reward=0", undefined],
    ['"reward":[0]', "reward=0", undefined],
    ['"n":9007199254740993', "n=9007199254740992", undefined],
    ['"eval":{"ok":false}', "eval.ok=false", "eval.ok is false"],
    ['"result":"FAILED"', "result=failed", "result is failed"],
  ])("%s with --failed-when %s", (field, rule, message) => {
    const record = { ...parseJson(`{${field}}`), messages: [ask, call, refusal] };
    const held = convert(record, { failedWhen: [rule] }).steps.filter((step) => step.hold);
    expect(held.map((step) => step.error.message)).toEqual(message ? [message] : []);
  });

  test.each(["reward", "=0", "reward!=1", "reward<=0"])("refuses the rule %s", (rule) => {
    expect(() => new FailureRule(rule)).toThrow("FIELD=VALUE");
  });
});

describe("frameworks' own records", () => {
  const stepsIn = (record) =>
    convert(record).steps.map(({ agent, patch, usage }) => [agent, patch.length, usage?.total_tokens]);

  test("AG-UI's reasoning and activity belong to the answer that follows", () => {
    const messages = [
      { id: "1", role: "user", content: "Book it" },
      { id: "2", role: "reasoning", content: "Rome, then" },
      { id: "3", role: "activity", activityType: "PLAN", content: { done: 1 } },
      { id: "4", role: "assistant", content: "Booked" },
    ];
    expect(stepsIn(messages)).toEqual([["assistant", 4, undefined]]);
    expect(stepsIn([{ role: "reasoning", content: "That is my name" }])).toEqual([["reasoning", 1, undefined]]);
  });

  test("Pydantic AI's responses are steps", () => {
    const part = (part_kind) => ({ part_kind, content: "Words" });
    const messages = [
      { kind: "request", parts: [part("system-prompt"), part("user-prompt")] },
      { kind: "response", parts: [part("thinking"), part("text")], usage: { input_tokens: 3, output_tokens: 4 } },
    ];
    expect(stepsIn(messages)).toEqual([["assistant", 2, 7]]);
  });

  test("the events of an ADK session are steps by their authors, unless they only change the state", () => {
    const event = (author, rest) => ({ author, invocationId: "e-1", actions: {}, timestamp: 1772616600.5, ...rest });
    const events = [
      event("user", { content: { role: "user", parts: [{ text: "Book it" }] } }),
      event("clerk", { actions: { stateDelta: { city: "Rome" } } }),
      event("clerk", { content: { role: "model", parts: [{ text: "Yes" }] }, usageMetadata: { totalTokenCount: 7 } }),
      event("payer", { errorCode: "SAFETY" }),
    ];
    const record = { id: "adk-1", appName: "hotel", userId: "u", state: {}, events };
    expect(stepsIn(record)).toEqual([
      ["clerk", 3, 7],
      ["payer", 1, undefined],
    ]);
    expect(convert(record).session).toMatchObject({ session_id: "adk-1", timestamp: "2026-03-04T09:30:00.500Z" });
  });
});
