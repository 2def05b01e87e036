import { readFileSync } from "node:fs";
import { runCli } from "../test/support/process.ts";
import { expect, requireData, sharedData, test } from "./support/fixtures.ts";
import { user_context } from "./support/reviews.ts";
import { expectAccessible, get, post, replaceInEditor, sessionPath } from "./support/sessions.ts";

test.use({ embedded: true });

test("an imported airline run reads as a conversation, and is reverted, edited and retried", async ({
  page,
  request,
  server,
}) => {
  requireData();
  const file = sharedData("tau-bench/gpt-4o-airline-trial-0.json");
  const failedRuns = JSON.parse(readFileSync(file, "utf8")).filter((run) => run.reward === 0);
  const options = ["--url", server.url, "--messages", "traj", "--failed-when", "reward=0"];
  const imported = await runCli(["import", file, ...options], { built: !process.env.HOLDSHORT_E2E_URL });
  expect(imported.code, imported.stderr).toBe(0);

  expect((await get(request, "/sessions?limit=200")).items).toHaveLength(50);
  const reviews = (await get(request, "/reviews?status=open&limit=200")).items;
  const waiting = await Promise.all(reviews.map((review) => get(request, sessionPath(review.session_id))));
  expect(waiting.map(({ payload }) => payload.task_id).sort()).toEqual(failedRuns.map((run) => run.task_id).sort());

  const [{ traj, task_id }] = failedRuns;
  const { session_id, review_id, payload } = waiting.find((session) => session.payload.task_id === task_id);
  expect(payload.messages).toEqual(traj);
  const resumed = request.get(`/api/v1${sessionPath(session_id)}/wait?timeout=60`, { timeout: 0 });

  await page.goto(`/reviews/${review_id}`);
  const conversation = page.getByRole("list", { name: "State conversation" });
  await expect(conversation.getByRole("article", { name: "User message 1", exact: true })).toContainText(
    traj[1].content,
  );
  await expect(conversation.getByRole("article", { name: "System" }).getByText("Show more")).toBeVisible();
  const asked = traj.findIndex((message) => message.tool_calls);
  const call = conversation.getByRole("article", { name: `Assistant message ${asked}`, exact: true });
  await expect(call).toContainText(traj[asked].tool_calls[0].function.name);
  await expect(call).toContainText(traj[asked + 1].content.slice(0, 100));
  await expectAccessible(page);

  await page.keyboard.press("v");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("heading", { name: "Revert to" })).toBeVisible();
  await dialog.getByRole("list", { name: "Checkpoints" }).press("Home");
  await page.keyboard.press("ArrowDown");
  await expect(dialog.getByRole("heading", { name: "Revert to #1", exact: true })).toBeVisible();
  const correction = `${traj[1].content} I have no bags.`;
  await replaceInEditor(page, traj[1].content, correction);
  await expect(dialog.getByRole("insertion")).toContainText("I have no bags");
  await dialog.getByLabel("Note").fill("Ask about bags first");
  await dialog.getByRole("button", { name: "Revert, save and retry" }).click();

  const session = await (await resumed).json();
  expect(session).toMatchObject({
    status: "running",
    decision: { action: "retry", revert_to: 1, note: "Ask about bags first" },
  });
  expect(session.step_log).toHaveLength(1);
  expect(session.payload.messages).toEqual([traj[0], { ...traj[1], content: correction }, traj[2]]);

  await page.goto(sessionPath(session_id));
  const timeline = page.getByRole("list", { name: "Timeline" });
  await timeline.press("End");
  await expect(timeline.getByRole("button", { name: /^operator/ })).toHaveText([
    /reverted to #1/,
    /edited the payload/,
    /retried/,
  ]);

  const steps = ["a", "b", "c"].map((agent) => ({ agent, status: "passed" }));
  await post(request, "/imports", { session: { session_id: "envelope", user_context, payload: { n: 3 } }, steps });
  await post(request, "/sessions/envelope/changes", { revert_to: 1, expected_seq: 3 });
  await page.goto(sessionPath("envelope"));
  await expect(page.getByRole("region", { name: "State" })).toContainText("Earlier state was not recorded");
});
