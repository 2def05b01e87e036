import type { Contract } from "../../core/contracts/contract.ts";
import type {
  CancelRequest,
  ChangeAnswer,
  ChangeRequest,
  Effect,
  ForkRequest,
  Session,
  StartRequest,
} from "../../core/protocol/session.ts";
import type { StepAnswer, StepReport } from "../../core/protocol/steps.ts";
import { Refusal } from "../../core/refusal.ts";
import { decideChange } from "../../core/session/repairs/repair.ts";
import { decideCancel } from "../../core/session/reviews/decision.ts";
import { decideFork, decideStart } from "../../core/session/start.ts";
import { toSession, toSessionOutline } from "../../core/session/state.ts";
import { decideStep } from "../../core/session/step.ts";
import type { Caller } from "../caller.ts";
import { newId, shortHash } from "../ids.ts";
import { followingLease, leaseWithStep } from "../leases/taking.ts";
import { dropLeaseIfLost } from "../leases/writes.ts";
import type { Runtime } from "../runtime.ts";
import { FieldReader } from "../store/field-changes.ts";
import { withFieldFacts } from "../store/field-facts.ts";
import { readPast } from "../store/past.ts";
import { contractOf, readCheckpoint, readHead } from "../store/state.ts";
import type { Created } from "../store/write.ts";
import { write } from "../store/write.ts";
import { isUnrecorded, withPayloadNote } from "./imports.ts";

export async function startSession(runtime: Runtime, caller: Caller, request: StartRequest): Promise<Created<Session>> {
  const session_id = request.session_id ?? newSessionId(caller);
  const { state, outcome } = await write(runtime, caller, {
    sessionId: session_id,
    name: "start",
    request,
    starts: () => contractToStart(runtime, request),
    decide: (pending) => decideStart(pending, { ...request, session_id }),
  });
  return { value: toSession(state), created: outcome !== "existed" };
}

/** Keys are scoped to a session, so a start without an id takes one from its key and finds itself again. */
export function newSessionId({ idempotencyKey }: Caller, scope = ""): string {
  return idempotencyKey === undefined ? newId("run") : `run_${shortHash(scope + idempotencyKey).slice(0, 21)}`;
}

export async function forkSession(
  runtime: Runtime,
  caller: Caller,
  sourceId: string,
  request: ForkRequest,
): Promise<Created<Session>> {
  const { state: head } = await readHead(runtime, sourceId);
  const source = request.at === undefined ? head : await readCheckpoint(runtime, sourceId, request.at);
  const session_id = request.session_id ?? newSessionId(caller, `${sourceId}\n`);
  const unrecorded = await isUnrecorded(runtime, source);
  const { state, outcome } = await write(runtime, caller, {
    sessionId: session_id,
    name: "fork",
    about: sourceId,
    request,
    starts: () => contractOf(runtime, source),
    decide: (pending) => decideFork(pending, source, { ...request, session_id, unrecorded }, head),
  });
  return { value: await withPayloadNote(runtime, state, toSession(state)), created: outcome !== "existed" };
}

export async function contractToStart({ pipelines }: Runtime, request: StartRequest): Promise<Contract | null> {
  const { pipeline: name, pipeline_version } = request;
  if (name === undefined) return null;
  const contract = await (pipeline_version === undefined
    ? pipelines.newest(name)
    : pipelines.contract(name, pipeline_version));
  if (contract) return contract;

  const known = await pipelines.versions(name, 10);
  const [path, message] =
    known.length === 0
      ? ["/pipeline", `names no pipeline: register ${name} with PUT /pipelines/{name}/versions/{version}`]
      : ["/pipeline_version", `names no version of ${name}, which has ${known.join(", ")}`];
  throw new Refusal("unknown_pipeline", `${path} ${message}.`, { errors: [{ path, message }] });
}

export async function recordStep(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: StepReport,
): Promise<StepAnswer> {
  const { lease_next } = request;
  const written = await write(runtime, caller, {
    sessionId,
    name: "step",
    request,
    decide: (pending) => decideStep(pending, request),
    leases: (session) => lease_next && followingLease(caller, lease_next, session),
  }).catch((error) => dropLeaseIfLost(runtime, request.lease_id, error));

  const { state, entry } = written;
  const { seq, epoch, status, review_id, next } = toSessionOutline(state);
  if (entry?.kind === "step" && entry.violation) {
    const detail = `${entry.error?.message}. The step was logged as failed, the payload is unchanged, and a review is open.`;
    const facts = { errors: entry.error?.errors, review_id: entry.opens?.[0]?.review_id, seq, epoch };
    throw new Refusal("contract_violation", detail, facts);
  }
  return {
    seq,
    epoch,
    step_index: state.step_log.at(-1)?.step_index ?? 0,
    status,
    review_id: entry?.opens?.[0]?.review_id ?? review_id,
    next,
    lease: lease_next && (await leaseWithStep(runtime, caller, lease_next, written)),
  };
}

export async function changeSession(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: ChangeRequest,
): Promise<ChangeAnswer> {
  let effects: Effect[] = [];
  const { state } = await write(runtime, caller, {
    sessionId,
    name: "change",
    request,
    dryRun: request.dry_run,
    decide: async (pending) => {
      const past = await readPast(runtime, pending.state, request);
      effects = await withFieldFacts(new FieldReader(runtime, pending.state), (fields) =>
        pending.attempt(() => decideChange(pending, request, { ...past, fields })),
      );
    },
  });
  return withPayloadNote(runtime, state, { ...toSession(state), ...(request.dry_run && { effects }) });
}

export async function cancelSession(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: CancelRequest,
): Promise<Session> {
  const { state } = await write(runtime, caller, {
    sessionId,
    name: "cancel",
    request,
    decide: (pending) => decideCancel(pending, request),
  });
  return toSession(state);
}
