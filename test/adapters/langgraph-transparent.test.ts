import { AIMessage } from "@langchain/core/messages";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import {
  Annotation,
  Command,
  DeltaChannel,
  END,
  entrypoint,
  getPreviousState,
  InMemoryStore,
  MemorySaver,
  Send,
  START,
  StateGraph,
  task,
} from "@langchain/langgraph";
import { InMemoryCache } from "@langchain/langgraph-checkpoint";
import { createAgent, FakeToolCallingModel, tool, toolStrategy } from "langchain";
import { test } from "vitest";
import { z } from "zod";
import { HoldshortSaver, watchGraph } from "../../sdk/adapters/langgraph.ts";
import { oneServer } from "../support/api.ts";

const join = (all, more) => all.concat(more);
const State = Annotation.Root({ n: Annotation, seen: Annotation({ reducer: join, default: () => [] }) });
const note = (name) => () => ({ seen: [name] });
const line = (nodes, state = State) => new StateGraph(state).addSequence(nodes).addEdge(START, Object.keys(nodes)[0]);

async function all(stream) {
  const items = [];
  for await (const item of await stream) items.push(item);
  return items;
}

const historyOf = async (graph, config) =>
  (await all(graph.getStateHistory(config))).map(({ values, next, metadata }) => [
    values,
    next,
    metadata.step,
    metadata.source,
  ]);

/** Ids and times differ from run to run. */
function comparable(value) {
  const text = JSON.stringify(value, (key, part) => (key === "timestamp" || key === "signal" ? undefined : part));
  return JSON.parse(text.replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "id"));
}

function streaming(compile) {
  const speak = async (_, { writer }) => {
    writer("speaking");
    return { seen: [(await new FakeListChatModel({ responses: ["Hi"] }).invoke("Hello")).text] };
  };
  return compile(line({ a: note("a"), child: line({ speak }).compile() }));
}

/** Each runs with MemorySaver and with Holdshort, and gives what its caller saw. */
const PROGRAMS = {
  "stream modes, with a subgraph": (compile, config) =>
    all(
      streaming(compile).stream(
        {},
        { ...config, subgraphs: true, streamMode: ["values", "updates", "custom", "tasks"] },
      ),
    ),
  "a model's tokens": async (compile, config) =>
    (await all(streaming(compile).stream({}, { ...config, subgraphs: true, streamMode: "messages" }))).map(
      ([, [{ text }]]) => text,
    ),
  "events, and the caller's callbacks": async (compile, config) => {
    let starts = 0;
    const callbacks = [{ awaitHandlers: true, handleChainStart: () => starts++ }];
    const events = await all(streaming(compile).streamEvents({}, { ...config, callbacks, version: "v2" }));
    return [events.map(({ event, name }) => `${event} ${name}`).sort(), starts];
  },
  "Sends, a Command, and a deferred node": (compile, config) =>
    compile(
      new StateGraph(State)
        .addNode("fan", () => new Command({ update: { n: 1 }, goto: [1, 2, 3].map((n) => new Send("work", { n })) }), {
          ends: ["work"],
        })
        .addNode("work", ({ n }) => ({ seen: [n] }))
        .addNode("sum", note("sum"), { defer: true })
        .addEdge(START, "fan")
        .addEdge("work", "sum"),
    ).invoke({}, config),
  "a subgraph's Command to its parent": (compile, config) => {
    const child = line({ leave: () => new Command({ graph: Command.PARENT, goto: "b", update: { n: 2 } }) }).compile();
    const parent = new StateGraph(State).addNode("child", child, { ends: ["b"] }).addNode("b", note("b"));
    return compile(parent.addEdge(START, "child")).invoke({}, config);
  },
  "a retry policy, and an error handler": (compile, config) => {
    let tries = 0;
    const flaky = () => (++tries < 3 ? Promise.reject(new Error("Not yet")) : { n: tries });
    const graph = new StateGraph(State)
      .addNode("flaky", flaky, { retryPolicy: { initialInterval: 1, jitter: false, logWarning: false } })
      .addNode("broken", () => Promise.reject(new Error("Never")), { errorHandler: note("handled") });
    return compile(graph.addEdge(START, "flaky").addEdge("flaky", "broken")).invoke({}, config);
  },
  "a cache and a store": async (compile, config) => {
    let runs = 0;
    const cached = async (_, { store }) => {
      await store.put(["runs"], "last", { runs: ++runs });
      return { seen: [(await store.get(["runs"], "last")).value] };
    };
    const builder = new StateGraph(State).addNode("cached", cached, { cachePolicy: { keyFunc: () => "same" } });
    const graph = compile(builder.addEdge(START, "cached"), { cache: new InMemoryCache(), store: new InMemoryStore() });
    return [await graph.invoke({}, config), await graph.invoke({}, config), runs];
  },
  "time travel and updateState": async (compile, config) => {
    const graph = compile(line({ a: note("a"), b: ({ n }) => ({ seen: [`b ${n}`] }), c: note("c") }));
    await graph.invoke({ n: 1 }, config);
    const beforeB = (await all(graph.getStateHistory(config))).find(({ next }) => next[0] === "b").config;
    const replayed = await graph.invoke(null, beforeB);
    const forked = await graph.invoke(null, await graph.updateState(beforeB, { n: 2 }));
    await graph.updateState(config, { n: 3 });
    return [replayed, forked, await historyOf(graph, config)];
  },
  "each durability": async (compile, config) => {
    const graph = compile(line({ a: note("a"), b: note("b") }));
    for (const durability of ["exit", "sync", "async", "exit"]) await graph.invoke({}, { ...config, durability });
    return historyOf(graph, config);
  },
  "a DeltaChannel": async (compile, config) => {
    const Delta = Annotation.Root({
      seen: new DeltaChannel((so, writes) => so.concat(...writes), { snapshotFrequency: 3 }),
    });
    const graph = compile(line({ a: note("a"), idle: () => ({}), b: note("b") }, Delta));
    for (const durability of ["async", "exit", "sync"]) await graph.invoke({ seen: ["in"] }, { ...config, durability });
    await graph.updateState(config, { seen: ["by hand"] }, "b");
    return historyOf(graph, config);
  },
  "the functional API, with its memory": async (compile, config) => {
    const double = task("double", (n) => 2 * n);
    const add = async (n) => (getPreviousState() ?? 0) + (await double(n)) + (await double(1));
    const graph = compile({ compile: ({ checkpointer }) => entrypoint({ name: "add", checkpointer }, add) });
    return [await graph.invoke(1, config), await all(graph.stream(2, config))];
  },
  "an agent's tools and structured output": async (compile, config) => {
    const responseFormat = toolStrategy(z.object({ total: z.number() }).meta({ title: "Answer" }));
    const add = tool(({ a }) => ({ sum: a + 1 }), {
      name: "add",
      description: "Adds",
      schema: z.object({ a: z.number() }),
    });
    const toolCalls = [
      [{ name: "add", args: { a: 1 }, id: "1" }],
      [{ name: responseFormat[0].name, args: { total: 2 }, id: "2" }],
    ];
    const options = { model: new FakeToolCallingModel({ toolCalls }), tools: [add], responseFormat };
    const agent = compile({ compile: ({ checkpointer }) => createAgent({ ...options, checkpointer }) });
    await agent.invoke({ messages: "Add" }, config);
    const { messages, structuredResponse } = (await agent.graph.getState(config)).values;
    return [messages.map(({ type, text }) => [type, text]), structuredResponse];
  },
  "a large result": async (compile, config) => {
    const graph = compile(line({ big: () => ({ seen: [new AIMessage("é".repeat(1_000_000))] }), b: note("b") }));
    await graph.invoke({}, config);
    return (await graph.getState(config)).values.seen.map((one) => one.text?.length ?? one);
  },
  "a stream that is left at its end": async (compile, config) => {
    const graph = compile(line({ a: note("a") }).addEdge("a", END));
    for await (const { seen } of await graph.stream({}, { ...config, streamMode: "values", durability: "sync" }))
      if (seen.length > 0) break;
    return (await graph.getState(config)).values;
  },
};

oneServer("A LangGraph program behaves as it does with MemorySaver", (api) => {
  const rows = Object.keys(PROGRAMS).flatMap((name) => [
    [name, "watched"],
    [name, "saver alone"],
  ]);
  test.concurrent.for(rows.map((row, index) => [...row, index]))("%s, %s", async ([name, how, index], { expect }) => {
    const config = { configurable: { thread_id: `same-${index}` } };
    const run = (checkpointer, wrap = (graph) => graph) =>
      PROGRAMS[name]((builder, more) => wrap(builder.compile({ checkpointer, ...more })), config).then(comparable);
    const alone = await run(new MemorySaver());
    expect(JSON.stringify(alone).length).toBeGreaterThan(8);
    expect(await run(new HoldshortSaver({ url: api.url() }), how === "watched" ? watchGraph : undefined)).toEqual(
      alone,
    );
    expect(await api.session(`same-${index}`)).toMatchObject({ status: "completed", review_ids: [] });
  });
});
