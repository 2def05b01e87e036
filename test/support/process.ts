import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import type { DatabaseLocation } from "../../server/db/database.ts";
import { packageRoot } from "../../server/package-root.ts";

export interface ProcessOptions {
  env?: Record<string, string | undefined>;
  cwd?: string;
  /** Written to the standard input. */
  input?: string;
}

export interface CliOptions extends ProcessOptions {
  /** Run dist/cli/main.js, or a bundle of the script, instead of the source. */
  built?: boolean;
}

export interface Finished {
  /** Null when a signal ended the process. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunningProcess {
  pid: number;
  /** Both streams so far. */
  output(): string;
  /** Rejects, with the output, if the process ends without printing a match. */
  waitForOutput(pattern: RegExp): Promise<RegExpExecArray>;
  finished: Promise<Finished>;
  /** Sends the signal, SIGTERM by default, and waits for the process to end. */
  kill(signal?: NodeJS.Signals): Promise<Finished>;
}

export interface SpawnedServer extends RunningProcess {
  url: string;
}

const root = packageRoot();
// A test's process ends before optimising PGlite's and Prisma's WebAssembly could repay the seconds that it takes.
export const SHORT_LIVED = ["--liftoff-only"];
const running = new Set<RunningProcess>();
const bundles = join(root, "node_modules/.cache/holdshort", `scripts-${process.pid}`);
process.once("exit", () => void killRemainingProcesses());

/** The developer's own settings must never point a test at real data. */
export function isolatedEnvironment(more: ProcessOptions["env"] = {}): NodeJS.ProcessEnv {
  const isolated = { DATABASE_URL: undefined, HOLDSHORT_URL: undefined, HOLDSHORT_API_KEY: undefined };
  return { ...process.env, ...isolated, NODE_ENV: undefined, ...more } as unknown as NodeJS.ProcessEnv;
}

export function spawnProcess(program: string, args: string[], options: ProcessOptions = {}): RunningProcess {
  const child = spawn(program, args, { cwd: options.cwd ?? root, env: isolatedEnvironment(options.env) });
  // A process may end without reading its input.
  child.stdin.on("error", () => {}).end(options.input);

  const printed = { stdout: "", stderr: "", both: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      printed[stream] += text;
      printed.both += text;
    });
  }
  const finished = new Promise<Finished>((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code) => {
      running.delete(handle);
      resolve({ code, stdout: printed.stdout, stderr: printed.stderr });
    });
  });
  const handle: RunningProcess = {
    pid: child.pid ?? Number.NaN,
    output: () => printed.both,
    finished,
    async waitForOutput(pattern) {
      for (;;) {
        const match = pattern.exec(printed.both);
        if (match) return match;
        if (!running.has(handle)) throw new Error(`The process ended without printing ${pattern}:\n${printed.both}`);
        await sleep(10);
      }
    },
    kill(signal = "SIGTERM") {
      child.kill(signal);
      return finished;
    },
  };
  running.add(handle);
  return handle;
}

/** Runs a TypeScript file, given from the package's root. It can import "holdshort". */
export function spawnScript(file: string, args: string[] = [], options: CliOptions = {}): RunningProcess {
  if (options.built ?? process.env.HOLDSHORT_TEST_BUILT)
    return spawnProcess(process.execPath, [...SHORT_LIVED, bundled(file), ...args], options);
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const env = { TSX_TSCONFIG_PATH: join(root, "tsconfig.json"), ...options.env };
  return spawnProcess(process.execPath, [...SHORT_LIVED, "--import", tsx, resolve(root, file), ...args], {
    ...options,
    env,
  });
}

/** It then starts in a third of the time that tsx takes. */
export function bundled(file: string): string {
  const outfile = join(bundles, `${randomUUID()}.mjs`);
  const settings = { bundle: true, packages: "external", format: "esm", platform: "node" } as const;
  buildSync({ ...settings, entryPoints: [resolve(root, file)], outfile, tsconfig: join(root, "tsconfig.json") });
  return outfile;
}

export function spawnCli(args: string[], options: CliOptions = {}): RunningProcess {
  // `npm test` has just built the command, which then starts several times faster than from source.
  if (!(options.built ?? process.env.HOLDSHORT_TEST_BUILT)) return spawnScript("cli/main.ts", args, options);
  return spawnProcess(process.execPath, [...SHORT_LIVED, join(root, "dist/cli/main.js"), ...args], options);
}

/** The command as a shell's words, for another program to start it by, in any folder. */
export function cliCommand(): string {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const main = process.env.HOLDSHORT_TEST_BUILT
    ? [join(root, "dist/cli/main.js")]
    : ["--import", tsx, join(root, "cli/main.ts")];
  return [process.execPath, ...SHORT_LIVED, ...main].map((word) => `"${word}"`).join(" ");
}

export function runCli(args: string[], options: CliOptions = {}): Promise<Finished> {
  return spawnCli(args, options).finished;
}

/** Starts `holdshort serve` on a free port. Pass `--no-dashboard` in `args` unless the test needs a built one. */
export async function spawnServer(
  options: CliOptions & { location: DatabaseLocation; args?: string[] },
): Promise<SpawnedServer> {
  const { location, args = [] } = options;
  if ("memory" in location) throw new Error("`holdshort serve` needs a data folder or a URL");
  const data = "dataDir" in location ? ["--data", location.dataDir] : [];
  const env = { ...("url" in location && { DATABASE_URL: location.url }), ...options.env };
  return whenServing(spawnCli(["serve", "--port", "0", ...data, ...args], { ...options, env }));
}

export async function whenServing(server: RunningProcess): Promise<SpawnedServer> {
  const [url] = await server.waitForOutput(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);
  return { ...server, url };
}

export async function killRemainingProcesses(): Promise<void> {
  await Promise.all([...running].map((child) => child.kill("SIGKILL")));
  rmSync(bundles, { recursive: true, force: true });
}
