import type { Entry } from "../../core/protocol/entry.ts";
import type { BaseQuery } from "../../core/protocol/record.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SessionState } from "../../core/session/state.ts";
import { afterBase, baseOn } from "../../core/threads/base.ts";
import { History } from "../../core/threads/history.ts";
import { NeedsEarlier } from "../../core/threads/span.ts";
import type { Runtime } from "../runtime.ts";
import { baseIn } from "../sessions/bases.ts";
import { eachEntry } from "../store/parsed-entries.ts";

/** Further behind than this, reading from the newest base is quicker. */
const FAR_BEHIND = 200;

/** A session as far as one of its heads. */
export interface Source {
  runtime: Runtime;
  state: SessionState;
}

function entriesOf({ runtime, state }: Source, from: number, to = state.seq): AsyncGenerator<Entry> {
  return eachEntry(runtime.database.pool, state.session_id, from, to);
}

/** Any agent can send records of its own making under the same key. */
function folding<Result>({ state }: Source, fold: () => Result): Result {
  try {
    return fold();
  } catch (error) {
    if (error instanceof NeedsEarlier) throw error;
    throw new Refusal("illegal_transition", `Session ${state.session_id} has records that are no LangGraph thread's.`);
  }
}

/** The thread as it stands. It adds to `known` where that is not far behind, and lets go of what a base has summed up. */
export async function readOn(source: Source, known: History | undefined): Promise<History> {
  const { seq, updated_at, bases } = source.state;
  if (known?.seq === seq && known.stamp === updated_at) return known;
  if (!known || known.seq >= seq || (bases?.at(-1)?.seq ?? 0) > known.seq + FAR_BEHIND) return readFrom(source);
  let history: History | undefined;
  try {
    for await (const entry of entriesOf(source, known.seq)) {
      // The first entry's time tells this session from an earlier one with the same id.
      if (!history && (entry.recorded_at ?? entry.timestamp) !== known.stamp) break;
      const before = history;
      history = before ? folding(source, () => withEntry(before, entry)) : known;
    }
  } catch (error) {
    if (error instanceof NeedsEarlier) return readFrom(source, error.reach);
    throw error;
  }
  return history ?? readFrom(source);
}

function withEntry(history: History, entry: Entry): History {
  history.addEntry(entry);
  const base = baseOn(entry);
  return base ? afterBase(base, history.payload, entry) : history;
}

/** From the newest base within `reach` that the entries after it can stand on, up to the base that `isLast` picks. */
export async function readFrom(
  source: Source,
  reach: BaseQuery = {},
  isLast?: (history: History) => boolean,
): Promise<History> {
  const { seq, payload } = await baseIn(source.runtime, source.state, reach);
  const ends = isLast ? (source.state.bases ?? []).flatMap((base) => (base.seq > seq ? base.seq : [])) : [];
  let [history, from] = [new History(), seq];
  try {
    for (const to of [...ends, source.state.seq]) {
      for await (const entry of entriesOf(source, from, to)) {
        const base = baseOn(entry);
        if (entry.seq === seq && payload) {
          // It is another engine's.
          if (!base) return await readFrom(source, { at: 0 }, isLast);
          history = folding(source, () => afterBase(base, payload, entry));
          continue;
        }
        folding(source, () => {
          history.addEntry(entry);
          if (base) history.span.settledAt = base.span.root;
        });
        if (base && isLast?.(history)) return history;
      }
      from = to + 1;
    }
  } catch (error) {
    if (error instanceof NeedsEarlier) return readFrom(source, error.reach, isLast);
    throw error;
  }
  return history;
}
