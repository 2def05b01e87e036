import { jsonEqual } from "../json/equal.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { readMessage } from "../messages/read.ts";
import { readResult } from "../messages/results.ts";
import type { StepError } from "../protocol/session.ts";
import { partOfTool, Said } from "./said.ts";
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
  // A prompt that had its answer would have had its question too.
  const mayBeQuoted = arrival === "late" && question.length === 0;
  // A tool that ran within the model's span has ended first, and brought its call.
  const answer = said.without(output, (part) => mayBeQuoted || (part.type === "call" && part.id !== undefined));
  return [...history, ...question, ...answer];
}

/** An agent's span repeats what its models said. Its input would come after their answers, and so is left out. */
export function addedByAgent(exchange: Exchange, standing: Standing, hasSpoken: boolean): JsonObject[] {
  if (!hasSpoken) return addedByModel(exchange, standing);
  const { conversation, from } = standing;
  return new Said(conversation, conversation.length - from).without(exchange.output);
}

/** Whether a model gave an answer of which the conversation has no part. */
export function hasOwnAnswer({ output }: Exchange, conversation: JsonObject[]): boolean {
  const unsaid = new Said(conversation, output.length).without(output);
  return output.length > 0 && output.every((message, index) => unsaid[index] === message);
}

/**
 * The result with its arguments, after the call unless a model's step has that. Both are in the AI SDK's form. What the
 * span leaves out is not made up, so that a later prompt can bring it.
 */
export function addedByTool(
  name: string,
  use: ToolUse,
  error: StepError | undefined,
  standing: Standing,
): JsonObject[] {
  const found = new Said(standing.conversation, 0).callOf(name, use.id, use.input ?? {});
  const { answer } = found ?? {};
  const call = answer ? undefined : found?.call;
  const input = use.input ?? call?.input;
  const facts = { toolCallId: call ? call.id : use.id, toolName: name, input, spanId: use.spanId };
  const value = use.output ?? (input === undefined ? undefined : error?.message);
  const type = `${error ? "error-" : ""}${typeof value === "string" ? "text" : "json"}`;
  const result = value === undefined ? undefined : defined({ type: "tool-result", ...facts, output: { type, value } });
  const isKnown = answer && (!answer.isOfTool || answer.text === readResult(result ?? {}).text);
  if (isKnown && standing.arrival === "late") return [];
  return [
    ...(call || input === undefined
      ? []
      : [{ role: "assistant", content: [defined({ type: "tool-call", ...facts })] }]),
    ...(result ? [{ role: "tool", content: [result] }] : []),
  ];
}

/** Whether a tool's span has nothing to add to the last message of its namesake within it. A tool may also call itself. */
export function repeatsInner({ id, input, output }: ToolUse, inner: JsonObject | undefined): boolean {
  const part = partOfTool(inner);
  const result = isJsonObject(part?.output) ? part.output.value : undefined;
  if (output !== undefined && result === undefined) return false;
  if (id && part?.toolCallId) return id === part.toolCallId;
  const isAlike = (one: Json | undefined, other: Json | undefined): boolean =>
    one === undefined || other === undefined || jsonEqual(one, other);
  return isAlike(input, part?.input) || isAlike(output, result);
}
