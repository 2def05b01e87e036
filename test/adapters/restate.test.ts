import { once } from "node:events";
import { createServer } from "node:http2";
import { createEndpointHandler, service, workflow } from "@restatedev/restate-sdk";
import { afterAll, beforeAll, expect, test } from "vitest";
import { holdshortService, withSession } from "../../sdk/adapters/restate.ts";
import { logOf, useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { freePort } from "../support/postgres-cluster.ts";
import { spawnScript } from "../support/process.ts";
import { describeUnless } from "../support/requirements.ts";
import { follow, HOLDS } from "./engines/plan.ts";
import { restateMissing, startRestate } from "./engines/restate-server.ts";
import { engineScenarios, openReviews, STEPS, survivesKill, useLink } from "./engines/scenarios.ts";

function plans(url) {
  const planned = (ctx, { lanes }) =>
    follow(lanes, (name, argument) =>
      ctx.run(name, STEPS[name], { args: [argument], hold: HOLDS[name], initialRetryInterval: 10 }),
    );
  return service({
    name: "plans",
    handlers: { planned: withSession(planned, { url, session: ({ id }) => ({ session_id: id }) }) },
    // Suspending at every chance makes each handler replay its journal many times.
    options: { inactivityTimeout: 0, retryPolicy: { initialInterval: 20 } },
  });
}

/** Stays connected while it waits, and uses the rest of its context too. */
function mixed(url) {
  async function run(ctx) {
    ctx.set("seen", await ctx.run(() => ctx.key));
    await ctx.sleep(1);
    const seen = await ctx.get("seen");
    await Promise.all([ctx.run("held", () => seen, { hold: "after" }), ctx.run("free", () => 2)]);
    await ctx.run("unfit", () => 3, { args: [1n] });
  }
  return workflow({ name: "mixed", handlers: { run: withSession(run, { url }) } });
}

describeUnless(restateMissing(), "Restate", () => {
  const api = useServer(anyDatabase);
  const link = useLink(api);
  const endpoint = createServer();
  let restate: ReturnType<typeof startRestate>;

  beforeAll(async () => {
    restate = startRestate();
    const services = [plans(link.url), mixed(link.url), holdshortService({ url: link.url, pollMs: 100 })];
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
    };
  }

  engineScenarios(api, link, (id, lanes) => start("plans/planned", { id, lanes }));

  test("a workflow keeps its context, and arguments that are not JSON fail it with the reason", async () => {
    const run = await start("mixed/key-1/run", {});
    const [{ review_id }] = await openReviews(api, run.id);
    // The step beside the held one would otherwise outdate the decision.
    await expect.poll(async () => logOf(await api.session(run.id))).toContain("free passed");
    await api.decided(review_id, "approve");

    await expect(run.result()).rejects.toThrow(/must be JSON: .*BigInt/);
    const session = await api.session(run.id);
    expect(session).toMatchObject({ status: "cancelled", payload: { held: { result: "key-1" } } });
    expect(logOf(session).sort()).toEqual(["free passed", "held passed", "mixed/run failed"]);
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
