import type pg from "pg";
import { LOOKS_RIGHT } from "../../core/protocol/constants.ts";
import { MOST_CHECKS_COUNTED, type OpenChecks, type SpotCheckCounts } from "../../core/protocol/spot-check.ts";

const LATEST = `ORDER BY created_at DESC LIMIT ${MOST_CHECKS_COUNTED}`;
const names = (column: string): string =>
  `ARRAY(SELECT DISTINCT ${column} FROM open WHERE ${column} IS NOT NULL ORDER BY 1 LIMIT 200) AS ${column}s`;

const OPEN = `WITH open AS (SELECT team, rule, pipeline FROM spot_checks
    WHERE mark_id IS NULL AND ($1::text[] IS NULL OR pipeline = ANY ($1)) ${LATEST})
  SELECT count(*)::integer, ${["team", "rule", "pipeline"].map(names).join(", ")} FROM open`;

export async function selectOpenChecks(pool: pg.Pool, within: string[] | undefined): Promise<OpenChecks> {
  return (await pool.query<OpenChecks>(OPEN, [within])).rows[0] as OpenChecks;
}

const BY_RULE = `SELECT rule, count(*) FILTER (WHERE label IS NULL)::integer AS open,
    count(*) FILTER (WHERE label = $3)::integer AS right, count(*) FILTER (WHERE label <> $3)::integer AS wrong
  FROM (SELECT rule, (SELECT label FROM marks WHERE mark_id = c.mark_id) FROM spot_checks c
    WHERE ($1::text IS NULL OR pipeline = $1) AND created_at >= $2 ${LATEST}) AS latest
  GROUP BY rule ORDER BY wrong DESC, rule`;

export async function selectCheckCounts(pool: pg.Pool, pipeline: string | null, since: Date): Promise<SpotCheckCounts> {
  const { rows } = await pool.query<SpotCheckCounts["by_rule"][number]>(BY_RULE, [pipeline, since, LOOKS_RIGHT]);
  const read = rows.reduce((sum, { open, right, wrong }) => sum + open + right + wrong, 0);
  return { by_rule: rows, sampled: read === MOST_CHECKS_COUNTED };
}
