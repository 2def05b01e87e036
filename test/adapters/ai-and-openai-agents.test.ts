import { once } from "node:events";
import { createServer } from "node:http";
import { text as bodyOf } from "node:stream/consumers";
import { Runner, toolNamespace } from "@openai/agents";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { resumeRun, run } from "../../sdk/adapters/openai-agents.ts";
import { CONTEXT, expectProblem, logOf, useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { spawnScript } from "../support/process.ts";
import { aiSdk } from "./ai-kit.ts";
import { agentOf, openAiAgents } from "./openai-agents-kit.ts";
import { script, sessionOn, set, stalling } from "./tool-calls-kit.ts";

// biome-ignore lint/correctness/useHookAtTopLevel: it is not React's, and the whole file shares the server
const api = useServer(anyDatabase);
const session = (sdk) => sessionOn(api, sdk);

/** Stands between the run and the server, and answers 500 to the writes that `drops` picks. */
async function dropping(drops) {
  const proxy = createServer(async (request, response) => {
    const body = request.method === "POST" ? await bodyOf(request) : undefined;
    const answer = drops(body ?? "")
      ? { status: 500, text: '{"code":"internal","detail":"The write was lost"}' }
      : await api.call(request.method, request.url.replace("/api/v1", ""), body);
    response.writeHead(answer.status, { connection: "close" }).end(answer.text);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void proxy.close());
  await once(proxy, "listening");
  return { holdshort: { url: `http://127.0.0.1:${proxy.address().port}` } };
}

test.concurrent.each([
  ["openai-agents", ["triage/look_up", "triage/transfer_to_billing", "billing/refund", "billing"]],
  ["ai", ["billing/look_up", "billing/refund", "billing"]],
])("%s: a run pauses, its process ends, a person edits and approves, and a new process finishes", async (id, steps) => {
  const run = (...args) =>
    spawnScript(`examples/${id}.ts`, [id, ...args], { env: { HOLDSHORT_URL: api.url() } }).finished;
  expect(await run()).toMatchObject({ code: 0, stdout: "Looking up the order\nWaiting for approval\n" });
  const { review_id, payload } = await api.session(id);
  expect(payload).toEqual({ currency: "USD", total: 120 });
  expect(await api.read(`/reviews/${review_id}`)).toMatchObject({
    title: "Allow refund?",
    agent: "billing",
    data: { tool: "refund", arguments: { sum: 120 } },
  });

  await api.decided(review_id, "approve", { answer: { sum: 80 }, ...set("currency", "EUR") });
  expect(await run("--resume")).toMatchObject({ code: 0, stdout: "Refunded 80 of 120 EUR\n" });
  const done = await api.session(id);
  expect(done).toMatchObject({ status: "completed", user_context: { user_id: "u-7" } });
  expect(logOf(done)).toEqual(steps.map((step) => `${step} passed`));
});

describe.each([
  ["OpenAI Agents SDK", openAiAgents(false)],
  ["OpenAI Agents SDK, streamed", openAiAgents(true)],
  ["AI SDK", aiSdk(false)],
  ["AI SDK, streamed", aiSdk(true)],
])("%s", (title, sdk) => {
  const gated = { needsApproval: true };

  test("parallel approvals each get their own review and only their own answer", async () => {
    const { start, resume, reviews, tool, ran } = session(sdk);
    const tools = Object.fromEntries(["refund", "email", "call"].map((name) => [name, tool(name, gated)]));
    const agent = script(["read refund email call"], { ...tools, read: tool("read") });
    const routing = ({ toolName, input }) => (toolName === "refund" ? { team: `up to ${input.sum}` } : undefined);
    expect(await start(agent, { routing })).toBe("");
    expect((await reviews()).map(({ team }) => team).toSorted()).toEqual([null, null, "up to 10"]);
    const ids = Object.fromEntries((await reviews()).map(({ data, review_id }) => [data.tool, review_id]));
    await api.decided(ids.email, "skip", { note: "No mail" });
    const resumed = resume(agent);
    await api.decided(ids.call, "approve", { answer: "I rang them" });
    await api.decided(ids.refund, "approve", { answer: { sum: 7 } });
    expect(await resumed).toBe("I rang them | No mail | read 10 | refund 7");
    expect(await resume(agent)).toBe("I rang them | No mail | read 10 | refund 7");
    expect([ran, agent.asked]).toEqual([["read 10", "refund 7"], 2]);
  });

  test("an approval does not cover a later call with the same id, and reject ends the run", async () => {
    const { start, resume, decide, tool, ran } = session(sdk);
    const agent = script(["refund", "refund"], { refund: tool("refund", gated) });
    await start(agent);
    await decide("approve");
    expect(await resume(agent)).toBe("");
    await decide("reject");
    await expect(resume(agent)).rejects.toMatchObject({ code: "session_ended" });
    expect(ran).toEqual(["refund 10"]);
  });

  test("edited arguments are held to the tool's schema", async () => {
    const { start, reviews, tool } = session(sdk);
    await start(script(["refund"], { refund: tool("refund", gated) }));
    const refusal = await api.decide((await reviews())[0].review_id, "approve", { answer: { sum: "all" } });
    expectProblem(refusal, 422, "contract_violation", ["/answer/sum"]);
  });

  test("a failed model call opens a review, and a retry does not repeat the calls before it", async () => {
    const { start, resume, decide, reviews, tool, ran, log } = session(sdk);
    const broken = { execute: () => ran.push("broken") && Promise.reject(new Error("No stock")) };
    const agent = script(["charge", "broken"], { charge: tool("charge"), broken });
    agent.beforeAnswer = (results) => {
      if (results.length === 2) throw new RangeError("Overloaded");
    };
    await expect(start(agent)).rejects.toThrow("Overloaded");
    expect(await reviews()).toMatchObject([{ agent: "planner", error: { message: "Overloaded", type: "RangeError" } }]);
    agent.beforeAnswer = undefined;
    await decide("retry");
    expect(await resume(agent)).toMatch(/^(No stock|An error occurred .*) \| charge 10$/);
    expect(ran).toEqual(["charge 10", "broken"]);
    expect(await log()).toEqual(["planner/charge passed", "planner/broken failed", "planner failed", "planner passed"]);
  });

  test("a sub-agent pauses and fails in its parent's session, and reads and writes its context", async () => {
    const { id, start, resume, decide, reviews, tool, ran, log } = session(sdk);
    const pick = {
      ...gated,
      execute: (_, context) => `picked ${Object.assign(context, { pick: context.limit }).pick}`,
    };
    const sub = script(
      ["search", "pick"],
      { search: tool("search"), pick },
      { name: "researcher", streams: title.endsWith("streamed") },
    );
    const agent = script(["research"], { research: { sub } });
    const user_context = { ...CONTEXT, tenant: "t9" };
    expect(await start(agent, { user_context, context: { limit: null } })).toBe("");
    expect(await reviews()).toMatchObject([{ agent: "researcher", title: "Allow pick?" }]);
    await decide("approve", set("limit", 3));
    sub.beforeAnswer = () => expect.fail("Overloaded");
    await expect(resume(agent)).rejects.toThrow("Overloaded");
    sub.beforeAnswer = undefined;
    await decide("retry");
    expect(await resume(agent)).toBe("picked 3 | search 10");
    expect(await api.session(id)).toMatchObject({
      user_context,
      payload: { pick: 3, agent_outputs: { researcher: "picked 3 | search 10" } },
    });
    expect(ran).toEqual(["search 10"]);
    expect((await log()).join(", ")).toBe(
      "researcher/search passed, researcher/pick passed, researcher failed, researcher passed, planner/research passed, planner passed",
    );
  });

  test("of several that resume one pause, one runs the tool", async () => {
    const { id, start, resume, decide, tool, ran } = session(sdk);
    const agent = script(["refund"], { refund: tool("refund", gated) });
    await start(agent);
    await decide("approve");
    const ends = await Promise.allSettled([1, 2, 3].map(() => resume(agent, { inDoubtAfterMs: 10_000 })));
    // One that comes late enough finds the run finished, and gets its result.
    const told = ends.map(({ value, reason }) => value ?? reason.code);
    expect(new Set(told.filter((one) => one !== "stale_seq"))).toEqual(new Set(["refund 10"]));
    expect([ran, (await api.session(id)).status]).toEqual([["refund 10"], "completed"]);
  });

  test.each([
    ["approve", /confirmed/, 1],
    ["retry", /charged again/, 2],
  ])("a call that a crash left without a result goes to a person, who may %s", async (action, text, charges) => {
    const { start, resume, decide, reviews, ran } = session(sdk);
    const { execute, reached } = stalling(ran);
    const agent = script(["charge"], { charge: { execute } });
    void start(agent);
    await reached;
    await expect(resume(agent)).rejects.toMatchObject({ code: "session_waiting" });
    expect(await reviews()).toMatchObject([{ agent: "planner/charge", error: { type: "UnknownOutcome" } }]);
    await decide(action);
    expect(await resume(agent)).toMatch(text);
    expect(ran).toHaveLength(charges);
  });

  test("a call that was only slow closes the review about it", async () => {
    const { id, start, resume, ran } = session(sdk);
    const { execute, reached, release } = stalling(ran);
    const agent = script(["charge"], { charge: { execute } });
    const first = start(agent);
    await reached;
    await expect(resume(agent)).rejects.toMatchObject({ code: "session_waiting" });
    release();
    expect([await first, (await api.session(id)).status]).toEqual(["charged", "completed"]);
  });

  test("an edit during a call stops the run, and both the edit and the call's result are kept", async () => {
    const { id, start, resume, ran } = session(sdk);
    const { execute, reached, release } = stalling(ran);
    const agent = script(["charge"], { charge: { execute } });
    const first = start(agent, { context: { limit: 0 } });
    await reached;
    await api.must(200, api.change(id, set("limit", 9)));
    release();
    await expect(first).rejects.toMatchObject({ code: "stale_epoch" });
    expect([await resume(agent), ran]).toEqual(["charged", ["charge"]]);
    expect((await api.session(id)).payload).toMatchObject({ limit: 9, charged: true });
  });

  test("after a revert, only the calls after its checkpoint run again", async () => {
    const { id, start, resume, decide, tool, ran } = session(sdk);
    const agent = script(["a", "b", "c"], { a: tool("a"), b: tool("b"), c: tool("c", gated) });
    await start(agent);
    await decide("retry", { revert_to: (await api.session(id)).step_log[0].seq, effects: "new" });
    expect(await resume(agent)).toBe("");
    await decide("approve");
    await resume(agent);
    expect(ran).toEqual(["a 10", "b 10", "b 10", "c 10"]);
  });
});

describe.each([
  ["OpenAI Agents SDK", openAiAgents(false)],
  ["AI SDK", aiSdk(false)],
])("%s", (_, sdk) => {
  test("guarantee 11: storage grows with what each call adds, however often the run pauses", async () => {
    async function bytesAfter(calls) {
      const { id, start, resume, decide } = session(sdk);
      const write = { execute: () => "x".repeat(2000) };
      const turns = Array.from({ length: calls }, (_, index) => (index % 4 === 3 ? "send" : "write"));
      const agent = script([...turns, "send"], { write, send: { ...write, needsApproval: true } });
      await start(agent);
      for (let pauses = 0; pauses < calls / 4; pauses++) await decide("approve").then(() => resume(agent));
      return JSON.stringify(await api.entries(id)).length;
    }
    const [short, long] = [await bytesAfter(8), await bytesAfter(16)];
    expect(short).toBeGreaterThan(8 * 2000);
    expect(long / short).toBeLessThan(2);
  });

  test("a finished session takes a next run, and a context keeps its clients", async () => {
    const { id, start, resume, decide } = session(sdk);
    const ask = { needsApproval: true, execute: (_, { db, order }) => `${db.get("row")} ${order}` };
    const agent = script(["ask"], { ask });
    const db = { get: () => "found" };
    await start(agent, { context: { db, order: 9007199254740993n } }, "long ".repeat(10));
    expect(Object.keys((await api.session(id)).payload)).toEqual(["order"]);
    await decide("approve");
    expect(await resume(agent, { context: { db } })).toBe("found 9007199254740993");
    expect(await start(agent, { context: { db } })).toBe("");
    await decide("approve", set("order", 2));
    expect(await resume(agent, { context: { db } })).toBe("found 2");
    await expect(start(agent, { session_id: undefined })).rejects.toThrow("needs a session_id");
    await expect(start(agent, { context: "text" })).rejects.toThrow("must be an object");
  });
});

describe("OpenAI Agents SDK alone", () => {
  const sdk = openAiAgents(false);

  test.each([
    ["the call's result once", (body, lost) => lost === 0 && body.includes('"op":"result"')],
    ["every write of the handoff", (body) => body.includes('"name":"planner/transfer_to_billing"')],
    ["every write after the handoff", (body) => body.includes('"actor":"billing"')],
  ])("an approved call with a handoff has one result after losing %s", async (_, drops) => {
    const { start, resume, decide, tool, ran, log } = session(sdk);
    const more = { handsOffTo: script([], {}, { name: "billing" }), onHandoff: () => ran.push("handoff") };
    const agent = script(["refund transfer_to_billing"], { refund: tool("refund", { needsApproval: true }) }, more);
    await start(agent);
    await decide("approve");
    let lost = 0;
    await resume(agent, await dropping((body) => drops(body, lost) && ++lost)).catch((error) =>
      expect(error.message).toBe("The write was lost"),
    );
    expect(lost).toBeGreaterThan(0);
    expect(await resume(agent)).toBe('refund 10 | {"assistant":"billing"}');
    expect(ran).toEqual(["refund 10", "handoff"]);
    expect(await log()).toEqual(["planner/refund passed", "planner/transfer_to_billing passed", "billing passed"]);
  });

  test("a tool whose error ends the run opens one review, and a retry runs it on the edit", async () => {
    const { start, resume, decide, reviews } = session(sdk);
    const execute = (_, { card }) => (card === "new" ? "paid" : expect.fail("Declined"));
    const agent = script(["pay"], { pay: { errorFunction: null, execute } });
    await expect(start(agent)).rejects.toThrow("Declined");
    expect(await reviews()).toMatchObject([{ agent: "planner/pay" }]);
    await decide("retry", set("card", "new"));
    expect(await resume(agent)).toBe("paid");
  });

  test("a tool in a namespace, on a model that a provider gives by name, is approved and runs once", async () => {
    const { id, decide, tool, ran } = session(sdk);
    const plain = agentOf(script(["refund"], { refund: tool("refund", { needsApproval: true }) }));
    const getResponse = async (request) => {
      const { output, usage } = await plain.model.getResponse(request);
      return { usage, output: output.map((item) => (item.callId ? { ...item, namespace: "money" } : item)) };
    };
    const tools = toolNamespace({ name: "money", description: "Money", tools: plain.tools });
    const agent = plain.clone({ model: "small", tools });
    const runner = new Runner({ modelProvider: { getModel: () => ({ getResponse }) } });
    const options = { session_id: id, holdshort: { url: api.url() }, runner };
    await run(agent, "Help", options);
    await decide("approve");
    for (const _ of [1, 2]) expect((await resumeRun(agent, options)).finalOutput).toBe("refund 10");
    expect(ran).toEqual(["refund 10"]);
    // Outside a recorded run, the same agent and runner are as they were.
    const { seq } = await api.session(id);
    expect((await runner.run(agent, "Help")).interruptions).toHaveLength(1);
    expect((await api.session(id)).seq).toBe(seq);
  });

  test("a response that fails the run is not replayed", async () => {
    const { start, resume, decide, tool } = session(sdk);
    await expect(start(script(["a", "unheard_of"], { a: tool("a") }))).rejects.toThrow("unheard_of");
    await decide("retry");
    expect(await resume(script(["a"], { a: tool("other") }))).toBe("a 10");
  });

  test("needsApproval judges parsed arguments, and a tool that was since disabled is still replayed", async () => {
    const { start, resume, decide, tool } = session(sdk);
    const seen = [];
    const schema = z.object({ sum: z.number().overwrite((sum) => sum * 100) });
    const refund = tool("refund", { schema, needsApproval: async (_, { sum }) => sum > 500 });
    const read = tool("read", { isEnabled: ({ runContext }) => runContext.context.open });
    const settings = { instructions: ({ context }) => seen.push(context.open) && "Help" };
    const agent = script(["read", "refund"], { read, refund }, { settings });
    expect(await start(agent, { context: { open: true } })).toBe("");
    await decide("skip", { note: "Too much", ...set("open", false) });
    expect([await resume(agent), seen.at(-1)]).toEqual(["Too much | read 10", false]);
  });
});
