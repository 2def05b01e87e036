import { diffJson } from "../json/diff.ts";
import type { JsonObject } from "../json/json.ts";
import type { Patch } from "../json/patch.ts";
import type { Entry } from "../protocol/entry.ts";
import { dueAt, reviewsOf } from "./effects.ts";
import { History } from "./history.ts";
import { type Carried, Ledger } from "./ledger.ts";
import { checkpointKey, isOfOneTask } from "./names.ts";
import { type Contents, type Packed, pack, unpack } from "./records.ts";
import { type CarriedSpan, roughBytes, Span } from "./span.ts";
import {
  type CheckpointPlace,
  type EntryRef,
  isSince,
  type KeyedReview,
  StoredCheckpoint,
  type StoredWrite,
} from "./stored.ts";
import { applyDiff, Version } from "./version.ts";

// Now and then an entry also holds, as `record.langgraph_base`, what a run needs of all the entries up to it.
// Stored threads hold these, so fields may only be added.

const FACTS = [
  ...["epoch", "changedAt", "reverts", "failedAt", "resumer", "openTurn", "cutOff", "tookAt", "ranAt"],
  ...["isUnderWay", "silenceMs", "wasKnockedOn", "stallApproval"],
] as const;
type Fact = (typeof FACTS)[number];

export interface Base {
  span: CarriedSpan;
  facts: Pick<History, Fact | "edits">;
  overtaken: string[];
  /** Each as its difference from the one before it in its graph, and the first from the payload. */
  checkpoints: (CheckpointPlace & { patch: Patch })[];
  writes: [checkpointKey: string, writes: (Omit<StoredWrite, "value"> & Packed)[]][];
  reviews: [id: string, review: KeyedReview][];
  gates: [key: string | undefined, agent: string | null][];
  effects: Carried;
}

type Bulk = { contents: Contents; payload: JsonObject };

/** Fewer bytes than this are read about as fast as none. */
const LEAST_BYTES = 32 * 1024;
/** So bases add at most a sixth to what a thread stores. */
const TIMES_ITS_SIZE = 6;
/** LangGraph's own ids fit, and the server takes any that does. */
const KEY = /^[\w-]{1,200}$/;

export function baseOn({ record }: Entry): Base | undefined {
  return record?.langgraph_base as Base | undefined;
}

/** For the entry that `history` has just taken in, if reading up to it has come to cost more than the state does. */
export function baseIfDue(
  history: History,
  status: string | undefined,
  silenceMs = history.silenceMs,
): Base | undefined {
  const { span, payload } = history;
  if (span.bytes < Math.max(LEAST_BYTES, span.baseDueAt)) return undefined;
  const root = history.latest("");
  // A revert that no checkpoint has followed, and a call that counts as done, still depend on earlier entries.
  if (root?.id !== span.frontier.root || history.effects.kept.length > 0 || history.stoppedAs) return undefined;
  // Before version 4 a checkpoint is not whole without its parent's writes.
  if (Number(root.contents.checkpoint.v) < 4 || !KEY.test(span.frontier.newest)) return undefined;
  span.baseDueAt = roughBytes(payload) / 2;
  if (span.bytes < span.baseDueAt) return undefined;
  if (status === "completed") history.complete();
  const base = baseOf(history, root, silenceMs);
  span.baseDueAt = Math.max(roughBytes(base) * TIMES_ITS_SIZE, span.bytes);
  if (span.baseDueAt === span.bytes) return base;
  // It may be far smaller once a subgraph has ended.
  span.baseDueAt = Math.min(span.baseDueAt, span.bytes * 1.5);
  return undefined;
}

function baseOf(history: History, root: StoredCheckpoint, silenceMs: number | undefined): Base {
  const all = [...history.checkpoints.values()];
  const graphs = new Set(all.filter((one) => !isOfOneTask(one.ns) || isSince(one, root)).map(({ ns }) => ns));
  const heads = [...graphs].flatMap((ns) => history.latest(ns) ?? []);
  const aboutDueCalls = new Set<KeyedReview>();
  const kept = new Set<StoredCheckpoint | undefined>();
  for (const head of heads) {
    kept.add(head).add(history.find(head.ns, head.parent));
    for (const review of dueAt(history, head).flatMap((call) => reviewsOf(history, head.ns, call))) {
      aboutDueCalls.add(review);
      kept.add(history.find(head.ns, checkpointOf(review.key)));
    }
  }
  const checkpoints = all.filter((one) => kept.has(one));
  const ids = new Set(checkpoints.map(({ id }) => id));
  const isRecent = ({ place }: { place: EntryRef }): boolean => place.seq >= root.place.seq;
  const isNeeded = (review: KeyedReview): boolean =>
    !review.decision || isRecent(review) || aboutDueCalls.has(review) || ids.has(checkpointOf(review.key));

  const { payload } = history;
  const before = new Map<string, Bulk>();
  return {
    span: history.span.carried,
    facts: {
      ...factsOf(history),
      silenceMs,
      edits: editsThatCount(history, checkpoints[0] ?? root),
    },
    overtaken: [...history.overtaken].flatMap((resumer) => resumer ?? []),
    checkpoints: checkpoints.map(({ ns, id, parent, place, contents, payload: own }) => {
      const patch = diffJson(before.get(ns) ?? firstBulk(ns, payload), { contents, payload: own });
      before.set(ns, { contents, payload: own });
      return { ns, id, parent, place, patch };
    }),
    writes: [...history.writes]
      // Writes can come before their checkpoint.
      .filter(([key, writes]) =>
        history.checkpoints.has(key) ? kept.has(history.checkpoints.get(key)) : writes.some(isRecent),
      )
      .map(([key, writes]) => [
        key,
        writes.map(({ value, ...write }) => ({ ...write, ...pack(write.channel, value, payload) })),
      ]),
    reviews: [...history.reviews].filter(([, review]) => isNeeded(review)),
    gates: [...history.gates].filter(([key]) => ids.has(checkpointOf(key))),
    effects: history.effects.since(root.place.seq),
  };
}

function factsOf(holder: Pick<History, Fact>): Pick<History, Fact> {
  const known = FACTS.filter((name) => holder[name] !== undefined);
  return Object.fromEntries<unknown>(known.map((name) => [name, holder[name]])) as Pick<History, Fact>;
}

function checkpointOf(reviewKey = ""): string {
  return reviewKey.split(" ")[0] ?? "";
}

/** Those since the oldest checkpoint that is kept, and the last of each key. */
function editsThatCount({ edits }: History, oldest: StoredCheckpoint): History["edits"] {
  const last = new Set(new Map(edits.flatMap((edit) => edit.keys.map((key) => [key, edit]))).values());
  return edits.filter((edit) => edit.seq >= oldest.place.seq || last.has(edit) || edit === edits.at(-1));
}

function firstBulk(ns: string, payload: JsonObject): Bulk {
  const [values, own] = ns === "" ? [{}, payload] : [payload, {}];
  return { contents: { checkpoint: {}, metadata: null, values }, payload: own };
}

/** The thread just after the entry that has this base. */
export function afterBase(base: Base, payload: JsonObject, { seq, recorded_at, timestamp }: Entry): History {
  const history = Object.assign(new History(payload), factsOf(base.facts), { seq, stamp: recorded_at ?? timestamp });
  history.edits = [...base.facts.edits];
  history.span = new Span(base.span, seq);
  history.effects = new Ledger(base.effects);
  history.overtaken = new Set(base.overtaken);
  history.gates = new Map(base.gates);
  const before = new Map<string, Bulk>();
  for (const { patch, ...stored } of base.checkpoints) {
    const bulk = applyDiff(before.get(stored.ns) ?? firstBulk(stored.ns, payload), patch) as Bulk;
    before.set(stored.ns, bulk);
    const made = new StoredCheckpoint(stored, new Version(bulk.contents), new Version(bulk.payload));
    history.checkpoints.set(checkpointKey(stored.ns, stored.id), made);
  }
  for (const [key, writes] of base.writes)
    history.writes.set(
      key,
      writes.map((write) => ({ ...write, value: unpack(write.channel, write, payload) })),
    );
  for (const [id, review] of base.reviews) history.reviews.set(id, { ...review });
  return history;
}
