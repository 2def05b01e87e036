import { z } from "zod";
import { label, note, timestamp, wholeNumber } from "../common.ts";
import { DEFAULT_CLAIM_MS } from "../constants.ts";
import { ours, sessionId } from "../contents.ts";
import { reviewQuery } from "./review.ts";
import { priority, routing } from "./routing.ts";

const claimMs = wholeNumber(1, 86_400_000).optional().describe(`Default ${DEFAULT_CLAIM_MS}; claim again to keep it`);

export const claimRequest = z.strictObject({
  claim_ms: claimMs,
  take_over: z.boolean().optional().describe("Takes it from whoever has it"),
});
export type ClaimRequest = z.infer<typeof claimRequest>;

export const claimNextRequest = z.strictObject({
  ...reviewQuery.omit({ status: true, limit: true, cursor: true }).shape,
  claim_ms: claimMs,
  release: label().optional().describe("A review of yours to let go of, and not be given again"),
});
export type ClaimNextRequest = z.infer<typeof claimNextRequest>;

export const triageRequest = z.strictObject({
  review_ids: z.array(label()).min(1).max(2000),
  assigned_to: label().optional(),
  priority: priority.optional(),
  due_at: timestamp.optional(),
  ...routing.pick({ team: true, reserved: true, escalate_to: true }).shape,
  clear: z.array(z.enum(["assigned_to", "due_at", "team", "reserved", "escalate_to"])).optional(),
});
export type TriageRequest = z.infer<typeof triageRequest>;

export const triageAnswer = z.object({
  changed: z.int(),
  deadlines_kept: z
    .int()
    .optional()
    .describe("How many kept their due time, because their gate decides by itself then"),
  closed: z.int().optional().describe("How many were not open"),
});
export type TriageAnswer = z.infer<typeof triageAnswer>;

export const commentRequest = z.strictObject({ text: note.regex(/\S/, "must not be blank") });

export const comment = z
  .object({
    comment_id: ours,
    session_id: sessionId.nullable(),
    review_id: ours.nullable(),
    actor: ours,
    text: z.string(),
    created_at: ours,
  })
  .meta({ id: "Comment" });
export type Comment = z.infer<typeof comment>;
