import type { Page } from "@playwright/test";
import { pipeline, z } from "../../sdk/index.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { agentAt, dialog, evidence, rows, seriousFindings, showing, user_context } from "../support/reviews.ts";

/** `enrich` replaces the lead and so drops its company, which `score` needs. */
function leadsAt(url: string) {
  return pipeline("leads", { url, version: "1", input: z.object({ lead: z.object({ company: z.string() }) }) })
    .stage("enrich", {
      output: z.object({ lead: z.object({ company: z.string().optional(), employees: z.number() }) }),
      run: () => ({ lead: { employees: 120 } }),
    })
    .stage("score", {
      input: z.object({ lead: z.object({ company: z.string() }) }),
      output: z.object({ scored: z.string() }),
      retries: 0,
      run({ lead }) {
        if (!lead.company.startsWith("Company")) throw new Error("The CRM knows no such company");
        return { scored: lead.company };
      },
    });
}

const test = base.extend<{ breakRuns: (first: number, last: number) => Promise<void> }>({
  breakRuns: async ({ server }, use) => {
    const leads = leadsAt(server.url);
    const worker = leads.work();
    await use(async (first, last) => {
      for (let n = first; n <= last; n++) {
        await leads.start({ lead: { company: `Company ${n}` } }, { session_id: `lead-${n}`, user_context });
        await expect
          .poll(async () => (await leads.client.sessions.get(`lead-${n}`)).status, { intervals: [20] })
          .toBe("waiting");
      }
    });
    await worker.stop({ graceMs: 0 });
  },
});

/** Counts what the browser itself saw, modifiers included. A click would spoil the count. */
async function countPresses(page: Page) {
  const seen = await page.evaluateHandle(() => {
    const counts = { keydown: 0, pointerdown: 0 };
    for (const type of ["keydown", "pointerdown"] as const) addEventListener(type, () => counts[type]++, true);
    return counts;
  });
  return async () => {
    const { keydown, pointerdown } = await seen.jsonValue();
    expect(pointerdown).toBe(0);
    expect(keydown).toBeGreaterThan(0);
    return keydown;
  };
}

async function confirm(page: Page, name: string) {
  await expect(dialog(page).getByRole("button", { name, exact: true })).toBeEnabled();
  await page.keyboard.press("Control+Enter");
}

async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await seriousFindings(page)).toEqual([]);
  }
}

const causes = (page: Page) => page.getByRole("list", { name: "Causes" }).getByRole("link");
const outcomes = (page: Page) => page.getByRole("list", { name: "Outcomes" });
const suggested = (page: Page) => page.getByRole("region", { name: "Suggested repair" });

test("one repair takes at most 10 key presses, and twenty at most 15", async ({ page, server, breakRuns }) => {
  const agent = agentAt(server.url);
  await breakRuns(0, 0);
  await agent.fail("other");
  await breakRuns(1, 20);
  await page.goto("/reviews");
  await showing(page, "lead-0");

  await test.step("one", async () => {
    await expect(suggested(page)).toContainText(/Restore lead.company.*Company 0/);
    await expectAccessible(page);
    const presses = await countPresses(page);
    await page.keyboard.press("f");
    await confirm(page, "Repair and approve");
    await expect.poll(() => agent.sessions.get("lead-0")).toMatchObject({ status: "completed" });
    expect(await presses()).toBeLessThanOrEqual(10);
  });

  await test.step("twenty, each with its own value", async () => {
    await showing(page, "other");
    await expect(causes(page)).toHaveText([/20 open/, /1 open/]);
    const presses = await countPresses(page);
    await page.keyboard.press("Shift+J");
    await expect(page).toHaveURL(/cause=/);
    await showing(page, "lead-1");
    await page.keyboard.press("Shift+F");
    await expect(
      dialog(page)
        .getByRole("listitem")
        .filter({ hasText: /lead-2\D/ }),
    ).toContainText('"Company 2"');
    await expectAccessible(page);
    await confirm(page, "Repair and approve 20");
    await expect(outcomes(page)).toContainText("20 Recovered");
    expect(await presses()).toBeLessThanOrEqual(15);
    for (let n = 1; n <= 20; n++)
      expect(await agent.sessions.get(`lead-${n}`)).toMatchObject({
        status: "completed",
        payload: { scored: `Company ${n}` },
      });
  });

  await test.step("the report outlives its dialog, and a timeline links to it", async () => {
    await confirm(page, "Back to the queue");
    await expect(rows(page)).toHaveText([/other/]);
    await page.goto("/sessions/lead-7");
    await page.locator("[data-seq]").filter({ hasText: "approved" }).click();
    await page.getByRole("link", { name: "Decided with others" }).click();
    await expect(page.getByRole("region", { name: "Report" })).toContainText("All 20 recovered");
  });
});

test("a bad fix stops after its first try; a saved one is offered, and can apply by itself", async ({
  page,
  server,
  breakRuns,
}) => {
  const { sessions } = agentAt(server.url);
  await breakRuns(1, 20);
  const heads = async () => (await sessions.list()).items.map(({ session_id, seq }) => `${session_id} at ${seq}`);
  const before = await heads();
  await page.goto("/reviews");
  await showing(page, "lead-1");
  await page.keyboard.press("Shift+F");

  await test.step("a condition leaves sessions out, and says why", async () => {
    await dialog(page).getByRole("button", { name: "Only if" }).click();
    const row = dialog(page).getByRole("group", { name: "Only if" });
    await row.getByLabel("Field").fill("lead.company");
    await row.getByLabel("Value").fill("Company 3");
    await expect(dialog(page)).toContainText("Would apply to 1 of 20 reviews");
    await expect(dialog(page).getByRole("listitem").first()).toContainText(/Left out.*company/);
    await row.getByRole("button", { name: "Delete this row" }).click();
  });

  await test.step("the repair is saved", async () => {
    await page.getByRole("button", { name: "Save this fix" }).click();
    await page.getByLabel("Name", { exact: true }).fill("Put the company back");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("radio", { name: /Put the company back/ })).toBeVisible();
  });

  await test.step("a wrong value passes the contract, fails its trial, and leaves nineteen untouched", async () => {
    await dialog(page)
      .getByRole("radio", { name: /of your own/ })
      .click();
    await dialog(page).getByRole("button", { name: "Set", exact: true }).click();
    await page.keyboard.type("Unknown");
    await confirm(page, "Repair and approve 20");
    await expect(dialog(page)).toContainText("failed again. It left 19 reviews untouched");
    await expect(outcomes(page)).toContainText(/0 Recovered.*1 Failed again.*19 Untouched/);
    expect((await heads()).filter((head) => before.includes(head))).toHaveLength(19);
    await expectAccessible(page);
    await confirm(page, "Back to the queue");
  });

  await test.step("the saved fix is offered on another review of the cause", async () => {
    await showing(page, "lead-2");
    await suggested(page)
      .getByRole("button", { name: /Put the company back/ })
      .click();
    await confirm(page, "Repair and approve");
    await expect.poll(() => sessions.get("lead-2")).toMatchObject({ payload: { scored: "Company 2" } });
    await expect(evidence(page)).toContainText("lead-3");
  });

  await test.step("it applies by itself up to its cap, and can be deleted", async () => {
    await page.getByRole("navigation", { name: "Causes" }).getByRole("link", { name: "Fixes" }).click();
    await page.getByRole("button", { name: "Let it apply by itself" }).click();
    await page.getByLabel("The most reviews").fill("3");
    await confirm(page, "Turn on");
    await expect(page.getByRole("list", { name: "Recent fixes" }).getByRole("link")).toHaveText([
      /fix: Put the company back.*3 recovered$/,
      /Stopped.*1 failed again, 19 untouched$/,
    ]);
    await expectAccessible(page);
    await page.getByRole("button", { name: "Delete Put the company back" }).click();
    await confirm(page, "Delete");
    await expect(page.getByRole("list", { name: "Saved fixes" })).toBeHidden();
  });
});

test("an edit that crosses an effect asks what to do about it", async ({ page, server }) => {
  const { sessions } = agentAt(server.url);
  await sessions.start({ session_id: "order-1", user_context, payload: { sum: 1 } });
  const failure = { status: "failed" as const, error: { message: "No receipt" }, effects: [{ name: "charge" }] };
  await sessions.step("order-1", { agent: "pay", ...failure });
  await page.goto("/reviews");
  await showing(page, "order-1");
  await page.keyboard.press("Shift+F");
  await dialog(page).getByRole("button", { name: "Set", exact: true }).click();
  await dialog(page).getByLabel("Field").fill("sum");
  await dialog(page).getByLabel("Value").fill("2");
  await expect(dialog(page).getByRole("button", { name: "Repair and retry 1" })).toBeDisabled();
  await dialog(page).getByLabel("Go on, though it may be repeated").check();
  await dialog(page).getByRole("button", { name: "Repair and retry 1" }).click();
  await expect.poll(async () => (await sessions.get("order-1")).status).toBe("running");
});
