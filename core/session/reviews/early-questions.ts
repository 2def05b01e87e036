import { isJsonObject, type Json, type JsonObject } from "../../json/json.ts";
import { valueAt } from "../../json/pointer.ts";
import type { Call, Verdict } from "../../protocol/reviews/call.ts";
import type { ReviewOpening } from "../../protocol/reviews/review.ts";
import type { Decision } from "../../protocol/session.ts";
import { verdictOf } from "./verdict.ts";

// Format 1 has neither calls nor verdicts, and its entries are hashed. So both are worked out as they are read.

/** Where the adapters of format 1 put a tool's name and arguments in a question's `data`. */
const PLACES = [
  ["/tool", "/arguments"],
  ["/action_request/action", "/action_request/args"],
  ["/name", "/args"],
  ["/name", "/arguments"],
] as const;

export function withCall<Opening extends ReviewOpening>(review: Opening): Opening {
  const { subject, call, key, title, data = null } = review;
  if (subject !== "question" || call || key === undefined || !title.startsWith("Allow ")) return review;
  const [found] = PLACES.flatMap(([namePath, argumentsPath]): Call[] => {
    const [name, given] = [valueAt(data, namePath), valueAt(data, argumentsPath)];
    return title === `Allow ${name}?` && isJsonObject(given) ? [{ name: String(name), arguments: given }] : [];
  });
  return found ? { ...review, call: found } : review;
}

export function earlyVerdict(
  review: ReviewOpening | undefined,
  { action, answer, note }: Pick<Decision, "action" | "answer" | "note">,
): Verdict | null {
  if (review?.subject !== "question") return null;
  const own = review.call && action === "approve" && isJsonObject(answer) ? inGraphsForm(answer) : undefined;
  return verdictOf(review, { action, answer: answer ?? undefined, note: note ?? undefined, ...own }) ?? null;
}

/** An answer could be given in LangGraph's own form. */
function inGraphsForm(answer: JsonObject): { action?: "skip"; answer?: Json; note?: string } | undefined {
  const { type, message, args } = answer;
  if (type === "approve" || type === "accept") return { answer: undefined };
  if (type === "reject" || type === "ignore") return { action: "skip", note: message ? String(message) : undefined };
  if (type === "respond" || type === "response") return { answer: String(message ?? args) };
  const edited = valueAt(answer.editedAction ?? answer.edited_action ?? args ?? null, "/args");
  return type === "edit" && isJsonObject(edited) ? { answer: edited } : undefined;
}
