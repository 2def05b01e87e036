import type { IncomingMessage, ServerResponse } from "node:http";
import type { AnyTRPCRouter } from "@trpc/server";
import { Refusal } from "../../core/refusal.ts";
import { ping } from "../db/hints.ts";
import type { Runtime } from "../runtime.ts";
import type { Admission, Ticket } from "./admission.ts";
import type { Dashboard } from "./dashboard.ts";
import { refuseIfStopping } from "./line.ts";
import { handleMcp, isMcp } from "./mcp.ts";
import { sendMetrics } from "./observe.ts";
import { type Address, refuseIfForeign, refuseIfProxied } from "./origin.ts";
import { handleOtlp, isOtlpUrl, sendOtlpRefusal } from "./otlp.ts";
import { servePage } from "./pages.ts";
import { sendJson, sendRefusal, toRefusal } from "./problems.ts";
import { handleRest } from "./rest.ts";
import { API_BASE, type Routes } from "./routes.ts";
import { handleTrpc, TRPC_BASE } from "./trpc.ts";

export interface Site {
  runtime: Runtime;
  routes: Routes;
  router: AnyTRPCRouter;
  address: Address;
  admission: Admission;
  dashboard: Dashboard | undefined;
}

/** Hands each request to the part that serves it. No agent's request goes through Next. */
export async function handleRequest(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { runtime, address, dashboard } = site;
  const url = request.url ?? "/";
  let ticket: Ticket | undefined;
  try {
    if (runtime.stopping.aborted) response.setHeader("connection", "close");
    refuseIfStopping(runtime);
    if (!runtime.access.required) refuseIfProxied(request.headers);
    refuseIfForeign(request.headers, address);
    if (url === "/healthz" || url === "/readyz") {
      if (url === "/readyz") await ping(runtime.database.pool);
      return sendJson(response, 200, { status: "ok" });
    }
    ticket = site.admission.admit(request, runtime.features.holderOf(request));
    if (url.startsWith(API_BASE)) return await handleRest(site, request, response);
    if (url.startsWith(TRPC_BASE)) return await handleTrpc(site, request, response);
    if (isOtlpUrl(url)) return await handleOtlp(site, request, response);
    if (isMcp(url)) return await handleMcp(site, request, response);
    if (url === "/metrics")
      return await sendMetrics(runtime, await runtime.features.identify(request, "api"), response);
    if (await runtime.features.serveSignIn(request, response)) return;
    if (dashboard && !url.startsWith("/api/")) return await servePage(runtime, dashboard, request, response);
    await runtime.features.identify(request, "api");
    throw new Refusal("not_found", `There is nothing here. The API is under ${API_BASE}.`);
  } catch (error) {
    (isOtlpUrl(url) ? sendOtlpRefusal : sendRefusal)(response, toRefusal(runtime, error));
  } finally {
    ticket?.endOnceSent(response);
  }
}
