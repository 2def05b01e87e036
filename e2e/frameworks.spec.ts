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
  const { sessions, reviews, threads } = agentAt(server.url);
  const task = { op: "writes", ns: "", checkpoint: "c", task: "t", path: "~__pregel_pull, charge" } as const;
  const channels = [{ channel: "branch:to:charge", value: null }];
  const new_versions = ["branch:to:charge"];
  const raised = { index: -3, channel: "__interrupt__", value: [{ id: "i", value: "Which card should be charged?" }] };
  await threads.save("graph", {
    user_context,
    saves: [
      { op: "checkpoint", ns: "", id: "c", checkpoint: { v: 4 }, metadata: {}, channels, new_versions },
      { ...task, writes: [raised] },
    ],
  });
  const open = async () => String((await sessions.get("graph")).review_id);
  const card = { card: "expired", cents: 1200 };
  await reviews.decide(await reviews.get(await open()), { action: "approve", answer: card });
  const answers = async () => (await threads.answers("graph", { since: 0, as_of: 100 })).values;
  expect(await answers()).toEqual([{ id: "i", value: card }]);
  const writes = [
    { index: -4, channel: "__resume__", value: [card] },
    { index: -1, channel: "__error__", value: { message: "The card was declined" } },
  ];
  await threads.save("graph", { saves: [{ ...task, writes }] });

  await page.goto(`/reviews/${await open()}`);
  const answer = evidence(page).getByRole("region", { name: "The answer that it had" });
  await expect(answer).toContainText(/Which card should be charged\?.*expired/);
  expect(await seriousFindings(page)).toEqual([]);
  await answer.getByRole("button", { name: "Ask again" }).click();
  await dialog(page)
    .getByRole("button", { name: /^Ask again/ })
    .click();
  await expect(dialog(page)).toBeHidden();
  expect([(await sessions.get("graph")).status, await answers()]).toEqual(["running", []]);
});
