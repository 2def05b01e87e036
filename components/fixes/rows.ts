import { fieldOf, inserts } from "@/components/fixes/words.ts";
import { readNumber } from "@/components/json/form/values.ts";
import { isJsonNumber, type Json } from "@/core/json/json.ts";
import type { Patch, PatchOperation } from "@/core/json/patch.ts";
import { formatPointer } from "@/core/json/pointer.ts";
import { JsonError, parseJson, stringifyJson } from "@/core/json/text.ts";
import { patch as patchSchema } from "@/core/protocol/common.ts";
import type { Conversion, Repair } from "@/core/protocol/reviews/repair.ts";

export type RowKind = "restore" | "test" | "add" | "replace" | "copy" | "move" | "remove" | "patch" | "convert";
export type ValueType = "text" | "number" | "boolean" | "json";
export type Changes = Pick<Repair, "restore" | "patch" | "convert">;

/** One row of a repair, as it was typed. */
export interface FixRow {
  id: number;
  kind: RowKind;
  field: string;
  from: string;
  text: string;
  type: ValueType;
  to: Conversion["to"];
}

/** A row that cannot be sent as it stands. */
export class RowMistake extends Error {}

let lastId = 0;

export function newRow(kind: RowKind, rest: Partial<FixRow> = {}): FixRow {
  lastId += 1;
  return { id: lastId, kind, field: "", from: "", text: "", type: "text", to: "number", ...rest };
}

const RANKS: Partial<Record<RowKind, number>> = { restore: 0, test: 1, convert: 3 };

/** Rows stand in the order in which they run. */
export function withRow(rows: FixRow[], row: FixRow): FixRow[] {
  const rank = ({ kind }: FixRow): number => RANKS[kind] ?? 2;
  const later = rows.findIndex((other) => rank(other) > rank(row));
  return rows.toSpliced(later === -1 ? rows.length : later, 0, row);
}

function pointerOf(field: string): string {
  if (field.trim() === "") throw new RowMistake("Name the field in each row.");
  if (/^\/.*~(?![01])/.test(field)) throw new RowMistake(`In ${field}, write ~ as ~0.`);
  return field.startsWith("/") ? field : formatPointer(field.trim().split("."));
}

function typed(value: Json): Pick<FixRow, "text" | "type"> {
  if (typeof value === "string" && !/[\r\n]/.test(value)) return { type: "text", text: value };
  const type = isJsonNumber(value) ? "number" : typeof value === "boolean" ? "boolean" : "json";
  return { type, text: stringifyJson(value) };
}

function inPlace(operation: PatchOperation, example: Json): Patch {
  if (!inserts(operation, example)) return [operation];
  if (operation.op === "add") return [{ ...operation, op: "replace" }];
  const displaced = operation.path.replace(/\d+$/, (index) => String(Number(index) + 1));
  return [operation, { op: "remove", path: displaced }];
}

function rowOf(operation: PatchOperation): FixRow {
  const from = "from" in operation ? operation.from : undefined;
  if (operation.path === "" || from === "" || inserts(operation))
    return newRow("patch", { text: stringifyJson([operation]) });
  return newRow(operation.op, {
    field: fieldOf(operation.path),
    from: fieldOf(from ?? ""),
    ...("value" in operation && typed(operation.value)),
  });
}

export function rowsOf({ restore = [], patch = [], convert = [] }: Changes): FixRow[] {
  return [
    ...restore.map((path) => newRow("restore", { field: fieldOf(path) })),
    ...patch.map(rowOf),
    ...convert.map(({ path, to }) => newRow("convert", { field: fieldOf(path), to })),
  ];
}

function readJson(text: string, what: string): Json {
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof JsonError) throw new RowMistake(`${what} is not JSON: ${error.message}`);
    throw error;
  }
}

function readValue({ field, type, text }: FixRow): Json {
  if (type === "text") return text;
  if (type === "boolean") return text !== "false";
  if (type === "number" && "mistake" in readNumber(text))
    throw new RowMistake(`The value for ${field} is not a number, such as 82 or 0.5.`);
  return readJson(text, `The value for ${field}`);
}

function operationsOf(row: FixRow, example: Json): Patch {
  const { kind: op } = row;
  if (op === "restore" || op === "convert") return [];
  if (op === "patch") {
    const { data, error } = patchSchema.safeParse(readJson(row.text, "The patch"));
    if (data) return data;
    const [issue] = error.issues;
    throw new RowMistake(`The patch is not a JSON Patch, at /${issue?.path.join("/")}: ${issue?.message}`);
  }
  const path = pointerOf(row.field);
  if (op === "remove") return [{ op, path }];
  if (op === "copy" || op === "move") return inPlace({ op, from: pointerOf(row.from), path }, example);
  return inPlace({ op, path, value: readValue(row) }, example);
}

/** Throws a RowMistake. The example, one session's value, tells an object with numbers for keys from a list. */
export function changesOf(rows: FixRow[], example: Json = null): Changes {
  const restore = rows.filter(({ kind }) => kind === "restore").map(({ field }) => pointerOf(field));
  const patch = rows.flatMap((row) => operationsOf(row, example));
  const convert = rows
    .filter(({ kind }) => kind === "convert")
    .map(({ field, to }) => ({ path: pointerOf(field), to }));
  return {
    ...(restore.length > 0 && { restore }),
    ...(patch.length > 0 && { patch }),
    ...(convert.length > 0 && { convert }),
  };
}
