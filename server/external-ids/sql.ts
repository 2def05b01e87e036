import type pg from "pg";
import type { ExternalId } from "../../core/protocol/external-id.ts";

const UNIQUE_VIOLATION = "23505";

/** Sets the session's id in that system, and marks the session for the search index in the same statement. */
export async function storeExternalId(pool: pg.Pool, id: ExternalId): Promise<"stored" | "taken" | "no_session"> {
  const sql = `WITH marked AS (
      UPDATE sessions SET search_stale = true, search_version = search_version + 1 WHERE session_id = $1 RETURNING session_id)
    INSERT INTO external_ids (session_id, system, external_id) SELECT session_id, $2, $3 FROM marked
    ON CONFLICT (session_id, system) DO UPDATE SET external_id = excluded.external_id`;
  try {
    const { rowCount } = await pool.query(sql, [id.session_id, id.system, id.external_id]);
    return rowCount === 0 ? "no_session" : "stored";
  } catch (error) {
    if ((error as pg.DatabaseError).code === UNIQUE_VIOLATION) return "taken";
    throw error;
  }
}
