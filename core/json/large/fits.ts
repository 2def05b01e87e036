import { isJsonObject, type Json } from "../json.ts";
import { measure } from "../measure.ts";

const PART_BYTES = 4096;
const BETWEEN_PAUSES = 256;

/** Whether a value's JSON text has at most this many bytes. Of a far larger value, only about that much is read. */
export function fitsIn(value: Json, bytes: number): boolean {
  const pending = [value];
  let least = 0;
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const inner = childrenOf(next);
    least += 1 + inner.length + (typeof next === "string" ? next.length : 0);
    if (least > bytes) return false;
    for (const item of inner) pending.push(item);
  }
  return measure(value).bytes <= bytes;
}

/** Measures the parts of a value with pauses between them. `measure` remembers those, so the whole is then quick. */
export function* measureAhead(value: Json): Generator<void> {
  const pending = [value];
  let seen = 0;
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    for (const child of childrenOf(next)) {
      if (typeof child === "object" && !fitsIn(child, PART_BYTES)) pending.push(child);
      if (++seen % BETWEEN_PAUSES === 0) yield;
    }
  }
}

function childrenOf(value: Json): Json[] {
  return Array.isArray(value) ? value : isJsonObject(value) ? Object.values(value) : [];
}
