import { effectAnswer, effectRequest, heartbeatAnswer, leaseAnswer, leaseRequest } from "../../core/protocol/lease.ts";
import {
  askedQuestions,
  askQuestionsRequest,
  findAnswerRequest,
  foundAnswer,
} from "../../core/protocol/stage-questions.ts";
import { leaseLost } from "../../core/session/guards.ts";
import { operation } from "../http/operation.ts";
import type { Scope } from "../http/scope.ts";
import { aSession, pipelineInBody } from "../http/scope.ts";
import { askQuestions, lookUpAnswer } from "./questions.ts";
import { selectLease } from "./sql.ts";
import { leaseStages } from "./taking.ts";
import { heartbeat, recordEffect, releaseLease } from "./writes.ts";

const aLease: Scope<"lease_id"> = {
  params: ["lease_id"],
  async keep(limit, { params }) {
    const row = await selectLease(limit.runtime.database.pool, params.lease_id);
    if (row && !(await limit.coversSession(row.session_id))) throw leaseLost();
  },
};

export const leaseRoutes = {
  lease: operation({
    permission: "work",
    scope: pipelineInBody,
    method: "POST",
    route: {
      id: "leaseStages",
      path: "/leases",
      summary: "Lease stages that are due, waiting for some if there are none",
      statuses: { 200: "The leases, which may be none" },
    },
    body: leaseRequest,
    answer: leaseAnswer,
    handle: async ({ runtime, caller, body, signal }) => ({
      items: await leaseStages(runtime, caller, body, signal()),
    }),
  }),
  heartbeat: operation({
    permission: "work",
    scope: aLease,
    method: "POST",
    route: {
      id: "heartbeatLease",
      path: "/leases/{id}/heartbeat",
      summary: "Keep a lease for another lease_ms",
      statuses: { 200: "Kept" },
      refusals: ["lease_lost"],
    },
    answer: heartbeatAnswer,
    handle: ({ runtime, params }) => heartbeat(runtime, params.lease_id),
  }),
  release: operation({
    permission: "work",
    scope: aLease,
    method: "DELETE",
    route: {
      id: "releaseLease",
      path: "/leases/{id}",
      summary: "Give a lease back, so that another worker can run the stage now",
      statuses: { 204: "The lease has ended" },
    },
    handle: ({ runtime, params }) => releaseLease(runtime, params.lease_id),
  }),
  findAnswer: operation({
    permission: "work",
    scope: aSession,
    method: "POST",
    route: {
      id: "findAnswer",
      path: "/sessions/{id}/answers",
      summary: "Find the answer that covers a leased stage's question. It changes nothing",
      statuses: { 200: "A yes, a no, or that the question is open" },
      refusals: ["lease_lost", "stale_epoch"],
    },
    body: findAnswerRequest,
    answer: foundAnswer,
    handle: ({ runtime, params, body }) => lookUpAnswer(runtime, params.session_id, body),
  }),
  askQuestions: operation({
    permission: "work",
    scope: aSession,
    method: "POST",
    route: {
      id: "askQuestions",
      path: "/sessions/{id}/questions",
      summary: "End a lease with its stage's open questions",
      statuses: { 201: "Each has a review. Or the stage keeps changing its questions, and its step has failed" },
      refusals: ["lease_lost", "stale_epoch"],
    },
    body: askQuestionsRequest,
    answer: askedQuestions,
    handle: ({ runtime, caller, params, body }) => askQuestions(runtime, caller, params.session_id, body),
  }),
  recordEffect: operation({
    permission: "work",
    scope: aSession,
    method: "POST",
    route: {
      id: "recordEffect",
      path: "/sessions/{id}/effects",
      summary: "Record something done to the outside world. It is kept even where the answer is 409",
      statuses: { 201: "Recorded" },
      refusals: ["lease_lost", "stale_epoch"],
    },
    body: effectRequest,
    answer: effectAnswer,
    handle: ({ runtime, caller, params, body }) => recordEffect(runtime, caller, params.session_id, body),
  }),
};
