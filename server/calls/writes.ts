import { canonicalJson } from "../../core/json/equal.ts";
import type { CallAnswer, FinishCallRequest, StartCallRequest } from "../../core/protocol/reviews/run-call.ts";
import { answerCall, decideFinishCall, decideStartCall, decideWithdrawCall } from "../../core/session/calls/decide.ts";
import type { Caller } from "../caller.ts";
import { sha256 } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { startOrJoin } from "../sessions/start-or-join.ts";
import { write } from "../store/write.ts";

const digest = (...parts: unknown[]): string => sha256(canonicalJson(parts)).slice(0, 24);

/** Without a session, a key has one of its own, which any process finds again. */
export function sessionOfCall({ session_id, pipeline, user_context, call, key }: StartCallRequest): string {
  return session_id ?? `call_${digest(pipeline ?? null, user_context?.user_id ?? null, call.name, key)}`;
}

export async function startCall(runtime: Runtime, caller: Caller, request: StartCallRequest): Promise<CallAnswer> {
  const { call, key } = request;
  const ofKey = digest(call.name, key);
  const id = ofKey + digest(call.arguments);
  const { state, entry } = await startOrJoin(runtime, caller, {
    sessionId: sessionOfCall(request),
    name: "call",
    request,
    task: call.name,
    decide: (pending) => decideStartCall(pending, { id, ofKey }, request),
  });
  return answerCall(state, id, entry, request);
}

export async function finishCall(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  callId: string,
  request: FinishCallRequest,
): Promise<CallAnswer> {
  const { state } = await write(runtime, caller, {
    sessionId,
    name: "call result",
    about: callId,
    request,
    decide: (pending) => decideFinishCall(pending, callId, request),
  });
  return answerCall(state, callId);
}

export async function withdrawCall(runtime: Runtime, caller: Caller, sessionId: string, callId: string): Promise<void> {
  await write(runtime, caller, {
    sessionId,
    name: "call withdrawn",
    about: callId,
    request: null,
    decide: (pending) => decideWithdrawCall(pending, callId),
  });
}
