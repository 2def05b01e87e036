import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { migrate, readMigrations } from "../../../server/db/migrate.ts";
import { readSettings } from "../../../server/settings.ts";
import { startServer } from "../../../server/start.ts";
import { browserAt, firstAdmin } from "../../support/accounts.ts";
import { anyDatabase, describeWithPostgres, freshServerDatabase } from "../../support/databases.ts";

const CLIENT = { client_id: "holdshort", client_secret: "the client's secret" };
const NEXT = "/reviews/rev_1?team=R%26D+%C3%BC&q=(a:b),*~";

const oidc = (issuer) => ({
  HOLDSHORT_OIDC_ISSUER: issuer,
  HOLDSHORT_OIDC_CLIENT_ID: CLIENT.client_id,
  HOLDSHORT_OIDC_CLIENT_SECRET: CLIENT.client_secret,
});
const verified = (name, domain = "example.com") => ({ name, email: `${name}@${domain}`, email_verified: true });

/** Holdshort beside a real OpenID provider, whose form lets any login pass. */
async function serveWithProvider(environment = {}, location?) {
  const http = createServer().listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => http.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const settings = readSettings({ HOLDSHORT_LOG_LEVEL: "error", ...oidc(issuer), ...environment });
  const server = await startServer({ location: location ?? (await anyDatabase()), port: 0, settings });
  onTestFinished(server.close);
  let claims: Record<string, { sub?: string }>;
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [`${server.url}/api/auth/callback/oidc`] }],
    claims: { email: ["email", "email_verified", "xms_edov"], profile: ["name"] },
    conformIdTokenClaims: false,
    findAccount: (_context, sub) => ({ accountId: sub, claims: (use) => ({ ...claims[use], sub }) }),
  });
  // The provider itself never gives UserInfo another subject.
  provider.use(async (context, next) => {
    await next();
    if (context.path === "/me" && claims.userinfo.sub) Object.assign(context.body, { sub: claims.userinfo.sub });
  });
  http.on("request", provider.callback());

  /** `as` is the name that Holdshort then knows the browser by, or else the error. */
  async function signOn(login, id_token: object = verified(login), userinfo = id_token, next = NEXT) {
    claims = { id_token, userinfo };
    const browser = browserAt(() => server.url);
    const begun = await browser.auth("single-sign-on", { next });
    expect(begun.status, begun.text).toBe(200);
    const atProvider = browserAt(() => issuer);
    let at = begun.body.url;
    while (!at.startsWith(`${server.url}/`)) {
      let reply = await atProvider.send("GET", at);
      const prompt = /name="prompt" value="(\w+)"/.exec(reply.text)?.[1];
      if (prompt) reply = await atProvider.send("POST", at, new URLSearchParams({ prompt, login, password: "any" }));
      at = reply.headers.get("location");
      expect(at, reply.text).toBeTruthy();
    }
    const landed = (await browser.send("GET", at)).headers.get("location");
    const me = (await browser.send("GET", "/api/trpc/me")).body.result?.data;
    return {
      ...browser,
      landed,
      as: me ? JSON.parse(me).actor : new URL(landed, server.url).searchParams.get("error"),
    };
  }
  const sql = (query) => server.runtime.database.pool.query(query);
  return { server, sql, signOn, outcome: async (...given: Parameters<typeof signOn>) => (await signOn(...given)).as };
}

test("single sign-on lets in people whose invitation is good, and nobody else", async () => {
  const { server, sql, signOn, outcome } = await serveWithProvider();
  const admin = await firstAdmin(server);
  await admin.invite("late-1");
  await sql("UPDATE one_time_links SET expires_at = now() - interval '1 second'");
  const { person } = await admin.invite("operator-1");
  expect(await signOn("operator-1")).toMatchObject({ as: "operator-1", landed: NEXT });
  expect(await admin.audited("person.joined")).toContain("operator-1: operator-1@example.com joined as operator");
  expect((await signOn("operator-1", undefined, undefined, "//localhost:1/x")).landed).toBe("/");

  await admin.api("PUT", `/people/${person.person_id}`, { active: false });
  expect(await outcome("operator-1")).toBe("deactivated");
  expect(await outcome("late-1")).toBe("invitation_expired");
  expect((await signOn("stranger")).landed).toBe(`/sign-in?next=${encodeURIComponent(NEXT)}&error=signup_disabled`);
});

test("an address counts as verified wherever the provider says so of that address and subject", async () => {
  const { server, outcome } = await serveWithProvider();
  await (await firstAdmin(server)).invite("kit");
  const email = "Kit@example.com";
  for (const [idToken, userInfo, expected] of [
    [{ email }, { email }, "email_not_verified"],
    [{ email, email_verified: false }, { email, email_verified: true }, "email_not_verified"],
    [{ email, email_verified: "false" }, {}, "email_not_verified"],
    [{ email, xms_edov: false }, {}, "email_not_verified"],
    [{ email, email_verified: false, xms_edov: true }, {}, "email_not_verified"],
    [{ email_verified: true }, { email }, "email_not_verified"],
    [{ email }, verified("other"), "signup_disabled"],
    [{ email }, { email, email_verified: true, sub: "other" }, "failed"],
    [verified("\u212Ait"), {}, "email_not_found"],
    [{}, {}, "email_not_found"],
    [{ email }, { email, email_verified: true }, "kit"],
    [{}, { email, email_verified: "true" }, "kit"],
    [{ email, xms_edov: true }, { email }, "kit"],
    [{ email, xms_edov: "1" }, { email }, "kit"],
    [{ email, email_verified: false }, {}, "email_not_verified"],
  ] as const)
    expect(await outcome("kit", idToken, userInfo), JSON.stringify([idToken, userInfo])).toBe(expected);
});

test("a linked person is their subject at that issuer, until an admin unlinks them", async () => {
  const location = await anyDatabase();
  const first = await serveWithProvider({}, location);
  const admin = await firstAdmin(first.server);
  const address = verified("admin");
  expect(await first.outcome("subject-1", address)).toBe("admin-1");
  expect(await first.outcome("subject-2", address)).toBe("linked_to_another");
  expect(await first.outcome("subject-1", verified("renamed"))).toBe("admin-1");
  await first.server.close();

  const { server, sql, outcome } = await serveWithProvider({}, location);
  expect(await outcome("subject-1", address)).toBe("linked_to_another");
  expect(await outcome("subject-1", verified("stranger"))).toBe("signup_disabled");
  const browser = browserAt(() => server.url, { cookie: admin.cookie() });
  const [person] = (await browser.api("GET", "/people")).body.items;
  expect(person.single_sign_on).toBe(true);
  const unlinked = await browser.api("PUT", `/people/${person.person_id}`, { single_sign_on: false });
  expect([unlinked.body.single_sign_on, await browser.status()]).toEqual([false, 401]);
  expect(await outcome("subject-2", address)).toBe("admin-1");
  const audited = await sql("SELECT what FROM audit_events WHERE action = 'person.changed' ORDER BY audit_id");
  expect(audited.rows.map(({ what }) => what)).toEqual(
    ["linked to", "unlinked from", "linked to"].map((verb) => `admin@example.com: ${verb} single sign-on`),
  );
});

describeWithPostgres("a link that was stored without its issuer", () => {
  test("still signs its person in, and keeps others out", async () => {
    const location = await freshServerDatabase("TEMPLATE template0");
    const pool = new pg.Pool({ connectionString: location.url });
    await migrate(
      pool,
      readMigrations().filter(({ name }) => name < "0018"),
    );
    await pool.query(`
      INSERT INTO people (id, name, email, email_verified, role, joined_at, created_at, updated_at)
      VALUES ('per_1', 'admin-1', 'admin@example.com', true, 'admin', now(), now(), now());
      INSERT INTO credentials (id, person_id, provider_id, account_id, created_at, updated_at)
      VALUES ('cred_1', 'per_1', 'oidc', 'subject-1', now(), now())`);
    await pool.end();
    const { outcome } = await serveWithProvider({}, location);
    expect(await outcome("subject-2", verified("admin"))).toBe("linked_to_another");
    expect(await outcome("subject-1", verified("admin"))).toBe("admin-1");
  });
});

test("a default role admits verified addresses of the listed domains, and others only by invitation", async () => {
  const domains = { HOLDSHORT_OIDC_DEFAULT_ROLE: "viewer", HOLDSHORT_OIDC_DOMAINS: "example.org, Example.com" };
  const { server, outcome } = await serveWithProvider(domains);
  const admin = await firstAdmin(server);
  await admin.invite("guest", "operator", { email: "guest@example.net" });
  expect(await outcome("viewer-1")).toBe("viewer-1");
  expect(await outcome("guest", verified("guest", "example.net"))).toBe("guest");
  expect(await outcome("viewer-2", { email: "viewer-2@example.com" })).toBe("email_not_verified");
  for (const domain of ["example.net", "mail.example.com", "an-example.com", "example.com.test"])
    expect(await outcome("viewer-2", verified("viewer-2", domain))).toBe("signup_disabled");
  expect((await admin.api("GET", "/people")).body.items).toMatchObject([
    { role: "admin" },
    { role: "operator" },
    { name: "viewer-1", role: "viewer", status: "active", may_reveal: false },
  ]);
});

test("a default role and its domains are set together", () => {
  const read = (more) => () => readSettings({ ...oidc("https://id.example"), ...more });
  expect(read({ HOLDSHORT_OIDC_DEFAULT_ROLE: "viewer" })).toThrow(/^HOLDSHORT_OIDC_DOMAINS must list/);
  expect(read({ HOLDSHORT_OIDC_DOMAINS: "example.com" })).toThrow("Set both or neither");
  for (const HOLDSHORT_OIDC_DOMAINS of ["*", "@example.com", ","])
    expect(read({ HOLDSHORT_OIDC_DEFAULT_ROLE: "viewer", HOLDSHORT_OIDC_DOMAINS })).toThrow("must be domains");
});
