import { z } from "zod";
import { waitingApproval } from "./admin/audit.ts";
import { change, fieldError, identifier, note, pageQuery, wholeNumber } from "./common.ts";
import { ours, sessionId } from "./contents.ts";

export const migrateRequest = z.strictObject({
  to: identifier(),
  expected_seq: wholeNumber().optional(),
  dry_run: z.boolean().optional(),
  note: note.optional(),
});
export type MigrateRequest = z.infer<typeof migrateRequest>;

export const bulkMigrateRequest = z.strictObject({
  ...migrateRequest.omit({ expected_seq: true }).shape,
  ...pageQuery.shape,
  from: identifier().optional().describe("Default: every other version"),
  session_ids: z.array(identifier()).max(200).optional().describe("Default: every running or waiting session"),
});
export type BulkMigrateRequest = z.infer<typeof bulkMigrateRequest>;

export const migrationResult = z
  .object({
    session_id: sessionId,
    from: ours,
    outcome: z.enum(["migrated", "would_migrate", "refused"]),
    diff: z.array(change),
    errors: z.array(fieldError),
    review_id: ours.nullable(),
    approval_id: waitingApproval,
  })
  .meta({ id: "MigrationResult" });
export type MigrationResult = z.infer<typeof migrationResult>;
