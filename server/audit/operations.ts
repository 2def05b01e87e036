import {
  auditActor,
  auditEvent,
  auditExportQuery,
  auditFeedItem,
  auditFeedQuery,
  auditQuery,
  verification,
} from "../../core/protocol/admin/audit.ts";
import { label, pageOf, pageQuery } from "../../core/protocol/common.ts";
import { download, operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import { exportAudit, listAudit, listAuditActors, listAuditFeed } from "./reads.ts";
import { verifySessions } from "./verify.ts";

export const auditLog = {
  list: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    route: { id: "listAudit", path: "/audit", summary: "List who did what, newest first", statuses: { 200: "A page" } },
    query: auditQuery,
    answer: pageOf(auditEvent),
    handle: ({ runtime, query }) => listAudit(runtime, query),
  }),
  actors: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    answer: auditActor.array(),
    handle: ({ runtime }) => listAuditActors(runtime),
  }),
};

export const auditRoutes = {
  feed: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "listAuditFeed",
      path: "/audit/feed",
      summary: "List the audit log from a position on, missing nothing that commits late",
      statuses: { 200: "A page" },
    },
    query: auditFeedQuery,
    answer: pageOf(auditFeedItem),
    handle: ({ runtime, query }) => listAuditFeed(runtime, query),
  }),
  export: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "exportAudit",
      path: "/audit/export",
      summary: "Download the audit log as JSON Lines or CSV",
      statuses: { 200: "The file" },
    },
    query: auditExportQuery,
    handle: ({ runtime, query }) =>
      download(`audit.${query.format ?? "jsonl"}`, (shown) => exportAudit(runtime, query, shown)),
  }),
  verify: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "verifySessions",
      path: "/verification",
      summary: "Check a page of sessions against their hash chains, and their snapshots against replay",
      statuses: { 200: "A page; a session without faults is sound" },
    },
    query: pageQuery.extend({ session_id: label().optional() }),
    answer: pageOf(verification),
    handle: ({ runtime, query }) => verifySessions(runtime, query),
  }),
};
