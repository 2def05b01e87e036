import { follow } from "../../core/cases/corrections.ts";
import { REASONS, type Reason } from "../../core/cases/reasons.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import type { JsonObject } from "../../core/json/json.ts";
import { movedPath, patchedLoosely } from "../../core/json/loose-patch.ts";
import type { Patch } from "../../core/json/patch.ts";
import { valueAt } from "../../core/json/pointer.ts";
import type { Entry, EntryOf } from "../../core/protocol/entry.ts";
import type { StepLogItem } from "../../core/protocol/session.ts";
import { originOf } from "../../core/session/effects.ts";
import { evolve } from "../../core/session/evolve.ts";
import { payloadOfBranch } from "../../core/session/merge.ts";
import { isLive, type SessionState } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import { FieldReader } from "../store/field-changes.ts";
import { eachEntry, readEntry } from "../store/parsed-entries.ts";
import { noSession, readCheckpoint } from "../store/state.ts";
import { type Decided, sourceOf } from "./decided.ts";

const MOST_FORKS = 10;
/** Each entry that touched a value without writing it costs a checkpoint. */
const MOST_HOPS = 30;

/** An entry of the session, or with a `depth` above 0 of one that it was forked from. */
export interface Point {
  depth: number;
  seq: number;
}

/** A stage's try at some point. `agent` is what the stage was called then. */
export interface Turn extends Point {
  agent: string;
  stage: string;
}

/** Steps that wrote to the payload as one: a stage, or the branches of a merge. Payloads are in the decision's version. */
export interface Writer {
  turns: Turn[];
  before: JsonObject;
  left: JsonObject;
}

export function isAfter(one: Point, other: Point): boolean {
  return one.depth === other.depth ? one.seq > other.seq : one.depth < other.depth;
}

/** The line of history that led to a decision, back through forks, and seen through the migrations on it. */
export class Lineage {
  private readonly runtime: Runtime;
  private readonly decided: Decided;
  private readonly sessions: { state: SessionState; reader: FieldReader }[] = [];
  /** Oldest first. */
  private migrations: (Point & Pick<EntryOf<"migration">, "patch" | "position">)[] = [];
  private readonly checkpoints = new Map<string, Promise<SessionState>>();
  private lacksSource = false;

  private constructor(runtime: Runtime, decided: Decided) {
    this.runtime = runtime;
    this.decided = decided;
  }

  static async of(runtime: Runtime, decided: Decided): Promise<Lineage> {
    const lineage = new Lineage(runtime, decided);
    for (let state: SessionState | undefined = decided.last; state; ) state = await lineage.add(state);
    return lineage;
  }

  /** Gives the checkpoint that this session was forked from. */
  private async add(state: SessionState): Promise<SessionState | undefined> {
    const depth = this.sessions.push({ state, reader: new FieldReader(this.runtime, state) }) - 1;
    const start = await this.entryAt({ depth, seq: 0 });
    if (start.kind !== "start") return undefined;
    if (start.pipeline_version !== state.pipeline_version) {
      const own = [];
      for await (const entry of eachEntry(this.runtime.database.pool, state.session_id, 1, state.seq))
        if (entry.kind === "migration" && isLive(state, entry.seq)) own.push({ ...entry, depth });
      this.migrations = [...own, ...this.migrations];
    }
    const source = depth < MOST_FORKS ? await sourceOf(this.runtime, start) : undefined;
    this.lacksSource = start.forked_from !== undefined && !source;
    return source;
  }

  sessionAt({ depth }: Point): SessionState {
    return this.sessions[depth]?.state ?? this.decided.last;
  }

  async entryAt(point: Point): Promise<Entry> {
    const { session_id } = this.sessionAt(point);
    const entry = await readEntry(this.runtime.database.pool, session_id, point.seq);
    if (!entry) throw noSession(session_id);
    return entry;
  }

  stateBefore(point: Point): Promise<SessionState> {
    const name = `${point.depth} ${point.seq}`;
    const state =
      this.checkpoints.get(name) ?? readCheckpoint(this.runtime, this.sessionAt(point).session_id, point.seq - 1);
    this.checkpoints.set(name, state);
    return state;
  }

  /** A payload of that time in the form of the decision's version. */
  migrated(payload: JsonObject, from: Point): JsonObject {
    const later = this.migrations.filter((migration) => isAfter(migration, from));
    return patchedLoosely(
      payload,
      later.flatMap(({ patch = [] }) => patch),
    );
  }

  turnOf(agent: string, point: Point): Turn {
    const then = this.migrations.findLast((migration) => isAfter(point, migration))?.position;
    const origin = then ? originOf(then, agent) : agent;
    const renamed = Object.entries(this.decided.last.position.origins ?? {}).find(([, was]) => was === origin);
    return { depth: point.depth, seq: point.seq, agent, stage: renamed?.[0] ?? origin };
  }

  /** The try at which the review opened. */
  turnUnderReview(): Turn {
    const { opener, review } = this.decided;
    const agent = opener.opens?.find(({ review_id }) => review_id === review.review_id)?.agent;
    return this.turnOf(agent ?? opener.actor, { depth: 0, seq: opener.seq });
  }

  /** Every try, newest first. */
  *tries(): Generator<Turn & Pick<StepLogItem, "status" | "discarded">> {
    for (const [depth, { state }] of this.sessions.entries())
      for (const { agent, seq, status, discarded } of state.step_log.toReversed())
        if (seq > 0 && status !== "skipped") yield { ...this.turnOf(agent, { depth, seq }), status, discarded };
  }

  /** Each stage's latest try before a point, newest first. One that failed `stands` once the run has gone past it. */
  latestTurns(before: Point = { depth: 0, seq: Number.POSITIVE_INFINITY }): (Turn & { stands: boolean })[] {
    const turns = new Map<string, Turn & { stands: boolean }>();
    for (const { status, discarded, ...turn } of this.tries()) {
      if (turns.has(turn.stage) || !isAfter(before, turn)) continue;
      const stands = !discarded && (status === "passed" || turn.stage !== this.decided.review.agent);
      turns.set(turn.stage, { ...turn, stands });
    }
    return [...turns.values()];
  }

  /** The step at a point, or for a merge its branches that have a say in `key`. */
  async writerAt(point: Point, key: string, declares: (stage: string) => boolean): Promise<Writer> {
    const [state, entry] = [await this.stateBefore(point), await this.entryAt(point)];
    const after = evolve(state, entry);
    const left = entry.result ? payloadOfBranch(after, this.decided.contract, entry.actor) : after.payload;
    const payloads = { before: this.migrated(state.payload, point), left: this.migrated(left, point) };
    if (entry.kind !== "merge") return { turns: [this.turnOf(entry.actor, point)], ...payloads };
    const latest = this.latestTurns(point);
    const branches = state.position.branches.flatMap(({ name, result }) => {
      const turn = latest.find(({ stage }) => stage === this.turnOf(name, point).stage);
      return turn && (Object.hasOwn(result?.output ?? {}, key) || declares(turn.stage)) ? [turn] : [];
    });
    // A migration may have given the key another name, and a person may have done a branch's work.
    const all = latest.slice(0, state.position.branches.length).toReversed();
    return { turns: branches.length > 0 ? branches : all, ...payloads };
  }

  /**
   * The steps and merges that changed a value of the faulty payload, newest first, and then why there is no other.
   * It ends without a reason where the value was never there.
   */
  async *writesOf(faultyPath: string): AsyncGenerator<Point | Reason> {
    const from = { depth: 0, seq: this.decided.unedited.seq };
    const later = this.migrations.filter((migration) => isAfter(migration, from));
    let path = unmoved(
      faultyPath,
      later.flatMap(({ patch = [] }) => patch),
    );
    let hops = 0;
    for (const [depth, { state, reader }] of this.sessions.entries()) {
      for (let upTo = depth === 0 ? from.seq : state.seq; upTo >= 0; ) {
        const change = await firstOf(
          reader.changes(path, upTo),
          ({ seq, kind }) => isLive(state, seq) && kind !== "revert",
        );
        if (!change) break;
        if (++hops > MOST_HOPS) return yield REASONS.tooMany;
        const point = { depth, seq: change.seq };
        upTo = change.seq - 1;
        if (change.kind === "start") {
          if (depth < this.sessions.length - 1) break;
          return yield this.lacksSource ? REASONS.sourceGone : REASONS.firstPayload;
        }
        const [before, entry] = [await this.stateBefore(point), await this.entryAt(point)];
        if (entry.kind === "migration") {
          const earlier = unmoved(path, entry.patch ?? []);
          if (earlier === path) return yield REASONS.migrated;
          path = earlier;
          continue;
        }
        const earlier = follow(path, evolve(before, entry).payload, before.payload);
        const hasOnlyMoved = jsonEqual(valueAt(before.payload, earlier), change.after);
        const isDiscarded = state.step_log.some(({ seq, discarded }) => seq === entry.seq && discarded);
        path = earlier;
        if (hasOnlyMoved || isDiscarded || (entry.kind !== "step" && entry.kind !== "merge")) continue;
        if (entry.delegation) return yield REASONS.subAgent;
        yield point;
      }
    }
    if (this.lacksSource) yield REASONS.sourceGone;
  }
}

function unmoved(path: string, patch: Patch): string {
  const back = patch.flatMap((one): Patch => (one.op === "move" ? [{ ...one, from: one.path, path: one.from }] : []));
  return movedPath(path, back.toReversed());
}

async function firstOf<Item>(items: AsyncIterable<Item>, fits: (item: Item) => boolean): Promise<Item | undefined> {
  for await (const item of items) if (fits(item)) return item;
  return undefined;
}
