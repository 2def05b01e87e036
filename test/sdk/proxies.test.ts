import dns from "node:dns";
import { text as textOf } from "node:stream/consumers";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createClient } from "../../sdk/index.ts";
import { mockServer } from "../sdk-fixtures/helpers.ts";

const STEP = { agent: "a", status: "passed" } as const;
const OWN_ERROR = '{"code":"internal","detail":"Something went wrong."}';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** A server that notes each request, and answers the nth with `answer(response, n, request)`. */
async function noting(answer) {
  const seen = [];
  const mock = await mockServer(async (request, response) => {
    const count = seen.push({ method: request.method, url: request.url, ...request.headers });
    seen[count - 1].body = await textOf(request);
    answer(response, count - 1, request);
  });
  return { ...mock, seen };
}

describe.each([
  ["undici", undefined],
  ["fetch", globalThis.fetch],
])("behind a proxy, with %s", (_name, fetch) => {
  const clientOf = (url, options = {}) => createClient({ url, fetch, ...options });

  test.each([408, 500, 502, 504, 520, 521, 522, 523, 524, 530])("its %i is repeated under one key", async (status) => {
    const { url, seen } = await noting((response, nth) =>
      nth === 0 ? response.writeHead(status).end("<h1>Sorry</h1>") : response.writeHead(201).end('{"seq":1}'),
    );
    expect(await clientOf(url).sessions.step("s", STEP)).toEqual({ seq: 1 });
    expect(seen).toEqual([seen[0], seen[0]]);
    expect(seen[0]["idempotency-key"]).toMatch(/^[\w-]{36}$/);
    expect(seen[0]["user-agent"]).toMatch(/^holdshort-sdk\/\d+\.\d+\.\d+$/);
  });

  test("Holdshort's own 500 is repeated three times, and a proxy's for as long as any outage", async () => {
    const own = await noting((response) => response.writeHead(500).end(OWN_ERROR));
    const proxy = await noting((response, nth) => response.writeHead(nth < 5 ? 500 : 200).end("{}"));
    const outcomes = [own, proxy].map(({ url }) =>
      clientOf(url)
        .sessions.cancel("s")
        .catch(({ code }) => code),
    );
    expect(await Promise.all(outcomes)).toEqual(["internal", {}]);
    expect([own.seen, proxy.seen.length]).toEqual([Array(4).fill(own.seen[0]), 6]);
  });

  test.each([307, 308])("a %i keeps the write whole, and the API key only for the same server", async (status) => {
    const other = await noting((response) => response.writeHead(201).end('{"seq":1}'));
    const { url, seen } = await noting((response, nth, request) =>
      response.writeHead(status, { location: nth === 0 ? `/moved${request.url}` : other.url + request.url }).end(),
    );
    expect(await clientOf(url, { apiKey: "made-up" }).sessions.step("s", STEP)).toEqual({ seq: 1 });
    const { body, "idempotency-key": key } = seen[0];
    const write = { method: "POST", url: "/moved/api/v1/sessions/s/steps", body, "idempotency-key": key };
    expect([seen[1], ...other.seen]).toMatchObject([{ ...write, authorization: "Bearer made-up" }, write]);
    expect(other.seen[0].authorization).toBeUndefined();
  });

  test("a server that misses the withheld key is named as the URL to use", async () => {
    const other = await noting((response) => response.writeHead(401).end('{"code":"unauthenticated","detail":"No."}'));
    const { url } = await noting((response) => response.writeHead(308, { location: `${other.url}/x` }).end());
    await expect(clientOf(url, { apiKey: "made-up" }).sessions.get("s")).rejects.toThrow(`redirects to ${other.url}/x`);
  });

  test.each([301, 302, 303])("a %i is followed by a read, and fails a write", async (status) => {
    const { url, seen } = await noting((response, _nth, request) =>
      request.url.startsWith("/new") ? response.end("{}") : response.writeHead(status, { location: "/new?t=1" }).end(),
    );
    await expect(clientOf(url).sessions.step("s", STEP)).rejects.toThrow("redirects to /new, where");
    expect(await clientOf(url).sessions.get("s")).toEqual({});
    expect(seen.map(({ method }) => method)).toEqual(["POST", "GET", "GET"]);
  });

  test("a circle of redirects ends", async () => {
    const { url, seen } = await noting((response) => response.writeHead(308, { location: "/again" }).end());
    await expect(clientOf(url).sessions.get("s")).rejects.toThrow("redirects to /again");
    expect(seen).toHaveLength(6);
  });

  test.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
    ["gzip, br", (text) => brotliCompressSync(gzipSync(text))],
  ])("answers and refusals in %s are read", async (encoding, pack) => {
    const answers = ['{"text":"é"}', '{"code":"not_found","detail":"No such session."}'];
    const { url } = await noting((response, nth) =>
      response.writeHead([200, 404][nth], { "content-encoding": encoding }).end(pack(answers[nth])),
    );
    expect(await clientOf(url).sessions.get("s")).toEqual({ text: "é" });
    await expect(clientOf(url).sessions.get("s")).rejects.toThrow("No such session.");
  });

  test("an answer that is cut short or badly packed is asked for again, and bytes stay out of errors", async () => {
    const { url } = await noting((response, nth) => {
      if (nth === 0) response.writeHead(200, { "content-length": 99 }).write("{", () => response.destroy());
      else if (nth === 1) response.writeHead(200, { "content-encoding": "gzip" }).end("plain text, and no gzip");
      else response.writeHead(403).end(gzipSync("Forbidden"));
    });
    await expect(clientOf(url).sessions.get("s")).rejects.toThrow(/answered 403.*: \(bytes that are not text\)$/);
  });

  test("a URL's name and password are sent unless there is a key, and a bad key is not printed", async () => {
    const { url, seen } = await noting((response) => response.end("{}"));
    const withPassword = url.replace("//", "//n%C3%A9:w%40rd@");
    await clientOf(withPassword).sessions.get("s");
    await clientOf(withPassword, { apiKey: "made-up" }).sessions.get("s");
    const broken = clientOf(url, { apiKey: "made\nup" }).sessions.get("s");
    await expect(broken).rejects.toThrow(
      /^The API key has a character that a header cannot hold, such as a line break$/,
    );
    const basic = `Basic ${Buffer.from("né:w@rd").toString("base64")}`;
    expect(seen.map(({ authorization }) => authorization)).toEqual([basic, "Bearer made-up"]);
  });

  test("silence and a signal end a request, and hang up", async () => {
    const stop = new AbortController();
    let closed = 0;
    const { url } = await noting((response, _nth, request) => {
      response.on("close", () => closed++);
      if (request.url.endsWith("/stop")) stop.abort(new Error("enough"));
    });
    const { sessions } = clientOf(url, { retryForMs: 0 });
    await expect(sessions.get("stop", { signal: stop.signal, timeoutMs: Infinity })).rejects.toThrow("enough");
    await expect.poll(() => closed).toBe(1);
    await expect(sessions.get("s", { timeoutMs: 50 })).rejects.toThrow("no answer in 50 ms");
  });

  test("a wait holds 25 s at a time, and outlasts cuts and restarts whatever the client's patience", async () => {
    const waiting = (response) => response.end('{"status":"waiting"}');
    const script = [
      waiting,
      (response) => response.destroy(),
      (response) => response.writeHead(504).end(),
      waiting,
      (response) => response.writeHead(404).end("404 page not found"),
      () => close().then(() => setTimeout(() => server.listen(Number(new URL(url).port), "127.0.0.1"), 100)),
      (response) => response.end('{"status":"running"}'),
    ];
    const { url, seen, server, close } = await noting((response, nth) => script[nth](response));
    const { sessions } = clientOf(url, { retryForMs: 0 });
    expect(await sessions.wait("s", { timeout: Infinity })).toEqual({ status: "running" });
    expect(seen.map((request) => request.url.split("=")[1])).toEqual(["0", ...Array(6).fill("25")]);
  });

  test("a wait ends with its own timeout, a refusal, or a server that was never there", async () => {
    const { url, close } = await noting((response, _nth, request) =>
      request.url.includes("/gone/")
        ? response.writeHead(404).end('{"code":"not_found","detail":"No such session."}')
        : response.end('{"status":"waiting"}'),
    );
    const { sessions } = clientOf(url, { retryForMs: 0 });
    expect(await sessions.wait("s", { timeout: 0.1 })).toEqual({ status: "waiting" });
    await expect(sessions.wait("gone", { timeout: Infinity })).rejects.toMatchObject({ code: "not_found" });
    await close();
    await expect(sessions.wait("s", { timeout: 0.1 })).rejects.toMatchObject({ code: "unreachable" });
    const never = clientOf(url, { retryForMs: 0 }).sessions.wait("s", { timeout: Infinity });
    await expect(never).rejects.toThrow(/Cannot reach .*ECONNREFUSED/);
  });
});

test("a long wait for work is made of short ones", async () => {
  const { url, seen } = await noting((response) => response.end('{"items":[]}'));
  await createClient({ url }).leases.acquire({ worker: "w", pipeline: "p", wait_ms: 60_000 }, { idempotencyKey: "k" });
  expect(seen.map(({ body }) => JSON.parse(body).wait_ms)).toEqual([25_000, 25_000, 10_000]);
  expect(new Set(seen.map((request) => request["idempotency-key"])).size).toBe(3);
});

test.each([
  ["http://holdshort.test", "https://holdshort.test/", ["Bearer made-up", "Bearer made-up"]],
  ["http://holdshort.test", "https://holdshort.test:8443/", ["Bearer made-up", undefined]],
  ["https://holdshort.test", "http://holdshort.test/", ["Bearer made-up"]],
])("a redirect from %s to %s", async (url, location, keys) => {
  const sent = [];
  const fetch = async (_url, { headers }) =>
    sent.push(headers.authorization) === 1 ? Response.redirect(location, 308) : Response.json({});
  await createClient({ url, fetch, apiKey: "made-up" })
    .sessions.get("s")
    .catch(() => {});
  expect(sent).toEqual(keys);
});

describe("the proxy variables", () => {
  async function setting(variables) {
    // Every name is this machine, so nothing leaves it even if the variables were ignored.
    const { lookup } = dns;
    vi.spyOn(dns, "lookup").mockImplementation((_name, ...rest) => lookup("127.0.0.1", ...rest));
    const [proxy, direct] = await Promise.all(
      ["proxy", "direct"].map((by) => noting((response) => response.end(JSON.stringify({ by })))),
    );
    for (const name of ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"]) {
      vi.stubEnv(name.toLowerCase(), undefined);
      vi.stubEnv(name, variables[name]?.replace("PROXY", new URL(proxy.url).host));
    }
    const { port } = new URL(direct.url);
    const get = (base) => createClient({ url: `${base}:${port}`, retryForMs: 0 }).sessions.get("s");
    return { proxy, port, get };
  }

  test("HTTP_PROXY is used, with its password, except for NO_PROXY and this machine", async () => {
    const { proxy, port, get } = await setting({ HTTP_PROXY: "name:word@PROXY", NO_PROXY: "a.test, .inside.test" });
    const hosts = ["holdshort.test", "holdshort.inside.test", "localhost", "127.0.0.1"];
    const answers = await Promise.all(hosts.map((host) => get(`http://${host}`)));
    expect(answers.map(({ by }) => by)).toEqual(["proxy", "direct", "direct", "direct"]);
    expect(proxy.seen).toMatchObject([
      { url: `http://holdshort.test:${port}/api/v1/sessions/s`, "proxy-authorization": `Basic ${btoa("name:word")}` },
    ]);
  });

  test("HTTPS_PROXY is asked for a tunnel, and its refusal is told", async () => {
    const { proxy, port, get } = await setting({ HTTPS_PROXY: "http://PROXY" });
    const tunnels = [];
    proxy.server.on("connect", ({ url }, socket) => {
      tunnels.push(url);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    await expect(get("https://holdshort.test")).rejects.toThrow("Proxy response (403)");
    expect([tunnels, await get("http://holdshort.test")]).toEqual([[`holdshort.test:${port}`], { by: "direct" }]);
  });

  test("one that is no URL is named, without its value", async () => {
    const { get } = await setting({ HTTP_PROXY: "name:word@not a host" });
    await expect(get("http://holdshort.test")).rejects.toThrow(/^HTTP_PROXY must be a URL, such as \S+$/);
  });
});
