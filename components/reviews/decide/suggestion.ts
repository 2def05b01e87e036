import type { Change } from "@/core/protocol/common.ts";
import type { FixRepair } from "@/core/protocol/reviews/fix.ts";

/** A repair that takes one click: the server's suggestion, which comes with its diff, or a saved fix. */
export interface Suggestion {
  title: string;
  repair: FixRepair;
  diff?: Change[];
}
