import { z } from "zod";
import { isExactNumber, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import type { PatchOperation } from "../json/patch.ts";
import { LARGEST_PAGE_SIZE } from "./constants.ts";
import { containing, ours } from "./contents.ts";

// Users' values are checked in place and never rebuilt: zod's own objects would drop a key named
// `__proto__`, move known keys to the front, and copy megabytes on every step.
export const jsonValue = z.custom<Json>((value) => value !== undefined, "is required");
export const jsonObject = z
  .custom<JsonObject>(isJsonObject, {
    error: ({ input }) => (input === undefined ? "is required" : "must be an object"),
  })
  .meta({ type: "object" });
export const jsonSchema = containing(
  "json_schema",
  z
    .custom<JsonObject | boolean>((value) => typeof value === "boolean" || isJsonObject(value), "must be a JSON Schema")
    .meta({ type: ["object", "boolean"], description: "A JSON Schema, draft 2020-12" }),
);

/** The payload, or an output, whose keys are the payload's. */
export const payload = containing("payload", jsonObject);
export const valueAtPath = containing("value", jsonValue);
export const pathOfValues = containing("path", z.string());
/** A pointer that we made, which needs no checking. */
export const madePointer = containing("pointer", z.string());

const LARGEST_INTEGER = 2 ** 31 - 1;

/** Takes `2.0` for 2, which is how some languages write every number. */
export function wholeNumber(min = 0, max = LARGEST_INTEGER): z.ZodType<number, number> {
  const unwrapped = z.preprocess(
    (value) => (isExactNumber(value) ? value.valueOf() : value),
    z.int().min(min).max(max),
  );
  return unwrapped as z.ZodType<number, number>;
}

/** Ids and names are keys in Postgres and parts of URLs, so they hold less than payload text can. */
export function label(most = 200): z.ZodString {
  return z
    .string()
    .min(1, { error: "must not be empty", abort: true })
    .max(most, `must be at most ${most} characters`)
    .refine((text) => text.trim() !== "", { error: "must not be blank", abort: true })
    .refine((text) => text.isWellFormed() && !/\p{Cc}/u.test(text), {
      error: "must not hold control characters or lone surrogates",
      abort: true,
    });
}

/** A label that also stands as one segment of a URL's path. */
export function identifier(most = 200): z.ZodString {
  return label(most).refine((text) => text !== "." && text !== "..", "must not be . or .., which a URL cannot hold");
}

export const timestamp = containing(
  "ours",
  z.iso
    .datetime({ offset: true, error: "must be an RFC 3339 time with a zone, such as 2026-03-04T09:30:00Z" })
    .refine(
      (text) => !/^(0000|9999)/.test(text) && new Date(text).getUTCFullYear() !== 0,
      "must be in the years 1 to 9998",
    ),
);

export const rawRequest = containing("request", z.string());

export const note = z.string().max(20_000);

export const pointer = madePointer
  .refine((text) => text === "" || text.startsWith("/"), "must be a JSON Pointer, such as /company")
  .refine((text) => !/~(?![01])/.test(text), "must write ~ as ~0 and / as ~1");

const patchOperation: z.ZodType<PatchOperation, PatchOperation> = z.discriminatedUnion("op", [
  z.object({ op: z.enum(["add", "replace", "test"]), path: containing("path", pointer), value: valueAtPath }),
  z.object({ op: z.literal("remove"), path: containing("path", pointer) }),
  z.object({ op: z.enum(["move", "copy"]), from: pointer, path: containing("path", pointer) }),
]);
export const patch = z.array(patchOperation).meta({ id: "Patch", description: "RFC 6902, rooted at the payload" });

export const fieldError = z
  .object({ path: madePointer.describe("A JSON Pointer to the field at fault"), message: z.string() })
  .meta({ id: "FieldError" });
export type FieldError = z.infer<typeof fieldError>;

export const effectReport = z.strictObject({
  name: label(),
  ref: jsonValue.optional().describe("What the outside system calls it, such as a message id"),
  result: jsonValue.optional().describe("Handed back to a stage that runs again under the same effect key"),
});

export const effect = effectReport.extend({ agent: ours, seq: z.int() }).meta({ id: "Effect" });

export const problem = z
  .object({
    title: ours,
    status: z.int(),
    code: ours,
    detail: z.string(),
    errors: z.array(fieldError).optional(),
    review_id: ours.optional(),
    seq: z.int().optional().describe("The session's seq now"),
    epoch: z.int().optional().describe("The session's epoch now"),
    approval_id: ours.optional().describe("With second_person_needed: what the second person confirms"),
    effects: z.array(effect).optional().describe("With effects_undecided: those that it would cross"),
    decided_by: ours.optional().describe("With already_decided: who won"),
    action: ours.optional().describe("With already_decided: what they chose"),
  })
  .meta({ id: "Problem" });
export type Problem = z.infer<typeof problem>;

export const change = z
  .object({
    path: pathOfValues.describe("A JSON Pointer into the payload"),
    change: z.enum(["added", "changed", "removed"]),
    before: valueAtPath.optional(),
    after: valueAtPath.optional(),
  })
  .meta({ id: "Change" });
export type Change = z.infer<typeof change>;

export const DEFAULT_PAGE_SIZE = 50;

export const pageQuery = z.object({
  limit: wholeNumber(1).optional().describe(`Default ${DEFAULT_PAGE_SIZE}, at most ${LARGEST_PAGE_SIZE}`),
  cursor: z.string().max(2000).nullish(),
});
export type PageQuery = z.infer<typeof pageQuery>;

export const LONGEST_SEARCH = 500;
export const searchText = z.string().max(LONGEST_SEARCH);

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

export function pageOf<Item>(
  item: z.ZodType<Item>,
): z.ZodObject<{ items: z.ZodArray<z.ZodType<Item>>; next_cursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), next_cursor: ours.nullable() });
}

/** In a request that changes a setting: the fields as its sender read them. */
export function expectedFields<Shape extends z.ZodRawShape>(
  fields: z.ZodObject<Shape>,
): z.ZodOptional<z.ZodObject<{ [Field in keyof Shape]: z.ZodOptional<Shape[Field]> }>> {
  const detail = "These fields as you read them. If one has changed since, nothing is saved. Default: no check";
  return z.object(fields.shape).partial().optional().describe(detail);
}
