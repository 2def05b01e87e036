#!/usr/bin/env node
import { Command } from "commander";
import { packageVersion } from "../server/package-version.ts";
import { StartupError } from "../server/startup-error.ts";
import { adminCommand } from "./admin.ts";
import { checkCommand } from "./check.ts";
import { eraseCommand } from "./erase.ts";
import { exportCommand } from "./export.ts";
import { importCommand } from "./import.ts";
import { keysCommand } from "./keys.ts";
import { mcpCommand } from "./mcp.ts";
import { replayCommand } from "./replay.ts";
import { serveCommand } from "./serve.ts";
import { verifyCommand } from "./verify.ts";

const program = new Command("holdshort")
  .description("Durable state for multi-agent pipelines, and the dashboard where people repair them")
  .version(packageVersion())
  .addCommand(serveCommand())
  .addCommand(keysCommand())
  .addCommand(mcpCommand())
  .addCommand(adminCommand())
  .addCommand(replayCommand())
  .addCommand(verifyCommand())
  .addCommand(importCommand())
  .addCommand(exportCommand())
  .addCommand(eraseCommand())
  .addCommand(checkCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`holdshort: ${error.message}`);
  process.exit(1);
}
