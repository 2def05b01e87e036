import { emptyCheckpoint } from "@langchain/langgraph";
import { describe, expect, test } from "vitest";
import { HoldshortSaver } from "../../sdk/adapters/langgraph.ts";
import { CONTEXT, eachServer, expectProblem, logOf } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { outcome, sessionOn, set } from "../support/given.ts";
import { useGuardedServer } from "../support/keys.ts";

const CALL = { name: "refund", arguments: { sum: 90 } };
const asking = (more = {}) => ({
  user_context: CONTEXT,
  items: [{ actor: "agent", record: {}, questions: [{ title: "Refund?", call: CALL, key: "q" }] }],
  ...more,
});

describe("a pipeline without stages behaves as no pipeline does", () => {
  const stories = {
    "any agent steps, and done completes": (s) => [s.pass("b"), s.pass("a", { x: 1 }, { done: true })],
    "an unheld failure ends it": (s) => s.fail("a", { hold: false, done: true }),
    "a failure is retried": (s) => [s.fail("a"), s.decide("retry"), s.pass("a")],
    "a failure is skipped": (s) => [s.fail("a"), s.decide("skip")],
    "a held change is turned down": (s) => [s.pass("a", { x: 1 }, { hold: true }), s.decide("retry")],
    "a question is answered": (s) => [s.ask({}), s.decide("approve")],
    "a finished one is reopened": (s) => [s.pass("a", {}, { done: true }), s.flag(), s.decide("retry")],
    "a fork runs on": (s) => [s.pass("a", { x: 1 }), s.fork(), s.pass("b")],
    "a revert crosses an effect": (s) => [s.pass("a", {}, { effects: [{ name: "pay" }] }), s.change({ revert_to: 0 })],
    "an edit follows an effect": (s) => [s.pass("a", {}, { effects: [{ name: "pay" }] }), s.change(set("/x", 1))],
    "a handoff goes to anyone": (s) =>
      s.handoff(
        { session_id: "s", user_context: CONTEXT, step_log: [{ agent: "a", status: "passed" }], payload: { x: 1 } },
        "z",
      ),
  };
  test.each(Object.entries(stories))("%s", (_name, story) => {
    const [named, plain] = [sessionOn({ stages: [] }), sessionOn(undefined)];
    expect(outcome(named, story)).toEqual(outcome(plain, story));
    expect(named.state().pipeline).not.toBeNull();
    expect(named.state().seq).toBeGreaterThan(0);
    expect({ ...named.state().position }).toEqual(plain.state().position);
  });

  test("a session migrates between such versions, but never to or from one with stages", () => {
    const [none, staged] = [{ stages: [] }, { stages: [{ name: "pay", hold: "before" }] }];
    const moved = { ...none, migrate: { from: "1", patch: [{ op: "move", from: "/a", path: "/b" }] } };
    const migrate = (session) => session.migrate();
    expect(outcome(sessionOn([none, moved], { a: 1 }), migrate)).toMatchObject({
      payload: { b: 1 },
      status: "running",
    });
    for (const versions of [
      [none, staged],
      [staged, none],
    ])
      expect(outcome(sessionOn(versions), migrate).refused).toMatchObject({ code: "no_migration", unchanged: true });
  });
});

eachServer("pipelines without stages", (api) => {
  const versions = async (name) => (await api.read(`/pipelines/${name}/versions`)).items.map(({ version }) => version);

  test("input and reducers apply to steps and handoffs, and the checklist claims nothing of stages", async () => {
    const pipeline = await api.pipeline({ input: { required: ["log"] }, reducers: { log: "append" } });
    expectProblem(await api.post("/sessions", { user_context: CONTEXT, pipeline }), 422, "contract_violation");
    const envelope = { session_id: "first", user_context: CONTEXT, step_log: [{ agent: "a", status: "passed" }] };
    await api.must(200, api.post(`/handoffs?pipeline=${pipeline}&to=b`, { ...envelope, payload: { log: [1] } }));
    await api.pass("first", "z", { log: [2] }, { done: true });
    const session = await api.session("first");
    expect([session.status, session.payload, logOf(session)]).toEqual([
      "completed",
      { log: [1, 2] },
      ["a passed", "z passed"],
    ]);
    const { points } = await api.read(`/pipelines/${pipeline}/checklist`);
    expect(points.find(({ id }) => id === "stages_fit").summary).toBe("There are no stages to judge.");
  });

  test("a new name is registered once, however many start at once, and its owner's version then takes over", async () => {
    const start = (id) => api.must(201, api.post(`/sessions/${id}/records`, asking({ pipeline: "billing" })));
    await Promise.all(["a", "b", "c", "d"].map(start));
    expect(await versions("billing")).toEqual(["unversioned"]);
    await api.must(201, api.put("/pipelines/billing/versions/1", { four_eyes: true, input: { required: ["x"] } }));
    await start("e");
    expect(await versions("billing")).toEqual(["1", "unversioned"]);
    expect(await api.session("e")).toMatchObject({ pipeline: "billing", pipeline_version: "1", status: "waiting" });
    for (const id of ["a", "e"])
      expectProblem(await api.decide((await api.session(id)).review_id, "approve"), 409, "second_person_needed");
  });

  test("LangGraph lists the threads of such a pipeline", async () => {
    const saver = new HoldshortSaver({ url: api.url(), pipeline: await api.pipeline({}) });
    const metadata = { source: "input", step: -1, parents: {} };
    await saver.put({ configurable: { thread_id: "thread" } }, emptyCheckpoint(), metadata, {});
    const threads = [];
    for await (const { config } of new HoldshortSaver({ url: api.url() }).list({}))
      threads.push(config.configurable.thread_id);
    expect(threads).toEqual(["thread"]);
  });

  test("a pipeline with stages takes no records, and its sessions are left out of stages=none", async () => {
    const pipeline = await api.pipeline({ stages: [{ name: "a", input: { const: { stages: [] } } }] });
    expectProblem(await api.post("/sessions/staged/records", asking({ pipeline })), 422, "invalid_request", [
      "/pipeline",
    ]);
    const ids = [
      await api.start({ pipeline, payload: { stages: [] } }),
      await api.start({ pipeline: await api.pipeline({}) }),
      await api.start(),
    ];
    const listed = (await api.all("/sessions?stages=none")).map(({ session_id }) => session_id);
    expect(ids.map((id) => listed.includes(id))).toEqual([false, true, true]);
  });
});

describe("keys on a pipeline without stages", () => {
  const server = useGuardedServer(anyDatabase);

  test("a limited key records in its own pipeline, which it need not name, and in no other", async () => {
    const [limited, free] = [await server.holder("agent", { pipelines: ["own"] }), await server.holder("agent")];
    await limited.made("/sessions/mine/records", asking());
    await limited.made("/sessions/mine/records", { items: [{ actor: "agent", record: {} }] });
    expect((await limited.read("/sessions/mine")).pipeline).toBe("own");
    expectProblem(await limited.post("/sessions/new/records", asking({ pipeline: "other" })), 403, "forbidden");
    await free.made("/sessions/theirs/records", asking());
    expectProblem(await limited.post("/sessions/theirs/records", asking({ pipeline: "own" })), 404, "not_found");
  });

  test("under four eyes, two people approve the same call, and neither can do the agent's work", async () => {
    const [agent, one, two] = [
      await server.holder("agent"),
      await server.holder("operator"),
      await server.holder("operator"),
    ];
    await agent.made("/pipelines/guarded/versions/1", { four_eyes: true, sensitive: ["/payload/iban"] }, "PUT");
    expectProblem(await one.post("/sessions/g/records", asking({ pipeline: "guarded" })), 403, "forbidden");
    const { opened, seq } = await agent.made("/sessions/g/records", asking({ pipeline: "guarded" }));
    expectProblem(
      await one.post("/sessions/g/records", { items: [{ actor: "agent", record: {}, closes: ["q"] }] }),
      403,
      "forbidden",
    );

    const approve = (who, sum) =>
      who.post(`/reviews/${opened[0]}/decision`, { action: "approve", answer: { sum }, expected_seq: seq });
    expectProblem(await approve(one, 40), 409, "second_person_needed");
    expectProblem(await approve(two, 9000), 409, "second_person_needed");
    expect((await approve(two, 40)).body.review.decision.verdict).toEqual({ kind: "run", arguments: { sum: 40 } });

    await agent.made("/sessions/g/records", {
      items: [{ actor: "agent", record: {}, ...set("/iban", "DE44500105175407324931") }],
    });
    expect((await one.read("/sessions/g")).payload.iban).not.toContain("DE44");
  });
});
