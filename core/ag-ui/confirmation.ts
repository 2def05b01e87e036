import { compileSchema } from "../contracts/validator.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import type { Call } from "../protocol/reviews/call.ts";
import { invalidField } from "../refusal.ts";
import { allows, type Choice, type Question } from "../session/reviews/verdict.ts";

/** How AG-UI's front ends confirm a tool call. `editedArgs` replaces all of its arguments. */
export function confirmationSchema(call: Call): JsonObject {
  const { parameters } = call;
  // A reference would be read from the root of the schema around it.
  const isMovable = isJsonObject(parameters) && !JSON.stringify(parameters).includes('"$ref"');
  const { $schema: _dialect, ...editedArgs }: JsonObject = isMovable ? parameters : { type: "object" };
  const properties = { approved: { type: "boolean" }, reason: { type: "string" } };
  return {
    type: "object",
    required: ["approved"],
    properties: { ...properties, ...(allows(call, "edit") && { editedArgs }) },
  };
}

/** The yes or no that a payload says, if it says one. */
export function confirmationIn(payload: Json | undefined): Choice | undefined {
  const { approved, editedArgs, reason }: JsonObject = isJsonObject(payload) ? payload : { approved: payload ?? null };
  if (typeof approved !== "boolean") return undefined;
  const note = typeof reason === "string" && reason.trim() !== "" ? reason : undefined;
  return approved ? { action: "approve", answer: editedArgs ?? undefined, note } : { action: "skip", note };
}

/** The decision that a resolved interrupt makes on a question. A no is a denial, unless its schema takes it as an answer. */
export function choiceOn({ call, response_schema }: Question, payload: Json | undefined, path: string): Choice {
  const [confirmed, answered] = [confirmationIn(payload), { action: "approve", answer: payload } as const];
  if (confirmed?.action === "skip") {
    const isAnswer = response_schema !== undefined && compileSchema(response_schema)(payload ?? null, "").length === 0;
    return isAnswer ? answered : confirmed;
  }
  if (!call) return answered;
  if (!isJsonObject(payload) || !("approved" in payload || "editedArgs" in payload)) return confirmed ?? answered;
  const { approved: _yes, reason: _why, editedArgs, ...others } = payload;
  if (confirmed && Object.keys(others).length === 0 && isJsonObject(editedArgs ?? {})) return confirmed;
  throw invalidField(path, "must have approved as true or false, and any new arguments as an object in editedArgs");
}
