import { request as http } from "node:http";
import { request as https } from "node:https";
import type { LookupFunction } from "node:net";
import { resolveTarget } from "./guard.ts";

const REQUEST_TIMEOUT_MS = 15_000;

export interface Post {
  url: URL;
  body: string;
  headers?: Record<string, string>;
}

export interface Answer {
  status: number;
  retryAfter: string | undefined;
}

/** Follows no redirect and reads no body, so a target can neither steer the request nor put text in the log. */
export function post({ url, body, headers }: Post, allowed: string[], stopping: AbortSignal): Promise<Answer> {
  const ended = new AbortController();
  return new Promise<Answer>((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`No answer within ${REQUEST_TIMEOUT_MS / 1000} seconds`)),
      REQUEST_TIMEOUT_MS,
    );
    ended.signal.addEventListener("abort", () => clearTimeout(timer));
    stopping.throwIfAborted();
    stopping.addEventListener("abort", () => reject(stopping.reason), { signal: ended.signal });

    resolveTarget(url, allowed)
      .then((addresses) => {
        ended.signal.throwIfAborted();
        const lookup: LookupFunction = (_host, { all }, done) =>
          all ? done(null, addresses) : done(null, addresses[0]?.address ?? "", addresses[0]?.family);
        const sent = { "content-type": "application/json", "user-agent": "Holdshort", ...headers };
        const options = { method: "POST", headers: sent, agent: false, lookup, signal: ended.signal };
        (url.protocol === "https:" ? https : http)(url, options, (response) => {
          resolve({ status: response.statusCode ?? 0, retryAfter: response.headers["retry-after"] });
          response.destroy();
        })
          .on("error", reject)
          .end(body);
      })
      .catch(reject);
  }).finally(() => ended.abort());
}
