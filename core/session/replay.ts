import { type Owned, staysWithinKeys } from "../json/owned.ts";
import type { Entry } from "../protocol/entry.ts";
import { evolve } from "./evolve.ts";
import type { SessionState } from "./state.ts";

/**
 * Folds entries in time that follows their size: what it has copied once, it goes on changing in place. The state that
 * it begins from is never changed.
 */
export class Replay {
  private state: SessionState | null;
  private owned: Owned | undefined;

  constructor(from: SessionState | null = null) {
    this.state = from;
  }

  /** The state after the entry. The next `add` may change it and its parts, unless `keep` is called first. */
  add(entry: Entry): SessionState {
    this.owned = needsBothSides(entry) ? undefined : (this.owned ?? new WeakSet());
    this.state = evolve(this.state, entry, undefined, this.owned);
    return this.state;
  }

  /** The state so far, which nothing will change. The next entry pays for a copy of what it touches. */
  keep(): SessionState | null {
    this.owned = undefined;
    return this.state;
  }
}

/** Whether the state after this entry holds on to a payload, or is worked out from the one before. */
function needsBothSides({ kind, held, opens, discards, patch }: Entry): boolean {
  return Boolean(
    kind === "edit" || kind === "revert" || held || opens || discards || (patch && !staysWithinKeys(patch)),
  );
}
