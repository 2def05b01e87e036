import { expect, test } from "./support/fixtures.ts";
import { expectAccessible, get, post } from "./support/sessions.ts";

const user_context = { user_id: "u-7", originating_task: "Qualify a lead", source: "webhook" };
const pipeline = "leads 100%";
const path = `/pipelines/${encodeURIComponent(pipeline)}`;

const definition = (field, more = {}) => ({
  stages: [
    { name: "extract" },
    {
      name: "score",
      input: { required: [field], properties: { [field]: { type: "string" } } },
      writes: ["score"],
      timeout_ms: 5_400_000,
      next: ["extract", "research"],
    },
    { name: "research", parallel: [{ name: "news" }, { name: "filings" }] },
    { name: "send", hold: "before" },
  ],
  ...more,
});

async function register(request, version, data) {
  expect((await request.put(`/api/v1${path}/versions/${version}`, { data })).status()).toBe(201);
}

async function begin(request, session_id, step) {
  await post(request, "/sessions", { session_id, pipeline, pipeline_version: "1", user_context });
  await post(request, `/sessions/${session_id}/steps`, { agent: "extract", status: "passed", ...step });
}

test("a pipeline shows its traffic, contracts and checklist, on a phone too", async ({ page, request }) => {
  await page.goto("/pipelines");
  await expect(page.getByText("No pipelines yet")).toBeVisible();
  await register(request, 1, definition("firm"));
  await begin(request, "good", { output: { firm: "Initech" } });
  await post(request, "/sessions", { user_context });
  await page.getByRole("button", { name: /Sessions without a pipeline.*1 running/ }).click();
  const points = page.getByRole("list", { name: "Checklist" }).locator("> li");
  await expect(points).toHaveCount(7);
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  await page.getByRole("link", { name: /leads 100%.*1 running/ }).click();

  const graph = page.getByRole("region", { name: "Stage graph" });
  await expect(graph.getByRole("button", { name: /^send Gate before/ })).toBeVisible();
  await begin(request, "bad", { status: "failed", error: { message: "The form was empty" } });
  await expect(graph.getByRole("button", { name: /^extract/ })).toContainText(/1 waiting.*50% of 2 steps failed/);
  await graph.getByRole("button", { name: /^score 1 due/ }).click();
  await expect(page).toHaveURL(/stage=score/);
  const contract = page.getByRole("region", { name: "Contract of score" });
  await expect(contract).toContainText(/firm: string.*1 hour, 30 minutes.*extract or research/);
  await expectAccessible(page);

  await page.setViewportSize({ width: 390, height: 800 });
  await page.reload();
  await expect(page.getByRole("list", { name: "Stages" }).getByRole("listitem")).toHaveCount(6);
  await expect(contract).toBeVisible();
  expect(
    await page.evaluate(() => [document.body, document.querySelector("main")].map((one) => one.scrollWidth)),
  ).toEqual([390, 390]);
  await page.getByRole("tab", { name: "Checklist" }).click();
  await expect(points.nth(4)).toContainText("Holds");
  await expectAccessible(page);
});

test("sessions that no worker serves are tried, then migrated page by page", async ({ page, request }) => {
  await register(request, 1, definition("firm"));
  await register(
    request,
    2,
    definition("company", { migrate: { from: "1", patch: [{ op: "move", from: "/firm", path: "/company" }] } }),
  );
  await Promise.all(Array.from({ length: 55 }, (_, n) => begin(request, `lead-${n}`, { output: { firm: "Initech" } })));
  await post(request, "/sessions", { session_id: "empty", pipeline, pipeline_version: "1", user_context });
  await post(request, "/leases", { worker: "worker-2", pipeline, versions: ["2"] });

  await page.goto(`${path}?tab=workers`);
  await expect(page.getByRole("list", { name: "Workers" })).toContainText("Liveworker-2");
  await expect(page.getByText(/No live worker serves version 1, where 56 sessions/)).toBeVisible();
  await page.getByRole("tab", { name: "Versions" }).click();
  await expect(page.getByLabel("Changes between the versions")).toContainText(/score.*company/);

  await page.getByRole("link", { name: "migrate to version 2" }).click();
  await page.getByRole("button", { name: "Dry run" }).click();
  await expect(page.getByText("Dry run: 55 would migrate, 1 refused.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Sessions that do not fit" })).toContainText(/empty.*firm/);
  await expect(page.getByLabel(/^Changes to lead-/)).toContainText("company");
  expect(await get(request, "/sessions/lead-0")).toMatchObject({ pipeline_version: "1" });
  await expectAccessible(page);

  await page.getByRole("button", { name: "Migrate 55 sessions" }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Migrate/ })
    .click();
  await expect(page.getByText("Done: 55 migrated, 1 refused.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Open its review" })).toBeVisible();
  await expect(page.getByText(/No live worker serves version 1/)).toBeHidden();
  expect((await get(request, `${path}/versions`)).items).toMatchObject([{ running: 55 }, { running: 0, waiting: 1 }]);
});

test("a pipeline without stages shows its rules, and leads to its reviews", async ({ page, request }) => {
  await register(request, "1", {
    four_eyes: true,
    sensitive: ["/payload/iban"],
    reducers: { log: "append" },
    input: { required: ["iban"] },
  });
  await post(request, "/reviews", { title: "Refund 90?", pipeline });
  await page.goto(path);
  const rules = page.getByRole("region", { name: "Rules" });
  await expect(rules).toContainText(/has no stages.*Two people.*\/payload\/iban.*log: append.*First payload/s);
  await expectAccessible(page);
  await rules.getByRole("link", { name: "See its reviews" }).click();
  await expect(page.getByText("Refund 90?").first()).toBeVisible();
});
