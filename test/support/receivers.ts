// A web server and a mail server on the loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { vi } from "vitest";

export const calls = [];
export const mails = [];
let respond = (_call, response): unknown => response.end();

export function respondWith(answer: typeof respond): void {
  respond = answer;
}

export const receiver = createServer(async (request, response) => {
  const body = await text(request);
  const call = { path: request.url, headers: request.headers, body, json: JSON.parse(body) };
  calls.push(call);
  respond(call, response);
});
const smtp = new SMTPServer({
  disabledCommands: ["STARTTLS", "AUTH"],
  disableReverseLookup: true,
  async onData(stream, { envelope }, done) {
    mails.push({ to: envelope.rcptTo.map(({ address }) => address), source: await text(stream) });
    done();
  },
});
export const environment = { HOLDSHORT_SMTP_URL: "", HOLDSHORT_LOG_LEVEL: "error" };
const portOf = (server) => (server.address() as AddressInfo).port;
export const at = (path, host = "127.0.0.1") => `http://${host}:${portOf(receiver)}${path}`;
export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 25 });

// Test files share their modules, and a mail server that has been closed refuses mail. So both last as long as the process.
await once(receiver.listen(0, "127.0.0.1").unref(), "listening");
await once(smtp.listen(0, "127.0.0.1").unref(), "listening");
environment.HOLDSHORT_SMTP_URL = `smtp://127.0.0.1:${portOf(smtp.server)}`;
