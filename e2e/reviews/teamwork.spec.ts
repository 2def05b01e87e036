import type { Browser, Page } from "@playwright/test";
import { createClient } from "../../sdk/index.ts";
import { expect, test } from "../support/fixtures.ts";
import { agentAt, dialog, evidence, rows, seriousFindings, showing, user_context } from "../support/reviews.ts";

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';

const team = (page: Page) => page.getByRole("region", { name: "Teamwork" });
const row = (page: Page, sessionId: string) => rows(page).filter({ hasText: sessionId });
const selected = (page: Page) => page.getByRole("region", { name: "Selected reviews" });

async function operator(browser: Browser, url: string, name: string, colorScheme: "light" | "dark") {
  const page = await (await browser.newContext({ baseURL: url, colorScheme })).newPage();
  await page.addInitScript((actor) => localStorage.setItem("holdshort.actor", actor), name);
  await page.goto("/reviews");
  await showing(page, "run-1");
  return page;
}

test("two operators share a queue", async ({ browser, server }) => {
  const agent = agentAt(server.url);
  await agent.sessions.start({ session_id: "run-1", user_context, payload: { bio: MARKUP } });
  await agent.sessions.flag("run-1", { title: MARKUP });
  const later = [];
  for (const n of [2, 3, 4, 5]) later.push(await agent.fail(`run-${n}`));
  const one = await operator(browser, server.url, "operator-1", "light");
  const two = await operator(browser, server.url, "operator-2", "dark");

  await test.step("each sees the other, and a claim", async () => {
    await one.keyboard.press("c");
    await expect(team(one)).toContainText(/Claimed by you, expires in \dm/);
    await expect(row(two, "run-1")).toContainText("Claimed by operator-1");
    await expect(team(two)).toContainText("operator-1 has this open");
    await expect(team(one)).toContainText("operator-2 has this open");
  });

  await test.step("a comment reaches the other, and markup stays text", async () => {
    await one.keyboard.press("Shift+C");
    await one.keyboard.insertText(MARKUP);
    await one.keyboard.press("Control+Enter");
    await expect(two.getByRole("region", { name: "Comments" }).getByRole("listitem")).toContainText(MARKUP);
    await one.keyboard.press("Escape");
    await expect(row(two, "run-1")).toContainText(MARKUP);
    await expect(evidence(two).getByRole("region", { name: "State" }).first()).toContainText("<b>bold</b>");
    await expect(two.locator("img[src=x], b")).toHaveCount(0);
    for (const page of [one, two]) expect(await seriousFindings(page)).toEqual([]);
  });

  await test.step("editing or taking over a claimed review asks first", async () => {
    await two.keyboard.press("e");
    await expect(dialog(two)).toContainText("operator-1 has claimed this review");
    await two.keyboard.press("Escape");
    await expect(dialog(two)).toBeHidden();
    await two.keyboard.press("c");
    await expect(dialog(two)).toContainText("Take over this review?");
    await expect(team(one)).toContainText("Claimed by you");
    await two.keyboard.press("Control+Enter");
    await expect(team(one)).toContainText("Claimed by operator-2");
  });

  await test.step("one decides first, skips a claimed review, and the other is told who won", async () => {
    await createClient({ url: server.url, actor: "operator-3" }).reviews.claim(later[0].id);
    await expect(row(one, "run-2")).toContainText("Claimed by operator-3");
    for (const page of [one, two]) await page.keyboard.press("a");
    await expect(dialog(one)).toContainText("operator-2 has claimed this review");
    await expect(dialog(two)).toBeVisible();
    await one.keyboard.press("Control+Enter");
    await showing(one, "run-3");
    await expect(dialog(two).getByRole("alert")).toContainText("operator-1 already decided");
    await two.getByRole("button", { name: "Open the next review" }).click();
    await showing(two, "run-4");
    for (const page of [one, two]) {
      await expect(team(page)).toContainText("Claimed by you");
      await page.keyboard.press("c");
      await expect(team(page)).toContainText("Unclaimed");
    }
  });

  await test.step("both press next at once, and get different reviews", async () => {
    await Promise.all([one, two].map((page) => page.keyboard.press("n")));
    for (const page of [one, two]) await expect(team(page)).toContainText("Claimed by you");
    const opened = [one, two].map((page) => page.url().split("/").at(-1));
    expect(opened.sort()).toEqual([later[1].id, later[2].id].sort());
    await one.keyboard.press("c");
    await expect(team(one)).toContainText("Unclaimed");
  });

  await test.step("the session's page has the comment", async () => {
    await two.goto("/sessions/run-1");
    await two.getByText("Comments (1)").click();
    await expect(two.getByText(MARKUP, { exact: true }).first()).toBeVisible();
    await two.getByLabel("Add a comment").fill("Checked");
    await two.getByRole("button", { name: "Post" }).click();
    await expect(two.getByText("Comments (2)")).toBeVisible();
  });
  for (const page of [one, two]) await page.context().close();
});

test("one operator selects, triages and catches up", async ({ page, server }) => {
  const agent = agentAt(server.url);
  const first = await agent.fail("run-1", "The CRM timed out");
  const second = await agent.fail("run-2", "The CRM timed out");
  for (const n of [3, 4]) await agent.fail(`run-${n}`, "The CRM timed out");
  await agent.ask("run-5", { type: "boolean" });

  await test.step("the next review is there before it is asked for", async () => {
    const ahead = page.waitForResponse(/sessions\.timeline.*run-2/);
    await page.goto("/reviews");
    await (await ahead).finished();
    await showing(page, "run-1");
    await page.route("**/api/trpc/**", (route) => route.abort());
    await page.keyboard.press("j");
    await showing(page, "run-2");
    await expect(evidence(page).getByRole("region", { name: "Step log" })).toContainText("enrich");
    await page.unroute("**/api/trpc/**");
  });

  await test.step("keys select, and only reviews of one cause can be fixed together", async () => {
    await page.keyboard.press("m");
    await page.keyboard.press("Shift+ArrowDown");
    await expect(selected(page)).toContainText("2 selected");
    await page.getByRole("button", { name: "Fix the selected" }).click();
    await expect(dialog(page)).toContainText(/\b2 /);
    await page.keyboard.press("Escape");
    await expect(dialog(page)).toBeHidden();
    await page.keyboard.press("Shift+M");
    await expect(selected(page)).toContainText("5 selected");
    await expect(page.getByRole("button", { name: "Fix the selected" })).toBeDisabled();
    await page.keyboard.press("Escape");
    await expect(selected(page)).toBeHidden();
  });

  await test.step("a range is triaged, and no row moves until that is asked for", async () => {
    await page.getByRole("checkbox", { name: "Select run-3" }).check();
    await row(page, "run-5").click({ modifiers: ["Shift"] });
    await expect(selected(page)).toContainText("3 selected");
    await page.keyboard.press("Shift+T");
    await dialog(page).getByLabel("Priority").selectOption("urgent");
    await dialog(page).getByLabel("Assignee").selectOption("named");
    await dialog(page).getByLabel("Their name").fill("operator-2");
    await dialog(page).getByLabel("Team", { exact: true }).selectOption("Another team…");
    await dialog(page).getByLabel("The team's name").fill("finance");
    await dialog(page).getByLabel("Only the team's members may decide").check();
    await dialog(page).getByLabel("Due").selectOption("at");
    await dialog(page).getByLabel("Local time").fill("2020-01-01T09:00");
    expect(await seriousFindings(page)).toEqual([]);
    await page.keyboard.press("Control+Enter");
    const triaged = (n: number) =>
      new RegExp(`Reserved for finance.*Urgent.*run-${n}.*Assigned to operator-2.*Overdue`);
    await expect(rows(page)).toHaveText([/run-1/, /run-2/, triaged(3), triaged(4), triaged(5)]);
    await expect(page.getByRole("list", { name: "Teams" })).toHaveText("finance3");
    await page.getByRole("button", { name: "Sort by priority" }).click();
    await expect(rows(page)).toHaveText([/run-3/, /run-4/, /run-5/, /run-1/, /run-2/]);
  });

  await test.step("a lost connection is shown, and claims and comments catch up", async () => {
    await row(page, "run-2").click();
    await showing(page, "run-2");
    await page.context().setOffline(true);
    await expect(page.getByText("Offline.")).toBeVisible();
    const other = createClient({ url: server.url, actor: "operator-3" });
    await other.reviews.claim(first.id);
    await other.comments.add({ review_id: second.id }, "While you were away");
    await page.context().setOffline(false);
    await expect(row(page, "run-1")).toContainText("Claimed by operator-3");
    await expect(evidence(page)).toContainText("While you were away");
  });
});
