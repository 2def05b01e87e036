import { expect, test } from "./support/fixtures.ts";
import { toasts } from "./support/reviews.ts";
import { expectAccessible, get, post, sessionPath } from "./support/sessions.ts";

test("a listed key is masked, and revealed for a reason", async ({ page, request }) => {
  const user_context = { user_id: "u-7", originating_task: "Pay an invoice" };
  const payload = { company: "Initech", iban: "XX00-made-up-account", api_key: "made-up-key", branch: "Austin" };
  const { session_id } = await post(request, "/sessions", { user_context, payload });

  await page.goto("/settings/masking");
  await page.getByLabel(/^Paths, one a line/).fill("account");
  await page.getByRole("button", { name: "Save rules" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toHaveText(/^Line 1 .*“account”.* \/payload\/account\.$/);
  await page.getByLabel(/^Paths, one a line/).clear();
  await page.getByLabel(/^Keys, one a line/).fill("iban");
  await page.getByRole("button", { name: "Save rules" }).click();
  await expect(toasts(page).getByText("The rules apply to every session")).toBeVisible();
  await expectAccessible(page);

  await page.goto(`/sessions/${session_id}`);
  await page
    .getByRole("tree", { name: "Payload" })
    .getByRole("treeitem", { name: /iban: \[masked:/ })
    .click();
  await expect(page.locator("body")).not.toContainText("made-up");
  await page.getByRole("button", { name: "Reveal", exact: true }).click();
  await page.getByLabel("Reason").fill("The bank asked");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText(payload.iban);
  await page.getByRole("button", { name: "Hide" }).click();
  await expect(page.locator("body")).not.toContainText("made-up");
  const audit = await get(request, `/audit?session_id=${session_id}`);
  expect(audit.items).toMatchObject([
    { action: "secret.revealed", what: "reveal /payload/iban at checkpoint 0", why: "The bank asked" },
  ]);
  expect((await get(request, sessionPath(session_id))).payload).toEqual(payload);

  await expect(page.getByRole("main")).toContainText("Austin");
  await request.put("/api/v1/settings/masking", { data: { paths: [], keys: ["iban", "branch"] } });
  await expect(page.getByRole("treeitem", { name: /branch: \[masked:/ })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Austin");
});

test("a value that becomes a secret leaves the past that is on screen", async ({ page, request }) => {
  const secret = "Zq7-horse-battery9";
  const user_context = { user_id: "u-7", originating_task: "Log in" };
  const { session_id } = await post(request, "/sessions", { user_context });
  const path = sessionPath(session_id);
  const patch = [{ op: "add", path: "/memo", value: `use ${secret}` }];
  await post(request, `${path}/steps`, { agent: "note", status: "passed", patch });
  await post(request, `${path}/steps`, { agent: "log-in", status: "failed", error: { message: `Bad ${secret}` } });
  await post(request, `${path}/changes`, { expected_seq: 2, patch: [{ op: "add", path: "/tries", value: 1 }] });

  await page.goto(`/sessions/${session_id}?at=1`);
  await expect(page.getByText("Live", { exact: true })).toBeVisible();
  const panes = ["State", "Entry"].map((name) => page.getByRole("region", { name, exact: true }));
  for (const pane of panes) await expect(pane).toContainText(secret);
  await post(request, `${path}/changes`, { expected_seq: 3, patch: [{ op: "add", path: "/password", value: secret }] });
  for (const pane of panes) await expect(pane).toContainText(/use .?masked/i);
  await expect(page.getByRole("main")).not.toContainText(secret);
});

test("rules saved from a tab opened earlier are refused, and the form keeps both", async ({ page, request }) => {
  const keys = page.getByLabel(/^Keys, one a line/);
  const stored = async () => (await get(request, "/settings/masking")).keys;
  await page.goto("/settings/masking");
  await keys.fill("iban");
  await request.put("/api/v1/settings/masking", { data: { paths: [], keys: ["ssn"] } });
  await page.getByRole("button", { name: "Save rules" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText(/Nothing was saved.*Keys: ssn/);
  await expect(keys).toHaveValue("ssn\niban");
  expect(await stored()).toEqual(["ssn"]);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Save rules" }).click();
  await expect(toasts(page).getByText("The rules apply to every session")).toBeVisible();
  await expect(page.getByText("Nothing was saved")).toBeHidden();
  expect(await stored()).toEqual(["ssn", "iban"]);
});

async function reveal(page, button, secret) {
  await button.click();
  await page.getByLabel("Reason").fill("The vendor asked");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(secret);
  await page.getByRole("button", { name: "Hide" }).click();
  await expect(page.locator("body")).not.toContainText("made-up");
}

test("a mask is revealed in an error, a refused output, a card and a stray handoff", async ({ page, request }) => {
  const user_context = { user_id: "u-7", originating_task: "Pay an invoice" };
  const start = async () => (await post(request, "/sessions", { user_context })).session_id;
  const masks = page.getByRole("button", { name: /^(Reveal )?\[masked/ });

  const failing = await start();
  const error = { message: "GET /invoices?securityToken=made-up-in-url failed" };
  const step = { agent: "pay", status: "failed", error, output: { password: "made-up-in-output" } };
  await page.goto(`/reviews/${(await post(request, `/sessions/${failing}/steps`, step)).review_id}`);
  await reveal(page, masks.first(), "made-up-in-url");
  await page
    .getByRole("tree", { name: "Output" })
    .getByRole("treeitem", { name: /password/ })
    .click();
  await reveal(page, page.getByRole("button", { name: "Reveal", exact: true }), "made-up-in-output");
  await expectAccessible(page);
  expect((await get(request, `/audit?session_id=${failing}&action=secret.revealed`)).items).toHaveLength(2);

  const call = { name: "pay", arguments: { sum: 90, api_key: "made-up-in-call" } };
  const asked = await post(request, `/sessions/${await start()}/reviews`, { kind: "question", title: "Pay?", call });
  await page.goto(`/reviews/${asked.review_id}`);
  await reveal(page, masks.first(), "made-up-in-call");

  await page.setViewportSize({ width: 390, height: 800 });
  const stray = await request.post("/api/v1/handoffs?to=pay", { data: { payload: { secret: "made-up-in-stray" } } });
  await page.goto(`/reviews/${(await stray.json()).review_id}`);
  await reveal(page, masks.first(), "made-up-in-stray");
});
