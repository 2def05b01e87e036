import { shorten } from "./describe.ts";
import { isExactNumber, type Json } from "./json.ts";
import { JsonError, type JsonErrorCode } from "./json-error.ts";
import { lostInJson } from "./loss.ts";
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
  return stringify(value, indent, false);
}

/** For what a program asks to have kept: it also refuses whatever JSON would lose, such as a Set. */
export function stringifyWithoutLoss(value: unknown): string {
  return stringify(value, 0, true);
}

type Writing = { special: Set<unknown>; strict: boolean; gap: string; path: (string | number)[] };

function stringify(value: unknown, indent: number, strict: boolean): string {
  const writing: Writing = { special: new Set(), strict, gap: " ".repeat(Math.max(0, Math.min(indent, 10))), path: [] };
  return (markSpecial(value, writing, 0) ? write(value, writing) : JSON.stringify(value, null, indent)) ?? "null";
}

export function hasToJson(value: unknown): value is { toJSON(key?: string): unknown } {
  return typeof value === "object" && value !== null && "toJSON" in value && typeof value.toJSON === "function";
}

/** Whether JSON.stringify might get this value wrong. Collects the containers for which that is so. */
function markSpecial(value: unknown, writing: Writing, depth: number): boolean {
  if (typeof value === "number") return !Number.isFinite(value);
  if (typeof value === "string") return false;
  if (writing.strict && lostInJson(value) !== undefined) return true;
  if (typeof value !== "object" || value === null) return typeof value === "bigint";
  if (typeof (value as { toJSON?: unknown }).toJSON === "function") return true;
  if (depth >= MAX_DEPTH) {
    throw new JsonError("too_deep", `The value nests more than ${MAX_DEPTH} levels deep, or contains itself`);
  }
  let found = false;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const item: unknown = value[index];
      found = (item === undefined ? writing.strict : markSpecial(item, writing, depth + 1)) || found;
    }
  } else {
    for (const key in value) found = markSpecial((value as Record<string, unknown>)[key], writing, depth + 1) || found;
  }
  if (found) writing.special.add(value);
  return found;
}

function write(source: unknown, writing: Writing): string | undefined {
  const { special, strict, gap, path } = writing;
  let value = source;
  if (hasToJson(source) && !isExactNumber(source)) {
    if (strict && source instanceof Date && Number.isNaN(source.getTime())) throw notJson("An invalid Date", path);
    value = source.toJSON(String(path.at(-1) ?? ""));
    markSpecial(value, writing, path.length);
  }
  if (isExactNumber(value)) return value.text;
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && !Number.isFinite(value)) throw notANumber(value, path);
  const isHole = value === undefined && typeof path.at(-1) === "number";
  const lost = strict && (isHole ? "undefined" : lostInJson(value));
  if (lost) throw notJson(lost, path);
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

function notANumber(value: number, tokens: Writing["path"]): JsonError {
  return refusal("not_a_number", String(value), tokens, "is not a JSON number; send null or a string");
}

function notJson(what: string, tokens: Writing["path"]): JsonError {
  return refusal("invalid_json", what, tokens, "cannot be kept as JSON; send a list, a plain object, text or null");
}

function refusal(code: JsonErrorCode, what: string, tokens: Writing["path"], fault: string): JsonError {
  const path = formatPointer(tokens);
  return new JsonError(code, `${what}${path === "" ? "" : ` at ${shorten(path, 120)}`} ${fault}`, { path });
}
