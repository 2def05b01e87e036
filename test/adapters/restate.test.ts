import { once } from "node:events";
import { createServer } from "node:http2";
import {
  createEndpointHandler,
  object,
  RestatePromise,
  serde,
  service,
  TerminalError,
  workflow,
} from "@restatedev/restate-sdk";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { holdshortService, withSession } from "../../sdk/adapters/restate.ts";
import { logOf, useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { freePort } from "../support/postgres-cluster.ts";
import { spawnScript } from "../support/process.ts";
import { describeUnless } from "../support/requirements.ts";
import { act, engineDriver } from "./engines/driver.ts";
import { exotic, follow, HOLDS, spent, tell } from "./engines/plan.ts";
import { restateMissing, startRestate } from "./engines/restate-server.ts";
import { endOf, engineScenarios, LIMITS, openReviews, STEPS, survivesKill, unreliably } from "./engines/scenarios.ts";
import { useLink } from "./stories/link.ts";
import { stories } from "./stories/stories.ts";

/** Suspending at every chance makes each handler replay its journal many times. */
const OFTEN = { inactivityTimeout: 0, retryPolicy: { initialInterval: 20 } };
const RETRIES = { initialRetryInterval: 10 };

const refunded = [];

function plans(holdshort) {
  const held = (handler) =>
    withSession(handler, {
      ...holdshort,
      session: ({ id, pipeline, budget }) => ({ session_id: id, pipeline, budget }),
    });
  const step = (ctx, name, action, argument) =>
    ctx.run(name, action, { args: [argument], hold: HOLDS[name], usage: spent, usageOnFailure: spent, ...RETRIES });
  const story = (ctx, job) => {
    const call = (name, args) =>
      job.isAlone
        ? ctx.run(name, () => act(job.id, name, args))
        : step(ctx, name, (given) => act(job.id, name, given), args);
    return tell(job, call, (message) => new TerminalError(message));
  };
  const handlers = {
    planned: held((ctx, { lanes }) => follow(lanes, (name, argument) => step(ctx, name, STEPS[name], argument))),
    unusual: held((ctx) => {
      const args = [new Uint8Array(2_000_000).fill(7), exotic()];
      return ctx.run("refund", (...given) => refunded.push(...given), { args, hold: "before" });
    }),
    impatient: held((ctx) =>
      step(ctx, "gated", STEPS.gated, "never-7")
        .orTimeout(300)
        .catch(({ name }) => name),
    ),
  };
  // A result that its serde cannot carry fails every attempt, so these give up.
  const retryPolicy = { initialInterval: 20, maxAttempts: 5, onMaxAttempts: "kill" };
  return [
    service({ name: "plans", handlers, options: OFTEN }),
    service({ name: "stories", handlers: { told: held(story), toldAlone: story }, options: { retryPolicy } }),
  ];
}

const digits = { serialize: (value) => Buffer.from(`${value}`), deserialize: (bytes) => BigInt(Buffer.from(bytes)) };

/** Each runs with and without the adapter. */
const PROGRAMS = {
  async state(ctx) {
    ctx.set("seen", await ctx.run(() => ctx.key));
    await ctx.sleep(1);
    const { id, promise } = ctx.awakeable();
    ctx.resolveAwakeable(await ctx.run("", () => id), "woken");
    return [await ctx.run("read", () => "a"), await ctx.get("seen"), await promise];
  },
  async combinators(ctx) {
    const run = (value) => ctx.run("work", () => STEPS.work(value));
    const later = run("later");
    await ctx.sleep(1);
    const settled = await RestatePromise.allSettled([run("a"), ctx.sleep(1), run("b")]);
    return [
      settled.map(({ value }) => value ?? "slept"),
      await RestatePromise.all([run("c"), run("d").map((value) => value.length)]).orTimeout(60_000),
      await RestatePromise.race([ctx.awakeable().promise, run("e")]),
      await RestatePromise.any([run("f")]),
      await later,
      await ctx
        .awakeable()
        .promise.orTimeout(1)
        .catch(({ name }) => name),
    ];
  },
  async serdes(ctx) {
    const id = await ctx.run("id", () => 9007199254740993n, { serde: digits });
    const bytes = await ctx.run("bytes", () => new Uint8Array([0, 255]), { serde: serde.binary });
    return [typeof id, `${id}`, ...bytes];
  },
  async saga(ctx) {
    const booked = await ctx.run("book", () => "room");
    const fail = () => Promise.reject(new TerminalError("Full", { errorCode: 402 }));
    try {
      return await ctx.run("pay", fail, { throws: ({ code }) => code === 402 });
    } catch (error) {
      return [error.code, error.message, await ctx.run("undo", () => `undo ${booked}`)];
    }
  },
};

const GIVES = {
  state: ["a", "key", "woken"],
  combinators: [["a!", "slept", "b!"], ["c!", 2], "e!", "f!", "later!", "TimeoutError"],
  serdes: ["bigint", "9007199254740993", 0, 255],
  saga: [402, "Full", "undo room"],
};

/** Restate alone lets a handler await only one thing at a time. */
async function beside(ctx) {
  const timed = ctx.sleep(1).then(() => ctx.run("work", () => "timed"));
  return Promise.all([ctx.run("gated", () => "held", { hold: "before" }), timed, ctx.promise("go")]);
}

function programs(holdshort) {
  const each = (wrap) => Object.fromEntries(Object.entries(PROGRAMS).map(([name, run]) => [name, wrap(run)]));
  const held = (run) => withSession(run, holdshort);
  const go = (ctx) => ctx.promise("go").resolve("gone");
  return [
    object({ name: "alone", handlers: each((run) => run) }),
    object({ name: "held", handlers: each(held) }),
    object({ name: "replayed", handlers: each(held), options: OFTEN }),
    workflow({ name: "beside", handlers: { run: held(beside), go }, options: OFTEN }),
  ];
}

describeUnless(restateMissing(), "Restate", () => {
  const api = useServer(anyDatabase, LIMITS);
  const link = useLink(api);
  const endpoint = createServer();
  let restate: ReturnType<typeof startRestate>;

  beforeAll(async () => {
    restate = startRestate();
    const holdshort = { url: link.url, fetch: unreliably };
    const services = [...plans(holdshort), ...programs(holdshort), holdshortService({ ...holdshort, pollMs: 100 })];
    endpoint.on("request", createEndpointHandler({ services, logger: () => {} }));
    await once(endpoint.listen(0, "127.0.0.1"), "listening");
    await restate.register(endpoint.address().port);
  });
  afterAll(async () => {
    await restate?.stop();
    endpoint.close();
  });

  async function start(handler, input) {
    const { invocationId: id } = await restate.ingress("POST", `/${handler}/send`, input);
    return {
      id,
      result: () => restate.ingress("GET", `/restate/invocation/${id}/attach`),
      cancel: () => restate.admin("PATCH", `/invocations/${id}/cancel`),
      kill: () => restate.admin("PATCH", `/invocations/${id}/kill`),
    };
  }

  describe("stories", () => {
    const driver = engineDriver((job) => start(job.isAlone ? "stories/toldAlone" : "stories/told", job));
    stories("Restate", api, link, driver);
  });

  engineScenarios(api, (id, lanes) => start("plans/planned", { id, lanes }));

  test.concurrent.for(Object.keys(PROGRAMS))("with steps as with plain actions: %s", async (name, { expect }) => {
    const runs = await Promise.all(["alone", "held", "replayed"].map((mode) => start(`${mode}/key/${name}`, {})));
    expect(await Promise.all(runs.map((run) => run.result()))).toEqual(Array(3).fill(GIVES[name]));
    expect((await api.session(runs[1].id)).status).toBe("completed");
  });

  test.concurrent("other actions go on beside a step that waits", async ({ expect }) => {
    const run = await start("beside/key/run", {});
    const [{ review_id }] = await openReviews(api, run.id);
    await expect.poll(async () => logOf(await api.session(run.id))).toEqual(["work passed"]);
    await restate.ingress("POST", "/beside/key/go", {});
    await api.decided(review_id, "approve");
    expect(await run.result()).toEqual(["held", "timed", "gone"]);
  });

  test.concurrent("a held step times out, and its review is closed with the handler", async ({ expect }) => {
    expect(await (await start("plans/impatient", { id: "impatient" })).result()).toBe("TimeoutError");
    expect(await endOf(api, "impatient")).toMatchObject({ status: "completed", review_ids: [], step_log: [] });
  });

  test.concurrent("an edit leaves whole what JSON cannot carry, and what is too large to store", async ({ expect }) => {
    const run = await start("plans/unusual", { id: "unusual" });
    const [{ review_id, card }] = await openReviews(api, "unusual");
    expect(card.fields[0].value).toMatch(/^hex:(07)+… \[\d+ more characters not shown\]$/);
    await api.decided(review_id, "approve", { patch: [{ op: "replace", path: "/refund/args/1/sum", value: 40 }] });
    await run.result();
    expect(Buffer.from(refunded[0]).equals(Buffer.alloc(2_000_000, 7))).toBe(true);
    expect(refunded[1]).toEqual({ ...exotic(), sum: 40 });
  });

  test("the example is suspended while it waits, and finishes in a new process after a kill", async () => {
    const port = await freePort();
    await survivesKill(api, {
      async serve() {
        const example = spawnScript("examples/restate.ts", [], { env: { HOLDSHORT_URL: api.url(), PORT: `${port}` } });
        await example.waitForOutput(/Listening/);
        return example;
      },
      async order(order) {
        await restate.register(port);
        return start("orders/takePayment", order);
      },
      whileWaiting: ({ id }) =>
        expect
          .poll(() => restate.query(`select status from sys_invocation where id = '${id}'`))
          .toEqual([{ status: "suspended" }]),
    });
  });
});
