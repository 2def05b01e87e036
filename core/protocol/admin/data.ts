import { z } from "zod";
import { expectedFields, label, note, wholeNumber } from "../common.ts";

/** The `type` of an export's first record. */
export const EXPORT_TYPE = "holdshort_export";
export const EXPORT_FORMAT = 2;

export const retention = z
  .strictObject({
    days: wholeNumber(1, 36_500)
      .nullable()
      .describe("How long a session is kept after it ended. Null keeps it for ever"),
  })
  .meta({ id: "Retention" });
export type Retention = z.infer<typeof retention>;

export const retentionChange = retention.extend({ expected: expectedFields(retention) });
export type RetentionChange = z.infer<typeof retentionChange>;

export const erasureRequest = z.strictObject({
  user_id: label(500),
  dry_run: z.boolean().optional().describe("Only counts"),
  note: note.optional().describe("Goes in the audit log, so it should not name the user"),
});
export type ErasureRequest = z.infer<typeof erasureRequest>;

export const erasure = z.object({ sessions: z.int(), unattached_reviews: z.int(), dry_run: z.boolean() });
export type Erasure = z.infer<typeof erasure>;

const exportText = z.string().refine((text) => text.isWellFormed() && !text.includes("\0"), "must be JSON Lines");

export const importPart = z.strictObject({ part: wholeNumber(0, 1_000_000), text: exportText });
export type ImportPart = z.infer<typeof importPart>;

export const restoreRequest = z.strictObject({
  format: wholeNumber(1).describe("From the export's first record"),
  parts: wholeNumber(0, 1_000_000).optional().describe("How many parts were sent ahead of the text"),
  text: exportText.describe("With the parts, whole sessions and other records, without the export's first and last"),
});
export type RestoreRequest = z.infer<typeof restoreRequest>;

export const restoration = z.object({
  sessions: z.int().describe("Sessions that were added"),
  unchanged: z.int().describe("Sessions that were here already"),
  records: z.int().describe("Pipeline versions, unattached reviews, comments, saved fixes and audit events added"),
  problems: z.array(z.string()).describe("What was left out, and why"),
});
export type Restoration = z.infer<typeof restoration>;

export function describeCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function describeErasure({ sessions, unattached_reviews }: Omit<Erasure, "dry_run">): string {
  return `${describeCount(sessions, "session")} and ${describeCount(unattached_reviews, "unattached review")}`;
}
