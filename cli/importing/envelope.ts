import { describeValue } from "../../core/json/describe.ts";
import { isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { asText, asWord, findKey, readField } from "../../core/json/spelling.ts";
import { identifier, label } from "../../core/protocol/common.ts";
import type { ImportRequest, UserContext } from "../../core/protocol/session.ts";
import { Fields } from "../files/fields.ts";
import { InputError } from "../files/input-error.ts";
import { looksLikeTime, readTime } from "../files/time.ts";
import { type ConversionOptions, type ImportedStep, keepOtherFields, START_TIME_FIELDS } from "./conversion.ts";
import { readLabel, readStep } from "./envelope-step.ts";

const ANCHORS = ["user_id", "originating_task"];
const sessionId = identifier();
const versionLabel = label();

/** An envelope tells only the last payload, so its session starts with that payload and no step changes it. */
export function convertEnvelope(record: JsonObject, options: ConversionOptions): ImportRequest {
  const fields = new Fields(record);
  const session: ImportRequest["session"] = {
    ...readAnchors(fields.take("session_id"), asObject(fields.take("user_context"), "/user_context")),
    payload: asObject(fields.take("payload"), "/payload"),
  };
  const version = fields.take("pipeline_version");
  if (version !== undefined) session.pipeline_version = readLabel(version, "/pipeline_version", versionLabel);
  const steps = readSteps(fields, options);
  const started = fields.takeIf(looksLikeTime, ...START_TIME_FIELDS);
  const timestamp = started ? readTime(started, "/created_at", options) : steps[0]?.timestamp;
  if (timestamp) session.timestamp = timestamp;

  const failed = steps.at(-1)?.status === "failed";
  const running = asWord(readField(record, "status")) === "running";
  const status = failed ? "waiting" : running ? "running" : "completed";
  fields.takeIf((value) => asWord(value) === status, "status");
  const request = { session, steps, complete: !running };
  keepOtherFields(request, "envelope", fields.rest(), options);
  return request;
}

function asObject(value: Json | undefined, path: string): JsonObject {
  if (value === undefined) return {};
  if (!isJsonObject(value)) throw new InputError(`${path} is ${describeValue(value)}, but must be an object`);
  return value;
}

function readAnchors(id: Json | undefined, context: JsonObject): { session_id: string; user_context: UserContext } {
  const missing = [
    ...(isBlank(id) ? ["/session_id"] : []),
    ...ANCHORS.filter((name) => isBlank(readField(context, name))).map((name) => `/user_context/${name}`),
  ];
  if (missing.length > 0) throw new InputError(`the envelope lacks ${missing.join(", ")}`);
  const entries = Object.entries(context).map(([key, value]) => {
    const anchor = ANCHORS.find((name) => findKey(context, name) === key);
    return anchor ? [anchor, asText(value) ?? value] : [key, value];
  });
  return { session_id: readLabel(id, "/session_id", sessionId), user_context: Object.fromEntries(entries) };
}

function isBlank(value: Json | undefined): boolean {
  return value === undefined || (typeof value === "string" && value.trim() === "");
}

function readSteps(fields: Fields, options: ConversionOptions): ImportedStep[] {
  const log = fields.take("step_log");
  if (log === undefined) {
    // A handoff's other shape tells of one step, which passed.
    const handoff = fields.take("agent_metadata");
    if (handoff === undefined) return [];
    return [readStep({ status: "passed", ...asObject(handoff, "/agent_metadata") }, "/agent_metadata", options)];
  }
  if (!Array.isArray(log)) throw new InputError(`/step_log is ${describeValue(log)}, but must be an array`);
  return log.map((item, index) => {
    const step = readStep(item, `/step_log/${index}`, options);
    return { ...step, hold: step.status === "failed" && index === log.length - 1 };
  });
}
