// How a value of any type travels to a person as a call's arguments, and back.

import { z } from "zod";
import { isJsonNumber, isJsonObject, type Json, setOwn } from "../../core/json/json.ts";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import type { Call } from "../../core/protocol/reviews/call.ts";
import type { Written } from "../client/types.ts";
import { toParameters } from "../pipeline/json-schema.ts";
import { isRecord, type Validated, validate } from "../pipeline/validate.ts";

const ID_KEY = /^id$|[_-]id$|[a-z]I[dD]$|^ID$/;

/** Arguments are an object, so any other value goes under `value`. Without a schema, an edit must keep its types. */
export function callFor(name: string, shown: Json, value: unknown, schema = schemaLike(value)): Written<Call> {
  const allow = ["approve", "edit", "skip"] as const;
  if (isJsonObject(shown)) return { name, arguments: shown, parameters: toParameters(schema), allow };
  return { name, arguments: { value: shown }, parameters: toParameters(z.strictObject({ value: schema })), allow };
}

/** Reads approved arguments. `value` is what the stage would propose now, and lends only its types. */
export async function approvedValue(
  approved: Record<string, unknown>,
  value: unknown,
  schema: z.ZodType | undefined,
): Promise<{ shown: Json; checked: Validated }> {
  const isWrapped = Object.keys(approved).join() === "value" && !(isRecord(value) && Object.hasOwn(value, "value"));
  const holder = { value: structuredClone(isWrapped ? approved.value : approved) };
  const shown = parseJson(stringifyJson(holder.value));
  const { error } = await z.safeParseAsync(schema ?? schemaLike(value), holder.value);
  for (const revive of revivals(error?.issues ?? [], holder, ["value"])) revive?.();
  return { shown, checked: await validate(schema, holder.value, isWrapped ? "/value" : "") };
}

/**
 * A title without the amount that it quotes, so that another amount finds the same answer. Only a value's one number
 * is taken for an amount: among several, one may be what tells the items of a loop apart.
 */
export function withoutAmount(title: string, value: Json): string {
  const [amount, ...others] = numbersIn(value, "");
  if (amount === undefined || others.length > 0) return title;
  const isAmount = (text: string): boolean => Number(text.replaceAll(",", "")) === Math.abs(amount);
  return title.replace(/(?<![\w#-])\d(?:[\d,]*\d)?(?:\.\d+)?/g, (text) => (isAmount(text) ? "{}" : text));
}

function numbersIn(value: Json, key: string): number[] {
  if (isJsonNumber(value)) return ID_KEY.test(key) ? [] : [Number(value)];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) => numbersIn(inner, name));
}

function schemaLike(value: unknown): z.ZodType {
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
