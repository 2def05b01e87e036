import { type Json, type JsonObject, setOwn } from "../json.ts";
import { closingQuote } from "../reader.ts";
import { hasToJson, parseJson, stringifyJson } from "../text.ts";
import { weigh } from "./weigh.ts";

// Large JSON, read and written a piece at a time, so that other work can run in between.

/** Characters. Even as tiny values, a piece takes a few milliseconds. */
const PIECE = 64 * 1024;
const DEEPEST = 1000;

/** Joined, the pieces are what `stringifyJson` writes. None ends inside a character. */
export function* writePieces(value: unknown, piece = PIECE, depth = 0): Generator<string> {
  if (typeof value === "string") yield* writeText(value, piece);
  else if (typeof value !== "object" || value === null || hasToJson(value) || depth > DEEPEST)
    yield stringifyJson(value);
  else yield* writeContainer(value, piece, depth);
}

function* writeText(text: string, piece: number): Generator<string> {
  yield '"';
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + piece + ((text.codePointAt(start + piece - 1) ?? 0) > 0xffff ? 1 : 0);
    yield JSON.stringify(text.slice(start, end)).slice(1, -1);
  }
  yield '"';
}

function* writeContainer(container: object, piece: number, depth: number): Generator<string> {
  const keys = Array.isArray(container) ? undefined : Object.keys(container);
  const { length } = keys ?? (container as Json[]);
  const child = (at: number): unknown => (container as Record<string, unknown>)[keys?.[at] ?? at];
  let comma = "";
  yield keys ? "{" : "[";
  for (let start = 0, end = 0; start < length; start = end) {
    for (let left = piece; end < length; end++) {
      left -= weigh(child(end), left) + (keys?.[end]?.length ?? 0);
      if (left < 0) break;
    }
    if (end === start && child(end) !== undefined) {
      yield keys ? `${comma}${JSON.stringify(keys[end])}:` : comma;
      yield* writePieces(child(end++), piece, depth + 1);
    } else {
      end = Math.max(end, start + 1);
      const run = keys
        ? Object.fromEntries(keys.slice(start, end).map((key, index) => [key, child(start + index)]))
        : (container as Json[]).slice(start, end);
      const text = stringifyJson(run).slice(1, -1);
      if (text === "") continue;
      yield comma;
      yield text;
    }
    comma = ",";
  }
  yield keys ? "}" : "]";
}

/** Returns what `parseJson` does. In text that `stringifyJson` wrote, it pauses after each piece. */
export function* readPieces(text: string, piece = PIECE): Generator<void, Json> {
  if (text.length <= piece || (text[0] !== "[" && text[0] !== "{")) return parseJson(text);
  try {
    const { value, end } = yield* readContainer(text, 0, piece);
    if (end === text.length - 1) return value;
  } catch {
    // The text is damaged, or is spaced. Reading it whole explains the one and copes with the other.
  }
  return parseJson(text);
}

function* readContainer(text: string, open: number, piece: number): Generator<void, { value: Json; end: number }> {
  const value: Json[] | JsonObject = text[open] === "[" ? [] : {};
  for (let start = open + 1; ; ) {
    yield;
    const { end, large } = endOfRun(text, start, piece);
    // One long string can take as long to find the end of as to read.
    if (end - start > 2 * piece) yield;
    if (end > start) addRun(value, text.slice(start, end));
    let after = end;
    if (large !== undefined) {
      const child = yield* readContainer(text, large, piece);
      if (Array.isArray(value)) value.push(child.value);
      else setOwn(value, parseJson(text.slice(end + 1, large - 1)) as string, child.value);
      after = child.end + 1;
    }
    if (text[after] === (Array.isArray(value) ? "]" : "}")) return { value, end: after };
    if (text[after] !== ",") throw new SyntaxError("A comma is missing");
    start = after + 1;
  }
}

/** Where about a piece of whole members ends. `large` is where the next one opens, if it is too large to be one of them. */
function endOfRun(text: string, start: number, piece: number): { end: number; large?: number } {
  let comma = start - 1;
  let opened = 0;
  let depth = 0;
  for (let offset = start; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === 0x22) {
      offset = closingQuote(text, offset);
      if (offset < 0) break;
    } else if (code === 0x5b || code === 0x7b) {
      if (depth++ === 0) opened = offset;
    } else if (code === 0x5d || code === 0x7d) {
      if (depth-- === 0) return { end: offset };
    } else if (code === 0x2c && depth === 0) {
      if (offset - start > piece) return { end: offset };
      comma = offset;
    }
    if (depth > 0 && offset - opened > piece) return { end: comma, large: opened };
  }
  return { end: text.length };
}

function addRun(container: Json[] | JsonObject, members: string): void {
  if (Array.isArray(container)) for (const item of parseJson(`[${members}]`) as Json[]) container.push(item);
  else for (const [key, item] of Object.entries(parseJson(`{${members}}`) as JsonObject)) setOwn(container, key, item);
}
