import type { APIRequestContext } from "@playwright/test";
import { killRemainingProcesses, spawnScript } from "../test/support/process.ts";
import { expect, test } from "./support/fixtures.ts";
import { agentAt, dialog, evidence, rows, seriousFindings, user_context } from "./support/reviews.ts";

test.afterEach(killRemainingProcesses);

async function put(request: APIRequestContext, path: string, data: object) {
  const response = await request.put(`/api/v1${path}`, { data });
  expect(response.ok(), await response.text()).toBe(true);
}

test("a handoff without its anchors is attached, and the run completes", async ({ page, request, server }) => {
  const { sessions, reviews } = agentAt(server.url);
  async function handOver(data: object) {
    const response = await request.post("/api/v1/handoffs", { data });
    expect(response.status()).toBe(422);
    return String((await response.json()).review_id);
  }
  const confirm = async (name: string) => {
    await expect(dialog(page).getByRole("button", { name, exact: true })).toBeEnabled();
    await page.keyboard.press("Control+Enter");
    await expect(page.getByRole("heading", { name: "No open reviews" })).toBeVisible();
  };
  const worker = spawnScript("e2e/support/handoffs-worker.ts", [], { env: { HOLDSHORT_URL: server.url } });
  await page.goto("/reviews");
  await expect.poll(async () => (await request.get("/api/v1/sessions/lead-2")).status(), { timeout: 30_000 }).toBe(200);

  await test.step("the queue names the missing fields, and the likeliest session takes it", async () => {
    const enriched_data = { company: "Initech", employees: 120 };
    await handOver({ enriched_data });
    await expect(rows(page)).toHaveText([/session_id.*user_id.*originating_task/]);
    await expect(page.getByRole("region", { name: "Missing fields" }).getByRole("listitem")).toHaveText([
      "session_id is required",
      "user_context.user_id is required",
      "user_context.originating_task is required",
    ]);
    await expect(page.getByRole("region", { name: "Raw object" })).toContainText(JSON.stringify({ enriched_data }));
    const likely = page.getByRole("region", { name: "Likely sessions" }).getByRole("listitem");
    await expect(likely.first()).toContainText(/lead-1.*It also holds "Initech"/);
    await page.keyboard.press("a");
    await expect(dialog(page).getByRole("list", { name: "Changes" })).toContainText("enriched_data");
    await expect(dialog(page)).toContainText("by enrich. write runs next.");
    expect((await sessions.get("lead-1")).step_log).toEqual([]);
    expect(await seriousFindings(page)).toEqual([]);
    await confirm("Attach");
    await expect
      .poll(async () => ({ ...(await sessions.get("lead-1")), workerSaid: worker.output() }))
      .toMatchObject({
        workerSaid: "",
        status: "completed",
        payload: { enriched_data, email: "Hello to all 120 at Initech" },
      });
  });

  await test.step("a search finds any other session", async () => {
    await sessions.start({ session_id: "ticket-9", user_context, payload: { subject: "Refund" } });
    await handOver({ reply: "On its way" });
    await page.getByRole("button", { name: "Search, or start one" }).click();
    await page.keyboard.type("refund");
    await expect(dialog(page).getByRole("radio")).toHaveCount(1);
    await dialog(page)
      .getByRole("radio", { name: /ticket-9/ })
      .check();
    await dialog(page).getByLabel("Record as the output of").fill("support");
    await confirm("Attach");
    expect(await sessions.get("ticket-9")).toMatchObject({
      payload: { reply: "On its way" },
      step_log: [{ agent: "support" }],
    });
  });

  await test.step("one starts a new session, and one is dismissed", async () => {
    const started = await handOver({ memo: "Call back" });
    await page.getByRole("button", { name: "Search, or start one" }).click();
    await dialog(page).getByRole("tab", { name: "A new session" }).click();
    await dialog(page).getByLabel("User id").fill("u-8");
    await dialog(page).getByLabel("Originating task").fill("follow_up");
    await confirm("Start and attach");
    expect((await reviews.get(started)).session).toMatchObject({
      user_context: { user_id: "u-8" },
      payload: { memo: "Call back" },
    });

    const dismissed = await handOver({ noise: true });
    await page.getByRole("button", { name: "Dismiss" }).click();
    await confirm("Dismiss");
    expect(await reviews.get(dismissed)).toMatchObject({ session_id: null, decision: { action: "reject" } });
  });

  await test.step("the timeline shows the attachment, and what a later handoff lacked", async () => {
    const partial = { session_id: "lead-2", payload: { enriched_data: { company: "Globex", employees: 9 } } };
    expect((await request.post("/api/v1/handoffs", { data: partial })).status()).toBe(200);
    await page.goto("/sessions/lead-2");
    await page.getByRole("button", { name: /Restored .*user_context/ }).click();
    await page.getByText("Raw handoff").click();
    await expect(page.getByRole("region", { name: "Entry" })).toContainText(JSON.stringify(partial));
    await page.goto("/sessions/lead-1");
    await expect(page.locator("[data-seq]")).toContainText([/attached a handoff/, /enrich passed/, /write passed/]);
  });
});

test("an operator follows one run through a restore, a conflict, a gate and a fork", async ({
  page,
  request,
  server,
}) => {
  const { sessions } = agentAt(server.url);
  const pass = (agent: string, facts: object) => sessions.step("lead-3", { agent, status: "passed", ...facts });
  const confirm = async (name: string) => {
    await expect(dialog(page).getByRole("button", { name, exact: true })).toBeEnabled();
    await page.keyboard.press("Control+Enter");
    await expect(dialog(page)).toBeHidden();
  };
  await put(request, "/pipelines/deals/versions/1", {
    stages: [
      { name: "extract" },
      { name: "enrich" },
      { name: "score", input: { type: "object", required: ["company"] } },
      { name: "research", parallel: [{ name: "crm" }, { name: "web" }] },
      { name: "offer", hold: { at: "before", deadline_ms: 9_000_000, default: "reject" }, next: ["send", "archive"] },
      { name: "send" },
      { name: "archive" },
    ],
  });
  await sessions.start({ session_id: "lead-3", pipeline: "deals", user_context, payload: { text: "A quote" } });
  await pass("extract", { output: { company: "Initech" } });
  await pass("enrich", { patch: [{ op: "remove", path: "/company" }] });
  await page.goto("/reviews");

  await test.step("blame names who removed the field, by keyboard and by mouse", async () => {
    await evidence(page).getByRole("tree", { name: "State" }).press("b");
    const blame = page.getByRole("region", { name: "Blame for /company" });
    await expect(blame.getByRole("listitem")).toHaveText([
      /enrich removed it.*"Initech"/,
      /extract added it.*"Initech"/,
    ]);
    await expect(blame).toContainText('Last good value "Initech"');
    const text = page.getByRole("treeitem", { name: /text/ });
    await text.hover();
    await text.locator("button").click();
    await expect(page.getByRole("region", { name: "Blame for /text" })).toContainText("added it at the start");
  });

  await test.step("the suggested repair restores it", async () => {
    await expect(page.getByRole("region", { name: "Suggested repair" })).toContainText("Restore company");
    await page.keyboard.press("f");
    await expect(dialog(page).getByRole("list", { name: "Changes" })).toContainText(/company.*added.*Initech/);
    expect((await sessions.get("lead-3")).payload).toEqual({ text: "A quote" });
    await confirm("Repair and approve");
    expect(await sessions.get("lead-3")).toMatchObject({ next: ["score"], payload: { company: "Initech" } });
  });

  await test.step("one conflict is picked and the other edited", async () => {
    await pass("score", {});
    await pass("web", { output: { city: "Austin", employees: 90 } });
    await pass("crm", { output: { city: "Dallas", employees: 120 } });
    const city = evidence(page).getByRole("group", { name: "city" });
    await expect(city).toContainText(/crm.*"Dallas".*web.*"Austin"/);
    await expect(page.locator('[data-lane="1"]')).toContainText("crm passed");
    await expect(page.locator('[data-lane="2"]')).toContainText("web passed");
    await city.getByRole("button", { name: "Keep the value from web" }).click();
    await expect(dialog(page).getByRole("button", { name: "Approve" })).toBeDisabled();
    await dialog(page).getByRole("group", { name: "employees" }).getByLabel("Another value").check();
    await dialog(page).getByLabel("Your value").fill("many");
    await expect(dialog(page).getByRole("alert")).toContainText("Your value for employees is not JSON");
    await dialog(page).getByLabel("Your value").fill("105");
    await expect(dialog(page).getByRole("list", { name: "Changes" })).toContainText("105");
    await confirm("Approve");
    expect((await sessions.get("lead-3")).payload).toMatchObject({ city: "Austin", employees: 105 });
  });

  await test.step("the gate shows its deadline, and skipping it offers the stages that follow", async () => {
    await expect(evidence(page)).toContainText("Due in 2h. If nobody decides by then, it is rejected.");
    await page.keyboard.press("Shift+S");
    await dialog(page).getByRole("radio", { name: "archive" }).check();
    await expect(dialog(page)).toContainText("offer is logged as skipped; archive runs next");
    await confirm("Skip");
    expect((await sessions.get("lead-3")).next).toEqual(["archive"]);
  });

  await test.step("an external id finds the session, which is forked from an earlier checkpoint", async () => {
    await put(request, "/sessions/lead-3/external-ids/crm", { external_id: "deal-4471" });
    await sessions.start({ session_id: "lead-4", user_context });
    await page.goto("/sessions?q=deal-4471");
    await expect(page.getByRole("link", { name: /lead-\d/ })).toHaveText([/lead-3/]);
    await page.getByRole("link", { name: /lead-3/ }).click();
    await expect(page.getByRole("list", { name: "External ids" })).toHaveText("crm deal-4471");
    await page.getByRole("button", { name: /extract passed/ }).click();
    await page.getByRole("button", { name: "Fork", exact: true }).click();
    await expect(dialog(page)).toContainText("makes its payment again");
    await confirm("Fork and hold");
    await expect(page.locator("[data-seq]").first()).toContainText("forked it from lead-3 at #1");
    const fork = await sessions.get(new URL(page.url()).pathname.replace("/sessions/", ""));
    expect(fork.status).toBe("waiting");
    expect(fork.payload).toEqual({ text: "A quote", company: "Initech" });
    await page.getByRole("link", { name: "lead-3 at #1" }).first().click();
    await expect(page).toHaveURL(/\/sessions\/lead-3\?at=1$/);
  });
});
