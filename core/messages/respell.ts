import { getOwn, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { asText, asWord, readField } from "../json/spelling.ts";
import { parseOrNothing } from "../json/text.ts";
import type { Role } from "./message.ts";

const ROLES: Record<string, Role> = {
  system: "system",
  developer: "system",
  user: "user",
  human: "user",
  assistant: "assistant",
  ai: "assistant",
  gpt: "assistant",
  model: "assistant",
  tool: "tool",
  function: "tool",
  ipython: "tool",
};

export function usualRole(word: string | undefined): Role | undefined {
  return getOwn(ROLES, asWord(word));
}

/** A message of a format that has no `role`, as one that has. */
export function respell(value: JsonObject): JsonObject | undefined {
  return ofShareGpt(value) ?? ofAutoGenEvent(value) ?? ofPydanticAi(value) ?? ofAdkEvent(value);
}

/** Only with one of its own roles, since a payment has the same two fields. */
function ofShareGpt({ from, value }: JsonObject): JsonObject | undefined {
  if (typeof from !== "string" || typeof value !== "string") return undefined;
  if (from === "observation") return { role: "tool", content: value };
  if (from !== "function_call") return usualRole(from) && { role: from, content: value };
  const calls = [parseOrNothing(value) ?? null].flat();
  return { role: "assistant", ...(calls.every(isJsonObject) ? { tool_calls: calls } : { content: value }) };
}

function ofAutoGenEvent(event: JsonObject): JsonObject | undefined {
  const { type, content } = event;
  const source = asText(event.source);
  if (source === undefined || content === undefined) return undefined;
  if (type === "ThoughtEvent") return { role: source, reasoning_content: content, content: "" };
  if (type === "ToolCallRequestEvent") return { ...event, role: source, content: "", tool_calls: content };
  if (type !== "ToolCallExecutionEvent") return undefined;
  const results = [content].flat().filter(isJsonObject);
  return { role: "tool", content: results.map((result) => ({ ...result, type: "tool_result" })) };
}

function ofPydanticAi({ kind, parts, usage = null }: JsonObject): JsonObject | undefined {
  if ((kind !== "request" && kind !== "response") || !Array.isArray(parts)) return undefined;
  const own = parts.filter(isJsonObject).filter((part) => "part_kind" in part);
  if (own.length < parts.length) return undefined;
  if (kind === "response") return { role: "assistant", parts: own.flatMap(ofPydanticPart), usage };
  return own.every((part) => part.part_kind === "system-prompt")
    ? { role: "system", parts: own.map(({ content = "" }) => content) }
    : { role: "user", parts: own.flatMap(ofPydanticPart) };
}

function ofPydanticPart(part: JsonObject): Json[] {
  const [type, content = ""] = [asWord(part.part_kind).replace(/^builtin-/, ""), part.content];
  const isRetry = type === "retry-prompt";
  if (type === "tool-return" || (isRetry && part.tool_name))
    return [{ ...part, type: "tool_result", is_error: isRetry }];
  if (type === "user-prompt" || isRetry) return [content].flat();
  // A system prompt shares its request with the user's words, and must not pass for them.
  return [type === "system-prompt" ? { type, content } : { ...part, type }];
}

/** An event of Google's ADK. One that only changes the state is nobody's turn. */
function ofAdkEvent(event: JsonObject): JsonObject | undefined {
  const { content, actions } = event;
  const name = asText(event.author);
  if (name === undefined) return undefined;
  const speaker: JsonObject = name === "user" ? { role: "user" } : { role: "assistant", name };
  const usage = readField(event, "usage_metadata") ?? null;
  if (isJsonObject(content) && Array.isArray(content.parts)) return { ...speaker, parts: content.parts, usage };
  if (!isJsonObject(actions) || typeof content === "string" || readField(event, "invocation_id") === undefined)
    return undefined;
  const error = asText(readField(event, "error_message", "error_code"));
  return error ? { ...speaker, content: error, usage } : { role: "system", content: actions };
}
