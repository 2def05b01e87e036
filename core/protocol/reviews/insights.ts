import { z } from "zod";
import { label, timestamp } from "../common.ts";
import { REVIEW_KINDS } from "../constants.ts";
import { ours } from "../contents.ts";
import { markCounts } from "../mark.ts";
import { spotCheckCounts } from "../spot-check.ts";
import { tokens } from "../usage.ts";

export const INSIGHT_RANGES = ["24h", "7d", "30d", "90d"] as const;
export type InsightRange = (typeof INSIGHT_RANGES)[number];

/** Approvals and questions are a pipeline working as designed. The tallies give a held fork a kind of its own. */
export const FAILURE_KINDS = REVIEW_KINDS.filter((kind) => kind !== "approval" && kind !== "question");

export const MOST_SERIES = 5;
export const MOST_SPENDERS = 8;
export const MOST_TEAMS = 20;
export const MOST_DECISIONS = 10_000;
export const MOST_RULED = 50_000;
export const MOST_QUEUED = 100_000;
export const QUEUE_AGE_HOURS = [0, 1, 4, 24, 168] as const;

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const insightsQuery = z.object({
  range: z.enum(INSIGHT_RANGES).optional().describe("Default: 7d. Days are calendar days, today included"),
  pipeline: label().optional(),
  time_zone: label()
    .refine(isTimeZone, "must be an IANA time zone, such as Europe/Paris")
    .optional()
    .describe("Where days begin. Default: UTC"),
});
export type InsightsQuery = z.infer<typeof insightsQuery>;

const series = z.object({
  key: ours.nullable().describe("Null for the sum of all but the largest"),
  name: z.string(),
  pipeline: ours.nullable(),
  total: z.int(),
  open: z.int(),
  counts: z.array(z.int()).describe("One for each bucket"),
});
export type Series = z.infer<typeof series>;

const spenders = z.array(series.pick({ key: true, name: true, pipeline: true }).extend(tokens.shape));

const sampled = z.boolean().describe(`Whether only the latest ${MOST_DECISIONS} decisions were read`);

const taken = z.object({
  rule: ours,
  total: z.int(),
  open: z.int().describe("Of the total, those that still wait for a person"),
  approved: z.int(),
  denied: z.int(),
  routed: z.int(),
  unjudged: z.int(),
  capped: z.int().describe("They came past its daily cap"),
  left: z.int().describe("It fitted them, but they needed a person"),
});

const timeliness = z.object({
  in_time: z.int(),
  late: z.int().describe("Decided after they were due"),
  overdue: z.int().describe("Still open, and past due"),
});

export const insights = z
  .object({
    bucket: z.enum(["hour", "day"]),
    buckets: z.array(timestamp).describe("When each begins. Failures are tallied by whole hours of UTC"),
    failures: z.object({ total: z.int(), by_stage: z.array(series), by_cause: z.array(series) }),
    marks: markCounts,
    spot_checks: spotCheckCounts,
    rules: z.object({
      by_rule: z.array(taken).describe("Each review counts for the rule that its `ruling` names"),
      sampled: z.boolean().describe(`Whether only the latest ${MOST_RULED} such reviews were read`),
    }),
    tokens: tokens.extend({
      by_agent: spenders,
      by_cause: spenders.describe("A failure has what its session spent up to it, since its start or its last failure"),
    }),
    queue: z.object({
      open: z.int(),
      oldest_at: timestamp.nullable(),
      ages: z.array(z.object({ from_hours: z.int(), count: z.int() })),
      sampled: z.boolean().describe(`Whether only the oldest ${MOST_QUEUED} open reviews were read`),
    }),
    decisions: z
      .object({ count: z.int(), median_ms: z.number().nullable(), p90_ms: z.number().nullable(), sampled })
      .describe("Without those that rules made"),
    in_time: timeliness
      .extend({
        by_team: z.array(timeliness.extend({ team: ours.nullable() })).describe(`The largest ${MOST_TEAMS}`),
        sampled,
      })
      .describe("People's reviews with a due time: those decided in the range, and those that are overdue now"),
    outcomes: z
      .object({ recovered: z.int(), failed_again: z.int(), rejected: z.int(), running: z.int(), sampled })
      .describe(
        "What followed those of `failures` that are decided. Cancelled sessions and dismissed handoffs count as rejected",
      ),
  })
  .meta({ id: "Insights" });
export type Insights = z.infer<typeof insights>;
