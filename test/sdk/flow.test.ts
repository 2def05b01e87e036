import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { type Client, createClient, END, pipeline, z } from "../../sdk/index.ts";
import { startServer } from "../../server/start.ts";
import { duringTest, reaches, reviewOf, steps, user_context } from "../sdk-fixtures/helpers.ts";
import { anyDatabase } from "../support/databases.ts";
import { runCli } from "../support/process.ts";

let server: Awaited<ReturnType<typeof startServer>>;
let client: Client;
let pipelines = 0;
const troubles = [];

beforeAll(async () => {
  server = await startServer({ location: await anyDatabase(), port: 0 });
  client = createClient({ url: server.url });
});
afterEach(() => expect(troubles.splice(0)).toEqual([]));
afterAll(() => server.close());

const named = (name, options = {}) => pipeline(name, { url: server.url, ...options });
const fresh = (options = {}) => named(`p-${++pipelines}`, options);
const idle = { run: () => {} };

function run(flow, payload = {}) {
  duringTest(flow.work({ onError: (error) => troubles.push(error) }));
  return flow.start(payload, { user_context });
}
const completed = async (flow, payload = {}) => reaches(client, await run(flow, payload), "completed");

describe("the builder", () => {
  test("branches see the fork's payload, and a failed one is retried alone", async () => {
    const news = vi.fn(() => ({ notes: "news" }));
    const crm = vi.fn().mockRejectedValueOnce(new Error("down")).mockResolvedValue({ notes: "crm" });
    const flow = fresh({ reducers: { notes: "append" } }).parallel("both", { crm: { run: crm }, news: { run: news } });
    const session = await run(flow, { notes: ["first"] });
    await expect.poll(async () => (await client.sessions.get(session)).step_log).toHaveLength(2);
    await client.reviews.decide(await reviewOf(client, session), { action: "retry" });
    expect((await reaches(client, session, "completed")).payload).toEqual({ notes: ["first", "crm", "news"] });
    expect(news).toHaveBeenCalledOnce();
    expect(crm.mock.calls[1][0]).toEqual({ notes: ["first"] });
  });

  test("a stage loops, and ends the session by its choice", async () => {
    const flow = fresh({ reducers: { n: "sum" } })
      .stage("draft", { run: () => ({ n: 1 }) })
      .stage("judge", { next: ["draft", "send", END], run: ({ n }, step) => step.next(n < 2 ? "draft" : END) })
      .stage("send", idle);
    expect(steps(await completed(flow))).toEqual(["draft passed", "judge passed", "draft passed", "judge passed"]);
  });

  test.each([
    [() => {}, "must call step.next with a or $end"],
    [(_input, step) => step.next("b"), 'cannot lead to "b"'],
  ])("a missing or undeclared choice fails at once", async (choose, words) => {
    const review = await reviewOf(client, await run(fresh().stage("a", { next: ["a", END], retries: 3, run: choose })));
    expect([review.error.message, steps(review.session)]).toEqual([expect.stringContaining(words), ["a failed"]]);
  });

  test("a declaration that cannot work is refused", async () => {
    await expect(
      fresh()
        .stage("a", { next: ["b"], ...idle })
        .register(),
    ).rejects.toThrow('cannot lead to "b"');
    const renaming = fresh({ migrate: { from: "1", stages: { old: "b" } } }).stage("a", idle);
    await expect(renaming.register()).rejects.toThrow('names "b"');
    expect(() => fresh().stage("a", idle).parallel("both", { a: idle })).toThrow('already has a stage "a"');
    expect(() => fresh().parallel("both", {})).toThrow("at least one branch");
    expect(() => fresh().stage("a", { hold: { at: "after", when: {} }, ...idle })).toThrow("zod 4 schema");
  });

  test("a gate holds on its condition, and takes its default at the deadline", async () => {
    const hold = { at: "before", when: z.strictObject({ sum: z.number().min(100) }), deadlineMs: 1, default: "skip" };
    const flow = fresh().stage("pay", { hold, ...idle });
    expect(steps(await completed(flow, { sum: 99, to: "u-7" }))).toEqual(["pay passed"]);
    expect(steps(await completed(flow, { sum: 100, to: "u-7" }))).toEqual(["pay skipped"]);
  });

  test("`writes` is given or comes from a strict output, and the server holds a stage to it", async () => {
    const flow = fresh()
      .stage("a", { output: z.strictObject({ x: z.number() }), systems: ["crm"], run: () => ({ x: 1 }) })
      .stage("b", { writes: ["y"], run: () => ({ x: 2, y: 1 }) });
    expect((await reviewOf(client, await run(flow))).errors).toMatchObject([{ path: "/payload/x" }]);
    const { stages } = await client.pipelines.get(flow.name, flow.version);
    expect(stages).toMatchObject([{ writes: ["x"], systems: ["crm"] }, { writes: ["y"] }]);
  });

  test("a timeout that is not retried opens a stalled review", async () => {
    const flow = fresh().stage("slow", { timeoutMs: 5, retries: 1, backoff: 0, run: () => new Promise(() => {}) });
    const review = await reviewOf(client, await run(flow));
    expect([review.kind, steps(review.session)]).toEqual(["stalled", ["slow failed", "slow failed"]]);
  });
});

describe("the client", () => {
  test("external ids lead both ways, and one that is taken fails the stage", async () => {
    const flow = fresh().stage("map", { retries: 3, run: (_input, step) => step.mapId("crm", "LEAD/1 ?") });
    const { session_id } = await completed(flow);
    await client.externalIds.set(session_id, "erp", 9007199254740993n);
    expect((await client.externalIds.list(session_id)).map((id) => id.external_id)).toEqual([
      "LEAD/1 ?",
      "9007199254740993",
    ]);
    expect((await client.externalIds.find("crm", "LEAD/1 ?")).session_id).toBe(session_id);
    expect((await client.externalIds.find("erp", 9007199254740993n)).session_id).toBe(session_id);
    const review = await reviewOf(client, await flow.start({}, { user_context }));
    expect([review.error.type, steps(review.session)]).toEqual(["NonRetryableError", ["map failed"]]);
  });

  test("blame, diff and fork read a session's history", async () => {
    const session = await completed(
      fresh()
        .stage("a", { run: () => ({ n: 1 }) })
        .stage("b", { run: () => ({ n: 2 }) }),
    );
    const { items } = await client.sessions.blame(session, "/payload/n");
    expect(items.map(({ actor, change }) => `${actor} ${change}`)).toEqual(["b changed", "a added"]);
    expect(await client.sessions.diff(session, { from: 1, to: 2 })).toEqual([
      { path: "/n", change: "changed", before: 1, after: 2 },
    ]);
    expect(await client.sessions.fork(session, { at: 1, hold: true })).toMatchObject({
      next: ["b"],
      payload: { n: 1 },
    });
  });

  test("sessions migrate singly, or all of them across pages", async () => {
    const old = fresh({ version: "1" }).stage("a", idle);
    const migrate = { from: "1", patch: [{ op: "move", from: "/x", path: "/y" }] };
    const next = named(old.name, { version: "2", migrate }).stage("a", idle);
    const sessions = [];
    for (let x = 0; x < 5; x++) sessions.push(await old.start({ x }, { user_context }));
    const id = sessions[0].session_id;

    expect((await next.migrate(id, { dryRun: true })).outcome).toBe("would_migrate");
    expect((await next.migrate(id)).outcome).toBe("migrated");
    expect((await next.migrate(id)).outcome).toBe("unchanged");
    expect((await client.sessions.migrate(sessions[1], { to: "2" })).payload).toEqual({ y: 1 });
    await expect(next.migrate(sessions[2])).rejects.toThrow("{ all: true }");
    await expect(next.migrate("absent")).rejects.toMatchObject({ code: "not_found" });
    expect(await client.pipelines.migrate(old.name, { to: "2", limit: 1, dry_run: true })).toHaveLength(3);
    expect((await next.migrate({ all: true })).map(({ outcome }) => outcome)).toEqual(Array(3).fill("migrated"));
  });
});

describe("replay", () => {
  test("recorded effects and answers are reused, the diff is shown, and nothing is recorded", async () => {
    const charge = vi.fn(() => ({ id: 9007199254740993n }));
    const keys = new Set();
    const build = (fee, lead) =>
      named("billing").stage("bill", {
        async run(input, step) {
          keys.add(step.effectKey);
          input.items.push("changed in place");
          const limit = await step.ask("How much?", { schema: z.number() });
          const { id } = await step.effect("charge", charge);
          await step.mapId("bank", lead);
          return { id, total: limit + fee };
        },
      });
    const started = await run(build(1, "a"), { items: [] });
    await client.reviews.decide(await reviewOf(client, started), { action: "approve", answer: 10 });
    const session = await reaches(client, started, "completed");

    expect(await build(1, "a").replay(session.session_id)).toMatchObject({ differs: false, diff: [] });
    expect(await build(5, "b").replay(session.session_id, { stage: "bill" })).toMatchObject({
      differs: true,
      diff: [{ path: "/total", change: "changed", before: 11, after: 15 }],
      effects: [{ name: "charge", result: "recorded" }],
      external_ids: [{ system: "bank", external_id: "b" }],
    });
    expect([charge.mock.calls.length, keys.size]).toEqual([1, 1]);
    expect(await client.sessions.get(session)).toEqual(session);
    expect(await client.externalIds.list(session)).toMatchObject([{ external_id: "a" }]);
  });

  test("a new effect or question is reported and not performed", async () => {
    const broken = fresh().stage("s", { run: () => Promise.reject(new Error("bug")) });
    const session = await reaches(client, await run(broken), "waiting");
    const replay = (code, options?) => named(broken.name).stage("s", { run: code }).replay(session.session_id, options);
    const send = vi.fn();
    const sending = async (_input, step) => ({ sent: await step.effect("send", send).catch(() => "swallowed") });

    expect((await broken.replay(session.session_id)).differs).toBe(false);
    expect(await replay(sending)).toMatchObject({
      recorded: { status: "failed" },
      replayed: { status: "stopped" },
      effects: [{ name: "send", result: "missing" }],
      diff: [],
      differs: true,
    });
    expect((await replay(sending, { effects: { send: 7 } })).diff).toEqual([
      { path: "/sent", change: "added", after: 7 },
    ]);
    expect((await replay((_input, step) => step.ask("Sure?"))).replayed).toEqual({
      status: "asked",
      questions: ["Sure?"],
    });
    expect((await replay(() => ({ n: Number.NaN }))).replayed.status).toBe("failed");
    expect(send).not.toHaveBeenCalled();
    expect(await client.sessions.get(session)).toEqual(session);
    await expect(broken.replay(session.session_id, { seq: 0 })).rejects.toThrow("no step at seq 0");
  });

  test("each visit of a loop has its own effects, and a branch is compared alone", async () => {
    let made = 0;
    const build = (rounds) =>
      named("looping", { reducers: { notes: "append" } })
        .parallel("both", { a: { run: () => ({ notes: "a" }) }, b: { run: () => ({ notes: "b" }) } })
        .stage("count", {
          next: ["count", END],
          async run(_input, step) {
            const n = await step.effect("make", () => ++made);
            step.next(n < rounds ? "count" : END);
            return { n };
          },
        });
    const { session_id, step_log } = await completed(build(2));
    for (const { seq } of step_log) expect((await build(2).replay(session_id, { seq })).differs).toBe(false);
    expect(await build(3).replay(session_id)).toMatchObject({ differs: true, diff: [], replayed: { next: "count" } });
    expect([made, step_log.length]).toEqual([2, 4]);
  });

  test("the command prints the diff, and its exit code tells same from different from trouble", async () => {
    const recorded = named("priced")
      .stage("keep", idle)
      .stage("price", { run: () => ({ price: 1 }) });
    const { session_id } = await completed(recorded);
    const cli = (...args) =>
      runCli(["replay", "test/sdk-fixtures/priced.ts", session_id, "--url", server.url, ...args]);
    const [differs, same, trouble] = await Promise.all([cli(), cli("--stage", "keep", "--json"), cli("--stage", "x")]);
    expect(differs).toMatchObject({ code: 1, stdout: expect.stringContaining("- /price: 1\n+ /price: 2\n") });
    expect([same.code, JSON.parse(same.stdout).differs]).toEqual([0, false]);
    expect(trouble).toMatchObject({ code: 2, stderr: expect.stringContaining("no step by x") });
  });
});
