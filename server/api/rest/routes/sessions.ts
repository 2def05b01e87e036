import { z } from "zod";
import { blame, blameQuery } from "../../../../core/protocol/blame.ts";
import { change, pageOf, wholeNumber } from "../../../../core/protocol/common.ts";
import { entry, entryQuery } from "../../../../core/protocol/entry.ts";
import {
  cancelRequest,
  changeAnswer,
  changeRequest,
  forkRequest,
  importAnswer,
  importRequest,
  session,
  sessionQuery,
  sessionSummary,
  startRequest,
} from "../../../../core/protocol/session.ts";
import { createdOrFound, download, ok, type Route, route } from "../../../http/operation.ts";
import { getBlame } from "../../../sessions/blame.ts";
import { exportSession } from "../../../sessions/download.ts";
import { diffCheckpoints, listEntries } from "../../../sessions/entries.ts";
import { getSession, listSessions, waitForSession } from "../../../sessions/reads.ts";
import { cancelSession, changeSession, forkSession, importSession, startSession } from "../../../sessions/writes.ts";

const DEFAULT_WAIT_SECONDS = 30;
const LONGEST_WAIT_SECONDS = 300;

const markedEntry = entry.and(z.object({ abandoned: z.boolean().describe("A revert left it behind") }));

export const sessionRoutes: Route[] = [
  route({
    id: "startSession",
    rule: "work",
    method: "POST",
    path: "/sessions",
    summary: "Start a session",
    body: startRequest,
    answer: session,
    statuses: { 201: "Started", 200: "The same request started it before" },
    refusals: ["session_exists", "unknown_pipeline", "contract_violation", "payload_too_large"],
    handle: async ({ runtime, caller, body }) => createdOrFound(await startSession(runtime, caller, body)),
  }),
  route({
    id: "listSessions",
    rule: "read",
    method: "GET",
    path: "/sessions",
    summary: "List sessions, newest first, without their payloads",
    query: sessionQuery,
    answer: pageOf(sessionSummary),
    statuses: { 200: "A page" },
    handle: async ({ runtime, query }) => ok(await listSessions(runtime, query)),
  }),
  route({
    id: "getSession",
    rule: "read",
    method: "GET",
    path: "/sessions/{id}",
    summary: "Read a session, or one of its checkpoints",
    query: z.object({ at: wholeNumber().optional().describe("The seq of a checkpoint") }),
    answer: session,
    statuses: { 200: "The session" },
    handle: async ({ runtime, params, query }) => ok(await getSession(runtime, params.id, query.at)),
  }),
  route({
    id: "listEntries",
    rule: "read",
    method: "GET",
    path: "/sessions/{id}/entries",
    summary: "List a session's history, oldest first",
    query: entryQuery,
    answer: pageOf(markedEntry),
    statuses: { 200: "A page" },
    handle: async ({ runtime, params, query }) => ok(await listEntries(runtime, params.id, query)),
  }),
  route({
    id: "exportSession",
    rule: "read",
    method: "GET",
    path: "/sessions/{id}/export",
    summary: "Download a session with its whole history",
    answer: z.object({ session, entries: z.array(markedEntry) }),
    statuses: { 200: "A JSON file, streamed" },
    handle: async ({ runtime, params }) =>
      download(`session-${params.id}.json`, await exportSession(runtime, params.id)),
  }),
  route({
    id: "diffCheckpoints",
    rule: "read",
    method: "GET",
    path: "/sessions/{id}/diff",
    summary: "Compare the payloads of two checkpoints",
    query: z.object({ from: wholeNumber(), to: wholeNumber() }),
    answer: z.object({ changes: z.array(change) }),
    statuses: { 200: "The differences" },
    handle: async ({ runtime, params, query }) =>
      ok({ changes: await diffCheckpoints(runtime, params.id, query.from, query.to) }),
  }),
  route({
    id: "changeSession",
    rule: "operate",
    method: "POST",
    path: "/sessions/{id}/changes",
    summary: "Revert or edit a session",
    body: changeRequest,
    answer: changeAnswer,
    statuses: { 200: "The session, with its epoch raised" },
    refusals: ["stale_seq", "effects_undecided", "patch_failed", "contract_violation", "payload_too_large"],
    handle: async ({ runtime, caller, params, body }) => ok(await changeSession(runtime, caller, params.id, body)),
  }),
  route({
    id: "getBlame",
    rule: "read",
    method: "GET",
    path: "/sessions/{id}/blame",
    summary: "List who added, changed or removed a field, newest first",
    query: blameQuery,
    answer: blame,
    statuses: { 200: "A page" },
    handle: async ({ runtime, params, query }) => ok(await getBlame(runtime, params.id, query)),
  }),
  route({
    id: "forkSession",
    rule: "operate",
    method: "POST",
    path: "/sessions/{id}/fork",
    summary: "Start a new session from one of this session's checkpoints",
    body: forkRequest,
    answer: session,
    statuses: { 201: "The new session", 200: "The same request made it before" },
    refusals: ["session_exists", "patch_failed", "contract_violation", "payload_too_large"],
    handle: async ({ runtime, caller, params, body }) =>
      createdOrFound(await forkSession(runtime, caller, params.id, body)),
  }),
  route({
    id: "cancelSession",
    rule: "operate",
    method: "POST",
    path: "/sessions/{id}/cancel",
    summary: "End a session and close its reviews",
    body: cancelRequest,
    answer: session,
    statuses: { 200: "Cancelled" },
    refusals: ["stale_seq", "session_ended"],
    handle: async ({ runtime, caller, params, body }) => ok(await cancelSession(runtime, caller, params.id, body)),
  }),
  route({
    id: "waitForSession",
    rule: "read",
    method: "GET",
    path: "/sessions/{id}/wait",
    summary: "Wait until a session is no longer waiting",
    query: z.object({
      timeout: z
        .number()
        .min(0)
        .optional()
        .describe(`Seconds. Default ${DEFAULT_WAIT_SECONDS}; more than ${LONGEST_WAIT_SECONDS} counts as that`),
    }),
    answer: session,
    statuses: { 200: "The session, which is still waiting if the time ran out" },
    handle: async ({ runtime, params, query, signal }) => {
      const seconds = Math.min(query.timeout ?? DEFAULT_WAIT_SECONDS, LONGEST_WAIT_SECONDS);
      return ok(await waitForSession(runtime, params.id, seconds, signal()));
    },
  }),
  route({
    id: "importSession",
    rule: "work",
    method: "POST",
    path: "/imports",
    summary: "Record a whole run that happened elsewhere",
    body: importRequest,
    answer: importAnswer,
    statuses: { 201: "Recorded", 200: "It was imported before" },
    refusals: ["session_exists", "patch_failed", "payload_too_large"],
    handle: async ({ runtime, caller, body }) => createdOrFound(await importSession(runtime, caller, body)),
  }),
];
