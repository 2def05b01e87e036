import type { Json, JsonObject } from "../json.ts";

// Rough bytes of heap. A container's include what is remembered about it once it has been measured and checked.
const CONTAINER = 120;
const MEMBER = 32;
const SCALAR = 24;

const WIDE = /[\u0100-\uffff]/;
const DEEPEST = 1100;
const PART = 4 * 1024 * 1024;

/** About the heap that a value takes, and seldom less. It stops counting once that is over `most`. */
export function weigh(value: unknown, most = Number.POSITIVE_INFINITY, depth = 0): number {
  if (typeof value === "string") return SCALAR + value.length * (WIDE.test(value) ? 2 : 1);
  if (typeof value !== "object" || value === null || depth > DEEPEST) return SCALAR;
  let bytes = CONTAINER;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && bytes <= most; index++)
      bytes += weigh(value[index], most - bytes, depth + 1);
  } else {
    for (const key in value) {
      bytes += MEMBER + key.length + weigh((value as JsonObject)[key], most - bytes, depth + 1);
      if (bytes > most) break;
    }
  }
  return bytes;
}

/** `weigh` for a value of any size. It pauses after each part. */
export function* weighInParts(container: object): Generator<void, number> {
  const keys = Array.isArray(container) ? undefined : Object.keys(container);
  const { length } = keys ?? (container as Json[]);
  let bytes = CONTAINER;
  for (let index = 0, pausedAt = 0; index < length; index++) {
    const key = keys?.[index];
    const child = (container as Record<string, unknown>)[key ?? index];
    const part = weigh(child, PART);
    bytes += part > PART && typeof child === "object" && child !== null ? yield* weighInParts(child) : part;
    if (key !== undefined) bytes += MEMBER + key.length;
    if (bytes - pausedAt < PART) continue;
    pausedAt = bytes;
    yield;
  }
  return bytes;
}
