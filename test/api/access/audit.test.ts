import { expect, test } from "vitest";
import { eachServer, expectProblem } from "../../support/api.ts";
import { runCli } from "../../support/process.ts";

const by = (actor) => ({ "holdshort-actor": encodeURIComponent(actor) });
const set = (value) => [{ op: "add", path: "/sum", value }];

eachServer("audit", (api) => {
  const sql = (text, values?) => api.runtime().database.pool.query(text, values);
  const deeds = async (id) => (await api.all(`/audit?limit=2&session_id=${id}`)).reverse();

  test("a decision is recorded with who, when, what and why, and without the values", async () => {
    const id = await api.start();
    const { review_id } = await api.fail(id, "a");
    expectProblem(
      await api.decide(review_id, "retry", { patch: [{ op: "remove", path: "/no" }] }),
      422,
      "patch_failed",
    );
    await api.decide(review_id, "retry", { dry_run: true });
    const { body } = await api.decide(
      review_id,
      "retry",
      { revert_to: 0, patch: set("private"), note: "Wrong sum" },
      by("operator-1"),
    );
    await api.open(id, { kind: "flagged", title: "Check it" });

    const events = await deeds(id);
    expect(events.map(({ actor, action, what, why }) => [actor, action, what, why])).toEqual([
      ["operator-1", "session.reverted", "revert to checkpoint 0", null],
      ["operator-1", "session.edited", "edit /sum", null],
      ["operator-1", "review.decided", "retry", "Wrong sum"],
      ["api", "session.flagged", "flag", "Check it"],
    ]);
    expect(events[2]).toMatchObject({ review_id, at: body.session.decision.timestamp });
    expect((await api.read("/audit?actor=operator-1&action=review.decided")).items).toEqual([events[2]]);
    await expect(sql("UPDATE audit_events SET actor = 'other'")).rejects.toThrow("append-only");
    await expect(sql("DELETE FROM audit_events")).rejects.toThrow("append-only");
  });

  test("a decision whose audit row cannot be written is not made", async () => {
    const { review_id } = await api.fail(await api.start(), "a");
    await sql("ALTER TABLE audit_events ADD CONSTRAINT broken CHECK (false) NOT VALID");
    const reply = await api.decide(review_id, "retry");
    await sql("ALTER TABLE audit_events DROP CONSTRAINT broken");
    expect([reply.status, (await api.read(`/reviews/${review_id}`)).status]).toEqual([500, "open"]);
  });

  test("it downloads as JSON Lines, and as CSV in which nothing starts a formula", async () => {
    const id = await api.start();
    for (const note of ["=1+1", "+1", "-1", "@SUM(A1)", '\tA "b",\nc'])
      await api.change(id, { patch: set(note), note });
    const lines = (await (await fetch(`${api.url()}/api/v1/audit/export?session_id=${id}`)).text()).trim().split("\n");
    expect(lines.map((line) => JSON.parse(line))).toEqual((await deeds(id)).reverse());

    const { text, headers } = await api.get(`/audit/export?format=csv&session_id=${id}`);
    expect(headers.get("content-disposition")).toBe('attachment; filename="audit.csv"');
    for (const cell of [`"'=1+1"`, `"'+1"`, `"'-1"`, `"'@SUM(A1)"`, `"'\tA ""b"",\nc"`])
      expect(text).toContain(`,${cell},"unverified","api"\r\n`);
  });

  test("holdshort verify passes sound history, and names a changed entry, a missing one and a changed snapshot", async () => {
    const ids = [await api.start(), await api.start(), await api.start()];
    for (const id of ids) for (const letter of "abc") await api.pass(id, "a", { text: letter.repeat(40_000) });
    const verify = () => runCli(["verify", "--url", api.url()]);
    expect(await verify()).toMatchObject({ code: 0, stdout: expect.stringContaining("all sound") });

    await sql("ALTER TABLE entries DISABLE TRIGGER entries_append_only");
    await sql("UPDATE entries SET body = replace(body, 'aaaa', 'aaab') WHERE session_id = $1 AND seq = 1", [ids[0]]);
    await sql("DELETE FROM entries WHERE session_id = $1 AND seq = 3", [ids[1]]);
    await sql("UPDATE snapshots SET state = replace(state, 'bbbb', 'bbbc') WHERE session_id = $1", [ids[2]]);
    const { code, stdout } = await verify();
    expect(code).toBe(1);
    expect(stdout).toContain(`${ids[0]}: entry 1 does not match its hash`);
    expect(stdout).toContain(`${ids[1]}: entry 3 is missing`);
    expect(stdout).toContain(`${ids[2]}: the snapshot at 2 differs`);
  });

  test("a write to a session whose head was tampered with fails, and does not hang", async () => {
    const id = await api.start();
    await sql("UPDATE sessions SET head_hash = 'wrong' WHERE session_id = $1", [id]);
    expectProblem(await api.step(id, "a"), 500, "internal");
    await api.read("/sessions?q=others");
    await sql("DELETE FROM sessions WHERE session_id = $1", [id]);
  });

  async function guarded() {
    const id = await api.start({
      pipeline: await api.pipeline({ four_eyes: true, stages: [{ name: "pay", hold: "before" }] }),
    });
    const { review_id } = await api.session(id);
    const approve = (actor, sum) => api.decide(review_id, "approve", { patch: set(sum), note: actor }, by(actor));
    return { id, review_id, approve };
  }

  test("four eyes: it takes two people who approve the very same change", async () => {
    const { id, approve } = await guarded();
    for (const [actor, sum] of [
      ["one", 5],
      ["one", 5],
      ["two", 6],
    ])
      expectProblem(await approve(actor, sum), 409, "second_person_needed");
    expect(await api.session(id)).toMatchObject({ seq: 0, status: "waiting" });

    expect((await api.must(200, approve("three", 5))).session.payload).toEqual({ sum: 5 });
    expect((await api.entries(id)).at(-1)).toMatchObject({ actor: "three", first_approved_by: "one" });
    expect((await deeds(id)).map(({ actor, action }) => `${actor} ${action}`)).toEqual([
      "one approval.given",
      "two approval.given",
      "three session.edited",
      "three review.decided",
    ]);
  });

  test("four eyes: the second person confirms what is listed, and it lapses when the session changes", async () => {
    const { id, approve } = await guarded();
    const second = (approvalId, actor) => api.post(`/sessions/${id}/approvals/${approvalId}`, undefined, by(actor));
    const lapsing = (await approve("one", 5)).body.approval_id;
    const edit = (await api.post(`/sessions/${id}/changes`, { expected_seq: 0, patch: set(1) }, by("three"))).body
      .approval_id;
    expect((await api.read(`/sessions/${id}/approvals`)).items[0]).toMatchObject({
      actor: "one",
      diff: [{ path: "/sum", after: 5 }],
    });

    expectProblem(await second(edit, "three"), 409, "second_person_needed");
    expect((await api.must(200, second(edit, "two"))).payload).toEqual({ sum: 1 });
    expect((await api.read(`/sessions/${id}/approvals`)).items).toEqual([]);
    expectProblem(await second(lapsing, "two"), 409, "stale_seq");
    expectProblem(await approve("two", 5), 409, "second_person_needed");
  });

  test("four eyes: the second person is shown the answer that they would confirm", async () => {
    const id = await api.start({ pipeline: await api.pipeline({ four_eyes: true, stages: [{ name: "pay" }] }) });
    const { review_id } = await api.open(id, { kind: "question", title: "How much?", agent: "pay" });
    expectProblem(await api.decide(review_id, "approve", { answer: 12 }, by("one")), 409, "second_person_needed");
    expect((await api.read(`/sessions/${id}/approvals`)).items).toMatchObject([{ answer: 12, diff: [] }]);
  });

  test("four eyes: a fix's report follows what the second person does", async () => {
    const report = async (act) => {
      const { id, review_id } = await guarded();
      const { cause } = await api.read(`/reviews/${review_id}`);
      const { fix_id } = (
        await api.post("/fixes", { cause, review_ids: [review_id], action: "approve", patch: set(3) }, by("one"))
      ).body;
      await act(id, review_id);
      const { counts } = await api.read(`/fixes/${fix_id}`);
      expect(counts.first_approved).toBeUndefined();
      return (await api.read(`/fixes/${fix_id}/results`)).items[0];
    };
    const confirmed = await report(async (id) => {
      const [{ approval_id }] = (await api.read(`/sessions/${id}/approvals`)).items;
      await api.must(200, api.post(`/sessions/${id}/approvals/${approval_id}`, {}, by("two")));
    });
    expect(confirmed).toMatchObject({ outcome: "applied", recovery: "running", errors: [], diff: [{ after: 3 }] });
    const overruled = await report((_, review_id) => api.decided(review_id, "reject"));
    expect(overruled).toMatchObject({ outcome: "refused", errors: [{ message: expect.stringContaining("without") }] });
  });

  test("four eyes: neither a fix nor a fork goes round it, and one person may still stop the run", async () => {
    const { id, review_id } = await guarded();
    const fix = { cause: (await api.read(`/reviews/${review_id}`)).cause, review_ids: [review_id], action: "approve" };
    const first = (await api.post("/fixes", fix, by("one"))).body;
    expect(first.results[0].outcome).toBe("refused");
    expect((await api.read(`/fixes/${first.fix_id}`)).counts).toMatchObject({ refused: 1, first_approved: 1 });
    expect((await api.post("/fixes", fix, by("two"))).body.results[0].outcome).toBe("applied");
    await api.pass(id, "pay");
    const { counts } = await api.read(`/fixes/${first.fix_id}`);
    expect([counts.refused, counts.first_approved, counts.recovered]).toEqual([0, undefined, 1]);
    expect((await api.post(`/sessions/${id}/fork`, { at: 1, patch: set(9) })).body.status).toBe("waiting");
    expect((await api.decided((await guarded()).review_id, "reject")).status).toBe("rejected");
  });
});
