import type { HoldshortError } from "../errors.ts";
import { untilAborted } from "../platform/timers.ts";

/** A write that has gone unanswered, and since when. */
export interface Outage {
  since: number;
  failure: HoldshortError;
}

/** One write's place in the line. It leaves `outage` set if it gives up, so that those behind it need not wait as long again. */
export interface Turn {
  outage?: Outage;
}

/** Lets each session's writes out one at a time, in the order of their calls. A write keeps its turn through its repeats. */
export class WriteOrder {
  readonly #last = new Map<string, Promise<Outage | undefined>>();

  run<Answer>(
    session: string,
    signal: AbortSignal | undefined,
    write: (turn: Turn) => Promise<Answer>,
  ): Promise<Answer> {
    const before = this.#last.get(session);
    const turn: Turn = {};
    const answer = before ? before.then((outage) => write(Object.assign(turn, { outage }))) : write(turn);
    const leave = (): Outage | undefined => {
      if (this.#last.get(session) === left) this.#last.delete(session);
      return turn.outage;
    };
    const left = answer.then(leave, leave);
    this.#last.set(session, left);
    return before && signal ? untilAborted(answer, signal) : answer;
  }
}
