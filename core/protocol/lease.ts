import { z } from "zod";
import { effect, effectReport, identifier, label, patch, wholeNumber } from "./common.ts";
import { ours } from "./contents.ts";
import { answer } from "./entry.ts";
import { session } from "./session.ts";

export const DEFAULT_LEASE_MS = 30_000;
export const MOST_HELD = 100;

export const leaseRequest = z.strictObject({
  worker: label().describe("A name for this process, shown on the timeline if it loses a lease"),
  pipeline: identifier(),
  versions: z.array(label()).min(1).max(100).describe("A final * matches every version that starts with the rest"),
  stages: z.array(label()).max(500).optional().describe("Default: all of them"),
  limit: wholeNumber(1, 100).optional().describe("Default 1"),
  lease_ms: wholeNumber(500, 3_600_000).optional().describe(`Life without a heartbeat. Default ${DEFAULT_LEASE_MS}`),
  wait_ms: wholeNumber(0, 60_000).optional().describe("How long to wait for work. Default 0"),
  holds: z
    .array(label())
    .max(MOST_HELD)
    .optional()
    .describe("The payload_tag of each payload that the worker has kept"),
});
export type LeaseRequest = z.infer<typeof leaseRequest>;

export const leaseNext = leaseRequest.pick({ worker: true, stages: true, lease_ms: true, holds: true });
export type LeaseNext = z.infer<typeof leaseNext>;

const lease = z
  .object({
    lease_id: ours,
    stage: ours,
    attempt: z.int().describe("1, plus the failed steps on this visit since a person last decided"),
    expires_at: ours,
    effect_key: ours.describe("The same through crashes and retries, and new on each visit of a loop"),
    effects: z.array(effect).describe("Already recorded under this effect key"),
    answers: z.array(answer).describe("To the questions that this stage asked on this visit"),
    payload_tag: ours.describe("Names this lease's payload in `holds`"),
    carries: z.literal("payload"),
    session: session.omit({ step_log: true }),
  })
  .meta({ id: "Lease" });
export type Lease = z.infer<typeof lease>;

const leaseWithPatch = lease
  .extend({
    carries: z.literal("patch"),
    session: session.omit({ step_log: true, payload: true, user_context: true }),
    base_tag: ours.describe("One of the request's `holds`"),
    patch: patch.describe("Turns that payload into the session's"),
  })
  .meta({ id: "LeaseWithPatch", description: "Only a request with `holds` gets one" });

export const sentLease = z.discriminatedUnion("carries", [lease, leaseWithPatch]);
export type SentLease = z.infer<typeof sentLease>;

export const leaseAnswer = z.object({ items: z.array(sentLease) });
export const heartbeatAnswer = z.object({ expires_at: ours });

export const effectRequest = effectReport.extend({
  agent: label(),
  epoch: wholeNumber().optional(),
  lease_id: label().optional(),
});
export type EffectRequest = z.infer<typeof effectRequest>;

export const effectAnswer = z.object({ seq: z.int(), epoch: z.int() });
export type EffectAnswer = z.infer<typeof effectAnswer>;
