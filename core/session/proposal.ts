import type { Contract } from "../contracts/contract.ts";
import type { Limits } from "../limits.ts";
import type { FieldError } from "../protocol/common.ts";
import type { DraftRequest } from "../protocol/draft.ts";
import { listErrors, Refusal } from "../refusal.ts";
import type { JsonObject } from "../state/json.ts";
import { refuseIfEnded, refuseIfFenced } from "./guards.ts";
import { opening } from "./openings.ts";
import { outputPatch, patchPayload } from "./payload.ts";
import type { PendingWrite } from "./pending.ts";
import type { SessionState } from "./state.ts";

/** The payload with a predicted output in it, less the values that their reducers cannot take. */
export function predictedPayload(
  { payload }: SessionState,
  output: JsonObject,
  { contract, limits }: { contract: Contract | null; limits: Limits },
  errors: FieldError[] = [],
): JsonObject {
  return patchPayload(payload, outputPatch(payload, output, contract, errors), limits);
}

/** An agent has finished a draft, and asks for it to go into the payload. */
export function decideProposal(pending: PendingWrite, { agent, output, epoch }: DraftRequest): void {
  refuseIfFenced(pending.state, agent, { epoch });
  refuseIfEnded(pending.state);
  const errors: FieldError[] = [];
  predictedPayload(pending.state, output, pending.context, errors);
  if (errors.length > 0)
    throw new Refusal("contract_violation", `The draft cannot go into the payload: ${listErrors(errors)}.`, { errors });
  const title = `Approve the draft of ${agent}`;
  const review = opening(pending, { kind: "approval", subject: "proposal", agent, title, proposal: output });
  pending.append({ kind: "review", actor: agent, opens: [review] });
}
