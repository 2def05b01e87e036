import type { Contract } from "../contracts/contract.ts";
import type { Gate, ShownField } from "../contracts/gate.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { childPointer, isWithin, valueAt } from "../json/pointer.ts";
import { heldKey, ownKeys } from "../json/typed.ts";
import type { Card } from "../protocol/reviews/card.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import { describeChanges } from "../session/history/changes.ts";
import { payloadOfBranch } from "../session/merge.ts";
import { asPartOfPayload, withOutput } from "../session/outputs.ts";
import { gateOf, subjectNow } from "../session/reviews/actions.ts";
import { waitingOutput } from "../session/reviews/decision-edit.ts";
import { heldBy } from "../session/reviews/held.ts";
import { allows } from "../session/reviews/verdict.ts";
import type { OpenReview, SessionState } from "../session/state.ts";

/** What a review asks about. */
export interface Subject {
  source: Card["source"];
  values: Json;
  /** Where it is a change: what it replaces. */
  before?: Json;
  fields: ShownField[];
  /** The schemas that speak of `values`. */
  schemas: (Json | undefined)[];
  editable(path: string): boolean;
  gate?: Gate;
}

/** Past this many, groups of fields are not taken apart. */
const MOST_FIELDS = 60;

/** A call, or a question's data. Neither changes once it is asked. */
export function questionSubject({ call, data, earlier }: Pick<ReviewOpening, "call" | "data" | "earlier">): Subject {
  if (call) {
    const fields = leavesOf(call.arguments, [""]);
    const editable = (): boolean => allows(call, "edit");
    return { source: "arguments", values: call.arguments, fields, schemas: [call.parameters], editable };
  }
  const [values, before] = [data ?? null, earlier?.data];
  const gone = describeChanges(before ?? values, values).flatMap(({ change, path }) =>
    change === "removed" ? path : [],
  );
  const fields = values === null ? [] : leavesOf(values, [""]);
  const others = gone.filter((path) => !fields.some((field) => isWithin(path, field.path))).map((path) => ({ path }));
  return { source: "data", values, before, fields: [...fields, ...others], schemas: [], editable: () => false };
}

/** Undefined for a review that asks what to do about a fault, and not for a yes or a no. */
export function subjectOf(state: SessionState, review: OpenReview, contract: Contract | null): Subject | undefined {
  const sort = subjectNow(state, review);
  if (sort === "question") return questionSubject(review);
  if (sort !== "proposal" && (review.kind !== "approval" || (sort !== "gate" && sort !== "passed_step"))) return;
  const gate = gateOf(state, review, contract);
  const stage = contract?.stages.get(review.delegation?.stage ?? review.agent ?? "")?.definition;
  const editable = (path: string): boolean => gate?.editable?.some((allowed) => isWithin(path, allowed)) ?? true;
  const named = gate?.named.length ? gate.named : [""];
  const facts = { source: "payload", gate, editable } as const;
  const { payload } = state;
  if (sort === "gate") {
    const schemas = [stage?.input, contract?.definition.input];
    return {
      ...facts,
      values: payload,
      fields: gate?.shown ?? engineFields(state, review, "args") ?? leavesOf(payload, named),
      schemas,
    };
  }

  const result = engineFields(state, review, "result");
  if (result) return { ...facts, values: payload, fields: result, schemas: [] };

  const held = heldBy(state, review);
  const values = held
    ? held.payloads
      ? payload
      : payloadOfBranch(state, contract, held.agent)
    : proposed(state, review, contract);
  const before = held?.payloads?.before ?? payload;
  const changed = describeChanges(before, values).map(({ path }) => path);
  const unchanged = Object.keys(review.proposal ?? {}).map((key) => childPointer("", key));
  const paths = [changed, unchanged, named].find((some) => some.length > 0) ?? [];
  const fields = gate?.shown ?? leavesOf(values, paths.length > MOST_FIELDS ? topKeysOf(paths) : paths);
  return { ...facts, values, before, fields, schemas: contract ? [asPartOfPayload(stage?.output, contract)] : [] };
}

/** A workflow engine's payload holds every call of the run. Its review is about the one that its key names. */
function engineFields(state: SessionState, review: OpenReview, part: "args" | "result"): ShownField[] | undefined {
  const [{ payload, hasRecords }, { key }] = [state, review];
  const path = childPointer(childPointer("", key ?? ""), part);
  const value = hasRecords && key !== undefined ? valueAt(payload, path) : undefined;
  if (value === undefined) return undefined;
  const hasFields = part === "args" && Array.isArray(value) && value.some(isJsonObject);
  const fields = leavesOf(payload, hasFields ? value.map((_, place) => `${path}/${place}`) : [path]);
  // A result that a person has put in a held call's place is what a yes would let through.
  return part === "args" ? fields.concat(engineFields(state, review, "result") ?? []) : fields;
}

function proposed(state: SessionState, review: OpenReview, contract: Contract | null): JsonObject {
  return withOutput(state.payload, waitingOutput(state, review, contract) ?? {}, contract);
}

function topKeysOf(paths: string[]): string[] {
  return [...new Set(paths.map((path) => path.split("/", 2).join("/")))];
}

/** Takes groups of fields apart, level by level, so that each value has a label of its own. A list stays whole. */
function leavesOf(values: Json, paths: string[]): ShownField[] {
  const inner = paths.flatMap((path) => {
    const value = valueAt(values, path);
    const keys = isJsonObject(value) && (path === "" || !heldKey(value)) ? ownKeys(value) : [];
    return keys.length > 0 || (path === "" && isJsonObject(value)) ? keys.map((key) => childPointer(path, key)) : path;
  });
  const isDone = inner.length === paths.length && inner.every((path, place) => path === paths[place]);
  return isDone || (inner.length > MOST_FIELDS && paths[0] !== "")
    ? paths.map((path) => ({ path }))
    : leavesOf(values, inner);
}

/** The subject of a call, a proposal or a branch's result, with the values that its approval has let through. */
export function subjectAsApproved(
  before: SessionState,
  after: SessionState,
  review: OpenReview,
  contract: Contract | null,
): Subject | undefined {
  const verdict = after.decision?.verdict;
  if (review.call)
    return questionSubject({
      call: verdict?.kind === "run" ? { ...review.call, arguments: verdict.arguments } : review.call,
    });
  const subject = subjectOf(before, review, contract);
  const values = review.proposal ? after.payload : payloadOfBranch(after, contract, review.agent ?? "");
  // An artifact is in the payload already, by a step of its own, so `before` no longer tells what it changed.
  const into = review.delegation && Object.keys(review.proposal ?? {}).map((key) => childPointer("", key));
  return subject && { ...subject, values, ...(into && { fields: leavesOf(values, into), before: undefined }) };
}
