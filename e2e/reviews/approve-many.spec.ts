import { createClient } from "../../sdk/index.ts";
import { expect, test } from "../support/fixtures.ts";
import { dialog, rows, seriousFindings, toasts, user_context } from "../support/reviews.ts";

const AMOUNTS = [250, 480.1, 615.2, 950, 1200, 1675, 1999.99, 2420];
const requests = (page) => dialog(page).getByRole("list", { name: "Requests" }).getByRole("listitem");
const totals = (page) => dialog(page).getByRole("list", { name: "Totals" });
const press = (page, name) => dialog(page).getByRole("button", { name, exact: true }).click();

test("eight refunds are approved as listed, and a ninth that arrives meanwhile is not", async ({
  page,
  server,
}, testInfo) => {
  const { fixes, pipelines, sessions } = createClient({ url: server.url });
  await pipelines.register("refunds", "1", { stages: [{ name: "issue_refund", hold: "before" }] });
  const refund = (n: number, amount: number) =>
    sessions.start({
      session_id: `refund-${n}`,
      pipeline: "refunds",
      user_context,
      payload: { amount, order_id: 1020 + n, reason: "Arrived damaged", items: [{ name: "Lamp", count: 2 }] },
    });
  const statuses = (...ns: number[]) => Promise.all(ns.map(async (n) => (await sessions.get(`refund-${n}`)).status));
  for (const [n, amount] of AMOUNTS.entries()) await refund(n, amount);
  await page.goto("/reviews");
  await page.getByRole("link", { name: /8 open/ }).click();
  await page.getByRole("button", { name: "Decide all 8" }).click();

  await expect(requests(page)).toContainText(AMOUNTS.map((amount) => `Amount${amount}Order`));
  await expect(totals(page)).toHaveText("Amount in total: 9,590.29");
  await expect(dialog(page)).not.toContainText(/fix|[{}]/i);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    for (const width of [390, 1280]) {
      await page.setViewportSize({ width, height: 844 });
      await expect(totals(page)).toBeInViewport();
      await page.screenshot({ path: testInfo.outputPath(`${width}-${colorScheme}.png`) });
    }
  }
  expect(await seriousFindings(page)).toEqual([]);
  await requests(page).last().getByRole("checkbox").uncheck();
  await expect(totals(page)).toHaveText("Amount in total: 7,170.29");
  await requests(page).last().getByRole("checkbox").check();

  await refund(8, 90_000);
  await expect(page.locator("nav").getByText("9 open", { exact: true })).toBeAttached();
  await press(page, "Approve 8");
  await expect(toasts(page).getByText("8 approved", { exact: true })).toBeVisible();
  expect(await statuses(...AMOUNTS.keys(), 8)).toEqual([...Array(8).fill("running"), "waiting"]);

  await test.step("one that is unticked stays, and so does one that changes", async () => {
    for (const n of [9, 10]) await refund(n, n);
    await page.getByRole("button", { name: "Decide all 3" }).click();
    await requests(page).filter({ hasText: "90000" }).getByRole("checkbox").uncheck();
    const patch = [{ op: "replace" as const, path: "/amount", value: 5000 }];
    await sessions.change("refund-10", { expected_seq: (await sessions.get("refund-10")).seq, patch });
    await press(page, "Approve 2");
    await expect(dialog(page)).toContainText("1 approved, 1 not approved");
    await expect(dialog(page).getByRole("listitem")).toContainText(/refund-10.*It changed after it was listed/);
    await expect(dialog(page)).not.toContainText(/fix/i);
    await page.screenshot({ path: testInfo.outputPath("missed.png") });
    expect(await statuses(8, 9, 10)).toEqual(["waiting", "running", "waiting"]);
  });

  await test.step("its report is not a fix's, and no saved fix is offered to apply by itself", async () => {
    const [{ fix_id, cause }] = (await fixes.list()).items;
    await page.goto(`/fixes/${fix_id}`);
    await expect(page.getByRole("main")).toContainText("1 of 2 reviews decided");
    await expect(page.getByRole("main")).not.toContainText(/fix/i);
    await fixes.save({ cause, name: "Yes", action: "approve" });
    await page.goto("/fixes");
    await expect(page.getByText("A person decides each of these")).toBeVisible();
    await expect(page.getByRole("button", { name: "Let it apply by itself" })).toBeHidden();
  });
});

test("a selection of several causes is denied with one reason, and approved by two people", async ({
  page,
  server,
}, testInfo) => {
  const { pipelines, sessions, reviews } = createClient({ url: server.url });
  await pipelines.register("pay", "1", { stages: [{ name: "pay", hold: "before" }] });
  await pipelines.register("support", "1", { four_eyes: true, stages: [{ name: "agent" }] });
  async function twoCalls(session_id: string, pipeline?: string) {
    await sessions.start({ session_id, pipeline, user_context });
    const ids = [];
    for (const currency of ["USD", "EUR"]) {
      const call = { name: "refund", arguments: { amount: 900, currency } };
      ids.push((await sessions.ask(session_id, { title: "Allow refund?", agent: "agent", call })).review_id);
    }
    return ids;
  }
  async function decideSelected(count: number) {
    await page.goto("/reviews");
    await expect(rows(page)).toHaveCount(count);
    await page.keyboard.press("Shift+M");
    await page.getByRole("button", { name: "Decide the selected" }).click();
    await expect(requests(page)).toHaveCount(count);
  }

  const calls = await twoCalls("chat");
  await sessions.start({ session_id: "gated", pipeline: "pay", user_context, payload: { amount: 5 } });
  await decideSelected(3);
  await expect(totals(page).getByRole("listitem")).toContainText(["900 USD and 900 EUR", "total: 5 "]);
  await dialog(page).getByRole("radio", { name: "Deny" }).check();
  await dialog(page).getByLabel("Reason").fill("Over the limit");
  await expect(dialog(page)).toContainText("This ends 1 run");
  await page.screenshot({ path: testInfo.outputPath("deny.png") });
  await press(page, "Deny 3");
  await expect(toasts(page).getByText("3 denied", { exact: true })).toBeVisible();
  for (const id of calls)
    expect((await reviews.get(id)).decision?.verdict).toEqual({ kind: "deny", reason: "Over the limit" });
  expect((await sessions.get("gated")).status).toBe("rejected");

  const guarded = await twoCalls("guarded", "support");
  await decideSelected(2);
  await press(page, "Approve 2");
  await expect(toasts(page).getByText("2 wait for a second person")).toBeVisible();
  await page.route("**/api/trpc/**", (route) =>
    route.continue({ headers: { ...route.request().headers(), "holdshort-actor": "Sam" } }),
  );
  await decideSelected(2);
  await press(page, "Approve 2");
  await expect(toasts(page).getByText("2 approved", { exact: true })).toBeVisible();
  for (const id of guarded) expect((await reviews.get(id)).decision).toMatchObject({ action: "approve", actor: "Sam" });
});
