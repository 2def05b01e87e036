import { afterAll, beforeAll } from "vitest";
import { stringifyJson } from "../../core/json/text.ts";
import { createKey } from "../../server/access/keys/keys.ts";
import { SYSTEM } from "../../server/caller.ts";
import { readSettings } from "../../server/settings.ts";
import { startServer } from "../../server/start.ts";
import { apiAt } from "./api.ts";

/** One server that requires a key, for the enclosing describe block. */
export function useGuardedServer(location) {
  let server: Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    server = await startServer({
      location: await location(),
      port: 0,
      auth: true,
      settings: readSettings({ HOLDSHORT_LOG_LEVEL: "warn" }),
    });
  });
  afterAll(() => server.close());
  return {
    url: () => server.url,
    runtime: () => server.runtime,
    async holder(role, more = {}) {
      const made = await createKey(server.runtime, SYSTEM, { role, ...more });
      return { ...made, ...withKey(server.url, made.key) };
    },
  };
}

export function withKey(url: string, key?: string) {
  const headers: Record<string, string> = key === undefined ? {} : { authorization: `Bearer ${key}` };
  const api = apiAt(() => url);
  const call = (method, path, body?, more = {}) => api.call(method, path, body, { ...headers, ...more });
  return {
    headers,
    call,
    get: (path) => call("GET", path),
    post: (path, body?, more?) => call("POST", path, body, more),
    read: (path) => api.must(200, call("GET", path)),
    made: (path, body, method = "POST") => api.must(201, call(method, path, body)),
    send: (method, path, body?) => fetch(`${url}/api/v1${path}`, { method, body, headers }),
    trpc(path, type, input?) {
      const sent = input === undefined ? "" : JSON.stringify(stringifyJson(input));
      const address = `${url}/api/trpc/${path}`;
      return type === "mutation"
        ? fetch(address, { method: "POST", body: sent, headers: { ...headers, "content-type": "application/json" } })
        : fetch(sent ? `${address}?input=${encodeURIComponent(sent)}` : address, { headers });
    },
  };
}
