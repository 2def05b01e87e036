import { inspect } from "#host";
import type { FieldError } from "../../core/protocol/common.ts";
import type { StepError } from "../../core/protocol/session.ts";
import { listErrors } from "../../core/refusal.ts";
import { NonRetryableError } from "../errors.ts";
import type { Stage, Step } from "../pipeline/stage.ts";
import { isRecord, validate } from "../pipeline/validate.ts";
import { LONGEST_DELAY_MS } from "../platform/timers.ts";
import type { Lease } from "../wire.ts";
import { checkInput } from "./check-input.ts";
import { effectThatThrew } from "./effects.ts";
import { type Asked, type FindAnswer, Questions } from "./questions.ts";

export type Outcome =
  | { kind: "passed"; output: object; next?: string }
  | { kind: "failed"; error: StepError; retryable: boolean; timedOut?: true; output?: object }
  | ({ kind: "asked" } & Asked)
  | { kind: "abandoned" };

/** What a stage does beyond returning: real under a lease, and only noted in a replay. */
export interface Outside extends Pick<Step, "effect" | "mapId"> {
  settled(): Promise<void>;
}

export interface Setting {
  lease: Pick<Lease, "stage" | "attempt" | "effect_key" | "answers"> & {
    session: Pick<Lease["session"], "session_id" | "user_context" | "payload" | "decision">;
  };
  findAnswer: FindAnswer;
  /** Aborted when the result is no longer wanted, as when the lease is lost or the worker halts. */
  unwanted: AbortController;
  outside(over: AbortSignal): Outside;
  delegating(over: AbortSignal): Step["delegate"];
  addUsage?: Step["addUsage"];
}

const DEFAULT_TIMEOUT_MS = 600_000;
const LONGEST_ERROR_TEXT = 20_000;
/** Made once, since taking a stack for each attempt would cost more than a quick stage does. */
const OVER = new Error("This attempt at the stage is over");

/** Runs a stage's code once. A stage that ignores its signal is left behind, and what it returns later is dropped. */
export async function attempt(stage: Stage, setting: Setting): Promise<Outcome> {
  const { lease, unwanted } = setting;
  const over = new AbortController();
  const outside = setting.outside(over.signal);
  let next: string | undefined;
  const questions = new Questions(setting, over);
  const step: Step = {
    sessionId: lease.session.session_id,
    stage: lease.stage,
    userContext: lease.session.user_context,
    attempt: lease.attempt,
    signal: over.signal,
    effectKey: lease.effect_key,
    decision: lease.session.decision,
    answers: lease.answers,
    effect: (name, act, options) => questions.afterLookups(() => outside.effect(name, act, options)),
    mapId: (system, id) => outside.mapId(system, id),
    addUsage: (usage) => setting.addUsage?.(usage),
    next: (target) => {
      next = checkChoice(stage, target);
    },
    ask: questions.ask.bind(questions) as Step["ask"],
    approve: questions.approve.bind(questions) as Step["approve"],
    delegate: setting.delegating(over.signal),
  };

  let timer: NodeJS.Timeout | undefined;
  const interrupted = new Promise<Outcome>((resolve) => {
    const interrupt = (outcome: Outcome, reason: unknown): void => {
      resolve(outcome);
      over.abort(reason);
    };
    unwanted.signal.addEventListener("abort", () => interrupt({ kind: "abandoned" }, unwanted.signal.reason));
    const { timeoutMs = DEFAULT_TIMEOUT_MS } = stage;
    if (timeoutMs > LONGEST_DELAY_MS) return;
    timer = setTimeout(() => {
      const error = { type: "TimeoutError", message: `Timed out after ${timeoutMs} ms` };
      interrupt(
        { kind: "failed", error, retryable: true, timedOut: true },
        new DOMException(error.message, error.type),
      );
    }, timeoutMs);
  });
  // An effect that is under way is waited for, or the next attempt would not know of it.
  const ran = runChecked(stage, lease.session.payload, step)
    .then((outcome) => withChoice(stage, outcome, next))
    .catch(failureFrom)
    .finally(() => questions.afterLookups(() => outside.settled()));

  const outcome = await Promise.race([interrupted, ran]);
  clearTimeout(timer);
  over.abort(OVER);
  // Whatever the stage did after an unanswered question, such as catch it and return, does not count.
  if (outcome.kind === "abandoned") return outcome;
  if (questions.failure) return failureFrom(questions.failure);
  return questions.asked.questions.length > 0 ? { kind: "asked", ...questions.asked } : outcome;
}

async function runChecked(stage: Stage, payload: object, step: Step): Promise<Outcome> {
  const input = await checkInput(stage.input, payload);
  if (input.errors) return { kind: "failed", error: invalid("input", input.errors), retryable: false };

  const returned = await stage.run(input.value, step);
  const output = await validate(stage.output, returned ?? {});
  if (!output.errors && isRecord(output.value)) return { kind: "passed", output: output.value };
  const errors = output.errors ?? [{ path: "/payload", message: "takes an object's keys, so `run` must return one" }];
  const evidence = isRecord(returned) ? returned : { returned };
  return { kind: "failed", error: invalid("output", errors), retryable: true, output: evidence };
}

function checkChoice({ name, next = [] }: Stage, target: string): string {
  if (next.includes(target)) return target;
  const declared = next.length > 0 ? `its \`next\` is ${next.join(" or ")}` : "it declares no `next`";
  throw new NonRetryableError(`${name} cannot lead to "${target}": ${declared}`);
}

function withChoice(stage: Stage, outcome: Outcome, next: string | undefined): Outcome {
  if (outcome.kind !== "passed") return outcome;
  if (next !== undefined || new Set(stage.next).size < 2) return { ...outcome, next };
  const error = { type: "NoChoice", message: `It must call step.next with ${stage.next?.join(" or ")}` };
  return { kind: "failed", error, retryable: false, output: outcome.output };
}

function invalid(side: "input" | "output", errors: FieldError[]): StepError {
  const type = side === "input" ? "InvalidInput" : "InvalidOutput";
  return { type, message: `Its ${side} breaks the contract: ${listErrors(errors)}`, errors };
}

function failureFrom(thrown: unknown): Outcome {
  const effect = effectThatThrew(thrown);
  const error = { ...describeError(thrown), ...(effect !== undefined && { effect }) };
  return { kind: "failed", error, retryable: !(thrown instanceof NonRetryableError) };
}

function describeError(thrown: unknown): StepError {
  const cut = (text: string): string => text.slice(0, LONGEST_ERROR_TEXT);
  if (!(thrown instanceof Error)) return { message: cut(typeof thrown === "string" ? thrown : inspect(thrown)) };
  const type = String(thrown.name === "Error" ? thrown.constructor.name : thrown.name);
  // Only stacks are kept: an HTTP library's error also holds its request, with the credentials.
  const stacks: string[] = [];
  for (let link: unknown = thrown; link instanceof Error && stacks.length < 5; link = link.cause) {
    stacks.push(link.stack ?? String(link));
  }
  return { type, message: cut(String(thrown.message || type)), stack: cut(stacks.join("\nCaused by: ")) };
}
