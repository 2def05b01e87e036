import { compileSchema } from "../../contracts/validator.ts";
import { jsonEqual } from "../../json/equal.ts";
import { isJsonObject, type Json } from "../../json/json.ts";
import type { Call } from "../../protocol/reviews/call.ts";
import { invalidField, Refusal } from "../../refusal.ts";
import { refuseFaults, textsEntered } from "../repairs/edit-checks.ts";
import { allows, type Choice, type Question } from "./verdict.ts";

export function refuseIfUnanswered({ call, response_schema }: Question, { action, answer }: Choice): void {
  if (call) refuseIfUnallowed(call, action, answer);
  if (call || action !== "approve" || response_schema === undefined) return;
  const faults = compileSchema(response_schema)(answer ?? null, "/answer", textsEntered(null, answer ?? null));
  const missing = answer === undefined && faults.length > 0;
  refuseFaults(
    missing ? [{ path: "/answer", message: "is required" }] : faults,
    "The answer does not fit the question",
  );
}

function refuseIfUnallowed(call: Call, action: Choice["action"], answer: Json | undefined): void {
  if (action !== "approve") {
    if (answer !== undefined) throw invalidField("/answer", `cannot go with ${action}: give the reason as the note`);
    return;
  }
  if (answer !== undefined && typeof answer !== "string" && !isJsonObject(answer)) {
    throw invalidField(
      "/answer",
      "must be the call's new arguments as an object, or its result as text. To say no, skip",
    );
  }
  const isAsShown = answer === undefined || (jsonEqual(answer, call.arguments) && allows(call, "approve"));
  const needed = isAsShown ? "approve" : typeof answer === "string" ? "respond" : "edit";
  if (!allows(call, needed)) {
    const errors = [
      { path: "/answer", message: `needs ${needed}, and this call allows only ${call.allow?.join(", ")}` },
    ];
    throw new Refusal("invalid_action", `This decision ${errors[0]?.message}. Nothing was changed.`, { errors });
  }
  if (needed !== "edit" || call.parameters === undefined || answer === undefined) return;
  const faults = compileSchema(call.parameters)(answer, "/answer", textsEntered(call.arguments, answer));
  refuseFaults(faults, `The arguments do not fit ${call.name}`);
}
