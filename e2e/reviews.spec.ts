import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { promisify } from "node:util";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { createClient, stringifyJson } from "../sdk/index.ts";
import { spawnScript } from "../test/support/process.ts";
import { expect, test } from "./fixtures.ts";

const user_context = { user_id: "u-7", originating_task: "qualify_lead" };

function agentAt(url: string) {
  const { sessions, reviews } = createClient({ url });
  return {
    sessions,
    reviews,
    async fail(session_id: string, message = `The CRM timed out for ${session_id}`) {
      await sessions.start({ session_id, user_context, payload: { company: "Initech" } });
      const error = { message, type: "TimeoutError", stack: "at lookUp (crm.ts:12)" };
      const step = await sessions.step(session_id, {
        agent: "enrich",
        status: "failed",
        error,
        output: { partial: "half a profile" },
      });
      return { id: String(step.review_id), seq: step.seq };
    },
    async ask(session_id: string, response_schema: Record<string, unknown>) {
      await sessions.start({ session_id, user_context });
      const question = {
        title: `What about ${session_id}?`,
        agent: "write",
        data: { draft: "Dear Initech" },
        response_schema,
      };
      return (await sessions.ask(session_id, question)).review_id;
    },
  };
}

const rows = (page: Page) => page.getByRole("list", { name: "Reviews" }).getByRole("link");
const evidence = (page: Page) => page.getByRole("region", { name: "Evidence" });
const dialog = (page: Page) => page.getByRole("dialog");
const showing = (page: Page, sessionId: string) =>
  expect(evidence(page).getByRole("button", { name: `Copy ${sessionId}`, exact: true })).toBeVisible();

async function seriousFindings(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
}

test("the empty queue's curl and SDK lines fill it without a reload", async ({ page }, testInfo) => {
  await page.goto("/");
  const curl = await page.getByRole("figure", { name: /curl/ }).locator("pre").innerText();
  const script = testInfo.outputPath("first.ts");
  const sdk = await page.getByRole("figure", { name: /SDK/ }).locator("pre").innerText();
  writeFileSync(script, sdk.replace('"holdshort"', JSON.stringify(new URL("../sdk/index.ts", import.meta.url).href)));

  await promisify(execFile)("sh", ["-c", curl], { env: { ...process.env, no_proxy: "127.0.0.1" } });
  await expect(rows(page)).toHaveCount(1);
  await expect(evidence(page).getByRole("region", { name: "Error" })).toContainText("The CRM timed out");
  expect(await spawnScript(script).finished).toMatchObject({ code: 0 });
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

test("skip and reject by keyboard, each opening the next review", async ({ page, server }) => {
  const agent = agentAt(server.url);
  for (const id of ["run-1", "run-2", "run-3"]) await agent.fail(id);
  await page.goto("/reviews");
  await showing(page, "run-1");
  await evidence(page).getByText("Stack", { exact: true }).click();
  await expect(evidence(page).getByText("at lookUp (crm.ts:12)", { exact: true })).toBeVisible();
  await expect(evidence(page).getByRole("region", { name: "Output, not applied" })).toContainText("half a profile");
  await expect(evidence(page).getByRole("region", { name: "Raw request" })).toContainText('"agent":"enrich"');

  await page.keyboard.press("j");
  await showing(page, "run-2");
  await page.keyboard.press("s");
  await expect(dialog(page)).toContainText("enrich is logged as skipped");
  await page.keyboard.type("ask sales, not jk");
  await page.keyboard.press("Control+Enter");
  await showing(page, "run-3");
  const skipped = await agent.sessions.get("run-2");
  expect(skipped.decision).toMatchObject({ action: "skip", note: "ask sales, not jk", actor: "operator" });
  expect(skipped.step_log.at(-1)).toMatchObject({ agent: "enrich", status: "skipped" });

  await page.keyboard.press("x");
  await page.keyboard.press("Control+Enter");
  await showing(page, "run-1");
  expect((await agent.sessions.get("run-3")).status).toBe("rejected");
  expect((await agent.sessions.get("run-1")).status).toBe("waiting");

  await page.getByRole("link", { name: "Decided" }).click();
  await expect(rows(page)).toHaveText([/Rejected by operator/, /Skipped by operator/]);
});

test("a question gets a control that fits its schema", async ({ page, server }) => {
  const agent = agentAt(server.url);
  const schemas = {
    send: { type: "boolean" },
    tier: { enum: ["smb", "enterprise"] },
    greeting: { type: "string" },
    account: { type: "integer", minimum: 1 },
    terms: { type: "object", required: ["seats"], properties: { seats: { type: "integer" } } },
  };
  for (const [id, schema] of Object.entries(schemas)) await agent.ask(id, schema);
  async function answer(id: string, give: () => Promise<void>) {
    await showing(page, id);
    await expect(evidence(page).getByRole("region", { name: "Data" })).toContainText("Dear Initech");
    await page.keyboard.press("a");
    await give();
    await page.keyboard.press("Control+Enter");
    await expect(dialog(page)).toBeHidden();
    return stringifyJson((await agent.sessions.get(id)).decision?.answer);
  }
  const field = dialog(page).getByRole("textbox", { name: "Answer" });

  await page.goto("/reviews");
  expect(await answer("send", () => page.getByRole("radio", { name: "No" }).check())).toBe("false");
  expect(await answer("tier", () => page.getByRole("radio", { name: "enterprise" }).check())).toBe('"enterprise"');
  expect(await answer("greeting", () => page.keyboard.type("42"))).toBe('"42"');
  const account = await answer("account", async () => {
    await field.fill("0");
    await page.keyboard.press("Control+Enter");
    await expect(dialog(page).getByRole("alert")).toContainText("does not fit the question");
    await field.fill("9007199254740993");
  });
  expect(account).toBe("9007199254740993");
  expect(await answer("terms", () => field.fill('{"seats": 40}'))).toBe('{"seats":40}');
  await expect(page.getByRole("heading", { name: "No open reviews" })).toBeVisible();
});

test("the loser of a race is told who won", async ({ page, server, context }) => {
  const agent = agentAt(server.url);
  const review = await agent.fail("run-1");
  // Without live updates, only the server's refusal can tell this page.
  await page.route("**/live.changes*", (route) => route.abort());
  await page.goto(`/reviews/${review.id}`);
  await page.getByRole("button", { name: "Reject", exact: true }).click();

  const rival = await context.newPage();
  await rival.goto(`/reviews/${review.id}`);
  await rival.getByRole("button", { name: /Your name/ }).click();
  await rival.getByLabel("Name", { exact: true }).fill("operator-2");
  await rival.keyboard.press("Enter");
  await rival.getByRole("button", { name: "Retry", exact: true }).click();
  await rival.keyboard.press("Control+Enter");
  await expect(rival.getByRole("heading", { name: "No open reviews" })).toBeVisible();

  await dialog(page).getByRole("button", { name: "Reject" }).click();
  await expect(dialog(page).getByRole("alert")).toContainText(
    "operator-2 already decided this review, and chose to retry",
  );
  expect(await agent.sessions.get("run-1")).toMatchObject({ status: "running", decision: { actor: "operator-2" } });
});

test("a decision waits until the operator has seen a change made meanwhile", async ({ page, server }) => {
  const agent = agentAt(server.url);
  const review = await agent.fail("run-1");
  await page.goto(`/reviews/${review.id}`);
  await page.getByRole("button", { name: "Approve", exact: true }).click();
  await page.getByLabel("Note").fill("Looks right");
  await agent.sessions.change("run-1", {
    expected_seq: review.seq,
    patch: [{ op: "replace", path: "/company", value: "Globex" }],
  });

  await expect(dialog(page)).toContainText("Globex");
  await expect(dialog(page).getByRole("button", { name: "Approve" })).toBeDisabled();
  await page.getByRole("button", { name: "Decide on the new state" }).click();
  await page.keyboard.press("Control+Enter");
  await expect(dialog(page)).toBeHidden();
  expect((await agent.sessions.get("run-1")).decision).toMatchObject({ action: "approve", note: "Looks right" });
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
  await page.getByRole("link", { name: "Question", exact: true }).click();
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
  await page.route("**/reviews.get*", (route) => route.abort());
  await page.goto("/reviews");
  await expect(evidence(page)).toContainText("The server did not answer");
  await page.keyboard.press("a");
  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("Next review");
  await expect(dialog(page)).not.toContainText("Approve");
  await page.keyboard.press("Escape");

  await page.unroute("**/reviews.get*");
  await page.getByRole("button", { name: "Try again" }).click();
  await showing(page, "run-1");
  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("Approve");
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
  await page.getByRole("button", { name: "Approve", exact: true }).click();
  await dialog(page).getByRole("button", { name: "Approve" }).click();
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

test("a retry that may repeat an effect needs an explicit yes", async ({ page, server }) => {
  const { sessions } = agentAt(server.url);
  await sessions.start({ session_id: "run-1", user_context });
  await sessions.step("run-1", {
    agent: "write",
    status: "failed",
    error: { message: "No receipt" },
    effects: [{ name: "sent email", ref: "#88" }],
  });
  await page.goto("/reviews");
  await page.getByRole("button", { name: "Retry", exact: true }).click();
  await expect(dialog(page)).toContainText("sent email #88");
  await expect(dialog(page).getByRole("button", { name: "Retry" })).toBeDisabled();
  await dialog(page).getByRole("checkbox").check();
  await page.keyboard.press("Control+Enter");
  await expect(dialog(page)).toBeHidden();
  expect((await sessions.get("run-1")).decision?.action).toBe("retry");
});

test("an approval that would break the contract leads to the editor", async ({ page, server }) => {
  const { sessions, pipelines } = createClient({ url: server.url });
  const stages = [{ name: "enrich" }, { name: "score", input: { type: "object", required: ["company"] } }];
  await pipelines.put("leads", "1", { stages });
  await sessions.start({ session_id: "run-1", pipeline: "leads", user_context });
  await sessions.step("run-1", { agent: "enrich", status: "passed", output: {} });
  await page.goto("/reviews");
  await expect(evidence(page).getByRole("region", { name: "Fields at fault" })).toContainText("/payload/company");
  await page.keyboard.press("a");
  await expect(dialog(page).getByRole("alert")).toContainText("/payload/company is required");
  await page.getByRole("button", { name: "Edit the payload" }).click();
  await dialog(page).getByRole("textbox", { name: "Payload" }).fill('{"company": "Initech"}');
  await dialog(page).getByRole("button", { name: "Save and approve" }).click();
  await expect(dialog(page)).toBeHidden();
  expect(await sessions.get("run-1")).toMatchObject({
    status: "running",
    next: ["score"],
    payload: { company: "Initech" },
  });
});
