import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { Annotation, Command, interrupt, MessagesAnnotation, Send, START, StateGraph } from "@langchain/langgraph";
import { createAgent, humanInTheLoopMiddleware, tool } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { HoldshortSaver, resumeGraph } from "../../sdk/adapters/langgraph.ts";
import { logOf, oneServer } from "../support/api.ts";
import { spawnScript } from "../support/process.ts";

const State = Annotation.Root({
  limit: Annotation,
  seen: Annotation({ reducer: (all, more) => all.concat(more), default: () => [] }),
});
const set = (key, value) => ({ patch: [{ op: "add", path: `/${key}`, value }] });

/** Asks for two refunds, and then repeats what the tool said. */
class ScriptedModel extends BaseChatModel {
  _llmType() {
    return "scripted";
  }
  bindTools = () => this;
  async _generate(messages) {
    const results = messages.filter((message) => message.type === "tool").map((message) => message.text);
    const tool_calls = [10, 20].map((sum) => ({ id: `call-${sum}`, name: "refund", args: { sum } }));
    return {
      generations: [
        { text: "", message: new AIMessage(results.length > 0 ? results.join(" | ") : { content: "", tool_calls }) },
      ],
    };
  }
}

oneServer("LangGraph", (api) => {
  let threads = 0;
  /** Each use of `graph()` compiles afresh with a saver of its own, so nothing is carried in memory. */
  function thread(build) {
    const id = `thread-${threads++}`;
    const config = { configurable: { thread_id: id }, recursionLimit: 500 };
    const graph = () => build(new HoldshortSaver({ url: api.url() }));
    const reviews = async () =>
      Promise.all((await api.session(id)).review_ids.map((review) => api.read(`/reviews/${review}`)));
    return {
      id,
      config,
      graph,
      reviews,
      start: (input = {}) => graph().invoke(input, config),
      resume: () => resumeGraph(graph(), config),
    };
  }
  function builder(nodes, edges) {
    const graph = new StateGraph(State).addNode(nodes);
    for (const edge of edges) graph.addEdge(...edge.replace("start", START).split(">"));
    return graph;
  }
  const threadOf = (nodes, edges) => thread((checkpointer) => builder(nodes, edges).compile({ checkpointer }));
  const counted = (ran, name) => () => ({ seen: [ran.push(name) && name] });
  const needsLimit = ({ limit }) => (limit ? { seen: [`limit ${limit}`] } : Promise.reject(new RangeError("No limit")));

  test("a node fails, its process ends, a person edits and retries, and a new process finishes", async () => {
    const run = (...args) =>
      spawnScript("examples/langgraph.ts", ["order-1", ...args], { env: { HOLDSHORT_URL: api.url() } }).finished;
    expect(await run()).toMatchObject({ code: 1, stdout: "Pricing the order\n" });
    const { review_id, ...session } = await api.session("order-1");
    expect(session).toMatchObject({ payload: { card: "expired", total: 120 }, user_context: { user_id: "u-7" } });
    expect(logOf(session)).toEqual(["price passed", "charge failed"]);

    await api.decided(review_id, "retry", set("card", "new"));
    expect(await run("--resume")).toMatchObject({ code: 0, stdout: "Charged 120 to the new card\n" });
    expect((await api.session("order-1")).status).toBe("completed");
  });

  test("a revert is what the graph then sees, and only the nodes after it run again", async () => {
    const ran = [];
    const { id, start, resume, reviews } = threadOf({ a: counted(ran, "a"), b: counted(ran, "b"), c: needsLimit }, [
      "start>a",
      "a>b",
      "b>c",
    ]);
    await expect(start()).rejects.toThrow("No limit");
    const [{ review_id, session, error }] = await reviews();
    expect(error).toEqual({ message: "No limit", type: "RangeError" });
    await api.decided(review_id, "retry", { revert_to: session.step_log[0].seq, ...set("limit", 5) });
    expect((await resume()).seen).toEqual(["a", "b", "limit 5"]);
    expect([ran, logOf(await api.session(id))]).toEqual([
      ["a", "b", "b"],
      ["a passed", "b passed", "c passed"],
    ]);
  });

  test("skipping a failed node follows its edges, and its finished sibling does not run again", async () => {
    const ran = [];
    const slowly = () => new Promise((resolve) => setTimeout(resolve, 50)).then(() => needsLimit({}));
    const { id, start, resume, reviews } = threadOf({ a: counted(ran, "a"), bad: slowly, z: counted(ran, "z") }, [
      "start>a",
      "start>bad",
      "bad>z",
    ]);
    await expect(start()).rejects.toThrow();
    await api.decided((await reviews())[0].review_id, "skip");
    expect((await resume()).seen).toEqual(["a", "z"]);
    expect([ran, logOf(await api.session(id))]).toEqual([
      ["a", "z"],
      ["bad failed", "bad skipped", "a passed", "z passed"],
    ]);
  });

  test("an edit of what due Sends have copied is refused, until they have run", async () => {
    const nodes = {
      pay: ({ amount }) => ({ seen: [interrupt("Pay?") && amount] }),
      after: () => ({ seen: [interrupt("Done?")] }),
    };
    const { id, start, resume, reviews } = thread((checkpointer) =>
      builder(nodes, ["pay>after"])
        .addConditionalEdges(START, ({ seen }) => seen.map(({ amount }) => new Send("pay", { amount })))
        .compile({ checkpointer }),
    );
    await start({ seen: [{ amount: 900 }] });
    const patch = [{ op: "replace", path: "/seen/0/amount", value: 100 }];
    const [{ review_id }] = await reviews();
    const refusal = await api.decide(review_id, "approve", { patch });
    expect([refusal.status, refusal.body.errors[0].path]).toEqual([422, "/payload/seen/0/amount"]);
    expect((await api.session(id)).cannot).toContain("edit_copies");
    await api.decided(review_id, "approve");
    await resume();
    await api.decided((await reviews())[0].review_id, "approve", { patch });
    expect((await resume()).seen).toEqual([{ amount: 100 }, 900, true]);
  });

  test("parallel interrupts each get their own review and only their own answer", async () => {
    const { start, resume, reviews } = thread((checkpointer) =>
      builder({ ask: ({ what }) => ({ seen: [[what, interrupt(`${what}?`)]] }) }, [])
        .addConditionalEdges(START, () => ["refund", "email"].map((what) => new Send("ask", { what })))
        .compile({ checkpointer }),
    );
    await start();
    const [email, refund] = (await reviews()).sort((a, b) => a.title.localeCompare(b.title));
    expect([email.agent, email.title, refund.title]).toEqual(["ask", "email?", "refund?"]);
    const resumed = resume();
    await api.decided(email.review_id, "skip");
    await api.decided(refund.review_id, "approve", { answer: { sum: 5 } });
    expect((await resumed).seen).toEqual([
      ["refund", { sum: 5 }],
      ["email", false],
    ]);
  });

  test.each([
    ["pauses", "approve", (state) => interrupt("Go on?") && needsLimit(state)],
    ["fails", "retry", needsLimit],
  ])("a subgraph that %s opens one review, goes on where it was, and sees the edit", async (_what, action, inner) => {
    const ran = [];
    const child = builder({ first: counted(ran, "first"), inner }, ["start>first", "first>inner"]).compile();
    const { id, start, resume, reviews } = threadOf({ child }, ["start>child"]);
    await start({ limit: null }).catch(() => undefined);
    const open = await reviews();
    expect(open.map((review) => review.agent)).toEqual(["child/inner"]);
    await api.decided(open[0].review_id, action, set("limit", 80));
    expect(await resume()).toEqual({ limit: 80, seen: ["first", "limit 80"] });
    expect([ran, (await api.session(id)).status]).toEqual([["first"], "completed"]);
  });

  test.each(["batched", "per_call"])(
    "tool approvals in %s mode are edited and refused one by one",
    async (interruptMode) => {
      const refund = tool(({ sum }) => `paid ${sum}`, {
        name: "refund",
        description: "Refunds",
        schema: z.object({ sum: z.number() }),
      });
      const middleware = [humanInTheLoopMiddleware({ interruptOn: { refund: true }, interruptMode, editNotice: null })];
      const { start, resume, reviews } = thread(
        (checkpointer) =>
          createAgent({ model: new ScriptedModel({}), tools: [refund], middleware, checkpointer }).graph,
      );
      await start({ messages: [{ role: "user", content: "Refund both" }] });
      const [ten, twenty] = (await reviews()).sort((a, b) => a.data.args.sum - b.data.args.sum);
      expect(ten.title).toBe("Allow refund?");
      await api.decided(ten.review_id, "approve", { answer: { sum: 7 } });
      await api.decided(twenty.review_id, interruptMode === "batched" ? "approve" : "skip", { note: "Too much" });
      const said = (await resume()).messages.at(-1).text;
      expect(said).toContain("paid 7");
      expect(said).toContain(interruptMode === "batched" ? "paid 20" : "Too much");
    },
  );

  test.each([
    [
      [{ action_request: { action: "send", args: { to: "a" } }, config: {} }],
      { to: "b" },
      [{ type: "edit", args: { action: "send", args: { to: "b" } } }],
    ],
    [
      { action_requests: [{ name: "send", args: {} }], review_configs: [] },
      { to: "b" },
      { decisions: [{ type: "edit", edited_action: { name: "send", args: { to: "b" } } }] },
    ],
  ])("the interrupt %j is answered in its own form", async (value, answer, received) => {
    const { start, resume, reviews } = threadOf({ ask: () => ({ limit: interrupt(value) }) }, ["start>ask"]);
    await start();
    await api.decided((await reviews())[0].review_id, "approve", { answer });
    expect((await resume()).limit).toEqual(received);
  });

  test("as a plain checkpointer it resumes by Command, takes further turns, and travels in time", async () => {
    const { id, config, graph, start } = threadOf({ ask: () => ({ seen: [interrupt("Which?")] }) }, ["start>ask"]);
    await start();
    expect((await start(new Command({ resume: "x" }))).seen).toEqual(["x"]);
    expect(await api.session(id)).toMatchObject({ status: "completed", review_ids: [] });
    await start({ limit: 2 });
    await start(new Command({ resume: "y" }));

    const states = [];
    for await (const state of graph().getStateHistory(config)) states.push(state);
    expect(states.map(({ values }) => values.seen.join(""))).toEqual(["xy", "x", "x", "x", "", ""]);
    await graph().updateState(states[3].config, { seen: ["fork"] }, "ask");
    expect((await api.session(id)).payload).toEqual({ seen: ["x", "fork"] });
  });

  test("a run under way is stopped by a person's change, and a rejected thread does not go on", async () => {
    let flagged: { review_id: string };
    const pause = async () => {
      flagged = await api.open(id, { kind: "flagged", title: "Stop" });
      return { limit: 1 };
    };
    const { id, config, graph, resume } = threadOf({ pause }, ["start>pause"]);
    await expect(graph().invoke({}, { ...config, durability: "sync" })).rejects.toMatchObject({ code: "stale_epoch" });
    expect((await api.decided(flagged.review_id, "reject")).payload.limit).toBeUndefined();
    await expect(resume()).rejects.toMatchObject({ code: "session_ended" });
  });

  test("reading the state after a person's edit does not let the run under way write over it", async () => {
    const edited = async () => {
      await api.must(200, api.change(id, set("limit", 80)));
      await compiled.getState(config);
      return { limit: 1 };
    };
    const { id, config, graph } = threadOf({ edited }, ["start>edited"]);
    const compiled = graph();
    await expect(compiled.invoke({}, { ...config, durability: "sync" })).rejects.toMatchObject({ code: "stale_epoch" });
    expect((await api.session(id)).payload.limit).toBe(80);
  });

  test("a message that a node changes in place is stored as changed, though the list also grew", async () => {
    const first = () => ({ seen: [{ text: "draft" }, [1]] });
    const second = ({ seen }) => {
      seen[0].text = "final";
      return { seen: [[2]] };
    };
    const third = () => ({ seen: [[3], "é"] });
    const { id, config, graph } = threadOf({ first, second, third }, ["start>first", "first>second", "second>third"]);
    await graph().invoke({}, { ...config, durability: "sync" });
    expect((await api.session(id)).payload.seen).toEqual([{ text: "final" }, [1], [2], [3], "é"]);
  });

  test("a thread cannot take over a session that waits on an ordinary step", async () => {
    const { id, start } = threadOf({ a: () => ({ limit: 1 }) }, ["start>a"]);
    await api.fail(await api.start({ session_id: id }), "enrich");
    await expect(start()).rejects.toMatchObject({ code: "illegal_transition" });
    expect(await api.session(id)).toMatchObject({ seq: 1, status: "waiting" });
  });

  test("guarantee 11: with a plain messages reducer, storage grows with what each step adds", async () => {
    async function bytesFor(steps) {
      const { id, start } = thread((checkpointer) =>
        new StateGraph(MessagesAnnotation)
          .addNode("say", ({ messages }) => ({ messages: [new AIMessage(`${messages.length} ${"x".repeat(1000)}`)] }))
          .addEdge(START, "say")
          .addConditionalEdges("say", ({ messages }) => (messages.length < steps ? "say" : "__end__"))
          .compile({ checkpointer }),
      );
      await start({ messages: [] });
      expect((await api.session(id)).step_log).toHaveLength(steps);
      const sql = "SELECT sum(length(body))::integer AS bytes FROM entries WHERE session_id = $1";
      return (await api.runtime().database.pool.query(sql, [id])).rows[0].bytes;
    }
    expect((await bytesFor(80)) / (await bytesFor(40))).toBeLessThan(2.1);
  });
});
