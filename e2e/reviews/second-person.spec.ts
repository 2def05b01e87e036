import { createClient } from "../../sdk/index.ts";
import { expect, test } from "../support/fixtures.ts";
import { dialog, evidence, rows, seriousFindings, showing, toasts, user_context } from "../support/reviews.ts";

test("two browsers without names share claims, triage and first approvals", async ({ page: one, browser, server }) => {
  const { pipelines, sessions, reviews, audit } = createClient({ url: server.url });
  const hold = { at: "before", deadline_ms: 3_600_000, default: "reject" } as const;
  await pipelines.register("payouts", "1", { four_eyes: true, stages: [{ name: "pay", hold }] });
  for (const session_id of ["pay-1", "pay-2"]) await sessions.start({ session_id, pipeline: "payouts", user_context });
  const two = await (await browser.newContext({ baseURL: server.url })).newPage();
  for (const page of [one, two]) {
    await page.goto("/reviews");
    await showing(page, "pay-1");
  }
  const team = (page) => page.getByRole("region", { name: "Teamwork" });
  const standing = (page) => page.getByRole("region", { name: "Waiting for a second person" });
  async function approve() {
    await evidence(one).getByRole("button", { name: "Approve", exact: true }).click();
    await dialog(one).getByLabel("Note").fill("Matches the invoice");
    await one.keyboard.press("Control+Enter");
    await expect(standing(one)).toContainText("You approved");
  }

  await test.step("each has its own claims, and sees the other", async () => {
    await one.keyboard.press("c");
    await expect(team(one)).toContainText("Claimed by you");
    await expect(team(two)).toContainText(/Claimed by operator #\d+/);
    await expect(team(one)).toContainText(/operator #\d+ has this open/);
  });

  await test.step("triage saves all but the gate's deadline, and says why", async () => {
    await one.keyboard.press("t");
    await dialog(one).getByLabel("Priority").selectOption("urgent");
    await dialog(one).getByLabel("Due").selectOption("In 1 week");
    await one.keyboard.press("Control+Enter");
    await expect(toasts(one).getByText("Changed 1 review. The due time stays on 1 review")).toBeVisible();
    expect((await reviews.list({ priority: "urgent" })).items).toHaveLength(1);
  });

  await test.step("they are one person for four eyes, and an approval can be withdrawn", async () => {
    await approve();
    await expect(standing(two)).toContainText("Browsers without a name count as one person");
    await expect(standing(two).getByRole("button", { name: "Confirm" })).toHaveCount(0);
    await standing(one).getByRole("button", { name: "Withdraw" }).click();
    for (const page of [one, two]) await expect(standing(page)).toBeHidden();
  });

  await test.step("with a name, the other finds what waits, and declines or confirms with a note", async () => {
    await two.getByRole("button", { name: /^Your name/ }).click();
    await dialog(two).getByLabel("Name").fill("Sam");
    await two.keyboard.press("Enter");
    for (const [button, note] of [
      ["Decline", "Wrong account"],
      ["Confirm", "Checked with the bank"],
    ]) {
      await approve();
      const waiting = two.getByRole("link", { name: "Needs a second person 1" });
      // Going there a second time would draw the review anew, while the note is being typed.
      await (button === "Decline" ? waiting.click() : expect(waiting).toBeVisible());
      await expect(rows(two)).toHaveText([/pay-1/]);
      await standing(two).getByLabel("Your note").fill(note);
      expect(await seriousFindings(two)).toEqual([]);
      await standing(two).getByRole("button", { name: button }).click();
      for (const page of [one, two]) await expect(standing(page)).toBeHidden();
      expect((await audit.list({ session_id: "pay-1" })).items[0]).toMatchObject({ actor: "Sam", why: note });
    }
    expect((await sessions.get("pay-1")).status).toBe("running");
  });
  await two.context().close();
});

test("Fix all closes on Back, warns of claims, replaces an item, and goes on past a gate", async ({ page, server }) => {
  const { pipelines, sessions, reviews } = createClient({ url: server.url, actor: "Sam" });
  await pipelines.register("leads", "1", { stages: [{ name: "enrich" }, { name: "send", hold: "before" }] });
  for (const session_id of ["lead-1", "lead-2"]) {
    await sessions.start({ session_id, pipeline: "leads", user_context, payload: { tags: ["old", "kept"] } });
    await sessions.step(session_id, { agent: "enrich", status: "failed", error: { message: "No such tag" } });
  }
  await reviews.claim(String((await sessions.get("lead-2")).review_id));
  await page.goto("/reviews");
  await showing(page, "lead-1");
  await rows(page).last().click();
  await showing(page, "lead-2");

  await page.keyboard.press("Shift+F");
  await expect(dialog(page)).toContainText("Would apply to 2");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await showing(page, "lead-1");

  await page.keyboard.press("Shift+F");
  await expect(dialog(page).getByRole("alert")).toContainText("Sam has claimed 1 of these reviews");
  await dialog(page).getByRole("button", { name: "Set", exact: true }).click();
  await dialog(page).getByLabel("Field").fill("tags.0");
  await dialog(page).getByLabel("Value").fill("new");
  await dialog(page).getByText("Skip", { exact: true }).click();
  await expect(dialog(page).getByRole("button", { name: "Repair and skip 2" })).toBeEnabled();
  await page.keyboard.press("Control+Enter");
  await expect(dialog(page).getByRole("list", { name: "Outcomes" })).toContainText("2 Waiting for a person");
  expect((await sessions.get("lead-2")).payload).toEqual({ tags: ["new", "kept"] });
});
