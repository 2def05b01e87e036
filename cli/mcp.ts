import { Command } from "commander";
import { DEFAULT_URL } from "../sdk/client/connection.ts";
import { messageOf } from "../sdk/errors.ts";
import { StartupError } from "../server/startup-error.ts";

export function mcpCommand(): Command {
  return new Command("mcp")
    .description("serve Holdshort's tools to an MCP client over stdio")
    .option("--url <url>", `the server (default: HOLDSHORT_URL, or ${DEFAULT_URL})`)
    .option("--pipeline <name>", "the pipeline of every session that the tools start")
    .option("--budget-steps <count>", "the most steps of each such session before a person is asked")
    .option("--budget-tokens <count>", "the most tokens of each such session before a person is asked")
    .addHelpText("after", "\nWhere there is sign-in, put an agent's key in HOLDSHORT_API_KEY.")
    .action(async ({ url, pipeline, budgetSteps, budgetTokens }: Record<string, string | undefined>) => {
      const [adapter, { readSetup }] = await Promise.all([
        import("../sdk/adapters/mcp.ts"),
        import("../core/mcp/setup.ts"),
      ]);
      try {
        await adapter.serveStdio({ url, ...readSetup(pipeline, budgetSteps, budgetTokens) });
      } catch (error) {
        throw new StartupError(messageOf(error));
      }
    });
}
