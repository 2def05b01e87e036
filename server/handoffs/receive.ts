import { checkpointsNeeded, compareSteps } from "../../core/handoffs/compare.ts";
import { contextErrors, type Handoff, isBareId, readHandoff } from "../../core/handoffs/read.ts";
import { type Arrival, decideFirstHandoff, decideHandoff, startRequestOf } from "../../core/handoffs/receive.ts";
import { restoredPaths, unappliedPaths } from "../../core/handoffs/restored.ts";
import { unattachedOpening } from "../../core/handoffs/unattached.ts";
import { canonicalJson } from "../../core/json/equal.ts";
import type { Json, JsonObject } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import type { FieldError } from "../../core/protocol/common.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { HandoffAnswer, HandoffQuery } from "../../core/protocol/handoff.ts";
import { keyReused, listErrors, Refusal } from "../../core/refusal.ts";
import { ruleOn } from "../../core/rules/opening.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import { type SessionState, toSession } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import { newId, sha256, shortHash } from "../ids.ts";
import { maskerOfHandoff } from "../masking/derived.ts";
import { remaskIfLate } from "../masking/sweep.ts";
import type { Runtime } from "../runtime.ts";
import { contractToStart } from "../sessions/writes.ts";
import { parseStored, selectRequestByKey } from "../store/history.ts";
import { contractOf, readCheckpoint } from "../store/state.ts";
import { type Written, write } from "../store/write.ts";
import type { KeptHandoff } from "./sql.ts";
import { keptText } from "./unattached.ts";

/** Takes the raw object that an agent is about to receive, and answers with the whole state. */
export async function receiveHandoff(
  runtime: Runtime,
  caller: Caller,
  query: HandoffQuery,
  object: Json,
): Promise<HandoffAnswer> {
  const handoff = readHandoff(object);
  const raw = caller.raw || stringifyJson(object);
  const arrival = { handoff, to: query.to ?? null, raw, digest: digestOf(object) };
  const request = { ...query, digest: arrival.digest };
  const receipt = receiptOf(caller, handoff, request);
  // The first answer stands, even if the session has come to exist since.
  if (receipt) await repeatIfKept(runtime, receipt);

  const sessionId = handoff.session_id;
  const head = sessionId === undefined ? undefined : await runtime.heads.latest(sessionId);
  const errors = head ? handoff.errors : withContextErrors(handoff);
  if (sessionId === undefined || errors.length > 0) {
    const { idempotencyKey } = caller;
    const isUsed = head && idempotencyKey !== undefined;
    if (isUsed && (await selectRequestByKey(runtime.database.pool, head.state.session_id, shortHash(idempotencyKey)))) {
      throw keyReused();
    }
    throw await keep(runtime, arrival, query, errors, receipt);
  }
  if (head && isBareId(handoff)) return answer(head.state, restoredPaths(head.state, handoff));

  const command = { sessionId, name: "handoff", request };
  if (!head) {
    const start = startRequestOf(handoff, sessionId, query.pipeline);
    const started = await write(runtime, caller, {
      ...command,
      starts: () => contractToStart(runtime, start),
      decide: (pending) => decideFirstHandoff(pending, start, arrival),
    }).catch((error: unknown) => {
      // Another request started it first, so this one goes on as for any known session.
      if (!(error instanceof Refusal && error.code === "session_exists")) throw error;
    });
    if (started) return answerFor(runtime, started, arrival, true);
  }
  return answerFor(
    runtime,
    await write(runtime, caller, {
      ...command,
      decide: async (pending) => (await prepareHandoff(runtime, pending, arrival))(),
    }),
    arrival,
  );
}

export function digestOf(object: Json): string {
  return shortHash(canonicalJson(object));
}

/** Compares an object with the session as it stands, and gives the rule that records it. */
export async function prepareHandoff(runtime: Runtime, pending: PendingWrite, arrival: Arrival): Promise<() => void> {
  const { state } = pending;
  const comparison = compareSteps(state, arrival.handoff);
  const checkpoints = new Map<number, JsonObject>();
  for (const seq of checkpointsNeeded(state, arrival.handoff, comparison)) {
    checkpoints.set(seq, (await readCheckpoint(runtime, state.session_id, seq)).payload);
  }
  return () => decideHandoff(pending, arrival, comparison, checkpoints);
}

async function answerFor(
  runtime: Runtime,
  { state, entry }: Written,
  { handoff, digest }: Arrival,
  isFirst = false,
): Promise<HandoffAnswer> {
  if (entry?.kind === "step" && entry.violation) {
    const detail = `${entry.error?.message}. The step by ${entry.actor} was logged as failed, and a review is open.`;
    const { seq, epoch } = state;
    const facts = { errors: entry.error?.errors, review_id: entry.opens?.[0]?.review_id, seq, epoch };
    throw new Refusal("contract_violation", detail, facts);
  }
  const recorded = entry?.kind === "step" || entry?.kind === "handoff" ? entry.handoff : undefined;
  const restored = recorded?.restored ?? (entry?.kind === "start" ? [] : restoredPaths(state, handoff));
  const isTaken = isFirst || (!entry && state.digests?.includes(digest));
  const since = isTaken ? undefined : checkpointMet(state, handoff, entry);
  const unapplied = unappliedPaths(state, handoff, await contractOf(runtime, state), since);
  return { ...answer(state, restored), ...(unapplied.length > 0 && { unapplied }) };
}

/** An object's change goes with its last step that did not fail, or else with an entry of its own. */
function checkpointMet(state: SessionState, { steps }: Handoff, last: Entry | undefined): number {
  if (!last || (steps.length > 0 && steps.every(({ status }) => status === "failed"))) return state.seq;
  const carrier = last.kind === "handoff" ? last : state.step_log.findLast(({ status }) => status !== "failed");
  return (carrier?.seq ?? last.seq) - 1;
}

function answer(state: SessionState, restored: string[]): HandoffAnswer {
  return { ...toSession(state), restored };
}

function withContextErrors(handoff: Handoff): FieldError[] {
  const isAnchor = ({ path }: FieldError): boolean => path === "" || path === "/session_id";
  const { errors } = handoff;
  return [...errors.filter(isAnchor), ...contextErrors(handoff), ...errors.filter((error) => !isAnchor(error))];
}

interface Receipt {
  review_id: string;
  request_hash: string;
}

/** With no session to hold the key, the review's id is made from it. */
function receiptOf({ idempotencyKey }: Caller, { session_id }: Handoff, request: object): Receipt | undefined {
  if (idempotencyKey === undefined) return undefined;
  const review_id = `rev_${shortHash(`${session_id ?? ""}\n${idempotencyKey}`).slice(0, 21)}`;
  return { review_id, request_hash: shortHash(canonicalJson(request)) };
}

async function repeatIfKept({ database }: Runtime, { review_id, request_hash }: Receipt): Promise<void> {
  const row = await database.prisma.review.findUnique({ where: { review_id }, select: { evidence: true } });
  if (!row) return;
  const kept = parseStored<KeptHandoff>(row.evidence);
  throw kept.request_hash === request_hash ? brokenHandoff(kept) : keyReused();
}

/** Keeps an object that no session can take as a review, and returns the refusal that names it. */
async function keep(
  runtime: Runtime,
  { handoff, to, raw }: Arrival,
  query: HandoffQuery,
  errors: FieldError[],
  receipt: Receipt | undefined,
): Promise<Refusal> {
  const opening = unattachedOpening(receipt?.review_id ?? newId("rev"), handoff, to, errors);
  const kept: KeptHandoff = { ...opening, request_hash: receipt?.request_hash };
  const { review_id, kind, agent } = opening;
  const masking = await maskerOfHandoff(runtime, raw);
  const paths = new Set(errors.map(({ path }) => path.replace(/\/\d+/g, "/#")));
  const pipeline = handoff.pipeline ?? query.pipeline;
  const created_at = new Date().toISOString();
  const matter = { pipeline: pipeline ?? null, kind, agent, values: () => handoff.payload ?? {}, asksYesOrNo: false };
  const { count } = await runtime.database.prisma.review.createMany({
    data: {
      review_id,
      pipeline,
      kind,
      status: "open",
      cause: sha256(JSON.stringify([pipeline, kind, to, ...paths])).slice(0, 16),
      ...keptText(kept, raw, masking),
      agent,
      evidence: stringifyJson(kept),
      raw,
      created_at,
      ...ruleOn(await runtime.rulebook.current(), opening, matter, created_at),
    },
    skipDuplicates: true,
  });
  await remaskIfLate(runtime, masking.version, { sessions: [], reviews: [review_id] });
  if (count === 0 && receipt) await repeatIfKept(runtime, receipt);
  runtime.changes.announce({ reviews: true });
  return brokenHandoff(kept);
}

function brokenHandoff({ review_id, errors = [] }: KeptHandoff): Refusal {
  const detail = `No session could take this handoff: ${listErrors(errors)}. It is kept on review ${review_id}, where a person can attach it to one.`;
  return new Refusal("broken_handoff", detail, { errors, review_id });
}
