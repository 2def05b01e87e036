import { insights, insightsQuery } from "../../../../core/protocol/reviews/insights.ts";
import { ok, type Route, route } from "../../../http/operation.ts";
import { getInsights } from "../../../insights/reads.ts";

export const insightRoutes: Route[] = [
  route({
    id: "getInsights",
    rule: "view",
    method: "GET",
    path: "/insights",
    summary: "Failures over time, the queue's age, time to decision and the share recovered",
    query: insightsQuery,
    answer: insights,
    statuses: { 200: "The figures" },
    handle: async ({ runtime, query }) => ok(await getInsights(runtime, query)),
  }),
];
