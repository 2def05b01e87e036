import { inlineJson } from "../delegation/inline.ts";
import { stringifyJson } from "../json/text.ts";
import { credentialSpans, searchText } from "./credentials.ts";
import { unescaped } from "./escapes.ts";
import type { Reason } from "./names.ts";
import { isMask, type Span } from "./patterns.ts";
import { endsPiece, type Pieces } from "./pieces.ts";
import type { Place } from "./places.ts";
import { isCredential, opensSentence, spreads } from "./values.ts";
import type { Leaf, Memo, Visitor } from "./walk.ts";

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
const BYTES_OF_A_SECRET = 250;
const BYTES_OF_A_SPELLING = 400;
const ELLIPSIS = /…|\.\.\./g;

export function isSecret(value: Leaf, { secret, doubt }: Place): boolean {
  if (!(secret || doubt) || value === null || value === undefined || value === "") return false;
  if (typeof value === "boolean") return secret === "listed";
  if (doubt === "probable" && typeof value === "number" && value < LARGEST_COUNT) return false;
  return !isMask(String(value)) && isCredential(String(value), doubt ?? "certain");
}

/** Where else a secret is masked: in any word that spells it, where it is plainly quoted, or nowhere. */
export type Reach = "words" | "quotes" | "nowhere";

/** A visitor that reports each secret that it meets, and changes nothing. */
export function finder(envelope: Place, found: (value: Leaf, reach: Reach) => void, memo?: Memo): Visitor {
  const report = (value: Leaf, reason: Reason = "certain"): void =>
    found(value, spreads(String(value), reason) ? (reason === "listed" ? "words" : "quotes") : "nowhere");
  const prose = (text: string): string => {
    for (const [start, end, reason] of credentialSpans(text, envelope.listed)) report(text.slice(start, end), reason);
    return text;
  };
  const whole = (value: Leaf, place: Place): void => {
    if (isSecret(value, place)) report(value, place.secret === "listed" ? "listed" : place.doubt);
  };
  const leaf = (value: Leaf, place: Place): Leaf => {
    whole(value, place);
    return typeof value === "string" ? prose(value) : value;
  };
  function* long(text: string, place?: Place): Pieces<string> {
    if (place) whole(text, place);
    for (const [start, end, reason] of yield* searchText(text, envelope.listed)) {
      report(text.slice(start, end), reason);
      if (endsPiece(null, 20)) yield;
    }
    return text;
  }
  return { envelope, leaf, prose, name: prose, long, memo };
}

/** A slice of a text would keep all of that text in memory. */
export function detached(value: Leaf): Leaf {
  return typeof value === "string" ? JSON.parse(JSON.stringify(value)) : value;
}

export interface Secret {
  value: Leaf;
  reach: Reach;
  /** The first of its session's own entries to hold it, if one did. */
  seq?: number;
}

/** A value may be met again with more reason to hide it. */
function idOf(value: Leaf, reach: Reach): string {
  return reach + stringifyJson(value);
}

/** The secrets that a session has held, for finding them wherever else they are quoted. */
export class KnownSecrets {
  readonly values = new Map<string, Secret>();
  /** About how much of the heap they take. */
  bytes = 0;
  private readonly shortWords = new Set<string>();
  private readonly shortQuotes = new Set<string>();
  private readonly starts = new Map<number, Lengths>();
  /** A sieve before `starts`, which spares most positions the lookup. */
  private openings: Uint8Array | undefined;
  private readonly byHead = new Map<string, Lengths>();
  private readonly spellings = new Set<string>();

  has(value: Leaf, reach: Reach): boolean {
    return this.values.has(idOf(value, reach));
  }

  /** Whether it is new. */
  add(met: Leaf, reach: Reach, seq?: number): boolean {
    const id = idOf(met, reach);
    const known = this.values.get(id);
    if (known) {
      known.seq ??= seq;
      return false;
    }
    const value = detached(met);
    this.values.set(id, { value, reach, seq });
    this.bytes += BYTES_OF_A_SECRET + id.length * 4;
    if (reach !== "nowhere" && typeof value !== "boolean") this.spread(String(value), reach === "words");
    return true;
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
    if (this.spellings.has(text)) return;
    this.spellings.add(text);
    this.bytes += BYTES_OF_A_SPELLING + text.length * 2;
    this.openings ??= new Uint8Array(SIEVE);
    this.openings[openingCode(text, 0)] = 1;
    const head = text.slice(0, HEAD);
    noteLength(this.starts, startCode(text, 0), head.length, text.length);
    noteLength(this.byHead, head, text.length, text.length);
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
    const { openings } = this;
    if (!openings) return spans;

    let cutAt = -1;
    for (let at = 0; at + START <= text.length; at += 1) {
      const start = openings[openingCode(text, at)] ? this.starts.get(startCode(text, at)) : undefined;
      if (!start) continue;
      if (cutAt < at + START) {
        ELLIPSIS.lastIndex = at + START;
        cutAt = ELLIPSIS.exec(text)?.index ?? Number.POSITIVE_INFINITY;
      }
      // What follows the start of a cut quote is not compared, or a secret could be guessed a character at a time.
      const length = this.lengthAt(text, at, start.lengths) || (cutAt - at < start.longest ? cutAt - at : 0);
      if (length === 0) continue;
      spans.push([at, Math.min(at + length, text.length)]);
      at += length - 1;
    }
    return spans;
  }

  /** It goes by lengths, since thousands of tokens may share one head. */
  private lengthAt(text: string, at: number, heads: number[]): number {
    let whole = 0;
    let begun = 0;
    for (const head of heads) {
      const secrets = this.byHead.get(text.slice(at, at + head));
      if (!secrets) continue;
      begun = Math.max(begun, secrets.longest);
      for (const length of secrets.lengths)
        if (length > whole && at + length <= text.length && this.spellings.has(text.slice(at, at + length)))
          whole = length;
    }
    return whole || begun;
  }
}

/** Of the spellings that begin alike. */
interface Lengths {
  lengths: number[];
  longest: number;
}

function noteLength<Key>(all: Map<Key, Lengths>, key: Key, length: number, whole: number): void {
  const alike = all.get(key) ?? { lengths: [length], longest: whole };
  if (!alike.lengths.includes(length)) alike.lengths.push(length);
  alike.longest = Math.max(alike.longest, whole);
  all.set(key, alike);
}

function openingCode(text: string, at: number): number {
  return (text.charCodeAt(at) * 37 + text.charCodeAt(at + START - 1)) % SIEVE;
}

function startCode(text: string, at: number): number {
  let code = 0;
  for (let offset = 0; offset < START; offset += 1) code = (Math.imul(code, 131) + text.charCodeAt(at + offset)) | 0;
  return code & 0x3fffffff;
}
