import { canonicalJson, jsonIdentical } from "../../core/json/equal.ts";
import type { Verification } from "../../core/protocol/admin/audit.ts";
import { label, type Page, type PageQuery } from "../../core/protocol/common.ts";
import { Refusal } from "../../core/refusal.ts";
import { Replay } from "../../core/session/replay.ts";
import { type SessionState, statusOf } from "../../core/session/state.ts";
import { decodeCursor, pageSize, toPage } from "../db/paging.ts";
import { SPARE_BYTES } from "../heap.ts";
import { giveWay } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { parsePaced } from "../store/fold.ts";
import { chainHash } from "../store/heads.ts";
import { historiesOf } from "../store/histories.ts";
import { type StoredEntry, selectSnapshot } from "../store/history.ts";
import { parseEntry } from "../store/parsed-entries.ts";
import { noSession } from "../store/state.ts";

export async function verifySessions(
  runtime: Runtime,
  query: PageQuery & { session_id?: string },
): Promise<Page<Verification>> {
  const size = pageSize(query);
  const rows = await runtime.database.prisma.session.findMany({
    where: { session_id: { equals: query.session_id, gt: decodeCursor(query, label()) } },
    select: { session_id: true, seq: true, status: true, head_hash: true },
    orderBy: { session_id: "asc" },
    take: size + 1,
  });
  if (query.session_id !== undefined && rows.length === 0) throw noSession(query.session_id);
  const page = toPage(
    rows,
    size,
    (row) => row,
    (row) => row.session_id,
  );
  const histories = historiesOf(runtime.database.pool, page.items);
  const snapshots = await runtime.database.prisma.snapshot.findMany({
    where: { session_id: { in: page.items.map((row) => row.session_id) } },
    select: { session_id: true, seq: true },
  });
  const items: Verification[] = [];
  for (const row of page.items) {
    const head = { ...row, hash: Buffer.from(row.head_hash).toString("hex") };
    const snapshotsAt = new Set(snapshots.flatMap(({ session_id, seq }) => (session_id === row.session_id ? seq : [])));
    items.push(await verifySession(runtime, head, histories.of(row.session_id), snapshotsAt));
  }
  return { ...page, items };
}

/** Replays a session from its first entry, trusting neither the cache nor the snapshots. */
async function verifySession(
  { database }: Runtime,
  head: { session_id: string; seq: number; status: string; hash: string },
  history: AsyncIterable<StoredEntry>,
  snapshotsAt: Set<number>,
): Promise<Verification> {
  const { session_id } = head;
  const faults: string[] = [];
  const replay = new Replay();
  let state: SessionState | null = null;
  let hash: string | undefined;
  let entries = 0;
  const result = (): Verification => ({ session_id, entries, head_hash: hash ?? null, faults });
  const stop = (fault: string): Verification => ({ ...result(), faults: [...faults, fault] });

  for await (const stored of history) {
    if (stored.seq !== entries) return stop(`entry ${entries} is missing`);
    hash = chainHash(hash, stored.body);
    if (hash !== stored.hash)
      return stop(`entry ${stored.seq} does not match its hash: it was changed after it was written`);
    try {
      state = replay.add(await parseEntry(stored.body));
    } catch (error) {
      throwIfOverloaded(error);
      return stop(`entry ${stored.seq} cannot be replayed`);
    }
    entries += 1;
    if (!snapshotsAt.has(stored.seq)) continue;
    const snapshot = await selectSnapshot(database.pool, session_id, stored.seq - 1, stored.seq);
    if (snapshot && !(snapshot.hash === hash && (await holds(snapshot.state, state))))
      faults.push(`the snapshot at ${stored.seq} differs from a replay`);
  }
  if (entries <= head.seq) return stop(`entry ${entries} is missing`);
  if (hash !== head.hash) return stop("the last entry is not the one that the session's head names");
  if (state && statusOf(state) !== head.status)
    return stop(`the session is listed as ${head.status}, and its history says ${statusOf(state)}`);
  return result();
}

async function holds(snapshotText: string, replayed: SessionState): Promise<boolean> {
  try {
    const snapshot = await parsePaced<SessionState>(snapshotText, SPARE_BYTES);
    await giveWay();
    if (!jsonIdentical(snapshot.payload, replayed.payload)) return false;
    await giveWay();
    return canonicalJson({ ...snapshot, payload: null }) === canonicalJson({ ...replayed, payload: null });
  } catch (error) {
    throwIfOverloaded(error);
    return false;
  }
}

/** A server that is short of memory has found no fault in the history. */
function throwIfOverloaded(error: unknown): void {
  if (error instanceof Refusal && error.code === "overloaded") throw error;
}
