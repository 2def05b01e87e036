import { describe, expect, onTestFinished, test } from "vitest";
import { createClient, pipeline } from "../../sdk/index.ts";
import { startServer } from "../../server/start.ts";
import { all, duringTest, gate, reaches, reviewOf, steps, user_context } from "../sdk-fixtures/helpers.ts";
import { anyDatabase, eachDatabase } from "../support/databases.ts";
import { spawnScript } from "../support/process.ts";

async function serve(location, port = 0) {
  const { url, close } = await startServer({ location, port });
  onTestFinished(close);
  return { client: createClient({ url }), url, port: Number(new URL(url).port), close };
}

async function spawnWorker(url, name, mode) {
  const worker = spawnScript("test/sdk-fixtures/orders-worker.ts", ["orders", name, mode], {
    env: { HOLDSHORT_URL: url },
  });
  onTestFinished(async () => void (await worker.kill("SIGKILL")));
  await worker.waitForOutput(/ready/);
  return worker;
}

const startOrder = (client, payload = {}) => client.sessions.start({ pipeline: "orders", user_context, payload });
const lostLeases = async (client, session) =>
  (await all(client.sessions.entries(session))).filter(({ kind }) => kind === "lease_lost");

describe("worker processes", () => {
  test("guarantee 3: after a worker is killed, the next has its effect key and does not repeat its effect", async () => {
    const { client, url } = await serve(await anyDatabase());
    const first = await spawnWorker(url, "first", "stall");
    const session = await startOrder(client);
    const [keyLine] = await first.waitForOutput(/key .+ held/);
    await first.kill("SIGKILL");

    const second = await spawnWorker(url, "second", "finish");
    const done = await reaches(client, session, "completed");
    expect(done.payload).toMatchObject({ charged_by: "first", finished_by: "second" });
    expect(second.output()).toContain(keyLine);
    expect(second.output()).not.toContain("charged with");
    expect(await lostLeases(client, session)).toContainEqual(
      expect.objectContaining({ actor: "first", reason: "expired" }),
    );
  });

  test("guarantee 8: a frozen worker that wakes after its lease has moved on writes nothing", async () => {
    const { client, url } = await serve(await anyDatabase());
    const frozen = await spawnWorker(url, "frozen", "stall");
    const session = await startOrder(client);
    await frozen.waitForOutput(/held/);
    process.kill(frozen.pid, "SIGSTOP");

    await spawnWorker(url, "second", "finish");
    const done = await reaches(client, session, "completed");
    process.kill(frozen.pid, "SIGCONT");
    await frozen.waitForOutput(/aborted/);
    expect(await frozen.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
    expect(await client.sessions.get(session)).toEqual(done);
    expect([done.payload.finished_by, steps(done)]).toEqual(["second", ["charge passed", "ship passed"]]);
  });
});

eachDatabase("workers and a server that restarts", (fresh) => {
  test("guarantee 6: an answer given with no worker alive reaches a new one, after the server restarts", async () => {
    const location = await fresh();
    const before = await serve(location);
    const asker = await spawnWorker(before.url, "asker", "finish");
    const session = await startOrder(before.client, { confirm: true });
    const review = await reviewOf(before.client, session);
    await asker.kill("SIGKILL");
    await before.client.reviews.decide(review, { action: "approve", answer: 80 });
    await before.close();

    const after = await serve(location);
    await spawnWorker(after.url, "later", "finish");
    const { payload } = await reaches(after.client, session, "completed");
    expect(payload).toMatchObject({ limit: 80, charged_by: "asker", shipped_by: "later" });
  });

  test("a stage that is running while the server restarts is recorded once", async () => {
    const location = await fresh();
    const before = await serve(location);
    const [started, finish] = [gate(), gate()];
    let runs = 0;
    const flow = pipeline("p", { url: before.url }).stage("s", {
      run: () => {
        started.open();
        return finish.opened.then(() => ({ runs: ++runs }));
      },
    });
    duringTest(flow.work({ leaseMs: 120_000 }));
    const session = await flow.start({}, { user_context });
    await started.opened;
    await before.close();
    finish.open();

    const { client } = await serve(location, before.port);
    expect(await reaches(client, session, "completed")).toMatchObject({ payload: { runs: 1 }, seq: 1 });
  });
});

test("a worker that is told to stop gives back the lease of a stage that will not end, and exits", async () => {
  const { client, url } = await serve(await anyDatabase());
  const worker = await spawnWorker(url, "leaving", "stall");
  const session = await startOrder(client);
  await worker.waitForOutput(/held/);
  expect(await worker.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
  expect(await lostLeases(client, session)).toMatchObject([{ actor: "leaving", reason: "released" }]);
});

test("a worker and `start` register their pipeline again with a server that has never heard of it", async () => {
  const before = await serve(await anyDatabase());
  const build = (name) => pipeline(name, { url: before.url }).stage("s", { run: () => {} });
  const [worked, onlyStarted] = [build("worked"), build("only-started")];
  duringTest(worked.work({ onError: () => {} }));
  await reaches(before.client, await worked.start({}, { user_context }), "completed");
  await onlyStarted.register();
  await before.close();

  const { client } = await serve(await anyDatabase(), before.port);
  await expect.poll(() => client.pipelines.get("worked", worked.version)).toMatchObject({ name: "worked" });
  await reaches(client, await client.sessions.start({ pipeline: "worked", user_context }), "completed");
  expect(await onlyStarted.start({}, { user_context })).toMatchObject({ status: "running" });
});
