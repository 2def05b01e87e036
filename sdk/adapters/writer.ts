import type { Entry } from "../../core/protocol/entry.ts";
import type { BaseAnswer, BaseQuery, RecordAnswer, RecordItem } from "../../core/protocol/record.ts";
import type { Session, UserContext } from "../../core/protocol/session.ts";
import type { ThreadStanding } from "../../core/protocol/thread.ts";
import type { Budget } from "../../core/protocol/usage.ts";
import { overBudget, wasEnded } from "../../core/session/stopped.ts";
import type { Client, ClientOptions } from "../client.ts";
import { asError, type HoldshortError, hasCode } from "../errors.ts";

/** What a session is given, if this write turns out to start it. */
export interface Origin {
  user_context: UserContext;
  pipeline?: string;
  budget?: Budget;
}

export function originOf(
  source: string,
  given: { user_context?: object; pipeline?: string; budget?: Budget },
  task = "unknown",
): Origin {
  const user_context = { user_id: "unknown", source, originating_task: task, ...given.user_context };
  return { user_context, pipeline: given.pipeline, budget: given.budget };
}

export interface AdapterOptions extends Omit<ClientOptions, "numbers"> {
  /** How long a run's process may be silent before the session gets a `stalled` review. Default 30 s. */
  stalledAfterMs?: number;
}

/** A race is lost only to another write, so this many in a row mean that two programs share one id. */
const MOST_RACES = 50;

const ENTRIES_A_PAGE = 200;

/** A heartbeat that hangs must not keep back the next, but they must not pile up on a dead link either. */
const MOST_UNANSWERED = 3;
const HEARTBEAT_TIMEOUT_MS = 10_000;

/** One process's writes to one session. Each is a compare-and-set, so none is made on a state that it has not seen. */
export class Writer {
  readonly client: Client<"exact">;
  readonly id: string;
  /** The last entry that this process knows of, or -1 where there is no session. */
  seq = -1;
  #turn: Promise<unknown> = Promise.resolve();
  /** How long this process may be silent. Undefined where its engine watches over runs itself. */
  stalledAfterMs: number | undefined;
  #spokeAt = 0;
  /** Whether the session's budget was used up when this process last read or wrote it. */
  isOverBudget = false;
  mayHaveBudget = true;

  /** With `watched`, the session stalls if it is running and nobody is `atWork` on it. */
  constructor(client: Client<"exact">, id: string, watched?: Pick<AdapterOptions, "stalledAfterMs">) {
    this.client = client;
    this.id = id;
    this.stalledAfterMs = watched && (watched.stalledAfterMs ?? 30_000);
  }

  /** Sends heartbeats while nothing is being written, until the function that it returns is called. */
  atWork(everyMs = (this.stalledAfterMs ?? 0) / 5): () => void {
    if (this.stalledAfterMs === undefined) return () => undefined;
    let unanswered = 0;
    const timer = setInterval(() => {
      if (this.seq < 0 || unanswered >= MOST_UNANSWERED || performance.now() - this.#spokeAt < everyMs / 2) return;
      this.spoke();
      // The next heartbeat is this one's retry.
      unanswered++;
      this.client.sessions
        .heartbeat(this.id, { retryForMs: 0, timeoutMs: HEARTBEAT_TIMEOUT_MS })
        .catch(() => undefined)
        .finally(() => unanswered--);
    }, everyMs);
    timer.unref?.();
    return () => clearInterval(timer);
  }

  spoke(): void {
    this.#spokeAt = performance.now();
  }

  /** Without a standing, there is no session. */
  hear(standing: ThreadStanding | undefined): void {
    this.seq = standing?.seq ?? -1;
    this.isOverBudget = standing?.over_budget === true;
    this.mayHaveBudget = !standing || standing.has_budget === true;
  }

  /** Runs `work` once all that was given here before it has settled. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => undefined);
    return result;
  }

  /**
   * Adds the items that `make` gives, in one commit. If someone else has written first, `catchUp` must read that and
   * set `seq`, and `make` is asked again. Either may throw to give up.
   */
  async append(
    make: () => RecordItem[],
    catchUp: () => Promise<void>,
    origin?: () => Origin | undefined,
  ): Promise<RecordAnswer | undefined> {
    for (let races = 0; ; races++) {
      const items = make();
      if (items.length === 0) return undefined;
      try {
        const place = this.seq < 0 ? origin?.() : { expected_seq: this.seq };
        const request = { ...place, stalled_after_ms: this.stalledAfterMs, items };
        const answer = await this.client.sessions.addRecords(this.id, request);
        this.spoke();
        this.hear(answer);
        return answer;
      } catch (error) {
        if (races === MOST_RACES || !hasCode(error, "stale_seq", "session_exists")) throw error;
        await catchUp();
      }
    }
  }

  /** For a run that is over its budget and would go on. It asks a person, and gives the error that stops the run. */
  async stopAtBudget(actor: string): Promise<HoldshortError> {
    const { held_by } = await this.client.sessions.addRecords(this.id, {
      items: [{ actor, record: {}, goes_on: true }],
    });
    return asError(overBudget(this.id, held_by));
  }

  /** The entries from `from` on, and none where there is no session. */
  async entries(from = 0): Promise<Entry[]> {
    const entries: Entry[] = [];
    try {
      const query = { from, limit: ENTRIES_A_PAGE, summaries: "none" } as const;
      for await (const entry of this.client.sessions.entries(this.id, query)) entries.push(entry);
    } catch (error) {
      unlessMissing(error);
    }
    return entries;
  }

  /** Undefined where there is no session. */
  findBase(query?: BaseQuery): Promise<BaseAnswer | undefined> {
    return this.client.sessions.findBase(this.id, query).catch(unlessMissing);
  }

  /** The session now or `at` an entry, without its step log, which grows with its history. */
  async session(options?: { at?: number; signal?: AbortSignal }): Promise<Session> {
    const session = await this.client.sessions.get(this.id, { ...options, last_steps: 0 });
    if (options?.at === undefined) this.isOverBudget = session.over_budget === true;
    return session;
  }

  /**
   * Waits until people have decided all of the session's reviews, and throws if they have ended it. A session that has
   * only `stalled` waits for no one: the next write closes that review.
   */
  async untilDecided(signal?: AbortSignal): Promise<Session> {
    let session = await this.session({ signal });
    while (session.status === "waiting" && !session.stalled) session = await this.untilAfter(session.seq, signal);
    refuseIfStopped(session);
    this.isOverBudget = session.over_budget === true;
    return session;
  }

  /** Waits for an entry after `seq`. A process that has the run either writes one, or is silent until it stalls. */
  untilAfter(seq: number, signal?: AbortSignal): Promise<Session> {
    return this.client.sessions.waitAfter(this.id, seq, { timeout: Number.POSITIVE_INFINITY, signal, last_steps: 0 });
  }
}

export function unlessMissing(error: unknown): undefined {
  if (!hasCode(error, "not_found")) throw error;
}

export function refuseIfStopped({ session_id, status }: Pick<Session, "session_id" | "status">): void {
  if (status === "rejected" || status === "cancelled") throw asError(wasEnded(session_id, status));
}
