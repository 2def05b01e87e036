import { z } from "zod";
import { blame, blameQuery } from "../../core/protocol/blame.ts";
import { change, pageOf, wholeNumber } from "../../core/protocol/common.ts";
import { listEntriesQuery, listedEntry } from "../../core/protocol/entry.ts";
import { mark } from "../../core/protocol/mark.ts";
import {
  cancelRequest,
  changeAnswer,
  changeRequest,
  forkRequest,
  importAnswer,
  importRequest,
  payloadNote,
  session,
  sessionQuery,
  sessionSummary,
  startRequest,
} from "../../core/protocol/session.ts";
import { createdOrFound, download, operation } from "../http/operation.ts";
import { aSession, ownPipelines, pipelineInBody, sessionNamed, wholeServer } from "../http/scope.ts";
import { waitEnd, waitQuery } from "../http/wait.ts";
import { newestOrNew } from "../pipelines/register.ts";
import { adapterRoutes } from "./adapter-operations.ts";
import { getBlame } from "./blame.ts";
import { exportSession } from "./download.ts";
import { diffCheckpoints, listEntries } from "./entries.ts";
import { importSession } from "./imports.ts";
import { listSessions } from "./list.ts";
import { getSession, waitForSession, withLastSteps } from "./reads.ts";
import { cancelSession, changeSession, forkSession, startSession } from "./writes.ts";

const last_steps = wholeNumber().optional().describe("Gives only this many of the newest steps in step_log");

export const sessions = {
  list: operation({
    permission: "read",
    scope: ownPipelines,
    method: "GET",
    route: {
      id: "listSessions",
      path: "/sessions",
      summary: "List sessions, newest first, without their payloads",
      statuses: { 200: "A page" },
    },
    query: sessionQuery,
    answer: pageOf(sessionSummary),
    handle: ({ runtime, query }) => listSessions(runtime, query),
  }),
  get: operation({
    permission: "read",
    scope: aSession,
    method: "GET",
    route: {
      id: "getSession",
      path: "/sessions/{id}",
      summary: "Read a session, or one of its checkpoints",
      statuses: { 200: "The session" },
    },
    query: z.object({ at: wholeNumber().optional().describe("The seq of a checkpoint"), last_steps }),
    answer: session,
    handle: async ({ runtime, params, query }) =>
      withLastSteps(await getSession(runtime, params.session_id, query.at), query.last_steps),
  }),
  diff: operation({
    permission: "read",
    scope: aSession,
    method: "GET",
    route: {
      id: "diffCheckpoints",
      path: "/sessions/{id}/diff",
      summary: "Compare the payloads of two checkpoints",
      statuses: { 200: "The differences" },
    },
    query: z.object({ from: wholeNumber(), to: wholeNumber() }),
    answer: z.object({ changes: z.array(change), payload_note: payloadNote }),
    handle: ({ runtime, params, query }) => diffCheckpoints(runtime, params.session_id, query.from, query.to),
  }),
  change: operation({
    permission: "operate",
    scope: aSession,
    method: "POST",
    route: {
      id: "changeSession",
      path: "/sessions/{id}/changes",
      summary: "Revert or edit a session",
      statuses: { 200: "The session, with its epoch raised" },
      refusals: [
        "illegal_transition",
        "stale_seq",
        "effects_undecided",
        "patch_failed",
        "contract_violation",
        "payload_too_large",
      ],
    },
    body: changeRequest,
    answer: changeAnswer,
    handle: ({ runtime, caller, params, body }) => changeSession(runtime, caller, params.session_id, body),
  }),
  blame: operation({
    permission: "read",
    scope: aSession,
    method: "GET",
    route: {
      id: "getBlame",
      path: "/sessions/{id}/blame",
      summary: "List who added, changed or removed a field, newest first",
      statuses: { 200: "A page" },
    },
    query: blameQuery,
    answer: blame,
    handle: ({ runtime, params, query }) => getBlame(runtime, params.session_id, query),
  }),
  fork: operation({
    permission: "operate",
    scope: sessionNamed("source_id"),
    method: "POST",
    route: {
      id: "forkSession",
      path: "/sessions/{id}/fork",
      summary: "Start a new session from one of this session's checkpoints",
      statuses: { 201: "The new session", 200: "The same request made it before" },
      refusals: ["illegal_transition", "session_exists", "patch_failed", "contract_violation", "payload_too_large"],
    },
    body: forkRequest,
    answer: session,
    handle: ({ runtime, caller, params, body }) => createdOrFound(forkSession(runtime, caller, params.source_id, body)),
  }),
  cancel: operation({
    permission: "operate",
    scope: aSession,
    method: "POST",
    route: {
      id: "cancelSession",
      path: "/sessions/{id}/cancel",
      summary: "End a session and close its reviews",
      statuses: { 200: "Cancelled" },
      refusals: ["stale_seq", "session_ended"],
    },
    body: cancelRequest,
    answer: session,
    handle: ({ runtime, caller, params, body }) => cancelSession(runtime, caller, params.session_id, body),
  }),
};

export const sessionRoutes = {
  start: operation({
    permission: "work",
    scope: pipelineInBody,
    method: "POST",
    route: {
      id: "startSession",
      path: "/sessions",
      summary: "Start a session",
      statuses: { 201: "Started", 200: "The same request started it before" },
      refusals: ["session_exists", "unknown_pipeline", "contract_violation", "payload_too_large"],
    },
    query: z.object({
      unknown_pipeline: z.literal("register").optional().describe("Registers a name that is new, without stages"),
    }),
    body: startRequest,
    answer: session,
    async handle({ runtime, caller, query, body }) {
      if (query.unknown_pipeline && body.pipeline !== undefined) await newestOrNew(runtime, caller, body.pipeline);
      return createdOrFound(startSession(runtime, caller, body));
    },
  }),
  entries: operation({
    permission: "read",
    scope: aSession,
    method: "GET",
    route: {
      id: "listEntries",
      path: "/sessions/{id}/entries",
      summary: "List a session's history, oldest first",
      statuses: { 200: "A page" },
    },
    query: listEntriesQuery,
    answer: pageOf(listedEntry),
    handle: ({ runtime, params, query }) => listEntries(runtime, params.session_id, query),
  }),
  export: operation({
    permission: "read",
    scope: aSession,
    method: "GET",
    route: {
      id: "exportSession",
      path: "/sessions/{id}/export",
      summary: "Download a session with its whole history",
      statuses: { 200: "A JSON file, streamed" },
    },
    answer: z.object({ session, entries: z.array(listedEntry), marks: z.array(mark).optional() }),
    handle: async ({ runtime, caller, params }) =>
      download(`session-${params.session_id}.json`, await exportSession(runtime, caller, params.session_id)),
  }),
  wait: operation({
    permission: "read",
    scope: aSession,
    method: "GET",
    route: {
      id: "waitForSession",
      path: "/sessions/{id}/wait",
      summary: "Wait until a session is no longer waiting",
      statuses: { 200: "The session, which is still waiting if the time ran out" },
    },
    query: waitQuery.extend({
      after_seq: wholeNumber().optional().describe("Waits for an entry after this one instead, whatever the status"),
      last_steps,
    }),
    answer: session,
    handle: async ({ runtime, params, query, signal }) =>
      withLastSteps(
        await waitForSession(runtime, params.session_id, waitEnd(query), signal(), query.after_seq),
        query.last_steps,
      ),
  }),
  // A session that is imported has no pipeline.
  import: operation({
    permission: "work",
    scope: wholeServer(),
    method: "POST",
    route: {
      id: "importSession",
      path: "/imports",
      summary: "Record a whole run that happened elsewhere",
      statuses: { 201: "Recorded", 200: "It was imported before" },
      refusals: ["session_exists", "patch_failed", "payload_too_large"],
    },
    body: importRequest,
    answer: importAnswer,
    handle: ({ runtime, caller, body }) => createdOrFound(importSession(runtime, caller, body)),
  }),
  ...adapterRoutes,
};
