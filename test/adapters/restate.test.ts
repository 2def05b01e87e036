import { once } from "node:events";
import { createServer } from "node:http2";
import { createEndpointHandler, service } from "@restatedev/restate-sdk";
import { afterAll, beforeAll, expect, test } from "vitest";
import { holdshortService, withSession } from "../../sdk/adapters/restate.ts";
import { useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { freePort } from "../support/postgres-cluster.ts";
import { spawnScript } from "../support/process.ts";
import { describeUnless } from "../support/requirements.ts";
import { follow, HOLDS } from "./engines/plan.ts";
import { restateMissing, startRestate } from "./engines/restate-server.ts";
import { engineScenarios, STEPS, survivesKill, useLink } from "./engines/scenarios.ts";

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

describeUnless(restateMissing(), "Restate", () => {
  const api = useServer(anyDatabase);
  const link = useLink(api);
  const endpoint = createServer();
  let restate: ReturnType<typeof startRestate>;

  beforeAll(async () => {
    restate = startRestate();
    const services = [plans(link.url), holdshortService({ url: link.url, pollMs: 100 })];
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
