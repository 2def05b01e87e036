import { request as forward } from "node:http";
import { describe, expect, test } from "vitest";
import { createClient } from "../../sdk/index.ts";
import { mockServer } from "../sdk-fixtures/helpers.ts";
import { CONTEXT, logOf } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { useGuardedServer } from "../support/keys.ts";

const passed = (output = {}) => ({ agent: "a", status: "passed" as const, output });
const codes = (reply) => reply.body.results.map(({ status, body }) => body.code ?? status);

describe("steps sent together", () => {
  const server = useGuardedServer(anyDatabase);
  const start = async (who, more = {}) => (await who.made("/sessions", { user_context: CONTEXT, ...more })).session_id;

  test("each stands or falls alone, in order, and a repeat adds nothing", async () => {
    const agent = await server.holder("agent");
    const [one, two] = [await start(agent), await start(agent)];
    const failure = '{"status":"failed","agent":"b","note":null,"output":{"n":9007199254740993,"r":2.0}}';
    const steps = [
      { session_id: one, step: passed({ n: 1 }), idempotency_key: "first" },
      { session_id: "nobody", step: passed() },
      { session_id: one, step: { agent: "a", status: "fine" } },
      { session_id: one, step: passed({ n: 2 }) },
      { session_id: two, step: "FAILURE" },
      { session_id: two, step: passed() },
    ];
    const send = () =>
      agent.post("/steps", JSON.stringify({ steps }).replace('"FAILURE"', failure), { "idempotency-key": "k" });
    const first = await send();
    expect(codes(first)).toEqual([201, "not_found", "invalid_request", 201, 201, "session_waiting"]);
    expect((await send()).text).toBe(first.text);
    const alone = await agent.post(`/sessions/${one}/steps`, passed({ n: 1 }), { "idempotency-key": "first" });
    expect(alone.body).toEqual(first.body.results[0].body);
    expect(await agent.read(`/sessions/${one}`)).toMatchObject({ seq: 2, payload: { n: 2 } });
    expect((await agent.read(`/reviews/${first.body.results[4].body.review_id}`)).raw).toBe(failure);
  });

  test("keep to a key's pipelines, and to masks", async () => {
    const admin = await server.holder("admin");
    const output = { properties: { password: { type: "integer" } } };
    for (const name of ["leads", "payroll"])
      await admin.made(`/pipelines/${name}/versions/1`, { stages: [{ name: "a", output }] }, "PUT");
    const [own, other] = [await start(admin, { pipeline: "leads" }), await start(admin, { pipeline: "payroll" })];
    const limited = await server.holder("operator", { pipelines: ["leads"] });
    const reply = await limited.post("/steps", {
      steps: [own, other].map((session_id) => ({ session_id, step: passed({ password: "Zq-made-up-value" }) })),
    });
    expect(codes(reply)).toEqual(["contract_violation", "not_found"]);
    expect(reply.text).toContain("[masked");
    expect(reply.text).not.toContain("Zq");
    expect((await admin.read(`/sessions/${other}`)).seq).toBe(0);
  });

  test("a key is the same in a batch as alone, and each step keeps its own timeout and signal", async () => {
    const agent = await server.holder("agent");
    const { sessions } = createClient({ url: server.url(), apiKey: agent.key });
    const ids = [await start(agent), await start(agent)];
    const keyed = (id) => sessions.step(id, passed(), { idempotencyKey: " job-7 " });
    expect([...(await Promise.all(ids.map(keyed))), await keyed(ids[0])].map(({ seq }) => seq)).toEqual([1, 1, 1]);

    const open = new Set();
    const silent = await mockServer(({ url }, response) => {
      open.add(url);
      response.on("close", () => open.delete(url));
    });
    const stalled = createClient({ url: silent.url, retryForMs: 0 }).sessions;
    const stop = new AbortController();
    const patient = Promise.allSettled(ids.map((id) => stalled.step(id, passed(), { signal: stop.signal })));
    await expect(stalled.step("hasty", passed(), { timeoutMs: 50 })).rejects.toThrow("no answer in 50 ms");
    await expect.poll(() => [...open]).toEqual(["/api/v1/steps"]);
    stop.abort(new Error("enough"));
    expect(await patient).toMatchObject(ids.map(() => ({ reason: { message: "enough" } })));
    await expect.poll(() => open.size).toBe(0);

    const other = createClient({ url: (await mockServer((_request, response) => response.end("<html>"))).url });
    const outcomes = await Promise.allSettled(ids.map((id) => other.sessions.step(id, passed())));
    expect(outcomes).toMatchObject(ids.map(() => ({ reason: { code: "unexpected_response" } })));
  });

  test("guarantee 3: the SDK shares requests, survives a lost answer, and tells only the step at fault", async () => {
    const agent = await server.holder("agent");
    const paths = [];
    const proxy = await mockServer((request, response) => {
      const lose = paths.push(request.url) === 1;
      const headers = { ...request.headers, host: new URL(server.url()).host };
      const onward = forward(server.url() + request.url, { method: request.method, headers }, (answer) => {
        if (lose) answer.resume().on("end", () => response.destroy());
        else answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      });
      request.pipe(onward);
    });
    const { sessions } = createClient({ url: proxy.url, apiKey: agent.key });
    const ids = [await start(agent), await start(agent), await start(agent, { session_id: 'a/"b" é' })];
    const answers = await Promise.all(ids.map((id) => sessions.step(id, passed({ order: 9007199254740993n }))));
    expect([paths[0], answers.map(({ seq }) => seq)]).toEqual(["/api/v1/steps", [1, 1, 1]]);

    const deep = JSON.parse(`${'{"a":'.repeat(300)}1${"}".repeat(300)}`);
    const outcomes = await Promise.allSettled([
      sessions.step(ids[0], passed(deep)),
      sessions.step(ids[1], passed()),
      sessions.step(ids[2], passed(), { signal: AbortSignal.abort() }),
    ]);
    expect(outcomes).toMatchObject([
      { reason: { code: "too_deep" } },
      { value: { seq: 2 } },
      { reason: { name: "AbortError" } },
    ]);
    const stored = await Promise.all(ids.map((id) => sessions.get(id)));
    expect(stored.map((session) => [logOf(session).length, session.payload.order])).toEqual(
      [1, 2, 1].map((count) => [count, 9007199254740993n]),
    );
  });
});
