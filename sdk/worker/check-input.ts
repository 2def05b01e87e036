import { z } from "zod";
import { type Validated, validate } from "../pipeline/validate.ts";

const ONLY_CHECKING = new Set(
  "string number boolean null enum literal unknown any object record array tuple union optional nullable".split(" "),
);
const BUILT_IN_CHECKS = /_length$|_than$|_format$|^length_equals$|^multiple_of$/;

const known = new WeakMap<z.core.$ZodType, boolean>();

/** Every stage of a loop is given the whole payload, so this takes the quick way wherever that gives the same result. */
export function checkInput(schema: z.ZodType | undefined, payload: object): Validated | Promise<Validated> {
  return schema && onlyChecks(schema) && z.safeParse(schema, payload).success
    ? { value: payload }
    : validate(schema, payload);
}

/** Whether a schema runs none of the user's code and gives back what it is given. */
function onlyChecks(schema: z.core.$ZodType): boolean {
  let answer = known.get(schema);
  if (answer !== undefined) return answer;
  // What a schema that holds itself gets.
  known.set(schema, false);
  const { def } = schema._zod;
  const parts = Object.values({ ...def, ...("shape" in def && { shape: Object.values(def.shape as object) }) }).flat();
  answer =
    ONLY_CHECKING.has(def.type) &&
    !("coerce" in def && def.coerce) &&
    [schema, ...parts].every((part) => !(part instanceof z.core.$ZodCheck) || leavesAlone(part._zod.def)) &&
    parts.every((part) => !(part instanceof z.core.$ZodType) || onlyChecks(part));
  known.set(schema, answer);
  return answer;
}

/** A URL comes back trimmed, and a format of the user's own is their code. */
function leavesAlone(check: z.core.$ZodCheckDef & { format?: string }): boolean {
  return BUILT_IN_CHECKS.test(check.check) && check.format !== "url" && !("fn" in check);
}
