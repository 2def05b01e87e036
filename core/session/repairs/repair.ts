import type { Contract } from "../../contracts/contract.ts";
import { shorten } from "../../json/describe.ts";
import { jsonIdentical } from "../../json/equal.ts";
import type { JsonObject } from "../../json/json.ts";
import type { Patch, PatchOperation } from "../../json/patch.ts";
import type { HandoffSpec } from "../../protocol/delegation.ts";
import type { Repair } from "../../protocol/reviews/repair.ts";
import type { ChangeRequest, Effect } from "../../protocol/session.ts";
import { invalidField, listErrors, Refusal } from "../../refusal.ts";
import { conversionOperation } from "../../repairs/convert.ts";
import { arrive } from "../arrive.ts";
import { settleEffects } from "../effects.ts";
import { refuseIfStale } from "../guards.ts";
import type { FieldFacts } from "../history/blame.ts";
import { putBack } from "../history/restore.ts";
import { outputFaults } from "../outputs.ts";
import { patchPayload } from "../payload.ts";
import type { PendingWrite } from "../pending.ts";
import { gateOf, subjectNow } from "../reviews/actions.ts";
import { heldBy } from "../reviews/held.ts";
import { dueStages, type OpenReview, type SessionState } from "../state.ts";
import { refuseIfCopied } from "./copies.ts";
import {
  type Edited,
  formatFaults,
  newFaults,
  refuseFaults,
  startFaults,
  textsEntered,
  uneditableFaults,
} from "./edit-checks.ts";
import type { MigrationChain } from "./renaming.ts";
import { revert } from "./revert.ts";
import { refuseIfRounded } from "./rounding.ts";
import { refuseIfUnread } from "./waiting-calls.ts";

/** What a repair needs from history, which the caller loads. */
export interface Past {
  checkpoint?: SessionState;
  /** The version that the checkpoint is on. */
  contract?: Contract | null;
  /** For a review of a migration: the way to its version. */
  migration?: MigrationChain;
  /** What the failed step under review sent. */
  output?: JsonObject;
  /** For a review of an artifact: what its sub-agent was given. */
  spec?: HandoffSpec;
  fields?: FieldFacts;
}

export type Edit = Edited & { patch: Patch };

/** Restores, patches and converts `before`, in that order. Nothing is added to history. */
export function makeEdit(
  pending: PendingWrite,
  before: JsonObject,
  { restore = [], patch: typed = [], convert = [] }: Pick<Repair, "restore" | "patch" | "convert">,
  past: Past,
): Edit {
  let after = before;
  let patch: Patch = [];
  const apply = (operations: Patch): void => {
    after = patchPayload(after, operations, pending.context.limits);
    patch = patch.concat(operations);
  };
  for (const path of restore) apply([restoration(pending, after, path, past)]);
  const untyped = after;
  apply(typed);
  const entered = textsEntered(untyped, after);
  for (const conversion of convert) apply([conversionOperation(after, conversion)]);
  return { before, after, patch, entered };
}

function restoration(pending: PendingWrite, payload: JsonObject, path: string, { fields }: Past): PatchOperation {
  const refusal = (message: string, remedy: string): Refusal => {
    const errors = [{ path: `/payload${path}`, message }];
    return new Refusal("patch_failed", `Cannot restore: ${listErrors(errors)}. ${remedy}.`, { errors });
  };
  const past = fields?.valueToRestore(pending.state, pending.contract, path);
  if (!past) throw refusal("has never had a value in this session", "Supply it with a patch");
  const operation = putBack(payload, path, past);
  if ("op" in operation) return operation;
  const outer = shorten(operation.blockedBy, 200);
  throw refusal(`has no place in ${outer} as that is now`, `Restore ${outer}, or use a patch`);
}

/** Holds an edit to the schemas that speak of what it changed. `kept` are the reviews whose subject it goes on with. */
export function checkEdit(
  state: SessionState,
  contract: Contract | null,
  edit: Edited,
  past: Past,
  kept: OpenReview[],
): void {
  if (!contract || edit.before === edit.after) return;
  const faults = kept.flatMap((review) => {
    const stage = contract.stages.get(heldBy(state, review)?.agent ?? "");
    return stage ? newFaults((view, entered) => outputFaults(stage, contract, view as JsonObject, entered), edit) : [];
  });
  refuseFaults([...faults, ...startFaults(state, contract, edit, past.fields)], "The edit breaks the contract");
}

export function refuseIfUneditable(
  { state, contract }: Pick<PendingWrite, "state" | "contract">,
  edit: Edited,
  reviews: OpenReview[],
): void {
  const gates = reviews.flatMap((review) => gateOf(state, review, contract) ?? []);
  refuseFaults(
    gates.flatMap((gate) => uneditableFaults(gate, edit)),
    "This approval does not allow the edit",
  );
}

/** Ends a person's write: the texts that they typed must suit the stages that are then due. */
export function refuseIfIllFormed(pending: PendingWrite, { entered }: Edited): void {
  const { state } = pending;
  const edit = { before: state.payload, after: state.payload, entered };
  const stages = [...new Set([state.position.stage, ...dueStages(state)])].flatMap((name) => pending.stage(name) ?? []);
  refuseFaults(
    stages.flatMap(({ checkInput }) => formatFaults(checkInput, edit)),
    "The edit breaks the contract",
  );
}

/** Gives the effects that it crosses. */
export function decideChange(pending: PendingWrite, request: ChangeRequest, past: Past): Effect[] {
  const before = pending.state;
  if (request.revert_to === undefined && request.patch === undefined) {
    throw invalidField("/patch", "is required where there is no revert_to");
  }
  refuseIfStale(before, request.expected_seq);
  const facts = { epoch: before.epoch + 1, note: request.note };
  if (past.checkpoint) revert(pending, past.checkpoint, past.contract, facts);

  const { state, contract } = pending;
  const edit = makeEdit(pending, state.payload, request, past);
  refuseIfUneditable(pending, edit, state.reviews);
  checkEdit(state, contract, edit, past, state.reviews);
  refuseIfRounded(state, edit);
  refuseIfUnread(state, edit);
  refuseIfCopied(state, edit);
  if (!jsonIdentical(edit.before, edit.after))
    pending.append({ kind: "edit", patch: edit.patch, ...facts }, edit.after);
  // A patch that changes nothing still fences agents, as the caller expects.
  if (pending.state === before) pending.append({ kind: "edit", ...facts });

  arrive(pending, { byPerson: true });
  refuseIfIllFormed(pending, edit);
  const failed = state.reviews.filter((review) => subjectNow(state, review) === "failed_step");
  return settleEffects(pending, before, request, { edit, rerun: failed.flatMap(({ agent }) => agent ?? []) });
}
