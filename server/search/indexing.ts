import { setImmediate as nextTurn } from "node:timers/promises";
import { Refusal } from "../../core/refusal.ts";
import { isOutage } from "../db/errors.ts";
import { shortHash } from "../ids.ts";
import { learnSecrets } from "../masking/late-secrets.ts";
import { storeUnderRules } from "../masking/rule-changes.ts";
import type { Vault } from "../masking/vault.ts";
import type { Rules } from "../masking/vaults.ts";
import { giveWay } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { maskedAbout } from "../sessions/about.ts";
import type { Head } from "../store/heads.ts";
import { signNewRows } from "./blocks.ts";
import { type Indexed, selectIndexed, selectStale, storeText, type TextChange } from "./sql.ts";
import { type Part, stretchesOf } from "./stretches.ts";
import { rowsOf } from "./text.ts";

const BATCH = 100;
/** Text in one transaction. More would hold the embedded database, and the sessions' steps, for longer. */
const CHARACTERS_AT_ONCE = 500_000;
const TURN = "\nsearch";

/** Indexes some sessions that have not changed for `quietMs`, off the step path. Answers whether more may be left. */
export function indexSessions(runtime: Runtime, quietMs: number): Promise<boolean> {
  return runtime.turns.take(TURN, async () => {
    const sessionIds = await selectStale(runtime.database.pool, { since: new Date(Date.now() - quietMs), most: BATCH });
    const indexed = await indexThese(runtime, sessionIds);
    return sessionIds.length === BATCH && indexed > 0;
  });
}

const notYetBegun = new WeakMap<Runtime, Promise<void>>();

/**
 * Settles once all that was written before the call can be found, and nothing that had become a secret. A pass that is
 * under way may have missed some of that, so callers share the next one. It does not wait for later writes.
 */
export function catchUp(runtime: Runtime): Promise<void> {
  const pass =
    notYetBegun.get(runtime) ??
    runtime.turns.take(TURN, async () => {
      await nextTurn();
      notYetBegun.delete(runtime);
      const backlog = await selectStale(runtime.database.pool);
      for (let from = 0; from < backlog.length; from += BATCH) {
        if (runtime.stopping.aborted)
          throw new Refusal("unavailable", "The server stopped before all sessions could be searched. Send it again.");
        await indexThese(runtime, backlog.slice(from, from + BATCH), (session) => session.search_stale);
      }
    });
  notYetBegun.set(runtime, pass);
  return pass;
}

/** Makes the stored text of these sessions that of their heads, under today's rules. Counts those that could be read. */
export async function indexThese(
  runtime: Runtime,
  sessionIds: string[],
  isWanted: (session: Indexed) => boolean = () => true,
): Promise<number> {
  const { pool } = runtime.database;
  let indexed = 0;
  for (let left = sessionIds; left.length > 0; ) {
    const rules = await runtime.vaults.rules();
    const again = new Set<string>();
    const sessions = (await selectIndexed(pool, left)).filter(isWanted);
    const abouts = new Map(sessions.map(({ session_id, about }) => [session_id, about]));
    for await (const changes of changesFor(runtime, sessions, rules, again)) {
      let outdated = changes.map((change) => change.session_id);
      await storeUnderRules(pool, rules.version, async (client) => {
        outdated = await storeText(client, changes);
      });
      for (const id of outdated) again.add(id);
      indexed += changes.filter(({ done }) => done?.hash).length;
      const retold = changes.filter(({ session_id, done }) => done && done.about !== abouts.get(session_id));
      if (retold.length > 0)
        runtime.changes.publish({ sessions: retold.map(({ session_id }) => session_id), stages: [], reviews: true });
    }
    left = [...again];
  }
  if (indexed > 0) await signNewRows(pool);
  return indexed;
}

/** What to store, a transaction's worth at a time. Only stretches that are not stored yet are masked and written. */
async function* changesFor(
  runtime: Runtime,
  sessions: Indexed[],
  rules: Rules,
  outdated: ReadonlySet<string>,
): AsyncGenerator<TextChange[]> {
  let [changes, size] = [[] as TextChange[], 0];
  // Before the sessions are marked as done, so that a crash leaves nothing unmasked.
  for (const [session, learned] of await learnSecrets(runtime, sessions, rules)) {
    const { session_id, search_version } = session;
    const [head, vault] = await headAndSecrets(runtime, session, learned, rules);
    const [masking, stored] = [vault.plainMasker(), new Set(session.digests)];
    const digests: Record<string, 1> = {};
    let change: TextChange = { session_id, search_version, added: [] };
    for (const { digest, parts } of stretchesOf(dataOf(session, head, masking.envelope), fingerprintOf(vault))) {
      await giveWay();
      if (outdated.has(session_id)) break;
      digests[digest] = 1;
      if (stored.has(digest)) continue;
      stored.add(digest);
      const texts: string[] = [];
      for (const text of rowsOf(parts, masking)) {
        if (typeof text === "string") texts.push(text);
        await giveWay();
      }
      for (const [index, text] of texts.entries()) {
        change.added.push({ digest, piece: texts.length - 1 - index, text });
        size += text.length;
        if (size < CHARACTERS_AT_ONCE) continue;
        yield [...changes, change];
        [changes, size, change] = [[], 0, { ...change, added: [] }];
      }
    }
    if (outdated.has(session_id)) continue;
    const about = head ? await maskedAbout(runtime, head.state, () => masking) : null;
    changes.push({ ...change, done: { hash: head?.hash ?? null, digests, about } });
  }
  if (changes.length > 0) yield changes;
}

/** Heads are loaded one at a time, since each may be large. One that has moved on may have new secrets. */
async function headAndSecrets(
  runtime: Runtime,
  { session_id, hash }: Indexed,
  vault: Vault,
  rules: Rules,
): Promise<[Head | undefined, Vault]> {
  const cached = runtime.heads.peek(session_id);
  if (cached?.hash === hash) return [cached, vault];
  const head = await runtime.heads.glance(session_id).catch((error: unknown) => {
    if (isOutage(error) || error instanceof Refusal) throw error;
    // One damaged session must not stop every search; reading it, or `holdshort verify`, reports the damage.
    return undefined;
  });
  if (!head || head.hash === hash) return [head, vault];
  const [later] = await learnSecrets(runtime, [{ ...head.state, hash: head.hash }], rules);
  return later ? [head, later[1]] : [undefined, vault];
}

function dataOf({ session_id, external_ids }: Indexed, head: Head | undefined, envelope: Part["place"]): Part[] {
  const { user_context = null, payload = null } = head?.state ?? {};
  return [
    { value: session_id, place: envelope, isOurs: true },
    ...external_ids.map((value) => ({ value, place: envelope })),
    { value: user_context, place: envelope.child("user_context") },
    { value: payload, place: envelope.child("payload") },
  ];
}

/** A new rule or secret may concern any of the text. */
function fingerprintOf({ rules, known }: Vault): string {
  return shortHash(JSON.stringify([rules, [...known.values.keys()].sort()]));
}
