import type { Json, JsonObject } from "../json/json.ts";
import { isOpaque } from "./values.ts";

// Headers, variables and arguments often carry their name as a value, so that no key gives it.

export const NAME_FIELD = /(?:name|key|^header|^field|^path|^channel)$/i;
export const VALUE_FIELD = /value$/i;
const FLAG = /^--?[a-z][\w-]*$/i;
const LONGEST_NAME = 100;

function isName(value: Json | undefined): value is string {
  return typeof value === "string" && value.length <= LONGEST_NAME && !/\s/.test(value);
}

/** What the fields beside it call this one, as in `{Name: "DB_PASSWORD", Value: …}` or `{path: "/pin", value: …}`. */
export function namesOfField(object: JsonObject, key: string): string[] {
  if (!VALUE_FIELD.test(key)) return [];
  const fields = Object.keys(object);
  return fields.length > 20 ? [] : namesAmong(object, fields);
}

/** What the item before it calls this one, as in `["--password", …]`. In `["password", "email"]` both are only names. */
export function namesOfItem(items: Json[], index: number): string[] {
  const [name, value] = [items[index - 1], items[index]];
  if (!isName(name) || typeof value !== "string" || FLAG.test(value)) return [];
  if (FLAG.test(name)) return [name.replace(/^-+/, "")];
  return /^[a-z][\w-]*$/i.test(name) && isOpaque(value.slice(value.lastIndexOf(" ") + 1)) ? [name] : [];
}

/** Every name that its items or fields give to what stands beside them, or may come to. */
export function namesIn(container: Json[] | JsonObject, earlier?: Json): string[] {
  if (!Array.isArray(container)) return namesAmong(container, Object.keys(container));
  const seen = Array.isArray(earlier) ? earlier : [];
  return container
    .filter((item, index): item is string => item !== seen[index] && isName(item))
    .map((name) => name.replace(/^-+/, ""));
}

function namesAmong(object: JsonObject, fields: string[]): string[] {
  const names: string[] = [];
  for (const field of fields) {
    const name = NAME_FIELD.test(field) ? object[field] : undefined;
    if (isName(name)) names.push(name.slice(name.lastIndexOf("/") + 1));
  }
  return names;
}
