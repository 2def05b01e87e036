import { z } from "zod";
import { parseEventId } from "../../core/ag-ui/event-id.ts";
import { followQuery, runInput } from "../../core/protocol/ag-ui.ts";
import { eventStream, operation } from "../http/operation.ts";
import { aSession } from "../http/scope.ts";
import { readCheckpoint, readHead } from "../store/state.ts";
import { resumeInterrupts } from "./resume.ts";
import { streamRun, streamSession } from "./stream.ts";

export const agUiRoutes = {
  follow: operation({
    permission: "read",
    scope: aSession,
    method: "GET",
    route: {
      id: "followSession",
      path: "/sessions/{id}/ag-ui",
      summary: "Follow a session as AG-UI events, through its pauses",
      statuses: { 200: "Events, each with an id to resume from" },
    },
    query: followQuery,
    answer: z.string(),
    streams: true,
    async handle(call) {
      const { runtime, params, query, lastEventId } = call;
      const { state: head } = await readHead(runtime, params.session_id);
      const after = lastEventId === undefined ? undefined : parseEventId(head, lastEventId);
      const seq = after ? after.seq - (after.run === undefined ? 0 : 1) : (query.from ?? head.seq);
      const state = await readCheckpoint(runtime, params.session_id, seq);
      const until = query.timeout === undefined ? undefined : Date.now() + query.timeout * 1000;
      return eventStream((shown) => streamSession(call, { state, after, until }, shown));
    },
  }),
  run: operation({
    permission: "read",
    scope: aSession,
    method: "POST",
    route: {
      id: "runSession",
      path: "/sessions/{id}/ag-ui",
      summary: "One AG-UI run, until the session pauses or ends. A resume that decides needs an operator or admin",
      statuses: { 200: "Events, from RUN_STARTED to RUN_FINISHED" },
      refusals: ["already_decided", "stale_seq", "invalid_action", "patch_failed", "contract_violation"],
    },
    body: runInput,
    answer: z.string(),
    streams: true,
    async handle(call) {
      const { runtime, caller, params } = call;
      const { resume = [], ...named } = call.body;
      const { state: head } = await readHead(runtime, params.session_id);
      const state = await readCheckpoint(
        runtime,
        params.session_id,
        await resumeInterrupts(runtime, caller, head, resume),
      );
      return eventStream((shown) => streamRun(call, { state, named }, shown));
    },
  }),
};
