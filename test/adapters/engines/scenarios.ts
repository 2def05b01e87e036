import { beforeAll, expect, onTestFailed, onTestFinished, test } from "vitest";
import { expectProblem, logOf } from "../../support/api.ts";
import { until } from "../stories/harness.ts";

const set = (path, value) => ({ patch: [{ op: "add", path, value }] });

export async function openReviews(api, id, count = 1) {
  return until(async () => {
    const { items } = await api.read(`/reviews?session_id=${id}&status=open`);
    return items.length === count && Promise.all(items.map(({ review_id }) => api.read(`/reviews/${review_id}`)));
  });
}

const calls: string[] = [];
const latches = new Map<string, () => void>();
export const timesCalled = (value) => calls.filter((call) => call === value).length;

async function work(value) {
  calls.push(value);
  if (value.startsWith("bad")) throw new Error(`Cannot use ${value}`);
  if (value.startsWith("flaky") && timesCalled(value) < 3) throw new Error("Not yet");
  if (value.startsWith("slow")) await new Promise<void>((resolve) => latches.set(value, resolve));
  if (value === "never-ends") await new Promise<void>((resolve) => latches.set(`${value} ${calls.length}`, resolve));
  return `${value}!`;
}
export const STEPS = { work, gated: work, checked: work, large: work };

export function releaseSteps() {
  for (const release of latches.values()) release();
}

/** Room for one call of 1.1 MB with its result, but not for two. */
export const LIMITS = { HOLDSHORT_MAX_PAYLOAD_MB: "3" };

/** By the id of each session for which Holdshort is away, how many requests have failed. */
export const outages = new Map<string, number>();

/** The workers' `fetch`. */
export function unreliably(url, init) {
  const [id, failed] = [...outages].find(([one]) => `${url}${init.body}`.includes(one)) ?? [];
  if (id === undefined) return fetch(url, init);
  outages.set(id, failed + 1);
  return Promise.reject(new TypeError("fetch failed"));
}

export const endOf = (api, id) =>
  until(() => api.get(`/sessions/${id}`).then(({ body }) => /completed|cancelled/.test(body.status) && body));

/** What must hold on either engine. `start(id, lanes)` gives the run's `result()`, `cancel()` and `kill()`. */
export function engineScenarios(api, start) {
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
    const [{ review_id, effects }] = await openReviews(api, "gates");
    expect(effects).toMatchObject([{ name: "checked" }]);
    const again = set("/checked/args/0", "c1-again");
    expectProblem(await api.decide(review_id, "retry", again), 409, "effects_undecided");
    expectProblem(await api.decide(review_id, "retry", { ...again, effects: "same" }), 422, "invalid_request");
    await decide("gates", "retry", { ...again, effects: "new" });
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
    expectProblem(await api.change("flagged", set("/work/args/0", "too late")), 422, "contract_violation");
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

  test.concurrent.for(["cancel", "kill"])(
    "to %s the workflow closes its reviews and cancels the session",
    async (how, { expect }) => {
      const run = await start(`to-${how}`, [lane("gated never-4"), lane("gated never-5")]);
      await openReviews(api, `to-${how}`, 2);
      await run[how]();

      await expect(run.result()).rejects.toThrow(/cancel|kill/i);
      const { status, review_ids, step_log } = await endOf(api, `to-${how}`);
      expect([status, review_ids]).toEqual(["cancelled", []]);
      expect(step_log.map(({ error }) => error.message)).toEqual(how === "kill" ? [expect.stringMatching(/kill/)] : []);
    },
  );

  test.concurrent("an edit or an answer that would not reach the workflow is refused", async ({ expect }) => {
    const run = await start("unread", [lane("work u1", "gated u2", "checked u3")]);
    const refuses = async (action, more, path) => {
      const [{ review_id }] = await openReviews(api, "unread");
      const { status, body } = await api.decide(review_id, action, more);
      expect([status, body.errors?.[0].path]).toEqual([422, path]);
    };
    await refuses("approve", set("/work/result", "other"), "/payload/work/result");
    await refuses("approve", set("/note", "other"), "/payload/note");
    await refuses("approve", { answer: "other" }, "/answer");
    await refuses("skip", set("/gated/args/0", "other"), "/payload/gated/args/0");
    expectProblem(await api.change("unread", set("/work/result", "other")), 422, "contract_violation");
    await api.must(200, api.change("unread", set("/gated/result", "by hand")));
    expect((await decide("unread", "approve")).preview).toContain("by hand");
    await refuses("approve", set("/checked/args/0", "other"), "/payload/checked/args/0");
    await refuses("retry", set("/checked/result", "other"), "/payload/checked/result");
    await decide("unread", "approve");

    expect([await run.result(), timesCalled("u2")]).toEqual([[["u1!", "by hand", "u3!"]], 0]);
    expect(logOf(await api.session("unread"))).toEqual(["work passed", "gated skipped", "checked passed"]);
  });

  test.concurrent("runs that share a session have their own keys, and it ends with the last", async ({ expect }) => {
    const first = await start("shared", [lane("gated s1")]);
    const [review] = await openReviews(api, "shared");
    const second = await start("shared", [lane("gated s2")]);
    await openReviews(api, "shared", 2);
    await second.cancel();
    await expect(second.result()).rejects.toThrow(/cancel/i);
    expect(await api.session("shared")).toMatchObject({ status: "waiting", review_ids: [review.review_id] });
    await first.cancel();
    expect((await endOf(api, "shared")).status).toBe("cancelled");

    // No person ended it, so it takes another run.
    expect(await (await start("shared", [lane("work s3")])).result()).toEqual([["s3!"]]);
    const { status, payload } = await api.session("shared");
    expect([status, ...Object.values(payload).flatMap(({ args }) => args)]).toEqual(["completed", "s1", "s2", "s3"]);
  });

  test.concurrent("large values pass whole, and a full payload makes room", async ({ expect }) => {
    const run = await start("bulky", [lane("checked big-1", "work big-2")]);
    const { card } = await decide("bulky", "approve");
    expect(card.fields[0].value).toHaveLength(1_100_001);

    expect(await run.result()).toEqual([[1_100_001, 1_100_001]]);
    const { status, payload } = await api.session("bulky");
    expect([status, Object.keys(payload), payload.work.result.length]).toEqual(["completed", ["work"], 1_100_001]);
  });

  test.concurrent("a session that belongs to something else is refused and left alone", async ({ expect }) => {
    await api.pass(await api.start({ session_id: "taken" }), "extract");
    await expect((await start("taken", [lane("work never-6")])).result()).rejects.toThrow("Use another id");
    expect(await api.session("taken")).toMatchObject({ status: "running", seq: 1 });
  });

  test.concurrent("a step runs and is recorded once though Holdshort goes away", async ({ expect }) => {
    const lasts = async (during) => {
      outages.set("outage", 0);
      const result = await during();
      await until(() => outages.get("outage") > 1);
      outages.delete("outage");
      return result;
    };
    const run = await lasts(() => start("outage", [lane("checked slow-3")]));
    await until(() => latches.has("slow-3"));
    await lasts(latches.get("slow-3"));
    const [{ review_id }] = await openReviews(api, "outage");
    await lasts(() => api.decided(review_id, "approve"));

    expect([await run.result(), timesCalled("slow-3")]).toEqual([[["slow-3!"]], 1]);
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
