import { z } from "zod";
import { effect, effectReport, identifier, label, wholeNumber } from "./common.ts";
import { ours } from "./contents.ts";
import { answer } from "./entry.ts";
import { session } from "./session.ts";

export const DEFAULT_LEASE_MS = 30_000;

export const leaseRequest = z.strictObject({
  worker: label().describe("A name for this process, shown on the timeline if it loses a lease"),
  pipeline: identifier(),
  versions: z.array(label()).min(1).max(100).describe("A final * matches every version that starts with the rest"),
  stages: z.array(label()).max(500).optional().describe("Default: all of them"),
  limit: wholeNumber(1, 100).optional().describe("Default 1"),
  lease_ms: wholeNumber(500, 3_600_000).optional().describe(`Life without a heartbeat. Default ${DEFAULT_LEASE_MS}`),
  wait_ms: wholeNumber(0, 60_000).optional().describe("How long to wait for work. Default 0"),
});
export type LeaseRequest = z.infer<typeof leaseRequest>;

export const lease = z
  .object({
    lease_id: ours,
    stage: ours,
    attempt: z.int().describe("1, plus the failed steps on this visit since a person last decided"),
    expires_at: ours,
    effect_key: ours.describe("The same through crashes and retries, and new on each visit of a loop"),
    effects: z.array(effect).describe("Already recorded under this effect key"),
    answers: z.array(answer).describe("To the questions that this stage asked on this visit"),
    session: session.omit({ step_log: true }),
  })
  .meta({ id: "Lease" });
export type Lease = z.infer<typeof lease>;

export const leaseAnswer = z.object({ items: z.array(lease) });
export const heartbeatAnswer = z.object({ expires_at: ours });

export const effectRequest = effectReport.extend({
  agent: label(),
  epoch: wholeNumber().optional(),
  lease_id: label().optional(),
});
export type EffectRequest = z.infer<typeof effectRequest>;

export const effectAnswer = z.object({ seq: z.int(), epoch: z.int() });
export type EffectAnswer = z.infer<typeof effectAnswer>;
