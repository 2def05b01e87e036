import { z } from "zod";
import { pageOf } from "../../core/protocol/common.ts";
import { mark, markQuery, markRequest } from "../../core/protocol/mark.ts";
import { createdOrFound, operation } from "../http/operation.ts";
import { aSession, ownPipelines, sessionNamed, wholeServer } from "../http/scope.ts";
import { listMarks } from "./reads.ts";
import { selectUsualLabels } from "./sql.ts";
import { addMark, takeBackMark } from "./writes.ts";

export const marks = {
  add: operation({
    permission: "operate",
    scope: aSession,
    method: "POST",
    route: {
      id: "markStep",
      path: "/sessions/{id}/marks",
      summary: "Put a label on one step",
      statuses: { 201: "Marked", 200: "You had given it this label already. A note replaces the one that it had" },
    },
    body: markRequest,
    answer: mark,
    keepsAnswer: true,
    handle: ({ runtime, caller, params, body }) => createdOrFound(addMark(runtime, caller, params.session_id, body)),
  }),
  takeBack: operation({
    permission: "operate",
    scope: sessionNamed("session_id", "mark_id"),
    method: "DELETE",
    route: {
      id: "takeBackMark",
      path: "/sessions/{id}/marks/{mark_id}",
      summary: "Take back a mark of yours, or as an admin anyone's",
      statuses: { 204: "The session has no such mark any more" },
    },
    handle: ({ runtime, caller, params }) => takeBackMark(runtime, caller, params.session_id, params.mark_id),
  }),
  list: operation({
    permission: "view",
    scope: ownPipelines,
    method: "GET",
    route: { id: "listMarks", path: "/marks", summary: "List marks, newest first", statuses: { 200: "A page" } },
    query: markQuery,
    answer: pageOf(mark),
    handle: ({ runtime, caller, query }) => listMarks(runtime, caller, query),
  }),
  labels: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    answer: z.array(z.string()),
    handle: ({ runtime }) => selectUsualLabels(runtime.database.pool),
  }),
};
