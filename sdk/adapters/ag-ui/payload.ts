import type { AbstractAgent } from "@ag-ui/client";
import type { Message } from "@ag-ui/core";
import { jsonEqual } from "../../../core/json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../../../core/json/json.ts";
import { toPlain } from "../../../core/json/plain.ts";
import { parseJson, stringifyJson } from "../../../core/json/text.ts";

export interface AgentState {
  state: unknown;
  messages: readonly Readonly<Message>[];
}

/** A copy without what JSON cannot hold, such as undefined. */
export function toJson(value: unknown): Json {
  return parseJson(stringifyJson(value ?? null));
}

/** The state's keys are the payload's, beside `messages`. Stored sessions have this shape, so it must not change. */
export function toPayload({ state, messages }: AgentState): JsonObject {
  const fields = isJsonObject(state) ? state : { ag_ui_state: state };
  return toJson({
    ...fields,
    [Object.hasOwn(fields, "messages") ? "ag_ui_messages" : "messages"]: messages,
  }) as JsonObject;
}

export function messagesKey(payload: JsonObject): string {
  return Object.hasOwn(payload, "ag_ui_messages") ? "ag_ui_messages" : "messages";
}

export function messagesIn(payload: JsonObject): Message[] {
  const messages = payload[messagesKey(payload)];
  return Array.isArray(messages) ? (messages.filter(isJsonObject) as unknown as Message[]) : [];
}

function stateIn(payload: JsonObject): Json {
  const { [messagesKey(payload)]: _messages, ...fields } = payload;
  return Object.hasOwn(fields, "ag_ui_state") ? (fields.ag_ui_state ?? null) : fields;
}

/** Gives the agent the payload. What it already has stays its own, so nobody hears of a change and a Date stays one. */
export function loadInto(agent: AbstractAgent, payload: JsonObject): void {
  const isSame = (own: unknown, given: Json): boolean => jsonEqual(toPlain(toJson(own)) as Json, given);
  const plain = toPlain(payload) as JsonObject;
  const [state, messages] = [stateIn(plain), messagesIn(plain)];
  if (!isSame(agent.messages, messages as unknown as Json)) agent.setMessages(messages);
  if (isSame(agent.state, state)) return;
  const own: unknown = agent.state;
  if (!isJsonObject(state) || !isJsonObject(own)) {
    agent.setState(state);
    return;
  }
  const fields = Object.entries(state).map(([key, value]) => {
    const mine = getOwn(own, key);
    return [key, mine !== undefined && isSame(mine, value) ? mine : value];
  });
  agent.setState(Object.fromEntries(fields));
}

/** `payload` with these keys as they are in `source`. */
export function withKeysOf(source: JsonObject, keys: string[], payload: JsonObject): JsonObject {
  const kept = Object.entries(payload).filter(([key]) => !keys.includes(key));
  return Object.fromEntries([...kept, ...Object.entries(source).filter(([key]) => keys.includes(key))]);
}
