import type pg from "pg";
import type { Prisma } from "../db/generated/client.ts";
import { inTransaction } from "../db/tables.ts";

/** In place of a pipeline's name, for a change that concerns every session. */
export const ALL_PIPELINES = "";

const LOCK = "SELECT pg_advisory_xact_lock('settings'::regclass::oid::bigint)";
export const VERSION = "SELECT coalesce(max(version), 0) AS version FROM masking_changes";

/** Call it in the transaction that changes the rules, so that no crash can leave stored text behind them for good. */
export const NOTE_RULE_CHANGE = `WITH locked AS (${LOCK})
  INSERT INTO masking_changes (pipeline, version) SELECT $1, nextval('masking_versions') FROM locked
  ON CONFLICT (pipeline) DO UPDATE SET version = excluded.version, after_session = '', after_review = ''`;

export async function noteRuleChange(tables: Prisma.TransactionClient, pipeline: string): Promise<void> {
  await tables.$executeRawUnsafe(NOTE_RULE_CHANGE, pipeline);
}

export async function selectRulesVersion(client: pg.ClientBase | pg.Pool): Promise<number> {
  return (await client.query<{ version: number }>(VERSION)).rows[0]?.version ?? 0;
}

/** Stores what was masked under a version of the rules, so that it cannot land after a newer one. False if it is too late. */
export function storeUnderRules(
  pool: pg.Pool,
  version: number,
  store: (client: pg.ClientBase) => Promise<unknown>,
): Promise<boolean> {
  return inTransaction(pool, async (client) => {
    await client.query(LOCK);
    if ((await selectRulesVersion(client)) !== version) return false;
    await store(client);
    return true;
  });
}
