// How a function's argument is shown to a person, and how what they approved gets its types back.

import { jsonIdentical } from "../../core/json/equal.ts";
import { getOwn, isExactNumber, isJsonNumber, isJsonObject, type Json } from "../../core/json/json.ts";
import { isPlain, lostInJson } from "../../core/json/loss.ts";
import { toBigInt } from "../../core/json/number.ts";
import { toNative } from "../../core/json/plain.ts";
import { childPointer } from "../../core/json/pointer.ts";
import { hasToJson, parseJson, stringifyJson, stringifyWithoutLoss } from "../../core/json/text.ts";
import { MASKS } from "../../core/masking/patterns.ts";
import { roundingFaults } from "../../core/session/repairs/rounding.ts";
import { fromBase64, toBase64 } from "../platform/bytes.ts";

const DEEPEST = 1000;

/** A Date is shown as its time, a Set as a list, and bytes as base64. It throws, with the path, on what JSON would lose. */
export function show(value: unknown): Json {
  return parseJson(stringifyWithoutLoss(listed(value, 0)));
}

function listed(value: unknown, depth: number): unknown {
  if (value instanceof Uint8Array) return toBase64(value);
  if (depth > DEEPEST)
    throw new TypeError(`The arguments nest more than ${DEEPEST} levels deep, or contain themselves`);
  if (value instanceof Set || Array.isArray(value)) return Array.from(value, (item) => listed(item, depth + 1));
  if (!hasFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, listed(field, depth + 1)]));
}

export function hasFields(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === "object" && value !== null && !Array.isArray(value) && !hasToJson(value) && !lostInJson(value)
  );
}

export function holdsLongIntegers(value: unknown): boolean {
  if (typeof value === "bigint" || isExactNumber(value)) return true;
  const parts =
    value instanceof Set || Array.isArray(value) ? [...value] : hasFields(value) ? Object.values(value) : [];
  return parts.some(holdsLongIntegers);
}

/**
 * What was approved, made of the parts of `given` wherever those are the same, and of their types wherever they are
 * not. `shown` is `show(given)`. It throws where a type cannot hold what was approved.
 */
export function asApproved(approved: Json, shown: Json | undefined, given: unknown, path = ""): unknown {
  if (jsonIdentical(approved, shown)) return given;
  const refuse = (fault: string): never => {
    throw new TypeError(`${path || "the argument"} ${fault}`);
  };
  if (approved === null) return null;
  if (given instanceof Date) {
    const date = new Date(typeof approved === "string" ? approved : Number.NaN);
    return Number.isNaN(date.getTime()) ? refuse("must be a date") : date;
  }
  if (given instanceof Uint8Array) {
    const bytes = typeof approved === "string" ? fromBase64(approved) : undefined;
    if (!bytes || toBase64(bytes) !== approved) return refuse("must be base64");
    return (given.constructor as Uint8ArrayConstructor).from(bytes);
  }
  if (isJsonNumber(approved)) {
    if (isExactNumber(given)) return approved;
    if (typeof given === "bigint") return toBigInt(approved) ?? refuse("must be a whole number");
    const [rounding] = typeof given === "number" ? roundingFaults(approved, shown, "") : [];
    if (typeof given === "number") return rounding ? refuse(rounding.message) : Number(approved);
  }
  if (Array.isArray(approved) && Array.isArray(shown) && (given instanceof Set || Array.isArray(given))) {
    const items = [...given];
    const list = approved.map((item, index) => {
      const like = Math.min(index, items.length - 1);
      return asApproved(item, shown[like], items[like], `${path}/${index}`);
    });
    return given instanceof Set ? new Set(list) : list;
  }
  if (isJsonObject(approved) && isJsonObject(shown) && hasFields(given) && isPlain(given)) {
    const fields = Object.entries(approved).map(([key, field]) => {
      return [key, asApproved(field, getOwn(shown, key), getOwn(given, key), childPointer(path, key))];
    });
    return Object.fromEntries(fields);
  }
  if (typeof given === "object" && given !== null && !Array.isArray(given) && !isPlain(given))
    refuse(`is an instance of ${given.constructor.name}, which cannot be made from an edit`);
  return stringifyJson(approved).match(MASKS)
    ? refuse("is masked for this key: use an agent's key")
    : toNative(approved);
}
