import type pg from "pg";
import { PAGE_BYTES } from "../../core/limits.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { EntryAt } from "../../core/steps/sources/found.ts";
import { selectEntries } from "../store/history.ts";
import { parseEntry } from "../store/parsed-entries.ts";

const FIRST_STRETCH = 4;

/** A page's entries and, on demand, those around it: in stretches that double, and about another page's bytes at most. */
export function neighboursOf(pool: pg.Pool, sessionId: string, page: Entry[], head: number): EntryAt {
  const known = new Map(page.map((entry) => [entry.seq, entry]));
  const first = page[0]?.seq ?? 0;
  let stretch = FIRST_STRETCH;
  let bytes = 0;
  return async (seq) => {
    if (!known.has(seq) && seq >= 0 && seq <= head && bytes < PAGE_BYTES) {
      const from = seq < first ? Math.max(0, seq - stretch + 1) : seq;
      const stored = await selectEntries(pool, sessionId, from, seq < first ? seq : Math.min(head, seq + stretch - 1));
      stretch *= 2;
      for (const { seq: found, body } of stored) {
        bytes += body.length;
        known.set(found, await parseEntry(body));
      }
    }
    return known.get(seq);
  };
}
