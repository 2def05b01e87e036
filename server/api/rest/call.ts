import { isJsonObject, type Json } from "../../../core/json/json.ts";
import { parseRequest } from "../../../core/protocol/parse.ts";
import { withinScope } from "../../access/scope.ts";
import type { Call, Reply, Route } from "../../http/operation.ts";
import { callMasked } from "./masked.ts";

export function parseBody(route: Route, sent: Json): unknown {
  return route.body && parseRequest(route.body, route.keepsNulls ? sent : withoutNulls(sent));
}

/** Runs a route within the caller's pipelines, and behind masks where the caller is shown them. */
export function callRoute(route: Route, call: Call): Promise<Reply<unknown>> {
  return withinScope(route, call, () =>
    call.caller.masked && !route.relays ? callMasked(route, call) : route.handle(call),
  );
}

/** Many languages write an unset option as null. Only an answer can mean it. */
function withoutNulls(body: Json): Json {
  if (!isJsonObject(body) || !Object.values(body).includes(null)) return body;
  return Object.fromEntries(Object.entries(body).filter(([key, value]) => value !== null || key === "answer"));
}
