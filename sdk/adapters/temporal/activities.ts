import type { Ledger } from "../engines/ledger.ts";

/** The activities that a worker runs for its workflows' sessions. */
export interface HoldshortActivities {
  holdshortStart: Ledger["start"];
  holdshortNote: Ledger["note"];
  holdshortWait: Ledger["wait"];
}
