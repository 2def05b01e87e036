import { describeValue } from "../../core/json/describe.ts";
import { isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { findKey } from "../../core/json/spelling.ts";
import type { ImportRequest } from "../../core/protocol/session.ts";
import { findPath } from "../files/fields.ts";
import { InputError } from "../files/input-error.ts";
import type { ConversionOptions } from "./conversion.ts";
import { convertEnvelope } from "./envelope.ts";
import type { FailureRule } from "./failed-when.ts";
import { looksLikeMessage } from "./messages.ts";
import { convertTranscript } from "./transcript.ts";

/** Turns one record into one session's import, or throws an InputError. */
export function convertRecord(record: Json, rules: FailureRule[], options: ConversionOptions): ImportRequest {
  const [rule] = rules.filter((candidate) => candidate.matches(record));
  const request = convertByShape(record, options);
  const last = request.steps.at(-1);
  if (!rule || last?.hold) return request;
  const timestamp = last?.timestamp ?? request.session.timestamp;
  return { ...request, steps: [...request.steps, { ...rule.failedStep(), ...(timestamp && { timestamp }) }] };
}

function convertByShape(record: Json, options: ConversionOptions): ImportRequest {
  if (Array.isArray(record) && record.some(looksLikeMessage)) {
    return convertTranscript({ messages: record }, ["messages"], options);
  }
  if (!isJsonObject(record)) {
    throw new InputError(`the record is ${describeValue(record)}, but must be an envelope or a transcript`);
  }
  if (hasAny(record, "step_log", "agent_metadata")) return convertEnvelope(record, options);
  const path = findPath(record, options.messages);
  if (path) return convertTranscript(record, path, options);
  if (hasAny(record, "payload")) return convertEnvelope(record, options);

  const elsewhere = findMessages(record);
  if (elsewhere) {
    throw new InputError(
      `there is no field "${options.messages}", but "${elsewhere}" holds messages; pass --messages ${elsewhere}`,
    );
  }
  if (hasAny(record, "session_id", "user_context", "pipeline_version")) return convertEnvelope(record, options);
  if (looksLikeMessage(record)) {
    throw new InputError("the record is a single message; put a transcript's messages together in one array");
  }
  throw new InputError(
    "the record is neither an envelope (it lacks /session_id, /user_context/user_id, /user_context/originating_task) " +
      `nor a transcript (it has no field "${options.messages}"; name the right one with --messages)`,
  );
}

function hasAny(record: JsonObject, ...names: string[]): boolean {
  return names.some((name) => findKey(record, name) !== undefined);
}

/** The dotted path of the least nested field that looks like messages. */
function findMessages(record: JsonObject): string | undefined {
  const queue = Object.entries(record);
  for (const [path, value] of queue) {
    if (Array.isArray(value) && value.some(looksLikeMessage)) return path;
    if (isJsonObject(value)) for (const [key, child] of Object.entries(value)) queue.push([`${path}.${key}`, child]);
  }
  return undefined;
}
