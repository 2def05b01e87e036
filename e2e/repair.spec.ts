import { createClient } from "../sdk/index.ts";
import { killRemainingProcesses, spawnScript } from "../test/support/process.ts";
import { expect, test } from "./support/fixtures.ts";

test.use({ embedded: true });
test.afterEach(killRemainingProcesses);

test("a stage fails, an operator reverts, edits and retries, and a new worker completes the run", async ({
  page,
  server,
}) => {
  const { sessions } = createClient({ url: server.url });
  const startWorker = (...args: string[]) =>
    spawnScript("e2e/support/repair-worker.ts", args, { env: { HOLDSHORT_URL: server.url } });
  const evidence = page.getByRole("region", { name: "Evidence" });
  const dialog = page.getByRole("dialog");
  let pageLoads = 0;
  page.on("load", () => pageLoads++);

  await page.goto("/reviews");
  await page.getByRole("button", { name: /Your name/ }).click();
  await page.getByLabel("Name", { exact: true }).fill("operator-1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "No open reviews" })).toBeVisible();

  await test.step("the review appears without a reload, and the worker is killed", async () => {
    const worker = startWorker("lead-1", "Initech wants a quote today");
    await expect(page.getByRole("list", { name: "Reviews" }).getByRole("link")).toHaveText([/lead-1/]);
    expect(pageLoads).toBe(1);
    expect(await worker.kill("SIGKILL")).toMatchObject({ code: null });
  });

  await test.step("the operator reads the error and the step_log", async () => {
    await expect(evidence.getByRole("region", { name: "Error" })).toContainText("no company called today");
    const stepLog = evidence.getByRole("region", { name: "Step log" });
    await expect(stepLog.locator("[data-seq]")).toHaveText([/extract passed.*set company to "today"/, /enrich failed/]);
    await stepLog.getByRole("button", { name: /extract passed/ }).click();
    await expect(stepLog.getByText(/^"?today"?$/)).toBeVisible();
  });

  await test.step("the operator reverts, edits and retries", async () => {
    await page.keyboard.press("v");
    await dialog.getByRole("button", { name: /started the session/ }).click();
    await expect(dialog).toContainText("The run goes on at extract");
    await dialog.getByRole("tab", { name: "Form" }).click();
    await dialog.getByRole("textbox", { name: "text" }).fill("A quote for Initech");
    await dialog.getByLabel("Note").fill("The company must come last");
    await expect(dialog.getByRole("region", { name: "Your edit" })).toContainText("text");
    await expect(dialog.getByRole("button", { name: "Revert, save and retry" })).toBeEnabled();
    await page.keyboard.press("Control+Enter");
    await expect(page.getByRole("heading", { name: "No open reviews" })).toBeVisible();
    expect(await sessions.get("lead-1")).toMatchObject({ status: "running", next: ["extract"], step_log: [] });
  });

  await test.step("a new worker completes the run, and the timeline shows who did what", async () => {
    await page.getByRole("link", { name: "Decided" }).click();
    await expect(evidence).toContainText("Retried by operator-1, from checkpoint 0");
    const worker = startWorker();
    await expect(evidence.getByText("Completed", { exact: true })).toBeVisible();
    expect((await sessions.get("lead-1")).payload).toEqual({
      text: "A quote for Initech",
      company: "Initech",
      employees: 120,
      email: "Hello to all 120 at Initech",
      worker: worker.pid,
    });

    await evidence.getByRole("link", { name: "Open session" }).click();
    await expect(page).toHaveURL(/\/sessions\/lead-1/);
    await expect(page.locator("[data-seq]")).toHaveText([
      /extract passed +· abandoned/,
      /enrich failed +· abandoned/,
      /operator-1 reverted to #0/,
      /operator-1 edited the payload/,
      /operator-1 retried.*The company must come last/,
      /extract passed (?!·)/,
      /enrich passed (?!·)/,
      /write passed (?!·)/,
    ]);
  });
});
