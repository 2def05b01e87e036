// Run it with a session's id: the refund needs approval, and the process ends.
// In the dashboard, edit `currency` or answer with other arguments, and approve. Then run it again with --resume.

import { generateText, resumeText } from "@holdshort/sdk/ai";
import { stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { z } from "zod";

const order: { currency: string; total?: number } = { currency: "USD" };

// Stands in for a real model: it makes two calls, and then repeats the last result.
const model = new MockLanguageModelV3({
  async doGenerate({ prompt }) {
    const results = prompt.flatMap((message) => (message.role === "tool" ? message.content : []));
    const toolName = ["look_up", "refund"][results.length];
    const last = results.at(-1);
    const text = last?.type === "tool-result" && last.output.type === "text" ? last.output.value : "";
    const input = toolName === "refund" ? '{"sum":120}' : "{}";
    return {
      content: [toolName ? { type: "tool-call", toolCallId: toolName, toolName, input } : { type: "text", text }],
      finishReason: { unified: toolName ? "tool-calls" : "stop", raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    };
  },
});

const tools = {
  look_up: tool({
    inputSchema: z.object({}),
    execute() {
      console.log("Looking up the order");
      order.total = 120;
      return "It cost 120";
    },
  }),
  refund: tool({
    inputSchema: z.object({ sum: z.number() }),
    needsApproval: true,
    execute({ sum }) {
      return `Refunded ${sum} of ${order.total} ${order.currency}`;
    },
  }),
};

const [session_id = "refund-1", flag] = process.argv.slice(2);
// The context becomes the payload, and a resume brings it up to date. Version 7 reads the first name, and 6 the second.
const context = { runtimeContext: order, experimental_context: order };
const settings = { model, tools, ...context, stopWhen: stepCountIs(10), session_id, agent: "billing" };
const user_context = { user_id: "u-7", originating_task: "refund_order" };
const result =
  flag === "--resume"
    ? await resumeText(settings)
    : await generateText({ ...settings, user_context, prompt: "Refund my order" });
console.log(result.text || "Waiting for approval");
