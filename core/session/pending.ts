import type { Contract, Stage } from "../contracts/contract.ts";
import type { JsonObject } from "../json/json.ts";
import type { Limits } from "../limits.ts";
import type { Entry } from "../protocol/entry.ts";
import { evolve } from "./evolve.ts";
import { withoutLapsed } from "./reviews/gates.ts";
import { touchesReviews } from "./reviews/outdated-reviews.ts";
import type { SessionState } from "./state.ts";
import { refuseIfOnlyTraced } from "./traced.ts";

/** All that a rule may know of the world outside the session. */
export interface Context {
  now: string;
  actor: string;
  /** The version that the session is on, or is to start on. */
  contract: Contract | null;
  limits: Limits;
  newReviewId(): string;
}

/** An entry as a rule writes it. The pending write numbers it, and by default signs and dates it. */
export type NewEntry<Kind extends Entry = Entry> = Kind extends Entry
  ? Omit<Kind, "seq" | "actor" | "timestamp"> & { actor?: string; timestamp?: string }
  : never;

type Amendment = Pick<
  Entry,
  "opens" | "renews" | "keeps" | "repeats" | "position" | "held" | "ends" | "ends_when_idle" | "over_budget"
>;

export interface Checkpoint {
  entry: Entry;
  before: SessionState | null;
  state: SessionState;
  contract: Contract | null;
}

/** The entries that one command adds, and the state after each, so that a rule sees what the one before it did. */
export class PendingWrite {
  readonly context: Context;
  readonly entries: Entry[] = [];
  /** Those of its checkpoints that open or change a review. Keeping all would make a long import cost its square. */
  readonly reviewed: Checkpoint[] = [];
  private current: SessionState | null;
  private beforeLast: SessionState | null;
  private otherVersions: Contract[] = [];

  constructor(state: SessionState | null, context: Context) {
    this.current = state;
    this.beforeLast = state;
    this.context = context;
  }

  get hasStarted(): boolean {
    return this.current !== null;
  }

  get state(): SessionState {
    if (this.current === null) throw new Error("The session has not started");
    return this.current;
  }

  /** The version that the session is on now, which a revert or a migration in this pending write may have changed. */
  get contract(): Contract | null {
    const version = this.current?.pipeline_version;
    return this.otherVersions.find((contract) => contract.version === version) ?? this.context.contract;
  }

  learn(contract: Contract): void {
    this.otherVersions = [...this.otherVersions, contract];
  }

  stage(name: string | null | undefined): Stage | undefined {
    return name == null ? undefined : this.contract?.stages.get(name);
  }

  append({ kind, actor, timestamp, ...facts }: NewEntry, patched?: JsonObject): void {
    const { now } = this.context;
    const entry = {
      seq: this.current === null ? 0 : this.current.seq + 1,
      kind,
      actor: actor ?? this.context.actor,
      timestamp: timestamp === undefined ? now : inUtc(timestamp),
      recorded_at: timestamp === undefined ? undefined : now,
      ...facts,
      patch: facts.patch?.length ? facts.patch : undefined,
    } as Entry;
    const before = this.current;
    this.beforeLast = before;
    this.setLast(entry, patched);
    if (!entry.patch || entry.position || !before) return;
    // Every change to the payload passes here, so none can keep an approval that was given for other values.
    const { position, payload } = this.state;
    const standing = withoutLapsed(position, this.contract, { before: before.payload, after: payload }, entry);
    if (standing !== position) this.amendLast({ position: standing });
  }

  /** Runs a rule, and leaves nothing of it behind if it throws. */
  attempt<Result>(rule: () => Result): Result {
    const { current, beforeLast, otherVersions } = this;
    const [entries, reviewed] = [[...this.entries], [...this.reviewed]];
    try {
      return rule();
    } catch (error) {
      Object.assign(this, { current, beforeLast, otherVersions, entries, reviewed });
      throw error;
    }
  }

  /** Adds to the last entry what could only be worked out from the state after it. */
  amendLast({ opens, ...facts }: Amendment): void {
    const given = Object.entries(facts).filter(([, value]) => value !== undefined);
    if (!opens?.length && given.length === 0) return;
    if (this.entries.length === 0) this.append({ kind: "review" });
    const entry = { ...this.entries.pop(), ...Object.fromEntries(given) } as Entry;
    if (opens?.length) entry.opens = [...(entry.opens ?? []), ...opens];
    if (this.reviewed.at(-1)?.entry.seq === entry.seq) this.reviewed.pop();
    this.setLast(entry, this.state.payload);
  }

  private setLast(entry: Entry, patched: JsonObject | undefined): void {
    refuseIfOnlyTraced(this.beforeLast, entry);
    const state = evolve(this.beforeLast, entry, patched);
    this.current = state;
    this.entries.push(entry);
    const checkpoint = { entry, before: this.beforeLast, state };
    if (touchesReviews(checkpoint)) this.reviewed.push({ ...checkpoint, contract: this.contract });
  }
}

function inUtc(timestamp: string): string {
  return timestamp.endsWith("Z") ? timestamp : new Date(timestamp).toISOString();
}
