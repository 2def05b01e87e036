import { afterAll, beforeAll, expect, test } from "vitest";
import { firstAdminLink } from "../../../server/access/sign-in/links.ts";
import { readSettings } from "../../../server/settings.ts";
import { startServer } from "../../../server/start.ts";
import { browserAt, firstAdmin, PASSWORD, tokenOf } from "../../support/accounts.ts";
import { apiAt, CONTEXT, expectProblem } from "../../support/api.ts";
import { eachDatabase } from "../../support/databases.ts";
import { runCli } from "../../support/process.ts";

const OTHER = "another long password";

eachDatabase("accounts", (fresh) => {
  let location: Awaited<ReturnType<typeof fresh>>;
  let server: Awaited<ReturnType<typeof startServer>>;
  let admin: Awaited<ReturnType<typeof firstAdmin>>;
  const url = () => server.url;
  const api = apiAt(url);
  const { must } = api;
  const signIn = (email, password, browser = browserAt(url)) => browser.auth("sign-in", { email, password });
  const redeem = (link, password = PASSWORD) => browserAt(url).auth("redeem", { token: tokenOf(link), password });

  async function openStream(cookie = "") {
    const response = await fetch(`${url()}/api/trpc/live.changes`, { headers: { cookie } });
    expect(response.status).toBe(200);
    return { ended: response.text().catch(() => "cut off") };
  }

  beforeAll(async () => {
    location = await fresh();
    server = await startServer({
      location,
      port: 0,
      settings: readSettings({ HOLDSHORT_TRUSTED_PROXIES: "127.0.0.1" }),
    });
  });
  afterAll(() => server.close());

  test("without accounts there is no sign-in, and no way in through a proxy or with a wrong key", async () => {
    await api.start();
    for (const header of ["Forwarded", "X-Forwarded-For", "X-Forwarded-Proto", "Via", "X-Real-IP"]) {
      const reply = await api.call("GET", "/sessions", undefined, { [header]: "x" });
      expectProblem(reply, 403, "proxied_request");
      expect(reply.body.detail).toContain("--auth");
    }
    expectProblem(
      await api.call("GET", "/sessions", undefined, { authorization: "Bearer no" }),
      401,
      "unauthenticated",
    );
    expectProblem(await api.post("/people", { email: "a@example.com", role: "viewer" }), 422, "invalid_request");
  });

  test("the first admin turns sign-in on, which ends open streams and spoils other links", async () => {
    const stream = await openStream();
    const spare = await must(201, api.post("/first-admin-link"));
    admin = await firstAdmin(server);
    expect(await stream.ended).toBe("cut off");
    expectProblem(await redeem(spare), 410, "link_expired");
    await expect(firstAdminLink(server.runtime)).rejects.toThrow("There is an admin already");

    const stranger = browserAt(url);
    for (const path of [
      "/api/v1/sessions",
      "/api/v1/nothing",
      "/api/nothing",
      "/api/trpc/me",
      "/api/trpc/live.changes",
      "/metrics",
      "/reviews",
    ]) {
      const reply = await stranger.send("GET", path);
      expectProblem(reply, 401, "unauthenticated");
      expect(reply.headers.get("www-authenticate")).toMatch(/^Bearer/);
    }
    for (const path of ["/healthz", "/readyz", "/api/v1/openapi.json", "/api/auth/options"])
      await must(200, stranger.send("GET", path));
    const signUp = { email: "a@example.com", name: "a", password: PASSWORD };
    expectProblem(await stranger.auth("sign-up/email", signUp), 401, "unauthenticated");
    expectProblem(await admin.auth("sign-up/email", signUp), 404, "not_found");
    expectProblem(
      await admin.api("GET", "/sessions", undefined, { authorization: "Bearer no" }),
      401,
      "unauthenticated",
    );
  });

  test("an invitation works once, is stored hashed, and expires", async () => {
    const { link, person } = await admin.invite("operator-1");
    expect(person.status).toBe("invited");
    const { oneTimeLink } = server.runtime.database.prisma;
    expect(JSON.stringify(await oneTimeLink.findMany())).not.toContain(tokenOf(link));
    expectProblem(await redeem(link, "short"), 422, "invalid_request", ["/password"]);
    const replies = await Promise.all([redeem(link), redeem(link)]);
    expect(replies.map((reply) => reply.status).sort()).toEqual([200, 410]);
    expect(await admin.audited("person.invited")).toEqual(["admin-1: Invited operator-1@example.com as operator"]);
    expect(await admin.audited("person.joined")).toContain("operator-1: operator-1@example.com joined as operator");
    for (const again of [{ email: "Operator-1@example.com" }, { email: "new@example.com", name: "Operator-1" }])
      expectProblem(await admin.api("POST", "/people", { ...again, role: "viewer" }), 409, "name_taken");

    const late = await admin.invite("late", "admin");
    await oneTimeLink.updateMany({ data: { expires_at: new Date(Date.now() - 1000) } });
    expectProblem(await redeem(late.link), 410, "link_expired");
  });

  test("a login acts under its own name, only from this site's pages, until it signs out", async () => {
    const browser = browserAt(url);
    const reply = await signIn("OPERATOR-1@example.com", PASSWORD, browser);
    expect(reply.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax/);
    const { session_id, seq } = await must(201, browser.api("POST", "/sessions", { user_context: CONTEXT }));
    const path = `/sessions/${session_id}/changes`;
    const edit = { expected_seq: seq, patch: [{ op: "add", path: "/tier", value: "smb" }] };
    const cookie = browser.cookie();
    expectProblem(await api.post(path, edit, { cookie }), 403, "foreign_origin");
    expectProblem(await browser.api("POST", path, edit, { origin: "http://localhost:1" }), 403, "foreign_origin");
    expect((await fetch(`${url()}/api/trpc/demo.remove`, { method: "POST", headers: { cookie } })).status).toBe(403);
    await must(200, browser.api("POST", path, edit, { "holdshort-actor": "admin-1" }));
    expect(await admin.audited("session.edited")).toEqual([expect.stringMatching(/^operator-1: /)]);

    const stream = await openStream(cookie);
    await must(200, browser.auth("sign-out"));
    expectProblem(await api.call("GET", "/sessions", undefined, { cookie }), 401, "unauthenticated");
    expect(await stream.ended).toBe("cut off");
  });

  test("a change of role or a deactivation holds at once", async () => {
    const person = await admin.add("viewer-1", "viewer");
    const start = () => person.api("POST", "/sessions", { user_context: CONTEXT });
    const me = async () => (await person.send("GET", "/api/trpc/me")).text.replaceAll("\\", "");
    expectProblem(await start(), 403, "forbidden");
    expect(await me()).toContain('"may_reveal":false');
    await must(200, admin.api("PUT", person.path, { role: "operator", may_reveal: true }));
    await must(201, start());
    expect(await me()).toContain('"may_reveal":true');

    const { link } = await must(201, admin.api("POST", `${person.path}/link`));
    await must(200, admin.api("PUT", person.path, { active: false }));
    expect(await person.status()).toBe(401);
    expect((await signIn(person.email, PASSWORD)).body.detail).toContain("deactivated");
    expectProblem(await redeem(link), 410, "link_expired");
    await must(200, admin.api("PUT", person.path, { active: true }));
    expect(await person.status()).toBe(401);
    expect(await admin.audited("person.changed")).toEqual([
      "admin-1: viewer-1@example.com: reactivated",
      "admin-1: viewer-1@example.com: deactivated",
      "admin-1: viewer-1@example.com: role from viewer to operator, may reveal secrets",
    ]);
  });

  test("a new password ends the other logins", async () => {
    const person = await admin.add("operator-2");
    const before = person.cookie();
    expectProblem(await person.auth("password", { current: OTHER, password: OTHER }), 422, "invalid_request");
    await must(200, person.auth("password", { current: PASSWORD, password: OTHER }));
    expect(await person.status()).toBe(200);
    expect(await browserAt(url, { cookie: before }).status()).toBe(401);
    expectProblem(await signIn(person.email, PASSWORD), 401, "unauthenticated");

    const older = await must(201, admin.api("POST", `${person.path}/link`));
    const newer = await must(201, admin.api("POST", `${person.path}/link`));
    expectProblem(await redeem(older.link), 410, "link_expired");
    await must(200, redeem(newer.link));
    expect(await person.status()).toBe(401);
  });

  test("the last admin stays, whoever else is invited", async () => {
    const [{ person_id }] = (await must(200, admin.api("GET", "/people"))).items;
    for (const change of [{ role: "viewer" }, { active: false }])
      expectProblem(await admin.api("PUT", `/people/${person_id}`, change), 409, "last_admin");
    expect(await admin.status()).toBe(200);
  });

  test("guesses are limited by account and by address, and the command line lets an admin back in", async () => {
    const from = (address) => browserAt(url, { "x-forwarded-for": address });
    const guesses = Array.from({ length: 12 }, (_, n) => signIn("admin@example.com", OTHER, from(`192.0.2.${n}`)));
    const statuses = (await Promise.all(guesses)).map((reply) => reply.status).sort();
    expect(statuses).toEqual([...Array(10).fill(401), 429, 429]);
    for (let n = 0; n < 30; n++)
      expectProblem(await signIn("admin@example.com", PASSWORD, from("192.0.2.99")), 429, "too_many_attempts");
    expectProblem(await signIn("operator-1@example.com", PASSWORD, from("192.0.2.99")), 429, "too_many_attempts");
    await must(200, signIn("operator-1@example.com", PASSWORD, from("192.0.2.98")));

    const { code, stdout, stderr } = await runCli(
      ["admin", "reset", "admin@example.com", ...("dataDir" in location ? ["--data", location.dataDir] : [])],
      { env: "url" in location ? { DATABASE_URL: location.url } : {} },
    );
    expect(code, stderr).toBe(0);
    await must(200, redeem({ url: /http\S+/.exec(stdout)[0] }, OTHER));
    await must(200, signIn("admin@example.com", OTHER));
  });
});
