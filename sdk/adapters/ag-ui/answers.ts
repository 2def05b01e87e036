import type { Interrupt, ResumeEntry } from "@ag-ui/core";
import { jsonEqual } from "../../../core/json/equal.ts";
import { isJsonObject, type JsonObject } from "../../../core/json/json.ts";
import { refusal } from "../../errors.ts";
import { type Asker, callOf, entryFor, hasExpired, noTo, saysNo, toolCallOf } from "./interrupts.ts";
import type { Answer, Pending } from "./standing.ts";

/** What a run that is about to start says by itself about the interrupts before it. */
export interface Said extends Asker {
  resume?: ResumeEntry[];
  hasNewMessage?: boolean;
}

export function cancelled(interrupt: Interrupt): Answer {
  return { interrupt, entry: { interruptId: interrupt.id, status: "cancelled" }, isYes: false };
}

/** Each interrupt with the answer that the agent may be given now, if there is one. `payload` is what it would run on. */
export function settle(pending: Pending[], payload: JsonObject, said: Said): Pending[] {
  const stray = said.resume?.find(
    (entry) => !saysNo(entry) && !pending.some(({ interrupt }) => interrupt.id === entry.interruptId),
  );
  if (stray) {
    const detail = `Interrupt ${stray.interruptId} does not wait for an answer, so the run did not start. Leave it out of resume.`;
    throw refusal("illegal_transition", detail);
  }
  return pending.map((one) => ({ ...one, answer: answerTo(one, payload, said) }));
}

/** Anyone may say no. A yes takes a person, whose decision stands over the front end's. */
function answerTo(pending: Pending, payload: JsonObject, said: Said): Answer | undefined {
  const { interrupt, isInDoubt } = pending;
  const own = said.resume?.findLast(({ interruptId }) => interruptId === interrupt.id);
  if (hasExpired(interrupt)) return cancelled(interrupt);
  if (pending.answer?.isYes === false) return pending.answer;
  if (!own && said.hasNewMessage) return cancelled(interrupt);
  if (own?.status === "cancelled") return { interrupt, entry: own, isYes: false };
  const answer = pending.answer ?? (own && said.userMayApprove?.(interrupt) ? usersAnswer(pending, own) : undefined);
  if (own && saysNo(own) && answer?.isYes !== false) {
    const reason = isJsonObject(own.payload) && typeof own.payload.reason === "string" ? own.payload.reason : null;
    return { interrupt, entry: noTo(interrupt, Boolean(callOf(interrupt, payload)), reason), isYes: false };
  }
  const call = toolCallOf(interrupt, payload);
  if (!answer || isInDoubt || (answer.call && call && !jsonEqual(call, answer.call))) return undefined;
  return own?.metadata ? { ...answer, entry: { ...answer.entry, metadata: own.metadata } } : answer;
}

/** A user who may approve gives a question any answer, but a call only a yes to it as it was shown. */
function usersAnswer({ interrupt, review }: Pending, own: ResumeEntry): Answer | undefined {
  if (!review?.call) return review && { interrupt, entry: own, isYes: !saysNo(own) };
  const { name, arguments: args } = review.call;
  const isPlainYes = own.payload === true || (own.payload?.approved === true && !own.payload.editedArgs);
  if (!isPlainYes || !review.user_may_approve) return undefined;
  const entry = entryFor(interrupt, { kind: "run", arguments: args }, review.call);
  return { interrupt, entry, isYes: true, call: { name, arguments: args }, approves: review.review_id };
}

/** Why a person has to look before a yes is sent again. */
export function doubtAbout(answers: Answer[]): string {
  const names = answers
    .filter(({ isYes }) => isYes)
    .map(({ call, interrupt }) => call?.name ?? interrupt.message ?? interrupt.id);
  return `The yes to ${names.join(", ")} may have been acted on. Check that before you retry, which sends it again.`;
}
