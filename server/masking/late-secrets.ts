import type { Runtime } from "../runtime.ts";
import { remask } from "./remask.ts";
import type { Vault } from "./vault.ts";

const WITH_OLDER_TEXT = `SELECT id FROM unnest($1::text[], $2::integer[]) AS late(id, learned_at)
  WHERE EXISTS (SELECT FROM reviews WHERE session_id = id AND seq < learned_at)
    OR EXISTS (SELECT FROM audit_events WHERE session_id = id)`;

/** Spares a long session a replay at each visit. Forgetting it costs one more. */
const maskedUpTo = new WeakMap<Vault, number>();

/** Masks again the text that these sessions stored before one of their values became a secret. */
export async function remaskLateSecrets(runtime: Runtime, vaults: Map<string, Vault>): Promise<void> {
  const late = [...vaults]
    .map(([id, vault]) => ({ id, vault, seq: runtime.vaults.learnedAt(vault) }))
    .filter(({ vault, seq }) => seq > (maskedUpTo.get(vault) ?? 0));
  if (late.length === 0) return;
  const values = [late.map(({ id }) => id), late.map(({ seq }) => seq)];
  const { rows } = await runtime.database.pool.query<{ id: string }>(WITH_OLDER_TEXT, values);
  if (rows.length > 0) {
    await remask(runtime, { sessions: rows.map(({ id }) => id), reviews: [] });
    runtime.changes.announce({ reviews: true });
  }
  for (const { vault, seq } of late) maskedUpTo.set(vault, seq);
}
