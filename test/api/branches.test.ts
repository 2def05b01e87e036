import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { stringifyJson } from "../../core/json/text.ts";
import { expectProblem, logOf, oneServer } from "../support/api.ts";

const BRANCHES = ["news", "crm", "web"];
const reducers = {
  notes: "append",
  tags: "union",
  facts: "merge",
  rows: "merge_by_id",
  cost: "sum",
  low: "min",
  last: "replace",
};

oneServer("parallel branches", (api) => {
  let pipeline: string;
  beforeAll(async () => {
    const research = { name: "research", parallel: BRANCHES.map((name) => ({ name })) };
    pipeline = await api.pipeline({
      stages: [research, { name: "score", input: { not: { required: ["bad"] } } }],
      reducers,
    });
  });
  const start = (payload = {}) => api.start({ pipeline, payload });
  async function finish(id, outputs = {}) {
    for (const branch of (await api.session(id)).next) await api.pass(id, branch, outputs[branch]);
    return api.session(id);
  }

  test("each branch sees the payload as at the fork, and the last one in merges them in declared order", async () => {
    const id = await start({ notes: ["first"], gone: 1 });
    expect((await api.pass(id, "web", { notes: ["web"], site: "a" })).next).toEqual(["news", "crm"]);
    const patch = [
      { op: "add", path: "/notes/-", value: "crm" },
      { op: "remove", path: "/gone" },
    ];
    await api.pass(id, "crm", undefined, { patch, base_seq: 0 });
    expect((await api.session(id)).payload).toEqual({ notes: ["first"], gone: 1 });
    expectProblem(await api.step(id, "web"), 409, "illegal_transition");

    expect(await api.pass(id, "news", { notes: "news", site: "a" })).toMatchObject({ step_index: 3, next: ["score"] });
    expect((await api.session(id)).payload).toEqual({ notes: ["first", "news", "crm", "web"], site: "a" });
    expect((await api.read(`/sessions/${id}/blame?path=/payload/gone`)).items[0]).toMatchObject({
      actor: "crm",
      change: "removed",
    });
  });

  test("the merge is the same, to the letter, for every order of arrival", async () => {
    const small = fc.integer({ min: 0, max: 3 });
    const output = fc.record(
      {
        notes: fc.array(small, { maxLength: 2 }),
        tags: fc.array(small, { maxLength: 3 }),
        facts: fc.dictionary(fc.constantFrom("x", "y"), small),
        rows: fc.array(fc.record({ id: small, value: small }), { maxLength: 2 }),
        cost: fc.constantFrom(0.1, 0.2, 0.3, 7),
        low: small,
        last: small,
        plain: fc.boolean(),
      },
      { requiredKeys: [] },
    );
    const orders = ["012", "021", "102", "120", "201", "210"];
    const property = fc.asyncProperty(fc.tuple(output, output, output), async (outputs) => {
      const results = await Promise.all(
        orders.map(async (order) => {
          const id = await start({ notes: [9] });
          for (const index of order) await api.pass(id, BRANCHES[index], outputs[index]);
          const { payload, review_id } = await api.session(id);
          return stringifyJson([payload, review_id && (await api.read(`/reviews/${review_id}`)).conflicts]);
        }),
      );
      expect(new Set(results).size).toBe(1);
    });
    await fc.assert(property, { seed: 3, numRuns: 15 });
  });

  test("a conflict shows every value, and cannot be approved until one is picked or patched in", async () => {
    const outputs = { news: { size: 10, town: "A", own: 1 }, crm: { size: 20, town: "B" } };
    const { review_id, payload } = await finish(await start(), outputs);
    expect(payload).toEqual({ own: 1 });
    const review = await api.read(`/reviews/${review_id}`);
    expect(review.kind).toBe("merge_conflict");
    expect(review.conflicts[0]).toEqual({
      path: "/size",
      values: [
        { agent: "news", value: 10 },
        { agent: "crm", value: 20 },
      ],
    });

    expectProblem(await api.decide(review_id, "approve", { pick: { "/size": "crm" } }), 422, "contract_violation", [
      "/payload/town",
    ]);
    expectProblem(await api.decide(review_id, "approve", { pick: { "/size": "web" } }), 422, "invalid_request");
    const settled = await api.decided(review_id, "approve", {
      pick: { "/size": "crm" },
      patch: [{ op: "add", path: "/town", value: "C" }],
    });
    expect(settled).toMatchObject({ next: ["score"], payload: { own: 1, size: 20, town: "C" } });
  });

  test("retrying a conflict, or a merge that leaves the next input unmet, runs every branch again", async () => {
    for (const outputs of [{ news: { a: 1, cost: 1 }, crm: { a: 2 } }, { web: { bad: true } }]) {
      const { review_id } = await finish(await start(), outputs);
      const session = await api.decided(review_id, "retry");
      expect([session.next, session.payload]).toEqual([BRANCHES, {}]);
    }
  });

  test("a failed branch is retried alone, while the others go on unfenced", async () => {
    const id = await start();
    const news = await api.fail(id, "news");
    const crm = await api.fail(id, "crm");
    expect(await api.session(id)).toMatchObject({ status: "waiting", review_id: news.review_id });
    expectProblem(await api.step(id, "news"), 409, "session_waiting");

    await api.decided(news.review_id, "retry", { patch: [{ op: "add", path: "/hint", value: 1 }] });
    await api.pass(id, "web", { notes: ["web"] }, { epoch: 0, base_seq: 0 });
    expectProblem(await api.step(id, "news", { epoch: 0 }), 409, "stale_epoch");
    expect((await api.pass(id, "news", { notes: ["news"] }, { epoch: 1 })).status).toBe("waiting");

    const session = await api.decided(crm.review_id, "skip");
    expect(session).toMatchObject({ status: "running", next: ["score"], payload: { hint: 1, notes: ["news", "web"] } });
    expect(logOf(session)).toEqual(["news failed", "crm failed", "web passed", "news passed", "crm skipped"]);
  });

  test("a held branch's result waits for its approval, and a question holds only the merge", async () => {
    const id = await start();
    const question = await api.open(id, { kind: "question", title: "Go on?" });
    await api.pass(id, "news", { notes: ["draft"] }, { hold: true });
    const [, held] = (await finish(id, { crm: { notes: ["crm"] } })).review_ids;
    expect((await api.decided(held, "retry")).next).toEqual(["news"]);
    await api.pass(id, "news", { notes: ["final"] });
    expect((await api.decided(question.review_id, "approve")).payload).toEqual({ notes: ["final", "crm"] });
  });

  test("a person's edit during the branches is not overwritten by the merge", async () => {
    const id = await start({ town: "A" });
    await api.pass(id, "news", { town: "B" });
    await api.change(id, { patch: [{ op: "replace", path: "/town", value: "C" }] });
    const { review_id, payload } = await finish(id);
    expect(payload.town).toBe("C");
    expect((await api.read(`/reviews/${review_id}`)).conflicts[0].values.map(({ value }) => value)).toEqual(["B", "C"]);
  });

  test("each branch has its own lease, which a decision on another leaves alone", async () => {
    const own = await api.pipeline({ stages: [{ name: "both", parallel: [{ name: "a" }, { name: "b" }] }] });
    const id = await api.start({ pipeline: own });
    const take = async () =>
      (await api.post("/leases", { worker: "w", pipeline: own, versions: ["1"], limit: 5 })).body.items;
    const [a, b] = (await take()).sort((one, other) => one.stage.localeCompare(other.stage));
    const { review_id } = (await api.step(id, "a", { status: "failed", lease_id: a.lease_id })).body;
    await api.decided(review_id, "retry");
    const again = await take();
    expect(again.map((lease) => lease.stage)).toEqual(["a"]);
    await api.must(200, api.post(`/leases/${b.lease_id}/heartbeat`));
    await api.pass(id, "b", {}, { lease_id: b.lease_id, epoch: b.session.epoch });
    expect((await api.pass(id, "a", {}, { lease_id: again[0].lease_id })).status).toBe("completed");
  });

  test("a revert into the fork keeps the branches that were in by then", async () => {
    const id = await start();
    await finish(id, { news: { notes: ["kept"] }, crm: { notes: ["lost"] } });
    expect((await api.change(id, { revert_to: 1 })).body.next).toEqual(["crm", "web"]);
    expect((await finish(id)).payload).toEqual({ notes: ["kept"] });
  });
});
