import { deepStrictEqual } from "node:assert";
import { Annotation, END, interrupt, START, StateGraph } from "@langchain/langgraph";
import { z } from "zod";
import { Keeper } from "../../../sdk/adapters/engines/keeper.ts";
import { HoldshortSaver, resumeGraph } from "../../../sdk/adapters/langgraph.ts";
import { aiSdk } from "../../adapters/ai-kit.ts";
import { openAiAgents } from "../../adapters/openai-agents-kit.ts";
import { CONTEXT, type Site, type Story } from "./site.ts";

// What was done before the pause gives another total if it is done again after it.
const graphOf = (site: Site, total: number) =>
  new StateGraph(Annotation.Root({ total: Annotation<number>, receipt: Annotation<string> }))
    .addNode("price", () => ({ total }))
    .addNode("charge", (order) => ({ receipt: `${order.total} by ${interrupt("Which card?")}` }))
    .addEdge(START, "price")
    .addEdge("price", "charge")
    .addEdge("charge", END)
    .compile({ checkpointer: new HoldshortSaver(site.holdshort) });

const scriptOf = (total: number) => ({
  name: "billing",
  tools: {
    price: { schema: z.object({}), execute: (_, order) => String(Object.assign(order, { total }).total) },
    refund: { schema: z.object({}), needsApproval: true, execute: (_, order) => `Refunded ${order.total}` },
  },
  answer(results: string[]) {
    const name = ["price", "refund"][results.length];
    return name ? { calls: [{ id: name, name, args: "{}" }] } : { text: results[1] };
  },
});

const toolApproval = (kit): Story => ({
  begin: ({ holdshort }, session_id) => kit.start(scriptOf(120), { session_id, holdshort, context: {} }, "Refund me"),
  async finish(site, session_id) {
    const revert = { revert_to: 0, expected_seq: (await site.session(session_id)).seq };
    await site.admin("POST", `/sessions/${session_id}/changes`, revert, { refusal: "effects_undecided" });
    await site.decide(session_id, "approve");
    await kit.resume(scriptOf(0), { session_id, holdshort: site.holdshort });
  },
  payload: { total: 120, agent_outputs: { billing: "Refunded 120" } },
});

export const ADAPTERS: Record<string, Story> = {
  langgraph: {
    async begin(site, thread_id) {
      await graphOf(site, 120).invoke({}, { configurable: { thread_id } });
    },
    async finish(site, thread_id) {
      await site.decide(thread_id, "approve", { answer: "debit" });
      await resumeGraph(graphOf(site, 0), { configurable: { thread_id } });
    },
    payload: { total: 120, receipt: "120 by debit" },
  },
  "ai-sdk": toolApproval(aiSdk(false)),
  "openai-agents": toolApproval(openAiAgents(false)),
  // The records that the Temporal and Restate adapters both write, without an engine.
  engine: {
    async begin(site, session_id) {
      const keeper = new Keeper(site.holdshort);
      await keeper.start({ session_id, user_context: CONTEXT, engine: "temporal", run_id: "run-1" }, "start");
      const item = { actor: "ship", gate: { agent: "ship", key: "ship" } };
      return (await keeper.note({ session_id, item, write: { key: "ship", slot: { args: [7] } } }, "gate")).review_id;
    },
    async finish(site, session_id, review_id) {
      const keeper = new Keeper(site.holdshort);
      await site.decide(session_id, "approve");
      const { action, slot } = await keeper.look({ session_id, key: "ship", review_id });
      deepStrictEqual([action, slot.args], ["approve", [7]]);
      await keeper.note({ session_id, item: { actor: "temporal", status: "completed" } }, "end");
    },
    payload: { ship: { args: [7] } },
  },
};
