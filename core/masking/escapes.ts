import type { Span } from "./patterns.ts";
import { endsPiece, PIECE, type Pieces } from "./pieces.ts";

/** A terminal's colour code, as it is or as a string spells it. It stands for nothing. */
export const COLOUR = String.raw`(?:\x1b|\\(?:u001b|x1b|033|e))\[[\d;]{0,20}m`;
/** Of JSON and source code, of URLs, and of HTML. Only those of ASCII can hide a name or a separator. */
const CHARACTER =
  /\\(?:["'\\/nrt]|u00[0-7][\da-f]|x[0-7][\da-f])|%[0-7][\da-f]|&(?:quot|apos|amp|lt|gt|#\d\d|#x[2-7][\da-f]);/;
const ESCAPE = new RegExp(`${COLOUR}|${CHARACTER.source}`, "gi");
/** Every escape begins with one, and looking for a single character costs next to nothing. */
const ESCAPE_SIGNS = ["\\", "%", "&", "\x1b"];
const NAMED: Record<string, string> = {
  "\\n": "\n",
  "\\r": "\r",
  "\\t": "\t",
  "&quot;": '"',
  "&apos;": "'",
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
};

function characterOf(written: string): string {
  if (written.includes("[")) return "";
  if (written.length === 2) return NAMED[written] ?? written.charAt(1);
  if (!written.startsWith("&")) return String.fromCharCode(Number.parseInt(written.slice(-2), 16));
  return NAMED[written.toLowerCase()] ?? String.fromCharCode(Number(`0${written.slice(2, -1)}`));
}

/** Undoes one layer of escaping. */
export function unescaped(text: string): string {
  return text.replace(ESCAPE, characterOf);
}

/** No escape has one of these in it, so text can be cut there. */
const BETWEEN_ESCAPES = /[\s,:.]/g;

/** The same in pieces. */
export function* unescaping(text: string): Pieces<string> {
  const parts: string[] = [];
  for (let from = 0; from < text.length; ) {
    if (from > 0) yield;
    BETWEEN_ESCAPES.lastIndex = from + PIECE;
    const to = BETWEEN_ESCAPES.exec(text)?.index ?? text.length;
    parts.push(unescaped(text.slice(from, to)));
    from = to;
  }
  return parts.join("");
}

/** Finds spans of `unescaped(text)` in the text itself. */
export function* beforeUnescaping(text: string, spans: Span[]): Pieces<Span[]> {
  if (spans.length === 0) return spans;
  const origins = new Map<number, Span>();
  const escapes = text.matchAll(ESCAPE);
  let next = escapes.next().value;
  let longerBy = 0;
  // By their first and last characters, which leaves the colour codes around them outside.
  for (const at of spans.flatMap(([start, end]) => [start, end - 1]).sort((a, b) => a - b)) {
    for (; next; next = escapes.next().value) {
      if (endsPiece()) yield;
      const { length } = characterOf(next[0]);
      if (next.index - longerBy + length > at) break;
      longerBy += next[0].length - length;
    }
    const origin = at + longerBy;
    origins.set(at, [origin, origin + (next?.index === origin ? next[0].length : 1)]);
  }
  return spans.map(([start, end, reason]) => [
    origins.get(start)?.[0] ?? start,
    origins.get(end - 1)?.[1] ?? end,
    reason,
  ]);
}

/** The lines that hold an escape, each with the line before, where a name may stand, and two after for its value. */
export function escapedLines(text: string): Span[] {
  const lines: Span[] = [];
  if (!ESCAPE_SIGNS.some((sign) => text.includes(sign))) return lines;
  for (let found = ESCAPE.exec(text); found; found = ESCAPE.exec(text)) {
    ESCAPE.lastIndex = endOfLine(text, found.index);
    const end = endOfLine(text, endOfLine(text, ESCAPE.lastIndex + 1) + 1);
    const start = text.lastIndexOf("\n", text.lastIndexOf("\n", found.index) - 1) + 1;
    const last = lines.at(-1);
    if (last && start <= last[1]) last[1] = end;
    else lines.push([Math.min(start, found.index), end]);
  }
  return lines;
}

function endOfLine(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}
