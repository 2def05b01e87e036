import { z } from "zod";
import { checklist, checklistQuery, trial, trialQuery } from "../../core/protocol/checklist.ts";
import { pageOf, pageQuery } from "../../core/protocol/common.ts";
import { allOurs } from "../../core/protocol/contents.ts";
import { bulkMigrateRequest, migrateRequest, migrationResult } from "../../core/protocol/migration.ts";
import { parseRequest } from "../../core/protocol/parse.ts";
import { pipelineAddress, pipelineDefinition, pipelineVersion, pipelineWarning } from "../../core/protocol/pipeline.ts";
import type { VersionTraffic } from "../../core/protocol/pipeline-overview.ts";
import { pipelineSummary, unserved, versionSummary, workerSummary } from "../../core/protocol/pipeline-overview.ts";
import { session } from "../../core/protocol/session.ts";
import { needsTwoPeople } from "../four-eyes/limits.ts";
import { createdOrFound, operation } from "../http/operation.ts";
import { aPipeline, aSession, ownPipelines, wholeServer } from "../http/scope.ts";
import { getChecklist, tryPipeline } from "./checklist.ts";
import { migrateSession, migrateSessions } from "./migrations.ts";
import { countWithoutPipeline, getTraffic, getWorkers, listPipelines, listVersions } from "./overview.ts";
import { getPipelineVersion } from "./reads.ts";
import { acknowledgeWarning, listWarnings, registerPipeline } from "./register.ts";

const aVersion = aPipeline("version");

export const pipelines = {
  list: operation({
    permission: "read",
    scope: ownPipelines,
    method: "GET",
    route: {
      id: "listPipelines",
      path: "/pipelines",
      summary: "List pipelines by name, with their unfinished sessions and live workers",
      statuses: { 200: "A page of pipelines" },
    },
    query: pageQuery,
    answer: pageOf(pipelineSummary),
    handle: ({ runtime, query }) => listPipelines(runtime, query),
  }),
  withoutPipeline: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    answer: pipelineSummary.pick({ running: true, waiting: true, capped: true }).nullable(),
    handle: ({ runtime }) => countWithoutPipeline(runtime),
  }),
  warnings: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    answer: pipelineWarning.array(),
    handle: ({ runtime }) => listWarnings(runtime),
  }),
  acknowledge: operation({
    permission: "administer",
    scope: aVersion,
    method: "DELETE",
    handle: ({ runtime, caller, params }) => acknowledgeWarning(runtime, caller, params.name, params.version),
  }),
  needsTwoPeople: operation({
    permission: "view",
    scope: aVersion,
    method: "GET",
    answer: z.boolean(),
    handle: async ({ runtime, params }) =>
      needsTwoPeople(runtime, (await runtime.pipelines.contract(params.name, params.version)) ?? null),
  }),
  versions: operation({
    permission: "read",
    scope: aPipeline(),
    method: "GET",
    route: {
      id: "listPipelineVersions",
      path: "/pipelines/{name}/versions",
      summary: "List a pipeline's versions, newest first",
      statuses: { 200: "A page of versions" },
    },
    query: pageQuery,
    answer: pageOf(versionSummary),
    handle: ({ runtime, params, query }) =>
      listVersions(runtime, parseRequest(pipelineAddress.pick({ name: true }), params).name, query),
  }),
  version: operation({
    permission: "read",
    scope: aVersion,
    method: "GET",
    route: {
      id: "getPipelineVersion",
      path: "/pipelines/{name}/versions/{version}",
      summary: "Read a pipeline version",
      statuses: { 200: "The version" },
    },
    answer: pipelineVersion,
    handle: ({ runtime, params }) => getPipelineVersion(runtime, params.name, params.version),
  }),
  traffic: operation({
    permission: "view",
    scope: aVersion,
    method: "GET",
    answer: allOurs<VersionTraffic>(),
    handle: ({ runtime, params }) => getTraffic(runtime, params.name, params.version),
  }),
  workers: operation({
    permission: "view",
    scope: aPipeline(),
    method: "GET",
    answer: z.object({ workers: z.array(workerSummary), unserved: z.array(unserved) }),
    handle: ({ runtime, params }) => getWorkers(runtime, params.name),
  }),
  checklist: operation({
    permission: "read",
    scope: aPipeline(),
    method: "GET",
    route: {
      id: "getChecklist",
      path: "/pipelines/{name}/checklist",
      summary: "Judge a pipeline and its recent sessions by the handoff checklist",
      statuses: { 200: "The seven points, each with its evidence" },
    },
    query: checklistQuery,
    answer: checklist,
    handle: ({ runtime, params, query }) => getChecklist(runtime, { ...query, pipeline: params.name }),
  }),
  checklistWithoutPipeline: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    query: checklistQuery,
    answer: checklist,
    handle: ({ runtime, query }) => getChecklist(runtime, { ...query, pipeline: null }),
  }),
  migrate: operation({
    permission: "operate",
    scope: aPipeline(),
    method: "POST",
    route: {
      id: "migrateSessions",
      path: "/pipelines/{name}/migrate",
      summary: "Migrate a page of a pipeline's unfinished sessions; send next_cursor for the next",
      statuses: { 200: "What happened to each" },
    },
    body: bulkMigrateRequest,
    answer: pageOf(migrationResult),
    keepsAnswer: true,
    handle: ({ runtime, caller, params, body }) => migrateSessions(runtime, caller, params.name, body),
  }),
};

export const pipelineRoutes = {
  migrateSession: operation({
    permission: "operate",
    scope: aSession,
    method: "POST",
    route: {
      id: "migrateSession",
      path: "/sessions/{id}/migrate",
      summary: "Move a session to another version of its pipeline",
      statuses: { 200: "The session on that version, or with dry_run as it would be" },
      refusals: ["illegal_transition", "stale_seq", "unknown_pipeline", "no_migration", "contract_violation"],
    },
    body: migrateRequest,
    answer: session,
    handle: ({ runtime, caller, params, body }) => migrateSession(runtime, caller, params.session_id, body),
  }),
  register: operation({
    permission: "work",
    scope: aVersion,
    method: "PUT",
    route: {
      id: "registerPipeline",
      path: "/pipelines/{name}/versions/{version}",
      summary: "Register a pipeline version, which then never changes",
      statuses: { 201: "Registered", 200: "It was registered before, with the same definition" },
      refusals: ["version_exists", "invalid_pipeline"],
    },
    body: pipelineDefinition,
    answer: pipelineVersion,
    handle: ({ runtime, caller, params, body }) => {
      const { name, version } = parseRequest(pipelineAddress, params);
      return createdOrFound(registerPipeline(runtime, caller, name, version, body));
    },
  }),
  try: operation({
    permission: "read",
    scope: aPipeline(),
    method: "POST",
    route: {
      id: "tryPipeline",
      path: "/pipelines/{name}/try",
      summary: "Replay recent sessions through a definition, without registering it or writing anything",
      statuses: { 200: "Whether the sessions fit it" },
      refusals: ["invalid_pipeline"],
    },
    query: trialQuery,
    body: pipelineDefinition,
    answer: trial,
    handle: ({ runtime, caller, params, query, body }) => tryPipeline(runtime, caller, params.name, body, query),
  }),
};
