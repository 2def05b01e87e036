import { type Change, type Page, wholeNumber } from "../../core/protocol/common.ts";
import type {
  Entry,
  EntryDetail,
  EntryQuery,
  ListEntriesQuery,
  ListedEntry,
  TimelineItem,
} from "../../core/protocol/entry.ts";
import type { RevertPreview } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import { evolve } from "../../core/session/evolve.ts";
import { boundedChanges } from "../../core/session/history/changes.ts";
import { toTimelineItem } from "../../core/session/history/timeline.ts";
import { payloadOfBranch } from "../../core/session/merge.ts";
import { previewRevert } from "../../core/session/repairs/revert.ts";
import { isLive, type SessionState } from "../../core/session/state.ts";
import { decodeCursor, encodeCursor, pageSize } from "../db/paging.ts";
import { giveWay, paced } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { selectEntries } from "../store/history.ts";
import { parseEntry, readEntry } from "../store/parsed-entries.ts";
import { contractOf, readCheckpoint, readHead } from "../store/state.ts";
import { withPayloadNote } from "./imports.ts";
import { digestOf, gatherEach, tellEach } from "./telling.ts";

const LARGEST_TIMELINE_PAGE = 2000;

export async function listEntries(
  runtime: Runtime,
  sessionId: string,
  query: ListEntriesQuery,
): Promise<Page<ListedEntry>> {
  const { state, entries, next_cursor } = await entryPage(runtime, sessionId, query, pageSize(query));
  const told = query.summaries === "none" ? [] : await tellEach(runtime, state, entries);
  const items = entries.map((entry, place) => ({
    ...entry,
    abandoned: !isLive(state, entry.seq),
    summary: told[place]?.summary,
  }));
  return { items, next_cursor };
}

export async function listTimeline(
  runtime: Runtime,
  sessionId: string,
  query: EntryQuery,
): Promise<Page<TimelineItem>> {
  const size = Math.min(query.limit ?? LARGEST_TIMELINE_PAGE, LARGEST_TIMELINE_PAGE);
  const { state, entries, next_cursor } = await entryPage(runtime, sessionId, query, size);
  const items: TimelineItem[] = [];
  for (const [place, told] of (await tellEach(runtime, state, entries)).entries()) {
    await giveWay();
    items.push(toTimelineItem(entries[place] as Entry, state, told, digestOf));
  }
  return { items, next_cursor };
}

async function entryPage(
  runtime: Runtime,
  sessionId: string,
  query: EntryQuery,
  size: number,
): Promise<{ state: SessionState; entries: Entry[]; next_cursor: string | null }> {
  const { state } = await readHead(runtime, sessionId);
  const from = decodeCursor(query, wholeNumber()) ?? query.from ?? 0;
  const stored = await selectEntries(runtime.database.pool, sessionId, from, Math.min(state.seq, from + size - 1));
  const next = from + stored.length;
  const entries: Entry[] = [];
  for (const { body } of stored) entries.push(await parseEntry(body));
  return { state, entries, next_cursor: stored.length > 0 && next <= state.seq ? encodeCursor(next) : null };
}

export async function getEntry(runtime: Runtime, sessionId: string, seq: number): Promise<EntryDetail> {
  const entry = await readEntry(runtime.database.pool, sessionId, seq);
  if (!entry) throw new Refusal("not_found", `Session ${sessionId} has no entry ${seq}.`);
  const [gathered] = await gatherEach(runtime, (await readHead(runtime, sessionId)).state, [entry]);
  const isShown = !gathered?.doings.messages && Boolean(entry.patch?.length || entry.result);
  // A call shows its own arguments and result.
  const doings = isShown || entry.call ? undefined : gathered?.doings;
  return { entry, changes: await changesOf(runtime, sessionId, entry), doings };
}

async function changesOf(runtime: Runtime, sessionId: string, entry: Entry): Promise<Change[]> {
  if (entry.kind === "start") return paced(boundedChanges({}, entry.payload));
  if (!entry.patch && !entry.result) return [];
  const before = await readCheckpoint(runtime, sessionId, entry.seq - 1);
  const after = evolve(before, entry);
  // A branch's change reaches the payload only at the merge, so it is shown as if that branch were the only one.
  const payload = entry.result
    ? payloadOfBranch(after, await contractOf(runtime, before), entry.branch ?? entry.actor)
    : after.payload;
  return paced(boundedChanges(before.payload, payload));
}

export async function diffCheckpoints(
  runtime: Runtime,
  sessionId: string,
  from: number,
  to: number,
): Promise<{ changes: Change[]; payload_note?: string }> {
  // The older one first, so that the newer can be made from it and share what did not change.
  const older = await readCheckpoint(runtime, sessionId, Math.min(from, to));
  const newer = await readCheckpoint(runtime, sessionId, Math.max(from, to));
  const [one, other] = from < to ? [older, newer] : [newer, older];
  const changes = await paced(boundedChanges(one.payload, other.payload));
  // After a revert, the newer checkpoint may be the one that stands at an earlier step.
  return withPayloadNote(runtime, older, await withPayloadNote(runtime, newer, { changes }));
}

export async function getRevertPreview(runtime: Runtime, sessionId: string, to: number): Promise<RevertPreview> {
  const checkpoint = await readCheckpoint(runtime, sessionId, to);
  const preview = await paced(previewRevert((await readHead(runtime, sessionId)).state, checkpoint));
  return withPayloadNote(runtime, checkpoint, preview);
}
