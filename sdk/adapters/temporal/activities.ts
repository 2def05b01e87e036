import type { Ledger, Place, Start } from "../engines/ledger.ts";

/** The activities that a worker runs for its workflows' sessions. */
export interface HoldshortActivities {
  holdshortStart(start: Start): Promise<Place>;
  holdshortNote: Ledger["note"];
  holdshortWait: Ledger["wait"];
  /** Fails for as long as Holdshort cannot be reached. */
  holdshortReach(session_id: string): Promise<void>;
}

/** The type of a failure that asking again cannot mend. */
export const REFUSED = "HoldshortRefused";
