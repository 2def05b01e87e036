import type { IncomingMessage, ServerResponse } from "node:http";
import { nodeHTTPRequestHandler } from "@trpc/server/adapters/node-http";
import { ticketOf } from "./admission.ts";
import { lineOf } from "./line.ts";
import { observe } from "./observe.ts";
import { RETRY_AFTER_SECONDS } from "./problems.ts";
import { decodeOrKeep, readBodyText } from "./request.ts";
import type { Site } from "./site.ts";

export const TRPC_BASE = "/api/trpc/";

export async function handleTrpc(
  { runtime, router }: Site,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  observe(runtime, "dashboard", response);
  const caller = await runtime.features.identify(request, "dashboard");
  const path = decodeOrKeep((request.url ?? "").slice(TRPC_BASE.length).split("?", 1)[0] ?? "");
  ticketOf(request)?.countAs(path.split(",").length);
  // The input is JSON text inside JSON, so its escapes can double its size.
  const mostBytes = runtime.settings.limits.requestBytes * 2;
  const body = request.method === "POST" ? await readBodyText(request, mostBytes, true) : undefined;
  return nodeHTTPRequestHandler({
    router,
    req: Object.assign(request, { body }),
    res: response,
    path,
    maxBodySize: mostBytes,
    responseMeta: ({ errors }) =>
      errors.some(({ code }) => code === "SERVICE_UNAVAILABLE")
        ? { headers: { "retry-after": RETRY_AFTER_SECONDS } }
        : {},
    allowMethodOverride: true,
    createContext: () => ({ runtime, caller, line: lineOf(runtime, caller, response) }),
  });
}
