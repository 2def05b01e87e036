import { isLong } from "../../core/masking/pieces.ts";
import { type Visitor, walkData } from "../../core/masking/walk.ts";
import { LONGEST_SEARCH } from "../../core/protocol/common.ts";
import { searchable } from "../db/text.ts";
import type { Part } from "./stretches.ts";

const ROW_CHARACTERS = 16_000;
/** So that whatever can be searched for lies whole in one row. A character may take two code units. */
const OVERLAP = 2 * LONGEST_SEARCH;

/** Nobody searches inside an image or a hash, so only the start of such a run is kept. */
const ENCODED = { from: 500, kept: 100 };
const RUN_AROUND = /(?<=([\w+/=-]*))[\w+/=-]*/y;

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
    for (const slice of slicesOf(withoutEncodedRuns(text))) {
      if (row && row.length + slice.length > ROW_CHARACTERS) {
        yield searchable(row);
        row = "";
      }
      row += `${slice}\n`;
    }
  }
  yield searchable(row);
}

function* slicesOf(text: string): Generator<string> {
  for (let from = 0; from === 0 || from + OVERLAP < text.length; from += ROW_CHARACTERS - OVERLAP)
    yield text.slice(from, from + ROW_CHARACTERS);
}

/** A run that is long enough covers one of the places that this looks at, so prose is hardly read. */
function withoutEncodedRuns(text: string): string {
  let [kept, from] = ["", 0];
  for (let at = ENCODED.from - 1; at < text.length; at += ENCODED.from) {
    RUN_AROUND.lastIndex = at;
    const [after = "", before = ""] = RUN_AROUND.exec(text) ?? [];
    if (before.length + after.length < ENCODED.from) continue;
    kept += text.slice(from, at - before.length + ENCODED.kept);
    at += after.length;
    from = at;
  }
  return kept + text.slice(from);
}
