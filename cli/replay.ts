import { Console } from "node:console";
import { Command, InvalidArgumentError } from "commander";
import { shorten } from "../core/json/describe.ts";
import { toNative } from "../core/json/plain.ts";
import { parseJson, stringifyJson } from "../core/json/text.ts";
import { DEFAULT_URL } from "../sdk/client.ts";
import { messageOf } from "../sdk/errors.ts";
import type { Pipeline } from "../sdk/pipeline.ts";
import type { Replay, ReplayOptions } from "../sdk/replay.ts";
import type { Change } from "../sdk/wire.ts";
import { importModule, isPipeline } from "./modules.ts";

interface Options extends Pick<ReplayOptions, "stage" | "seq"> {
  effect?: Record<string, unknown>;
  export?: string;
  url?: string;
  json?: boolean;
}

const EXIT = { same: 0, differs: 1, trouble: 2 };
const LONGEST_VALUE = 300;

export function replayCommand(): Command {
  return new Command("replay")
    .description("run a stage's present code against a recorded checkpoint, record nothing, and print the diff")
    .argument("<module>", "a file that exports the pipeline, and does not start or work it on import")
    .argument("<session>", "the session's id")
    .option("--stage <name>", "replay this stage's latest step (default: the session's latest step)")
    .option("--seq <number>", "replay the step with this seq", parseSeq)
    .option("--effect <name=json>", "a result for an effect that was never recorded; can be repeated", addEffect)
    .option("--export <name>", "which export, where the module has several versions of the pipeline")
    .option("--url <url>", `the server, unless the pipeline names one (default: HOLDSHORT_URL, or ${DEFAULT_URL})`)
    .option("--json", "print the result as JSON")
    .addHelpText("after", "\nExits 0 if the result is the same, 1 if it differs, and 2 if it could not be replayed.")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.trouble))
    .action(run);
}

async function run(file: string, sessionId: string, options: Options): Promise<void> {
  if (options.url) process.env.HOLDSHORT_URL = options.url;
  // What the stage logs must not mix with the result.
  globalThis.console = new Console(process.stderr);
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

/** Exits outright, since the module may hold connections open. */
function finish(stream: NodeJS.WriteStream, text: string, code: number): void {
  stream.write(`${text}\n`, () => process.exit(code));
}

function parseSeq(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

function addEffect(text: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [, name, json] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name === undefined || json === undefined)
    throw new InvalidArgumentError("It must be NAME=JSON, as in send=null.");
  try {
    return { ...earlier, [name]: toNative(parseJson(json)) };
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

async function choosePipeline(
  module: Record<string, unknown>,
  file: string,
  sessionId: string,
  wanted: string | undefined,
): Promise<Pipeline> {
  // A CommonJS module's exports arrive under `default`.
  const nested = typeof module.default === "object" && !isPipeline(module.default) ? module.default : {};
  const exported = Object.entries({ ...nested, ...module }).flatMap(([name, pipeline]) =>
    isPipeline(pipeline) && (wanted ?? name) === name ? [{ name, pipeline }] : [],
  );
  const [first] = exported;
  if (!first) throw new Error(`${file} exports no pipeline${wanted === undefined ? "" : ` as ${wanted}`}`);
  if (exported.every(({ pipeline }) => pipeline === first.pipeline)) return first.pipeline;

  const session = await first.pipeline.client.sessions.get(sessionId);
  const named = exported.filter(({ pipeline }) => pipeline.name === session.pipeline);
  const [match, ...others] = new Set(named.map(({ pipeline }) => pipeline));
  if (!match)
    throw new Error(
      `Session ${sessionId} belongs to ${session.pipeline ?? "no pipeline"}, which ${file} does not export`,
    );
  if (others.length === 0) return match;
  throw new Error(
    `${file} has several versions of ${match.name}. Choose with --export: ${named.map(({ name }) => name).join(", ")}`,
  );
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
  // Keys and messages come from the session, and must not drive the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n");
}

function describeOutcome({ status, error, next }: Replay["recorded"] | Replay["replayed"]): string {
  return `${status}${error ? `: ${error.message}` : ""}${next === undefined ? "" : `, then ${next}`}`;
}

function describeChange({ path, change, before, after }: Change): string[] {
  const line = (sign: string, value: unknown): string =>
    `${sign} ${path}: ${shorten(stringifyJson(value), LONGEST_VALUE)}`;
  return [...(change === "added" ? [] : [line("-", before)]), ...(change === "removed" ? [] : [line("+", after)])];
}
