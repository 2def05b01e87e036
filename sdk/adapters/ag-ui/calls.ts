import type { AssistantMessage, Message, ToolCall, ToolMessage } from "@ag-ui/core";
import { asLabel } from "../../../core/json/describe.ts";
import type { JsonObject } from "../../../core/json/json.ts";
import type { EffectReport } from "../../../core/protocol/session.ts";
import { messagesIn, messagesKey, toJson } from "./payload.ts";

export interface Called {
  owner: AssistantMessage;
  call: ToolCall;
  result?: ToolMessage;
}

/** Models reuse ids, so a result belongs to the latest call before it that has its id. */
function callsIn(payload: JsonObject): Called[] {
  const calls: Called[] = [];
  const latest = new Map<string, Called>();
  for (const message of messagesIn(payload)) {
    const answered = message.role === "tool" && latest.get(message.toolCallId);
    if (answered) answered.result = message;
    if (message.role !== "assistant" || !Array.isArray(message.toolCalls)) continue;
    for (const call of message.toolCalls.filter((one) => one?.function)) {
      const called = { owner: message, call };
      calls.push(called);
      latest.set(call.id, called);
    }
  }
  return calls;
}

export function callWithId(payload: JsonObject, id: string | undefined): Called | undefined {
  return id === undefined ? undefined : callsIn(payload).findLast(({ call }) => call.id === id);
}

/** The calls that have a result in `after` and had none in `before`. They are counted, as a snapshot may rename messages. */
export function effectsBetween(before: JsonObject, after: JsonObject, denied: string[]): EffectReport[] {
  const known = new Map<string, number>();
  for (const { call, result } of callsIn(before)) if (result) known.set(call.id, (known.get(call.id) ?? 0) + 1);
  return callsIn(after).flatMap(({ call, result }) => {
    if (!result) return [];
    const earlier = known.get(call.id) ?? 0;
    known.set(call.id, earlier - 1);
    if (earlier > 0 || result.error || denied.includes(call.id)) return [];
    return [{ name: asLabel(String(call.function.name)), ref: { tool_call_id: call.id } }];
  });
}

/** Puts a call that has run back among the messages, with its result, so that the agent finds it done. */
export function withCallDone(payload: JsonObject, { owner, call, result }: Required<Called>): JsonObject {
  const messages: Message[] = messagesIn(payload);
  const standing = callWithId(payload, call.id);
  if (standing?.result && standing.owner.id === owner.id) return payload;
  let at = messages.findLastIndex(({ id }) => id === owner.id);
  if (at < 0) at = messages.push({ ...owner, toolCalls: [] }) - 1;
  const { toolCalls = [], ...found } = messages[at] as AssistantMessage;
  messages[at] = { ...found, toolCalls: toolCalls.some(({ id }) => id === call.id) ? toolCalls : [...toolCalls, call] };
  while (messages[at + 1]?.role === "tool") at++;
  return { ...payload, [messagesKey(payload)]: toJson(messages.toSpliced(at + 1, 0, result)) };
}
