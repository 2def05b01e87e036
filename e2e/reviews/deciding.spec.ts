import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { agentAt, dialog, seriousFindings, showing, toasts, user_context } from "../support/reviews.ts";
import { get, post } from "../support/sessions.ts";

const button = (page: Page, name: string) => dialog(page).getByRole("button", { name, exact: true });
const field = (page: Page, name: string) => dialog(page).getByRole("textbox", { name, exact: true });

async function open(page: Page, reviewId: string, action: string) {
  await page.goto(`/reviews/${reviewId}`);
  await page.getByRole("region", { name: "Actions" }).getByRole("button", { name: action, exact: true }).click();
}

/** The server carries out the next such request, and its answer never arrives. */
async function loseAnswer(page: Page, procedure: string) {
  let isLost = false;
  await page.route(`**/${procedure}`, async (route) => {
    if (isLost || route.request().postData()?.includes("dry_run")) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

test("what is typed is what is sent", async ({ page, server }, testInfo) => {
  const { sessions, ask } = agentAt(server.url);

  await test.step("a number with a comma stays blocked, and leaves no part of itself behind", async () => {
    const payload = { refund: { amount: 90 }, parts: [5, 6] };
    await sessions.start({ session_id: "comma", user_context, payload });
    const { review_id } = await sessions.step("comma", { agent: "pay", status: "failed", error: { message: "No" } });
    await open(page, String(review_id), "Edit");
    const save = button(page, "Save and retry");
    const fold = dialog(page).getByRole("button", { name: /^refund/ });
    await field(page, "refund.amount").selectText();
    await page.keyboard.type("3,75");
    await fold.click();
    await dialog(page).getByRole("tab", { name: "Checkpoint" }).click();
    await dialog(page).getByRole("tab", { name: "JSON" }).click();
    await expect(dialog(page).getByRole("alert")).toContainText("refund.amount must be a number");
    await expect(save).toBeDisabled();
    await expect(dialog(page).getByRole("list", { name: "Changes from your edit" })).toBeHidden();
    await fold.click();
    await expect(field(page, "refund.amount")).toHaveValue("3,75");
    await field(page, "refund.amount").fill("3.75");

    await field(page, "parts[1]").selectText();
    await page.keyboard.type("1,200");
    await button(page, "Remove parts[0]").click();
    await expect(field(page, "parts[0]")).toHaveValue("1,200");
    await expect(save).toBeDisabled();
    await field(page, "parts[0]").fill("1200");
    await save.click();
    await expect(dialog(page)).toBeHidden();
    expect((await sessions.get("comma")).payload).toEqual({ refund: { amount: 3.75 }, parts: [1200] });
  });

  await test.step("an answer form blocks empty text, drops an emptied number and sends a default of null", async () => {
    const properties = {
      why: { type: "string" },
      seats: { type: "number" },
      cap: { type: ["number", "null"], default: null },
    };
    await open(page, await ask("form", { type: "object", properties, required: ["why", "cap"] }), "Answer");
    await field(page, "why").fill("x");
    await field(page, "why").clear();
    await field(page, "seats").fill("4");
    await field(page, "seats").clear();
    await expect(dialog(page)).toContainText("Fill in why.");
    await expect(button(page, "Answer")).toBeDisabled();
    await expect(dialog(page).getByRole("combobox")).toHaveCount(0);
    expect(await seriousFindings(page)).toEqual([]);
    await page.screenshot({ path: testInfo.outputPath("answer.png") });
    await field(page, "why").fill("late");
    await button(page, "Answer").click();
    await expect(dialog(page)).toBeHidden();
    expect((await sessions.get("form")).decision?.answer).toEqual({ why: "late", cap: null });
  });

  await test.step("an edit and an answer go together", async () => {
    await sessions.start({ session_id: "both", user_context, payload: { company: "Initech" } });
    const question = { title: "How many?", agent: "write", response_schema: { type: "integer" } };
    await open(page, (await sessions.ask("both", question)).review_id, "More");
    await page.getByRole("menuitem", { name: "Edit the whole payload" }).click();
    await field(page, "company").fill("Globex");
    await expect(button(page, "Save and approve")).toBeDisabled();
    await field(page, "Answer").fill("12");
    await page.screenshot({ path: testInfo.outputPath("both.png") });
    await button(page, "Save and approve").click();
    await expect(dialog(page)).toBeHidden();
    expect(await sessions.get("both")).toMatchObject({ payload: { company: "Globex" }, decision: { answer: 12 } });
  });

  await test.step("a remark is a note, and an answer has to be asked for", async () => {
    for (const [id, typed, decision] of [
      ["note", "ok", { note: "ok", answer: null }],
      ["answer", '{"sum": 40}', { note: null, answer: '{"sum": 40}' }],
    ] as const) {
      await sessions.start({ session_id: id, user_context });
      await open(page, (await sessions.ask(id, { title: "Refund?", agent: "pay" })).review_id, "Approve");
      if (id === "answer") await button(page, "Add an answer").click();
      await page.keyboard.type(typed);
      await page.keyboard.press("Control+Enter");
      await expect(dialog(page)).toBeHidden();
      expect((await sessions.get(id)).decision).toMatchObject(decision);
    }
  });
});

test("an action happens once, and only on what the person saw", async ({ page, server, request }, testInfo) => {
  const { sessions, reviews, fail } = agentAt(server.url);

  await test.step("a lost answer to a decision is a success, and the next free review opens claimed", async () => {
    const [mine, taken, free] = [await fail("mine"), await fail("taken"), await fail("free")];
    await loseAnswer(page, "reviews.decide");
    await open(page, mine.id, "Reject");
    // Someone else is quicker to the neighbour than this page can know.
    await page.route(
      "**/teamwork.claim",
      async (route) => {
        await post(request, `/reviews/${taken.id}/claim`, {});
        await route.fallback();
      },
      { times: 1 },
    );
    await button(page, "Reject").click();
    await expect(toasts(page).getByText(/^Rejected\./)).toBeVisible();
    await showing(page, "free");
    expect((await reviews.get(free.id)).claimed_by).toMatch(/^operator/i);
    expect((await reviews.get(taken.id)).claimed_by).toBe("api");
  });

  await test.step("an edit that loses to another's decision names them and writes nothing", async () => {
    const { id, seq } = await fail("lost");
    await open(page, id, "Edit");
    await field(page, "company").fill("Globex");
    await post(request, `/reviews/${id}/decision`, { action: "reject", expected_seq: seq });
    await expect(dialog(page).getByRole("alert")).toContainText("api already decided this review, and chose to reject");
    await page.keyboard.press("Control+Enter");
    await page.screenshot({ path: testInfo.outputPath("lost.png") });
    await button(page, "Open the next review").click();
    expect(await sessions.get("lost")).toMatchObject({ seq: seq + 1, payload: { company: "Initech" } });
  });

  await test.step("Fork, pressed twice and again after a lost answer, makes one fork", async () => {
    const count = async () => (await get(request, "/sessions")).items.length;
    const before = await count();
    await loseAnswer(page, "sessions.fork");
    await page.goto("/sessions/free");
    await page.getByRole("button", { name: "Fork" }).click();
    await button(page, "Fork and hold").click();
    await expect(dialog(page).getByRole("alert")).toContainText("did not answer");
    await button(page, "Fork and hold").evaluate((fork: HTMLElement) => [fork.click(), fork.click()]);
    await expect(page).toHaveURL(/sessions\/run_/);
    expect(await count()).toBe(before + 1);
  });

  await test.step("an edit that crosses an effect needs a yes, with a review or without", async () => {
    await sessions.start({ session_id: "paid", user_context, payload: { amount: 80 } });
    const step = {
      agent: "pay",
      status: "failed",
      error: { message: "No receipt" },
      effects: [{ name: "refund", ref: "80" }],
    };
    const { review_id } = await post(request, "/sessions/paid/steps", step);
    await page.goto("/sessions/paid");
    await page.getByRole("button", { name: "Edit" }).click();
    await field(page, "amount").fill("60");
    await expect(dialog(page).getByRole("checkbox")).toBeVisible();
    await expect(button(page, "Save")).toBeDisabled();

    await open(page, review_id, "Edit");
    await field(page, "amount").fill("40");
    await expect(dialog(page).getByRole("listitem").filter({ hasText: "refund" })).toHaveCount(1);
    await expect(button(page, "Save and retry")).toBeDisabled();
    await dialog(page).getByRole("checkbox").check();
    await button(page, "Save and retry").click();
    await expect(dialog(page)).toBeHidden();
    expect((await sessions.get("paid")).payload).toEqual({ amount: 40 });
  });

  await test.step("an attachment to a session that has moved is refused, even where the page has not heard", async () => {
    await sessions.start({ session_id: "moving", user_context, payload: { subject: "Parcel" } });
    const { review_id } = await (await request.post("/api/v1/handoffs", { data: { reply: "Sent" } })).json();
    await page.route("**/live.changes*", (route) => route.abort());
    await open(page, review_id, "Attach");
    await dialog(page).getByRole("searchbox").fill("parcel");
    await expect(dialog(page).getByRole("radio")).toHaveCount(1);
    await dialog(page)
      .getByRole("radio", { name: /moving/ })
      .check();
    await expect(button(page, "Attach")).toBeEnabled();
    await sessions.step("moving", { agent: "support", status: "passed", output: { reply: "Lost" } });
    await button(page, "Attach").click();
    await expect(dialog(page).getByRole("alert")).toContainText("The session changed");
    expect((await reviews.get(review_id)).status).toBe("open");
    await page.screenshot({ path: testInfo.outputPath("moved.png") });
    await button(page, "Decide on the new state").click();
    await button(page, "Attach").click();
    await expect(dialog(page)).toBeHidden();
    expect((await sessions.get("moving")).payload).toMatchObject({ reply: "Sent" });
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the second tap of a double tap neither confirms nor dismisses", async ({ page, server }, testInfo) => {
    const { sessions, fail } = agentAt(server.url);
    await page.clock.install();
    await page.goto(`/reviews/${(await fail("run-1")).id}`);
    const actions = page.getByRole("region", { name: "Actions" });
    await expect(actions).toBeVisible();
    await page.clock.pauseAt(Date.now() + 60_000);
    for (const name of ["Skip", "Reject"]) {
      const box = await actions.getByRole("button", { name }).boundingBox();
      const tap = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await tap();
      await expect(dialog(page)).toBeVisible();
      await tap();
      await expect(button(page, name)).toBeEnabled();
      if (name === "Skip") await page.keyboard.press("Escape");
    }
    await page.clock.resume();
    await page.screenshot({ path: testInfo.outputPath("confirm.png") });
    expect((await sessions.get("run-1")).status).toBe("waiting");
    await button(page, "Reject").tap();
    await expect.poll(async () => (await sessions.get("run-1")).status).toBe("rejected");

    // On its side, the bars scroll away with the evidence.
    await page.setViewportSize({ width: 844, height: 390 });
    await page.goto(`/reviews/${(await fail("run-2")).id}`);
    const evidence = page.getByRole("region", { name: "Evidence" });
    await expect(evidence.getByRole("heading").first()).toBeInViewport({ ratio: 1 });
    await expect(actions).not.toBeInViewport();
    await actions.scrollIntoViewIfNeeded();
    await expect(actions).toBeInViewport({ ratio: 0.9 });
  });
});
