import { z } from "zod";
import { getOwn, setOwn } from "../../core/json/json.ts";
import { lostInJson } from "../../core/json/loss.ts";
import { formatPointer } from "../../core/json/pointer.ts";
import type { FieldError } from "../../core/protocol/common.ts";

export type Validated = { value: unknown; errors?: undefined } | { errors: FieldError[] };

const MOST_ERRORS = 50;

/** Parses with zod, and puts back the keys that its objects strip. Error paths start with `root`. */
export async function validate(schema: z.ZodType | undefined, value: unknown, root = "/payload"): Promise<Validated> {
  if (!schema) return { value };
  const result = await z.safeParseAsync(schema, value, { error: explain });
  if (result.success) return { value: withUnknownKeys(schema, value, result.data) };
  const errors = result.error.issues
    .slice(0, MOST_ERRORS)
    .map(({ path, message }) => ({ path: root + formatPointer(path.map(String)), message }));
  return { errors };
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is required";
  const readable = z.config().localeError?.(issue);
  const text = typeof readable === "string" ? readable : readable?.message;
  return text && `is not valid: ${text.replace(/^Invalid input: /, "").replace(/^./, (first) => first.toLowerCase())}`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** Follows the schema rather than the values, so that what a transform removed on purpose stays removed. */
function withUnknownKeys(schema: z.core.$ZodType | undefined, raw: unknown, parsed: unknown): unknown {
  if (!schema || raw === parsed || typeof parsed !== "object") return parsed;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.checks?.some((check) => check._zod.def.check === "overwrite")) return parsed;
  if (def.type === "lazy") return withUnknownKeys(def.getter(), raw, parsed);
  if (def.type !== "catch" && "innerType" in def) return withUnknownKeys(def.innerType, raw, parsed);
  if (def.type === "intersection") return withUnknownKeys(def.right, raw, withUnknownKeys(def.left, raw, parsed));
  if (def.type === "union") return withUnknownKeys(matchingOption(def.options, raw), raw, parsed);

  if (Array.isArray(raw) && Array.isArray(parsed) && (def.type === "array" || def.type === "tuple")) {
    const schemaAt = (index: number): z.core.$ZodType | undefined =>
      def.type === "array" ? def.element : (def.items[index] ?? def.rest ?? undefined);
    return parsed.map((item, index) => withUnknownKeys(schemaAt(index), raw[index], item));
  }
  // zod reads a Map or a Set as an object with no keys, which would hide that it cannot be kept.
  if (def.type === "object" && lostInJson(raw) && Object.keys(parsed ?? {}).length === 0) return raw;
  if (!isRecord(raw) || !isRecord(parsed)) return parsed;
  if (def.type !== "object" && def.type !== "record") return parsed;

  // Spreading `raw` first keeps the keys in the order in which they were written.
  const whole = def.type === "object" ? { ...raw } : {};
  for (const [key, value] of Object.entries(parsed)) {
    const child = def.type === "object" ? (getOwn(def.shape, key) ?? def.catchall) : def.valueType;
    setOwn(whole, key, withUnknownKeys(child, getOwn(raw, key), value));
  }
  return whole;
}

function matchingOption(options: readonly z.core.$ZodType[], value: unknown): z.core.$ZodType | undefined {
  try {
    return options.find((option) => z.safeParse(option, value).success);
  } catch (error) {
    if (error instanceof z.core.$ZodAsyncError) return undefined;
    throw error;
  }
}
