import { randomUUID } from "node:crypto";
import { expect, test } from "./support/fixtures.ts";
import { expectAccessible, get, post, replaceInEditor, sessionPath } from "./support/sessions.ts";

const user_context = { user_id: "u-7", originating_task: "Qualify a lead", source: "webhook" };
const STEPS = [
  { agent: "extract", output: { company: "Initech" } },
  { agent: "enrich", output: { company: "Initrode", employees: 120 } },
  { agent: "send", output: { sent: true }, effects: [{ name: "email", ref: "m-88" }], done: true },
];

async function run(request, steps: object[] = STEPS, id = `run-${randomUUID()}`) {
  await post(request, "/sessions", { session_id: id, user_context, payload: { form: "contact" } });
  for (const step of steps) await post(request, `${sessionPath(id)}/steps`, { status: "passed", ...step });
  return id;
}

const timeline = (page) => page.getByRole("list", { name: "Timeline" });
const state = (page) => page.getByRole("tree", { name: "Payload" });
const entry = (page) => page.getByRole("region", { name: "Entry" });

test("the list updates live, and keeps its search and filters in the URL", async ({ page, request }) => {
  const tag = randomUUID();
  await page.goto(`/sessions?q=${tag}`);
  await expect(page.getByText("No session matches")).toBeVisible();
  await run(request, STEPS, `${tag} done/100%25?#é`);
  await run(request, [], `${tag} idle`);
  const rows = page.getByRole("list", { name: "Sessions" }).getByRole("link");
  await expect(rows).toHaveText([/idle.*Running/, /done.*Completed/]);

  await page.getByLabel("Status").selectOption("completed");
  await expect(page).toHaveURL(/status=completed/);
  await page.reload();
  await expect(rows).toHaveText([/done/]);

  await rows.hover();
  await run(request, STEPS, `${tag} later`);
  await expect(page.getByRole("button", { name: "1 new session" })).toBeVisible();
  await expect(rows).toHaveText([/done/]);
  await rows.click();
  await expect(page.getByRole("button", { name: `Copy ${tag} done/100%25?#é` })).toBeVisible();
});

test("every checkpoint shows its state and its diff, and the head is followed live", async ({ page, request }) => {
  const id = `run-${randomUUID()}`;
  await page.goto(sessionPath(id));
  await expect(page.getByText("No such session")).toBeVisible();
  await run(request, STEPS.slice(0, 2), id);
  await expect(state(page)).toContainText("employees: 120");
  await expect(entry(page)).toContainText(/company\s*changed\s*−"Initech"\+"Initrode"/);

  await timeline(page).getByRole("button", { name: "extract passed" }).click();
  await expect(page).toHaveURL(/at=1/);
  await page.reload();
  await expect(state(page).getByRole("treeitem")).toHaveText(['form: "contact"', 'company: "Initech"']);
  await expect(entry(page)).toContainText(/company\s*added/);

  await page.getByRole("slider", { name: "Checkpoint" }).press("Home");
  await expect(state(page).getByRole("treeitem")).toHaveText(['form: "contact"']);
  await page.getByRole("button", { name: "Latest" }).click();
  await post(request, `${sessionPath(id)}/steps`, { status: "passed", ...STEPS[2] });
  await expect(state(page)).toContainText("sent: true");
  await expect(entry(page)).toContainText("email m-88");
});

test("flagging a finished run reopens it and goes to its review", async ({ page, request }) => {
  const id = await run(request);
  await page.goto(sessionPath(id));
  await page.getByRole("button", { name: "Flag" }).click();
  await page.getByLabel("What is wrong?").fill("It wrote to the wrong company");
  await page.getByRole("button", { name: "Flag and reopen" }).click();
  await expect(page).toHaveURL(/\/reviews\/.+/);

  const session = await get(request, sessionPath(id));
  expect(session.status).toBe("waiting");
  expect(page.url()).toContain(session.review_id);
  await page.goBack();
  await expect(page.getByRole("list", { name: "Open reviews" })).toContainText("It wrote to the wrong company");
  await expect(timeline(page)).toContainText(/operator #\d+ flagged the session/);
});

test("an edit leaves the other fields exact", async ({ page, request }) => {
  const id = `run-${randomUUID()}`;
  const payload = '{"id":9007199254740993,"rate":2.0,"__proto__":{"admin":true},"city":"Lyon"}';
  const start = JSON.stringify({ session_id: id, user_context, payload: "PAYLOAD" });
  await post(request, "/sessions", start.replace('"PAYLOAD"', payload));
  await page.goto(sessionPath(id));
  await expect(state(page)).toContainText(/id: 9007199254740993rate: 2\.0__proto__: admin: true/);

  await page.getByRole("button", { name: "Edit" }).click();
  await replaceInEditor(page, "Lyon", 'Pa"ris');
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/line 7/i);
  await expect(page.getByRole("button", { name: "Save" })).toBeDisabled();
  await replaceInEditor(page, 'Pa"ris', "Paris");
  await expect(page.getByRole("list", { name: "Changes from your edit" }).getByRole("listitem")).toHaveText([/city/]);
  await page.keyboard.press("ControlOrMeta+Enter");

  await expect(timeline(page)).toContainText(/operator #\d+ edited the payload/);
  const saved = await (await request.get(`/api/v1${sessionPath(id)}`)).text();
  expect(saved).toContain(`"payload":${payload.replace("Lyon", "Paris")}`);
});

test("a draft survives a reload and a change made meanwhile", async ({ page, request }) => {
  const id = await run(request, STEPS.slice(0, 1));
  await page.goto(sessionPath(id));
  await page.getByRole("button", { name: "Edit" }).click();
  await replaceInEditor(page, "contact", "referral");
  await expect(page.getByText("Ready to save")).toBeVisible();
  await page.reload();
  await page.getByRole("button", { name: "Edit" }).click();
  await expect(page.getByRole("textbox", { name: "Payload" })).toContainText("referral");

  await post(request, `${sessionPath(id)}/steps`, { status: "passed", ...STEPS[1] });
  await expect(page.getByRole("list", { name: "Changes made meanwhile" })).toContainText("Initrode");
  await expect(page.getByRole("button", { name: "Save" })).toBeDisabled();
  await page.getByRole("button", { name: "Go on with my edit" }).click();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  const { payload } = await get(request, sessionPath(id));
  expect(payload).toEqual({ form: "referral", company: "Initrode", employees: 120 });
});

test("a revert across an effect needs a yes; the session can then be cancelled", async ({ page, request }) => {
  const id = await run(request);
  await page.goto(`${sessionPath(id)}?at=1`);
  await page.getByRole("button", { name: "Revert" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Abandons 2 steps by enrich, send");
  await expect(dialog).toContainText("email m-88 by send");
  await expect(dialog.getByRole("button", { name: "Revert" })).toBeDisabled();
  await dialog.getByLabel("Go on, though it may be repeated").check();
  await dialog.getByRole("button", { name: "Revert" }).click();

  await expect(timeline(page).getByRole("button", { name: "abandoned" })).toHaveText([/enrich/, /send/]);
  await expect(state(page).getByRole("treeitem")).toHaveText(['form: "contact"', 'company: "Initech"']);
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Cancel the session" }).click();
  await expect(timeline(page)).toContainText(/operator #\d+ cancelled the session/);
  expect((await get(request, sessionPath(id))).status).toBe("cancelled");
});

test("guarantee 10: markup is shown as text", async ({ page, request }) => {
  const markup = "<img src=x><b>bold</b>";
  const output = { [markup]: markup, messages: [{ role: "user", content: markup }] };
  const failure = { agent: markup, status: "failed", error: { message: markup }, note: markup };
  await page.goto(`${sessionPath(await run(request, [{ agent: "a", output }, failure]))}?at=1`);
  await expect(timeline(page)).toContainText(`${markup} failed`);
  await expect(page.getByRole("list", { name: "Messages" })).toContainText(markup);
  await expect(page.locator("main img, main b")).toHaveCount(0);
  await page.getByRole("tab", { name: "Entry" }).click();
  await expect(entry(page)).toContainText(`"${markup}"`);
  await expect(page.locator("main img, main b")).toHaveCount(0);
  await page.getByRole("tab", { name: "State" }).click();
  await expect(state(page)).toContainText(`${markup}: "${markup}"`);
  await expect(page.locator("main img, main b")).toHaveCount(0);
});

test("a 10 MB payload and 10,000 entries draw only the rows in view", async ({ page, request }) => {
  const id = `run-${randomUUID()}`;
  const rows = Array.from({ length: 50_000 }, (_, index) => ({ sku: `sku-${index}.`, text: "x".repeat(180) }));
  const steps = Array.from({ length: 10_000 }, (_, count) => ({ agent: "count", status: "passed", output: { count } }));
  await post(request, "/imports", { session: { session_id: id, user_context, payload: { rows } }, steps });
  await page.goto(sessionPath(id));
  await expect(timeline(page).getByRole("button", { name: "#10000" })).toBeInViewport();
  expect(await timeline(page).getByRole("listitem").count()).toBeLessThan(100);

  await state(page).getByText("rows:").click();
  await state(page).press("End");
  await expect(state(page).getByRole("treeitem", { name: "count: 9999" })).toBeInViewport();
  expect(await state(page).getByRole("treeitem").count()).toBeLessThan(100);
  await page.getByRole("searchbox", { name: "Search payload" }).fill("sku-41234.");
  await expect(state(page).getByRole("treeitem")).toHaveText([/rows/, /41234/, 'sku: "sku-41234."']);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`no serious accessibility finding in the ${colorScheme} theme`, async ({ page, request }) => {
    await page.emulateMedia({ colorScheme });
    const failure = { agent: "check", status: "failed", error: { message: "Timed out", stack: "at check" } };
    const id = await run(request, [...STEPS.slice(0, 2), { ...STEPS[2], done: false }, failure]);
    await page.goto("/sessions");
    await expect(page.getByRole("link", { name: id })).toBeVisible();
    await expectAccessible(page);

    await page.getByRole("link", { name: id }).click();
    await expect(entry(page)).toContainText("Timed out");
    await expectAccessible(page);

    await page.getByRole("button", { name: "Revert" }).click();
    await expect(page.getByLabel("Go on, though it may be repeated")).toBeVisible();
    await expectAccessible(page);
    await replaceInEditor(page, "contact", "referral");
    await expect(page.getByRole("list", { name: "Changes from your edit" })).toBeVisible();
    await expectAccessible(page);
  });
}

test("an edit that breaks the next stage's input is refused before it is saved", async ({ page, request }) => {
  const id = `run-${randomUUID()}`;
  const input = { type: "object", properties: { seats: { type: "integer" } } };
  await request.put(`/api/v1/pipelines/${id}/versions/1`, { data: { stages: [{ name: "score", input }] } });
  await post(request, "/sessions", { session_id: id, user_context, pipeline: id, payload: { seats: 24 } });
  await page.goto(sessionPath(id));
  await page.getByRole("button", { name: "Edit" }).click();
  await replaceInEditor(page, "24", '"many"');
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/ seats must/);
  await expect(page.locator(".cm-lintRange-error")).toHaveText('"many"');
  await expect(page.getByRole("button", { name: "Save" })).toBeDisabled();

  await replaceInEditor(page, '"many"', "30");
  await expect(page.getByText("The payload fits the input of score.")).toBeVisible();
  expect(await get(request, sessionPath(id))).toMatchObject({ seq: 0, payload: { seats: 24 } });
});
