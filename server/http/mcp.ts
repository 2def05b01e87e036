import type { IncomingMessage, ServerResponse } from "node:http";
import type { Json } from "../../core/json/json.ts";
import { parseMessage } from "../../core/mcp/arguments.ts";
import { readSetup } from "../../core/mcp/setup.ts";
import { type Api, ToolError } from "../../core/mcp/tool.ts";
import { Refusal } from "../../core/refusal.ts";
import { ticketOf } from "./admission.ts";
import { lineOf, refuseIfStopping } from "./line.ts";
import { observe } from "./observe.ts";
import { perform } from "./perform.ts";
import { toRefusal } from "./problems.ts";
import { readBodyText, refuseIfTooDeep } from "./request.ts";
import { API_BASE, withoutNulls } from "./routes.ts";
import type { Site } from "./site.ts";

export function isMcp(url: string): boolean {
  return /^\/mcp\/?(\?|$)/.test(url);
}

/** Streamable HTTP without MCP sessions, so that any replica can take any request. */
export async function handleMcp(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { runtime } = site;
  observe(runtime, "mcp", response);
  await runtime.features.identify(request, "api");
  const transport = await import("./mcp-transport.ts");
  if (request.method !== "POST") {
    response.setHeader("allow", "POST");
    throw new Refusal("method_not_allowed", "This is MCP over streamable HTTP, without sessions. It takes only POST.");
  }
  const message = parseMessage(await readBodyText(request, runtime.settings.limits.requestBytes));
  const query = new URLSearchParams(request.url?.split("?")[1]);
  const setup = readSetup(query.get("pipeline"), query.get("budget_steps"), query.get("budget_tokens"));
  // From here on it only waits for its tools' calls, which are admitted one by one.
  ticketOf(request)?.countAsWaiting();
  await transport.answer(apiFor(site, response), request, response, message, setup);
}

/** A tool may wait for an hour, so each of its calls is admitted and its caller identified anew. */
function apiFor({ runtime, routes }: Site, response: ServerResponse): Api {
  return async ({ method, path, query, body = {}, idempotencyKey }, cancelled) => {
    const ticket = ticketOf(response.req)?.another();
    const ended = new AbortController();
    cancelled.addEventListener("abort", () => ended.abort(), { signal: ended.signal });
    try {
      cancelled.throwIfAborted();
      refuseIfStopping(runtime);
      ticket?.countAs(1);
      refuseIfTooDeep(runtime, body);
      const found = routes.find(method, API_BASE + path);
      if (!found) throw new Error(`A tool names ${method} ${path}, which is no route`);
      const caller = { ...(await runtime.features.identify(response.req, "api")), idempotencyKey, part: body };
      const line = lineOf(runtime, caller, response, ticket, ended.signal);
      const sent = { ...line, params: found.params, query, body: () => withoutNulls(body as Json) };
      return (await perform(runtime, caller, found.operation, sent)).value;
    } catch (error) {
      throw cancelled.aborted ? error : new ToolError(toRefusal(runtime, error).toProblem());
    } finally {
      ended.abort();
      ticket?.end();
    }
  };
}
