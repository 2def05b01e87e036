import { type Change, type Page, wholeNumber } from "../../core/protocol/common.ts";
import type { Entry, EntryDetail, EntryQuery, TimelineItem } from "../../core/protocol/entry.ts";
import type { RevertPreview } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import { evolve } from "../../core/session/evolve.ts";
import { boundedChanges } from "../../core/session/history/changes.ts";
import { toTimelineItem } from "../../core/session/history/timeline.ts";
import { payloadOfBranch } from "../../core/session/merge.ts";
import { previewRevert } from "../../core/session/repairs/revert.ts";
import { isLive, type SessionState } from "../../core/session/state.ts";
import { decodeCursor, encodeCursor, pageSize } from "../db/paging.ts";
import { paced } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { selectEntries } from "../store/history.ts";
import { parseEntry, readEntry } from "../store/parsed-entries.ts";
import { contractOf, readCheckpoint, readHead } from "../store/state.ts";
import { withPayloadNote } from "./imports.ts";

const LARGEST_TIMELINE_PAGE = 2000;

export function listEntries(
  runtime: Runtime,
  sessionId: string,
  query: EntryQuery,
): Promise<Page<Entry & { abandoned: boolean }>> {
  return entryPage(runtime, sessionId, query, pageSize(query), (entry, head) => ({
    ...entry,
    abandoned: !isLive(head, entry.seq),
  }));
}

export function listTimeline(runtime: Runtime, sessionId: string, query: EntryQuery): Promise<Page<TimelineItem>> {
  const size = Math.min(query.limit ?? LARGEST_TIMELINE_PAGE, LARGEST_TIMELINE_PAGE);
  return entryPage(runtime, sessionId, query, size, toTimelineItem);
}

async function entryPage<Item>(
  runtime: Runtime,
  sessionId: string,
  query: EntryQuery,
  size: number,
  toItem: (entry: Entry, head: SessionState) => Item,
): Promise<Page<Item>> {
  const { state } = await readHead(runtime, sessionId);
  const from = decodeCursor(query, wholeNumber()) ?? query.from ?? 0;
  const stored = await selectEntries(runtime.database.pool, sessionId, from, Math.min(state.seq, from + size - 1));
  const next = from + stored.length;
  const items: Item[] = [];
  for (const { body } of stored) items.push(toItem(await parseEntry(body), state));
  return {
    items,
    next_cursor: stored.length > 0 && next <= state.seq ? encodeCursor(next) : null,
  };
}

export async function getEntry(runtime: Runtime, sessionId: string, seq: number): Promise<EntryDetail> {
  const entry = await readEntry(runtime.database.pool, sessionId, seq);
  if (!entry) throw new Refusal("not_found", `Session ${sessionId} has no entry ${seq}.`);
  if (entry.kind === "start") return { entry, changes: await paced(boundedChanges({}, entry.payload)) };
  if (!entry.patch && !entry.result) return { entry, changes: [] };
  const before = await readCheckpoint(runtime, sessionId, seq - 1);
  const after = evolve(before, entry);
  // A branch's change reaches the payload only at the merge, so it is shown as if that branch were the only one.
  const payload = entry.result
    ? payloadOfBranch(after, await contractOf(runtime, before), entry.branch ?? entry.actor)
    : after.payload;
  return { entry, changes: await paced(boundedChanges(before.payload, payload)) };
}

export async function diffCheckpoints(
  runtime: Runtime,
  sessionId: string,
  from: number,
  to: number,
): Promise<Change[]> {
  // The older one first, so that the newer can be made from it and share what did not change.
  const older = await readCheckpoint(runtime, sessionId, Math.min(from, to));
  const newer = await readCheckpoint(runtime, sessionId, Math.max(from, to));
  const [one, other] = from < to ? [older, newer] : [newer, older];
  return paced(boundedChanges(one.payload, other.payload));
}

export async function getRevertPreview(runtime: Runtime, sessionId: string, to: number): Promise<RevertPreview> {
  const checkpoint = await readCheckpoint(runtime, sessionId, to);
  const preview = await paced(previewRevert((await readHead(runtime, sessionId)).state, checkpoint));
  return withPayloadNote(runtime, checkpoint, preview);
}
