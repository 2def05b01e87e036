import { jsonIdentical } from "../../core/json/equal.ts";
import { applyPatch } from "../../core/json/patch.ts";
import { parsePointer, valueAt } from "../../core/json/pointer.ts";
import { accepts } from "../../core/session/history/blame.ts";
import { isLive } from "../../core/session/state.ts";

/** A field's changes, newest first, found the plain way: by replaying every entry and keeping every value. */
export function changesFrom(entries, path) {
  const changes = [];
  let payload = {};
  for (const entry of entries) {
    const before = entry.seq === 0 ? undefined : valueAt(payload, path);
    payload = entry.kind === "start" ? entry.payload : applyPatch(payload, entry.patch ?? []);
    const after = valueAt(payload, path);
    const { seq, kind, timestamp, step_index } = entry;
    const actor = entry.writers?.find(({ key }) => key === parsePointer(path)[0])?.agents.join(", ") ?? entry.actor;
    if (!jsonIdentical(before, after)) changes.unshift({ seq, kind, actor, timestamp, step_index, before, after });
  }
  return changes;
}

/** What rules ask of history, answered from those changes. */
export function factsFrom(entries) {
  return {
    valueToRestore(state, contract, path) {
      const present = valueAt(state.payload, path);
      const had = changesFrom(entries, path).filter(({ after }) => after !== undefined);
      const live = had.filter(({ seq }) => isLive(state, seq));
      const others = (live.length > 0 ? live : had).slice(0, 20).filter(({ after }) => !jsonIdentical(after, present));
      const found = others.find(({ after }) => accepts(state, contract, path, after)) ?? others[0];
      return found ? found.after : present;
    },
    writtenByAgents: (state, paths) =>
      paths.filter((path) =>
        changesFrom(entries, path).some(
          ({ seq, kind }) => ["step", "merge", "handoff", "decision"].includes(kind) && isLive(state, seq),
        ),
      ),
  };
}
