import type pg from "pg";

export type QueueHealth = Record<"open" | "overdue" | "oldest" | "leases", number>;

export async function selectQueueHealth(pool: pg.Pool): Promise<QueueHealth | undefined> {
  const sql = `SELECT
    (SELECT coalesce(sum(open), 0)::integer FROM review_tallies WHERE open <> 0) AS open,
    (SELECT count(*)::integer FROM reviews WHERE status = 'open' AND due_at <= now()) AS overdue,
    (SELECT coalesce(extract(epoch FROM now() - min(created_at)), 0)::float8 FROM reviews WHERE status = 'open') AS oldest,
    (SELECT count(*)::integer FROM leases) AS leases`;
  return (await pool.query<QueueHealth>(sql)).rows[0];
}
