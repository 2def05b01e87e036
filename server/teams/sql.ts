import type pg from "pg";
import type { KnownTeam } from "../../core/protocol/admin/team.ts";

/** An agent can name any team, so a list of them needs an end. */
const MOST_NAMES = 200;

interface Use {
  name: string;
  source: KnownTeam["named_by"][number];
}

export async function selectTeamsInUse(pool: pg.Pool): Promise<Use[]> {
  const sql = `SELECT name, 'review' AS source FROM (
    SELECT team FROM reviews WHERE status = 'open' AND team IS NOT NULL
    UNION SELECT escalate_to FROM reviews WHERE status = 'open' AND escalate_to IS NOT NULL
    ORDER BY 1 LIMIT ${MOST_NAMES}) AS named(name)`;
  return (await pool.query<Use>(sql)).rows;
}
