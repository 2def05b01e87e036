import { parseRequest } from "../../../../core/protocol/parse.ts";
import { pipelineAddress, pipelineDefinition, pipelineVersion } from "../../../../core/protocol/pipeline.ts";
import { registerPipeline } from "../../../commands/pipelines.ts";
import { getPipelineVersion } from "../../../queries/pipelines.ts";
import { createdOrFound, ok, type Route, route } from "../route.ts";

export const pipelineRoutes: Route[] = [
  route({
    id: "registerPipeline",
    method: "PUT",
    path: "/pipelines/{name}/versions/{version}",
    summary: "Register a pipeline version, which then never changes",
    body: pipelineDefinition,
    answer: pipelineVersion,
    statuses: { 201: "Registered", 200: "It was registered before, with the same definition" },
    refusals: ["version_exists", "invalid_pipeline"],
    handle: async ({ runtime, params, body }) => {
      const { name, version } = parseRequest(pipelineAddress, params);
      return createdOrFound(await registerPipeline(runtime, name, version, body));
    },
  }),
  route({
    id: "getPipelineVersion",
    method: "GET",
    path: "/pipelines/{name}/versions/{version}",
    summary: "Read a pipeline version",
    answer: pipelineVersion,
    statuses: { 200: "The version" },
    handle: async ({ runtime, params }) => ok(await getPipelineVersion(runtime, params.name, params.version)),
  }),
];
