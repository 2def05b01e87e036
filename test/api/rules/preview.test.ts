import { beforeEach, expect, test } from "vitest";
import { createClient } from "../../../sdk/client.ts";
import { previewRules } from "../../../server/rules/preview.ts";
import { CONTEXT, eachServer, expectProblem } from "../../support/api.ts";
import { LARGE, rule, SMALL, upTo } from "../../support/rules.ts";

eachServer("a preview of rules", (api) => {
  const sql = (text, ...values) => api.runtime().database.pool.query(text, values);
  const save = (...rules) => api.must(200, api.put("/settings/rules", { rules }));
  const preview = (...rules) => createClient({ url: api.url() }).rules.preview({ rules });
  const anySmall = rule("any small", {}, upTo(50), { action: "approve" });
  const deeds = ({ disagreements }) => disagreements.map(({ did, preview }) => `${did}: ${preview}`);

  async function refund(values, action?, more?) {
    const call = { name: "refund", arguments: values };
    const review = await api.must(201, api.post("/reviews", { title: "Refund?", call }));
    if (action) await api.must(200, api.decide(review.review_id, action, more, { "Holdshort-Actor": "Ann" }));
    return review;
  }
  const gated = (hold = {}, more = {}) =>
    api.pipeline({ stages: [{ name: "draft" }, { name: "pay", hold: { at: "before", ...hold } }], ...more });
  async function atGate(pipeline, sum, action?, more?) {
    const id = await api.start({ pipeline, payload: { sum: 7777 } });
    await api.pass(id, "draft", { sum });
    const { review_id } = await api.session(id);
    if (action) await api.decided(review_id, action, more);
    return id;
  }
  const setSum = (value) => ({ patch: [{ op: "replace", path: "/sum", value }] });
  // Each becomes a minute of one day, in the order of their opening, so that no test straddles midnight.
  const onOneDay = (ids, day) =>
    sql(
      `UPDATE reviews SET created_at = $2::timestamptz + array_position($1::text[], review_id::text) * interval '1 minute'
       WHERE review_id = ANY ($1)`,
      ids,
      `${day}T00:00:00Z`,
    );

  beforeEach(async () => {
    await save();
    await sql("UPDATE reviews SET section = 1, rule = NULL");
  });

  test("counts what each rule would have taken, names each disagreement, and is what the rules then do", async () => {
    const denied = await refund({ sum: 10, password: "hunter2-hunter2" }, "skip");
    await refund({ sum: 11 }, "approve", { answer: { sum: 900 } });
    await refund({ sum: 12 }, "approve", { answer: "Paid by hand" });
    await refund({ sum: 13 }, "approve", { answer: { sum: 13 } });
    await api.must(200, api.post(`/sessions/${(await refund({ sum: 14 })).session_id}/cancel`, {}));
    await refund({ sum: 15 });
    await refund({ sum: "16" });
    await refund({ sum: 600 }, "approve");
    await refund({ sum: 601 }, "reject");
    await refund({ sum: 1000 }, "skip");
    const rules = [SMALL, LARGE, rule("rest", { call: "refund" }, undefined, { action: "deny" })];

    const tried = await preview(...rules);
    const [small, , rest] = tried.rules;
    expect(tried).toMatchObject({ looked_at: 10, since: denied.created_at, cut: false });
    expect(tried.rules).toMatchObject([
      { name: "small", decided: 6, unjudged: 1, agreed: 1, disagreed: 3, open: 1, not_by_people: 1 },
      { name: "large", decided: 0, routed: 1, also_routed: 1, disagreed: 0 },
      { name: "rest", decided: 2, agreed: 1, disagreed: 1 },
    ]);
    expect(deeds(small)).toEqual(["answered: Sum 12", "edited: Sum 900", "denied: Sum 10 · Password [masked]"]);
    expect(small.disagreements[2]).toMatchObject({ review_id: denied.review_id, title: "Refund?", actor: "Ann" });
    expect(deeds(rest)).toEqual(["approved: Sum 600"]);
    expect(await api.read("/settings/rules")).toEqual({ rules: [] });

    await save(...rules);
    for (const sum of [10, 11, "16", 600, 1000]) await refund({ sum });
    expect((await preview(...rules)).rules[0]).toMatchObject({ decided: 8, agreed: 1, not_by_people: 3 });
    expect((await api.read("/insights")).rules.by_rule).toEqual([
      { rule: "small", total: 3, open: 1, approved: 2, denied: 0, routed: 0, unjudged: 1, capped: 0, left: 0 },
      { rule: "large", total: 1, open: 1, approved: 0, denied: 0, routed: 1, unjudged: 0, capped: 0, left: 0 },
      { rule: "rest", total: 1, open: 0, approved: 0, denied: 1, routed: 0, unjudged: 0, capped: 0, left: 0 },
    ]);
    expect((await api.all("/reviews?status=decided&rule=small")).map(({ preview }) => preview).sort()).toEqual([
      "Sum 10",
      "Sum 11",
    ]);
  });

  test("judges a gate on the payload that it opened on", async () => {
    const pipeline = await gated();
    await api.pass(await atGate(pipeline, 20, "approve"), "pay", { sum: 9000 });
    await atGate(pipeline, 21, "approve", setSum(800));
    await atGate(pipeline, 900, "approve", setSum(22));
    await atGate(pipeline, 23, "reject");
    const late = await atGate(pipeline, 24);
    await api.must(
      200,
      api.decide((await api.session(late)).review_id, "reject", {}, { "Holdshort-Actor": "deadline" }),
    );
    await atGate(await gated({}, { four_eyes: true }), 25);
    await api.must(201, api.post(`/sessions/${await atGate(pipeline, 26)}/fork`, {}));

    const [small] = (await preview(anySmall)).rules;
    expect(small).toMatchObject({ decided: 5, left: 2, agreed: 1, open: 1, not_by_people: 1, unjudged: 0 });
    expect(deeds(small)).toEqual(["denied: Sum 23", "edited: Sum 800"]);
  });

  test("sees an edit of a draft, which is in its decision alone", async () => {
    for (const more of [{}, setSum(45)]) {
      const id = await api.start();
      await api.must(201, api.post(`/sessions/${id}/proposals`, { agent: "writer", output: { sum: 30 } }));
      await api.decided((await api.session(id)).review_id, "approve", more);
    }
    const [small] = (await preview(anySmall)).rules;
    expect([small.agreed, ...deeds(small)]).toEqual([1, "edited: Sum 45"]);
  });

  test("routes failures and kept handoffs by their payloads, and leaves imports out", async () => {
    await api.fail(await api.start({ payload: { sum: 5 } }), "a");
    await api.must(422, api.post("/handoffs", { payload: { sum: 5 } }));
    await api.must(422, api.post("/handoffs", { payload: { sum: 500 } }));
    const steps = [{ agent: "a", status: "failed", error: { message: "long ago" } }];
    const session = { session_id: "imported", user_context: CONTEXT, payload: { sum: 5 } };
    expect((await api.must(201, api.post("/imports", { session, steps }))).review_id).not.toBeNull();
    expect(await preview(anySmall, rule("desk", {}, upTo(50), { team: "desk" }))).toMatchObject({
      looked_at: 3,
      rules: [{ decided: 0 }, { routed: 2, unjudged: 0 }],
    });
  });

  test("fills a cap from the start of each day, and says where it was cut", async () => {
    const ids = [];
    for (const sum of [1, 2, 3, 4]) ids.push((await refund({ sum }, "skip")).review_id);
    await onOneDay(ids.slice(0, 3), "2026-03-01");
    await onOneDay(ids.slice(3), "2026-03-02");
    const capped = { ...SMALL, then: { action: "approve", daily_cap: 2 } };
    const [small] = (await preview(capped)).rules;
    expect(small).toMatchObject({ decided: 3, capped: 1, disagreed: 4 });
    expect(small.disagreements.map(({ past_cap }) => past_cap)).toEqual([false, true, false, false]);

    const within = (most) =>
      previewRules(api.runtime(), [SMALL], new AbortController().signal, {
        reviews: 4,
        bytes: 1e6,
        listed: 9,
        ...most,
      });
    expect(await within({})).toMatchObject({ looked_at: 4, cut: false });
    expect(await within({ bytes: 1 })).toMatchObject({ looked_at: 1, cut: true });
    expect(await within({ reviews: 2, listed: 1 })).toMatchObject({
      looked_at: 2,
      since: "2026-03-01T00:03:00.000Z",
      cut: true,
      rules: [{ disagreed: 2, disagreements: [{ review_id: ids[3] }] }],
    });
  });

  test.each(["dry_run=true", "dry_run", "dry_run=1"])("?%s is refused, and saves nothing", async (query) => {
    expectProblem(await api.put(`/settings/rules?${query}`, { rules: [SMALL] }), 422, "invalid_request", ["/dry_run"]);
    expect(await api.read("/settings/rules")).toEqual({ rules: [] });
  });
});
