import { AIMessage, ToolMessage } from "@langchain/core/messages";
import {
  Annotation,
  Command,
  DeltaChannel,
  END,
  entrypoint,
  interrupt,
  MessagesAnnotation,
  Send,
  START,
  StateGraph,
  task,
} from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { createAgent, FakeToolCallingModel, humanInTheLoopMiddleware, tool } from "langchain";
import { describe, test } from "vitest";
import { z } from "zod";
import { approve, HoldshortSaver, resumeGraph, watchGraph } from "../../sdk/adapters/langgraph.ts";
import { logOf, oneServer } from "../support/api.ts";
import { until } from "./stories/harness.ts";
import { useLink } from "./stories/link.ts";

const State = Annotation.Root({
  limit: Annotation,
  seen: Annotation({ reducer: (all, more) => all.concat(more), default: () => [] }),
});
const set = (key, value) => ({ patch: [{ op: "add", path: `/${key}`, value }] });
const never = () => new Promise(() => {});
const fail = () => Promise.reject(new Error("It broke"));
const drain = async (stream) => {
  for await (const _ of await stream);
};

/** Edges are `a>b`, or `a+b>c` for a join. A node that is `true` only adds its name to `seen`. */
function builder(nodes, edges, state = State) {
  const graph = new StateGraph(state);
  for (const [name, node] of Object.entries(nodes))
    graph.addNode(name, node === true ? () => ({ seen: [name] }) : node);
  for (const edge of edges) {
    const [from, to] = edge.replace("start", START).split(">");
    graph.addEdge(from.includes("+") ? from.split("+") : from, to);
  }
  return graph;
}

oneServer("How a LangGraph run stands", (api) => {
  const link = useLink(api);
  let threads = 0;

  /** Each use of `graph()` is a new process, which `die()` cuts off. */
  function thread(build, { watched = true, compile = {}, ...options } = {}) {
    const id = `run-${threads++}`;
    const config = { configurable: { thread_id: id } };
    let process: ReturnType<typeof link.newProcess>;
    function graph() {
      process = link.newProcess();
      const checkpointer = new HoldshortSaver({ url: process.url, ...options });
      const made = build instanceof StateGraph ? build.compile({ checkpointer, ...compile }) : build(checkpointer);
      return watched ? watchGraph(made) : made;
    }
    const session = () => api.session(id);
    const reviews = async () => Promise.all((await session()).review_ids.map((one) => api.read(`/reviews/${one}`)));
    return {
      ...{ id, config, graph, session, reviews },
      die: () => process.kill(),
      status: async () => (await session()).status,
      start: (input = {}, more = {}) => graph().invoke(input, { ...config, ...more }),
      resume: (patience?) => resumeGraph(graph(), config, patience),
      review: () => until(async () => (await reviews())[0]),
      decide: async (action, more?) => api.decided((await reviews())[0].review_id, action, more),
    };
  }
  const loop = () =>
    builder({ a: true }, ["start>a"]).addConditionalEdges("a", ({ seen }) => (seen.length < 5 ? "a" : END));

  describe.concurrent("when two runs share it", () => {
    test("each keeps the edit that it began with", async ({ expect }) => {
      let other: (() => unknown) | undefined;
      async function b() {
        const overtake = other;
        other = undefined;
        await overtake?.();
        return { seen: [overtake ? "slow" : "quick"] };
      }
      const { id, config, graph, start } = thread(builder({ a: true, b }, ["start>a", "a>b"]), { watched: false });
      await start({ limit: 1 }, { interruptBefore: ["b"] });
      await api.change(id, { patch: [...set("seen/0", "edit").patch, ...set("limit", 9).patch] });
      other = () => start(null);
      const result = { limit: 9, seen: ["edit", "a", "slow"] };
      expect([await start(null), (await graph().getState(config)).values]).toEqual([result, result]);
    });
  });

  describe.concurrent("where it stops with work left", () => {
    test.for(
      Object.entries({
        invoke: (graph, config) => graph.invoke({}, config),
        stream: (graph, config) => drain(graph.stream({}, config)),
        streamEvents: (graph, config) => drain(graph.streamEvents({}, { ...config, version: "v2" })),
        "streamEvents v3": async (graph, config) => (await graph.streamEvents({}, { ...config, version: "v3" })).output,
        withConfig: (graph, config) => graph.withConfig(config).invoke({}),
        batch: (graph, config) => graph.batch([{}], config),
      }),
    )("the recursion limit under %s is one review, and a retry goes on", async ([, run], { expect }) => {
      const { graph, config, reviews, decide, resume, status } = thread(loop());
      await expect(run(graph(), { ...config, recursionLimit: 3 })).rejects.toThrow("Recursion limit");
      expect(await reviews()).toMatchObject([{ error: { type: "GraphRecursionError" }, actions: ["retry", "reject"] }]);
      await decide("retry");
      expect([(await resume()).seen.length, await status()]).toEqual([5, "completed"]);
    });

    test("an agent stays watched through withConfig, and watchGraph gives back what it was given", async ({
      expect,
    }) => {
      const again = tool(() => "again", { name: "again", description: "Again", schema: z.object({}) });
      const toolCalls = [1, 2, 3, 4].map((id) => [{ name: "again", args: {}, id: `${id}` }]);
      const { graph, config, reviews } = thread((checkpointer) =>
        createAgent({ model: new FakeToolCallingModel({ toolCalls }), tools: [again], checkpointer }),
      );
      const agent = graph();
      expect(watchGraph(agent)).toBe(agent);
      await expect(agent.withConfig({ recursionLimit: 3 }).invoke({ messages: "Go" }, config)).rejects.toThrow();
      expect(await reviews()).toMatchObject([{ error: { type: "GraphRecursionError" } }]);
      expect(() => watchGraph(loop().compile())).toThrow("compiled with a HoldshortSaver");
    });

    test("an invalid update is a review, and bad input is none", async ({ expect }) => {
      const both = builder({ a: () => ({ limit: 1 }), b: () => ({ limit: 2 }) }, ["start>a", "start>b"]);
      const { id, start, reviews } = thread(both);
      await expect(start(null)).rejects.toThrow("no input");
      expect((await api.get(`/sessions/${id}`)).status).toBe(404);
      await expect(start()).rejects.toThrow("Invalid update");
      expect(await reviews()).toMatchObject([{ agent: "graph", error: { type: "InvalidUpdateError" } }]);
    });

    test.for([
      [{ interruptBefore: ["b"] }, {}],
      [{ interruptAfter: ["a", "b"] }, {}],
      [{}, { interruptBefore: ["b"] }],
    ])("the breakpoint %j %j is a gate, whose approval goes on", async ([compile, more], { expect }) => {
      const { start, reviews, decide, resume, status } = thread(builder({ a: true, b: true }, ["start>a", "a>b"]), {
        compile,
      });
      expect((await start({}, more)).seen).toEqual(["a"]);
      expect(await reviews()).toMatchObject([{ title: "Approve before b runs", actions: ["approve", "reject"] }]);
      await decide("approve", set("limit", 1));
      expect([await resume(), await status()]).toMatchObject([{ seen: ["a", "b"], limit: 1 }, "completed"]);
    });

    test("a subgraph's breakpoint is a gate too, and no revert or edit gets round one", async ({ expect }) => {
      const child = builder({ a: true, pay: true }, ["start>a", "a>pay"]).compile({ interruptBefore: ["pay"] });
      const { id, start, review, decide, resume } = thread(builder({ child }, ["start>child"]));
      await start();
      const { title, session } = await review();
      expect(title).toBe("Approve before child/pay runs");
      for (const change of [{ revert_to: session.seq }, set("limit", 9)]) {
        await decide("approve");
        await api.must(200, api.change(id, change));
        expect([(await resume()).seen, (await review()).title]).toEqual([[], title]);
      }
      await decide("approve");
      expect((await resume()).seen).toEqual(["a", "pay"]);
    });

    test("updateState on a paused thread leaves a review if it leaves work, and else completes", async ({ expect }) => {
      const asking = builder({ ask: () => ({ limit: interrupt("How much?") }), pay: true }, ["start>ask", "ask>pay"]);
      const { graph, config, start, reviews, status } = thread(asking);
      await start();
      await graph().updateState(config, { limit: 5 }, "ask");
      expect(await reviews()).toMatchObject([{ title: "Approve before pay runs" }]);
      await graph().updateState(config, { seen: ["by hand"] }, "pay");
      expect(await status()).toBe("completed");

      await start();
      await graph().updateState(config, null, END);
      expect(await status()).toBe("completed");
    });

    test("an abort is a review, which the next message closes", async ({ expect }) => {
      const stop = new AbortController();
      const slow = ({ limit }) => (limit ? {} : (stop.abort() ?? never()));
      const { start, review, status } = thread(builder({ slow }, ["start>slow"]));
      await expect(start({}, { signal: stop.signal, durability: "sync" })).rejects.toThrow();
      expect(await review()).toMatchObject({ kind: "failed_step", agent: "graph" });
      await start({ limit: 1 });
      expect(await status()).toBe("completed");
    });

    test.for([
      ["the recursion limit", {}, { recursionLimit: 3 }],
      ["a breakpoint", { interruptAfter: ["a"] }, {}],
    ])("with the saver alone, %s stalls though the process lives", async ([, compile, more], { expect }) => {
      const { start, review, resume, session } = thread(loop(), { watched: false, stalledAfterMs: 1000, compile });
      await start({}, more).catch(() => undefined);
      const { kind, review_id } = await review();
      expect(kind).toBe("stalled");
      if (compile.interruptAfter) await api.decided(review_id, "approve");
      const before = (await session()).payload.seen.length;
      expect((await resume()).seen.length).toBeGreaterThan(before);
      expect((await session()).review_ids).not.toContain(review_id);
    });
  });

  describe.concurrent("where it has ended", () => {
    test.for([false, true])("a join that is half met is no work (deferred: %s)", async (defer, { expect }) => {
      const half = builder({ a: true, b: true }, []).addNode("c", () => ({ seen: ["c"] }), { defer });
      half.addEdge(["a", "b"], "c").addConditionalEdges(START, ({ limit }) => (limit ? ["a", "b"] : ["a"]));
      const [one, both] = [thread(half, { watched: false }), thread(half, { compile: { interruptBefore: ["c"] } })];
      await Promise.all([one.start(), both.start({ limit: 1 })]);
      expect([await one.status(), await both.status()]).toEqual(["completed", "waiting"]);
    });

    test("a revert to its last checkpoint, or a deletion, leaves it completed", async ({ expect }) => {
      const { id, graph, start, resume, session, decide } = thread(
        builder({ a: ({ limit }) => (limit ? fail() : {}) }, ["start>a"]),
      );
      await start();
      const { seq } = await session();
      await expect(start({ limit: 1 })).rejects.toThrow();
      await decide("retry", { revert_to: seq });
      await resume();
      expect((await session()).status).toBe("completed");
      await expect(start({ limit: 1 })).rejects.toThrow();
      await graph().checkpointer.deleteThread(id);
      expect((await session()).status).toBe("completed");
    });
  });

  describe.concurrent("where a node fails", () => {
    test.for(["skip", "approve"])("the last node does not run again after %s", async (action, { expect }) => {
      let runs = 0;
      const last = () => ++runs && fail();
      const { start, decide, resume, status } = thread(builder({ a: true, last }, ["start>a", "a>last"]), {
        watched: false,
      });
      await expect(start()).rejects.toThrow("It broke");
      await decide(action);
      expect([(await resume()).seen, runs, await status()]).toEqual([["a"], 1, "completed"]);
    });

    test("an edge that throws is its node's failure, and no decision ends the graph early", async ({ expect }) => {
      const routed = builder({ a: true, b: true }, ["start>a"]).addConditionalEdges("a", ({ limit }) =>
        limit ? "b" : fail(),
      );
      const { start, review, decide, resume } = thread(routed);
      await expect(start()).rejects.toThrow("It broke");
      await decide("skip");
      await expect(resume()).rejects.toThrow("It broke");
      expect(await review()).toMatchObject({ agent: "a", error: { type: "CannotGoPast" } });
      await decide("retry", set("limit", 1));
      expect((await resume()).seen).toEqual(["a", "b"]);
    });

    test.for([undefined, 4])(
      "one of 20 Sends is one review, and none is lost (at once: %s)",
      async (maxConcurrency, { expect }) => {
        let isMended = false;
        const work = async ({ n }) => (isMended ? { seen: [n] } : n === 2 ? fail() : never());
        const fan = builder({ work }, []).addConditionalEdges(START, () =>
          Array.from({ length: 20 }, (_, n) => new Send("work", { n })),
        );
        const { start, session, decide, resume } = thread(fan, { watched: false });
        await expect(start({}, { maxConcurrency })).rejects.toThrow("It broke");
        const failed = await session();
        expect([failed.review_ids.length, logOf(failed)]).toEqual([1, ["work failed"]]);
        isMended = true;
        await decide("skip");
        expect((await resume()).seen).toEqual([...Array(20).keys()].filter((n) => n !== 2));
      },
    );

    test.for([true, false])(
      "a task has its name, one review, and a skip that works (watched: %s)",
      async (watched, { expect }) => {
        const ran = [];
        const [price, charge] = [
          task("price", () => ran.push("price")),
          task("charge", () => ran.push("charge") && fail()),
        ];
        const { start, reviews, decide, resume, session } = thread(
          (checkpointer) =>
            entrypoint({ name: "order", checkpointer }, async ({ refuses }) =>
              refuses ? fail() : [await price(), await charge()],
            ),
          { watched },
        );
        await expect(start()).rejects.toThrow();
        expect(await reviews()).toMatchObject([{ agent: "charge", actions: ["retry", "skip", "reject"] }]);
        await decide("skip");
        expect([await resume(), ran]).toEqual([
          [1, undefined],
          ["price", "charge"],
        ]);
        expect(logOf(await session())).toEqual(["price passed", "charge failed", "charge skipped", "order passed"]);
        await expect(start({ refuses: true })).rejects.toThrow();
        expect(await reviews()).toMatchObject([{ agent: "order", actions: ["retry", "reject"] }]);
      },
    );

    test("a DeltaChannel is in the payload, and a person's edit of it is what the graph goes on with", async ({
      expect,
    }) => {
      const Delta = Annotation.Root({
        limit: Annotation,
        seen: new DeltaChannel((all, writes) => all.concat(...writes)),
      });
      const nodes = { a: true, b: () => ({}), c: ({ limit }) => (limit ? {} : fail()), d: true };
      const { start, session, decide, resume } = thread(builder(nodes, ["start>a", "a>b", "b>c", "c>d"], Delta));
      await expect(start()).rejects.toThrow();
      expect((await session()).payload.seen).toEqual(["a"]);
      await decide("retry", { patch: [...set("limit", 1).patch, ...set("seen", ["edited"]).patch] });
      expect([(await resume()).seen, (await session()).payload.seen]).toEqual([
        ["edited", "d"],
        ["edited", "d"],
      ]);
    });
  });

  describe.concurrent("with tools", () => {
    const Chat = Annotation.Root({ ...MessagesAnnotation.spec, limit: Annotation });
    const sumTool = (name, run) => tool(run, { name, description: name, schema: z.object({ sum: z.number() }) });
    const said = ({ messages }) =>
      messages
        .filter(ToolMessage.isInstance)
        .map(({ text }) => text)
        .sort();
    /** The model asks for `calls` once, under new ids each time. Then `end` fails until there is a limit. */
    function chat(tools, calls, route = () => "end") {
      const model = () => ({
        messages: [
          new AIMessage({
            content: "",
            tool_calls: calls().map(([name, sum]) => ({ id: crypto.randomUUID(), name, args: { sum } })),
          }),
        ],
      });
      return builder({ model, tools, end: ({ limit }) => (limit ? {} : fail()) }, ["start>model"], Chat)
        .addConditionalEdges("model", toolsCondition)
        .addConditionalEdges("tools", route);
    }

    test("an error that ToolNode catches is a failed step, with no review and no effect", async ({ expect }) => {
      const { id, start, session } = thread(
        chat(new ToolNode([sumTool("pay", fail)]), () => [["pay", 1]]),
        { watched: false },
      );
      await start({ limit: 1 });
      expect(logOf(await session())).toEqual(["model passed", "tools failed", "end passed"]);
      expect((await api.entries(id)).filter(({ effects, opens }) => effects || opens)).toEqual([]);
    });

    test.for(["the graph", "a subgraph", "a hidden subgraph"])(
      "a kept call serves once in %s, and other calls run",
      async (where, { expect }) => {
        const paid = [];
        let calls = [["pay", 5]];
        const pay = sumTool("pay", ({ sum }) => `paid ${sum}, number ${paid.push(sum)}`);
        const inner = chat(new ToolNode([pay]), () => calls);
        const child = inner.compile();
        const node = where === "a subgraph" ? child : (state) => child.invoke(state);
        const { start, review, decide, resume } = thread(
          where === "the graph" ? inner : builder({ node }, ["start>node"], Chat),
        );
        await expect(start()).rejects.toThrow();
        const { review_id, session } = await review();
        const revert = { revert_to: (await api.entries(session.session_id))[2].seq, ...set("limit", 1) };
        expect((await api.decide(review_id, "retry", revert)).body).toMatchObject({ effects: [{ name: "pay" }] });
        await decide("retry", { ...revert, effects: "same" });
        calls =
          where === "a hidden subgraph"
            ? [
                ["pay", 5],
                ["pay", 7],
              ]
            : [
                ["pay", 5],
                ["pay", 7],
                ["pay", 5],
              ];
        expect(said(await resume())).toContainEqual(expect.stringContaining("paid 5, number 1"));
        expect(paid).toEqual(where === "a hidden subgraph" ? [5, 7] : [5, 7, 5]);
      },
    );

    test("a kept call's Command is applied again, and a retry of a failed edge repeats no call", async ({ expect }) => {
      let [runs, isMended] = [0, false];
      const pay = sumTool("pay", (_, { toolCall }) => {
        const messages = [new ToolMessage({ tool_call_id: toolCall.id, content: "paid" })];
        return new Command({ update: { limit: ++runs, messages } });
      });
      const { start, decide, resume } = thread(
        chat(
          new ToolNode([pay]),
          () => [["pay", 5]],
          () => (isMended ? "end" : fail()),
        ),
      );
      await expect(start()).rejects.toThrow();
      isMended = true;
      await decide("retry");
      const state = await resume();
      expect([said(state), state.limit, runs]).toEqual([["paid"], 1, 1]);
    });

    test.for(["batched", "per_call"])(
      "the %s middleware asks only about the call that was not kept",
      async (interruptMode, { expect }) => {
        const paid = [];
        let sums = [90];
        const pay = sumTool("pay", ({ sum }) => `paid ${sum}, number ${paid.push(sum)}`);
        const middleware = [humanInTheLoopMiddleware({ interruptOn: { pay: true }, interruptMode, editNotice: null })];
        const { id, start, reviews, decide, resume } = thread((checkpointer) => {
          const calls = sums.map((sum) => ({ id: crypto.randomUUID(), name: "pay", args: { sum } }));
          const model = new FakeToolCallingModel({});
          model.bindTools = () => model;
          model._generate = async (messages) => ({
            generations: [
              { text: "", message: new AIMessage({ content: "", tool_calls: messages.length > 1 ? [] : calls }) },
            ],
          });
          return createAgent({ model, tools: [pay], middleware, checkpointer });
        });
        await start({ messages: "Pay" });
        await decide("approve", { answer: { sum: 40 } });
        await resume();
        await api.open(id, { kind: "flagged", title: "Again" });
        await decide("retry", { revert_to: 0, effects: "same" });
        sums = [90, 7];
        await resume();
        expect((await reviews()).map(({ call }) => call.arguments)).toEqual([{ sum: 7 }]);
        await decide("skip", { note: "No" });
        expect([said(await resume()), paid]).toEqual([["No", "paid 40, number 1"], [40]]);
      },
    );

    test("an approved Send that a sibling's error aborts is not run again unasked", async ({ expect }) => {
      let [isPaying, isResumed] = [false, false];
      const work = async ({ n }) => {
        if (n === 2) return isResumed ? never() : interrupt("Other?");
        await approve({ name: "pay", arguments: { n } });
        if (n === 0) return until(() => isPaying).then(fail);
        isPaying = true;
        return never();
      };
      const fan = builder({ work }, []);
      fan.addConditionalEdges(START, () => [0, 1, 2].map((n) => new Send("work", { n })));
      const { start, reviews, resume } = thread(fan);
      await start();
      for (const { review_id, call } of await reviews()) await api.decided(review_id, call ? "approve" : "skip");
      isResumed = true;
      await expect(resume()).rejects.toThrow("It broke");
      expect((await reviews()).map(({ error }) => error.type)).toEqual(["Error", "UnknownOutcome"]);
    });

    test("a skipped tool node leaves no call without a result", async ({ expect }) => {
      const tools = new ToolNode([sumTool("pay", fail)], { handleToolErrors: false });
      const { start, decide, resume } = thread(chat(tools, () => [["pay", 5]]));
      await expect(start({ limit: 1 })).rejects.toThrow();
      await decide("skip");
      expect(said(await resume())).toEqual([expect.stringContaining("skipped")]);
    });

    test("a call that a node makes after approve() is an effect that can only be repeated", async ({ expect }) => {
      const pay = async () => ({ seen: [(await approve({ name: "pay", arguments: { sum: 5 } })).kind] });
      const { id, start, decide, resume } = thread(builder({ pay }, ["start>pay"]));
      await start();
      await decide("approve");
      await resume();
      expect((await api.change(id, { revert_to: 1 })).body).toMatchObject({ effects: [{ name: "pay" }] });
      expect((await api.change(id, { revert_to: 1, effects: "same" })).status).toBe(422);
    });
  });

  describe.concurrent("with two callers", () => {
    /** `work` runs after an approved question, in a node of its own. It hangs the first time, until `finish`. */
    async function approved(options) {
      const ran = [];
      let resolve: (update: object) => void;
      const promise = new Promise((done) => {
        resolve = done;
      });
      const work = async () => (ran.push("work") === 1 ? promise : {});
      const nodes = {
        ask: ({ limit }) => ({ seen: [limit ?? interrupt("Go?")] }),
        work,
        after: () => void ran.push("after"),
      };
      const run = thread(builder(nodes, ["start>ask", "ask>work", "work>after"]), options);
      await run.start();
      return { ...run, ran, finish: () => resolve({}) };
    }
    async function outlastsSilence() {
      const probe = thread(builder({ a: true }, ["start>a"]), {
        watched: false,
        stalledAfterMs: 7000,
        compile: { interruptBefore: ["a"] },
      });
      await probe.start();
      await probe.review();
    }

    test.for(["resumeGraph", "a new message"])(
      "a silent node of %s is not run again while its process lives",
      async (first, { expect }) => {
        const { id, ran, finish, start, decide, resume } = await approved({ stalledAfterMs: 5000 });
        const second = first === "a new message" ? resume({ takeOverAfterMs: 50 }) : undefined;
        const running = second ? start({ limit: 1 }) : decide("approve").then(() => resume());
        await until(() => ran.length > 0);
        const waiting = second ?? resume({ takeOverAfterMs: 50 });
        await outlastsSilence();
        finish();
        expect([await waiting, ran]).toEqual([await running, ["work", "after"]]);
        expect((await api.entries(id)).filter(({ kind }) => kind === "review")).toEqual([]);
      },
    );

    test("takeOverAfterMs takes over from a dead caller before it would stall", async ({ expect }) => {
      const { ran, decide, resume, die, status } = await approved({ stalledAfterMs: 600_000 });
      await decide("approve");
      void resume();
      await until(() => ran.length > 0);
      die();
      await resume({ takeOverAfterMs: 50 });
      expect([ran, await status()]).toEqual([["work", "work", "after"], "completed"]);
    });

    test.for(["its process dies", "a person pauses it"])(
      "an approved call runs again only if a person says so, where %s",
      async (how, { expect }) => {
        let runs = 0;
        const cutOff = () =>
          how === "its process dies" ? (die() ?? never()) : api.open(id, { kind: "flagged", title: "Wait" });
        const pay = async () => {
          await approve({ name: "pay", arguments: { sum: 5 } });
          if (++runs === 1) await cutOff();
          return {};
        };
        const { id, start, review, decide, resume, die, status } = thread(builder({ pay }, ["start>pay"]), {
          stalledAfterMs: 1000,
        });
        await start();
        await decide("approve");
        const first = resume().catch(() => undefined);
        await (how === "its process dies" ? until(() => runs) : first);
        // Letting the session go on is not yet leave to pay again.
        await review();
        await decide("approve");
        await expect(resume()).rejects.toMatchObject({ code: "session_waiting" });
        expect([runs, await review()]).toMatchObject([1, { agent: "pay", error: { type: "UnknownOutcome" } }]);
        await decide("retry");
        await resume();
        expect([runs, await status()]).toEqual([2, "completed"]);
      },
    );
  });
});

oneServer(
  "A LangGraph run with large values",
  (api) => {
    test("saves that fit in a request one by one are not sent together", async ({ expect }) => {
      const text = "large ".repeat(200_000);
      const config = { configurable: { thread_id: "large" } };
      const checkpointer = new HoldshortSaver({ url: api.url() });
      const graph = builder({ a: true }, ["start>a"]).compile({ checkpointer });
      await graph.invoke({ limit: text }, config);
      expect((await graph.getState(config)).values).toEqual({ limit: text, seen: ["a"] });
    });
  },
  { HOLDSHORT_MAX_REQUEST_MB: "2" },
);
