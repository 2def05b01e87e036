import { getOwn, type Json, type JsonObject, setOwn } from "../../../core/json/json.ts";
import { applyPatch, type Patch } from "../../../core/json/patch.ts";
import type { Entry } from "../../../core/protocol/entry.ts";
import type { ReviewOpening } from "../../../core/protocol/reviews/review.ts";
import type { Action } from "../../../core/protocol/session.ts";
import { keysChanged } from "../../../core/session/payload.ts";
import { isLive } from "../../../core/session/state.ts";
import { baseContents, type Contents, type GraphRecord, unpack } from "./records.ts";

/** The entry that a record is on. Records that share one are numbered together, once they are sent. */
export interface EntryRef {
  seq: number;
}

export interface StoredCheckpoint {
  ns: string;
  id: string;
  parent: string | undefined;
  contents: Contents;
  /** For the root graph, the rest of its channel values. */
  payload: JsonObject;
  place: EntryRef;
}

export interface StoredWrite {
  task: string;
  path: string;
  index: number;
  channel: string;
  value: Json;
  stoodIn: boolean;
  /** The call of `resumeGraph` whose turn it was. */
  resumer: string | undefined;
  place: EntryRef;
}

export interface KeyedReview extends Pick<ReviewOpening, "key"> {
  place: EntryRef;
  /** Absent until it has been read back. */
  opening?: ReviewOpening;
  decision?: EntryRef & { action: Action };
}

function checkpointKey(ns: string, id: string | undefined): string {
  return `${ns}\n${id}`;
}

/** One thread's checkpoints and writes, folded from its session's entries. */
export class History {
  /** -1 until the session exists. */
  seq = -1;
  epoch = 0;
  /** The last entry's time, which tells this session from a later one with the same id. */
  stamp = "";
  /** The last time that a person stepped in, after which a node may ask something other than it did. */
  changedAt = -1;
  payload: JsonObject = {};
  reverts: { seq: number; parent: number }[] = [];
  readonly checkpoints = new Map<string, StoredCheckpoint>();
  private readonly writes = new Map<string, StoredWrite[]>();
  private readonly edits: { seq: number; keys: string[] }[] = [];
  /** By id; one that has not been read back yet is held under its key. */
  readonly reviews = new Map<string, KeyedReview>();

  /** The call of `resumeGraph` whose turn it is. A turn also ends with the run, or when a person's change fences it. */
  resumer: string | undefined;
  /** Those whose turns were taken from them. */
  readonly overtaken = new Set<string | undefined>();

  addEntry(entry: Entry): void {
    const place = { seq: entry.seq };
    const before = this.payload;
    if (entry.kind === "start") this.payload = entry.payload;
    const records = (entry.record?.langgraph ?? []) as GraphRecord[];
    for (const record of records) this.addRecord(record, place, record === records.at(-1) ? entry.patch : undefined);
    if (records.length === 0) this.applyToPayload(entry.patch);

    if (entry.kind === "revert") this.reverts = [...this.reverts, { seq: entry.seq, parent: entry.parent }];
    if (entry.kind === "edit")
      this.edits.push({ seq: entry.seq, keys: keysChanged(before, this.payload, entry.patch ?? []) });
    for (const opening of entry.opens ?? []) this.reviews.set(opening.review_id, { key: opening.key, opening, place });
    for (const id of entry.closes ?? []) this.reviews.delete(id);
    const review = "review_id" in entry ? this.reviews.get(entry.review_id ?? "") : undefined;
    if (entry.kind === "decision" && review) review.decision = { ...place, action: entry.action };
    if (entry.epoch !== undefined) this.changedAt = entry.seq;
    if (entry.ends || (entry.epoch ?? this.epoch) !== this.epoch) this.resumer = undefined;
    this.seq = entry.seq;
    this.epoch = entry.epoch ?? this.epoch;
    this.stamp = entry.recorded_at ?? entry.timestamp;
  }

  addRecord(record: GraphRecord, place: EntryRef, patch: Patch | undefined): void {
    const before = this.payload;
    this.applyToPayload(patch);
    if (record.op === "forget") {
      this.checkpoints.clear();
      this.writes.clear();
    } else if (record.op === "checkpoint") {
      const { ns, id, parent } = record;
      const contents = applyPatch(baseContents(ns, this.find(ns, parent)?.contents, before), record.patch) as Contents;
      this.checkpoints.set(checkpointKey(ns, id), {
        ns,
        id,
        parent,
        contents,
        payload: ns === "" ? this.payload : {},
        place,
      });
    } else if (record.op === "take") {
      if (this.resumer !== undefined) this.overtaken.add(this.resumer);
      this.resumer = record.resumer;
    } else if (record.op !== "writes") {
      if (this.resumer === record.resumer) this.resumer = undefined;
    } else {
      const key = checkpointKey(record.ns, record.checkpoint);
      const facts = {
        task: record.task,
        path: record.path,
        stoodIn: record.stood_in === true,
        resumer: this.resumer,
        place,
      };
      const added = record.writes.map(({ index, channel, ...packed }) => ({
        ...facts,
        index,
        channel,
        value: unpack(channel, packed, before),
      }));
      this.writes.set(key, (this.writes.get(key) ?? []).concat(added));
    }
  }

  private applyToPayload(patch: Patch | undefined): void {
    if (patch) this.payload = applyPatch(this.payload, patch) as JsonObject;
  }

  isLive({ seq }: EntryRef): boolean {
    return seq > this.seq || isLive(this, seq);
  }

  wasEdited(key: string): boolean {
    return this.edits.some(({ keys }) => keys.includes(key));
  }

  find(ns: string, id: string | undefined): StoredCheckpoint | undefined {
    return this.checkpoints.get(checkpointKey(ns, id));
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

  get hasOpenReviews(): boolean {
    return [...this.reviews.values()].some(({ decision }) => !decision);
  }

  /** In the order in which they came, with those that later ones have replaced. */
  everyWriteOf(ns: string, id: string | undefined): StoredWrite[] {
    return (this.writes.get(checkpointKey(ns, id)) ?? []).filter(({ place }) => this.isLive(place));
  }

  /** A task's first ordinary write at an index stands; an error, interrupt or resume replaces the one before. */
  writesOf(ns: string, id: string | undefined, counts = (_: StoredWrite) => true): StoredWrite[] {
    const slots = new Map<string, StoredWrite>();
    for (const write of this.everyWriteOf(ns, id).filter(counts)) {
      const slot = `${write.task} ${write.index}`;
      if (write.index < 0 || !slots.has(slot)) slots.set(slot, write);
    }
    return [...slots.values()].sort((a, b) => compare(a.path, b.path) || compare(a.task, b.task) || a.index - b.index);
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

// LangGraph orders by code point, which is the order of UTF-8's bytes and not that of JavaScript's strings.
function compare(one: string, other: string): number {
  return one === other ? 0 : Buffer.compare(Buffer.from(one), Buffer.from(other));
}
