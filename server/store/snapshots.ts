import { stringifyJson } from "../../core/json/text.ts";
import type { Head } from "./heads.ts";

/** Below this, replaying entries costs about as little as reading a snapshot. */
const LEAST_BYTES = 64 * 1024;
/** Replay also costs by the entry, so past this many even a snapshot that saves few bytes is worth its room. */
const MANY_ENTRIES = 2000;

/**
 * Takes a snapshot where the entries since the last one weigh twice as much, and reading the new one would cost clearly less
 * than replaying them. A session that only appends gains nothing by one, and would take twice the disk.
 */
export function considerSnapshot(head: Head): { head: Head; snapshot?: string } {
  const { state, base, bytesSinceBase } = head;
  if (bytesSinceBase <= Math.max(2 * base.bytes, LEAST_BYTES, base.notBefore ?? 0)) return { head };
  // While a step is held the state carries its payload three times over, so the snapshot waits for the decision.
  if (state.held.some(({ payloads }) => payloads)) return { head };
  const snapshot = stringifyJson(state);
  if (snapshot.length * 1.5 > base.bytes + bytesSinceBase && state.seq - base.seq < MANY_ENTRIES) {
    return { head: { ...head, base: { ...base, notBefore: bytesSinceBase * 2 } } };
  }
  return { head: { ...head, base: { seq: state.seq, bytes: snapshot.length }, bytesSinceBase: 0 }, snapshot };
}
