import { pageOf } from "../../core/protocol/common.ts";
import { finding, openChecks, spotCheck, spotCheckQuery } from "../../core/protocol/spot-check.ts";
import { operation } from "../http/operation.ts";
import { ownPipelines, type Scope } from "../http/scope.ts";
import type { Runtime } from "../runtime.ts";
import { getSpotCheck, listSpotChecks } from "./reads.ts";
import { selectOpenChecks } from "./sql.ts";
import { finishSpotCheck } from "./writes.ts";

const ownerOf = ({ database }: Runtime, check_id: string) =>
  database.prisma.spotCheck.findUnique({ where: { check_id }, select: { session_id: true, pipeline: true } });

const aCheck: Scope<"check_id"> = {
  params: ["check_id"],
  async keep(limit, { params: { check_id } }) {
    if (!limit.covers((await ownerOf(limit.runtime, check_id))?.pipeline))
      throw limit.missing(`spot check ${check_id}`);
  },
  session: async (runtime, { params }) => (await ownerOf(runtime, params.check_id))?.session_id,
};

export const spotChecks = {
  list: operation({
    permission: "view",
    scope: ownPipelines,
    method: "GET",
    route: {
      id: "listSpotChecks",
      path: "/spot-checks",
      summary: "List what rules have sent to be looked at afterwards, newest first",
      statuses: { 200: "A page" },
    },
    query: spotCheckQuery,
    answer: pageOf(spotCheck),
    handle: ({ runtime, caller, query }) => listSpotChecks(runtime, caller, query),
  }),
  get: operation({
    permission: "view",
    scope: aCheck,
    method: "GET",
    route: {
      id: "getSpotCheck",
      path: "/spot-checks/{id}",
      summary: "Read a spot check",
      statuses: { 200: "The check" },
    },
    answer: spotCheck,
    handle: ({ runtime, caller, params }) => getSpotCheck(runtime, caller, params.check_id),
  }),
  finish: operation({
    permission: "operate",
    scope: aCheck,
    method: "POST",
    route: {
      id: "finishSpotCheck",
      path: "/spot-checks/{id}/finish",
      summary: "Say that it looks right or is wrong, with a mark. Taking that mark back reopens it",
      statuses: { 200: "The check, with its mark" },
      refusals: ["already_decided", "stale_seq"],
    },
    body: finding,
    answer: spotCheck,
    keepsAnswer: true,
    handle: ({ runtime, caller, params, body }) => finishSpotCheck(runtime, caller, params.check_id, body),
  }),
  open: operation({
    permission: "view",
    scope: { params: [], keep() {} },
    method: "GET",
    answer: openChecks,
    handle: ({ runtime, caller }) => selectOpenChecks(runtime.database.pool, caller.pipelines),
  }),
};
