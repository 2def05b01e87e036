import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../server/settings.ts";
import { startServer } from "../../server/start.ts";
import { describeWithPostgres, freshServerDatabase } from "../support/databases.ts";
import { queryOnce } from "../support/postgres-cluster.ts";
import { readSample } from "./sample/files.ts";

const AWKWARD = 'a "b" \\ é","status":"passed';
const step = (status) => JSON.stringify({ kind: "step", actor: AWKWARD, status, output: { actor: "\0", status: "x" } });

describeWithPostgres("rows of format 1", () => {
  test("get the columns that a commit now writes", async () => {
    const location = await freshServerDatabase();
    await queryOnce(
      location.url,
      `DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${readSample(1).dump} SET search_path = public;
      INSERT INTO entries (session_id, seq, kind, body, hash) VALUES
        ('fixed', 100, 'step', '${step("failed")}', ''), ('fixed', 101, 'step', '${step("skipped")}', '');
      INSERT INTO first_approvals SELECT 'apr_1', session_id, review_id, head_hash, seq, 'decide ' || review_id,
        '{}', '""', '[]', 'one', 'one', now() FROM sessions WHERE session_id = 'failed';
      UPDATE fix_items SET outcome = 'queued', applied_seq = NULL, detail = NULL;`,
    );
    const server = await startServer({ location, port: 0, settings: readSettings({ HOLDSHORT_LOG_LEVEL: "silent" }) });
    onTestFinished(() => server.close());
    const rows = async (sql) => (await server.runtime.database.pool.query(sql)).rows;

    const entries = await rows("SELECT body, passed_by, failed_by, skipped_by FROM entries");
    for (const { body, ...columns } of entries) {
      const { kind, status, actor } = JSON.parse(body);
      const own = kind === "step" && { [`${status}_by`]: actor };
      expect(columns, body).toEqual({ passed_by: null, failed_by: null, skipped_by: null, ...own });
    }
    expect(entries.filter(({ failed_by }) => failed_by).length).toBeGreaterThan(3);
    await expect(rows("UPDATE entries SET failed_by = NULL")).rejects.toThrow("append-only");
    expect(await rows("SELECT command, review_id FROM first_approvals")).toEqual([
      { command: "decide", review_id: expect.stringMatching(/^rev_/) },
    ]);
    expect(await rows("SELECT outcome, applied_seq FROM fix_items")).toEqual([{ outcome: "applied", applied_seq: 2 }]);
  });
});
