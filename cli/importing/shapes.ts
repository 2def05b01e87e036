import { isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { findKey } from "../../core/json/spelling.ts";
import { isMessage } from "../../core/messages/read.ts";
import { findPath } from "../files/fields.ts";
import { InputError } from "../files/input-error.ts";

export const DEFAULT_MESSAGES = "messages";

/** What a record is. `path` leads to its messages, or to its runs. */
export type Shape = { kind: "envelope" } | { kind: "transcript" | "runs"; path: string[] };

export function hasAny(record: JsonObject, ...names: string[]): boolean {
  return names.some((name) => findKey(record, name) !== undefined);
}

/** A run's record may have a role and a text too. */
export function isLooseMessage(value: Json, field: string): boolean {
  return isJsonObject(value) && isMessage(value) && (hasAny(value, "content") || !declaredShape(value, field));
}

/** The shape that a record has by the names of its own fields. */
export function declaredShape(record: JsonObject, field: string): Shape | undefined {
  if (hasAny(record, "step_log", "agent_metadata")) return { kind: "envelope" };
  const path = findPath(record, field);
  if (path) return { kind: "transcript", path };
  return hasAny(record, "payload") ? { kind: "envelope" } : undefined;
}

export function shapeOf(record: JsonObject, field: string): Shape {
  const declared = declaredShape(record, field);
  if (declared) return declared;
  if (isMessage(record)) {
    throw new InputError("the record is a single message; put a transcript's messages together in one array");
  }

  const lists = listsIn(record);
  const named = (kind: "transcript" | "runs", holds: (item: Json) => boolean): Extract<Shape, { path: unknown }>[] =>
    lists.filter(({ items }) => items.some(holds)).map(({ path }) => ({ kind, path }));
  const transcripts = named("transcript", (item) => isLooseMessage(item, field));
  const found = transcripts.length > 0 ? transcripts : named("runs", (item) => isRun(item, field));
  const [first] = found;
  const names = found.slice(0, 5).map(({ path }) => `"${path.join(".")}"`);
  if (found.length > 1 && first?.kind === "runs") {
    throw new InputError(`${names.join(" and ")} each hold runs; save the ones to import in a file of their own`);
  }
  if (first && found.length === 1 && (first.kind === "runs" || field === DEFAULT_MESSAGES)) return first;
  if (first) {
    const hold = found.length > 1 ? "each hold messages" : "holds messages";
    throw new InputError(
      `there is no field "${field}", but ${names.join(" and ")} ${hold}; pass --messages ${first.path.join(".")}`,
    );
  }
  if (hasAny(record, "session_id", "user_context", "pipeline_version")) return { kind: "envelope" };
  throw new InputError(
    "the record is neither an envelope (it lacks /session_id, /user_context/user_id, /user_context/originating_task) " +
      `nor a transcript (it has no field "${field}"; name the right one with --messages)`,
  );
}

/** Whether a record has a conversation, or runs, under any name. */
export function holdsRuns(record: JsonObject, field: string): boolean {
  return listsIn(record).some(({ items }) => items.some((item) => isMessage(item) || isRun(item, field)));
}

function isRun(item: Json, field: string): boolean {
  if (Array.isArray(item)) return item.some(isMessage);
  if (!isJsonObject(item)) return false;
  return declaredShape(item, field) !== undefined || listsIn(item).some(({ items }) => items.some(isMessage));
}

/** Every array that is in no other array, the least nested first. */
function listsIn(record: JsonObject): { path: string[]; items: Json[] }[] {
  const lists: { path: string[]; items: Json[] }[] = [];
  const queue = [{ path: [] as string[], object: record }];
  for (const { path, object } of queue) {
    for (const [key, child] of Object.entries(object)) {
      if (Array.isArray(child)) lists.push({ path: [...path, key], items: child });
      else if (isJsonObject(child) && !isMessage(child)) queue.push({ path: [...path, key], object: child });
    }
  }
  return lists;
}
