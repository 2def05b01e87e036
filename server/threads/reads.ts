import { z } from "zod";
import { jsonEqual } from "../../core/json/equal.ts";
import { getOwn, isJsonObject, type Json } from "../../core/json/json.ts";
import { measure } from "../../core/json/measure.ts";
import { parseOrNothing } from "../../core/json/text.ts";
import { PAGE_BYTES } from "../../core/limits.ts";
import { jsonValue, type Page } from "../../core/protocol/common.ts";
import type {
  CheckpointAnswer,
  CheckpointQuery,
  CheckpointsQuery,
  Deltas,
  DeltasQuery,
  GraphCheckpoint,
} from "../../core/protocol/thread.ts";
import { invalidField } from "../../core/refusal.ts";
import { admit, RESUMING } from "../../core/threads/admission.ts";
import type { History } from "../../core/threads/history.ts";
import { deltasOf, toTuple } from "../../core/threads/tuples.ts";
import type { Caller } from "../caller.ts";
import { decodeCursor, encodeCursor, pageSize } from "../db/paging.ts";
import { refuseGoingOnUnasked } from "../four-eyes/limits.ts";
import { masked } from "../masking/vault.ts";
import { giveWay, paced } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { standingOf } from "../sessions/records.ts";
import { contractOf } from "../store/state.ts";
import { refusePassing } from "../teams/reservation.ts";
import { findPast, justAfter, newestFirst, withPast } from "./past.ts";
import { readThread, walkThread } from "./using.ts";

export function getCheckpoint(runtime: Runtime, threadId: string, query: CheckpointQuery): Promise<CheckpointAnswer> {
  const { ns = "", id, run, above, resumer } = query;
  return readThread(runtime, threadId, async (history, source) => {
    // A run will write on what it reads, so it needs all that has come since.
    if (run) history.span.needRunsBelow(above);
    const stored = !id ? history.latest(ns) : run ? history.need(ns, id) : history.find(ns, id);
    if (run && run !== "goes_on" && admit(threadId, history, stored, query).goesOnUnasked) {
      await refuseGoingOnUnasked(runtime, await contractOf(runtime, source.state));
      const holds = source.state.reviews.flatMap(({ kind, review_id }) => (kind === "stalled" ? [] : review_id));
      await refusePassing(runtime, holds, `let its run go on. Call ${RESUMING}, which waits for them`);
    }
    const found = stored ? { history, stored } : run ? undefined : await findPast(source, history, ns, id);
    const standing = await standingOf(runtime, source.state);
    return { ...standing, found: found ? toTuple(found.history, found.stored, resumer) : null };
  });
}

const idAndNs = z.tuple([z.string(), z.string()]);

export function listCheckpoints(
  runtime: Runtime,
  caller: Caller,
  id: string,
  query: CheckpointsQuery,
): Promise<Page<GraphCheckpoint>> {
  const filter = query.filter === undefined ? {} : parseOrNothing(query.filter);
  if (!isJsonObject(filter)) throw invalidField("/filter", "must be a JSON object");
  const matches = (metadata: Json): boolean =>
    Object.entries(filter).every(([key, value]) => isJsonObject(metadata) && jsonEqual(getOwn(metadata, key), value));
  const last = decodeCursor(query, idAndNs);
  const range = { ns: query.graphs ? undefined : (query.ns ?? ""), id: query.id, before: query.before };
  if (last) range.before = justAfter(last[0]);

  return walkThread(runtime, id, async (now, source) => {
    const items: GraphCheckpoint[] = [];
    let bytes = 0;
    // Or a filter would confirm a guess at a masked value.
    const vault = caller.masked && Object.keys(filter).length > 0 ? await runtime.vaults.ofOne(id) : undefined;
    for await (const { history, stored } of newestFirst(source, now, range)) {
      await giveWay();
      if (last && stored.id === last[0] && stored.ns <= last[1]) continue;
      const { metadata } = stored.contents;
      if (!matches(vault ? await paced(masked(jsonValue, metadata, () => vault)) : metadata)) continue;
      const item = toTuple(history, stored);
      bytes += measure(item as Json).bytes;
      // The page may turn out to be the last, but finding the next checkpoint could mean reading another part.
      if (items.push(item) === pageSize(query) || bytes >= PAGE_BYTES)
        return { items, next_cursor: encodeCursor([item.id, item.ns]) };
    }
    return { items, next_cursor: null };
  });
}

export function getDeltas(runtime: Runtime, threadId: string, { ns = "", id, channel }: DeltasQuery): Promise<Deltas> {
  async function walk(history: History): Promise<Deltas | undefined> {
    const from = id ? history.find(ns, id) : history.latest(ns);
    return from && paced(deltasOf(history, from, channel));
  }
  return walkThread(
    runtime,
    threadId,
    async (history, source) => (await walk(history)) ?? (await withPast(source, history, id, walk)) ?? { writes: [] },
  );
}
