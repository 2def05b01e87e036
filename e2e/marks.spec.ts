import { readFileSync } from "node:fs";
import { runCli } from "../test/support/process.ts";
import { expect, requireData, sharedData, test } from "./support/fixtures.ts";
import { dialog, evidence, rows, showing, user_context } from "./support/reviews.ts";
import { expectAccessible, get, post } from "./support/sessions.ts";

test("a real run's labelled mistake is reached by keyboard, marked, and counted", async ({ page, request, server }) => {
  requireData();
  const file = sharedData("who-and-when/hand-crafted/1.json");
  const { history, question, mistake_step, mistake_agent } = JSON.parse(readFileSync(file, "utf8"));
  const imported = await runCli(["import", file, "--url", server.url], { built: true });
  expect(imported.code, imported.stderr).toBe(0);
  // A search brings the index up to date, and with it what the run was about.
  await get(request, "/sessions?q=martial");

  await page.goto("/sessions");
  await expect(page.getByRole("list", { name: "Sessions" })).toContainText(question.slice(0, 80));
  await page.keyboard.press("j");
  await page.keyboard.press("o");
  const message = page.getByRole("article", { name: `${mistake_agent} message ${mistake_step}`, exact: true });
  await page.getByRole("article").first().waitFor();
  await page.keyboard.press("/");
  await page.keyboard.type(String(mistake_step));
  await page.keyboard.press("Enter");
  await expect(message).toHaveAttribute("aria-current", "true");
  await expect(message).toContainText(history[mistake_step].content.slice(0, 30));
  await page.keyboard.press("w");

  await expect(message).toContainText("the mistake is here");
  const step = page.getByRole("list", { name: "Timeline" }).getByRole("button", { name: /the mistake is here/ });
  await expect(step).toContainText(mistake_agent);
  await expectAccessible(page);
  const { items } = await get(request, "/marks");
  expect(items).toMatchObject([{ agent: mistake_agent, label: "the mistake is here" }]);
  const { payload } = await get(request, `/sessions/${items[0].session_id}?at=${items[0].seq}`);
  expect(payload.messages.slice(mistake_step)).toEqual([history[mistake_step]]);

  await page.keyboard.press("g");
  await page.keyboard.press("i");
  const count = page.getByRole("region", { name: "Marks" }).getByRole("row");
  await expect(count).toHaveText([`${mistake_agent}: the mistake is here1`]);
  await count.getByRole("link").click();
  await page.getByRole("list", { name: "Marks" }).getByRole("link").click();
  await expect(message).toHaveAttribute("aria-current", "true");
});

test("history is below live work, a step is marked in its review or a spot check, and times can be exact", async ({
  page,
  request,
}) => {
  const failure = { agent: "enrich", status: "failed", error: { message: "The CRM timed out" } };
  const steps = [...Array(20).fill({ agent: "search", status: "passed" }), failure];
  await post(request, "/imports", { session: { session_id: "old", user_context }, steps });
  await page.setViewportSize({ width: 1280, height: 640 });
  await page.goto("/reviews");
  await showing(page, "old");
  await expect(evidence(page).getByRole("button", { name: /^Next error/ })).toBeVisible();
  await page.keyboard.press("i");
  await expect(evidence(page).getByRole("button", { name: /^enrich failed/ })).toBeInViewport({ ratio: 0.9 });
  await post(request, "/sessions", { session_id: "new", user_context });
  await post(request, "/sessions/new/steps", failure);
  await expect(page.getByRole("list", { name: "Reviews" }).getByRole("listitem")).toHaveText([
    /new/,
    /^Imported and traced history.*old/,
  ]);
  await page.keyboard.press("k");
  await showing(page, "new");

  await post(request, "/sessions/new/marks", { seq: 1, label: "too slow" });
  const step = evidence(page).getByRole("button", { name: /^enrich failed/ });
  await expect(step).toContainText("too slow");
  await page.keyboard.press("w");
  await expect(step).toContainText("too slow, the mistake is here");
  await page.keyboard.press("w");
  await dialog(page).getByRole("button", { name: "too slow" }).click();
  await expectAccessible(page);
  await dialog(page).getByLabel("Note").fill("It waited a minute");
  await page.keyboard.press("Enter");
  await expect(step).toContainText("too slow “It waited a minute”");
  await expect(dialog(page)).toBeHidden();
  await page.keyboard.press("Shift+W");
  await dialog(page).getByRole("button", { name: "Take back" }).last().click();
  await expect(dialog(page).getByRole("listitem")).toHaveText([/too slow\s*api/]);
  await page.keyboard.press("Escape");

  await page.keyboard.press("z");
  await expect(rows(page).locator("time")).toHaveText([/\d{4}.*:\d\d:\d\d/, /\d{4}.*:\d\d:\d\d/]);

  const rules = [
    { name: "small", match: { call: "refund" }, then: { action: "approve", spot_check: 1 } },
    { name: "results", on: "completed", when: { required: ["answer"] }, then: { spot_check: 1 } },
  ];
  await request.put("/api/v1/settings/rules", { data: { rules } });
  await post(request, "/sessions", { session_id: "done", user_context });
  await post(request, "/sessions/done/steps", { agent: "search", status: "passed" });
  await post(request, "/sessions/done/steps", {
    agent: "reply",
    status: "passed",
    output: { answer: "Lyon" },
    done: true,
  });
  await post(request, "/reviews", { title: "Refund?", call: { name: "refund", arguments: { order: "A-1026" } } });
  const link = page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Spot checks" });
  await expect(link).toHaveText("Spot checks2");
  await link.click();
  const check = page.getByRole("region", { name: "Spot check" });
  await expect(check.getByRole("region", { name: "Card" })).toContainText("A-1026");
  await expectAccessible(page);
  await page.keyboard.press("a");
  await expect(check.getByRole("region", { name: "Result" })).toContainText("Lyon");
  await check.getByRole("button", { name: /^search/ }).click();
  await page.keyboard.press("s");
  await dialog(page).getByLabel("Label").fill("wrong city");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Nothing to check")).toBeVisible();
  expect((await get(request, "/spot-checks")).items).toMatchObject([
    { status: "right", mark: { agent: "rule: small" } },
    { status: "wrong", mark: { agent: "search", label: "wrong city" } },
  ]);
  await page.getByRole("tab", { name: "Wrong" }).click();
  await check.getByRole("button", { name: "Take back" }).first().click();
  await expect(link).toHaveText("Spot checks1");
});
