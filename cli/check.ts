import { Command } from "commander";
import { type Client, createClient, DEFAULT_URL } from "../sdk/client.ts";
import { messageOf } from "../sdk/errors.ts";
import { type CheckOptions, type CheckResult, checkFiles } from "./checking/check-files.ts";
import { formatChecklist, formatEvidence } from "./checking/report.ts";
import { filesIn } from "./files/folders.ts";
import { addReadOptions } from "./files/options.ts";

const FINDING = 1;
const UNREADABLE = 2;

interface Flags extends CheckOptions {
  json?: boolean;
  url?: string;
  againstServer?: boolean;
}

export function checkCommand(): Command {
  const command = new Command("check")
    .description("judge handoff logs and pipeline definitions by the seven-point checklist")
    .argument("<file...>", "logs, JSON definitions, or modules that export a pipeline; - is standard input")
    .option("--json", "print only JSON")
    .option("--url <url>", "also try each definition on this server's recent sessions")
    .option("--against-server", `the same, on HOLDSHORT_URL or ${DEFAULT_URL}`)
    .option("--pipeline <name>", "the name of a definition that has none")
    .addHelpText("after", "\nExits 0 without a finding, 1 with one, and 2 if some input could not be checked.")
    // A mistyped flag must not pass for a finding.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : UNREADABLE));

  return addReadOptions(command).action(async (files: string[], flags: Flags) => {
    const client = flags.url !== undefined || flags.againstServer ? connect(command, flags.url) : undefined;
    // A pipeline's module may print, or start a worker, as it loads.
    const print = process.stdout.write.bind(process.stdout);
    process.stdout.write = process.stderr.write.bind(process.stderr);

    const result = await checkFiles(filesIn(files), flags, client);
    if (!flags.json) for (const problem of result.problems) console.error(formatEvidence(problem));
    const text = flags.json ? `${JSON.stringify(result, null, 2)}\n` : formatChecklist(result);
    print(text, () => process.exit(exitCodeOf(result)));
  });
}

function exitCodeOf({ points, problems }: CheckResult): number {
  if (problems.length > 0) return UNREADABLE;
  return points.some(({ verdict }) => verdict === "fails") ? FINDING : 0;
}

function connect(command: Command, url: string | undefined): Client<"exact"> {
  try {
    return createClient({ url, numbers: "exact" });
  } catch (error) {
    return command.error(`error: ${messageOf(error)}`);
  }
}
