import type { Json } from "../json/json.ts";
import { childAt, childPointer } from "../json/pointer.ts";
import { HOLDS_NAMED_SCHEMAS, HOLDS_SCHEMAS, VALUE_KEYWORDS } from "./condition.ts";
import { entriesOf } from "./schema-parts.ts";

const OTHER_TESTS = ["type", "required", "dependentRequired", "propertyNames", "minContains", "maxContains", "$ref"];
const NOTES = ["$schema", "$id", "$anchor", "$comment", "title", "description"];

/** Each is passed over unless one of its partners stands beside it. */
const PARTNERS = new Map([
  ["if", ["then", "else"]],
  ["then", ["if"]],
  ["else", ["if"]],
  ["minContains", ["contains"]],
  ["maxContains", ["contains"]],
]);

/** Where a condition has a word that neither tests anything nor is a note. `format` is one, since it is not judged. */
export function idleKeywords(schema: Json, path: string): string[] {
  if (Array.isArray(schema)) return schema.flatMap((part, place) => idleKeywords(part, `${path}/${place}`));
  return entriesOf(schema).flatMap(([keyword, part]) => {
    const here = childPointer(path, keyword);
    if (PARTNERS.get(keyword)?.every((partner) => childAt(schema, partner) === undefined)) return here;
    if (HOLDS_SCHEMAS.test(keyword)) return idleKeywords(part, here);
    if (HOLDS_NAMED_SCHEMAS.test(keyword))
      return entriesOf(part).flatMap(([name, named]) => idleKeywords(named, childPointer(here, name)));
    return [...VALUE_KEYWORDS, ...OTHER_TESTS, ...NOTES].includes(keyword) ? [] : here;
  });
}
