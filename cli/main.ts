#!/usr/bin/env node
import { Command } from "commander";
import { packageVersion } from "../server/package-version.ts";
import { StartupError } from "../server/startup-error.ts";

const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import("./serve.ts")).serveCommand(),
  keys: async () => (await import("./keys.ts")).keysCommand(),
  mcp: async () => (await import("./mcp.ts")).mcpCommand(),
  admin: async () => (await import("./admin.ts")).adminCommand(),
  replay: async () => (await import("./replay.ts")).replayCommand(),
  test: async () => (await import("./test.ts")).testCommand(),
  verify: async () => (await import("./verify.ts")).verifyCommand(),
  import: async () => (await import("./import.ts")).importCommand(),
  export: async () => (await import("./export.ts")).exportCommand(),
  erase: async () => (await import("./erase.ts")).eraseCommand(),
  check: async () => (await import("./check.ts")).checkCommand(),
};

const program = new Command("holdshort")
  .description("Durable state for multi-agent pipelines, and the dashboard where people repair them")
  .version(packageVersion());
// Loading them all takes longer than most of them take to run.
const named = Object.entries(COMMANDS).find(([name]) => name === process.argv[2])?.[1];
for (const load of named ? [named] : Object.values(COMMANDS)) program.addCommand(await load());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`holdshort: ${error.message}`);
  process.exit(1);
}
