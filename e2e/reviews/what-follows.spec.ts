import { createClient } from "../../sdk/index.ts";
import { card, confirm, input, openCard, PHONE, press } from "../support/cards.ts";
import { expect, test } from "../support/fixtures.ts";
import { dialog, rows, toasts, user_context } from "../support/reviews.ts";

test("causes, confirmations and stages say only what is true", async ({ page, server }) => {
  const { sessions, pipelines, reviews } = createClient({ url: server.url });
  const hold = { at: "before", title: "Pay {/amount}", on_deny: "sorry" } as const;
  const stages = [{ name: "draft", hold: "after" }, { name: "pay", hold }, { name: "reply" }, { name: "sorry" }];
  await pipelines.register("refunds", "1", { stages });
  const causes = page.getByRole("list", { name: "Causes" });

  await test.step("an approval that leads to another gate says so", async () => {
    for (const amount of [900, 250]) {
      const session_id = `gate-${amount}`;
      await sessions.start({ session_id, pipeline: "refunds", user_context });
      const { review_id } = await sessions.step(session_id, { agent: "draft", status: "passed", output: { amount } });
      await openCard(page, review_id);
      await press(page, "s");
      await expect(dialog(page).getByRole("heading")).toHaveText("Deny the result of draft");
      await press(page, "Escape");
      await card(page).getByRole("button", { name: "Approve" }).click();
      await expect(dialog(page)).toContainText("The run then waits for another decision");
      await confirm(page);
      await expect(toasts(page).getByText("Approved. The run now waits for another decision.")).toBeVisible();
    }
  });

  await test.step("a cause of several requests has none of their amounts", async () => {
    for (const amount of [900, 250]) {
      await sessions.start({ session_id: `ask-${amount}`, user_context });
      const title = `Refund $${amount} for order A-${amount}?`;
      await sessions.ask(`ask-${amount}`, { title, agent: "support", response_schema: { type: "boolean" } });
    }
    await expect(causes).toContainText("Approvals for pay");
    await expect(causes).toContainText("Refund … for order …?");
    await expect(causes).not.toContainText(/900|250/);
  });

  await test.step("an answer is not called a yes, and Back closes its dialog", async () => {
    await rows(page).filter({ hasText: "Refund $900" }).click();
    await card(page).getByRole("button", { name: "Answer" }).click();
    await expect(dialog(page)).toContainText("support gets your answer, and goes on.");
    await page.goBack();
    await expect(dialog(page)).toBeHidden();
  });

  await test.step("a repair on a card shows the values that it lets through", async () => {
    const id = String((await sessions.get("gate-900")).review_id);
    const repair = { action: "approve", patch: [{ op: "replace", path: "/amount", value: 40 }] };
    const data = { name: "Pay less", cause: (await reviews.get(id)).cause, ...repair };
    await expect(await page.request.post("/api/v1/saved-fixes", { data })).toBeOK();
    await openCard(page, id);
    await page.getByRole("button", { name: "Repair this one" }).click();
    await expect(dialog(page)).toContainText("AmountBefore: 900After: 40");
    await dialog(page).getByRole("button", { name: "Repair and approve" }).click();
    await expect(dialog(page)).toBeHidden();
    expect(await sessions.get("gate-900")).toMatchObject({ status: "running", payload: { amount: 40 } });
  });

  await test.step("an edited artifact's decided card and row have all of its values", async () => {
    const post = async (path, data) => (await page.request.post(`/api/v1${path}`, { data })).json();
    await sessions.start({ session_id: "artifact", user_context });
    const spec = { agent: "writer", into: "letter", target: "A letter", intent: "Write it", paths: [] };
    const { delegation_id } = await post("/sessions/artifact/delegations", { ...spec, forbidden_patterns: ["never"] });
    await post(`/delegations/${delegation_id}/artifact`, { artifact: { body: "never", to: "Acme" } });
    const { review_id } = await sessions.get("artifact");
    await openCard(page, review_id);
    await press(page, "e");
    await input(page, "Body").fill("soon");
    await press(page, "Enter");
    await expect(dialog(page)).toContainText("not met before your edit");
    await confirm(page);
    await page.goto(`/reviews/${review_id}?status=decided`);
    await expect(card(page)).toContainText("BodyBefore: neverAfter: soonToAcme");
    await expect(rows(page).first()).toContainText("Body soon · To Acme");
  });

  await test.step("the stage list and the contract say where a no leads", async () => {
    await page.setViewportSize(PHONE);
    await page.goto("/pipelines/refunds?stage=pay");
    await expect(page.getByRole("button", { name: /^pay/ })).toContainText("Then reply; if denied, sorry");
    await expect(page.getByRole("region", { name: "Contract of pay" })).toContainText("reply; if denied, sorry");
  });
});
