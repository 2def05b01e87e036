import { z } from "zod";
import { change, label, payload, wholeNumber } from "./common.ts";
import { ours } from "./contents.ts";

export const draftRequest = z.strictObject({
  agent: label(),
  output: payload.describe("As far as it has been generated. Its top-level keys are those of the payload"),
  epoch: wholeNumber().optional(),
});
export type DraftRequest = z.infer<typeof draftRequest>;

/** A predicted output that is not in the payload. */
export const sessionDraft = z.object({
  agent: ours,
  changes: z.array(change).describe("What approving it would do to the payload"),
  review_id: ours.nullable().describe("Null while the agent is still generating"),
  updated_at: ours.nullable().describe("Null once it is proposed"),
});
export type SessionDraft = z.infer<typeof sessionDraft>;
