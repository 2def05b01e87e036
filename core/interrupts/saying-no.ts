import { tryCompileSchema } from "../contracts/contract.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { valueAt } from "../json/pointer.ts";

const NO = /^(no|n|reject(ed)?|deny|denied|declined?|refused?|disapproved?)$/i;
// Only a field that holds the verdict serves: `{urgent: false}` and `{notify: "no"}` refuse nothing.
const CONSENT = /^(is_?)?(approved?|approval|accept(ed)?|confirm(ed)?|allow(ed)?|proceed|ok|yes)$/i;
const VERDICT = /^(type|action|decision|status|verdict|answer|choice|response)$/i;
const REASON = /^(reason|comments?|message|note|feedback)$/i;
const DEEPEST = 8;

/** A value that fits an interrupt's schema and means no, if there is one. */
export function noFor(schema: JsonObject | boolean | undefined, reason: string | null): Json | undefined {
  const faultsOf = schema === undefined ? null : tryCompileSchema(schema, "", []);
  if (!faultsOf || !isJsonObject(schema)) return false;
  const branches = branchesOf(schema, schema);
  const objects = branches.flatMap((branch) => objectsSayingNo(branch, schema, reason));
  return [...objects, ...branches.flatMap(wordsOf), false, null].find((no) => faultsOf(no, "").length === 0);
}

function branchesOf(part: Json | undefined, root: JsonObject, depth = 0): JsonObject[] {
  if (!isJsonObject(part) || depth > DEEPEST) return [];
  const { $ref, anyOf = [], oneOf = [], allOf = [] } = part;
  const named = typeof $ref === "string" && $ref.startsWith("#/") ? valueAt(root, $ref.slice(1)) : undefined;
  return [part, ...[named, anyOf, oneOf, allOf].flat().flatMap((inner) => branchesOf(inner, root, depth + 1))];
}

function wordsOf(branch: JsonObject): Json[] {
  return [branch.enum ?? branch.const ?? []].flat().filter((word) => typeof word === "string" && NO.test(word));
}

function objectsSayingNo({ properties, required }: JsonObject, root: JsonObject, reason: string | null): JsonObject[] {
  const fields = Object.entries(isJsonObject(properties) ? properties : {});
  const why = fields.find(([name]) => REASON.test(name))?.[0];
  const mustSayWhy = Array.isArray(required) && required.some((name) => name === why);
  return fields.flatMap(([name, field]) => {
    const words = branchesOf(field, root).flatMap(wordsOf);
    const nos = CONSENT.test(name) ? [...words, false] : VERDICT.test(name) ? words : [];
    return nos.flatMap((no): JsonObject[] => {
      const bare = { [name]: no };
      if (why === undefined) return [bare];
      const reasoned = [{ ...bare, [why]: reason ?? "A person said no." }];
      return reason === null && !mustSayWhy ? [bare] : [...reasoned, bare];
    });
  });
}
