import { expect, test } from "vitest";
import { createClient } from "../../../sdk/index.ts";
import { eachServer, expectProblem } from "../../support/api.ts";

const by = (actor) => ({ "holdshort-actor": actor });

eachServer("working together", (api) => {
  async function queue(count) {
    const pipeline = await api.pipeline({ stages: [{ name: "a" }] });
    const ids = [];
    for (let n = 0; n < count; n += 1) ids.push((await api.fail(await api.start({ pipeline }), "a")).review_id);
    const next = async (actor, more = {}) =>
      (await api.must(200, api.post("/claims", { pipeline, ...more }, by(actor)))).review?.review_id;
    const listed = async (query, actor = "x") =>
      (
        await api.call("GET", `/reviews?status=open&pipeline=${pipeline}&${query}`, undefined, by(actor))
      ).body.items.map((item) => item.review_id);
    return { ids, next, listed, pipeline };
  }

  test("people who ask for the next review at once get different ones", async () => {
    const { ids, next } = await queue(8);
    const given = await Promise.all(Array.from({ length: 10 }, (_, n) => next(`operator-${n % 5}`)));
    expect(given.filter(Boolean).sort()).toEqual(ids);
  });

  test("a claim keeps others off until it expires, is let go or is taken over", async () => {
    const {
      ids: [id],
      next,
      listed,
    } = await queue(1);
    const claim = (actor, body = {}) => api.post(`/reviews/${id}/claim`, body, by(actor));
    expect((await claim("one")).body.claimed_by).toBe("one");
    expectProblem(await claim("two"), 409, "already_claimed");
    await api.call("DELETE", `/reviews/${id}/claim`, undefined, by("two"));
    expect([await next("two"), await listed("view=mine", "one")]).toEqual([undefined, [id]]);

    await api.must(200, claim("two", { take_over: true, claim_ms: 1 }));
    await expect.poll(async () => (await api.read(`/reviews/${id}`)).claimed_by).toBeNull();
    expect(await next("one")).toBe(id);
    await api.decided(id, "retry");
    expectProblem(await claim("one"), 409, "already_decided");
  });

  test("priority orders the queue, an assignee keeps a review from others, and a due time makes it overdue", async () => {
    const { ids, next, listed, pipeline } = await queue(3);
    await api.must(
      200,
      api.post("/triage", {
        review_ids: [ids[2]],
        priority: "urgent",
        assigned_to: "one",
        due_at: "2020-01-01T00:00:00Z",
      }),
    );
    await api.must(200, api.post("/triage", { review_ids: [ids[0]], priority: "low" }));
    expect((await api.all(`/reviews?status=open&pipeline=${pipeline}&limit=1`)).map((item) => item.review_id)).toEqual([
      ids[2],
      ids[1],
      ids[0],
    ]);
    expect([await listed("view=overdue"), await listed("view=mine", "one")]).toEqual([[ids[2]], [ids[2]]]);
    expect(await next("two")).toBe(ids[1]);
    expect(await next("two", { release: ids[1] })).toBe(ids[0]);
    expect(await next("one")).toBe(ids[2]);
    await api.post("/triage", { review_ids: [ids[2]], clear: ["due_at"] });
    expect(await listed("view=overdue")).toEqual([]);
  });

  test("triage leaves a gate's own deadline, saves the rest, and says which was which", async () => {
    const hold = { at: "before", deadline_ms: 3_600_000, default: "reject" };
    const { review_id } = await api.session(
      await api.start({ pipeline: await api.pipeline({ stages: [{ name: "pay", hold }] }) }),
    );
    const [plain, closed] = [await api.fail(await api.start(), "a"), await api.fail(await api.start(), "a")];
    await api.decided(closed.review_id, "reject");
    const deadline = (await api.read(`/reviews/${review_id}`)).due_at;
    const triage = (body) => api.must(200, api.post("/triage", { due_at: "2099-01-01T00:00:00.000Z", ...body }));

    const review_ids = [review_id, plain.review_id, closed.review_id];
    expect(await triage({ review_ids, priority: "urgent", assigned_to: "sam" })).toEqual({
      changed: 2,
      deadlines_kept: 1,
      closed: 1,
    });
    expect(await api.read(`/reviews/${review_id}`)).toMatchObject({
      priority: "urgent",
      assigned_to: "sam",
      due_at: deadline,
    });
    expect((await api.read(`/reviews/${plain.review_id}`)).due_at).toBe("2099-01-01T00:00:00.000Z");
    expect(await triage({ review_ids: [review_id] })).toEqual({ changed: 0, deadlines_kept: 1 });
  });

  test("the SDK claims, triages, comments and fixes", async () => {
    const { ids, pipeline } = await queue(2);
    const { reviews, comments, causes, fixes } = createClient({ url: api.url(), actor: "one" });
    expect(await reviews.triage({ review_ids: [ids[1]], priority: "high" })).toEqual({ changed: 1 });
    expect((await reviews.claimNext({ pipeline })).review_id).toBe(ids[1]);
    const review = await reviews.claim(ids[0]);
    expect(await reviews.claimNext({ pipeline })).toBeNull();
    await reviews.release(review);
    expect((await reviews.get(review)).claimed_by).toBeNull();
    const comment = await comments.add(review, "Seen");
    expect((await comments.list({ session_id: review.session_id })).items).toEqual([comment]);

    const [{ cause }] = (await causes.list({ pipeline })).items;
    const fix = await fixes.create({ cause, action: "skip" });
    expect((await fixes.get(fix)).counts).toMatchObject({ total: 2, applied: 2 });
    expect((await fixes.results(fix)).items.map((result) => result.review_id).sort()).toEqual(ids);
    expect((await fixes.list({ cause })).items).toMatchObject([{ fix_id: fix.fix_id }]);
    for (const ended of [await fixes.stop(fix), await fixes.resume(fix)]) expect(ended.fix_id).toBe(fix.fix_id);
    const saved = await fixes.save({ cause, name: "Skip it", action: "skip" });
    await fixes.automate(saved, { daily_cap: 5 });
    expect((await fixes.listSaved({ cause })).items).toMatchObject([{ name: "Skip it", daily_cap: 5 }]);
    await fixes.deleteSaved(saved);
    expect((await fixes.listSaved({ cause })).items).toEqual([]);
  });

  test("comments stay as written, follow the session from review to review, and leave seq alone", async () => {
    const id = await api.start();
    const first = await api.fail(id, "a");
    const comment = () =>
      api.must(
        201,
        api.post(`/reviews/${first.review_id}/comments`, { text: "<b>\0" }, { ...by("one"), "idempotency-key": "k" }),
      );
    expect(await comment()).toEqual(await comment());
    await api.must(201, api.post(`/sessions/${id}/comments`, { text: "Second" }));
    await api.must(200, api.post(`/reviews/${first.review_id}/decision`, { action: "retry", expected_seq: first.seq }));
    const { items } = await api.read(`/reviews/${(await api.fail(id, "a")).review_id}/comments`);
    expect(items.map(({ actor, text }) => [actor, text])).toEqual([
      ["one", "<b>\0"],
      ["api", "Second"],
    ]);
  });
});
