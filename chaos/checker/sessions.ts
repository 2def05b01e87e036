import { isDeepStrictEqual } from "node:util";
import type { Evidence } from "./evidence.ts";
import type { Finding } from "./finding.ts";
import { type Entry, markOf, type Payload, placeOf, traceOf } from "./store.ts";

/** Each history is whole and has ended, and its payload holds what its entries say. */
export function* checkSessions({ store, histories, checkpoints }: Evidence): Iterable<Finding> {
  for (const { session_id, status, seq } of store.sessions) {
    const history = histories.get(session_id) ?? [];
    const payloads = checkpoints.get(session_id) ?? [];
    if (status === "running" || status === "waiting")
      yield { kind: "stuck", detail: `${session_id} is still ${status}` };
    const last = payloads[seq];
    if (history.length !== seq + 1 || history.some((entry, index) => entry.seq !== index)) {
      yield { kind: "gap", detail: `${session_id} is at seq ${seq}, and has ${history.map((entry) => entry.seq)}` };
    } else if (!last) {
      yield { kind: "torn", detail: `the patch at seq ${payloads.length} of ${session_id} does not apply` };
    } else {
      yield* checkWhatStagesSaw(history, payloads);
      if (status === "completed") yield* checkResult(session_id, history, last);
    }
  }
}

/** Every payload that anyone was shown is the one that the stored history gives for that seq. */
export function* checkSightings({ sightings, checkpoints }: Evidence): Iterable<Finding> {
  for (const { session_id, seq, payload } of sightings) {
    if (isDeepStrictEqual(payload, checkpoints.get(session_id)?.[seq])) continue;
    yield {
      kind: "misread",
      detail: `${session_id} was shown at seq ${seq} with a payload that it does not have there`,
    };
  }
}

function* checkWhatStagesSaw(history: Entry[], payloads: Payload[]): Iterable<Finding> {
  for (const step of history) {
    const { saw, answer } = traceOf(step) ?? {};
    if (!saw) continue;
    const before = lineTo(history, step.seq);
    // An edit for one branch's review leaves the other branches running.
    const excused = before
      .filter(({ branch }) => branch !== undefined && step.branch && branch !== step.branch)
      .map(markOf);
    const edits = payloads[step.seq - 1]?.edits ?? [];
    const missed = edits.filter((mark) => !saw.includes(mark) && !excused.includes(mark));
    const undone = saw.filter((mark) => !edits.includes(mark));
    if (missed.length + undone.length > 0) {
      yield { kind: "edit missed", detail: `${placeOf(step)} saw [${saw}], and the edits were [${edits}]` };
    }
    const given = before.find((entry) => entry.answer !== undefined)?.answer;
    if (answer !== undefined && answer !== (given ?? null)) {
      yield { kind: "answer missed", detail: `${placeOf(step)} got ${answer}, and the answer was ${given}` };
    }
  }
}

function* checkResult(sessionId: string, history: Entry[], { trail, edits }: Payload): Iterable<Finding> {
  const line = lineTo(history, history.length - 1);
  const expected = line.filter((entry) => entry.kind === "edit" || traceOf(entry)).map(markOf);
  const held = [...trail.map(({ mark }) => mark), ...edits];
  const missing = expected.filter((mark) => !held.includes(mark ?? ""));
  if (missing.length > 0) yield { kind: "lost", detail: `${sessionId} completed without ${missing}` };
  else if (held.length > expected.length) {
    yield {
      kind: "doubled",
      detail: `${sessionId} completed with ${held.length} changes from ${expected.length} entries`,
    };
  }
}

/** The entries that lead to a checkpoint, newest first, without those that a revert left behind. */
function lineTo(history: Entry[], seq: number): Entry[] {
  const line: Entry[] = [];
  for (let entry = history[seq]; entry; entry = history[Math.min(entry.parent ?? entry.seq, entry.seq - 1)])
    line.push(entry);
  return line;
}
