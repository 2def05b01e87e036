import { AsyncLocalStorage } from "node:async_hooks";
import { cpSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readManifest } from "../../scripts/bundle.ts";
import { type Client, createClient } from "../../sdk/index.ts";
import { startServer } from "../../server/start.ts";
import { take } from "../manual/pages.ts";
import { reaches, reviewOf } from "../sdk-fixtures/helpers.ts";
import { anyDatabase, emptyFolder } from "../support/databases.ts";
import { spawnProcess } from "../support/process.ts";
import { bundleForEdge, runOnEdge } from "./edge-runtime.ts";
import { installAlone, root, succeed, TSC } from "./installing.ts";

const sdk = readManifest(join(root, "sdk/package.json"));
const ADAPTERS = Object.keys(sdk.exports)
  .filter((path) => ![".", "./package.json"].includes(path))
  .map((path) => path.slice(2));

const scratch = emptyFolder();
const alone = join(scratch, "alone");
/** The same installation, with this repository's frameworks in the folder above it. */
const withFrameworks = join(scratch, "frameworks/project");
let server: Awaited<ReturnType<typeof startServer>>;
let client: Client;

beforeAll(async () => {
  const tarball = await succeed(root, "npm", "pack", "./sdk", "--silent", "--pack-destination", scratch);
  await installAlone(alone, join(scratch, tarball.trim()));
  cpSync(join(import.meta.dirname, "consumer"), alone, { recursive: true });
  mkdirSync(withFrameworks, { recursive: true });
  cpSync(alone, withFrameworks, { recursive: true });
  symlinkSync(join(root, "node_modules"), join(scratch, "frameworks/node_modules"));
  server = await startServer({ location: await anyDatabase(), port: 0 });
  client = createClient({ url: server.url });
});
afterAll(() => server?.close());

async function loadedBothWays(cwd: string, names: string[], ...flags: string[]) {
  return JSON.parse(await succeed(cwd, process.execPath, ...flags, "both-ways.cjs", ...names));
}

async function asInSource(file: string) {
  const names = Object.keys(await import(join(root, "sdk", file))).sort();
  expect(names.length).toBeGreaterThan(0);
  return { required: names, imported: names, errorsThatDiffer: [] };
}

describe("the SDK's tarball, alone in an empty folder", () => {
  test("takes at most 15 MB of the disk, and brings its README and licenses", () => {
    const modules = join(alone, "node_modules");
    const files = readdirSync(modules, { recursive: true, encoding: "utf8" });
    const sizes = files.map((file) => Math.ceil(lstatSync(join(modules, file)).size / 4096) * 4096);
    const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
    expect(megabytes).toBeGreaterThan(5);
    expect(megabytes).toBeLessThanOrEqual(15);
    const own = ["README.md", "LICENSE", "dist/LICENSES.txt"].map((file) => join("@holdshort/sdk", file));
    expect(files).toEqual(expect.arrayContaining(own));
  });

  test("runs the README's example against a server, through a repair", async () => {
    const text = take("README.md", "ts", "pipeline(");
    expect(readFileSync(join(alone, "node_modules/@holdshort/sdk/README.md"), "utf8")).toContain(text);
    writeFileSync(join(alone, "quickstart.mjs"), text);
    const env = { HOLDSHORT_URL: server.url };
    const example = spawnProcess(process.execPath, ["quickstart.mjs"], { cwd: alone, env });
    onTestFinished(async () => void (await example.kill()));

    await expect.poll(async () => (await client.sessions.list({ pipeline: "leads" })).items).toHaveLength(1);
    const [session] = (await client.sessions.list({ pipeline: "leads" })).items;
    const review = await reviewOf(client, session);
    expect(review).toMatchObject({ agent: "extract", errors: [{ path: "/payload/email" }] });
    const patch = [{ op: "replace", path: "/text", value: "sales@acme.example" }];
    await client.reviews.decide(review, { action: "retry", patch });
    await reaches(client, session, "completed");
    await example.waitForOutput(/Replying/);
    expect(example.output()).toBe("Replying to sales@acme.example\n");
  });

  test("is real CommonJS under require, with the errors that import gives", async () => {
    const loaded = await loadedBothWays(alone, ["@holdshort/sdk"], "--no-experimental-require-module");
    expect(loaded).toEqual([await asInSource("index.ts")]);
  });

  test("throws from its CommonJS what `holdshort` exports, and then lets the process end", async () => {
    const script = `require("@holdshort/sdk").createClient({ url: "${server.url}" }).sessions.get("absent").catch(
      (error) => console.log(error.code, error instanceof require(process.argv[1]).HoldshortError))`;
    const args = ["--input-type=commonjs", "--eval", script, join(root, "sdk/dist/cjs/sdk/index.js")];
    expect(await succeed(alone, process.execPath, ...args)).toBe("not_found true\n");
  });

  test.each([
    ["mts", "nodenext", "nodenext"],
    ["cts", "nodenext", "nodenext"],
    ["cts", "node16", "node16"],
    ["ts", "bundler", "esnext"],
  ])("has whole types for a .%s file under %s resolution", async (extension, resolution, module) => {
    const [declaring] = readFileSync(join(alone, "main.ts"), "utf8").split("\nconst client");
    writeFileSync(join(alone, `typed.${extension}`), declaring.replace('"holdshort"', '"@holdshort/sdk"'));
    const options = [
      "--strict",
      "--noEmit",
      "--target",
      "es2022",
      "--module",
      module,
      "--moduleResolution",
      resolution,
    ];
    expect(await succeed(alone, process.execPath, TSC, ...options, `typed.${extension}`)).toBe("");
  });
});

describe("beside the frameworks", () => {
  test("every adapter loads with require and with import", async () => {
    const names = ADAPTERS.map((name) => `@holdshort/sdk/${name}`);
    const expected = [];
    for (const name of ADAPTERS) expected.push(await asInSource(`adapters/${name}.ts`));
    expect(await loadedBothWays(withFrameworks, names)).toEqual(expected);
  });

  test("every adapter has types in both formats, which fit its framework's", async () => {
    const lines = ADAPTERS.map((name, index) => `export * as adapter${index} from "@holdshort/sdk/${name}";`);
    const source = `${lines.join("\n")}
      import { HoldshortSaver } from "@holdshort/sdk/langgraph";
      import type { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
      const saver = new HoldshortSaver();
      export const fits: BaseCheckpointSaver<string | number> = saver;
      // @ts-expect-error If the types of core/ were lost, nothing here would be an error.
      saver.client.sessions.get("s").then((session) => session.absent);`;
    for (const file of ["all.mts", "all.cts"]) writeFileSync(join(withFrameworks, file), source);
    const options = ["--strict", "--noEmit", "--skipLibCheck", "--target", "es2022", "--module", "nodenext"];
    expect(await succeed(withFrameworks, process.execPath, TSC, ...options, "all.mts", "all.cts")).toBe("");
  });
});

describe("bundled for an edge runtime", () => {
  const USES = ["withPipeline", "withLangGraph", "withAi", "withAgUi"];
  let code: string;
  beforeAll(async () => {
    code = await bundleForEdge(join(withFrameworks, "edge.js"), "browser", ["workerd", "worker"]);
  });

  test.each(USES)("%s goes on with what a person decided", async (use) => {
    const program = runOnEdge(code, { fetch, AsyncLocalStorage });
    expect(await program[use]({ url: server.url }, use)).toBe(90);
  });

  test.each(USES)("%s sends everything through the `fetch` that it is given", async (use) => {
    const program = runOnEdge(code, { AsyncLocalStorage });
    expect(await program[use]({ url: server.url, fetch }, `${use} given`)).toBe(90);
  });

  test("an adapter that needs AsyncLocalStorage says so where there is none", async () => {
    const program = runOnEdge(code, { fetch });
    await expect(program.withAi({ url: server.url }, "no storage")).rejects.toThrow("needs AsyncLocalStorage");
    await expect(client.sessions.get("no storage")).rejects.toMatchObject({ code: "not_found" });
  });

  test.each([[[]], [["edge-light"]], [["workerd", "node"]]])(
    "the main entry runs under conditions %j",
    async (given) => {
      writeFileSync(join(alone, "client.js"), 'export * from "@holdshort/sdk";');
      const { createClient } = runOnEdge(await bundleForEdge(join(alone, "client.js"), "neutral", given), { fetch });
      const absent = createClient({ url: server.url }).sessions.get("absent");
      await expect(absent).rejects.toMatchObject({ code: "not_found" });
    },
  );
});

test("both packages have one version, and ask for the same closed ranges", () => {
  const whole = readManifest(join(root, "package.json"));
  const ranges = { ...sdk.dependencies, ...sdk.peerDependencies };
  expect(sdk).toMatchObject({ version: whole.version, engines: whole.engines });
  expect({ ...whole.dependencies, ...whole.peerDependencies }).toMatchObject(ranges);
  expect(sdk.peerDependencies).toMatchObject(whole.peerDependencies);
  for (const range of Object.values(ranges)) expect(range).toMatch(/^[~^][\d.]+( \|\| [~^][\d.]+)*$/);
  for (const name of Object.keys(sdk.peerDependencies)) expect(sdk.peerDependenciesMeta[name].optional).toBe(true);
});
