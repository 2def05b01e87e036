import { orderRun } from "../test/support/spans.ts";
import { traceTo } from "../test/traces/kit.ts";
import { seriousFindings } from "./support/accessibility.ts";
import { expect, test } from "./support/fixtures.ts";

test("a traced run that failed can be read and closed, and offers no repair", async ({ page, server }) => {
  const traces = [1, 2, 3].map(() => traceTo(server.url));
  for (const trace of traces) await trace.send(orderRun({ error: "Out of stock" }));
  const names = (within) =>
    within.getByRole("button", { name: /^(Retry|Skip|Edit|Revert|Fork|Cancel|Fix all|Mark as done)/ });

  await page.goto(`/sessions/${traces[0].id}`);
  await expect(page.getByRole("button", { name: "Flag" })).toBeVisible();
  await expect(names(page)).toHaveCount(0);

  await page.goto("/reviews");
  await expect(page.getByText("it cannot be resumed or changed from here")).toBeVisible();
  await expect(page.getByText("get_order").first()).toBeVisible();
  await expect(names(page)).toHaveCount(0);
  expect(await seriousFindings(page)).toEqual([]);
  await page.keyboard.press("x");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Close/ })
    .last()
    .click();
  await expect(page.getByText("Closed.", { exact: true }).first()).toBeVisible();
  // The closed review stays on screen, and takes no action, until the next one has been claimed.
  await expect(page.getByRole("region", { name: "Teamwork" })).toContainText("Claimed by you");

  await page.getByRole("region", { name: "Actions" }).getByRole("button", { name: "Close all" }).click();
  await page.getByRole("button", { name: "Close 2" }).click();
  await expect(page.getByText("2 of 2 reviews decided.")).toBeVisible();
  const open = async () => (await (await fetch(`${server.url}/api/v1/reviews?status=open`)).json()).items.length;
  await expect.poll(open).toBe(0);
});
