import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../server/settings.ts";
import { startServer } from "../../server/start.ts";
import { describeWithPostgres, freshServerDatabase } from "../support/databases.ts";
import { daemonFolder, freePort, queryOnce, startDaemon } from "../support/postgres-cluster.ts";
import { findProgram } from "../support/programs.ts";
import { describeUnless } from "../support/requirements.ts";
import { expectRunThroughGate } from "./sample-run.ts";

const pgbouncer = findProgram("pgbouncer", ["/usr/sbin"]);

function startPooler({ hostname, port, pathname, username, password }: URL, listenPort: number) {
  const folder = daemonFolder();
  const login = `user=${username} ${password && `password=${decodeURIComponent(password)}`}`;
  // With fewer connections than the server's own pool, clients have to share them.
  const settings = `[databases]
app = host=${hostname} port=${port || 5432} dbname=${pathname.slice(1)} ${login}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${listenPort}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2`;
  writeFileSync(join(folder, "pgbouncer.ini"), settings);
  return startDaemon(pgbouncer, ["pgbouncer.ini"], folder, `postgres://app@127.0.0.1:${listenPort}/app`);
}

describeWithPostgres("PgBouncer", () => {
  describeUnless(!pgbouncer && "PgBouncer is not installed", "in transaction mode", () => {
    test("guarantees 3 and 6: through its restarts each step is stored once, and a decision crosses replicas", async () => {
      const direct = new URL((await freshServerDatabase()).url);
      const port = await freePort();
      let pooler = await startPooler(direct, port);
      onTestFinished(() => pooler.stop());
      const options = {
        location: { url: pooler.url },
        port: 0,
        settings: readSettings({ HOLDSHORT_LOG_LEVEL: "silent" }),
      };
      const replicas = await Promise.all([startServer(options), startServer(options)]);
      for (const replica of replicas) onTestFinished(replica.close);

      async function restart() {
        await pooler.stop();
        pooler = await startPooler(direct, port);
      }
      await expectRunThroughGate(replicas[0].url, restart, replicas[1].url);
      expect(await queryOnce(direct.href, "SELECT count(*)::int FROM entries WHERE kind = 'step'")).toEqual([
        { count: 2 },
      ]);
    });
  });
});
