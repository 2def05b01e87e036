import type pg from "pg";
import { type Insights, MOST_RULED } from "../../core/protocol/reviews/insights.ts";
import { IN_PIPELINE } from "./sql.ts";

type Taken = Insights["rules"]["by_rule"][number];

/** What each rule made of the reviews that opened since then, the busiest first. */
export async function selectRuleFigures(
  pool: pg.Pool,
  pipeline: string | null,
  since: Date,
): Promise<Insights["rules"]> {
  const count = (name: string, condition = `rule_outcome = '${name}'`): string =>
    `count(*) FILTER (WHERE ${condition})::integer AS "${name}"`;
  const sql = `SELECT rule, count(*)::integer AS total, ${count("open", "status = 'open'")},
      ${count("approved", "approves")}, ${count("denied", "NOT approves")},
      ${["routed", "unjudged", "capped", "left"].map((outcome) => count(outcome)).join(", ")}
    FROM (
      -- Parsing is not needed: a rule's denial holds no object of users', and in a text these quotes are escaped.
      SELECT rule, rule_outcome, status,
        CASE WHEN rule_outcome = 'decided' THEN strpos(decision, '"action":"approve"') > 0 END AS approves
      FROM reviews WHERE rule IS NOT NULL AND rule_outcome <> 'pending' AND created_at >= $2 AND ${IN_PIPELINE}
      ORDER BY created_at DESC LIMIT ${MOST_RULED}) AS ruled
    GROUP BY rule ORDER BY total DESC, rule`;
  const { rows } = await pool.query<Taken>(sql, [pipeline, since]);
  return { by_rule: rows, sampled: rows.reduce((sum, { total }) => sum + total, 0) === MOST_RULED };
}
