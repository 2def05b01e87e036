import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { readdirSync, readFileSync } from "node:fs";
import { HttpAgent } from "@ag-ui/client";
import { EventSchemas } from "@ag-ui/core/schemas";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { parseUnfinished } from "../../sdk/adapters/ag-ui/unfinished-json.ts";
import { recordAgent } from "../../sdk/adapters/ag-ui.ts";
import { listDrafts } from "../../server/drafts/reads.ts";
import { expectProblem, logOf, useServer } from "../support/api.ts";
import { describeWithData, sharedData } from "../support/data.ts";
import { anyDatabase } from "../support/databases.ts";
import { anyJsonObject, SEEDED } from "../support/json-arbitrary.ts";
import { FINISHED, LETTER, STARTED, scriptedAgent, writesLetter } from "./ag-ui-support.ts";

// biome-ignore lint/correctness/useHookAtTopLevel: it is no React hook
const api = useServer(anyDatabase, { HOLDSHORT_LOG_LEVEL: "warn" });
afterEach(() => vi.restoreAllMocks());

const address = (id) => `${api.url()}/api/v1/sessions/${id}/ag-ui`;
const eventually = (check) => vi.waitFor(check, { interval: 5, timeout: 20_000 });
const silence = () => vi.spyOn(console, "error").mockImplementation(() => undefined);
const draftsOf = (id) => listDrafts(api.runtime(), id);

async function keyOf(role, more = {}) {
  const made = await api.must(201, api.post("/keys", { role, ...more }));
  return { ...made, headers: { authorization: `Bearer ${made.key}` } };
}

/** Reads events as a plain SSE client does, and hangs up after `most`. */
async function follow(id, query, headers = {}, most = Number.POSITIVE_INFINITY) {
  const response = await fetch(`${address(id)}?${query}`, { headers });
  expect(response.headers.get("content-type")).toBe("text/event-stream");
  const events = [];
  let text = "";
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
    const blocks = (text + piece).split("\n\n");
    text = blocks.pop();
    for (const [, id, data] of blocks.map((block) => /^id: (.*)\ndata: (.*)$/s.exec(block))) {
      events.push({ id, ...JSON.parse(data) });
      if (events.length === most) return events;
    }
  }
  return events;
}

/** Resolves once the official client has its snapshot. */
async function connect(id, headers = {}) {
  const agent = new HttpAgent({ url: address(id), headers });
  const events = [];
  const done = agent.runAgent({}, { onEvent: ({ event }) => void events.push(event) });
  await eventually(() => expect(events.length).toBeGreaterThan(1));
  return { agent, events, done };
}

const answer = (agent, payload, status = "resolved") =>
  agent.runAgent({ resume: agent.pendingInterrupts.map(({ id }) => ({ interruptId: id, status, payload })) });

describe("a session's stream", () => {
  test("leaves the official client with the server's state after each step, edit and revert", async () => {
    const warned = vi.spyOn(console, "warn");
    const id = await api.start({ payload: { list: [1, 2] } });
    const { agent, events, done } = await connect(id);
    const inStep = async () => {
      const { payload } = JSON.parse((await api.get(`/sessions/${id}`)).text);
      const text = (value) =>
        JSON.stringify(value, (_, part) =>
          part?.constructor === Object ? Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)) : part,
        );
      await eventually(() => expect(text(agent.state)).toBe(text(payload)));
    };
    const hostile = ['{"__proto__":{"a":1}}', '{"__proto__":{"a":2}}', '{"x":{"constructor":{"prototype":1}}}'];
    const awkward = [...hostile, '{"x":{"constructor":{"prototype":2}}}', '{"":{"a/b~":[null]},"list":[2,3,1]}'];
    for (const output of awkward) {
      await api.must(201, api.post(`/sessions/${id}/steps`, `{"agent":"a","status":"passed","output":${output}}`));
      await inStep();
    }
    for (const [index, value] of fc.sample(anyJsonObject, { ...SEEDED, numRuns: 18 }).entries()) {
      if (index % 3 === 0) await api.pass(id, "a", value);
      else
        await api.must(
          200,
          api.change(id, index % 3 === 1 ? { patch: [{ op: "add", path: "/v", value }] } : { revert_to: index }),
        );
      await inStep();
    }
    await api.pass(id, "last", { end: true }, { done: true });
    await done;
    await inStep();
    expect(warned).not.toHaveBeenCalled();
    expect(events.filter(({ type }) => type === "STATE_DELTA").length).toBeGreaterThan(10);
    expect(events.at(-1)).toMatchObject({ type: "RUN_FINISHED", outcome: { type: "success" } });
  });

  test("guarantee 9: gives a client that reconnects every later event once and in order, from any id", async () => {
    const id = await api.start();
    const reading = follow(id, "from=0", {}, 5);
    await api.pass(id, "a", { n: 1 });
    const first = await reading;
    const { review_id } = await api.fail(id, "b");
    await api.must(200, api.change(id, { patch: [{ op: "add", path: "/fixed", value: true }] }));
    await api.decided(review_id, "skip");
    await api.must(200, api.change(id, { revert_to: 1 }));
    const reconnected = follow(id, "", { "last-event-id": first[4].id });
    await api.pass(id, "c", { n: 2 }, { done: true });

    const log = await follow(id, "from=0");
    expect(log.map(({ type, stepName }) => stepName ?? type).join(" ")).toBe(
      "RUN_STARTED STATE_SNAPSHOT a STATE_DELTA a b b RUN_FINISHED RUN_STARTED STATE_DELTA RUN_FINISHED " +
        "RUN_STARTED CUSTOM b b STATE_DELTA c STATE_DELTA c RUN_FINISHED",
    );
    expect([...first, ...(await reconnected)]).toEqual(log);
    for (const [index, { id: last, ...event }] of log.entries()) {
      expect(EventSchemas.safeParse(event).error).toBeUndefined();
      expect(await follow(id, "", { "last-event-id": last })).toEqual(log.slice(index + 1));
    }
    const other = await api.start({ timestamp: "2020-01-01T00:00:00Z" });
    for (const last of ["5", log[0].id])
      expectProblem(
        await api.call("GET", `/sessions/${other}/ag-ui`, undefined, { "last-event-id": last }),
        422,
        "invalid_request",
      );
    expectProblem(await api.get(`/sessions/${other}/ag-ui?from=9`), 404, "not_found");
  });

  test("makes a pause an interrupt that only those who may decide can answer", async () => {
    silence();
    const id = await api.start();
    const response_schema = { type: "string" };
    const { review_id } = await api.open(id, { kind: "question", title: "Which name?", response_schema });
    const bystanders = [];
    for (const role of ["agent", "viewer"]) {
      const { agent, done } = await connect(id, (await keyOf(role)).headers);
      await done;
      await expect(answer(agent, "mine")).rejects.toThrow(/403/);
      await expect(answer(agent, undefined, "cancelled")).rejects.toThrow(/403/);
      bystanders.push(agent);
    }
    const { agent, done } = await connect(id, (await keyOf("operator", { name: "front end" })).headers);
    await done;
    expect(agent.pendingInterrupts).toMatchObject([{ message: "Which name?", responseSchema: response_schema }]);
    await expect(answer(agent, 7)).rejects.toThrow(/contract_violation/);
    const elsewhere = { resume: [{ interruptId: agent.pendingInterrupts[0].id, status: "resolved", payload: "x" }] };
    expectProblem(await api.post(`/sessions/${await api.start()}/ag-ui`, elsewhere), 422, "invalid_request");

    const running = answer(agent, "Initech");
    await api.read(`/sessions/${id}/wait`);
    expect((await api.read(`/reviews/${review_id}`)).decision).toMatchObject({ action: "approve", answer: "Initech" });
    expectProblem(await api.post(`/sessions/${id}/ag-ui`, elsewhere), 409, "already_decided");
    await api.fail(id, "score");
    await running;

    await api.must(200, api.change(id, { patch: [{ op: "add", path: "/unseen", value: 1 }] }));
    await expect(answer(agent, { action: "retry" })).rejects.toThrow(/stale_seq/);
    await answer(agent, undefined, "cancelled");
    const repairing = answer(agent, { action: "retry", patch: [{ op: "add", path: "/limit", value: 5 }] });
    await api.read(`/sessions/${id}/wait`);
    await api.pass(id, "score", { score: 9 }, { done: true });
    await repairing;
    await answer(bystanders[0], undefined, "cancelled");
    for (const { state } of [agent, bystanders[0]]) expect(state).toEqual({ unseen: 1, limit: 5, score: 9 });
  });

  test("masks secrets, takes masks back in a decision, and lets no patch expose them", async () => {
    silence();
    const id = await api.start({ payload: { db: { password: "Zq1-first-secret" } } });
    const { agent, events, done } = await connect(id, (await keyOf("operator")).headers);
    await api.pass(id, "a", { api_key: "Zq2-second-secret", note: "it was Zq1-first-secret" });
    await api.fail(id, "b", "refused Zq2-second-secret");
    await done;
    expect(JSON.stringify(events)).not.toMatch(/Zq\d/);
    expect(agent.state.api_key).toMatch(/^\[masked:/);
    const copy = { op: "copy", from: "/db/password", path: "/open" };
    await expect(answer(agent, { action: "retry", patch: [copy] })).rejects.toThrow(/403/);
    await answer(agent, { action: "reject", patch: [{ op: "add", path: "/db/password", value: agent.state.api_key }] });
    expect((await api.session(id)).payload.db.password).toBe("Zq2-second-secret");
  });

  test("guarantee 9: reads no further ahead than a stalled client, which then misses nothing", async () => {
    const id = await api.start();
    // A revert is small to ask for, and sends the whole text again.
    await api.pass(id, "a", { text: "x".repeat(1_000_000) });
    for (let seq = 1; seq <= 16; seq++)
      await api.must(200, api.post(`/sessions/${id}/changes`, { expected_seq: seq, revert_to: seq - 1 }));
    const served = [];
    const onRequest = ({ response }) => served.push(response);
    subscribe("http.server.request.start", onRequest);
    const response = await fetch(`${address(id)}?from=0&timeout=0`);
    unsubscribe("http.server.request.start", onRequest);
    await eventually(() => expect(served[0].writableNeedDrain).toBe(true));
    await api.read(`/sessions/${id}/entries?from=17`);
    expect([served[0].writableEnded, served[0].writableLength < 1_100_000]).toEqual([false, true]);
    expect((await response.text()).match(/STATE_DELTA/g)).toHaveLength(17);
  });

  test("holds no connection while it waits, and ends when its key is revoked", async () => {
    const id = await api.start();
    const key = await keyOf("viewer");
    const clients = await Promise.all(Array.from({ length: 20 }, () => connect(id, key.headers)));
    const { pool } = api.runtime().database;
    await eventually(() => expect(pool.idleCount).toBe(pool.totalCount));
    expect((await api.call("DELETE", `/keys/${key.key_id}`)).status).toBeLessThan(300);
    for (const { done, events } of clients) {
      await done;
      expect(events.at(-1)).toMatchObject({ type: "RUN_ERROR", code: "unauthenticated" });
    }
  });
});

const recorded = (id, turns, options = {}, config = {}) => {
  const agent = scriptedAgent(id, turns, config);
  return { agent, ...recordAgent(agent, { url: api.url(), ...options }) };
};

describeWithData("recorded AG-UI streams", () => {
  const read = (name) => JSON.parse(readFileSync(sharedData(`ag-ui/${name}`), "utf8").replace(/^\uFEFF/, ""));

  test("each becomes a session with the client's own state and messages", async () => {
    const names = readdirSync(sharedData("ag-ui")).filter((name) => name.endsWith(".json"));
    const statuses = {};
    for (const name of names) {
      const { agent } = recorded(name, [read(name)]);
      await agent.runAgent();
      const session = await api.session(name);
      expect(session.payload, name).toEqual({ ...agent.state, messages: agent.messages });
      const effects = (await api.entries(name)).flatMap((entry) => entry.effects ?? []);
      const results = agent.messages.filter(({ role }) => role === "tool");
      expect(effects.map(({ ref }) => ref.tool_call_id).sort()).toEqual(results.map((one) => one.toolCallId).sort());
      expect(new Set(logOf(session))).toEqual(new Set(["agent passed"]));
      if (session.status !== "completed") statuses[name.replace(/_.*Turn_0|.json/g, " ").trim()] = session.status;
    }
    expect(names).toHaveLength(10);
    expect(statuses).toEqual({ "Step04 1": "running", "Step09 1": "waiting", "Step10 1": "waiting" });
  });

  test.each([
    [
      "Step09_InterruptsApproval",
      "approve",
      { interruptId: "ficc_Id_1", status: "resolved", payload: { approved: true } },
    ],
    ["Step10_InterruptsUserInput", "skip", { interruptId: "call_Id_1", status: "cancelled" }],
  ])("%s: an interrupt is a review, and another agent resumes on %s", async (id, action, entry) => {
    await recorded(id, [read(`${id}.Turn_01.json`)]).agent.runAgent();
    const { agent, resume } = recorded(id, [read(`${id}.Turn_02.json`)]);
    const resuming = resume();
    const patch = [{ op: "add", path: "/edited", value: true }];
    await api.decided((await api.session(id)).review_id, action, { patch });
    await resuming;
    expect(agent.inputs).toMatchObject([{ state: { edited: true }, resume: [entry] }]);
    expect(await api.session(id)).toMatchObject({ status: "completed", payload: { messages: agent.messages } });
  });
});

describe("a recorded agent", () => {
  const step = (stepName, snapshot) => [
    { type: "STEP_STARTED", stepName },
    { type: "STATE_SNAPSHOT", snapshot },
    { type: "STEP_FINISHED", stepName },
  ];

  test("opens a review on an error, and runs again from the last step with the edit", async () => {
    const failing = [
      ...step("charge", { card: "expired", half: "done" }).slice(0, 2),
      { type: "RUN_ERROR", message: "Declined" },
    ];
    await recorded("pay", [[STARTED, ...step("price", { card: "expired" }), ...failing]]).agent.runAgent();
    const session = await api.session("pay");
    expect(logOf(session)).toEqual(["price passed", "charge failed"]);
    await api.decided(session.review_id, "retry", { patch: [{ op: "replace", path: "/card", value: "new" }] });
    const { agent, resume } = recorded("pay", [[STARTED, FINISHED]]);
    await resume();
    expect(agent.inputs[0].state).toEqual({ card: "new" });
    expect((await api.session("pay")).status).toBe("completed");
  });

  test("opens a review for a stream that breaks off or is not valid, and does not run once rejected", async () => {
    silence();
    const { agent, resume } = recorded("broken", [[STARTED], [STARTED, { type: "STEP_FINISHED", stepName: "x" }]]);
    await agent.runAgent();
    await eventually(async () => expect((await api.session("broken")).status).toBe("waiting"));
    await expect(agent.runAgent()).rejects.toThrow(/not started/);
    const { review_ids, step_log } = await api.session("broken");
    expect([review_ids.length, step_log.length]).toEqual([1, 2]);
    await api.decided(review_ids[0], "reject");
    await expect(agent.runAgent()).rejects.toMatchObject({ code: "session_ended" });
    await expect(resume()).rejects.toMatchObject({ code: "session_ended" });
    expect(agent.inputs).toHaveLength(2);
  });

  test("keeps an edit that was made while it ran, and gives it to the next run", async () => {
    async function* edited() {
      yield STARTED;
      await api.must(200, api.change("busy", { patch: [{ op: "replace", path: "/limit", value: 9 }] }));
      yield* [...step("count", { limit: 1, count: 2 }), FINISHED];
    }
    const { agent } = recorded("busy", [edited(), [STARTED, FINISHED]], {}, { initialState: { limit: 1 } });
    await agent.runAgent();
    expect((await api.session("busy")).payload).toEqual({ limit: 9, count: 2, messages: [] });
    await agent.runAgent();
    expect(agent.inputs[1].state).toEqual({ limit: 9, count: 2 });
  });

  test("adds nothing to a session that was cancelled while it ran", async () => {
    silence();
    async function* cancelled() {
      yield STARTED;
      await api.must(200, api.post("/sessions/stopped/cancel", {}));
      yield* step("count", { count: 2 });
      yield { ...FINISHED, outcome: { type: "interrupt", interrupts: [{ id: "i", reason: "input_required" }] } };
    }
    await expect(recorded("stopped", [cancelled()]).agent.runAgent()).rejects.toMatchObject({ code: "session_ended" });
    expect((await api.entries("stopped")).at(-1).kind).toBe("cancel");
  });

  test("shows a prediction as a draft, which reaches the payload only on approval", async () => {
    let goOn: (value?: unknown) => void;
    const turns = [writesLetter(new Promise((resolve) => (goOn = resolve))), [STARTED, FINISHED], writesLetter()];
    const { agent, resume } = recorded("letter", turns);
    const running = agent.runAgent();
    const growing = { review_id: null, changes: [{ path: "/letter", after: "Dear Initech, your refund is" }] };
    await eventually(async () => expect(await draftsOf("letter")).toMatchObject([growing]));
    expect(JSON.stringify(await api.entries("letter"))).not.toContain("Initech");
    goOn();
    await running;

    const { review_id, payload } = await api.session("letter");
    expect(Object.keys(payload).sort()).toEqual(["messages", "tone"]);
    expect(await draftsOf("letter")).toMatchObject([{ review_id, changes: [{ after: LETTER }] }]);
    await api.decided(review_id, "retry");
    // The agent still holds the letter that was turned down.
    await agent.runAgent();
    expect((await api.session("letter")).payload).not.toHaveProperty("letter");

    await agent.runAgent();
    const approved = await api.decided((await api.session("letter")).review_id, "approve");
    expect(approved).toMatchObject({ status: "completed", payload: { letter: LETTER } });
    expect([await resume(), agent.state.letter, await draftsOf("letter")]).toEqual([undefined, LETTER, []]);
  });
});

test("a tool's arguments can be read wherever they break off", () => {
  const text = String.raw`{"to": ["a,]", {"n": -1.5, "ok": true}], "text": "say \"hi\" \\ \u00e9"}`;
  for (let end = 1; end < text.length; end++)
    expect(parseUnfinished(text.slice(0, end)), `${end}`).toBeTypeOf("object");
  expect(parseUnfinished(text.slice(0, -4))).toEqual({ ...JSON.parse(text), text: 'say "hi" \\ ' });
});

test("a draft is masked, fenced, and erased with its session", async () => {
  const id = await api.start({ user_context: { user_id: "drafter", originating_task: "write" } });
  const draft = { agent: "a", output: { db: { password: "Zq3-in-a-draft" } } };
  await api.must(204, api.put(`/sessions/${id}/draft`, draft));
  const input = encodeURIComponent(JSON.stringify(JSON.stringify({ session_id: id })));
  const shown = await (await fetch(`${api.url()}/api/trpc/drafts.ofSession?input=${input}`)).text();
  expect([shown.includes("[masked:"), shown.includes("Zq3")]).toEqual([true, false]);
  expectProblem(await api.put(`/sessions/${id}/draft`, { ...draft, epoch: 3 }), 409, "stale_epoch");
  expectProblem(await api.put(`/sessions/${id}/draft`, { agent: "a", output: [] }), 422, "invalid_request", [
    "/output",
  ]);
  await api.must(200, api.post(`/sessions/${id}/cancel`, {}));
  expectProblem(await api.post(`/sessions/${id}/proposals`, draft), 409, "session_ended");

  const stored = () => api.runtime().database.prisma.draft.count({ where: { session_id: id } });
  expect(await stored()).toBe(1);
  await api.must(200, api.post("/erasures", { user_id: "drafter" }));
  expect(await stored()).toBe(0);
});

// Last, since it stops this file's server.
test("a run that shutdown cuts short says so", async () => {
  const { events, done } = await connect(await api.start());
  api.runtime().beginStopping();
  await done;
  expect(events.at(-1)).toMatchObject({ type: "RUN_ERROR", code: "unavailable" });
});
