import { getOwn, isJsonObject, type Json, type JsonObject, setOwn } from "../../../core/json/json.ts";
import { parseJson, stringifyJson } from "../../../core/json/text.ts";
import { type Shape, shapeOf, sourcesOf } from "../../json/form/shape.ts";
import { optionLabel, startingValue } from "../../json/form/values.ts";

/** A control holds its answer as JSON text, which is empty while it has none. `optional` holds the words themselves. */
export type AnswerControl = { schema: JsonObject } & (
  | { kind: "choice"; options: { label: string; text: string }[] }
  | { kind: "form" | "optional" }
);

const MOST_RADIO_BUTTONS = 7;

export function answerControlFor(responseSchema: JsonObject | boolean | null): AnswerControl {
  if (responseSchema === null) return { kind: "optional", schema: {} };
  const schema = isJsonObject(responseSchema) ? responseSchema : {};
  const values = allowedValues(schema);
  if (!values || values.length > MOST_RADIO_BUTTONS) return { kind: "form", schema };
  return {
    kind: "choice",
    schema,
    options: values.map((value) => ({ label: optionLabel(value), text: stringifyJson(value) })),
  };
}

function allowedValues(schema: Json): Json[] | null {
  if (!isJsonObject(schema)) return null;
  if (schema.const !== undefined) return [schema.const];
  if (Array.isArray(schema.enum)) return schema.enum;
  if (schema.type === "boolean") return [true, false];
  const branches = schema.anyOf ?? schema.oneOf;
  if (!Array.isArray(branches)) return null;
  const values = branches.map(allowedValues);
  return values.every((each) => each !== null) ? values.flat() : null;
}

export function initialText({ schema }: AnswerControl): string {
  const start = startingValue(shapeOf(sourcesOf([schema])));
  return start === undefined ? "" : stringifyJson(start);
}

/** Sees that what is required is there. The server checks the rest against the schema. */
export function readAnswer(
  { kind, schema }: AnswerControl,
  text: string,
): { answer: Json | undefined } | { error: string } {
  if (kind === "optional") return { answer: text.trim() === "" ? undefined : text };
  const missing: string[] = [];
  const answer = filledIn(text === "" ? undefined : parseJson(text), shapeOf(sourcesOf([schema])), missing);
  if (answer === undefined) return { error: kind === "choice" ? "Choose an answer." : "Complete the answer." };
  return missing.length > 0 ? { error: `Fill in ${[...new Set(missing)].join(", ")}.` } : { answer };
}

/** The value without the text fields that were left empty. The required ones among them are added to `missing`. */
function filledIn(value: Json | undefined, shape: Shape, missing: string[]): Json | undefined {
  if (typeof value === "string")
    return value.trim() === "" && !shape.options && shape.default !== "" ? undefined : value;
  if (Array.isArray(value))
    return value.map((item, index) => filledIn(item, shapeOf(shape.child(index)), missing) ?? item);
  if (!isJsonObject(value)) return value;
  const kept: JsonObject = {};
  for (const key of new Set([...Object.keys(value), ...shape.required])) {
    const field = filledIn(getOwn(value, key), shapeOf(shape.child(key)), missing);
    if (field !== undefined) setOwn(kept, key, field);
    else if (shape.required.includes(key)) missing.push(key);
  }
  return kept;
}
