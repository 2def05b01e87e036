import { pageOf, pageQuery } from "../../core/protocol/common.ts";
import {
  automationRequest,
  cause,
  causeQuery,
  fix,
  fixAnswer,
  fixQuery,
  fixRequest,
  fixResult,
  savedFix,
  saveFixRequest,
} from "../../core/protocol/reviews/fix.ts";
import { createdOrFound, operation } from "../http/operation.ts";
import type { Scope } from "../http/scope.ts";
import { wholeServer } from "../http/scope.ts";
import { listCauses } from "./causes.ts";
import { getFix, listFixes, listFixResults, listSavedFixes } from "./reads.ts";
import { automateFix, deleteSavedFix, saveFix } from "./saved.ts";
import { createFix, resumeFix, stopFix } from "./writes.ts";

const aFix: Scope<"fix_id"> = {
  params: ["fix_id"],
  async keep(limit, { params: { fix_id } }) {
    const row = await limit.runtime.database.prisma.fix.findUnique({ where: { fix_id }, select: { pipeline: true } });
    if (!limit.covers(row?.pipeline)) throw limit.missing(`fix ${fix_id}`);
  },
};

const aCause: Scope<never, unknown, { cause: string }> = {
  params: [],
  async keep(limit, { body: { cause } }) {
    const { review } = limit.runtime.database.prisma;
    const select = { review_id: true };
    const outside = [{ pipeline: null }, { pipeline: { notIn: limit.pipelines } }];
    const isOwn =
      (await review.findFirst({ where: { cause }, select })) &&
      !(await review.findFirst({ where: { cause, OR: outside }, select }));
    if (!isOwn) throw limit.missing(`cause ${cause}`);
  },
};

const onePipeline: Scope<never, { pipeline?: string }> = {
  params: [],
  keep(limit, { query }) {
    limit.assume(query);
    limit.named(query.pipeline);
  },
};

const aSavedFix = wholeServer("saved_fix_id");

export const fixes = {
  causes: operation({
    permission: "view",
    scope: onePipeline,
    method: "GET",
    route: {
      id: "listCauses",
      path: "/causes",
      summary: "List the causes of open reviews, largest first",
      statuses: { 200: "A page" },
    },
    query: causeQuery,
    answer: pageOf(cause),
    handle: ({ runtime, query }) => listCauses(runtime, query),
  }),
  create: operation({
    permission: "operate",
    scope: aCause,
    method: "POST",
    route: {
      id: "createFix",
      path: "/fixes",
      summary: "Make one decision on many reviews of a cause, or preview it",
      statuses: { 200: "What happened to each review so far" },
      refusals: ["not_found"],
    },
    body: fixRequest,
    answer: fixAnswer,
    handle: ({ runtime, caller, body }) => createFix(runtime, caller, body),
  }),
  list: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    route: { id: "listFixes", path: "/fixes", summary: "List fixes, newest first", statuses: { 200: "A page" } },
    query: fixQuery,
    answer: pageOf(fix),
    handle: ({ runtime, query }) => listFixes(runtime, query),
  }),
  get: operation({
    permission: "view",
    scope: aFix,
    method: "GET",
    route: {
      id: "getFix",
      path: "/fixes/{id}",
      summary: "Read a fix's progress, and how many of its sessions recovered",
      statuses: { 200: "The fix" },
    },
    answer: fix,
    handle: ({ runtime, params }) => getFix(runtime, params.fix_id),
  }),
  results: operation({
    permission: "view",
    scope: aFix,
    method: "GET",
    route: {
      id: "listFixResults",
      path: "/fixes/{id}/results",
      summary: "List what became of each of a fix's sessions",
      statuses: { 200: "A page" },
    },
    query: pageQuery,
    answer: pageOf(fixResult),
    handle: ({ runtime, params, query }) => listFixResults(runtime, params.fix_id, query),
  }),
  stop: operation({
    permission: "operate",
    scope: aFix,
    method: "POST",
    route: {
      id: "stopFix",
      path: "/fixes/{id}/stop",
      summary: "Leave a fix's remaining reviews untouched",
      statuses: { 200: "The fix" },
    },
    answer: fix,
    keepsAnswer: true,
    handle: ({ runtime, caller, params }) => stopFix(runtime, caller, params.fix_id),
  }),
  resume: operation({
    permission: "operate",
    scope: aFix,
    method: "POST",
    route: {
      id: "resumeFix",
      path: "/fixes/{id}/resume",
      summary: "Go on with a fix that stopped, or that waits for its trial",
      statuses: { 200: "The fix" },
    },
    answer: fix,
    keepsAnswer: true,
    handle: ({ runtime, caller, params }) => resumeFix(runtime, caller, params.fix_id),
  }),
  save: operation({
    permission: "operate",
    scope: wholeServer(),
    method: "POST",
    route: {
      id: "saveFix",
      path: "/saved-fixes",
      summary: "Save a fix, to be offered when its cause returns",
      statuses: { 201: "Saved", 200: "It was saved before" },
      refusals: ["name_taken", "not_found"],
    },
    body: saveFixRequest,
    answer: savedFix,
    keepsAnswer: true,
    handle: ({ runtime, caller, body }) => createdOrFound(saveFix(runtime, caller, body)),
  }),
  saved: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "listSavedFixes",
      path: "/saved-fixes",
      summary: "List saved fixes, newest first",
      statuses: { 200: "A page" },
    },
    query: fixQuery,
    answer: pageOf(savedFix),
    handle: ({ runtime, query }) => listSavedFixes(runtime, query),
  }),
  automate: operation({
    permission: "administer",
    scope: aSavedFix,
    method: "PUT",
    route: {
      id: "automateFix",
      path: "/saved-fixes/{id}/automatic",
      summary: "Let a saved fix apply by itself, up to a cap, or stop that",
      statuses: { 200: "The saved fix" },
      refusals: ["stale_setting", "invalid_action"],
    },
    body: automationRequest,
    answer: savedFix,
    handle: ({ runtime, caller, params, body }) => automateFix(runtime, caller, params.saved_fix_id, body),
  }),
  deleteSaved: operation({
    permission: "operate",
    scope: aSavedFix,
    method: "DELETE",
    route: {
      id: "deleteSavedFix",
      path: "/saved-fixes/{id}",
      summary: "Delete a saved fix",
      statuses: { 204: "Deleted" },
    },
    keepsAnswer: true,
    handle: ({ runtime, caller, params }) => deleteSavedFix(runtime, caller, params.saved_fix_id),
  }),
};
