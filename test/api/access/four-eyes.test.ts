import { expect, test } from "vitest";
import { createClient } from "../../../sdk/index.ts";
import { revokeKey } from "../../../server/access/keys/keys.ts";
import { SYSTEM } from "../../../server/caller.ts";
import { firstAdmin } from "../../support/accounts.ts";
import { CONTEXT, eachServer, expectProblem } from "../../support/api.ts";
import { eachDatabase } from "../../support/databases.ts";
import { useGuardedServer } from "../../support/keys.ts";

const by = (actor) => ({ "holdshort-actor": encodeURIComponent(actor) });
const set = (value) => [{ op: "add", path: "/sum", value }];
const GATED = [{ name: "pay", hold: "before" }];

eachServer("four eyes", (api) => {
  async function guarded(stages: object[] = GATED) {
    const pipeline = await api.pipeline({ four_eyes: true, stages });
    const id = await api.start({ pipeline });
    const { review_id } = await api.session(id);
    const first = async (actor, action, more = {}, review = review_id) =>
      (await api.must(409, api.decide(review, action, more, by(actor)))).approval_id;
    return {
      id,
      pipeline,
      review_id,
      first,
      approve: (actor, sum) => first(actor, "approve", { patch: set(sum), note: `Note of ${actor}` }),
      confirm: (actor, approval, body?) => api.post(`/sessions/${id}/approvals/${approval}`, body, by(actor)),
      standing: async () => (await api.read(`/sessions/${id}/approvals`)).items.map(({ approval_id }) => approval_id),
      audited: async () =>
        (await api.read(`/audit?session_id=${id}`)).items
          .reverse()
          .map(({ actor, action, why }) => [actor, action, why]),
    };
  }

  test("a correction replaces its giver's approval, and the second person is audited with their own note", async () => {
    const { id, approve, confirm, standing, audited } = await guarded();
    const [wrong, other, right] = [await approve("one", 9000), await approve("three", 7), await approve("one", 90)];
    expect(await standing()).toEqual([other, right]);
    expectProblem(await confirm("two", wrong), 404, "not_found");

    const { audit } = createClient({ url: api.url(), actor: "two" });
    const session = await audit.approveAsSecond({ session_id: id, approval_id: right }, { note: "Checked" });
    expect([session.payload, session.decision.note]).toEqual([{ sum: 90 }, "Checked"]);
    expect((await audited()).slice(-3)).toEqual([
      ["one", "approval.given", "Note of one"],
      ["two", "session.edited", "Checked"],
      ["two", "review.decided", "Checked"],
    ]);
  });

  test("an edit corrects a decision too, while decisions on two branches stand side by side", async () => {
    const parallel = ["left", "right"].map((name) => ({ name, hold: "before" }));
    const { id, first, standing } = await guarded([{ name: "fork", parallel }]);
    const both = [];
    for (const review of (await api.session(id)).review_ids) both.push(await first("one", "approve", {}, review));
    expect(await standing()).toEqual([both[0], both[1]]);
    const edit = await api.post(`/sessions/${id}/changes`, { expected_seq: 0, patch: set(90) }, by("one"));
    expect(await standing()).toEqual([edit.body.approval_id]);
  });

  test("the agent gets the reason that the first person gave for a denial", async () => {
    const { first, confirm, audited } = await guarded();
    const session = await api.must(200, confirm("two", await first("one", "skip", { note: "Not our customer" })));
    expect(session.decision.note).toBe("Not our customer");
    expect((await audited()).at(-1)).toEqual(["two", "review.decided", null]);
  });

  test("an approval is withdrawn by its giver or declined by another, and leaves the queue's view", async () => {
    const { id, pipeline, review_id, approve, confirm, audited } = await guarded();
    await api.start({ pipeline });
    const waiting = async () =>
      (await api.read(`/reviews?view=second_person&pipeline=${pipeline}`)).items.map((review) => review.review_id);
    for (const [actor, outcome] of [
      ["one", "withdrawn"],
      ["two", "declined"],
    ]) {
      const approval = { session_id: id, approval_id: await approve("one", 5) };
      expect(await waiting()).toEqual([review_id]);
      const { audit } = createClient({ url: api.url(), actor });
      expect(await audit.dismissApproval(approval, { note: "Too much" })).toEqual({ outcome });
      expect((await audited()).at(-1)).toEqual([actor, `approval.${outcome}`, "Too much"]);
      expect(await waiting()).toEqual([]);
      expectProblem(await confirm("three", approval.approval_id), 404, "not_found");
      await expect(audit.dismissApproval(approval)).rejects.toMatchObject({ code: "not_found" });
    }
    expect(await api.session(id)).toMatchObject({ seq: 0, status: "waiting" });
    await api.must(409, api.change(id, { patch: set(1) }));
    expect(await waiting()).toEqual([review_id]);
  });

  test("a review that has a first approval is next for others, and not for its giver", async () => {
    const { pipeline, review_id, approve } = await guarded();
    const next = async (actor) => (await api.post("/claims", { pipeline }, by(actor))).body.review?.review_id;
    expect(await next("one")).toBe(review_id);
    await approve("one", 5);
    expect([await next("one"), await next("two")]).toEqual([undefined, review_id]);
  });

  test("a kept handoff waits for a second person in the queue, and is attached when they confirm", async () => {
    const { id, confirm } = await guarded([{ name: "quote" }, ...GATED]);
    const { review_id } = (await api.post("/handoffs?to=pay", { sum: 90 })).body;
    const { approval_id } = await api.must(
      409,
      api.post(`/reviews/${review_id}/attach`, { session_id: id }, by("one")),
    );
    expect((await api.read("/reviews?view=second_person&kind=broken_handoff")).items).toMatchObject([{ review_id }]);
    expect((await api.must(200, confirm("two", approval_id))).payload).toEqual({ sum: 90 });
  });

  test("a fix whose approval was corrected is not credited with the correction", async () => {
    const { review_id, approve, confirm } = await guarded();
    const { cause } = await api.read(`/reviews/${review_id}`);
    const { fix_id, results } = (
      await api.post("/fixes", { cause, review_ids: [review_id], action: "approve", patch: set(9000) }, by("one"))
    ).body;
    expect(results[0].approval_id).toMatch(/^apr_/);
    const correction = await approve("one", 90);
    expect((await api.read(`/fixes/${fix_id}`)).counts.first_approved).toBeUndefined();
    await api.must(200, confirm("two", correction));
    expect((await api.read(`/fixes/${fix_id}`)).counts).toMatchObject({ applied: 0, refused: 1 });
  });

  test("two browsers without names hold their own claims, and are one person", async () => {
    const { review_id, approve, confirm } = await guarded();
    const [one, two] = ["operator #10001", "operator #10002"];
    await api.must(200, api.post(`/reviews/${review_id}/claim`, {}, by(one)));
    expectProblem(await api.post(`/reviews/${review_id}/claim`, {}, by(two)), 409, "already_claimed");
    const approval = await approve(one, 5);
    expect(await approve(two, 5)).toBe(approval);
    for (const actor of [two, "operator"]) expectProblem(await confirm(actor, approval), 409, "second_person_needed");
  });

  test("two people who would leave different results on a branch have not approved the same thing", async () => {
    const parallel = [{ name: "left", output: { properties: { sum: { type: "number" } } } }, { name: "right" }];
    const { id, first } = await guarded([{ name: "fork", parallel }]);
    const { review_id } = (await api.step(id, "left", { output: { sum: "many" } })).body;
    const mended = (sum) => ({ mend_output: { patch: set(sum) } });
    await first("one", "approve", mended(90), review_id);
    await first("two", "approve", mended(9000), review_id);
    const { items } = await api.read(`/sessions/${id}/approvals`);
    expect(items.map(({ diff }) => diff)).toMatchObject([[{ after: 90 }], [{ after: 9000 }]]);
    await api.must(200, api.decide(review_id, "approve", mended(90), by("three")));
    expect((await api.pass(id, "right", {})).status).toBe("completed");
    expect((await api.session(id)).payload).toEqual({ sum: 90 });
  });

  test("the reviews and deadlines that a decision opens, and who answers, do not keep two people apart", async () => {
    const { id, first, confirm } = await guarded([
      { name: "ask" },
      { name: "check" },
      { name: "pay", hold: { at: "before", deadline_ms: 3_600_000 } },
    ]);
    const question = await api.open(id, { kind: "question", title: "How much?", agent: "ask", key: "sum" });
    await first("one", "approve", { answer: 12, note: "Mine" }, question.review_id);
    await api.must(200, api.decide(question.review_id, "approve", { answer: 12, note: "Agreed" }, by("two")));
    await api.pass(id, "ask");
    const approval = await first("one", "skip", {}, (await api.fail(id, "check")).review_id);
    expect(await api.must(200, confirm("two", approval))).toMatchObject({ status: "waiting", next: ["pay"] });
  });

  test("an approval that an earlier version stored can be confirmed, and nothing else by it", async () => {
    const { id, approve, confirm, first } = await guarded();
    const approval = await approve("one", 5);
    await api
      .runtime()
      .database.prisma.firstApproval.updateMany({ where: { session_id: id }, data: { fingerprint: null } });
    await first("two", "skip", { patch: set(5) });
    expect((await api.must(200, confirm("two", approval))).payload).toEqual({ sum: 5 });
  });

  test.each([
    ["a branch that no review holds", [{ name: "fork", parallel: [...GATED, { name: "mail" }] }]],
    [
      "a gate that approves by itself",
      [{ name: "pay", hold: { at: "before", deadline_ms: 3_600_000, default: "approve" } }],
    ],
  ])("one person's fork cannot run through %s", async (_, stages) => {
    const { id } = await guarded(stages);
    expectProblem(await api.post(`/sessions/${id}/fork`, { patch: set(9) }), 409, "second_person_needed");
    expect((await api.post(`/sessions/${id}/fork`, { patch: set(9), hold: true })).body.status).toBe("waiting");
  });
});

eachDatabase("four eyes with accounts and keys", (fresh) => {
  const server = useGuardedServer(fresh);
  async function started(name, stages) {
    const agent = await server.holder("agent");
    await agent.call("PUT", `/pipelines/${name}/versions/1`, { four_eyes: true, stages });
    return {
      agent,
      ...(await agent.made("/sessions", { pipeline: name, user_context: CONTEXT, payload: { sum: 80 } })),
    };
  }

  test("an approval lapses for good when its giver may no longer decide", async () => {
    const admin = await firstAdmin({ url: server.url(), runtime: server.runtime() });
    const [person, key, second] = [
      await admin.add("giver"),
      await server.holder("operator"),
      await server.holder("operator"),
    ];
    const change = async (body) => expect((await admin.api("PUT", person.path, body)).status).toBe(200);
    const ways = [
      [key.call, () => revokeKey(server.runtime(), SYSTEM, key.key_id)],
      [person.api, () => change({ role: "viewer" }).then(() => change({ role: "operator" }))],
      [person.api, () => change({ active: false })],
    ];
    for (const [call, takeRights] of ways) {
      const { session_id, review_id } = await started("gated", GATED);
      const decision = [`/reviews/${review_id}/decision`, { action: "approve", expected_seq: 0 }];
      const { approval_id } = (await call("POST", ...decision)).body;
      await change({ may_reveal: true });
      expect((await second.read(`/sessions/${session_id}/approvals`)).items).toMatchObject([{ approval_id }]);
      await takeRights();
      expect((await second.read(`/audit?session_id=${session_id}`)).items[0].action).toBe("approval.lapsed");
      expectProblem(await second.post(`/sessions/${session_id}/approvals/${approval_id}`), 404, "not_found");
      expectProblem(await second.post(...decision), 409, "second_person_needed");
    }
  });

  test("an operator cannot do an agent's work on such a session", async () => {
    const { agent, session_id } = await started("open", [{ name: "draft" }, { name: "pay" }]);
    const operator = await server.holder("operator");
    const path = `/sessions/${session_id}`;
    const delegation = await agent.made(`${path}/delegations`, {
      agent: "helper",
      intent: "Work out the sum",
      paths: ["/sum"],
      into: "sum",
      target: "The refund",
    });
    const payload = { sum: 8000 };
    const step_log = [{ agent: "draft", step_index: 1, status: "passed" }];
    for (const [route, body] of [
      [`${path}/steps`, { agent: "draft", status: "passed", output: payload }],
      ["/handoffs", { session_id, payload }],
      ["/handoffs?to=pay", { session_id, payload, step_log }],
      ["/handoffs?pipeline=open&to=pay", { session_id: "new", user_context: CONTEXT, payload, step_log }],
      [`${path}/proposals`, { agent: "draft", output: payload }],
      [`${path}/effects`, { agent: "draft", name: "refund" }],
      [`/delegations/${delegation.delegation_id}/artifact`, { artifact: 8000 }],
    ])
      expectProblem(await operator.post(route, body), 403, "forbidden");
    const records = { expected_seq: 0, items: [{ actor: "draft", record: {}, patch: set(8000) }] };
    expectProblem(await operator.post(`${path}/records`, records), 409, "illegal_transition");
    expect(await operator.read(path)).toMatchObject({ seq: 0, payload: { sum: 80 } });

    await operator.made("/sessions", { pipeline: "open", user_context: CONTEXT });
    await agent.made(`${path}/steps`, { agent: "draft", status: "passed" });
    await operator.made(`${path}/reviews`, { kind: "flagged", title: "Check it" });
  });
});
