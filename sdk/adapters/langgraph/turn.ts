import { LONGEST_SILENCE_MS } from "../../../core/protocol/record.ts";
import type { ResumePlan } from "../../../core/protocol/thread.ts";
import { HEARTBEAT_MS } from "../../../core/threads/names.ts";
import { HoldshortError, hasCode } from "../../errors.ts";
import type { Thread } from "./thread.ts";

interface Patience {
  takeOverAfterMs: number | undefined;
  signal: AbortSignal | undefined;
}

export interface Turn extends ResumePlan {
  resumer: string;
  /** Decisions after this entry are for a later turn. */
  seq: number;
}

/** Runs `work` once people have decided and no other run has the thread. */
export async function inTurn<Result>(
  thread: Thread,
  patience: Patience,
  work: (turn: Turn) => Promise<Result>,
): Promise<Result> {
  const { writer } = thread;
  const usualMs = writer.stalledAfterMs ?? 0;
  const ownMs = Math.ceil(Math.max(usualMs, Math.min(patience.takeOverAfterMs ?? 0, LONGEST_SILENCE_MS)));
  const turn = await takeTurn(thread, patience, ownMs);

  writer.stalledAfterMs = ownMs;
  const rest = writer.atWork(Math.min(usualMs / 5, HEARTBEAT_MS));
  let isCutOff = false;
  try {
    return await work(turn);
  } catch (error) {
    // Something may have run that could not be saved, and the next turn must know that.
    isCutOff = error instanceof HoldshortError && !hasCode(error, "session_waiting");
    throw error;
  } finally {
    rest();
    writer.stalledAfterMs = usualMs;
    const leave = (): Promise<void> =>
      writer.client.threads.leaveTurn(writer.id, turn.resumer, { stalled_after_ms: usualMs });
    // If this fails, the next caller only has to wait longer.
    if (!isCutOff && thread.written?.status !== "completed") await writer.inTurn(leave).catch(() => undefined);
  }
}

async function takeTurn(thread: Thread, { takeOverAfterMs, signal }: Patience, silenceMs: number): Promise<Turn> {
  const { client, id } = thread.writer;
  const resumer = crypto.randomUUID();
  const take_over_after_ms = takeOverAfterMs && Math.ceil(Math.min(takeOverAfterMs, LONGEST_SILENCE_MS));
  for (let waited_at: number | undefined; ; ) {
    const { plan, wait_ms, ...standing } = await thread.writer.inTurn(() => {
      const rests_at = thread.isAtWork ? undefined : thread.written?.seq;
      const request = { resumer, stalled_after_ms: silenceMs, take_over_after_ms, rests_at, waited_at };
      return client.threads.takeTurn(id, request, { signal });
    });
    const { seq, epoch } = standing;
    if (plan) {
      thread.hear(standing);
      [thread.epoch, thread.written] = [epoch, undefined];
      return { ...plan, resumer, seq };
    }
    const timeout = (wait_ms ?? Number.POSITIVE_INFINITY) / 1000;
    waited_at =
      (await client.sessions.waitAfter(id, seq, { timeout, signal, last_steps: 0 })).seq === seq ? seq : undefined;
  }
}
