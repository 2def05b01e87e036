import { shorten } from "../json/describe.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { stringifyJson } from "../json/text.ts";

// Tool calls and their results, in messages as they are stored: serialised instances, or plain objects.

export interface DueCall {
  id: string;
  name: string;
  args: Json;
  channel: string;
  /** The place of its message in that channel. Models reuse ids, so the two together name a call. */
  at: number;
}

export function fieldsOf(message: Json | undefined): JsonObject {
  if (!isJsonObject(message)) return {};
  return isJsonObject(message.kwargs) ? message.kwargs : message;
}

export function callAnsweredBy(message: Json | undefined): string | undefined {
  const id = fieldsOf(message).tool_call_id;
  return typeof id === "string" ? id : undefined;
}

export function resultsIn(written: Json): Json[] {
  return [written].flat().filter((message) => callAnsweredBy(message) !== undefined);
}

/** The calls of a conversation's last turn that have no result yet. */
export function dueCalls(values: JsonObject): DueCall[] {
  return Object.entries(values).flatMap(([channel, messages]) => {
    if (!Array.isArray(messages)) return [];
    const at = messages.findLastIndex((message) => callAnsweredBy(message) === undefined);
    const calls = fieldsOf(messages[at]).tool_calls;
    const answered = messages.slice(at + 1).map(callAnsweredBy);
    return (Array.isArray(calls) ? calls : []).flatMap((call) => {
      const { id, name, args = {} } = fieldsOf(call);
      const isDue = typeof id === "string" && typeof name === "string" && !answered.includes(id);
      return isDue ? [{ id, name, args, channel, at }] : [];
    });
  });
}

function standsForDecision(result: Json): boolean {
  return stringifyJson({ ...fieldsOf(result), content: null, artifact: null }).includes('"hitl_interrupt_decision"');
}

/** The tool's name, if it ran and passed. */
export function toolThatGave(result: Json): string | undefined {
  const { status, name } = fieldsOf(result);
  return status === "error" || standsForDecision(result) ? undefined : String(name ?? "tool");
}

/** A tool node hands a tool's error to the model, edited arguments that it refuses included. A denial is no error. */
export function toolErrorsIn(written: Json): string[] {
  const results = resultsIn(written);
  // A node that returns the whole conversation, as a subgraph does, has not just made these.
  if (results.length < [written].flat().length) return [];
  return results.flatMap((result) => {
    const { status, content = null } = fieldsOf(result);
    const text = typeof content === "string" ? content : stringifyJson(content);
    return status === "error" && !standsForDecision(result) ? shorten(text, 2000) : [];
  });
}

/** The messages that say what they cost. They lie in lists, or in a state that a task hands on whole. */
export function withUsage(value: Json, depth = 5): Json[] {
  if (fieldsOf(value).usage_metadata) return [value];
  const parts = depth === 0 ? [] : Array.isArray(value) ? value : isJsonObject(value) ? Object.values(value) : [];
  return parts.flatMap((part) => withUsage(part, depth - 1));
}
