import { createClient, parseJson, stringifyJson } from "../../sdk/index.ts";
import { card, confirm, input, openCard, PHONE, press } from "../support/cards.ts";
import { expect, test } from "../support/fixtures.ts";
import { dialog, evidence, rows, seriousFindings, user_context } from "../support/reviews.ts";

const parameters = {
  type: "object",
  properties: { order: { type: "string" }, sum: { type: "number", maximum: 1000 }, memo: { type: "string" } },
  required: ["order", "sum"],
};
const messages = [{ role: "user", content: "My lamp arrived broken." }];
const atLeast = (minimum: number) => ({ properties: { amount: { minimum } } });

test("a call is seen, edited, answered and denied on its card", async ({ page, server }) => {
  const { sessions, reviews } = createClient({ url: server.url });
  async function ask(session_id: string, more = {}) {
    await sessions.start({ session_id, user_context, payload: { messages } });
    const call = { name: "refund", arguments: { order: "A-1026", sum: 900 }, parameters, ...more };
    const { review_id } = await sessions.ask(session_id, { title: "Refund?", agent: "support", call });
    await openCard(page, review_id);
    return review_id;
  }
  const decided = async (id: string) => (await reviews.get(id)).decision;

  await test.step("an edit is checked at its field, and leaves the other arguments exactly as they were", async () => {
    const text =
      '{"order":"A-1026","sum":900,"id":9007199254740993,"api_key":"k-123456789","lines":[{"sku":"L-1","token":"t-123456789"}]}';
    const id = await ask("edit", { arguments: parseJson(text) });
    await expect(rows(page)).toHaveText([/Refund\?.*Sum 900/]);
    await expect(card(page)).toContainText(/9007199254740993.*Masked/);
    await expect(card(page).getByRole("cell")).toHaveText(["L-1", /^Masked/]);
    await expect(evidence(page).getByRole("region", { name: "Leading up to it" })).toContainText("arrived broken");
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      expect(await seriousFindings(page)).toEqual([]);
    }
    await page.keyboard.type("order was stolen\n");
    await expect(page.getByText("no shortcut ran").first()).toBeVisible();
    await expect(dialog(page)).toBeHidden();
    await press(page, "e", ..."4000");
    await expect(input(page, "Sum")).toHaveAccessibleDescription(/^Sum must be .*1000/);
    await expect(card(page)).not.toContainText(/[{}]|\/sum/);
    await expect(card(page).getByRole("combobox")).toHaveCount(0);
    expect(await seriousFindings(page)).toEqual([]);
    await input(page, "Sum").fill("4,0");
    await expect(card(page).getByRole("button", { name: "Continue" })).toBeDisabled();
    await input(page, "Sum").fill("40");
    await card(page)
      .getByRole("button", { name: /^Replace Lines.*token/i })
      .click();
    await expect(card(page).getByPlaceholder("Type to replace the masked value")).toBeFocused();
    await input(page, "Memo").fill("Half");
    await press(page, "Enter");
    await expect(dialog(page)).toContainText(/Before: 900After: 40/);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await seriousFindings(page)).toEqual([]);
    await confirm(page);
    const { verdict } = await decided(id);
    expect(stringifyJson(verdict.arguments)).toMatch(
      /^{"order":"A-1026","sum":40,"id":9007199254740993,"api_key":"[^"]+","lines":\[{"sku":"L-1","token":"[^"]+"}],"memo":"Half"}$/,
    );
    // A mask is made from its secret, so the same mask is the same secret.
    expect(verdict.arguments.api_key).toBe((await reviews.get(id)).call.arguments.api_key);
    expect(verdict.arguments.lines).toEqual((await reviews.get(id)).call.arguments.lines);
    await page.goto(`/reviews/${id}?status=decided`);
    await expect(rows(page)).toHaveText([/Sum 40.*Approved with an edit/]);
    await expect(card(page)).toContainText(/Approved with an edit.*Before: 900After: 40/);
  });

  await test.step("a note is never taken for an answer", async () => {
    for (const [place, note] of ['{"sum": 40}', "ok"].entries()) {
      const id = await ask(`note-${place}`);
      await press(page, "a");
      await page.keyboard.type(note);
      await confirm(page);
      expect(await decided(id)).toMatchObject({
        note,
        answer: null,
        verdict: { kind: "run", arguments: { sum: 900 } },
      });
    }
  });

  await test.step("answering in the tool's place is under More, and says what follows", async () => {
    const id = await ask("respond");
    await card(page).getByRole("button", { name: "More" }).click();
    await page.getByRole("menuitem", { name: /Answer in the tool's place.*refund does not run/ }).click();
    await expect(dialog(page).getByLabel("The tool's result")).toBeFocused();
    await page.keyboard.type("Refunded by hand");
    await press(page, "Control+Enter");
    await expect(dialog(page)).toBeHidden();
    expect((await decided(id)).verdict).toEqual({ kind: "result", result: "Refunded by hand" });
  });

  await test.step("only what the call allows is offered, and a long card keeps its buttons on a phone", async () => {
    await page.setViewportSize(PHONE);
    const many = Object.fromEntries(Array.from({ length: 400 }, (_, place) => [`f${place}`, "text ".repeat(200)]));
    const id = await ask("narrow", { arguments: many, allow: ["approve"] });
    const buttons = card(page).getByRole("region", { name: "Actions" }).getByRole("button");
    await expect(buttons).toHaveText([/Approve/, /Deny/, /More/]);
    await expect(buttons.last()).toBeInViewport({ ratio: 1 });
    await expect(card(page).getByRole("button", { name: "Show more (376 fields)" })).toBeAttached();
    await buttons.last().click();
    await expect(page.getByRole("menu")).not.toContainText("tool's place");
    await press(page, "Escape");
    await buttons.nth(1).click();
    await dialog(page).getByRole("button", { name: "Deny and end the run" }).click();
    await expect.poll(async () => (await decided(id))?.action).toBe("reject");
  });
});

test("a gate, a draft and a failed step are decided in the screen's words", async ({ page, server, request }) => {
  const { sessions, pipelines } = createClient({ url: server.url });
  const hold = { at: "before", when: atLeast(200), show: ["/amount", "/name"], editable: ["/amount"] } as const;
  const stages = (more = {}) => [{ name: "pay", hold: { ...hold, ...more } }, { name: "reply" }, { name: "sorry" }];
  await pipelines.register("ends", "1", { stages: stages({ title: "Refund {/amount} to {/name}" }) });
  await pipelines.register("goes-on", "1", { stages: stages({ on_deny: "sorry" }) });
  async function start(session_id: string, pipeline: string, amount: number | string) {
    const { review_id } = await sessions.start({
      session_id,
      pipeline,
      user_context,
      payload: { amount, name: "Acme" },
    });
    await openCard(page, review_id);
    return review_id;
  }

  await test.step("a change made meanwhile is seen before the edit can be approved", async () => {
    const id = await start("edit", "ends", 950);
    await expect(card(page)).toContainText(/Refund 950 to Acme.*held because it is 200 or more/);
    await press(page, "e", ..."40");
    await expect(card(page).getByRole("textbox")).toHaveCount(1);
    await sessions.change("edit", { expected_seq: 0, patch: [{ op: "replace", path: "/amount", value: 990 }] });
    await expect(card(page).getByRole("alert")).toContainText("Before: 950After: 990");
    await expect(card(page).getByRole("button", { name: "Continue" })).toBeDisabled();
    await card(page).getByRole("button", { name: "I have seen the change" }).click();
    await expect(async () => {
      await input(page, "Amount").press("Enter");
      await expect(dialog(page)).toBeVisible({ timeout: 500 });
    }).toPass();
    await confirm(page);
    expect(await sessions.get("edit")).toMatchObject({ next: ["pay"], payload: { amount: 40, name: "Acme" } });
    await page.goto(`/reviews/${id}`);
    await expect(card(page)).toContainText(/Refund 40 to Acme.*Before: 990After: 40/);
  });

  await test.step("text that the gate could not judge becomes a number", async () => {
    await start("text", "ends", "5000");
    await expect(card(page)).toContainText("held because it is text, not a number");
    await press(page, "e", "Enter");
    await expect(dialog(page)).toContainText("Before: 5000 as textAfter: 5000");
    await confirm(page);
    expect((await sessions.get("text")).payload.amount).toBe(5000);
  });

  await test.step("Deny ends the run, or goes where the gate says", async () => {
    for (const [pipeline, follows, after] of [
      ["ends", "The session ends as rejected", { status: "rejected" }],
      ["goes-on", "sorry runs next", { status: "running", next: ["sorry"] }],
    ] as const) {
      await start(pipeline, pipeline, 950);
      await press(page, "s", ..."No");
      await expect(dialog(page)).toContainText(new RegExp(`${follows}.*950`));
      await confirm(page);
      expect(await sessions.get(pipeline)).toMatchObject({ ...after, decision: { note: "No" } });
    }
  });

  await test.step("a draft's edit is what merges, and what its decided card shows", async () => {
    await sessions.start({ session_id: "draft", user_context });
    const data = { agent: "writer", output: { letter: { subject: "Refund", body: "We guarantee it." } } };
    const { review_id } = await (await request.post("/api/v1/sessions/draft/proposals", { data })).json();
    await openCard(page, review_id);
    await press(page, "e");
    await input(page, "Body").fill("It is on its way.");
    await press(page, "Enter");
    await confirm(page);
    expect((await sessions.get("draft")).payload).toEqual({ letter: { subject: "Refund", body: "It is on its way." } });
    await page.goto(`/reviews/${review_id}`);
    await expect(card(page)).toContainText("Before: We guarantee it.After: It is on its way.");
    await page.goto("/reviews?status=decided");
    await expect(rows(page).first()).toContainText("It is on its way.");
    await expect(rows(page).last()).toContainText(/Refund 40 to Acme.*Amount 40/);
  });

  await test.step("a held result shows its change, and a branch's edit is what its decided card shows", async () => {
    const held = { name: "quote", hold: "after" } as const;
    await pipelines.register("held", "1", { stages: [held, { name: "send" }] });
    await pipelines.register("branch", "1", { stages: [{ name: "all", parallel: [held, { name: "web" }] }] });
    for (const id of ["held", "branch"]) {
      await sessions.start({ session_id: id, pipeline: id, user_context, payload: { price: 10 } });
      const { review_id } = await sessions.step(id, { agent: "quote", status: "passed", output: { price: 900 } });
      await openCard(page, review_id);
      await expect(card(page)).toContainText("Before: 10After: 900");
      await press(page, "e", ..."40", "Enter");
      await confirm(page);
      await page.goto(`/reviews/${review_id}`);
      await expect(card(page)).toContainText(id === "held" ? "PriceBefore: 900After: 40" : "Price40");
      if (id === "branch") await sessions.step(id, { agent: "web", status: "passed", output: {} });
      expect((await sessions.get(id)).payload).toEqual({ price: 40 });
    }
  });

  await test.step("a failed step offers Retry first, and marking it done leads to the output that it owes", async () => {
    const output = { type: "object", properties: { email: { type: "string" } }, required: ["email"] };
    await pipelines.register("leads", "1", { stages: [{ name: "enrich", output }, { name: "score" }] });
    await sessions.start({ session_id: "failed", pipeline: "leads", user_context });
    const { review_id } = await sessions.step("failed", {
      agent: "enrich",
      status: "failed",
      error: { message: "No" },
    });
    await page.goto(`/reviews/${review_id}`);
    const actions = evidence(page).getByRole("region", { name: "Actions" }).getByRole("button");
    await expect(actions.first()).toHaveAccessibleName("Retry");
    await actions.filter({ hasText: "Mark as done by hand" }).click();
    await expect(dialog(page)).toContainText("fill in what the run needs from it: Email.");
    await dialog(page).getByRole("button", { name: "Fill it in" }).click();
    await expect(dialog(page).getByRole("textbox", { name: "email" })).toBeFocused();
    await page.keyboard.type("sales@example.com");
    await dialog(page).getByRole("button", { name: "Save and mark as done" }).click();
    await expect(dialog(page)).toBeHidden();
    expect(await sessions.get("failed")).toMatchObject({ next: ["score"], payload: { email: "sales@example.com" } });
  });
});

test("the second person sees the first one's edit as before and after", async ({ page, server }) => {
  const { sessions, pipelines, reviews } = createClient({ url: server.url, actor: "operator-1" });
  await pipelines.register("payouts", "1", { four_eyes: true, stages: [{ name: "pay", hold: "before" }] });
  await pipelines.register("support", "1", { four_eyes: true, stages: [{ name: "chat" }] });
  const gate = await sessions.start({ session_id: "gate", pipeline: "payouts", user_context, payload: { sum: 900 } });
  await sessions.start({ session_id: "call", pipeline: "support", user_context });
  const call = { name: "refund", arguments: { order: "A-1026", sum: 900 } };
  const asked = await sessions.ask("call", { title: "Refund?", agent: "chat", call });
  const standing = page.getByRole("region", { name: "Waiting for a second person" });

  await openCard(page, gate.review_id);
  await press(page, "e", ..."40", "Enter");
  await expect(dialog(page)).toContainText("This pipeline needs two people");
  await confirm(page);
  await expect(standing).toContainText(/You approved.*SumBefore: 900After: 40/);
  await expect(input(page, "Sum")).toBeHidden();

  const edit = { action: "approve", expected_seq: 1, answer: { order: "A-1026", sum: 40, to: "Initech" } } as const;
  await expect(reviews.decide(asked.review_id, edit)).rejects.toMatchObject({ status: 409 });
  await page.setViewportSize(PHONE);
  await openCard(page, asked.review_id);
  await expect(standing).toContainText(
    /operator-1 approved.*A-1026SumBefore: 900After: 40ToBefore: Not setAfter: Initech/,
  );
  expect(await seriousFindings(page)).toEqual([]);
  await standing.getByRole("button", { name: "Confirm" }).click();
  await expect(card(page)).toContainText(/Approved with an edit.*After: 40/);
  expect((await sessions.get("call")).decision?.verdict).toEqual({ kind: "run", arguments: edit.answer });
});
