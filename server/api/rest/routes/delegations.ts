import { pageOf, pageQuery } from "../../../../core/protocol/common.ts";
import {
  artifactAnswer,
  artifactRequest,
  delegation,
  delegationRequest,
  delegationSummary,
  systemMessage,
  systemMessageQuery,
} from "../../../../core/protocol/delegation.ts";
import { getDelegation, getSystemMessage, listDelegations } from "../../../delegations/reads.ts";
import { createDelegation, returnArtifact } from "../../../delegations/writes.ts";
import { created, createdOrFound, ok, type Route, route } from "../../../http/operation.ts";

export const delegationRoutes: Route[] = [
  route({
    id: "createDelegation",
    rule: "work",
    method: "POST",
    path: "/sessions/{id}/delegations",
    summary: "Make a handoff spec for a sub-agent from some paths of a checkpoint",
    body: delegationRequest,
    answer: delegation,
    statuses: { 201: "Made", 200: "The delegation that stands under this key" },
    refusals: ["session_ended", "stale_delegation"],
    handle: async ({ runtime, caller, params, body }) =>
      createdOrFound(await createDelegation(runtime, caller, params.id, body)),
  }),
  route({
    id: "listDelegations",
    rule: "read",
    method: "GET",
    path: "/sessions/{id}/delegations",
    summary: "List a session's delegations, oldest first",
    query: pageQuery,
    answer: pageOf(delegationSummary),
    statuses: { 200: "A page" },
    handle: async ({ runtime, params, query }) => ok(await listDelegations(runtime, params.id, query)),
  }),
  route({
    id: "getDelegation",
    rule: "read",
    method: "GET",
    path: "/delegations/{id}",
    summary: "Read a delegation with its spec, its prompt and its latest artifact",
    answer: delegation,
    statuses: { 200: "The delegation" },
    handle: async ({ runtime, params }) => ok(await getDelegation(runtime, params.id)),
  }),
  route({
    id: "returnArtifact",
    rule: "work",
    method: "POST",
    path: "/delegations/{id}/artifact",
    summary: "Return a sub-agent's artifact: it is merged if it meets every criterion, and otherwise reviewed",
    body: artifactRequest,
    answer: artifactAnswer,
    statuses: { 201: "Merged, or in review" },
    refusals: [
      "already_merged",
      "stale_delegation",
      "session_waiting",
      "session_ended",
      "lease_lost",
      "payload_too_large",
    ],
    handle: async ({ runtime, caller, params, body }) =>
      created(await returnArtifact(runtime, caller, params.id, body)),
  }),
  route({
    id: "getSystemMessage",
    rule: "read",
    method: "GET",
    path: "/sessions/{id}/system-message",
    summary: "Render some paths of the payload as a system message; repeat `path` for each",
    query: systemMessageQuery,
    answer: systemMessage,
    statuses: { 200: "The message" },
    handle: async ({ runtime, params, query }) => ok(await getSystemMessage(runtime, params.id, query)),
  }),
];
