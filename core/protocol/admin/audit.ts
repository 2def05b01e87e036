import { z } from "zod";
import { change, jsonValue, label, note, pageQuery, timestamp, wholeNumber } from "../common.ts";
import { ours, sessionId } from "../contents.ts";
import { action } from "../session.ts";

export const AUDIT_ACTIONS = [
  "review.decided",
  "review.triaged",
  "review.escalated",
  "session.edited",
  "session.reverted",
  "session.flagged",
  "session.cancelled",
  "session.migrated",
  "session.forked",
  "step.marked",
  "step.unmarked",
  "spot_check.finished",
  "approval.given",
  "approval.withdrawn",
  "approval.declined",
  "approval.lapsed",
  "pipeline.registered",
  "pipeline.loosened",
  "pipeline.acknowledged",
  "fix.started",
  "fix.stopped",
  "fix.resumed",
  "fix.saved",
  "fix.automated",
  "fix.deleted",
  "secret.revealed",
  "key.created",
  "key.revoked",
  "person.invited",
  "person.joined",
  "person.changed",
  "person.password_reset",
  "setting.changed",
  "notification.sent",
  "data.exported",
  "data.imported",
  "data.erased",
  "data.expired",
  "demo.removed",
] as const;
export const auditAction = z.enum(AUDIT_ACTIONS);
export type AuditAction = z.infer<typeof auditAction>;

const actorKinds = z
  .enum(["person", "key", "fix", "rule", "system", "unverified"])
  .describe("`system` is Holdshort or its command line, and `unverified` a name that was given without sign-in");
export type ActorKind = z.infer<typeof actorKinds>;

export function actorKind(actorId: string): ActorKind {
  if (actorId.startsWith("per_")) return "person";
  if (actorId.startsWith("key_")) return "key";
  if (actorId.startsWith("saved_")) return "fix";
  if (actorId.startsWith("rule_")) return "rule";
  return actorId === "local" ? "unverified" : "system";
}

export const auditEvent = z
  .object({
    audit_id: ours,
    at: ours,
    actor: ours,
    actor_id: ours.describe("The account or key; `local` where there is no sign-in"),
    action: auditAction,
    session_id: sessionId.nullable(),
    review_id: ours.nullable(),
    pipeline: ours.nullable(),
    what: z.string(),
    why: z.string().nullable(),
    actor_kind: actorKinds,
    actor_name: ours.describe("What they are called now. `actor` is what they were called then"),
  })
  .meta({ id: "AuditEvent" });
export type AuditEvent = z.infer<typeof auditEvent>;

export const auditActor = auditEvent.pick({ actor_id: true, actor_kind: true, actor_name: true });
export type AuditActor = z.infer<typeof auditActor>;

export const auditFilter = z.object({
  actor: label(400).optional().describe("The name on the record, whoever bore it"),
  actor_id: label().optional().describe("One account or key, under any of its names"),
  action: auditAction.optional(),
  session_id: label().optional(),
  pipeline: label().optional(),
  since: timestamp.optional(),
  until: timestamp.optional(),
});
export type AuditFilter = z.infer<typeof auditFilter>;

export const auditQuery = auditFilter.extend(pageQuery.shape);
export type AuditQuery = z.infer<typeof auditQuery>;

export const auditFeedQuery = pageQuery.extend({
  after: wholeNumber().optional().describe("The last position that you have. Default 0, for the whole log"),
});
export type AuditFeedQuery = z.infer<typeof auditFeedQuery>;

export const auditFeedItem = auditEvent.extend({ position: z.int().describe("Counts from 1, without gaps") });
export type AuditFeedItem = z.infer<typeof auditFeedItem>;

export const auditExportQuery = auditFilter.extend({
  format: z.enum(["jsonl", "csv"]).optional().describe("Default jsonl"),
});
export type AuditExportQuery = z.infer<typeof auditExportQuery>;

export const firstApproval = z
  .object({
    approval_id: ours,
    session_id: sessionId,
    review_id: ours.nullable(),
    seq: z.int().describe("It lapses once the session has moved past this"),
    what: z.string(),
    action: action.optional().describe("Where it decides a review"),
    revert_to: z.int().optional(),
    diff: z.array(change),
    answer: jsonValue.optional().describe("To a question"),
    next: ours.optional().describe("The stage that was chosen to go on at"),
    note: z.string().nullable(),
    actor: ours,
    yours: z.boolean(),
    created_at: ours,
  })
  .meta({ id: "FirstApproval" });
export type FirstApproval = z.infer<typeof firstApproval>;

export const approvalNote = z.strictObject({ note: note.optional().describe("Yours, for the audit log") });
export type ApprovalNote = z.infer<typeof approvalNote>;

export const approvalDismissal = z.object({
  outcome: z.enum(["withdrawn", "declined"]).describe("Withdrawn if it was your own"),
});
export type ApprovalDismissal = z.infer<typeof approvalDismissal>;

export const waitingApproval = ours.optional().describe("Under four eyes: the first approval that it left");

/** Whether a fix or a migration left a session as it was only because it takes two people. */
export function gotFirstApproval({ approval_id }: { approval_id?: string }): boolean {
  return approval_id !== undefined;
}

export const verification = z.object({
  session_id: sessionId,
  entries: z.int(),
  head_hash: ours.nullable(),
  faults: z.array(z.string()),
});
export type Verification = z.infer<typeof verification>;
