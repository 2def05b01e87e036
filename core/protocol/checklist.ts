import { z } from "zod";
import { identifier, wholeNumber } from "./common.ts";
import { ours, sessionId } from "./contents.ts";

export const POINTS = [
  { number: 1, id: "shared_schema", title: "Agents share one schema" },
  { number: 2, id: "input_validated", title: "Input is validated before each agent" },
  { number: 3, id: "anchors", title: "Every raw handoff carries session_id, user_id and originating_task" },
  { number: 4, id: "steps_logged", title: "Every agent logs a step as passed, failed or skipped" },
  { number: 5, id: "failures_reviewed", title: "Failed steps reach a review with their step_log" },
  { number: 6, id: "external_ids", title: "Outside systems' ids are mapped" },
  { number: 7, id: "stages_fit", title: "Every stage fits the contract" },
] as const;
export type PointId = (typeof POINTS)[number]["id"];

export const verdict = z.enum(["holds", "fails", "cannot_tell"]);
export type Verdict = z.infer<typeof verdict>;

export const evidence = z.object({
  message: z.string(),
  session_id: sessionId.optional(),
  review_id: ours.optional(),
  file: z.string().optional(),
  line: z.int().optional(),
});
export type Evidence = z.infer<typeof evidence>;

export const checklistPoint = z.object({
  number: z.literal(POINTS.map((point) => point.number)),
  id: z.enum(POINTS.map((point) => point.id)),
  title: z.string(),
  verdict,
  summary: z.string(),
  evidence: z.array(evidence).describe("The first findings, or else what kept the point from being judged"),
});
export type ChecklistPoint = z.infer<typeof checklistPoint>;

export const checklist = z
  .object({ points: z.array(checklistPoint), sessions: z.int().describe("How many sessions were judged") })
  .meta({ id: "Checklist" });
export type Checklist = z.infer<typeof checklist>;

export const DEFAULT_SAMPLE = 100;

const sampleQuery = z.object({
  limit: wholeNumber(1, 500).optional().describe(`How many recent sessions to read. Default ${DEFAULT_SAMPLE}`),
});

export const checklistQuery = sampleQuery.extend({
  version: identifier().optional().describe("Default: sessions of every version, and the newest version's stages"),
});
export type ChecklistQuery = z.infer<typeof checklistQuery>;

export type ChecklistRequest = z.infer<typeof checklistQuery> & { pipeline: string | null };

export const trialQuery = sampleQuery.extend({
  from: identifier()
    .optional()
    .describe("Whose sessions to replay. Default: migrate.from, or the newest session's version"),
});
export type TrialQuery = z.infer<typeof trialQuery>;

export const trial = z
  .object({
    verdict,
    summary: z.string(),
    evidence: z.array(evidence),
    sessions: z.int().describe("How many sessions were replayed"),
    misfits: z.int().describe("How many of them do not fit"),
  })
  .meta({ id: "Trial" });
export type Trial = z.infer<typeof trial>;
