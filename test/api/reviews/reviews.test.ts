import { beforeAll, expect, test } from "vitest";
import { CONTEXT, eachServer, expectProblem, logOf } from "../../support/api.ts";

const needs = (...required) => ({ type: "object", required });

eachServer("reviews", (api) => {
  let pipeline: string;
  beforeAll(async () => {
    pipeline = await api.pipeline({
      stages: [
        { name: "extract", input: needs("text"), output: needs("company") },
        { name: "enrich" },
        { name: "score", input: needs("company") },
      ],
    });
  });
  const start = () => api.start({ pipeline, payload: { text: "hi" } });
  async function extracted() {
    const id = await start();
    await api.pass(id, "extract", { company: "Initech" });
    return id;
  }
  const dropCompany = {
    patch: [
      { op: "remove", path: "/company" },
      { op: "add", path: "/size", value: 5 },
    ],
  };

  test("a pipeline version never changes, and a session follows its stages", async () => {
    const path = "/pipelines/fixed/versions/1";
    expect((await api.put(path, { stages: [{ name: "a" }] })).status).toBe(201);
    expect((await api.put(path, { stages: [{ name: "a" }] })).status).toBe(200);
    expectProblem(await api.put(path, { stages: [{ name: "b" }] }), 409, "version_exists");
    expectProblem(await api.post("/sessions", { user_context: CONTEXT, pipeline }), 422, "contract_violation", [
      "/payload/text",
    ]);

    const id = await start();
    expectProblem(await api.step(id, "score"), 409, "illegal_transition");
    expect((await api.pass(id, "extract", { company: "Initech" })).next).toEqual(["enrich"]);
    await api.pass(id, "enrich");
    expect(await api.pass(id, "score")).toMatchObject({ seq: 3, status: "completed", next: [] });
  });

  test("an output that breaks its schema is logged as failed, and the review keeps the raw request", async () => {
    const id = await start();
    const raw = '{ "agent": "extract", "status": "passed", "output": {"firm": 1.0} }';
    const refused = await api.post(`/sessions/${id}/steps`, raw, { "idempotency-key": "k" });
    expectProblem(refused, 422, "contract_violation", ["/payload/company"]);
    expect((await api.post(`/sessions/${id}/steps`, raw, { "idempotency-key": "k" })).text).toBe(refused.text);

    const review = await api.read(`/reviews/${refused.body.review_id}`);
    expect(review).toMatchObject({
      kind: "failed_step",
      agent: "extract",
      raw,
      actions: ["approve", "retry", "skip", "reject"],
    });
    expect(review.session.payload).toEqual({ text: "hi" });
    expect(logOf(review.session)).toEqual(["extract failed"]);
  });

  test.each([
    ["approve", { status: "running", next: ["score"] }, []],
    ["retry", { status: "running", next: ["enrich"] }, []],
    ["skip", { status: "running", next: ["score"] }, ["enrich skipped"]],
    ["reject", { status: "rejected", next: [] }, []],
  ])("%s on a failed step", async (action, standing, logged) => {
    const { review_id } = await api.fail(await extracted(), "enrich");
    const session = await api.decided(review_id, action, { note: "why" });
    expect(session).toMatchObject({ ...standing, review_id: null, epoch: 1, decision: { action, note: "why" } });
    expect(logOf(session)).toEqual(["extract passed", "enrich failed", ...logged]);
  });

  test.each([
    ["approve", { status: "running", next: ["score"] }, { company: "Initrode", size: 5 }],
    ["retry", { status: "running", next: ["enrich"] }, { company: "Initech" }],
    ["skip", { status: "running", next: ["score"] }, { company: "Initech" }],
    ["reject", { status: "rejected", next: [] }, { company: "Initech" }],
  ])("%s on a held step, with an edit that outlives a discard", async (action, standing, fields) => {
    const held = await api.pass(await extracted(), "enrich", { company: "Initrode", size: 5 }, { hold: true });
    const session = await api.decided(held.review_id, action, { patch: [{ op: "add", path: "/hint", value: 1 }] });
    expect(session).toMatchObject(standing);
    expect(session.payload).toEqual({ text: "hi", ...fields, hint: 1 });
    expect(logOf(session).at(-1)).toBe(action === "skip" ? "enrich skipped" : "enrich passed");
  });

  test("a step that leaves the next input unmet waits, and a decision that does not mend it changes nothing", async () => {
    const id = await extracted();
    const { review_id, status } = await api.pass(id, "enrich", undefined, dropCompany);
    expect(status).toBe("waiting");
    const review = await api.read(`/reviews/${review_id}`);
    expect(review).toMatchObject({ kind: "broken_handoff", errors: [{ path: "/payload/company" }] });

    const patch = [{ op: "add", path: "/other", value: 1 }];
    expectProblem(await api.decide(review_id, "approve", { patch }), 422, "contract_violation", ["/payload/company"]);
    expectProblem(
      await api.decide(review_id, "retry", { revert_to: 0, patch: [{ op: "remove", path: "/no" }] }),
      422,
      "patch_failed",
    );
    expectProblem(await api.decide(review_id, "approve", { restore: ["/never"] }), 422, "patch_failed");
    const dry = await api.must(200, api.decide(review_id, "approve", { restore: ["/company"], dry_run: true }));
    expect(dry.diff).toEqual([{ path: "/company", change: "added", after: "Initech" }]);
    expect(await api.read(`/reviews/${review_id}`)).toEqual(review);

    const session = await api.decided(review_id, "approve", { restore: ["/company"] });
    expect(session).toMatchObject({ next: ["score"], payload: { company: "Initech", size: 5 } });
  });

  test("revert, edit and retry are one decision, signed by whoever made it", async () => {
    const id = await extracted();
    const { review_id } = await api.fail(id, "enrich");
    const more = { revert_to: 0, patch: [{ op: "replace", path: "/text", value: "better" }] };
    const { session } = await api.must(
      200,
      api.decide(review_id, "retry", more, { "holdshort-actor": "op%C3%A9rateur" }),
    );
    expect(session).toMatchObject({ next: ["extract"], step_log: [], epoch: 1 });
    expect(session.payload).toEqual({ text: "better" });
    const people = (await api.entries(id)).slice(3).map((entry) => `${entry.kind} ${entry.actor}`);
    expect(people).toEqual(["revert opérateur", "edit opérateur", "decision opérateur"]);
  });

  test("a review whose step was reverted away can no longer skip that stage", async () => {
    const id = await extracted();
    const { review_id } = await api.fail(id, "enrich");
    expect((await api.change(id, { revert_to: 0 })).body.status).toBe("waiting");
    expectProblem(await api.decide(review_id, "skip"), 422, "invalid_action");
    expect((await api.decided(review_id, "approve")).next).toEqual(["extract"]);
  });

  test("a gate holds before its stage, and stands again after a revert", async () => {
    const gated = await api.pipeline({ stages: [{ name: "draft" }, { name: "send", hold: "before" }] });
    const id = await api.start({ pipeline: gated });
    const { review_id } = await api.pass(id, "draft");
    expectProblem(await api.decide(review_id, "retry"), 422, "invalid_action");
    expect(await api.decided(review_id, "approve")).toMatchObject({ status: "running", next: ["send"] });

    const again = (await api.change(id, { revert_to: 1 })).body;
    expect(again.status).toBe("waiting");
    const session = await api.decided(again.review_id, "skip");
    expect([session.status, ...logOf(session)]).toEqual(["completed", "draft passed", "send skipped"]);
  });

  test("several questions are open at once, and each gets only its own answer", async () => {
    const id = await api.start();
    const refund = await api.open(id, {
      kind: "question",
      title: "Refund?",
      data: { sum: 9 },
      response_schema: needs("sum"),
    });
    const email = await api.open(id, { kind: "question", title: "Send the email?" });
    expect(await api.decided(email.review_id, "skip")).toMatchObject({
      status: "waiting",
      review_id: refund.review_id,
    });

    expectProblem(await api.decide(refund.review_id, "approve", { answer: {} }), 422, "contract_violation", [
      "/answer/sum",
    ]);
    const session = await api.decided(refund.review_id, "approve", { answer: { sum: 5 } });
    expect(session).toMatchObject({ status: "running", epoch: 0, decision: { answer: { sum: 5 } } });
    expect((await api.read(`/reviews/${email.review_id}`)).decision).toMatchObject({ action: "skip", answer: null });
  });

  test("a flag pauses a run and fences its stage, or reopens one that ended", async () => {
    const id = await extracted();
    const flag = () => api.open(id, { kind: "flagged", title: "Looks wrong" });
    await api.decided((await flag()).review_id, "approve");
    expectProblem(await api.step(id, "enrich", { epoch: 0 }), 409, "stale_epoch");

    expect((await api.decided((await flag()).review_id, "reject")).status).toBe("rejected");
    expect(await api.decided((await flag()).review_id, "retry")).toMatchObject({ status: "running", next: ["enrich"] });

    await api.pass(id, "enrich");
    await api.pass(id, "score", { score: 1 });
    const patch = [{ op: "replace", path: "/score", value: 2 }];
    expect(await api.decided((await flag()).review_id, "approve", { patch })).toMatchObject({
      status: "completed",
      payload: { score: 2 },
    });
    const { review_id } = await flag();
    expectProblem(await api.decide(review_id, "retry"), 422, "invalid_request", ["/revert_to"]);
    expect(await api.decided(review_id, "retry", { revert_to: 1 })).toMatchObject({
      status: "running",
      next: ["enrich"],
    });
  });

  test("guarantee 5, one decision: of 20 that race, one wins and the rest are told who", async () => {
    const id = await api.start();
    const { review_id, seq } = await api.fail(id, "a");
    const replies = await Promise.all(
      Array.from({ length: 20 }, (_, n) => {
        const body = { action: "retry", expected_seq: seq, patch: [{ op: "add", path: `/by${n}`, value: n }] };
        return api.post(`/reviews/${review_id}/decision`, body, { "holdshort-actor": `operator-${n}` });
      }),
    );
    const winner = replies.findIndex((reply) => reply.status === 200);
    const told = replies.filter(
      ({ status, body }) =>
        status === 409 && body.code === "already_decided" && body.decided_by === `operator-${winner}`,
    );
    expect(told).toHaveLength(19);
    expect((await api.session(id)).payload).toEqual({ [`by${winner}`]: winner });
  });

  test("guarantee 6, delivered: a wait ends with the decision, or with the session still waiting", async () => {
    const id = await api.start();
    const { review_id } = await api.fail(id, "a");
    expect((await api.read(`/sessions/${id}/wait?timeout=0.05`)).status).toBe("waiting");
    const waiting = api.read(`/sessions/${id}/wait?timeout=200`);
    await api.decided(review_id, "retry", { patch: [{ op: "add", path: "/fixed", value: true }] });
    expect(await waiting).toMatchObject({ status: "running", payload: { fixed: true }, decision: { action: "retry" } });
  });

  test("the list filters, searches and pages", async () => {
    const opened = [];
    for (let n = 0; n < 5; n += 1)
      opened.push((await api.fail(await api.start(), "lister", `Quokka ${n} got away`)).review_id);
    await api.decided(opened[1], "reject");
    await api.decided(opened[3], "reject");
    const found = async (query) => (await api.all(`/reviews?limit=2&${query}`)).map((item) => item.review_id);
    expect(await found("q=quokka&status=open")).toEqual([opened[0], opened[2], opened[4]]);
    expect(await found("q=quokka&status=decided")).toEqual([opened[3], opened[1]]);
    expect(await found("q=quokka&kind=question")).toEqual([]);
    const { cause, session_id } = await api.read(`/reviews/${opened[0]}`);
    expect(await found(`cause=${cause}`)).toEqual(opened);
    expect(await found(`session_id=${session_id}`)).toEqual([opened[0]]);
  });
});
