import { z } from "zod";
import { type Change, jsonObject, label, wholeNumber } from "./common.ts";

export const draftRequest = z.strictObject({
  agent: label(),
  output: jsonObject.describe("As far as it has been generated. Its top-level keys are those of the payload"),
  epoch: wholeNumber().optional(),
});
export type DraftRequest = z.infer<typeof draftRequest>;

/** A predicted output that is not in the payload. */
export interface SessionDraft {
  agent: string;
  /** What approving it would do to the payload. */
  changes: Change[];
  /** Null while the agent is still generating. */
  review_id: string | null;
  /** Null once it is proposed. */
  updated_at: string | null;
}
