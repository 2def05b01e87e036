import { createClient } from "../sdk/index.ts";
import { input, openCard, press } from "./support/cards.ts";
import { expect, test } from "./support/fixtures.ts";
import { dialog, evidence, seriousFindings, user_context } from "./support/reviews.ts";

test("an operator sees why an artifact failed, ticks and approves it", async ({ page, server }, testInfo) => {
  const { sessions, delegations } = createClient({ url: server.url });
  const payload = { order: { id: "A-1042" }, messages: ["Where is my parcel? ".repeat(300)] };
  const session = await sessions.start({ user_context, payload });
  const spec = {
    paths: ["/order"],
    agent: "writer",
    into: "reply",
    target: "Customer mail",
    intent: "Confirm the refund",
    forbidden_patterns: ["guarantee"],
    criteria: [
      { kind: "assertion", path: "/body", op: "contains", value: "A-1042" },
      { kind: "tick", text: "The tone is right" },
    ],
  } satisfies Parameters<typeof delegations.create>[1];
  const delegation = await delegations.create(session, spec);
  const artifact = { body: "We guarantee a refund for A-1042." };
  const { review_id } = await delegations.returnArtifact(delegation, { artifact });

  await page.goto(`/reviews/${review_id}`);
  await expect(evidence(page).getByRole("region", { name: "Criteria" })).toContainText("Body matches guarantee");
  await evidence(page).getByText("What the sub-agent was given").click();
  await expect(evidence(page).getByRole("region", { name: "Prompt" })).toContainText("## 4. NEGATIVE CONSTRAINTS");
  expect(await seriousFindings(page)).toEqual([]);
  await page.screenshot({ path: testInfo.outputPath("review.png") });
  await evidence(page).getByRole("checkbox", { name: "The tone is right" }).check();
  await evidence(page)
    .getByRole("button", { name: /^Approve/ })
    .click();
  await expect(dialog(page).getByRole("checkbox", { name: "The tone is right" })).toBeChecked();
  await dialog(page)
    .getByRole("button", { name: /^Approve/ })
    .click();
  await expect.poll(async () => (await sessions.get(session.session_id)).payload.reply).toEqual(artifact);

  const second = await delegations.create(await sessions.get(session.session_id), { ...spec, into: "reminder" });
  await openCard(page, (await delegations.returnArtifact(second, { artifact })).review_id);
  await press(page, "e");
  await input(page, "Body").fill("We guarantee it, for A-1042.");
  await expect(input(page, "Body")).toHaveAccessibleDescription(/^Body does not meet.*\(Body matches guarantee\)/);
  await input(page, "Body").fill("A-1042 is refunded.");
  await press(page, "Enter");
  await expect(dialog(page).getByRole("button", { name: "Approve" })).toBeDisabled();
  await dialog(page).getByRole("checkbox", { name: "The tone is right" }).check();
  await dialog(page).getByRole("button", { name: "Approve" }).click();
  await expect
    .poll(async () => (await sessions.get(session.session_id)).payload.reminder)
    .toEqual({ body: "A-1042 is refunded." });

  await page.goto(`/sessions/${session.session_id}`);
  const row = page.getByRole("region", { name: "Delegations" }).getByRole("button").first();
  await expect(row).toContainText(/Merged.*writer.*\d+% fewer/);
  await page.screenshot({ path: testInfo.outputPath("session.png") });
  await row.click();
  await expect(dialog(page)).toContainText("Ticked by");
});
