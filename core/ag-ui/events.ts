import { z } from "zod";
import { diffJson } from "../json/diff.ts";
import { isJsonObject, type JsonObject } from "../json/json.ts";
import { payload } from "../protocol/common.ts";
import type { Entry } from "../protocol/entry.ts";
import { type ReviewOpening, reviewOpening } from "../protocol/reviews/review.ts";
import { action, decision, stepLogItem } from "../protocol/session.ts";
import { actionsFor, subjectNow } from "../session/reviews/actions.ts";
import { type SessionState, statusOf } from "../session/state.ts";
import { confirmationSchema } from "./confirmation.ts";

export interface AgUiEvent {
  type: string;
  [field: string]: unknown;
}

export interface RunIds {
  threadId: string;
  runId: string;
}

/** What events say of a checkpoint, in a form that can be masked. */
export const checkpointView = z.object({
  payload,
  steps: z.array(stepLogItem),
  decision: decision.nullable(),
  reviews: z.array(reviewOpening.extend({ seq: z.int(), actions: z.array(action) })),
});
export type View = z.infer<typeof checkpointView>;

/** With `before`, only the steps and the decision that `entry` added. */
export function viewOf(state: SessionState, change?: { before: SessionState; entry: Entry }): View {
  const stepsKnown = change && change.entry.kind !== "revert" ? change.before.step_log.length : state.step_log.length;
  return {
    payload: state.payload,
    steps: state.step_log.slice(stepsKnown),
    decision: !change || change.entry.kind === "decision" ? state.decision : null,
    reviews: state.reviews.map((review) => ({
      ...review,
      subject: subjectNow(state, review),
      actions: actionsFor(state, review, null),
    })),
  };
}

export function runStarted(run: RunIds): AgUiEvent {
  return { type: "RUN_STARTED", ...run };
}

/** The official client's patch library refuses these paths, and the client then only warns. */
const REFUSED_PATH = /\/(__proto__|constructor\/prototype)(\/|$)/;

/** Brings a client that holds `known` to `payload`. */
export function stateEvent(known: JsonObject | undefined, payload: JsonObject): AgUiEvent {
  const delta = known && diffJson(known, payload);
  if (delta && !delta.some(({ path }) => REFUSED_PATH.test(path))) return { type: "STATE_DELTA", delta };
  return { type: "STATE_SNAPSHOT", snapshot: payload };
}

/** A checkpoint's events, within a run that has started. The run finishes unless the session is running. */
export function eventsOf(
  state: SessionState,
  view: View,
  run: RunIds,
  stateChange: AgUiEvent | undefined,
): AgUiEvent[] {
  const { steps, decision } = view;
  const events: AgUiEvent[] = decision ? [{ type: "CUSTOM", name: "holdshort.decision", value: decision }] : [];
  for (const { agent } of steps) events.push({ type: "STEP_STARTED", stepName: agent });
  if (stateChange) events.push(stateChange);
  for (const { agent, ...metadata } of steps) events.push({ type: "STEP_FINISHED", stepName: agent, metadata });

  const status = statusOf(state);
  if (status === "running") return events;
  const outcome =
    status === "waiting"
      ? { type: "interrupt", interrupts: view.reviews.map((review) => toInterrupt(review, state.seq)) }
      : { type: status === "completed" ? "success" : "cancelled" };
  return [...events, { type: "RUN_FINISHED", ...run, outcome, metadata: { status, seq: state.seq } }];
}

function toInterrupt(review: View["reviews"][number], seq: number): object {
  const { review_id, kind, subject, agent, title, data, call, errors, proposal, response_schema, actions } = review;
  const decision = { type: "object", required: ["action"], properties: { action: { enum: actions } } };
  const own = isJsonObject(response_schema) ? response_schema : undefined;
  const answer = response_schema === undefined ? confirmationSchema(call) : own;
  return {
    // The seq comes back with the answer, which is then refused if the session has changed since.
    id: `${review_id}@${seq}`,
    reason: subject === "question" ? "input_required" : `holdshort:${kind}`,
    message: title,
    responseSchema: subject === "question" ? answer : decision,
    expiresAt: expiryOf(review),
    metadata: { review_id, agent, data, call, errors, proposal },
  };
}

/** The time at which a review decides itself. */
export function expiryOf({
  due_at,
  default_action,
}: Pick<ReviewOpening, "due_at" | "default_action">): string | undefined {
  return default_action && due_at;
}

export function readInterruptId(id: string): { review_id: string; seq: number } | undefined {
  const [, review_id, seq] = /^(\w+)@(\d{1,9})$/.exec(id) ?? [];
  return review_id === undefined ? undefined : { review_id, seq: Number(seq) };
}
