import { z } from "zod";
import type { Patch } from "../../core/json/patch.ts";
import { jsonValue, label, pageOf, payload, wholeNumber } from "../../core/protocol/common.ts";
import { allOurs, containing, ours } from "../../core/protocol/contents.ts";
import { entryDetail, entryQuery, timelineItem } from "../../core/protocol/entry.ts";
import {
  about,
  changeAnswer,
  changeRequest,
  payloadNote,
  revertPreview,
  sessionHead,
} from "../../core/protocol/session.ts";
import { operation } from "../http/operation.ts";
import { aSession } from "../http/scope.ts";
import { maskingOf } from "../masking/stamp.ts";
import { barred, barredFromSession } from "../teams/reads.ts";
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
    answer: sessionHead.extend({ about, barred: barred.optional() }),
    async handle({ runtime, caller, params }) {
      const head = await getSessionHead(runtime, params.session_id);
      return { ...head, barred: await barredFromSession(runtime, caller, head) };
    },
  }),
  payload: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: z.object({ at: seq }),
    answer: payload,
    handle: ({ runtime, params, query }) => getPayload(runtime, params.session_id, query.at),
  }),
  payloadPatch: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: z.object({ to: seq, from: seq.optional(), holds: ours.optional() }),
    // The patch is masked as it is made.
    answer: z.object({
      masking: ours,
      patch: allOurs<Patch>().optional(),
      payload: payload.optional(),
      payload_note: payloadNote,
    }),
    handle: ({ runtime, caller, params, query }) => getPayloadPatch(runtime, caller, params.session_id, query),
  }),
  editSchemas: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: z.object({ at: seq, past: passedStage.optional(), next: label().optional() }),
    answer: z.array(containing("json_schema", jsonValue)),
    handle: ({ runtime, params, query }) => getEditSchemas(runtime, params.session_id, query),
  }),
  timeline: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: entryQuery,
    answer: pageOf(timelineItem).extend({ masking: ours }),
    handle: async ({ runtime, params, query }) => ({
      ...(await listTimeline(runtime, params.session_id, query)),
      masking: (await maskingOf(runtime, params.session_id)).stamp,
    }),
  }),
  entry: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: z.object({ seq }),
    answer: entryDetail,
    handle: ({ runtime, params, query }) => getEntry(runtime, params.session_id, query.seq),
  }),
  revertPreview: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    query: z.object({ to: seq }),
    answer: revertPreview,
    handle: ({ runtime, params, query }) => getRevertPreview(runtime, params.session_id, query.to),
  }),
  checkChange: operation({
    permission: "operate",
    scope: aSession,
    method: "POST",
    body: changeRequest,
    answer: changeAnswer.omit({ payload: true, step_log: true }),
    handle: async ({ runtime, caller, params, body }) =>
      withoutBulk(await changeSession(runtime, caller, params.session_id, { ...body, dry_run: true })),
  }),
};
