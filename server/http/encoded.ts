import { LRUCache } from "lru-cache";
import { stringifyJson } from "../../core/json/text.ts";
import { MEGABYTE } from "../../core/limits.ts";

/** Below this, writing the text again costs less than keeping it. */
const LEAST_BYTES = 64 * 1024;

const recent = new LRUCache<object, Buffer>({
  max: 32,
  maxSize: 16 * MEGABYTE,
  sizeCalculation: (bytes) => bytes.length,
  ttl: 10_000,
  ttlAutopurge: true,
});

/**
 * An answer's bytes. A large one is kept for a moment, since a session is one object until its head moves, and all who
 * wait on it or poll it are sent that object.
 */
export function encoded(answer: unknown): string | Buffer {
  if (typeof answer !== "object" || answer === null) return stringifyJson(answer);
  const known = recent.get(answer);
  if (known) return known;
  const text = stringifyJson(answer);
  if (text.length < LEAST_BYTES) return text;
  const bytes = Buffer.from(text);
  recent.set(answer, bytes);
  return bytes;
}
