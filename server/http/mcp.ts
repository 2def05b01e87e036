import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { parseMessage } from "../../core/mcp/arguments.ts";
import { INSTALL_HINT, unlessPeerIsMissing } from "../../core/mcp/peer.ts";
import { Refusal } from "../../core/refusal.ts";
import { identify } from "../access/identify.ts";
import { relayTo } from "../api/mcp/relay.ts";
import type { Runtime } from "../runtime.ts";
import { ticketOf } from "./admission.ts";
import { observe } from "./observe.ts";
import { readBodyText } from "./request.ts";

export function isMcp(url: string): boolean {
  return /^\/mcp\/?(\?|$)/.test(url);
}

/** Streamable HTTP without MCP sessions, so that any replica can take any request. `serve` answers the tools' calls. */
export async function handleMcp(
  runtime: Runtime,
  request: IncomingMessage,
  response: ServerResponse,
  serve: RequestListener,
): Promise<void> {
  observe(runtime, "mcp", response);
  await identify(runtime, request, "api");
  const transport = await unlessPeerIsMissing(import("./mcp-transport.ts"));
  if (!transport) throw new Refusal("unavailable", INSTALL_HINT);
  if (request.method !== "POST") {
    response.setHeader("allow", "POST");
    throw new Refusal("method_not_allowed", "This is MCP over streamable HTTP, without sessions. It takes only POST.");
  }
  const message = parseMessage(await readBodyText(request, runtime.settings.limits.requestBytes));
  // From here on it only waits for its tool's calls, which are admitted one by one.
  ticketOf(request)?.countAsWaiting();
  await transport.answer(relayTo(serve, request), request, response, message);
}
