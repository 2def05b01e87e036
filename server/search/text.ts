import { isLong } from "../../core/masking/pieces.ts";
import { type Visitor, walkData } from "../../core/masking/walk.ts";
import { LONGEST_SEARCH } from "../../core/protocol/common.ts";
import { folded, singleSpaced } from "../db/text.ts";
import { withoutEncodedRuns } from "./encoded-runs.ts";
import type { Part } from "./stretches.ts";

const ROW_CHARACTERS = 16_000;
/** So that whatever can be searched for lies whole in one row. A character may take two code units. */
const OVERLAP = 2 * LONGEST_SEARCH;

/** The masked keys and values of these parts, each once, in rows of bounded size. Undefined is only a pause. */
export function* rowsOf(parts: Part[], masking: Visitor): Generator<string | undefined> {
  const texts = new Set<string>();
  const collector: Visitor = {
    envelope: masking.envelope,
    prose: masking.prose,
    name(key) {
      texts.add(masking.name(key));
      return key;
    },
    leaf(value, place) {
      if (value !== null) texts.add(String(masking.leaf(value, place)));
      return value;
    },
  };
  for (const { key, value, place, isOurs } of parts) {
    if (key) collector.name(key);
    if (isOurs) texts.add(String(value));
    else if (isLong(value) && masking.long) texts.add(String(yield* masking.long(value, place)));
    else walkData(value, place, collector);
  }
  let row = "";
  for (const text of texts) {
    for (const slice of slicesOf(singleSpaced(withoutEncodedRuns(text)))) {
      if (row && row.length + slice.length > ROW_CHARACTERS) {
        yield folded(row);
        row = "";
      }
      row += `${slice}\n`;
    }
  }
  yield folded(row);
}

function* slicesOf(text: string): Generator<string> {
  for (let from = 0; from === 0 || from + OVERLAP < text.length; from += ROW_CHARACTERS - OVERLAP)
    yield text.slice(from, from + ROW_CHARACTERS);
}
