import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFailed, onTestFinished, test, vi } from "vitest";
import { logOf } from "../../support/api.ts";

const set = (path, value) => ({ patch: [{ op: "add", path, value }] });

/** `expect.poll` belongs to one test at a time, and these run at once. */
const until = (check) => vi.waitUntil(check, { timeout: 60_000 });

export async function openReviews(api, id, count = 1) {
  return until(async () => {
    const { items } = await api.read(`/reviews?session_id=${id}&status=open`);
    return items.length === count && items;
  });
}

const calls: string[] = [];
const latches = new Map<string, () => void>();
const timesCalled = (value) => calls.filter((call) => call === value).length;

async function work(value) {
  calls.push(value);
  if (value.startsWith("bad")) throw new Error(`Cannot use ${value}`);
  if (value.startsWith("flaky") && timesCalled(value) < 3) throw new Error("Not yet");
  if (value.startsWith("slow")) await new Promise<void>((resolve) => latches.set(value, resolve));
  return `${value}!`;
}
export const STEPS = { work, gated: work, checked: work, large: work };

/** The way from a worker to Holdshort. While it is `lossy`, each write arrives but its first answer does not. */
export function useLink(api) {
  const link = { url: "", lossy: false, down: false, refused: 0 };
  const seen = new Set();
  const server = createServer(async (request, response) => {
    if (link.down) {
      link.refused += 1;
      return response.destroy();
    }
    const key = request.headers["idempotency-key"];
    const body = (await text(request)) || undefined;
    const answer = await api.call(request.method, request.url.replace("/api/v1", ""), body, {
      ...(key && { "idempotency-key": key }),
    });
    if (link.lossy && key && seen.size < seen.add(key).size) return response.writeHead(504).end();
    response.writeHead(answer.status).end(answer.text);
  });
  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    link.url = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => void server.close().closeAllConnections());
  return link;
}

/** What must hold on either engine. `start(id, lanes)` gives the run's `result()` and `cancel()`. */
export function engineScenarios(api, link, start) {
  beforeAll(() => {
    calls.length = 0;
    latches.clear();
  });
  const decide = async (id, action, more?) => {
    const [review] = await openReviews(api, id);
    await api.decided(review.review_id, action, more);
    return review;
  };
  const lane = (...steps) => steps.map((step) => step.split(" "));

  test.concurrent("a failure is retried with edited arguments, approved with a result, or skipped", async ({
    expect,
  }) => {
    const run = await start("failures", [lane("work flaky-1", "work bad-1", "work bad-2", "work bad-3")]);
    const first = await decide("failures", "retry", set("/work#2/args", "not a list"));
    expect(first).toMatchObject({ kind: "failed_step", title: "work failed: Cannot use bad-1" });
    expect((await decide("failures", "retry", set("/work#2/args/0", "good"))).title).toContain("must be a list");
    await decide("failures", "approve", set("/work#3/result", "by hand"));
    await decide("failures", "skip");

    expect(await run.result()).toEqual([["flaky-1!", "good!", "by hand", "nothing"]]);
    expect(["flaky-1", "bad-1", "good", "bad-2"].map(timesCalled)).toEqual([3, 3, 1, 3]);
    const session = await api.session("failures");
    expect(session.status).toBe("completed");
    expect(session.step_log.map(({ status }) => status).join(" ")).toBe(
      "passed failed failed passed failed failed skipped",
    );
  });

  test.concurrent("gates hold a step before it runs, or its result before it is used", async ({ expect }) => {
    const steps = lane("gated g1", "gated g2", "checked c1", "checked c2", "large small", "large very-large");
    const run = await start("gates", [steps]);
    expect(await decide("gates", "approve", set("/gated/args/0", "g1-edited"))).toMatchObject({
      kind: "approval",
      title: "Approve before gated runs",
    });
    await decide("gates", "skip");
    await decide("gates", "retry", set("/checked/args/0", "c1-again"));
    await decide("gates", "approve", set("/checked/result", "corrected"));
    await decide("gates", "skip");
    await decide("gates", "approve");

    expect(await run.result()).toEqual([["g1-edited!", "nothing", "corrected", "nothing", "small!", "very-large!"]]);
    expect(["g1", "g1-edited", "g2", "c1", "c1-again"].map(timesCalled)).toEqual([0, 1, 0, 1, 1]);
    expect((await api.session("gates")).payload["checked#2"]).toEqual({ args: ["c2"] });
  });

  test.concurrent("parallel steps each have a review, and go on as each is decided", async ({ expect }) => {
    const lanes = [lane("work bad-left"), lane("gated right", "work after-right"), lane("work m1", "work m2")];
    const run = await start("parallel", lanes);
    const reviews = await openReviews(api, "parallel", 2);
    await until(async () => logOf(await api.session("parallel")).length === 3);
    await api.decided(reviews.find(({ agent }) => agent === "gated").review_id, "approve");
    await until(async () => logOf(await api.session("parallel")).length === 5);
    await decide("parallel", "retry", set("/work/args/0", "left"));

    expect(await run.result()).toEqual([["left!"], ["right!", "after-right!"], ["m1!", "m2!"]]);
    expect(["left", "right", "after-right"].map(timesCalled)).toEqual([1, 1, 1]);
  });

  test.concurrent("a rejection fails the workflow for good, and a revert is refused", async ({ expect }) => {
    const run = await start("rejected", [lane("gated never-1"), lane("gated never-2")]);
    const [{ review_id }] = await openReviews(api, "rejected", 2);
    for (const reply of [
      await api.decide(review_id, "retry", { revert_to: 0 }),
      await api.change("rejected", { revert_to: 0 }),
    ]) {
      expect(reply.body.detail).toContain("only goes forward");
    }
    await api.decided(review_id, "reject", { note: "Fraud" });

    await expect(run.result()).rejects.toThrow(/Session rejected was rejected by .*: Fraud/);
    expect(await api.session("rejected")).toMatchObject({ status: "rejected", step_log: [] });
  });

  test.concurrent("a flag holds the run after the step under way, whose result can be edited", async ({ expect }) => {
    const run = await start("flagged", [lane("work slow-1", "work after-flag")]);
    await until(() => latches.has("slow-1"));
    await api.open("flagged", { kind: "flagged", title: "Looks wrong" });
    await api.change("flagged", { patch: [{ op: "remove", path: "/work" }] });
    latches.get("slow-1")();
    await until(async () => (await api.session("flagged")).payload.work?.result === "slow-1!");
    await decide("flagged", "approve", set("/work/result", "edited"));

    expect(await run.result()).toEqual([["edited", "after-flag!"]]);
    expect(timesCalled("slow-1")).toBe(1);
  });

  test.concurrent("cancelling the session stops the workflow, and keeps the step that was under way", async ({
    expect,
  }) => {
    const run = await start("stopped", [lane("checked slow-2", "work never-3")]);
    await until(() => latches.has("slow-2"));
    await api.must(200, api.post("/sessions/stopped/cancel", {}));
    latches.get("slow-2")();

    await expect(run.result()).rejects.toThrow("Session stopped was cancelled");
    const session = await api.session("stopped");
    expect([session.status, ...logOf(session)]).toEqual(["cancelled", "checked passed"]);
  });

  test.concurrent("cancelling the workflow closes its reviews and cancels the session", async ({ expect }) => {
    const run = await start("cancelled", [lane("gated never-4"), lane("gated never-5")]);
    await openReviews(api, "cancelled", 2);
    await run.cancel();

    await expect(run.result()).rejects.toThrow(/cancel/i);
    expect(await api.session("cancelled")).toMatchObject({ status: "cancelled", review_ids: [], step_log: [] });
  });

  test.concurrent("a session that belongs to something else is refused and left alone", async ({ expect }) => {
    await api.pass(await api.start({ session_id: "taken" }), "extract");
    await expect((await start("taken", [lane("work never-6")])).result()).rejects.toThrow("Use another id");
    expect(await api.session("taken")).toMatchObject({ status: "running", seq: 1 });
  });

  test("a step runs and is recorded once though answers are lost and Holdshort goes away", async () => {
    link.lossy = true;
    const run = await start("outage", [lane("checked once")]);
    const [{ review_id }] = await openReviews(api, "outage");
    Object.assign(link, { lossy: false, down: true });
    await api.decided(review_id, "approve");
    await expect.poll(() => link.refused).toBeGreaterThan(0);
    link.down = false;

    expect(await run.result()).toEqual([["once!"]]);
    expect(timesCalled("once")).toBe(1);
    const kinds = (await api.entries("outage")).map(({ kind }) => kind);
    expect(kinds).toEqual(["start", "record", "record", "step", "decision", "record"]);
  });
}

/** The examples' order: `charge` fails, its process is killed, and a person decides before another starts. */
export async function survivesKill(api, { serve: spawn, order, whileWaiting }) {
  const serve = async () => {
    const process = await spawn();
    onTestFailed(() => console.error(process.output()));
    onTestFinished(() => process.kill("SIGKILL"));
    return process;
  };
  const first = await serve();
  const run = await order({ id: "order-1", card: "expired", items: ["lamp", "desk"] });
  const [review] = await openReviews(api, "order-1");
  expect(review.title).toBe("charge failed: The card was declined");
  await whileWaiting(run);
  const before = await first.kill("SIGKILL");
  await api.decided(review.review_id, "retry", set("/charge/args/0/card", "new"));

  const second = await serve();
  expect(await run.result()).toBe("Charged 120 to the new card");
  const after = await second.kill("SIGKILL");
  const printed = ({ stdout }) => stdout.match(/^(Pricing|Charging).*/gm);
  expect(printed(before)).toEqual(["Pricing the order", "Charging the expired card", "Charging the expired card"]);
  expect(printed(after)).toEqual(["Charging the new card"]);
  const session = await api.session("order-1");
  expect(session).toMatchObject({ status: "completed", user_context: { user_id: "u-7" } });
  expect(logOf(session)).toEqual(["price passed", "charge failed", "charge passed"]);
}
