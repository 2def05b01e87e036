import { isJsonObject, type Json } from "./json.ts";
import { measure } from "./measure.ts";

/** Whether a value's JSON text has at most this many bytes. Of a far larger value, only about that much is read. */
export function fitsIn(value: Json, bytes: number): boolean {
  const pending = [value];
  let least = 0;
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const inner = Array.isArray(next) ? next : isJsonObject(next) ? Object.values(next) : [];
    least += 1 + inner.length + (typeof next === "string" ? next.length : 0);
    if (least > bytes) return false;
    for (const item of inner) pending.push(item);
  }
  return measure(value).bytes <= bytes;
}
