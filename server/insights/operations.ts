import { insights, insightsQuery } from "../../core/protocol/reviews/insights.ts";
import { operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import { getInsights } from "./reads.ts";

export const figures = {
  get: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "getInsights",
      path: "/insights",
      summary: "Failures over time, the queue's age, time to decision and the share recovered",
      statuses: { 200: "The figures" },
    },
    query: insightsQuery,
    answer: insights,
    handle: ({ runtime, query }) => getInsights(runtime, query),
  }),
};
