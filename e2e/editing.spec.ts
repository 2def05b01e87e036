import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import { expectAccessible, get, post, sessionPath } from "./support/sessions.ts";

const user_context = { user_id: "u-7", originating_task: "Qualify a lead" };
const EXACT = '"id":9007199254740993,"rate":2.0,"__proto__":{"admin":true}';
const input = {
  type: "object",
  required: ["company", "seats"],
  properties: {
    company: { type: "string" },
    seats: { type: "integer" },
    tier: { enum: ["smb", "enterprise"] },
    contacts: { type: "array", items: { $ref: "#/$defs/contact" } },
  },
  $defs: { contact: { type: "object", required: ["email"], properties: { email: { type: "string" } } } },
};
const stages = [
  { name: "enrich", next: ["score", "archive"], output: { properties: { verified: { type: "boolean" } } } },
  { name: "score", input },
  { name: "archive" },
];

test("runs are repaired in the form, compared and exported", async ({ page, request }) => {
  await request.put("/api/v1/pipelines/leads/versions/1", { data: { stages } });
  const dialog = page.getByRole("dialog");
  const field = (name: string) => dialog.getByRole("textbox", { name, exact: true });
  const saved = async (id: string) => (await request.get(`/api/v1${sessionPath(id)}`)).text();
  async function edit(id: string, step: object) {
    const start = JSON.stringify({ session_id: id, user_context, pipeline: "leads", payload: "PAYLOAD" });
    await post(request, "/sessions", start.replace('"PAYLOAD"', `{${EXACT}}`));
    await request.post(`/api/v1${sessionPath(id)}/steps`, { data: { agent: "enrich", ...step } });
    await page.goto(`/reviews/${(await get(request, sessionPath(id))).review_id}`);
    await expect(page.getByRole("button", { name: /^Edit/ })).toBeEnabled();
    await page.keyboard.press("e");
  }

  await test.step("a missing field, by keyboard alone", async () => {
    await edit("missing", { status: "passed", next: "score", output: { seats: 4 } });
    await expect(field("company")).toBeFocused();
    await expect(field("company")).toHaveAccessibleDescription("company is required");
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
    await page.keyboard.type("Initech");
    await page.keyboard.press("Control+Enter");
    await expect(dialog).toBeHidden();
    expect(await saved("missing")).toContain(`"payload":{${EXACT},"seats":4,"company":"Initech"},"status":"running"`);
  });

  await test.step("a mistyped field takes a 64-bit number, and half a number cannot be saved", async () => {
    await edit("mistyped", { status: "passed", next: "score", output: { company: "Initech", seats: "many" } });
    await expect(field("seats")).toBeFocused();
    await page.keyboard.type("9007199254740995.");
    await expect(dialog.getByRole("button", { name: "Save and" })).toBeDisabled();
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Control+Enter");
    await expect(dialog).toBeHidden();
    expect(await saved("mistyped")).toContain(`"payload":{${EXACT},"company":"Initech","seats":9007199254740995}`);
  });

  await test.step("approving a failed step asks for its output and the next input; the draft lasts", async () => {
    await edit("failed", { status: "failed", error: { message: "Timed out" } });
    await dialog.getByRole("radio", { name: /^Mark as done by hand/ }).check();
    await dialog.getByRole("combobox", { name: "verified", exact: true }).selectOption("Yes");
    await expect(field("company")).toHaveAccessibleDescription("company is required");
    await dialog.getByRole("combobox", { name: "tier", exact: true }).selectOption("smb");
    await dialog.getByRole("button", { name: /^contacts/ }).click();
    for (const index of [0, 1]) {
      await dialog.getByRole("button", { name: "Add item to contacts" }).click();
      await expect(field(`contacts[${index}].email`)).toBeFocused();
      await page.keyboard.type(`u-${index}@example.com`);
    }
    await dialog.getByRole("button", { name: "Remove contacts[0]", exact: true }).click();

    await page.reload();
    await page.getByRole("button", { name: /^Edit/ }).click();
    await expect(field("contacts[0].email")).toHaveValue("u-1@example.com");
    await dialog.getByRole("tab", { name: "Form" }).focus();
    for (const name of ["JSON", "Checkpoint", "Form", "JSON"]) {
      await page.keyboard.press("ArrowRight", { delay: 50 });
      await expect(dialog.getByRole("tab", { name, selected: true })).toBeFocused();
    }
    await expect(field("Payload")).toContainText('"tier": "smb"');
    await field("Payload").fill(`{${EXACT},"tier":"enterprise"}`);
    await dialog.getByRole("tab", { name: "Form" }).click();
    await expect(dialog.getByRole("list", { name: "Changes from your edit" })).toHaveText(/^tier.*"enterprise"$/);
    await dialog.getByRole("radio", { name: /^Mark as done by hand/ }).check();
    await dialog.getByRole("radio", { name: "archive", exact: true }).check();
    await dialog.getByRole("button", { name: "Save and mark as done" }).click();
    await expect(dialog).toBeHidden();
    expect(await saved("failed")).toContain(`"payload":{${EXACT},"tier":"enterprise"}`);
    expect((await get(request, sessionPath("failed"))).next).toEqual(["archive"]);
  });

  await test.step("any two checkpoints are compared, and both are in the URL", async () => {
    await page.goto(sessionPath("missing"));
    await page.getByRole("button", { name: "Compare" }).click();
    await page.getByLabel("From checkpoint").fill("0");
    await page.getByLabel("To checkpoint").fill("2");
    await expect(page).toHaveURL(/(?=.*from=0)(?=.*at=2)/);
    await page.reload();
    const differences = page.getByRole("list", { name: "Differences" }).getByRole("listitem");
    await expect(differences).toHaveText([/seats\s*added/, /company\s*added/]);
    await page.getByRole("button", { name: "Swap" }).click();
    await expect(differences).toHaveText([/seats\s*removed/, /company\s*removed/]);
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
  });

  await test.step("the export holds the envelope and every entry", async () => {
    const downloading = page.waitForEvent("download");
    await page.getByRole("link", { name: "Export" }).click();
    const download = await downloading;
    expect(download.suggestedFilename()).toBe("session-missing.json");
    const text = readFileSync(await download.path(), "utf8");
    expect(text).toContain(`{"session":${await saved("missing")},"entries":[`);
    expect(JSON.parse(text).entries).toEqual(
      (await get(request, `${sessionPath("missing")}/entries?summaries=none`)).items,
    );
    expect((await request.get("/api/v1/sessions/nobody/export")).status()).toBe(404);
  });

  await test.step("the list is narrowed by pipeline and version", async () => {
    await post(request, "/sessions", { session_id: "loose", user_context });
    await page.goto("/sessions");
    const rows = page.getByRole("list", { name: "Sessions" }).getByRole("link");
    await expect(rows).toHaveCount(4);
    await page.getByRole("combobox", { name: "Pipeline" }).selectOption("leads");
    await page.getByRole("combobox", { name: "Version" }).selectOption("1");
    await expect(page).toHaveURL(/pipeline=leads&version=1/);
    await expect(rows).toHaveCount(3);
  });
});
