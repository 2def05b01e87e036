import { isJsonNumber, isJsonObject, type Json, type JsonObject } from "./json.ts";
import { numberFromText } from "./number.ts";

// Adapters store some values with their types, as in `{"$Decimal": "900"}`. People see and edit the value alone.

const CLASS = "$class";

const NUMBER_TAGS = ["$Decimal", "$BigInt", "$Number"];
/** Without those that are needed to make sense of what they hold, such as `$Seconds` and `$Bytes`. */
const TAGS = new Set([...NUMBER_TAGS, ..."$Date $Day $Time $UUID $URL $Set $FrozenSet $Tuple $Deque".split(" ")]);
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

export function isTypeTag(key: string | undefined): boolean {
  return TAGS.has(key ?? "");
}

/** Where a value is only a type around another: the key of that other. An enum has it under `value`. */
export function heldKey(value: Json | undefined): string | undefined {
  if (!isJsonObject(value)) return undefined;
  const [key, ...others] = ownKeys(value);
  const isHeld = isTypeTag(key) || (key === "value" && typeof value[CLASS] === "string");
  return isHeld && others.length === 0 && !isJsonObject(value[key as string]) ? key : undefined;
}

/** An object's keys, without the one that names its class. */
export function ownKeys(value: JsonObject): string[] {
  const keys = Object.keys(value);
  return typeof value[CLASS] === "string" ? keys.filter((key) => key !== CLASS) : keys;
}

/** A value without its own type. What is inside it keeps theirs. */
export function untyped<Given extends Json | undefined>(value: Given): Given | Json {
  if (!isJsonObject(value)) return value;
  const key = heldKey(value);
  if (key !== undefined) return heldAs(key, value[key] as Json);
  return typeof value[CLASS] === "string"
    ? Object.fromEntries(ownKeys(value).map((own) => [own, value[own] as Json]))
    : value;
}

/** What lies under this key, as people read it. */
export function heldAs(key: string | undefined, held: Json): Json {
  return NUMBER_TAGS.includes(key ?? "") && typeof held === "string" && NUMBER.test(held) ? numberFromText(held) : held;
}

export function untypedThroughout(typed: Json): Json {
  const value = untyped(typed);
  if (Array.isArray(value)) return value.map(untypedThroughout);
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, untypedThroughout(inner)]));
}

/** What a person has entered in place of `like`, with the type of that. What the type could never hold goes without. */
export function typedLike(like: Json | undefined, entered: Json): Json {
  const key = heldKey(like);
  if (key === undefined || !isJsonObject(like) || entered === null || isJsonObject(entered)) return entered;
  if (Array.isArray(entered) !== Array.isArray(like[key])) return entered;
  return { ...like, [key]: NUMBER_TAGS.includes(key) && isJsonNumber(entered) ? String(entered) : entered };
}
