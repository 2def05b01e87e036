import { expect, test } from "vitest";
import { expectProblem, oneServer } from "../../support/api.ts";

const by = (actor) => ({ "holdshort-actor": actor });
const setSum = (value) => [{ op: "add", path: "/sum", value }];
const outcomes = ({ results }) => results.map(({ outcome }) => outcome);

oneServer("approving many at once", (api) => {
  const fix = (body, headers?) => api.must(200, api.post("/fixes", body, headers));
  const openIn = async (pipeline) => (await api.read(`/reviews?pipeline=${pipeline}&status=open`)).items;
  const statuses = async (ids) => (await Promise.all(ids.map((id) => api.session(id)))).map(({ status }) => status);
  const asShown = (results) => ({
    review_ids: results.map(({ review_id }) => review_id),
    expected_seqs: Object.fromEntries(results.map(({ review_id, seq }) => [review_id, seq])),
  });

  async function gated(sums, more = {}) {
    const pipeline = await api.pipeline({ stages: [{ name: "pay", hold: "before" }], ...more });
    const ids = [];
    for (const sum of sums) ids.push(await api.start({ pipeline, payload: { sum, iban: `DE44500105175407${sum}` } }));
    const reviews = await openIn(pipeline);
    return { pipeline, ids, cause: reviews[0].cause, review_ids: reviews.map(({ review_id }) => review_id) };
  }

  /** One session that waits on three calls, of two causes. */
  async function parallelCalls(more = {}) {
    const pipeline = await api.pipeline({ stages: [{ name: "agent" }], ...more });
    const id = await api.start({ pipeline });
    for (const [key, name] of ["refund", "refund", "notify"].entries()) {
      const call = { name, arguments: { amount: key } };
      await api.open(id, { kind: "question", title: `Allow ${name}?`, agent: "agent", key: `k${key}`, call });
    }
    const causes = [...new Set((await openIn(pipeline)).map(({ cause }) => cause))];
    const requests = [];
    for (const cause of causes) {
      const { results } = await fix({ cause, action: "approve", dry_run: true });
      requests.push({ cause, action: "approve", ...asShown(results) });
    }
    async function sendAll(actor) {
      const results = [];
      for (const request of requests) results.push(...(await fix(request, by(actor))).results);
      return { results };
    }
    return { id, requests, sendAll };
  }

  test("only the listed reviews are approved, and only as their masked cards showed them", async () => {
    const { pipeline, cause, ids } = await gated([250, 900], { sensitive: ["/payload/iban"] });
    const refusal = await api.post("/fixes", { cause, action: "approve" });
    expectProblem(refusal, 422, "invalid_request", ["/review_ids"]);
    expect(refusal.body.detail).toContain("expected_seqs");

    const { results } = await fix({ cause, action: "approve", dry_run: true }, { "sec-fetch-site": "same-origin" });
    expect(results.map(({ card, denial }) => [denial, ...card.fields.map(({ value }) => value)])).toEqual([
      ["reject", 250, expect.stringMatching(/^\[masked/)],
      ["reject", 900, expect.stringMatching(/^\[masked/)],
    ]);
    ids.push(await api.start({ pipeline, payload: { sum: 90_000 } }));
    await api.must(200, api.change(ids[1], { patch: setSum(9000) }));
    const answer = await fix({ cause, action: "approve", ...asShown(results) });
    expect(outcomes(answer)).toEqual(["applied", "refused"]);
    expect(await statuses(ids)).toEqual(["running", "waiting", "waiting"]);
    expect((await api.read(`/fixes/${answer.fix_id}`)).for_people).toBe(true);
    expect((await api.post("/saved-fixes", { cause, name: "Yes", action: "approve" })).body.for_people).toBe(true);
  });

  test("one that goes on later approves nothing that changed meanwhile, or that was stored with no seq", async () => {
    const { cause, ids, review_ids } = await gated([1, 2, 3, 4]);
    const { fix_id } = await fix({ cause, action: "approve", review_ids, try_first: true });
    await api.must(200, api.post(`/fixes/${fix_id}/stop`));
    await api.must(200, api.change(ids[1], { patch: setSum(9000) }));
    const { prisma } = api.runtime().database;
    await prisma.fixItem.updateMany({ where: { review_id: review_ids[2] }, data: { expected_seq: null } });
    await api.must(200, api.post(`/fixes/${fix_id}/resume`));
    await expect.poll(async () => (await api.read(`/fixes/${fix_id}`)).status, { timeout: 30_000 }).toBe("done");
    expect(await statuses(ids)).toEqual(["running", "waiting", "waiting", "running"]);
  });

  test("all the reviews of one session go through, across causes", async () => {
    const { id, sendAll } = await parallelCalls();
    expect(outcomes(await sendAll("one"))).toEqual(["applied", "applied", "applied"]);
    expect(await statuses([id])).toEqual(["running"]);
  });

  test("the rest of a session's reviews are refused once someone else has moved it, or its payload has changed", async () => {
    const other = await parallelCalls();
    await fix(other.requests[0], by("two"));
    expect(outcomes(await fix(other.requests[1], by("one")))).toEqual(["refused"]);

    const edited = await parallelCalls();
    await fix(edited.requests[0]);
    await api.must(200, api.change(edited.id, { patch: setSum(1) }));
    expect(outcomes(await fix(edited.requests[1]))).toEqual(["refused"]);
  });

  test("four eyes: two people approve all the reviews of one session, and one person cannot", async () => {
    const { id, sendAll } = await parallelCalls({ four_eyes: true });
    for (const _ of [1, 2])
      expect((await sendAll("one")).results).toMatchObject(Array(3).fill({ approval_id: expect.any(String) }));
    expect(outcomes(await sendAll("two"))).toEqual(["applied", "applied", "applied"]);
    const decisions = (await api.entries(id)).filter(({ kind }) => kind === "decision");
    expect(decisions).toMatchObject(Array(3).fill({ actor: "two", first_approved_by: "one" }));
  });

  test("four eyes: a review that the first person left out, or denied, still needs two", async () => {
    for (const action of [undefined, "skip"]) {
      const { id, requests, sendAll } = await parallelCalls({ four_eyes: true });
      await fix(requests[0], by("one"));
      if (action) await fix({ ...requests[1], action }, by("one"));
      expect(outcomes(await sendAll("two"))).toEqual(["applied", "applied", "refused"]);
      expect(await statuses([id])).toEqual(["waiting"]);
    }
  });

  test("a preview lists the effects that its edit would cross, and the fix needs a choice for them", async () => {
    const pipeline = await api.pipeline({ stages: [{ name: "pay" }] });
    const id = await api.start({ pipeline, payload: { sum: 1 } });
    const effects = [{ name: "charge" }];
    await api.must(201, api.step(id, "pay", { status: "failed", error: { message: "No receipt" }, effects }));
    const [{ cause }] = await openIn(pipeline);
    const repair = { cause, action: "retry", patch: setSum(2) };
    expect((await fix({ ...repair, dry_run: true })).results).toMatchObject([{ effects, crosses_effects: true }]);
    expect((await fix({ cause, action: "retry", dry_run: true })).results[0].crosses_effects).toBeUndefined();
    expect(outcomes(await fix(repair))).toEqual(["refused"]);
    expect(outcomes(await fix({ ...repair, effects: "same" }))).toEqual(["applied"]);
  });
});
