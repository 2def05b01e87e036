import {
  erasure,
  erasureRequest,
  importPart,
  restoration,
  restoreRequest,
  retention,
} from "../../../../core/protocol/admin/data.ts";
import { eraseUser } from "../../../archive/erasure.ts";
import { exportEverything } from "../../../archive/export.ts";
import { restore, stagePart } from "../../../archive/restore.ts";
import { getRetention, setRetention } from "../../../archive/retention.ts";
import { download, ok, type Route, route } from "../../../http/operation.ts";

export const dataRoutes: Route[] = [
  route({
    id: "exportEverything",
    rule: "administer",
    unmasked: true,
    method: "GET",
    path: "/export",
    summary: "Download pipelines, sessions, reviews and the audit log as JSON Lines, with secrets unmasked",
    statuses: { 200: "The file. It is whole if its last record has the type `end`" },
    handle: async ({ runtime, caller }) => download("holdshort.jsonl", await exportEverything(runtime, caller)),
  }),
  route({
    id: "stageRestorePart",
    rule: "administer",
    method: "POST",
    path: "/restores/{id}/parts",
    summary: "Send ahead a piece of an export that one request cannot hold, under an id of your choice",
    body: importPart,
    statuses: { 204: "It is kept for an hour" },
    handle: async ({ runtime, params, body }) => ({ status: 204, value: await stagePart(runtime, params.id, body) }),
  }),
  route({
    id: "restoreExport",
    rule: "administer",
    method: "POST",
    path: "/restores/{id}",
    summary: "Restore a stretch of an export",
    body: restoreRequest,
    keepsAnswer: true,
    answer: restoration,
    statuses: { 200: "What was added, and what was left out" },
    handle: async ({ runtime, caller, params, body }) => ok(await restore(runtime, caller, params.id, body)),
  }),
  route({
    id: "getRetention",
    rule: "administer",
    method: "GET",
    path: "/settings/retention",
    summary: "Read how long ended sessions are kept",
    answer: retention,
    statuses: { 200: "The setting" },
    handle: async ({ runtime }) => ok(await getRetention(runtime)),
  }),
  route({
    id: "setRetention",
    rule: "administer",
    method: "PUT",
    path: "/settings/retention",
    summary: "Set how long ended sessions are kept",
    body: retention,
    keepsNulls: true,
    answer: retention,
    statuses: { 200: "The setting" },
    handle: async ({ runtime, caller, body }) => ok(await setRetention(runtime, caller, body)),
  }),
  route({
    id: "eraseUser",
    rule: "administer",
    method: "POST",
    path: "/erasures",
    summary: "Remove a user's sessions and unattached handoffs for good",
    body: erasureRequest,
    keepsAnswer: true,
    answer: erasure,
    statuses: { 200: "What was removed, or would be" },
    handle: async ({ runtime, caller, body }) => ok(await eraseUser(runtime, caller, body)),
  }),
];
