import { expect, test } from "@playwright/test";
import { seriousFindings } from "./support/accessibility.ts";

test("the scan that other tests rely on finds faults, also those that appear after its first look", async ({
  page,
}) => {
  await page.setContent(
    '<html lang="en"><title>Sample</title><main><h1>Sample</h1><button>Save</button></main></html>',
  );
  expect(await seriousFindings(page)).toEqual([]);

  await page.locator("main").evaluate((main) => {
    main.insertAdjacentHTML("beforeend", '<button></button><p style="color: #ddd">Faint</p>');
  });
  const faint = expect.stringMatching(/^color-contrast: .*Faint/);
  expect(await seriousFindings(page)).toEqual(["button-name: <button></button>", faint]);
  expect(await seriousFindings(page, ["color-contrast"])).toEqual([faint]);
});
