import { measure } from "../../core/json/measure.ts";
import type { Patch } from "../../core/json/patch.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { SentLease } from "../../core/protocol/lease.ts";
import { effectKey, effectsInScope } from "../../core/session/effects.ts";
import { toSessionOutline, triesOf } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import { sha256 } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { chainHash, type Head } from "../store/heads.ts";
import { parseStored, selectEntries } from "../store/history.ts";
import type { Landed } from "../store/write.ts";
import type { LeaseRow } from "./sql.ts";

/** A smaller payload costs less to send than its changes do to look up. */
const PATCHED_FROM = 16 * 1024;

export interface Taker {
  caller: Caller;
  holds: string[] | undefined;
}

/** `landed` is the commit that made the head, where that is at hand. */
export async function toLease(
  runtime: Runtime,
  { lease_id, stage, expires_at }: Pick<LeaseRow, "lease_id" | "stage" | "expires_at">,
  head: Head,
  { caller, holds }: Taker,
  landed?: Landed,
): Promise<SentLease> {
  const { state } = head;
  const prefix = `${sha256(state.session_id).slice(0, 12)}.`;
  const lease = {
    lease_id,
    stage,
    attempt: triesOf(state, stage).failed + 1,
    expires_at: expires_at.toISOString(),
    effect_key: effectKey(state, stage, sha256),
    effects: effectsInScope(state, stage),
    answers: state.position.answers.filter((answer) => answer.agent === stage),
    // The hash tells this history from another under the same id, but could confirm a guess at what is masked.
    payload_tag: `${prefix}${state.seq}.${caller.masked ? "masked" : head.hash}`,
  };
  // What is masked in a held payload may have changed without any entry to say so.
  const base_tag = caller.masked ? undefined : holds?.find((tag) => tag.startsWith(prefix));
  const patch = base_tag && (await patchSince(runtime, base_tag, head, landed));
  const session = toSessionOutline(state);
  if (patch) return Object.assign(lease, { carries: "patch" as const, session, base_tag, patch });
  const { payload, user_context } = state;
  return { ...lease, carries: "payload", session: { ...session, payload, user_context } };
}

async function patchSince(runtime: Runtime, tag: string, head: Head, landed?: Landed): Promise<Patch | undefined> {
  const { session_id, seq, payload } = head.state;
  const [, heldSeq, heldHash] = /^\w+\.(\d{1,9})\.(\w+)$/.exec(tag) ?? [];
  if (landed?.before && heldHash === landed.before.hash) return changesIn(landed.entries);

  const { bytes } = measure(payload);
  if (heldSeq === undefined || bytes < PATCHED_FROM) return undefined;
  const stored = await selectEntries(runtime.database.pool, session_id, Number(heldSeq) + 1, seq);
  if (stored.reduce((sum, { body }) => sum + body.length, 0) > bytes) return undefined;
  if (stored.reduce((hash, { body }) => chainHash(hash, body), heldHash) !== head.hash) return undefined;
  return changesIn(stored.map(({ body }) => parseStored<Entry>(body)));
}

/** A `test` has passed already, and might not on numbers that the worker has rounded. */
function changesIn(entries: Entry[]): Patch {
  return entries.flatMap(({ patch = [] }) => patch.filter(({ op }) => op !== "test"));
}
