import { beforeUnescaping, escapedLines, unescaped } from "./escapes.ts";
import type { ListedName } from "./listed.ts";
import { listedSpans, NAME_OPENINGS, namedSpans } from "./named.ts";
import { PLAIN_MASK, replaceSpans, type Span } from "./patterns.ts";
import { SHAPE_OPENINGS, shapedSpans } from "./shapes.ts";
import { sieve } from "./sieve.ts";

const SHORTEST = 6;
/** As in a URL in JSON in a JSON string. */
const MOST_LAYERS = 3;

export const startsIn = sieve(SHAPE_OPENINGS, NAME_OPENINGS);

/** Where text holds what looks like a credential or has a listed name, however it is escaped. Spans may overlap. */
export function credentialSpans(text: string, listed: ListedName[] = [], layers = MOST_LAYERS): Span[] {
  if (text.length < SHORTEST) return [];
  const [shapes, names] = startsIn(text);
  const found = [shapedSpans(text, shapes), namedSpans(text, names), listedSpans(text, listed)];
  const spans: Span[] = [];
  for (const each of found)
    for (const span of each) if (span[1] > span[0] && !text.startsWith("[masked", span[0])) spans.push(span);
  for (const [from, to] of layers > 0 ? escapedLines(text) : []) {
    const line = text.slice(from, to);
    for (const [start, end, reason] of beforeUnescaping(line, credentialSpans(unescaped(line), listed, layers - 1))) {
      spans.push([from + start, from + end, reason]);
    }
  }
  return spans;
}

export function maskText(text: string): string {
  return replaceSpans(text, credentialSpans(text), () => PLAIN_MASK);
}
