import { createHash } from "node:crypto";
import { describeValue } from "../../core/json/describe.ts";
import { canonicalJson } from "../../core/json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { formatPointer, valueAt } from "../../core/json/pointer.ts";
import { asText, readField } from "../../core/json/spelling.ts";
import { identifier } from "../../core/protocol/common.ts";
import type { ImportRequest, UserContext } from "../../core/protocol/session.ts";
import { Fields } from "../files/fields.ts";
import { InputError } from "../files/input-error.ts";
import { looksLikeTime, readTime } from "../files/time.ts";
import { type ConversionOptions, START_TIME_FIELDS, without } from "./conversion.ts";
import { readLabel } from "./envelope-step.ts";
import { transcriptSteps } from "./transcript-steps.ts";

const ID_FIELDS = ["session_id", "id", "run_id", "conversation_id", "thread_id"];
const UNKNOWN = "unknown";
const sessionId = identifier();

/** `path` leads to the record's messages. */
export function convertTranscript(
  record: JsonObject,
  path: string[],
  options: ConversionOptions,
  lines?: JsonObject[][],
): ImportRequest {
  const pointer = formatPointer(path);
  const messages = readMessages(valueAt(record, path), pointer);
  const others = otherFields(record, path, options);
  const steps = transcriptSteps(messages, pointer, options, lines);
  if (steps.length === 0)
    options.warn("a transcript has no message from an assistant or another agent, and so no steps");
  const started = new Fields(others).takeIf(looksLikeTime, ...START_TIME_FIELDS);
  const timestamp = started ? readTime(started, "/created_at", options) : steps[0]?.timestamp;
  const version = asText(readField(others, "pipeline_version"));
  const session = {
    session_id: ownId(others) ?? idFromContent({ ...others, messages }),
    user_context: userContextOf(others),
    payload: { ...others, messages: steps.length > 0 ? [] : messages },
    ...(version && { pipeline_version: version }),
    ...(timestamp && { timestamp }),
  };
  return { session, steps, complete: true, transcript: true };
}

function readMessages(value: Json | undefined, path: string): JsonObject[] {
  if (!Array.isArray(value))
    throw new InputError(`${path} is ${describeValue(value)}, but must be an array of messages`);
  return value as JsonObject[];
}

function otherFields(record: JsonObject, path: string[], { warn }: ConversionOptions): JsonObject {
  const { messages: displaced, ...others } = without(record, path) as JsonObject;
  if (displaced === undefined) return others;
  let name = "original_messages";
  while (Object.hasOwn(others, name)) name = `_${name}`;
  warn(`the record's own field "messages" is kept in the payload as ${name}`);
  return { ...others, [name]: displaced };
}

function ownId(record: JsonObject): string | undefined {
  const name = ID_FIELDS.find((field) => asText(readField(record, field)) !== undefined);
  return name && readLabel(readField(record, name), `/${name}`, sessionId);
}

/** Layout, key order and the spelling of numbers do not count, so a file saved another way gives the same id. */
function idFromContent(payload: JsonObject): string {
  return `run-${createHash("sha256").update(canonicalJson(payload)).digest("hex").slice(0, 20)}`;
}

function userContextOf(record: JsonObject): UserContext {
  const own = readField(record, "user_context");
  const fields = new Fields(isJsonObject(own) ? own : {});
  const userId = asText(fields.take("user_id")) ?? nearestText(record, "user_id") ?? ownUser(record);
  const task = asText(fields.take("originating_task")) ?? ownTask(record);
  return { user_id: userId ?? UNKNOWN, originating_task: task ?? UNKNOWN, source: "import", ...fields.rest() };
}

function ownUser(record: JsonObject): string | undefined {
  const user = readField(record, "user");
  return asText(isJsonObject(user) ? readField(user, "id") : user);
}

function ownTask(record: JsonObject): string | undefined {
  const name = nearestText(record, "originating_task") ?? asText(readField(record, "task_name", "task"));
  const id = asText(readField(record, "task_id"));
  return name ?? (id !== undefined && /^\d+$/.test(id) ? `task ${id}` : id);
}

/** The least nested field of that name. Arrays are not searched: what they list is not about the run as a whole. */
function nearestText(record: JsonObject, name: string): string | undefined {
  const queue = [record];
  for (const object of queue) {
    const text = asText(readField(object, name));
    if (text !== undefined) return text;
    for (const key of Object.keys(object).sort()) {
      const child = getOwn(object, key);
      if (isJsonObject(child)) queue.push(child);
    }
  }
  return undefined;
}
