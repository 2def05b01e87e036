import { measure } from "../../core/json/measure.ts";
import type { Patch } from "../../core/json/patch.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { SentLease } from "../../core/protocol/lease.ts";
import { effectKey, effectsInScope } from "../../core/session/effects.ts";
import { toSession, triesOf } from "../../core/session/state.ts";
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

interface Update {
  base_tag: string;
  patch: Patch;
}

/** `landed` is the commit that made the head, where that is at hand. */
export async function toLease(
  runtime: Runtime,
  { lease_id, stage, expires_at }: Pick<LeaseRow, "lease_id" | "stage" | "expires_at">,
  head: Head,
  taker: Taker,
  landed?: Landed,
): Promise<SentLease> {
  const { state } = head;
  const { step_log: _stepLog, payload, user_context, ...session } = toSession(state);
  const lease = {
    lease_id,
    stage,
    attempt: triesOf(state, stage).failed + 1,
    expires_at: expires_at.toISOString(),
    effect_key: effectKey(state, stage, sha256),
    effects: effectsInScope(state, stage),
    answers: state.position.answers.filter((answer) => answer.agent === stage),
    // A hash could confirm a guess at what is masked.
    payload_tag: tagOf(taker.caller.masked ? { state, hash: "masked" } : head),
  };
  const update = await updateFor(runtime, head, taker, landed);
  if (update) return { ...lease, carries: "patch", session, ...update };
  return { ...lease, carries: "payload", session: { ...session, payload, user_context } };
}

/** The hash tells this history from another under the same id, as after an erasure or a restored backup. */
function tagOf({ state, hash }: Pick<Head, "state" | "hash">): string {
  return `${prefixOf(state.session_id)}${state.seq}.${hash}`;
}

function prefixOf(sessionId: string): string {
  return `${sha256(sessionId).slice(0, 12)}.`;
}

async function updateFor(
  runtime: Runtime,
  head: Head,
  { caller, holds }: Taker,
  landed: Landed | undefined,
): Promise<Update | undefined> {
  // What is masked in a held payload may have changed without any entry to say so.
  if (!holds?.length || caller.masked) return undefined;
  const { session_id, seq, payload } = head.state;
  const prefix = prefixOf(session_id);
  const base_tag = holds.find((tag) => tag.startsWith(prefix));
  if (base_tag === undefined) return undefined;
  const [, heldSeq, heldHash] = /^\w+\.(\d{1,9})\.(\w+)$/.exec(base_tag) ?? [];
  if (landed?.before && heldHash === landed.before.hash) return { base_tag, patch: changesIn(landed.entries) };

  const { bytes } = measure(payload);
  if (heldSeq === undefined || bytes < PATCHED_FROM) return undefined;
  const stored = await selectEntries(runtime.database.pool, session_id, Number(heldSeq) + 1, seq);
  if (stored.reduce((sum, { body }) => sum + body.length, 0) > bytes) return undefined;
  if (stored.reduce((hash, { body }) => chainHash(hash, body), heldHash) !== head.hash) return undefined;
  return { base_tag, patch: changesIn(stored.map(({ body }) => parseStored<Entry>(body))) };
}

/** A `test` has passed already, and might not on numbers that the worker has rounded. */
function changesIn(entries: Entry[]): Patch {
  return entries.flatMap(({ patch = [] }) => patch.filter(({ op }) => op !== "test"));
}
