import { Annotation, DeltaChannel, END, interrupt, START, StateGraph } from "@langchain/langgraph";
import { expect, test, vi } from "vitest";
import { History } from "../../../core/threads/history.ts";
import { HoldshortSaver, resumeGraph, watchGraph } from "../../../sdk/adapters/langgraph.ts";
import { aiSdk } from "../../adapters/ai-kit.ts";
import { script, sessionOn, set } from "../../adapters/tool-calls-kit.ts";
import { oneServer } from "../../support/api.ts";

/** Large enough for a base to come every few steps. */
const noteOf = (count) => `${count} `.padEnd(4000, "é");
const notes = () => new DeltaChannel((all = [], writes) => all.concat(...writes).slice(-2));

/** Counts to `until` in a state of one size, and then asks. */
function looping(inner?, note = Annotation) {
  const wrap = note === notes ? (text) => [text] : (text) => text;
  return new StateGraph(Annotation.Root({ count: Annotation, until: Annotation, note, answer: Annotation }))
    .addNode("work", inner ?? (({ count }) => ({ count: count + 1, note: wrap(noteOf(count)) })))
    .addNode("ask", ({ answer }) => ({ answer: answer ?? interrupt("Go on?") }))
    .addEdge(START, "work")
    .addConditionalEdges("work", ({ count, until }) => (count < until ? "work" : "ask"))
    .addEdge("ask", END);
}

const oneStep = () =>
  new StateGraph(Annotation.Root({ count: Annotation, note: Annotation }))
    .addNode("step", ({ count }) => ({ count: count + 1, note: noteOf(count) }))
    .addEdge(START, "step");

const GRAPHS = [
  ["a DeltaChannel", () => looping(undefined, notes), 10],
  ["a subgraph at each step", () => looping(oneStep().compile()), 5],
  ["one long subgraph", () => looping(looping().compile()), 10],
];

oneServer("What the adapters read of a long history", (api) => {
  /** Options for a new process, which count what it reads. */
  function counting() {
    const read = { entries: 0, bytes: 0 };
    async function counted(url, init) {
      const response = await fetch(url, init);
      const text = await response.clone().text();
      read.bytes += text.length;
      if (String(url).includes("/entries")) read.entries += JSON.parse(text).items?.length ?? 0;
      return response;
    }
    return { read, holdshort: { url: api.url(), fetch: counted } };
  }

  function processOn(build) {
    const saver = new HoldshortSaver({ url: api.url() });
    return { saver, graph: watchGraph(build().compile({ checkpointer: saver })) };
  }

  /** What a server that does not have the thread in memory reads of it for `work`. A `whole` one knows of no base. */
  async function coldly(id, work, { whole = false } = {}) {
    const { threads, heads } = api.runtime();
    const latest = heads.latest.bind(heads);
    const spies = [vi.spyOn(History.prototype, "addEntry"), vi.spyOn(heads, "latest")];
    if (whole)
      spies[1].mockImplementation((id) => latest(id).then((it) => ({ ...it, state: { ...it.state, bases: [] } })));
    const warm = threads.take(id);
    try {
      const result = await work();
      const entries = spies[0].mock.calls.flat();
      return { result, entries: entries.length, bytes: JSON.stringify(entries).length };
    } finally {
      for (const spy of spies) spy.mockRestore();
      if (warm) threads.keep(id, warm, 0);
    }
  }

  async function listed(saver, configurable, options?) {
    const tuples = [];
    for await (const tuple of saver.list({ configurable }, options)) tuples.push(tuple);
    return tuples;
  }

  test.each(GRAPHS)("a cold thread with %s", async (name, build, usual) => {
    async function costsAfter(steps) {
      const id = `${name.replaceAll(" ", "-")}-${steps}`;
      const configurable = { thread_id: id };
      const config = { configurable, recursionLimit: 1000 };
      const first = processOn(build);
      const put = vi.spyOn(first.saver, "put");
      await first.graph.invoke({ count: 0, until: steps }, config);
      const saved = await Promise.all(put.mock.results.map(({ value }) => value));
      const costs = {};
      async function cost(what, work, options?) {
        const { graph, saver } = processOn(build);
        costs[what] = await coldly(id, () => work(graph, saver), options);
        return costs[what].result;
      }
      const state = await cost("getState", (graph) => graph.getState(config, { subgraphs: true }));
      expect((state.tasks[0].state ?? state).values.count).toBe(steps);
      const [newest] = await cost("limit", (_, saver) => listed(saver, configurable, { limit: 1 }));
      expect(newest.config).toEqual(saved.at(-1));
      if (name !== "one long subgraph") {
        const page = await cost("before", (_, saver) => listed(saver, configurable, { before: saved[4], limit: 2 }));
        expect(page.map((tuple) => tuple.config)).toEqual([saved[3], saved[2]]);
        expect(await cost("by id", (_, saver) => saver.getTuple(saved[3]))).toEqual(page[0]);
      }
      await cost("whole", (graph) => graph.getState(config), { whole: true });
      await api.decided((await api.session(id)).review_id, "approve", { answer: "yes" });
      const resumed = await cost("resume", (graph) => resumeGraph(graph, config));
      expect(resumed).toMatchObject({ count: steps, answer: "yes" });
      await first.graph.getState(config);
      expect(api.runtime().threads.take(id).checkpoints.size).toBeLessThan(25);
      return costs;
    }
    const [short, { whole, ...long }] = [await costsAfter(usual), await costsAfter(usual * 10)];
    // A read costs up to what lies between two bases, and the short thread is about that long.
    for (const [what, { entries, bytes }] of Object.entries(long)) {
      expect(entries, what).toBeGreaterThan(0);
      expect(entries, what).toBeLessThan(Math.min(short.whole.entries * 3, whole.entries / 2));
      expect(bytes, what).toBeLessThan(Math.min(short.whole.bytes * 4, whole.bytes / 2));
    }
  });

  test("a thread reads the same from its bases as whole, through edits, reverts, replays and a deletion", async () => {
    const build = () => looping(oneStep().compile({ checkpointer: true }));
    const configurable = { thread_id: "eventful" };
    const config = { configurable, recursionLimit: 1000 };
    const warm = processOn(build);
    async function expectSame() {
      const read = async () => [await warm.saver.getTuple(config), await listed(warm.saver, configurable)];
      const { result } = await coldly("eventful", read, { whole: true });
      expect((await coldly("eventful", read)).result).toEqual(result);
      expect(await read()).toEqual(result);
      const [, all] = result;
      return all.filter((tuple) => tuple.config.configurable.checkpoint_ns === "");
    }
    const change = async (more) =>
      api.must(
        200,
        api.post("/sessions/eventful/changes", { expected_seq: (await api.session("eventful")).seq, ...more }),
      );

    await warm.graph.invoke({ count: 0, until: 8, answer: "given" }, config);
    const [, , , , , , , , old] = await expectSame();
    await change({ revert_to: 12, ...set("until", 7) });
    await expectSame();
    expect(await resumeGraph(processOn(build).graph, config)).toMatchObject({ count: 7 });
    await warm.saver.putWrites(old.config, [["note", "late"]], "a-task");
    expect(await processOn(build).graph.invoke(null, { ...config, ...old.config })).toMatchObject({ count: 8 });
    await expectSame();
    // All that lies behind the newest base by now.
    expect((await coldly("eventful", () => warm.saver.getTuple(config))).entries).toBeLessThan(25);

    await warm.saver.deleteThread("eventful");
    await warm.graph.invoke({ count: 0, until: 4, answer: "given" }, config);
    expect(await expectSame()).toHaveLength(7);
    expect(await processOn(build).saver.getTuple(old.config)).toBeUndefined();
  });

  test("a subgraph that has not begun is not looked for in the history", async () => {
    const config = { configurable: { thread_id: "not-begun" }, recursionLimit: 1000 };
    const build = () =>
      new StateGraph(Annotation.Root({ count: Annotation, note: Annotation }))
        .addNode("work", ({ count }) => ({ count: count + 1, note: noteOf(count) }))
        .addNode("below", oneStep().compile())
        .addEdge(START, "work")
        .addConditionalEdges("work", ({ count }) => (count < 20 ? "work" : "below"));
    await processOn(build).graph.invoke({ count: 0 }, { ...config, interruptBefore: ["below"] });
    const read = await coldly("not-begun", () => processOn(build).graph.getState(config, { subgraphs: true }));
    expect(read.result.next).toEqual(["below"]);
    expect(read.entries).toBeLessThan(10);
  });

  test("a saver keeps few threads, and a run that it has let go of is still fenced by an edit", async () => {
    const config = { configurable: { thread_id: "crowded-out" }, durability: "sync" };
    const { graph, saver } = processOn(() =>
      looping(async () => {
        const first = saver.thread("other-0");
        for (let other = 1; other <= 200; other++) saver.thread(`other-${other}`);
        expect(saver.thread("other-0")).not.toBe(first);
        const { seq } = await api.session("crowded-out");
        await api.must(200, api.post("/sessions/crowded-out/changes", { expected_seq: seq, ...set("count", 9) }));
        return { count: 1 };
      }),
    );
    await expect(graph.invoke({ count: 0, until: 1 }, config)).rejects.toMatchObject({ code: "stale_epoch" });
    expect((await api.session("crowded-out")).payload.count).toBe(9);
  });

  test("an agent's run is resumed from its own entries, and can be reverted to an earlier run's", async () => {
    const session = sessionOn(api, aiSdk(false));
    const agent = (needsApproval) => script(["refund"], { refund: session.tool("refund", { needsApproval }) });
    for (let run = 0; run < 20; run++) await session.start(agent(run === 0), {}, `Message ${run}`);
    await session.start(agent(true));
    await session.decide("approve");
    const { read, holdshort } = counting();
    expect(await session.resume(agent(true), { holdshort })).toBe("refund 10");
    const { seq } = await api.session(session.id);
    expect(seq).toBeGreaterThan(100);
    expect(read.entries).toBeGreaterThan(0);
    expect(read.entries).toBeLessThan(45);

    await api.must(
      200,
      api.post(`/sessions/${session.id}/changes`, { expected_seq: seq, revert_to: 1, effects: "new" }),
    );
    expect(await session.resume(agent(false))).toBe("refund 10");
  });
});
