import {
  approvalDismissal,
  approvalNote,
  auditEvent,
  auditExportQuery,
  auditFeedItem,
  auditFeedQuery,
  auditQuery,
  firstApproval,
  verification,
} from "../../../../core/protocol/admin/audit.ts";
import { label, pageOf, pageQuery } from "../../../../core/protocol/common.ts";
import { session } from "../../../../core/protocol/session.ts";
import { exportAudit, listAudit, listAuditFeed } from "../../../audit/reads.ts";
import { verifySessions } from "../../../audit/verify.ts";
import { dismissApproval, giveSecondApproval, listFirstApprovals } from "../../../four-eyes/first-approvals.ts";
import { download, ok, type Route, route } from "../../../http/operation.ts";

export const auditRoutes: Route[] = [
  route({
    id: "listAudit",
    rule: "view",
    method: "GET",
    path: "/audit",
    summary: "List who did what, newest first",
    query: auditQuery,
    answer: pageOf(auditEvent),
    statuses: { 200: "A page" },
    handle: async ({ runtime, query }) => ok(await listAudit(runtime, query)),
  }),
  route({
    id: "listAuditFeed",
    rule: "view",
    method: "GET",
    path: "/audit/feed",
    summary: "List the audit log from a position on, missing nothing that commits late",
    query: auditFeedQuery,
    answer: pageOf(auditFeedItem),
    statuses: { 200: "A page" },
    handle: async ({ runtime, query }) => ok(await listAuditFeed(runtime, query)),
  }),
  route({
    id: "exportAudit",
    rule: "view",
    method: "GET",
    path: "/audit/export",
    summary: "Download the audit log as JSON Lines or CSV",
    query: auditExportQuery,
    statuses: { 200: "The file" },
    handle: async ({ runtime, query }) =>
      download(`audit.${query.format ?? "jsonl"}`, (shown) => exportAudit(runtime, query, shown)),
  }),
  route({
    id: "verifySessions",
    rule: "view",
    method: "GET",
    path: "/verification",
    summary: "Check a page of sessions against their hash chains, and their snapshots against replay",
    query: pageQuery.extend({ session_id: label().optional() }),
    answer: pageOf(verification),
    statuses: { 200: "A page; a session without faults is sound" },
    handle: async ({ runtime, query }) => ok(await verifySessions(runtime, query)),
  }),
  route({
    id: "listFirstApprovals",
    rule: "view",
    method: "GET",
    path: "/sessions/{id}/approvals",
    summary: "List the changes that wait for a second person",
    answer: pageOf(firstApproval),
    statuses: { 200: "Those that have not lapsed" },
    handle: async ({ runtime, caller, params }) =>
      ok({ items: await listFirstApprovals(runtime, caller, { session_id: params.id }), next_cursor: null }),
  }),
  route({
    id: "giveSecondApproval",
    rule: "operate",
    method: "POST",
    path: "/sessions/{id}/approvals/{approval_id}",
    summary: "Approve a change as the second person, which makes it",
    body: approvalNote,
    answer: session,
    statuses: { 200: "The session" },
    refusals: ["stale_seq", "second_person_needed"],
    handle: async ({ runtime, caller, params, body }) =>
      ok(await giveSecondApproval(runtime, caller, params.id, params.approval_id, body)),
  }),
  route({
    id: "dismissApproval",
    rule: "operate",
    method: "POST",
    path: "/sessions/{id}/approvals/{approval_id}/dismiss",
    summary: "Withdraw your own first approval, or decline another's",
    body: approvalNote,
    keepsAnswer: true,
    answer: approvalDismissal,
    statuses: { 200: "It can no longer be confirmed" },
    handle: async ({ runtime, caller, params, body }) =>
      ok(await dismissApproval(runtime, caller, params.id, params.approval_id, body)),
  }),
];
