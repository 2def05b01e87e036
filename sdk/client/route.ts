import { send as sendByDefault } from "#host";
import { toBase64 } from "../platform/bytes.ts";
import { type Fetch, sendWithFetch } from "../platform/fetch.ts";
import type { HttpResponse, Outgoing } from "../platform/http.ts";

export type HttpRequest = Omit<Outgoing, "origin">;

/** One attempt at a request. */
export type Route = (request: HttpRequest) => Promise<HttpResponse>;

const MOST_REDIRECTS = 5;
const KEEP_THE_METHOD = new Set([307, 308]);
const MAY_BECOME_A_GET = new Set([301, 302, 303]);

/** Sends to the server at `url`, and follows the redirects that are safe. Any other is given back as the response. */
export function routeTo(url: URL, fetch: Fetch | undefined): Route {
  const send = fetch ? sendWithFetch(fetch) : sendByDefault;
  const { origin } = url;
  return async (first) => {
    let request: Outgoing = { ...first, origin };
    for (let redirects = 0; ; redirects++) {
      request.signal?.throwIfAborted();
      const response = await send(request);
      const target = redirects < MOST_REDIRECTS ? targetOf(request, response) : undefined;
      if (!target) {
        // Where the key was withheld, the redirect is the cause to name.
        const withheld = response.status === 401 && request.headers.authorization !== first.headers.authorization;
        return withheld ? { status: 307, location: request.origin + request.path, text: "" } : response;
      }
      const { authorization: _, ...anonymous } = request.headers;
      const headers = isSameServer(url, target) ? request.headers : anonymous;
      request = { ...request, origin: target.origin, path: target.pathname + target.search, headers };
    }
  };
}

/** The header for a URL's own name and password, as a proxy in front of the server may ask for. */
export function basicAuthorization({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  const pair = `${decodeURIComponent(username)}:${decodeURIComponent(password)}`;
  return `Basic ${toBase64(new TextEncoder().encode(pair))}`;
}

function targetOf({ origin, path, method }: Outgoing, { status, location }: HttpResponse): URL | undefined {
  const follows = KEEP_THE_METHOD.has(status) || (method === "GET" && MAY_BECOME_A_GET.has(status));
  if (!follows || !location || !URL.canParse(location, origin + path)) return undefined;
  const target = new URL(location, origin + path);
  return target.protocol === "https:" || (target.protocol === "http:" && origin.startsWith("http:"))
    ? target
    : undefined;
}

/** A move from a host's port 80 to its port 443 stays with the same server. */
function isSameServer(url: URL, target: URL): boolean {
  return target.origin === url.origin || (url.port === "" && target.origin === `https://${url.hostname}`);
}
