import { readFileSync } from "node:fs";
import { pipeline } from "../sdk/index.ts";
import { expect, test } from "./support/fixtures.ts";
import { agentAt, dialog, evidence, seriousFindings, showing, toasts, user_context } from "./support/reviews.ts";

test("two people approve a change, and the audit log shows it", async ({ page, request, server }) => {
  test.slow();
  const agent = agentAt(server.url);
  const payouts = pipeline("payouts", { url: server.url, version: "1", fourEyes: true }).stage("pay", {
    hold: "before",
    run: () => ({ paid: true }),
  });
  const start = (session_id: string) => payouts.start({}, { session_id, user_context });
  const standing = page.getByRole("region", { name: "Waiting for a second person" });
  const records = page.getByRole("list", { name: "Audit log" }).getByRole("listitem");
  async function becomes(name: string) {
    await page.getByRole("button", { name: /^Your name/ }).click();
    await dialog(page).getByLabel("Name").fill(name);
    await page.keyboard.press("Enter");
    await expect(dialog(page)).toBeHidden();
  }
  async function editAs(actor: string, id: string, sum: number) {
    const data = { expected_seq: (await agent.sessions.get(id)).seq, patch: [{ op: "add", path: "/sum", value: sum }] };
    return request.post(`/api/v1/sessions/${id}/changes`, { data, headers: { "holdshort-actor": actor } });
  }

  await test.step("the first approval is a success that changes nothing", async () => {
    await page.goto(`/reviews/${(await start("pay-1")).review_id}`);
    await becomes("operator-1");
    await showing(page, "pay-1");
    await evidence(page).getByRole("button", { name: "Approve", exact: true }).click();
    await dialog(page).getByLabel("Note").fill("=1+1 matches the invoice");
    await page.keyboard.press("Control+Enter");
    await expect(toasts(page).getByText("Your approval is recorded; a second person must confirm")).toBeVisible();
    await expect(dialog(page)).toBeHidden();
    await expect(standing).toContainText(/You approved.*matches the invoice/);
    await expect(standing.getByRole("button", { name: "Confirm" })).toHaveCount(0);
    expect(await agent.sessions.get("pay-1")).toMatchObject({ seq: 0, status: "waiting" });
  });

  await test.step("another's arrives live with its diff, and lapses when a second person confirms the first", async () => {
    expect((await editAs("operator-3", "pay-1", 9041)).status()).toBe(409);
    await expect(standing.getByRole("listitem").filter({ hasText: "operator-3" })).toContainText("9041");
    expect(await seriousFindings(page)).toEqual([]);
    await becomes("operator-2");
    await page.getByRole("link", { name: "Open session" }).click();
    await expect(page).toHaveURL(/\/sessions\/pay-1/);
    await standing
      .getByRole("listitem")
      .filter({ hasText: "operator-1" })
      .getByRole("button", { name: "Confirm" })
      .click();
    await expect(page.getByText("First approved by operator-1")).toBeVisible();
    await expect(standing).toBeHidden();
    expect(await agent.sessions.get("pay-1")).toMatchObject({ status: "running", payload: {} });
  });

  await test.step("a fix's report says that it waits, and the pipeline's page says why", async () => {
    const { cause, review_id } = await agent.reviews.get(String((await start("pay-2")).review_id));
    const fix = await request.post("/api/v1/fixes", { data: { cause, action: "approve", review_ids: [review_id] } });
    await page.goto(`/fixes/${(await fix.json()).fix_id}`);
    await expect(page.getByText("left 1 review waiting for a second person")).toBeVisible();
    await page.goto("/pipelines/payouts");
    await expect(page.getByText("Four eyes")).toBeVisible();
  });

  await test.step("the log is live, filters by its address, and downloads what it shows", async () => {
    await page.goto("/audit?session=pay-1");
    await expect(records).toHaveText([/operator-2.*first approved by operator-1/, /operator-3/, /operator-1/]);
    await editAs("operator-4", "pay-1", 1);
    await expect(page.getByText(/^operator-4$|1 new record/)).toBeVisible({ timeout: 5000 });
    await page.getByLabel("Who").selectOption("operator-1 (Not signed in)");
    await page.getByLabel("Action").selectOption("Approval given");
    await expect(page).toHaveURL(/actor=operator-1&action=approval.given/);
    await expect(records).toHaveText([/Approval given.*matches the invoice/]);
    expect(await seriousFindings(page)).toEqual([]);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "CSV" }).click(),
    ]);
    const [, ...lines] = readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n");
    expect(lines).toEqual([
      expect.stringMatching(/"operator-1".*"'=1\+1 matches the invoice","unverified","operator-1"$/),
    ]);

    await page.getByLabel("Time", { exact: true }).selectOption("Between dates");
    await page.getByLabel("Last day").fill("2020-01-01");
    await expect(page.getByText("No record matches")).toBeVisible();
    await page.getByLabel("Last day").fill(new Date().toLocaleDateString("sv"));
    await records.getByRole("link", { name: "Review" }).click();
    await expect(evidence(page)).toContainText("Approved by operator-2");
  });

  await test.step("a viewer sees the same, without actions, their keys or Settings", async () => {
    const made = await request.post("/api/v1/keys", { data: { name: "wallboard", role: "viewer" } });
    await page.setExtraHTTPHeaders({ authorization: `Bearer ${(await made.json()).key}` });
    await page.goto("/settings");
    await expect(page.getByText("Your role is viewer")).toBeVisible();
    await expect(page.getByRole("navigation", { name: "Main" }).getByRole("link").last()).toHaveText("Audit");
    await page.keyboard.type("gr");
    await showing(page, "pay-2");
    await expect(standing).toContainText(/approved.*If this is confirmed: pay runs/);
    await expect(
      page.getByRole("button", { name: /^(Approve|Deny|More|Confirm|Edit|Decide all|Claim|Take next|Post|Your name)/ }),
    ).toHaveCount(0);
    await page.keyboard.type("aex?");
    await expect(dialog(page)).toContainText("Next review");
    await expect(dialog(page)).not.toContainText("Approve");
  });
});

test("an admin is told of a version that drops a gate, until they acknowledge it", async ({ page, request }) => {
  for (const [version, hold] of [[1, "before"], [2]])
    await request.put(`/api/v1/pipelines/payouts/versions/${version}`, { data: { stages: [{ name: "pay", hold }] } });
  await page.goto("/reviews");
  const warning = page.getByRole("complementary", { name: "Pipeline warning" });
  await expect(warning).toContainText(/version 2 of payouts.*the gate before pay is gone/);
  expect(await seriousFindings(page)).toEqual([]);
  await warning.getByRole("button", { name: "Acknowledge" }).click();
  await expect(warning).toBeHidden();
  await expect(page.getByRole("link", { name: "Holdshort" })).toBeFocused();
});
