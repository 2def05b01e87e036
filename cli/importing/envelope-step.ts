import type { z } from "zod";
import { describeValue } from "../../core/json/describe.ts";
import { isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { asText, readField } from "../../core/json/spelling.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { label } from "../../core/protocol/common.ts";
import { importRequest, type StepError, type StepStatus, stepError } from "../../core/protocol/session.ts";
import { Fields } from "../files/fields.ts";
import { InputError } from "../files/input-error.ts";
import type { ReadOptions } from "../files/options.ts";
import { asStepStatus } from "../files/status.ts";
import { readTime, takeStepTime } from "../files/time.ts";
import type { ImportedStep } from "./conversion.ts";

const stepShape = importRequest.shape.steps.element.shape;
const agentName = label();

/** One item of a step_log. An `output` or `patch` stays in the metadata: the envelope's payload already holds it. */
export function readStep(item: Json, path: string, options: ReadOptions): ImportedStep {
  if (!isJsonObject(item)) throw new InputError(`${path} is ${describeValue(item)}, but a step is an object`);
  const fields = new Fields(item);
  const step: ImportedStep = {
    agent: readLabel(fields.take("agent", "agent_name", "source_agent"), `${path}/agent`, agentName),
    status: readStatus(fields.take("status"), `${path}/status`),
  };
  const index = fields.take("step_index");
  if (index !== undefined) step.step_index = readIndex(index, `${path}/step_index`);
  const time = takeStepTime(fields);
  if (time !== undefined && time !== "") step.timestamp = readTime(time, `${path}/timestamp`, options);
  const error = fields.take("error", "error_message");
  if (error) step.error = readError(error);
  const duration = fields.takeIf((found) => asDuration(found) !== undefined, "duration_ms");
  if (duration !== undefined) step.duration_ms = asDuration(duration);
  for (const name of ["effects", "note", "usage"] as const) {
    const value = fields.takeIf((found) => stepShape[name].safeParse(found).success, name);
    if (value !== undefined) Object.assign(step, { [name]: value });
  }
  const metadata = readMetadata(fields);
  return Object.keys(metadata).length > 0 ? { ...step, metadata } : step;
}

export function readLabel(value: Json | undefined, path: string, schema: z.ZodString): string {
  if (value === undefined) throw new InputError(`${path} is missing`);
  const text = typeof value === "string" ? value : asText(value);
  if (text === undefined) throw new InputError(`${path} is ${describeValue(value)}, but must be text`);
  const issue = schema.safeParse(text).error?.issues[0];
  if (issue) throw new InputError(`${path} ${issue.message}`);
  return text;
}

function readStatus(value: Json | undefined, path: string): StepStatus {
  const status = asStepStatus(value);
  if (!status) throw new InputError(`${path} is ${describeValue(value)}, but must be passed, failed or skipped`);
  return status;
}

function readIndex(value: Json, path: string): number {
  const index = stepShape.step_index.safeParse(Number(asText(value))).data;
  if (index === undefined) throw new InputError(`${path} is ${describeValue(value)}, but must be a whole number`);
  return index;
}

function asDuration(value: Json): number | undefined {
  return stepShape.duration_ms.safeParse(Number(asText(value))).data;
}

function readError(error: Json): StepError {
  if (stepError.safeParse(error).success) return error as StepError;
  if (!isJsonObject(error)) return { message: asText(error) ?? stringifyJson(error) };
  return { message: asText(readField(error, "message", "msg", "detail")) ?? stringifyJson(error), details: error };
}

/** The step's own metadata and its unknown fields, side by side unless a name is in both. */
function readMetadata(fields: Fields): JsonObject {
  const own = fields.takeIf(isJsonObject, "metadata") as JsonObject | undefined;
  const rest = fields.rest();
  if (!own) return rest;
  return Object.keys(rest).some((key) => Object.hasOwn(own, key)) ? { ...rest, metadata: own } : { ...own, ...rest };
}
