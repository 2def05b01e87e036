import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { childPointer } from "../json/pointer.ts";
import { JsonError, parseJson } from "../json/text.ts";
import { invalidField } from "../refusal.ts";

/** An argument of every tool that writes. Most clients respell numbers before sending them, but leave text alone. */
export const EXACT_JSON = {
  type: "string",
  description:
    'Any of the other arguments, as the JSON text of an object: {"output":{"id":12345678901234567890}}. ' +
    "They replace those given outside it. Only for numbers that must keep their spelling, such as 2.0 or an integer of 16 digits or more",
};

/** A JSON-RPC message, or a batch of them, in which a tool's arguments keep their numbers as they were written. */
export function parseMessage(text: string): unknown {
  const exact = [parseJson(text)].flat();
  const message: unknown = JSON.parse(text);
  for (const [index, one] of [message].flat().entries()) {
    const params = paramsOf(one);
    const given = paramsOf(exact[index])?.arguments;
    if (params && given !== undefined) params.arguments = given;
  }
  return message;
}

function paramsOf(message: unknown): JsonObject | undefined {
  return isJsonObject(message) && isJsonObject(message.params) ? message.params : undefined;
}

export function readArguments({ exact_json, ...plain }: JsonObject): JsonObject {
  const exact = parseExact(exact_json ?? "{}");
  const others = Object.entries(plain).filter(([name]) => !Object.hasOwn(exact, name));
  refuseIfRounded(Object.fromEntries(others), "");
  // Models that must fill in every field write an unset one as null.
  return Object.fromEntries([...others, ...Object.entries(exact)].filter(([, value]) => value !== null));
}

function parseExact(text: Json): JsonObject {
  try {
    const value = typeof text === "string" ? parseJson(text) : undefined;
    if (isJsonObject(value)) return value;
  } catch (error) {
    throw error instanceof JsonError ? invalidField("/exact_json", `cannot be read: ${error.message}`) : error;
  }
  throw invalidField("/exact_json", "must be the JSON text of an object");
}

/** Past 2^53, a number that is spelled just as JavaScript would spell it has most likely been rounded by JavaScript. */
function refuseIfRounded(value: Json, path: string): void {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    const advice = "Send its argument inside exact_json, or the number as text";
    throw invalidField(path, `arrived as ${value}, and your MCP client may have rounded it. ${advice}`);
  }
  if (Array.isArray(value) || isJsonObject(value))
    for (const [key, child] of Object.entries(value)) refuseIfRounded(child, childPointer(path, key));
}
