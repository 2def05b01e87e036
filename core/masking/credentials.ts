import { beforeUnescaping, escapedLines, unescaping } from "./escapes.ts";
import type { ListedName } from "./listed.ts";
import { listedSpans, NAME_OPENINGS, namedSpans } from "./named.ts";
import { PLAIN_MASK, replaceSpans, type Span } from "./patterns.ts";
import { atOnce, endsPiece, isLong, type Pieces } from "./pieces.ts";
import { mayHoldToken, SHAPE_OPENINGS, shapedSpans, vendorSpans } from "./shapes.ts";
import { sieve } from "./sieve.ts";

const SHORTEST = 6;
/** As in a URL in JSON in a JSON string. */
const MOST_LAYERS = 3;

export const startsIn = sieve(SHAPE_OPENINGS, NAME_OPENINGS);

/** Where text holds what looks like a credential or has a listed name, however it is escaped. Spans may overlap. */
export function credentialSpans(text: string, listed: ListedName[] = []): Span[] {
  return text.length < SHORTEST ? [] : atOnce(searchText(text, listed));
}

/** The same in pieces. Text cannot be cut without cutting a credential, so each pass over it is a piece or several. */
export function* searchText(text: string, listed: ListedName[], layers = MOST_LAYERS): Pieces<Span[]> {
  if (text.length < SHORTEST) return [];
  const pauses = isLong(text);
  const [shapes, names] = startsIn(text);
  if (pauses) yield;
  let found = mayHoldToken(text, shapes) ? yield* vendorSpans(text) : [];
  if (shapes.length > 0) found = found.concat(yield* shapedSpans(text, shapes));
  if (names.length > 0) found = found.concat(yield* namedSpans(text, names));
  for (const name of listed) {
    if (pauses) yield;
    found = found.concat(listedSpans(text, name));
  }
  const spans = found.filter(([start, end]) => end > start && !text.startsWith("[masked", start));
  if (pauses) yield;
  for (const [from, to] of layers > 0 ? escapedLines(text) : []) {
    const line = text.slice(from, to);
    const inner = yield* searchText(yield* unescaping(line), listed, layers - 1);
    for (const [start, end, reason] of yield* beforeUnescaping(line, inner))
      spans.push([from + start, from + end, reason]);
    if (endsPiece(line)) yield;
  }
  return spans;
}

export function maskText(text: string): string {
  return replaceSpans(text, credentialSpans(text), () => PLAIN_MASK);
}
