import { getOwn, isJsonObject, type JsonObject } from "../../json/json.ts";
import { formatPointer, isWithin, parsePointer, valueAt } from "../../json/pointer.ts";
import type { DecisionRequest } from "../../protocol/reviews/review.ts";
import { invalidField } from "../../refusal.ts";
import { describeChanges } from "../history/changes.ts";
import type { OpenReview, SessionState } from "../state.ts";
import { type Edited, refuseFaults } from "./edit-checks.ts";

// A workflow's payload has a key for each call, with its `args` and `result`. The workflow reads one only after waiting.

type Part = "args" | "result";
type Deciding = Pick<DecisionRequest, "action" | "answer"> & { review: OpenReview };

export function isWorkflow({ cannot = [] }: SessionState): boolean {
  return cannot.includes("edit_past_calls");
}

/** Refuses what a person would take for decided, and the workflow would never see. */
export function refuseIfUnread(state: SessionState, { before, after }: Edited, deciding?: Deciding): void {
  if (!isWorkflow(state) || deciding?.action === "reject") return;
  const key = deciding?.review.subject === "question" ? undefined : deciding?.review.key;
  if (key !== undefined && deciding?.answer !== undefined) {
    const [args, result] = [formatPointer([key, "args"]), formatPointer([key, "result"])];
    throw invalidField("/answer", `cannot reach a workflow: patch ${args}, or add ${result} to answer in its place`);
  }
  const faults = describeChanges(before, after).flatMap(({ path }) => {
    const [call = ""] = parsePointer(path);
    if (isWithin(path, formatPointer([call, "args"])) && takesNoArguments(state, before, call))
      return { path: `/payload${path}`, message: "is not read: this step was given no args, so it has none to edit" };
    const parts = deciding && call === key ? partsDecided(deciding, after, call) : partsAwaited(state, call);
    const read = parts.map((part) => formatPointer([call, part]));
    if (read.some((part) => isWithin(path, part))) return [];
    const none = call === key ? "belongs to the call that you skip" : "belongs to no call that is waiting";
    const message = read.length > 0 ? `is not read here: only ${read.join(" or ")} is` : none;
    return { path: `/payload${path}`, message };
  });
  refuseFaults(faults, "The edit would not reach the workflow");
}

/** An action that is called with nothing has closed over its values. */
function takesNoArguments({ cannot = [] }: SessionState, payload: JsonObject, key: string): boolean {
  const args = valueAt(payload, [key, "args"]);
  return cannot.includes("add_arguments") && Array.isArray(args) && args.length === 0;
}

function partsDecided({ action, review }: Deciding, payload: JsonObject, key: string): Part[] {
  if (action === "skip") return [];
  if (action === "retry") return ["args"];
  return review.subject === "gate" && valueAt(payload, [key, "result"]) === undefined ? ["args", "result"] : ["result"];
}

function partsAwaited({ reviews, changed, payload }: SessionState, key: string): Part[] {
  if (reviews.some((review) => review.key === key)) return ["args", "result"];
  // A flag stops a call when that is next recorded.
  const isStopped = reviews.some(({ kind, seq }) => kind === "flagged" && seq < (getOwn(changed, key) ?? 0));
  const call = getOwn(payload, key);
  if (!isStopped || !isJsonObject(call)) return [];
  return Object.hasOwn(call, "result") ? ["result"] : ["args"];
}
