import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isJsonObject, type Json } from "../../core/json/json.ts";
import { parseRequest } from "../../core/protocol/parse.ts";
import { CASE_FORMAT, type Case, caseOrLeftOut, type LeftOut } from "../../core/protocol/reviews/case.ts";
import { listErrors, Refusal } from "../../core/refusal.ts";
import type { ReadOptions } from "../files/options.ts";
import { type Origin, readRecords } from "../files/records.ts";

const CASE_FILE = /\.(?:json|jsonl|ndjson)(?:\.gz)?$/i;

type Content = { saved: Case | LeftOut } | { problem: string };

/** The cases in files and folders, one in memory at a time. What cannot be read comes as a problem. */
export async function* readCases(paths: string[], options: ReadOptions): AsyncGenerator<Content & { origin: Origin }> {
  for (const path of paths) {
    let files: string[];
    try {
      files = filesAt(path);
    } catch (error) {
      yield { problem: `cannot be read: ${(error as Error).message}`, origin: { file: path } };
      continue;
    }
    if (files.length === 0) yield { problem: "the folder has no .json or .jsonl file", origin: { file: path } };
    for (const file of files) {
      let isEmpty = true;
      for await (const { origin, ...record } of readRecords(file, options)) {
        isEmpty = false;
        yield { ...("value" in record ? readCase(record.value) : record), origin };
      }
      if (isEmpty) yield { problem: "the file holds no case", origin: { file } };
    }
  }
}

function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  return entries
    .toSorted((one, other) => (one.name < other.name ? -1 : 1))
    .flatMap((entry) => {
      const inner = join(path, entry.name);
      return entry.isDirectory() ? filesAt(inner) : CASE_FILE.test(entry.name) ? [inner] : [];
    });
}

function readCase(record: Json): Content {
  const { type, format, code, detail } = isJsonObject(record) ? record : {};
  if (typeof code === "string" && typeof detail === "string")
    return { problem: `it is the server's refusal, and not a case: ${detail}` };
  if (type !== "case" && type !== "left_out")
    return { problem: 'it is not a case, which has "type": "case". "Save as test" on a decided review gives one' };
  if (Number(format) > CASE_FORMAT)
    return { problem: `it has format ${format}, and this version reads format ${CASE_FORMAT}. Upgrade Holdshort` };
  try {
    return { saved: parseRequest(caseOrLeftOut, record) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problem: `the case is damaged: ${listErrors(error.facts.errors ?? [])}` };
  }
}
