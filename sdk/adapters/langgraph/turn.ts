import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { hasCode } from "../../errors.ts";
import type { TurnRecord } from "./records.ts";
import type { HoldshortSaver } from "./saver.ts";
import type { Thread } from "./thread.ts";

const POLL_MS = 200;

interface Patience {
  takeOverAfterMs: number;
  signal: AbortSignal | undefined;
}

/** Runs `work` once people have decided and no other caller has the thread. Taking it is a compare-and-set. */
export async function inTurn<Result>(
  saver: HoldshortSaver,
  id: string,
  patience: Patience,
  work: (resumer: string) => Promise<Result>,
): Promise<Result> {
  const { sessions } = saver.client;
  const thread = saver.thread(id);
  const resumer = randomUUID();
  const add = (op: TurnRecord["op"], expected_seq?: number): Promise<unknown> =>
    sessions.addRecords(id, { expected_seq, items: [{ actor: "graph", record: { langgraph: [{ op, resumer }] } }] });

  for (;;) {
    const { status, seq } = await thread.writer.untilDecided(patience.signal);
    if (status === "completed") return work(resumer);
    if (!(await isFreeAt(thread, seq, patience))) continue;
    try {
      await add("take", seq);
      break;
    } catch (error) {
      if (!hasCode(error, "stale_seq")) throw error;
    }
  }
  let isFenced = false;
  try {
    return await work(resumer);
  } catch (error) {
    isFenced = hasCode(error, "lease_lost", "stale_epoch");
    throw error;
  } finally {
    const isOver = isFenced || (thread.known.seq >= 0 && thread.known.resumer !== resumer);
    // If this fails, the next caller only has to wait longer.
    if (!isOver) await add("leave").catch(() => undefined);
  }
}

/** Whether the thread still stands at `seq`, with nobody's turn under way or that caller silent for too long. */
async function isFreeAt(thread: Thread, seq: number, { takeOverAfterMs, signal }: Patience): Promise<boolean> {
  for (const until = performance.now() + takeOverAfterMs; ; ) {
    const now = await thread.read(({ seq, resumer }) => ({ seq, resumer }));
    const isFree = now.resumer === undefined || performance.now() >= until;
    if (!isFree) await sleep(POLL_MS, undefined, { signal });
    if (now.seq !== seq || isFree) return now.seq === seq;
  }
}
