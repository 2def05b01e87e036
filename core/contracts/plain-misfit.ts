import { getOwn, isJsonObject, type Json } from "../json/json.ts";
import { entriesOf } from "./schema-parts.ts";

const bound = (given: Json | undefined, otherwise: number): number => (typeof given === "number" ? given : otherwise);

/**
 * Tells some misfits without the validator: a number past a bound, or a text that is not listed, in a field at the top.
 * Most of the rules that a review meets fail so. False says nothing.
 */
export function plainMisfitOf(schema: Json): (value: Json) => boolean {
  const fields = entriesOf(isJsonObject(schema) ? schema.properties : undefined).flatMap(([key, field]) => {
    if (!isJsonObject(field)) return [];
    const listed = "const" in field ? [field.const] : Array.isArray(field.enum) ? field.enum : undefined;
    return { key, least: bound(field.minimum, -Infinity), most: bound(field.maximum, Infinity), listed };
  });
  return (value) =>
    isJsonObject(value) &&
    fields.some(({ key, least, most, listed }) => {
      const given = getOwn(value, key);
      if (typeof given === "number") return given < least || given > most;
      return typeof given === "string" && listed?.includes(given) === false;
    });
}
