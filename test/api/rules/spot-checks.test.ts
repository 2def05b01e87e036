import { expect, test, vi } from "vitest";
import { createClient } from "../../../sdk/client.ts";
import { CONTEXT, eachServer, expectProblem } from "../../support/api.ts";
import { rule, SMALL, upTo } from "../../support/rules.ts";
import { batchOf, chat, newTraceId, says, spanOf } from "../../support/spans.ts";

const results = (name, match?, when?, then = {}) => ({
  ...rule(name, match, when, { spot_check: 1, ...then }),
  on: "completed",
});

eachServer("spot checks", (api) => {
  const save = (...rules) => api.must(200, api.put("/settings/rules", { rules }));
  const checksOf = (id) => api.all(`/spot-checks?session_id=${id}`);
  const finish = ({ check_id }, finding) => api.post(`/spot-checks/${check_id}/finish`, finding);
  const statusOf = async ({ check_id }) => (await api.read(`/spot-checks/${check_id}`)).status;
  const takeBack = ({ session_id, mark_id }) =>
    api.must(204, api.call("DELETE", `/sessions/${session_id}/marks/${mark_id}`));
  async function run(payload = {}, more = {}) {
    const id = await api.start({ payload, ...more });
    await api.pass(id, "search");
    await api.pass(id, "reply", undefined, { done: true });
    return id;
  }

  test("with no rule, the step that completes a session is one statement", async () => {
    const id = await api.start();
    const asked = vi.spyOn(api.runtime().database.pool, "query");
    await api.pass(id, "reply", undefined, { done: true });
    const own = asked.mock.calls.filter((call) => /commit_group|xmin::text AS stamp/.test(String(call[0])));
    asked.mockRestore();
    expect(own).toHaveLength(1);
    expect(await checksOf(id)).toEqual([]);
  });

  test("the first rule that fits or cannot be judged takes a session, as the rules stand at its commit", async () => {
    const earlier = await run({ sum: 5 });
    await save(
      results("other", { pipeline: "other" }),
      results("small", {}, upTo(50), { team: "quality" }),
      results("rare", {}, upTo(500), { spot_check: 1e-12 }),
      results("rest"),
    );
    const ids = [await run({ sum: 5 }), await run({ sum: "5" }), await run({ sum: 100 }), await run({ sum: 900 })];
    const taken = async (id) => (await checksOf(id)).map((check) => check.rule);
    expect(await Promise.all(ids.map(taken))).toEqual([["small"], ["small"], [], ["rest"]]);
    expect(await api.session(ids[0])).toMatchObject({ status: "completed", seq: 2, review_id: null });
    expect((await api.all("/spot-checks?team=quality&status=open")).length).toBe(2);
    expect(await api.all("/spot-checks?rule=rest")).toMatchObject([{ session_id: ids[3], seq: 2, review_id: null }]);
    expect(await api.all("/reviews?status=open")).toEqual([]);

    await api.decided((await api.open(earlier, { kind: "flagged", title: "Odd" })).review_id, "approve");
    expect([(await api.session(earlier)).status, await taken(earlier)]).toEqual(["completed", []]);
    // As another replica would, unknown to this one.
    await api.runtime().database.pool.query("DELETE FROM settings WHERE name = 'rules'");
    expect(await taken(await run())).toEqual([]);
  });

  test("a share takes about that many", async () => {
    await save(results("quarter", {}, undefined, { spot_check: 0.25 }));
    const done = { agent: "a", status: "passed", done: true };
    await Promise.all(
      Array.from({ length: 60 }, async (_, n) =>
        api.must(201, api.post(`/sessions/${await api.start({ session_id: `share-${n}` })}/steps`, done)),
      ),
    );
    expect(Math.abs((await api.all("/spot-checks?rule=quarter")).length - 15)).toBeLessThan(8);
  });

  test("a decision, a trace, a call and a graph complete a session too, and an import does not", async () => {
    await save(results("all"));
    const asked = await api.must(201, api.post("/reviews", { title: "Go on?" }));
    expect(await checksOf(asked.session_id)).toEqual([]);
    await api.decided(asked.review_id, "approve");
    const [decided] = await checksOf(asked.session_id);
    expect((await finish(decided, { status: "right" })).body.mark).toMatchObject({ seq: decided.seq, agent: "api" });

    const attributes = chat([says("user", "Hello")], says("assistant", "Hi"));
    const before = await api.all("/spot-checks?rule=all");
    await api.must(200, api.post("/traces", batchOf([spanOf(newTraceId(), { id: 1, at: [0, 5], attributes })])));
    const steps = [{ agent: "a", status: "passed" }];
    const old = { session: { session_id: "old", user_context: CONTEXT }, steps, complete: true };
    expect(await api.must(201, api.post("/imports", old))).toMatchObject({ status: "completed" });
    expect((await api.all("/spot-checks?rule=all")).length).toBe(before.length + 1);

    for (const key of ["one", "two"]) {
      const call = { session_id: "calls", key, when: false, call: { name: "pay", arguments: {} } };
      const { call_id } = await api.must(200, api.post("/calls", call));
      await api.must(200, api.post(`/sessions/calls/calls/${call_id}/result`, { result: 1 }));
    }
    expect(await checksOf("calls")).toMatchObject([{ seq: (await api.session("calls")).seq }]);

    for (const [id, parent] of [["c"], ["d", "c"]]) {
      const saved = { op: "checkpoint", ns: "", checkpoint: { v: 4 }, metadata: {}, id, parent, new_versions: ["x"] };
      const saves = [{ ...saved, channels: [{ channel: "x", value: id }] }];
      await api.post("/threads/graph/saves", { user_context: CONTEXT, saves });
    }
    expect(await checksOf("graph")).toMatchObject([{ seq: 2 }]);
  });

  test("one that completes again is listed once, and nobody finishes it for a result that they did not see", async () => {
    await save(results("again"));
    const id = await run();
    const { spotChecks } = createClient({ url: api.url() });
    const [seen] = await checksOf(id);
    await api.must(200, api.change(id, { revert_to: 1 }));
    await api.pass(id, "reply", undefined, { done: true });
    await expect(spotChecks.finish(seen, { status: "right" })).rejects.toMatchObject({ code: "stale_seq" });
    const finished = await spotChecks.finish(await spotChecks.get(seen.check_id), { status: "right" });
    expect(finished).toMatchObject({ status: "right", mark: { seq: 4, agent: "reply", label: "looks right" } });
    expect((await spotChecks.list({ session_id: id, status: "right" })).items).toEqual([finished]);
  });

  test("an approval's check ends in one mark on the decision, and taking that back reopens it", async () => {
    await save(rule("small", SMALL.match, SMALL.when, { ...SMALL.then, spot_check: 1 }));
    const refund = (sum) =>
      api.must(201, api.post("/reviews", { title: "Refund?", call: { name: "refund", arguments: { sum } } }));
    const large = await refund(90);
    await api.decided(large.review_id, "approve");
    expect(await checksOf(large.session_id)).toEqual([]);
    const { session_id, review_id, decision } = await refund(12);
    const [check] = await checksOf(session_id);
    expect(check).toMatchObject({ status: "open", review_id, seq: decision.seq, title: "Refund?" });
    expect(check.preview).toContain("12");

    const both = await Promise.all(["a", "b"].map((label) => finish(check, { status: "wrong", label })));
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
    const marks = await api.all(`/marks?session_id=${session_id}`);
    expect(marks).toMatchObject([{ seq: decision.seq, agent: "rule: small" }]);
    expect((await api.all(`/audit?session_id=${session_id}`)).map(({ what }) => what).slice(0, 2)).toEqual([
      "find an approval wrong, in a spot check of the rule small",
      `mark the decision of rule: small at checkpoint ${decision.seq}`,
    ]);
    const relabelled = await api.must(
      201,
      api.post(`/sessions/${session_id}/marks`, { seq: decision.seq, label: "c" }),
    );
    await takeBack(marks[0]);
    expect(await statusOf(check)).toBe("wrong");
    await takeBack(relabelled);
    expect(await statusOf(check)).toBe("open");
    expect((await api.session(session_id)).seq).toBe(decision.seq);
  });

  test("Insights counts each rule's findings, and what looks right is no mistake", async () => {
    const pipeline = await api.pipeline({});
    await save(results("counted", { pipeline }));
    for (let n = 0; n < 3; n++) await run({}, { pipeline });
    const [right, wrong, open] = await api.all(`/spot-checks?pipeline=${pipeline}`);
    for (const [finding, path] of [
      [{ status: "right", label: "slow" }, "/label"],
      [{ status: "wrong", label: "looks right" }, "/label"],
      [{ status: "wrong", seq: 9 }, "/seq"],
      [{ status: "open" }, "/status"],
    ])
      expectProblem(await finish(open, finding), 422, "invalid_request", [path]);
    expectProblem(await finish({ check_id: "spot_0" }, { status: "right" }), 404, "not_found");
    await api.must(200, finish(right, { status: "right" }));
    await api.must(200, finish(wrong, { status: "wrong", seq: 1 }));
    expect(await api.all(`/spot-checks?pipeline=${pipeline}&status=wrong`)).toMatchObject([
      { check_id: wrong.check_id },
    ]);
    expect(await api.read(`/insights?pipeline=${pipeline}`)).toMatchObject({
      spot_checks: { by_rule: [{ rule: "counted", open: 1, right: 1, wrong: 1 }] },
      marks: { total: 1, by_agent_and_label: [{ agent: "search", label: "the mistake is here" }] },
    });
  });
});
