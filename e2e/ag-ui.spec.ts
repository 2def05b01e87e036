import { recordAgent } from "../sdk/adapters/ag-ui.ts";
import { createClient } from "../sdk/index.ts";
import { LETTER, scriptedAgent, writesLetter } from "../test/adapters/ag-ui-support.ts";
import { expect, test } from "./support/fixtures.ts";
import { dialog, evidence, seriousFindings, user_context } from "./support/reviews.ts";

test("an operator watches a draft grow and approves it into the payload", async ({ page, server }, testInfo) => {
  const { sessions } = createClient({ url: server.url });
  const id = `letter-${Date.now()}`;
  let goOn = () => undefined;
  const agent = scriptedAgent(id, [writesLetter(new Promise<void>((resolve) => (goOn = resolve)))]);
  recordAgent(agent, { url: server.url, name: "writer", user_context });

  await page.goto(`/sessions/${id}`);
  const running = agent.runAgent();
  const draft = page.getByRole("region", { name: "Draft", exact: true });
  await expect(draft).toContainText(/Generating.*Dear Initech, your refund/);
  await page.screenshot({ path: testInfo.outputPath("generating.png") });
  goOn();
  await running;
  // The generated draft is dropped just after the proposal is stored, and then one is left.
  await expect(draft).toHaveText([/Needs approval.*on its way/]);
  expect((await sessions.get(id)).payload.letter).toBeUndefined();

  await draft.getByRole("link", { name: "Review the draft" }).click();
  await expect(evidence(page).getByRole("region", { name: "Card" })).toContainText(LETTER);
  expect(await seriousFindings(page)).toEqual([]);
  await page.screenshot({ path: testInfo.outputPath("review.png") });
  for (const place of [evidence(page), dialog(page)]) await place.getByRole("button", { name: /^Approve/ }).click();
  await expect.poll(async () => (await sessions.get(id)).payload.letter).toBe(LETTER);
});
