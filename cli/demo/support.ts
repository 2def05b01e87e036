import { END, type Pipeline, pipeline, type Shape, z } from "../../sdk/index.ts";
import { ORDERS } from "./orders.ts";
import type { Services } from "./services.ts";
import { dollars, type Message, message, scriptedModel } from "./support-model.ts";

export const SUPPORT_PIPELINE = "demo-support";

export type Support = Pick<Pipeline<Shape & { start: { messages: Message[] } }>, "start" | "work" | "client">;

/** In dollars. The agent refunds less than this by itself. */
const LARGE_REFUND = 100;

const input = z.object({ messages: z.array(message) });

/** The call that the model has just made, and how to give it the result. */
function pendingCall(messages: Message[]): { given: unknown; answer(result: object): { messages: Message[] } } {
  const [call] = messages.at(-1)?.tool_calls ?? [];
  if (!call) throw new Error("The conversation does not end in a tool call");
  return {
    given: JSON.parse(call.function.arguments),
    answer: (result) => ({
      messages: [...messages, { role: "tool", tool_call_id: call.id, content: JSON.stringify(result) }],
    }),
  };
}

/** An agent's loop: the model picks a tool, and each tool but the last hands its result back to the model. */
export function supportPipeline(url: string, services: Services, apiKey?: string): Support {
  const description = "Answers a customer, and asks before a large refund";
  return pipeline(SUPPORT_PIPELINE, { url, apiKey, version: "1", description, input })
    .stage("model", {
      description: "Reads the conversation and picks a tool",
      input,
      next: ["look_up_order", "refund", "reply"],
      run: ({ messages }, step) => {
        const call = scriptedModel(messages);
        step.next(call.function.name);
        return { messages: [...messages, { role: "assistant" as const, content: "", tool_calls: [call] }] };
      },
    })
    .stage("look_up_order", {
      description: "Finds what was bought, and for how much",
      input,
      next: ["model"],
      run: ({ messages }) => {
        const { given, answer } = pendingCall(messages);
        const { order } = z.object({ order: z.string() }).parse(given);
        return answer(ORDERS.find((one) => one.order === order) ?? { error: "No such order" });
      },
    })
    .stage("refund", {
      description: `Pays money back, from ${dollars(LARGE_REFUND)} only as a person approves it`,
      input,
      next: ["model"],
      run: async ({ messages }, step) => {
        const { given, answer } = pendingCall(messages);
        const asked = z.object({ amount: z.number(), order: z.string(), reason: z.string() }).parse(given);
        const paid = ORDERS.find(({ order }) => order === asked.order)?.total ?? 0;
        const schema = z.object({
          amount: z.number().positive().max(paid).multipleOf(0.01),
          order: z.literal(asked.order),
          reason: z.string().min(1),
        });
        const title = `Refund ${dollars(asked.amount)} for order ${asked.order}?`;
        const refund =
          asked.amount < LARGE_REFUND ? asked : await step.approve(title, asked, { schema, key: "refund" });
        if (!refund) return answer({ denied: true, reason: step.answers.at(-1)?.note });
        return answer(
          await step.effect("payments.refund", (key) => services.refund(key, refund.amount), { ref: ({ id }) => id }),
        );
      },
    })
    .stage("reply", {
      description: "Writes to the customer",
      input,
      next: [END],
      run: async ({ messages }, step) => {
        const { given, answer } = pendingCall(messages);
        const { text } = z.object({ text: z.string() }).parse(given);
        const sent = await step.effect("chat.reply", (key) => services.reply(key), { ref: ({ id }) => id });
        return { ...answer(sent), reply: text };
      },
    });
}
