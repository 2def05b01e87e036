import { request as forward } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Client, createClient, ExactNumber, HoldshortError, pipeline, z } from "../../sdk/index.ts";
import { startServer } from "../../server/start.ts";
import { all, mockServer, user_context } from "../sdk-fixtures/helpers.ts";
import { anyDatabase } from "../support/databases.ts";
import { spawnScript } from "../support/process.ts";

describe("against the server", () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  let client: Client;
  beforeAll(async () => {
    server = await startServer({ location: await anyDatabase(), port: 0 });
    client = createClient({ url: server.url, actor: "opérateur 1" });
  });
  afterAll(() => server.close());

  test("guarantee 3: writes whose answers are lost are repeated, and recorded once", async () => {
    let requests = 0;
    const proxy = await mockServer((request, response) => {
      const lose = requests++ % 2 === 0;
      const headers = { ...request.headers, host: new URL(server.url).host };
      const onward = forward(server.url + request.url, { method: request.method, headers }, (answer) => {
        if (lose) answer.resume().on("end", () => response.destroy());
        else answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      });
      request.pipe(onward);
    });
    const flaky = createClient({ url: proxy.url });
    const session = await flaky.sessions.start({ user_context: { ...user_context, user_id: "u-flaky" } });
    await flaky.sessions.recordEffect(session, { agent: "a", name: "mail" });
    const { review_id, seq } = await flaky.sessions.step(session, { agent: "a", status: "failed" });
    await flaky.reviews.decide(review_id, { action: "retry", expected_seq: seq });

    expect(requests).toBe(8);
    expect((await client.sessions.list({ user_id: "u-flaky" })).items).toHaveLength(1);
    const kinds = (await all(client.sessions.entries(session))).map(({ kind }) => kind);
    expect(kinds).toEqual(["start", "effect", "step", "decision"]);
  });

  test("a session's writes are logged in the order of their calls, whatever their size or route", async () => {
    const session_id = "in order";
    const names = Array.from({ length: 300 }, (_, index) => `a${index}`);
    const started = client.sessions.start({ session_id, user_context });
    const writes = names.map((agent, index) => {
      if (index % 50 === 7) return client.sessions.recordEffect(session_id, { agent, name: agent });
      if (index === 299) return client.sessions.ask(session_id, { agent, title: "Done?" });
      const output = { text: "x".repeat(index % 100 === 3 ? 70_000 : 1) };
      return client.sessions.step(session_id, { agent, status: "passed", output });
    });
    await Promise.all([started, ...writes]);
    expect((await all(client.sessions.entries(session_id))).slice(1).map(({ actor }) => actor)).toEqual(names);
  });

  test("what JSON would lose is refused, even behind a schema", async () => {
    const flow = pipeline("lossy", { url: server.url, input: z.object({ tags: z.object({}) }) }).stage("a", {
      run() {},
    });
    await expect(flow.start({ tags: new Map([[1, 2]]) }, { user_context })).rejects.toThrow("Map at /payload/tags");
  });

  test("an edit across an effect is refused with that effect", async () => {
    const session = await client.sessions.start({ user_context, payload: { amount: 80 } });
    const failed = { agent: "a", status: "failed", effects: [{ name: "refund" }] };
    const review = await client.reviews.get((await client.sessions.step(session, failed)).review_id);
    const patch = [{ op: "replace", path: "/amount", value: 40 }];
    await expect(client.reviews.decide(review, { action: "retry", patch })).rejects.toMatchObject({
      code: "effects_undecided",
      effects: [{ name: "refund" }],
    });
  });

  test("long integers are bigints, and exact mode keeps every spelling", async () => {
    const payload = { order: 9007199254740993n, ratio: new ExactNumber("2.0") };
    const session = await client.sessions.start({ user_context, payload, session_id: "a/b ?#%é" });
    expect(session.payload).toEqual({ order: 9007199254740993n, ratio: 2 });
    const exact = await createClient({ url: server.url, numbers: "exact" }).sessions.get("a/b ?#%é");
    expect(exact.payload).toEqual({ order: new ExactNumber("9007199254740993"), ratio: new ExactNumber("2.0") });
  });

  test("a step that is given the session it read cannot undo later work", async () => {
    const read = await client.sessions.start({ user_context });
    const write = { agent: "a", status: "passed", output: { n: 1 } };
    await client.sessions.step(read, write);
    const conflict = await client.sessions.step(read, write).catch((error) => error);
    expect(conflict).toBeInstanceOf(HoldshortError);
    expect(conflict).toMatchObject({ status: 409, code: "write_conflict", errors: [{ path: "/payload/n" }] });

    const beforeEdit = await client.sessions.get(read);
    await client.sessions.change(beforeEdit, { patch: [{ op: "add", path: "/m", value: 2 }] });
    await expect(client.sessions.step(beforeEdit, write)).rejects.toMatchObject({ code: "stale_epoch" });
    expect((await all(client.sessions.entries(read))).at(-1)).toMatchObject({ kind: "edit", actor: "opérateur 1" });
    expect((await client.sessions.get(read, { at: 0 })).payload).toEqual({});
  });

  test("a list is a page when awaited and every item when looped over", async () => {
    const context = { ...user_context, user_id: "u-paged" };
    for (let count = 0; count < 5; count++) await client.sessions.start({ user_context: context });
    const query = { user_id: "u-paged", limit: 2 };
    expect((await client.sessions.list(query)).items).toHaveLength(2);
    expect(new Set((await all(client.sessions.list(query))).map(({ session_id }) => session_id)).size).toBe(5);
  });

  test("guarantee 6: wait receives the answer to a question", async () => {
    const session = await client.sessions.start({ user_context });
    const review = await client.sessions.ask(session, { title: "How many?", agent: "a" });
    const waiting = client.sessions.wait(session, { timeout: Infinity });
    await client.reviews.decide(review, { action: "approve", answer: 3 });
    expect(await waiting).toMatchObject({ status: "running", decision: { answer: 3 } });

    expect(await client.sessions.flag(session, { title: "Looks wrong" })).toMatchObject({ kind: "flagged" });
    expect(await client.sessions.cancel(session)).toMatchObject({ status: "cancelled" });
  });

  test("import and register say whether they added anything", async () => {
    const run = { session: { session_id: "past", user_context }, steps: [{ agent: "a", status: "passed" }] };
    const register = () => client.pipelines.register("p", "1", { stages: [{ name: "a" }] });
    expect([await client.sessions.import(run), await register()]).toMatchObject([{ created: true }, { created: true }]);
    expect([await client.sessions.import(run), await register()]).toMatchObject([
      { created: false },
      { created: false },
    ]);
    expect(await client.pipelines.get("p", "1")).toMatchObject({ stages: [{ name: "a" }] });
  });
});

describe("against a mock", () => {
  test("429 and 503 are ridden out under one key, over one connection", async () => {
    const seen = [];
    const { url } = await mockServer(({ headers, socket }, response) => {
      seen.push([headers["idempotency-key"], headers.authorization, socket.remotePort].join());
      response.writeHead([429, 503][seen.length - 1] ?? 201, { "retry-after": "0" }).end('{"seq":1}');
    });
    const step = createClient({ url, apiKey: "made-up" }).sessions.step("s", { agent: "a", status: "passed" });
    expect(await step).toEqual({ seq: 1 });
    expect(seen).toEqual(Array(3).fill(seen[0]));
    expect(seen[0]).toMatch(/^[\w-]{36},Bearer made-up,/);
  });

  test("a write that is repeated holds back its own session alone, and an aborted one is never sent", async () => {
    const seen = [];
    const { url } = await mockServer((request, response) => {
      seen.push(request.url.replace("/api/v1", ""));
      const isBusy = request.url.endsWith("/a/effects") && !seen.includes("/sessions/b/steps");
      response.writeHead(isBusy ? 503 : 201).end("{}");
    });
    const { sessions, handoffs } = createClient({ url });
    const writes = [sessions.recordEffect("a", { agent: "x", name: "e" }), handoffs.send({ session_id: "a" })];
    await expect(sessions.cancel("a", {}, { signal: AbortSignal.abort(new Error("no")) })).rejects.toThrow("no");
    await expect.poll(() => seen.length).toBeGreaterThan(1);
    await sessions.step("b", { agent: "x", status: "passed" });
    await Promise.all([...writes, sessions.flag("a", { title: "Last" })]);
    expect([...new Set(seen)]).toEqual([
      "/sessions/a/effects",
      "/sessions/b/steps",
      "/handoffs",
      "/sessions/a/reviews",
    ]);
  });

  test("writes that wait behind one that gives up do not each start their patience anew", async () => {
    let requests = 0;
    const { url } = await mockServer((_request, response) => response.writeHead(503).end(String(requests++)));
    const { sessions } = createClient({ url, retryForMs: 0 });
    const writes = Array.from({ length: 20 }, () => sessions.cancel("s").catch(({ status }) => status));
    expect([await Promise.all(writes), requests]).toEqual([Array(20).fill(503), 1]);
  });

  test("a Retry-After beyond the client's patience gives the refusal at once", async () => {
    let requests = 0;
    const { url } = await mockServer((_request, response) => {
      requests++;
      response.writeHead(503, { "retry-after": "3600" }).end('{"code":"unavailable","detail":"Later."}');
    });
    await expect(createClient({ url }).sessions.get("s")).rejects.toMatchObject({ code: "unavailable" });
    expect(requests).toBe(1);
  });

  test("a server that is not there, is silent or is something else is named as such", async () => {
    const gone = await mockServer(() => {});
    await gone.close();
    await expect(createClient({ url: gone.url }).sessions.list()).rejects.toThrow(/Cannot reach .*`holdshort serve`/);

    const silent = createClient({ url: (await mockServer(() => {})).url, timeoutMs: 50, retryForMs: 0 });
    await expect(silent.sessions.list()).rejects.toThrow("no answer in 50 ms");

    const other = await mockServer((_request, response) => response.end("<html>"));
    await expect(createClient({ url: other.url }).sessions.list()).rejects.toThrow("not as Holdshort does");
    expect(() => createClient({ url: "localhost:4100" })).toThrow("must start with http://");
  });

  test("a signal ends a call that is waiting", async () => {
    const stop = new AbortController();
    const { url } = await mockServer(() => stop.abort(new Error("enough")));
    await expect(createClient({ url }).sessions.wait("s", { signal: stop.signal })).rejects.toThrow("enough");
  });

  test("the SDK loads zod and undici alone, and its idle socket lets the process end", async () => {
    const { url } = await mockServer((_request, response) => response.end('{"items":[]}'));
    const script = spawnScript("test/sdk-fixtures/loaded-packages.ts", [], {
      built: false,
      env: { HOLDSHORT_URL: url },
    });
    const { code, stdout } = await script.finished;

    const packages = new Set(stdout.match(/(?<=node_modules\/)[^/]+/g));
    for (const loader of ["tsx", "esbuild"]) packages.delete(loader);
    expect({ code, packages: [...packages].sort() }).toEqual({ code: 0, packages: ["undici", "zod"] });
    expect(stdout).toMatch(/^sockets holding the process: 0$/m);
  });
});
