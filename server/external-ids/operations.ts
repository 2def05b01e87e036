import { z } from "zod";
import { label, pageOf, pageQuery } from "../../core/protocol/common.ts";
import { externalId, externalIdRequest } from "../../core/protocol/external-id.ts";
import { parseRequest } from "../../core/protocol/parse.ts";
import { session } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import { operation } from "../http/operation.ts";
import type { Scope } from "../http/scope.ts";
import { aSession, sessionNamed } from "../http/scope.ts";
import { findByExternalId, listExternalIds, ownerOf } from "./reads.ts";
import { setExternalId } from "./writes.ts";

const systemName = z.object({ system: label(100) });

const anExternalId: Scope<"system" | "external_id"> = {
  params: ["system", "external_id"],
  async keep(limit, { params: { system, external_id } }) {
    const owner = await ownerOf(limit.runtime, system, external_id);
    if (owner === undefined || !(await limit.coversSession(owner)))
      throw limit.missing(`session for ${external_id} in ${system}`);
  },
};

const idToTake: Scope<"session_id" | "system", unknown, { external_id: string }> = {
  ...sessionNamed("session_id", "system"),
  async keep(limit, { params, body }) {
    await limit.session(params.session_id);
    const owner = await ownerOf(limit.runtime, params.system, body.external_id);
    if (owner === undefined || (await limit.coversSession(owner))) return;
    // The usual refusal would name the session that has it.
    throw new Refusal(
      "external_id_taken",
      `${body.external_id} in ${params.system} already stands for another session.`,
    );
  },
};

export const externalIds = {
  list: operation({
    permission: "read",
    scope: aSession,
    method: "GET",
    route: {
      id: "listExternalIds",
      path: "/sessions/{id}/external-ids",
      summary: "List what outside systems call this session",
      statuses: { 200: "All of them, unless they are too many for one answer" },
    },
    query: pageQuery.pick({ cursor: true }),
    answer: pageOf(externalId),
    handle: ({ runtime, params, query }) => listExternalIds(runtime, params.session_id, query),
  }),
};

export const externalIdRoutes = {
  set: operation({
    permission: "work",
    scope: idToTake,
    method: "PUT",
    route: {
      id: "setExternalId",
      path: "/sessions/{id}/external-ids/{system}",
      summary: "Say what an outside system calls this session",
      statuses: { 200: "Mapped" },
      refusals: ["external_id_taken"],
    },
    body: externalIdRequest,
    answer: externalId,
    handle: ({ runtime, caller, params, body }) =>
      setExternalId(runtime, caller, { ...params, ...parseRequest(systemName, params), ...body }),
  }),
  find: operation({
    permission: "read",
    scope: anExternalId,
    method: "GET",
    route: {
      id: "findByExternalId",
      path: "/external-ids/{system}/{external_id}",
      summary: "Read the session that an outside system's id stands for",
      statuses: { 200: "The session" },
    },
    answer: session,
    handle: ({ runtime, params }) => findByExternalId(runtime, params.system, params.external_id),
  }),
};
