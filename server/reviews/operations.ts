import { z } from "zod";
import { pageOf } from "../../core/protocol/common.ts";
import { allOurs, ours } from "../../core/protocol/contents.ts";
import {
  type CreateReviewRequest,
  createReviewRequest,
  decisionAnswer,
  decisionRequest,
  openReviewRequest,
  review,
  reviewQuery,
  reviewSummary,
} from "../../core/protocol/reviews/review.ts";
import { sessionHead } from "../../core/protocol/session.ts";
import { operation } from "../http/operation.ts";
import { aSession, ownPipelines, sessionInBody, wholeServer } from "../http/scope.ts";
import { waitEnd, waitQuery } from "../http/wait.ts";
import { withoutBulk } from "../sessions/page.ts";
import { barred, barredFrom } from "../teams/reads.ts";
import { getEvidence } from "./evidence.ts";
import { type Counts, countReviews, getReview, listReviews, waitForReview } from "./reads.ts";
import { aReview } from "./scope.ts";
import { createReview, decide, openReview } from "./writes.ts";

export const reviews = {
  open: operation({
    permission: "work",
    scope: aSession,
    method: "POST",
    route: {
      id: "openReview",
      path: "/sessions/{id}/reviews",
      summary: "Flag a session, or ask a person a question",
      statuses: { 201: "Opened; the session is waiting" },
      refusals: ["session_ended", "stale_epoch", "lease_lost"],
    },
    body: openReviewRequest,
    answer: review,
    handle: ({ runtime, caller, params, body }) => openReview(runtime, caller, params.session_id, body),
  }),
  list: operation({
    permission: "read",
    scope: ownPipelines,
    method: "GET",
    route: {
      id: "listReviews",
      path: "/reviews",
      summary: "List reviews: open ones by priority and age, decided ones by the latest decision",
      statuses: { 200: "A page" },
    },
    query: reviewQuery,
    answer: pageOf(reviewSummary),
    handle: ({ runtime, caller, query }) => listReviews(runtime, caller, query),
  }),
  counts: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    answer: allOurs<Counts>(),
    handle: ({ runtime, caller }) => countReviews(runtime, caller),
  }),
  get: operation({
    permission: "read",
    scope: aReview,
    method: "GET",
    route: {
      id: "getReview",
      path: "/reviews/{id}",
      summary: "Read a review with its evidence",
      statuses: { 200: "The review" },
    },
    answer: review,
    handle: ({ runtime, params }) => getReview(runtime, params.review_id),
  }),
  evidence: operation({
    permission: "view",
    scope: aReview,
    method: "GET",
    query: z.object({ holds: ours.optional() }),
    answer: z.object({ review, masking: ours.optional(), barred: barred.optional() }),
    async handle({ runtime, caller, params, query }) {
      const evidence = await getEvidence(runtime, params.review_id, query.holds);
      return { ...evidence, barred: await barredFrom(runtime, caller, evidence.review) };
    },
  }),
  decide: operation({
    permission: "operate",
    scope: aReview,
    method: "POST",
    route: {
      id: "decideReview",
      path: "/reviews/{id}/decision",
      summary: "Decide a review: revert, restore, patch, check the contract and act, in one transaction",
      statuses: { 200: "Decided, or with dry_run what deciding would give" },
      refusals: [
        "illegal_transition",
        "already_decided",
        "stale_seq",
        "effects_undecided",
        "invalid_action",
        "patch_failed",
        "contract_violation",
        "payload_too_large",
      ],
    },
    body: decisionRequest,
    answer: decisionAnswer,
    handle: ({ runtime, caller, params, body }) => decide(runtime, caller, params.review_id, body),
  }),
  check: operation({
    permission: "operate",
    scope: aReview,
    method: "POST",
    body: decisionRequest,
    answer: decisionAnswer.pick({ diff: true, effects: true }).extend({ session: sessionHead.nullable() }),
    async handle({ runtime, caller, params, body }) {
      const { session, diff, effects } = await decide(runtime, caller, params.review_id, { ...body, dry_run: true });
      return { session: session && withoutBulk(session), diff, effects };
    },
  }),
};

export const reviewRoutes = {
  create: operation({
    permission: "work",
    scope: sessionInBody(({ session_id }: CreateReviewRequest) => session_id),
    method: "POST",
    route: {
      id: "createReview",
      path: "/reviews",
      summary: "Ask a person a question, starting a session for it if need be",
      statuses: { 201: "Opened; the session is waiting" },
      refusals: ["session_ended", "stale_epoch"],
    },
    body: createReviewRequest,
    answer: review,
    handle: ({ runtime, caller, body }) => createReview(runtime, caller, body),
  }),
  wait: operation({
    permission: "read",
    scope: aReview,
    method: "GET",
    route: {
      id: "waitForReview",
      path: "/reviews/{id}/wait",
      summary: "Wait until a review is decided",
      statuses: { 200: "The review, which is still open if the time ran out" },
    },
    query: waitQuery,
    answer: review,
    handle: ({ runtime, params, query, signal }) => waitForReview(runtime, params.review_id, waitEnd(query), signal()),
  }),
};
