import { setTimeout as sleep } from "node:timers/promises";
import type { BaseQuery } from "../../core/protocol/record.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import type { SessionState } from "../../core/session/state.ts";
import { History } from "../../core/threads/history.ts";
import { NeedsEarlier } from "../../core/threads/span.ts";
import type { ThreadWrite } from "../../core/threads/writing.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { readHead } from "../store/state.ts";
import { type Command, write } from "../store/write.ts";
import { readFrom, readOn, type Source } from "./reading.ts";

/** After this, a read goes on with the history that it has taken, and the next request reads one of its own. */
const LONGEST_TURN_MS = 100;

type Use<Result> = (history: History, source: Source) => Result | Promise<Result>;

export async function readThread<Result>(runtime: Runtime, id: string, use: Use<Result>): Promise<Result> {
  const { result } = await runtime.turns.take(`thread\n${id}`, async () => {
    const { state, weight } = await readHead(runtime, id);
    const source = { runtime, state };
    const result = reaching(source, await readOn(source, runtime.threads.take(id)), weight, use);
    await Promise.race([result, sleep(LONGEST_TURN_MS, undefined, { ref: false })]);
    return { result };
  });
  return result;
}

/** For a read that may come to hold all of a long thread, so that only one does at a time. */
export function walkThread<Result>(runtime: Runtime, id: string, use: Use<Result>): Promise<Result> {
  return runtime.turns.take(`walk\n${id}`, () => readThread(runtime, id, use));
}

/** Tries again, with more of the thread, for as long as `use` asks for earlier entries. */
async function reaching<Result>(source: Source, known: History, weight: number, use: Use<Result>): Promise<Result> {
  let history = known;
  try {
    for (;;) {
      try {
        return await use(history, source);
      } catch (error) {
        if (!(error instanceof NeedsEarlier)) throw error;
        history = await readFrom(source, error.reach);
      }
    }
  } finally {
    source.runtime.threads.keep(source.state.session_id, history, weight);
  }
}

export interface ThreadCommand extends Pick<Command, "about" | "request" | "starts"> {
  /** Adds the session's first entry. */
  start?(pending: PendingWrite): void;
  decide(pending: PendingWrite, history: History): ThreadWrite | Promise<ThreadWrite>;
}

export function writeThread(
  runtime: Runtime,
  caller: Caller,
  id: string,
  command: ThreadCommand,
): Promise<SessionState> {
  let reach: BaseQuery | undefined;
  let after: History | undefined;
  const keep = (history: History): void => runtime.threads.keep(id, history, runtime.heads.peek(id)?.weight ?? 0);
  async function decide(pending: PendingWrite): Promise<void> {
    const known = runtime.threads.take(id);
    command.start?.(pending);
    const source = { runtime, state: pending.state };
    const history = command.start ? new History() : await (reach ? readFrom(source, reach) : readOn(source, known));
    for (const entry of pending.entries) history.addEntry(entry);
    after = (await command.decide(pending, history)).history;
    // What writes nothing is decided a second time, on a fresh head.
    if (pending.entries.length === 0) keep(after);
  }
  return runtime.turns.take(`thread\n${id}`, async () => {
    for (;;) {
      try {
        const { state, outcome } = await write(runtime, caller, { ...command, name: "records", sessionId: id, decide });
        if (after && outcome === "committed") keep(after);
        return state;
      } catch (error) {
        if (!(error instanceof NeedsEarlier)) throw error;
        reach = error.reach;
      }
    }
  });
}
