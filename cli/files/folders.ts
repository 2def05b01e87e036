import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { STANDARD_INPUT } from "./bytes.ts";

const RECORDS = /\.(?:json|jsonl|ndjson)(?:\.gz)?$/i;
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** The named files, with each folder's in its place. A name that gives none stays, so that reading it says why. */
export function filesIn(names: string[]): string[] {
  return names.flatMap((name) => {
    const found = filesBelow(name);
    return found.length > 0 ? found : name;
  });
}

function filesBelow(folder: string): string[] {
  try {
    if (folder === STANDARD_INPUT || !statSync(folder).isDirectory()) return [];
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith("."))
      .sort((one, other) => inOrder(one.name, other.name))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? filesBelow(path) : RECORDS.test(path) ? path : [];
      });
  } catch {
    return [folder];
  }
}
