import {
  erasure,
  erasureRequest,
  importPart,
  restoration,
  restoreRequest,
  retention,
  retentionChange,
} from "../../core/protocol/admin/data.ts";
import { download, operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import { eraseUser } from "./erasure.ts";
import { exportEverything, inPieces } from "./export.ts";
import { loadExport, stagePart } from "./load.ts";
import { getRetention, setRetention } from "./retention.ts";

const aLoad = wholeServer("restore_id");

export const data = {
  retention: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "getRetention",
      path: "/settings/retention",
      summary: "Read how long ended sessions are kept",
      statuses: { 200: "The setting" },
    },
    answer: retention,
    handle: ({ runtime }) => getRetention(runtime),
  }),
  setRetention: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "PUT",
    route: {
      id: "setRetention",
      path: "/settings/retention",
      summary: "Set how long ended sessions are kept",
      statuses: { 200: "The setting" },
      refusals: ["stale_setting"],
    },
    body: retentionChange,
    answer: retention,
    keepsNulls: true,
    handle: ({ runtime, caller, body }) => setRetention(runtime, caller, body),
  }),
  erase: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "POST",
    route: {
      id: "eraseUser",
      path: "/erasures",
      summary: "Remove a user's sessions and unattached handoffs for good",
      statuses: { 200: "What was removed, or would be" },
    },
    body: erasureRequest,
    answer: erasure,
    keepsAnswer: true,
    handle: ({ runtime, caller, body }) => eraseUser(runtime, caller, body),
  }),
};

export const archiveRoutes = {
  export: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "exportEverything",
      path: "/export",
      summary: "Download pipelines, sessions, reviews and the audit log as JSON Lines, with secrets unmasked",
      statuses: { 200: "The file. It is whole if its last record has the type `end`" },
    },
    unmasked: true,
    async handle({ runtime, caller }) {
      const lines = await exportEverything(runtime, caller);
      return download("holdshort.jsonl", () => inPieces(lines));
    },
  }),
  stagePart: operation({
    permission: "administer",
    scope: aLoad,
    method: "POST",
    route: {
      id: "stageRestorePart",
      path: "/restores/{id}/parts",
      summary: "Send ahead a piece of an export that one request cannot hold, under an id of your choice",
      statuses: { 204: "It is kept for an hour" },
    },
    body: importPart,
    handle: ({ runtime, params, body }) => stagePart(runtime, params.restore_id, body),
  }),
  load: operation({
    permission: "administer",
    scope: aLoad,
    method: "POST",
    route: {
      id: "restoreExport",
      path: "/restores/{id}",
      summary: "Restore a stretch of an export",
      statuses: { 200: "What was added, and what was left out" },
    },
    body: restoreRequest,
    answer: restoration,
    keepsAnswer: true,
    handle: ({ runtime, caller, params, body }) => loadExport(runtime, caller, params.restore_id, body),
  }),
};
