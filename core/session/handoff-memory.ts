import { type Owned, withMember } from "../json/owned.ts";
import type { Entry } from "../protocol/entry.ts";
import { keysChanged } from "./payload.ts";
import type { SessionState } from "./state.ts";

const MOST_DIGESTS = 8;

/** Notes on `state` what it takes to tell a repeated or an outdated handoff. An ordinary step adds nothing. */
export function rememberForHandoffs(state: SessionState, previous: SessionState, entry: Entry, owned?: Owned): void {
  const { kind, seq, patch } = entry;
  if ((kind === "step" || kind === "handoff") && entry.digest !== undefined) {
    state.digests = [...(previous.digests ?? []), entry.digest].slice(-MOST_DIGESTS);
  }
  if (kind === "step" && entry.sent_index !== undefined) {
    state.sent_indexes = withMember(previous.sent_indexes, String(seq), entry.sent_index, owned);
  }
  if (kind === "revert") {
    const steps = [...(previous.abandoned ?? []), ...previous.step_log.slice(entry.steps_kept)];
    const restored = new Set(entry.steps_restored.map((step) => step.seq));
    state.abandoned = steps.filter((step) => !restored.has(step.seq));
  }
  if (patch && (kind === "edit" || kind === "revert" || entry.discards)) {
    const repair = { seq, keys: keysChanged(previous.payload, state.payload, patch), undoes: kind !== "edit" };
    state.repairs = [...(previous.repairs ?? []), repair];
  }
}
