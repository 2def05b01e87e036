import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { SMTPServer } from "smtp-server";
import { afterAll, afterEach, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { dispatch } from "../../../server/notifications/dispatch.ts";
import { sendMail } from "../../../server/notifications/mail.ts";
import { readSettings } from "../../../server/settings.ts";
import { startServer } from "../../../server/start.ts";
import { useServer } from "../../support/api.ts";
import { describeWithPostgres, freshServerDatabase } from "../../support/databases.ts";
import { at, calls, respondWith, until } from "../../support/receivers.ts";

/** `codes` holds the answer to each address that it does not take. */
async function mailServer(options) {
  const seen = { logins: [], mails: [], codes: {} };
  const smtp = new SMTPServer({
    disableReverseLookup: true,
    logger: false,
    onAuth({ password }, { secure }, done) {
      seen.logins.push({ password, secure });
      done(null, { user: "any" });
    },
    onRcptTo({ address }, _session, done) {
      const responseCode = seen.codes[address];
      done(responseCode && Object.assign(new Error("Not this one"), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      await once(stream.resume(), "end");
      seen.mails.push(envelope.rcptTo.map(({ address }) => address.split("@")[0]).join());
      done();
    },
    ...options,
  }).on("error", () => {});
  await once(smtp.listen(0, "127.0.0.1").unref(), "listening");
  return { ...seen, host: `127.0.0.1:${(smtp.server.address() as AddressInfo).port}`, close: () => smtp.close() };
}

describe("the mail server's password", () => {
  const send = (HOLDSHORT_SMTP_URL) =>
    sendMail({ settings: readSettings({ HOLDSHORT_SMTP_URL }) } as never, {
      to: ["a@example.test"],
      subject: "",
      text: "",
    });

  it("is not sent where there is no STARTTLS, whatever the URL's options", async () => {
    const { host, logins, mails, close } = await mailServer({
      disabledCommands: ["STARTTLS"],
      allowInsecureAuth: true,
    });
    onTestFinished(close);
    for (const query of ["", "?requireTLS=false&ignoreTLS=true", "?opportunisticTLS=true"])
      await expect(send(`smtp://user:plum@${host}${query}`)).rejects.toThrow(/refused STARTTLS.*never sent in clear/);
    expect([logins, mails]).toEqual([[], []]);
  });

  it.each(["smtp", "smtps"])("is sent over TLS with %s://, once the certificate is accepted", async (scheme) => {
    const { host, logins, close } = await mailServer({ secure: scheme === "smtps", allowInsecureAuth: true });
    onTestFinished(close);
    await expect(send(`${scheme}://user:plum@${host}`)).rejects.toThrow("certificate");
    expect(await send(`${scheme}://user:plum@${host}?tls.rejectUnauthorized=false`)).toEqual([]);
    expect(logins).toEqual([{ password: "plum", secure: true }]);
  });
});

const smtp = await mailServer({ disabledCommands: ["STARTTLS", "AUTH"] });
afterAll(smtp.close);

describeWithPostgres("a destination", () => {
  const environment = { HOLDSHORT_SMTP_URL: `smtp://${smtp.host}`, HOLDSHORT_LOG_LEVEL: "error" };
  let location: { url: string };
  const api = useServer(async () => {
    location = await freshServerDatabase();
    return location;
  }, environment);
  const sql = (query) => api.runtime().database.pool.query(query);
  const add = (kind, target, more = {}) =>
    api.must(
      201,
      api.post("/destinations", { kind, name: kind, target, events: ["review.opened"], gather_seconds: 0, ...more }),
    );
  const change = ({ destination_id }, body) => api.must(200, api.put(`/destinations/${destination_id}`, body));
  const stop = async (agent = "enrich") => api.fail(await api.start(), agent);
  const log = async () => (await api.all("/deliveries?")).reverse();
  const tried = (...counts) =>
    until(async () => {
      const deliveries = await log();
      expect(deliveries.map(({ attempts }) => attempts.length)).toEqual(counts);
      return deliveries.map((one) => ({ ...one, error: one.attempts.at(-1)?.error }));
    });

  beforeEach(async () => {
    calls.length = 0;
    smtp.mails.length = 0;
    await api.must(200, api.put("/settings/allowed-targets", { allowed: ["127.0.0.1"] }));
  });
  afterEach(async () => {
    for (const { destination_id } of await api.all("/destinations?"))
      await api.call("DELETE", `/destinations/${destination_id}`);
  });

  it("names the addresses that were refused or deferred, and mails each of the others once", async () => {
    Object.assign(smtp.codes, { "gone@example.test": 550, "busy@example.test": 451 });
    const destination = await add("email", "ops@example.test, gone@Example.test, busy@example.test");
    await stop();
    expect(await tried(1)).toMatchObject([
      {
        status: "pending",
        error: expect.stringMatching(/refused gone@Example.test: 550 .*deferred busy@example.test: 451/),
      },
    ]);
    await sql("UPDATE outbox SET next_at = now()");
    expect(await tried(2)).toMatchObject([{ status: "pending", error: expect.stringContaining("deferred busy@") }]);

    // News of the same cause falls due together with the retry, and is for everyone.
    await change(destination, { gather_seconds: 3600 });
    await stop();
    delete smtp.codes["busy@example.test"];
    await sql("UPDATE outbox SET next_at = now()");
    await change(destination, { gather_seconds: 0 });
    const [first, second] = await tried(3, 1);
    for (const delivery of [first, second])
      expect(delivery).toMatchObject({
        status: "failed",
        error: expect.stringMatching(/^The mail server refused gone@[^@]+$/),
      });
    expect(smtp.mails).toEqual(["ops", "busy", "ops,busy"]);

    await change(destination, { target: "ops@example.test, mended@example.test, busy@example.test" });
    for (const attempts of [4, 5]) {
      await api.must(200, api.post(`/deliveries/${first.delivery_id}/redeliver`));
      expect((await tried(attempts, 1))[0].status).toBe("delivered");
    }
    expect(smtp.mails.slice(3)).toEqual(["mended", "ops,mended,busy"]);
  });

  it.each([
    ["slack", 429, () => "600"],
    ["webhook", 503, () => new Date(Date.now() + 600_000).toUTCString()],
  ])(
    "of kind %s that answers %i is left alone by every replica, and then gets everything",
    async (kind, status, retryAfter) => {
      const destination = await add(kind, at("/busy"));
      respondWith((_call, response) => response.writeHead(status, { "retry-after": retryAfter() }).end());
      await stop("first");
      await tried(1);
      respondWith((_call, response) => response.end());
      for (const agent of ["second", "third"]) await stop(agent);
      const startedLater = await startServer({ location, port: 0, settings: readSettings(environment) });
      onTestFinished(startedLater.close);
      await Promise.all([dispatch(api.runtime()), dispatch(startedLater.runtime)]);
      const held = await tried(1, 0, 0);
      const { paused_until } = await change(destination, {});
      for (const time of [paused_until, ...held.map(({ next_attempt_at }) => next_attempt_at)])
        expect(Math.round((Date.parse(time) - Date.parse(held[0].attempts[0].at)) / 60_000)).toBe(10);
      expect(calls).toHaveLength(1);

      await sql("UPDATE outbox SET next_at = now(); UPDATE destinations SET paused_until = now()");
      expect(await tried(2, 1, 1)).toMatchObject(Array(3).fill({ status: "delivered" }));
    },
  );

  it("ends its pause when it is given another target or turned on again, and not when it is merely saved", async () => {
    const destination = await add("slack", at("/one"));
    const pauseAfter = async (...changes) => {
      await sql("UPDATE destinations SET paused_until = now() + interval '1 hour'");
      for (const body of changes) await change(destination, body);
      return (await change(destination, {})).paused_until;
    };
    expect(await pauseAfter({ name: "chat", target: at("/one"), enabled: true })).not.toBeNull();
    expect(await pauseAfter({ target: at("/two") })).toBeNull();
    expect(await pauseAfter({ enabled: false }, { enabled: true })).toBeNull();
  });

  it("is audited, like every setting, by what changed", async () => {
    const destination = await add("slack", at("/made-up-path"));
    const audited = async () => (await api.all("/audit?action=setting.changed")).map(({ what }) => what).reverse();
    const { length } = await audited();
    const form = {
      name: "slack",
      events: ["review.decided", "review.opened"],
      pipelines: [],
      gather_seconds: 0,
      show_values: false,
    };
    for (const _ of ["once", "and again"]) {
      await change(destination, form);
      await api.must(200, api.put("/settings/allowed-targets", { allowed: ["127.0.0.1", "agents.internal"] }));
      await api.must(200, api.put("/settings/masking", { paths: [], keys: ["iban"] }));
      await api.must(200, api.put("/settings/retention", { days: 30 }));
    }
    await change(destination, { ...form, events: ["review.decided"], show_values: true, target: at("/other-path") });
    expect((await audited()).slice(length)).toEqual([
      "the slack destination slack: added review.decided to events",
      "added agents.internal to allowed hosts",
      "added iban to masked keys",
      "keep ended sessions for 30 days, instead of for ever",
      `the slack destination slack: removed review.opened from events; changed show_values from false to true; changed the URL to one at ${new URL(at("/")).host}`,
    ]);
  });
});
