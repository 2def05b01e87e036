import { getOwn, type JsonObject } from "../../json/json.ts";
import type { Patch } from "../../json/patch.ts";
import { childPointer, isWithin } from "../../json/pointer.ts";
import type { FieldError } from "../../protocol/common.ts";
import type { DraftRequest } from "../../protocol/draft.ts";
import { refuseIfEnded, refuseIfFenced } from "../guards.ts";
import { outputPatch, patchPayload } from "../payload.ts";
import type { Context, PendingWrite } from "../pending.ts";
import { refuseFaults } from "../repairs/edit-checks.ts";
import { editedSince, type OpenReview, type SessionState } from "../state.ts";
import { forbiddenWrites } from "../step.ts";
import { refuseIfTraced } from "../traced.ts";
import type { SubjectEdit } from "./decision-edit.ts";
import { opening } from "./openings.ts";

/** A review's proposal, in which a value that a person has since given the same key stands in for the agent's. */
export function proposalNow(
  state: SessionState,
  { proposal = {}, seq }: OpenReview,
  contract: Context["contract"],
): JsonObject {
  return Object.fromEntries(
    Object.entries(proposal).flatMap(([key, value]) => {
      const replaces = (contract?.reducers.get(key) ?? "replace") === "replace";
      const standing = replaces && editedSince(state, key, seq) ? getOwn(state.payload, key) : value;
      return standing === undefined ? [] : [[key, standing]];
    }),
  );
}

/** How an approved output breaks its stage's `output`. It may be only a part of what the stage gives. */
export function proposalFaults(
  pending: PendingWrite,
  stage: string | null | undefined,
  output: JsonObject,
  entered: ReadonlySet<string>,
): FieldError[] {
  const paths = Object.keys(output).map((key) => childPointer("/payload", key));
  const faults = pending.stage(stage)?.checkOutput(output, entered) ?? [];
  return faults.filter((fault) => paths.some((path) => isWithin(fault.path, path)));
}

/** What approving a draft does to the payload. */
export function proposalPatch(pending: PendingWrite, review: OpenReview, { output = {}, entered }: SubjectEdit): Patch {
  const { state, contract, context } = pending;
  const errors = proposalFaults(pending, review.agent, output, entered);
  const patch = outputPatch(state.payload, output, contract, errors);
  const stage = pending.stage(review.agent);
  if (stage)
    errors.push(...forbiddenWrites(stage, state.payload, patchPayload(state.payload, patch, context.limits), patch));
  refuseFaults(errors, "The draft cannot go into the payload");
  return patch;
}

/** Refuses a draft that comes too late or is past the limits. Returns the faults that an unfinished one may still have. */
export function checkDraft(
  state: SessionState,
  { agent, output, epoch }: DraftRequest,
  { contract, limits }: Pick<Context, "contract" | "limits">,
): FieldError[] {
  refuseIfTraced(state);
  refuseIfFenced(state, agent, { epoch });
  refuseIfEnded(state);
  const errors: FieldError[] = [];
  patchPayload(state.payload, outputPatch(state.payload, output, contract, errors), limits);
  return errors;
}

/** An agent has finished a draft, and asks for it to go into the payload. */
export function decideProposal(pending: PendingWrite, request: DraftRequest): void {
  const { agent, output } = request;
  refuseFaults(checkDraft(pending.state, request, pending.context), "The draft cannot go into the payload");
  const title = `Approve the draft of ${agent}`;
  const review = opening(pending, { kind: "approval", subject: "proposal", agent, title, proposal: output });
  pending.append({ kind: "review", actor: agent, opens: [review] });
}
