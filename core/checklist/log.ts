import type { JsonObject } from "../json/json.ts";
import type { SeenStep } from "./judge.ts";
import type { Source } from "./tally.ts";

/** One raw object of a handoff log. */
export interface LoggedHandoff {
  source: Source;
  /** `envelope` has the whole step_log, `single_step` has agent_metadata, and `other` tells of no step. */
  shape: "envelope" | "single_step" | "bare_id" | "other";
  session_id?: string;
  /** The anchors that it is without. */
  lacks: string[];
  pipeline?: string;
  version?: string;
  task?: string;
  to?: string;
  steps: SeenStep[];
  /** What is wrong with the steps that could not be put in `steps`. */
  faults: string[];
  payload?: JsonObject;
  epoch?: string;
  status?: string;
  /** It names a review or a decision. */
  reviewed: boolean;
  systems?: string[];
}
