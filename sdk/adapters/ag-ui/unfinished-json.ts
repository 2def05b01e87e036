import type { Json } from "../../../core/json/json.ts";
import { parseOrNothing } from "../../../core/json/text.ts";

/** Reads as much as there is of JSON that is still being written. The client's `partialToolCallArgs` can stay empty. */
export function parseUnfinished(text: string): Json | undefined {
  let closers = "";
  let inString = false;
  let lastWhole = "";
  let end = text.length;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) {
      if (character !== "\\") continue;
      const length = text[at + 1] === "u" ? 6 : 2;
      if (at + length > text.length) end = at;
      at += length - 1;
    } else if (character === "{" || character === "[") {
      closers = (character === "{" ? "}" : "]") + closers;
      lastWhole = text.slice(0, at + 1) + closers;
    } else if (character === "}" || character === "]") closers = closers.slice(1);
    else if (character === ",") lastWhole = text.slice(0, at) + closers;
  }
  return parseOrNothing(text.slice(0, end) + (inString ? '"' : "") + closers) ?? parseOrNothing(lastWhole);
}
