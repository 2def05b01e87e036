import { beforeAll, describe, expect, test } from "vitest";
import { CONTEXT, expectProblem } from "../../support/api.ts";
import { anyDatabase } from "../../support/databases.ts";
import { useGuardedServer } from "../../support/keys.ts";
import { LARGE, rule } from "../../support/rules.ts";

describe("reviews that are reserved for a team", () => {
  const server = useGuardedServer(anyDatabase);
  type Holder = Awaited<ReturnType<typeof server.holder>>;
  let [admin, agent, finance, colleague, lead, outsider]: Holder[] = [];
  const gatedBy = (more) => [{ name: "draft" }, { name: "pay", hold: { at: "before", ...more } }];
  const stages = gatedBy({});
  const reserving = { team: "finance", reserved: true, escalate_to: "leads" };
  const toSum = (value) => [{ op: "replace", path: "/sum", value }];

  const refund = (sum, more = {}) =>
    agent.made("/reviews", { title: "Refund?", call: { name: "refund", arguments: { sum } }, ...more });
  const holdOf = async (id) => admin.read(`/reviews/${(await admin.read(`/sessions/${id}`)).review_id}`);
  async function atGate(sum, pipeline = "billing") {
    const start = { user_context: CONTEXT, pipeline, pipeline_version: "1", payload: { sum } };
    const { session_id } = await agent.made("/sessions", start);
    await agent.made(`/sessions/${session_id}/steps`, { agent: "draft", status: "passed" });
    return holdOf(session_id);
  }
  const seqOf = async ({ session_id }) => (await admin.read(`/sessions/${session_id}`)).seq;
  const decide = async (who, review, action, more = {}) =>
    who.post(`/reviews/${review.review_id}/decision`, { action, expected_seq: await seqOf(review), ...more });
  const change = async (who, review, more) =>
    who.post(`/sessions/${review.session_id}/changes`, { expected_seq: await seqOf(review), ...more });
  const triage = (who, { review_id }, more) => who.post("/triage", { review_ids: [review_id], ...more });
  const ok = async (reply) => expect((await reply).status, (await reply).text).toBeLessThan(300);
  async function refused(reply, words = "reserved for the team finance") {
    expectProblem(await reply, 403, "forbidden");
    expect((await reply).body.detail).toContain(words);
  }

  beforeAll(async () => {
    [admin, agent] = [await server.holder("admin"), await server.holder("agent")];
    [finance, colleague, lead, outsider] = await Promise.all([1, 2, 3, 4].map(() => server.holder("operator")));
    const teams = [
      { name: "finance", members: [finance.key_id, colleague.key_id] },
      { name: "leads", members: [lead.key_id] },
    ];
    await ok(admin.call("PUT", "/settings/teams", { teams }));
    await ok(admin.call("PUT", "/settings/rules", { rules: [rule("large", {}, LARGE.when, reserving)] }));
    await admin.made("/pipelines/billing/versions/1", { stages }, "PUT");
    await admin.made("/pipelines/billing/versions/2", { stages, migrate: { from: "1", patch: [] } }, "PUT");
    await admin.made("/pipelines/twice/versions/1", { stages, four_eyes: true }, "PUT");
  });

  test("teams are checked, audited and not saved over a newer change, and names in use are listed", async () => {
    const expected = await admin.read("/settings/teams");
    const save = (team, more = {}) =>
      admin.call("PUT", "/settings/teams", { teams: [...expected.teams, team], ...more });
    expectProblem(await save({ name: "leads", members: ["ann"] }), 422, "invalid_request", [
      "/teams/2/members/0",
      "/teams/2/name",
    ]);
    await ok(save({ name: "desk", members: [lead.key_id] }, { expected }));
    expectProblem(await save({ name: "other", members: [] }, { expected }), 409, "stale_setting");
    const [last] = (await admin.read("/audit?action=setting.changed")).items;
    expect(last.what).toBe(`added the team desk with ${lead.name} (${lead.key_id})`);
    await admin.made(
      "/pipelines/law/versions/1",
      { stages: [{ name: "a", hold: { at: "after", team: "legal" } }] },
      "PUT",
    );
    await refund(1, { team: "night" });
    expect((await outsider.read("/teams")).items).toEqual([
      { name: "desk", set_up: true, named_by: [] },
      { name: "finance", set_up: true, named_by: ["rule"] },
      { name: "leads", set_up: true, named_by: ["rule"] },
      { name: "legal", set_up: false, named_by: ["gate"] },
      { name: "night", set_up: false, named_by: ["review"] },
    ]);
  });

  test("nobody else has a way to decide one, or to change its session", async () => {
    const review = await atGate(50);
    await ok(triage(outsider, review, { ...reserving, due_at: "2099-01-02T03:04:05Z" }));
    expect((await admin.read("/audit?action=review.triaged")).items[0].what).toBe(
      "team finance, reserved, due Fri, 02 Jan 2099 03:04:05 GMT, escalate to leads on 1 review",
    );
    const { review_id, session_id, cause } = review;
    const expected_seq = review.session.seq;
    for (const who of [outsider, admin]) {
      for (const action of ["approve", "reject"]) await refused(decide(who, review, action));
      await refused(change(who, review, { patch: toSum(5) }));
      await refused(change(who, review, { revert_to: 0 }));
      await refused(who.post(`/reviews/${review_id}/claim`, { take_over: true }));
      await refused(who.post(`/sessions/${session_id}/cancel`, { expected_seq }));
      await refused(who.post(`/sessions/${session_id}/migrate`, { expected_seq, to: "2" }));
      await refused(who.post(`/sessions/${session_id}/fork`, { at: 0 }));
      const fix = await who.post("/fixes", { cause, review_ids: [review_id], action: "approve" });
      expect(fix.body.results).toMatchObject([
        { outcome: "refused", errors: [{ message: expect.stringContaining("The review is reserved") }] },
      ]);
      expect((await who.post("/claims", { session_id })).body.review).toBeNull();
    }
    const headFor = async (who) => (await who.trpc("sessions.head", "query", { session_id })).text();
    expect(await headFor(outsider)).toMatch(/barred\W+review/);
    expect(await headFor(finance)).toMatch(/^(?!.*barred).*review_ids/);
    const flag = await outsider.made(`/sessions/${session_id}/reviews`, { kind: "flagged", title: "Odd" });
    expect(await headFor(outsider)).toMatch(/barred\W+session/);
    await refused(decide(outsider, flag, "reject"));
    await ok(decide(outsider, flag, "approve"));
    for (const more of [{ clear: ["team"] }, { due_at: new Date().toISOString() }])
      await refused(triage(outsider, review, more));
    expect((await finance.post("/claims", { team: "finance", session_id })).body.review.review_id).toBe(review_id);
    await ok(decide(finance, review, "approve"));
  });

  test("nor has a session's user, and only an agent may take its question back", async () => {
    const call = { name: "refund", arguments: { sum: 5000 } };
    const send = (who, item, more) =>
      who.post("/sessions/chat/records", { items: [{ actor: "a", record: {}, ...item }], ...more });
    const questions = [{ key: "k", title: "Refund?", call, user_may_approve: true }];
    const { opened, seq } = (await send(agent, { questions }, { user_context: CONTEXT })).body;
    await refused(send(agent, { user_approves: [{ review_id: opened[0] }] }, { expected_seq: seq }));
    await refused(send(agent, { closes: ["k"], user_answers: opened }, { expected_seq: seq }));
    await refused(send(outsider, { closes: ["k"] }, { expected_seq: seq }));
    await ok(send(agent, { closes: ["k"] }, { expected_seq: seq }));
  });

  test("a stall that is reserved still ends when its run is heard of", async () => {
    const items = [{ actor: "a", record: {} }];
    await ok(outsider.post("/sessions/quiet/records", { items, user_context: CONTEXT, stalled_after_ms: 1 }));
    await expect.poll(async () => (await admin.read("/sessions/quiet")).status, { timeout: 20_000 }).toBe("waiting");
    const stall = await holdOf("quiet");
    expect(stall).toMatchObject({ kind: "stalled", reserved: true });
    await ok(outsider.post("/sessions/quiet/heartbeat"));
    expect((await admin.read(`/reviews/${stall.review_id}`)).status).toBe("decided");
  });

  test("a kept handoff is attached or dismissed only by a member", async () => {
    const kept = (await agent.post("/handoffs", { payload: { sum: 1 } })).body;
    expectProblem(await triage(outsider, kept, { reserved: true }), 422, "invalid_request", ["/reserved"]);
    await ok(triage(outsider, kept, { team: "finance", reserved: true }));
    await refused(outsider.post(`/reviews/${kept.review_id}/attach`, { user_context: CONTEXT }));
    await refused(outsider.post(`/reviews/${kept.review_id}/decision`, { action: "reject" }));
    await ok(finance.post(`/reviews/${kept.review_id}/decision`, { action: "reject" }));
  });

  test("under four eyes both people are members", async () => {
    const review = await atGate(5000, "twice");
    await refused(decide(outsider, review, "approve"));
    const { approval_id } = (await decide(finance, review, "approve")).body;
    const path = `/sessions/${review.session_id}/approvals/${approval_id}`;
    await refused(outsider.post(path, {}));
    await refused(outsider.post(`${path}/dismiss`, {}));
    await ok(colleague.post(path, {}));
  });

  test("an edit cannot bring a small sum up to what a rule reserves", async () => {
    const [call, gate] = [await refund(500), await atGate(500)];
    const byRule = "The rule large reserves these values for the team finance";
    for (const sum of [5000, "5000"]) await refused(decide(outsider, call, "approve", { answer: { sum } }), byRule);
    await refused(decide(outsider, gate, "approve", { patch: toSum(5000) }), byRule);
    await ok(decide(outsider, call, "approve", { answer: { sum: 999 } }));
    await ok(decide(finance, await refund(500), "approve", { answer: { sum: 5000 } }));

    await ok(change(outsider, gate, { patch: toSum(5000) }));
    expect(await holdOf(gate.session_id)).toMatchObject({ ...reserving, ruling: { routed_by: "large" } });
    await refused(decide(outsider, gate, "approve"));
    // As if the process had ended before it sent the review on.
    const sql = "UPDATE reviews SET team = NULL, reserved = false, routed_by = NULL WHERE review_id = $1";
    await server.runtime().database.pool.query(sql, [gate.review_id]);
    await refused(decide(outsider, gate, "approve"), byRule);
  });

  test("nor can an edit after the yes, of a field that the gate does not show", async () => {
    await admin.made("/pipelines/brief/versions/1", { stages: gatedBy({ show: ["/to"] }) }, "PUT");
    const [small, large] = [await atGate(500, "brief"), await atGate(1000, "brief")];
    await ok(decide(outsider, small, "approve"));
    await ok(decide(finance, large, "approve"));
    for (const review of [small, large])
      await refused(change(outsider, review, { patch: toSum(5000) }), "The rule large reserves these values");
    await ok(change(outsider, small, { patch: toSum(600) }));
    await ok(change(outsider, large, { patch: [{ op: "add", path: "/memo", value: "Soon" }] }));
    await ok(change(finance, small, { patch: toSum(5000) }));
  });

  test("a migration to a version whose gate is reserved reserves the review that waits", async () => {
    await admin.made("/pipelines/growing/versions/1", { stages }, "PUT");
    await admin.made("/pipelines/growing/versions/2", { stages: gatedBy(reserving) }, "PUT");
    const review = await atGate(5, "growing");
    await ok(outsider.post(`/sessions/${review.session_id}/migrate`, { to: "2", expected_seq: await seqOf(review) }));
    await refused(decide(outsider, review, "approve"));
    expect(await holdOf(review.session_id)).toMatchObject(reserving);
  });

  test("only a member has a reserved call run a second time, or a lapsed yes given again", async () => {
    const request = { key: "k", call: { name: "pay", arguments: { sum: 5 } }, in_doubt_after_ms: 0, ...reserving };
    const ask = async () => (await agent.post("/calls", request)).body;
    await ok(decide(finance, await ask(), "approve"));
    expect((await ask()).status).toBe("run");
    await refused(decide(outsider, await ask(), "retry"));

    const gate = await atGate(5);
    await ok(triage(outsider, gate, reserving));
    await ok(decide(finance, gate, "approve"));
    await agent.made(`/sessions/${gate.session_id}/steps`, { agent: "pay", status: "failed" });
    await ok(decide(outsider, await holdOf(gate.session_id), "retry", { patch: toSum(900) }));
    await refused(decide(outsider, await holdOf(gate.session_id), "approve"));
  });

  test("an admin can send one elsewhere, and the rule then has no more say", async () => {
    const review = await atGate(5000);
    await ok(triage(admin, review, { team: "leads" }));
    expect(await holdOf(review.session_id)).toMatchObject({ team: "leads", reserved: true, escalate_to: null });
    await refused(decide(finance, review, "approve"), "the team leads");
    await ok(decide(lead, review, "approve"));
  });

  test("one from triage or an escalation holds when a revert, a fork or an edit brings the hold back", async () => {
    const first = await atGate(5);
    const { session_id } = first;
    await ok(triage(outsider, first, { ...reserving, due_at: "2020-01-01T00:00:00Z" }));
    const escalated = { team: "leads", reserved: true, escalation: { from: "finance" } };
    await expect.poll(() => holdOf(session_id), { timeout: 20_000 }).toMatchObject(escalated);
    await ok(decide(finance, first, "reject"));
    const fork = await outsider.made(`/sessions/${session_id}/fork`, { at: 1 });
    expect(await holdOf(fork.session_id)).toMatchObject(escalated);
    await ok(change(outsider, first, { revert_to: 0 }));
    await agent.made(`/sessions/${session_id}/steps`, { agent: "draft", status: "passed" });
    const again = await holdOf(session_id);
    await refused(decide(outsider, again, "approve"), "the teams finance and leads");
    await ok(decide(lead, again, "approve"));
    await ok(change(outsider, first, { patch: toSum(6) }));
    expect(await holdOf(session_id)).toMatchObject(escalated);
  });
});
