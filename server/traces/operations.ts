import { traceAnswer, traceRequest } from "../../core/protocol/traces.ts";
import { operation } from "../http/operation.ts";
import { receiveTraces } from "./receive.ts";

export const traceRoutes = {
  /** `server/http/otlp.ts` serves it at /v1/traces too, as exporters expect. */
  record: operation({
    permission: "work",
    // A batch may hold traces of several pipelines, so each is kept to the key's own as it is recorded.
    scope: { params: [], keep: () => undefined },
    method: "POST",
    route: {
      id: "recordTraces",
      path: "/traces",
      summary: "Record OpenTelemetry spans, and say which sessions they went to",
      statuses: { 200: "Recorded, but for any that are listed as rejected" },
    },
    body: traceRequest,
    answer: traceAnswer,
    handle: ({ runtime, caller, body }) => receiveTraces(runtime, caller, body),
  }),
};
