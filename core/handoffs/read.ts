import { describeValue } from "../json/describe.ts";
import { isJsonNumber, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { type FieldError, identifier, label, wholeNumber } from "../protocol/common.ts";
import type { HandoffShape } from "../protocol/handoff.ts";
import { fieldErrorsOf } from "../protocol/parse.ts";
import { session, userContext } from "../protocol/session.ts";
import { readField, readSteps, type SentStep } from "./sent-steps.ts";

/** What can be made of a raw object. A part that is absent or unusable is left out. */
export interface Handoff {
  shape: HandoffShape;
  object: JsonObject;
  session_id?: string;
  pipeline?: string;
  pipeline_version?: string;
  epoch?: number;
  seq?: number;
  steps: SentStep[];
  /** Its payload, and the top-level keys that belong to neither shape. */
  payload: JsonObject;
  /** What keeps it from being used, whether or not its session is known. */
  errors: FieldError[];
}

const FRAME = new Set([
  "session_id",
  "user_context",
  "pipeline",
  "pipeline_version",
  "step_log",
  "agent_metadata",
  "payload",
  "epoch",
]);
const STANDING = [
  "status",
  "seq",
  "next",
  "review_id",
  "review_ids",
  "decision",
  "created_at",
  "updated_at",
] as const satisfies (keyof typeof session.shape)[];

export function readHandoff(raw: Json): Handoff {
  const object = isJsonObject(raw) ? raw : {};
  const errors: FieldError[] = [];
  if (raw !== object) errors.push({ path: "", message: `must be an object, but is ${describeValue(raw)}` });
  if (object.session_id == null) errors.push({ path: "/session_id", message: "is required" });
  const { payload, pipeline_version: version } = object;
  if (payload != null && !isJsonObject(payload)) {
    errors.push({ path: "/payload", message: `must be an object, but is ${describeValue(payload)}` });
  }
  const data = Object.entries(object).filter(([key]) => !FRAME.has(key) && !isStanding(object, key));
  return {
    shape: shapeOf(object),
    object,
    session_id: readField(identifier(), object.session_id, "/session_id", errors),
    pipeline: readField(identifier(), object.pipeline, "/pipeline", errors),
    pipeline_version: label().safeParse(isJsonNumber(version) ? String(version) : version).data,
    epoch: readField(wholeNumber(), object.epoch, "/epoch", errors),
    seq: isStanding(object, "seq") ? wholeNumber().safeParse(object.seq).data : undefined,
    steps: readSteps(object, errors),
    payload: { ...Object.fromEntries(data), ...(isJsonObject(payload) ? payload : {}) },
    errors,
  };
}

function shapeOf({ step_log, agent_metadata, pipeline_version, user_context, payload }: JsonObject): HandoffShape {
  if (Array.isArray(step_log) && step_log.length > 0) return "envelope";
  if (agent_metadata != null) return "metadata";
  return step_log != null || pipeline_version != null || (user_context != null && payload != null)
    ? "envelope"
    : "partial";
}

/** An agent may pass on a Session as it was answered. Elsewhere a key such as `status` is the agent's own data. */
function isStanding(object: JsonObject, key: string): boolean {
  const isEcho = object.seq != null && object.epoch != null;
  const field = STANDING.find((name) => name === key);
  // An agent may well have data of its own under these names, so they must have a Session's form too.
  if (key === "usage" || key === "budget" || key === "over_budget")
    return isEcho && session.shape[key].safeParse(object[key]).success;
  if (!field) return (key === "restored" || key === "unapplied") && isEcho;
  return isEcho || (object.step_log != null && session.shape[field].safeParse(object[key]).success);
}

/** What the object lacks to start a session. */
export function contextErrors({ object: { user_context } }: Handoff): FieldError[] {
  const { error } = userContext.safeParse(isJsonObject(user_context) ? user_context : {});
  return error ? fieldErrorsOf(error).map(({ path, message }) => ({ path: `/user_context${path}`, message })) : [];
}

export function isBareId({ object }: Handoff): boolean {
  return Object.keys(object).length === 1;
}
