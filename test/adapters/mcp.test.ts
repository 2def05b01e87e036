import { once } from "node:events";
import { createServer } from "node:http";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { createMcpServer } from "holdshort/mcp";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { COMMAND_LINE } from "../../server/access/keys/local.ts";
import type { DatabaseLocation } from "../../server/db/database.ts";
import { readSettings } from "../../server/settings.ts";
import { startServer } from "../../server/start.ts";
import { CONTEXT, logOf } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { useGuardedServer } from "../support/keys.ts";
import { runCli, spawnScript } from "../support/process.ts";
import { connect, overHttp, overStdio } from "./mcp/clients.ts";

type Holder = Awaited<ReturnType<ReturnType<typeof useGuardedServer>["holder"]>>;

describe("MCP", () => {
  let location: DatabaseLocation;
  const server = useGuardedServer(async () => (location = await anyDatabase()));
  let admin: Holder;
  let agent: Holder;
  beforeAll(async () => {
    admin = await server.holder("admin", { name: "ada" });
    agent = await server.holder("agent");
    for (const name of ["mine", "other"])
      await admin.made(
        `/pipelines/${name}/versions/1`,
        { stages: [{ name: "work", output: { required: ["n"] } }] },
        "PUT",
      );
  });

  const start = async (more = {}) => (await admin.made("/sessions", { user_context: CONTEXT, ...more })).session_id;
  const reviewsOf = async (id) => (await admin.read(`/reviews?session_id=${id}`)).items;
  async function decide(review_id, action, more = {}) {
    const expected_seq = (await admin.read(`/reviews/${review_id}`)).session.seq;
    const reply = await admin.post(`/reviews/${review_id}/decision`, { action, expected_seq, ...more });
    expect(reply.status, reply.text).toBe(200);
  }
  async function closing(connecting) {
    const mcp = await connecting;
    onTestFinished(() => mcp.client.close());
    return mcp;
  }
  /** What `holdshort mcp` serves, without the cost of a process for each key. */
  async function overAdapter(url, apiKey) {
    const [near, far] = InMemoryTransport.createLinkedPair();
    await createMcpServer({ url, apiKey, retryForMs: 0 }).connect(far);
    return connect(near);
  }
  /** Starts a call that waits, and resolves once it has said that it does. */
  async function waiting(mcp, name, input, options = {}) {
    const progress = [];
    const result = mcp.call(name, input, { onprogress: (one) => progress.push(one), ...options });
    result.catch(() => {});
    await expect.poll(() => progress.length).toBeGreaterThan(0);
    return { result, progress };
  }

  const TASK = { paths: ["/order"], agent: "writer", into: "reply", target: "Mail", intent: "Confirm the order" };
  const EXACT = '{"id":12345678901234567891,"ratio":2.0,"__proto__":{"a":"\\u0000\\ud800"}}';

  describe.each([
    ["stdio", overStdio],
    ["streamable HTTP", overHttp],
  ])("over %s", (transport, open) => {
    let holder: Holder;
    let mcp: Awaited<ReturnType<typeof connect>>;
    beforeAll(async () => {
      holder = await server.holder("agent");
      mcp = await open(server.url(), holder.key);
    });
    afterAll(() => mcp.client.close());

    test("lists tools whose schemas stand alone and tell good input from bad", async () => {
      const { tools } = await mcp.client.listTools();
      expect(JSON.stringify(tools)).not.toContain("$ref");
      const schemaOf = (name) => tools.find((tool) => tool.name === name).inputSchema;
      expect(schemaOf("ask_person").required.toSorted()).toEqual(["idempotency_key", "session_id", "title"]);
      expect(schemaOf("start_session").properties.user_context.required).toEqual(["user_id", "originating_task"]);
      const validator = new AjvJsonSchemaValidator();
      for (const { inputSchema } of tools) expect(validator.getValidator(inputSchema)({ extra: 1 }).valid).toBe(false);
      const fits = (more) =>
        validator.getValidator(schemaOf("record_step"))({ session_id: "s", agent: "a", status: "passed", ...more })
          .valid;
      expect(fits({ epoch: 1, output: {}, patch: [{ op: "remove", path: "/a" }], exact_json: "{}" })).toBe(true);
      for (const bad of [{ epoch: "1" }, { output: 1 }, { patch: [{ op: "drop" }] }]) expect(fits(bad)).toBe(false);
    });

    test("starts a session, records a step once, and reads it whole, by path and at a checkpoint", async () => {
      const session_id = `a/b?c ${transport}`;
      await mcp.ok("start_session", { session_id, user_context: CONTEXT, payload: { a: { b: 1 } }, pipeline: null });
      const step = {
        session_id,
        agent: "x",
        status: "passed",
        output: { a: { b: 2 }, c: 3 },
        idempotency_key: "第一 步",
      };
      expect(await mcp.ok("record_step", step)).toEqual(await mcp.ok("record_step", step));
      expect((await mcp.refused("record_step", { ...step, output: {} })).code).toBe("idempotency_mismatch");

      const path = `/sessions/${encodeURIComponent(session_id)}`;
      const session = await mcp.ok("get_state", { session_id });
      expect(session).toEqual(await holder.read(path));
      expect(logOf(session)).toEqual(["x passed"]);
      expect((await mcp.ok("get_state", { session_id, paths: ["/a/b"] })).state).toEqual({ "/a/b": 2 });
      expect((await mcp.ok("get_state", { session_id, at: 0 })).payload).toEqual({ a: { b: 1 } });
      expect((await mcp.ok("list_sessions", { limit: 1 })).items).toMatchObject([{ session_id }]);
      expect((await admin.read(`${path}/entries`)).items[0].actor).toBe(holder.name);
    });

    test("gives REST's own refusals as tool errors", async () => {
      const session_id = await start({ pipeline: "mine" });
      expect(JSON.stringify(await mcp.ok("get_pipeline", { pipeline: "mine", pipeline_version: "1" }))).toContain(
        '["n"]',
      );
      let deep = {};
      for (let level = 0; level < 250; level++) deep = { deep };
      for (const body of [{ agent: "work", status: "fine" }, { agent: "nobody" }, { agent: "work", epoch: 7 }]) {
        const rest = await holder.post(`/sessions/${session_id}/steps`, { status: "passed", ...body });
        expect(await mcp.refused("record_step", { session_id, status: "passed", ...body })).toEqual(rest.body);
      }
      const step = { session_id, agent: "work", status: "passed" };
      expect((await mcp.refused("record_step", { ...step, output: deep })).code).toBe("too_deep");
      const broken = await mcp.refused("record_step", { ...step, output: {} });
      expect(broken).toMatchObject({
        code: "contract_violation",
        review_id: (await reviewsOf(session_id))[0].review_id,
      });
      expect(broken.errors).toHaveLength(1);
      expect((await mcp.refused("get_state", { session_id, paths: ["/no"] })).errors[0].path).toBe("/paths/0");
      expect((await mcp.refused("get_state", { session_id: ".." })).errors[0].path).toBe("/session_id");
    });

    test("keeps numbers as they were written, and refuses one that the client has rounded", async () => {
      const session_id = await start();
      const step = { session_id, agent: "x", status: "passed" };
      const rounded = await mcp.refused("record_step", { ...step, output: { ids: [Number("12345678901234567891")] } });
      expect(rounded.errors).toEqual([{ path: "/output/ids/0", message: expect.stringContaining("exact_json") }]);
      for (const exact_json of ["{", "[]", 3])
        expect((await mcp.refused("record_step", { ...step, exact_json })).errors[0].path).toBe("/exact_json");
      await mcp.ok("record_step", { ...step, output: { id: 2 ** 64 }, exact_json: `{"output":${EXACT}}` });
      expect((await mcp.call("get_state", { session_id })).text).toContain(`"payload":${EXACT}`);
    });

    test("hands out a spec, holds a bad artifact for review, and merges a good one", async () => {
      const session_id = await start({ payload: { order: "A-1042", chat: "left out" } });
      const criteria = [{ kind: "assertion", path: "/body", op: "contains", value: "A-1042" }];
      const { delegation_id } = await mcp.ok("delegate", { session_id, ...TASK, criteria });
      const { prompt } = await mcp.ok("get_handoff_spec", { delegation_id });
      expect(prompt).toMatch(/^<execution_handoff_spec.*A-1042/s);
      expect(prompt).not.toContain("left out");

      const { review_id, status } = await mcp.ok("return_artifact", { delegation_id, artifact: { body: "Hello" } });
      expect(status).toBe("in_review");
      await decide(review_id, "retry", { note: "Name the order" });
      expect((await mcp.ok("wait_for_decision", { review_id })).decision.note).toBe("Name the order");
      expect((await mcp.ok("get_handoff_spec", { delegation_id })).results).toMatchObject([{ status: "failed" }]);
      const good = { delegation_id, artifact: { body: "A-1042 is on its way" }, idempotency_key: "second" };
      for (const _ of [1, 2]) expect((await mcp.ok("return_artifact", good)).status).toBe("merged");
      expect((await admin.read(`/sessions/${session_id}`)).payload.reply).toEqual(good.artifact);
    });

    test("a question outlives a cancelled call: one review, and its answer however often it is asked for", async () => {
      const session_id = await start();
      const question = { session_id, idempotency_key: "q", title: "How much?", response_schema: { type: "integer" } };
      const impatient = new AbortController();
      const first = await waiting(mcp, "ask_person", question, { signal: impatient.signal });
      impatient.abort();
      await expect(first.result).rejects.toThrow();
      const { review_id, ...open } = await mcp.ok("ask_person", { ...question, wait_seconds: 0 });
      expect(open).toMatchObject({ status: "open", decision: null, session: { status: "waiting" } });

      const again = await waiting(mcp, "ask_person", question);
      await decide(review_id, "approve", { answer: 40 });
      const decided = { review_id, status: "decided", decision: { action: "approve", answer: 40, actor: "ada" } };
      expect((await again.result).value).toMatchObject(decided);
      await mcp.ok("record_step", { session_id, agent: "x", status: "passed", done: true });
      expect(await mcp.ok("ask_person", question)).toMatchObject(decided);
      expect(await reviewsOf(session_id)).toHaveLength(1);
    });

    test("asks with a call, and gives the card and the verdict on the edited arguments", async () => {
      const call = { name: "refund", arguments: { amount: 900 } };
      const question = { session_id: await start(), idempotency_key: "q", title: "Refund?", call, wait_seconds: 0 };
      const { review_id, card, preview } = await mcp.ok("ask_person", { ...question, team: "finance" });
      expect(await reviewsOf(question.session_id)).toMatchObject([{ team: "finance" }]);
      expect([card.fields[0].value, preview]).toEqual([900, "Amount 900"]);
      await decide(review_id, "approve", { answer: { amount: 40 } });
      const { decision } = await mcp.ok("wait_for_decision", { review_id });
      expect(decision.verdict).toEqual({ kind: "run", arguments: { amount: 40 } });
    });

    test("reports progress as it waits, and notices its decision while another review stays open", async () => {
      const session_id = await start();
      const ask = (title) => mcp.ok("ask_person", { session_id, idempotency_key: title, title, wait_seconds: 0 });
      const [other, { review_id }] = [await ask("One?"), await ask("Two?")];
      const { result, progress } = await waiting(mcp, "wait_for_decision", { review_id });
      await decide(review_id, "skip");
      const { decision, session } = (await result).value;
      expect([decision.action, session.review_ids]).toEqual(["skip", [other.review_id]]);
      expect(progress[0]).toEqual({ progress: 0, total: 45, message: expect.stringContaining(review_id) });

      const last = await waiting(mcp, "wait_for_decision", { review_id: other.review_id });
      await admin.post(`/sessions/${session_id}/cancel`, {});
      expect((await last.result).value).toMatchObject({ status: "decided", session: { status: "cancelled" } });
    });

    test("no tool lets an agent's key decide its own review", async () => {
      const session_id = await start({ payload: { order: "A-1" } });
      const criteria = [{ kind: "tick", text: "The tone is right" }];
      const { delegation_id } = await mcp.ok("delegate", { session_id, ...TASK, criteria });
      const held = await mcp.ok("return_artifact", { delegation_id, artifact: "Hi" });
      const question = { session_id, idempotency_key: "q", title: "May I?", wait_seconds: 0 };
      const { review_id } = await mcp.ok("ask_person", question);
      const before = await admin.read(`/sessions/${session_id}`);
      expect(before.review_ids).toEqual([held.review_id, review_id]);

      const inputs = {
        get_state: { session_id },
        list_sessions: {},
        get_pipeline: { pipeline: "mine", pipeline_version: "1" },
        start_session: { session_id, user_context: CONTEXT },
        record_step: { session_id, agent: "writer", status: "passed", hold: false, done: true },
        delegate: { session_id, ...TASK },
        get_handoff_spec: { delegation_id },
        return_artifact: { delegation_id, artifact: "Hi again" },
        ask_person: question,
        wait_for_decision: { review_id, wait_seconds: 0 },
        start_call: {
          session_id,
          key: "k",
          call: { name: "pay", arguments: {} },
          needs_approval: false,
          wait_seconds: 0,
        },
        finish_call: { session_id, call_id: review_id },
        withdraw_call: { session_id, call_id: review_id },
      };
      // A new tool must be tried here too.
      expect((await mcp.client.listTools()).tools.map(({ name }) => name)).toEqual(Object.keys(inputs));
      const decision = { action: "approve", expected_seq: before.seq };
      for (const [name, input] of Object.entries(inputs)) {
        await mcp.call(name, input);
        expect((await mcp.refused(name, { ...input, ...decision })).code).toBe("invalid_request");
      }
      const astray = { ...inputs.record_step, session_id: `../reviews/${review_id}/decision?` };
      expect((await mcp.refused("record_step", astray)).code).toBe("not_found");
      const ticked = { ...inputs.return_artifact, results: [{ id: "c1", passed: true }] };
      expect((await mcp.refused("return_artifact", ticked)).errors[0].path).toBe("/results");
      await expect(mcp.call("decide_review", { review_id, ...decision })).rejects.toThrow("There is no tool");
      expect((await holder.post(`/reviews/${review_id}/decision`, decision)).status).toBe(403);
      expect(await admin.read(`/sessions/${session_id}`)).toEqual(before);
    });

    test("revoking the key ends a wait", async () => {
      const session_id = await start();
      const { result } = await waiting(mcp, "ask_person", { session_id, idempotency_key: "q", title: "May I?" });
      expect((await admin.call("DELETE", `/keys/${holder.key_id}`)).status).toBeLessThan(300);
      const [{ review_id }] = await reviewsOf(session_id);
      expect(await result).toMatchObject({ isError: true, value: { code: "unauthenticated", review_id } });
    });
  });

  describe.each([
    ["the adapter", overAdapter],
    ["streamable HTTP", overHttp],
  ])("keys through %s", (_name, open) => {
    const as = async (role, more?) => closing(open(server.url(), (await server.holder(role, more)).key));

    test("a viewer sees masks and cannot write, and an agent sees the secret", async () => {
      const session_id = await start({ payload: { password: "correct horse" } });
      const viewer = await as("viewer");
      const read = async (mcp) => (await mcp.ok("get_state", { session_id, paths: ["/password"] })).state["/password"];
      expect(await read(viewer)).toMatch(/^\[masked:/);
      expect(await read(await as("agent"))).toBe("correct horse");
      expect((await viewer.refused("record_step", { session_id, agent: "x", status: "passed" })).code).toBe(
        "forbidden",
      );
    });

    test("a limited key stays within its pipelines", async () => {
      const [mine, other] = [await start({ pipeline: "mine" }), await start({ pipeline: "other" })];
      const limited = await as("agent", { pipelines: ["mine"] });
      expect((await limited.ok("get_state", { session_id: mine })).pipeline).toBe("mine");
      expect((await limited.refused("get_state", { session_id: other })).code).toBe("not_found");
      const { items } = await limited.ok("list_sessions", {});
      expect(new Set(items.map(({ pipeline }) => pipeline))).toEqual(new Set(["mine"]));
    });
  });

  const rawStep = (id) =>
    `{"jsonrpc":"2.0","id":1.0,"method":"tools/call","params":{"name":"record_step","arguments":{"session_id":"${id}","agent":"x","status":"passed","epoch":0.0,"output":${EXACT}}}}`;

  describe("/mcp", () => {
    const MCP_HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };
    const post = (body, more = {}) =>
      fetch(`${server.url()}/mcp`, { method: "POST", body, headers: { ...MCP_HEADERS, ...agent.headers, ...more } });
    const problemOf = async (sending) => {
      const response = await sending;
      return [response.status, (await response.json()).code];
    };

    test("refuses no key, another site's page, a body that is too large or not JSON, and GET", async () => {
      await expect(overHttp(server.url(), undefined)).rejects.toThrow("unauthenticated");
      expect(await problemOf(post("{}", { origin: "https://example.com" }))).toEqual([403, "foreign_origin"]);
      expect(await problemOf(post(" ".repeat(17 * 2 ** 20)))).toEqual([413, "request_too_large"]);
      expect(await problemOf(post("{"))).toEqual([400, "invalid_json"]);
      expect(await problemOf(fetch(`${server.url()}/mcp`, { headers: agent.headers }))).toEqual([
        405,
        "method_not_allowed",
      ]);
    });

    test("keeps the numbers of a client that writes them in full", async () => {
      const id = await start();
      expect(await (await post(rawStep(id))).text()).not.toContain("isError");
      expect((await agent.get(`/sessions/${id}`)).text).toContain(`"payload":${EXACT}`);
    });

    test("takes a pipeline, which the model cannot leave, and waits out a call's approval", async () => {
      const elsewhere = (_url, init) => fetch(`${server.url()}/mcp?pipeline=chosen`, init);
      const mcp = await closing(overHttp(server.url(), agent.key, { fetch: elsewhere }));
      const { session_id, pipeline } = await mcp.ok("start_session", { user_context: CONTEXT });
      expect(pipeline).toBe("chosen");
      expect((await mcp.refused("start_session", { user_context: CONTEXT, pipeline: "mine" })).errors[0].path).toBe(
        "/pipeline",
      );

      const asked = { session_id, key: "k", call: { name: "refund", arguments: { sum: 90 } } };
      const { result } = await waiting(mcp, "start_call", asked);
      await decide((await reviewsOf(session_id))[0].review_id, "approve", { answer: { sum: 40 } });
      const { call_id, ...told } = (await result).value;
      expect(told).toMatchObject({ status: "run", arguments: { sum: 40 } });
      for (const n of [1, 2]) await mcp.ok("finish_call", { session_id, call_id, exact_json: `{"result":${n}.0}` });
      expect((await mcp.call("start_call", asked)).text).toContain('"status":"done","result":1.0');
    });

    test("carries megabytes both ways", async () => {
      const mcp = await closing(overHttp(server.url(), agent.key));
      const payload = { text: "é ".repeat(2 ** 19) };
      expect((await mcp.ok("start_session", { user_context: CONTEXT, payload })).payload).toEqual(payload);
    });

    test("a tool's call is judged by the caller's address and key, and takes no Idempotency-Key from the request", async () => {
      const id = await start();
      const authorization = `Bearer ${server.runtime().keys.mint(COMMAND_LINE)}`;
      const proxied = post(rawStep(id), { authorization, "x-forwarded-for": "192.0.2.7" });
      expect(await problemOf(proxied)).toEqual([401, "unauthenticated"]);
      for (const _ of [1, 2]) await (await post(rawStep(id), { "idempotency-key": "outer" })).text();
      const { items } = await agent.read(`/sessions/${id}/entries`);
      expect(items.map(({ kind }) => kind)).toEqual(["start", "step", "step"]);
    });

    test("a client that hangs up leaves no wait behind", async () => {
      const { waiters } = server.runtime();
      const watch = waiters.watch.bind(waiters);
      const session_id = await start();
      let watching = 0;
      const spy = vi.spyOn(waiters, "watch").mockImplementation((waiter) => {
        const [id, unwatch] = [waiter.sessionId, watch(waiter)];
        if (id === session_id) watching += 1;
        return () => {
          if (id === session_id) watching -= 1;
          unwatch();
        };
      });
      onTestFinished(() => spy.mockRestore());
      const mcp = await overHttp(server.url(), agent.key);
      await waiting(mcp, "ask_person", { session_id, idempotency_key: "q", title: "May I?" });
      await expect.poll(() => watching).toBe(1);
      await mcp.client.close();
      await expect.poll(() => watching).toBe(0);
    });

    test("a wait that a stopping replica cuts short goes on at another", async ({ skip }) => {
      if (!("url" in location)) skip("Replicas need Postgres");
      const settings = readSettings({ HOLDSHORT_LOG_LEVEL: "warn" });
      const replica = await startServer({ location, port: 0, auth: true, settings });
      onTestFinished(() => replica.close());
      let serving = replica.url;
      const balanced = (_url, init) => fetch(`${serving}/mcp`, init);
      const mcp = await closing(overHttp(serving, agent.key, { fetch: balanced }));
      const { result } = await waiting(mcp, "ask_person", {
        session_id: await start(),
        idempotency_key: "q",
        title: "Go?",
      });
      await replica.close();
      const { code, review_id } = (await result).value;
      expect(code).toBe("unavailable");
      serving = server.url();
      await decide(review_id, "approve");
      expect((await mcp.ok("wait_for_decision", { review_id })).decision.action).toBe("approve");
    });
  });

  test("a Holdshort that does not answer is a tool error", async () => {
    const silent = createServer((request) => request.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => void silent.close());
    await once(silent, "listening");
    const mcp = await closing(overAdapter(`http://127.0.0.1:${silent.address().port}`, ""));
    expect((await mcp.refused("get_state", { session_id: "s" })).code).toBe("unreachable");
  });

  test.concurrent("the command keeps numbers that are written in full, answers bad lines, and ends with its input", async () => {
    const id = await start();
    const env = { HOLDSHORT_URL: server.url(), HOLDSHORT_API_KEY: agent.key };
    const { code, stdout } = await runCli(["mcp"], { env, input: `nonsense\n\n{"id":7}\r\n${rawStep(id)}\n` });
    const answers = stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(answers).toMatchObject([
      { error: { code: -32700 } },
      { id: 7, error: { code: -32600 } },
      { id: 1, result: {} },
    ]);
    expect(code).toBe(0);
    expect((await agent.get(`/sessions/${id}`)).text).toContain(`"payload":${EXACT}`);
  });

  test.concurrent("the example is killed as it waits, and a new process pays the amount that a person corrected", async ({
    expect,
  }) => {
    const env = { HOLDSHORT_URL: server.url(), HOLDSHORT_API_KEY: agent.key };
    const first = spawnScript("examples/mcp.ts", [], { env });
    await first.waitForOutput(/Asking/);
    await expect.poll(() => reviewsOf("refund-1")).toHaveLength(1);
    await first.kill("SIGKILL");
    const [{ review_id }] = await reviewsOf("refund-1");
    await decide(review_id, "approve", { patch: [{ op: "replace", path: "/refund", value: 35 }] });

    expect(await spawnScript("examples/mcp.ts", [], { env }).finished).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Paid 35\n"),
    });
    expect(logOf(await admin.read("/sessions/refund-1"))).toEqual(["assess passed", "pay passed"]);
    expect(await reviewsOf("refund-1")).toHaveLength(1);
  });
});
