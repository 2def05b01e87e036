import { getOwn } from "../json/json.ts";
import { rebase } from "../json/rebase.ts";
import type { PendingWrite } from "../protocol/thread.ts";
import type { History } from "./history.ts";
import type { StoredCheckpoint } from "./stored.ts";

/**
 * What a node wrote before its sibling paused is applied only when all have finished, and so on top of any edit. These
 * are such writes with the edit made in them. Only the graph knows whether the write as it is would wipe the edit out.
 */
export function editedWrites(history: History, stored: StoredCheckpoint): PendingWrite[] {
  const edits = history.edits.filter((edit) => edit.seq > stored.place.seq && history.isLive(edit));
  if (edits.length === 0 || !history.isLatest(stored)) return [];
  const [saved, now] = [history.valuesOf(stored, false), history.valuesOf(stored, true)];
  return history.writesOf(stored.ns, stored.id).flatMap(({ task, channel, value, place }) => {
    const edited = getOwn(now, channel);
    if (edited === undefined || !edits.some(({ seq, keys }) => seq > place.seq && keys.includes(channel))) return [];
    return { task, channel, value: rebase(value, getOwn(saved, channel) ?? null, edited) };
  });
}
