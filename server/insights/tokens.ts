import type pg from "pg";
import { addTokens, type Tokens } from "../../core/messages/tokens.ts";
import { type Insights, MOST_SPENDERS } from "../../core/protocol/reviews/insights.ts";
import { insertRows, UNLESS_PRESENT } from "../db/tables.ts";
import { giveWay } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { readEntry } from "../store/parsed-entries.ts";
import { spendRow } from "../store/rows.ts";
import { isSnapshotDue, takeLargeSnapshot } from "../store/snapshots.ts";
import { GROUPINGS, IN_PIPELINE } from "./sql.ts";

const COUNTS = ["input_tokens", "output_tokens", "total_tokens"] as const;
const SUMS = COUNTS.map((name) => `sum(${name})::float8 AS ${name}`).join(", ");
const NONE: Tokens = { input_tokens: 0, output_tokens: 0, total_tokens: 0 };

type Spender = Insights["tokens"]["by_agent"][number];

export async function selectTokens(pool: pg.Pool, pipeline: string | null, since: Date): Promise<Insights["tokens"]> {
  const [by_agent, by_cause] = await Promise.all([
    selectSpenders(pool, pipeline, since, "stage"),
    selectSpenders(pool, pipeline, since, "cause"),
  ]);
  return { ...by_agent.reduce<Tokens>((sum, one) => addTokens(sum, one) ?? sum, NONE), by_agent, by_cause };
}

/** The largest, then the rest as one row without a key. */
async function selectSpenders(
  pool: pg.Pool,
  pipeline: string | null,
  since: Date,
  by: keyof typeof GROUPINGS,
): Promise<Spender[]> {
  const { key, name } = GROUPINGS[by];
  const sql = `WITH ranked AS (
      SELECT ${key} AS key, min(pipeline) AS pipeline, min(agent) AS agent, ${SUMS},
        row_number() OVER (ORDER BY sum(total_tokens) DESC, ${key}) AS place
      FROM token_tallies WHERE ${IN_PIPELINE} AND hour >= $2 AND ${key} IS NOT NULL
      GROUP BY 1 HAVING sum(total_tokens) > 0)
    SELECT key, name, pipeline, ${COUNTS} FROM (
      SELECT key, coalesce(${name}, 'Unknown') AS name, pipeline, ${COUNTS}, place
      FROM ranked AS largest WHERE place <= ${MOST_SPENDERS}
      UNION ALL
      SELECT NULL, 'All others', NULL, ${SUMS}, min(place) FROM ranked WHERE place > ${MOST_SPENDERS} HAVING count(*) > 0
    ) AS spenders ORDER BY place`;
  return (await pool.query<Spender>(sql, [pipeline, since])).rows;
}

const FOLD_BATCH = 5000;

/** Readers add up both tables, so they get the same before and after. */
export async function foldTokenCounts({ database }: Runtime): Promise<boolean> {
  const sql = `WITH moved AS (
      DELETE FROM token_count_changes WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM token_count_changes LIMIT ${FOLD_BATCH} FOR UPDATE SKIP LOCKED)) RETURNING *),
    folded AS (
      INSERT INTO token_counts
      SELECT hour, pipeline, agent, cause, ${COUNTS.map((name) => `sum(${name})`)} FROM moved
      GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
      ON CONFLICT ON CONSTRAINT token_counts_once DO UPDATE
      SET ${COUNTS.map((name) => `${name} = token_counts.${name} + excluded.${name}`)})
    SELECT count(*)::integer AS moved FROM moved`;
  return (await database.pool.query<{ moved: number }>(sql)).rows[0]?.moved === FOLD_BATCH;
}

const READ_BATCH = 200;

/** Counts the tokens of steps that were stored before tokens were. Says whether there may be more. */
export async function readStoredUsage(runtime: Runtime): Promise<boolean> {
  const { pool } = runtime.database;
  const sql = `SELECT session_id, pipeline, array_agg(u.seq) AS seqs
    FROM (SELECT * FROM unread_usage ORDER BY session_id, seq LIMIT ${READ_BATCH}) AS u JOIN sessions USING (session_id)
    GROUP BY 1, 2`;
  const { rows } = await pool.query<{ session_id: string; pipeline: string | null; seqs: number[] }>(sql);
  for (const session of rows) {
    const { session_id, seqs } = session;
    const spends = [];
    for (const seq of seqs) {
      const entry = await readEntry(pool, session_id, seq);
      spends.push((entry && spendRow(session, entry)) ?? []);
      await giveWay();
    }
    await insertRows(pool, "token_spends", spends.flat(), UNLESS_PRESENT);
    await pool.query("DELETE FROM unread_usage WHERE session_id = $1 AND seq = ANY ($2)", [session_id, seqs]);
    // Its snapshots were dropped for lacking the totals, and a session that has ended would never get another.
    const head = await runtime.heads.latest(session_id).catch(() => undefined);
    if (head && isSnapshotDue(head)) await takeLargeSnapshot(runtime, head);
  }
  return rows.length > 0;
}
