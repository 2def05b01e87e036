import { shorten } from "./describe.ts";
import { isExactNumber, type Json } from "./json.ts";
import { JsonError } from "./json-error.ts";
import { formatPointer } from "./pointer.ts";
import { closingQuote, JsonReader } from "./reader.ts";

export { JsonError } from "./json-error.ts";

/** Far beyond real data, and shallow enough for code that recurses over a value. */
const MAX_DEPTH = 1000;

/** Reads JSON without loss: a number that JavaScript would respell or round becomes an ExactNumber. */
export function parseJson(text: string, options?: { maxDepth?: number }): Json {
  const maxDepth = options?.maxDepth ?? MAX_DEPTH;
  if (suitsNativeParser(text, maxDepth)) {
    try {
      return JSON.parse(text);
    } catch {
      // The reader meets the same mistake and explains it.
    }
  }
  return new JsonReader(text, maxDepth).read();
}

/** Undefined for text that is not JSON. */
export function parseOrNothing(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** Whether `JSON.parse` would read this without loss. With `mostDigits`, no number may be written longer than that. */
export function suitsNativeParser(text: string, maxDepth = MAX_DEPTH, mostDigits = Number.POSITIVE_INFINITY): boolean {
  let depth = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === 0x22) {
      offset = closingQuote(text, offset);
      if (offset < 0) return false;
    } else if (code === 0x5b || code === 0x7b) {
      if (++depth > maxDepth) return false;
    } else if (code === 0x5d || code === 0x7d) {
      depth--;
    } else if (isDigit(code) || code === 0x2d) {
      const start = offset;
      while (isDigit(text.charCodeAt(offset + 1))) offset++;
      const isShortCount = code !== 0x2d && offset - start < 15 && !continuesNumber(text.charCodeAt(offset + 1));
      if (isShortCount) continue;
      while (continuesNumber(text.charCodeAt(offset + 1))) offset++;
      const number = text.slice(start, offset + 1);
      if (number.length > mostDigits || String(Number(number)) !== number) return false;
    }
  }
  return true;
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** A digit, or one of `.eE+-`. */
function continuesNumber(code: number): boolean {
  return isDigit(code) || code === 0x2e || code === 0x65 || code === 0x45 || code === 0x2b || code === 0x2d;
}

/** Like JSON.stringify, but writes ExactNumbers and bigints in full and refuses NaN and Infinity. */
export function stringifyJson(value: unknown, indent = 0): string {
  const special = new Set<unknown>();
  if (!markSpecial(value, special, 0)) return JSON.stringify(value, null, indent) ?? "null";
  return write(value, { special, gap: " ".repeat(Math.max(0, Math.min(indent, 10))), path: [] }) ?? "null";
}

export function hasToJson(value: unknown): value is { toJSON(key?: string): unknown } {
  return typeof value === "object" && value !== null && "toJSON" in value && typeof value.toJSON === "function";
}

/** Whether JSON.stringify might get this value wrong. Collects the containers for which that is so. */
function markSpecial(value: unknown, special: Set<unknown>, depth: number): boolean {
  if (typeof value === "number") return !Number.isFinite(value);
  if (typeof value !== "object" || value === null) return typeof value === "bigint";
  if (typeof (value as { toJSON?: unknown }).toJSON === "function") return true;
  if (depth >= MAX_DEPTH) {
    throw new JsonError("too_deep", `The value nests more than ${MAX_DEPTH} levels deep, or contains itself`);
  }
  let found = false;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) found = markSpecial(value[index], special, depth + 1) || found;
  } else {
    for (const key in value) found = markSpecial((value as Record<string, unknown>)[key], special, depth + 1) || found;
  }
  if (found) special.add(value);
  return found;
}

type Writing = { special: Set<unknown>; gap: string; path: (string | number)[] };

function write(source: unknown, writing: Writing): string | undefined {
  const { special, gap, path } = writing;
  let value = source;
  if (hasToJson(source) && !isExactNumber(source)) {
    value = source.toJSON(String(path.at(-1) ?? ""));
    markSpecial(value, special, path.length);
  }
  if (isExactNumber(value)) return value.text;
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && !Number.isFinite(value)) throw notANumber(value, path);
  const margin = gap && `\n${gap.repeat(path.length)}`;
  if (!special.has(value)) {
    const text: string | undefined = JSON.stringify(value, null, gap);
    return gap ? text?.replaceAll("\n", margin) : text;
  }
  const isArray = Array.isArray(value);
  const parts: string[] = [];
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value as object)) {
    path.push(key);
    const text = write(child, writing);
    path.pop();
    if (isArray) parts.push(text ?? "null");
    else if (text !== undefined) parts.push(`${JSON.stringify(key)}:${gap && " "}${text}`);
  }
  const body = parts.length === 0 ? "" : `${margin}${gap}${parts.join(`,${margin}${gap}`)}${margin}`;
  return isArray ? `[${body}]` : `{${body}}`;
}

function notANumber(value: number, tokens: readonly (string | number)[]): JsonError {
  const path = formatPointer(tokens);
  const place = path === "" ? "" : ` at ${shorten(path, 120)}`;
  return new JsonError("not_a_number", `${value}${place} is not a JSON number; send null or a string`, { path });
}
