import { parseEventId } from "../../../../core/ag-ui/event-id.ts";
import { followQuery, runInput } from "../../../../core/protocol/ag-ui.ts";
import { resumeInterrupts } from "../../../ag-ui/resume.ts";
import { streamRun, streamSession } from "../../../ag-ui/stream.ts";
import { eventStream, type Route, route } from "../../../http/operation.ts";
import { readCheckpoint, readHead } from "../../../store/state.ts";

export const agUiRoutes: Route[] = [
  route({
    id: "followSession",
    rule: "read",
    method: "GET",
    path: "/sessions/{id}/ag-ui",
    summary: "Follow a session as AG-UI events, through its pauses",
    query: followQuery,
    streams: true,
    statuses: { 200: "Events, each with an id to resume from" },
    async handle(call) {
      const { runtime, params, query, lastEventId } = call;
      const { state: head } = await readHead(runtime, params.id);
      const after = lastEventId === undefined ? undefined : parseEventId(head, lastEventId);
      const seq = after ? after.seq - (after.run === undefined ? 0 : 1) : (query.from ?? head.seq);
      const state = await readCheckpoint(runtime, params.id, seq);
      const until = query.timeout === undefined ? undefined : Date.now() + query.timeout * 1000;
      return eventStream((shown) => streamSession(call, { state, after, until }, shown));
    },
  }),
  route({
    id: "runSession",
    rule: "read",
    method: "POST",
    path: "/sessions/{id}/ag-ui",
    summary: "One AG-UI run, until the session pauses or ends. A resume that decides needs an operator or admin",
    body: runInput,
    streams: true,
    statuses: { 200: "Events, from RUN_STARTED to RUN_FINISHED" },
    refusals: ["already_decided", "stale_seq", "invalid_action", "patch_failed", "contract_violation"],
    async handle(call) {
      const { runtime, caller, params } = call;
      const { resume = [], ...named } = call.body;
      const { state: head } = await readHead(runtime, params.id);
      const state = await readCheckpoint(runtime, params.id, await resumeInterrupts(runtime, caller, head, resume));
      return eventStream((shown) => streamRun(call, { state, named }, shown));
    },
  }),
];
