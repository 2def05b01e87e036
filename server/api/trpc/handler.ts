import type { IncomingMessage, ServerResponse } from "node:http";
import { nodeHTTPRequestHandler } from "@trpc/server/adapters/node-http";
import { identify } from "../../auth/identify.ts";
import { untilRevoked } from "../../auth/keys-revocation.ts";
import type { Runtime } from "../../runtime.ts";
import { observe } from "../observe.ts";
import { decodeOrKeep, signalFor } from "../request.ts";
import { appRouter } from "./router.ts";

export const TRPC_BASE = "/api/trpc/";

export async function handleTrpc(runtime: Runtime, request: IncomingMessage, response: ServerResponse): Promise<void> {
  observe(runtime, "dashboard", response);
  const caller = await identify(runtime, request, "dashboard");
  return nodeHTTPRequestHandler({
    router: appRouter,
    req: request,
    res: response,
    path: decodeOrKeep((request.url ?? "").slice(TRPC_BASE.length).split("?", 1)[0] ?? ""),
    // The input is JSON text inside JSON, so its escapes can double its size.
    maxBodySize: runtime.settings.limits.requestBytes * 2,
    allowMethodOverride: true,
    createContext: () => ({
      runtime,
      caller,
      signal: () => untilRevoked(runtime, caller, signalFor(response, runtime.stopping)),
    }),
  });
}
