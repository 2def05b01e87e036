import { expect } from "vitest";
import { firstAdminLink } from "../../server/access/sign-in/links.ts";
import { apiAt } from "./api.ts";

export const PASSWORD = "a long enough password";

export const tokenOf = (link: { url: string }) => new URL(link.url).hash.slice(1);

/** HTTP as a page of the dashboard speaks it: with cookies, and an Origin on every write. */
export function browserAt(url: () => string, always = {}) {
  const cookies = new Map<string, string>();
  const cookie = () => [...cookies].map(([name, value]) => `${name}=${value}`).join("; ");
  async function send(method, path, body?, headers = {}) {
    const response = await fetch(new URL(path, url()), {
      method,
      body: body instanceof URLSearchParams ? body : JSON.stringify(body),
      redirect: "manual",
      headers: { cookie: cookie(), ...(method !== "GET" && { origin: url() }), ...always, ...headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    const text = await response.text();
    const parsed = response.headers.get("content-type")?.includes("json") && text ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, body: parsed };
  }
  return {
    cookie,
    send,
    auth: (endpoint, body = {}, headers?) => send("POST", `/api/auth/${endpoint}`, body, headers),
    api: (method, path, body?, headers?) => send(method, `/api/v1${path}`, body, headers),
    status: async () => (await send("GET", "/api/v1/sessions")).status,
  };
}

export async function firstAdmin(server: { url: string; runtime }, email = "admin@example.com") {
  const admin = browserAt(() => server.url);
  const token = tokenOf(await firstAdminLink(server.runtime));
  const reply = await admin.auth("redeem", { token, email, name: "admin-1", password: PASSWORD });
  expect(reply.status, reply.text).toBe(200);
  const { must } = apiAt(() => server.url);
  const invite = (name, role = "operator", more = {}) =>
    must(201, admin.api("POST", "/people", { email: `${name}@example.com`, name, role, ...more }));
  return {
    ...admin,
    invite,
    /** Invites someone, and has them accept. */
    async add(name, role?, more?) {
      const { person, link } = await invite(name, role, more);
      const browser = browserAt(() => server.url);
      await must(200, browser.auth("redeem", { token: tokenOf(link), password: PASSWORD }));
      return { ...browser, email: person.email, path: `/people/${person.person_id}` };
    },
    audited: async (action) =>
      (await must(200, admin.api("GET", `/audit?action=${action}`))).items.map(
        ({ actor, what }) => `${actor}: ${what}`,
      ),
  };
}
