import type { Decision } from "../../../core/protocol/session.ts";
import { shorten } from "../../../core/state/describe.ts";
import { isJsonObject, type Json, type JsonObject } from "../../../core/state/json.ts";

type Verdict = Pick<Decision, "action" | "answer" | "note">;

export interface Question {
  title: string;
  data: Json;
  response_schema?: JsonObject;
}

/** How one `interrupt()` is put to people, and how their decisions become its resume value. */
export interface Interrupt {
  id: string;
  questions: Question[];
  resume(verdicts: Verdict[]): Json;
}

export function readInterrupts(written: Json): Interrupt[] {
  return (Array.isArray(written) ? written : [written]).flatMap((one) =>
    isJsonObject(one) && typeof one.id === "string"
      ? [{ id: one.id, ...shapeOf(one.value ?? null, one.response_schema) }]
      : [],
  );
}

function shapeOf(value: Json, schema: Json | undefined): Omit<Interrupt, "id"> {
  const inbox = objectsIn(Array.isArray(value) ? value : [value]);
  if (inbox.length > 0 && inbox.every((request) => isJsonObject(request.action_request))) {
    return {
      questions: inbox.map((request) => toolQuestion(objectsIn([request.action_request])[0]?.action, request)),
      resume: (verdicts) => inbox.map((request, index) => inboxResponse(request, verdicts[index])),
    };
  }
  const fields = isJsonObject(value) ? value : {};
  const batch = objectsIn(fields.actionRequests ?? fields.action_requests);
  if (batch.length > 0) {
    const edited = fields.actionRequests ? "editedAction" : "edited_action";
    return {
      questions: batch.map((request) => toolQuestion(request.name, request)),
      resume: (verdicts) => ({
        decisions: batch.map((request, index) => toolDecision(request, edited, verdicts[index])),
      }),
    };
  }
  if (fields.type === "tool_approval") {
    return {
      questions: [toolQuestion(fields.name, fields)],
      resume: ([verdict]) => toolDecision(fields, "edited_action", verdict),
    };
  }
  const title = [value, fields.question, fields.title, fields.message].find(
    (text) => typeof text === "string" && text.trim() !== "",
  );
  return {
    questions: [
      {
        title: shorten(String(title ?? "The graph asks for input"), 500),
        data: value,
        response_schema: isJsonObject(schema) ? schema : undefined,
      },
    ],
    resume: ([verdict]) => verdict?.answer ?? verdict?.action === "approve",
  };
}

function objectsIn(list: (Json | undefined)[] | Json | undefined): JsonObject[] {
  return Array.isArray(list) ? (list as unknown[]).filter(isJsonObject) : [];
}

function toolQuestion(name: Json | undefined, request: JsonObject): Question {
  return { title: `Allow ${shorten(String(name ?? "this action"), 200)}?`, data: request };
}

const DECISION_TYPES = ["approve", "accept", "edit", "reject", "ignore", "respond", "response"];

/** An answer that is already in the graph's own form goes through as it is. */
function ownForm(answer: Json | undefined): JsonObject | undefined {
  return isJsonObject(answer) && DECISION_TYPES.includes(String(answer.type)) ? answer : undefined;
}

// With an approval, an object stands for the call's new arguments and text for its result.
function toolDecision({ name = null }: JsonObject, edited: string, verdict: Verdict | undefined): JsonObject {
  if (verdict?.action !== "approve") return { type: "reject", ...(verdict?.note ? { message: verdict.note } : {}) };
  const { answer } = verdict;
  if (typeof answer === "string") return { type: "respond", message: answer };
  return (
    ownForm(answer) ?? (isJsonObject(answer) ? { type: "edit", [edited]: { name, args: answer } } : { type: "approve" })
  );
}

function inboxResponse({ action_request = null }: JsonObject, verdict: Verdict | undefined): JsonObject {
  if (verdict?.action !== "approve") return { type: "ignore", args: null };
  const { answer } = verdict;
  if (typeof answer === "string") return { type: "response", args: answer };
  const action = objectsIn([action_request])[0]?.action ?? null;
  return (
    ownForm(answer) ??
    (isJsonObject(answer) ? { type: "edit", args: { action, args: answer } } : { type: "accept", args: action_request })
  );
}
