import { inlineJson } from "../delegation/inline.ts";
import { stringifyJson } from "../json/text.ts";
import { credentialSpans } from "./credentials.ts";
import { unescaped } from "./escapes.ts";
import type { Reason } from "./names.ts";
import { isMask, type Span } from "./patterns.ts";
import type { Place } from "./places.ts";
import { isCredential, opensSentence, spreads } from "./values.ts";
import type { Leaf, Visitor } from "./walk.ts";

/** Shorter secrets are recognised only as whole words. */
const START = 6;
/** Longer ones are looked up by this much, which bounds the work at each position. */
const HEAD = 64;
/** Up to this many are quicker to look for than to split a text into words. */
const FEW = 50;
const SHORT_WORD = /(?<![\p{L}\d])[\p{L}\d]{3,5}(?![\p{L}\d])/gu;
const SHORT_QUOTE = /(?<=")[^"]{1,5}(?=")|(?<=the number )[\d.-]{1,5}(?<!\.)/g;
const LARGEST_COUNT = 100_000;
const SIEVE = 1024;
const ELLIPSIS = /…|\.\.\./g;

export function isSecret(value: Leaf, { secret, doubt }: Place): boolean {
  if (!(secret || doubt) || value === null || value === undefined || value === "") return false;
  if (typeof value === "boolean") return secret === "listed";
  if (doubt === "probable" && typeof value === "number" && value < LARGEST_COUNT) return false;
  return !isMask(String(value)) && isCredential(String(value), doubt ?? "certain");
}

/** The secrets that a session has held, for finding them wherever else they are quoted. */
export class KnownSecrets {
  /** By how far they spread and their JSON text, since a value may be met again with more reason to hide it. */
  readonly values = new Map<string, Leaf>();
  characters = 0;
  private readonly shortWords = new Set<string>();
  private readonly shortQuotes = new Set<string>();
  private readonly starts = new Map<number, { heads: Set<number>; longest: number }>();
  /** A sieve before `starts`, which spares most positions the lookup. */
  private readonly openings = new Uint8Array(SIEVE);
  private readonly byHead = new Map<string, Set<string>>();

  /** A visitor that adds what it meets, unless `besides` has it. */
  learner(envelope: Place, besides?: KnownSecrets): Visitor {
    const add = (value: Leaf, reason: Reason = "certain"): void => {
      const reach = spreads(String(value), reason) ? (reason === "listed" ? "words" : "quotes") : "nowhere";
      const id = reach + stringifyJson(value);
      if (this.values.has(id) || besides?.values.has(id)) return;
      this.values.set(id, value);
      this.characters += id.length;
      if (reach !== "nowhere" && typeof value !== "boolean") this.spread(String(value), reach === "words");
    };
    const prose = (text: string): string => {
      for (const [start, end, reason] of credentialSpans(text, envelope.listed)) add(text.slice(start, end), reason);
      return text;
    };
    const leaf = (value: Leaf, place: Place): Leaf => {
      if (isSecret(value, place)) add(value, place.secret === "listed" ? "listed" : place.doubt);
      return typeof value === "string" ? prose(value) : value;
    };
    return { envelope, leaf, prose, name: prose };
  }

  private spread(text: string, isListed: boolean): void {
    if (text.length < START) {
      this.shortQuotes.add(text);
      // `password: "the"` must not take that word out of every sentence, nor `secret: 150` that amount.
      if (isListed || (/\d/.test(text) && !/^\d{1,3}$/.test(text))) this.shortWords.add(text);
      return;
    }
    const spellings = [text, unescaped(text), stringifyJson(text).slice(1, -1), inlineJson(text).slice(1, -1)];
    if (text.length < 2000) spellings.push(encodeURIComponent(text.toWellFormed()));
    // A title takes one line of a message, and an error may name a header's credential without its scheme.
    const lines = text.split(/\r?\n/, 200).filter((line) => line.length >= 12);
    const parts = isListed ? [] : text.split(/[ ;=]/, 50).filter((part) => part.length >= 10 && !opensSentence(part));
    for (const spelling of new Set([...spellings, ...lines, ...parts])) {
      if (spelling.length >= START) this.index(spelling);
    }
  }

  private index(text: string): void {
    this.openings[openingCode(text, 0)] = 1;
    const code = startCode(text, 0);
    const start = this.starts.get(code) ?? { heads: new Set(), longest: 0 };
    const head = text.slice(0, HEAD);
    this.starts.set(code, { heads: start.heads.add(head.length), longest: Math.max(start.longest, text.length) });
    this.byHead.set(head, (this.byHead.get(head) ?? new Set<string>()).add(text));
  }

  /** Where text quotes a secret, whole or cut short. */
  spansIn(text: string): Span[] {
    const spans: Span[] = [];
    for (const [pattern, known] of [
      [SHORT_WORD, this.shortWords],
      [SHORT_QUOTE, this.shortQuotes],
    ] as const) {
      if (known.size <= FEW && ![...known].some((word) => text.includes(word))) continue;
      for (const { 0: word, index } of text.matchAll(pattern))
        if (known.has(word)) spans.push([index, index + word.length]);
    }
    if (text.length < START && text.length > 2 && this.shortWords.has(text)) spans.push([0, text.length]);
    if (this.starts.size === 0) return spans;

    let cutAt = -1;
    for (let at = 0; at + START <= text.length; at += 1) {
      const start = this.openings[openingCode(text, at)] ? this.starts.get(startCode(text, at)) : undefined;
      if (!start) continue;
      if (cutAt < at + START) {
        ELLIPSIS.lastIndex = at + START;
        cutAt = ELLIPSIS.exec(text)?.index ?? Number.POSITIVE_INFINITY;
      }
      // What follows the start of a cut quote is not compared, or a secret could be guessed a character at a time.
      const length = this.lengthAt(text, at, start.heads) || (cutAt - at < start.longest ? cutAt - at : 0);
      if (length === 0) continue;
      spans.push([at, Math.min(at + length, text.length)]);
      at += length - 1;
    }
    return spans;
  }

  private lengthAt(text: string, at: number, heads: Set<number>): number {
    let whole = 0;
    let begun = 0;
    for (const length of heads) {
      for (const secret of this.byHead.get(text.slice(at, at + length)) ?? []) {
        if (text.startsWith(secret, at)) whole = Math.max(whole, secret.length);
        else begun = Math.max(begun, secret.length);
      }
    }
    return whole || begun;
  }
}

function openingCode(text: string, at: number): number {
  return (text.charCodeAt(at) * 37 + text.charCodeAt(at + START - 1)) % SIEVE;
}

function startCode(text: string, at: number): number {
  let code = 0;
  for (let offset = 0; offset < START; offset += 1) code = (Math.imul(code, 131) + text.charCodeAt(at + offset)) | 0;
  return code & 0x3fffffff;
}
