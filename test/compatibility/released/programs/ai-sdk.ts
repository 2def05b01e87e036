
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { deciding, ended, runOnce, user_context } from "./people.ts";
import { stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { z } from "zod";
import { generateText, resumeText } from "holdshort/ai";

    // Run it with a session's id: the refund needs approval, and the process ends.
// In the dashboard, edit `currency` or answer with other arguments, and approve. Then run it again with --resume.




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


    const [prompt, experimental_context] = ["Refund my order", { currency: "USD" }];
    await deciding(() => ({ action: "approve" }), async () => { 

const settings = { model, tools, stopWhen: stepCountIs(10), session_id: "refund-1", agent: "billing" };

await generateText({ ...settings, prompt, experimental_context }); // pauses or fails; this process may now end
await resumeText(settings); // in any process: waits for people, then goes on
 });
    assert.match(JSON.stringify(await ended({ session_id: "refund-1" })), /Refunded 120 of 120 USD/);
    const research = tool({
  inputSchema: z.object({ topic: z.string() }),
  execute: async ({ topic }) => (await generateText({ model, tools, agent: "researcher", prompt: topic })).text,
});

    const lead = new MockLanguageModelV3({
      doGenerate: async (options) => ({
        ...(await model.doGenerate(options)),
        content: [{ type: "tool-call", toolCallId: "1", toolName: "research", input: '{"topic":"lamps"}' }],
      }),
    });
    await generateText({ model: lead, tools: { research }, prompt, experimental_context, session_id: "research-1" });
    assert.match(JSON.stringify((await ended({ session_id: "research-1" })).step_log), /researcher/);