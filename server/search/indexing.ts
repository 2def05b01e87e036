import { type Visitor, walkData } from "../../core/masking/walk.ts";
import type { SessionState } from "../../core/session/state.ts";
import { isOutage } from "../db/errors.ts";
import { searchable } from "../db/text.ts";
import { learnSecrets } from "../masking/late-secrets.ts";
import { storeUnderRules } from "../masking/rule-changes.ts";
import type { Runtime } from "../runtime.ts";
import type { Head } from "../store/heads.ts";
import { contextText, textOf } from "../store/search-text.ts";
import { type SearchRow, selectUnindexed, storeSearchText } from "./sql.ts";

const BATCH = 100;
/** A search first indexes what changed a moment ago, but does not wait behind a large backlog. */
const MOST_BATCHES_BEFORE_SEARCH = 5;
const PAYLOAD_CHARACTERS = 32_000;

/**
 * Brings the search text of changed sessions up to date, off the step path. Returns whether more may be left.
 * A session that is still busy is left for later, unless `quietMs` is 0 because someone is searching now.
 */
export async function indexSessions(runtime: Runtime, quietMs: number): Promise<boolean> {
  // Another replica's clock may be ahead of this one.
  const quietSince = new Date(quietMs === 0 ? Date.now() + 86_400_000 : Date.now() - quietMs);
  const sessionIds = await selectUnindexed(runtime.database.pool, quietSince, BATCH);
  await indexThese(runtime, sessionIds);
  return sessionIds.length === BATCH;
}

/** So that a search finds what has just been written, and not what has just become a secret. */
export async function indexBeforeSearch(runtime: Runtime): Promise<void> {
  for (let batch = 0; batch < MOST_BATCHES_BEFORE_SEARCH; batch += 1) if (!(await indexSessions(runtime, 0))) return;
}

export async function indexThese(runtime: Runtime, sessionIds: string[]): Promise<void> {
  if (sessionIds.length === 0) return;
  const { database, heads, vaults } = runtime;
  const rules = await vaults.rules();
  const found: Head[] = [];
  for (const session_id of sessionIds) {
    // One damaged session must not stop every search; reading it, or `holdshort verify`, reports the damage.
    const head = await heads.glance(session_id).catch((error) => (isOutage(error) ? Promise.reject(error) : undefined));
    if (head) found.push(head);
  }
  // Before the sessions are marked as done, so that a crash leaves nothing unmasked.
  const marks = found.map(({ state, hash }) => ({ ...state, hash }));
  const rows = (await learnSecrets(runtime, marks, rules)).map(([{ hash, ...state }, vault]): SearchRow => {
    const masking = vault.plainMasker();
    return { session_id: state.session_id, hash, text: searchText(state, masking), masking };
  });
  const isStored = await storeUnderRules(database.pool, rules.version, (client) => storeSearchText(client, rows));
  if (!isStored) await indexThese(runtime, sessionIds);
}

function searchText(state: SessionState, masking: Visitor): string {
  const payload = walkData(state.payload, masking.envelope.child("payload"), masking);
  return `${contextText(state, masking)}\n${searchable(textOf(payload, PAYLOAD_CHARACTERS))}`;
}
