import { HttpAgent } from "@ag-ui/client";
import { afterEach, describe, expect, test, vi } from "vitest";
import { choiceOn } from "../../core/ag-ui/confirmation.ts";
import { withDigitsOf } from "../../core/ag-ui/digits.ts";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import { recordAgent } from "../../sdk/adapters/ag-ui.ts";
import { listDrafts } from "../../server/drafts/reads.ts";
import { logOf, useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { CONFIRM, calling, FINISHED, interrupted, resultOf, STARTED, scriptedAgent } from "./ag-ui-support.ts";

// biome-ignore lint/correctness/useHookAtTopLevel: it is no React hook
const api = useServer(anyDatabase, { HOLDSHORT_LOG_LEVEL: "warn" });
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const LONG = "9007199254740993";
const YES = { interruptId: "i", status: "resolved", payload: { approved: true } };
const CANCELLED = { interruptId: "i", status: "cancelled" };
const PAID = [STARTED, resultOf("c", "paid"), FINISHED];
const eventually = (check) => vi.waitFor(check, { interval: 25, timeout: 20_000 });
const textOf = async (id) => (await api.get(`/sessions/${id}`)).text;
const reviewOf = async (id) => api.read(`/reviews/${(await api.session(id)).review_id}`);
let threads = 0;

function recorded(turns, options = {}, id = `thread-${threads++}`, config = {}) {
  const agent = scriptedAgent(id, turns, config);
  return { id, agent, ...recordAgent(agent, { url: api.url(), ...options }) };
}

function asking(interrupt = {}, args = '{"sum": 90}') {
  const about = { id: "i", reason: "tool_call", toolCallId: "c", responseSchema: CONFIRM, ...interrupt };
  return [STARTED, ...calling("c", "refund", args), interrupted(about)];
}

async function held(first = asking(), later = [PAID], options = {}) {
  const thread = recorded([first, ...later], options);
  await thread.agent.runAgent();
  const review = await reviewOf(thread.id);
  const decide = (action, choice?) => api.decide(review.review_id, action, choice);
  return { ...thread, review, decide, sent: () => thread.agent.inputs.slice(1).map(({ resume }) => resume) };
}

describe("a recorded interrupt", () => {
  const approved = { type: "object", properties: { approved: { type: "boolean" }, reason: { type: "string" } } };
  const resolved = (payload) => ({ status: "resolved", payload });
  const cancelled = { status: "cancelled" };
  test.each([
    [{}, "approve edit skip", { approved: true }, resolved({ approved: false })],
    [{ responseSchema: approved }, "approve skip", { approved: true }, resolved({ approved: false, reason: "No" })],
    [{ responseSchema: { type: "boolean" } }, "approve skip", true, resolved(false)],
    [{ responseSchema: undefined }, "approve skip", { approved: true }, cancelled],
    [{ responseSchema: undefined, reason: "confirmation" }, "approve skip", true, cancelled],
    [{ responseSchema: undefined, reason: "confirmation", toolCallId: undefined }, undefined, true, cancelled],
    [{ responseSchema: undefined, reason: "input_required" }, undefined, true, cancelled],
  ])("%j offers %s, and gets its yes and no in its own form", async (interrupt, allow, yes, no) => {
    const [one, other] = [await held(asking(interrupt)), await held(asking(interrupt))];
    expect(one.review.call?.allow.join(" ")).toBe(allow);
    await Promise.all([one.decide("approve"), other.decide("skip", { note: "No" }), one.resume(), other.resume()]);
    expect(one.sent()).toEqual([[{ ...YES, payload: yes }]]);
    expect(other.sent()).toEqual([[{ interruptId: "i", ...no, metadata: { reason: "No" } }]]);
    const effects = async ({ id }) => (await api.entries(id)).flatMap((entry) => entry.effects ?? []);
    expect(await effects(one)).toEqual([{ name: "refund", ref: { tool_call_id: "c" } }]);
    if (allow) expect(await effects(other)).toEqual([]);
  });

  test("holds an edit to the interrupt's schema, and takes no refusal for one", async () => {
    const $defs = { Args: { type: "object", properties: { sum: { type: "number" } } } };
    const properties = { ...CONFIRM.properties, editedArgs: { $ref: "#/$defs/Args" } };
    const { decide, resume, sent } = await held(asking({ responseSchema: { ...CONFIRM, properties, $defs } }));
    for (const answer of [{ sum: "forty" }, { approved: false }, false])
      expect((await decide("approve", { answer })).status).toBe(422);
    await decide("approve", { answer: { sum: 40 } });
    await resume();
    expect(sent()).toEqual([[{ ...YES, payload: { approved: true, editedArgs: { sum: 40 } } }]]);
  });

  test("is cancelled once it has expired, whether nobody decided or the yes was not sent in time", async () => {
    const unseen = recorded([asking({ expiresAt: "2020-01-01T01:00:00+01:00" }), [STARTED, FINISHED]]);
    await unseen.agent.runAgent();
    await unseen.resume();
    expect(unseen.agent.inputs[1].resume).toEqual([CANCELLED]);
    expect((await api.session(unseen.id)).decision).toMatchObject({ actor: "deadline", action: "skip" });

    const expiresAt = new Date(Date.now() + 3_600_000).toISOString();
    const { review, decide, resume, sent } = await held(asking({ expiresAt }), [[STARTED, FINISHED]]);
    expect(review.due_at).toBe(expiresAt);
    await api.must(200, decide("approve"));
    vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(expiresAt), shouldAdvanceTime: true });
    await resume();
    expect(sent()).toEqual([[CANCELLED]]);
  });

  test("that format 1 stored is answered as its question was", async () => {
    const question = {
      key: "interrupt 1 0",
      title: "Refund?",
      data: { reason: "tool_call" },
      response_schema: CONFIRM,
    };
    const record = { ag_ui: { run_id: "r", predicted: [], interrupts: ["i"] } };
    const user_context = { user_id: "u", originating_task: "t" };
    const items = [{ actor: "agent", record, questions: [question] }];
    await api.post("/sessions/early/records", { user_context, items });
    const { agent, resume } = recorded([[STARTED, FINISHED]], {}, "early");
    for (const answer of [{ approved: true, editedArgs: { id: parseJson(LONG) } }, { approved: true }]) {
      await api.decided((await api.session("early")).review_id, "approve", { answer });
      await resume();
    }
    expect([agent.inputs[0].resume, (await api.session("early")).status]).toEqual([[YES], "completed"]);
  });
});

describe("a front end's own resume", () => {
  test("passes no hold, and a person's edit stands over it, once", async () => {
    const { id, agent, decide, sent } = await held();
    const before = await textOf(id);
    for (const resume of [[YES], undefined])
      await expect(agent.clone().runAgent({ resume })).rejects.toMatchObject({ code: "session_waiting" });
    expect(await textOf(id)).toBe(before);
    await decide("approve", { answer: { sum: 40 } });
    await agent.runAgent({ resume: [{ ...YES, payload: { approved: true, editedArgs: { sum: 900 } } }] });
    await expect(agent.runAgent({ resume: [YES] })).rejects.toMatchObject({ code: "illegal_transition" });
    expect(sent()).toEqual([[{ ...YES, payload: { approved: true, editedArgs: { sum: 40 } } }]]);
  });

  test("does not overrule a no, even where its user may approve", async () => {
    const routing = ({ toolCallId }) => ({ team: `for ${toolCallId}` });
    const { id, agent, decide, sent } = await held(asking(), [PAID], { userMayApprove: () => true, routing });
    expect(await api.all(`/reviews?session_id=${id}`)).toMatchObject([{ team: "for c" }]);
    await decide("skip");
    await agent.runAgent({ resume: [YES] });
    expect(sent()).toEqual([[{ ...YES, payload: { approved: false } }]]);
  });

  test("is its user's own decision where the program allows that, on the call as it was shown", async () => {
    const { id, agent, sent } = await held(asking(), [PAID], {
      userMayApprove: ({ toolCallId }) => toolCallId === "c",
    });
    const edited = { ...YES, payload: { approved: true, editedArgs: { sum: 900 } } };
    await expect(agent.runAgent({ resume: [edited] })).rejects.toMatchObject({ code: "session_waiting" });
    await agent.runAgent({ resume: [YES] });
    expect(sent()).toEqual([[YES]]);
    expect((await api.session(id)).decision).toMatchObject({ action: "approve", actor: "the session's user" });
  });

  test.each([
    [{ ...YES, payload: "Initech" }, { userMayApprove: true }, { responseSchema: { type: "string" } }],
    [CANCELLED, {}, {}],
    [{ ...YES, payload: { approved: false } }, {}, {}],
  ])("%j withdraws the review", async (entry, options, interrupt) => {
    const { agent, decide, sent } = await held(asking(interrupt), [PAID], options);
    await agent.runAgent({ resume: [entry] });
    expect([sent(), (await decide("approve")).status]).toEqual([[[entry]], 409]);
  });

  test("is no answer to a question that is reserved for a team", async () => {
    const options = { userMayApprove: true, routing: () => ({ team: "finance", reserved: true }) };
    const { agent, decide, sent } = await held(asking({ responseSchema: { type: "string" } }), [PAID], options);
    const resume = [{ ...YES, payload: "Initech" }];
    await expect(agent.runAgent({ resume })).rejects.toThrow("reserved for the team finance");
    await decide("approve", { answer: "Acme" });
    await agent.runAgent({ resume });
    expect(sent()).toEqual([[{ ...YES, payload: "Acme" }]]);
  });

  test("gets a new review for a call that it has changed since the yes", async () => {
    const { id, agent, decide, sent } = await held();
    await decide("approve");
    agent.setMessages(JSON.parse(JSON.stringify(agent.messages).replace(": 90", ": 900")));
    await expect(agent.runAgent({ resume: [YES] })).rejects.toMatchObject({ code: "session_waiting" });
    expect([sent(), (await reviewOf(id)).call.arguments]).toEqual([[], { sum: 900 }]);
  });

  test("does not repeat a yes after a broken run, which a person's retry does", async () => {
    const { id, agent, decide, resume, sent } = await held(asking(), [[STARTED], PAID]);
    await decide("approve");
    await resume();
    await expect(agent.runAgent({ resume: [YES] })).rejects.toMatchObject({ code: "session_waiting" });
    const doubt = await reviewOf(id);
    expect(doubt.error.message).toContain("The yes to refund may have been acted on");
    await api.decided(doubt.review_id, "retry");
    await resume();
    expect(sent()).toEqual([[YES], [YES]]);
  });
});

test("two processes that resume at once send one yes", async () => {
  const { id, decide } = await held();
  const both = [recorded([PAID], {}, id), recorded([PAID], {}, id)];
  await Promise.all([...both.map(({ resume }) => resume()), decide("approve")]);
  expect(both.flatMap(({ agent }) => agent.inputs.map(({ resume }) => resume))).toEqual([[YES]]);
});

test("a hold that could not be written fails the run, and is written before the next", async () => {
  let isDown = false;
  function* cutOff() {
    isDown = true;
    yield* asking();
  }
  const flaky = (...request) => (isDown ? Promise.reject(new TypeError("fetch failed")) : fetch(...request));
  const { id, agent } = recorded([cutOff()], { fetch: flaky, retryForMs: 0 });
  await expect(agent.runAgent()).rejects.toMatchObject({ code: "unreachable" });
  isDown = false;
  await expect(agent.runAgent({ resume: [YES] })).rejects.toMatchObject({ code: "session_waiting" });
  expect((await reviewOf(id)).call).toMatchObject({ name: "refund", arguments: { sum: 90 } });
});

test("a run that is aborted leaves its thread at rest and open to more", async () => {
  async function* stopped() {
    yield STARTED;
    agent.abortRun();
    await new Promise(() => undefined);
  }
  const { id, agent } = recorded([stopped(), [STARTED, FINISHED]]);
  await agent.runAgent();
  expect((await api.session(id)).status).toBe("completed");
  await agent.runAgent();
  expect(logOf(await api.session(id))).toEqual(["agent skipped", "agent passed"]);
});

test("a run that is flagged while it works is kept, and does not run again once approved", async () => {
  async function* flagged() {
    yield STARTED;
    await api.open(id, { kind: "flagged", title: "Look" });
    yield* [...calling("c", "refund", "{}"), ...PAID.slice(1)];
  }
  const { id, agent, resume } = recorded([flagged()]);
  await agent.runAgent();
  await expect(agent.runAgent()).rejects.toMatchObject({ code: "session_waiting" });
  await api.decided((await api.session(id)).review_id, "approve");
  expect([await resume(), agent.inputs.length]).toEqual([undefined, 1]);
  expect(await api.session(id)).toMatchObject({
    status: "completed",
    payload: { messages: [{}, { content: "paid" }] },
  });
});

describe("numbers that a double cannot hold", () => {
  const order = `{"id":${LONG},"rate":2.0,"a":1,"b":1}`;
  const changed = `{"id":${LONG},"rate":2.0,"a":2,"b":2}`;
  const rounded = JSON.parse(changed);

  test("stay as they are beside what a recorded agent changes, and a person cannot enter one", async () => {
    const id = await api.start({ payload: parseJson(`{"order":${order}}`) });
    const turn = [STARTED, { type: "STATE_SNAPSHOT", snapshot: { order: rounded } }, FINISHED];
    await recorded([turn], {}, id).agent.runAgent();
    expect(await textOf(id)).toContain(`"order":${changed}`);
    expect((await api.change(id, { patch: [{ op: "add", path: "/n", value: parseJson(LONG) }] })).status).toBe(422);
  });

  test("are known again where they have been moved", () => {
    const given = parseJson(`{"open":[{"id":1},${order}],"done":[]}`);
    expect(stringifyJson(withDigitsOf(given, { open: [], done: [rounded] }))).toContain(`"done":[{"id":${LONG},`);
  });

  test("are shown whole in a recorded call, which then takes no edit", async () => {
    const { review } = await held(asking({}, order));
    expect((await api.get(`/reviews/${review.review_id}`)).text).toContain(`"arguments":${order}`);
    expect(review.call.allow).toEqual(["approve", "skip"]);
  });

  test("stay as they are beside what a front end changes in a call or the payload", async () => {
    const id = await api.start({ payload: parseJson(`{"order":${order}}`) });
    await api.fail(id, "price");
    const call = { name: "refund", arguments: parseJson(order) };
    const { review_id } = await api.open(id, { kind: "question", title: "Refund?", call });
    await api.open(id, { kind: "question", title: "Anything else?" });
    const agent = new HttpAgent({ url: `${api.url()}/api/v1/sessions/${id}/ag-ui` });
    await agent.runAgent();
    const [failure, refund, plain] = agent.pendingInterrupts;
    expect(plain.responseSchema).toMatchObject({ required: ["approved"] });
    const patch = [{ op: "replace", path: "/order", value: rounded }];
    const resume = [
      { interruptId: refund.id, status: "resolved", payload: { approved: true, editedArgs: rounded } },
      { interruptId: failure.id, status: "resolved", payload: { action: "retry", patch } },
    ];
    agent.pendingInterrupts = [];
    await agent.runAgent({ resume });
    expect(await textOf(id)).toContain(`"order":${changed}`);
    expect((await api.get(`/reviews/${review_id}`)).text).toContain(`"kind":"run","arguments":${changed}`);
  });
});

describe("an answer from a front end that follows a session", () => {
  const call = { name: "refund", arguments: { sum: 90 } };
  test.each([
    [{}, false, "skip"],
    [{}, { approved: false }, "skip"],
    [{}, { approved: "no" }, undefined],
    [{}, null, undefined],
    [{}, undefined, "approve"],
    [{ response_schema: { type: "string" } }, false, "skip"],
    [{ response_schema: {} }, false, "skip"],
    [{ response_schema: { type: "object", properties: { note: { type: "string" } } } }, { approved: false }, "skip"],
    [{ response_schema: { type: "boolean" } }, false, "approve"],
    [{ response_schema: CONFIRM }, { approved: false }, "approve"],
    [{ call }, { accepted: false }, undefined],
    [{ call }, undefined, undefined],
    [{ call }, null, undefined],
  ])("to %j with %j is %s", (question, payload, action) => {
    if (action) expect(choiceOn(question, payload, "").action).toBe(action);
    else expect(() => choiceOn(question, payload, "")).toThrow(/true or false/);
  });

  test("is refused after the interrupt's expiresAt", async () => {
    const expiresAt = new Date(Date.now() + 3_600_000).toISOString();
    const { id } = await held(asking({ expiresAt }));
    const agent = new HttpAgent({ url: `${api.url()}/api/v1/sessions/${id}/ag-ui` });
    await agent.runAgent();
    expect(agent.pendingInterrupts).toMatchObject([{ expiresAt }]);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(expiresAt), shouldAdvanceTime: true });
    const late = await api.post(`/sessions/${id}/ag-ui`, {
      resume: [{ ...YES, interruptId: agent.pendingInterrupts[0].id }],
    });
    expect(late.status).toBeOneOf([409, 422]);
    expect((await api.session(id)).decision?.action).not.toBe("approve");
  });
});

test("a draft shows no part of a secret that it has half written", async () => {
  const id = await api.start({ payload: { password: "correct horse battery staple", order: "A-20417-X" } });
  const shown = async (output) => {
    await api.must(204, api.put(`/sessions/${id}/draft`, { agent: "a", output }));
    const [{ changes }] = await listDrafts(api.runtime(), id);
    return changes.map(({ after }) => after);
  };
  expect(
    await shown({ a: "Log in with correct horse bat", b: "Use ghp_A1b2C3d4", c: "Your refund", order: "A-20417-X" }),
  ).toEqual(["Log in with …", "Use …", "Your refund"]);
});

describe("with no hold and no failure, a program sees the same as without Holdshort", () => {
  const text = (messageId, delta) => [
    { type: "TEXT_MESSAGE_START", messageId, role: "assistant" },
    { type: "TEXT_MESSAGE_CONTENT", messageId, delta },
    { type: "TEXT_MESSAGE_END", messageId },
  ];
  const ordinary = [
    STARTED,
    { type: "STEP_STARTED", stepName: "think" },
    { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "Hello" },
    { type: "STATE_DELTA", delta: [{ op: "add", path: "/count", value: 1 }] },
    ...calling("c", "look_up", "{}"),
    resultOf("c", "found"),
    { type: "STEP_FINISHED", stepName: "think" },
    { type: "CUSTOM", name: "PredictState", value: "not a list" },
    { ...FINISHED, result: { total: 3 } },
  ];
  const run = (agent, runId = "r") => agent.runAgent({ runId });
  async function* endless(agent) {
    yield* [STARTED, ...text("m", "Hel")];
    await eventually(() => expect(agent().messages[0]?.content).toBe("Hel"));
    agent().abortRun();
    await new Promise(() => undefined);
  }
  const programs = {
    "steps, state, tools and a result": [() => [ordinary], run],
    "a tool of the front end's": [
      () => [[STARTED, ...calling("p", "pick", "{}"), FINISHED], ordinary],
      async (agent) => {
        await agent.runAgent({ runId: "1", tools: [{ name: "pick", description: "", parameters: {} }] });
        agent.messages.push({ id: "t", role: "tool", toolCallId: "p", content: "blue" });
        return run(agent);
      },
    ],
    "state that is no object": [
      () => [
        [STARTED, { type: "STATE_SNAPSHOT", snapshot: [1] }, FINISHED],
        ordinary.slice(-1).toSpliced(0, 0, STARTED),
      ],
      async (agent) => [await run(agent), await run(agent, "2")],
    ],
    "an event of 2 MB": [() => [[STARTED, ...text("m", "x".repeat(2_000_000)), FINISHED]], run],
    "an agent's error": [() => [[STARTED, { type: "RUN_ERROR", message: "No" }]], run],
    "a stream that is not valid": [() => [[STARTED, { type: "STEP_FINISHED", stepName: "x" }]], run],
    "abortRun in the stream": [(agent) => [endless(agent)], run],
    "abortRun at once": [() => [ordinary], (agent) => Promise.all([run(agent), agent.isRunning, agent.abortRun()])],
    "clones that run at once": [
      () => [ordinary, ordinary],
      async (agent) => {
        const clones = [agent.clone(), Object.assign(agent.clone(), { threadId: `${agent.threadId}-b` })];
        const results = await Promise.all(clones.map((clone) => run(clone)));
        return [results, clones.map(({ state, messages }) => [state, messages])];
      },
    ],
  };

  test.each(Object.keys(programs))("%s", async (name) => {
    vi.spyOn(console, "error").mockImplementation(() => undefined);
    const [id, [turns, program]] = [`same-${threads++}`, programs[name]];
    async function observe(isRecorded) {
      const agent = scriptedAgent(
        id,
        turns(() => agent),
        { initialState: { since: new Date(0) } },
      );
      const heard = {};
      const hear = (thread, what) => void Object.assign(heard, { [thread]: [...(heard[thread] ?? []), what] });
      agent.use((input, next) => hear(input.threadId, structuredClone(input)) ?? next.run(input));
      if (isRecorded) recordAgent(agent, { url: api.url() });
      const listener = (_, key) => (said) =>
        hear(said.agent.threadId, [key, stringifyJson(said.event?.type ?? said.state)]);
      agent.subscribe(new Proxy({}, { get: listener }));
      const outcome = await program(agent).catch(({ message }) => message);
      await eventually(() => expect(heard[id].at(-1)[0]).toBe("onRunFinalized"));
      return { outcome, heard, state: agent.state, messages: agent.messages, isRunning: agent.isRunning };
    }
    expect(await observe(true)).toEqual(await observe(false));
    const { status, step_log } = await api.session(id);
    expect([status, step_log.length > 0]).toEqual([/error|valid/.test(name) ? "waiting" : "completed", true]);
  });

  test("connectAgent records nothing", async () => {
    const { id, agent } = await held();
    const before = await textOf(id);
    await agent.connectAgent();
    expect(await textOf(id)).toBe(before);
  });
});
