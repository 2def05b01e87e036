import type { ServerResponse } from "node:http";
import { authorise, type Caller, refuseIfLimited } from "../caller.ts";
import type { Runtime } from "../runtime.ts";

/** Counts and logs a request once it is answered. `route` is our name for it, since a URL can hold users' text. */
export function observe({ metrics, log }: Runtime, route: string, response: ServerResponse): void {
  const began = performance.now();
  response.once("close", () => {
    const milliseconds = performance.now() - began;
    const status = response.statusCode;
    metrics.requests.observe({ route, status }, milliseconds / 1000);
    const level = status === 401 || status === 403 || status >= 500 ? "info" : "debug";
    log[level]({ route, status, ms: Math.round(milliseconds) }, "request");
  });
}

export async function sendMetrics({ metrics }: Runtime, caller: Caller, response: ServerResponse): Promise<void> {
  authorise(caller, "view");
  refuseIfLimited(caller);
  const { type, text } = await metrics.render();
  response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(text);
}
