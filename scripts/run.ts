import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1", PRISMA_HIDE_UPDATE_MESSAGE: "1" };

/** Runs a program with its output shown, and says whether it succeeded. */
export function run(program: string, args: string[], env: Record<string, string> = {}): boolean {
  return spawnSync(program, args, { stdio: "inherit", env: { ...process.env, ...NO_TELEMETRY, ...env } }).status === 0;
}

/** Runs a dependency's command without a shell, so that it works alike on every platform. */
export function runTool(dependency: string, command: string, args: string[], env?: Record<string, string>): boolean {
  return run(process.execPath, [scriptOf(dependency, command), ...args], env);
}

function scriptOf(dependency: string, command: string): string {
  const manifest = join("node_modules", dependency, "package.json");
  const { bin } = JSON.parse(readFileSync(manifest, "utf8")) as { bin: string | Record<string, string> };
  const script = typeof bin === "string" ? bin : bin[command];
  if (!script) throw new Error(`${dependency} has no command named ${command}`);
  return join(dirname(manifest), script);
}
