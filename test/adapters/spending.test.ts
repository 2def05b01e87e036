import { AIMessage } from "@langchain/core/messages";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { Command, END, entrypoint, MessagesAnnotation, START, StateGraph, task } from "@langchain/langgraph";
import { Agent } from "@openai/agents";
import { expect, test } from "vitest";
import { HoldshortSaver, resumeGraph, watchGraph } from "../../sdk/adapters/langgraph.ts";
import { resumeRun, run } from "../../sdk/adapters/openai-agents.ts";
import { oneServer } from "../support/api.ts";
import { modelAnswering } from "./openai-agents-kit.ts";

const USAGE = { input_tokens: 7, output_tokens: 3, total_tokens: 10 };
const said = () => new AIMessage({ content: "Hello", usage_metadata: USAGE });

class Model extends FakeListChatModel {
  _generate = async () => ({ generations: [{ text: "Hello", message: said() }] });
}
const model = new Model({ responses: [] });

oneServer("tokens beyond the stories", (api) => {
  const byAgent = async (id) =>
    Object.fromEntries((await api.session(id)).usage.by_agent.map((one) => [one.agent, one.total_tokens]));
  const approve = async (id) => api.decided((await api.session(id)).review_id, "approve");
  const saver = (more = {}) => new HoldshortSaver({ url: api.url(), ...more });

  test("LangGraph counts a node that fails and a message without a model, and none that is only passed on", async () => {
    let tries = 0;
    const inner = new StateGraph(MessagesAnnotation)
      .addNode("write", () => ({ messages: [said()] }))
      .addEdge(START, "write");
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("team", inner.compile())
      .addNode("echo", (state) => state)
      .addNode("judge", async () => {
        const answer = await model.invoke("Well?");
        if (++tries === 1) throw new Error("It cannot be parsed");
        return { messages: [answer] };
      })
      .addEdge(START, "team")
      .addEdge("team", "echo")
      .addEdge("echo", "judge")
      .addEdge("judge", END)
      .compile({ checkpointer: saver() });
    const config = { configurable: { thread_id: "nodes" } };
    await expect(graph.invoke({ messages: [said()] }, config)).rejects.toThrow("cannot be parsed");
    await api.decided((await api.session("nodes")).review_id, "retry");
    await resumeGraph(graph, config);
    expect(await byAgent("nodes")).toEqual({ "team/write": 10, judge: 20 });
    const judged = (await api.entries("nodes")).filter(({ kind, actor }) => kind === "step" && actor === "judge");
    expect(judged).toMatchObject(Array(2).fill({ usage: USAGE, duration_ms: expect.any(Number) }));
  });

  test("LangGraph counts a node whose run a person ends while it is at work", async () => {
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("late", async () => {
        await api.must(200, api.post("/sessions/ended/cancel", {}));
        return { messages: [await model.invoke("Well?")] };
      })
      .addEdge(START, "late")
      .compile({ checkpointer: saver() });
    const running = watchGraph(graph).invoke({ messages: [] }, { configurable: { thread_id: "ended" } });
    await expect(running).rejects.toThrow("was cancelled");
    await expect.poll(() => byAgent("ended"), { timeout: 20_000 }).toEqual({ late: 10 });
  });

  test("a graph that finishes on the node that uses up its budget completes, and its next message waits", async () => {
    let calls = 0;
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("answer", () => ++calls && { messages: [said()] })
      .addEdge(START, "answer")
      .compile({ checkpointer: saver({ budget: { steps: 1, tokens: 10 } }) });
    const config = { configurable: { thread_id: "chat" } };
    await watchGraph(graph).invoke({ messages: ["Hi"] }, config);
    expect(await api.session("chat")).toMatchObject({ status: "completed", over_budget: true });
    await expect(graph.invoke({ messages: ["More"] }, config)).rejects.toThrow("has used up its budget");
    expect(calls).toBe(1);
    await approve("chat");
    expect((await resumeGraph(graph, config)).messages).toHaveLength(4);
  });

  test("a graph that does not wait for its saves stops on time too", async () => {
    let calls = 0;
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("again", () => ++calls && { messages: [said()] })
      .addEdge(START, "again")
      .addEdge("again", "again")
      .compile({ checkpointer: saver({ budget: { steps: 3 } }) });
    const config = { configurable: { thread_id: "hasty" }, recursionLimit: 10_000 };
    await expect(graph.invoke({ messages: [] }, config)).rejects.toThrow("has used up its budget");
    const { review_ids, usage } = await api.session("hasty");
    expect([calls, review_ids.length, usage.total_tokens]).toEqual([3, 1, 30]);
    await approve("hasty");
    await expect(resumeGraph(graph, config)).rejects.toThrow("has used up its budget");
    expect(calls).toBe(6);
  });

  test("a subgraph stops at the budget though its error is caught, and a node beside it finishes once", async () => {
    const ran: string[] = [];
    const asks = (name) => async () => ran.push(name) && { messages: [await model.invoke("Well?")] };
    const inner = new StateGraph(MessagesAnnotation)
      .addSequence([
        ["first", asks("first")],
        ["second", asks("second")],
      ])
      .addEdge(START, "first");
    let stopped: () => void;
    const hasStopped = new Promise<void>((resolve) => {
      stopped = resolve;
    });
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("team", inner.compile())
      .addNode("careless", async () => {
        await hasStopped;
        return inner
          .compile()
          .invoke({})
          .catch(() => ({}));
      })
      .addNode("slow", async (_, { signal }) => {
        await expect.poll(async () => (await api.session("beside")).status, { timeout: 20_000 }).toBe("waiting");
        stopped();
        await new Promise((later) => setTimeout(later, 50));
        signal?.throwIfAborted();
        const unsaved = new StateGraph(MessagesAnnotation).addNode("asks", asks("slow")).addEdge(START, "asks");
        return unsaved.compile({ checkpointer: false }).invoke({ messages: [] });
      })
      .addConditionalEdges(START, () => ["team", "careless", "slow"])
      .compile({ checkpointer: saver({ budget: { tokens: 10 } }) });
    const config = { configurable: { thread_id: "beside" } };
    await expect(graph.invoke({ messages: [] }, config)).rejects.toThrow("has used up its budget");
    expect(ran).toEqual(["first", "slow"]);
    for (let session = await api.session("beside"); session.review_id; session = await api.session("beside")) {
      await approve("beside");
      await resumeGraph(graph, config).catch((error) => expect(error.code).toBe("session_waiting"));
    }
    expect(await api.session("beside")).toMatchObject({ status: "completed", usage: { total_tokens: 50 } });
    expect(ran.sort()).toEqual(["first", "first", "second", "second", "slow"]);
  });

  test("a node that hands over to its parent graph passes, and the budget stops the run before the next", async () => {
    const inner = new StateGraph(MessagesAnnotation)
      .addNode("route", () => new Command({ graph: Command.PARENT, goto: "next" }))
      .addEdge(START, "route");
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("team", inner.compile(), { ends: ["next"] })
      .addNode("next", () => ({}))
      .addEdge(START, "team")
      .compile({ checkpointer: saver({ budget: { steps: 1 } }) });
    const running = graph.invoke({ messages: [] }, { configurable: { thread_id: "handover" } });
    await expect(running).rejects.toThrow("has used up its budget");
    const { step_log } = await api.session("handover");
    expect(step_log.map(({ agent, status }) => `${agent} ${status}`)).toEqual(["team/route passed", "team passed"]);
  });

  test("an entrypoint's loop stops at its budget of tokens, with no failure, and goes on after a yes", async () => {
    let calls = 0;
    const think = task("think", () => ++calls && model.invoke("Well?"));
    const looping = watchGraph(
      entrypoint({ name: "looping", checkpointer: saver({ budget: { tokens: 20 } }) }, async () => {
        for (;;) await think();
      }),
    );
    const config = { configurable: { thread_id: "tasks" } };
    for (const go of [() => looping.invoke({}, config), () => resumeGraph(looping, config)]) {
      const before = calls;
      await expect(go()).rejects.toThrow("has used up its budget");
      expect([calls - before, (await api.session("tasks")).review_ids.length]).toEqual([2, 1]);
      await approve("tasks");
    }
    expect(await byAgent("tasks")).toEqual({ think: 10 * calls });
  });

  test("a sub-agent's tokens are its own, and it is stopped and resumed with the run", async () => {
    const agentOf = (name, tools = []) => {
      const answer = (results) =>
        tools.length > results.length ? { calls: [{ id: name, name: "ask", args: '{"input":"?"}' }] } : { text: name };
      return new Agent({ name, tools, model: modelAnswering(answer, () => USAGE) });
    };
    const above = (name, below) => agentOf(name, [below.asTool({ toolName: "ask", toolDescription: "Asks" })]);
    const lead = above("lead", above("expert", agentOf("clerk")));
    const options = { session_id: "team", holdshort: { url: api.url() }, budget: { tokens: 20 } };
    await expect(run(lead, "Help", options)).rejects.toThrow("has used up its budget");
    expect(await byAgent("team")).toEqual({ lead: 10, expert: 10 });
    await approve("team");
    await expect(resumeRun(lead, options)).rejects.toThrow("has used up its budget");
    await approve("team");
    expect((await resumeRun(lead, options)).finalOutput).toBe("lead");
    expect(await byAgent("team")).toEqual({ lead: 20, expert: 20, clerk: 10 });
  });

  test("an answer that a sub-agent gets after another has used up the budget is kept, and not asked for again", async () => {
    const asked: string[] = [];
    const agentOf = (name, tools = [], before = async () => {}) => {
      const calls = tools.map((one) => ({ id: one.name, name: one.name, args: '{"input":"?"}' }));
      const model = modelAnswering(
        (results) => (calls.length > results.length ? { calls } : { text: name }),
        () => USAGE,
      );
      const answer = model.getResponse.bind(model);
      model.getResponse = async (request) => asked.push(name) && before().then(() => answer(request));
      return new Agent({ name, tools, model });
    };
    const asTool = (agent) => agent.asTool({ toolName: agent.name, toolDescription: "Asks" });
    const until = (read, value) => () => expect.poll(read, { timeout: 20_000 }).toBe(value);
    const slow = agentOf(
      "slow",
      [],
      until(async () => (await api.session("pair")).status === "waiting" || asked.length > 3, true),
    );
    const quick = agentOf(
      "quick",
      [asTool(agentOf("clerk"))],
      until(() => asked.includes("slow"), true),
    );
    const lead = agentOf("lead", [quick, slow].map(asTool));
    const options = { session_id: "pair", holdshort: { url: api.url() }, budget: { tokens: 20 } };
    await expect(run(lead, "Help", options)).rejects.toThrow("has used up its budget");
    await approve("pair");
    await expect(resumeRun(lead, options)).rejects.toThrow("has used up its budget");
    await approve("pair");
    expect((await resumeRun(lead, options)).finalOutput).toBe("lead");
    expect(await byAgent("pair")).toEqual({ lead: 20, quick: 20, clerk: 10, slow: 10 });
  });
});
