import { afterAll, beforeAll, describe, expect } from "vitest";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import { readSettings } from "../../server/settings.ts";
import { startServer } from "../../server/start.ts";
import { anyDatabase, eachDatabase } from "./databases.ts";

export const CONTEXT = { user_id: "u-7", source: "test", originating_task: "qualify_lead" };

let made = 0;

/** Plain HTTP, as an outside program speaks it. A string body is sent as it is. */
export function apiAt(url: () => string) {
  async function call(method, path, body?, headers = {}) {
    const sent =
      body === undefined || typeof body === "string" || body instanceof Uint8Array ? body : stringifyJson(body);
    const response = await fetch(`${url()}/api/v1${path}`, { method, body: sent, headers });
    const text = await response.text();
    const parsed = response.headers.get("content-type")?.includes("json") ? parseJson(text) : undefined;
    return { status: response.status, headers: response.headers, text, body: parsed as ReturnType<typeof JSON.parse> };
  }
  async function must(status, reply) {
    const answer = await reply;
    expect(answer.status, answer.text).toBe(status);
    return answer.body;
  }
  const api = {
    url,
    call,
    must,
    get: (path) => call("GET", path),
    post: (path, body?, headers?) => call("POST", path, body, headers),
    put: (path, body) => call("PUT", path, body),
    read: (path) => must(200, call("GET", path)),
    session: (id, at?) => api.read(`/sessions/${id}${at === undefined ? "" : `?at=${at}`}`),
    entries: (id) => api.all(`/sessions/${id}/entries?limit=200`),
    async all(path) {
      const items = [];
      let cursor = "";
      do {
        const page = await api.read(`${path}&cursor=${cursor}`);
        items.push(...page.items);
        cursor = page.next_cursor;
      } while (cursor);
      return items;
    },
    async start(more = {}): Promise<string> {
      return (await must(201, api.post("/sessions", { user_context: CONTEXT, ...more }))).session_id;
    },
    /** Registers version 1 under a new name, and returns the name. */
    async pipeline(definition): Promise<string> {
      made += 1;
      await must(201, api.put(`/pipelines/p${made}/versions/1`, definition));
      return `p${made}`;
    },
    step: (id, agent, more = {}, headers?) =>
      api.post(`/sessions/${id}/steps`, { agent, status: "passed", ...more }, headers),
    pass: (id, agent, output?, more = {}) => must(201, api.step(id, agent, { output, ...more })),
    fail: (id, agent, message = "it broke") => must(201, api.step(id, agent, { status: "failed", error: { message } })),
    open: (id, request) => must(201, api.post(`/sessions/${id}/reviews`, request)),
    async decide(reviewId, action, more = {}, headers?) {
      const { session } = await api.read(`/reviews/${reviewId}`);
      return api.post(`/reviews/${reviewId}/decision`, { action, expected_seq: session?.seq, ...more }, headers);
    },
    decided: async (reviewId, action, more = {}) => (await must(200, api.decide(reviewId, action, more))).session,
    async change(id, more) {
      return api.post(`/sessions/${id}/changes`, { expected_seq: (await api.session(id)).seq, ...more });
    },
  };
  return api;
}

export type Api = ReturnType<typeof apiAt>;

/** One server for the enclosing describe block. */
export function useServer(location, environment = {}) {
  let server: Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    server = await startServer({ location: await location(), port: 0, settings: readSettings({ ...environment }) });
  });
  afterAll(() => server.close());
  return Object.assign(
    apiAt(() => server.url),
    { runtime: () => server.runtime },
  );
}

/** For rules, which hold whatever stores them. */
export function oneServer(title, body: (api: ReturnType<typeof useServer>) => void, environment = {}) {
  describe(title, () => body(useServer(anyDatabase, environment)));
}

/** For what depends on the database: its SQL, its locks or its transactions. */
export function eachServer(title, body: (api: ReturnType<typeof useServer>) => void, environment = {}) {
  eachDatabase(title, (fresh) => body(useServer(fresh, environment)));
}

export function expectProblem(reply, status, code, paths?) {
  expect({ status: reply.status, code: reply.body?.code }, reply.text).toEqual({ status, code });
  expect(reply.headers.get("content-type")).toBe("application/problem+json");
  if (paths) expect(reply.body.errors.map((error) => error.path)).toEqual(paths);
}

export function logOf(session) {
  return session.step_log.map((step) => `${step.agent} ${step.status}`);
}
