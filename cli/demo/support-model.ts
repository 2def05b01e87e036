import { z } from "../../sdk/index.ts";

const toolCall = z.object({
  id: z.string(),
  type: z.literal("function"),
  function: z.object({ name: z.enum(["look_up_order", "refund", "reply"]), arguments: z.string() }),
});
export type ToolCall = z.infer<typeof toolCall>;

export const message = z.object({
  role: z.enum(["user", "assistant", "tool"]),
  content: z.string(),
  tool_calls: z.array(toolCall).optional(),
  tool_call_id: z.string().optional(),
});
export type Message = z.infer<typeof message>;

export function dollars(amount: number): string {
  return amount.toLocaleString("en-US", {
    style: "currency",
    currency: "USD",
    trailingZeroDisplay: "stripIfInteger",
  } as Intl.NumberFormatOptions);
}

/** Stands in for a language model. Like one, it knows only the conversation, and answers with its next tool call. */
export function scriptedModel(messages: Message[]): ToolCall {
  const call = (name: ToolCall["function"]["name"], given: object): ToolCall => ({
    id: `call_${messages.length}`,
    type: "function",
    function: { name, arguments: JSON.stringify(given) },
  });
  const request = messages[0]?.content ?? "";
  const order = /[A-Z]-\d+/.exec(request)?.[0] ?? "";
  const [found, outcome] = messages.flatMap(({ role, content }) => (role === "tool" ? [JSON.parse(content)] : []));

  if (!found) return call("look_up_order", { order });
  if (found.error) return call("reply", { text: "I could not find that order. Could you check its number?" });
  if (!outcome) return call("refund", { order, amount: found.total, reason: request.split(". ")[0] });
  if (outcome.denied) {
    const why = outcome.reason ? `: ${outcome.reason}` : ".";
    return call("reply", { text: `I am sorry, but we cannot refund order ${order}${why}` });
  }
  const part = outcome.amount < found.total ? ` of the ${dollars(found.total)} that you paid` : "";
  return call("reply", { text: `We have refunded ${dollars(outcome.amount)}${part} for order ${order}.` });
}
