import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { activityInfo } from "@temporalio/activity";
import { Client, Connection } from "@temporalio/client";
import { bundleWorkflowCode, DefaultLogger, NativeConnection, Runtime, Worker } from "@temporalio/worker";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Keeper } from "../../sdk/adapters/engines/keeper.ts";
import { Lookout } from "../../sdk/adapters/temporal/lookout.ts";
import { holdshortActivities } from "../../sdk/adapters/temporal.ts";
import { logOf, useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { freePort } from "../support/postgres-cluster.ts";
import { spawnProcess, spawnScript } from "../support/process.ts";
import { findTemporal, INSTALL_TEMPORAL } from "../support/programs.ts";
import { describeUnless } from "../support/requirements.ts";
import { act, engineDriver } from "./engines/driver.ts";
import { exotic } from "./engines/plan.ts";
import {
  endOf,
  engineScenarios,
  LIMITS,
  openReviews,
  outages,
  releaseSteps,
  STEPS,
  survivesKill,
  timesCalled,
  unreliably,
} from "./engines/scenarios.ts";
import { programCases } from "./engines/temporal-cases.ts";
import { until } from "./stories/harness.ts";
import { useLink } from "./stories/link.ts";
import { stories } from "./stories/stories.ts";

const temporal = findTemporal();
const payloadConverterPath = resolve("test/adapters/engines/temporal-converter.cjs");

const refunded = [];
const inStory = (name) => async (args) => act(activityInfo().workflowExecution.workflowId, name, args);
const ACTIVITIES = {
  ...STEPS,
  look_up: inStory("look_up"),
  check: inStory("check"),
  refund: async (...args) => (args[0] instanceof Uint8Array ? refunded.push(...args) : inStory("refund")(args[0])),
  async info(...args) {
    const { activityId, heartbeatTimeoutMs, startToCloseTimeoutMs } = activityInfo();
    return [args, activityId === "own", heartbeatTimeoutMs, startToCloseTimeoutMs];
  },
};

/** After a build this takes the built file, so that a shared chunk which the sandbox cannot load fails here. */
async function bundleWorkflows(codePath) {
  const entry = process.env.HOLDSHORT_TEST_BUILT
    ? "sdk/dist/esm/sdk/adapters/temporal/workflow.js"
    : "sdk/adapters/temporal/workflow.ts";
  const { code } = await bundleWorkflowCode({
    workflowsPath: resolve("test/adapters/engines/temporal-workflows.ts"),
    logger: new DefaultLogger("ERROR"),
    payloadConverterPath,
    webpackConfigHook(config) {
      config.resolve.alias["@holdshort/sdk/temporal/workflow"] = resolve(entry);
      return config;
    },
  });
  writeFileSync(codePath, code);
}

describeUnless(!temporal && `Temporal's CLI is missing: ${INSTALL_TEMPORAL}`, "Temporal", () => {
  const api = useServer(anyDatabase, LIMITS);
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
    const channelArgs = { "grpc.max_receive_message_length": -1 };
    client = new Client({ connection: await Connection.connect({ address, channelArgs }) });
    const connection = await NativeConnection.connect({ address });
    cleanups.push(() => Promise.all([connection.close(), client.connection.close()]));
    const options = { url: link.url, pollMs: 100, fetch: unreliably };
    const worker = await Worker.create({
      connection,
      taskQueue: "plans",
      workflowBundle,
      activities: { ...ACTIVITIES, ...holdshortActivities(options) },
      dataConverter: { payloadConverterPath },
      workflowFailureErrorTypes: { listed: ["ListedByWorker"] },
    });
    const running = worker.run();
    cleanups.push(() => {
      releaseSteps();
      worker.shutdown();
      return running;
    });
  });
  afterAll(async () => {
    // Some stories leave their runs waiting, and a client that waits for a result cannot be closed.
    await Promise.allSettled(started.map((handle) => handle.terminate().then(() => handle.result())));
    for (const cleanup of cleanups.toReversed()) await cleanup();
  });

  const started = [];
  const taskQueue = "plans";
  async function start(type, options, ...args) {
    const handle = await client.workflow.start(type, { taskQueue, workflowId: crypto.randomUUID(), ...options, args });
    started.push(handle);
    const result = () => handle.result().catch((error) => Promise.reject(error.cause.cause ?? error.cause));
    const session = `${handle.workflowId}:${handle.firstExecutionRunId}`;
    return { handle, session, result, cancel: () => handle.cancel(), kill: () => handle.terminate("It was killed") };
  }
  const sessionsOf = async ({ workflowId }) =>
    Promise.all(
      (await api.all(`/sessions?q="${workflowId}"`)).toReversed().map(({ session_id }) => endOf(api, session_id)),
    );

  describe("stories", () => {
    const driver = engineDriver((job) => start(job.isAlone ? "toldAlone" : "told", { workflowId: job.id }, job));
    stories("Temporal", api, link, driver);
  });

  engineScenarios(api, (id, lanes) => start("planned", {}, id, lanes));

  test.concurrent("each run is a session by default, which ends when the run continues as new or fails", async ({
    expect,
  }) => {
    const run = await start("countdown", {}, 1);
    await expect(run.result()).rejects.toThrow("Nothing is left");
    expect((await sessionsOf(run.handle)).map((session) => [session.status, ...logOf(session)])).toEqual([
      ["completed", "work passed"],
      ["cancelled", "work passed", "countdown failed"],
    ]);
  });

  test.concurrent.for(["workflow", "worker"])(
    "a failure that the %s lists ends the session",
    async (where, { expect }) => {
      await expect((await start("listed", {}, `listed-${where}`, where)).result()).rejects.toThrow("It is listed");
      const { status, step_log } = await api.session(`listed-${where}`);
      expect([status, step_log[0].error.message]).toEqual(["cancelled", "It is listed"]);
    },
  );

  test.concurrent("a workflow that times out has its session ended", async ({ expect }) => {
    const { session } = await start("resting", { workflowRunTimeout: "1s" });
    const { status, step_log } = await endOf(api, session);
    expect([status, step_log[0].error.message]).toEqual(["cancelled", expect.stringContaining("timed out")]);
  });

  test.concurrent("a run that ends while Holdshort is away has its session ended later", async ({ expect }) => {
    const run = await start("resting", {});
    await until(async () => (await api.get(`/sessions/${run.session}`)).status === 200);
    outages.set(run.handle.firstExecutionRunId, 0);
    await run.handle.signal("wake");
    await until(async () => (await run.handle.describe()).runId !== run.handle.firstExecutionRunId);
    expect((await api.session(run.session)).status).toBe("running");
    outages.delete(run.handle.firstExecutionRunId);
    expect((await endOf(api, run.session)).status).toBe("completed");
  });

  test.concurrent("a worker ends the session of a run that was terminated before that worker started", async ({
    expect,
  }) => {
    const run = await start("resting", { taskQueue: "unserved" });
    const keeper = new Keeper({ url: api.url() });
    await keeper.start({ session_id: "orphan", user_context: {}, engine: "temporal", run_id: run.session }, "orphan");
    await run.kill();
    const info = { taskQueue, workflowExecution: { workflowId: "other", runId: crypto.randomUUID() } };
    new Lookout(keeper, 1000).heard({ client, info }, { session_id: "other" });
    expect((await endOf(api, "orphan")).step_log[0].error.message).toBe("It was killed");
  });

  test.concurrent("continuing as new is no way round a flag", async ({ expect }) => {
    const run = await start("resting", {});
    await until(async () => (await api.get(`/sessions/${run.session}`)).status === 200);
    const { review_id } = await api.open(run.session, { kind: "flagged", title: "Looks wrong" });
    await run.handle.signal("wake");
    await until(async () => (await run.handle.describe()).runId !== run.handle.firstExecutionRunId);
    await run.handle.signal("wake");
    const [key] = await until(() =>
      api.session(run.session).then(({ payload }) => Object.keys(payload).length > 0 && Object.keys(payload)),
    );
    await api.decided(review_id, "approve", { patch: [{ op: "add", path: `/${key}/args/0`, value: "edited" }] });
    expect([await run.result(), timesCalled("woken")]).toEqual(["edited!", 0]);
  });

  test.concurrent("a run that is reset keeps its session, and asks anew", async ({ expect }) => {
    const run = await start("planned", {}, "reset", [[["gated", "r1"]]]);
    const [first] = await openReviews(api, "reset");
    const { workflowId, firstExecutionRunId: runId } = run.handle;
    const task = await until(async () =>
      (await run.handle.fetchHistory()).events.find((event) => event.workflowTaskCompletedEventAttributes),
    );
    await client.workflowService.resetWorkflowExecution({
      namespace: "default",
      workflowExecution: { workflowId, runId },
      workflowTaskFinishEventId: task.eventId,
      requestId: crypto.randomUUID(),
    });
    const [second] = await until(() =>
      openReviews(api, "reset").then((open) => open[0].review_id !== first.review_id && open),
    );
    await api.decided(second.review_id, "approve");
    expect(await client.workflow.getHandle(workflowId).result()).toEqual([["r1!"]]);
    expect(logOf(await endOf(api, "reset"))).toEqual(["gated passed"]);
  });

  test.concurrent("an edit leaves bytes and a converter's own types as they were when the step was called", async ({
    expect,
  }) => {
    const run = await start("unusual", {}, "unusual");
    const [{ review_id, card }] = await openReviews(api, "unusual");
    const values = [`hex:${"07".repeat(250_000)}`, true, 90, "9007199254740993", "2026-03-04T09:30:00.000Z", ["a"]];
    expect(card.fields.map(({ value }) => value)).toEqual(values);
    await api.decided(review_id, "approve", { patch: [{ op: "replace", path: "/refund/args/1/at", value: "soon" }] });
    const [refused] = await openReviews(api, "unusual");
    expect(refused).toMatchObject({ kind: "failed_step", title: expect.stringContaining("/args/1/at must be a date") });
    const patch = [{ op: "replace", path: "/refund/args/1/sum", value: 40 }];
    await api.decided(refused.review_id, "retry", { patch });
    await run.result();
    expect(Buffer.from(refunded[0]).equals(Buffer.alloc(250_000, 7))).toBe(true);
    expect(refunded[1]).toEqual({ ...exotic(), sum: 40 });
  });

  describe("with steps as with plain activities", () => {
    const CASES = programCases(() => client.workflow, start, taskQueue);
    test.concurrent.for(Object.keys(CASES))("%s", async (name, { expect }) => {
      const { run, gives } = CASES[name];
      expect(await Promise.all([run(`alone ${name}`), run(`held ${name}`)])).toEqual([gives, gives]);
      const statuses = (await sessionsOf({ workflowId: `held ${name}` })).map(({ status }) => status);
      expect(new Set(statuses)).toEqual(new Set(["completed"]));
    });
  });

  test("the example waits without growing its history, and finishes in a new worker after a kill", async () => {
    const env = { HOLDSHORT_URL: api.url(), TEMPORAL_ADDRESS: address, WORKFLOW_BUNDLE: workflowBundle.codePath };
    await survivesKill(api, {
      serve: () => spawnScript("examples/temporal/worker.ts", [], { env }),
      order: (order) => start("takePayment", { taskQueue: "orders" }, order),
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

  test("the histories above replay without a difference, as do those that the release began", async () => {
    const histories = await Promise.all(
      started
        .filter(({ workflowId }) => !/^(story|alone)/.test(workflowId))
        .map(async (handle) => ({ workflowId: handle.workflowId, history: await handle.fetchHistory() })),
    );
    // Both were started by the first release's adapter. One was waiting at three reviews when this one took over.
    const earlier = JSON.parse(readFileSync("test/compatibility/released/temporal-histories.json", "utf8"));
    histories.push(...earlier);
    const errors = [];
    const options = { workflowBundle, workflowFailureErrorTypes: { listed: ["ListedByWorker"] } };
    for await (const { error } of Worker.runReplayHistories(options, histories)) errors.push(error);
    expect(errors).toEqual(histories.map(() => undefined));
  });
});
