import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "../../core/refusal.ts";
import { identify } from "../access/identify.ts";
import { AUTH_BASE, hasLoginCookie } from "../access/sign-in/login.ts";
import { endWhenRevoked } from "../access/watch.ts";
import { API_BASE } from "../api/rest/routes.ts";
import { ping } from "../db/hints.ts";
import type { Runtime } from "../runtime.ts";
import type { Admission, Ticket } from "./admission.ts";
import type { Dashboard } from "./dashboard.ts";
import { handleMcp, isMcp } from "./mcp.ts";
import { sendMetrics } from "./observe.ts";
import { type Address, refuseIfForeign, refuseIfProxied } from "./origin.ts";
import { servePage } from "./pages.ts";
import { sendJson, sendRefusal, toRefusal } from "./problems.ts";
import { handleRest } from "./rest.ts";
import { handleTrpc, TRPC_BASE } from "./trpc.ts";

export interface Site {
  runtime: Runtime;
  address: Address;
  admission: Admission;
  dashboard: Dashboard | undefined;
}

/** Hands each request to the part that serves it. No agent's request goes through Next. */
export async function handleRequest(
  site: Site,
  request: IncomingMessage,
  response: ServerResponse,
  isRelayed = false,
): Promise<void> {
  const { runtime, address, dashboard } = site;
  const url = request.url ?? "/";
  let ticket: Ticket | undefined;
  try {
    if (runtime.stopping.aborted) {
      response.setHeader("connection", "close");
      throw new Refusal(
        "unavailable",
        "The server is stopping. Send this again shortly, with the same Idempotency-Key.",
      );
    }
    if (!runtime.access.required) refuseIfProxied(request.headers);
    refuseIfForeign(request.headers, address);
    if (url === "/healthz" || url === "/readyz") {
      if (url === "/readyz") await ping(runtime.database.pool);
      return sendJson(response, 200, { status: "ok" });
    }
    ticket = site.admission.admit(request, isRelayed);
    if (
      request.method === "GET" &&
      (url.startsWith(TRPC_BASE) || (url.startsWith(API_BASE) && hasLoginCookie(request)))
    )
      endWhenRevoked(runtime, request, response);
    if (url.startsWith(API_BASE)) return await handleRest(runtime, request, response);
    if (url.startsWith(TRPC_BASE)) return await handleTrpc(runtime, request, response);
    if (isMcp(url))
      return await handleMcp(runtime, request, response, (...inner) => handleRequest(site, ...inner, true));
    if (url === "/metrics") return await sendMetrics(runtime, await identify(runtime, request, "api"), response);
    if (url.startsWith(`${AUTH_BASE}/`)) {
      const { handleSignIn } = await import("../access/sign-in/requests.ts");
      if (await handleSignIn(runtime, request, response)) return;
    }
    if (dashboard && !url.startsWith("/api/")) return await servePage(runtime, dashboard, request, response);
    await identify(runtime, request, "api");
    throw new Refusal("not_found", `There is nothing here. The API is under ${API_BASE}.`);
  } catch (error) {
    sendRefusal(response, toRefusal(runtime, error));
  } finally {
    ticket?.endOnceSent(response);
  }
}
