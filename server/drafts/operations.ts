import { z } from "zod";
import { draftRequest, sessionDraft } from "../../core/protocol/draft.ts";
import { review } from "../../core/protocol/reviews/review.ts";
import { operation } from "../http/operation.ts";
import { aSession } from "../http/scope.ts";
import { listDrafts } from "./reads.ts";
import { dropDraft, proposeDraft, saveDraft } from "./writes.ts";

export const drafts = {
  ofSession: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    answer: z.array(sessionDraft),
    handle: ({ runtime, params }) => listDrafts(runtime, params.session_id),
  }),
};

export const draftRoutes = {
  save: operation({
    permission: "work",
    scope: aSession,
    method: "PUT",
    route: {
      id: "saveDraft",
      path: "/sessions/{id}/draft",
      summary: "Show an output that is still being generated, without changing the session",
      statuses: { 204: "It replaced the session's last draft" },
      refusals: ["session_ended", "stale_epoch", "payload_too_large"],
    },
    body: draftRequest,
    handle: ({ runtime, caller, params, body }) => saveDraft(runtime, caller, params.session_id, body),
  }),
  drop: operation({
    permission: "work",
    scope: aSession,
    method: "DELETE",
    route: {
      id: "dropDraft",
      path: "/sessions/{id}/draft",
      summary: "Take back the draft that was being generated",
      statuses: { 204: "There is none now" },
    },
    handle: ({ runtime, caller, params }) => dropDraft(runtime, caller, params.session_id),
  }),
  propose: operation({
    permission: "work",
    scope: aSession,
    method: "POST",
    route: {
      id: "proposeDraft",
      path: "/sessions/{id}/proposals",
      summary: "Ask a person to approve a finished draft into the payload",
      statuses: { 201: "Opened; the session is waiting" },
      refusals: ["session_ended", "stale_epoch", "contract_violation", "payload_too_large"],
    },
    body: draftRequest,
    answer: review,
    handle: ({ runtime, caller, params, body }) => proposeDraft(runtime, caller, params.session_id, body),
  }),
};
