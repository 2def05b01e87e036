import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { apiAt } from "./support/api.ts";
import { anyDatabase, bothDatabases, emptyFolder } from "./support/databases.ts";
import { runCli, spawnServer } from "./support/process.ts";

test("with --end-with-input the server stops when its input closes", async () => {
  const server = await spawnServer({ location: await anyDatabase(), args: ["--no-dashboard", "--end-with-input"] });
  expect((await server.finished).code).toBe(0);
});

bothDatabases("operating the server", (fresh) => {
  test("it has metrics, logs without users' data, and drains on SIGTERM", async () => {
    const options = { location: await fresh(), args: ["--no-dashboard"], env: { HOLDSHORT_LOG_LEVEL: "debug" } };
    let server = await spawnServer(options);
    const api = apiAt(() => server.url);
    const [waiting, running] = [await api.start({ payload: { note: "quokka" } }), await api.start()];
    await api.fail(waiting, "a", "quokka");
    await api.get("/sessions?q=quokka");
    await api.post(`/sessions/${running}/steps`, '{"quokka');

    const metrics = await (await fetch(`${server.url}/metrics`)).text();
    for (const line of [
      'holdshort_entries_total{kind="step"} 1',
      "holdshort_reviews_open 1",
      'holdshort_request_seconds_count{route="recordStep",status="400"} 1',
    ]) {
      expect(metrics).toContain(`\n${line}\n`);
    }

    const wait = api.read(`/sessions/${waiting}/wait?timeout=300`);
    const upload = request(`${server.url}/api/v1/sessions/${running}/steps`, {
      method: "POST",
      headers: { expect: "100-continue" },
    });
    upload.flushHeaders();
    await once(upload, "continue");
    await api.session(waiting);
    const stopped = server.kill("SIGTERM");
    expect((await wait).status).toBe("waiting");
    expect((await fetch(`${server.url}/readyz`).catch(() => null))?.status).not.toBe(200);
    const [reply] = await once(upload.end('{"agent":"slow","status":"passed"}'), "response");
    expect(reply.resume().statusCode).toBe(201);

    const { code, stderr } = await stopped;
    expect(code).toBe(0);
    const lines = stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(expect.objectContaining({ level: "debug", route: "listSessions", status: 200 }));
    expect(lines.at(-1).msg).toBe("stopped");
    expect(stderr + metrics).not.toContain("quokka");

    server = await spawnServer(options);
    expect((await api.session(running)).step_log).toMatchObject([{ agent: "slow" }]);
    await server.kill();
  });
});

test("settings that cannot work stop the start, each named with what is wrong", async () => {
  const env = {
    HOLDSHORT_PUBLIC_URL: "https://holdshort.example/app",
    HOLDSHORT_TRUSTED_PROXIES: "10.0.0.0/8, proxy",
    HOLDSHORT_MAX_DEPTH: "deep",
  };
  const { code, stderr } = await runCli(["serve", "--no-dashboard", "--port", "0", "--data", emptyFolder()], { env });
  expect(code).toBe(1);
  for (const name of Object.keys(env)) expect(stderr).toContain(`${name} must be`);
});
