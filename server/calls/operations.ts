import { callAnswer, finishCallRequest, startCallRequest } from "../../core/protocol/reviews/run-call.ts";
import { operation } from "../http/operation.ts";
import { sessionInBody, sessionNamed } from "../http/scope.ts";
import { finishCall, sessionOfCall, startCall, withdrawCall } from "./writes.ts";

export const callRoutes = {
  start: operation({
    permission: "work",
    scope: sessionInBody(sessionOfCall),
    method: "POST",
    route: {
      id: "startCall",
      path: "/calls",
      summary: "Have a call approved and recorded as an effect. Repeat it until it says to run, or is done or denied",
      statuses: { 200: "What to do about the call" },
      refusals: ["session_ended"],
    },
    body: startCallRequest,
    answer: callAnswer,
    handle: ({ runtime, caller, body }) => startCall(runtime, caller, body),
  }),
  finish: operation({
    permission: "work",
    scope: sessionNamed("session_id", "call_id"),
    method: "POST",
    route: {
      id: "finishCall",
      path: "/sessions/{id}/calls/{call_id}/result",
      summary: "Record what a call gave, or that it failed",
      statuses: { 200: "Recorded" },
    },
    body: finishCallRequest,
    keepsNulls: true,
    answer: callAnswer,
    handle: ({ runtime, caller, params, body }) => finishCall(runtime, caller, params.session_id, params.call_id, body),
  }),
  withdraw: operation({
    permission: "work",
    scope: sessionNamed("session_id", "call_id"),
    method: "DELETE",
    route: {
      id: "withdrawCall",
      path: "/sessions/{id}/calls/{call_id}/question",
      summary: "Close the question about a call that nobody waits for any longer",
      statuses: { 204: "It is not open now" },
    },
    handle: ({ runtime, caller, params }) => withdrawCall(runtime, caller, params.session_id, params.call_id),
  }),
};
