import { expect, test } from "vitest";
import { expectProblem, logOf, oneServer } from "../support/api.ts";

oneServer("contracts", (api) => {
  const begin = async (stages, payload = {}) => api.start({ pipeline: await api.pipeline({ stages }), payload });
  const until = (id, standing) => expect.poll(() => api.session(id), { timeout: 30_000 }).toMatchObject(standing);

  test("a stage with a choice names its next, and only a declared one", async () => {
    const id = await begin([{ name: "draft" }, { name: "judge", next: ["draft", "send", "$end"] }, { name: "send" }]);
    await api.pass(id, "draft");
    expectProblem(await api.step(id, "judge"), 422, "invalid_request", ["/next"]);
    expectProblem(await api.step(id, "judge", { next: "judge" }), 409, "illegal_transition");
    expect((await api.pass(id, "judge", {}, { next: "draft" })).next).toEqual(["draft"]);
    expectProblem(await api.step(id, "draft", { done: true }), 409, "illegal_transition");
    await api.pass(id, "draft");
    expect((await api.pass(id, "judge", {}, { done: true })).status).toBe("completed");
  });

  test("a stage may change only the keys that it declares, though it may pass others on", async () => {
    const id = await begin([{ name: "a", writes: ["score"] }], { company: "Initech" });
    const refused = await api.step(id, "a", { output: { score: 1, company: "Other" } });
    expectProblem(refused, 422, "contract_violation", ["/payload/company"]);
    await api.decided(refused.body.review_id, "retry");
    expect((await api.pass(id, "a", { score: 1, company: "Initech" })).status).toBe("completed");
  });

  test("a gate with a condition holds only the payloads that meet it", async () => {
    const when = { required: ["sum"], properties: { sum: { minimum: 100 } } };
    for (const [at, sum, status] of [
      ["after", 99, "running"],
      ["after", 100, "waiting"],
      ["before", 99, "running"],
      ["before", 100, "waiting"],
    ]) {
      const hold = { hold: { at, when } };
      const id = await begin([
        { name: "price", ...(at === "after" && hold) },
        { name: "pay", ...(at === "before" && hold) },
      ]);
      expect((await api.pass(id, "price", { sum })).status).toBe(status);
    }
  });

  test("at its deadline a gate takes its default action, signed as such", async () => {
    const id = await begin([{ name: "send", hold: { at: "before", deadline_ms: 1, default: "skip" } }]);
    await until(id, { status: "completed", decision: { action: "skip", actor: "deadline" } });
    expect(logOf(await api.session(id))).toEqual(["send skipped"]);
  });

  test("a default action that would break the contract is left to a person", async () => {
    const hold = { at: "before", deadline_ms: 1, default: "skip" };
    const id = await begin([
      { name: "a", hold },
      { name: "b", input: { required: ["x"] } },
    ]);
    const path = `/reviews/${(await api.session(id)).review_id}`;
    await expect
      .poll(() => api.read(path), { timeout: 30_000 })
      .toMatchObject({ status: "open", default_action: null });
  });

  test("a stage past its timeout stalls with no worker involved, and its late result is refused", async () => {
    const id = await begin([
      { name: "quick", timeout_ms: 3_600_000 },
      { name: "slow", timeout_ms: 1 },
    ]);
    await api.pass(id, "quick");
    await until(id, { status: "waiting" });
    const review = await api.read(`/reviews/${(await api.session(id)).review_id}`);
    expect(review).toMatchObject({ kind: "stalled", agent: "slow" });
    expectProblem(await api.step(id, "slow", { epoch: 0 }), 409, "stale_epoch");
    expect((await api.decided(review.review_id, "skip")).status).toBe("completed");
  });

  test("a pattern that would hang a backtracking engine is answered", async () => {
    const id = await begin([{ name: "a", output: { properties: { text: { pattern: "^(a+)+$" } } } }]);
    expectProblem(await api.step(id, "a", { output: { text: `${"a".repeat(5000)}!` } }), 422, "contract_violation");
  });

  test("a definition that cannot work is refused with each fault's place", async () => {
    const stages = [
      { name: "a", hold: { at: "after", default: "approve" } },
      { name: "b", parallel: [{ name: "a" }], next: ["a", "$end"], writes: [] },
    ];
    const paths = ["/stages/0/hold/deadline_ms", "/stages/1/writes", "/stages/1/next", "/stages/1/parallel/0/name"];
    expectProblem(await api.put("/pipelines/bad/versions/1", { stages }), 422, "invalid_pipeline", paths);
  });
});
