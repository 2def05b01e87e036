import { getOwn, isJsonNumber, isJsonObject, type Json, type JsonObject, setOwn } from "../../core/state/json.ts";
import { JsonError, parseJson, stringifyJson } from "../../core/state/text.ts";
import { shapeOf, sourcesOf } from "../form/shape.ts";

/** Every control holds its answer as text: a choice holds the JSON of its option. */
export type AnswerControl = { schema: JsonObject } & (
  | { kind: "choice"; options: { label: string; text: string }[] }
  | { kind: "text" | "number" | "form" | "json" | "optional" }
);

export function answerControlFor(responseSchema: JsonObject | boolean | null): AnswerControl {
  if (responseSchema === null) return { kind: "optional", schema: {} };
  const schema = isJsonObject(responseSchema) ? responseSchema : {};
  const values = allowedValues(schema);
  if (values)
    return {
      kind: "choice",
      schema,
      options: values.map((value) => ({ label: labelFor(value), text: stringifyJson(value) })),
    };
  const { types, declared, required } = shapeOf(sourcesOf([schema]));
  if ((types?.join() ?? "object") === "object" && declared.length + required.length > 0)
    return { kind: "form", schema };
  if (schema.type === "string") return { kind: "text", schema };
  return { kind: schema.type === "number" || schema.type === "integer" ? "number" : "json", schema };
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

function labelFor(value: Json): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return typeof value === "string" && value.trim() !== "" ? value : stringifyJson(value);
}

export function initialText({ kind, schema }: AnswerControl): string {
  if (kind === "json") return stringifyJson(outline(schema), 2);
  if (kind === "form") {
    const start = outline(schema);
    return isJsonObject(start) ? stringifyJson(start) : "{}";
  }
  if (schema.default === undefined) return "";
  return kind === "text" && typeof schema.default === "string" ? schema.default : stringifyJson(schema.default);
}

/** The required keys that have a default, or null where a person has yet to choose. */
function outline(schema: Json | undefined): Json {
  if (!isJsonObject(schema)) return null;
  if (schema.default !== undefined) return schema.default;
  if (schema.type === "array") return [];
  if (schema.type !== "object") return null;
  const properties = isJsonObject(schema.properties) ? schema.properties : {};
  const value: JsonObject = {};
  for (const key of Array.isArray(schema.required) ? schema.required : []) {
    const start = typeof key === "string" ? outline(getOwn(properties, key)) : null;
    if (start !== null) setOwn(value, String(key), start);
  }
  return value;
}

/** Only reads the text. The server checks the answer against its schema. */
export function readAnswer({ kind }: AnswerControl, text: string): { answer: Json | undefined } | { error: string } {
  if (kind === "text") return { answer: text };
  if (kind === "optional") return { answer: text.trim() === "" ? undefined : text };
  if (kind === "choice" && text === "") return { error: "Choose an answer." };
  if (kind === "form" && text === "") return { error: "Mend the marked field first." };
  const notANumber = { error: "The answer must be a number, such as 42 or 0.5." };
  try {
    const answer = parseJson(text);
    return kind === "number" && !isJsonNumber(answer) ? notANumber : { answer };
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    return kind === "number" ? notANumber : { error: `The answer is not JSON. ${error.message}` };
  }
}
