import { beforeAll, expect, test } from "vitest";
import { escalateOverdue } from "../../../server/teams/escalation.ts";
import { useServer } from "../../support/api.ts";
import { eachDatabase } from "../../support/databases.ts";
import { at, calls, environment, until } from "../../support/receivers.ts";
import { rule, SMALL } from "../../support/rules.ts";

eachDatabase("teams' queues and messages", (fresh) => {
  const api = useServer(fresh, environment);
  const ask = (more, sum = 100) =>
    api.must(201, api.post("/reviews", { title: "Refund?", call: { name: "refund", arguments: { sum } }, ...more }));
  const sql = async (text, ...values) => (await api.runtime().database.pool.query(text, values)).rows;
  const triage = (reviews, more) =>
    api.must(200, api.post("/triage", { review_ids: reviews.map(({ review_id }) => review_id), ...more }));
  const idsIn = async (query) => (await api.all(`/reviews?limit=1&${query}`)).map(({ review_id }) => review_id);
  const told = async ({ review_id }) =>
    (
      await sql(
        "SELECT concat_ws(' ', name, event, team) AS line FROM outbox JOIN destinations USING (destination_id) WHERE review_id = $1",
        review_id,
      )
    )
      .map(({ line }) => line)
      .sort();
  const [PAST, FUTURE] = ["2020-01-01T00:00:00Z", "2999-01-01T00:00:00Z"];

  beforeAll(async () => {
    await api.must(200, api.put("/settings/allowed-targets", { allowed: ["127.0.0.1"] }));
    for (const [name, teams] of Object.entries({ all: [], finance: ["finance"], leads: ["leads"] })) {
      const events = ["review.opened", "review.overdue"];
      await api.must(
        201,
        api.post("/destinations", {
          kind: "slack",
          name,
          target: at(`/teams/${name}`),
          events,
          teams,
          gather_seconds: 3600,
        }),
      );
    }
  });

  test("an overdue review goes to the next team, and stays in the first one's view", async () => {
    const review = await ask({ team: "finance", escalate_to: "leads", assigned_to: "ann", due_at: FUTURE });
    const own = await ask({ team: "finance", priority: "low" });
    await escalateOverdue(api.runtime());
    expect(await idsIn("team=leads")).toEqual([]);
    await triage([review], { due_at: PAST });
    await until(async () => expect(await idsIn("status=open&team=leads")).toEqual([review.review_id]));
    expect(await idsIn("status=open&team=finance")).toEqual([review.review_id, own.review_id]);
    expect((await api.read("/causes?team=leads")).items).toMatchObject([{ count: 1 }]);
    const fix = { cause: review.cause, team: "leads", action: "reject", dry_run: true };
    expect((await api.post("/fixes", fix)).body.results).toMatchObject([{ review_id: review.review_id }]);
    expect(await told(review)).toEqual([
      "all review.opened finance",
      "all review.overdue finance",
      "finance review.opened finance",
      "finance review.overdue finance",
      "leads review.escalated leads",
    ]);
    expect(await api.all("/audit?action=review.escalated")).toMatchObject([
      {
        actor: "holdshort",
        review_id: review.review_id,
        what: "escalate from finance to leads, no longer assigned to ann",
      },
    ]);
    expect((await api.post("/claims", { team: "leads" })).body.review).toMatchObject({
      escalation: { from: "finance" },
    });
    await api.decided(review.review_id, "approve");
    expect(await idsIn("status=decided&team=finance")).toEqual([review.review_id]);
  });

  test("a team hears of what triage sends it, in a message of its own that leads to its view", async () => {
    const reviews = [await ask({}), await ask({})];
    await triage(reviews, { team: "leads" });
    expect(await told(reviews[0])).toEqual(["all review.opened", "leads review.opened leads"]);
    await sql("UPDATE destinations SET gather_seconds = 0");
    const textsOf = (name) => calls.filter(({ path }) => path === `/teams/${name}`).map(({ json }) => json.text);
    await until(() => expect([textsOf("leads").length, textsOf("all").length]).toEqual([2, 3]));
    expect(textsOf("leads")).toEqual([
      expect.stringMatching(/^Review escalated to leads\n/),
      expect.stringMatching(/^2 reviews of one cause opened for leads\n.*\/reviews\?team=leads&amp;cause=/s),
    ]);
  });

  test("triage moves the escalation of a gate whose own deadline stays", async () => {
    const hold = { at: "before", deadline_ms: 3_600_000, default: "reject", team: "desk", escalate_to: "night" };
    const id = await api.start({ pipeline: await api.pipeline({ stages: [{ name: "pay", hold }] }) });
    const review = await api.read(`/reviews/${(await api.session(id)).review_id}`);
    expect(await triage([review], { due_at: PAST })).toEqual({ changed: 1, deadlines_kept: 1 });
    await until(async () => expect(await idsIn("status=open&team=night")).toEqual([review.review_id]));
  });

  test("Insights counts what people decided in time, and leaves out what rules decided", async () => {
    await api.put("/settings/rules", {
      rules: [SMALL, rule("rest", {}, undefined, { team: "desk", due_in_ms: 3_600_000 })],
    });
    const pipeline = "timed";
    const [early, late, overdue] = [await ask({ pipeline }), await ask({ pipeline }), await ask({ pipeline })];
    await ask({ pipeline });
    expect((await ask({ pipeline, due_at: FUTURE }, 5)).status).toBe("decided");
    await triage([late, overdue], { due_at: PAST, escalate_to: "night" });
    await escalateOverdue(api.runtime());
    for (const { review_id } of [early, late]) await api.decided(review_id, "approve");
    const counts = { in_time: 1, late: 1, overdue: 1 };
    expect(await api.read(`/insights?pipeline=${pipeline}`)).toMatchObject({
      decisions: { count: 2 },
      in_time: { ...counts, by_team: [{ team: "desk", ...counts }] },
    });
  });
});
