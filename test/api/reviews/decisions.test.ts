import { expect, test } from "vitest";
import { CONTEXT, eachServer, expectProblem, logOf } from "../../support/api.ts";
import { atLeast, set } from "../../support/given.ts";

const CALL = { name: "refund", arguments: { sum: 90 }, parameters: { properties: { sum: { type: "number" } } } };

eachServer("decisions", (api) => {
  const reviewOf = async (id) => api.read(`/reviews/${(await api.session(id)).review_id}`);
  const rowOf = async (id) => (await api.read(`/reviews?session_id=${id}`)).items[0];
  const startOn = async (definition, payload = {}) => api.start({ pipeline: await api.pipeline(definition), payload });

  test("a call is shown, refuses what does not fit, and gives its verdict wherever its decision is read", async () => {
    const id = await api.start();
    const { review_id, card, actions, denial } = await api.open(id, { kind: "question", title: "Refund?", call: CALL });
    expect({ card, actions, denial }).toMatchObject({
      card: { title: "Refund?", fields: [{ label: "Sum", path: "/sum", value: 90, editable: true }] },
      actions: ["approve", "skip", "reject"],
      denial: "skip",
    });
    expect((await rowOf(id)).preview).toBe("Sum 90");
    for (const answer of [{ sum: "forty" }, false])
      expect((await api.decide(review_id, "approve", { answer })).status).toBe(422);

    const { review, session } = await api.must(200, api.decide(review_id, "approve", { answer: { sum: 40 } }));
    const decisions = [review, session, await rowOf(id), await api.read(`/reviews/${review_id}`)].map(
      (one) => one.decision,
    );
    expect(decisions.map(({ verdict }) => verdict)).toEqual(Array(4).fill({ kind: "run", arguments: { sum: 40 } }));
    expect([review.preview, (await rowOf(id)).preview]).toEqual(["Sum 40", "Sum 40"]);
    const broken = { kind: "question", title: "Refund?", call: { ...CALL, parameters: { type: "sum" } } };
    expectProblem(await api.post(`/sessions/${id}/reviews`, broken), 422, "invalid_request", ["/call/parameters/type"]);
  });

  test("a gate's row and card follow edits and migrations, and its title does not split the cause", async () => {
    const hold = (key) => ({ at: "before", title: `Refund {/${key}}`, when: atLeast(key, 200) });
    const pipeline = await api.pipeline({ stages: [{ name: "pay", hold: hold("amount") }] });
    const [id, other] = [
      await api.start({ pipeline, payload: { amount: 950 } }),
      await api.start({ pipeline, payload: { amount: 250 } }),
    ];
    expect(await rowOf(other)).toMatchObject({
      title: "Refund 250",
      preview: "Amount 250",
      cause: (await rowOf(id)).cause,
    });

    await api.must(200, api.change(id, set("/amount", 900)));
    expect(await rowOf(id)).toMatchObject({ title: "Refund 900", preview: "Amount 900" });
    const migrate = { from: "1", stages: { pay: "refund" }, patch: [{ op: "move", from: "/amount", path: "/sum" }] };
    await api.must(
      201,
      api.put(`/pipelines/${pipeline}/versions/2`, { stages: [{ name: "refund", hold: hold("sum") }], migrate }),
    );
    await api.must(200, api.post(`/sessions/${id}/migrate`, { to: "2" }));
    const { review_id, ...row } = await rowOf(id);
    expect(row).toMatchObject({ agent: "refund", title: "Refund 900", preview: "Sum 900" });

    expect(await api.decided(review_id, "approve", set("/sum", 400))).toMatchObject({
      status: "running",
      next: ["refund"],
    });
    expect((await api.read(`/reviews/${review_id}`)).card).toMatchObject({
      title: "Refund 400",
      fields: [{ value: 400 }],
    });
  });

  test("a gate that is migrated to a version without a default no longer decides by itself", async () => {
    const hold = { at: "before", deadline_ms: 3_600_000, default: "approve" };
    const pipeline = await api.pipeline({ stages: [{ name: "pay", hold }] });
    const id = await api.start({ pipeline });
    await api.must(201, api.put(`/pipelines/${pipeline}/versions/2`, { stages: [{ name: "pay", hold: "before" }] }));
    await api.must(200, api.post(`/sessions/${id}/migrate`, { to: "2" }));
    expect((await reviewOf(id)).default_action).toBeNull();
  });

  test("a gate that cannot be judged says why", async () => {
    const id = await startOn(
      { stages: [{ name: "pay", hold: { at: "before", when: atLeast("amount", 1000) } }] },
      { amount: "5000" },
    );
    expect(await reviewOf(id)).toMatchObject({
      summary:
        "pay needs an approval before it runs. The condition of its gate cannot be judged: `amount` is text, not a number.",
      errors: [{ path: "/payload/amount" }],
      denial: "reject",
    });
  });

  test("an outcome says where another gate comes first", async () => {
    const id = await startOn({
      stages: [
        { name: "draft", hold: "after" },
        { name: "pay", hold: "before" },
      ],
    });
    await api.pass(id, "draft");
    expect((await reviewOf(id)).outcomes.approve).toBe("The change by draft is kept; pay runs next, once approved");
  });

  test("on_deny must name a stage, and not from a branch", async () => {
    const hold = (on_deny) => ({ at: "before", on_deny });
    const stages = [{ name: "a", hold: hold("nowhere"), parallel: [{ name: "x", hold: hold("$end") }] }];
    const paths = ["/stages/0/hold/on_deny", "/stages/0/parallel/0/hold/on_deny"];
    expectProblem(await api.put("/pipelines/denying/versions/1", { stages }), 422, "invalid_pipeline", paths);
  });

  test("an edit across an effect lists it, in the refusal and in a dry run", async () => {
    const id = await startOn({ stages: [{ name: "pay" }] }, { amount: 80 });
    await api.must(201, api.post(`/sessions/${id}/effects`, { agent: "pay", name: "refund", ref: "re-1" }));
    const { review_id } = await api.fail(id, "pay");
    const effects = [{ name: "refund", ref: "re-1", agent: "pay", seq: 1 }];
    for (const send of [(more) => api.decide(review_id, "retry", more), (more) => api.change(id, more)]) {
      const refused = await send(set("/amount", 40));
      expectProblem(refused, 409, "effects_undecided");
      expect(refused.body.effects).toEqual(effects);
      expect((await api.must(200, send({ ...set("/amount", 40), dry_run: true }))).effects).toEqual(effects);
    }
    expect(await api.decided(review_id, "retry", { ...set("/amount", 40), effects: "new" })).toMatchObject({
      payload: { amount: 40 },
    });
  });

  test("an edited artifact is what merges, once it meets the criteria", async () => {
    const id = await api.start({ payload: { order: 7 } });
    const task = { paths: ["/order"], agent: "writer", into: "reply", target: "Mail", intent: "Reply" };
    const { delegation_id } = await api.must(
      201,
      api.post(`/sessions/${id}/delegations`, { ...task, forbidden_patterns: ["guarantee"] }),
    );
    const { review_id } = await api.must(
      201,
      api.post(`/delegations/${delegation_id}/artifact`, { artifact: "We guarantee it" }),
    );
    expect((await reviewOf(id)).card.fields).toMatchObject([
      { path: "/reply", value: "We guarantee it", editable: true },
    ]);
    expectProblem(await api.decide(review_id, "approve", set("/reply", "I guarantee it")), 422, "contract_violation", [
      "/payload/reply",
    ]);

    expect((await api.decided(review_id, "approve", set("/reply", "It is on its way"))).payload).toEqual({
      order: 7,
      reply: "It is on its way",
    });
    expect((await rowOf(id)).preview).toBe("Reply It is on its way");
    const merged = await api.read(`/delegations/${delegation_id}`);
    expect(merged).toMatchObject({ status: "merged", artifact: "It is on its way", results: [{ status: "passed" }] });
  });

  test("an artifact that makes a gate hold is merged all the same", async () => {
    const hold = { at: "before", when: atLeast("amount", 1000) };
    const id = await startOn({ stages: [{ name: "pay", hold }] }, { amount: 5 });
    const task = { paths: ["/amount"], agent: "pricer", into: "amount", target: "Till", intent: "Price it" };
    const path = `/delegations/${(await api.must(201, api.post(`/sessions/${id}/delegations`, task))).delegation_id}`;
    expect(await api.must(201, api.post(`${path}/artifact`, { artifact: 5000 }))).toMatchObject({ status: "merged" });
    expect([(await api.read(path)).status, (await reviewOf(id)).title]).toEqual(["merged", "Approve before pay runs"]);
  });

  test("a deadline does not decide a gate that a revert has left behind", async () => {
    const hold = { at: "after", deadline_ms: 3_600_000, default: "approve" };
    const id = await startOn({ stages: [{ name: "draft", hold }, { name: "send" }] });
    const { review_id } = await api.pass(id, "draft", { text: "Hello" });
    await api.must(200, api.change(id, { revert_to: 0 }));
    await api.runtime().database.prisma.review.update({ where: { review_id }, data: { due_at: new Date(0) } });
    await expect
      .poll(() => reviewOf(id))
      .toMatchObject({ review_id, default_action: null, session: { next: ["draft"] } });
  });

  test("no fix applies by itself to what a person was asked to see", async () => {
    const { cause } = await api.open(await api.start(), { kind: "question", title: "Refund $12?" });
    const { saved_fix_id } = await api.must(201, api.post("/saved-fixes", { name: "Yes", cause, action: "approve" }));
    expectProblem(await api.put(`/saved-fixes/${saved_fix_id}/automatic`, { daily_cap: 10 }), 422, "invalid_action");
    expect((await api.read(`/saved-fixes?cause=${cause}`)).items).toMatchObject([{ daily_cap: null }]);
  });

  const ended = (agent, status) => ({
    agent,
    status,
    step_index: 2,
    error: status === "failed" ? { message: "it broke" } : undefined,
  });
  test.each([
    ["no new step", [], ["a passed"]],
    ["a passed step", [ended("b", "passed")], ["a passed", "b passed"]],
    ["a failed step", [ended("b", "failed")], ["a passed", "b failed"]],
  ])("an envelope with %s does the same when it is attached as with its id", async (_, steps, log) => {
    const pipeline = await api.pipeline({ stages: [{ name: "a" }, { name: "b" }, { name: "c" }] });
    const [direct, attached] = [await api.start({ pipeline }), await api.start({ pipeline })];
    for (const id of [direct, attached]) await api.pass(id, "a", { firm: "Acme" });
    const envelope = {
      step_log: [{ agent: "a", status: "passed", step_index: 1 }, ...steps],
      payload: { firm: "Acme", size: 5 },
    };
    const path = `/handoffs?to=${steps.length > 0 ? "c" : "b"}`;
    await api.must(200, api.post(path, { session_id: direct, ...envelope }));
    const { review_id } = await api.must(422, api.post(path, envelope));
    const attach = (expected_seq) => api.post(`/reviews/${review_id}/attach`, { session_id: attached, expected_seq });
    expectProblem(await attach(0), 409, "stale_seq");
    await api.must(200, attach(1));

    const standing = async (id) => {
      const session = await api.session(id);
      return [logOf(session), session.payload, session.status, session.next, session.review_ids.length];
    };
    expect(await standing(attached)).toEqual(await standing(direct));
    expect(logOf(await api.session(attached))).toEqual(log);
  });

  test("a handoff cannot start a session on the far side of a gate", async () => {
    const pipeline = await api.pipeline({
      stages: [{ name: "a", hold: { at: "after", when: atLeast("amount", 1000) } }, { name: "b" }],
    });
    const send = (amount) =>
      api.post("/handoffs", {
        session_id: `${pipeline}-${amount}`,
        pipeline,
        user_context: CONTEXT,
        step_log: [{ agent: "b", status: "passed" }],
        payload: { amount },
      });
    expectProblem(await send(5000), 409, "illegal_transition");
    await api.must(200, send(5));
  });

  test("a handoff without an epoch cannot undo an edit, however many have followed it", async () => {
    const id = await api.start({ payload: { amount: 900 } });
    await api.must(200, api.change(id, set("/amount", 40)));
    for (let count = 0; count < 21; count += 1) await api.must(200, api.change(id, set("/count", count)));
    expectProblem(await api.post("/handoffs", { session_id: id, amount: 900 }), 409, "stale_epoch", [
      "/payload/amount",
    ]);
  });

  test("an output that only repeats an appended list is listed as unapplied", async () => {
    const id = await startOn({ stages: [{ name: "a" }, { name: "b" }, { name: "c" }], reducers: { log: "append" } });
    const send = (source_agent) =>
      api.must(
        200,
        api.post("/handoffs", { session_id: id, agent_metadata: { source_agent }, payload: { log: ["retry"] } }),
      );
    expect((await send("a")).unapplied).toBeUndefined();
    expect(await send("b")).toMatchObject({ payload: { log: ["retry"] }, unapplied: ["/payload/log"] });
  });
});
