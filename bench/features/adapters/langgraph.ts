import assert from "node:assert/strict";
import { AIMessage } from "@langchain/core/messages";
import { Annotation, END, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { HoldshortSaver, resumeGraph, watchGraph } from "../../../sdk/adapters/langgraph.ts";
import type { Row } from "../table.ts";
import { approveOpen, beyond, expectSteps, type Tools, texts } from "./shared.ts";

const newThread = () => ({
  configurable: { thread_id: crypto.randomUUID() },
  durability: "sync" as const,
  recursionLimit: 100_000,
});

function chat(said: string[]) {
  return new StateGraph(MessagesAnnotation)
    .addNode("talk", ({ messages }) => ({ messages: [new AIMessage(said[messages.length] ?? "")] }))
    .addEdge(START, "talk")
    .addConditionalEdges("talk", ({ messages }) => (messages.length < said.length ? "talk" : END));
}

/** Its state keeps one size. */
function loop(said: string[], { url }: Tools, asks = false) {
  return new StateGraph(Annotation.Root({ count: Annotation<number>, text: Annotation<string> }))
    .addNode("work", ({ count }) => ({ count: count + 1, text: asks ? interrupt(said[count]) : said[count] }))
    .addEdge(START, "work")
    .addConditionalEdges("work", ({ count }) => (count < said.length ? "work" : END))
    .compile({ checkpointer: new HoldshortSaver({ url }) });
}

const conversation = (via: string, watch: typeof watchGraph): Row<Tools> => ({
  feature: "a conversation",
  via,
  usual: [10, "messages"],
  prepare(size, tools) {
    const [builder, config] = [chat(texts(size)), newThread()];
    const graph = watch(builder.compile({ checkpointer: new HoldshortSaver({ url: tools.url }) }));
    return () =>
      beyond(
        () => builder.compile().invoke({ messages: [] }, { recursionLimit: size + 9 }),
        () =>
          graph.invoke({ messages: [] }, config).then(() => expectSteps(tools, config.configurable.thread_id, size)),
      );
  },
});

export const langGraphRows: Row<Tools>[] = [
  conversation("LangGraph", (graph) => graph),
  conversation("LangGraph watched", watchGraph),
  {
    feature: "a cold thread",
    via: "LangGraph",
    usual: [30, "earlier steps"],
    repeats: true,
    async prepare(size, tools) {
      const [said, config] = [texts(size), newThread()];
      await loop(said, tools).invoke({ count: 0 }, config);
      return async () => assert.equal((await loop(said, tools).getState(config)).values.count, size);
    },
  },
  {
    feature: "questions",
    via: "LangGraph",
    usual: [2, "questions"],
    only: "postgres",
    prepare: (size, tools) => async () => {
      const [said, config] = [texts(size), newThread()];
      let state = await loop(said, tools, true).invoke({ count: 0 }, config);
      for (let asked = 0; asked < size; asked++) {
        await approveOpen(tools, config.configurable.thread_id, "yes");
        state = await resumeGraph(loop(said, tools, true), config);
      }
      assert.equal(state.count, size);
    },
  },
];
