import { expect, onTestFinished, test } from "vitest";
import { eachServer } from "../../support/api.ts";

const by = (actor) => ({ "holdshort-actor": actor });

eachServer("a decision and its line in a fix's report land together", (api) => {
  const sql = (text) => api.runtime().database.pool.query(text);
  const statusOf = async ({ review_id }) => (await api.read(`/reviews/${review_id}`)).status;

  /** To the database this is a server that dies just before it writes the report. */
  async function failReports() {
    await sql("ALTER TABLE fix_items ADD CONSTRAINT crash CHECK (outcome <> 'applied') NOT VALID");
    const mend = async () => void (await sql("ALTER TABLE fix_items DROP CONSTRAINT IF EXISTS crash"));
    onTestFinished(mend);
    return mend;
  }

  async function failed(more = {}) {
    const pipeline = await api.pipeline({ stages: [{ name: "pay" }], ...more });
    const session_id = await api.start({ pipeline });
    await api.fail(session_id, "pay", "Declined");
    return (await api.read(`/reviews?pipeline=${pipeline}`)).items[0];
  }

  async function keptHandoff() {
    const { review_id } = await api.must(422, api.post("/handoffs", { payload: { company: "Acme" } }));
    return api.read(`/reviews/${review_id}`);
  }

  test.each([
    ["retry", failed],
    ["reject", keptHandoff],
  ])("a fix that says %s", async (action, open) => {
    const review = await open();
    const mend = await failReports();
    await api.must(500, api.post("/fixes", { cause: review.cause, action }));
    expect(await statusOf(review)).toBe("open");

    await mend();
    const report = async () => (await api.read(`/fixes?cause=${review.cause}`)).items;
    await expect.poll(report, { timeout: 20_000 }).toMatchObject([{ counts: { applied: 1, refused: 0 } }]);
    expect(await statusOf(review)).toBe("decided");
  });

  test("a second person who confirms what a fix approved first", async () => {
    const review = await failed({ four_eyes: true });
    const request = { cause: review.cause, action: "retry", patch: [{ op: "add", path: "/card", value: "new" }] };
    const { fix_id, results } = await api.must(200, api.post("/fixes", request, by("one")));
    const confirm = () => api.post(`/sessions/${review.session_id}/approvals/${results[0].approval_id}`, {}, by("two"));
    const mend = await failReports();
    await api.must(500, confirm());
    expect(await statusOf(review)).toBe("open");

    await mend();
    await api.must(200, confirm());
    expect((await api.read(`/fixes/${fix_id}/results`)).items).toMatchObject([
      { outcome: "applied", recovery: "running", diff: [{ path: "/card", after: "new" }] },
    ]);
  });
});
