import type { JsonObject } from "../json/json.ts";
import type { Patch } from "../json/patch.ts";
import type { FieldError } from "../protocol/common.ts";
import type { Repair } from "../protocol/reviews/repair.ts";
import { invalidField, listErrors, Refusal } from "../refusal.ts";
import { outputPatch, patchPayload } from "../session/payload.ts";
import type { PendingWrite } from "../session/pending.ts";
import { textsEntered } from "../session/repairs/edit-checks.ts";
import { withMoves } from "../session/repairs/renaming.ts";
import type { OpenReview } from "../session/state.ts";
import { forbiddenWrites } from "../session/step.ts";
import { conversionOperation } from "./convert.ts";

export interface MendedOutput {
  output: JsonObject;
  /** What it does to the payload. */
  patch: Patch;
}

/** A failed step's output with a person's changes, held to the same contract as if the stage had sent it. */
export function mendOutput(
  pending: PendingWrite,
  review: OpenReview,
  { action, mend_output }: Repair,
  kept: JsonObject | undefined,
): MendedOutput | undefined {
  if (!mend_output) return undefined;
  const { state, contract, context } = pending;
  if (action !== "approve" || !kept || review.subject !== "failed_step") {
    throw invalidField("/mend_output", "fits only the approval of a failed step that sent an output");
  }
  const sent = withMoves(kept, review.moves);
  let output = patchPayload(sent, mend_output.patch ?? [], context.limits);
  const entered = textsEntered(sent, output);
  for (const conversion of mend_output.convert ?? []) {
    output = patchPayload(output, [conversionOperation(output, conversion)], context.limits);
  }

  const errors: FieldError[] = [];
  const patch = outputPatch(state.payload, output, contract, errors);
  const stage = pending.stage(review.agent);
  const payload = patchPayload(state.payload, patch, context.limits);
  if (stage)
    errors.push(...stage.checkOutput(output, entered), ...forbiddenWrites(stage, state.payload, payload, patch));
  if (errors.length === 0) return { output, patch };
  throw new Refusal("contract_violation", `The output still breaks the contract: ${listErrors(errors)}.`, { errors });
}
