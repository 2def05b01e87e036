import { compileSchema } from "../contracts/validator.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import type { Call } from "../protocol/reviews/call.ts";
import { invalidField } from "../refusal.ts";
import { allows, type Choice, type Question } from "../session/reviews/verdict.ts";
import { withDigitsOf } from "./digits.ts";

type Asked = Question & { data?: Json };

/** How AG-UI's front ends say yes or no. `editedArgs` replaces all of a call's arguments. */
export function confirmationSchema(call: Call | undefined): JsonObject {
  const parameters = call?.parameters;
  // A reference would be read from the root of the schema around it.
  const isMovable = isJsonObject(parameters) && !JSON.stringify(parameters).includes('"$ref"');
  const { $schema: _dialect, ...editedArgs }: JsonObject = isMovable ? parameters : { type: "object" };
  const properties = { approved: { type: "boolean" }, reason: { type: "string" } };
  return {
    type: "object",
    required: ["approved"],
    properties: { ...properties, ...(call && allows(call, "edit") && { editedArgs }) },
  };
}

/** The yes or no that a payload says, if it says one. */
export function confirmationIn(payload: Json | undefined): Choice | undefined {
  const { approved, editedArgs, reason }: JsonObject = isJsonObject(payload) ? payload : { approved: payload ?? null };
  if (typeof approved !== "boolean") return undefined;
  const note = typeof reason === "string" && reason.trim() !== "" ? reason : undefined;
  return approved ? { action: "approve", answer: editedArgs ?? undefined, note } : { action: "skip", note };
}

/** Whether a schema asks for a yes or no. One that would take anything in its place has not asked. */
function takesNo(schema: Question["response_schema"], no: Json): boolean {
  if (schema === undefined) return false;
  const fits = (answer: Json): boolean => compileSchema(schema)(answer, "").length === 0;
  return fits(no) && !fits(isJsonObject(no) ? { ...no, approved: [null] } : [null]);
}

/** The decision that a resolved interrupt makes on a question. A no is a denial, unless its schema takes it as an answer. */
export function choiceOn({ call, response_schema, data }: Asked, payload: Json | undefined, path: string): Choice {
  const confirmed = confirmationIn(payload);
  if (confirmed?.action === "skip" && !takesNo(response_schema, payload ?? null)) return confirmed;
  const { approved, reason: _why, editedArgs, ...others }: JsonObject = isJsonObject(payload) ? payload : {};
  if (!call) {
    if (payload === null && response_schema === undefined)
      throw invalidField(path, "must be true or false, or an answer other than null");
    if (approved !== undefined && !confirmed && response_schema === undefined)
      throw invalidField(`${path}/approved`, "must be true or false");
    return { action: "approve", answer: payload && withDigitsOf(data, payload) };
  }
  if (typeof payload === "string") return { action: "approve", answer: payload };
  if (confirmed && Object.keys(others).length === 0 && isJsonObject(editedArgs ?? {}))
    return { ...confirmed, answer: confirmed.answer && withDigitsOf(call.arguments, confirmed.answer) };
  throw invalidField(path, "must have approved as true or false, and any new arguments as an object in editedArgs");
}
