import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { shorten } from "../../core/json/describe.ts";
import { Refusal } from "../../core/refusal.ts";

export function isLoopback(hostname: string): boolean {
  const name = hostname.toLowerCase();
  if (isIP(name) === 4) return name.startsWith("127.");
  return name === "localhost" || name.endsWith(".localhost") || name === "::1" || name === "[::1]";
}

export interface Address {
  /** What the server listens on. */
  host: string;
  publicUrl: URL | undefined;
  allowedHosts: string[];
}

/**
 * A page on another site can reach a local server by pointing its own name at it, or by posting across
 * origins. The first shows in Host and the second in Origin.
 */
export function refuseIfForeign({ host = "", origin }: IncomingHttpHeaders, address: Address): void {
  if (!isOurHost(host, address)) {
    const detail = `This server does not answer to the host "${shorten(host, 100)}". To use that name, set HOLDSHORT_PUBLIC_URL to it, or add it to HOLDSHORT_ALLOWED_HOSTS.`;
    throw new Refusal("foreign_host", detail);
  }
  if (origin === undefined || origin === `http://${host}` || origin === address.publicUrl?.origin) return;
  throw new Refusal(
    "foreign_origin",
    `Requests from pages of ${shorten(origin, 100)} are refused. Call the API from a server.`,
  );
}

const PROXY_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;

export function proxyHeaderIn(headers: IncomingHttpHeaders): string | undefined {
  return Object.keys(headers).find((name) => PROXY_HEADER.test(name));
}

/** Without sign-in, being on this machine is the only credential, and a proxy would lend it to anyone. */
export function refuseIfProxied(headers: IncomingHttpHeaders): void {
  const sign = proxyHeaderIn(headers);
  if (sign === undefined) return;
  throw new Refusal(
    "proxied_request",
    `This request came through a proxy (it has the header ${shorten(sign, 100)}), and this server has no sign-in. Start it with --auth to put it behind one.`,
  );
}

export function hostName(host: string): string {
  return host.toLowerCase().replace(/:\d+$/, "");
}

function isOurHost(header: string, { host, publicUrl, allowedHosts }: Address): boolean {
  const name = hostName(header);
  if (isLoopback(name) || name === host.toLowerCase() || name === publicUrl?.hostname) return true;
  if (allowedHosts.includes(name)) return true;
  // An address, unlike a name, cannot be pointed somewhere else.
  return !isLoopback(host) && isIP(name.replace(/^\[|\]$/g, "")) !== 0;
}
