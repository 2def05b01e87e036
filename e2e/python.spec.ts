import { spawnProcess } from "../test/support/process.ts";
import { missingPython, pythonAt } from "../test/support/python.ts";
import { expect, test } from "./support/fixtures.ts";
import { agentAt, dialog, evidence } from "./support/reviews.ts";

test("a Python graph pauses at 900, and a new process pays the 100 that an operator typed", async ({
  page,
  server,
}, testInfo) => {
  test.skip(Boolean(missingPython()) && process.env.CI !== "true", String(missingPython()));
  const { sessions } = agentAt(server.url);
  async function run(command: string) {
    const env = { HOLDSHORT_URL: server.url, PYTHONPATH: "python/src", LANGSMITH_TRACING: "false" };
    const program = spawnProcess(pythonAt("3.12"), ["e2e/support/refund_graph.py", command], { env });
    const { code, stdout, stderr } = await program.finished;
    expect(code, stderr).toBe(0);
    return stdout;
  }

  expect(await run("start")).toBe("planned\n");
  await page.goto(`/reviews/${(await sessions.get("refund-1")).review_id}`);
  await expect(evidence(page)).toContainText("Refund 900?");
  await expect(evidence(page)).toContainText("I will refund 900.");
  await evidence(page).getByRole("button", { name: "More" }).click();
  await page.getByRole("menuitem", { name: "Edit the whole payload" }).click();
  await dialog(page).getByRole("textbox", { name: "refund.amount", exact: true }).fill("100");
  await expect(dialog(page)).not.toContainText("$");
  await page.screenshot({ path: testInfo.outputPath("edit.png") });
  await dialog(page).getByRole("button", { name: "Save and approve" }).click();
  await expect(dialog(page)).toBeHidden();

  expect(await run("resume")).toBe("paid Decimal('100') after AIMessage\n");
  const { status, step_log } = await sessions.get("refund-1");
  expect([status, ...step_log.map(({ agent }) => agent)]).toEqual(["completed", "plan", "confirm", "pay"]);
});
