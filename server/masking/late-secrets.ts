import type { Runtime } from "../runtime.ts";
import { remask } from "./remask.ts";
import type { HeadRef } from "./sql.ts";
import type { Vault } from "./vault.ts";
import { storeVaults } from "./vault-sql.ts";
import type { Rules } from "./vaults.ts";

const WITH_OLDER_TEXT = `SELECT id FROM unnest($1::text[], $2::integer[]) AS late(id, learned_at)
  WHERE EXISTS (SELECT FROM reviews WHERE session_id = id AND seq < learned_at)
    OR EXISTS (SELECT FROM audit_events WHERE session_id = id) OR EXISTS (SELECT FROM marks WHERE session_id = id)`;

/**
 * Gives each of a batch of changed sessions with its vault. Call it once for the batch, outside any transaction, and
 * before the sessions are marked as done: it also stores what was learned, and masks text that quotes a new secret.
 */
export async function learnSecrets<Ref extends HeadRef>(
  runtime: Runtime,
  refs: Ref[],
  rules: Rules,
): Promise<[Ref, Vault][]> {
  const vaults = await runtime.vaults.atEach(refs, rules);
  const changed = [...vaults].filter(([, { unsavedBytes, late }]) => unsavedBytes > 0 || late > 0);
  await remaskLateSecrets(runtime, changed);
  await storeVaults(runtime.database.pool, changed);
  return refs.map((ref) => [ref, vaults.get(ref.session_id) as Vault]);
}

/** Masks again the text that these sessions stored before one of their values became a secret. */
async function remaskLateSecrets(runtime: Runtime, vaults: [string, Vault][]): Promise<void> {
  const late = vaults.map(([id, vault]) => ({ id, vault, seq: vault.late })).filter(({ seq }) => seq > 0);
  if (late.length === 0) return;
  const values = [late.map(({ id }) => id), late.map(({ seq }) => seq)];
  const { rows } = await runtime.database.pool.query<{ id: string }>(WITH_OLDER_TEXT, values);
  if (rows.length > 0) {
    await remask(runtime, { sessions: rows.map(({ id }) => id), reviews: [] });
    runtime.changes.announce({ reviews: true });
  }
  // One that has learned another secret meanwhile stays late.
  for (const { vault, seq } of late) if (vault.late === seq) vault.late = 0;
}
