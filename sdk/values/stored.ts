import { isExactNumber, isJsonObject, type Json, setOwn } from "../../core/json/json.ts";
import { JsonError } from "../../core/json/json-error.ts";
import { isPlain, lostInJson } from "../../core/json/loss.ts";
import { numberFromText } from "../../core/json/number.ts";
import { toNative } from "../../core/json/plain.ts";
import { childPointer } from "../../core/json/pointer.ts";
import { hasToJson, parseJson, stringifyJson } from "../../core/json/text.ts";
import { fromTagged, isTag, type Tagged, taggedForm } from "./tags.ts";

/** Says what stands in the place of something that cannot be stored, or throws. */
export type Unstorable = (what: string, path: string) => Json;

export const markUnstored: Unstorable = (what) => ({ $Unstored: what });

export const refuseUnstorable: Unstorable = (what, path) => {
  throw new JsonError("invalid_json", `${what}${path && ` at ${path}`} cannot be stored`, { path });
};

/** Adds what would be misread in these adapters' JSON, where a long whole number stands for a bigint. */
function formOf(value: unknown): Tagged | undefined {
  if (value === undefined) return ["$Undefined", true];
  if (typeof value === "bigint" && !Number.isSafeInteger(Number(value))) return undefined;
  if (Object.is(value, -0)) return ["$Number", "-0"];
  if (typeof value === "number" && Number.isFinite(value) && toNative(value) !== value) return ["$Number", `${value}`];
  if (value instanceof Error && !hasToJson(value))
    return ["$Error", { ...value, name: value.name, message: value.message }];
  return taggedForm(value);
}

function tagOf(stored: Json): [tag: string, held: Json] | undefined {
  const [first, second] = isJsonObject(stored) ? Object.entries(stored) : [];
  return first && !second && (first[0] === "$Unstored" || isTag(first[0])) ? first : undefined;
}

/**
 * A value in the form that `fromStored` reads. A class's instance becomes its JSON, which is what a model is told of
 * it. Where code will read it, give `exactly`, and it is unstorable instead.
 */
export function toStored(value: unknown, exactly?: Unstorable): Json {
  const unstorable = exactly ?? refuseUnstorable;
  const above = new Set<unknown>();
  function store(part: unknown, path: string): Json {
    if (above.has(part)) return unstorable("A reference to itself", path);
    if (typeof part !== "object" || part === null) return convert(part, path);
    above.add(part);
    const stored = convert(part, path);
    above.delete(part);
    return stored;
  }
  function convert(part: unknown, path: string): Json {
    const [tag, held] = formOf(part) ?? [];
    if (tag) return { [tag]: store(held, childPointer(path, tag)) };
    if (typeof part === "bigint") return numberFromText(String(part));
    if (typeof part === "function" || typeof part === "symbol") return unstorable(`A ${typeof part}`, path);
    if (typeof part !== "object" || part === null || isExactNumber(part)) return part as Json;
    if (Array.isArray(part)) return Array.from(part, (item, index) => store(item, `${path}/${index}`));
    if (!exactly && hasToJson(part)) return store(part.toJSON(), path);
    if (!isPlain(part) && (exactly || lostInJson(part)))
      return unstorable(`An instance of ${part.constructor?.name || "a class"}`, path);
    const fields: Record<string, Json> = {};
    for (const [key, child] of Object.entries(part)) {
      if (child !== undefined && (exactly || typeof child !== "function"))
        setOwn(fields, key, store(child, childPointer(path, key)));
    }
    const lookalike = tagOf(fields);
    return lookalike ? { $Object: [lookalike] } : fields;
  }
  return store(value ?? null, "");
}

/** `unstored` gives what belongs in a place that was marked. It throws, naming the path, on a tag that was spoilt. */
export function fromStored(stored: Json, unstored?: (what: string, path: string) => unknown, path = ""): unknown {
  const read = (child: Json, key: string): unknown => fromStored(child, unstored, childPointer(path, key));
  if (Array.isArray(stored)) return stored.map((item, index) => read(item, String(index)));
  if (!isJsonObject(stored)) return toNative(stored);
  const [tag, held = null] = tagOf(stored) ?? [];
  if (!tag) return Object.fromEntries(Object.entries(stored).map(([key, child]) => [key, read(child, key)]));
  return isTag(tag) ? fromTagged([tag, read(held, tag)], path) : unstored?.(String(held), path);
}

/** For what is JSON by nature, such as a schema. */
export function toJson(value: unknown): Json {
  return parseJson(stringifyJson(value));
}
