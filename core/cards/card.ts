import { TITLE_POINTER } from "../contracts/gate.ts";
import { listOf, partsAt } from "../contracts/schema-parts.ts";
import { jsonIdentical } from "../json/equal.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { childAt, isWithin, parsePointer, valueAt } from "../json/pointer.ts";
import { stringifyJson } from "../json/text.ts";
import type { FieldError } from "../protocol/common.ts";
import type { Card, CardField } from "../protocol/reviews/card.ts";
import type { Subject } from "./subject.ts";
import { inOneLine, labelsFor } from "./words.ts";

/** Masks a value of the payload that is about to become part of a text. */
export type Hide = (value: Json, path: string) => Json;

const BOUNDS: Record<string, (limit: string) => string> = {
  minimum: (limit) => `${limit} or more`,
  exclusiveMinimum: (limit) => `more than ${limit}`,
  maximum: (limit) => `${limit} or less`,
  exclusiveMaximum: (limit) => `less than ${limit}`,
};

export function cardOf(title: string, subject: Subject | undefined, hide: Hide): Card {
  if (!subject) return { title, source: "payload", fields: [] };
  const { source, values, gate } = subject;
  const doubts = gate?.judge(values as JsonObject).doubts ?? [];
  // A field that keeps the gate from being judged is on the card, whatever the card was told to show.
  const unshown = doubts.filter((doubt) => !subject.fields.some(({ path }) => isWithin(doubt.path, path)));
  const shown = [...subject.fields, ...unshown.map(({ path }) => ({ path, label: undefined }))];
  const schemas = shown.map(({ path }) => schemaAt(subject.schemas, path));
  const labels = labelsFor(
    shown.map(({ path }) => path),
    schemas.map((schema) => (typeof schema?.title === "string" ? schema.title : undefined)),
  );

  const fields = shown.map(({ path, label }, place): CardField => {
    const value = valueAt(values, path);
    const before = subject.before === undefined ? undefined : valueAt(subject.before, path);
    const own = doubts.filter((one) => isWithin(one.path, path));
    const schema = withNumbers(schemas[place], subject, path, own);
    const [doubt] = own;
    const part = doubt?.path === path ? "it" : "a part of it";
    return {
      label: label ?? labels[place] ?? path,
      path,
      value: value ?? null,
      editable: subject.editable(path),
      missing: value === undefined || undefined,
      before: jsonIdentical(before, value) ? undefined : before,
      reason: doubt ? `held because ${part} ${doubt.message}` : doubts.length > 0 ? undefined : whyHeld(subject, path),
      schema,
    };
  });
  const filled = gate?.title?.replace(TITLE_POINTER, (_, path: string) => {
    const value = valueAt(values, path);
    return value === undefined ? "(missing)" : inOneLine(hide(value, path), 80);
  });
  return { title: filled ?? title, source, fields };
}

/** A schema of its own for one field, which keeps the definitions that it refers to. */
function schemaAt(schemas: Subject["schemas"], path: string): JsonObject | undefined {
  for (const root of schemas) {
    const [own] = path === "" ? [] : partsAt(root, path);
    if (!own || !isJsonObject(root)) continue;
    const { $defs, definitions } = stringifyJson(own).includes('"$ref"') ? root : ({} as JsonObject);
    return { ...own, ...($defs && { $defs }), ...(definitions && { definitions }) };
  }
  return undefined;
}

/** Where a gate wanted a number and found none, the field's schema says so, and a form then asks for one. */
function withNumbers(
  schema: JsonObject | undefined,
  { gate, values }: Subject,
  path: string,
  doubts: FieldError[],
): JsonObject | undefined {
  const isNumeric = (part: JsonObject): boolean =>
    listOf(part.type).some((type) => type === "number" || type === "integer") ||
    Object.keys(BOUNDS).some((keyword) => keyword in part);
  const wanted = doubts.filter((doubt) => partsAt(gate?.when, doubt.path).some(isNumeric));
  if (wanted.length === 0) return schema;
  if (wanted[0]?.path === path) return { type: "number", ...schema };
  const numberAt = (value: Json | undefined, [token, ...rest]: string[]): JsonObject => {
    if (token === undefined) return { type: "number" };
    const inner = numberAt(childAt(value, token), rest);
    return Array.isArray(value) ? { items: inner } : { properties: { [token]: inner } };
  };
  const parts = wanted.map((doubt) => numberAt(valueAt(values, path), parsePointer(doubt.path.slice(path.length))));
  return { ...schema, allOf: [...listOf(schema?.allOf), ...parts] };
}

/** Said only of a plain condition, where each of its bounds is sure to have played a part. */
function whyHeld({ gate, values }: Subject, path: string): string | undefined {
  const when = gate?.when;
  if (!gate || !isJsonObject(when) || /"(anyOf|oneOf|not|if)"/.test(stringifyJson(when))) return undefined;
  const bounds = partsAt(when, path).flatMap((part) =>
    Object.entries(BOUNDS).flatMap(([keyword, say]) => {
      // zod gives every whole number the bounds of a safe one.
      const limit = part[keyword];
      return limit === undefined || Math.abs(Number(limit)) >= Number.MAX_SAFE_INTEGER ? [] : say(String(limit));
    }),
  );
  return bounds.length > 0 && gate.judge(values as JsonObject).fits
    ? `held because it is ${bounds.join(" and ")}`
    : undefined;
}
