import { pageOf, pageQuery } from "../../../../core/protocol/common.ts";
import { bulkMigrateRequest, migrateRequest, migrationResult } from "../../../../core/protocol/migration.ts";
import { parseRequest } from "../../../../core/protocol/parse.ts";
import { pipelineAddress, pipelineDefinition, pipelineVersion } from "../../../../core/protocol/pipeline.ts";
import { pipelineSummary, versionSummary } from "../../../../core/protocol/pipeline-overview.ts";
import { session } from "../../../../core/protocol/session.ts";
import { createdOrFound, ok, type Route, route } from "../../../http/operation.ts";
import { migrateSession, migrateSessions } from "../../../pipelines/migrations.ts";
import { listPipelines, listVersions } from "../../../pipelines/overview.ts";
import { getPipelineVersion } from "../../../pipelines/reads.ts";
import { registerPipeline } from "../../../pipelines/register.ts";

export const pipelineRoutes: Route[] = [
  route({
    id: "listPipelines",
    rule: "read",
    method: "GET",
    path: "/pipelines",
    summary: "List pipelines by name, with their unfinished sessions and live workers",
    query: pageQuery,
    answer: pageOf(pipelineSummary),
    statuses: { 200: "A page of pipelines" },
    handle: async ({ runtime, query }) => ok(await listPipelines(runtime, query)),
  }),
  route({
    id: "listPipelineVersions",
    rule: "read",
    method: "GET",
    path: "/pipelines/{name}/versions",
    summary: "List a pipeline's versions, newest first",
    query: pageQuery,
    answer: pageOf(versionSummary),
    statuses: { 200: "A page of versions" },
    handle: async ({ runtime, params, query }) => {
      const { name } = parseRequest(pipelineAddress.pick({ name: true }), params);
      return ok(await listVersions(runtime, name, query));
    },
  }),
  route({
    id: "registerPipeline",
    rule: "work",
    method: "PUT",
    path: "/pipelines/{name}/versions/{version}",
    summary: "Register a pipeline version, which then never changes",
    body: pipelineDefinition,
    answer: pipelineVersion,
    statuses: { 201: "Registered", 200: "It was registered before, with the same definition" },
    refusals: ["version_exists", "invalid_pipeline"],
    handle: async ({ runtime, caller, params, body }) => {
      const { name, version } = parseRequest(pipelineAddress, params);
      return createdOrFound(await registerPipeline(runtime, caller, name, version, body));
    },
  }),
  route({
    id: "getPipelineVersion",
    rule: "read",
    method: "GET",
    path: "/pipelines/{name}/versions/{version}",
    summary: "Read a pipeline version",
    answer: pipelineVersion,
    statuses: { 200: "The version" },
    handle: async ({ runtime, params }) => ok(await getPipelineVersion(runtime, params.name, params.version)),
  }),
  route({
    id: "migrateSession",
    rule: "operate",
    method: "POST",
    path: "/sessions/{id}/migrate",
    summary: "Move a session to another version of its pipeline",
    body: migrateRequest,
    answer: session,
    statuses: { 200: "The session on that version, or with dry_run as it would be" },
    refusals: ["stale_seq", "unknown_pipeline", "no_migration", "contract_violation"],
    handle: async ({ runtime, caller, params, body }) => ok(await migrateSession(runtime, caller, params.id, body)),
  }),
  route({
    id: "migrateSessions",
    rule: "operate",
    method: "POST",
    path: "/pipelines/{name}/migrate",
    summary: "Migrate a page of a pipeline's unfinished sessions; send next_cursor for the next",
    body: bulkMigrateRequest,
    keepsAnswer: true,
    answer: pageOf(migrationResult),
    statuses: { 200: "What happened to each" },
    handle: async ({ runtime, caller, params, body }) => ok(await migrateSessions(runtime, caller, params.name, body)),
  }),
];
