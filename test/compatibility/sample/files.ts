import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseJson } from "../../../core/json/text.ts";

export const sampleFolder = (format: number) => join(import.meta.dirname, "..", `format-${format}`);

export function readSample(format: number) {
  const read = (name: string) => readFileSync(join(sampleFolder(format), name), "utf8");
  const [{ keys, notes }, ...answers] = read("expected.jsonl")
    .trimEnd()
    .split("\n")
    .map((line) => parseJson(line) as ReturnType<typeof JSON.parse>);
  return { dump: read("database.sql"), exported: read("export.jsonl"), keys, notes, answers };
}
