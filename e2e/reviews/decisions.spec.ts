import { createClient, stringifyJson } from "../../sdk/index.ts";
import { expect, test } from "../support/fixtures.ts";
import { agentAt, dialog, evidence, rows, showing, user_context } from "../support/reviews.ts";

test("skip and reject by keyboard, each opening the next review", async ({ page, server }) => {
  const agent = agentAt(server.url);
  for (const id of ["run-1", "run-2", "run-3"]) await agent.fail(id);
  await page.goto("/reviews");
  await showing(page, "run-1");
  await evidence(page).getByText("Stack", { exact: true }).click();
  await expect(evidence(page).getByText("at lookUp (crm.ts:12)", { exact: true })).toBeVisible();
  await expect(evidence(page).getByRole("region", { name: "Output, not applied" })).toContainText("half a profile");
  await evidence(page).getByText("The request as it arrived").click();
  await expect(evidence(page).getByRole("region", { name: "Raw request" })).toContainText('"agent":"enrich"');

  await page.keyboard.press("j");
  await showing(page, "run-2");
  await page.keyboard.press("s");
  await expect(dialog(page)).toContainText("enrich is logged as skipped");
  await page.keyboard.type("ask sales, not jk");
  await page.keyboard.press("Control+Enter");
  await showing(page, "run-3");
  const skipped = await agent.sessions.get("run-2");
  expect(skipped.decision).toMatchObject({
    action: "skip",
    note: "ask sales, not jk",
    actor: expect.stringMatching(/^operator #\d+$/),
  });
  expect(skipped.step_log.at(-1)).toMatchObject({ agent: "enrich", status: "skipped" });

  await page.keyboard.press("x");
  await page.keyboard.press("Control+Enter");
  await showing(page, "run-1");
  expect((await agent.sessions.get("run-3")).status).toBe("rejected");
  expect((await agent.sessions.get("run-1")).status).toBe("waiting");

  await page.getByRole("link", { name: "Decided" }).click();
  await expect(rows(page)).toHaveText([/Rejected by operator/, /Skipped by operator/]);
});

test("a question gets a control that fits its schema", async ({ page, server }) => {
  const agent = agentAt(server.url);
  const schemas = {
    send: { type: "boolean" },
    tier: { enum: ["smb", "enterprise"] },
    greeting: { type: "string" },
    account: { type: "integer", minimum: 1 },
    terms: { type: "object", required: ["seats"], properties: { seats: { type: "integer" } } },
  };
  for (const [id, schema] of Object.entries(schemas)) await agent.ask(id, schema);
  async function answer(id: string, give: () => Promise<void>) {
    await showing(page, id);
    await expect(evidence(page).getByRole("region", { name: "Card" })).toContainText("Dear Initech");
    await page.keyboard.press("a");
    await give();
    await page.keyboard.press("Control+Enter");
    await expect(dialog(page)).toBeHidden();
    return stringifyJson((await agent.sessions.get(id)).decision?.answer);
  }
  const field = dialog(page).getByRole("textbox", { name: "Answer" });

  await page.goto("/reviews");
  expect(await answer("send", () => page.getByRole("radio", { name: "No" }).check())).toBe("false");
  expect(await answer("tier", () => page.getByRole("radio", { name: "enterprise" }).check())).toBe('"enterprise"');
  expect(await answer("greeting", () => page.keyboard.type("42"))).toBe('"42"');
  const account = await answer("account", async () => {
    await field.fill("0");
    await page.keyboard.press("Control+Enter");
    await expect(dialog(page).getByRole("alert")).toContainText("does not fit the question");
    await field.fill("9007199254740993");
  });
  expect(account).toBe("9007199254740993");
  expect(await answer("terms", () => page.getByRole("textbox", { name: "seats" }).fill("40"))).toBe('{"seats":40}');
  await expect(page.getByRole("heading", { name: "No open reviews" })).toBeVisible();
});

test("the loser of a race is told who won", async ({ page, server, context }) => {
  const agent = agentAt(server.url);
  const review = await agent.fail("run-1");
  // Without live updates, only the server's refusal can tell this page.
  await page.route("**/live.changes*", (route) => route.abort());
  await page.goto(`/reviews/${review.id}`);
  await page.getByRole("button", { name: "Reject", exact: true }).click();

  const rival = await context.newPage();
  await rival.goto(`/reviews/${review.id}`);
  await rival.getByRole("button", { name: /Your name/ }).click();
  await rival.getByLabel("Name", { exact: true }).fill("operator-2");
  await rival.keyboard.press("Enter");
  await rival.getByRole("button", { name: "Retry", exact: true }).click();
  await rival.keyboard.press("Control+Enter");
  await expect(rival.getByRole("heading", { name: "No open reviews" })).toBeVisible();

  await dialog(page).getByRole("button", { name: "Reject" }).click();
  await expect(dialog(page).getByRole("alert")).toContainText(
    "operator-2 already decided this review, and chose to retry",
  );
  expect(await agent.sessions.get("run-1")).toMatchObject({ status: "running", decision: { actor: "operator-2" } });
});

test("a decision waits until the operator has seen a change made meanwhile", async ({ page, server }) => {
  const agent = agentAt(server.url);
  const review = await agent.fail("run-1");
  await page.goto(`/reviews/${review.id}`);
  await page.getByRole("button", { name: "Mark as done by hand" }).click();
  await page.getByLabel("Note").fill("Looks right");
  await agent.sessions.change("run-1", {
    expected_seq: review.seq,
    patch: [{ op: "replace", path: "/company", value: "Globex" }],
  });

  await expect(dialog(page)).toContainText("Globex");
  await expect(dialog(page).getByRole("button", { name: "Mark as done by hand" })).toBeDisabled();
  await page.getByRole("button", { name: "Decide on the new state" }).click();
  await page.keyboard.press("Control+Enter");
  await expect(dialog(page)).toBeHidden();
  expect((await agent.sessions.get("run-1")).decision).toMatchObject({ action: "approve", note: "Looks right" });
});

test("a retry that may repeat an effect needs an explicit yes", async ({ page, server }) => {
  const { sessions } = agentAt(server.url);
  await sessions.start({ session_id: "run-1", user_context });
  await sessions.step("run-1", {
    agent: "write",
    status: "failed",
    error: { message: "No receipt" },
    effects: [{ name: "sent email", ref: "#88" }],
  });
  await page.goto("/reviews");
  await page.getByRole("button", { name: "Retry", exact: true }).click();
  await expect(dialog(page)).toContainText("sent email #88");
  await expect(dialog(page).getByRole("button", { name: "Retry" })).toBeDisabled();
  await dialog(page).getByRole("checkbox").check();
  await page.keyboard.press("Control+Enter");
  await expect(dialog(page)).toBeHidden();
  expect((await sessions.get("run-1")).decision?.action).toBe("retry");
});

test("an approval that would break the contract leads to the editor", async ({ page, server }) => {
  const { sessions, pipelines } = createClient({ url: server.url });
  const stages = [{ name: "enrich" }, { name: "score", input: { type: "object", required: ["company"] } }];
  await pipelines.register("leads", "1", { stages });
  await sessions.start({ session_id: "run-1", pipeline: "leads", user_context });
  await sessions.step("run-1", { agent: "enrich", status: "passed", output: {} });
  await page.goto("/reviews");
  await expect(evidence(page).getByRole("region", { name: "Fields at fault" })).toContainText(
    /faultcompany is required/,
  );
  await page.keyboard.press("a");
  await expect(dialog(page).getByRole("alert")).toContainText(" company is required");
  await page.getByRole("button", { name: "Edit the payload" }).click();
  await dialog(page).getByRole("textbox", { name: "company" }).fill("Initech");
  await dialog(page).getByRole("button", { name: "Save and approve" }).click();
  await expect(dialog(page)).toBeHidden();
  expect(await sessions.get("run-1")).toMatchObject({
    status: "running",
    next: ["score"],
    payload: { company: "Initech" },
  });
});
