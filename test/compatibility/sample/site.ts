import { parseJson, stringifyJson } from "../../../core/json/text.ts";

export const CONTEXT = { user_id: "u-7", source: "sample", originating_task: "qualify_lead" };
export const ADMIN = { email: "admin@example.com", password: "the sample's password" };

/** A server as the sample's agents and operator use it. It also runs outside Vitest. */
export function siteAt(url: string, keys: { agent?: string; admin?: string } = {}) {
  const as =
    (key?: string) =>
    async (method: string, path: string, body?, { refusal = "", headers = {} } = {}) => {
      const response = await fetch(`${url}/api/v1${path}`, {
        method,
        body: body && stringifyJson(body),
        headers: { ...headers, ...(key && { authorization: `Bearer ${key}` }) },
      });
      const text = await response.text();
      const answer: ReturnType<typeof JSON.parse> = text ? parseJson(text) : undefined;
      if ((response.ok ? "" : answer.code) !== refusal)
        throw new Error(`${method} ${path}: ${response.status} ${text}`);
      return answer;
    };
  const [agent, admin] = [as(keys.agent), as(keys.admin)];
  const session = (id: string) => agent("GET", `/sessions/${id}`);
  const step = (id: string, name: string, more = {}) =>
    agent("POST", `/sessions/${id}/steps`, { agent: name, status: "passed", ...more });
  return {
    agent,
    admin,
    session,
    step,
    holdshort: { url, apiKey: keys.agent },
    start: (session_id: string, more = {}) =>
      agent("POST", "/sessions", { session_id, user_context: CONTEXT, ...more }),
    pass: (id: string, name: string, output = {}) => step(id, name, { output }),
    fail: (id: string, name: string, message: string, more = {}) =>
      step(id, name, { status: "failed", error: { message }, ...more }),
    /** Decides the session's oldest review. */
    async decide(id: string, action: string, more = {}) {
      const { review_id, seq } = await session(id);
      return admin("POST", `/reviews/${review_id}/decision`, { action, expected_seq: seq, ...more });
    },
  };
}

export type Site = ReturnType<typeof siteAt>;

/** One session of the sample. Samples that are released keep needing their `finish`, so only add to these. */
export interface Story {
  /** What it returns is kept in the sample, for `finish`. */
  begin(site: Site, id: string): Promise<unknown>;
  /** Takes a session that was left waiting to its end. */
  finish?(site: Site, id: string, note): Promise<unknown>;
  /** What the payload holds after that. */
  payload?: object;
}
