import { compileCondition } from "../../contracts/condition.ts";
import { tryCompileSchema } from "../../contracts/contract.ts";
import type { FieldError } from "../../protocol/common.ts";
import type { StartCallRequest } from "../../protocol/reviews/run-call.ts";
import { listErrors, Refusal } from "../../refusal.ts";

/** Whether a new call needs a person. One that cannot be judged does, and `why` tells them so. */
export function judge({ when = true, doubt, call }: StartCallRequest): { holds: boolean; why?: string } {
  const errors: FieldError[] = [];
  const check = tryCompileSchema(call.parameters ?? true, "/call/parameters", errors);
  tryCompileSchema(when, "/when", errors);
  if (!check || errors.length > 0) throw new Refusal("invalid_request", `${listErrors(errors)}.`, { errors });
  // A `when` is written for arguments that fit, so its no says nothing of others.
  const misfits = check(call.arguments, "");
  if (misfits.length > 0) return { holds: true, why: `Its arguments do not fit: ${listErrors(misfits)}` };
  if (doubt !== undefined) return { holds: true, why: doubt };
  const { holds, doubts } = compileCondition(when)(call.arguments);
  return { holds, why: doubts.length > 0 ? `Its condition cannot be judged: ${listErrors(doubts)}` : undefined };
}
