import { execFileSync } from "node:child_process";
import { chownSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { daemonFolder, queryOnce, startCluster } from "../../../test/support/postgres-cluster.ts";
import { findPostgres, findProgram } from "../../../test/support/programs.ts";
import { describeUnless } from "../../../test/support/requirements.ts";
import { openServer } from "./open.ts";

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

describeUnless(!(findPostgres() && findProgram("openssl")) && "Postgres or OpenSSL is not installed", "sslmode", () => {
  let folder: string;
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  const file = (name) => join(folder, name);
  const urlOf = (query, { user = "postgres", host = "127.0.0.1" } = {}) =>
    `postgres://${user}@${host}:${new URL(cluster.url).port}/postgres?${query}`;
  const IS_TLS =
    "SELECT CASE WHEN ssl THEN 'tls' ELSE 'plain' END AS way FROM pg_stat_ssl WHERE pid = pg_backend_pid()";

  async function ours(url) {
    const connection = await openServer(url, () => {}).catch(() => undefined);
    return connection ? (await connection.pool.query(IS_TLS).finally(connection.close)).rows[0].way : "refused";
  }
  function psql(url) {
    try {
      const options = { encoding: "utf8", stdio: "pipe", env: { HOME: folder } } as const;
      return execFileSync(join(findPostgres(), "psql"), ["-XAtc", IS_TLS, url], options).trim();
    } catch {
      return "refused";
    }
  }

  beforeAll(async () => {
    folder = daemonFolder();
    const { uid, gid } = statSync(folder);
    for (const name of ["server", "other"]) {
      const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -keyout ${name}.key -out ${name}.crt`;
      execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "pipe" });
      chownSync(file(`${name}.key`), uid, gid);
    }
    const rules = [
      "hostssl all only_tls all trust",
      "hostnossl all only_plain all trust",
      "host all postgres all trust",
      "local all all trust",
    ];
    writeFileSync(file("hba.conf"), rules.join("\n"));
    cluster = await startCluster({
      ssl_cert_file: file("server.crt"),
      ssl_key_file: file("server.key"),
      hba_file: file("hba.conf"),
      unix_socket_directories: folder,
    });
    await queryOnce(cluster.url, "CREATE ROLE only_tls LOGIN; CREATE ROLE only_plain LOGIN");
  });
  afterEach(() => void vi.unstubAllEnvs());
  afterAll(async () => {
    await cluster.stop();
    rmSync(folder, { recursive: true });
  });

  async function expectAsPsql(expected, query = "", who = {}) {
    const urls = MODES.map((mode) => urlOf(`sslmode=${mode}${query}`, who));
    expect((await Promise.all(urls.map(ours))).join(" ")).toBe(expected);
    expect(urls.map(psql).join(" ")).toBe(expected);
  }

  it("has psql's outcome in every mode where the server has no TLS", async () => {
    await expectAsPsql("plain plain plain refused refused refused");
    expect(await ours(urlOf(""))).toBe("plain");
  });

  it("has psql's outcome in every mode where the server has a private certificate", async () => {
    await queryOnce(cluster.url, "ALTER SYSTEM SET ssl = on");
    await queryOnce(cluster.url, "SELECT pg_reload_conf()");
    await expect.poll(() => psql(urlOf("sslmode=require"))).toBe("tls");
    const [right, wrong] = ["server", "other"].map((name) => `&sslrootcert=${file(`${name}.crt`)}`);
    await expectAsPsql("plain plain tls tls refused refused");
    await expectAsPsql("plain plain tls tls tls refused", right);
    await expectAsPsql("plain plain tls tls tls tls", right, { host: "localhost" });
    await expectAsPsql("plain plain plain refused refused refused", wrong);
    await expectAsPsql("refused tls tls tls refused refused", "", { user: "only_tls" });
    await expectAsPsql("plain plain plain refused refused refused", "", { user: "only_plain" });
    await expectAsPsql("plain plain plain plain plain plain", `&host=${folder}`);

    for (const [query, expected] of [
      ["", "tls"],
      ["sslmode=no-verify", "tls"],
      ["ssl=true", "refused"],
      ["ssl=0", "plain"],
      [wrong, "refused"],
    ])
      expect(await ours(urlOf(query)), query).toBe(expected);
    await expect(openServer(urlOf("sslrootcert=system"), () => {})).rejects.toThrow(/self.signed certificate/);
    vi.stubEnv("PGSSLMODE", "verify-ca");
    expect([await ours(urlOf("")), await ours(urlOf("sslmode=require"))]).toEqual(["refused", "tls"]);
    vi.stubEnv("PGSSLROOTCERT", file("server.crt"));
    expect(await ours(urlOf(""))).toBe("tls");
  });

  it("tells a slow statement from a silent connection through TLS too", async () => {
    const { pool, close } = await openServer(urlOf("sslmode=require"), () => {}, 1000);
    onTestFinished(close);
    const [{ pid }] = (await pool.query("SELECT pg_backend_pid() AS pid, pg_sleep(1.2)")).rows;
    process.kill(pid, "SIGSTOP");
    onTestFinished(() => void process.kill(pid, "SIGCONT"));
    await expect(pool.query("SELECT 1")).rejects.toThrow("the database does not answer");
  });

  it("names a mode that cannot work", async () => {
    await expect(openServer(urlOf("sslmode=required"), () => {})).rejects.toThrow(/must be one of disable.*"required"/);
    await expect(openServer(urlOf("sslmode=verify-ca"), () => {})).rejects.toThrow("needs sslrootcert");
  });
});
