import { Command, InvalidArgumentError } from "commander";
import { stringifyJson } from "../core/json/text.ts";
import { DEFAULT_URL } from "../sdk/client.ts";
import { messageOf } from "../sdk/errors.ts";
import type { Pipeline } from "../sdk/pipeline.ts";
import type { Replay, ReplayOptions } from "../sdk/replay.ts";
import type { Change } from "../sdk/wire.ts";
import { importModule, pipelineNamed, pipelinesIn } from "./modules.ts";
import { effectOption, exportOption, failIfCutShort, finish, keepLogsApart, printable, quoted } from "./rerunning.ts";

interface Options extends Pick<ReplayOptions, "stage" | "seq"> {
  effect?: Record<string, unknown>;
  export?: string;
  url?: string;
  json?: boolean;
}

const EXIT = { same: 0, differs: 1, trouble: 2 };

export function replayCommand(): Command {
  return new Command("replay")
    .description("run a stage's present code against a recorded checkpoint, record nothing, and print the diff")
    .argument("<module>", "a file that exports the pipeline, and does not start or work it on import")
    .argument("<session>", "the session's id")
    .option("--stage <name>", "replay this stage's latest step (default: the session's latest step)")
    .option("--seq <number>", "replay the step with this seq", parseSeq)
    .addOption(effectOption())
    .addOption(exportOption())
    .option("--url <url>", `the server, unless the pipeline names one (default: HOLDSHORT_URL, or ${DEFAULT_URL})`)
    .option("--json", "print the result as JSON")
    .addHelpText("after", "\nExits 0 if the result is the same, 1 if it differs, and 2 if it could not be replayed.")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.trouble))
    .action(run);
}

async function run(file: string, sessionId: string, options: Options): Promise<void> {
  if (options.url) process.env.HOLDSHORT_URL = options.url;
  keepLogsApart();
  failIfCutShort();
  try {
    const pipeline = await choosePipeline(await importModule(file), file, sessionId, options.export);
    const replay = await pipeline.replay(sessionId, {
      stage: options.stage,
      seq: options.seq,
      effects: options.effect,
    });
    finish(
      process.stdout,
      options.json ? stringifyJson(replay) : describe(replay),
      replay.differs ? EXIT.differs : EXIT.same,
    );
  } catch (error) {
    finish(process.stderr, `holdshort: ${messageOf(error)}`, EXIT.trouble);
  }
}

function parseSeq(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

async function choosePipeline(
  module: Record<string, unknown>,
  file: string,
  sessionId: string,
  wanted: string | undefined,
): Promise<Pipeline> {
  const exported = pipelinesIn(module, file, wanted);
  const [first, ...others] = exported;
  if (others.length === 0) return first.pipeline;
  const session = await first.pipeline.client.sessions.get(sessionId);
  return pipelineNamed(exported, file, session.pipeline, `Session ${sessionId}`);
}

function describe({
  stage,
  seq,
  session_id,
  recorded,
  replayed,
  diff,
  effects,
  external_ids,
  differs,
}: Replay): string {
  const sources = {
    recorded: "its recorded result was used",
    supplied: "not performed; the given result was used",
    missing: "never recorded, and not performed. To go past it, give --effect NAME=JSON",
  };
  const lines = [
    `${stage} at seq ${seq} of ${session_id}: ${differs ? "differs from" : "the same as"} what happened`,
    `recorded: ${describeOutcome(recorded)}`,
    `replayed: ${describeOutcome(replayed)}`,
    ...diff.flatMap(describeChange),
    ...(replayed.questions ?? []).map((title) => `question with no recorded answer: ${title}`),
    ...effects.map(({ name, result }) => `effect ${name}: ${sources[result]}`),
    ...external_ids.map(({ system, external_id }) => `would map ${system} to ${external_id}`),
  ];
  return printable(lines);
}

function describeOutcome({ status, error, next }: Replay["recorded"] | Replay["replayed"]): string {
  return `${status}${error ? `: ${error.message}` : ""}${next === undefined ? "" : `, then ${next}`}`;
}

function describeChange({ path, change, before, after }: Change): string[] {
  const line = (sign: string, value: unknown): string => `${sign} ${path}: ${quoted(value)}`;
  return [...(change === "added" ? [] : [line("-", before)]), ...(change === "removed" ? [] : [line("+", after)])];
}
