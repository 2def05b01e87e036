import { LRUCache } from "lru-cache";
import { jsonIdentical } from "../../core/json/equal.ts";
import { getOwn, type Json } from "../../core/json/json.ts";
import { applyPatch, type Patch } from "../../core/json/patch.ts";
import { valueAt } from "../../core/json/pointer.ts";
import { MEGABYTE } from "../../core/limits.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import {
  Field,
  type FieldChange,
  growthsOf,
  undoAppends,
  type Write,
} from "../../core/session/history/field-history.ts";
import type { SessionState } from "../../core/session/state.ts";
import { awaitRoom, SPARE_BYTES } from "../heap.ts";
import { giveWay } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { STRETCH_BYTES } from "./fold.ts";
import { parseEntry } from "./parsed-entries.ts";
import { noSession } from "./state.ts";
import { Turns } from "./turns.ts";

const FIRST_SCAN = 8;
const LONGEST_SCAN = 4096;
const SCAN_BYTES = 2 * MEGABYTE;
const KEPT_BYTES = 16 * MEGABYTE;
const OPERATIONS_AT_ONCE = 4000;

/** The entries from `from` on that may write a stem, oldest first. */
interface Scan {
  from: number;
  entries: Entry[];
  bytes: number;
}

const turns = new Turns();

/** For reads, which may come in any number. Each holds a stretch of history, so those of one session take turns. */
export function readFields<Result>(
  runtime: Runtime,
  head: SessionState,
  work: (reader: FieldReader) => Promise<Result>,
): Promise<Result> {
  return turns.take(head.session_id, () => work(new FieldReader(runtime, head)));
}

/** Reads what happened to a session's fields, up to `head`. It serves one request. */
export class FieldReader {
  private readonly runtime: Runtime;
  private readonly head: SessionState;
  /** A request's questions mostly go over the same entries. */
  private readonly scans = new LRUCache<string, Scan>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ bytes }) => 200 + bytes,
  });

  constructor(runtime: Runtime, head: SessionState) {
    this.runtime = runtime;
    this.head = head;
  }

  /**
   * The changes to a path at or before `upTo`, newest first, read only as far as they are asked for.
   * Writes wait until the value before them is known: by undoing appends, from a write that sets it, or from a snapshot.
   */
  async *changes(path: string, upTo = this.head.seq, field = new Field(path)): AsyncGenerator<FieldChange> {
    const [key] = field.tokens;
    const lastChangeIn = ({ seq, changed }: SessionState): number =>
      key === undefined ? seq : (getOwn(changed, key) ?? 0);
    let next = Math.min(upTo, lastChangeIn(this.head));
    let waiting: Write[] = [];
    /** The value after the last of those. */
    let known = upTo >= lastChangeIn(this.head) ? field.isolate(this.head.payload) : undefined;
    async function* settle(base: Json, from: number): AsyncGenerator<FieldChange> {
      const writes = waiting.splice(from);
      known = base;
      if (writes.length > 0) yield* backwards(field, base, await replay(base, writes), writes);
    }

    for (let span = FIRST_SCAN; next >= 0; span = Math.min(span * 4, LONGEST_SCAN)) {
      const newest = waiting.at(-1)?.by.seq ?? next;
      const { from, entries } = await this.scan(field, next, span);
      const found: Write[] = [];
      for (const entry of entries) {
        await giveWay();
        const write = field.writeOf(entry);
        if (!write) return yield* this.changes(path, newest, new Field(path, 0));
        if (write.patch.length > 0) found.push(write);
      }
      waiting = found.concat(waiting);
      next = from - 1;

      // Skipping ahead passes over the writes to other keys, so what is known of those may be too new.
      const isWidened = field.stem === "" && key !== undefined;
      const appends = known === undefined || isWidened ? undefined : undoAppends(known, waiting);
      if (appends?.count) yield* settle(applyPatch(known ?? null, appends.patch), waiting.length - appends.count);
      if (from === 0) return yield* settle({}, 0);
      const setter = waiting.findIndex(({ sets }) => sets);
      if (setter >= 0) yield* settle(await replay({}, waiting.slice(setter, setter + 1)), setter + 1);

      // Where nothing waits, a snapshot serves only to skip ahead, and it knows of top-level keys alone.
      if (waiting.length === 0 && (found.length > 0 || field.stem.lastIndexOf("/") > 0)) continue;
      // A write that sets the field is most likely settled by the next one back, which costs less than a snapshot.
      if (setter >= 0 && found.length > 1) continue;
      const snapshot = await this.snapshot(next, (waiting.at(-1)?.by.seq ?? newest) - 1);
      if (!snapshot) continue;
      yield* settle(field.isolate(snapshot.payload), waiting.findLastIndex(({ by }) => by.seq <= snapshot.seq) + 1);
      next = Math.min(next, lastChangeIn(snapshot));
      waiting = waiting.filter(({ by }) => by.seq <= lastChangeIn(snapshot));
      if (next < from - 1) span = FIRST_SCAN / 4;
    }
  }

  async payloadAt(seq: number): Promise<Json> {
    const state = await this.runtime.heads.checkpoint(this.head.session_id, seq);
    if (!state) throw noSession(this.head.session_id);
    return state.payload;
  }

  /** Looks through up to `span` entries that end at `upTo`. Those that cannot matter stay in the database. */
  private async scan(field: Field, upTo: number, span: number): Promise<Scan> {
    const name = `${upTo} ${span} ${field.stem}`;
    const kept = this.scans.get(name);
    if (kept) return kept;
    const { rows } = await this.runtime.database.pool.query<{ seq: number; body: string | null }>(SCAN, [
      this.head.session_id,
      upTo - span + 1,
      upTo,
      field.marks,
    ]);
    if (!rows[0]) throw noSession(this.head.session_id);
    const scan: Scan = { from: rows[0].seq, entries: [], bytes: 0 };
    for (const { body } of rows) {
      if (body === null) continue;
      scan.entries.push(await parseEntry(body));
      scan.bytes += body.length;
      if (scan.bytes > STRETCH_BYTES) await awaitRoom(SPARE_BYTES);
    }
    this.scans.set(name, scan);
    return scan;
  }

  /** The state at the oldest snapshot in a range. */
  private async snapshot(from: number, to: number): Promise<SessionState | undefined> {
    const { session_id } = this.head;
    const sql = "SELECT seq FROM snapshots WHERE session_id = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq LIMIT 1";
    const [row] = (await this.runtime.database.pool.query<{ seq: number }>(sql, [session_id, from, to])).rows;
    return row && this.runtime.heads.checkpoint(session_id, row.seq);
  }
}

// Its first row, which has no body, says how far back it looked.
const SCAN = `WITH scanned AS (
    SELECT seq, body FROM (
      SELECT seq, body, sum(octet_length(body)) OVER (ORDER BY seq DESC) - octet_length(body) AS bytes_after
      FROM entries WHERE session_id = $1 AND seq BETWEEN $2 AND $3) AS span
    WHERE bytes_after < ${SCAN_BYTES})
  (SELECT seq, NULL AS body FROM scanned ORDER BY seq LIMIT 1)
  UNION ALL
  SELECT seq, body FROM scanned
    WHERE seq = 0 OR EXISTS (SELECT FROM unnest($4::text[]) AS mark WHERE strpos(body, mark) > 0)
  ORDER BY seq, body NULLS FIRST`;

/** Many writes go in one patch, which copies a long list once and not once for each. */
async function replay(base: Json, writes: Write[]): Promise<Json> {
  const patch: Patch = [];
  for (const write of writes) for (const operation of write.patch) patch.push(operation);
  const owned = new Set<object>();
  let value = base;
  for (let start = 0; start < patch.length; start += OPERATIONS_AT_ONCE) {
    await giveWay();
    value = applyPatch(value, patch.slice(start, start + OPERATIONS_AT_ONCE), { owned });
  }
  return value;
}

/** Patches only go forward. Halving gives the values in reverse while it holds a few of them at a time. */
async function* backwards(field: Field, first: Json, last: Json, writes: Write[]): AsyncGenerator<FieldChange> {
  const before = writes[0]?.by.seq === 0 ? undefined : valueAt(first, field.tokens);
  const after = valueAt(last, field.tokens);
  if (before === after && writes.every(({ passesBy }) => passesBy)) return;
  const end = `${field.path}/-`;
  if (Array.isArray(after) && writes.every(({ patch }) => patch.every(({ op, path }) => op === "add" && path === end)))
    return yield* growthsOf(after, writes);
  const [only] = writes;
  if (only && writes.length === 1) {
    if (!jsonIdentical(before, after)) yield { ...only.by, before, after };
    return;
  }
  const half = writes.length >> 1;
  await giveWay();
  const appends = undoAppends(last, writes.slice(half));
  const middle =
    appends.count === writes.length - half
      ? applyPatch(last, appends.patch)
      : await replay(first, writes.slice(0, half));
  yield* backwards(field, middle, last, writes.slice(half));
  yield* backwards(field, first, middle, writes.slice(0, half));
}
