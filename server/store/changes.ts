import type { Database } from "../db/database.ts";
import { hintChannel, sendHint } from "../db/hints.ts";
import { newId } from "../ids.ts";

/** A reason to look again, never the record of what happened. */
export interface Hint {
  sessions: string[] | "all";
  /** Those that there is work for, each as `stageHint` writes it. */
  stages: string[] | "all";
  reviews: boolean;
}

export interface DueStage {
  pipeline: string;
  version: string;
  stage: string;
}

/** No name has a line break. */
export function stageHint({ pipeline, version, stage }: DueStage): string {
  return `${pipeline}\n${version}\n${stage}`;
}

export function readStageHint(hint: string): DueStage {
  const [pipeline = "", version = "", stage = ""] = hint.split("\n");
  return { pipeline, version, stage };
}

export const EVERYTHING: Hint = { sessions: "all", stages: "all", reviews: true };

const MOST_NAMED = 100;
const NOTIFY_BYTES = 7900;
const ROUTINE_DELAY_MS = 50;

export function mergeHints(one: Hint | null, other: Hint): Hint {
  if (!one) return other;
  return {
    sessions: mergeNames(one.sessions, other.sessions),
    stages: mergeNames(one.stages, other.stages),
    reviews: one.reviews || other.reviews,
  };
}

function mergeNames(one: string[] | "all", other: string[] | "all"): string[] | "all" {
  if (one === "all" || other === "all") return "all";
  const added = other.filter((name) => !one.includes(name));
  if (added.length === 0) return one;
  return one.length + added.length > MOST_NAMED ? "all" : one.concat(added);
}

/** Tells this process at once, and other replicas soon, that something was committed. */
export class Changes {
  private readonly database: Database;
  private readonly listeners = new Set<(hint: Hint) => void>();
  private readonly replica = newId("replica");
  private unsent: Hint | null = null;
  private timer: NodeJS.Timeout | null = null;
  private sending = false;

  constructor(database: Database) {
    this.database = database;
    database.listen(hintChannel(database.schema), (payload) => this.receive(payload));
  }

  subscribe(listener: (hint: Hint) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Wakes at each hint that may be about this session. */
  watch(sessionId: string, wake: () => void): () => void {
    return this.subscribe(({ sessions }) => {
      if (sessions === "all" || sessions.includes(sessionId)) wake();
    });
  }

  publish(hint: Hint): void {
    for (const listener of this.listeners) listener(hint);
    if (this.database.kind === "embedded") return;
    this.unsent = mergeHints(this.unsent, hint);
    this.sendSoon();
  }

  /** For a change made beside the sessions' histories, such as a claim, a comment or a draft. */
  announce({ session, reviews = false }: { session?: string | null; reviews?: boolean }): void {
    this.publish({ sessions: session ? [session] : [], stages: [], reviews });
  }

  // NOTIFY takes a lock across the whole database at commit, so it stays out of the step's own statement.
  private sendSoon(): void {
    if (this.sending || !this.unsent) return;
    if (this.unsent.reviews) void this.send();
    else this.timer ??= setTimeout(() => void this.send(), ROUTINE_DELAY_MS).unref();
  }

  private async send(): Promise<void> {
    if (this.timer) clearTimeout(this.timer);
    const named = JSON.stringify({ from: this.replica, ...this.unsent });
    const payload =
      Buffer.byteLength(named) > NOTIFY_BYTES ? JSON.stringify({ from: this.replica, ...EVERYTHING }) : named;
    this.timer = null;
    this.unsent = null;
    this.sending = true;
    // A lost hint costs a moment: everything that listens also polls.
    await sendHint(this.database, payload).catch(() => undefined);
    this.sending = false;
    this.sendSoon();
  }

  private receive(payload: string): void {
    let hint: Hint & { from?: string };
    try {
      hint = { ...EVERYTHING, ...JSON.parse(payload) };
    } catch {
      hint = EVERYTHING;
    }
    if (hint.from !== this.replica) for (const listener of this.listeners) listener(hint);
  }
}
