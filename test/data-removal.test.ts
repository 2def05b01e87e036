import { expect, test } from "vitest";
import { removeExpired } from "../server/archive/retention.ts";
import { catchUp } from "../server/search/indexing.ts";
import { CONTEXT, eachServer, expectProblem } from "./support/api.ts";
import { runCli } from "./support/process.ts";
import { drawSpotCheck } from "./support/rules.ts";

const MARKER = "zébra-marker";

eachServer("removing data", (api) => {
  const query = async (sql, values?) => (await api.runtime().database.pool.query(sql, values)).rows;
  const exists = async (path) => (await api.get(path)).status === 200;
  const unattached = async (raw) => (await api.must(422, api.post("/handoffs", raw))).review_id;
  async function tablesHolding(text) {
    const holding = [];
    for (const { tablename } of await query("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")) {
      const sql = `SELECT 1 FROM ${tablename} t WHERE strpos(t::text, $1) > 0 LIMIT 1`;
      if ((await query(sql, [text])).length > 0) holding.push(tablename);
    }
    return holding;
  }

  test("an erasure leaves the user in no table, and one audit record", async () => {
    const user_id = `${MARKER}@example.com`;
    const theirs = { user_context: { ...CONTEXT, user_id }, payload: { name: MARKER } };
    const other = await api.start();
    const theirCause = (await api.read(`/reviews/${(await api.fail(other, "a", "no luck")).review_id}`)).cause;
    await api.post("/fixes", { cause: theirCause, action: "retry", note: "for another" });
    const id = await api.start(theirs);
    for (const gap of ["", " ", "  "]) await api.pass(id, "a", { text: `${MARKER} ${gap}`.repeat(6000) });
    await api.must(200, api.change(id, { patch: [{ op: "add", path: "/b", value: 1 }], note: `for ${MARKER}` }));
    await api.put(`/sessions/${id}/external-ids/crm`, { external_id: MARKER });
    const task = { paths: ["/name"], agent: "writer", into: "reply", target: "Mail", intent: "Write the reply" };
    await api.must(201, api.post(`/sessions/${id}/delegations`, task));
    const { review_id } = await api.fail(id, "b", `no account for ${MARKER}`);
    await api.must(201, api.post(`/reviews/${review_id}/comments`, { text: MARKER }));
    await api.must(201, api.post(`/sessions/${id}/marks`, { seq: 1, label: MARKER, note: MARKER }));
    const { cause } = await api.read(`/reviews/${review_id}`);
    await api.must(201, api.post("/saved-fixes", { name: "Again", cause, action: "retry" }));
    const patch = [{ op: "add", path: "/name", value: `${MARKER}!` }];
    await api.post("/fixes", { cause, action: "retry", patch, note: `for ${MARKER}` });
    await expect.poll(async () => (await api.session(id)).status, { timeout: 20_000 }).toBe("running");
    await Promise.all(Array.from({ length: 100 }, () => api.start(theirs)));
    const { check_id } = await drawSpotCheck(api, theirs);
    await api.must(200, api.post(`/spot-checks/${check_id}/finish`, { status: "wrong", label: MARKER }));
    const escaped = await unattached(JSON.stringify({ user_context: { user_id } }).replace("é", "\\u00e9"));
    await api.decided(escaped, "reject", { note: MARKER });
    await unattached({ session_id: id, payload: MARKER });
    await unattached(JSON.stringify(`Here it is:\n\`\`\`json\n${JSON.stringify({ user_id }, null, 2)}\n\`\`\``));
    const kept = await unattached({ user_id: "u-8" });
    await catchUp(api.runtime());
    expect(await tablesHolding("bra-marker")).toEqual(
      expect.arrayContaining(
        "sessions entries snapshots session_search reviews comments marks external_ids delegations fixes fix_items saved_fixes audit_events".split(
          " ",
        ),
      ),
    );

    const counted = await api.must(200, api.post("/erasures", { user_id, dry_run: true }));
    expect(counted).toEqual({ sessions: 102, unattached_reviews: 3, dry_run: true });
    expect(await exists(`/sessions/${id}`)).toBe(true);
    const erased = await runCli(["erase", user_id, "--yes", "--note", "ticket 12", "--url", api.url()]);
    expect(erased.stdout, erased.stderr).toBe("Erased 102 sessions and 3 unattached reviews.\n");
    expect(await exists(`/spot-checks/${check_id}`)).toBe(false);

    expect(await tablesHolding("bra-marker")).toEqual([]);
    expect((await api.read("/audit?action=fix.started")).items.map(({ why }) => why)).toEqual([null, "for another"]);
    expect(api.runtime().heads.cached(id)).toBeUndefined();
    expectProblem(await api.step(id, "a"), 404, "not_found");
    expect([await exists(`/sessions/${other}`), await exists(`/reviews/${kept}`)]).toEqual([true, true]);
    expect((await api.read("/audit?action=data.erased")).items).toMatchObject([
      { what: expect.stringContaining("102 sessions"), why: "ticket 12" },
    ]);
    expect((await api.read(`/audit?session_id=${id}`)).items).not.toEqual([]);
  });

  async function ended() {
    const id = await api.start();
    await api.must(200, api.post(`/sessions/${id}/cancel`, {}));
    return id;
  }
  const age = (ids) =>
    query("UPDATE sessions SET updated_at = now() - interval '31 days' WHERE session_id = ANY ($1)", [ids]);

  test("retention is off at first, and then removes in batches only what ended long enough ago", async () => {
    const old = await Promise.all(Array.from({ length: 101 }, ended));
    const [recent, running, waiting, flagged] = [await ended(), await api.start(), await api.start(), await ended()];
    await api.fail(waiting, "a");
    await api.open(flagged, { kind: "flagged", title: "Look again" });
    const [dismissed, open] = [await unattached({ a: 1 }), await unattached({ a: 2 })];
    await api.decided(dismissed, "reject");
    await age([...old, running, waiting, flagged]);
    await query("UPDATE reviews SET decided_at = now() - interval '31 days' WHERE review_id = $1", [dismissed]);
    expect(await api.read("/settings/retention")).toEqual({ days: null });
    expect(await removeExpired(api.runtime())).toBe(false);

    expectProblem(await api.put("/settings/retention", { days: 0 }), 422, "invalid_request", ["/days"]);
    await api.must(200, api.put("/settings/retention", { days: 30 }));
    const batches = async () => (await api.read("/audit?action=data.expired")).items.map(({ what }) => what).sort();
    await expect
      .poll(() => removeExpired(api.runtime()).then(batches), { timeout: 20_000 })
      .toEqual([expect.stringMatching(/^remove 1 session /), expect.stringMatching(/^remove 100 sessions /)]);
    expect(await query("SELECT 1 FROM sessions WHERE session_id = ANY ($1)", [old])).toEqual([]);
    for (const id of [recent, running, waiting, flagged]) expect(await exists(`/sessions/${id}`)).toBe(true);
    expect([await exists(`/reviews/${dismissed}`), await exists(`/reviews/${open}`)]).toEqual([false, true]);
    expect(await api.must(200, api.put("/settings/retention", { days: null }))).toEqual({ days: null });
  });

  test("a flag that races with retention either keeps its session or is refused", async () => {
    const ids = await Promise.all(Array.from({ length: 20 }, ended));
    await age(ids);
    await api.must(200, api.put("/settings/retention", { days: 30 }));
    const flags = ids.map((id) => api.post(`/sessions/${id}/reviews`, { kind: "flagged", title: "Keep it" }));
    await Promise.race(flags);
    await removeExpired(api.runtime());
    for (const [index, { status }] of (await Promise.all(flags)).entries())
      expect([status, await exists(`/sessions/${ids[index]}`)]).toBeOneOf([
        [201, true],
        [404, false],
      ]);
  });
});
