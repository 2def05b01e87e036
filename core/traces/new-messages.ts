import type { Json, JsonObject } from "../json/json.ts";
import { readMessage } from "../messages/read.ts";
import type { StepError } from "../protocol/session.ts";
import { Said } from "./said.ts";
import { defined, type Exchange } from "./span-messages.ts";
import type { ToolUse } from "./vocabularies.ts";

/** Where a span stands among those that are recorded. */
export interface Standing {
  conversation: JsonObject[];
  /** Where its trace's messages begin. */
  from: number;
  /** `late`: it ended before a recorded step began, whose prompt may have had its answer. `beside`: they overlap. */
  arrival: "in_turn" | "beside" | "late";
}

/** What a model's call adds: the part of its prompt that is new, and its answer. */
export function addedByModel({ input, output }: Exchange, { conversation, from, arrival }: Standing): JsonObject[] {
  const said = new Said(conversation, input.length + output.length);
  // A new trace may open with the very question that the last one did, and that is no repeat of history.
  const asked = input.findLastIndex((message) => readMessage(message)?.role !== "user") + 1;
  const history = said.without(input.slice(0, asked));
  const isFirstOfTrace = from === conversation.length && arrival !== "late";
  const question = isFirstOfTrace ? input.slice(asked) : said.without(input.slice(asked));
  if (arrival === "in_turn") return [...history, ...question, ...output];
  // A tool that ran within the model's span has ended first, and brought its call.
  const answer = said.without(output, (part) => arrival === "late" || (part.type === "call" && part.id !== undefined));
  return [...history, ...question, ...answer];
}

/** An agent's span repeats what its models said. Its input would come after their answers, and so is left out. */
export function addedByAgent(exchange: Exchange, standing: Standing, hasSpoken: boolean): JsonObject[] {
  if (!hasSpoken) return addedByModel(exchange, standing);
  const { conversation, from } = standing;
  return new Said(conversation, conversation.length - from).without(exchange.output);
}

/** The result with its arguments, after the call unless a model's step has that. Both are in the AI SDK's form. */
export function addedByTool(
  name: string,
  use: ToolUse,
  error: StepError | undefined,
  standing: Standing,
): JsonObject[] {
  const { input = {}, output } = use;
  const found = new Said(standing.conversation, 0).callOf(name, use.id, input);
  if (found?.isAnswered && standing.arrival === "late") return [];
  const call = found?.isAnswered ? undefined : found?.call;
  const facts = { toolCallId: call ? call.id : use.id, toolName: name, input: use.input ?? call?.input ?? input };
  const result = defined({ type: "tool-result", ...facts, output: outcomeOf(output, error) });
  const asking = { role: "assistant", content: [defined({ type: "tool-call", ...facts })] };
  return [...(call ? [] : [asking]), { role: "tool", content: [result] }];
}

function outcomeOf(output: Json | undefined, error: StepError | undefined): JsonObject {
  const value = error?.message || (output ?? "");
  return { type: `${error ? "error-" : ""}${typeof value === "string" ? "text" : "json"}`, value };
}
