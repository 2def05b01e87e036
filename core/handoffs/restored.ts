import type { Contract } from "../contracts/contract.ts";
import { jsonEqual } from "../json/equal.ts";
import { getOwn, isJsonObject } from "../json/json.ts";
import { childPointer } from "../json/pointer.ts";
import { UNVERSIONED } from "../protocol/constants.ts";
import { withOutput } from "../session/outputs.ts";
import type { SessionState } from "../session/state.ts";
import type { Handoff } from "./read.ts";

const MOST_RAW_BYTES = 64 * 1024;

/** The paths that the object lacks and the session has. */
export function restoredPaths(state: SessionState, { object, payload, shape }: Handoff): string[] {
  const context = isJsonObject(object.user_context) ? object.user_context : undefined;
  const contextKeys = Object.keys(state.user_context).filter((key) => {
    const sent = getOwn(context ?? {}, key);
    const isEmpty = sent === null || (typeof sent === "string" && sent.trim() === "");
    return sent === undefined || (isEmpty && sent !== getOwn(state.user_context, key));
  });
  const payloadKeys = Object.keys(state.payload).filter((key) => !Object.hasOwn(payload, key));
  const lacksPayload = object.payload == null && Object.keys(payload).length === 0 && payloadKeys.length > 0;
  // The second shape has no place for these two.
  const isEnvelope = shape !== "metadata";
  const lacksLog = !Array.isArray(object.step_log) || object.step_log.length === 0;
  const lacksVersion = object.pipeline_version == null && state.pipeline_version !== UNVERSIONED;
  return [
    ...(context ? [] : ["/user_context"]),
    ...contextKeys.map((key) => childPointer("/user_context", key)),
    ...(isEnvelope && lacksVersion ? ["/pipeline_version"] : []),
    ...(isEnvelope && lacksLog && state.step_log.length > 0 ? ["/step_log"] : []),
    ...(lacksPayload ? ["/payload"] : []),
    ...payloadKeys.map((key) => childPointer("/payload", key)),
  ];
}

/**
 * The paths whose value in the object the session did not take, so that a sender learns of them. `since` is the
 * checkpoint that its change met, or undefined where all of it had been taken by then.
 */
export function unappliedPaths(
  state: SessionState,
  { payload, shape }: Handoff,
  contract: Contract | null,
  since: number | undefined,
): string[] {
  const reducing = shape === "envelope" ? null : contract;
  const again = withOutput(state.payload, payload, reducing);
  return Object.entries(payload)
    .filter(([key, sent]) => {
      const held = getOwn(state.payload, key);
      const reducer = reducing?.reducers.get(key);
      if (held === undefined) return true;
      if (reducer !== "append" && reducer !== "sum") return !jsonEqual(held, getOwn(again, key));
      // Nothing in the result tells whether these were taken, as a list may well hold the same item twice.
      const addsNothing = jsonEqual(sent, reducer === "sum" ? 0 : []);
      return !addsNothing && since !== undefined && (getOwn(state.changed, key) ?? 0) <= since;
    })
    .map(([key]) => childPointer("/payload", key));
}

/** As much of a raw object as an entry keeps. */
export function capRaw(raw: string): string {
  const { read } = new TextEncoder().encodeInto(raw, new Uint8Array(Math.min(MOST_RAW_BYTES, raw.length * 3)));
  return raw.slice(0, read);
}
