import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { SMTPServer } from "smtp-server";
import type { SpawnedServer } from "../test/support/process.ts";
import { card, PHONE } from "./support/cards.ts";
import { expect, test } from "./support/fixtures.ts";
import { dialog, evidence, rows, seriousFindings, showing, toasts, user_context } from "./support/reviews.ts";

const PASSWORD = "a long enough password";

const mails: string[] = [];

test.use({
  serveArgs: ["--auth"],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async serveEnv({}, use) {
    const smtp = new SMTPServer({
      disabledCommands: ["STARTTLS", "AUTH"],
      disableReverseLookup: true,
      async onData(stream, _session, done) {
        mails.push((await text(stream)).replaceAll("=\r\n", "").replaceAll("=3D", "="));
        done();
      },
    });
    await once(smtp.listen(0, "127.0.0.1").unref(), "listening");
    await use({ HOLDSHORT_SMTP_URL: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}` });
    smtp.close();
  },
});

async function signIn(page: Page, email: string, password: string) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
}

test("the first admin invites an operator, who decides a review under their own name", async ({
  page,
  server,
  browser,
}, testInfo) => {
  const theirs = await (await browser.newContext({ baseURL: server.url })).newPage();
  const violations: string[] = [];
  for (const one of [page, theirs]) {
    await one.exposeFunction("reportViolation", (violation: string) => violations.push(violation));
    await one.addInitScript(
      'addEventListener("securitypolicyviolation", (event) => reportViolation(event.violatedDirective + " " + event.blockedURI + " " + event.sourceFile))',
    );
  }

  await test.step("the printed link makes the first admin", async () => {
    const [link] = await (server as SpawnedServer).waitForOutput(/http:\S+welcome#\S+(?= )/);
    const policy = (await page.goto(link)).headers()["content-security-policy"];
    expect(policy).toMatch(/script-src 'nonce-[^']+' 'strict-dynamic';/);
    await page.getByLabel("Name").fill("admin-1");
    expect(await seriousFindings(page)).toEqual([]);
    await signIn(page, "admin@example.com", PASSWORD);
    await expect(page.getByRole("button", { name: "Signed in as admin-1" })).toBeVisible();
  });

  await test.step("an invitation's link sets a password", async () => {
    await page.getByRole("button", { name: "Invite a person" }).click();
    await dialog(page).getByLabel("Email").fill("operator-1@example.com");
    await dialog(page).getByLabel("Name").fill("operator-1");
    await page.keyboard.press("Enter");
    await theirs.goto(await page.getByLabel("One-time link").inputValue());
    await page.getByRole("button", { name: "Done" }).click();
    await expect(page.getByRole("list", { name: "People" }).getByRole("listitem")).toHaveText([/Active/, /Invited/]);
    expect(await seriousFindings(page)).toEqual([]);
    await theirs.getByLabel("New password").fill(PASSWORD);
    await theirs.keyboard.press("Enter");
    await theirs.getByRole("button", { name: "Signed in as operator-1" }).click();
    await theirs.getByRole("button", { name: "Sign out" }).click();
    await expect(theirs.getByRole("heading", { name: "Sign in" })).toBeVisible();
  });

  await test.step("a review's address leads through sign-in and back", async () => {
    const post = async (path: string, data: object) =>
      (await page.request.post(`/api/v1${path}`, { data, headers: { origin: server.url } })).json();
    await post("/sessions", { session_id: "run-1", user_context, payload: { company: "Initech" } });
    await post("/sessions/run-1/steps", { agent: "enrich", status: "failed", error: { message: "The CRM timed out" } });
    const { items } = await (await page.request.get("/api/v1/reviews")).json();
    await theirs.goto(`/reviews/${items[0].review_id}`);
    await signIn(theirs, "operator-1@example.com", "not the password");
    await expect(theirs.getByText("The email address or the password is wrong.")).toBeVisible();
    expect(await seriousFindings(theirs)).toEqual([]);
    await signIn(theirs, "operator-1@example.com", PASSWORD);
    await showing(theirs, "run-1");
    await theirs.getByRole("button", { name: /^Skip/ }).click();
    await theirs.keyboard.press("Control+Enter");
    await theirs.getByRole("link", { name: "Decided" }).click();
    await expect(rows(theirs)).toHaveText([/Skipped by operator-1/]);
  });

  await test.step("a mail's link decides nothing, and on a phone leads through sign-in to two taps", async () => {
    const post = async (path: string, data: object) =>
      (await page.request.post(`/api/v1${path}`, { data, headers: { origin: server.url } })).json();
    const events = ["review.opened"];
    await post("/destinations", { kind: "email", name: "Mail", target: "a@example.com", events, gather_seconds: 0 });
    const call = { name: "refund", arguments: { order: "A-1042", customer: "Initech", amount: 900 } };
    const routing = { team: "finance", priority: "urgent", due_at: new Date(Date.now() + 3_600_000) };
    const { review_id } = await post("/reviews", { title: "Refund 900 to Initech?", call, ...routing });
    const read = async () => (await page.request.get(`/api/v1/reviews/${review_id}`)).json();
    const device = { viewport: PHONE, hasTouch: true, isMobile: true };
    const phone = await (await browser.newContext(device)).newPage();
    const mailed = () => /http:\S+\/reviews\/\S+/.exec(mails.join("\n"))?.[0];
    await expect.poll(mailed).toBe(`${server.url}/reviews/${review_id}`);
    const link = `${mailed()}?q=initech+a-1042&status=open`;
    // To a browser, localhost is another site than 127.0.0.1.
    const inbox = `${server.url.replace("127.0.0.1", "localhost")}/inbox`;
    await phone.route(inbox, (route) =>
      route.fulfill({ contentType: "text/html", body: `<a href="${link}">Open</a>` }),
    );
    async function follow() {
      await phone.goto(inbox);
      await phone.getByRole("link").tap();
    }

    await follow();
    await phone.screenshot({ path: testInfo.outputPath("sign-in.png") });
    await signIn(phone, "operator-1@example.com", PASSWORD);
    const approve = card(phone).getByRole("button", { name: "Approve" });
    await expect(approve).toBeVisible();
    await phone.screenshot({ path: testInfo.outputPath("card.png") });
    for (const part of [card(phone).getByRole("heading"), approve, card(phone).getByRole("button", { name: "Deny" })])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expect(phone).toHaveURL(link);
    expect(await read()).toMatchObject({ status: "open", claimed_by: null });

    await approve.tap();
    await expect(dialog(phone)).toBeVisible();
    await phone.screenshot({ path: testInfo.outputPath("confirm.png") });
    await dialog(phone).getByRole("button", { name: "Approve" }).tap();
    await expect
      .poll(read)
      .toMatchObject({ decision: { actor: "operator-1", verdict: { arguments: call.arguments } } });
    await expect(evidence(phone).getByText("Approved by operator-1")).toBeInViewport();
    await phone.screenshot({ path: testInfo.outputPath("after.png") });

    await follow();
    await expect(evidence(phone).getByText("Approved by operator-1")).toBeInViewport();
    await phone.screenshot({ path: testInfo.outputPath("decided.png") });
    await phone.context().close();
  });

  await test.step("a session's page says why a reservation leaves out its changes, until that is lifted", async () => {
    const post = async (path: string, data: object) =>
      (await page.request.post(`/api/v1${path}`, { data, headers: { origin: server.url } })).json();
    const { review_id, session_id } = await post("/reviews", { title: "Pay?", team: "finance", reserved: true });
    await theirs.goto(`/sessions/${session_id}`);
    await expect(theirs.getByText("reserved for a team that you are not in")).toBeVisible();
    const changes = theirs.getByRole("button", { name: /^(Edit|Revert|Fork|Cancel)/ });
    await expect(changes).toHaveCount(0);
    await post("/triage", { review_ids: [review_id], clear: ["reserved"] });
    await expect(changes.last()).toHaveText("Cancel");
    await theirs.goto("/reviews");
  });

  await test.step("changing one's password keeps one signed in", async () => {
    await theirs.getByRole("button", { name: "Signed in as operator-1" }).click();
    await theirs.getByRole("button", { name: "Change password" }).click();
    await theirs.getByLabel("Current password").fill(PASSWORD);
    await theirs.getByLabel("New password").fill("another long password");
    await theirs.keyboard.press("Enter");
    await expect(toasts(theirs).getByText("Your password is changed.").first()).toBeVisible();
    expect((await theirs.request.get("/api/v1/reviews")).status()).toBe(200);
  });

  await test.step("a dialog opened before someone else's change keeps both, and the log follows the rename", async () => {
    const { items } = await (await page.request.get("/api/v1/people")).json();
    const { person_id } = items.find(({ name }) => name === "operator-1");
    await page.getByRole("button", { name: "Manage operator-1" }).click();
    await dialog(page).getByLabel(/^Name/).fill("admin-1's deputy");
    const headers = { origin: server.url };
    await page.request.put(`/api/v1/people/${person_id}`, { data: { role: "viewer" }, headers });
    await dialog(page).getByRole("button", { name: "Save" }).click();
    await expect(dialog(page).getByRole("alert")).toContainText(/Nothing was saved.*Role: viewer/);
    await expect(dialog(page).getByRole("radio", { name: /^Viewer/ })).toBeChecked();
    await dialog(page).getByRole("button", { name: "Save" }).click();
    await expect(dialog(page)).toBeHidden();

    const made = await page.request.post("/api/v1/keys", {
      data: { name: "admin-1's deputy", role: "admin" },
      headers,
    });
    const authorization = `Bearer ${(await made.json()).key}`;
    await page.request.put("/api/v1/settings/retention", {
      data: { days: 90 },
      headers: { ...headers, authorization },
    });
    const records = page.getByRole("list", { name: "Audit log" }).getByRole("listitem");
    await page.goto("/audit");
    await page.getByLabel("Who").selectOption("admin-1's deputy (API key)");
    await expect(records).toHaveText([/deputy API key.*Setting changed/]);
    await page.getByLabel("Who").selectOption("admin-1's deputy (Person)");
    await expect(records.first()).toHaveText(/deputy Person/);
    await records.getByRole("button", { name: "Review decided skip" }).click();
    await expect(dialog(page)).toContainText("Called thenoperator-1");
    await page.goto("/settings/people");
  });

  await test.step("deactivation sends an open dashboard to sign-in", async () => {
    await page.getByRole("button", { name: "Manage admin-1's deputy" }).click();
    await page.getByRole("button", { name: "Deactivate" }).click();
    await expect(theirs).toHaveURL(/\/sign-in\?next=%2Freviews/, { timeout: 20_000 });
  });

  expect(violations).toEqual([]);
  await theirs.context().close();
});
