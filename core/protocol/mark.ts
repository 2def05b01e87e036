import { z } from "zod";
import { label, note, pageQuery, timestamp, wholeNumber } from "./common.ts";
import { DEFAULT_MARK_LABEL, LONGEST_MARK_LABEL, LOOKS_RIGHT } from "./constants.ts";
import { ours, sessionId } from "./contents.ts";

export const markRequest = z.strictObject({
  seq: wholeNumber().describe("The entry of the step or decision"),
  label: label(LONGEST_MARK_LABEL).optional().describe(`Default: ${DEFAULT_MARK_LABEL}`),
  note: note.optional(),
});
export type MarkRequest = z.infer<typeof markRequest>;

export const mark = z
  .object({
    mark_id: ours,
    session_id: sessionId,
    seq: z.int(),
    pipeline: ours.nullable(),
    agent: ours.describe("Who took the step or decision, by the name that it had then"),
    label: z.string(),
    note: z.string().nullable(),
    actor: ours.describe("Who marked it"),
    yours: z.boolean(),
    created_at: ours,
  })
  .meta({ id: "Mark" });
export type Mark = z.infer<typeof mark>;

export const markQuery = pageQuery.extend({
  session_id: label().optional(),
  pipeline: label().optional(),
  agent: label().optional(),
  label: label(2000).optional(),
  since: timestamp.optional().describe("Made at or after"),
});
export type MarkQuery = z.infer<typeof markQuery>;

export const MOST_MARKS_COUNTED = 10_000;
export const MOST_MARK_GROUPS = 100;

const [byAgent, byLabel] = [z.object({ agent: ours, count: z.int() }), z.object({ label: z.string(), count: z.int() })];

export const markCounts = z
  .object({
    total: z.int(),
    by_agent: z.array(byAgent),
    by_label: z.array(byLabel),
    by_agent_and_label: z.array(byAgent.extend(byLabel.shape)),
    sampled: z.boolean().describe(`Whether only the latest ${MOST_MARKS_COUNTED} marks were read`),
  })
  .describe(
    `The marks that were made in this time, but for "${LOOKS_RIGHT}". Each list has its ${MOST_MARK_GROUPS} largest groups`,
  );
export type MarkCounts = z.infer<typeof markCounts>;
