import { previewOf } from "@/components/json/preview.ts";
import { capitalise } from "@/components/ui/words.ts";
import { isJsonObject, type Json } from "@/core/json/json.ts";
import type { PatchOperation } from "@/core/json/patch.ts";
import { arrayIndex, formatPointer, parsePointer, valueAt } from "@/core/json/pointer.ts";
import type { Fix, FixRepair } from "@/core/protocol/reviews/fix.ts";
import type { Conversion, Repair } from "@/core/protocol/reviews/repair.ts";

export const CONVERSION_WORDS: Record<Conversion["to"], string> = {
  number: "a number",
  boolean: "true or false",
  object: "an object",
  array: "a list",
  string: "text",
};

/** `crm.team` where that is unambiguous, and otherwise the pointer. */
export function fieldOf(pointer: string): string {
  const tokens = parsePointer(pointer);
  return tokens.every((token) => /^[^./\s]+$/.test(token)) ? tokens.join(".") : pointer;
}

/** Whether a JSON Patch would insert before an item of a list, where a row means to put a value in its place. */
export function inserts(operation: PatchOperation, example: Json = null): boolean {
  if (operation.op !== "add" && operation.op !== "copy" && operation.op !== "move") return false;
  const tokens = parsePointer(operation.path);
  const parent = tokens.slice(0, -1);
  // Moving an item within its own list reorders it.
  if (operation.op === "move" && formatPointer(parsePointer(operation.from).slice(0, -1)) === formatPointer(parent))
    return false;
  return parent.length > 0 && arrayIndex(tokens.at(-1) ?? "") !== undefined && !isJsonObject(valueAt(example, parent));
}

const named = (pointer: string): string => (pointer === "" ? "the payload" : `\`${fieldOf(pointer)}\``);

function operationWords(operation: PatchOperation): string {
  const field = named(operation.path);
  if ("from" in operation) return `${operation.op} ${named(operation.from)} to ${field}`;
  if (!("value" in operation)) return `remove ${field}`;
  const value = previewOf(operation.value);
  if (inserts(operation)) return `add ${value} at ${field}`;
  return operation.op === "test" ? `only if ${field} is ${value}` : `set ${field} to ${value}`;
}

function changeWords({ restore = [], patch = [], convert = [] }: Omit<Repair, "action">): string[] {
  return [
    ...restore.map((path) => `restore ${named(path)}`),
    ...patch.map(operationWords),
    ...convert.map(({ path, to }) => `convert ${named(path)} to ${CONVERSION_WORDS[to]}`),
  ];
}

/** Such as "Restore `company`, then approve". */
export function describeRepair(repair: FixRepair): string {
  const { action, mend_output, answer, next } = repair;
  const changes = [...changeWords(mend_output ?? {}).map((words) => `${words} in the output`), ...changeWords(repair)];
  const decision = `${answer === undefined ? action : `answer ${previewOf(answer)}`}${next ? ` and go on at ${next}` : ""}`;
  return capitalise(changes.length > 0 ? `${changes.join(", ")}, then ${decision}` : decision);
}

/** A fix has the title of one of its reviews, whose values may not be those of the others. */
export function fixSubject({ title, counts: { total } }: Fix): string {
  return total > 1 ? `${total.toLocaleString("en")} reviews, such as: ${title}` : title;
}
