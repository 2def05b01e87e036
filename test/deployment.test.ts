import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packageRoot } from "../server/package-root.ts";
import { readSettings } from "../server/settings.ts";
import { startServer } from "../server/start.ts";
import { type Api, apiAt, logOf } from "./support/api.ts";
import {
  anyDatabase,
  describeWithPostgres,
  emptyFolder,
  freshEmbeddedDatabase,
  freshServerDatabase,
} from "./support/databases.ts";
import { spawnProcess, whenServing } from "./support/process.ts";
import { findPostgres } from "./support/programs.ts";

const root = packageRoot();
const read = (path: string) => readFileSync(join(root, path), "utf8");

function commandsUnder(heading: string): string[] {
  const [, block] = new RegExp(`^### ${heading}\n.*?\`\`\`sh\n(.*?)\n\`\`\``, "ms").exec(read("docs/deployment.md"));
  return block.split("\n");
}

/** A shell in an empty folder. Its `holdshort serve` takes a free port and leaves out the dashboard. */
function terminal(variables = {}) {
  const cwd = emptyFolder();
  const main = process.env.HOLDSHORT_TEST_BUILT
    ? `"${root}/dist/cli/main.js"`
    : `--import "${root}/node_modules/tsx/dist/loader.mjs" "${root}/cli/main.ts"`;
  const script = `#!/bin/sh
    [ "$1" = serve ] && set -- "$@" --port 0 --no-dashboard
    exec "${process.execPath}" --liftoff-only ${main} "$@"`;
  writeFileSync(join(cwd, "holdshort"), script, { mode: 0o755 });
  const PATH = [cwd, findPostgres(), process.env.PATH].filter(Boolean).join(delimiter);
  const env = { PATH, TSX_TSCONFIG_PATH: join(root, "tsconfig.json"), ...variables };
  const start = (line: string, more = {}) =>
    spawnProcess("sh", ["-c", `exec env ${line}`], { cwd, env: { ...env, ...more } });
  async function run(line: string, more = {}) {
    const { code, stdout, stderr } = await start(line, more).finished;
    expect(code, `${line}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }
  return {
    cwd,
    run,
    /** Runs the lines that are left: the last two serve and verify. */
    async restore(lines: string[]) {
      for (const line of lines.slice(0, -2)) await run(line);
      const server = await whenServing(start(lines.at(-2)));
      expect(await run(lines.at(-1), { HOLDSHORT_URL: server.url })).toMatch(/^Checked [1-9]\d* sessions.*all sound/);
      return { server, api: apiAt(() => server.url) };
    },
  };
}

async function serveWithWaitingSession(location) {
  const server = await startServer({ location, port: 0, settings: readSettings({}) });
  onTestFinished(server.close);
  const api = apiAt(() => server.url);
  const id = await api.start({ pipeline: await api.pipeline({ stages: [{ name: "extract" }, { name: "send" }] }) });
  await api.pass(id, "extract", { company: "Acme" });
  await api.fail(id, "send");
  return { server, api, waiting: await api.session(id) };
}

async function expectResumes(api: Api, waiting) {
  expect(await api.session(waiting.session_id)).toEqual(waiting);
  await api.decided(waiting.review_id, "retry");
  await api.pass(waiting.session_id, "send", { sent: true });
  const session = await api.session(waiting.session_id);
  expect(session).toMatchObject({ status: "completed", payload: { company: "Acme", sent: true } });
  expect(logOf(session)).toEqual(["extract passed", "send failed", "send passed"]);
}

/** The exit status of the Dockerfile's health check, pointed at this server. */
async function healthOf(url: string) {
  const [, check] = /^HEALTHCHECK .*?CMD (\[.*?\])$/ms.exec(read("Dockerfile"));
  const [program, ...args] = JSON.parse(check.replace("http://127.0.0.1:4100", url));
  return (await spawnProcess(program, args).finished).code;
}

test("a server set up as in compose.yaml answers to its service's name, beside the public URL", async () => {
  const [, hosts] = /HOLDSHORT_ALLOWED_HOSTS: (.*)/.exec(read("compose.yaml"));
  const settings = readSettings({
    HOLDSHORT_PUBLIC_URL: "https://review.example",
    HOLDSHORT_ALLOWED_HOSTS: hosts.replace(/\$\{.*\}/, " Agents_1.internal:4100"),
  });
  const server = await startServer({ location: await anyDatabase(), port: 0, settings, auth: true });
  onTestFinished(server.close);
  async function statusOf(headers) {
    const [response] = await once(get(`${server.url}/readyz`, { headers, agent: false }), "response");
    return response.resume().statusCode;
  }
  for (const host of ["holdshort:4100", "review.example", "agents_1.internal"])
    expect(await statusOf({ host }), host).toBe(200);
  for (const host of ["other:4100", "holdshort.example", "a.holdshort"])
    expect(await statusOf({ host }), host).toBe(403);
  expect(await statusOf({ host: "holdshort:4100", origin: "http://other.example" })).toBe(403);
  for (const HOLDSHORT_ALLOWED_HOSTS of ["*", "http://holdshort:4100"])
    expect(() => readSettings({ HOLDSHORT_ALLOWED_HOSTS })).toThrow("HOLDSHORT_ALLOWED_HOSTS must be host names");
});

describeWithPostgres("the manual's backup of a server", () => {
  test("taken under load, restores every step acknowledged before it, and a waiting session resumes", async () => {
    const [original, empty] = [await freshServerDatabase(), await freshServerDatabase()];
    const { api, waiting } = await serveWithWaitingSession(original);
    const busy = await Promise.all([api.start(), api.start(), api.start()]);
    const counts = busy.map(() => 0);
    let writing = true;
    const writers = busy.map(async (id, index) => {
      for (; writing; counts[index] += 1) await api.pass(id, "count", { count: counts[index] + 1 });
    });

    const shell = terminal({ DATABASE_URL: original.url, RESTORED_URL: empty.url });
    const [backUp, ...rest] = commandsUnder("On a server");
    await expect.poll(() => Math.min(...counts)).toBeGreaterThan(0);
    const before = [...counts];
    await shell.run(backUp).finally(() => {
      writing = false;
    });
    await Promise.all(writers);
    expect(Math.max(...counts.map((count, index) => count - before[index]))).toBeGreaterThan(1);

    const restored = await shell.restore(rest);
    for (const [index, id] of busy.entries()) {
      const session = await restored.api.session(id);
      expect(session.payload.count).toBeGreaterThanOrEqual(before[index]);
      expect(session).toEqual(await api.session(id, session.seq));
    }
    await expectResumes(restored.api, waiting);
    expect((await api.session(waiting.session_id)).status).toBe("waiting");
  });
});

test("the manual's copy of a data folder restores; the image's health check follows that server to a clean stop", async () => {
  const shell = terminal();
  const dataDir = join(shell.cwd, ".holdshort");
  cpSync((await freshEmbeddedDatabase()).dataDir, dataDir, { recursive: true });
  const original = await serveWithWaitingSession({ dataDir });
  await original.server.close();

  const { server, api } = await shell.restore(commandsUnder("Embedded"));
  expect(server.output()).toContain("restored");
  await expectResumes(api, original.waiting);

  expect(await healthOf(server.url)).toBe(0);
  expect((await server.kill("SIGTERM")).code).toBe(0);
  expect(await healthOf(server.url)).toBe(1);
});
