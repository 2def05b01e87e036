import { z } from "zod";
import { label, pageOf, pageQuery } from "../../core/protocol/common.ts";
import { ours } from "../../core/protocol/contents.ts";
import { reviewSummary } from "../../core/protocol/reviews/review.ts";
import type { ClaimNextRequest } from "../../core/protocol/reviews/teamwork.ts";
import {
  claimNextRequest,
  claimRequest,
  comment,
  commentRequest,
  triageAnswer,
  triageRequest,
} from "../../core/protocol/reviews/teamwork.ts";
import type { Within } from "../caller.ts";
import { operation } from "../http/operation.ts";
import type { Scope } from "../http/scope.ts";
import { aSession, wholeServer } from "../http/scope.ts";
import { aReview, keepToReviews } from "../reviews/scope.ts";
import { listComments, listViewers } from "./reads.ts";
import { triage } from "./triage.ts";
import { addComment, claim, claimNext, noteViewer, releaseClaim } from "./writes.ts";

const ownQueue: Scope<never, unknown, Within<ClaimNextRequest>> = {
  params: [],
  async keep(limit, { body }) {
    if (body.release !== undefined) await keepToReviews(limit, [body.release]);
    body.within = limit.pipelines;
  },
};

export const teamwork = {
  claim: operation({
    permission: "operate",
    scope: aReview,
    method: "POST",
    route: {
      id: "claimReview",
      path: "/reviews/{id}/claim",
      summary: "Claim a review for a time, or keep a claim",
      statuses: { 200: "Claimed" },
      refusals: ["already_claimed", "already_decided"],
    },
    body: claimRequest,
    answer: reviewSummary,
    keepsAnswer: true,
    handle: ({ runtime, caller, params, body }) => claim(runtime, caller, params.review_id, body),
  }),
  release: operation({
    permission: "operate",
    scope: aReview,
    method: "DELETE",
    route: {
      id: "releaseClaim",
      path: "/reviews/{id}/claim",
      summary: "Let go of your claim",
      statuses: { 204: "You have no claim on it" },
    },
    handle: ({ runtime, caller, params }) => releaseClaim(runtime, caller, params.review_id),
  }),
  claimNext: operation({
    permission: "operate",
    scope: ownQueue,
    method: "POST",
    route: {
      id: "claimNextReview",
      path: "/claims",
      summary: "Claim the first open review that is nobody else's",
      statuses: { 200: "The review, if there is one" },
    },
    body: claimNextRequest,
    answer: z.object({ review: reviewSummary.nullable() }),
    keepsAnswer: true,
    handle: ({ runtime, caller, body }) => claimNext(runtime, caller, body),
  }),
  triage: operation({
    permission: "operate",
    scope: { params: [], keep: (limit, { body }) => keepToReviews(limit, body.review_ids) },
    method: "POST",
    route: {
      id: "triageReviews",
      path: "/triage",
      summary: "Set the team, assignee, priority, due time or escalation of open reviews",
      statuses: { 200: "How many were changed, and why others were not" },
    },
    body: triageRequest,
    answer: triageAnswer,
    keepsAnswer: true,
    handle: ({ runtime, caller, body }) => triage(runtime, caller, body),
  }),
  commentOnSession: operation({
    permission: "operate",
    scope: aSession,
    method: "POST",
    route: {
      id: "commentOnSession",
      path: "/sessions/{id}/comments",
      summary: "Comment on a session",
      statuses: { 201: "Added" },
    },
    body: commentRequest,
    answer: comment,
    handle: ({ runtime, caller, params, body }) => addComment(runtime, caller, params, body.text),
  }),
  sessionComments: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    route: {
      id: "listSessionComments",
      path: "/sessions/{id}/comments",
      summary: "List the comments on a session and its reviews, oldest first",
      statuses: { 200: "A page" },
    },
    query: pageQuery,
    answer: pageOf(comment),
    handle: ({ runtime, params, query }) => listComments(runtime, params, query),
  }),
  commentOnReview: operation({
    permission: "operate",
    scope: aReview,
    method: "POST",
    route: {
      id: "commentOnReview",
      path: "/reviews/{id}/comments",
      summary: "Comment on a review",
      statuses: { 201: "Added" },
    },
    body: commentRequest,
    answer: comment,
    handle: ({ runtime, caller, params, body }) => addComment(runtime, caller, params, body.text),
  }),
  reviewComments: operation({
    permission: "view",
    scope: aReview,
    method: "GET",
    route: {
      id: "listReviewComments",
      path: "/reviews/{id}/comments",
      summary: "List the comments on a session and its reviews, oldest first",
      statuses: { 200: "A page" },
    },
    query: pageQuery,
    answer: pageOf(comment),
    handle: ({ runtime, params, query }) => listComments(runtime, params, query),
  }),
  view: operation({
    permission: "view",
    scope: wholeServer(),
    method: "POST",
    body: z.object({ viewer_id: label(), review_id: label().nullable() }),
    handle: ({ runtime, caller, body }) => noteViewer(runtime, caller, body.viewer_id, body.review_id),
  }),
  viewers: operation({
    permission: "view",
    scope: aReview,
    method: "GET",
    query: z.object({ viewer_id: label() }),
    answer: z.array(ours),
    handle: ({ runtime, params, query }) => listViewers(runtime, params.review_id, query.viewer_id),
  }),
};
