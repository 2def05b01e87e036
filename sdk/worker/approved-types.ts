// The types of a value that a person approves, which JSON does not keep.

import { z } from "zod";
import { setOwn } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { toParameters } from "../pipeline/json-schema.ts";
import { isRecord } from "../pipeline/validate.ts";

/** Puts back the Dates and bigints that the schema wants. */
export async function revived(approved: unknown, schema: z.ZodType): Promise<unknown> {
  const holder = { value: approved };
  const { error } = await z.safeParseAsync(schema, holder.value);
  for (const revive of revivals(error?.issues ?? [], holder, ["value"])) revive?.();
  return holder.value;
}

/** Without a schema, an edit must keep the value's types. */
export function schemaLike(value: unknown): z.ZodType {
  if (value instanceof Date) return z.date();
  if (typeof value === "bigint") return z.bigint();
  if (typeof value === "number") return z.number();
  if (typeof value === "string") return z.string();
  if (typeof value === "boolean") return z.boolean();
  if (Array.isArray(value)) {
    const kinds = new Map(value.map(schemaLike).map((kind) => [stringifyJson(toParameters(kind)), kind]));
    const [only = z.unknown(), ...others] = kinds.values();
    return z.array(others.length === 0 ? only : z.union([only, ...others]));
  }
  if (!isRecord(value) || typeof value.toJSON === "function") return z.unknown();
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return z.looseObject(Object.fromEntries(fields.map(([key, inner]) => [key, schemaLike(inner)])));
}

type Revival = (() => void) | undefined;

/** For each fault, what turns JSON's stand-in back into the type that is wanted, if that is all that is wrong. */
function revivals(issues: readonly z.core.$ZodIssue[], root: object, base: PropertyKey[]): Revival[] {
  return issues.flatMap((issue): Revival[] => {
    const path = [...base, ...issue.path];
    if (issue.code === "invalid_union") {
      const options = issue.errors.map((faults) => revivals(faults, root, path));
      return options.find((option) => !option.includes(undefined)) ?? [undefined];
    }
    const key = String(path.at(-1));
    const parent = path.slice(0, -1).reduce<unknown>((inner, step) => Object(inner)[step], root);
    const revived = issue.code === "invalid_type" ? asType(issue.expected, Object(parent)[key]) : undefined;
    return [revived === undefined ? undefined : () => setOwn(parent as Record<string, unknown>, key, revived)];
  });
}

function asType(type: string, value: unknown): unknown {
  if (type === "date" && typeof value === "string" && !Number.isNaN(Date.parse(value))) return new Date(value);
  if (type === "bigint" && Number.isSafeInteger(value)) return BigInt(value as number);
  // A long integer that no number can hold must not be rounded to one that nobody approved.
  if (type === "number" && typeof value === "bigint" && String(Number(value)) === String(value)) return Number(value);
  return undefined;
}
