import { checklist, checklistQuery, trial, trialQuery } from "../../../../core/protocol/checklist.ts";
import { pipelineDefinition } from "../../../../core/protocol/pipeline.ts";
import { ok, type Route, route } from "../../../http/operation.ts";
import { getChecklist, tryPipeline } from "../../../pipelines/checklist.ts";

export const checklistRoutes: Route[] = [
  route({
    id: "getChecklist",
    rule: "read",
    method: "GET",
    path: "/pipelines/{name}/checklist",
    summary: "Judge a pipeline and its recent sessions by the handoff checklist",
    query: checklistQuery,
    answer: checklist,
    statuses: { 200: "The seven points, each with its evidence" },
    handle: async ({ runtime, params, query }) => ok(await getChecklist(runtime, { ...query, pipeline: params.name })),
  }),
  route({
    id: "tryPipeline",
    rule: "read",
    method: "POST",
    path: "/pipelines/{name}/try",
    summary: "Replay recent sessions through a definition, without registering it or writing anything",
    query: trialQuery,
    body: pipelineDefinition,
    answer: trial,
    statuses: { 200: "Whether the sessions fit it" },
    refusals: ["invalid_pipeline"],
    handle: async ({ runtime, params, query, body }) => ok(await tryPipeline(runtime, params.name, body, query)),
  }),
];
