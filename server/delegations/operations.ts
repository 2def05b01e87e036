import { pageOf, pageQuery } from "../../core/protocol/common.ts";
import {
  artifactAnswer,
  artifactRequest,
  delegation,
  delegationRequest,
  delegationSummary,
  systemMessage,
  systemMessageQuery,
} from "../../core/protocol/delegation.ts";
import { createdOrFound, operation } from "../http/operation.ts";
import type { Scope } from "../http/scope.ts";
import { aSession } from "../http/scope.ts";
import type { Runtime } from "../runtime.ts";
import { getDelegation, getSystemMessage, listDelegations } from "./reads.ts";
import { createDelegation, returnArtifact } from "./writes.ts";

const aDelegation: Scope<"delegation_id"> = {
  params: ["delegation_id"],
  async keep(limit, { params: { delegation_id } }) {
    const session = await sessionOf(limit.runtime, delegation_id);
    if (!limit.covers(session?.pipeline)) throw limit.missing(`delegation ${delegation_id}`);
  },
  session: async (runtime, { params }) => (await sessionOf(runtime, params.delegation_id))?.session_id,
};

function sessionOf(
  { database }: Runtime,
  delegation_id: string,
): Promise<{ session_id: string; pipeline: string | null } | null> {
  const select = { session_id: true, pipeline: true };
  return database.prisma.delegation.findUnique({ where: { delegation_id } }).session({ select });
}

export const delegations = {
  list: operation({
    permission: "read",
    scope: aSession,
    method: "GET",
    route: {
      id: "listDelegations",
      path: "/sessions/{id}/delegations",
      summary: "List a session's delegations, oldest first",
      statuses: { 200: "A page" },
    },
    query: pageQuery,
    answer: pageOf(delegationSummary),
    handle: ({ runtime, params, query }) => listDelegations(runtime, params.session_id, query),
  }),
  get: operation({
    permission: "read",
    scope: aDelegation,
    method: "GET",
    route: {
      id: "getDelegation",
      path: "/delegations/{id}",
      summary: "Read a delegation with its spec, its prompt and its latest artifact",
      statuses: { 200: "The delegation" },
    },
    answer: delegation,
    handle: ({ runtime, params }) => getDelegation(runtime, params.delegation_id),
  }),
};

export const delegationRoutes = {
  create: operation({
    permission: "work",
    scope: aSession,
    method: "POST",
    route: {
      id: "createDelegation",
      path: "/sessions/{id}/delegations",
      summary: "Make a handoff spec for a sub-agent from some paths of a checkpoint",
      statuses: { 201: "Made", 200: "The delegation that stands under this key" },
      refusals: ["session_ended", "stale_delegation"],
    },
    body: delegationRequest,
    answer: delegation,
    handle: ({ runtime, caller, params, body }) =>
      createdOrFound(createDelegation(runtime, caller, params.session_id, body)),
  }),
  returnArtifact: operation({
    permission: "work",
    scope: aDelegation,
    method: "POST",
    route: {
      id: "returnArtifact",
      path: "/delegations/{id}/artifact",
      summary: "Return a sub-agent's artifact: it is merged if it meets every criterion, and otherwise reviewed",
      statuses: { 201: "Merged, or in review" },
      refusals: [
        "already_merged",
        "stale_delegation",
        "session_waiting",
        "session_ended",
        "lease_lost",
        "payload_too_large",
      ],
    },
    body: artifactRequest,
    answer: artifactAnswer,
    handle: ({ runtime, caller, params, body }) => returnArtifact(runtime, caller, params.delegation_id, body),
  }),
  systemMessage: operation({
    permission: "read",
    scope: aSession,
    method: "GET",
    route: {
      id: "getSystemMessage",
      path: "/sessions/{id}/system-message",
      summary: "Render some paths of the payload as a system message; repeat `path` for each",
      statuses: { 200: "The message" },
    },
    query: systemMessageQuery,
    answer: systemMessage,
    handle: ({ runtime, params, query }) => getSystemMessage(runtime, params.session_id, query),
  }),
};
