import { expect, test } from "vitest";
import { stringifyJson } from "../../core/json/text.ts";
import { createClient, parseSpec, pipeline, renderSystemMessage, z } from "../../sdk/index.ts";
import { duringTest, reaches, reviewOf, user_context } from "../sdk-fixtures/helpers.ts";
import { expectProblem, logOf, oneServer } from "../support/api.ts";
import { spawnScript } from "../support/process.ts";

const payload = { order: { id: "A-1" }, messages: ["a long chat ".repeat(400)] };
const TASK = { paths: ["/order"], agent: "writer", into: "reply", target: "Mail", intent: "Write the reply" };
const TICK = { kind: "tick", id: "tone", text: "The tone is right" };

oneServer("delegations", (api) => {
  const ask = (id, more = {}, headers?) => api.post(`/sessions/${id}/delegations`, { ...TASK, ...more }, headers);
  async function delegate(more = {}, start = {}) {
    const id = await api.start({ payload, ...start });
    const made = await api.must(201, ask(id, more));
    const path = `/delegations/${made.delegation_id}`;
    const send = (artifact, rest = {}, headers?) => api.post(`${path}/artifact`, { artifact, ...rest }, headers);
    return { id, made, send, read: () => api.read(path) };
  }

  test("a spec holds the chosen paths alone, and a repeat makes no second one", async () => {
    const id = await api.start({ payload });
    await api.pass(id, "edit", { order: { id: "A-2" } });
    const key = { "idempotency-key": "k" };
    const made = await api.must(201, ask(id, { at: 0 }, key));
    expect(made.spec.state).toEqual({ "/order": { id: "A-1" } });
    expect(parseSpec(made.prompt)).toEqual(made.spec);
    expect(made.tokens.spec).toBeLessThan(made.tokens.history / 4);
    expect(await api.must(201, ask(id, { at: 0 }, key))).toEqual(made);
    expectProblem(await ask(id, { at: 1 }, key), 422, "idempotency_mismatch");
    expect((await api.read(`/sessions/${id}/delegations`)).items).toMatchObject([{ status: "open", at: 0 }]);
  });

  test("what could never be checked is refused at once", async () => {
    const id = await api.start({ payload });
    expectProblem(await ask(id, { paths: ["/order", "/order/total"] }), 422, "invalid_request", ["/paths/1"]);
    expectProblem(await ask(id, { at: 9 }), 422, "invalid_request", ["/at"]);
    const criteria = [TICK, TICK, { kind: "assertion", path: "", op: "at_least", value: "3" }];
    const paths = ["/criteria/1/id", "/criteria/2/value", "/forbidden_patterns/0"];
    expectProblem(await ask(id, { criteria, forbidden_patterns: ["("] }), 422, "invalid_request", paths);
    expectProblem(await api.get("/delegations/none"), 404, "not_found");
  });

  test("an artifact is merged once, through its reducer, and the stage keeps its lease", async () => {
    const name = await api.pipeline({ stages: [{ name: "answer" }], reducers: { reply: "append" } });
    const { id, send, read } = await delegate({}, { pipeline: name, payload: { ...payload, reply: ["first"] } });
    const [lease] = await createClient({ url: api.url() }).leases.acquire({
      pipeline: name,
      versions: ["1"],
      worker: "w",
    });
    const racing = await Promise.all(["a", "b"].map((key) => send("second", {}, { "idempotency-key": key })));
    const won = racing.findIndex(({ status }) => status === 201);
    expectProblem(racing[1 - won], 409, "already_merged");
    expect((await send("second", {}, { "idempotency-key": "ab"[won] })).body).toEqual(racing[won].body);
    expect(await read()).toMatchObject({ status: "merged", artifact: "second" });
    await api.pass(id, "answer", {}, { lease_id: lease.lease_id });
    const session = await api.session(id);
    expect(session.payload.reply).toEqual(["first", "second"]);
    expect(logOf(session)).toEqual(["writer passed", "answer passed"]);
  });

  test("failed criteria open a review with each reason, and a retry takes another artifact", async () => {
    const criteria = [
      { kind: "schema", schema: { required: ["subject"] } },
      { kind: "assertion", path: "/words", op: "at_most", value: 50 },
      { kind: "assertion", path: "/body", op: "matches", value: "^Dear" },
      { kind: "function", id: "spelling", text: "Is spelled well" },
    ];
    const { id, send } = await delegate({ criteria, forbidden_patterns: ["TODO"] });
    const { review_id } = await api.must(201, send({ words: 80, body: "Dear TODO" }));
    const review = await api.read(`/reviews/${review_id}`);
    expect(review).toMatchObject({ kind: "failed_step", agent: "writer", actions: ["approve", "retry", "reject"] });
    expect(review.session.payload).toEqual(payload);
    expect(review.delegation.results.map(({ reason }) => reason)).toEqual([
      "/subject is required",
      "/words is the number 80",
      undefined,
      "No result was sent for this function",
      "/body matches TODO",
    ]);
    const good = [{ subject: "Hi", words: 2, body: "Dear all" }, { results: [{ id: "spelling", passed: true }] }];
    expectProblem(await send(...good), 409, "session_waiting");
    await api.decided(review_id, "retry");
    expectProblem(await send(1, { results: [{ id: "c1", passed: true }] }), 422, "invalid_request", ["/results/0/id"]);
    expect((await api.must(201, send(...good))).status).toBe("merged");
    expect(logOf(await api.session(id))).toEqual(["writer failed", "writer passed"]);
  });

  test("an approval needs every tick, and the sub-agent is blamed for the value", async () => {
    const { id, send } = await delegate({ criteria: [TICK, { ...TICK, id: "facts" }] });
    const { review_id } = await api.must(201, send("Dear all"));
    expect((await api.read(`/reviews/${review_id}`)).kind).toBe("approval");
    expectProblem(await api.decide(review_id, "approve", { ticks: ["tone"] }), 422, "invalid_request", ["/ticks"]);
    expect((await api.decided(review_id, "approve", { ticks: ["tone", "facts"] })).payload.reply).toBe("Dear all");
    expect((await api.read(`/sessions/${id}/blame?path=/payload/reply`)).items).toMatchObject([{ actor: "writer" }]);
    expectProblem(await send("again"), 409, "already_merged");
  });

  test("a person's revert, or edit of a chosen path, makes it stale; other changes do not", async () => {
    const { id, send, read } = await delegate();
    await api.pass(id, "other", { order: { id: "A-2" } });
    const later = await api.must(201, ask(id));
    await api.must(200, api.change(id, { patch: [{ op: "add", path: "/note", value: 1 }] }));
    expect((await read()).status).toBe("open");
    await api.must(200, api.change(id, { patch: [{ op: "replace", path: "/order/id", value: "A-3" }] }));
    expectProblem(await send("late"), 409, "stale_delegation");
    expect((await read()).status).toBe("stale");

    await api.must(200, api.change(id, { revert_to: 0 }));
    expectProblem(
      await api.post(`/delegations/${later.delegation_id}/artifact`, { artifact: 1 }),
      409,
      "stale_delegation",
    );
    await api.must(201, send("in time"));
    await api.must(200, api.change(id, { revert_to: 0 }));
    expectProblem(await send("in time"), 409, "stale_delegation");
  });

  test("chosen state renders as a system message, the same in the SDK", async () => {
    const id = await api.start({ payload: { ...payload, plan: "pro" } });
    const message = await api.read(`/sessions/${id}/system-message?path=/order/id&path=/plan`);
    expect(message.content).toContain(`${stringifyJson({ "/order/id": "A-1" })}\n{"/plan":"pro"}\n</session_state>`);
    expect(message).toEqual(renderSystemMessage({ ...payload, plan: "pro" }, ["/order/id", "/plan"]));
    expectProblem(await api.get(`/sessions/${id}/system-message?path=/no`), 422, "invalid_request", ["/path/0"]);
  });

  test("step.delegate runs its sub-agent again after a retry, and not after an approval", async () => {
    const client = createClient({ url: api.url() });
    const seen = [];
    const errors = [];
    const { agent, ...task } = TASK;
    const flow = pipeline("delegating", { url: api.url() }).stage("answer", {
      async run(_, step) {
        const reply = await step.delegate(agent, {
          ...task,
          output: z.string().refine((text) => text !== "draft 1", "is too rough"),
          criteria: [TICK],
          run: ({ results }) => `draft ${seen.push(results.map(({ status }) => status))}`,
        });
        const footer = await step.delegate(agent, { ...task, paths: ["/reply"], into: "footer", run: () => "Bye" });
        return { footer: `${footer}!`, sent: reply };
      },
    });
    const session = await flow.start(payload, { user_context });
    duringTest(flow.work({ onError: (error) => errors.push(error) }));
    await client.reviews.decide(await reviewOf(client, session), { action: "retry" });
    await client.reviews.decide(await reviewOf(client, session), { action: "approve", ticks: ["tone"] });
    const done = await reaches(client, session, "completed");
    expect(done.payload).toMatchObject({ reply: "draft 2", sent: "draft 2", footer: "Bye!" });
    expect(seen).toEqual([[], ["needs_tick", "failed"]]);
    expect(logOf(done)).toEqual(["writer failed", "writer passed", "writer passed", "answer passed"]);
    expect((await client.delegations.list(session)).items.map(({ status }) => status)).toEqual(["merged", "merged"]);
    expect(errors).toEqual([]);
    expect(await flow.replay(session.session_id)).toMatchObject({ differs: false, replayed: { status: "passed" } });
    expect(seen).toHaveLength(2);
  });

  test("a branch's review leaves the other branches running", async () => {
    const name = await api.pipeline({ stages: [{ name: "both", parallel: [{ name: "left" }, { name: "right" }] }] });
    const { id, send } = await delegate({ stage: "left", criteria: [TICK] }, { pipeline: name });
    const { review_id } = await api.must(201, send("Dear all"));
    await api.pass(id, "right", { other: 1 });
    await api.decided(review_id, "approve", { ticks: ["tone"] });
    await api.pass(id, "left");
    expect(await api.session(id)).toMatchObject({ status: "completed", payload: { reply: "Dear all", other: 1 } });
  });

  test("the example runs", async () => {
    const { stdout } = await spawnScript("examples/delegation.ts", [], { env: { HOLDSHORT_URL: api.url() } }).finished;
    expect(stdout).toContain("Sending: Your refund of $35 for order A-1042 is on its way.");
    expect(stdout).not.toContain("late parcel");
  });
});
