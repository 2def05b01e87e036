import { z } from "zod";
import { ours } from "./contents.ts";

/** Counts cover this many of the newest running sessions, and as many waiting ones. */
export const MOST_COUNTED = 10_000;
/** Failure rates cover the last `entries` of a version's newest `sessions`, found `among` its pipeline's newest. */
export const RATE_SAMPLE = { sessions: 200, among: 5000, entries: 100 };
export const WORKER_ALIVE_MS = 15_000;

const counts = {
  running: z.int(),
  waiting: z.int(),
  capped: z.boolean().describe(`More than ${MOST_COUNTED} sessions run, or wait, so the counts are lower bounds`),
};

export const unserved = z
  .object({ version: ours, stages: z.array(ours), sessions: z.int() })
  .describe("Sessions that are due where no live worker takes them");
export type Unserved = z.infer<typeof unserved>;

export const pipelineSummary = z
  .object({
    name: ours,
    description: z.string().nullable(),
    latest_version: ours,
    registered_at: ours.describe("When its latest version was registered"),
    versions: z.int(),
    ...counts,
    live_workers: z.int(),
    unserved: z.array(unserved),
  })
  .meta({ id: "PipelineSummary" });
export type PipelineSummary = z.infer<typeof pipelineSummary>;

export const versionSummary = z
  .object({ name: ours, version: ours, created_at: ours, ...counts })
  .meta({ id: "VersionSummary" });
export type VersionSummary = z.infer<typeof versionSummary>;

export const workerSummary = z.object({
  offer_id: ours,
  name: z.string(),
  versions: z.array(ours),
  stages: z.array(ours).nullable().describe("Null offers every stage"),
  seen_at: ours,
  leases: z.int(),
  live: z.boolean(),
});
export type WorkerSummary = z.infer<typeof workerSummary>;

export interface StageTraffic {
  stage: string;
  due: number;
  waiting: number;
  steps: number;
  failed: number;
}

export interface VersionTraffic {
  stages: StageTraffic[];
  /** How many sessions the failure rates come from. */
  sampled: number;
  capped: boolean;
}
