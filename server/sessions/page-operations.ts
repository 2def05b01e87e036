import { z } from "zod";
import { label, wholeNumber } from "../../core/protocol/common.ts";
import { entryQuery } from "../../core/protocol/entry.ts";
import { changeRequest } from "../../core/protocol/session.ts";
import { operation } from "../http/operation.ts";
import { aSession } from "../http/scope.ts";
import { getEntry, getRevertPreview, listTimeline } from "./entries.ts";
import { getEditSchemas, getPayload, getPayloadPatch, getSessionHead, withoutBulk } from "./page.ts";
import { changeSession } from "./writes.ts";

const seq = wholeNumber();
const passedStage = z.object({ stage: label(), approved: z.boolean() });

/** What the dashboard reads of a session in parts, so that a large one opens quickly. */
export const sessionPage = {
  head: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    handle: ({ runtime, params }) => getSessionHead(runtime, params.session_id),
  }),
  payload: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: z.object({ at: seq }),
    bare: "payload",
    handle: ({ runtime, params, query }) => getPayload(runtime, params.session_id, query.at),
  }),
  payloadPatch: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: z.object({ from: seq, to: seq }),
    handle: ({ runtime, params, query }) => getPayloadPatch(runtime, params.session_id, query.from, query.to),
  }),
  editSchemas: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: z.object({ at: seq, past: passedStage.optional(), next: label().optional() }),
    bare: "schema",
    handle: ({ runtime, params, query }) => getEditSchemas(runtime, params.session_id, query),
  }),
  timeline: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: entryQuery,
    handle: ({ runtime, params, query }) => listTimeline(runtime, params.session_id, query),
  }),
  entry: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: z.object({ seq }),
    handle: ({ runtime, params, query }) => getEntry(runtime, params.session_id, query.seq),
  }),
  revertPreview: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: z.object({ to: seq }),
    handle: ({ runtime, params, query }) => getRevertPreview(runtime, params.session_id, query.to),
  }),
  checkChange: operation({
    permission: "operate",
    scope: aSession,
    method: "POST",
    body: changeRequest,
    handle: async ({ runtime, caller, params, body }) =>
      withoutBulk(await changeSession(runtime, caller, params.session_id, { ...body, dry_run: true })),
  }),
};
