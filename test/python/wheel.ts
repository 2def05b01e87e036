import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { emptyFolder } from "../support/databases.ts";
import { spawnProcess } from "../support/process.ts";
import { pythonAt } from "../support/python.ts";

/** httpx, and what it needs on Python 3.10. */
const HTTPX = /^(httpx|httpcore|h11|anyio|certifi|idna|sniffio|exceptiongroup|typing_extensions)(-\d.*|\.py)?$/;

function link(from: string, names: RegExp, to: string): void {
  for (const name of readdirSync(from)) if (names.test(name)) symlinkSync(join(from, name), join(to, name));
}

async function run(program: string, ...args: string[]): Promise<void> {
  const child = spawnProcess(program, args, { cwd: "python", env: { PYTHONPATH: undefined } });
  expect((await child.finished).code, child.output()).toBe(0);
}

/**
 * Builds the wheel, and installs it with no index into an environment that has only httpx: `bare` is its Python.
 * `installed` is a folder with the installed package alone, to put beside the extras.
 */
export async function installWheel(): Promise<{ bare: string; installed: string }> {
  const folder = emptyFolder();
  const [venv, installed] = [join(folder, "venv"), join(folder, "installed")];
  const packages = "lib/python3.10/site-packages";
  const bare = join(venv, "bin/python");
  await run(pythonAt("3.12"), "-m", "hatchling", "build", "--target", "wheel", "--directory", folder);
  await run(pythonAt("3.10"), "-m", "venv", "--without-pip", venv);
  link(join(pythonAt("3.10"), "../..", packages), HTTPX, join(venv, packages));
  const pip = ["-m", "pip", "--isolated", "--disable-pip-version-check", "--python", bare];
  await run(pythonAt("3.10"), ...pip, "install", "--no-index", "--find-links", folder, "holdshort");
  mkdirSync(installed);
  link(join(venv, packages), /^holdshort/, installed);
  return { bare, installed };
}
