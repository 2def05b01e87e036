import { pageOf } from "../../../../core/protocol/common.ts";
import {
  decisionAnswer,
  decisionRequest,
  openReviewRequest,
  review,
  reviewQuery,
  reviewSummary,
} from "../../../../core/protocol/reviews/review.ts";
import { created, ok, type Route, route } from "../../../http/operation.ts";
import { getReview, listReviews } from "../../../reviews/reads.ts";
import { decide, openReview } from "../../../reviews/writes.ts";

export const reviewRoutes: Route[] = [
  route({
    id: "openReview",
    rule: "work",
    method: "POST",
    path: "/sessions/{id}/reviews",
    summary: "Flag a session, or ask a person a question",
    body: openReviewRequest,
    answer: review,
    statuses: { 201: "Opened; the session is waiting" },
    refusals: ["session_ended", "stale_epoch", "lease_lost"],
    handle: async ({ runtime, caller, params, body }) => created(await openReview(runtime, caller, params.id, body)),
  }),
  route({
    id: "listReviews",
    rule: "read",
    method: "GET",
    path: "/reviews",
    summary: "List reviews: open ones by priority and age, decided ones by the latest decision",
    query: reviewQuery,
    answer: pageOf(reviewSummary),
    statuses: { 200: "A page" },
    handle: async ({ runtime, caller, query }) => ok(await listReviews(runtime, caller, query)),
  }),
  route({
    id: "getReview",
    rule: "read",
    method: "GET",
    path: "/reviews/{id}",
    summary: "Read a review with its evidence",
    answer: review,
    statuses: { 200: "The review" },
    handle: async ({ runtime, params }) => ok(await getReview(runtime, params.id)),
  }),
  route({
    id: "decideReview",
    rule: "operate",
    method: "POST",
    path: "/reviews/{id}/decision",
    summary: "Decide a review: revert, restore, patch, check the contract and act, in one transaction",
    body: decisionRequest,
    answer: decisionAnswer,
    statuses: { 200: "Decided, or with dry_run what deciding would give" },
    refusals: [
      "already_decided",
      "stale_seq",
      "effects_undecided",
      "invalid_action",
      "patch_failed",
      "contract_violation",
      "payload_too_large",
    ],
    handle: async ({ runtime, caller, params, body }) => ok(await decide(runtime, caller, params.id, body)),
  }),
];
