import { JsonError } from "../../core/json/text.ts";
import type { LeaseNext } from "../../core/protocol/lease.ts";
import type { StepAnswer, StepReport } from "../../core/protocol/steps.ts";
import type { Native, Written } from "../client/types.ts";
import type { Client } from "../client.ts";
import { AwaitingReview, liveDelegations } from "../delegation/delegator.ts";
import { hasCode, messageOf, wentUnanswered } from "../errors.ts";
import { backoffMs, type Stage } from "../pipeline/stage.ts";
import { msSince, sleep } from "../platform/time.ts";
import type { Lease, StepRequest } from "../wire.ts";
import { attempt, type Outcome } from "./attempt.ts";
import { Effects } from "./effects.ts";
import { Spending } from "./spending.ts";

export interface Assignment {
  client: Client;
  lease: Lease;
  leaseMs: number;
  /** The worker will wait no longer for the stage. */
  halt: AbortSignal;
  /** Nor for the answer to its step. */
  hangUp: AbortSignal;
  /** The terms on which the worker would now take the session's next stage. */
  following(): LeaseNext | undefined;
}

/** The session has moved on without this worker, which must then write nothing. */
const FENCED = ["lease_lost", "stale_epoch", "session_waiting", "session_ended", "not_found"];

const GIVE_BACK_MS = 2000;

/** Runs one stage under its lease, and ends the lease with a step or a question, or by giving it back. */
export async function runLease(stage: Stage, assignment: Assignment): Promise<Native<StepAnswer> | undefined> {
  const { client, lease, halt } = assignment;
  const unwanted = new AbortController();
  const onHalt = (): void => unwanted.abort(halt.reason);
  halt.addEventListener("abort", onHalt);
  const letGo = keepAlive(assignment, (error) => unwanted.abort(error));
  const spending = new Spending(client, lease);
  try {
    const started = performance.now();
    const outside = (over: AbortSignal): Effects => new Effects({ client, lease, unwanted }, over);
    const outcome = await attempt(stage, {
      lease,
      unwanted,
      outside,
      findAnswer: (question, earlier, signal) =>
        client.leases.findAnswer(lease, { question, earlier }, { signal }).catch((error) => {
          if (wentUnanswered(error) || hasCode(error, ...FENCED)) unwanted.abort(error);
          throw error;
        }),
      delegating: (over) => liveDelegations({ client, lease, unwanted }, over),
      addUsage: (usage) => spending.add(usage),
    });
    const duration_ms = msSince(started);
    if (outcome.kind === "abandoned") throw unwanted.signal.reason;
    return await record(stage, assignment, outcome, duration_ms, spending);
  } catch (error) {
    if (halt.aborted) await giveBack(assignment);
    else if (!hasCode(error, ...FENCED) && !(error instanceof AwaitingReview)) throw error;
    return undefined;
  } finally {
    halt.removeEventListener("abort", onHalt);
    letGo();
    await spending.end();
  }
}

export async function giveBack({ client, lease }: Pick<Assignment, "client" | "lease">): Promise<void> {
  try {
    await client.leases.release(lease, { retryForMs: GIVE_BACK_MS, timeoutMs: GIVE_BACK_MS });
  } catch (error) {
    if (!hasCode(error, ...FENCED)) throw error;
  }
}

/** Renews the lease until the function that it returns is called. A quick stage pays only for a timer. */
function keepAlive(assignment: Assignment, onLost: (error: unknown) => void): () => void {
  const taken = performance.now();
  let finished: AbortController | undefined;
  const timer = setTimeout(() => {
    finished = new AbortController();
    beat(assignment, taken, finished.signal).catch(onLost);
  }, assignment.leaseMs / 3);
  return () => {
    clearTimeout(timer);
    finished?.abort();
  };
}

/** Rejects once the lease is lost, or has gone unrenewed for so long that another worker may hold the stage. */
async function beat({ client, lease, leaseMs }: Assignment, taken: number, signal: AbortSignal): Promise<never> {
  for (let renewed = taken; ; await sleep(leaseMs / 3, signal)) {
    try {
      await client.leases.heartbeat(lease, { signal, retryForMs: leaseMs / 3, timeoutMs: leaseMs });
      renewed = performance.now();
    } catch (error) {
      if (hasCode(error, ...FENCED) || performance.now() - renewed > leaseMs) throw error;
    }
  }
}

async function record(
  stage: Stage,
  assignment: Assignment,
  outcome: Exclude<Outcome, { kind: "abandoned" }>,
  duration_ms: number,
  spending: Spending,
): Promise<Native<StepAnswer> | undefined> {
  const { client, lease, halt, hangUp } = assignment;
  const step = (facts: Omit<Written<StepReport>, "agent">): Promise<Native<StepAnswer>> => {
    const request = { agent: stage.name, ...facts, duration_ms, lease_id: lease.lease_id };
    return spending.sendWith(
      (usage) => client.sessions.step(lease.session, { ...request, usage }, { signal: hangUp }),
      (error) => !hangUp.aborted && !wentUnanswered(error) && !wasLoggedAsFailed(error),
    );
  };
  try {
    if (outcome.kind === "asked") {
      await client.leases.ask(lease, { questions: outcome.questions, answered: outcome.answered }, { signal: halt });
      return undefined;
    }
    if (outcome.kind === "passed") {
      const { output, next } = outcome;
      return await step({ status: "passed", output, next, lease_next: assignment.following() });
    }
    const again = outcome.retryable && lease.attempt <= (stage.retries ?? 0);
    const retry = again && { hold: false, retry_in_ms: backoffMs(stage.backoff, lease.attempt) };
    const { error, output, timedOut } = outcome;
    return await step({ status: "failed", error, output, timed_out: timedOut, ...retry });
  } catch (error) {
    if (halt.aborted || wentUnanswered(error) || hasCode(error, ...FENCED)) throw error;
    if (wasLoggedAsFailed(error)) return undefined;
    // Running the stage again would end in the same refusal, so a person is told instead.
    return step({ status: "failed", error: refusalOf(outcome, error) });
  }
}

/** The server logs an output that breaks its schema as a failed step. */
function wasLoggedAsFailed(error: unknown): boolean {
  return hasCode(error, "contract_violation") && Boolean(error.problem.review_id);
}

function refusalOf(outcome: Outcome, error: unknown): StepRequest["error"] {
  if (outcome.kind === "failed") {
    return { ...outcome.error, message: `${outcome.error.message} (Not all could be recorded: ${messageOf(error)})` };
  }
  const what = outcome.kind === "asked" ? "question" : "output";
  const fault = error instanceof JsonError ? error : undefined;
  const message = fault?.code === "not_a_number" ? "is not a JSON number" : "cannot be kept as JSON";
  const errors = fault?.path?.startsWith("/output/")
    ? [{ path: fault.path.replace("/output", "/payload"), message }]
    : undefined;
  return { type: "Unrecordable", message: `Its ${what} could not be recorded: ${messageOf(error)}`, errors };
}
