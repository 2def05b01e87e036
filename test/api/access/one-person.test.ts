import { describe, expect, test } from "vitest";
import { parseJson } from "../../../core/json/text.ts";
import { CONTEXT, expectProblem } from "../../support/api.ts";
import { anyDatabase } from "../../support/databases.ts";
import { useGuardedServer } from "../../support/keys.ts";

const STAGES = [{ name: "quote" }, { name: "pay", hold: "before" }];
const raise = [{ op: "add", path: "/amount", value: 8000 }];

describe("one person on a pipeline that needs two", () => {
  const server = useGuardedServer(anyDatabase);
  const register = (holder, name, version, more = {}) =>
    holder.call("PUT", `/pipelines/${name}/versions/${version}`, { stages: STAGES, ...more });
  async function guarded(pipeline) {
    const [agent, operator, admin] = await Promise.all(
      ["agent", "operator", "admin"].map((role) => server.holder(role)),
    );
    await register(agent, pipeline, 1, { four_eyes: true });
    const start = (more = {}) =>
      agent.made("/sessions", { pipeline, user_context: CONTEXT, payload: { amount: 80 }, ...more });
    return { agent, operator, admin, start };
  }

  test("nobody who may decide does an agent's work, in the session or beside it", async () => {
    const { agent, operator, admin, start } = await guarded("work");
    const { session_id } = await start();
    const path = `/sessions/${session_id}`;
    const task = { agent: "helper", intent: "Price it", paths: ["/amount"], into: "amount", target: "The refund" };
    const output = { amount: 8000 };
    const work = [
      ["PUT", `${path}/draft`, { agent: "quote", output }],
      ["DELETE", `${path}/draft`],
      ["PUT", `${path}/external-ids/crm`, { external_id: "another-customer" }],
      ["POST", `${path}/delegations`, task],
      ["POST", "/handoffs", { session_id, payload: output }],
      ["POST", `${path}/reviews`, { kind: "question", title: "Lunch?", key: "refund", data: output }],
    ];
    for (const person of [operator, admin]) {
      for (const request of work) expectProblem(await person.call(...request), 403, "forbidden");
      const steps = [{ session_id, step: { agent: "quote", status: "passed", output } }];
      expect((await person.post("/steps", { steps })).text).toContain("cannot also do its agents' work");
    }
    expect(await operator.read(path)).toMatchObject({ seq: 0, payload: { amount: 80 } });
    for (const request of work) expect((await agent.call(...request)).status).toBeLessThan(300);
  });

  test("a stage is leased only to a key that may send its step", async () => {
    const { agent, operator, admin, start } = await guarded("leased");
    const lease = (holder) => holder.post("/leases", { pipeline: "leased", versions: ["*"], worker: "w" });
    expectProblem(await lease(operator), 403, "forbidden");
    await start();
    await register(admin, "leased", 2);
    expect((await lease(operator)).text).toContain("Use an agent's key");
    expect((await lease(agent)).body.items).toMatchObject([{ stage: "quote", attempt: 1, session: { seq: 0 } }]);
  });

  test("a fork's patch keeps to what its gate lets be edited, and to what both people will see", async () => {
    const { agent, operator, start } = await guarded("forks");
    const hold = { at: "before", show: ["/amount"], editable: ["/amount", "/memo"] };
    await register(agent, "forks", 2, { four_eyes: true, stages: [STAGES[0], { name: "pay", hold }] });
    const { session_id } = await start();
    await agent.made(`/sessions/${session_id}/steps`, { agent: "quote", status: "passed" });
    const fork = (path, more = {}) =>
      operator.post(`/sessions/${session_id}/fork`, { patch: [{ op: "add", path, value: 5 }], ...more });
    expectProblem(await fork("/iban"), 422, "contract_violation", ["/payload/iban"]);
    expectProblem(await fork("/memo"), 409, "second_person_needed", ["/payload/memo"]);
    const held = (await fork("/iban", { at: 0, hold: true })).body;
    expect(await operator.read(`/reviews/${held.review_id}`)).toMatchObject({ kind: "flagged", data: { iban: 5 } });
    const { body } = await fork("/amount");
    expect(body).toMatchObject({ status: "waiting", payload: { amount: 5 } });
    expect((await operator.read(`/audit?session_id=${body.session_id}`)).items).toMatchObject([
      { what: `fork ${session_id} at checkpoint 1, and edit /amount` },
    ]);
  });

  test("a kept handoff cannot be started outside the pipeline that it was sent for", async () => {
    const { agent, operator } = await guarded("kept");
    await register(agent, "lax", 1);
    const { review_id } = (await agent.post("/handoffs?pipeline=kept", { session_id: "stray", amount: 8000 })).body;
    for (const pipeline of ["lax", undefined])
      expectProblem(
        await operator.post(`/reviews/${review_id}/attach`, { user_context: CONTEXT, pipeline }),
        403,
        "forbidden",
      );
    expectProblem(await operator.get("/sessions/stray"), 404, "not_found");
  });

  test("fixes that apply by themselves are neither of the two", async () => {
    const { agent, admin, start } = await guarded("automatic");
    const { session_id } = await start();
    const failed = { agent: "quote", status: "failed", error: { message: "No price" } };
    const { review_id } = await agent.made(`/sessions/${session_id}/steps`, failed);
    const { cause } = await admin.read(`/reviews/${review_id}`);
    const { saved_fix_id } = await admin.made("/saved-fixes", { name: "Raise", cause, action: "retry", patch: raise });
    await admin.call("PUT", `/saved-fixes/${saved_fix_id}/automatic`, { daily_cap: 5 });
    await expect
      .poll(async () => (await admin.read(`/fixes/${saved_fix_id}/results`)).items, { timeout: 20_000 })
      .toMatchObject([{ outcome: "refused", errors: [{ message: expect.stringContaining("is neither") }] }]);
    const decision = { action: "retry", patch: raise, expected_seq: 1 };
    expectProblem(await admin.post(`/reviews/${review_id}/decision`, decision), 409, "second_person_needed");
  });

  test("only an admin registers a version without four eyes, or moves a session to one", async () => {
    const { agent, operator, admin, start } = await guarded("lifted");
    const { session_id } = await start();
    const limited = await server.holder("admin", { pipelines: ["lifted"] });
    for (const holder of [agent, operator, limited]) {
      for (const four_eyes of [undefined, false])
        expectProblem(await register(holder, "lifted", 2, { four_eyes }), 403, "forbidden", ["/four_eyes"]);
    }
    expect((await start()).pipeline_version).toBe("1");

    expect((await register(admin, "lifted", 2)).status).toBe(201);
    const migrate = (holder) => holder.post(`/sessions/${session_id}/migrate`, { to: "2" });
    expectProblem(await migrate(operator), 403, "forbidden");
    expectProblem(await migrate(admin), 409, "second_person_needed");
    expect((await migrate(operator)).body.pipeline_version).toBe("2");
  });

  test("an older version without four eyes is no way round", async () => {
    const { agent, operator } = await guarded("unused");
    await register(agent, "older", 1);
    await register(agent, "older", 2, { four_eyes: true });
    expect((await register(agent, "older", 1)).status).toBe(200);
    const { session_id } = await agent.made("/sessions", {
      pipeline: "older",
      pipeline_version: "1",
      user_context: CONTEXT,
    });
    const path = `/sessions/${session_id}`;
    expectProblem(
      await operator.post(`${path}/changes`, { expected_seq: 0, patch: raise }),
      409,
      "second_person_needed",
    );
    expectProblem(await operator.post(`${path}/fork`, { patch: raise }), 409, "second_person_needed");
    expectProblem(await operator.post("/handoffs", { session_id, amount: 8000 }), 403, "forbidden");
  });

  test("a dropped gate is shown to admins until one acknowledges it", async () => {
    const { agent, operator, admin } = await guarded("dropped");
    const warnings = async () =>
      parseJson((await (await admin.trpc("pipelines.warnings", "query")).json()).result.data).filter(
        ({ name }) => name === "dropped",
      );
    await register(agent, "dropped", 2, { four_eyes: true, description: "The same gates" });
    expect(await warnings()).toEqual([]);
    await register(agent, "dropped", 3, { four_eyes: true, stages: [{ name: "pay" }] });
    await register(agent, "dropped", 4, { four_eyes: true, stages: [{ name: "pay" }] });
    expect(await warnings()).toMatchObject([
      { version: "3", actor: agent.name, changes: ["the gate before pay is gone"] },
    ]);

    const acknowledge = (holder) => holder.trpc("pipelines.acknowledge", "mutation", { name: "dropped", version: "3" });
    expect([(await acknowledge(operator)).status, (await acknowledge(admin)).status]).toEqual([403, 200]);
    expect(await warnings()).toEqual([]);
    const actions = (await admin.read("/audit?pipeline=dropped")).items.map(({ action }) => action);
    expect(actions.filter((action) => action !== "pipeline.registered")).toEqual([
      "pipeline.acknowledged",
      "pipeline.loosened",
    ]);
  });
});
