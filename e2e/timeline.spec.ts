import { expect, test } from "./support/fixtures.ts";
import { evidence, user_context } from "./support/reviews.ts";
import { expectAccessible, post } from "./support/sessions.ts";

const call = {
  role: "assistant",
  tool_calls: [{ id: "c", function: { name: "get_order", arguments: '{"id":"A-1"}' } }],
};
const LONG = `${"I looked everywhere.\n".repeat(40)}It is gone.`;
const STEPS = [
  { agent: "agent", says: call, usage: { total_tokens: 412 }, duration_ms: 800 },
  { agent: "tools", says: { role: "tool", tool_call_id: "c", content: "Error: no such order" } },
  { agent: "agent", says: call },
  { agent: "agent", says: { role: "Clerk (to Ann)", content: LONG } },
];

test("steps say what they did, and are tied to their messages, in a session and in its review", async ({
  page,
  request,
}) => {
  const payload = { messages: [{ role: "user", content: "Where is my order, please?" }] };
  await post(request, "/sessions", { session_id: "run", user_context, payload });
  for (const { says, ...step } of STEPS) {
    const patch = [{ op: "add", path: "/messages/-", value: says }];
    await post(request, "/sessions/run/steps", { ...step, status: "passed", patch });
  }
  const { review_id } = await post(request, "/sessions/run/reviews", {
    kind: "question",
    title: "Refund it?",
    call: { name: "refund", arguments: {} },
  });
  const rows = page.locator("[data-seq]");
  const chosenRow = page.locator("[data-seq][aria-current]");
  const chosenIn = (part) => part.locator("article[aria-current]");

  await page.goto("/sessions/run");
  const messages = page.getByRole("list", { name: "Messages" });
  await expect(rows).toHaveText([
    /412 tokens · 800 ms.*called get_order\(id: "A-1"\)/,
    /get_order: Error: no such order/,
    /called get_order\(id: "A-1"\) same call as #1/,
    /to Ann.*"I looked everywhere/,
    /asked a question/,
  ]);
  await expect(page.getByRole("tree")).toHaveCount(0);
  await page.keyboard.press("i");
  await expect(chosenRow).toContainText("no such order");
  await expect(chosenIn(messages)).toContainText(/message 1.*Tool error/);
  await page.keyboard.press("i");
  await expect(chosenIn(messages)).toHaveAccessibleName("Assistant message 3");
  await expectAccessible(page);

  for (const key of ["/", "4", "Enter"]) await page.keyboard.press(key);
  await expect(chosenIn(messages)).toHaveAccessibleName("Clerk message 4");
  await expect(page).toHaveURL(/at=4/);
  await expect(messages).not.toContainText("It is gone.");
  await page.keyboard.press("Enter");
  await expect(messages).toContainText("It is gone.");
  await page.keyboard.press("h");
  await expect(rows.first()).toContainText("started the session");

  await page.goto(`/reviews/${review_id}`);
  const leadingUp = evidence(page).getByRole("region", { name: "Leading up to it" });
  await leadingUp.getByRole("button", { name: "Go to step #3" }).click();
  await expect(chosenRow).toContainText("same call as #1");
  await expect(chosenRow).toBeInViewport();
  await page.keyboard.press("]");
  for (const part of [leadingUp, page.getByRole("list", { name: "State conversation" })])
    await expect(chosenIn(part)).toHaveAccessibleName("Clerk message 4");
});
