import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { createClient } from "../../sdk/index.ts";
import type { Runtime } from "../../server/runtime.ts";
import { firstAdmin } from "../support/accounts.ts";
import type { Api } from "../support/api.ts";
import { cliCommand, spawnProcess } from "../support/process.ts";
import { BLOCKS, take, taken } from "./pages.ts";
import { deciding } from "./people.ts";

/** The only commands that are not run here, each with its reason. */
const EXEMPT: [RegExp, string][] = [
  [/^npm (start|test|run|ci|pack)\b/, "builds or tests the whole project; .ci/run and test/package do that"],
  [/^npm install\b/, "needs the registry"],
  [/^pip install\b/, "needs the registry; python.test.ts installs the wheel"],
  [/^(npx (vitest|playwright)|pytest)\b/, "runs the tests"],
  [/^npx tsx bench\//, "a benchmark"],
  [/^npx tsx tutorial\.ts$/, "programs.ts runs that file"],
  [/^npx tsx test\/compatibility\/record/, "rewrites committed files"],
  [/^(docker\b|export POSTGRES_PASSWORD=)/, "CI has no Docker"],
];

const EXEMPT_BLOCKS = [
  ["docs/deployment.md", "sh", "pg_restore", "test/deployment.test.ts reads it from the page and runs it"],
  ["docs/deployment.md", "sh", "tar -xf", "the same"],
  ["docs/deployment.md", "nginx", "proxy_pass", "CI has no nginx"],
  ["docs/testing.md", "yaml", "holdshort test", "CI has no GitHub runner; the page's own commands run that step"],
];
for (const [page, language, words] of EXEMPT_BLOCKS) take(page, language, words);

/** What `import` adds when the machine is slow. */
const PROGRESS = /^So far: .*\n/gm;

interface Command {
  line: string;
  /** What a console block shows it to print. */
  shown?: string;
}

export interface Scene {
  api: Api;
  runtime: Runtime;
  databaseUrl: string;
  folder: string;
  /** Starts another server, and gives its address. */
  another(): Promise<string>;
}

interface Setting {
  /** Words of the page that stand for something of the reader's own. */
  words?: Record<string, string>;
  during?(run: () => Promise<string>): Promise<string>;
  after?(output: string): unknown;
}

export const COMMANDS = new Map<string, Command[]>();
for (const block of BLOCKS.filter(({ language }) => ["sh", "console"].includes(language))) {
  const text = block.text.replace(/\\\n/g, "");
  const commands: Command[] =
    block.language === "sh"
      ? text.split("\n").map((line) => ({ line }))
      : text.split(/^\$ /m).map((part) => ({ line: part.split("\n")[0], shown: part.replace(/.*\n/, "") }));
  const toRun = commands.filter(({ line }) => /^[^#]/.test(line) && !EXEMPT.some(([start]) => start.test(line)));
  if (toRun.some(({ line }) => !/^(\w+=\S+ *)*((holdshort|curl) .*)?$/.test(line))) continue;
  taken.add(block);
  if (toRun.length > 0) COMMANDS.set(block.page, [...(COMMANDS.get(block.page) ?? []), ...toRun]);
}

const envelope = JSON.parse(take("docs/import.md", "json", '"step_log"'));

/** What a page's commands assume, and what they should leave behind. */
const SETTINGS: Record<string, (scene: Scene) => Promise<Setting>> = {
  async "docs/import.md"({ folder }) {
    const traj = [{ role: "assistant", content: "Done" }];
    const runs = Array.from({ length: 50 }, (_, task_id) => ({ task_id, reward: Number(task_id >= 29), traj }));
    writeFileSync(join(folder, "runs.json"), JSON.stringify(runs));
    return {};
  },

  async "docs/checklist.md"({ api, folder }) {
    const stages = [{ name: "extract" }, { name: "enrich" }];
    writeFileSync(join(folder, "handoffs.jsonl"), JSON.stringify(envelope));
    for (const name of ["pipeline", "leads-v2"])
      writeFileSync(join(folder, `${name}.json`), JSON.stringify({ stages }));
    await api.put("/pipelines/leads/versions/1", { stages });
    await api.pass(await api.start({ pipeline: "leads" }), "extract");
    return { after: (output) => expect(output).toMatch(/1 session in the files.*leads-v2.json:1: leads: /s) };
  },

  async "docs/data.md"({ api, another }) {
    const [id, url] = [await api.start(), await another()];
    return {
      words: { "http://127.0.0.1:4200": url },
      async after() {
        expect((await createClient({ url }).sessions.get(id)).status).toBe("running");
        expect((await api.get(`/sessions/${id}`)).status).toBe(404);
      },
    };
  },

  // It is only a name that the server answers to.
  "docs/deployment.md": async () => ({ words: { "https://holdshort.example.com": "https://holdshort.example.com" } }),

  async "docs/fixes.md"({ api }) {
    const stages = [{ name: "clean" }, { name: "call", input: { properties: { contact: { required: ["phone"] } } } }];
    const id = await api.start({ pipeline: await api.pipeline({ stages }), payload: { contact: { phone: "1" } } });
    await api.pass(id, "clean", { contact: {} });
    return {
      words: { CAUSE: (await api.read("/causes")).items[0].cause },
      after: () => expect.poll(async () => (await api.session(id)).payload).toEqual({ contact: { phone: "1" } }),
    };
  },

  async "docs/http-api.md"({ api }) {
    return {
      during: (run) => deciding(() => ({ action: "retry" }), run, createClient({ url: api.url() })),
      after: (output) => expect(output).toContain('"action":"retry"'),
    };
  },

  async "docs/testing.md"({ api, folder }) {
    mkdirSync(join(folder, "src"));
    writeFileSync(join(folder, "package.json"), '{"type":"module"}');
    const module = `import { pipeline } from "${pathToFileURL("sdk/index.ts")}";
      export const leads = pipeline("leads", { version: "1" })
        .stage("extract", { run() {} }).stage("score", { run: () => ({ score: 74 }) }).stage("send", { run() {} });`;
    writeFileSync(join(folder, "src/leads.ts"), module);
    await api.put("/pipelines/leads/versions/1", { stages: ["extract", "score", "send"].map((name) => ({ name })) });
    await api.start({ session_id: "run-41", pipeline: "leads" });
    await api.pass("run-41", "extract");
    await api.pass("run-41", "score", { score: 82 });
    async function caseFor(session_id: string, score: number, title = "Check the score"): Promise<string> {
      await api.start({ session_id, pipeline: "leads" });
      await api.pass(session_id, "extract");
      await api.pass(session_id, "score", { score: 82 });
      const { review_id } = await api.open(session_id, { kind: "flagged", title });
      const repair = { patch: [{ op: "add", path: "/score", value: score }], note: "Too keen" };
      await api.must(200, api.decide(review_id, "approve", repair, { "holdshort-actor": "operator-1" }));
      return (await api.get(`/reviews/${review_id}/case`)).text;
    }
    mkdirSync(join(folder, "cases"));
    writeFileSync(join(folder, "case.json"), await caseFor("run-42", 70));
    const { cause: CAUSE } = JSON.parse(await caseFor("run-43", 74, "It is too high"));
    return {
      words: { CAUSE },
      after: () => expect(readFileSync(join(folder, "decisions.jsonl"), "utf8")).toContain('"reason":"Too keen"'),
    };
  },

  async "docs/sign-in.md"({ api, runtime }) {
    await firstAdmin({ url: api.url(), runtime });
    return { after: (output) => expect(output).toContain("Set a new password for admin@example.com") };
  },
};

/** `holdshort` is this tree's command, on a free port and without the dashboard, which needs a build. */
function shellFunctions(): string {
  return `holdshort() {
      if [[ $1 == serve ]]; then set -- "$@" --port 0 --host 127.0.0.1 --no-dashboard; fi
      exec ${cliCommand()} "$@"
    }
    curl() { command curl --silent --show-error --fail-with-body --noproxy '*' "$@"; }`;
}

export async function runCommands(page: string, scene: Scene): Promise<void> {
  const { words = {}, during = (run) => run(), after } = (await SETTINGS[page]?.(scene)) ?? {};
  const env = { HOLDSHORT_URL: scene.api.url(), DATABASE_URL: scene.databaseUrl };
  const own: Record<string, string> = { "http://127.0.0.1:4100": env.HOLDSHORT_URL, ...words };
  const localise = (text: string) =>
    text.replace(/postgres:\/\/\S+|\w+:\/\/[\w.:-]+|\b[A-Z]+\b/g, (word) => {
      if (word.startsWith("postgres:")) return env.DATABASE_URL;
      if (word.includes("://") && !own[word]) throw new Error(`${page} names ${word}, which is no server of this test`);
      return own[word] ?? word;
    });

  const output = await during(async () => {
    let [script, printed] = [shellFunctions(), ""];
    for (const { line, shown } of COMMANDS.get(page) ?? []) {
      if (/^\w+=\S+$/.test(line)) {
        script += `\n${localise(line)}`;
        continue;
      }
      const child = spawnProcess("bash", ["-c", `${script}\nexec 2>&1\n${localise(line)}`], { cwd: scene.folder, env });
      if (line.includes("holdshort serve")) {
        await child.waitForOutput(/Holdshort is at/);
        await child.kill();
      }
      const { code, stdout } = await child.finished;
      if (shown === undefined) expect(code, `${line}\n${stdout}`).toBe(0);
      else expect(stdout.replace(PROGRESS, "")).toBe(localise(shown));
      printed += stdout;
    }
    return printed;
  });
  await after?.(output);
}
