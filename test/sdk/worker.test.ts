import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { type Client, createClient, NonRetryableError, pipeline, z } from "../../sdk/index.ts";
import { startServer } from "../../server/start.ts";
import { all, duringTest, gate, reaches, reviewOf, steps, user_context } from "../sdk-fixtures/helpers.ts";
import { anyDatabase } from "../support/databases.ts";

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

const fresh = (options = {}) => pipeline(`p-${++pipelines}`, { url: server.url, ...options });
const work = (flow, options = {}) => duringTest(flow.work({ onError: (error) => troubles.push(error), ...options }));

function run(flow, payload = {}, options = {}) {
  work(flow, options);
  return flow.start(payload, { user_context });
}

describe("stages", () => {
  test("each sees the payload so far, through reducers, defaults and transforms", async () => {
    const input = z.object({ text: z.string().transform((text) => text.split(" ")), lang: z.string().default("en") });
    const flow = fresh({ input, reducers: { notes: "append" } })
      .stage("count", {
        output: z.object({ words: z.number(), at: z.date() }),
        run: ({ text }) => ({ words: text.length, at: new Date(0), notes: "counted" }),
      })
      .stage("report", {
        input: z.strictObject({ at: z.coerce.date(), limit: z.number().default(7) }),
        run: ({ at, limit, lang, order }, step) => ({
          notes: [`${at.getTime()} ${limit} ${lang} ${step.userContext.user_id}`],
          next_order: order + 1n,
        }),
      });
    const session = await run(flow, { text: "a b", order: 9007199254740993n });
    expect((await reaches(client, session, "completed")).payload).toEqual({
      text: ["a", "b"],
      order: 9007199254740993n,
      lang: "en",
      words: 2,
      at: "1970-01-01T00:00:00.000Z",
      notes: ["counted", "0 7 en u-7"],
      next_order: 9007199254740994n,
    });
    await expect(flow.start({}, { user_context })).rejects.toMatchObject({ errors: [{ path: "/payload/text" }] });
  });

  test("a failure is retried under one effect key, then opens a review, and a retry has its retries again", async () => {
    const seen = [];
    const flow = fresh().stage("call", {
      retries: 2,
      backoff: 10,
      run: (_input, { attempt, effectKey, decision }) => {
        seen.push({ attempt, effectKey });
        if (!decision || attempt < 2) throw new RangeError("no luck", { cause: new Error("socket closed") });
        return { note: decision.note };
      },
    });
    const session = await run(flow);
    const review = await reviewOf(client, session);
    expect(review.error).toMatchObject({ type: "RangeError", stack: expect.stringContaining("socket closed") });
    expect(steps(review.session)).toEqual(Array(3).fill("call failed"));

    await client.reviews.decide(review, { action: "retry", note: "try now" });
    expect((await reaches(client, session, "completed")).payload).toEqual({ note: "try now" });
    expect(seen).toEqual([1, 2, 3, 1, 2].map((attempt) => ({ attempt, effectKey: seen[0].effectKey })));
  });

  test("input that breaks a refinement fails once, without running the stage", async () => {
    const stage = vi.fn();
    const input = z.object({ n: z.number().refine(async (n) => n % 2 === 0, "must be even") });
    const review = await reviewOf(client, await run(fresh().stage("s", { input, retries: 3, run: stage }), { n: 1 }));
    expect(review.errors).toEqual([{ path: "/payload/n", message: "must be even" }]);
    expect(steps(review.session)).toEqual(["s failed"]);
    expect(stage).not.toHaveBeenCalled();
  });

  test("invalid output is retried, and kept as evidence but not applied", async () => {
    const output = z.object({ company: z.string(), score: z.number() });
    const flow = fresh().stage("s", { output, retries: 1, backoff: 0, run: () => ({ score: "82" }) });
    const review = await reviewOf(client, await run(flow));
    expect(review.errors).toEqual([
      { path: "/payload/company", message: "is required" },
      { path: "/payload/score", message: "is not valid: expected number, received string" },
    ]);
    expect([review.output, review.session.payload]).toEqual([{ score: "82" }, {}]);
    expect(steps(review.session)).toEqual(["s failed", "s failed"]);
  });

  const circle = {};
  circle.self = circle;
  test.each([
    ["NaN", () => ({ mean: Number.NaN }), /NaN/],
    ["too much", () => ({ page: "x".repeat(17 * 2 ** 20) }), /could not be recorded/],
    ["a circle", () => circle, /contains itself/],
    ["text", () => "done", /must return one/],
    ["what a reducer refuses", () => ({ total: "three" }), /sum reducer/],
    ["a NonRetryableError", () => Promise.reject(new NonRetryableError("hopeless")), /hopeless/],
    ["a rejection that is no error", () => Promise.reject({ status: 418 }), /418/],
    ["a blank question", (_input, step) => step.ask(" "), /question could not be recorded/],
  ])("%s ends in one failed step", async (name, stage, message) => {
    const retries = name === "a NonRetryableError" ? 3 : 0;
    const flow = fresh({ reducers: { total: "sum" } }).stage("s", { run: stage, retries });
    const review = await reviewOf(client, await run(flow));
    expect(review.error.message).toMatch(message);
    expect(steps(review.session)).toEqual(["s failed"]);
  });

  test("a timeout aborts the signal and counts as a failure, even if the stage never returns", async () => {
    const signals = [];
    const hang = (_input, step) => new Promise(() => signals.push(step.signal));
    const flow = fresh().stage("s", { timeoutMs: 20, retries: 1, backoff: 0, run: hang });
    expect((await reviewOf(client, await run(flow))).error).toMatchObject({ type: "TimeoutError" });
    expect(signals.map(({ reason }) => reason.name)).toEqual(["TimeoutError", "TimeoutError"]);
  });

  test("a stage that is held does not run until a person approves", async () => {
    const send = vi.fn();
    const session = await run(fresh().stage("send", { hold: "before", run: send }));
    const review = await reviewOf(client, session);
    expect([review.kind, send.mock.calls]).toEqual(["approval", []]);
    await client.reviews.decide(review, { action: "approve" });
    expect(steps(await reaches(client, session, "completed"))).toEqual(["send passed"]);
  });

  test("sessions begun before a schema was edited still run", async () => {
    const build = (output) => pipeline("edited", { url: server.url }).stage("s", { output, run: () => ({ n: 1 }) });
    const old = await build(z.object({})).start({}, { user_context });
    const current = await run(build(z.object({ n: z.number() })));
    expect(current.pipeline_version).not.toBe(old.pipeline_version);
    for (const session of [old, current]) await reaches(client, session, "completed");
  });
});

describe("effects", () => {
  test("guarantee 3: a retry from the review queue gets the recorded result and does not charge again", async () => {
    const charge = vi.fn(async () => sleep(30, { id: "ch-1" }));
    const flow = fresh().stage("pay", {
      run: async (_input, step) => {
        // The stage fails while its effect is still under way.
        const [paid] = await Promise.all([
          step.effect("charge", charge, { ref: ({ id }) => id }),
          step.decision ?? Promise.reject(new Error("no receipt")),
        ]);
        return { paid };
      },
    });
    const session = await run(flow);
    const review = await reviewOf(client, session);
    expect(review.effects).toMatchObject([{ name: "charge", ref: "ch-1" }]);
    await client.reviews.decide(review, { action: "retry" });
    expect((await reaches(client, session, "completed")).payload).toEqual({ paid: { id: "ch-1" } });
    expect(charge).toHaveBeenCalledOnce();
  });

  test("an effect whose result cannot be kept is still on record", async () => {
    const flow = fresh().stage("s", { run: (_input, step) => step.effect("mail", () => Number.NaN) });
    const review = await reviewOf(client, await run(flow));
    expect(review).toMatchObject({ effects: [{ name: "mail" }], error: { message: expect.stringMatching(/NaN/) } });
  });

  test("two effects of one name are refused, not merged", async () => {
    const twice = async (_input, step) => [await step.effect("mail", () => 1), await step.effect("mail", () => 2)];
    const review = await reviewOf(client, await run(fresh().stage("s", { run: twice })));
    expect(review.error.message).toContain('Two effects are named "mail"');
  });
});

describe("questions", () => {
  test("guarantee 6: several at once each get their own answer, and a no is a value", async () => {
    const flow = fresh().stage("s", {
      run: async (_input, step) => {
        const refund = step.ask("Refund how much?", { schema: z.number(), data: { order: 7 } });
        const email = step.ask("Send the email?");
        return { refund: await refund, email: await email };
      },
    });
    const session = await run(flow);
    await expect.poll(async () => (await client.sessions.get(session)).review_ids).toHaveLength(2);
    const [refund, email] = (await client.sessions.get(session)).review_ids;
    expect(await client.reviews.get(refund)).toMatchObject({ data: { order: 7 }, response_schema: { type: "number" } });
    await client.reviews.decide(await client.reviews.get(email), { action: "skip" });
    await client.reviews.decide(await client.reviews.get(refund), { action: "approve", answer: 40 });
    const done = await reaches(client, session, "completed");
    expect([done.payload, steps(done)]).toEqual([{ refund: 40, email: false }, ["s passed"]]);
  });

  test("catching a question neither skips it nor lets an effect through", async () => {
    const send = vi.fn();
    const flow = fresh().stage("s", {
      run: async (_input, step) => {
        const allowed = await step.ask("Send?").catch(() => "assumed");
        await step.effect("send", () => void send(allowed)).catch(() => {});
        return { allowed };
      },
    });
    const session = await run(flow);
    await client.reviews.decide(await reviewOf(client, session), { action: "approve" });
    expect((await reaches(client, session, "completed")).payload).toEqual({ allowed: true });
    expect(send.mock.calls).toEqual([[true]]);
  });

  test("a repeated question needs its own answer, and one that breaks a refinement is asked again", async () => {
    const schema = z.number().refine((n) => n % 2 === 0, "must be even");
    const flow = fresh().stage("s", {
      run: async (_input, step) => ({ got: [await step.ask("N?", { schema }), await step.ask("N?", { schema })] }),
    });
    const session = await run(flow);
    const titles = [];
    for (const answer of [1, 2, 4]) {
      const review = await reviewOf(client, session);
      titles.push(review.title);
      await client.reviews.decide(review, { action: "approve", answer });
    }
    expect((await reaches(client, session, "completed")).payload).toEqual({ got: [2, 4] });
    expect(titles).toEqual(["N?", expect.stringContaining("must be even"), "N?"]);
  });
});

describe("workers", () => {
  test("guarantee 8: competing workers run each stage once, within their concurrency", async () => {
    const ran = [];
    let active = 0;
    let most = 0;
    const stage = async (_input, step) => {
      ran.push(step.sessionId);
      most = Math.max(most, ++active);
      await sleep(20);
      active--;
    };
    const flow = fresh().stage("s", { run: stage });
    const sessions = await Promise.all(Array.from({ length: 20 }, () => flow.start({}, { user_context })));
    for (let count = 0; count < 3; count++) work(flow, { concurrency: 2 });
    for (const session of sessions) await reaches(client, session, "completed");
    expect(ran.toSorted()).toEqual(sessions.map(({ session_id }) => session_id).toSorted());
    expect(most).toSatisfy((count) => count > 1 && count <= 6);
  });

  test("guarantee 8: heartbeats keep a lease, and an edit aborts the stage and fences its result", async () => {
    const outlasted = gate();
    const flow = fresh().stage("s", {
      run: async ({ edited }, step) => {
        if (edited) return { by: "second run" };
        await sleep(5600).then(outlasted.open);
        if (!step.signal.aborted) await once(step.signal, "abort");
        return { by: "first run" };
      },
    });
    const session = await run(flow, {}, { leaseMs: 5000, concurrency: 1 });
    await outlasted.opened;
    await client.sessions.change(session, { patch: [{ op: "add", path: "/edited", value: true }] });
    expect((await reaches(client, session, "completed")).payload).toEqual({ edited: true, by: "second run" });
    expect((await all(client.sessions.entries(session))).map(({ kind }) => kind)).toEqual(["start", "edit", "step"]);
  });

  test("stop waits for a running stage and takes no other", async () => {
    const [started, finish] = [gate(), gate()];
    const slow = () => {
      started.open();
      return finish.opened;
    };
    const flow = fresh().stage("slow", { run: slow }).stage("after", { run: slow });
    const worker = work(flow, { concurrency: 1 });
    const session = await flow.start({}, { user_context });
    await started.opened;
    const stopped = worker.stop();
    finish.open();
    await stopped;
    expect(steps(await client.sessions.get(session))).toEqual(["slow passed"]);
  });

  test("a worker runs only the stages that it is given, until its signal is aborted", async () => {
    const flow = fresh()
      .stage("mine", { run: () => {} })
      .stage("theirs", { run: () => {} });
    const stop = new AbortController();
    const worker = work(flow, { stages: ["mine"], signal: stop.signal });
    const session = await flow.start({}, { user_context });
    await expect.poll(async () => (await client.sessions.get(session)).next).toEqual(["theirs"]);
    stop.abort();
    await worker.done;
    expect(await client.sessions.get(session)).toMatchObject({ status: "running", seq: 1 });
  });

  test("a version that is taken by another contract stops the worker with the reason", async () => {
    const build = (stage) => pipeline("taken", { url: server.url, version: "1" }).stage(stage, { run: () => {} });
    await build("a").register();
    const onError = vi.fn();
    await expect(build("b").work({ onError }).done).rejects.toMatchObject({ code: "version_exists" });
    expect(onError).toHaveBeenCalledOnce();
  });
});
