import { LONGEST_SILENCE_MS, type RecordItem } from "../../../core/protocol/record.ts";
import type { Session } from "../../../core/protocol/session.ts";
import { HoldshortError, hasCode } from "../../errors.ts";
import { hasWorkLeft, type TurnRecord } from "./history/records.ts";
import { HEARTBEAT_MS, type Thread } from "./thread.ts";

/** Before heartbeats, a caller that saved nothing for this long was taken for dead. */
const UNWATCHED_MS = 60_000;

interface Patience {
  takeOverAfterMs: number | undefined;
  signal: AbortSignal | undefined;
}

export interface Turn {
  resumer: string;
  /** Where an earlier turn began that was never given back. */
  cutOff?: number;
}

/** Runs `work` once people have decided and no other run has the thread. Taking it is a compare-and-set. */
export async function inTurn<Result>(
  thread: Thread,
  patience: Patience,
  work: (turn: Turn) => Promise<Result>,
): Promise<Result> {
  const { writer } = thread;
  const resumer = crypto.randomUUID();
  const usualMs = writer.stalledAfterMs ?? 0;
  const ownMs = Math.ceil(Math.max(usualMs, Math.min(patience.takeOverAfterMs ?? 0, LONGEST_SILENCE_MS)));
  /** False if the session has moved. */
  async function add(
    op: TurnRecord["op"],
    seq: number,
    silenceMs: number,
    status?: RecordItem["status"],
  ): Promise<boolean> {
    const items = [{ actor: "graph", record: { langgraph: [{ op, resumer }] }, status }];
    try {
      await writer.client.sessions.addRecords(writer.id, { expected_seq: seq, stalled_after_ms: silenceMs, items });
      return true;
    } catch (error) {
      if (hasCode(error, "stale_seq")) return false;
      throw error;
    }
  }

  let cutOff: number | undefined;
  for (;;) {
    const session = await writer.untilDecided(patience.signal);
    if (session.status === "completed") return work({ resumer });
    if ((await thread.read(({ seq }) => seq)) !== session.seq) continue;
    cutOff = thread.known.openTurn;
    if (session.stalled || !thread.mayBeRunning) {
      if (await add("take", session.seq, ownMs)) break;
      continue;
    }
    const silenceMs = await waitForOther(thread, session, patience);
    if (silenceMs !== undefined) await add("knock", session.seq, silenceMs);
  }

  writer.stalledAfterMs = ownMs;
  const rest = writer.atWork(Math.min(usualMs / 5, HEARTBEAT_MS));
  let isCutOff = false;
  try {
    return await work({ resumer, cutOff });
  } catch (error) {
    // Something may have run that could not be saved, and the next turn must know that.
    isCutOff = error instanceof HoldshortError && !hasCode(error, "session_waiting");
    throw error;
  } finally {
    rest();
    writer.stalledAfterMs = usualMs;
    const leave = async (): Promise<boolean> => {
      const { seq, resumer: holder } = await thread.read((history) => history);
      // A revert can go back to a checkpoint that has nothing left to run, and so to save.
      const isOver = !hasWorkLeft(thread.known.latest("")?.contents.values ?? {}) && !thread.known.hasOpenReviews;
      return holder !== resumer || add("leave", seq, usualMs, isOver ? "completed" : undefined);
    };
    const hasCompleted = thread.known.seq >= 0 && thread.known.resumer !== resumer;
    // If this fails, the next caller only has to wait longer.
    if (!isCutOff && !hasCompleted) while (!(await leave().catch(() => true)));
  }
}

/**
 * Waits until the other run writes or stalls. If this caller's patience ends first, it gives the silence after which to
 * take that run for dead, which is long enough for a live one to send heartbeats.
 */
async function waitForOther(thread: Thread, { seq }: Session, given: Patience): Promise<number | undefined> {
  const { resumer, silenceMs, wasKnockedOn } = thread.known;
  // A plain run may just have ended without a word, and it holds no turn that must be waited out.
  const usualMs = resumer === undefined ? HEARTBEAT_MS : silenceMs === undefined ? UNWATCHED_MS : undefined;
  const shortestMs = silenceMs === undefined ? 1 : 3 * HEARTBEAT_MS;
  const canHurry = !wasKnockedOn && (silenceMs === undefined || silenceMs > shortestMs);
  const patienceMs = canHurry ? (given.takeOverAfterMs ?? usualMs) : undefined;
  const timeout = (patienceMs ?? Number.POSITIVE_INFINITY) / 1000;
  const { client, id } = thread.writer;
  const now = await client.sessions.waitAfter(id, seq, { timeout, signal: given.signal, last_steps: 0 });
  return now.seq === seq ? shortestMs : undefined;
}
