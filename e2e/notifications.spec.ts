import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { expect, test } from "./support/fixtures.ts";
import { seriousFindings, toasts } from "./support/reviews.ts";

test("an admin adds a webhook, tests it and redelivers", async ({ page, server }, testInfo) => {
  const calls = [];
  const receiver = createServer(async (request, response) => {
    calls.push({ headers: request.headers, body: await text(request) });
    response.writeHead(calls.length === 1 ? 500 : 204).end();
  });
  await once(receiver.listen(0, "127.0.0.1").unref(), "listening");
  const dialog = page.getByRole("dialog");
  const log = page.getByRole("region", { name: "Deliveries" });
  async function add() {
    await page.getByRole("button", { name: "Add destination" }).click();
    await dialog.getByLabel("Name").fill("Resume agents");
    await dialog.getByLabel("URL").fill(`http://127.0.0.1:${(receiver.address() as AddressInfo).port}/hook`);
    await dialog.getByRole("button", { name: "Save destination" }).click();
  }
  await page.goto(`${server.url}/settings/notifications`);

  await test.step("a private target is refused until it is allowed", async () => {
    await add();
    await expect(dialog.getByRole("alert")).toContainText("127.0.0.1 is not a public address");
    await page.screenshot({ path: testInfo.outputPath("form.png") });
    await dialog.getByRole("button", { name: "Cancel" }).click();
    await page.getByRole("textbox", { name: "Allowed hosts" }).fill("127.0.0.1");
    await page.getByRole("button", { name: "Save allowed hosts" }).click();
    await expect(toasts(page).getByText("Saved the allowed hosts")).toBeVisible();
    await expect(page.getByRole("button", { name: "Save allowed hosts" })).toBeFocused();
    await add();
  });
  const secret = await dialog.getByText(/^whsec_/).innerText();
  await page.screenshot({ path: testInfo.outputPath("secret.png") });
  await dialog.getByRole("button", { name: "Done" }).click();

  await test.step("a failed test is logged and can be sent again", async () => {
    await page.getByRole("button", { name: "Send a test" }).click();
    await expect(log.getByRole("listitem").first()).toContainText("The target answered 500");
    await log.getByRole("button", { name: "Redeliver" }).click();
    await log.getByText("Delivered at attempt 2").click();
    expect(new Webhook(secret).verify(calls[1].body, calls[1].headers)).toMatchObject({ type: "test" });
    expect(await seriousFindings(page)).toEqual([]);
    await page.screenshot({ path: testInfo.outputPath("page.png") });
    await page.setViewportSize({ width: 390, height: 844 });
    await page.screenshot({ path: testInfo.outputPath("phone.png") });
  });

  await test.step("it is renamed and deleted", async () => {
    await page.getByRole("button", { name: "Edit Resume agents" }).click();
    await dialog.getByLabel("Name").fill("Agents");
    const [{ destination_id }] = (await (await page.request.get("/api/v1/destinations")).json()).items;
    await page.request.put(`/api/v1/destinations/${destination_id}`, { data: { pipelines: ["refunds"] } });
    await dialog.getByRole("button", { name: "Save destination" }).click();
    await expect(dialog.getByRole("alert")).toContainText(/Nothing was saved.*Pipelines: refunds/);
    await expect(dialog.getByLabel(/^Pipelines/)).toHaveValue("refunds");
    await page.screenshot({ path: testInfo.outputPath("stale.png") });
    await dialog.getByRole("button", { name: "Save destination" }).click();
    await page.getByRole("button", { name: "Delete Agents" }).click();
    await dialog.getByRole("button", { name: "Delete destination" }).click();
    await expect(page.getByText("Nothing is sent yet")).toBeVisible();
  });

  await test.step("only Slack and email offer to show values, and it starts off", async () => {
    const showValues = dialog.getByLabel("Show the values");
    await page.getByRole("button", { name: "Add destination" }).click();
    await dialog.getByLabel("Name").fill("Chat");
    await dialog.getByLabel("URL").fill(`http://127.0.0.1:${(receiver.address() as AddressInfo).port}/chat`);
    await expect(showValues).toBeHidden();
    await dialog.getByLabel("Kind").selectOption("slack");
    await expect(showValues).not.toBeChecked();
    await showValues.check();
    await page.screenshot({ path: testInfo.outputPath("values.png") });
    await dialog.getByRole("button", { name: "Save destination" }).click();
    await expect(page.getByText("Shows values")).toBeVisible();
    await page.getByRole("button", { name: "Edit Chat" }).click();
    await showValues.uncheck();
    await dialog.getByRole("button", { name: "Save destination" }).click();
    await expect(dialog).toBeHidden();
    await expect(page.getByText("Shows values")).toBeHidden();
  });

  await test.step("a callback is logged, and is signed with the secret that an admin is shown", async () => {
    await page.request.delete(
      `/api/v1/destinations/${(await (await page.request.get("/api/v1/destinations")).json()).items[0].destination_id}`,
    );
    await page.getByRole("button", { name: "Rotate it" }).click();
    await dialog.getByRole("button", { name: "Rotate the secret" }).click();
    const rotated = await dialog.getByText(/^whsec_/).innerText();
    await dialog.getByRole("button", { name: "Done" }).click();
    const callback_url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/wait`;
    const asked = await page.request.post("/api/v1/reviews", { data: { title: "May I?", callback_url } });
    await page.request.post(`/api/v1/sessions/${(await asked.json()).session_id}/cancel`);
    await page.getByRole("button", { name: "Show the signing secret" }).click();
    await expect(dialog.getByText(rotated)).toBeVisible();
    await dialog.getByRole("button", { name: "Done" }).click();
    await expect(log.getByRole("listitem")).toHaveText([/Delivered.*to a callback at 127\.0\.0\.1/]);
    expect(new Webhook(rotated).verify(calls.at(-1).body, calls.at(-1).headers)).toMatchObject({
      data: { action: "reject" },
    });
    await page.screenshot({ path: testInfo.outputPath("callbacks.png") });
  });
  receiver.close();
});
