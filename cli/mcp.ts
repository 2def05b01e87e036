import { Command } from "commander";
import { DEFAULT_URL } from "../sdk/client/connection.ts";
import { messageOf } from "../sdk/errors.ts";
import { StartupError } from "../server/startup-error.ts";

export function mcpCommand(): Command {
  return new Command("mcp")
    .description("serve Holdshort's tools to an MCP client over stdio")
    .option("--url <url>", `the server (default: HOLDSHORT_URL, or ${DEFAULT_URL})`)
    .option("--pipeline <name>", "the pipeline of every session that the tools start")
    .addHelpText("after", "\nWhere there is sign-in, put an agent's key in HOLDSHORT_API_KEY.")
    .action(async (options: { url?: string; pipeline?: string }) => {
      const adapter = await import("../sdk/adapters/mcp.ts");
      await adapter.serveStdio(options).catch((error: unknown) => {
        throw new StartupError(messageOf(error));
      });
    });
}
