import { draftRequest } from "../../../../core/protocol/draft.ts";
import { review } from "../../../../core/protocol/reviews/review.ts";
import { dropDraft, proposeDraft, saveDraft } from "../../../drafts/writes.ts";
import { created, type Route, route } from "../../../http/operation.ts";

export const draftRoutes: Route[] = [
  route({
    id: "saveDraft",
    rule: "work",
    method: "PUT",
    path: "/sessions/{id}/draft",
    summary: "Show an output that is still being generated, without changing the session",
    body: draftRequest,
    statuses: { 204: "It replaced the session's last draft" },
    refusals: ["session_ended", "stale_epoch", "payload_too_large"],
    handle: async ({ runtime, params, body }) => ({ status: 204, value: await saveDraft(runtime, params.id, body) }),
  }),
  route({
    id: "dropDraft",
    rule: "work",
    method: "DELETE",
    path: "/sessions/{id}/draft",
    summary: "Take back the draft that was being generated",
    statuses: { 204: "There is none now" },
    handle: async ({ runtime, params }) => ({ status: 204, value: await dropDraft(runtime, params.id) }),
  }),
  route({
    id: "proposeDraft",
    rule: "work",
    method: "POST",
    path: "/sessions/{id}/proposals",
    summary: "Ask a person to approve a finished draft into the payload",
    body: draftRequest,
    answer: review,
    statuses: { 201: "Opened; the session is waiting" },
    refusals: ["session_ended", "stale_epoch", "contract_violation", "payload_too_large"],
    handle: async ({ runtime, caller, params, body }) => created(await proposeDraft(runtime, caller, params.id, body)),
  }),
];
