import type pg from "pg";
import type { Visitor } from "../../core/masking/walk.ts";
import { LOOKS_RIGHT } from "../../core/protocol/constants.ts";
import { type MarkCounts, MOST_MARK_GROUPS, MOST_MARKS_COUNTED } from "../../core/protocol/mark.ts";
import { maskedText } from "../store/audit-log.ts";

function largestBy(columns: string): string {
  return `(SELECT coalesce(json_agg(g), '[]') FROM (
    SELECT ${columns}, count(*) FROM latest GROUP BY ${columns} ORDER BY count DESC, ${columns} LIMIT ${MOST_MARK_GROUPS}) AS g)`;
}

const COUNTS = `WITH latest AS MATERIALIZED (
    SELECT agent, label FROM marks WHERE ($1::text IS NULL OR pipeline = $1) AND created_at >= $2 AND label <> '${LOOKS_RIGHT}'
    ORDER BY created_at DESC LIMIT ${MOST_MARKS_COUNTED})
  SELECT count(*)::integer AS total, ${largestBy("agent")} AS by_agent, ${largestBy("label")} AS by_label,
    ${largestBy("agent, label")} AS by_agent_and_label, count(*) = ${MOST_MARKS_COUNTED} AS sampled
  FROM latest`;

export async function selectMarkCounts(pool: pg.Pool, pipeline: string | null, since: Date): Promise<MarkCounts> {
  return (await pool.query<MarkCounts>(COUNTS, [pipeline, since])).rows[0] as MarkCounts;
}

/** The labels of mistakes that were given most often of late. */
export async function selectUsualLabels(pool: pg.Pool): Promise<string[]> {
  const sql = `SELECT label FROM (SELECT label FROM marks WHERE label <> '${LOOKS_RIGHT}'
    ORDER BY created_at DESC LIMIT 1000) AS latest
    GROUP BY label ORDER BY count(*) DESC, label LIMIT 50`;
  return (await pool.query<{ label: string }>(sql)).rows.map(({ label }) => label);
}

/** A spot check is told to be right by its label, which is our own word. */
export function maskedLabel(label: string, masking: Visitor): string {
  return label === LOOKS_RIGHT ? label : maskedText(label, masking);
}

/** For after a new rule or secret. */
export async function maskLabels(client: pg.ClientBase, masking: Visitor, sessionId: string): Promise<void> {
  const sql = "SELECT DISTINCT label FROM marks WHERE session_id = $1";
  for (const { label } of (await client.query<{ label: string }>(sql, [sessionId])).rows) {
    const masked = maskedLabel(label, masking);
    if (masked === label) continue;
    await client.query("UPDATE marks SET label = $3 WHERE session_id = $1 AND label = $2", [sessionId, label, masked]);
  }
}
