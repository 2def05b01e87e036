import type { IncomingMessage } from "node:http";
import proxyAddress from "proxy-addr";
import type { Settings } from "../settings.ts";

/** Who is really calling. X-Forwarded-For is believed only as far as the proxies that the settings trust. */
export function clientAddress(request: IncomingMessage, { trustedProxies }: Settings): string {
  return proxyAddress(request, trustedProxies) ?? "";
}
