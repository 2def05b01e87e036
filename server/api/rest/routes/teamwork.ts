import { z } from "zod";
import { pageOf, pageQuery } from "../../../../core/protocol/common.ts";
import { reviewSummary } from "../../../../core/protocol/reviews/review.ts";
import {
  claimNextRequest,
  claimRequest,
  comment,
  commentRequest,
  triageAnswer,
  triageRequest,
} from "../../../../core/protocol/reviews/teamwork.ts";
import { created, ok, type Route, route } from "../../../http/operation.ts";
import { type CommentSubject, listComments } from "../../../teamwork/reads.ts";
import { addComment, claim, claimNext, releaseClaim, triage } from "../../../teamwork/writes.ts";

function commentRoutes(name: "Session" | "Review", subject: (id: string) => CommentSubject): Route[] {
  const path = name === "Session" ? "/sessions/{id}/comments" : "/reviews/{id}/comments";
  return [
    route({
      id: `commentOn${name}`,
      rule: "operate",
      method: "POST",
      path,
      summary: `Comment on a ${name.toLowerCase()}`,
      body: commentRequest,
      answer: comment,
      statuses: { 201: "Added" },
      handle: async ({ runtime, caller, params, body }) =>
        created(await addComment(runtime, caller, subject(params.id), body.text)),
    }),
    route({
      id: `list${name}Comments`,
      rule: "view",
      method: "GET",
      path,
      summary: "List the comments on a session and its reviews, oldest first",
      query: pageQuery,
      answer: pageOf(comment),
      statuses: { 200: "A page" },
      handle: async ({ runtime, params, query }) => ok(await listComments(runtime, subject(params.id), query)),
    }),
  ];
}

export const teamworkRoutes: Route[] = [
  route({
    id: "claimReview",
    rule: "operate",
    method: "POST",
    path: "/reviews/{id}/claim",
    summary: "Claim a review for a time, or keep a claim",
    body: claimRequest,
    keepsAnswer: true,
    answer: reviewSummary,
    statuses: { 200: "Claimed" },
    refusals: ["already_claimed", "already_decided"],
    handle: async ({ runtime, caller, params, body }) => ok(await claim(runtime, caller, params.id, body)),
  }),
  route({
    id: "releaseClaim",
    rule: "operate",
    method: "DELETE",
    path: "/reviews/{id}/claim",
    summary: "Let go of your claim",
    statuses: { 204: "You have no claim on it" },
    handle: async ({ runtime, caller, params }) => ({
      status: 204,
      value: await releaseClaim(runtime, caller, params.id),
    }),
  }),
  route({
    id: "claimNextReview",
    rule: "operate",
    method: "POST",
    path: "/claims",
    summary: "Claim the first open review that is nobody else's",
    body: claimNextRequest,
    keepsAnswer: true,
    answer: z.object({ review: reviewSummary.nullable() }),
    statuses: { 200: "The review, if there is one" },
    handle: async ({ runtime, caller, body }) => ok(await claimNext(runtime, caller, body)),
  }),
  route({
    id: "triageReviews",
    rule: "operate",
    method: "POST",
    path: "/triage",
    summary: "Set the assignee, priority or due time of open reviews",
    body: triageRequest,
    keepsAnswer: true,
    answer: triageAnswer,
    statuses: { 200: "How many were changed, and why others were not" },
    handle: async ({ runtime, caller, body }) => ok(await triage(runtime, caller, body)),
  }),
  ...commentRoutes("Session", (session_id) => ({ session_id })),
  ...commentRoutes("Review", (review_id) => ({ review_id })),
];
