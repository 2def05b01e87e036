import { LRUCache } from "lru-cache";
import { shortHash } from "../ids.ts";
import { giveWay } from "../pacing.ts";

export interface TokenCount {
  count: number;
  estimated: boolean;
}

const MOST_EXACT_CHARACTERS = 256_000;
const SAMPLES = 64;
const SAMPLE_CHARACTERS = 2000;
/** Byte-pair merging slows down sharply within one word, so longer runs than these are counted in pieces. */
const LONG_RUN = /[\p{L}\p{M}]{200}|[^\p{L}\p{N}]{200}/gu;
/** Users' text may spell a special token, and is counted as the text that it is. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

/** No token spans the end of a JSON key, so the counts of stretches that end there add up exactly. */
const STRETCH = /.{512,}?[a-z](?=":)|.+/gs;
const WORDS_AT_ONCE = 256;

/** By hash. A session's history is counted at each of its delegations, and most of it is as it was at the last. */
const counted = new LRUCache<string, TokenCount>({ max: 20_000 });

/** Counts o200k_base tokens, in bounded time. The vocabulary is megabytes, so it loads on first use. */
export async function countTokens(text: string): Promise<TokenCount> {
  const tokenizer = await import("gpt-tokenizer/encoding/o200k_base");
  const pieces = text.length > MOST_EXACT_CHARACTERS ? samplesOf(text) : [text];
  const countStretch = async (stretch: string): Promise<TokenCount> => {
    const parts = cutLongRuns(stretch);
    let count = 0;
    for (const part of parts) count += await countWords(tokenizer.encodeGenerator(part, AS_TEXT));
    return { count, estimated: parts.length > 1 };
  };
  let [tokens, characters, estimated] = [0, 0, pieces.length > 1];
  for (const stretch of pieces.flatMap((piece) => piece.match(STRETCH) ?? [])) {
    const hash = shortHash(stretch);
    const found = counted.get(hash) ?? (await countStretch(stretch));
    counted.set(hash, found);
    tokens += found.count;
    characters += stretch.length;
    estimated ||= found.estimated;
  }
  // Its keys are slices that would keep the whole text in memory.
  tokenizer.clearMergeCache();
  return { count: Math.round(tokens * (text.length / characters || 0)), estimated };
}

async function countWords(words: Iterable<number[]>): Promise<number> {
  let [tokens, seen] = [0, 0];
  for (const word of words) {
    tokens += word.length;
    if (seen++ % WORDS_AT_ONCE === 0) await giveWay();
  }
  return tokens;
}

function samplesOf(text: string): string[] {
  return Array.from({ length: SAMPLES }, (_, index) => {
    const start = Math.floor((index * text.length) / SAMPLES);
    return text.slice(start, start + SAMPLE_CHARACTERS);
  });
}

function cutLongRuns(text: string): string[] {
  const cuts = Array.from(text.matchAll(LONG_RUN), (run) => run.index + run[0].length);
  return [0, ...cuts].map((start, index) => text.slice(start, cuts[index]));
}
