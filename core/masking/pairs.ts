import type { Json, JsonObject } from "../json/json.ts";
import type { PatchOperation } from "../json/patch.ts";
import { isOpaque } from "./values.ts";

// Headers, variables and arguments often carry their name as a value, so that no key gives it.

const NAME_FIELD = /(?:name|key|^header|^field|^path)$/i;
const VALUE_FIELD = /value$/i;
const FLAG = /^--?[a-z][\w-]*$/i;
const LONGEST_NAME = 100;

function isName(value: Json | undefined): value is string {
  return typeof value === "string" && value.length <= LONGEST_NAME && !/\s/.test(value);
}

/** What the fields beside it call this one, as in `{Name: "DB_PASSWORD", Value: …}` or `{path: "/pin", value: …}`. */
export function namesOfField(object: JsonObject, key: string): string[] {
  if (!VALUE_FIELD.test(key)) return [];
  const fields = Object.keys(object);
  if (fields.length > 20) return [];
  return fields.flatMap((field) => {
    const name = NAME_FIELD.test(field) ? object[field] : undefined;
    return isName(name) ? [name.slice(name.lastIndexOf("/") + 1)] : [];
  });
}

/** What the item before it calls this one, as in `["--password", …]`. In `["password", "email"]` both are only names. */
export function namesOfItem(items: Json[], index: number): string[] {
  const [name, value] = [items[index - 1], items[index]];
  if (!isName(name) || typeof value !== "string" || FLAG.test(value)) return [];
  if (FLAG.test(name)) return [name.replace(/^-+/, "")];
  return /^[a-z][\w-]*$/i.test(name) && isOpaque(value.slice(value.lastIndexOf(" ") + 1)) ? [name] : [];
}

/** Whether it may make a secret that shows only in the payload after it: by moving a value, or by changing half a pair. */
export function hidesItsSecrets(operation: PatchOperation): boolean {
  if (operation.op === "move" || operation.op === "copy") return true;
  if (operation.op === "remove" || typeof operation.value === "object") return false;
  const key = operation.path.slice(operation.path.lastIndexOf("/") + 1);
  return VALUE_FIELD.test(key) || NAME_FIELD.test(key) || /^\d+$/.test(key);
}
