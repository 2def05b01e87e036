import { asLabel, shorten } from "../../../core/json/describe.ts";
import type { Action } from "../../../core/protocol/session.ts";
import { messageOf, refusal } from "../../errors.ts";
import { msSince } from "../../platform/time.ts";
import { fromStored, refuseUnstorable, toStored } from "../../values/stored.ts";
import type { AgentRun } from "./agent-run.ts";
import { standInFor } from "./calls.ts";
import { doubtAbout, failedStep, type Item, type Outcome, passedStep, reviewKey } from "./records.ts";

export interface Ended {
  output?: unknown;
  thrown?: { error: unknown };
}

export interface CallOptions {
  /** Tells a result that reports an error. */
  errorIn?(output: unknown): string | undefined;
  /** A throw is an outcome like any other, unless this says that the SDK will not hand it to the model. */
  endsRun?(): boolean;
  /** The program's code reads the result on a replay too, so an instance's JSON will not do in its place. */
  isReadByCode?: boolean;
  /** Whether its error came from the check of its arguments. Any other may have come after its effect. */
  wasRefused?(): Promise<boolean>;
  /** It is no effect, as a handoff is not. */
  isInward?: boolean;
  /** What can be done about it if it fails the run or is in doubt. Default: approve, retry and skip. */
  actions?: Action[];
}

export interface Invocation extends CallOptions {
  id: string;
  name: string;
  actor: string;
  host: string | undefined;
  /** `isCut` says that its sub-agent paused or failed, so that it must be entered again. */
  execute(): Promise<Ended & { isCut: boolean }>;
}

/** Gives a call's outcome: a person's, a recorded one, or else the tool's, which runs at most once. */
export async function settle(run: AgentRun, call: Invocation): Promise<Ended> {
  const { id } = call;
  const { journal } = run;
  const [recorded, standIn, kept] = [journal.results.get(id), standInFor(journal, id), run.kept.get(id)];
  const repair = journal.repairOf(id)?.action;
  if (standIn) {
    if (recorded?.told) run.replayed(recorded.seq);
    else if (repair === "approve" && !journal.isFinished) {
      // A person has said that it happened, so it is an effect from now on.
      run.goLive();
      await run.write({ ...resultOf(call, { output: standIn.text, told: true }), status: "running" });
    }
    return { output: standIn.text };
  }
  if (recorded && !(recorded.unstored && repair === "retry")) {
    run.replayed(recorded.seq);
    return replay(run, call, recorded);
  }
  run.goLive();
  if (!kept) return carryOut(run, call);
  const patch = run.context.redo(kept.before, kept.after);
  await run.write({ ...resultOf(call, { ...kept.outcome, kept: kept.seq }), patch, status: "running" });
  return replay(run, call, kept.outcome);
}

async function replay(run: AgentRun, call: Invocation, { output, error, unstored }: Outcome): Promise<Ended> {
  if (output !== undefined) return { output: fromStored(output) };
  if (unstored === undefined) return error === undefined ? {} : { thrown: { error: new Error(error) } };
  const { id, actor, actions } = call;
  const message = `Call ${id} ran, and its result was not kept (${unstored}). Approve goes on with your answer in its place; retry runs it again.`;
  const failure = refusal("session_waiting", message);
  run.failure ??= { error: failure, agent: actor, call: id };
  if (!run.journal.isFinished) await run.write(doubtAbout({ call: id, name: actor, actions }, message));
  throw failure;
}

async function carryOut(run: AgentRun, call: Invocation): Promise<Ended> {
  const { id, actor, host, actions } = call;
  await run.log.keepToBudget(actor);
  await run.write({ actor, record: { op: "begin", call: id, name: actor, host, actions }, status: "running" });
  const began = performance.now();
  const { isCut, ...ended } = await call.execute();
  const duration_ms = msSince(began);
  const { output, thrown } = ended;
  const left: Item = { actor, record: { op: "left", call: id } };
  if (isCut) await run.write(left);
  else if (thrown && call.endsRun?.()) {
    run.failure ??= { error: thrown.error, agent: actor, call: id };
    await run.write({
      ...left,
      duration_ms,
      steps: [failedStep(actor, thrown.error, reviewKey("failure", id), actions)],
    });
    throw thrown.error;
  } else {
    const error = thrown ? messageOf(thrown.error) : call.errorIn?.(output);
    const isInward = call.isInward || (error !== undefined && (await call.wasRefused?.()));
    await run.write({
      ...resultOf({ ...call, isInward }, { error, ...stored(output, call) }, thrown?.error),
      duration_ms,
    });
  }
  return ended;
}

/** Only a replay needs the copy, so only a replay fails for want of it. */
function stored(output: unknown, { isReadByCode }: CallOptions): Outcome {
  try {
    return output === undefined ? {} : { output: toStored(output, isReadByCode ? refuseUnstorable : undefined) };
  } catch (error) {
    return { unstored: messageOf(error) };
  }
}

function resultOf(call: Invocation, outcome: Outcome & { kept?: number }, thrown?: unknown): Item {
  const { id, name, actor } = call;
  const effects = call.isInward ? [] : [{ name: asLabel(name, 90), ref: shorten(id, 200) }];
  const step =
    outcome.error === undefined
      ? passedStep(actor, effects)
      : { ...failedStep(actor, thrown ?? outcome.error), effects };
  return { actor, record: { op: "result", call: id, ...outcome }, steps: [step] };
}
