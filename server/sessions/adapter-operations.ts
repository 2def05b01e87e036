import { resumeRequest, resumeValues } from "../../core/protocol/interrupt.ts";
import { baseAnswer, baseQuery, recordAnswer, recordRequest } from "../../core/protocol/record.ts";
import { usageRequest } from "../../core/protocol/usage.ts";
import { operation } from "../http/operation.ts";
import { aSession, keepToSessionOrStart } from "../http/scope.ts";
import { findBase } from "./bases.ts";
import { getResumeValues } from "./interrupts.ts";
import { addRecords, addUsage, hearHeartbeat } from "./records.ts";

export const adapterRoutes = {
  addRecords: operation({
    permission: "work",
    scope: {
      ...aSession,
      keep: (limit, { params, body }) =>
        body.user_context ? keepToSessionOrStart(limit, params.session_id, body) : limit.session(params.session_id),
    },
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
    handle: ({ runtime, params, query }) => findBase(runtime, params.session_id, query),
  }),
  resumeValues: operation({
    permission: "work",
    scope: aSession,
    method: "POST",
    route: {
      id: "getResumeValues",
      path: "/sessions/{id}/resume-values",
      summary: "For LangGraph: get the resume value of each of these interrupts that people have answered",
      statuses: { 200: "Those that are ready. Nothing is changed" },
    },
    body: resumeRequest,
    answer: resumeValues,
    handle: ({ runtime, params, body }) => getResumeValues(runtime, params.session_id, body),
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
    },
    handle: ({ runtime, caller, params }) => hearHeartbeat(runtime, caller, params.session_id),
  }),
};
