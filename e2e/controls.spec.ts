import { expect, test } from "./support/fixtures.ts";
import { agentAt, dialog, seriousFindings, showing, toasts } from "./support/reviews.ts";

test("tabs follow the arrow keys and the address, and a toast leaves Escape to its dialog", async ({
  page,
  server,
}) => {
  await agentAt(server.url).fail("first");
  const tab = (name: string) => page.getByRole("tab", { name, selected: true });

  await page.goto("/insights");
  // The tabs come drawn from the server, before any script hears their keys.
  await expect(page.getByRole("region", { name: "Queue age" })).toContainText("1 open now");
  await tab("7 days").press("Home");
  await expect(tab("24 hours")).toBeFocused();
  await expect(page).toHaveURL(/range=24h/);
  await page.keyboard.press("ArrowRight");
  await expect(tab("7 days")).toBeFocused();

  await page.goto("/reviews");
  await showing(page, "first");
  await page.keyboard.press("e");
  for (const name of ["JSON", "Form", "JSON"]) {
    await dialog(page).getByRole("tab", { name }).click();
    await expect(dialog(page).getByRole("textbox", { name: name === "JSON" ? "Payload" : "company" })).toBeFocused();
  }
  await page.keyboard.press("Escape");

  await page.keyboard.press("Shift+F");
  await dialog(page).getByRole("button", { name: "Save this fix" }).click();
  await dialog(page).getByLabel("Name").fill("Try again");
  await page.keyboard.press("Enter");
  await expect(toasts(page)).toContainText("Saved.");
  await expect(page.getByRole("dialog", { name: "Fix all" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
  expect(await seriousFindings(page)).toEqual([]);
});
