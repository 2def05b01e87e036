import { execFile } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { spawnScript } from "../../test/support/process.ts";
import { expect, test } from "../support/fixtures.ts";
import { agentAt, dialog, evidence, rows, seriousFindings, showing, user_context } from "../support/reviews.ts";

test("the empty queue's curl and SDK lines fill it without a reload", async ({ page }, testInfo) => {
  await page.goto("/");
  const curl = await page.getByRole("figure", { name: /curl/ }).locator("pre").innerText();
  const script = testInfo.outputPath("first.mts");
  const sdk = await page.getByRole("figure", { name: /SDK/ }).locator("pre").innerText();
  writeFileSync(
    script,
    sdk.replace('"@holdshort/sdk"', JSON.stringify(new URL("../../sdk/index.ts", import.meta.url).href)),
  );

  await promisify(execFile)("sh", ["-c", curl], { env: { ...process.env, no_proxy: "127.0.0.1" } });
  await expect(rows(page)).toHaveCount(1);
  await expect(evidence(page).getByRole("region", { name: "Error" })).toContainText("The CRM timed out");
  expect(await spawnScript(script, [], { built: false }).finished).toMatchObject({ code: 0 });
  await expect(rows(page)).toHaveCount(2);
});

test("an empty database offers the demo, and one action removes it", async ({ page, server }) => {
  await page.goto("/reviews");
  await page.getByRole("button", { name: "Start the demo" }).click();
  await expect(rows(page).first()).toBeVisible();
  await page.getByRole("button", { name: "Remove demo" }).click();
  await expect(page.getByRole("button", { name: "Start the demo" })).toBeVisible();
  expect((await agentAt(server.url).sessions.list()).items).toEqual([]);
});

test("search and filters live in the URL, and the list holds still under the pointer", async ({ page, server }) => {
  const agent = agentAt(server.url);
  const first = await agent.fail("run-1");
  await agent.fail("run-2", "Rate limit <b>reached</b>");
  await agent.ask("run-3", { type: "boolean" });
  await page.goto("/reviews");
  await showing(page, "run-1");

  await page.keyboard.press("/");
  await page.keyboard.type("rate limit");
  await expect(page).toHaveURL(/q=rate\+limit/);
  await page.reload();
  await expect(rows(page)).toHaveText([/Rate limit <b>reached<\/b>/]);
  await page.getByRole("navigation", { name: "Causes" }).getByLabel("Kind").selectOption("question");
  await page.getByRole("button", { name: "Clear filters" }).click();
  await expect(rows(page)).toHaveCount(3);

  const pointedAt = rows(page).filter({ hasText: "run-2" });
  await pointedAt.click();
  await showing(page, "run-2");
  const place = await pointedAt.boundingBox();
  await agent.reviews.decide(first.id, { action: "retry", expected_seq: first.seq });
  await agent.fail("run-4");
  await expect(rows(page)).toHaveText([/No longer open/, /run-2/, /run-3/, /run-4/]);
  expect(await pointedAt.boundingBox()).toEqual(place);
  await evidence(page).hover();
  await expect(rows(page)).toHaveCount(3);
});

test("a long queue draws few rows and loads more as it scrolls", async ({ page, server }) => {
  const agent = agentAt(server.url);
  for (let count = 1; count <= 130; count++) await agent.fail(`run-${count}`);
  await page.goto("/reviews");
  await rows(page).first().hover();
  await expect(async () => {
    await page.mouse.wheel(0, 10_000);
    await expect(rows(page).last()).toContainText("run-130", { timeout: 500 });
  }).toPass();
  expect(await rows(page).count()).toBeLessThan(40);
});

test("keys do nothing until the evidence is on screen", async ({ page, server }) => {
  await agentAt(server.url).fail("run-1");
  await page.route("**/reviews.evidence*", (route) => route.abort());
  // A stream's first hint would read the evidence again, and might leave nothing to try again.
  await page.route("**/live.changes*", (route) => route.abort());
  await page.goto("/reviews");
  await expect(evidence(page)).toContainText("The server did not answer");
  await page.keyboard.press("a");
  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("Next review");
  await expect(dialog(page)).not.toContainText("Mark as done by hand");
  await page.keyboard.press("Escape");

  await page.unroute("**/reviews.evidence*");
  await page.getByRole("button", { name: "Try again" }).click();
  await showing(page, "run-1");
  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("Mark as done by hand");
});

test("going offline is shown, a decision is not confirmed, and the queue catches up", async ({
  page,
  server,
  context,
}) => {
  const agent = agentAt(server.url);
  await agent.fail("run-1");
  await page.goto("/reviews");
  await showing(page, "run-1");
  await context.setOffline(true);
  await expect(page.getByText("Offline.")).toBeVisible();
  await page.keyboard.press("r");
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press("Control+Enter");
  await expect(dialog(page).getByRole("alert")).toContainText("The server did not answer");
  await page.keyboard.press("Escape");

  await agent.fail("run-2");
  await context.setOffline(false);
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByText("Offline.")).toBeHidden();
});

test("a phone shows one pane at a time, and can approve", async ({ page, server }) => {
  const agent = agentAt(server.url);
  await agent.fail("run-1");
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto("/reviews");
  await rows(page).first().click();
  await showing(page, "run-1");
  await expect(rows(page)).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.getByRole("button", { name: "Back to the list" }).click();
  await expect(evidence(page)).toBeHidden();

  await rows(page).first().click();
  await page.getByRole("button", { name: "Mark as done by hand" }).click();
  await dialog(page).getByRole("button", { name: "Mark as done by hand" }).click();
  await expect(page.getByRole("heading", { name: "No open reviews" })).toBeVisible();
  expect((await agent.sessions.get("run-1")).decision?.action).toBe("approve");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`no serious axe finding, and nothing from another host, in the ${colorScheme} theme`, async ({
    page,
    server,
  }) => {
    const origins = new Set<string>();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.emulateMedia({ colorScheme });
    await page.goto("/reviews");
    await expect(page.getByRole("button", { name: "Start the demo" })).toBeVisible();
    expect(await seriousFindings(page)).toEqual([]);

    const agent = agentAt(server.url);
    await agent.fail("run-1");
    await agent.ask("run-2", { enum: ["smb", "enterprise"] });
    await expect(evidence(page).getByRole("region", { name: "Step log" })).toContainText("enrich");
    expect(await seriousFindings(page)).toEqual([]);

    await expect(rows(page)).toHaveCount(2);
    await page.keyboard.press("j");
    await showing(page, "run-2");
    for (const key of ["a", "x", "?"]) {
      await page.keyboard.press(key);
      await expect(dialog(page)).toBeVisible();
      expect(await seriousFindings(page)).toEqual([]);
      await page.keyboard.press("Escape");
      await expect(dialog(page)).toBeHidden();
    }
    expect([...origins]).toEqual([server.url]);
  });
}

test("a cause that is clicked just as the list arrives stays chosen", async ({ page, server }) => {
  const agent = agentAt(server.url);
  await agent.fail("first", "The CRM timed out");
  await agent.fail("second", "The mailbox is full");
  // The list is held inside the page, so that it can arrive in the same task as the click.
  await page.addInitScript(() => {
    const send = fetch;
    const { promise: released, resolve } = Promise.withResolvers();
    window.fetch = async (input, init) => {
      const response = await send(input, init);
      if (!String(input).includes("reviews.list")) return response;
      const body = await response.json();
      window.releaseList = resolve;
      await released;
      return Object.assign(response, { json: async () => body });
    };
  });
  await page.goto("/reviews");
  await page.waitForFunction(() => "releaseList" in window);
  await page.getByRole("link", { name: /mailbox is full/ }).evaluate((link: HTMLElement) => {
    window.releaseList();
    link.click();
  });
  await showing(page, "second");
  await expect(rows(page)).toHaveCount(1);
});

test("the next review is drawn ahead, stays current, and is not opened until j", async ({ page, server }) => {
  const { sessions, reviews, fail } = agentAt(server.url);
  const first = await fail("run-1");
  await sessions.start({
    session_id: "run-2",
    user_context,
    payload: { company: "Initech", log: "x".repeat(200_000) },
  });
  const second = await sessions.step("run-2", { agent: "enrich", status: "failed", error: { message: "Too long" } });
  const asked: string[] = [];
  const large: string[] = [];
  page.on("request", (request) => asked.push(request.url() + (request.postData() ?? "")));
  page.on("requestfinished", async (request) => {
    const sizes = await request.sizes().catch(() => undefined);
    if (request.url().includes("/api/") && Number(sizes?.responseBodySize) > 200_000) large.push(request.url());
  });
  const viewed = (id: unknown) =>
    asked.some((request) => /teamwork\.view\b/.test(request) && request.includes(`${id}`));

  // With the stream of hints held back, nothing is read twice: the page takes what its first script asked for.
  const stream = new EventEmitter();
  const released = once(stream, "go");
  await page.route("**/live.changes*", (route) => released.then(() => route.continue()));
  await page.goto("/reviews");
  await showing(page, "run-1");
  await expect.poll(() => viewed(first.id)).toBe(true);
  expect(asked).toEqual([...new Set(asked)]);
  expect(asked.filter((url) => /reviews\.list|fixes\.causes|timeline.*run-1/.test(url))).toHaveLength(3);
  stream.emit("go");

  const patch = [{ op: "replace" as const, path: "/company", value: "Globex" }];
  await sessions.change("run-2", { patch, expected_seq: second.seq });
  const changed = page.getByText('"Globex"', { exact: true });
  await expect(changed).toBeAttached();
  await expect(changed).toBeHidden();
  // A change that has only just arrived holds shortcuts back.
  await page.waitForTimeout(400);
  expect(viewed(second.review_id)).toBe(false);
  expect(large).toHaveLength(1);

  await page.keyboard.press("c");
  await expect(evidence(page)).toContainText("Claimed by you");
  await page.keyboard.press("j");
  await page.keyboard.press("r");
  await expect(page.getByLabel("Evidence", { exact: true })).toContainText('"Globex"');
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press("Control+Enter");
  await expect.poll(async () => (await reviews.get(String(second.review_id))).decision?.action).toBe("retry");
  expect(await reviews.get(first.id)).toMatchObject({ status: "open", claimed_by: expect.any(String) });
});
