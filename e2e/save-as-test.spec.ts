import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Locator } from "@playwright/test";
import { bundled, runCli } from "../test/support/process.ts";
import { seriousFindings } from "./support/accessibility.ts";
import { expect, test } from "./support/fixtures.ts";

/** In the demo, `enrich` hands on a score that the directory gave as text. The mended one makes it a number. */
function leadsModule(file: string, score: string): string {
  const source = `import { leadsPipeline } from ${JSON.stringify(resolve("cli/demo/leads.ts"))};
    import { Services } from ${JSON.stringify(resolve("cli/demo/services.ts"))};
    class Directory extends Services {
      async lookUp(domain, signal) {
        const record = await super.lookUp(domain, signal);
        return { ...record, score: ${score} };
      }
    }
    export default leadsPipeline("", new Directory());`;
  writeFileSync(file, source);
  return bundled(file);
}

test("an operator repairs a demo run and saves it, and the test fails until the stage is mended", async ({
  page,
  request,
}, testInfo) => {
  const evidence = page.getByRole("region", { name: "Evidence" });
  const dialog = page.getByRole("dialog");
  async function downloadBy(button: Locator): Promise<string> {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    const file = testInfo.outputPath(download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }
  await page.goto("/reviews");
  await page.getByRole("button", { name: /demo/i }).click();
  const reviewOf = async (id: string) => (await (await request.get(`/api/v1/sessions/${id}`)).json()).review_id;
  await expect.poll(() => reviewOf("demo-lead-1007"), { timeout: 20_000 }).toBeTruthy();
  const review = await reviewOf("demo-lead-1007");

  await test.step("there is nothing to save of a cause before its first repair", async () => {
    const { cause } = await (await request.get(`/api/v1/reviews/${review}`)).json();
    await page.goto(`/reviews/${review}?cause=${cause}`);
    await page.getByRole("button", { name: "Save repairs as tests" }).click();
    await expect(dialog).toContainText("None of these reviews has been decided yet");
    await dialog.getByRole("button", { name: "Done" }).click();
  });

  await evidence.getByRole("button", { name: "Repair this one" }).click();
  await dialog.locator("[type=submit]").click();
  await expect(dialog).toBeHidden();
  await page.goto(`/reviews/${review}?status=decided`);
  const saved = await downloadBy(evidence.getByRole("button", { name: "Save as test" }));
  await expect(page.getByText("Saved 1 test of enrich").first()).toBeVisible();
  const ofCause = await downloadBy(evidence.getByRole("button", { name: "Save all of this cause" }));

  await test.step("the decisions are exported", async () => {
    await page.getByRole("button", { name: "Export decisions" }).click();
    await dialog.getByLabel("First day").fill("2020-01-01");
    expect(await seriousFindings(page)).toEqual([]);
    const file = await downloadBy(dialog.getByRole("button", { name: /^Download/ }));
    expect(JSON.parse(readFileSync(file, "utf8")).correction).toMatchObject([
      { path: "/score", before: "82", after: 82 },
    ]);
  });

  const [faulty, mended] = await Promise.all(
    ["record.score", "Number(record.score)"].map((score, index) =>
      runCli(["test", leadsModule(testInfo.outputPath(`leads-${index}.ts`), score), saved, ofCause], { built: true }),
    ),
  );
  expect(faulty.stdout).toContain('enrich /score\n    expected: 82\n    got:      "82", as before the repair');
  expect(mended.stdout).toContain("2 passed, 0 failed");
  expect([faulty.code, mended.code]).toEqual([1, 0]);
});
