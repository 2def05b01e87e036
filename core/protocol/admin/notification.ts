import { z } from "zod";
import { expectedFields, label, pageQuery } from "../common.ts";
import { ours, sessionId } from "../contents.ts";
import { reviewKind, reviewStatus } from "../reviews/review.ts";
import { teamName } from "../reviews/routing.ts";
import { action, decision, session } from "../session.ts";

export const NOTIFICATION_EVENTS = [
  "review.opened",
  "review.decided",
  "review.overdue",
  "review.escalated",
  "approval.given",
  "session.ended",
] as const;
export const notificationEvent = z.enum(NOTIFICATION_EVENTS);
export type NotificationEvent = z.infer<typeof notificationEvent>;

export const destinationKind = z.enum(["webhook", "slack", "email"]);
export type DestinationKind = z.infer<typeof destinationKind>;

export const DEFAULT_GATHER_SECONDS = 15;

export const destinationRequest = z.strictObject({
  kind: destinationKind,
  name: label(100),
  target: label(2000).describe("A URL, or for email, addresses with commas between"),
  events: z.array(notificationEvent).min(1, "must name at least one event").max(20),
  pipelines: z.array(label()).max(100).optional().describe("Empty or absent for all"),
  teams: z.array(teamName).max(100).optional().describe("Only these teams' reviews. Empty or absent for all reviews"),
  gather_seconds: z
    .int()
    .min(0)
    .max(3600)
    .optional()
    .describe(`Slack and email wait until a cause has been quiet for this long. Default ${DEFAULT_GATHER_SECONDS}`),
  show_values: z
    .boolean()
    .optional()
    .describe("Slack and email show the masked title and fields of a review's card. Default false. Not for webhooks"),
  enabled: z.boolean().optional(),
});
export type DestinationRequest = z.infer<typeof destinationRequest>;

const destinationFields = destinationRequest.omit({ kind: true });
export const destinationChange = destinationFields.partial().extend({ expected: expectedFields(destinationFields) });
export type DestinationChange = z.infer<typeof destinationChange>;

export const destination = z
  .object({
    destination_id: ours,
    kind: destinationKind,
    name: z.string(),
    target: z.string().describe("Without the parts of a URL that may be secret"),
    events: z.array(notificationEvent),
    pipelines: z.array(ours),
    teams: z.array(ours),
    gather_seconds: z.int(),
    show_values: z.boolean(),
    enabled: z.boolean(),
    disabled_reason: z.string().nullable(),
    paused_until: ours.nullable().describe("The target has asked for no calls before this time"),
    created_at: ours,
  })
  .meta({ id: "Destination" });
export type Destination = z.infer<typeof destination>;

export const newDestination = destination.extend({
  signing_secret: z.string().nullable().describe("A webhook's. It is shown only this once"),
});
export type NewDestination = z.infer<typeof newDestination>;

const CALLBACK_TO = "callback:";

/** Undefined for a destination that an admin has added. */
export function callbackHostOf(destinationId: string): string | undefined {
  return destinationId.startsWith(CALLBACK_TO) ? destinationId.slice(CALLBACK_TO.length) : undefined;
}

export const deliveryStatus = z.enum(["pending", "delivered", "failed"]);
const deliveredEvent = z.enum([...NOTIFICATION_EVENTS, "test"]);

export const deliveryAttempt = z.object({
  at: ours,
  http_status: z.int().nullable(),
  error: z.string().nullable().describe("Null if it was delivered"),
});
export type DeliveryAttempt = z.infer<typeof deliveryAttempt>;

export const delivery = z
  .object({
    delivery_id: ours.describe("Sent as webhook-id, the same on every attempt"),
    destination_id: ours.describe(`For a callback, ${CALLBACK_TO} and its host`),
    event: deliveredEvent,
    session_id: sessionId.nullable(),
    review_id: ours.nullable(),
    status: deliveryStatus,
    attempts: z.array(deliveryAttempt).describe("Oldest first"),
    next_attempt_at: ours.nullable(),
    created_at: ours,
  })
  .meta({ id: "Delivery" });
export type Delivery = z.infer<typeof delivery>;

export const deliveryQuery = pageQuery.extend({
  destination_id: label().optional(),
  session_id: label().optional(),
  status: deliveryStatus.optional(),
});
export type DeliveryQuery = z.infer<typeof deliveryQuery>;

export const allowedTargets = z.strictObject({
  allowed: z
    .array(label(253))
    .max(200)
    .describe("Host names, addresses and ranges that a callback_url may name, and that may be called though private"),
});
export type AllowedTargets = z.infer<typeof allowedTargets>;

export const allowedTargetsChange = allowedTargets.extend({ expected: expectedFields(allowedTargets) });
export type AllowedTargetsChange = z.infer<typeof allowedTargetsChange>;

export const webhookEvent = z.object({
  type: deliveredEvent,
  timestamp: ours,
  data: z.object({
    session_id: sessionId.nullable(),
    session_status: session.shape.status.nullable(),
    seq: z.int().nullable(),
    pipeline: ours.nullable(),
    review_id: ours.nullable(),
    review_status: reviewStatus.nullable(),
    kind: reviewKind.nullable(),
    action: action.nullable(),
    due_at: ours.nullable(),
    team: ours.nullable(),
    url: z.string(),
  }),
});
export type WebhookEvent = z.infer<typeof webhookEvent>;

export const callbackDecision = decision.pick({ actor: true, note: true, verdict: true });

/** What is posted to a review's `callback_url`. */
export const callbackEvent = webhookEvent.extend({
  data: webhookEvent.shape.data.extend({
    ...callbackDecision.shape,
    masked: z.boolean().describe("The verdict has masks in place of secrets, so do not run it"),
  }),
});
export type CallbackEvent = z.infer<typeof callbackEvent>;

export const callbackSecret = z.object({
  signing_secret: z.string(),
  previous_until: ours.nullable().describe("Until then, callbacks also carry a signature by the secret before it"),
});
export type CallbackSecret = z.infer<typeof callbackSecret>;
