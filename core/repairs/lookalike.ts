import { distance } from "fastest-levenshtein";
import { jsonIdentical } from "../json/equal.ts";
import { isJsonObject, type Json } from "../json/json.ts";
import { childPointer, parsePointer } from "../json/pointer.ts";

const MOST_FIELDS = 2000;
const DEEPEST = 4;

interface Field {
  path: string;
  key: string;
  value: Json;
}

export interface Clues {
  /** What the missing field last held. */
  lastValue: Json | undefined;
  /** Whether any schema of the pipeline names this key, which makes it a field in its own right. */
  isDeclared(key: string): boolean;
  fits(value: Json): boolean;
}

/** The one field that is most likely `missing` under another name or in another place. A tie gives none. */
export function findLookalike(root: Json, missing: string, clues: Clues): Field | undefined {
  const name = parsePointer(missing).at(-1) ?? "";
  const scored = fieldsOf(root)
    .filter((field) => !missing.startsWith(`${field.path}/`))
    .map((field) => ({ field, score: likeness(name, field, clues) }))
    .filter(({ field, score }) => score > 0 && clues.fits(field.value))
    .sort((one, other) => other.score - one.score);
  const [best, second] = scored;
  return best && best.score !== second?.score ? best.field : undefined;
}

function likeness(name: string, { key, value }: Field, { lastValue, isDeclared }: Clues): number {
  const [wanted, found] = [wordsOf(name), wordsOf(key)];
  const [one, other] = [wanted.join(""), found.join("")];
  if (one === other) return 4;
  if (isDeclared(key)) return 0;
  const distinctive =
    typeof value === "object" ? value !== null : String(value).length > 2 && typeof value !== "boolean";
  if (distinctive && jsonIdentical(value, lastValue)) return 3;
  if (one.length >= 5 && distance(one, other) <= (one.length >= 9 ? 2 : 1)) return 2;
  // `company_name` may be `company`; `company_id` is something else.
  const extra = found.filter((word) => !wanted.includes(word));
  return wanted.every((word) => found.includes(word)) && extra.length === 1 && extra[0] !== "id" ? 1 : 0;
}

function wordsOf(key: string): string[] {
  return key
    .slice(0, 100)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

function fieldsOf(root: Json): Field[] {
  const fields: Field[] = [];
  const parents = [{ path: "", value: root, depth: 0 }];
  for (const parent of parents) {
    if (!isJsonObject(parent.value) || parent.depth === DEEPEST) continue;
    for (const [key, value] of Object.entries(parent.value)) {
      if (fields.length === MOST_FIELDS) return fields;
      const path = childPointer(parent.path, key);
      fields.push({ path, key, value });
      parents.push({ path, value, depth: parent.depth + 1 });
    }
  }
  return fields;
}
