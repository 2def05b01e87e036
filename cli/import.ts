import { Command } from "commander";
import { type Client, createClient, DEFAULT_URL } from "../sdk/client.ts";
import { messageOf } from "../sdk/errors.ts";
import { filesIn } from "./files/folders.ts";
import { addReadOptions } from "./files/options.ts";
import { FailureRule } from "./importing/failed-when.ts";
import { type ImportOptions, importFiles } from "./importing/import-files.ts";
import { DEFAULT_MESSAGES } from "./importing/shapes.ts";

export function importCommand(): Command {
  const command = new Command("import")
    .description("record past runs from files of envelopes, chat transcripts or OTLP traces, or read back an export")
    .argument("<file...>", "JSON or JSON Lines, plain or gzipped, or folders of them; - is standard input")
    .option("--url <url>", `the server (default: HOLDSHORT_URL, or ${DEFAULT_URL})`)
    .option(
      "--messages <field>",
      "where a transcript has its messages, if several fields hold some; a dotted path works",
      DEFAULT_MESSAGES,
    )
    .option(
      "--failed-when <field=value>",
      "open a review for each run that matches, such as reward=0; can be repeated",
      (argument: string, earlier: FailureRule[] = []) => [...earlier, new FailureRule(argument)],
    );
  return addReadOptions(command).action(async (files: string[], options: ImportOptions & { url?: string }) => {
    if (!(await importFiles(connect(command, options.url), filesIn(files), options))) process.exitCode = 1;
  });
}

function connect(command: Command, url: string | undefined): Client<"exact"> {
  try {
    return createClient({ url, numbers: "exact" });
  } catch (error) {
    return command.error(`error: ${messageOf(error)}`);
  }
}
