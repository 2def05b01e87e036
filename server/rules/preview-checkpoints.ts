import { Replay } from "../../core/session/replay.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { ReadAhead } from "../db/read-ahead.ts";
import type { Runtime } from "../runtime.ts";
import { selectPlan } from "../store/fold.ts";
import { historiesOf } from "../store/histories.ts";
import { parseEntry } from "../store/parsed-entries.ts";

/** Up to here a replay from the start costs less than asking for a snapshot. */
const SHORT_HISTORY = 50;

interface Place {
  session_id: string;
  seq: number;
}

/** Checkpoints of many sessions. Those of short histories are read together, and none pushes a live session from memory. */
export class Checkpoints {
  bytesRead = 0;
  private readonly runtime: Runtime;
  private readonly unread = new Map<string, number[]>();
  private readonly ready = new Map<string, SessionState>();
  private readonly histories: ReadAhead<{ body: string }>;

  /** `expected` is in the order in which they will be asked for. */
  constructor(runtime: Runtime, expected: Place[]) {
    this.runtime = runtime;
    for (const { session_id, seq } of expected)
      if (seq <= SHORT_HISTORY) this.unread.set(session_id, [...(this.unread.get(session_id) ?? []), seq]);
    const heads = [...this.unread].map(([session_id, seqs]) => ({ session_id, seq: Math.max(...seqs) }));
    this.histories = historiesOf(runtime.database.pool, heads, "body");
  }

  /** Undefined if the session has been erased meanwhile. */
  async at({ session_id, seq }: Place): Promise<SessionState | undefined> {
    if (seq <= SHORT_HISTORY) await this.replay(session_id);
    const key = `${seq} ${session_id}`;
    const state = this.ready.get(key);
    if (this.ready.delete(key)) return state;
    this.bytesRead += (await selectPlan(this.runtime.database.pool, session_id, -1, seq))?.bytes ?? 0;
    return this.runtime.heads.checkpoint(session_id, seq);
  }

  private async replay(sessionId: string): Promise<void> {
    const seqs = this.unread.get(sessionId);
    if (!seqs) return;
    this.unread.delete(sessionId);
    const replay = new Replay();
    for await (const { body } of this.histories.of(sessionId)) {
      this.bytesRead += body.length;
      const state = replay.add(await parseEntry(body));
      if (seqs.includes(state.seq)) this.ready.set(`${state.seq} ${sessionId}`, replay.keep() ?? state);
    }
  }
}
