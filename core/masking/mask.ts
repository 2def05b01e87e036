import { isJsonNumber } from "../json/json.ts";
import { credentialSpans, searchText } from "./credentials.ts";
import { isSecret, type KnownSecrets } from "./known.ts";
import { MASKS, replaceSpans, type Span } from "./patterns.ts";
import type { Pieces } from "./pieces.ts";
import type { Place } from "./places.ts";
import { isOpaque } from "./values.ts";
import type { Leaf, Visitor } from "./walk.ts";

/** Shorter keys are mostly words such as `password`, which a weak secret may happen to spell. */
const SHORTEST_SECRET_NAME = 16;
/** Smaller numbers equal a secret by chance too often. */
const FEWEST_DIGITS = 4;

export function masker(envelope: Place, known: KnownSecrets[], maskOf: (secret: Leaf) => string): Visitor {
  const hide = (text: string, credentials: Span[]): string => {
    let spans = credentials;
    for (const secrets of known) if (secrets.values.size > 0) spans = spans.concat(secrets.spansIn(text));
    return spans.length === 0 ? text : replaceSpans(text, outsideMasks(text, spans), maskOf);
  };
  const prose = (text: string): string => hide(text, credentialSpans(text, envelope.listed));
  function* long(text: string, place?: Place): Pieces<string> {
    if (place && isSecret(text, place)) return maskOf(text);
    const credentials = yield* searchText(text, envelope.listed);
    yield;
    return hide(text, credentials);
  }
  const leaf = (value: Leaf, place: Place): Leaf => {
    if (isSecret(value, place)) return maskOf(value);
    if (typeof value === "string") return prose(value);
    const digits = isJsonNumber(value) ? String(value) : "";
    return digits.length >= FEWEST_DIGITS && prose(digits) !== digits ? maskOf(value) : value;
  };
  const name = (text: string): string => {
    if (text.length >= SHORTEST_SECRET_NAME) return prose(text);
    return isOpaque(text) || /^\d{6,}$/.test(text) ? hide(text, []) : text;
  };
  return { envelope, leaf, prose, name, long, memo: new WeakMap() };
}

/** Some text is masked twice, and a short secret may occur in a mask's own letters. */
function outsideMasks(text: string, spans: Span[]): Span[] {
  if (!text.includes("[masked")) return spans;
  const inMask = new Uint8Array(text.length);
  for (const { 0: mask, index } of text.matchAll(MASKS)) inMask.fill(1, index, index + mask.length);
  return spans.filter(([start, end]) => inMask.subarray(start, end).includes(0));
}
