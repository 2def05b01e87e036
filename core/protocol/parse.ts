import { z } from "zod";
import { describeValue, shorten } from "../json/describe.ts";
import type { Json } from "../json/json.ts";
import { measure } from "../json/measure.ts";
import { formatPointer, parsePointer, valueAt } from "../json/pointer.ts";
import { listErrors, Refusal } from "../refusal.ts";
import type { FieldError } from "./common.ts";

const MOST_ERRORS = 50;
/** zod makes an object of every fault before any is dropped, so a larger request is told only of its first. */
const FULLY_EXPLAINED_BYTES = 256 * 1024;
const UNTIL_FIRST_FAULT = { error: phrase, abortEarly: true };

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  object: "an object",
  array: "an array",
};

/** Messages that read on from a field's path: "/status must be one of passed, failed, skipped". */
function phrase(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is required";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, but is ${describeValue(issue.input as Json)}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}, but is ${describeValue(issue.input as Json)}`;
    case "too_small":
      return `must be at least ${issue.minimum}${unitOf(issue.origin)}`;
    case "too_big":
      return `must be at most ${issue.maximum}${unitOf(issue.origin)}`;
    case "invalid_union":
      return Array.isArray(issue.options) ? `must be one of ${issue.options.join(", ")}` : undefined;
    default:
      return undefined;
  }
}

function unitOf(origin: unknown): string {
  if (origin === "string") return " characters long";
  return origin === "array" ? " items long" : "";
}

export function fieldErrorsOf(error: z.ZodError): FieldError[] {
  const errors = error.issues.slice(0, MOST_ERRORS).flatMap((issue) => {
    const path = issue.path.map(String);
    if (issue.code !== "unrecognized_keys") return [{ path: formatPointer(path), message: issue.message }];
    return issue.keys.map((key) => ({
      path: formatPointer([...path, shorten(key, 200)]),
      message: "is not a known field",
    }));
  });
  return errors.slice(0, MOST_ERRORS);
}

/** For a request with a list whose items people know by their `name`, and not by their place. */
export const namedItems = z.registry<{ list: string; noun: string }>();

export function inItem({ path, message }: FieldError, noun: string, name: Json | undefined): FieldError {
  return { path, message: typeof name === "string" ? `${message} (in the ${noun} "${shorten(name, 100)}")` : message };
}

function withItemNames(errors: FieldError[], schema: z.ZodType, input: Json): FieldError[] {
  const named = namedItems.get(schema);
  return errors.map((error) => {
    const [list, place] = named ? parsePointer(error.path) : [];
    if (!named || list !== named.list || place === undefined) return error;
    return inItem(error, named.noun, valueAt(input, formatPointer([list, place, "name"])));
  });
}

export function parseRequest<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input, UNTIL_FIRST_FAULT);
  if (parsed.success) return parsed.data;
  const isSmall = measure((input ?? null) as Json).bytes <= FULLY_EXPLAINED_BYTES;
  const faults = fieldErrorsOf((isSmall && schema.safeParse(input, { error: phrase }).error) || parsed.error);
  const errors = withItemNames(faults, schema, input as Json);
  throw new Refusal("invalid_request", `The request was not accepted: ${listErrors(errors)}.`, { errors });
}
