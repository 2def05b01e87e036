import { z } from "zod";
import { identifier, label, madePointer, wholeNumber } from "./common.ts";
import { ours, sessionId } from "./contents.ts";
import { session, sessionStatus, userContext } from "./session.ts";

/** What ties a handoff to its run. */
export const ANCHORS = ["/session_id", "/user_context/user_id", "/user_context/originating_task"];

const restored = z.array(madePointer).describe("The paths that the object lacked and the store supplied");

/** How an entry came by handoff. */
export const handoffFacts = z
  .object({ to: ours.nullable(), shape: z.enum(["envelope", "metadata", "partial"]), restored })
  .meta({ id: "HandoffFacts" });
export type HandoffFacts = z.infer<typeof handoffFacts>;
export type HandoffShape = HandoffFacts["shape"];

export const handoffQuery = z.object({
  to: label().optional().describe("The agent that is about to receive the object"),
  pipeline: identifier().optional().describe("For a new session, where the object names none"),
});
export type HandoffQuery = z.infer<typeof handoffQuery>;

const unapplied = z
  .array(madePointer)
  .optional()
  .describe("The payload paths whose value in the object the session does not hold. Absent where there are none.");

export const handoffAnswer = session.extend({ restored, unapplied }).meta({ id: "HandoffAnswer" });
export type HandoffAnswer = z.infer<typeof handoffAnswer>;

export const candidate = z
  .object({
    session_id: sessionId,
    pipeline: ours.nullable(),
    status: sessionStatus,
    next: z.array(ours),
    user_context: userContext,
    updated_at: ours,
    reasons: z.array(z.string()),
  })
  .meta({ id: "Candidate" });
export type Candidate = z.infer<typeof candidate>;

export const attachRequest = z.strictObject({
  session_id: identifier().optional().describe("The session that the object belongs to"),
  user_context: userContext.optional().describe("In place of session_id: starts a new session"),
  pipeline: identifier().optional().describe("For the new session"),
  agent: label().optional().describe("Whose output it is, where the object tells of no step"),
  expected_seq: wholeNumber().optional().describe("Refuses a session that has moved since the preview"),
  dry_run: z.boolean().optional(),
});
export type AttachRequest = z.infer<typeof attachRequest>;
