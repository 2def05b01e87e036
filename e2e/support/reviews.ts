import type { Page } from "@playwright/test";
import { createClient } from "../../sdk/index.ts";
import { expect } from "./fixtures.ts";

export { seriousFindings } from "./accessibility.ts";

export const user_context = { user_id: "u-7", originating_task: "qualify_lead" };

export function agentAt(url: string) {
  const { sessions, reviews, threads } = createClient({ url });
  return {
    sessions,
    reviews,
    threads,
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
export const toasts = (page: Page) => page.getByRole("region", { name: "Notifications (F8)" });
export const showing = (page: Page, sessionId: string) =>
  expect(evidence(page).getByRole("button", { name: `Copy ${sessionId}`, exact: true })).toBeVisible();
