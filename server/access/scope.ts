import type { Json } from "../../core/json/json.ts";
import type { Rule } from "../../core/protocol/access.ts";
import type { AttachRequest, Candidate } from "../../core/protocol/handoff.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Identity } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { Limit } from "./scope-checks.ts";

/** A list's query, which for a limited key also carries its pipelines. */
export type Within<Query> = Query & { within?: string[] };

/** The fields that some route's scope reads, after that route's own schemas have checked them. */
interface Asked {
  params: Record<"id" | "name" | "system" | "external_id", string>;
  query: Within<{ pipeline?: string }>;
  body: Within<AttachRequest & { cause: string; external_id: string; review_ids: string[]; release?: string }>;
}

type Scope = "closed" | ((limit: Limit, asked: Asked) => void | Promise<void>);

const session: Scope = (limit, { params }) => limit.session(params.id);
const sessionToWrite: Scope = (limit, { params }) => limit.sessionToWrite(params.id);
const review: Scope = (limit, { params }) => limit.reviews([params.id]);
const delegation: Scope = (limit, { params }) => limit.delegation(params.id);
const lease: Scope = (limit, { params }) => limit.lease(params.id);
const fix: Scope = (limit, { params }) => limit.fix(params.id);
const pipelineInPath: Scope = (limit, { params }) => limit.named(params.name);
const pipelineInBody: Scope = (limit, { body }) => limit.named(body.pipeline);
const filtered: Scope = (limit, { query }) => {
  query.within = limit.pipelines;
};

/** How each route, by its id, keeps a limited key to its pipelines. A route that is not here is closed to such keys. */
const SCOPES: Record<string, Scope> = {
  startSession: pipelineInBody,
  listSessions: filtered,
  getSession: session,
  listEntries: session,
  exportSession: session,
  diffCheckpoints: session,
  getBlame: session,
  revealSecret: session,
  waitForSession: session,
  recordStep: sessionToWrite,
  // Each of its steps is checked as `recordStep`.
  recordSteps: () => undefined,
  recordEffect: session,
  changeSession: session,
  forkSession: session,
  cancelSession: session,
  migrateSession: session,
  listFirstApprovals: session,
  giveSecondApproval: session,
  dismissApproval: session,
  commentOnSession: session,
  listSessionComments: session,
  followSession: session,
  runSession: session,
  saveDraft: session,
  dropDraft: session,
  proposeDraft: session,
  // A session that is imported, or that an outside engine drives, has no pipeline.
  importSession: "closed",
  addRecords: "closed",

  openReview: session,
  listReviews: filtered,
  getReview: review,
  decideReview: review,
  claimReview: review,
  releaseClaim: review,
  commentOnReview: review,
  listReviewComments: review,
  triageReviews: (limit, { body }) => limit.reviews(body.review_ids),
  claimNextReview: async (limit, { body }) => {
    if (body.release !== undefined) await limit.reviews([body.release]);
    body.within = limit.pipelines;
  },

  sendHandoff: (limit, { query, body }) => limit.handoff(query, body as unknown as Json),
  attachHandoff: async (limit, { params, body }) => {
    await limit.reviews([params.id]);
    if (body.session_id === undefined) limit.named(body.pipeline);
    else await limit.session(body.session_id);
  },

  listPipelines: filtered,
  listPipelineVersions: pipelineInPath,
  registerPipeline: pipelineInPath,
  getPipelineVersion: pipelineInPath,
  migrateSessions: pipelineInPath,
  getChecklist: pipelineInPath,
  tryPipeline: pipelineInPath,

  leaseStages: pipelineInBody,
  heartbeatLease: lease,
  releaseLease: lease,

  createDelegation: session,
  listDelegations: session,
  getSystemMessage: session,
  getDelegation: delegation,
  returnArtifact: delegation,

  listExternalIds: session,
  findByExternalId: (limit, { params }) => limit.externalId(params.system, params.external_id),
  setExternalId: async (limit, { params, body }) => {
    await limit.session(params.id);
    await limit.externalIdToTake(params.system, body.external_id);
  },

  listCauses: (limit, { query }) => limit.namedOrOnly(query),
  createFix: (limit, { body }) => limit.cause(body.cause),
  getFix: fix,
  listFixResults: fix,
  stopFix: fix,
  resumeFix: fix,
  listFixes: "closed",
  saveFix: "closed",
  listSavedFixes: "closed",
  deleteSavedFix: "closed",

  listAudit: "closed",
  listAuditFeed: "closed",
  exportAudit: "closed",
  verifySessions: "closed",
  getInsights: "closed",
};

interface Declared {
  id: string;
  rule: Rule;
}

export function scopeOf({ id, rule }: Declared): Scope | undefined {
  return rule === "administer" ? "closed" : SCOPES[id];
}

/** For whatever concerns the whole server. */
export function refuseIfLimited({ pipelines }: Identity): void {
  if (!pipelines) return;
  throw new Refusal("forbidden", `This needs a key without a limit, and yours is limited to ${pipelines.join(", ")}.`);
}

export function refuseIfClosed(caller: Identity, route: Declared): void {
  if (typeof scopeOf(route) !== "function") refuseIfLimited(caller);
}

/** Runs a route's handler, for a limited key only on what lies within its pipelines. */
export async function withinScope<Reply extends { value: unknown }>(
  route: Declared,
  call: { runtime: Runtime; caller: Identity },
  handle: () => Promise<Reply>,
): Promise<Reply> {
  const { runtime, caller } = call;
  const scope = caller.pipelines && scopeOf(route);
  if (!caller.pipelines || typeof scope !== "function") {
    refuseIfLimited(caller);
    return handle();
  }
  const limit = new Limit(runtime, caller.pipelines);
  await scope(limit, call as unknown as Asked);
  const reply = await handle();
  dropOtherCandidates(limit, reply.value);
  return reply;
}

/** A review without a session suggests sessions of any pipeline. */
function dropOtherCandidates(limit: Limit, answer: unknown): void {
  type Suggesting = { candidates?: Candidate[]; review?: Suggesting | null } | undefined;
  const suggesting = (answer as Suggesting)?.review ?? (answer as Suggesting);
  if (suggesting?.candidates)
    suggesting.candidates = suggesting.candidates.filter(({ pipeline }) => limit.covers(pipeline));
}
