import { AIMessage } from "@langchain/core/messages";
import { Annotation, Command, entrypoint, interrupt, START, StateGraph, task } from "@langchain/langgraph";
import { createAgent, FakeToolCallingModel, humanInTheLoopMiddleware, tool } from "langchain";
import { describe, test } from "vitest";
import { z } from "zod";
import { approve, HoldshortSaver, resumeGraph, watchGraph } from "../../sdk/adapters/langgraph.ts";
import { oneServer } from "../support/api.ts";
import { until } from "./stories/harness.ts";
import { useLink } from "./stories/link.ts";

const State = Annotation.Root({ sum: Annotation });
const HELLO = { messages: [{ role: "user", content: "Hello" }] };
const yes = () => new Command({ resume: { decisions: [{ type: "approve" }] } });
const edit = { patch: [{ op: "add", path: "/sum", value: 900 }] };
const BEFORE_PAY = { interruptBefore: ["pay"] };

const noting = (ran, name, work) => async (state?) => {
  await work?.(state);
  ran.push(name);
};

/** Nodes in a row. Each notes its name once its own function, if it has one, has returned. */
const line =
  (nodes, compile = {}) =>
  (checkpointer, ran) => {
    const graph = new StateGraph(State);
    let last = START;
    for (const [name, node] of Object.entries(nodes)) {
      graph.addNode(name, noting(ran, name, node)).addEdge(last, name);
      last = name;
    }
    return graph.compile({ checkpointer, ...compile });
  };

/** An agent that pays 40 once for each message. `asks` is "middleware", "approve" or nothing. */
const payer = (asks?, afterPaying?) => (checkpointer, ran) => {
  const model = new FakeToolCallingModel({});
  model.bindTools = () => model;
  model._generate = async (messages) => {
    const call = { id: crypto.randomUUID(), name: "pay", args: { sum: 40 } };
    const message = new AIMessage({ content: "", tool_calls: messages.at(-1).type === "tool" ? [] : [call] });
    return { generations: [{ text: "", message }] };
  };
  async function pay(args, { toolCall }) {
    if (asks === "approve") await approve({ name: "pay", arguments: args, id: toolCall.id });
    ran.push(args.sum);
    await afterPaying?.();
    return "paid";
  }
  const tools = [tool(pay, { name: "pay", description: "Pays", schema: z.object({ sum: z.number() }) })];
  const middleware = asks === "middleware" ? [humanInTheLoopMiddleware({ interruptOn: { pay: true } })] : [];
  return createAgent({ model, tools, middleware, checkpointer });
};

oneServer("A LangGraph run that does not start with resumeGraph", (api) => {
  const link = useLink(api);

  function thread(build, watched = true, options = {}) {
    const [id, ran] = [crypto.randomUUID(), []];
    const config = { configurable: { thread_id: id } };
    let process: ReturnType<typeof link.newProcess>;
    function graph() {
      process = link.newProcess();
      const made = build(new HoldshortSaver({ url: process.url, ...options }), ran);
      return watched ? watchGraph(made) : made;
    }
    const session = () => api.session(id);
    const reviews = async () => Promise.all((await session()).review_ids.map((one) => api.read(`/reviews/${one}`)));
    return {
      ...{ id, ran, graph, config, session, reviews },
      die: () => process.kill(),
      invoke: (input, more = {}) => graph().invoke(input, { ...config, ...more }),
      resume: () => resumeGraph(graph(), config),
      decide: async (action, more?) => api.decided((await reviews())[0].review_id, action, more),
      change: (change) => api.must(200, api.change(id, change)),
      flag: () => api.open(id, { kind: "flagged", title: "Stop" }),
    };
  }
  const toResume = (expect) => ({ code: "illegal_transition", message: expect.stringContaining("resumeGraph") });

  describe.concurrent.for([true, false])("watched: %s", (watched) => {
    test.for([
      ["flagged", (t) => t.flag(), "session_waiting"],
      ["rejected", (t) => t.decide("reject"), "session_ended"],
      ["cancelled", (t) => api.must(200, api.post(`/sessions/${t.id}/cancel`, {})), "session_ended"],
    ])("runs nothing on a %s thread, which can still be read", async ([, stop, code], { expect }) => {
      const t = thread(line({ a: undefined, pay: () => interrupt("Pay?") }), watched);
      await t.invoke({ sum: 1 });
      await stop(t);
      for (const input of [{ sum: 2 }, null, new Command({ resume: true })])
        await expect(t.invoke(input)).rejects.toMatchObject({ code });
      expect([t.ran, (await t.graph().getState(t.config)).next]).toEqual([["a"], ["pay"]]);
    });

    test.for(["graph", "entrypoint"])("the %s stops once a save is refused", async (form, { expect }) => {
      const cancel = async () => {
        await until(async () => (await api.get(`/sessions/${t.id}`)).status === 200);
        await api.must(200, api.post(`/sessions/${t.id}/cancel`, {}));
      };
      // Whatever was being saved has been answered by the time that a read of the thread has had its turn.
      let saver: HoldshortSaver;
      const slow = async () => {
        for (const _ of [1, 2]) await saver.getTuple(t.config);
      };
      const steps = { cancel, slow, pay: undefined };
      const inTasks = (checkpointer, ran) =>
        entrypoint({ name: "main", checkpointer }, async () => {
          for (const [name, step] of Object.entries(steps)) await task(name, noting(ran, name, step))();
        });
      const t = thread((checkpointer, ran) => {
        saver = checkpointer;
        return (form === "graph" ? line(steps) : inTasks)(checkpointer, ran);
      }, watched);
      // With callbacks of its own, a graph takes none from the saver.
      const more = form === "graph" ? { callbacks: [] } : {};
      await expect(t.invoke({}, more)).rejects.toMatchObject({ code: "session_ended" });
      await slow();
      expect(t.ran).toEqual(watched && form === "graph" ? ["cancel"] : ["cancel", "slow"]);
    });

    test.for([
      ["skip", {}, []],
      ["approve", { answer: { sum: 7 } }, [7]],
    ])("a Command does not override a person's %s", async ([action, more, paid], { expect }) => {
      const t = thread(payer("middleware"), watched);
      await t.invoke(HELLO);
      await t.decide(action, more);
      await expect(t.invoke(yes())).rejects.toMatchObject(toResume(expect));
      await t.resume();
      expect(t.ran).toEqual(paid);
    });

    test("a node that a person skipped is not run by invoke(null), and one that they retried is", async ({
      expect,
    }) => {
      let tries = 0;
      const t = thread(line({ pay: () => Promise.reject(new Error(`Try ${++tries}`)) }), watched);
      await expect(t.invoke({})).rejects.toThrow("Try 1");
      await t.decide("retry");
      await expect(t.invoke(null)).rejects.toThrow("Try 2");
      await t.decide("skip");
      await expect(t.invoke(null)).rejects.toMatchObject(toResume(expect));
    });

    test.for([false, true])("it passes what is still open, unless four eyes is %s", async (four_eyes, { expect }) => {
      const pipeline = crypto.randomUUID();
      await api.must(201, api.put(`/pipelines/${pipeline}/versions/1`, { four_eyes }));
      for (const [build, first, next] of [
        [payer("middleware"), HELLO, yes()],
        [line({ pay: undefined }, BEFORE_PAY), {}, null],
      ]) {
        const t = thread(build, watched, { pipeline });
        await t.invoke(first);
        if (four_eyes) await expect(t.invoke(next)).rejects.toThrow(/two people.*resumeGraph/);
        else await t.invoke(next);
        expect(t.ran).toHaveLength(four_eyes ? 0 : 1);
        if (!four_eyes) expect(await t.session()).toMatchObject({ status: "completed", review_ids: [] });
      }
    });

    test("it does not pass a review that is reserved for a team", async ({ expect }) => {
      const t = thread(payer("middleware"), watched);
      await t.invoke(HELLO);
      const { review_ids } = await t.session();
      await api.must(200, api.post("/triage", { review_ids, team: "finance", reserved: true }));
      await expect(t.invoke(yes())).rejects.toThrow(/reserved for the team finance.*resumeGraph/);
      expect([t.ran, (await t.session()).review_ids]).toEqual([[], review_ids]);
    });

    test("it does not repeat a call that counts as done", async ({ expect }) => {
      const t = thread(payer(), watched);
      await t.invoke(HELLO);
      await t.change({ revert_to: 3, effects: "same" });
      await expect(t.invoke(null)).rejects.toMatchObject(toResume(expect));
      await t.resume();
      expect(t.ran).toEqual([40]);
    });
  });

  describe.concurrent("with watchGraph", () => {
    test("a new message leaves a decision behind", async ({ expect }) => {
      const t = thread(payer("middleware"));
      await t.invoke(HELLO);
      await t.decide("skip");
      await t.invoke(HELLO);
      expect([t.ran, await t.reviews()]).toMatchObject([[], [{ title: "Allow pay?" }]]);
    });

    test("a call that ran is an effect, though it was once denied", async ({ expect }) => {
      const t = thread(payer("middleware"));
      await t.invoke(HELLO);
      await t.decide("skip");
      await t.graph().graph.updateState(t.config, {}, "model_request");
      await t.invoke(null);
      await t.invoke(yes());
      expect([t.ran, (await api.change(t.id, { revert_to: 3 })).body.effects]).toMatchObject([[40], [{ name: "pay" }]]);
    });

    test("an approved call that was cut off does not run again unasked", async ({ expect }) => {
      const dying = () => t.die() ?? new Promise(() => {});
      const t = thread(payer("middleware", dying), true, { stalledAfterMs: 1500 });
      await t.invoke(HELLO);
      await t.decide("approve");
      t.resume().catch(() => undefined);
      await until(() => t.ran.length > 0);
      await expect(t.invoke(null)).rejects.toMatchObject(toResume(expect));
      await expect(t.resume()).rejects.toMatchObject({ code: "session_waiting" });
      await expect(t.invoke(null)).rejects.toMatchObject(toResume(expect));
      expect(t.ran).toEqual([40]);
    });

    const inFunction = (checkpointer, ran) => {
      const child = line({ pay: undefined }, BEFORE_PAY)(undefined, ran);
      return line({ parent: (state) => child.invoke(state) })(checkpointer, []);
    };
    test.for([
      ["in a subgraph that a function calls", inFunction, {}],
      ["in the config of one invoke", line({ pay: undefined }), BEFORE_PAY],
    ])("a breakpoint %s holds again once its yes has lapsed", async ([, build, more], { expect }) => {
      const t = thread(build);
      await t.invoke({ sum: 40 }, more);
      const [{ title, session }] = await t.reviews();
      for (const change of [edit, { revert_to: session.seq }, { revert_to: session.seq - 1 }]) {
        await t.decide("approve");
        await t.change(change);
        await t.resume();
        expect([t.ran, await t.reviews()]).toMatchObject([[], [{ title }]]);
      }
      await t.decide("approve").then(t.resume);
      expect(t.ran).toEqual(["pay"]);
    });

    test("a gate names only the node that has the breakpoint", async ({ expect }) => {
      const both = new StateGraph(State).addNode({ pay: () => ({}), mail: () => ({}) });
      both.addEdge(START, "pay").addEdge(START, "mail");
      const t = thread((checkpointer) => both.compile({ checkpointer, ...BEFORE_PAY }));
      await t.invoke({});
      expect(await t.reviews()).toMatchObject([{ title: "Approve before pay runs" }]);
    });

    test("a tool that uses approve is one effect, which can count as done", async ({ expect }) => {
      const t = thread(payer("approve"));
      await t.invoke(HELLO);
      await t.decide("approve").then(t.resume);
      for (const _ of ["once", "again"]) {
        expect((await api.change(t.id, { revert_to: 3 })).body.effects).toMatchObject([{ name: "pay" }]);
        await t.change({ revert_to: 3, effects: "same" });
        expect([(await t.resume()).messages.at(-2).text, t.ran]).toEqual(["paid", [40]]);
      }
    });

    test("a revert closes the question that it undoes, and no flag", async ({ expect }) => {
      const t = thread(line({ a: undefined, pay: () => interrupt("Pay?") }));
      await t.invoke({});
      await t.flag();
      await t.change({ revert_to: 3 });
      expect(await t.reviews()).toMatchObject([{ kind: "flagged" }]);
      await t.decide("approve").then(t.resume);
      expect(await t.reviews()).toMatchObject([{ title: "Pay?" }]);
    });
  });

  test.concurrent.for([true, false])(
    "resumeGraph passes an unwatched breakpoint only if its stall was approved: %s",
    async (isApproved, { expect }) => {
      const t = thread(line({ pay: undefined }, BEFORE_PAY), false, { stalledAfterMs: 1000 });
      await t.invoke({});
      await until(async () => (await t.session()).stalled);
      if (isApproved) await t.decide("approve");
      await t.resume();
      const held = [[], [{ title: "Approve before pay runs" }]];
      expect([t.ran, await t.reviews()]).toMatchObject(isApproved ? [["pay"], []] : held);
    },
  );

  test("an edit outlasts what a parallel node wrote before the pause, and a reducer still adds to it", async ({
    expect,
  }) => {
    const [last, log] = [(_, next) => next, (all, more) => all.concat(more)];
    const Order = Annotation.Root({
      sum: Annotation,
      to: Annotation({ reducer: last }),
      log: Annotation({ reducer: log }),
    });
    const t = thread((checkpointer, ran) =>
      new StateGraph(Order)
        .addNode("price", () => ({ sum: 900, to: { name: "Acme", bank: "DE" }, log: ["priced"] }))
        .addNode("ask", () => void interrupt("Pay?"))
        .addNode("pay", (state) => void ran.push(state))
        .addEdge(START, "price")
        .addEdge(START, "ask")
        .addEdge("ask", "pay")
        .compile({ checkpointer }),
    );
    await t.invoke({ sum: 0, to: { name: "" }, log: ["begun"] });
    const edits = { "/sum": 100, "/to/name": "Globex", "/log/0": "edited" };
    await t.change({ patch: Object.entries(edits).map(([path, value]) => ({ op: "replace", path, value })) });
    await expect(t.invoke(new Command({ resume: true }))).rejects.toMatchObject({ code: "illegal_transition" });
    await t.decide("approve");
    await t.resume();
    expect(t.ran).toEqual([{ sum: 100, to: { name: "Globex", bank: "DE" }, log: ["edited", "priced"] }]);
  });
});
