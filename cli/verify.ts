import { Command } from "commander";
import { createClient, DEFAULT_URL } from "../sdk/client.ts";
import { messageOf } from "../sdk/errors.ts";

export function verifyCommand(): Command {
  return new Command("verify")
    .description("check each session's history against its hash chain, and its snapshots against replay")
    .argument("[session]", "one session's id (default: all)")
    .option("--url <url>", `the server (default: HOLDSHORT_URL, or ${DEFAULT_URL})`)
    .option("--json", "print a JSON line for every session, with its head's hash to keep elsewhere")
    .addHelpText("after", "\nExits 0 if all is sound, 1 on a fault, and 2 if it could not check.")
    .action(verify);
}

async function verify(session_id: string | undefined, { url, json }: { url?: string; json?: boolean }): Promise<void> {
  const totals = { sessions: 0, entries: 0, faulty: 0 };
  try {
    for await (const result of createClient({ url, timeoutMs: 600_000 }).audit.verify({ session_id })) {
      totals.sessions += 1;
      totals.entries += result.entries;
      if (result.faults.length > 0) totals.faulty += 1;
      if (json) console.log(JSON.stringify(result));
      else for (const fault of result.faults) console.log(`${result.session_id}: ${fault}`);
    }
  } catch (error) {
    console.error(`holdshort: ${messageOf(error)}`);
    process.exitCode = 2;
    return;
  }
  const verdict = totals.faulty === 0 ? "all sound" : `${totals.faulty} with faults`;
  if (!json) console.log(`Checked ${totals.sessions} sessions and ${totals.entries} entries: ${verdict}.`);
  process.exitCode = totals.faulty === 0 ? 0 : 1;
}
