import { type Container, type ExactNumber, isExactNumber, type Json, setOwn } from "./json.ts";
import { makeNote, noteOn, placesSince, WORTH_A_NOTE } from "./notes.ts";
import { toBigInt } from "./number.ts";
import { parseJson, suitsNativeParser } from "./text.ts";

// Null stands for the value itself: held as its own answer, each step's payload would outlive the quick collections.
const plainValues = new WeakMap<object, unknown>();
const exactValues = new WeakMap<object, Container>();
let valuesRead = 0;

/** For validators: each ExactNumber becomes the nearest number. A value with none inside is returned as it is. */
export function toPlain(value: Json): unknown {
  valuesRead++;
  if (typeof value !== "object" || value === null) return value;
  if (isExactNumber(value)) return value.valueOf();
  const known = plainValues.get(value);
  if (known !== undefined) return known ?? value;
  const began = valuesRead;
  let plain: unknown = value;
  if (Array.isArray(value)) {
    plain = plainList(value);
  } else {
    for (const key of Object.keys(value)) {
      const child = toPlain(value[key] as Json);
      if (child === value[key]) continue;
      if (plain === value) plain = { ...value };
      setOwn(plain as Record<string, unknown>, key, child);
    }
  }
  if (plain !== value || valuesRead - began >= WORTH_A_NOTE) plainValues.set(value, plain === value ? null : plain);
  if (plain !== value) exactValues.set(plain as object, value);
  return plain;
}

function plainList(list: Json[]): unknown[] {
  const note = noteOn<unknown[] | null>(list, toPlain);
  const earlier = note?.value;
  let plain: unknown[] = earlier ? earlier.concat(list.slice(earlier.length)) : list;
  for (const place of placesSince(list, note)) {
    const item = toPlain(list[place] as Json);
    if (item === plain[place]) continue;
    if (plain === list) plain = list.slice();
    plain[place] = item;
  }
  if (list.length >= WORTH_A_NOTE) makeNote(list, toPlain, plain === list ? null : plain);
  return plain;
}

/** The list or object that `toPlain` made this one from. */
export function exactOf(plain: Container): Container {
  return exactValues.get(plain) ?? plain;
}

/**
 * For users' code: whole numbers past 2^53 become bigints and other ExactNumbers become numbers.
 * Containers are always copied, since that code may change them.
 */
export function toNative(value: Json): unknown {
  if (typeof value === "number" || isExactNumber(value)) return nativeNumber(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(toNative);
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) setOwn(copy, key, toNative(value[key] as Json));
  return copy;
}

/** `toNative(parseJson(text))`, without the copy where no number could be changed by it. */
export function parseNative(text: string): unknown {
  return suitsNativeParser(text, undefined, 15) ? JSON.parse(text) : toNative(parseJson(text));
}

function nativeNumber(value: number | ExactNumber): number | bigint {
  const nearest = Number(value);
  if (Math.abs(nearest) <= Number.MAX_SAFE_INTEGER) return nearest;
  // `6.02e23` is a measurement, not a count; it stays a number unless it is too large to be one.
  if (Number.isFinite(nearest) && /e/i.test(String(value))) return nearest;
  return toBigInt(value) ?? nearest;
}
