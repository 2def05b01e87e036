import type { Json, JsonObject } from "../../core/json/json.ts";
import { childAt } from "../../core/json/pointer.ts";
import type { ImportRequest } from "../../core/protocol/session.ts";
import type { ReadOptions } from "../files/options.ts";
import type { FailureRule } from "./failed-when.ts";

export type ImportedStep = ImportRequest["steps"][number];

export interface ConversionOptions extends ReadOptions {
  /** Where a transcript has its messages, as a dotted path. */
  messages: string;
  failedWhen?: FailureRule[];
  warn(message: string): void;
}

export const START_TIME_FIELDS = ["created_at", "started_at", "start_time", "timestamp"];

export function without(parent: Json, [key = "", ...rest]: string[]): Json {
  const kept = Object.entries(parent as JsonObject).flatMap(([name, value]): [string, Json][] => {
    if (name !== key) return [[name, value]];
    return rest.length > 0 ? [[name, without(childAt(parent, key) as Json, rest)]] : [];
  });
  return Array.isArray(parent) ? kept.map(([, value]) => value) : Object.fromEntries(kept);
}

/** A session has no place for them, and the payload must stay as it was. */
export function keepOtherFields(
  { session, steps }: ImportRequest,
  whose: "envelope" | "file",
  others: JsonObject,
  { warn }: ConversionOptions,
): void {
  if (Object.keys(others).length === 0) return;
  const [first] = steps;
  const holder = first ? (first.metadata ?? {}) : session.user_context;
  let name = `${whose}_fields`;
  while (Object.hasOwn(holder, name)) name = `_${name}`;
  if (first) first.metadata = { ...holder, [name]: others };
  else session.user_context[name] = others;
  const place = `${first ? "the first step's metadata" : "user_context"}${whose === "file" ? " of its first run" : ""}`;
  for (const key of Object.keys(others)) warn(`the ${whose}'s field "${key}" is kept in ${place}, under ${name}`);
}
