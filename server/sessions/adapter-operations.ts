import { baseAnswer, baseQuery, recordAnswer, recordRequest } from "../../core/protocol/record.ts";
import { usageRequest } from "../../core/protocol/usage.ts";
import { operation } from "../http/operation.ts";
import { aSession, aSessionOrNew } from "../http/scope.ts";
import { readHead } from "../store/state.ts";
import { baseIn } from "./bases.ts";
import { addRecords, addUsage, hearHeartbeat } from "./records.ts";

export const adapterRoutes = {
  addRecords: operation({
    permission: "work",
    scope: aSessionOrNew,
    method: "POST",
    route: {
      id: "addRecords",
      path: "/sessions/{id}/records",
      summary: "For adapters: record what an outside engine did, with its own state, starting the session if need be",
      statuses: { 201: "Recorded, all in one commit" },
      refusals: [
        "stale_seq",
        "session_exists",
        "session_waiting",
        "session_ended",
        "illegal_transition",
        "patch_failed",
      ],
    },
    body: recordRequest,
    answer: recordAnswer,
    handle: ({ runtime, caller, params, body }) => addRecords(runtime, caller, params.session_id, body),
  }),
  base: operation({
    permission: "read",
    scope: aSession,
    method: "GET",
    route: {
      id: "findBase",
      path: "/sessions/{id}/base",
      summary: "For adapters: find the newest entry from which an engine can read on without those before it",
      statuses: { 200: "Where to read from, with the payload there" },
    },
    query: baseQuery,
    answer: baseAnswer,
    handle: async ({ runtime, params, query }) =>
      baseIn(runtime, (await readHead(runtime, params.session_id)).state, query),
  }),
  addUsage: operation({
    permission: "work",
    scope: aSession,
    method: "POST",
    route: {
      id: "addUsage",
      path: "/sessions/{id}/usage",
      summary: "Record tokens that no step accounts for",
      statuses: { 204: "Recorded, whatever the session's status" },
      refusals: ["illegal_transition"],
    },
    body: usageRequest,
    handle: ({ runtime, caller, params, body }) => addUsage(runtime, caller, params.session_id, body),
  }),
  heartbeat: operation({
    permission: "work",
    scope: aSession,
    method: "POST",
    route: {
      id: "heartbeatSession",
      path: "/sessions/{id}/heartbeat",
      summary: "For adapters: say that a process is still at work on the session",
      statuses: { 204: "Heard. If the session had stalled, that review is closed" },
      refusals: ["illegal_transition"],
    },
    handle: ({ runtime, caller, params }) => hearHeartbeat(runtime, caller, params.session_id),
  }),
};
