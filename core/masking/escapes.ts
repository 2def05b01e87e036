import type { Span } from "./patterns.ts";

/** Of JSON and source code, of URLs, and of HTML. Only those of ASCII can hide a name or a separator. */
const ESCAPE =
  /\\(?:["'\\/nrt]|u00[0-7][\da-f]|x[0-7][\da-f])|%[0-7][\da-f]|&(?:quot|apos|amp|lt|gt|#\d\d|#x[2-7][\da-f]);/gi;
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
  if (written.length === 2) return NAMED[written] ?? written.charAt(1);
  if (!written.startsWith("&")) return String.fromCharCode(Number.parseInt(written.slice(-2), 16));
  return NAMED[written.toLowerCase()] ?? String.fromCharCode(Number(`0${written.slice(2, -1)}`));
}

/** Undoes one layer of escaping. */
export function unescaped(text: string): string {
  return text.replace(ESCAPE, characterOf);
}

/** Finds spans of `unescaped(text)` in the text itself. */
export function beforeUnescaping(text: string, spans: Span[]): Span[] {
  if (spans.length === 0) return spans;
  const origins = new Map<number, number>();
  const escapes = text.matchAll(ESCAPE);
  let next = escapes.next().value;
  let longerBy = 0;
  for (const at of spans.flat().sort((a, b) => a - b)) {
    for (; next && next.index - longerBy < at; next = escapes.next().value) longerBy += next[0].length - 1;
    origins.set(at, at + longerBy);
  }
  return spans.map(([start, end]) => [origins.get(start) ?? start, origins.get(end) ?? end]);
}

/** The lines that hold an escape, each with the line before, where a name may stand. */
export function escapedLines(text: string): Span[] {
  const lines: Span[] = [];
  for (let found = ESCAPE.exec(text); found; found = ESCAPE.exec(text)) {
    const end = text.indexOf("\n", found.index);
    ESCAPE.lastIndex = end < 0 ? text.length : end;
    const start = text.lastIndexOf("\n", text.lastIndexOf("\n", found.index) - 1) + 1;
    const last = lines.at(-1);
    if (last && start <= last[1]) last[1] = ESCAPE.lastIndex;
    else lines.push([Math.min(start, found.index), ESCAPE.lastIndex]);
  }
  return lines;
}
