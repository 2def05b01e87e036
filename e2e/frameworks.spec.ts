import { card, openCard, press } from "./support/cards.ts";
import { expect, test } from "./support/fixtures.ts";
import { agentAt, dialog, evidence, seriousFindings, user_context } from "./support/reviews.ts";

const PAID = { steps: [{ agent: "refund", status: "passed", effects: [{ name: "refund", ref: { sum: 90 } }] }] };
const FAILED = {
  steps: [{ agent: "model", status: "failed", error: { message: "Overloaded" }, key: "f", actions: ["retry"] }],
};

test("the dashboard offers only what a session's framework can carry out", async ({ page, server }) => {
  const { sessions } = agentAt(server.url);
  async function recorded(id: string, ...items: object[]) {
    const body = { user_context, items: items.map((item) => ({ actor: "engine", record: {}, ...item })) };
    return (await sessions.addRecords(id, body)).opened[0];
  }

  await test.step("a workflow has no revert and no fork", async () => {
    await openCard(page, await recorded("workflow", { forward_only: true, gate: { agent: "charge", key: "charge" } }));
    await card(page).getByRole("button", { name: "More" }).click();
    await expect(page.getByRole("menuitem", { name: /Edit the whole payload/ })).toBeVisible();
    await expect(page.getByRole("menuitem", { name: /Revert/ })).toHaveCount(0);
    await page.goto("/sessions/workflow");
    await expect(page.getByRole("button", { name: "Flag" })).toBeVisible();
    await expect(page.getByRole("button", { name: /^(Revert|Fork)/ })).toHaveCount(0);
    await press(page, "e");
    await expect(dialog(page).getByRole("tab")).toHaveText(["Form", "JSON"]);
  });

  for (const [id, cannot, offered, field] of [
    ["agent", [], [/Count it as done/, /Do it again/], "keeps"],
    ["remote", ["keep_effects"], [/Do it again/], "repeats"],
  ] as const) {
    await test.step(`a revert across a call of the ${id} ${field} it`, async () => {
      await page.goto(
        `/reviews/${await recorded(id, { cannot }, { ...PAID, patch: [{ op: "add", path: "/paid", value: 90 }] }, FAILED)}`,
      );
      await expect(evidence(page).getByRole("button", { name: "Retry", exact: true })).toBeVisible();
      await expect(evidence(page).getByRole("button", { name: /^(Skip|Mark as done)/ })).toHaveCount(0);
      await press(page, "v");
      const choices = dialog(page).getByRole("group", { name: "When the call is made again" });
      await expect(choices.locator("label")).toHaveText([...offered]);
      await dialog(page).getByRole("checkbox", { name: /Go on/ }).check();
      await dialog(page)
        .getByRole("button", { name: /Revert and retry/ })
        .click();
      await expect(dialog(page)).toBeHidden();
      expect((await sessions.entries(id)).items.at(-1)[field]).toEqual([2]);
    });
  }
});

test("a node that failed on an answer shows it, and can be made to ask again", async ({ page, server }) => {
  const { sessions, reviews } = agentAt(server.url);
  const task = { checkpoint: "c", id: "t", agent: "charge" };
  const interrupts = [{ id: "i", value: "Which card should be charged?" }];
  const item = { actor: "graph", record: {} };
  const asked = await sessions.addRecords("graph", {
    user_context,
    items: [{ ...item, graph_task: { ...task, interrupts } }],
  });
  await reviews.decide(await reviews.get(asked.opened[0]), {
    action: "approve",
    answer: { card: "expired", cents: 1200 },
  });
  const steps = [{ agent: "charge", status: "failed", error: { message: "The card was declined" }, key: "c t" }];
  const failed = await sessions.addRecords("graph", {
    items: [{ ...item, graph_task: { ...task, resumed: 1 }, steps }],
  });

  await page.goto(`/reviews/${failed.opened[0]}`);
  const answer = evidence(page).getByRole("region", { name: "The answer that it had" });
  await expect(answer).toContainText(/Which card should be charged\?.*expired/);
  expect(await seriousFindings(page)).toEqual([]);
  await answer.getByRole("button", { name: "Ask again" }).click();
  await dialog(page)
    .getByRole("button", { name: /^Ask again/ })
    .click();
  await expect(dialog(page)).toBeHidden();
  expect([(await sessions.get("graph")).status, await sessions.resumeValues("graph", { interrupts })]).toEqual([
    "running",
    { values: [] },
  ]);
});
