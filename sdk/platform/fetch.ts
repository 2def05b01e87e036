import { ConnectionError, type HttpResponse, type Send, silence } from "./http.ts";
import { LONGEST_DELAY_MS, untilAborted } from "./timers.ts";

/** As much of `fetch` as the SDK uses, so that a library's own fits as well as the runtime's. */
export type Fetch = (
  url: string,
  init: { method: string; headers: Record<string, string>; body?: string; redirect: "manual"; signal: AbortSignal },
) => Promise<{ status: number; headers: { get(name: string): string | null }; text(): Promise<string> }>;

export function sendWithFetch(fetch: Fetch): Send {
  return async ({ origin, path, method, headers, body, timeoutMs, signal }) => {
    const over = new AbortController();
    const abort = (): void => over.abort(signal?.reason);
    const timer = setTimeout(() => over.abort(silence(timeoutMs)), Math.min(timeoutMs, LONGEST_DELAY_MS));
    signal?.addEventListener("abort", abort);
    let connected = false;

    async function exchange(): Promise<HttpResponse> {
      const response = await fetch(origin + path, { method, headers, body, redirect: "manual", signal: over.signal });
      connected = true;
      return {
        status: response.status,
        retryAfter: response.headers.get("retry-after") ?? undefined,
        location: response.headers.get("location") ?? undefined,
        text: await response.text(),
      };
    }

    try {
      // A wrapper around fetch may forget to pass the signal on.
      return await untilAborted(exchange(), over.signal);
    } catch (error) {
      throw new ConnectionError(error, connected);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  };
}
