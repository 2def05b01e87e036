// Run it with a session's id: the refund needs approval, and the process ends.
// In the dashboard, edit `currency` or answer with other arguments, and approve. Then run it again with --resume.
import { stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { generateText, resumeText } from "holdshort/ai";
import { z } from "zod";

type Order = { currency: string; total?: number };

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
    execute(_, { experimental_context }) {
      console.log("Looking up the order");
      (experimental_context as Order).total = 120;
      return "It cost 120";
    },
  }),
  refund: tool({
    inputSchema: z.object({ sum: z.number() }),
    needsApproval: true,
    execute({ sum }, { experimental_context }) {
      const { total, currency } = experimental_context as Order;
      return `Refunded ${sum} of ${total} ${currency}`;
    },
  }),
};

const [session_id = "refund-1", flag] = process.argv.slice(2);
const settings = { model, tools, stopWhen: stepCountIs(10), session_id, agent: "billing" };
const user_context = { user_id: "u-7", originating_task: "refund_order" };
const result =
  flag === "--resume"
    ? await resumeText(settings)
    : await generateText({
        ...settings,
        user_context,
        prompt: "Refund my order",
        experimental_context: { currency: "USD" },
      });
console.log(result.text || "Waiting for approval");
