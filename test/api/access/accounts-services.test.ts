import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";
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

/** A real OpenID provider. Any login passes its form, and one that starts with "unverified" has an unverified address. */
async function serveWithProvider(environment = {}) {
  const http = createServer().listen(0, "127.0.0.1");
  await once(http, "listening");
  closers.push(() => http.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const client = { client_id: "holdshort", client_secret: "the client's secret" };
  const server = await serve({
    HOLDSHORT_OIDC_ISSUER: issuer,
    HOLDSHORT_OIDC_CLIENT_ID: client.client_id,
    HOLDSHORT_OIDC_CLIENT_SECRET: client.client_secret,
    ...environment,
  });
  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [`${server.url}/api/auth/callback/oidc`] }],
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () => ({ sub, name: sub, email: `${sub}@example.com`, email_verified: !sub.startsWith("unverified") }),
    }),
  });
  http.on("request", provider.callback());

  async function signOn(login, next = "/sessions?status=waiting") {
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
    return { ...browser, landed, error: new URL(landed, server.url).searchParams.get("error") };
  }
  return { admin: await firstAdmin(server), signOn };
}

describeWithPostgres("sign-in with other services (server)", () => {
  test("single sign-on lets in invited people with verified addresses, and nobody else", async () => {
    const { admin, signOn } = await serveWithProvider();
    const { person } = await admin.invite("operator-1");
    await admin.invite("unverified-1");
    const invited = await signOn("operator-1");
    expect([invited.landed, await invited.status()]).toEqual(["/sessions?status=waiting", 200]);
    expect(await admin.audited("person.joined")).toContain("operator-1: operator-1@example.com joined as operator");
    expect((await signOn("operator-1", "//localhost:1/x")).landed).toBe("/");

    await admin.api("PUT", `/people/${person.person_id}`, { active: false });
    const refusals = { stranger: "signup_disabled", "unverified-1": "account_not_linked", "operator-1": "deactivated" };
    for (const [login, error] of Object.entries(refusals)) {
      const refused = await signOn(login);
      expect([refused.error, await refused.status()]).toEqual([error, 401]);
    }
  });

  test("a default role admits anyone whose address is verified", async () => {
    const { admin, signOn } = await serveWithProvider({ HOLDSHORT_OIDC_DEFAULT_ROLE: "viewer" });
    expect(await (await signOn("viewer-1")).status()).toBe(200);
    expect(await (await signOn("unverified-1")).status()).toBe(401);
    expect((await admin.api("GET", "/people")).body.items).toMatchObject([
      { role: "admin" },
      { name: "viewer-1", role: "viewer", status: "active", may_reveal: false },
    ]);
  });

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
