import { listOf } from "@/core/contracts/schema-parts.ts";
import { isJsonNumber, type Json } from "@/core/json/json.ts";
import { compareNumbers } from "@/core/json/number.ts";
import { splitAtMasks } from "@/core/masking/patterns.ts";
import {
  COMPARISONS,
  type Comparison,
  type Condition,
  fieldOf,
  isLowerBound,
  isUpperBound,
  keysOf,
  keywordsOf,
} from "@/core/rules/wording/conditions.ts";
import { type Amount, readAmount, typedForm } from "@/core/rules/wording/numbers.ts";

/** A condition as it is typed. */
export interface Row {
  field: string;
  comparison: Comparison;
  value: string;
  /** The lower bound, where `needsFloor`. */
  floor: string;
  /** Its field is typed in, and not picked from those of a card. */
  isTyped?: boolean;
}

export const EMPTY_ROW: Row = { field: "", comparison: "maximum", value: "", floor: "0" };

export function holdsMask(text: string): boolean {
  return splitAtMasks(text).length > 1;
}

/** "At most 50" alone would approve minus a million. */
export function needsFloor(row: Row, rows: Row[], approves: boolean): boolean {
  const isFloor = ({ field, comparison }: Row): boolean =>
    field.trim() === row.field.trim() && isLowerBound(comparison);
  return approves && isUpperBound(row.comparison) && !rows.some(isFloor);
}

export function rowsOf(conditions: Condition[], approves: boolean): Row[] {
  const rows = conditions.map(({ keys, comparison, value }) => {
    const text = isJsonNumber(value) ? typedForm(value) : typeof value === "boolean" ? "" : listOf(value).join("\n");
    return { ...EMPTY_ROW, field: fieldOf(keys), comparison, value: text };
  });
  return rows.flatMap((row) => {
    const beside = approves ? rows.filter(({ field }) => field === row.field) : [];
    const floor = beside.find(({ comparison }) => comparison === "minimum");
    const ceiling = beside.find(({ comparison }) => isUpperBound(comparison));
    if (!floor || !ceiling || beside.length > 2) return row;
    return row === floor ? [] : { ...row, floor: floor.value };
  });
}

/** Each mistake is at the place of its row. */
export function readRows(
  rows: Row[],
  approves: boolean,
): { conditions: Condition[]; mistakes: (string | undefined)[] } {
  const conditions: Condition[] = [];
  const mistakes = rows.map((row) => {
    const keys = keysOf(row.field);
    if (keys.length === 0) return "Name a field, or remove this condition.";
    const floor = { comparison: "minimum", value: row.floor } as const;
    for (const typed of needsFloor(row, rows, approves) ? [floor, row] : [row]) {
      const read = readValue(typed);
      if ("mistake" in read) return `${typed === row ? "The value" : "The lower bound"} ${read.mistake}.`;
      const condition = { keys, comparison: typed.comparison, value: read.value };
      const clash = conditions.map((earlier) => clashOf(earlier, condition)).find(Boolean);
      if (clash) return clash;
      conditions.push(condition);
    }
    return undefined;
  });
  return { conditions, mistakes };
}

function readValue({ comparison, value }: Pick<Row, "comparison" | "value">): { value: Json } | { mistake: string } {
  const { type } = COMPARISONS[comparison];
  if (type === "boolean") return { value: comparison === "yes" };
  if (type === "number") return readAmount(value);
  if (holdsMask(value)) return { mistake: "is a mask, and not what it hides" };
  const lines = [...new Set(value.split("\n").map((line) => line.trim()))].filter(Boolean);
  if (lines.length === 0) return { mistake: "is missing" };
  if (comparison === "oneOf") return { value: lines };
  return lines.length === 1 ? { value: value.trim() } : { mistake: "must be one line" };
}

function clashOf(earlier: Condition, later: Condition): string | undefined {
  const shared = Math.min(earlier.keys.length, later.keys.length);
  const field = fieldOf(later.keys.slice(0, shared));
  if (field !== fieldOf(earlier.keys.slice(0, shared))) return undefined;
  const [one, other] = [earlier, later].map(
    ({ keys, comparison }) => keys.length > shared || COMPARISONS[comparison].type,
  );
  if (one !== other) return `Another condition takes ${field} for another type of value.`;
  if (Object.keys(keywordsOf(later)).some((keyword) => keyword in keywordsOf(earlier)))
    return `${field} already has a condition of this sort.`;
  const lower = [earlier, later].find(({ comparison }) => isLowerBound(comparison));
  const upper = [earlier, later].find(({ comparison }) => isUpperBound(comparison));
  if (!lower || !upper) return undefined;
  const order = compareNumbers(lower.value as Amount, upper.value as Amount);
  const isClosed = lower.comparison === "minimum" && upper.comparison === "maximum";
  return order < 0 || (order === 0 && isClosed) ? undefined : "No number is within both bounds.";
}
