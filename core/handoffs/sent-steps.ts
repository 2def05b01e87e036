import { z } from "zod";
import { describeValue } from "../json/describe.ts";
import { isJsonNumber, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { stringifyJson } from "../json/text.ts";
import { type FieldError, label, timestamp, wholeNumber } from "../protocol/common.ts";
import { type StepError, type StepStatus, stepError, stepStatus } from "../protocol/session.ts";

/** A step as a handoff tells of it. */
export interface SentStep {
  agent: string;
  status: StepStatus;
  step_index?: number;
  timestamp?: string;
  seq?: number;
  error?: StepError;
  discarded?: boolean;
}

const MOST_ERRORS = 50;
/** As seconds this is the year 5138, and as milliseconds 1973. */
const LEAST_MILLISECONDS = 1e11;

const agentName = label();
const stepIndex = z.preprocess(
  (value) => (typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value),
  wholeNumber(0, 2 ** 30),
);
const anyTime = z.preprocess(withZone, timestamp);

/** Null counts as absent. A value that does not fit is added to `errors`. */
export function readField<Value>(
  schema: z.ZodType<Value>,
  value: Json | undefined,
  path: string,
  errors: FieldError[],
): Value | undefined {
  if (value == null) return undefined;
  const { data, error } = schema.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (!issue) return data;
  const isOurs = issue.message.startsWith("must ");
  errors.push({ path, message: isOurs ? issue.message : `cannot be ${describeValue(value)}` });
  return undefined;
}

export function readSteps({ step_log, agent_metadata }: JsonObject, errors: FieldError[]): SentStep[] {
  if (step_log != null && !Array.isArray(step_log)) errors.push({ path: "/step_log", message: "must be an array" });
  const steps = (Array.isArray(step_log) ? step_log : []).flatMap((item, place) =>
    errors.length < MOST_ERRORS ? readLogged(item, place, errors) : [],
  );
  const source = readSource(agent_metadata, errors);
  const last = steps.at(-1);
  const isLogged = last?.agent === source?.agent && (source?.step_index ?? 0) <= (last?.step_index ?? 0);
  return source && !isLogged ? [...steps, source] : steps;
}

function readLogged(item: Json, place: number, errors: FieldError[]): SentStep[] {
  const path = `/step_log/${place}`;
  if (!isJsonObject(item)) {
    errors.push({ path, message: "must be an object" });
    return [];
  }
  if (item.agent == null) errors.push({ path: `${path}/agent`, message: "is required" });
  const agent = readField(agentName, item.agent, `${path}/agent`, errors);
  const status = stepStatus.safeParse(typeof item.status === "string" ? item.status.trim().toLowerCase() : "").data;
  if (!status) errors.push({ path: `${path}/status`, message: "must be one of passed, failed, skipped" });
  const facts = {
    step_index: readField(stepIndex, item.step_index, `${path}/step_index`, errors) ?? place + 1,
    timestamp: readField(anyTime, item.timestamp || null, `${path}/timestamp`, errors),
    seq: stepIndex.safeParse(item.seq).data,
    error: readError(item.error),
    discarded: item.discarded === true,
  };
  return agent && status ? [{ agent, status, ...facts }] : [];
}

function readSource(metadata: Json | undefined, errors: FieldError[]): SentStep | undefined {
  if (metadata == null) return undefined;
  if (!isJsonObject(metadata)) {
    errors.push({ path: "/agent_metadata", message: "must be an object" });
    return undefined;
  }
  const agent = readField(agentName, metadata.source_agent, "/agent_metadata/source_agent", errors);
  const step_index = readField(stepIndex, metadata.step_index, "/agent_metadata/step_index", errors);
  const time = readField(anyTime, metadata.handoff_timestamp || null, "/agent_metadata/handoff_timestamp", errors);
  return agent === undefined ? undefined : { agent, status: "passed", step_index, timestamp: time };
}

function readError(error: Json | undefined): StepError | undefined {
  if (!error) return undefined;
  return stepError.safeParse(error).data ?? { message: typeof error === "string" ? error : stringifyJson(error) };
}

/** A time without a zone is taken as UTC, and a number as Unix time. */
function withZone(value: unknown): unknown {
  if (isJsonNumber(value)) {
    return new Date(Number(value) * (Number(value) < LEAST_MILLISECONDS ? 1000 : 1)).toJSON() ?? "";
  }
  if (typeof value !== "string") return value;
  const text = value.trim().toUpperCase().replace(" ", "T");
  return /T[\d:.]+$/.test(text) ? `${text}Z` : text.replace(/([+-]\d\d)(\d\d)$/, "$1:$2");
}
