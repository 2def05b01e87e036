import { jsonIdentical } from "../../json/equal.ts";
import type { Json } from "../../json/json.ts";
import { applyPatch } from "../../json/patch.ts";
import { parsePointer, valueAt } from "../../json/pointer.ts";
import type { Entry, EntryKind } from "../../protocol/entry.ts";

/** A value that a path took at some entry; undefined where that entry removed it. */
export interface PastValue {
  seq: number;
  kind: EntryKind;
  actor: string;
  timestamp: string;
  step_index?: number;
  value: Json | undefined;
}

/** Follows some payload paths through a session's entries, which are added oldest first. */
export class FieldHistory {
  /** For each path, its values, oldest first. */
  readonly values: ReadonlyMap<string, PastValue[]>;
  private payload: Json = {};

  constructor(paths: readonly string[]) {
    this.values = new Map(paths.map((path) => [path, []]));
  }

  add(entry: Entry): void {
    if (entry.kind === "start") this.payload = entry.payload;
    else if (entry.patch) this.payload = applyPatch(this.payload, entry.patch);
    else return;

    const { seq, kind, timestamp } = entry;
    const step_index = entry.kind === "step" ? entry.step_index : undefined;
    for (const [path, values] of this.values) {
      const value = valueAt(this.payload, path);
      const actor = authorOf(entry, path);
      if (!jsonIdentical(value, values.at(-1)?.value)) values.push({ seq, kind, actor, timestamp, step_index, value });
    }
  }
}

/** A merge only carries what the branches wrote. */
function authorOf(entry: Entry, path: string): string {
  if (entry.kind !== "merge") return entry.actor;
  const [key] = parsePointer(path);
  return entry.writers.find((writers) => writers.key === key)?.agents.join(", ") ?? entry.actor;
}
