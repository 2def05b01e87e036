import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { Annotation, MessagesAnnotation, Send, StateGraph } from "@langchain/langgraph";
import { beforeAll, expect, test } from "vitest";
import { authorsOf, checkpointShowing, findBookkeeping, findRepeats } from "../../core/steps/outline.ts";
import { HoldshortSaver } from "../../sdk/adapters/langgraph.ts";
import { listTimeline } from "../../server/sessions/entries.ts";
import { getSessionHead } from "../../server/sessions/page.ts";
import { CONTEXT, oneServer } from "../support/api.ts";

const appending = (...messages) => ({ patch: messages.map((value) => ({ op: "add", path: "/messages/-", value })) });
const calling = (name, input, id = "c") => ({
  role: "assistant",
  tool_calls: [{ id, function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input) } }],
});

oneServer("what steps say", (api) => {
  const timeline = async (id) => (await listTimeline(api.runtime(), id, {})).items;
  const steps = (entries) => entries.filter(({ kind }) => kind === "step").map((one) => `${one.actor}: ${one.summary}`);

  /** A page of one entry must find whatever it needs on the others. */
  async function summaries(id) {
    const whole = steps(await api.entries(id));
    expect(steps(await api.all(`/sessions/${id}/entries?limit=1`))).toEqual(whole);
    return whole;
  }

  let viewer: { authorization: string };
  beforeAll(async () => {
    viewer = { authorization: `Bearer ${(await api.must(201, api.post("/keys", { role: "viewer" }))).key}` };
  });

  test("a pipeline's steps say what they set and did, and a branch what its reducers will add", async () => {
    const stages = [{ name: "both", parallel: [{ name: "crm" }, { name: "web" }] }, { name: "pay" }];
    const id = await api.start({ pipeline: await api.pipeline({ stages, reducers: { cost: "sum" } }) });
    await api.pass(id, "crm", { amount: 900, cost: 2 });
    await api.pass(id, "web", {});
    await api.must(201, api.step(id, "pay", { status: "failed", hold: false, error: { message: "Timed\n  out" } }));
    await api.pass(id, "pay", { amount: 950 }, { effects: [{ name: "refund", ref: "re_1" }], usage: { tokens: 412 } });
    expect(await summaries(id)).toEqual([
      "crm: set amount to 900; added 2 to cost",
      "web: changed nothing",
      "pay: Timed out",
      "pay: did refund (re_1); set amount to 950",
    ]);
    expect((await timeline(id)).at(-1)).toMatchObject({ tokens: 412, has_effects: true });
    expect((await api.read(`/sessions/${id}/entries?summaries=none`)).items[1]).not.toHaveProperty("summary");
  });

  test.each([[[]], [[{ role: "user", content: "Hi" }]]])(
    "a branch's messages are its step's, after %j",
    async (messages) => {
      const stages = [{ name: "both", parallel: [{ name: "crm" }, { name: "web" }] }, { name: "pay" }];
      const pipeline = await api.pipeline({ stages, reducers: { messages: "append" } });
      const id = await api.start({ pipeline, payload: { messages } });
      await api.pass(id, "web", { messages: [calling("find", {})] });
      await api.pass(id, "crm", { messages: [calling("find", {}), calling("save", {})] });
      expect(authorsOf(await timeline(id), "/messages", 3).slice(messages.length)).toEqual([2, 2, 1]);
      await api.must(200, api.change(id, { revert_to: 0 }));
      expect(checkpointShowing(await timeline(id), 1)).toBe(3);
    },
  );

  test("a call repeats one with equal arguments on the live line, whatever their ids and spelling", async () => {
    const id = await api.start({ payload: { messages: [] } });
    await api.pass(id, "agent", undefined, appending(calling("get_order", { id: "A-1", full: true })));
    await api.pass(id, "tools", undefined, appending({ role: "tool", tool_call_id: "c", content: "Error: not found" }));
    await api.pass(id, "agent", undefined, appending(calling("get_order", { id: "A-2", full: true })));
    await api.pass(id, "agent", undefined, appending(calling("get_order", '{ "full": true, "id": "A-1" }', "other")));
    expect((await summaries(id)).slice(0, 2)).toEqual([
      'agent: called get_order(id: "A-1", full: true)',
      "tools: get_order: Error: not found",
    ]);
    expect([...findRepeats(await timeline(id))]).toEqual([[4, 1]]);

    await api.must(200, api.change(id, { revert_to: 2 }));
    await api.pass(id, "agent", undefined, appending(calling("get_order", { id: "A-2", full: true })));
    const items = await timeline(id);
    expect([...findRepeats(items)]).toEqual([]);
    expect(items.filter(({ has_error }) => has_error).map(({ seq }) => seq)).toEqual([2]);
    expect([authorsOf(items, "/messages", 6), authorsOf(items, "/messages", 4)]).toEqual([
      [1, 2, 6],
      [1, 2, 3, 4],
    ]);
  });

  test("a conversation that is written again, trimmed or corrected says only what is new", async () => {
    const [asked, called, answered] = [
      { role: "user", content: "Hi" },
      calling("find", {}),
      { role: "assistant", content: "Here" },
    ];
    const id = await api.start({ payload: { messages: [asked] } });
    const patched = (...patch) => api.pass(id, "agent", undefined, { patch });
    await api.pass(id, "agent", undefined, appending(called));
    await patched(
      { op: "add", path: "/n", value: 1 },
      { op: "remove", path: "/messages" },
      { op: "add", path: "/messages", value: [asked, called] },
    );
    await patched({ op: "replace", path: "/messages", value: [called, answered] });
    await patched({ op: "replace", path: "/messages/0/tool_calls", value: called.tool_calls });
    expect(await summaries(id)).toEqual([
      "agent: called find()",
      "agent: set n to 1",
      'agent: "Here"',
      "agent: changed a call to find()",
    ]);
    const items = await timeline(id);
    expect([...findRepeats(items)]).toEqual([]);
    expect([authorsOf(items, "/messages", 2), authorsOf(items, "/messages", 4)]).toEqual([
      [0, 1],
      [1, 3],
    ]);
    expect([checkpointShowing(items, 0), checkpointShowing(items, 1)]).toEqual([0, undefined]);
  });

  test("a row has the answer after a call, the cause after a traceback, and no encoded bytes", async () => {
    const id = await api.start({ payload: { messages: [] } });
    const says = (...parts) => api.pass(id, "agent", undefined, appending({ role: "assistant", parts }));
    await says({ type: "text", text: "Wait" }, { type: "tool-heat", output: 3 }, { type: "text", text: "It is 30" });
    await says({ type: "file", mediaType: "image/png", url: "data:image/png;base64,AAAA" });
    await says({ type: "text", text: "long ".repeat(500_000) });
    const message = `Traceback (most recent call last):\n${'  File "a.py", line 3\n'.repeat(20)}KeyError: 'price'`;
    await api.must(201, api.step(id, "agent", { status: "failed", error: { message }, hold: false }));
    await says({ verdict: "refund" });
    await says({ type: "text", text: `exitcode: 1 (execution failed)\n${message}` });
    expect((await timeline(id)).at(-1).has_error).toBe(true);
    expect(await summaries(id)).toEqual([
      'agent: called heat() → 3; "It is 30"',
      "agent: sent [image]",
      "agent: added a message that is too long to quote to messages",
      "agent: … KeyError: 'price'",
      'agent: sent {verdict: "refund"}',
      `agent: "exitcode: 1 (execution failed) … KeyError: 'price'"`,
    ]);
  });

  test("an agent's run is about its prompt, and a model's turn is a row only for words that no step has", async () => {
    const call = { type: "tool-call", toolCallId: "c", toolName: "find", input: "{}" };
    const response = (...content) => ({ op: "response", response: { content } });
    const patch = [{ op: "replace", path: "", value: `Is the key sk-${"a1B2".repeat(12)} valid?` }];
    const records = [{ op: "input", patch }, response(call), response({ type: "text", text: "Again" }, call)];
    const items = records.map((agent_run) => ({ actor: "a", record: { agent_run }, usage: { tokens: 5 } }));
    await api.must(201, api.post("/sessions/asked/records", { user_context: CONTEXT, items }));
    expect((await getSessionHead(api.runtime(), "asked")).about).toBe("Is the key [masked] valid?");
    expect((await timeline("asked")).slice(2)).toMatchObject([
      { folds: "always" },
      { folds: undefined, summary: '"Again"' },
    ]);
  });

  test("no cut and no new form shows a secret, and a new rule holds at once", async () => {
    const id = await api.start({ payload: { messages: [] } });
    const key = `sk-Zq1${"a1B2".repeat(12)}`;
    for (let before = 160; before < 200; before += 8)
      await api.pass(
        id,
        "agent",
        undefined,
        appending({ role: "assistant", content: `${"x ".repeat(before / 2)}${key}` }),
      );
    await api.pass(id, "agent", undefined, appending(calling("log_in", { user: "ann", password: "Zq2 open sesame" })));
    await api.pass(id, "agent", undefined, appending(calling("log_in", { user: "ann", password: "Zq3 other" })));
    await api.pass(id, "agent", undefined, appending(calling("log_in", '{"pass\\u0077ord":"Zq4-escaped"}')));
    await api.pass(id, "agent", { client: { tax: "Zq5-77", is_ill: true } });
    const seen = async (headers?) =>
      steps((await api.must(200, api.call("GET", `/sessions/${id}/entries`, undefined, headers))).items);
    expect((await seen(viewer)).at(-1)).toBe('agent: set client to {tax: "Zq5-77", is_ill: true}');

    await api.must(200, api.put("/settings/masking", { paths: ["/payload/client/*"], keys: [] }));
    const lines = await seen(viewer);
    expect(lines.join()).not.toMatch(/Zq|sk-/);
    expect(lines).toContain('agent: called log_in(user: "ann", password: [masked])');
    expect(lines.at(-1)).toBe("agent: set client to {tax: [masked], is_ill: [masked]}");
    expect(await seen()).toEqual(lines);
    expect([...findRepeats(await timeline(id))]).toEqual([]);
  });

  test("records that only look like an adapter's are listed all the same", async () => {
    const writes = [{ index: 0, channel: "a", patch: [{ op: "add", path: "no~pointer" }, null] }];
    const records = [
      { agent_run: { op: "input", patch: "none" } },
      { agent_run: { op: "response", response: { content: [null, 7] } } },
      { agent_run: { op: "result", call: { id: 1 } } },
      {
        langgraph: [
          { op: "writes", ns: "x", task: "t", path: "~__pregel", writes },
          { op: "checkpoint", ns: "x" },
        ],
      },
    ];
    const items = records.map((record) => ({ actor: "a", record, steps: [{ agent: "a", status: "passed" }] }));
    await api.must(201, api.post("/sessions/odd/records", { user_context: CONTEXT, items }));
    expect(await summaries("odd")).toHaveLength(4);
  });

  const run = async (graph, thread_id, input) => {
    const checkpointer = new HoldshortSaver({ url: api.url() });
    await graph.compile({ checkpointer }).invoke(input, { configurable: { thread_id } });
    return timeline(thread_id);
  };

  test("LangGraph: seven nodes are seven rows, and those that run side by side each say their own", async () => {
    const notes = Annotation({ reducer: (all, more) => [...all, ...more], default: () => [] });
    const graph = new StateGraph(Annotation.Root({ topic: Annotation, left: Annotation, right: Annotation, notes }))
      .addNode("plan", () => ({ topic: "tides" }))
      .addNode("left_side", () => ({ left: 1, notes: ["from the left"] }))
      .addNode("right_side", () => ({ right: 2, notes: ["from the right"] }))
      .addNode("join", () => ({}))
      .addNode("look", ({ page }) => ({ notes: [`page ${page}`] }))
      .addEdge("__start__", "plan")
      .addEdge("plan", "left_side")
      .addEdge("plan", "right_side")
      .addEdge(["left_side", "right_side"], "join")
      .addConditionalEdges("join", () => [1, 2, 3].map((page) => new Send("look", { page })));
    const items = await run(graph, "side-by-side", { topic: "none" });
    expect(await summaries("side-by-side")).toEqual([
      'plan: set topic to "tides"',
      'left_side: set left to 1; added "from the left" to notes',
      'right_side: set right to 2; added "from the right" to notes',
      "join: changed nothing",
      ...[1, 2, 3].map((page) => `look: added "page ${page}" to notes`),
    ]);
    expect(items.length).toBeGreaterThan(7);
    expect(items.length - findBookkeeping(items).size).toBe(7);
  });

  test("LangGraph: a subgraph's steps say what they did, and its node does not repeat their calls", async () => {
    const says = (message) => () => ({ messages: [message] });
    const inner = new StateGraph(MessagesAnnotation)
      .addNode("model", says(new AIMessage({ content: "", tool_calls: [{ id: "c", name: "find", args: { n: 1 } }] })))
      .addNode("tools", says(new ToolMessage({ content: "found", tool_call_id: "c", name: "find" })))
      .addEdge("__start__", "model")
      .addEdge("model", "tools");
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("helper", inner.compile())
      .addNode("one", says(new AIMessage("First")))
      .addNode("two", says(new AIMessage("Second")))
      .addEdge("__start__", "helper")
      .addEdge("helper", "one")
      .addEdge("helper", "two");
    const items = await run(graph, "nested", { messages: [{ role: "user", content: "Find it" }] });
    expect(await summaries("nested")).toEqual([
      "helper/model: called find(n: 1)",
      "helper/tools: find: found",
      "helper: called find(n: 1) → found",
      'one: "First"',
      'two: "Second"',
    ]);
    expect([...findRepeats(items)]).toEqual([]);
    const speakers = authorsOf(items, "/messages", items.length - 1).map((seq) => items[seq]?.actor);
    expect(speakers).toEqual(["graph", "helper", "helper", "one", "two"]);
  });
});
