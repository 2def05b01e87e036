import type { SeenStep } from "../../core/checklist/judge.ts";
import type { LoggedHandoff } from "../../core/checklist/log.ts";
import type { Source } from "../../core/checklist/tally.ts";
import { describeValue } from "../../core/json/describe.ts";
import { isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { asText, asWord, findKey, readField } from "../../core/json/spelling.ts";
import { Fields } from "../files/fields.ts";
import { InputError } from "../files/input-error.ts";
import type { ReadOptions } from "../files/options.ts";
import { asStepStatus } from "../files/status.ts";
import { readTime, takeStepTime } from "../files/time.ts";

export interface HandoffOptions extends ReadOptions {
  /** Told of a value that `import` would refuse, although the handoff can still be judged. */
  complain(problem: string): void;
}

/** Reads a raw object in any of the spellings that `import` takes. What it lacks is for the judge, not an error. */
export function readHandoff(record: JsonObject, origin: Source, options: HandoffOptions): LoggedHandoff {
  const session_id = asText(readField(record, "session_id"));
  const source = { ...origin, ...(session_id !== undefined && { session_id }) };
  const context = objectIn(record, "user_context") ?? {};
  const metadata = objectIn(record, "agent_metadata");
  const payload = readField(record, "payload");
  if (payload !== undefined && !isJsonObject(payload)) {
    options.complain(`/payload is ${describeValue(payload)}, but must be an object`);
  }
  const lacking = ["user_id", "originating_task"].filter((name) => asText(readField(context, name)) === undefined);
  const status = asWord(readField(record, "status"));
  const handoff: LoggedHandoff = {
    source,
    shape: "other",
    session_id,
    lacks: [...(session_id === undefined ? ["/session_id"] : []), ...lacking.map((name) => `/user_context/${name}`)],
    pipeline: asText(readField(record, "pipeline")),
    version: asText(readField(record, "pipeline_version")),
    task: asText(readField(context, "originating_task")),
    to: asText(readField(record, "to") ?? readField(metadata ?? {}, "target_agent")),
    steps: [],
    faults: [],
    payload: isJsonObject(payload) ? payload : undefined,
    epoch: asText(readField(record, "epoch")),
    status,
    reviewed: status === "waiting" || namesReview(record),
    systems: readSystems([record, context, isJsonObject(payload) ? payload : {}]),
  };

  const log = readField(record, "step_log");
  if (Array.isArray(log)) {
    handoff.shape = "envelope";
    for (const [at, item] of log.entries()) addStep(handoff, item, `/step_log/${at}`, options);
  } else if (log !== undefined) {
    handoff.faults.push(`/step_log is ${describeValue(log)}, but must be an array`);
  } else if (metadata) {
    handoff.shape = "single_step";
    const step = findKey(metadata, "status") === undefined ? { ...metadata, status: "passed" } : metadata;
    addStep(handoff, step, "/agent_metadata", options);
  } else if (session_id !== undefined) {
    if (Object.keys(record).every((key) => [findKey(record, "session_id"), "to", "epoch"].includes(key))) {
      handoff.shape = "bare_id";
    } else {
      handoff.faults.push("The handoff has neither a step_log nor agent_metadata, so it logs no step");
    }
  }
  return handoff;
}

function objectIn(record: JsonObject, name: string): JsonObject | undefined {
  const value = readField(record, name);
  return isJsonObject(value) ? value : undefined;
}

function namesReview(object: JsonObject): boolean {
  return ["review_id", "review", "reviewed", "decision"].some((name) => Boolean(readField(object, name)));
}

function addStep(handoff: LoggedHandoff, item: Json, path: string, options: HandoffOptions): void {
  if (!isJsonObject(item)) {
    handoff.faults.push(`${path} is ${describeValue(item)}, but a step is an object`);
    return;
  }
  checkTime(takeStepTime(new Fields(item)), `${path}/timestamp`, options);
  const agent = asText(readField(item, "agent", "agent_name", "source_agent"));
  const written = readField(item, "status");
  const status = asStepStatus(written);
  if (agent === undefined) {
    handoff.faults.push(`${path} names no agent`);
  } else if (status === undefined) {
    const found = describeValue(written);
    handoff.faults.push(`The status of ${agent} (${path}/status) is ${found}, but must be passed, failed or skipped`);
  } else {
    const index = Number(asText(readField(item, "step_index")));
    const step_index = Number.isInteger(index) ? index : undefined;
    const step: SeenStep = { agent, status, step_index, reviewed: namesReview(item), source: handoff.source };
    handoff.steps.push(step);
  }
}

function checkTime(time: Json | undefined, path: string, options: HandoffOptions): void {
  try {
    if (time !== undefined && time !== "") readTime(time, path, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    options.complain(error.message);
  }
}

/** `external_ids` is either `{system: id}` or the API's list of `{system, external_id}`. */
function readSystems(holders: JsonObject[]): string[] | undefined {
  const ids = holders.map((holder) => readField(holder, "external_ids")).find((found) => found !== undefined);
  if (isJsonObject(ids)) return Object.keys(ids).filter((system) => asText(ids[system]) !== undefined);
  if (!Array.isArray(ids)) return undefined;
  return ids
    .filter(isJsonObject)
    .flatMap((id) => (readField(id, "external_id") === undefined ? [] : (asText(readField(id, "system")) ?? [])));
}
