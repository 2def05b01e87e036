import { getOwn, type Json, type JsonObject, setOwn } from "../json/json.ts";
import { applyPatch, type Patch } from "../json/patch.ts";
import { valueAt } from "../json/pointer.ts";
import type { Entry } from "../protocol/entry.ts";
import { keysChanged } from "../session/payload.ts";
import { isLive } from "../session/state.ts";
import { type Stopped, stoppedAfter } from "../session/stopped.ts";
import { type Effect, Ledger } from "./ledger.ts";
import { checkpointKey, ERROR, HANDLED, isOfOneTask, NO_WRITES } from "./names.ts";
import {
  baseContents,
  type Contents,
  type GraphRecord,
  hasWorkLeft,
  type Packed,
  unpack,
  type WritesRecord,
} from "./records.ts";
import { roughBytes, Span } from "./span.ts";
import {
  type EntryRef,
  inWriteOrder,
  isSince,
  type KeyedReview,
  StoredCheckpoint,
  type StoredWrite,
} from "./stored.ts";
import { applyDiff, Version } from "./version.ts";

/** One thread's checkpoints and writes, folded from its session's entries since some base. */
export class History {
  /** -1 until the session exists. */
  seq = -1;
  epoch = 0;
  /** The last entry's time, which tells this session from a later one with the same id. */
  stamp = "";
  /** The last time that a person stepped in, after which a node may ask something other than it did. */
  changedAt = -1;
  payload: JsonObject;
  #version: Version<JsonObject>;
  reverts: { seq: number; parent: number }[] = [];
  readonly checkpoints = new Map<string, StoredCheckpoint>();
  readonly writes = new Map<string, StoredWrite[]>();
  /** The checkpoint and epoch of the last error. */
  failedAt = "";
  edits: { seq: number; keys: string[] }[] = [];
  readonly reviews = new Map<string, KeyedReview>();

  /** The call of `resumeGraph` whose turn it is. A turn also ends with the run, or when a person's change fences it. */
  resumer: string | undefined;
  /** Those whose turns were taken from them. */
  overtaken = new Set<string | undefined>();
  /** Where the last turn began, unless it was given back or ran to the end. */
  openTurn: number | undefined;
  /** The same for the turn before the present one. */
  cutOff: number | undefined;
  /** The last entry that a run wrote, and whether nothing has said since then that the run has stopped. */
  ranAt = -1;
  isUnderWay = false;
  /** How long a process may be silent, and whether a caller who waits has shortened that. */
  silenceMs: number | undefined;
  wasKnockedOn = false;
  stoppedAs: Stopped | undefined;
  /** Where the last turn began. */
  tookAt = -1;
  /** By key, the nodes that a gate has ever stood before, whatever became of its review. */
  gates = new Map<string | undefined, string | null>();
  /** The last approval of a `stalled` review. */
  stallApproval: EntryRef | undefined;
  effects = new Ledger();
  span = new Span();

  constructor(payload: JsonObject = {}) {
    [this.payload, this.#version] = [payload, new Version(payload)];
  }

  addEntry(entry: Entry): void {
    const place = { seq: entry.seq };
    const before = this.payload;
    if (entry.kind === "revert") this.span.needEntry(entry.parent + 1);
    for (const seq of [...(entry.keeps ?? []), ...(entry.repeats ?? [])]) this.span.needEntry(seq);
    if (entry.kind === "start") [this.payload, this.#version] = [entry.payload, new Version(entry.payload)];
    const records = (entry.record?.langgraph ?? []) as GraphRecord[];
    for (const record of records) this.addRecord(record, place, record === records.at(-1) ? entry.patch : undefined);
    if (records.length === 0) this.changePayload(entry.patch);
    if (entry.kind === "edit")
      this.edits.push({ seq: entry.seq, keys: keysChanged(before, this.payload, entry.patch ?? []) });
    this.addOutcome(entry);
  }

  /** All that an entry says besides its records and its patch, which whoever made it has added already. */
  addOutcome(entry: Entry): void {
    const place = { seq: entry.seq };
    if (entry.kind === "revert") this.reverts = [...this.reverts, { seq: entry.seq, parent: entry.parent }];
    const errorType = entry.kind === "step" ? (entry.error?.type ?? undefined) : undefined;
    for (const opening of entry.opens ?? []) {
      const { review_id, kind, key, subject, agent } = opening;
      // A stall is closed by whatever is written next, and holds nothing up.
      if (kind !== "stalled") this.reviews.set(review_id, { key, opening, place, errorType });
      if (subject === "gate") this.gates.set(key, agent);
    }
    for (const id of entry.closes ?? []) this.reviews.delete(id);
    const review = "review_id" in entry ? this.reviews.get(entry.review_id ?? "") : undefined;
    if (entry.kind === "decision" && review)
      review.decision = { ...place, action: entry.action, verdict: entry.verdict };
    else if (entry.kind === "decision" && entry.action === "approve") this.stallApproval = place;
    if (entry.epoch !== undefined) this.changedAt = entry.seq;
    if (entry.kind === "decision" || entry.epoch !== undefined) this.isUnderWay = false;
    if (entry.ends === "completed") this.complete();
    this.stoppedAs = stoppedAfter(this.stoppedAs, entry);
    for (const { writes, checkpoint } of this.effects.choose(entry)) {
      this.span.noteChange(checkpoint, place);
      for (const write of writes) write.lapsesAfter = -1;
    }
    this.silenceMs = entry.stalled_after_ms ?? this.silenceMs;
    if (entry.ends || (entry.epoch ?? this.epoch) !== this.epoch) this.resumer = undefined;
    this.seq = entry.seq;
    this.epoch = entry.epoch ?? this.epoch;
    this.stamp = entry.recorded_at ?? entry.timestamp;
  }

  /** A writer that has the `patched` payload gives it, so that its next one shares parts with it. */
  addRecord(record: GraphRecord, place: EntryRef, patch: Patch | undefined, patched?: JsonObject): void {
    const before = this.#version;
    this.changePayload(patch, patched);
    this.span.bytes += roughBytes(record) + roughBytes(patch);
    this.wasKnockedOn = record.op === "knock";
    if (record.op === "checkpoint" || record.op === "writes") [this.ranAt, this.isUnderWay] = [place.seq, true];
    if (record.op === "forget") {
      this.checkpoints.clear();
      this.writes.clear();
      this.span.noteForgetting(place);
    } else if (record.op === "checkpoint") {
      const { ns, id, parent } = record;
      const earlier = this.need(ns, parent);
      const base = baseContents(ns, earlier?.contents, before.value);
      const contents = applyDiff(base, record.patch) as Contents;
      const from = base === earlier?.contents ? { version: earlier.version, patch: record.patch } : undefined;
      this.span.noteCheckpoint(ns, id, place);
      const source = valueAt(contents.metadata, "/source");
      if (source === "update") this.isUnderWay = false;
      // A new message leaves behind whatever was cut off.
      if (source === "input" && ns === "") this.openTurn = undefined;
      const stored = new StoredCheckpoint({ ns, id, parent, place }, new Version(contents, from), this.#version);
      this.checkpoints.set(checkpointKey(ns, id), stored);
    } else if (record.op === "take") {
      if (this.resumer !== undefined) this.overtaken.add(this.resumer);
      this.cutOff = this.openTurn;
      [this.resumer, this.openTurn, this.tookAt] = [record.resumer, place.seq, place.seq];
    } else if (record.op === "writes") {
      this.addWrites(record, place, before);
    } else if (record.op === "stop") {
      this.isUnderWay = false;
    } else if (record.op === "leave" && this.resumer === record.resumer) {
      [this.resumer, this.openTurn, this.isUnderWay] = [undefined, undefined, false];
    }
  }

  private addWrites(record: WritesRecord, place: EntryRef, payload: Version<JsonObject>): void {
    const { ns, checkpoint, task, path, name, logged, duration_ms, calls = [] } = record;
    this.need(ns, checkpoint);
    this.span.noteChange(checkpoint, place);
    const key = checkpointKey(ns, checkpoint);
    const earlier = this.writes.get(key) ?? [];
    const has = (name: string): boolean => record.writes.some(({ channel }) => channel === name);
    // A node whose edge throws has written its output. One that a sibling's error kept from starting writes "nothing".
    const hasFailed = has(ERROR) && !has(HANDLED);
    const neverRan = has(NO_WRITES) && !record.stood_in && this.failedAt === `${key} ${this.epoch}`;
    if (hasFailed) this.failedAt = `${key} ${this.epoch}`;
    const stoodIn = record.stood_in === true;
    const facts = { task, path, name, stoodIn, logged, duration_ms, resumer: this.resumer, place };
    const writes = record.writes.map(({ index, channel, ...packed }) => {
      const lapsesAfter = index >= 0 && (hasFailed || neverRan) ? this.epoch : undefined;
      return withValue({ ...facts, index, channel, lapsesAfter }, packed, payload);
    });
    this.writes.set(key, earlier.concat(writes));
    for (const call of calls) this.effects.add({ call, ns, checkpoint, writes, place, isOrphan: hasFailed });
  }

  complete(): void {
    [this.resumer, this.openTurn, this.isUnderWay, this.effects.kept] = [undefined, undefined, false, []];
  }

  private changePayload(patch: Patch | undefined, patched?: JsonObject): void {
    if (!patch?.length) return;
    this.payload = patched ?? (applyPatch(this.payload, patch) as JsonObject);
    this.#version = new Version(this.payload, { version: this.#version, patch });
  }

  isLive({ seq }: EntryRef): boolean {
    return seq > this.seq || isLive(this, seq);
  }

  get budgetReview(): string | undefined {
    return this.undecided.find(({ opening }) => opening.budget)?.opening.review_id;
  }

  get editedAt(): number {
    return this.edits.at(-1)?.seq ?? -1;
  }

  wasEdited(key: string): boolean {
    return this.edits.some(({ keys }) => keys.includes(key));
  }

  find(ns: string, id: string | undefined): StoredCheckpoint | undefined {
    return this.checkpoints.get(checkpointKey(ns, id));
  }

  /** As `find`, but throws `NeedsEarlier` if it may be among the entries that were not read. */
  need(ns: string, id: string | undefined): StoredCheckpoint | undefined {
    const found = this.find(ns, id);
    if (!found) this.span.needCheckpoint(id);
    return found;
  }

  /** Whether a run would go on from it, and so with what people have changed since. */
  isLatest(stored: StoredCheckpoint): boolean {
    if (this.span.isPast || stored !== this.latest(stored.ns)) return false;
    return !isOfOneTask(stored.ns) || isSince(stored, this.latest(""));
  }

  /** The newest that no revert has abandoned. A revert to the very start means the thread's first. */
  latest(ns: string): StoredCheckpoint | undefined {
    let [newest, first]: (StoredCheckpoint | undefined)[] = [];
    for (const stored of this.checkpoints.values()) {
      if (stored.ns !== ns) continue;
      first ??= stored;
      if ((!newest || stored.id > newest.id) && this.isLive(stored.place)) newest = stored;
    }
    return newest ?? (ns === "" ? first : undefined);
  }

  /** The root graph's latest checkpoint, and that of each subgraph that has begun since. */
  current(): StoredCheckpoint[] {
    const since = this.latest("")?.id ?? "";
    const namespaces = new Set([...this.checkpoints.values()].filter(({ id }) => id >= since).map(({ ns }) => ns));
    return [...namespaces].flatMap((ns) => this.latest(ns) ?? []);
  }

  /** The reviews whose decisions stand. */
  decided(): KeyedReview[] {
    return [...this.reviews.values()].filter(
      ({ decision, place }) => decision && this.isLive(decision) && this.isLive(place),
    );
  }

  get undecided(): KeyedReview[] {
    return [...this.reviews.values()].filter(({ decision }) => !decision);
  }

  get openKeys(): string[] {
    return this.undecided.flatMap(({ key }) => key ?? []);
  }

  get hasWorkLeft(): boolean {
    return hasWorkLeft(this.latest("")?.contents.values ?? {});
  }

  get hasOpenReviews(): boolean {
    return this.undecided.length > 0;
  }

  /** The calls that count as done, and whose results the graph no longer has. */
  get keptCalls(): Effect[] {
    return this.effects.kept.filter(({ isOrphan, place }) => isOrphan || !this.isLive(place));
  }

  /** In the order in which they came, with those that later ones have replaced. */
  everyWriteOf(ns: string, id: string | undefined): StoredWrite[] {
    return (this.writes.get(checkpointKey(ns, id)) ?? []).filter(
      ({ place, lapsesAfter = this.epoch }) => lapsesAfter === this.epoch && this.isLive(place),
    );
  }

  /** A task's first ordinary write at an index stands; an error, interrupt or resume replaces the one before. */
  writesOf(ns: string, id: string | undefined, counts = (_: StoredWrite) => true): StoredWrite[] {
    const slots = new Map<string, StoredWrite>();
    for (const write of this.everyWriteOf(ns, id).filter(counts)) {
      const slot = `${write.task} ${write.index}`;
      if (write.index < 0 || !slots.has(slot)) slots.set(slot, write);
    }
    return [...slots.values()].sort(inWriteOrder);
  }

  /** The checkpoint that a run would go on from holds what people have changed since; older ones are as they were. */
  valuesOf(stored: StoredCheckpoint, isLatest: boolean): JsonObject {
    if (stored.ns === "") return { ...(isLatest ? this.payload : stored.payload), ...stored.contents.values };
    const values = { ...stored.contents.values };
    for (const edit of isLatest ? this.edits : []) {
      if (edit.seq < stored.place.seq || !this.isLive(edit)) continue;
      for (const key of edit.keys) {
        const value = getOwn(this.payload, key);
        if (value === undefined) delete values[key];
        else setOwn(values, key, value);
      }
    }
    return values;
  }

  /** The newest review whose key ends so, unless a revert has abandoned it or its decision. */
  review(keyEnd: string): KeyedReview | undefined {
    const newest = [...this.reviews.values()].findLast(({ key, place }) => key?.endsWith(keyEnd) && this.isLive(place));
    return newest?.decision && !this.isLive(newest.decision) ? undefined : newest;
  }
}

/** A whole list that a node wrote is made only when it is read, as the payload's own versions are. */
function withValue(write: Omit<StoredWrite, "value">, packed: Packed, payload: Version<JsonObject>): StoredWrite {
  if ("value" in packed) return { ...write, value: packed.value };
  const get = (): Json => unpack(write.channel, packed, payload.value);
  return Object.defineProperty(write, "value", { get, enumerable: true }) as StoredWrite;
}
