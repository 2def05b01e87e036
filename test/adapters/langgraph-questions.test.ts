import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import {
  Annotation,
  Command,
  entrypoint,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  Send,
  START,
  StateGraph,
  task,
} from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { parseJson } from "../../core/json/text.ts";
import { approve, HoldshortSaver, resumeGraph } from "../../sdk/adapters/langgraph.ts";
import { useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";

// biome-ignore lint/correctness/useHookAtTopLevel: it is not React's, and the whole file shares the server
const api = useServer(anyDatabase);
const set = (key, value) => ({ patch: [{ op: "add", path: `/${key}`, value }] });
const State = Annotation.Root({ ...MessagesAnnotation.spec, sum: Annotation, got: Annotation });
const around = (ask, options?) => new StateGraph(State).addNode("ask", ask, options).addEdge(START, "ask");
const giving = (node) => async (state) => ({ got: [await node(state)] });

let threads = 0;
/** Each run compiles afresh with a saver of its own, as a new process would. */
async function started(builder, input = { sum: 120 }, more = {}) {
  const id = `question-${threads++}`;
  const config = { configurable: { thread_id: id }, ...more };
  const graph = () => builder.compile({ checkpointer: new HoldshortSaver({ url: api.url() }) });
  const reviews = async () => Promise.all((await api.session(id)).review_ids.map((one) => api.read(`/reviews/${one}`)));
  const review = async () => (await reviews())[0];
  const finish = () => resumeGraph(graph(), config);
  await graph().invoke(input, config);
  return {
    ...{ id, config, graph, reviews, review, finish },
    decide: async (action, choice?) => api.decided((await review()).review_id, action, choice),
    statusOf: async (action, choice?) => (await api.decide((await review()).review_id, action, choice)).status,
    resume: async () => (await finish()).got?.[0],
  };
}

describe.each([false, true])("a node (in a subgraph: %s)", (nested) => {
  const asking = (node) => started(nested ? around(around(giving(node)).compile()) : around(giving(node)));

  test("keeps a yes through a retry only for the same question, and is asked its second", async () => {
    let failures = 2;
    const { review, decide, resume } = await asking(({ sum }) => {
      const first = interrupt(`Refund ${sum}?`);
      if (failures-- > 0) throw new Error("The bank is down");
      return [sum, first, interrupt("Write to them?")];
    });
    await decide("approve");
    await expect(resume()).rejects.toThrow("bank");
    await decide("retry", set("sum", 900)).then(resume);
    expect((await review()).title).toBe("Refund 900?");
    await decide("approve", { answer: "yes" });
    await expect(resume()).rejects.toThrow("bank");
    await decide("retry").then(resume);
    expect((await review()).title).toBe("Write to them?");
    await decide("skip");
    expect(await resume()).toEqual([900, "yes", false]);
  });

  test("that an answer makes throw shows that answer, and can ask again", async () => {
    const { review, decide, resume } = await asking(() => JSON.parse(interrupt("Which?")));
    await decide("approve", { answer: "{" });
    await expect(resume()).rejects.toThrow(SyntaxError);
    expect((await review()).answers).toMatchObject([{ title: "Which?", verdict: { answer: "{" } }]);
    await decide("retry", { ask_again: true }).then(resume);
    await decide("approve", { answer: "7" });
    expect(await resume()).toBe(7);
  });

  test("that now makes another value does not get the yes, though it was for an earlier question", async () => {
    let price = 40;
    const { review, decide, resume } = await asking(() => interrupt({ price }) && interrupt("Sure?") && price);
    await decide("approve").then(resume);
    price = 900;
    expect(await decide("approve").then(resume)).toBeUndefined();
    expect((await review()).card.fields).toMatchObject([{ value: 900, before: 40 }]);
    expect(await decide("approve").then(resume)).toBe(900);
  });
});

test("an edit changes a call and is asked about, but is a part of the answer to a plain question", async () => {
  const call = await started(
    around(giving(({ sum }) => interrupt({ type: "tool_approval", name: "pay", args: { sum } }) && sum)),
  );
  await call.decide("approve", set("sum", 900));
  expect([await call.resume(), (await call.review()).call.arguments]).toEqual([undefined, { sum: 900 }]);
  expect(await call.decide("approve", set("other", 1)).then(call.resume)).toBe(900);

  const plain = await started(around(giving(({ sum }) => interrupt(`Pay ${sum}?`) && sum)));
  expect(await plain.decide("approve", set("sum", 40)).then(plain.resume)).toBe(40);
});

test.each(["by id", "bare"])(
  "an answer (%s) from the program's own Command is not given to a person's question",
  async (own) => {
    const { graph, config, reviews, decide, resume } = await started(
      around(giving(() => [interrupt("A?"), interrupt("B?"), interrupt("C?")])),
    );
    const [{ id }] = (await graph().getState(config)).tasks[0].interrupts;
    await graph().invoke(new Command({ resume: own === "bare" ? "x" : { [id]: "x" } }), config);
    expect((await reviews()).map(({ title }) => title)).toEqual(["B?"]);
    await decide("approve", { answer: "b" }).then(resume);
    expect(await decide("approve", { answer: "c" }).then(resume)).toEqual(["x", "b", "c"]);
  },
);

test("a skip is the schema's own no, and is no longer offered once a refinement has refused that", async () => {
  const schema = z.object({ approved: z.boolean() });
  const asking = (responseSchema) => started(around(giving(() => interrupt("Go on?", { responseSchema }))));
  const open = await asking(schema);
  expect(await open.decide("skip").then(open.resume)).toEqual({ approved: false });

  const { review, decide, resume, statusOf } = await asking(schema.refine(({ approved }) => approved, "needs a yes"));
  await expect(decide("skip").then(resume)).rejects.toThrow("needs a yes");
  await decide("retry").then(resume);
  expect([(await review()).actions, await statusOf("skip")]).toEqual([["approve", "reject"], 422]);
  expect(await decide("approve", { answer: { approved: true } }).then(resume)).toEqual({ approved: true });
});

test("bigints, dates and Sets survive a pause in channels, Sends, writes and metadata; long numbers are refused", async () => {
  const sum = { id: 2n ** 64n, at: new Date(0), tags: new Set([Number.NaN]) };
  const builder = new StateGraph(State)
    .addNode(
      "ask",
      (sent) => interrupt({ at: sent.at }) && { messages: [new AIMessage({ content: "", additional_kwargs: sent })] },
    )
    .addNode("beside", (state) => ({ got: state.sum }))
    .addConditionalEdges(START, (state) => [new Send("ask", state.sum), "beside"]);
  const { decide, finish, statusOf, graph, config } = await started(builder, { sum }, { metadata: { tenant: 5n } });
  const long = parseJson("9007199254740993");
  expect([await statusOf("approve", { answer: long }), await statusOf("approve", set("n", long))]).toEqual([422, 422]);
  await decide("approve").then(finish);
  const { values } = await graph().getState(config);
  expect([values.sum, values.got, values.messages[0].additional_kwargs]).toEqual([sum, sum, sum]);

  const saver = new HoldshortSaver({ url: api.url() });
  const { checkpoint, metadata } = await saver.getTuple(config);
  const saved = await saver.put({ configurable: { thread_id: "metadata" } }, checkpoint, { ...metadata, sum }, {});
  expect((await saver.getTuple(saved)).metadata.sum).toEqual(sum);
});

test("in the functional API, a task's value is asked about once, and no task runs twice", async () => {
  const ran = [];
  const draft = task("draft", () => ran.push("draft") && crypto.randomUUID());
  const pay = task(
    "pay",
    async (sum) => (await approve({ name: "pay", arguments: { sum } })).kind === "run" && ran.push(sum),
  );
  const workflow = async () => ({ got: [interrupt(await draft()), await pay(5), interrupt("Write to them?")] });
  const { decide, finish } = await started({
    compile: (options) => entrypoint({ name: "refund", ...options }, workflow),
  });
  for (const _ of ["the draft", "the payment"]) await decide("approve").then(finish);
  expect([(await decide("skip").then(finish)).got, ran]).toEqual([
    [true, 2, false],
    ["draft", 5],
  ]);
});

describe("two tools in one node", () => {
  const messages = [
    new AIMessage({
      content: "",
      tool_calls: [10, 20].map((sum) => ({ id: `c${sum}`, name: "refund", args: { sum } })),
    }),
  ];
  const schema = z.object({ sum: z.number().refine((sum) => sum !== 13, "is unlucky") });
  const toldIn = (state) => state.messages.slice(1).map(({ text }) => text);

  /** The tool for `world.first` always gets to ask first, and the other only once that has its answer or has paused. */
  function inTurns(world, ask) {
    const refund = tool(
      async ({ sum }, { toolCall }) => {
        await Promise.resolve();
        world.turn ??= turn();
        const mine = world.turn;
        if (sum !== world.first) await mine.promise;
        try {
          return await ask(sum, toolCall.id, mine.resolve);
        } finally {
          if (sum === world.first) world.turn = undefined;
          mine.resolve();
        }
      },
      { name: "refund", description: "Refunds", schema },
    );
    return started(around(new ToolNode([refund])), { messages });
  }
  function turn() {
    const made = {};
    return Object.assign(made, { promise: new Promise((resolve) => Object.assign(made, { resolve })) });
  }
  const approving = (world) => async (sum, id, letOtherAsk) => {
    if (world.together) letOtherAsk();
    const verdict = await approve({
      name: "refund",
      arguments: { sum: sum * (world.rate ?? 1) },
      id,
      parameters: schema,
      team: "finance",
    });
    if (verdict.kind !== "run") return verdict.kind === "deny" ? `No: ${verdict.reason}` : verdict.result;
    letOtherAsk();
    await world.slow?.();
    world.paid.push(verdict.arguments.sum);
    return `paid ${verdict.arguments.sum}`;
  };
  const sumsIn = async (run) => (await run.reviews()).map(({ call, data }) => (call?.arguments ?? data).sum);

  test("with approve, those that come together are asked together, and each gets its own verdict", async () => {
    const world = { first: 10, together: true, paid: [] };
    const run = await inTurns(world, approving(world));
    expect(await sumsIn(run)).toEqual([10, 20]);
    expect(await run.reviews()).toMatchObject([{ team: "finance" }, { team: "finance" }]);
    expect(await run.statusOf("approve", { answer: { sum: "ten" } })).toBe(422);
    await run.decide("approve", { answer: { sum: 7 } });
    await run.decide("skip", { note: "Too much" });
    world.first = 20;
    expect([toldIn(await run.finish()), world.paid]).toEqual([["paid 7", "No: Too much"], [7]]);
  });

  test.each([
    ["the other order", 20, []],
    ["the same order", 10, [10]],
  ])("with approve, one that comes late, and then in %s, makes nothing run twice", async (_, first, paidBetween) => {
    const world = { first: 10, paid: [], slow: () => new Promise((resolve) => setTimeout(resolve, 120)) };
    const run = await inTurns(world, approving(world));
    expect(await sumsIn(run)).toEqual([10]);
    world.first = first;
    await run.decide("approve").then(run.finish);
    expect([await sumsIn(run), world.paid]).toEqual([[20], paidBetween]);
    expect(toldIn(await run.decide("approve").then(run.finish))).toEqual(["paid 10", "paid 20"]);
    expect(world.paid.toSorted()).toEqual([10, 20]);
  });

  test("with approve, other arguments are asked about, and an edit that a refinement refuses runs nothing", async () => {
    const world = { first: 10, together: true, paid: [] };
    const run = await inTurns(world, approving(world));
    for (const _ of [10, 20]) await run.decide("approve");
    world.rate = 90;
    await run.finish();
    expect([await sumsIn(run), world.paid]).toEqual([[900, 1800], []]);
    await run.decide("approve", { answer: { sum: 13 } });
    await run.decide("approve", { answer: "Paid by hand" });
    expect([toldIn(await run.finish()), world.paid]).toEqual([
      [expect.stringMatching("is unlucky"), "Paid by hand"],
      [],
    ]);
  });

  test("with interrupt, the one that now comes first does not get the other's yes", async () => {
    const world = { first: 10, paid: [] };
    const run = await inTurns(world, (sum) => String(interrupt({ sum }) && world.paid.push(sum)));
    world.first = 20;
    await run.decide("approve").then(run.finish);
    expect([await sumsIn(run), world.paid]).toEqual([[20], []]);
  });

  test("with interrupt, a yes goes to the tool that it was checked against, though the order changes again", async () => {
    const paid = [];
    // Which tool is the slower: when they first ask, when that is checked, and from then on.
    const slower = [20, 20, 20, 20];
    const refund = tool(
      async ({ sum }) => {
        const turns = (slower.shift() ?? 10) === sum ? 20 : 0;
        for (let waited = 0; waited < turns; waited++) await new Promise(setImmediate);
        return String(interrupt({ sum }) && paid.push(sum));
      },
      { name: "refund", description: "Refunds", schema },
    );
    const run = await started(around(new ToolNode([refund])), { messages });
    expect(await sumsIn(run)).toEqual([10]);
    await run.decide("approve").then(run.finish);
    expect([paid, await sumsIn(run)]).toEqual([[10], [20]]);
  });
});

describe("approve", () => {
  const call = { name: "refund", arguments: { order: 5n, at: new Date(0), note: undefined } };

  test("needs a yes for each of two calls that are alike, in a subgraph too, and keeps their values", async () => {
    const node = giving(() => Promise.all([approve(call), approve(call)]));
    const { decide, resume } = await started(around(around(node).compile()));
    await decide("approve");
    expect(await decide("skip").then(resume)).toEqual([
      { kind: "run", arguments: call.arguments },
      { kind: "deny", reason: null },
    ]);
  });

  test("keeps its yes under a retry policy, and beside a plain question", async () => {
    let failures = 1;
    const node = giving(async () => {
      const { kind } = await approve(call);
      if (failures-- > 0) throw new Error("The bank is down");
      return [kind, interrupt("Write to them?")];
    });
    const { decide, review, resume } = await started(
      around(node, { retryPolicy: { initialInterval: 1, jitter: false, logWarning: false } }),
    );
    await decide("approve").then(resume);
    expect((await review()).title).toBe("Write to them?");
    expect(await decide("skip").then(resume)).toEqual(["run", false]);
  });

  test("pauses inside an approved tool, and gives a finished tool's Command back", async () => {
    const ran = [];
    const toolOf = (name, run) =>
      tool(
        async () => {
          const verdict = await approve({ name, arguments: {} });
          return verdict.kind === "run" ? run() : verdict.result;
        },
        { name, description: name, schema: z.object({}) },
      );
    const first = toolOf("first", () => ran.push("first") && new Command({ update: { sum: 1 } }));
    const inner = toolOf("inner", () => ran.push("inner"));
    const outer = toolOf("outer", () => inner.invoke({}));
    const { decide, finish } = await started(
      around(() => first.invoke({}).then((command) => outer.invoke({}).then(() => command))),
    );
    for (const _ of ["first", "outer"]) await decide("approve").then(finish);
    expect([(await decide("approve").then(finish)).sum, ran]).toEqual([1, ["first", "inner"]]);
  });

  test("works with another checkpointer, and says where it cannot work", async () => {
    const graph = around(giving(() => approve({ name: "refund", arguments: {} }))).compile({
      checkpointer: new MemorySaver(),
    });
    const config = { configurable: { thread_id: "1" } };
    const [{ id }] = (await graph.invoke({ sum: 1 }, config)).__interrupt__;
    const verdict = { kind: "deny", reason: "No" };
    expect((await graph.invoke(new Command({ resume: { [id]: verdict } }), config)).got).toEqual([verdict]);
    await expect(approve(call)).rejects.toThrow("in a graph that has a checkpointer");
  });
});
