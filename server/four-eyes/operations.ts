import { approvalDismissal, approvalNote, firstApproval } from "../../core/protocol/admin/audit.ts";
import { pageOf, pageQuery } from "../../core/protocol/common.ts";
import { session } from "../../core/protocol/session.ts";
import { operation } from "../http/operation.ts";
import { aSession, sessionNamed } from "../http/scope.ts";
import { aReview } from "../reviews/scope.ts";
import { dismissFirstApproval, giveSecondApproval, pageOfFirstApprovals } from "./first-approvals.ts";

const aFirstApproval = sessionNamed("session_id", "approval_id");

export const fourEyes = {
  ofSession: operation({
    permission: "view",
    scope: aSession,
    method: "GET",
    route: {
      id: "listFirstApprovals",
      path: "/sessions/{id}/approvals",
      summary: "List the changes that wait for a second person",
      statuses: { 200: "Those that have not lapsed" },
    },
    query: pageQuery.pick({ cursor: true }),
    answer: pageOf(firstApproval),
    handle: ({ runtime, caller, params, query }) => pageOfFirstApprovals(runtime, caller, params, query),
  }),
  ofReview: operation({
    permission: "view",
    scope: aReview,
    method: "GET",
    query: pageQuery.pick({ cursor: true }),
    answer: pageOf(firstApproval),
    handle: ({ runtime, caller, params, query }) => pageOfFirstApprovals(runtime, caller, params, query),
  }),
  second: operation({
    permission: "operate",
    scope: aFirstApproval,
    method: "POST",
    route: {
      id: "giveSecondApproval",
      path: "/sessions/{id}/approvals/{approval_id}",
      summary: "Approve a change as the second person, which makes it",
      statuses: { 200: "The session" },
      refusals: ["stale_seq", "second_person_needed"],
    },
    body: approvalNote,
    answer: session,
    handle: ({ runtime, caller, params, body }) =>
      giveSecondApproval(runtime, caller, params.session_id, params.approval_id, body),
  }),
  dismiss: operation({
    permission: "operate",
    scope: aFirstApproval,
    method: "POST",
    route: {
      id: "dismissApproval",
      path: "/sessions/{id}/approvals/{approval_id}/dismiss",
      summary: "Withdraw your own first approval, or decline another's",
      statuses: { 200: "It can no longer be confirmed" },
    },
    body: approvalNote,
    answer: approvalDismissal,
    keepsAnswer: true,
    handle: ({ runtime, caller, params, body }) =>
      dismissFirstApproval(runtime, caller, params.session_id, params.approval_id, body),
  }),
};
