import { cutOff } from "../json/describe.ts";
import { isContainer, isJsonObject, type Json } from "../json/json.ts";
import type { PatchOperation } from "../json/patch.ts";
import { parsePointer } from "../json/pointer.ts";
import { heldAs, isTypeTag, untyped } from "../json/typed.ts";
import { MASKS, PLAIN_MASK } from "../masking/patterns.ts";
import type { Doings } from "../protocol/doings.ts";

// All of this cuts and rewords, so it takes only what has been masked.

const LONGEST_VALUE = 60;
const LONGEST_WORD = 12;
const MOST_FIELDS = 12;
/** Where the adapters keep what an agent or a task answered. */
const ANSWER = /^\/(?:__return__|agent_outputs\/[^/]+)$/;

/** Text on one line of at most about this many characters. */
export function oneLine(text: string, most: number): string {
  const start = text.trimStart().slice(0, most * 8);
  const flat = start
    .replace(MASKS, PLAIN_MASK)
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
    .trim();
  const isCutAlready = start.length < text.trim().length;
  if (flat.length <= most && !isCutAlready) return flat;
  const wordEnd = flat.lastIndexOf(" ", most);
  const cut = flat.slice(0, wordEnd >= most - LONGEST_WORD && wordEnd > most / 2 ? wordEnd : most);
  return cutOff(cut);
}

export function quoted(text: string, most: number): string {
  const line = oneLine(text, most);
  return line === PLAIN_MASK ? line : `"${line}"`;
}

export function sizeOf(typed: Json): string {
  const value = untyped(typed);
  const [count, noun] = Array.isArray(value) ? [value.length, "item"] : [Object.keys(value ?? {}).length, "field"];
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** What stands between a call's brackets: `id: "A-1026", full: true`. */
export function contentsOf(typed: Json, depth = 0): string {
  const value = untyped(typed);
  if (!isContainer(value)) return inBrief(value);
  const shown = Array.isArray(value)
    ? value.slice(0, MOST_FIELDS).map((item) => inBrief(item, depth + 1))
    : Object.keys(value)
        .slice(0, MOST_FIELDS)
        .map((key) => `${oneLine(key, 40)}: ${inBrief(value[key] as Json, depth + 1)}`);
  const count = Array.isArray(value) ? value.length : Object.keys(value).length;
  return [...shown, ...(count > MOST_FIELDS ? ["…"] : [])].join(", ");
}

export function inBrief(typed: Json, depth = 0, most = LONGEST_VALUE): string {
  const value = untyped(typed);
  if (typeof value === "string") return quoted(value, most);
  if (!isContainer(value)) return oneLine(String(value), most);
  if (depth > 2 || (Array.isArray(value) && value.length > 1 && value.some((item) => isContainer(untyped(item)))))
    return sizeOf(value);
  return isJsonObject(value) ? `{${contentsOf(value, depth)}}` : `[${contentsOf(value, depth)}]`;
}

function nameOf(path: string): string {
  const keys = parsePointer(path).filter((key) => key !== "-" && !isTypeTag(key));
  return oneLine((keys.length > 3 ? keys.slice(-2) : keys).join("."), LONGEST_VALUE) || "everything";
}

function changeOf(operation: PatchOperation, combined: string[], most: number): [verb: string, what: string] {
  const { path } = operation;
  if (operation.op === "remove") return ["removed", nameOf(path)];
  if ("from" in operation)
    return [operation.op === "move" ? "moved" : "copied", `${nameOf(operation.from)} to ${nameOf(path)}`];
  const value = oneLine(inBrief(heldAs(parsePointer(path).at(-1), operation.value), 0, most), most + 3);
  if (ANSWER.test(path)) return [typeof operation.value === "string" ? "" : "returned", value];
  if (path.endsWith("/-") || combined.includes(path)) return ["added", `${value} to ${nameOf(path)}`];
  return ["set", `${nameOf(path)} to ${value}`];
}

/** `set amount to 900, currency to "EUR"; removed draft`, in about `room` characters. */
export function valuesSet({ patch, combined = [], bulky = [], more = 0 }: Doings, room: number): string {
  const each = Math.max(LONGEST_VALUE / 2, Math.floor(room / (patch.length + bulky.length)) - 20);
  const changes = [
    ...patch.map((operation) => changeOf(operation, combined, each)),
    ...bulky.map(({ path, size }) =>
      path.endsWith("/-") ? ["added", `${size} to ${nameOf(path)}`] : ["set", `${nameOf(path)} to ${size}`],
    ),
  ];
  let line = "";
  for (const [place, [verb, what]] of changes.entries()) {
    const goesOn = place > 0 && changes[place - 1]?.[0] === verb;
    const longer = goesOn ? `${line}, ${what}` : `${line}${line && "; "}${verb}${verb && " "}${what}`;
    if (place > 0 && longer.length > room) return `${line} and ${more + changes.length - place} more`;
    line = longer;
  }
  return line && more > 0 ? `${line} and ${more} more` : line;
}
