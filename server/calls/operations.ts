import { callAnswer, finishCallRequest, startCallRequest } from "../../core/protocol/reviews/run-call.ts";
import { operation } from "../http/operation.ts";
import { sessionInBody, sessionNamed } from "../http/scope.ts";
import { finishCall, sessionOfCall, startCall, withdrawCall } from "./writes.ts";

const ofCall = sessionInBody(sessionOfCall);

export const callRoutes = {
  start: operation({
    permission: "work",
    scope: ofCall,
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
    async handle(call) {
      const { runtime, caller, body } = call;
      const answer = await startCall(runtime, caller, body);
      if (!caller.masked || (answer.status !== "edited" && answer.status !== "done")) return answer;
      const masks = await runtime.features.masksFor({ scope: ofCall, method: "POST" }, call);
      return (await masks.show(callAnswer, answer)) === answer ? answer : { ...answer, masked: true };
    },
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
