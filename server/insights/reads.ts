import {
  type InsightRange,
  type Insights,
  type InsightsQuery,
  MOST_DECISIONS,
  MOST_QUEUED,
  MOST_TEAMS,
  QUEUE_AGE_HOURS,
  type Series,
} from "../../core/protocol/reviews/insights.ts";
import { selectMarkCounts } from "../marks/sql.ts";
import type { Runtime } from "../runtime.ts";
import { selectCheckCounts } from "../spot-checks/sql.ts";
import { selectRuleFigures } from "./rules.ts";
import {
  type InTimeRow,
  type SeriesRow,
  selectDecisionFigures,
  selectFailureSeries,
  selectInTime,
  selectQueueAges,
} from "./sql.ts";
import { selectTokens } from "./tokens.ts";

const HOUR_MS = 3_600_000;

/** Walks back hour by hour, since a day has 23 or 25 of them when the clocks change. */
export function bucketStarts(range: InsightRange, timeZone: string, now: number): Date[] {
  const count = Number.parseInt(range, 10);
  const day = new Intl.DateTimeFormat("en", { timeZone });
  const starts: Date[] = [];
  for (let hour = now - (now % HOUR_MS); starts.length < count; hour -= HOUR_MS) {
    if (range === "24h" || day.format(hour) !== day.format(hour - HOUR_MS)) starts.unshift(new Date(hour));
  }
  return starts;
}

function toSeries({ by_bucket, name, ...row }: SeriesRow, buckets: Date[]): Series {
  return {
    ...row,
    name: name ?? (row.key === null ? "All others" : "No stage"),
    counts: buckets.map((_, index) => by_bucket[index] ?? 0),
  };
}

function toInTime(teams: InTimeRow[]): Insights["in_time"] {
  const total = (count: "in_time" | "late" | "overdue"): number => teams.reduce((sum, team) => sum + team[count], 0);
  const [in_time, late, overdue] = [total("in_time"), total("late"), total("overdue")];
  return { in_time, late, overdue, by_team: teams.slice(0, MOST_TEAMS), sampled: in_time + late === MOST_DECISIONS };
}

export async function getInsights({ database: { pool } }: Runtime, query: InsightsQuery): Promise<Insights> {
  const { range = "7d", time_zone = "UTC", pipeline = null } = query;
  const buckets = bucketStarts(range, time_zone, Date.now());
  const [tokens, stages, causes, ages, { count, median_ms, p90_ms, ...outcomes }] = await Promise.all([
    selectTokens(pool, pipeline, buckets[0] as Date),
    selectFailureSeries(pool, pipeline, buckets, "stage"),
    selectFailureSeries(pool, pipeline, buckets, "cause"),
    selectQueueAges(pool, pipeline),
    selectDecisionFigures(pool, pipeline, buckets[0] as Date),
  ]);
  const open = ages.reduce((sum, age) => sum + age.count, 0);
  const sampled = count === MOST_DECISIONS;
  return {
    bucket: range === "24h" ? "hour" : "day",
    buckets: buckets.map((start) => start.toISOString()),
    failures: {
      total: stages.reduce((sum, stage) => sum + stage.total, 0),
      by_stage: stages.map((row) => toSeries(row, buckets)),
      by_cause: causes.map((row) => toSeries(row, buckets)),
    },
    marks: await selectMarkCounts(pool, pipeline, buckets[0] as Date),
    spot_checks: await selectCheckCounts(pool, pipeline, buckets[0] as Date),
    rules: await selectRuleFigures(pool, pipeline, buckets[0] as Date),
    tokens,
    queue: {
      open,
      oldest_at: ages[0]?.oldest_at.toISOString() ?? null,
      ages: QUEUE_AGE_HOURS.map((from_hours) => ({
        from_hours,
        count: ages.find((age) => age.from_hours === from_hours)?.count ?? 0,
      })),
      sampled: open === MOST_QUEUED,
    },
    decisions: { count, median_ms, p90_ms, sampled },
    in_time: toInTime(await selectInTime(pool, pipeline, buckets[0] as Date)),
    outcomes: { ...outcomes, sampled },
  };
}
