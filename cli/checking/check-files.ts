import { Judge } from "../../core/checklist/judge.ts";
import type { Source } from "../../core/checklist/tally.ts";
import { compileContract } from "../../core/contracts/contract.ts";
import { describeValue } from "../../core/json/describe.ts";
import { isJsonObject } from "../../core/json/json.ts";
import type { Checklist, Evidence } from "../../core/protocol/checklist.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Client } from "../../sdk/client.ts";
import { messageOf } from "../../sdk/errors.ts";
import { canReadTwice } from "../files/bytes.ts";
import { InputError } from "../files/input-error.ts";
import type { ReadOptions } from "../files/options.ts";
import { type FileRecord, readRecords } from "../files/records.ts";
import { readHandoff } from "./handoff.ts";
import { LogReader } from "./log-reader.ts";
import { isDefinition, isModule, loadModule, type PipelineFile, readDefinition } from "./pipelines.ts";

export interface CheckOptions extends ReadOptions {
  /** The name of a definition that has none. */
  pipeline?: string;
}

export interface CheckResult extends Checklist {
  /** What could not be read or tried. */
  problems: Evidence[];
  /** How each definition fared on the server's sessions. */
  trials: Evidence[];
}

const MOST_PROBLEMS = 100;

export async function checkFiles(
  files: string[],
  options: CheckOptions,
  client: Client<"exact"> | undefined,
): Promise<CheckResult> {
  const judge = new Judge();
  const logs = new LogReader(judge);
  const problems: Evidence[] = [];
  const pipelines: [PipelineFile, Source][] = [];
  const complain = (message: string, source: Source): void => {
    if (problems.length < MOST_PROBLEMS) problems.push({ message, ...source });
  };

  function addPipeline(pipeline: PipelineFile, source: Source): void {
    const { name = options.pipeline, version, definition } = pipeline;
    try {
      logs.addPipeline(compileContract(name ?? "", version ?? "", definition), source);
      pipelines.push([{ ...pipeline, name }, source]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      for (const { path, message } of error.facts.errors ?? [])
        judge.points.stages_fit.fail(`${path} ${message}`, source);
    }
  }

  function addRecord(record: FileRecord): void {
    const { file, line } = record.origin;
    const source = { file, ...(line !== undefined && { line }) };
    try {
      if ("problem" in record) throw new InputError(record.problem);
      const { value, bytes } = record;
      if (!isJsonObject(value)) {
        throw new InputError(`the record is ${describeValue(value)}, but must be a handoff or a pipeline definition`);
      }
      if (isDefinition(value)) addPipeline(readDefinition(value), source);
      else
        logs.add(readHandoff(value, source, { ...options, complain: (problem) => complain(problem, source) }), bytes);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Refusal)) throw error;
      complain(error.message, source);
    }
  }

  // Pipelines are read first, in whatever order the files were named, so that they apply to every session.
  const later: (() => AsyncIterable<FileRecord>)[] = [];
  for (const file of new Set(files)) {
    const records = isModule(file) ? moduleRecords(file) : readRecords(file, options);
    const { value: first } = await records.next();
    if (!first) {
      complain("there are no records in it", { file });
    } else if (isModule(file) || ("value" in first && isDefinition(first.value))) {
      for await (const record of resume(first, records)) addRecord(record);
    } else if (canReadTwice(file)) {
      await records.return(undefined);
      later.push(() => readRecords(file, options));
    } else {
      later.push(() => resume(first, records));
    }
  }
  for (const open of later) for await (const record of open()) addRecord(record);
  logs.finish();

  const trials: Evidence[] = [];
  if (client && pipelines.length === 0 && problems.length === 0) {
    complain("there is no usable pipeline definition among the files to try on the server", {});
  }
  for (const [{ name, definition }, source] of client ? pipelines : []) {
    try {
      if (name === undefined) throw new InputError("it has no name; pass --pipeline NAME");
      const trial = await client?.pipelines.try(name, definition);
      if (!trial) continue;
      trials.push({ message: `${name}: ${trial.summary}`, ...source });
      if (trial.verdict === "cannot_tell") judge.points.stages_fit.doubt(trial.summary, source);
      for (const { message, ...origin } of trial.evidence)
        judge.points.stages_fit.fail(message, { ...source, ...origin });
    } catch (error) {
      complain(`cannot be tried on the server: ${messageOf(error)}`, source);
    }
  }
  return { ...judge.conclude(), problems, trials };
}

async function* moduleRecords(file: string): AsyncGenerator<FileRecord> {
  try {
    for (const value of await loadModule(file)) yield { value, bytes: 0, origin: { file } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield { problem: error.message, origin: { file } };
  }
}

async function* resume(first: FileRecord, rest: AsyncIterable<FileRecord>): AsyncGenerator<FileRecord> {
  yield first;
  yield* rest;
}
