import type { Message } from "@ag-ui/core";
import { isJsonObject, type Json, type JsonObject } from "../../../core/json/json.ts";
import { toPlain } from "../../../core/json/plain.ts";
import { parseJson, stringifyJson } from "../../../core/json/text.ts";

export interface AgentState {
  state: unknown;
  messages: readonly Readonly<Message>[];
}

/** A copy without what JSON cannot hold, such as undefined. */
export function toJson(value: unknown): Json {
  return toPlain(parseJson(stringifyJson(value ?? null))) as Json;
}

/** The state's keys are the payload's, beside `messages`. Stored sessions have this shape, so it must not change. */
export function toPayload({ state, messages }: AgentState): JsonObject {
  const fields = isJsonObject(state) ? state : { ag_ui_state: state };
  return toJson({
    ...fields,
    [Object.hasOwn(fields, "messages") ? "ag_ui_messages" : "messages"]: messages,
  }) as JsonObject;
}

export function fromPayload(payload: JsonObject): { state: unknown; messages: Message[] } {
  const key = Object.hasOwn(payload, "ag_ui_messages") ? "ag_ui_messages" : "messages";
  const { [key]: messages, ...fields } = structuredClone(payload);
  return {
    state: Object.hasOwn(fields, "ag_ui_state") ? fields.ag_ui_state : fields,
    messages: Array.isArray(messages) ? (messages as unknown as Message[]) : [],
  };
}

/** `payload` with these keys as they are in `source`. */
export function withKeysOf(source: JsonObject, keys: string[], payload: JsonObject): JsonObject {
  const kept = Object.entries(payload).filter(([key]) => !keys.includes(key));
  return Object.fromEntries([...kept, ...Object.entries(source).filter(([key]) => keys.includes(key))]);
}
