import pg from "pg";
import { databaseUrl, offer } from "../remote.ts";
import { type Timing, timeSessions, type Workload } from "../workload.ts";

const pool = new pg.Pool({ connectionString: databaseUrl, max: 16 });
await pool.query(`CREATE TABLE heads (id text PRIMARY KEY, seq integer NOT NULL) WITH (fillfactor = 70);
  CREATE TABLE steps (id text, seq integer, body text NOT NULL, PRIMARY KEY (id, seq))`);

const STEP = `WITH won AS (UPDATE heads SET seq = seq + 1 WHERE id = $1 AND seq = $2 RETURNING id, seq)
  INSERT INTO steps SELECT id, seq, $3 FROM won`;

/** The least that a durable step can be: one prepared statement with a compare-and-set, and no server in between. */
export const floor = offer({
  steps: (workload: Workload): Promise<Timing> =>
    timeSessions(
      workload,
      async (id, texts) => {
        await pool.query("INSERT INTO heads VALUES ($1, 0)", [id]);
        for (const [seq, text] of texts.entries())
          await pool.query({ name: "step", text: STEP, values: [id, seq, text] });
      },
      async (id) => {
        const sql =
          "SELECT (count(*) OVER ())::integer AS steps, body AS last FROM steps WHERE id = $1 ORDER BY seq DESC LIMIT 1";
        return (await pool.query(sql, [id])).rows[0];
      },
    ),
});
