import { test } from "vitest";
import { CHECK, type Driver, runOf, USAGE, until } from "./harness.ts";

const LOOK_UP = [{ tool: "look_up", args: { what: "text" } }];

/** What must hold of every adapter's tokens and budget. */
export function spendingStories(api, link, driver: Driver) {
  const story = test.concurrent;
  async function started(plan, more?) {
    const run = runOf(api, link, driver, plan, more);
    await run.start();
    return run;
  }

  story("tokens count once, through an approval, a failure and a resume too many", async ({ expect }) => {
    const fails = driver.cannot?.fail ? [] : [CHECK];
    const run = await started([LOOK_UP, [{ tool: "refund", args: { sum: 9 } }], ...fails], {
      state: { card: "expired" },
    });
    await run.decideAndGoOn("approve");
    const patch = [{ op: "replace", path: driver.cardPath ?? "/card", value: "valid" }];
    if (fails.length > 0) await run.decideAndGoOn("retry", { patch });
    expect((await run.atRest()).status).toBe("completed");
    await run.resume();
    const { tokens } = run.world;
    expect(tokens).toBeGreaterThan(0);
    const usage = { input_tokens: (tokens / 10) * 7, output_tokens: (tokens / 10) * 3, total_tokens: tokens };
    expect((await run.session()).usage).toMatchObject(usage);
    const timed = (await api.entries(run.id)).filter(({ kind, duration_ms }) => kind === "step" && duration_ms >= 0);
    expect(timed).not.toEqual([]);
  });

  story("a run stops at its budget of steps, gets as many again, and can be ended there", async ({ expect }) => {
    const steps = 2 * (driver.stepsPerTurn ?? 1);
    const run = await started(Array(9).fill(LOOK_UP), { budget: { steps } });
    const [first] = await run.waitsFor();
    expect(first).toMatchObject({ title: expect.stringContaining(`${steps} steps spent of ${steps} allowed`) });
    expect([first.actions, run.world.ran.length]).toEqual([["approve", "reject"], 2]);
    await run.decideAndGoOn("approve");
    await run.waitsFor();
    expect(run.world.ran).toHaveLength(4);
    await run.decideAndGoOn("reject");
    expect([(await run.session()).status, run.world.ran.length]).toEqual(["rejected", 4]);
  });

  if (!driver.reportsTokensLate) {
    story(
      "a run stops at its pipeline's budget of tokens, and spends no more until it is let go on",
      async ({ expect }) => {
        const pipeline = await api.pipeline({ budget: { tokens: 1.5 * USAGE.total_tokens } });
        const run = await started(Array(3).fill(LOOK_UP), { pipeline });
        const [review] = await run.waitsFor();
        expect([review.title, run.world.tokens]).toEqual([expect.stringContaining("200 tokens spent of 150"), 200]);
        const { status, usage } = await run.approveAll();
        expect([status, usage.total_tokens, run.world.ran.length]).toEqual(["completed", run.world.tokens, 3]);
      },
    );
  }

  // Middleware runs after the model's last answer, so such a run has a node left there.
  if (driver.stepsPerTurn) return;
  story("a run that finishes on the step that uses up its budget completes", async ({ expect }) => {
    const { step_log, usage } = await (await started([LOOK_UP])).atRest();
    const run = await started([LOOK_UP], { budget: { steps: step_log.length, tokens: usage.total_tokens } });
    expect(await run.atRest()).toMatchObject({ status: "completed", over_budget: true, decision: null });
    await until(() => run.world.told);
  });
}
