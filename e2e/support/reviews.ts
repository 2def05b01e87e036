import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { createClient } from "../../sdk/index.ts";
import { expect } from "./fixtures.ts";

export const user_context = { user_id: "u-7", originating_task: "qualify_lead" };

export function agentAt(url: string) {
  const { sessions, reviews } = createClient({ url });
  return {
    sessions,
    reviews,
    async fail(session_id: string, message = `The CRM timed out for ${session_id}`) {
      await sessions.start({ session_id, user_context, payload: { company: "Initech" } });
      const error = { message, type: "TimeoutError", stack: "at lookUp (crm.ts:12)" };
      const step = await sessions.step(session_id, {
        agent: "enrich",
        status: "failed",
        error,
        output: { partial: "half a profile" },
      });
      return { id: String(step.review_id), seq: step.seq };
    },
    async ask(session_id: string, response_schema: Record<string, unknown>) {
      await sessions.start({ session_id, user_context });
      const question = {
        title: `What about ${session_id}?`,
        agent: "write",
        data: { draft: "Dear Initech" },
        response_schema,
      };
      return (await sessions.ask(session_id, question)).review_id;
    },
  };
}

export const rows = (page: Page) => page.getByRole("list", { name: "Reviews" }).getByRole("link");
export const evidence = (page: Page) => page.getByRole("region", { name: "Evidence" });
export const dialog = (page: Page) => page.getByRole("dialog");
export const showing = (page: Page, sessionId: string) =>
  expect(evidence(page).getByRole("button", { name: `Copy ${sessionId}`, exact: true })).toBeVisible();

export async function seriousFindings(page: Page, onlyRules?: string[]) {
  // Just after a navigation the title is still on its way, and colours that are fading in have too little contrast.
  await page.waitForFunction(
    () =>
      document.title !== "" &&
      document.getAnimations().every((one) => one.playState !== "running" || one.effect.getTiming().iterations > 1),
  );
  const axe = new AxeBuilder({ page });
  const { violations } = await (onlyRules ? axe.withRules(onlyRules) : axe).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
}
