import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../server/package-root.ts";
import { spawnProcess } from "../support/process.ts";

export const root = packageRoot();
export const TSC = join(root, "node_modules/typescript/bin/tsc");

export async function succeed(cwd: string, program: string, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await spawnProcess(program, args, { cwd }).finished;
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
  return stdout;
}

/** Makes the folder `project`, with nothing in it but the package from `source`. */
export async function installAlone(project: string, source: string): Promise<void> {
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await succeed(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
}
