import { Command } from "commander";
import { describeErasure, type Erasure } from "../core/protocol/admin/data.ts";
import { Connection, DEFAULT_URL } from "../sdk/client/connection.ts";
import { messageOf } from "../sdk/errors.ts";

export function eraseCommand(): Command {
  return new Command("erase")
    .description("remove a user's sessions and unattached handoffs for good")
    .argument("<user_id>", "as in the sessions' user_context")
    .option("--url <url>", `the server (default: HOLDSHORT_URL, or ${DEFAULT_URL})`)
    .option("--yes", "erase them (default: only count them)")
    .option("--note <text>", "why, for the audit log; it should not name the user")
    .action(erase);
}

async function erase(
  user_id: string,
  { url, yes, note }: { url?: string; yes?: boolean; note?: string },
): Promise<void> {
  try {
    const body = { user_id, note, dry_run: !yes };
    const found = await new Connection({ url, timeoutMs: 3_600_000 }).json<Erasure>("POST", "/erasures", { body });
    const counts = describeErasure(found);
    console.log(yes ? `Erased ${counts}.` : `Found ${counts}. Nothing was erased: add --yes to erase them for good.`);
  } catch (error) {
    console.error(`holdshort: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
