// Run it with a session's id: triage hands off to billing, whose refund needs approval, and the process ends.
// In the dashboard, edit `currency` or answer with other arguments, and approve. Then run it again with --resume.

import { resumeRun, run } from "@holdshort/sdk/openai-agents";
import { Agent, type AgentOutputItem, type Model, setTracingDisabled, tool, Usage } from "@openai/agents";
import { z } from "zod";

setTracingDisabled(true);

type Order = { currency: string; total?: number };

// Stands in for a real model: it makes three calls, and then repeats the last result.
const model: Model = {
  async getResponse({ input }) {
    const results = Array.isArray(input) ? input.filter((item) => item.type === "function_call_result") : [];
    const name = ["look_up", "transfer_to_billing", "refund"][results.length];
    const { text = "" } = (results.at(-1)?.output ?? {}) as { text?: string };
    const item: AgentOutputItem = name
      ? { type: "function_call", callId: name, name, arguments: name === "refund" ? '{"sum":120}' : "{}" }
      : { type: "message", role: "assistant", status: "completed", content: [{ type: "output_text", text }] };
    return { usage: new Usage(), output: [item] };
  },
  getStreamedResponse() {
    throw new Error("This model does not stream");
  },
};

const nothing = z.object({});
const lookUp = tool<typeof nothing, Order>({
  name: "look_up",
  description: "Finds the order",
  parameters: nothing,
  execute(_, run) {
    console.log("Looking up the order");
    if (run) run.context.total = 120;
    return "It cost 120";
  },
});
const sum = z.object({ sum: z.number() });
const refund = tool<typeof sum, Order>({
  name: "refund",
  description: "Pays a sum back",
  parameters: sum,
  needsApproval: true,
  execute: ({ sum }, run) => `Refunded ${sum} of ${run?.context.total} ${run?.context.currency}`,
});
const billing = new Agent<Order>({ name: "billing", model, tools: [refund] });
const triage = new Agent<Order>({ name: "triage", model, tools: [lookUp], handoffs: [billing] });

const [session_id = "refund-1", flag] = process.argv.slice(2);
const user_context = { user_id: "u-7", originating_task: "refund_order" };
const result =
  flag === "--resume"
    ? await resumeRun(triage, { session_id })
    : await run(triage, "Refund my order", { session_id, user_context, context: { currency: "USD" } });
console.log(result.interruptions.length > 0 ? "Waiting for approval" : result.finalOutput);
