import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Client, Connection } from "@temporalio/client";
import { bundleWorkflowCode, DefaultLogger, NativeConnection, Runtime, Worker } from "@temporalio/worker";
import { afterAll, beforeAll, expect, test } from "vitest";
import { holdshortActivities } from "../../sdk/adapters/temporal.ts";
import { logOf, useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { freePort } from "../support/postgres-cluster.ts";
import { spawnProcess, spawnScript } from "../support/process.ts";
import { findTemporal, INSTALL_TEMPORAL } from "../support/programs.ts";
import { describeUnless } from "../support/requirements.ts";
import { engineScenarios, STEPS, survivesKill, useLink } from "./engines/scenarios.ts";

const temporal = findTemporal();

/** After a build this takes the built file, so that a shared chunk which the sandbox cannot load fails here. */
async function bundleWorkflows(codePath) {
  const entry = process.env.HOLDSHORT_TEST_BUILT
    ? "sdk/dist/esm/sdk/adapters/temporal/workflow.js"
    : "sdk/adapters/temporal/workflow.ts";
  const { code } = await bundleWorkflowCode({
    workflowsPath: resolve("test/adapters/engines/temporal-workflows.ts"),
    logger: new DefaultLogger("ERROR"),
    webpackConfigHook(config) {
      config.resolve.alias["holdshort/temporal/workflow"] = resolve(entry);
      return config;
    },
  });
  writeFileSync(codePath, code);
}

describeUnless(!temporal && `Temporal's CLI is missing: ${INSTALL_TEMPORAL}`, "Temporal", () => {
  const api = useServer(anyDatabase);
  const link = useLink(api);
  const folder = mkdtempSync(join(tmpdir(), "holdshort-temporal-"));
  const workflowBundle = { codePath: join(folder, "workflows.js") };
  const cleanups = [() => rmSync(folder, { recursive: true })];
  let address: string;
  let client: Client;

  beforeAll(async () => {
    Runtime.install({ logger: new DefaultLogger("ERROR"), shutdownSignals: [] });
    const port = await freePort();
    address = `127.0.0.1:${port}`;
    const flags = `--headless --ip 127.0.0.1 --port ${port} --dynamic-config-value history.timerProcessorMaxTimeShift="10ms"`;
    const server = spawnProcess(temporal, ["server", "start-dev", ...flags.split(" ")]);
    cleanups.push(() => server.kill("SIGKILL"));
    await Promise.all([bundleWorkflows(workflowBundle.codePath), server.waitForOutput(/Server: /)]);
    client = new Client({ connection: await Connection.connect({ address }) });
    const connection = await NativeConnection.connect({ address });
    const activities = { ...STEPS, ...holdshortActivities({ url: link.url, pollMs: 100 }) };
    const worker = await Worker.create({ connection, taskQueue: "plans", workflowBundle, activities });
    const running = worker.run();
    cleanups.push(async () => {
      worker.shutdown();
      await running;
      await Promise.all([connection.close(), client.connection.close()]);
    });
  });
  afterAll(async () => {
    for (const cleanup of cleanups.toReversed()) await cleanup();
  });

  const started = [];
  async function start(type, taskQueue, workflowId, ...args) {
    const handle = await client.workflow.start(type, { taskQueue, workflowId, args });
    started.push(handle);
    const result = () => handle.result().catch((error) => Promise.reject(error.cause.cause ?? error.cause));
    return { handle, result, cancel: () => handle.cancel() };
  }

  engineScenarios(api, link, (id, lanes) => start("planned", "plans", id, id, lanes));

  test("each run is a session by default, which ends when the run continues as new or fails", async () => {
    await expect((await start("countdown", "plans", "count", 1)).result()).rejects.toThrow("Nothing is left");
    const ids = (await api.all("/sessions?")).map(({ session_id }) => session_id);
    const sessions = await Promise.all(ids.filter((id) => id.startsWith("count:")).map((id) => api.session(id)));
    expect(sessions.map((session) => [session.status, ...logOf(session)]).sort()).toEqual([
      ["cancelled", "work passed", "countdown failed"],
      ["completed", "work passed"],
    ]);
  });

  test("the example waits without growing its history, and finishes in a new worker after a kill", async () => {
    const env = { HOLDSHORT_URL: api.url(), TEMPORAL_ADDRESS: address, WORKFLOW_BUNDLE: workflowBundle.codePath };
    await survivesKill(api, {
      serve: () => spawnScript("examples/temporal/worker.ts", [], { env }),
      order: (order) => start("takePayment", "orders", order.id, order),
      async whileWaiting({ handle }) {
        const lengthAfter = async (looks) => {
          const looked = async () => (await handle.describe()).raw.pendingActivities[0]?.attempt;
          await expect.poll(async () => (await looked()) ?? 0).toBeGreaterThan(looks);
          return (await handle.describe()).historyLength;
        };
        expect(await lengthAfter(1)).toBe(await lengthAfter(4));
      },
    });
  });

  test("every history above replays without a difference", async () => {
    const histories = await Promise.all(
      started.map(async (handle) => ({ workflowId: handle.workflowId, history: await handle.fetchHistory() })),
    );
    const errors = [];
    for await (const { error } of Worker.runReplayHistories({ workflowBundle }, histories)) errors.push(error);
    expect(errors).toEqual(Array(11).fill(undefined));
  });
});
