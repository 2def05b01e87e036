import type { Contract } from "../../contracts/contract.ts";
import { diffJson } from "../../json/diff.ts";
import { jsonIdentical } from "../../json/equal.ts";
import type { JsonObject } from "../../json/json.ts";
import type { Patch } from "../../json/patch.ts";
import type { DecisionRequest } from "../../protocol/reviews/review.ts";
import { invalidField } from "../../refusal.ts";
import { mendOutput } from "../../repairs/mend-output.ts";
import { pickPatch } from "../merge.ts";
import { splitEdit, withOutput } from "../outputs.ts";
import { patchPayload } from "../payload.ts";
import type { PendingWrite } from "../pending.ts";
import { refuseIfCopied } from "../repairs/copies.ts";
import type { Edited } from "../repairs/edit-checks.ts";
import { checkEdit, makeEdit, type Past, refuseIfUneditable } from "../repairs/repair.ts";
import { refuseIfRounded } from "../repairs/rounding.ts";
import { refuseIfUnread } from "../repairs/waiting-calls.ts";
import type { OpenReview, SessionState } from "../state.ts";
import { heldBy } from "./held.ts";
import { proposalNow } from "./proposal.ts";

/** `before` and `after` are the payload as the person saw it, with any output that waits already in it. */
export interface SubjectEdit extends Edited {
  /** The proposal or branch's result that waits, with the edit. */
  output?: JsonObject;
  /** The failed step's output, where it is taken after all. */
  mended?: JsonObject;
  past: Past;
}

/** The output that a review asks about, where that is not in the payload yet. */
export function waitingOutput(
  state: SessionState,
  review: OpenReview,
  contract: Contract | null,
): JsonObject | undefined {
  if (review.proposal) return proposalNow(state, review, contract);
  const held = heldBy(state, review);
  return held?.payloads ? undefined : state.position.branches.find(({ name }) => name === held?.agent)?.result?.output;
}

/** Makes a decision's edit. What it does to an output that waits goes to that output, and the rest to the payload. */
export function editSubject(
  pending: PendingWrite,
  review: OpenReview,
  request: DecisionRequest,
  past: Past,
  facts: { epoch: number; review_id: string; branch?: string },
): SubjectEdit {
  const { state, contract, context } = pending;
  if (request.mend_output && request.revert_to !== undefined)
    throw invalidField("/mend_output", "cannot go with revert_to");
  const mended = mendOutput(pending, review, request, past.output);
  const taken: Patch = [
    ...(mended && facts.branch === undefined ? mended.patch : []),
    ...pickPatch(state.payload, review, request.pick ?? {}),
  ];
  const approves = request.action === "approve";
  const waiting = approves ? waitingOutput(state, review, contract) : undefined;
  const base = patchPayload(state.payload, taken, context.limits);
  const edit = makeEdit(pending, waiting ? withOutput(base, waiting, contract) : base, request, past);
  refuseIfUneditable(pending, edit, [review]);
  if (request.action !== "reject") checkEdit(state, contract, edit, past, approves ? [review] : []);
  refuseIfUnread(state, edit, { ...request, review });
  refuseIfCopied(state, edit, { ...request, review });
  refuseIfRounded(state, edit, { given: request.answer, shown: review.call?.arguments, rounds: review.rounds_numbers });

  const split = waiting && splitEdit(contract, { payload: base, output: waiting }, edit.after);
  const patch = taken.concat(split ? diffJson(base, inOrderOf(base, split.payload)) : edit.patch);
  const payload = split ? patchPayload(state.payload, patch, context.limits) : edit.after;
  if (!jsonIdentical(payload, state.payload)) pending.append({ kind: "edit", patch, ...facts }, payload);
  return { ...edit, output: split?.output, mended: mended?.output, past };
}

function inOrderOf(model: JsonObject, object: JsonObject): JsonObject {
  const keys = new Set([...Object.keys(model), ...Object.keys(object)]);
  return Object.fromEntries(
    [...keys].flatMap((key) => (Object.hasOwn(object, key) ? [[key, object[key] ?? null]] : [])),
  );
}
