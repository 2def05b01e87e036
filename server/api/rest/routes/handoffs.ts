import { jsonValue } from "../../../../core/protocol/common.ts";
import { attachRequest, handoffAnswer, handoffQuery } from "../../../../core/protocol/handoff.ts";
import { decisionAnswer } from "../../../../core/protocol/reviews/review.ts";
import { attachHandoff } from "../../../handoffs/attach.ts";
import { receiveHandoff } from "../../../handoffs/receive.ts";
import { ok, type Route, route } from "../../../http/operation.ts";

export const handoffRoutes: Route[] = [
  route({
    id: "sendHandoff",
    rule: "work",
    method: "POST",
    path: "/handoffs",
    summary: "Record the raw object that an agent is about to receive, and get the whole state back",
    query: handoffQuery,
    body: jsonValue.meta({ description: "The envelope, or {session_id, user_context, agent_metadata, payload}" }),
    keepsNulls: true,
    answer: handoffAnswer,
    statuses: { 200: "The session, with the paths that the store supplied" },
    refusals: [
      "broken_handoff",
      "stale_epoch",
      "session_waiting",
      "session_ended",
      "illegal_transition",
      "contract_violation",
      "unknown_pipeline",
      "payload_too_large",
    ],
    handle: async ({ runtime, caller, query, body }) => ok(await receiveHandoff(runtime, caller, query, body)),
  }),
  route({
    id: "attachHandoff",
    rule: "operate",
    method: "POST",
    path: "/reviews/{id}/attach",
    summary: "Record the object that a review keeps as a step of a session, or of a new one",
    body: attachRequest,
    answer: decisionAnswer,
    statuses: { 200: "Attached, or with dry_run what attaching would give" },
    refusals: [
      "already_decided",
      "invalid_action",
      "session_waiting",
      "session_ended",
      "illegal_transition",
      "contract_violation",
      "unknown_pipeline",
    ],
    handle: async ({ runtime, caller, params, body }) => ok(await attachHandoff(runtime, caller, params.id, body)),
  }),
];
