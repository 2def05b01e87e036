import { readFileSync } from "node:fs";
import { test } from "vitest";
import { parseJson } from "../../../core/json/text.ts";
import { listTimeline } from "../../../server/sessions/entries.ts";
import { CHECK, type Driver, runOf, until, VALUES } from "./harness.ts";
import { spendingStories } from "./spending.ts";

const refund = (sum) => ({ tool: "refund", args: { sum } });
const lookUp = (what = "text") => ({ tool: "look_up", args: { what } });
const EXPIRED = { state: { card: "expired" } };

/** What must hold of every adapter. After each story, the tools have run as decided and the status is true. */
export function stories(framework: string, api, link, driver: Driver) {
  const { cannot = {}, cardPath = "/card" } = driver;
  const edit = driver.edit ?? ((_, answer) => ["approve", { answer }]);
  const answer = driver.answer ?? ((_, text) => ["approve", { answer: text }]);
  const newCard = { patch: [{ op: "replace", path: cardPath, value: "valid" }] };
  const story = test.concurrent;

  async function started(plan, more?) {
    const run = runOf(api, link, driver, plan, more);
    await run.start();
    return run;
  }

  async function ends(expect, run, ran, told?) {
    expect((await run.atRest()).status).toBe("completed");
    await until(() => run.world.told);
    expect(run.world.ran).toEqual(ran);
    if (told) expect(run.world.told).toEqual(told);
  }

  spendingStories(api, link, driver);

  story("the manual's table says what it cannot do", ({ expect }) => {
    const rows = readFileSync("docs/adapters.md", "utf8").replaceAll("`", "").split("\n");
    const cells = rows.map((row) =>
      row
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
    const offered = (reason) => (reason ? "no" : "yes");
    expect(cells).toContainEqual([
      framework,
      offered(cannot.answer),
      cannot.fail ? "–" : offered(cannot.skip),
      offered(cannot.revert),
      cannot.new_message ? "–" : "yes",
      driver.runaway ?? "waiting",
    ]);
    const counts = driver.reportsTokensLate ? "as it reports" : "after each turn";
    expect(cells).toContainEqual([framework, expect.any(String), counts, expect.any(String)]);
  });

  story("a call waits, under its pipeline's name, and runs once as approved", async ({ expect }) => {
    const run = await started([[lookUp()], [refund(90)]], { pipeline: "billing" });
    const [review] = await run.waitsFor();
    expect(review).toMatchObject({ pipeline: "billing", preview: expect.stringContaining("90") });
    expect(run.world.ran).toEqual(["look_up text"]);
    await run.decideAndGoOn("approve", { note: "40" });
    await ends(expect, run, ["look_up text", "refund 90"], ["found", "refunded 90"]);
    await run.resume();
    await ends(expect, run, ["look_up text", "refund 90"]);

    const { items } = await listTimeline(api.runtime(), run.id, {});
    const said = items.flatMap(({ kind, summary }) => (kind === "step" ? summary : [])).join("\n");
    expect(said).toMatch(/called look_up\(what: "text"\).*found.*called refund\(sum: 90\).*refunded 90/s);
    expect(items.flatMap(({ calls = [] }) => calls)).toHaveLength(2);
  });

  story("an edited call runs with the edit", async ({ expect }) => {
    const run = await started([[refund(90)]]);
    await run.decideAndGoOn(...edit((await run.waitsFor())[0], { sum: 40 }));
    await ends(expect, run, ["refund 40"], ["refunded 40"]);
    const { summary } = (await api.entries(run.id)).findLast((entry) => entry.summary?.includes("refunded 40"));
    expect(summary).toMatch(/^(called refund\(sum: 40\) →|refund:) refunded 40$/);
  });

  story("a denied call does not run, and the agent goes on", async ({ expect }) => {
    const run = await started([[refund(90)], [lookUp()]]);
    await run.decideAndGoOn("skip", { note: "Too much" });
    await ends(expect, run, ["look_up text"]);
    // A workflow has no model to tell, and its call gives nothing.
    expect(run.world.told[0] ?? "Too much").toContain("Too much");
  });

  story("a rejected run does nothing more", async ({ expect }) => {
    const run = await started([[refund(90)], [lookUp()]]);
    await run.decideAndGoOn("reject");
    expect([(await run.session()).status, run.world.ran, run.world.told]).toEqual(["rejected", [], undefined]);
  });

  story("a person answers in a tool's place", async ({ expect }) => {
    const run = await started([[refund(90)]]);
    const [review] = await run.waitsFor();
    if (cannot.answer) return expect((await run.tryTo(review, ...answer(review, "Paid by hand"))).status).toBe(422);
    await run.decideAndGoOn(...answer(review, "Paid by hand"));
    await ends(expect, run, [], ["Paid by hand"]);
  });

  story("two calls at once get opposite decisions", async ({ expect }) => {
    for (const [yes, no] of [
      [10, 20],
      [20, 10],
    ]) {
      const run = await started([[refund(10), refund(20)]]);
      const reviews = await run.waitsFor(2);
      const about = (sum) => reviews.find(({ card }) => JSON.stringify(card.fields).includes(`${sum}`));
      await run.decide(about(no), "skip");
      await run.decideAndGoOn("approve");
      await ends(expect, run, [`refund ${yes}`]);
      expect(run.world.told[yes / 10 - 1]).toBe(`refunded ${yes}`);
    }
  });

  story(
    "a rule's yes runs once, its no is passed on, and each call is judged by its own values",
    async ({ expect }) => {
      const { inCall = (args) => args } = driver;
      const when = (sum) => inCall({ properties: { sum: { const: sum } } });
      const rules = [
        { name: "yes", when: when(7), then: { action: "approve" } },
        { name: "no", when: when(8), then: { action: "deny" } },
      ];
      await api.must(200, api.put("/settings/rules", { rules }));
      const run = await started([[refund(7)], [refund(9)], [refund(8)]]);
      // A framework that pauses does so for a rule too.
      const goOnUntil = (check) =>
        until(async () => (await check()) || void (driver.staysAlive || (await run.resume())));
      const review = await goOnUntil(async () => (await api.all(`/reviews?status=open&session_id=${run.id}`))[0]);
      expect([review.preview, run.world.ran]).toEqual([expect.stringContaining("9"), ["refund 7"]]);
      await run.decideAndGoOn("approve");
      await goOnUntil(async () => /completed|rejected/.test((await run.session()).status));
      // A workflow's hold is a gate, where Deny ends the session.
      const status = driver.inCall ? "rejected" : "completed";
      expect([(await run.session()).status, run.world.ran]).toEqual([status, ["refund 7", "refund 9"]]);
      if (!driver.inCall) expect((await until(() => run.world.told))[2]).toMatch(/^(Denied: )?A rule/);
    },
  );

  if (!cannot.fail) {
    story("a failure is edited and retried, and what ran before it does not run again", async ({ expect }) => {
      const run = await started([[lookUp()], CHECK], EXPIRED);
      const [review] = await run.waitsFor();
      expect(review).toMatchObject({ kind: "failed_step", error: { message: expect.stringContaining("has expired") } });
      await run.decideAndGoOn("retry", newCard);
      await ends(expect, run, ["look_up text"]);
      expect(run.world.checked.at(-1)).toBe("valid");
    });

    story("a failure that is skipped or done by hand does not run again, or neither is offered", async ({ expect }) => {
      for (const [action, after] of [
        ["skip", []],
        ["approve", []],
        ["skip", [[lookUp()]]],
      ]) {
        const run = await started([CHECK, ...after], EXPIRED);
        const [review] = await run.waitsFor();
        expect(review.actions.includes(action)).toBe(!cannot.skip);
        if (cannot.skip) continue;
        const tries = run.world.checked.length;
        await run.decideAndGoOn(action);
        const ran = after.map(() => "look_up text");
        if (driver.isConversation) expect([(await run.session()).status, run.world.ran]).toEqual(["completed", []]);
        else await ends(expect, run, ran);
        expect(run.world.checked).toHaveLength(tries);
      }
    });

    story("a retry answers no later question", async ({ expect }) => {
      const run = await started([[refund(10)], CHECK, [refund(20)]], EXPIRED);
      await run.decideAndGoOn("approve");
      await run.decideAndGoOn("retry", newCard);
      const [second] = await run.waitsFor();
      expect([second.preview, run.world.ran]).toEqual([expect.stringContaining("20"), ["refund 10"]]);
      await run.decideAndGoOn("skip");
      await ends(expect, run, ["refund 10"]);
    });
  }

  story.for([
    ["same", "its review"],
    ["same", "the start"],
    ["new", "its review"],
    ["new", "the start"],
  ])("a revert across a call that ran takes a choice: %s, back to %s", async ([effects, place], { expect }) => {
    const run = await started([[refund(90)], [refund(5)]]);
    const revert_to = place === "the start" ? 0 : (await run.waitsFor())[0].session.seq;
    await run.decideAndGoOn("approve");
    const [review] = await run.waitsFor();
    const unasked = await run.tryTo(review, "retry", { revert_to });
    expect(review.session.cannot?.includes("revert") ?? false).toBe(Boolean(cannot.revert));
    if (cannot.revert) return expect(unasked.status).toBe(422);
    expect(unasked.body).toMatchObject({
      code: "effects_undecided",
      effects: [{ name: expect.stringContaining("refund") }],
    });
    expect(review.session.cannot?.includes("keep_effects") ?? false).toBe(Boolean(cannot.keep_effects));
    if (cannot.keep_effects && effects === "same")
      return expect((await run.tryTo(review, "retry", { revert_to, effects })).status).toBe(422);

    await run.decideAndGoOn("retry", { revert_to, effects });
    // The revert took the yes back too, so a call that is to run again is asked about again.
    await run.waitsFor();
    expect(run.world.ran).toEqual(["refund 90"]);
    await run.approveAll();
    const again = effects === "new" ? ["refund 90"] : [];
    await ends(expect, run, ["refund 90", ...again, "refund 5"], ["refunded 90", "refunded 5"]);
  });

  if (!cannot.new_message) {
    story("a new message withdraws the call that waits", async ({ expect }) => {
      const run = await started([[refund(90)]]);
      const [review] = await run.waitsFor();
      expect(await run.sayMore([[lookUp()]])).toBeUndefined();
      await until(() => run.world.told);
      expect((await run.tryTo(review, "approve")).status).toBe(409);
      await run.resume();
      await ends(expect, run, ["look_up text"]);
    });
  }

  story.for(["a person", ...(driver.stop ? ["its framework"] : [])])(
    "a run that %s stops while it waits leaves nothing to approve",
    async (who, { expect }) => {
      const run = await started([[refund(90)]]);
      const [review] = await run.waitsFor();
      await (who === "a person" ? api.must(200, api.post(`/sessions/${run.id}/cancel`, {})) : run.stop());
      const ending = who !== "a person" && driver.isConversation ? "completed" : "cancelled";
      await until(async () => (await run.session()).status === ending);
      expect((await run.tryTo(review, "approve")).status).toBe(409);
      await run.resume();
      expect([(await run.session()).status, run.world.ran]).toEqual([ending, []]);
    },
  );

  story.for(["before", "after"])(
    "a crash %s each write between the decision and the result pays once",
    async (moment, { expect }) => {
      for (let writes = 0, hasCrashed = true; hasCrashed; writes++) {
        const run = await started([[refund(90)]], { stalledAfterMs: 200 });
        const [review] = await run.waitsFor();
        const trap = link.crashAfter(run.id, writes, moment === "after");
        await run.decide(review, ...edit(review, { sum: 40 }));
        void run.resume();
        await until(async () => trap.sprung || (await run.session()).status === "completed");
        hasCrashed = trap.sprung;
        trap.sprung = true;
        void run.resume();
        // Where nobody can know whether it ran, a person is asked, looks at the ledger, and says.
        for (let asked = 0; (await run.atRest()).status === "waiting"; asked++) {
          // A review that says only that the process is silent is about to be closed by the one that has resumed.
          const { status, review_id } = await until(() =>
            run.session().then((now) => now.status !== "running" && !now.stalled && now),
          );
          if (status !== "waiting") break;
          const doubt = await api.read(`/reviews/${review_id}`);
          expect([asked < 2, doubt.kind]).toEqual([true, expect.stringMatching(/failed_step|stalled/)]);
          const goesOn = run.world.ran.length > 0 || !doubt.actions.includes("retry");
          await run.decide(doubt, goesOn ? "approve" : "retry");
          void run.resume();
        }
        expect([writes, (await run.session()).status, run.world.ran]).toEqual([writes, "completed", ["refund 40"]]);
        expect(hasCrashed || writes > 0).toBe(true);
      }
    },
  );

  story("a runaway loop stops at its framework's limit, and the session says so", async ({ expect }) => {
    const run = await started(Array(50).fill([lookUp()]), { mostTurns: 4 });
    const { status, review_ids } = await run.atRest();
    expect([status, review_ids.length]).toEqual([driver.runaway ?? "waiting", status === "waiting" ? 1 : 0]);
    expect(run.world.ran.length).toSatisfy((count) => count > 0 && count <= 5);
  });

  story("a long integer that a person enters is refused, and never rounded", async ({ expect }) => {
    const run = await started([[refund(90)]]);
    const [review] = await run.waitsFor();
    const reply = await run.tryTo(review, ...edit(review, parseJson('{"sum": 9007199254740993}')));
    if (reply.status === 422) return expect(reply.body.detail).toContain("9007199254740993");
    await run.resume();
    await ends(expect, run, ["refund 9007199254740993"]);
  });

  story.for(Object.keys(VALUES))("%s reaches the agent as it does without Holdshort", async (what, { expect }) => {
    const alone = runOf(api, link, driver, [[lookUp(what)]], { holdshort: undefined });
    const thrown = await alone.start();
    const unheld = await started([[lookUp(what)]]);
    if (thrown) return expect((await unheld.atRest()).status).not.toBe("completed");
    const [result] = await until(() => alone.world.told);
    await ends(expect, unheld, [`look_up ${what}`], [result]);

    const paused = await started([[lookUp(what)], [refund(1)]]);
    await paused.decideAndGoOn("approve");
    await ends(expect, paused, [`look_up ${what}`, "refund 1"], [result, "refunded 1"]);
  });
}
