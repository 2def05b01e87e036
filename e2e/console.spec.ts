import { expect, test } from "./support/fixtures.ts";
import { agentAt, dialog, seriousFindings, showing, user_context } from "./support/reviews.ts";

test("the palette, Insights, and every page on a phone in both themes", async ({ page, request, server }) => {
  test.slow();
  const agent = agentAt(server.url);
  const card = (name: string) => page.getByRole("region", { name, exact: true });
  const option = (name: string | RegExp) => dialog(page).getByRole("option", { name });
  async function search(text: string) {
    await expect(dialog(page)).toBeHidden();
    await page.keyboard.press("Control+k");
    await dialog(page).getByRole("combobox").fill(text);
  }

  await test.step("Insights is empty, then counts what happened", async () => {
    await page.goto("/insights");
    await expect(page.getByText("No reviews in this time")).toBeVisible();
    const stages = [{ name: "enrich" }, { name: "score" }];
    await request.put("/api/v1/pipelines/leads/versions/1", { data: { stages }, failOnStatusCode: true });
    await agent.sessions.start({ session_id: "lead-1", pipeline: "leads", user_context });
    const error = { message: "<b>Quota</b> is used up" };
    const { review_id, seq } = await agent.sessions.step("lead-1", { agent: "enrich", status: "failed", error });
    await agent.reviews.decide(String(review_id), { action: "retry", expected_seq: seq });
    for (const { name } of stages) await agent.sessions.step("lead-1", { agent: name, status: "passed", output: {} });
    await agent.fail("run-1");
    await agent.fail("run-2");
    await request.put("/api/v1/sessions/run-2/external-ids/crm", { data: { external_id: "deal-88" } });

    await page.reload();
    await expect(card("Recovered")).toContainText("100% of 1 decided failure");
    await expect(card("Queue age")).toContainText("2 open now");
    await expect(card("Failures by cause").locator(".recharts-bar-rectangle path")).toHaveCount(2);
    await page.getByLabel("Pipeline", { exact: true }).selectOption("leads");
    await page.getByRole("tab", { name: "24 hours" }).click();
    await card("Failures by cause").getByRole("tab", { name: "Table" }).click();
    await expect(page).toHaveURL(/pipeline=leads&range=24h&by_cause=table/);
    await expect(card("Failures by cause").getByRole("link")).toHaveText([/<b>Quota<\/b>/]);
    await expect(card("Failures by cause").getByRole("columnheader")).toHaveCount(3 + 24);
    await page.getByLabel("Pipeline", { exact: true }).selectOption("");
    // The address follows a moment later, and writing it would cancel a link that is being followed.
    await expect(page).not.toHaveURL(/pipeline=/);
    await card("Failures by cause").getByRole("link", { name: /CRM/ }).click();
    await expect(page).toHaveURL(/\/reviews.*cause=/);
    await showing(page, "run-1");
  });

  await test.step("the palette runs the page's keys and finds sessions and reviews", async () => {
    await search("reject");
    await expect(option(/^Reject/)).toHaveAttribute("aria-selected", "true");
    expect(await seriousFindings(page)).toEqual([]);
    await page.keyboard.press("Enter");
    await expect(dialog(page).getByRole("button", { name: /^Reject/ })).toBeVisible();
    await page.keyboard.press("Escape");

    await search("deal-88");
    await expect(option(/^run-2/)).toHaveAttribute("aria-selected", "true");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/\/sessions\/run-2/);
    // Enter does not wait for the results.
    await search("run-1");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/\/sessions\/run-1/);
    await search("timed out for run-2");
    await option(/Failed step/).click();
    await showing(page, "run-2");

    await search("dark theme");
    await page.keyboard.press("Enter");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await search("system theme");
    await page.keyboard.press("Enter");
    await page.keyboard.type("gi");
    await expect(page).toHaveURL(/\/insights$/);
  });

  await test.step("no page overflows at 390 px or has a serious axe finding", async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.getByRole("button", { name: /^Menu/ }).click();
    await page.getByRole("menuitem", { name: "Sessions" }).click();
    await expect(page).toHaveURL(/\/sessions$/);

    const [review] = (await agent.reviews.list({ status: "open" })).items;
    const fix = await request.post("/api/v1/fixes", {
      data: { review_ids: [review.review_id], cause: review.cause, action: "retry" },
      failOnStatusCode: true,
    });
    const [waiting] = (await agent.reviews.list({ status: "open" })).items;
    const pages = {
      "/reviews": "The CRM timed out",
      [`/reviews/${waiting.review_id}`]: "Step log",
      "/sessions": "lead-1",
      "/sessions/lead-1": "retried",
      "/pipelines": "leads",
      "/pipelines/leads": "score",
      "/fixes": /fix/i,
      [`/fixes/${(await fix.json()).fix_id}`]: "Still running",
      "/insights": "Failures by cause",
      "/audit": "Review decided",
      "/settings/people": "Sign-in is off",
      "/settings/teams": "No teams yet",
      "/settings/keys": "No keys yet",
      "/settings/notifications": "Allowed hosts",
      "/settings/masking": "Always masked",
      "/settings/data": "Erase a user",
    };
    const main = page.getByRole("main");
    for (const [path, text] of Object.entries(pages)) {
      await page.goto(path);
      await expect(main.getByText(text).filter({ visible: true }).first(), path).toBeVisible();
      await expect(main.getByText(/^Loading.*…$/).filter({ visible: true })).toHaveCount(0);
      const overflow = await page
        .locator("html, main")
        .evaluateAll((elements) => elements.map((element) => element.scrollWidth - element.clientWidth));
      expect.soft(overflow, path).toEqual([0, 0]);
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        // A theme changes nothing but colours.
        const rules = colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined;
        expect.soft(await seriousFindings(page, rules), `${path} in ${colorScheme}`).toEqual([]);
      }
    }
  });
});
