import type { Entry } from "../../../../core/protocol/entry.ts";
import type { BaseQuery } from "../../../../core/protocol/record.ts";
import { ENTRIES_A_PAGE, type Writer } from "../../writer.ts";
import { afterBase, baseOn } from "./base.ts";
import { History } from "./history.ts";
import { NeedsEarlier } from "./span.ts";

function placeOf({ seq, recorded_at, timestamp }: Entry): { seq: number; stamp: string } {
  return { seq, stamp: recorded_at ?? timestamp };
}

/** The thread as it stands. It adds to `known` where that is not far behind, and lets go of what a base has summed up. */
export async function readOn(writer: Writer, known: History): Promise<History> {
  let [history, count] = [known, 0];
  try {
    for await (const entry of known.seq < 0 ? [] : writer.eachEntry(known.seq)) {
      // The first entry's time tells this session from a later one with the same id.
      if (count++ === 0) {
        if (placeOf(entry).stamp !== known.stamp) return readFrom(writer);
        continue;
      }
      history.addEntry(entry);
      const base = baseOn(entry);
      if (base) history = afterBase(base, history, placeOf(entry));
      if (count === ENTRIES_A_PAGE && history !== known) return readFrom(writer);
    }
  } catch (error) {
    if (error instanceof NeedsEarlier) return readFrom(writer, error.reach);
    throw error;
  }
  return count > 0 ? history : readFrom(writer);
}

/** From the newest base within `reach` that the entries after it can stand on, up to the base that `isLast` picks. */
export async function readFrom(
  writer: Writer,
  reach: BaseQuery = {},
  isLast?: (history: History) => boolean,
): Promise<History> {
  const found = await writer.findBase(reach);
  let history = new History();
  if (!found) return history;
  const { seq, next_seq, payload, pipeline } = found;
  try {
    for await (const entry of writer.eachEntry(seq, isLast && next_seq ? next_seq - seq + 1 : undefined)) {
      const base = baseOn(entry);
      if (entry.seq === seq && payload) {
        // It is another engine's.
        if (!base) return readFrom(writer, { at: 0 }, isLast);
        history = afterBase(base, { payload, hasPipeline: pipeline !== null }, placeOf(entry));
        continue;
      }
      history.addEntry(entry);
      if (!base) continue;
      history.span.settledAt = base.span.root;
      if (isLast?.(history)) break;
    }
  } catch (error) {
    if (error instanceof NeedsEarlier) return readFrom(writer, error.reach, isLast);
    throw error;
  }
  return history;
}
