import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { createAgent, humanInTheLoopMiddleware, tool } from "langchain";
import { z } from "zod";
import { HoldshortSaver, resumeGraph } from "../../sdk/adapters/langgraph.ts";

function modelOf(script) {
  return new (class extends BaseChatModel {
    _llmType() {
      return "scripted";
    }
    bindTools = () => this;
    async _generate(messages) {
      const { calls, text } = script.answer(messages.filter(({ type }) => type === "tool").map((one) => one.text));
      const tool_calls = calls?.map(({ id, name, args }) => ({ id, name, args: JSON.parse(args) }));
      return { generations: [{ text: "", message: new AIMessage(calls ? { content: "", tool_calls } : text) }] };
    }
  })({});
}

/** Drives a script with LangChain's real agent and middleware, and gives its last text, or nothing if it paused. */
export function langChainAgent(interruptMode: "batched" | "per_call") {
  function graphOf(script, { holdshort }) {
    const entries = Object.entries(script.tools);
    const tools = entries.map(([name, { schema, execute }]) => tool(execute, { name, description: name, schema }));
    const interruptOn = Object.fromEntries(
      entries.map(([name, { schema, needsApproval, allowedDecisions = ["approve", "edit", "reject", "respond"] }]) => [
        name,
        needsApproval ? { allowedDecisions, argsSchema: z.toJSONSchema(schema) } : false,
      ]),
    );
    const middleware = [humanInTheLoopMiddleware({ interruptOn, interruptMode, editNotice: null })];
    return createAgent({ model: modelOf(script), tools, middleware, checkpointer: new HoldshortSaver(holdshort) })
      .graph;
  }
  const configOf = ({ session_id }) => ({ configurable: { thread_id: session_id } });
  const textOf = (state) => (state.__interrupt__ ? "" : state.messages.at(-1).text);
  return {
    start: async (script, options, content) =>
      textOf(await graphOf(script, options).invoke({ messages: [{ role: "user", content }] }, configOf(options))),
    resume: async (script, options) => textOf(await resumeGraph(graphOf(script, options), configOf(options))),
  };
}
