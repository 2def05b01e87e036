import { expect, test } from "./support/fixtures.ts";
import { dialog, seriousFindings } from "./support/reviews.ts";

test("an admin makes a key, sees it once, and revokes it", async ({ page, request }) => {
  await page.goto("/settings/keys");
  await expect(page.getByText("No keys yet")).toBeVisible();
  await page.getByRole("button", { name: "New key" }).click();
  await dialog(page).getByLabel("Name").fill("leads-worker");
  await dialog(page).getByLabel("Limit to pipelines").fill("leads, quotes");
  await page.keyboard.press("Enter");
  const key = await dialog(page)
    .getByText(/^hs_[0-9a-f]{64}$/)
    .innerText();
  const status = async () =>
    (await request.get("/api/v1/sessions", { headers: { authorization: `Bearer ${key}` } })).status();
  expect(await status()).toBe(200);
  await dialog(page).getByRole("button", { name: "Done" }).click();

  const row = page.getByRole("list", { name: "Keys" }).getByRole("listitem");
  await expect(row).toContainText(/leads-worker.*agent.*Only leads, quotes/);
  expect(await page.content()).not.toContain(key);
  expect(await seriousFindings(page)).toEqual([]);

  await row.getByRole("button", { name: "Revoke leads-worker" }).click();
  await dialog(page).getByRole("button", { name: "Revoke key" }).click();
  await expect(row).toContainText("Revoked");
  expect(await status()).toBe(401);
});
