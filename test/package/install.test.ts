import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { overHttp } from "../adapters/mcp/clients.ts";
import { killRemainingProcesses, spawnProcess, whenServing } from "../support/process.ts";
import { installAlone, root, succeed, TSC } from "./installing.ts";

const scratch = mkdtempSync(join(tmpdir(), "holdshort-package-"));

afterAll(async () => {
  await killRemainingProcesses();
  rmSync(scratch, { recursive: true, force: true });
});

async function tarball(): Promise<string> {
  // Without scripts, since a rebuild would pull the dashboard from under any server that is running.
  await succeed(root, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", scratch);
  return join(scratch, readdirSync(scratch).find((name) => name.endsWith(".tgz")) as string);
}

/** A repository of the working tree, so that uncommitted changes are tested too. */
async function gitUrl(): Promise<string> {
  const repository = join(scratch, "repository");
  const files = await succeed(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  }
  const settings = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  await succeed(repository, "git", "init");
  await succeed(repository, "git", "add", ".");
  await succeed(repository, "git", ...settings, "commit", "-m", "Snapshot");
  return `git+${pathToFileURL(repository)}`;
}

// An install from git builds a clean clone and packs it. CI has just built one, so there the tarball is that same test.
const SOURCES = { tarball, ...(process.env.CI === "true" ? {} : { git: gitUrl }) };

describe.each(Object.entries(SOURCES))("installed in an empty folder from %s", (name, source) => {
  const project = join(scratch, `from-${name}`);
  let url: string;

  beforeAll(async () => {
    await installAlone(project, await source());
    cpSync(join(import.meta.dirname, "consumer"), project, { recursive: true });
    const command = join(project, "node_modules/.bin/holdshort");
    ({ url } = await whenServing(spawnProcess(command, ["serve", "--port", "0"], { cwd: project })));
  });
  afterAll(killRemainingProcesses);

  it("serves the dashboard and its static files", async () => {
    const page = await fetch(`${url}/reviews`);
    expect(page.status).toBe(200);
    const paths = new Set((await page.text()).match(/\/_next\/static\/[^"\\]+\.(?:js|css)/g));
    expect(paths.size).toBeGreaterThan(1);
    for (const path of paths) expect((await fetch(url + path)).status, path).toBe(200);
  });

  it("serves MCP with nothing else installed, as in the image", async () => {
    const { client } = await overHttp(url, undefined);
    const { tools } = await client.listTools().finally(() => client.close());
    expect(tools.map(({ name }) => name)).toContain("list_sessions");
  });

  it.each([
    ["nodenext", "nodenext"],
    ["bundler", "esnext"],
  ])("has the SDK's types under %s resolution", async (resolution, module) => {
    const tsc = [TSC, "--strict", "--noEmit", "--target", "es2022"];
    const args = [...tsc, "--module", module, "--moduleResolution", resolution, "main.ts"];
    expect(await succeed(project, process.execPath, ...args)).toBe("");
  });

  it("exports the SDK and its adapters, for require and import", async () => {
    const names = ["holdshort", "holdshort/mcp"];
    const [sdk, mcp] = JSON.parse(await succeed(project, process.execPath, "both-ways.cjs", ...names));
    const exported = Object.keys(await import("holdshort")).sort();
    expect(sdk).toEqual({ required: exported, imported: exported, errorsThatDiffer: [] });
    expect([mcp.required, mcp.imported]).toEqual(Array(2).fill(expect.arrayContaining(["createMcpServer"])));
  });

  it("runs a pipeline with the SDK, loading neither Next nor Prisma", async () => {
    await succeed(project, process.execPath, TSC, "--noCheck", "main.ts");
    const args = ["--import", "./refuse-server-packages.js", "main.js"];
    const consumer = spawnProcess(process.execPath, args, { cwd: project, env: { HOLDSHORT_URL: url } });
    expect(await consumer.finished).toEqual({ code: 0, stdout: "completed Hello, Acme\n", stderr: "" });
  });
});
