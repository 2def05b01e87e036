import { createClient } from "../sdk/index.ts";
import { card, openCard, PHONE } from "./support/cards.ts";
import { expect, test } from "./support/fixtures.ts";
import { REFUND_AGENTS } from "./support/refund-agents.ts";
import { dialog, toasts } from "./support/reviews.ts";

const REASON = "Past 30 days";

test.use({ viewport: PHONE });

test("a refund of 900 is changed to 40, or denied, in every framework", async ({ page, server }) => {
  const { reviews } = createClient({ url: server.url });
  let presses: string[] = [];
  await page.exposeFunction("countPress", (key: string) => presses.push(key));
  await page.addInitScript(() => addEventListener("keydown", ({ key }) => window.countPress(key), true));

  async function waitingRefund(start: (typeof REFUND_AGENTS)["the SDK"]) {
    const run = await start(server.url);
    const { items } = await reviews.list({ status: "open", session_id: run.session_id });
    expect(items).toHaveLength(1);
    await openCard(page, items[0].review_id);
    await expect(card(page).getByText("900", { exact: true })).toBeInViewport({ ratio: 1 });
    for (const name of ["Approve", "Edit", "Deny", "More"])
      await expect(card(page).getByRole("button", { name })).toBeInViewport({ ratio: 1 });
    expect(run.invocations).toEqual([]);
    presses = [];
    return run;
  }

  for (const [name, start] of Object.entries(REFUND_AGENTS)) {
    await test.step(`${name}: the tool runs once, with 40`, async () => {
      const run = await waitingRefund(start);
      await page.keyboard.type("e40\n\n");
      await expect(toasts(page).getByText("Approved with your edit.")).toBeVisible();
      await run.finished;
      expect(presses.filter((key) => /\d/.test(key))).toEqual(["4", "0"]);
      expect(presses.filter((key) => !/\d/.test(key)).length).toBeLessThanOrEqual(5);
      expect(run.invocations).toEqual([{ order: "A-1042", amount: 40 }]);
      expect(run.told.at(-1)).toContain("Refunded 40");
    });

    await test.step(`${name}: after Deny the tool never runs, and the agent gets the reason`, async () => {
      const run = await waitingRefund(start);
      await page.keyboard.type(`s${REASON}`);
      await expect(dialog(page)).toContainText(/does not run.*gets your reason.*900/);
      await page.keyboard.press("Enter");
      await expect(toasts(page).getByText(/^Denied\./)).toBeVisible();
      await run.finished;
      expect(presses.length - REASON.length).toBeLessThanOrEqual(5);
      expect(run.invocations).toEqual([]);
      expect(run.told.at(-1)).toContain(REASON);
    });
  }
});
