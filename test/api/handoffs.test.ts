import { expect, onTestFinished, test, vi } from "vitest";
import { createClient } from "../../sdk/client.ts";
import { attachHandoff, dismissHandoff } from "../../server/handoffs/attach.ts";
import { GroupCommit } from "../../server/store/group-commit.ts";
import { Turns } from "../../server/store/turns.ts";
import { CONTEXT, expectProblem, logOf, oneServer } from "../support/api.ts";

const at = (second) => `2026-03-04T09:30:${String(second).padStart(2, "0")}Z`;
const step = (agent, index, more = {}) => ({
  agent,
  step_index: index,
  status: "passed",
  timestamp: at(index),
  ...more,
});
const envelope = (session_id, step_log, payload, more = {}) => ({
  session_id,
  pipeline_version: "1",
  user_context: CONTEXT,
  step_log,
  payload,
  ...more,
});
const metadata = (session_id, source_agent, step_index, payload, second = step_index) => ({
  session_id,
  user_context: CONTEXT,
  agent_metadata: { source_agent, step_index, handoff_timestamp: at(second) },
  payload,
});
const ANCHORS = ["/session_id", "/user_context/user_id", "/user_context/originating_task"];
const LEADS = {
  stages: [
    { name: "extract" },
    { name: "enrich", output: { required: ["enriched_data"], properties: { enriched_data: { type: "object" } } } },
    { name: "score", input: { required: ["company", "enriched_data"] } },
  ],
};

oneServer("handoffs", (api) => {
  const send = (object, query = "", headers?) => api.post(`/handoffs?${query}`, object, headers);
  const sent = (object, query?) => api.must(200, send(object, query));
  const kept = async (object, query?) => (await api.must(422, send(object, query))).review_id;
  const attach = (id, body, headers?) => api.post(`/reviews/${id}/attach`, body, headers);

  test("an envelope starts its session, adds only new steps, and is safe to send again", async () => {
    const first = envelope("e1", [step("extract", 1)], { company: "Initech", size: 1 });
    expect(await sent(first, "to=enrich")).toMatchObject({ seq: 1, pipeline_version: "1", restored: [] });
    expect((await api.read("/sessions/e1/blame?path=/payload/company")).items[0].actor).toBe("extract");

    const second = envelope("e1", [step("extract", 1), step("enrich", 2)], { size: 2 }, { extra: null });
    const answer = await sent(second, "to=score");
    expect(answer.payload).toEqual({ company: "Initech", size: 2, extra: null });
    expect(answer.restored).toEqual(["/payload/company"]);
    const entry = (await api.entries("e1")).at(-1);
    expect(entry.handoff).toEqual({ to: "score", shape: "envelope", restored: ["/payload/company"] });
    expect(JSON.parse(entry.raw)).toEqual(second);

    expect(await sent(second, "to=score")).toEqual(answer);
    expect(await sent({ ...first, late: true })).toMatchObject({ seq: 2, payload: { size: 2 } });
  });

  test("an envelope with an empty step_log has its new data kept, and is told what was not taken", async () => {
    const id = await api.start({ payload: { size: 0 } });
    await api.pass(id, "extract", { size: 1 });
    const answer = await sent(envelope(id, [], { size: 0, city: "Austin" }));
    expect(answer.payload).toEqual({ size: 1, city: "Austin" });
    expect(answer.unapplied).toEqual(["/payload/size"]);

    const passedOn = await sent(answer);
    expect(passedOn.payload).toEqual(answer.payload);
    expect(passedOn).not.toHaveProperty("unapplied");
  });

  test("data that comes with an old step, or to a waiting session, is named as not taken", async () => {
    await sent(metadata("late", "extract", 1, { size: 1 }));
    await sent(envelope("late", [step("extract", 1), step("enrich", 2)], { size: 1 }));
    const old = await sent(metadata("late", "extract", 1, { size: 2 }));
    expect(old).toMatchObject({ payload: { size: 1 }, unapplied: ["/payload/size"] });
    await api.fail("late", "score");
    const waiting = await sent(envelope("late", (await api.session("late")).step_log, { city: "Austin" }));
    expect(waiting).toMatchObject({ status: "waiting", unapplied: ["/payload/city"] });
  });

  test("the client warns of values that were not taken, unless the caller handles them", async () => {
    const { handoffs } = createClient({ url: api.url() });
    const warned = vi.spyOn(process, "emitWarning").mockImplementation(() => undefined);
    onTestFinished(() => warned.mockRestore());
    await handoffs.send(metadata("warned", "extract", 1, { size: 1 }));
    await handoffs.send(envelope("warned", [step("extract", 1), step("enrich", 2)], { size: 1 }));
    const [late, onUnapplied] = [metadata("warned", "extract", 1, { size: 2 }), vi.fn()];
    await handoffs.send(late, { onUnapplied });
    expect(onUnapplied.mock.calls).toEqual([[["/payload/size"], "warned"]]);
    expect(warned).not.toHaveBeenCalled();
    await handoffs.send(late);
    expect(warned.mock.calls).toMatchObject([[expect.stringContaining("/payload/size"), { type: "HoldshortWarning" }]]);
  });

  test("a bare id gets the whole state and never writes", async () => {
    const id = await api.start({ pipeline: await api.pipeline(LEADS), payload: { company: "Initech" } });
    await api.fail(id, "extract");
    const { restored, ...session } = await sent({ session_id: id }, "to=nobody");
    expect(session).toEqual(await api.session(id));
    expect(session.seq).toBe(1);
    expect(restored).toEqual(expect.arrayContaining(["/user_context/user_id", "/step_log", "/payload/company"]));
  });

  test("the second shape may begin at any index, and goes through reducers once", async () => {
    const stages = [{ name: "plan" }, { name: "work", next: ["work", "report"] }, { name: "report" }];
    const pipeline = await api.pipeline({ stages, reducers: { notes: "append", cost: "sum" } });
    await sent(metadata("m1", "work", 7, { notes: ["a"], cost: 1 }), `to=work&pipeline=${pipeline}`);
    await sent(metadata("m1", "work", 8, { notes: ["a", "b"], cost: 1 }), "to=work");
    const last = metadata("m1", "work", 9, { notes: ["c"], cost: 1 });
    await sent(last, "to=report");
    const session = await sent({ ...last, payload: { ...last.payload, late: true } }, "to=report");
    expect(session.payload).toEqual({ notes: ["a", "b", "c"], cost: 3, late: true });
    expect(session.step_log.map((item) => item.step_index)).toEqual([7, 8, 9]);
    expect(session.next).toEqual(["report"]);
    expect((await api.entries("m1")).at(-1)).toMatchObject({ kind: "handoff", actor: "work" });
  });

  test("only a last failed step is held, and loose spellings are understood", async () => {
    const log = [
      step("extract", 0, { status: "FAILED", timestamp: "2026-03-04 09:30:00.123456" }),
      step("extract", 1, { timestamp: null }),
      step("enrich", 2, { status: "failed", error: "timed out" }),
    ];
    const session = await sent(envelope("f1", log, { company: "Initech" }));
    expect(logOf(session)).toEqual(["extract failed", "extract passed", "enrich failed"]);
    expect(session.step_log[0]).toMatchObject({ step_index: 0, timestamp: "2026-03-04T09:30:00.123456Z" });
    expect(session).toMatchObject({ status: "waiting", payload: { company: "Initech" } });
    expect(session.review_ids).toHaveLength(1);
    expect((await api.read(`/reviews/${session.review_id}`)).title).toBe("enrich failed: timed out");
  });

  test("a handoff is held to the pipeline", async () => {
    const id = await api.start({ pipeline: await api.pipeline(LEADS) });
    const extracted = metadata(id, "extract", 1, { company: "Initech" });
    expectProblem(await send(extracted, "to=score"), 409, "illegal_transition");
    await sent(extracted, "to=enrich");
    const reply = await send(metadata(id, "enrich", 2, { enriched_data: 7 }), "to=score");
    expectProblem(reply, 422, "contract_violation", ["/payload/enriched_data"]);
    await api.decided(reply.body.review_id, "retry");
    const session = await sent({ session_id: id, enriched_data: { size: 40 } }, "to=score");
    expect(logOf(session)).toEqual(["extract passed", "enrich failed", "enrich passed"]);
  });

  test("parallel branches hand off envelopes that know nothing of each other", async () => {
    const stages = [{ name: "plan" }, { name: "both", parallel: [{ name: "a" }, { name: "b" }] }, { name: "join" }];
    const pipeline = await api.pipeline({ stages, reducers: { notes: "append" } });
    await sent(envelope("b1", [step("plan", 1)], { notes: ["plan"] }, { pipeline }), "to=a");
    for (const name of ["b", "a"]) {
      await sent(envelope("b1", [step("plan", 1), step(name, 2)], { notes: ["plan", name] }), "to=join");
    }
    expect(await api.session("b1")).toMatchObject({ next: ["join"], payload: { notes: ["plan", "a", "b"] } });
  });

  test("a value that was only carried along does not undo a newer step", async () => {
    await sent(envelope("c1", [step("extract", 1)], { size: 1 }));
    await api.pass("c1", "enrich", { size: 2 });
    const session = await sent(envelope("c1", [step("extract", 1), step("audit", 2)], { size: 1, ok: true }));
    expect(session.payload).toEqual({ size: 2, ok: true });
  });

  test("an object from before a person's edit is refused, with or without an epoch", async () => {
    const { restored: _, ...old } = await sent(envelope("s1", [step("extract", 1)], { company: "Initec" }));
    await api.change("s1", { patch: [{ op: "replace", path: "/company", value: "Initech" }] });
    expectProblem(await send(old), 409, "stale_epoch");
    const next = envelope("s1", [step("extract", 1), step("enrich", 2)], { company: "Initec" });
    expectProblem(await send(next), 409, "stale_epoch", ["/payload/company"]);
    expect((await api.session("s1")).payload).toEqual({ company: "Initech" });
    expect((await sent({ ...next, epoch: 1 })).payload).toEqual({ company: "Initec" });
  });

  test("a reverted step is refused, and its redo is accepted", async () => {
    await sent(metadata("r1", "extract", 1, { company: "Initech" }));
    const reverted = metadata("r1", "enrich", 2, { size: 40 });
    await sent(reverted);
    await api.change("r1", { revert_to: 1 });
    expectProblem(await send(reverted), 409, "stale_epoch");
    expectProblem(await send({ ...reverted, agent_metadata: { source_agent: "enrich" } }), 409, "stale_epoch");
    expectProblem(await send(metadata("r1", "score", 3, { size: 40 })), 409, "stale_epoch");
    expect((await sent(metadata("r1", "enrich", 2, { size: 40 }, 30))).payload.size).toBe(40);
    expectProblem(await send(reverted), 409, "stale_epoch");
  });

  test("an object without anchors is kept, its session is found, and attaching it lets the run go on", async () => {
    const pipeline = await api.pipeline(LEADS);
    const [id, other] = [await api.start({ pipeline }), await api.start({ pipeline })];
    await api.pass(id, "extract", { company: "Vandelay" });
    await api.pass(other, "extract", { company: "Globex" });
    const raw = '{"enriched_data":  {"name": "Vandelay"}}';
    const reply = await send(raw, "to=score");
    expectProblem(reply, 422, "broken_handoff", ANCHORS);
    const { review_id } = reply.body;
    const review = await api.read(`/reviews/${review_id}`);
    expect(review).toMatchObject({ session_id: null, session: null, raw, attachable: true, actions: ["reject"] });
    expect(review.title).toBe("A handoff to score lacks `session_id`, `user_id` and `originating_task`");
    expect(review.candidates.slice(0, 2).map((item) => item.session_id)).toEqual([id, other]);
    expect(review.candidates[0].reasons).toContain('It also holds "Vandelay"');

    expect((await api.must(200, attach(review_id, { session_id: id, dry_run: true }))).review.status).toBe("open");
    const headers = { "holdshort-actor": "operator-1", "idempotency-key": "k" };
    const answer = await api.must(200, attach(review_id, { session_id: id }, headers));
    expect(answer.review).toMatchObject({ status: "decided", session_id: id, decision: { actor: "operator-1" } });
    expect(answer.session).toMatchObject({ status: "running", next: ["score"] });
    expect(logOf(answer.session)).toEqual(["extract passed", "enrich passed"]);
    expect(await api.must(200, attach(review_id, { session_id: id }, headers))).toEqual(answer);
    expectProblem(await attach(review_id, { session_id: other }), 409, "already_decided");
    expectProblem(await api.decide(review_id, "reject"), 409, "already_decided");
  });

  test("whatever is unusable is kept, and a key repeats the first answer", async () => {
    const blank = envelope("u1", [step("extract", 1, { status: "" })], {});
    expectProblem(await send(blank), 422, "broken_handoff", ["/step_log/0/status"]);
    expectProblem(await send(envelope(" ", [], {})), 422, "broken_handoff", ["/session_id"]);
    expectProblem(await send({ session_id: "unknown" }), 422, "broken_handoff", ANCHORS.slice(1));
    const list = await kept([1]);
    expectProblem(await attach(list, { user_context: CONTEXT }), 422, "invalid_action");
    expectProblem(await api.decide(list, "approve"), 422, "invalid_action");
    expect((await api.must(200, api.decide(list, "reject"))).review.status).toBe("decided");

    const key = { "idempotency-key": "once" };
    expect((await send({ a: 1 }, "", key)).body).toEqual((await send({ a: 1 }, "", key)).body);
    expectProblem(await send({ a: 2 }, "", key), 422, "idempotency_mismatch");
  });

  test("a refused attach leaves the review open", async () => {
    const id = await api.start({ pipeline: await api.pipeline(LEADS) });
    await api.pass(id, "extract", { company: "Initech" });
    const review = await kept({ enriched_data: 7 }, "to=score");
    expectProblem(await attach(review, { session_id: id }), 422, "contract_violation");
    expectProblem(await attach(review, { session_id: "nowhere" }), 404, "not_found");
    expectProblem(await attach(review, {}), 422, "invalid_request");
    expect((await api.read(`/reviews/${review}`)).status).toBe("open");
    expect((await api.session(id)).seq).toBe(1);
  });

  test("the client attaches an object to a new session, under the id that it gave", async () => {
    const client = createClient({ url: api.url() });
    const object = { session_id: "n1", agent_metadata: { source_agent: "enrich" }, payload: { size: 40 } };
    await expect(client.handoffs.send(object, { to: "score" })).rejects.toMatchObject({ code: "broken_handoff" });
    const { session } = await client.reviews.attach(await kept(object), { user_context: CONTEXT });
    expect(logOf(session)).toEqual(["enrich passed"]);
    expect((await client.handoffs.send({ session_id: "n1" })).payload).toEqual({ size: 40 });
  });

  test("operators who race through different replicas have one winner", async () => {
    // As far as this race goes, a replica is turns and statements of its own.
    const commits = () => new GroupCommit(api.runtime().database.pool, 1);
    const replica = () => ({ ...api.runtime(), turns: new Turns(), commits: commits() });
    for (let round = 0; round < 5; round++) {
      const review = await kept({ round });
      const ids = [await api.start(), await api.start()];
      const caller = { actor: "operator-1", id: "local" };
      const results = await Promise.allSettled([
        ...ids.map((session_id) => attachHandoff(replica(), caller, review, { session_id })),
        ...(round % 2 ? [dismissHandoff(replica(), caller, review, { action: "reject" })] : []),
      ]);
      const losers = results.filter((result) => result.status === "rejected");
      expect(losers.map(({ reason }) => reason.code)).toEqual(Array(results.length - 1).fill("already_decided"));
      const { session_id: winner } = await api.read(`/reviews/${review}`);
      for (const id of ids) expect((await api.session(id)).payload).toEqual(id === winner ? { round } : {});
    }
  });
});
