import { expect, test } from "./support/fixtures.ts";
import { dialog, evidence, user_context } from "./support/reviews.ts";
import { expectAccessible, get, post, sessionPath } from "./support/sessions.ts";

test("a run stops at its budget, a person lets it go on, and its tokens are totalled", async ({ page, request }) => {
  await request.put("/api/v1/pipelines/research/versions/1", { data: { budget: { steps: 40, tokens: 1_000_000 } } });
  await post(request, "/sessions", { session_id: "runaway", pipeline: "research", user_context });
  for (const [agent, input_tokens] of Object.entries({ planner: 40_000, browser: 1_200_000 }))
    await post(request, "/sessions/runaway/steps", {
      agent,
      status: "passed",
      usage: { input_tokens, output_tokens: 500 },
    });

  await page.goto("/");
  await expect(evidence(page)).toContainText("1,241,000 tokens spent of 1,000,000 allowed");
  await expectAccessible(page);
  await evidence(page)
    .getByRole("button", { name: /Let it go on/ })
    .click();
  await dialog(page)
    .getByRole("button", { name: /Let it go on/ })
    .click();
  await expect.poll(async () => (await get(request, "/sessions/runaway")).status).toBe("running");

  await page.goto(sessionPath("runaway"));
  await expect(page.getByText("let it go on past its budget").first()).toBeVisible();
  await page.getByRole("button", { name: "1,241,000 tokens" }).click();
  await expect(dialog(page).getByRole("row")).toHaveText(["browser1,200,500", "planner40,500"]);
  await expectAccessible(page);

  await page.goto("/insights");
  await expect(page.getByRole("region", { name: "Tokens by agent" })).toContainText("browser1,200,500");
  await expect(page.getByRole("region", { name: "Tokens by cause" })).toContainText("used up its budget");
  await expectAccessible(page);

  await page.goto("/pipelines/research");
  await expect(page.getByText("Budget: 40 steps or 1,000,000 tokens")).toBeVisible();
});
