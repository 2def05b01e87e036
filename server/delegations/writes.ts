import { decideArtifact } from "../../core/delegation/artifact.ts";
import { checkCriteria } from "../../core/delegation/criteria.ts";
import { renderSpec } from "../../core/delegation/prompt.ts";
import { buildSpec } from "../../core/delegation/spec.ts";
import { returnedArtifact, statusAtHead } from "../../core/delegation/standing.ts";
import { shorten } from "../../core/json/describe.ts";
import { canonicalJson } from "../../core/json/equal.ts";
import { parsePointer } from "../../core/json/pointer.ts";
import { stringifyJson } from "../../core/json/text.ts";
import type {
  ArtifactAnswer,
  ArtifactRequest,
  Delegation,
  DelegationRequest,
  HandoffSpec,
} from "../../core/protocol/delegation.ts";
import { invalidField, keyReused, Refusal } from "../../core/refusal.ts";
import { refuseIfEnded, refuseIfFenced, refuseIfWaiting } from "../../core/session/guards.ts";
import { isLive, type SessionState, toSession } from "../../core/session/state.ts";
import { refuseIfTraced } from "../../core/session/traced.ts";
import type { Caller } from "../caller.ts";
import type { Delegation as DelegationRow } from "../db/generated/client.ts";
import { refuseAgentsWorkOn } from "../four-eyes/limits.ts";
import { newId, shortHash } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { contractOf, readCheckpoint, readHead } from "../store/state.ts";
import type { Created } from "../store/write.ts";
import { write } from "../store/write.ts";
import { type DelegationFacts, delegationAsMade, editedPaths, readDelegationRow, toDelegation } from "./reads.ts";
import { countTokens } from "./tokens.ts";

/** Delegating changes nothing in the session, so it adds no entry and outdates nobody's `expected_seq`. */
export async function createDelegation(
  runtime: Runtime,
  caller: Caller,
  session_id: string,
  request: DelegationRequest,
): Promise<Created<Delegation>> {
  await refuseAgentsWorkOn(runtime, caller, session_id);
  const { idempotencyKey } = caller;
  const table = runtime.database.prisma.delegation;
  const request_hash = shortHash(canonicalJson(request));
  const delegation_id =
    idempotencyKey === undefined ? newId("dlg") : `dlg_${shortHash(`${session_id}\n${idempotencyKey}`)}`;
  const earlier = await table.findUnique({ where: { delegation_id } });
  if (earlier) return firstAnswer(earlier, request_hash);

  const { state: head } = await readHead(runtime, session_id);
  const checkpoint = await checkpointToDelegate(runtime, head, request);
  const spec = buildSpec(checkpoint.payload, request);
  const specText = stringifyJson(spec);
  const resumed = await findEarlier(runtime, head, request, specText);
  if (resumed) return { value: resumed, created: false };

  const facts = stringifyJson(await factsOf(checkpoint, request, spec));
  const row = {
    delegation_id,
    session_id,
    key: request.key ?? null,
    request_hash,
    facts,
    spec: specText,
    created_at: new Date(),
  };
  const { count } = await table.createMany({ data: row, skipDuplicates: true });
  if (count === 0) return firstAnswer(await readDelegationRow(runtime, delegation_id), request_hash);
  runtime.changes.announce({ session: session_id });
  return firstAnswer(row, request_hash);
}

function firstAnswer(row: DelegationRow, requestHash: string): Created<Delegation> {
  if (row.request_hash === requestHash) return { value: delegationAsMade(row), created: true };
  throw keyReused();
}

async function checkpointToDelegate(
  runtime: Runtime,
  head: SessionState,
  request: DelegationRequest,
): Promise<SessionState> {
  const { at = head.seq, agent, stage } = request;
  refuseIfTraced(head);
  refuseIfEnded(head);
  if (at > head.seq) throw invalidField("/at", `must be a checkpoint of this session, 0 to ${head.seq}`);
  const stages = (await contractOf(runtime, head))?.stages;
  if (stages?.has(agent)) throw invalidField("/agent", "is a stage of the pipeline: give the sub-agent its own name");
  if (stage !== undefined && stages?.has(stage) === false) throw invalidField("/stage", "is no stage of the pipeline");
  await refuseIfOutdated(runtime, head, { at, paths: request.paths });
  return at === head.seq ? head : readCheckpoint(runtime, head.session_id, at);
}

/** The delegation that an earlier run of the stage made under this key, if it still stands. */
async function findEarlier(
  runtime: Runtime,
  head: SessionState,
  { key, agent, into }: DelegationRequest,
  specText: string,
): Promise<Delegation | undefined> {
  if (key === undefined) return undefined;
  const row = await runtime.database.prisma.delegation.findFirst({
    where: { session_id: head.session_id, key },
    orderBy: { created_at: "desc" },
  });
  const found = row && (await toDelegation(runtime, row, head));
  if (!found || found.status === "stale" || found.agent !== agent || found.into !== into) return undefined;
  if (found.status === "open") return row.spec === specText ? found : undefined;
  const inputs = found.paths.filter((path) => parsePointer(path)[0] !== into);
  const returnedAt = returnedArtifact(head, found.delegation_id)?.seq ?? found.at;
  return (await editedPaths(runtime, head, returnedAt, inputs)).length === 0 ? found : undefined;
}

async function factsOf(
  checkpoint: SessionState,
  request: DelegationRequest,
  spec: HandoffSpec,
): Promise<DelegationFacts> {
  const { session_id, pipeline_version, user_context, step_log, payload } = toSession(checkpoint);
  const history = await countTokens(stringifyJson({ session_id, pipeline_version, user_context, step_log, payload }));
  const prompt = await countTokens(renderSpec(spec));
  const tokens = { spec: prompt.count, history: history.count, estimated: prompt.estimated || history.estimated };
  const { agent, stage = null, into, paths, intent } = request;
  return { at: checkpoint.seq, agent, stage, into, paths, title: shorten(intent, 200), tokens };
}

export async function returnArtifact(
  runtime: Runtime,
  caller: Caller,
  delegation_id: string,
  request: ArtifactRequest,
): Promise<ArtifactAnswer> {
  const row = await readDelegationRow(runtime, delegation_id);
  const facts = parseStored<DelegationFacts>(row.facts);
  const { agent, into } = facts;
  const stage = facts.stage ?? undefined;
  const results = checkCriteria(parseStored<HandoffSpec>(row.spec), request);

  const { state, entry } = await write(runtime, caller, {
    sessionId: row.session_id,
    name: "artifact",
    about: delegation_id,
    request,
    decide: async (pending) => {
      const head = pending.state;
      refuseIfMerged(head, delegation_id, facts.at);
      await refuseIfOutdated(runtime, head, facts);
      refuseIfFenced(head, stage, request);
      refuseIfWaiting(head, stage ?? agent);
      refuseIfEnded(head);
      decideArtifact(pending, { delegation_id, agent, stage, results }, into, request);
    },
  });
  const review_id = entry?.opens?.find((review) => review.delegation)?.review_id ?? null;
  const status = review_id === null ? "merged" : "in_review";
  return { status, results: entry?.delegation?.results ?? results, review_id, seq: state.seq };
}

function refuseIfMerged(head: SessionState, delegationId: string, at: number): void {
  const returned = returnedArtifact(head, delegationId);
  if (!returned?.merged) return;
  if (statusAtHead(head, delegationId, at) === "stale") throw stale(head, "has reverted this delegation's artifact");
  const detail = `An artifact was merged for this delegation at seq ${returned.seq}. Delegate again to send another.`;
  throw new Refusal("already_merged", detail, { seq: head.seq });
}

async function refuseIfOutdated(
  runtime: Runtime,
  head: SessionState,
  { at, paths }: Pick<DelegationFacts, "at" | "paths">,
): Promise<void> {
  if (!isLive(head, at)) throw stale(head, `has reverted checkpoint ${at}`);
  const edited = await editedPaths(runtime, head, at, paths);
  if (edited.length > 0) throw stale(head, `has changed ${shorten(edited.join(", "), 200)} since checkpoint ${at}`);
}

function stale({ seq, epoch }: SessionState, what: string): Refusal {
  return new Refusal("stale_delegation", `A person ${what}. Delegate again from the latest checkpoint.`, {
    seq,
    epoch,
  });
}
