import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { afterEach, expect, test } from "vitest";
import { returnPath } from "../../../core/protocol/admin/people.ts";
import { readSettings } from "../../../server/settings.ts";
import { startServer } from "../../../server/start.ts";
import { browserAt, firstAdmin, PASSWORD } from "../../support/accounts.ts";
import { describeWithPostgres, freshServerDatabase } from "../../support/databases.ts";

const closers: (() => unknown)[] = [];
afterEach(async () => {
  for (const close of closers.splice(0).reverse()) await close();
});

async function serve(environment = {}, more = {}) {
  const settings = readSettings({ HOLDSHORT_LOG_LEVEL: "error", ...environment });
  const location = "location" in more ? undefined : await freshServerDatabase();
  const server = await startServer({ location, port: 0, settings, ...more });
  closers.push(server.close);
  return server;
}

describeWithPostgres("sign-in with other services (server)", () => {
  test("invitations and forgotten passwords go by email", async () => {
    const mails: { to: string; token: string }[] = [];
    const smtp = new SMTPServer({
      disabledCommands: ["AUTH", "STARTTLS"],
      disableReverseLookup: true,
      async onData(stream, { envelope }, done) {
        const body = (await text(stream)).replaceAll("=\r\n", "");
        mails.push({ to: envelope.rcptTo[0].address, token: /welcome#([\w-]+)/.exec(body)[1] });
        done();
      },
    });
    await once(smtp.listen(0, "127.0.0.1"), "listening");
    closers.push(() => smtp.close());
    const server = await serve({
      HOLDSHORT_SMTP_URL: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    });
    const admin = await firstAdmin(server);
    const browser = browserAt(() => server.url);
    expect((await admin.invite("operator-1")).link.mail).toBe("sent");
    for (const email of ["nobody@example.com", "admin@example.com"])
      expect(await browser.auth("forgot", { email })).toMatchObject({ status: 200, text: "{}" });
    await expect
      .poll(() => mails.map(({ to }) => to), { timeout: 20_000 })
      .toEqual(["operator-1@example.com", "admin@example.com"]);
    for (const { token } of mails)
      expect((await browser.auth("redeem", { token, password: PASSWORD })).status).toBe(200);
    expect(await admin.status()).toBe(401);
  });

  test("an invitation is shown as expired once its link is, until a new one is made", async () => {
    const server = await serve();
    const admin = await firstAdmin(server);
    const { person } = await admin.invite("operator-1");
    const path = `/people/${person.person_id}`;
    const statuses = async () => (await admin.api("GET", "/people")).body.items.map(({ status }) => status);
    expect(await statuses()).toEqual(["active", "invited"]);
    await server.runtime.database.pool.query("UPDATE one_time_links SET expires_at = now() - interval '1 second'");
    expect(await statuses()).toEqual(["active", "expired"]);
    expect((await admin.api("POST", `${path}/link`)).body.person.status).toBe("invited");
    await admin.api("PUT", path, { active: false });
    expect((await admin.api("PUT", path, { active: true })).body.status).toBe("expired");
  });

  test("another replica notices the first account, and honours its login", async () => {
    const location = await freshServerDatabase();
    const [one, other] = [await serve({}, { location }), await serve({}, { location })];
    const stranger = browserAt(() => other.url);
    expect(await stranger.status()).toBe(200);
    const admin = await firstAdmin(one);
    await expect.poll(stranger.status, { timeout: 20_000 }).toBe(401);
    expect(await browserAt(() => other.url, { cookie: admin.cookie() }).status()).toBe(200);
  });

  test("off loopback sign-in is required from the start, and an https address makes the cookie Secure", async () => {
    const server = await serve({ HOLDSHORT_PUBLIC_URL: "https://holdshort.example" }, { host: "0.0.0.0" });
    const browser = browserAt(() => server.url);
    expect(await browser.status()).toBe(401);
    await firstAdmin(server);
    const reply = await browser.auth("sign-in", { email: "admin@example.com", password: PASSWORD });
    expect(reply.headers.get("set-cookie")).toMatch(/^__Secure-.*; Secure/);
    expect(await browser.status()).toBe(200);
  });
});

test("sign-in settings are checked without showing their values", () => {
  expect(() => readSettings({ HOLDSHORT_AUTH_SECRET: "short" })).toThrow(
    /^HOLDSHORT_AUTH_SECRET must be at least 32 characters\.$/,
  );
  expect(() => readSettings({ HOLDSHORT_OIDC_ISSUER: "http://id.example" })).toThrow(
    /ISSUER must be an https URL.*\n.*CLIENT_ID must be set/,
  );
});

test("sign-in returns only to this site", () => {
  expect(returnPath("/reviews/r-1?tab=state")).toBe("/reviews/r-1?tab=state");
  for (const asked of [
    "//a.example",
    "/\\a.example",
    "/\t/a.example",
    "/.//a.example",
    "https://a.example",
    "javascript:1",
    "/sign-in",
    null,
  ])
    expect(returnPath(asked)).toBe("/");
});
