import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SEEDED } from "../../test/support/json-arbitrary.ts";
import {
  asks,
  batchOf,
  chat,
  newTraceId,
  orderRun,
  type Sketch,
  says,
  spanOf,
  tool,
} from "../../test/support/spans.ts";
import { stringifyJson } from "../json/text.ts";
import { DEFAULT_LIMITS } from "../limits.ts";
import { readMessage } from "../messages/read.ts";
import { PendingWrite } from "../session/pending.ts";
import { Replay } from "../session/replay.ts";
import { decideSilence } from "../session/silence.ts";
import { statusOf } from "../session/state.ts";
import { closing } from "../session/traced.ts";
import { byTrace } from "./order.ts";
import { spansIn } from "./otlp.ts";
import { anchorsOf, recordSpans, startTraced } from "./record.ts";

const TRACE = newTraceId();

/** A session in memory, after these batches. */
function sessionAfter(batches: (Sketch & { trace?: string })[][], limits = DEFAULT_LIMITS) {
  let reviews = 0;
  const context = {
    now: "2027-01-01T00:00:00.000Z",
    actor: "api",
    contract: null,
    limits,
    newReviewId: () => `rev_${++reviews}`,
  };
  const pending = new PendingWrite(null, context);
  const rejected = [];
  for (const batch of batches) {
    const request = JSON.parse(JSON.stringify(batchOf(batch.map((sketch) => spanOf(sketch.trace ?? TRACE, sketch)))));
    for (const spans of byTrace([...spansIn(request)].map((found) => found.span))) {
      if (!pending.hasStarted) startTraced(pending, "s", anchorsOf(spans));
      rejected.push(...recordSpans(pending, spans, anchorsOf(spans)));
    }
  }
  const { state, entries } = pending;
  const steps = entries.filter((entry) => entry.kind === "step");
  const words = (part) => (part.type === "call" ? `${part.name}(${JSON.stringify(part.input)})` : part.text);
  const read = (value) => `${readMessage(value).role}: ${readMessage(value).parts.map(words).join(" ")}`;
  return {
    pending,
    state,
    entries,
    steps,
    rejected,
    log: steps.map(({ actor, status }) => `${actor} ${status}`),
    said: steps.map(({ patch = [] }) => patch.map(({ value }) => read(value))),
    tokens: steps.reduce((sum, { usage }) => sum + (usage?.total_tokens ?? 0), 0),
  };
}

const singly = (sketches) => sketches.map((sketch) => [sketch]);
function cut(sketches: Sketch[], cuts: boolean[]): Sketch[][] {
  const starts = [...sketches.keys()].filter((index) => index === 0 || cuts[index]);
  return starts.map((start, index) => sketches.slice(start, starts[index + 1]));
}
const anyCuts = fc.array(fc.boolean(), { minLength: 14, maxLength: 14 });

describe("a run's spans", () => {
  it("become steps that each append what is new, with their own tokens and times", () => {
    const { log, said, steps, state } = sessionAfter([orderRun()]);
    expect(log).toEqual(["small passed", "get_order passed", "small passed", "clerk passed"]);
    expect(said).toEqual([
      ["system: Be brief", "user: Where is A-1026?", 'assistant: get_order({"id":"A-1026"})'],
      ['tool: {"state":"shipped"}'],
      ["assistant: It has shipped."],
      [],
    ]);
    expect(steps.map(({ usage }) => usage?.total_tokens)).toEqual([12, undefined, 24, undefined]);
    expect(steps[1]).toMatchObject({ timestamp: "2026-05-28T20:26:40.150Z", duration_ms: 40 });
    expect(statusOf(state)).toBe("completed");
  });

  it("give the same session wherever their batches are cut, and in any order within one", () => {
    const run = orderRun({ error: "Out of stock", root: { "user.id": "ada" } });
    const essence = ({ steps, state }) => ({
      steps: steps.map(({ seq: _seq, traced: _notes, runs: _runs, user_context: _user, ...step }) => step),
      payload: state.payload,
      user_context: state.user_context,
    });
    const whole = essence(sessionAfter([run]));
    const runs = { ...SEEDED, numRuns: 100 };
    expect(whole.user_context).toEqual({ user_id: "ada", originating_task: "support", source: "trace" });
    fc.assert(
      fc.property(anyCuts, (cuts) => void expect(essence(sessionAfter(cut(run, cuts)))).toEqual(whole)),
      runs,
    );
    const shuffled = fc.shuffledSubarray(run, { minLength: run.length });
    fc.assert(
      fc.property(shuffled, (order) => void expect(essence(sessionAfter([order]))).toEqual(whole)),
      runs,
    );
  });

  it("are each a step once, with tokens counted once, however late, often and out of order they come", () => {
    const twice = [...orderRun(), ...orderRun()];
    fc.assert(
      fc.property(fc.shuffledSubarray(twice, { minLength: twice.length }), anyCuts, (order, cuts) => {
        const { log, tokens, state, said } = sessionAfter(cut(order, cuts));
        expect(log.toSorted()).toEqual(["clerk passed", "get_order passed", "small passed", "small passed"]);
        expect([tokens, statusOf(state), said.flat().length]).toEqual([36, "completed", 5]);
      }),
      { ...SEEDED, numRuns: 300 },
    );
  });

  it("replay from their entries to the same state", () => {
    const { entries, state } = sessionAfter(singly(orderRun({ error: "Out of stock" })));
    const replay = new Replay();
    for (const entry of entries) replay.add(JSON.parse(stringifyJson(entry)));
    expect(JSON.parse(stringifyJson(replay.keep()))).toEqual(JSON.parse(stringifyJson(state)));
  });

  it("make one step of a call that two libraries traced, in either order", () => {
    const attributes = chat([says("user", "Hi")], says("assistant", "Hello"));
    const nested: Sketch[] = [
      { id: "inner", parent: "outer", at: [2, 8], attributes },
      { id: "outer", parent: "root", at: [1, 9], attributes },
    ];
    const apart = [{ ...nested[0], parent: "between" }, { id: "between", parent: "outer", at: [2, 8] }, nested[1]];
    for (const order of [nested, nested.toReversed(), apart, apart.toReversed(), [apart[0], apart[2]]])
      expect(sessionAfter(singly(order))).toMatchObject({ log: ["small passed"], tokens: 12 });
  });

  it("keep calls that ran side by side, however alike", () => {
    const attributes = chat([says("user", "Vote")], says("assistant", "Yes"));
    const votes = [1, 2, 3].map((id) => ({ id, name: "chat", parent: `voter${id}`, at: [id, 20 - id], attributes }));
    const { said, tokens } = sessionAfter([votes]);
    expect([said.map((added) => added.at(-1)), tokens]).toEqual([Array(3).fill("assistant: Yes"), 36]);
  });

  it("put a model before the tool that ran within its span", () => {
    const { said } = sessionAfter([
      [
        { id: "tool", parent: "model", at: [5, 6], attributes: tool("clock", "c1", {}, "noon") },
        { id: "model", parent: "root", at: [1, 9], attributes: chat([says("user", "Time?")], asks("clock", "c1", {})) },
      ],
    ]);
    expect(said).toEqual([["user: Time?", "assistant: clock({})"], ["tool: noon"]]);
  });

  it("keep a call that is made again under the same id, and a question that is asked again", () => {
    const ping = (id: number, trace: string): (Sketch & { trace: string })[] => [
      {
        trace,
        id: `m${id}`,
        parent: "root",
        at: [id, id + 1],
        attributes: chat([says("user", "Again")], asks("ping", "c1", {})),
      },
      { trace, id: `t${id}`, parent: "root", at: [id + 2, id + 3], attributes: tool("ping", "c1", {}, "pong") },
    ];
    const turn = [["user: Again", "assistant: ping({})"], ["tool: pong"]];
    expect(sessionAfter([ping(10, newTraceId()), ping(20, newTraceId())]).said).toEqual([...turn, ...turn]);
  });

  it("credit an agent with its tokens where no model's span has any, and not its caller again", () => {
    const agent = (tokens) => ({ "gen_ai.operation.name": "invoke_agent", "gen_ai.usage.input_tokens": tokens });
    const run: Sketch[] = [
      { id: "inner", parent: "outer", at: [2, 8], attributes: agent(40) },
      { id: "outer", at: [1, 9], attributes: agent(100) },
    ];
    expect(sessionAfter([run]).steps.map(({ usage }) => usage.total_tokens)).toEqual([40, 60]);
    expect(sessionAfter(singly(run.toReversed())).tokens).toBe(100);
  });

  it("are all recorded where they are each other's parents", () => {
    const loop = ["a", "b"].map((id, at) => ({
      id,
      parent: at ? "a" : "b",
      at: [at, 5],
      attributes: tool(id, id, {}, ""),
    }));
    expect(sessionAfter([loop]).log).toEqual(["a passed", "b passed"]);
  });

  it("lose only the span that would take the payload past its limit", () => {
    const big = { id: "big", parent: "root", at: [1, 2], attributes: tool("read", "c", {}, "x".repeat(5000)) };
    const { rejected, log } = sessionAfter([[big, ...orderRun()]], { ...DEFAULT_LIMITS, payloadBytes: 3000 });
    expect([rejected.map(({ span }) => span.name), log.length]).toEqual([["big"], 4]);
  });
});

describe("a tool's span", () => {
  const inTurn = (...all: object[]): Sketch[] =>
    all.map((attributes, id) => ({ id, parent: "root", at: [id * 10, id * 10 + 5], attributes }));
  const bare = { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "find" };
  const using = (input: object, result?: string) => tool("find", "", input, result);
  const [question, call, answer] = [says("user", "Hi"), asks("find", "c1", { q: 1 }), says("assistant", "Here")];
  const result = (response: string) => ({ role: "tool", parts: [{ type: "tool_call_response", id: "c1", response }] });

  it("makes up no arguments and no result, and lets the next prompt bring them", () => {
    expect(sessionAfter([inTurn(bare, bare)]).state.payload.messages).toEqual([]);
    const run = inTurn(chat([question], call), bare, chat([question, call, result("found")], answer));
    const { said, steps } = sessionAfter([run]);
    expect([steps[1].note, said[2]]).toEqual(["Ran; its span has no result", ["tool: found", "assistant: Here"]]);
    expect(sessionAfter([inTurn(using({ q: 1 }), using({ q: 2 }))]).said).toEqual([
      ['assistant: find({"q":1})'],
      ['assistant: find({"q":2})'],
    ]);
  });

  it("keeps its result where it failed, came late, or holds a span of the same name", () => {
    const results = (...batches: Sketch[][]) =>
      sessionAfter(batches).said.flatMap((added) => added.filter((line) => line.startsWith("tool")));
    expect(results([{ ...inTurn(using({}, "no disk"))[0], error: "exit 1" }])).toEqual(["tool: no disk"]);
    const polls = inTurn(using({}, "pending"), using({}, "done"));
    expect(results(...singly(polls.toReversed()))).toEqual(["tool: done", "tool: pending"]);
    const around = (attributes: object): Sketch[] => [
      { id: "inner", parent: "outer", at: [2, 3], attributes },
      { id: "outer", parent: "root", at: [1, 4], attributes: using({ q: 1 }, "outer") },
    ];
    expect(results(around(using({ q: 2 }, "inner")))).toEqual(["tool: inner", "tool: outer"]);
    expect(results(around(bare))).toEqual(["tool: outer"]);
    expect(sessionAfter([around(using({ q: 1 }, "spelt otherwise"))]).log).toEqual(["find passed"]);
  });

  it("is read from LangChain's message, and not repeated by a prompt that gives it no id", () => {
    const message = { lc: 1, id: ["ToolMessage"], kwargs: { content: "found", tool_call_id: "c1" } };
    const used = { ...bare, "output.value": { output: message } };
    const { said } = sessionAfter([
      inTurn(chat([question], call), used, chat([question, call, says("tool", "found")], answer)),
    ]);
    expect(said.slice(1)).toEqual([["tool: found"], ["assistant: Here"]]);
  });

  it("is not needed for a result that only a prompt has, even under an id that was used before", () => {
    const run = inTurn(
      ...[result("one"), result("two"), says("tool", "three")].map((one) => chat([question, call, one], answer)),
    );
    expect(sessionAfter([run]).said.map((added) => added.at(-2))).toEqual(["tool: one", "tool: two", "tool: three"]);
  });

  it("follows its model where the clock's grain puts it first", () => {
    const [model, used] = inTurn({ "gen_ai.request.model": "small" }, bare).map((one) => spanOf(TRACE, one));
    const end = BigInt(model.endTimeUnixNano);
    const quick = { ...used, startTimeUnixNano: String(end), endTimeUnixNano: String(end + 100_000n) };
    const wrapper = spanOf(TRACE, { id: "root", at: [0, 9] });
    const sent = batchOf([quick, wrapper, { ...model, endTimeUnixNano: String(end + 600_000n) }]);
    const [ordered] = byTrace([...spansIn(sent)].map(({ span }) => span));
    expect(ordered.map(({ name }) => name)).toEqual(["0", "1", "root"]);
  });
});

describe("a model's span", () => {
  const asked = (question: string, answer: string) => chat([says("user", question)], says("assistant", answer));

  it("keeps its own answer where another call used as many tokens, or gave the same answer later", () => {
    const side = sessionAfter([
      [
        { id: "a", parent: "one", at: [1, 50], attributes: asked("Safe?", "Yes") },
        { id: "b", parent: "two", at: [2, 40], attributes: asked("Rude?", "No") },
      ],
    ]);
    expect([side.said.flat().length, side.tokens]).toEqual([4, 24]);
    const late = sessionAfter([
      [{ id: "b", parent: "root", at: [20, 40], attributes: asked("Kind?", "Yes") }],
      [{ id: "a", parent: "root", at: [1, 9], attributes: asked("Safe?", "Yes") }],
    ]);
    expect(late.said[1]).toEqual(["user: Safe?", "assistant: Yes"]);
  });

  it("is known under an operation of its library's own, if it has an answer or tokens", () => {
    const own = { ...asked("Hi", "Hello"), "gen_ai.operation.name": "completion" };
    const setUp = { "gen_ai.operation.name": "create_agent", "gen_ai.request.model": "small" };
    const spans = [setUp, own].map((attributes, id) => ({ id, parent: "root", at: [id, id], attributes }));
    expect(sessionAfter([spans])).toMatchObject({ said: [["user: Hi", "assistant: Hello"]], tokens: 12 });
  });

  it("keeps embeddings out of the conversation", () => {
    const attributes = { "openinference.span.kind": "EMBEDDING", "input.value": "Hi", "output.value": [0.1, 0.2] };
    const { steps, said } = sessionAfter([[{ id: "e", at: [1, 2], attributes }]]);
    expect([steps[0].note, said]).toEqual(["Made embeddings", [[]]]);
  });
});

describe("errors", () => {
  it.each(["\n\nError: No rooms\n    at book (hotel.js:7)", 'Traceback (most recent call last):\n  File "hotel.py"'])(
    "keep a stack apart from their message",
    (stack) => {
      const { steps } = sessionAfter([[{ id: "root", at: [0, 9], error: `No rooms${stack}` }]]);
      expect(steps[0].error).toEqual({ message: "No rooms", stack: stack.trim() });
    },
  );

  it("are failed steps, and open a review only at the root", () => {
    const failing = {
      id: "t",
      parent: "root",
      at: [1, 2],
      attributes: tool("book", "c", { room: 7 }),
      error: "No rooms",
    };
    const recovered = sessionAfter([[failing, { id: "root", at: [0, 9] }]]);
    expect([recovered.log, statusOf(recovered.state)]).toEqual([["book failed"], "completed"]);
    expect(readMessage(recovered.state.payload.messages[1]).parts).toMatchObject([{ text: "No rooms", failed: true }]);
    const { state } = sessionAfter([orderRun({ error: "Out of stock" })]);
    expect(state.reviews.map(({ title }) => title)).toEqual(["POST /chat failed: Out of stock"]);
  });

  it("are kept from plumbing, once, however many spans pass them on", () => {
    const exception = { "exception.type": "PgError", "exception.message": "timed out" };
    const { log, steps } = sessionAfter(
      singly([
        { id: "caught", parent: "root", at: [0, 1], events: { exception } },
        {
          id: "SELECT",
          parent: "chain",
          at: [2, 3],
          error: "",
          events: { exception },
          attributes: { "db.name": "shop" },
        },
        { id: "chain", parent: "outer", at: [1, 4], error: "PgError: timed out" },
        { id: "outer", name: "outer?key=hunter2", parent: "root", at: [1, 5], error: "Gave up" },
      ]),
    );
    expect(log).toEqual(["SELECT failed", "outer failed"]);
    expect(steps[0]).toMatchObject({
      error: { message: "timed out", type: "PgError" },
      metadata: { attributes: { "db.name": "shop" } },
    });
  });

  it("include a root that never comes, until it does", () => {
    const run = orderRun();
    const { pending } = sessionAfter([run.slice(0, 3)]);
    pending.context.now = "2027-01-01T00:59:00.000Z";
    decideSilence(pending);
    expect(statusOf(pending.state)).toBe("running");
    pending.context.now = "2027-01-01T01:20:00.000Z";
    decideSilence(pending);
    expect(pending.state.reviews).toMatchObject([{ kind: "stalled" }]);
    const root = [...spansIn(batchOf([spanOf(TRACE, run.at(-1))]))].map(({ span }) => span);
    recordSpans(pending, root, anchorsOf(root));
    expect(statusOf(pending.state)).toBe("completed");
  });

  it.each([
    [undefined, "completed"],
    ["Out of stock", "waiting"],
  ])(
    "and where the root is a caller's that is never sent, a run that ended with the error %s is %s",
    (error, status) => {
      const run = orderRun({ error });
      const { pending } = sessionAfter([[...run.slice(0, -1), { ...run.at(-1), parent: "gateway", flags: 0x301 }]]);
      pending.context.now = "2027-01-01T01:20:00.000Z";
      decideSilence(pending);
      expect(statusOf(pending.state)).toBe(status);
    },
  );
});

describe("each vocabulary", () => {
  const flat = (prefix: string, fields: object) =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [`${prefix}.${key}`, value]));
  it.each([
    [
      "flat GenAI",
      {
        ...flat("gen_ai.prompt.0", { role: "user", content: "Hi" }),
        ...flat("gen_ai.completion.0.tool_calls.0", { id: "c1", name: "find", arguments: { q: 1 } }),
        ...flat("gen_ai.usage", { prompt_tokens: 5, completion_tokens: "2" }),
      },
      {
        "traceloop.span.kind": "tool",
        ...flat("traceloop.entity", { name: "find", input: { q: 1 }, output: "found" }),
      },
    ],
    [
      "OpenInference",
      {
        "openinference.span.kind": "LLM",
        ...flat("llm.input_messages.0.message", {
          role: "user",
          "contents.0.message_content.type": "text",
          "contents.0.message_content.text": "Hi",
        }),
        ...flat("llm.output_messages.0.message.tool_calls.0.tool_call", {
          id: "c1",
          "function.name": "find",
          "function.arguments": { q: 1 },
        }),
        ...flat("llm.token_count", { prompt: 5, completion: 2 }),
      },
      { "openinference.span.kind": "TOOL", "tool.name": "find", "input.value": { q: 1 }, "output.value": "found" },
    ],
    [
      "the Agent Development Kit",
      {
        "gen_ai.request.model": "small",
        ...flat("gcp.vertex.agent", {
          llm_request: { contents: [{ role: "user", parts: [{ text: "Hi" }] }] },
          llm_response: { content: { role: "model", parts: [{ function_call: { name: "find", args: { q: 1 } } }] } },
        }),
        "gen_ai.usage.total_tokens": 7,
      },
      { "gen_ai.tool.name": "find", ...flat("gcp.vertex.agent", { tool_call_args: { q: 1 }, tool_response: "found" }) },
    ],
  ])("reads %s", (_name, model, used) => {
    const { said, tokens, log } = sessionAfter([
      [
        { id: "m", parent: "root", at: [1, 2], attributes: model },
        { id: "t", parent: "root", at: [3, 4], attributes: used },
      ],
    ]);
    expect(said).toEqual([["user: Hi", 'assistant: find({"q":1})'], ["tool: found"]]);
    expect([tokens, log[1]]).toEqual([7, "find passed"]);
  });

  it("makes a step of a span, whatever its attributes hold", () => {
    const names = `gen_ai.input.messages gen_ai.output.messages gen_ai.system_instructions gen_ai.prompt.0.content
      gen_ai.completion.0.tool_calls.0.arguments gen_ai.usage.input_tokens gen_ai.tool.call.arguments gen_ai.tool.name
      gen_ai.tool.call.result ai.prompt ai.response.toolCalls input.value output.value gcp.vertex.agent.llm_request
      llm.input_messages.0.message.contents.0.__proto__ retrieval.documents.0.document.content user.id`.split(/\s+/);
    const word = fc.constantFrom("role", "parts", "content", "messages", "type", "tool", "tool_call", "user", "config");
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        word,
        fc.jsonValue({ maxDepth: 1 }),
        fc.array(tie("value"), { maxLength: 2 }),
        fc.dictionary(word, tie("value"), { maxKeys: 4 }),
      ),
    }));
    const operation = fc.constantFrom("chat", "execute_tool", "invoke_agent");
    fc.assert(
      fc.property(operation, fc.dictionary(fc.constantFrom(...names), value), (name, odd) => {
        const attributes = { ...odd, "gen_ai.operation.name": name };
        expect(sessionAfter([[1, 2].map((id) => ({ id, at: [id, id], attributes }))]).steps).toHaveLength(2);
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });

  it("reads messages from a span's events, and keeps text that a size limit has cut short", () => {
    const attributes = { "gen_ai.operation.name": "chat" };
    const events = { "gen_ai.user.message": { content: "Hi" }, "gen_ai.choice": { message: [{ text: "Hello" }] } };
    expect(sessionAfter([[{ id: "m", at: [1, 2], attributes, events }]]).said).toEqual([
      ["user: Hi", "assistant: Hello"],
    ]);
    const cutShort = { ...attributes, "gen_ai.input.messages": '[{"role":"us' };
    expect(sessionAfter([[{ id: "m", at: [1, 2], attributes: cutShort }]]).said).toEqual([['user: [{"role":"us']]);
  });
});

it("records a span without looking through the reviews that are open", () => {
  const failed = Array.from({ length: 20 }, () => ({ trace: newTraceId(), id: "root", at: [0, 1], error: "No" }));
  const { pending, state } = sessionAfter([failed]);
  const looked = new Set();
  state.reviews = state.reviews.map(
    (review) => new Proxy(review, { get: (_, key) => looked.add(review) && review[key] }),
  );
  const [spans] = byTrace([...spansIn(batchOf(orderRun().map((one) => spanOf(TRACE, one))))].map(({ span }) => span));
  recordSpans(pending, spans, anchorsOf(spans));
  expect([pending.state.reviews.length, pending.state.step_log.length, looked.size]).toEqual([20, 24, 1]);
});

it("ends as its latest trace did when the review of a silent one is closed", () => {
  const rootless = (from) => orderRun({ from }).slice(0, 3);
  const whole = orderRun({ from: 1000 }).map((sketch) => ({ ...sketch, trace: "b".repeat(32) }));
  const ends = (...batches) => closing(sessionAfter(batches).state, { kind: "stalled" }).ends;
  expect([ends(rootless(0), whole), ends(whole, rootless(2000))]).toEqual(["completed", "rejected"]);
});
