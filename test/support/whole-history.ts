import { jsonIdentical } from "../../core/json/equal.ts";
import { applyPatch } from "../../core/json/patch.ts";
import { parsePointer, valueAt } from "../../core/json/pointer.ts";
import { accepts } from "../../core/session/history/blame.ts";
import { pastValueIn } from "../../core/session/history/restore.ts";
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

const payloadAfter = ([start, ...rest]) =>
  applyPatch(
    start.payload,
    rest.flatMap(({ patch = [] }) => patch),
  );

/** What rules ask of history, answered from those changes. */
export function factsFrom(entries) {
  return {
    valueToRestore(state, contract, path) {
      const present = pastValueIn(state.payload, path);
      const had = changesFrom(entries, path).filter(({ after }) => after !== undefined);
      const live = had.filter(({ seq }) => isLive(state, seq));
      const others = (live.length > 0 ? live : had)
        .slice(0, 20)
        .filter(({ after }) => !jsonIdentical(after, present?.value))
        .map(({ seq, after }) => ({
          ...(present ?? pastValueIn(payloadAfter(entries.slice(0, seq + 1)), path)),
          value: after,
        }));
      return others.find((past) => accepts(state, contract, path, past)) ?? others[0] ?? present;
    },
    writtenByAgents: (state, paths) =>
      paths.filter((path) =>
        changesFrom(entries, path).some(
          ({ seq, kind }) => ["step", "merge", "handoff", "decision"].includes(kind) && isLive(state, seq),
        ),
      ),
  };
}
