import { Command } from "commander";
import { stringifyJson } from "../core/json/text.ts";
import type { Case } from "../core/protocol/reviews/case.ts";
import type { CaseResult } from "../sdk/cases/test-case.ts";
import { messageOf } from "../sdk/errors.ts";
import { readCases } from "./cases/case-files.ts";
import { type Counts, describeCounts, describeResult, MARKS } from "./cases/report.ts";
import { addTextOptions, type ReadOptions } from "./files/options.ts";
import { describeOrigin } from "./files/records.ts";
import { type Exported, importModule, pipelineNamed, pipelinesIn } from "./modules.ts";
import { effectOption, exportOption, failIfCutShort, finish, keepLogsApart, printable } from "./rerunning.ts";

interface Flags extends ReadOptions {
  effect?: Record<string, unknown>;
  export?: string;
  json?: boolean;
}

const EXIT = { passed: 0, failed: 1, trouble: 2 };

export function testCommand(): Command {
  return addTextOptions(new Command("test"))
    .description("run a pipeline's present code on saved repairs, without a server, and judge it by the corrections")
    .argument("<module>", "a file that exports the pipeline, and does not start or work it on import")
    .argument("<case...>", "files of one case or many, or folders of them; - is standard input")
    .addOption(effectOption())
    .addOption(exportOption())
    .option("--json", "print each result as a line of JSON")
    .addHelpText(
      "after",
      "\nExits 1 if a corrected value differs or a stage fails, else 2 if a case could not be read or judged, else 0.",
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.trouble))
    .action(run);
}

async function run(file: string, paths: string[], flags: Flags): Promise<void> {
  keepLogsApart();
  failIfCutShort();
  try {
    const counts = await testAll(pipelinesIn(await importModule(file), file, flags.export), file, paths, flags);
    const hasNoVerdict = counts.unjudged > 0 || counts.passed === 0;
    const code = counts.failed > 0 ? EXIT.failed : hasNoVerdict ? EXIT.trouble : EXIT.passed;
    const summary = flags.json ? JSON.stringify({ counts }) : describeCounts(counts);
    finish(process.stdout, summary, code);
  } catch (error) {
    finish(process.stderr, `holdshort: ${messageOf(error)}`, EXIT.trouble);
  }
}

async function testAll(exported: Exported[], file: string, paths: string[], flags: Flags): Promise<Counts> {
  const counts: Counts = { passed: 0, failed: 0, unjudged: 0, left_out: 0 };
  for await (const { origin, ...record } of readCases(paths, flags)) {
    const place = describeOrigin(origin);
    function report(result: { verdict: keyof Counts; problem?: string }, lines?: string[]): void {
      counts[result.verdict]++;
      const text = lines ?? [`${MARKS[result.verdict]} ${place}: ${result.problem}`];
      process.stdout.write(`${flags.json ? stringifyJson({ ...origin, ...result }) : printable(text)}\n`);
    }
    if ("problem" in record) report({ verdict: "unjudged", problem: record.problem });
    else if (record.saved.type === "left_out") report({ verdict: "left_out", problem: record.saved.reason });
    else {
      const { saved } = record;
      await testOne(exported, file, saved, flags).then(
        (result) => report(result, describeResult(place, saved, result)),
        (error) => report({ verdict: "unjudged", problem: messageOf(error) }),
      );
    }
  }
  return counts;
}

async function testOne(exported: Exported[], file: string, saved: Case, { effect }: Flags): Promise<CaseResult> {
  // A session that was imported or written by hand may name no pipeline.
  const name = saved.pipeline ?? (exported.length === 1 ? (exported[0]?.pipeline.name ?? null) : null);
  const pipeline = pipelineNamed(exported, file, name, "The case");
  if (!("test" in pipeline)) throw new Error(`${file} uses an SDK that cannot run cases. Upgrade @holdshort/sdk`);
  return pipeline.test(saved, { effects: effect });
}
