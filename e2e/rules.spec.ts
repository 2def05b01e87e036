import { createClient } from "../sdk/index.ts";
import { expect, test } from "./support/fixtures.ts";
import { dialog, evidence, rows } from "./support/reviews.ts";
import { expectAccessible, post } from "./support/sessions.ts";

const times = (count: number, sumOf: (place: number) => unknown) => Array.from({ length: count }, (_, at) => sumOf(at));
const SUMS = {
  small: [0, 50, 49.99, ...times(47, (place) => place + 1)],
  middling: [50.01, 999.99, -0.01, -5000, ...times(26, (place) => 60 + place * 30)],
  large: [1000, ...times(9, (place) => 1000.5 * (place + 1))],
  malformed: ["40", "5000", "1,000", "", null, undefined, true, [40], { amount: 40 }, "NaN"],
};

test("rules made from a review approve the small refunds, and send the large ones to Finance", async ({
  page,
  request,
  server,
}) => {
  const client = createClient({ url: server.url, actor: "Ann" });
  const refund = (sum: unknown, order: string) =>
    post(request, "/reviews", { title: "Refund?", call: { name: "refund", arguments: { sum, order } } });
  const denied = await refund(30, "twice");
  await client.reviews.decide(denied.review_id, { action: "skip", expected_seq: denied.session.seq });
  const sample = await refund(120, "sample");

  const form = dialog(page);
  const field = (label: string) => form.getByLabel(label, { exact: true });
  const preview = form.getByRole("region", { name: "Preview" });
  const makeRule = () => evidence(page).getByRole("button", { name: "Make a rule from this" }).click();
  async function save() {
    await form.getByRole("button", { name: "Save rule" }).click();
    await expect(form).toBeHidden();
  }

  await page.goto(`/reviews/${sample.review_id}`);
  await makeRule();
  await expect(field("Number")).toHaveValue("120");
  await field("Number").fill("50");
  await expect(field("And at least")).toHaveValue("0");
  const disagreement = preview.getByRole("list", { name: "Decided otherwise" }).getByRole("link");
  await expect(disagreement).toHaveText([/Sum 30 · Order twice.*Denied by Ann/]);
  await expect(disagreement).toHaveAttribute("href", `/reviews/${denied.review_id}`);
  await expectAccessible(page);
  await save();

  await makeRule();
  await field("Comparison").selectOption("is at least");
  await field("Number").fill("1,000");
  await field("Send to people").check();
  await field("Team").fill("Finance");
  await field("Due in").fill("1");
  await field("Once overdue, escalate to").fill("Leads");
  await save();

  const opened = await Promise.all(
    Object.entries(SUMS).flatMap(([sort, sums]) => sums.map(async (sum) => ({ sort, ...(await refund(sum, sort)) }))),
  );
  const fates = {
    small: { status: "decided", team: null, decision: { action: "approve", actor: "rule: approve refund" } },
    middling: { status: "open", team: null, ruling: null },
    large: { status: "open", team: "Finance", ruling: { outcome: "routed" } },
    // It may be a large one, so Finance is asked.
    malformed: { status: "open", team: "Finance", ruling: { outcome: "unjudged" } },
  };
  expect(opened).toHaveLength(100);
  expect(opened).toMatchObject(opened.map(({ sort }) => fates[sort]));
  const late = opened.find(({ sort }) => sort === "large");
  expect(Date.parse(late.due_at) - Date.parse(late.created_at)).toBe(3_600_000);

  const team = (name: string) => page.getByRole("list", { name: "Teams" }).getByRole("link", { name });
  await team("Finance").click();
  await expect(team("Finance")).toHaveText(/Finance\s*20$/);
  await expect(rows(page)).toHaveCount(20);
  for (const sort of ["large", "malformed"])
    await expect(rows(page).filter({ hasText: `Order ${sort}` })).toHaveCount(10);

  await post(request, "/triage", { review_ids: [late.review_id], due_at: "2020-01-01T00:00:00Z" });
  await expect(team("Leads")).toHaveText(/Leads\s*1$/);
  // In one task, so that the text is typed before the view has been drawn.
  await team("Leads").evaluate((link: HTMLElement) => {
    link.click();
    document.querySelector<HTMLElement>("[aria-label='Search reviews']")?.focus();
    document.execCommand("insertText", false, "refund");
  });
  await expect(page).toHaveURL(/team=Leads&q=refund$/);
  await expect(rows(page)).toHaveText([/Escalated from Finance to Leads.*Sum 1000 /]);
  const escalations = await (await request.get("/api/v1/audit?action=review.escalated")).json();
  expect(escalations.items).toMatchObject([{ review_id: late.review_id }]);

  await page.goto("/insights");
  await expect(page.getByRole("region", { name: "What rules took" }).getByRole("listitem")).toHaveText([
    /^approve refund10 open50 decidedApproved50Denied0Routed0Not judged10/,
    /^refund to Finance10 openApproved0Denied0Routed10/,
  ]);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Change the rules" }).click();
  await expect(page.getByRole("list", { name: "Rules" }).getByRole("listitem")).toContainText([
    "refund, where sum is from 0 to 50: approve, at most 100 a day",
    "refund, where sum is at least 1,000: send to Finance, due in 1 hour, escalate to Leads once overdue",
  ]);
  await expectAccessible(page);

  await page.getByRole("button", { name: /^Delete.*refund to Finance/ }).click();
  await expect(form).toContainText("it takes 10 past reviews");
  await form.getByRole("button", { name: "Cancel" }).click();

  await page.getByRole("button", { name: "Add a rule" }).click();
  await field("Call").fill("refund");
  await field("Field").fill("Sum");
  await field("Number").fill("500");
  await field("Send to people").check();
  await field("Team").fill("finance");
  await expect(preview).toContainText(/routed 0 reviews, and 31 more that could not be judged.*fits no past review/);
  for (const name of ["Use sum", "Use Finance"]) await form.getByRole("button", { name }).click();
  await expect(preview).toContainText("refund, where sum is at most 500: send to Finance");
});
