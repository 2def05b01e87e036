import { shorten } from "../../core/json/describe.ts";
import { isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { asText, asWord, findKey, readField } from "../../core/json/spelling.ts";
import { stringifyJson } from "../../core/json/text.ts";

const MESSAGE_BODIES = ["content", "tool_calls", "function_call"];

export function roleOf(message: Json): string {
  return isJsonObject(message) ? asWord(readField(message, "role")) : "";
}

/** Stricter than having a role, which a run's record may have too. */
export function looksLikeMessage(value: Json): boolean {
  return isJsonObject(value) && roleOf(value) !== "" && MESSAGE_BODIES.some((name) => findKey(value, name));
}

function objectsIn(value: Json | undefined): JsonObject[] {
  return Array.isArray(value) ? value.filter(isJsonObject) : [];
}

function blocks(message: JsonObject, typeSuffix: string): JsonObject[] {
  return objectsIn(readField(message, "content")).filter((block) => asWord(block.type).endsWith(typeSuffix));
}

/** OpenAI gives each result a message of its own; Anthropic puts them in blocks of another message. */
export function toolResults(message: JsonObject): JsonObject[] {
  return ["tool", "function"].includes(roleOf(message)) ? [message] : blocks(message, "tool_result");
}

export function toolsCalled(message: JsonObject): string[] {
  const calls = objectsIn(readField(message, "tool_calls")).map((call) => call.function ?? call);
  const all = objectsIn([...calls, readField(message, "function_call") ?? null, ...blocks(message, "tool_use")]);
  return all.flatMap((call) => asText(call.name) ?? []);
}

/** What went wrong, if the result is flagged as an error or starts with `Error`. */
export function toolError(result: JsonObject): string | undefined {
  const text = textOf(readField(result, "content")).trim();
  const error = readField(result, "error");
  const flagged =
    String(readField(result, "is_error")).toLowerCase() === "true" ||
    ["error", "failed"].includes(asWord(readField(result, "status"))) ||
    Boolean(error);
  if (!flagged && !text.startsWith("Error")) return undefined;
  // The whole result is in the payload.
  return shorten(text || (error !== true && textOf(error)) || "The tool reported an error", 2000);
}

function textOf(content: Json | undefined): string {
  if (content === undefined || typeof content === "string") return content ?? "";
  if (!Array.isArray(content)) return stringifyJson(content);
  return content.flatMap((part) => asText(isJsonObject(part) ? part.text : part) ?? []).join("\n");
}
