import { z } from "zod";
import { label, pageOf } from "../../../../core/protocol/common.ts";
import { externalId, externalIdRequest } from "../../../../core/protocol/external-id.ts";
import { parseRequest } from "../../../../core/protocol/parse.ts";
import { session } from "../../../../core/protocol/session.ts";
import { findByExternalId, listExternalIds } from "../../../external-ids/reads.ts";
import { setExternalId } from "../../../external-ids/writes.ts";
import { ok, type Route, route } from "../../../http/operation.ts";

const systemName = z.object({ system: label(100) });

export const externalIdRoutes: Route[] = [
  route({
    id: "setExternalId",
    rule: "work",
    method: "PUT",
    path: "/sessions/{id}/external-ids/{system}",
    summary: "Say what an outside system calls this session",
    body: externalIdRequest,
    answer: externalId,
    statuses: { 200: "Mapped" },
    refusals: ["external_id_taken"],
    handle: async ({ runtime, params, body }) =>
      ok(await setExternalId(runtime, { session_id: params.id, ...parseRequest(systemName, params), ...body })),
  }),
  route({
    id: "listExternalIds",
    rule: "read",
    method: "GET",
    path: "/sessions/{id}/external-ids",
    summary: "List what outside systems call this session",
    answer: pageOf(externalId),
    statuses: { 200: "All of them" },
    handle: async ({ runtime, params }) => ok({ items: await listExternalIds(runtime, params.id), next_cursor: null }),
  }),
  route({
    id: "findByExternalId",
    rule: "read",
    method: "GET",
    path: "/external-ids/{system}/{external_id}",
    summary: "Read the session that an outside system's id stands for",
    answer: session,
    statuses: { 200: "The session" },
    handle: async ({ runtime, params }) => ok(await findByExternalId(runtime, params.system, params.external_id)),
  }),
];
