import { readHandoff } from "../../core/handoffs/read.ts";
import type { Json } from "../../core/json/json.ts";
import { jsonValue } from "../../core/protocol/common.ts";
import { containing } from "../../core/protocol/contents.ts";
import type { AttachRequest, HandoffQuery } from "../../core/protocol/handoff.ts";
import { attachRequest, handoffAnswer, handoffQuery } from "../../core/protocol/handoff.ts";
import { decisionAnswer } from "../../core/protocol/reviews/review.ts";
import { operation } from "../http/operation.ts";
import type { Scope } from "../http/scope.ts";
import { aReview, keepToReviews } from "../reviews/scope.ts";
import { attachHandoff } from "./attach.ts";
import { receiveHandoff } from "./receive.ts";

const itsSession: Scope<never, HandoffQuery, Json> = {
  params: [],
  async keep(limit, { query, body }) {
    const { session_id, pipeline } = readHandoff(body);
    limit.assume(query);
    const head = session_id === undefined ? undefined : await limit.runtime.heads.latest(session_id);
    const named = pipeline ?? query.pipeline;
    if (head) limit.named(head.state.pipeline);
    if (!head || named !== undefined) limit.named(named);
  },
  session: (_runtime, { body }) => readHandoff(body).session_id,
};

const reviewAndSession: Scope<"review_id", unknown, AttachRequest> = {
  ...aReview,
  async keep(limit, { params, body }) {
    await keepToReviews(limit, [params.review_id]);
    if (body.session_id === undefined) limit.named(body.pipeline);
    else await limit.session(body.session_id);
  },
  session: async (runtime, asked) => (await aReview.session?.(runtime, asked)) ?? asked.body.session_id,
};

export const handoffRoutes = {
  send: operation({
    permission: "work",
    scope: itsSession,
    method: "POST",
    route: {
      id: "sendHandoff",
      path: "/handoffs",
      summary: "Record the raw object that an agent is about to receive, and get the whole state back",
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
    },
    query: handoffQuery,
    body: containing("handoff", jsonValue).meta({
      description: "The envelope, or {session_id, user_context, agent_metadata, payload}",
    }),
    answer: handoffAnswer,
    keepsNulls: true,
    handle: ({ runtime, caller, query, body }) => receiveHandoff(runtime, caller, query, body),
  }),
};

export const handoffs = {
  attach: operation({
    permission: "operate",
    scope: reviewAndSession,
    method: "POST",
    route: {
      id: "attachHandoff",
      path: "/reviews/{id}/attach",
      summary: "Record the object that a review keeps as a step of a session, or of a new one",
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
    },
    body: attachRequest,
    answer: decisionAnswer,
    handle: ({ runtime, caller, params, body }) => attachHandoff(runtime, caller, params.review_id, body),
  }),
};
