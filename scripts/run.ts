import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { constants, setPriority } from "node:os";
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

/** Like `runTool`, but on whatever processor time is spare. Its output is shown once it has ended. */
export async function runToolAside(
  dependency: string,
  command: string,
  args: string[],
  logFile: string,
): Promise<boolean> {
  const log = openSync(logFile, "w");
  const env = { ...process.env, ...NO_TELEMETRY };
  const child = spawn(process.execPath, [scriptOf(dependency, command), ...args], { stdio: ["ignore", log, log], env });
  if (child.pid !== undefined) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  const [status] = await once(child, "exit");
  closeSync(log);
  process.stdout.write(readFileSync(logFile));
  return status === 0;
}

function scriptOf(dependency: string, command: string): string {
  const manifest = join("node_modules", dependency, "package.json");
  const { bin } = JSON.parse(readFileSync(manifest, "utf8")) as { bin: string | Record<string, string> };
  const script = typeof bin === "string" ? bin : bin[command];
  if (!script) throw new Error(`${dependency} has no command named ${command}`);
  return join(dirname(manifest), script);
}
