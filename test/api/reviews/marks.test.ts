import { expect, test } from "vitest";
import { createClient } from "../../../sdk/client.ts";
import { createKey } from "../../../server/access/keys/keys.ts";
import { SYSTEM } from "../../../server/caller.ts";
import { catchUp } from "../../../server/search/indexing.ts";
import { eachServer, expectProblem } from "../../support/api.ts";
import { withKey } from "../../support/keys.ts";

eachServer("marks", (api) => {
  const mark = (id, body, headers?) => api.post(`/sessions/${id}/marks`, body, headers);
  const listed = (query) => api.all(`/marks?limit=2&${query}`);
  const labels = async (query) => (await listed(query)).map(({ label }) => label);
  const deeds = async (id) =>
    (await api.all(`/audit?session_id=${id}`)).map(({ action, what, why }) => [action, what, why]).sort();
  async function run(more = {}) {
    const id = await api.start(more);
    await api.pass(id, "plan");
    await api.pass(id, "search");
    return id;
  }

  test("a mark leaves its session as it was, is audited, and can be taken back", async () => {
    const id = await run();
    await api.must(200, api.post(`/sessions/${id}/cancel`, {}));
    const before = await api.session(id);
    const { marks } = createClient({ url: api.url() });
    const made = await marks.add(id, { seq: 2, note: "Wrong\0 <b>year</b>" });
    expect(made).toMatchObject({ agent: "search", label: "the mistake is here", note: "Wrong\0 <b>year</b>" });
    expect((await marks.list({ session_id: id })).items).toEqual([made]);
    expect((await api.read(`/sessions/${id}/export`)).marks).toMatchObject([{ mark_id: made.mark_id }]);
    for (const _ of ["first", "again"]) await marks.takeBack(made);
    expect(await listed(`session_id=${id}`)).toEqual([]);
    expect(await api.session(id)).toEqual(before);
    expect((await deeds(id)).slice(1)).toEqual([
      ["step.marked", "mark the step of search at checkpoint 2", "the mistake is here: Wrong\uFFFD <b>year</b>"],
      ["step.unmarked", "take back a mark on the step of search at checkpoint 2", "the mistake is here"],
    ]);
  });

  test("a repeat makes no second mark, and another note replaces the first", async () => {
    const id = await run();
    const replies = await Promise.all([1, 2, 3, 4].map(() => mark(id, { seq: 1, label: "loop", note: "a" })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
    expect((await mark(id, { seq: 1, label: " loop " })).body.note).toBe("a");
    expect(await deeds(id)).toHaveLength(1);
    await api.must(200, mark(id, { seq: 1, label: "loop", note: "b" }));
    expect(await listed(`session_id=${id}`)).toMatchObject([{ note: "b" }]);

    const key = { "idempotency-key": "once" };
    const { mark_id } = await api.must(201, mark(id, { seq: 2 }, key));
    await api.must(204, api.call("DELETE", `/sessions/${id}/marks/${mark_id}`));
    expect((await mark(id, { seq: 2 }, key)).body.mark_id).toBe(mark_id);
    expect((await mark(id, { seq: 1 }, key)).body.code).toBe("idempotency_mismatch");
    expect(await labels(`session_id=${id}`)).toEqual(["loop"]);
  });

  test("only a step or a decision can be marked, with a label that is one line", async () => {
    const id = await run();
    for (const seq of [0, 3, -1, "1", undefined])
      expectProblem(await mark(id, { seq }), 422, "invalid_request", ["/seq"]);
    for (const label of ["", " ", "a\nb", "x".repeat(201)])
      expectProblem(await mark(id, { seq: 1, label }), 422, "invalid_request", ["/label"]);
    expectProblem(await mark("nobody", { seq: 1 }), 404, "not_found");
  });

  test("it stays on a step that a revert abandons, and a fork starts with none", async () => {
    const id = await run();
    await api.must(201, mark(id, { seq: 2, label: "before" }));
    await api.must(200, api.change(id, { revert_to: 1 }));
    await api.must(201, mark(id, { seq: 2, label: "after" }));
    const fork = await api.must(201, api.post(`/sessions/${id}/fork`, {}));
    expect((await labels(`session_id=${id}`)).sort()).toEqual(["after", "before"]);
    expect(await labels(`session_id=${fork.session_id}`)).toEqual([]);
  });

  test("the list and Insights agree, by agent and by label", async () => {
    const pipeline = await api.pipeline({ stages: [{ name: "plan" }, { name: "search" }] });
    for (const [seq, label] of [
      [1, "vague"],
      [2, "vague"],
      [2, "made up"],
      [2, "made up"],
      [2, "made up"],
    ])
      await api.must(201, mark(await run({ pipeline }), { seq, label }));
    const { marks } = await api.read(`/insights?pipeline=${pipeline}`);
    expect(marks).toMatchObject({
      total: 5,
      by_agent: [
        { agent: "search", count: 4 },
        { agent: "plan", count: 1 },
      ],
      by_label: [
        { label: "made up", count: 3 },
        { label: "vague", count: 2 },
      ],
      sampled: false,
    });
    expect(marks.by_agent_and_label).toHaveLength(3);
    for (const { count, ...group } of [...marks.by_agent, ...marks.by_label, ...marks.by_agent_and_label])
      expect(await listed(new URLSearchParams({ pipeline, ...group }))).toHaveLength(count);
    expect(await listed("since=2999-01-01T00:00:00Z")).toEqual([]);
  });

  test("a later rule or secret masks labels and notes, and no filter can guess one", async () => {
    const id = await run({ payload: { loan: "77712345" } });
    await api.must(201, mark(id, { seq: 1, label: "took 77712345", note: "77712345 is closed" }));
    await api.must(201, mark(id, { seq: 2, label: "sent hunter2-of-ours" }));
    await api.must(200, api.put("/settings/masking", { paths: [], keys: ["loan"] }));
    await api.pass(id, "login", { password: "hunter2-of-ours" });
    await catchUp(api.runtime());
    expect((await labels(`session_id=${id}`)).sort()).toEqual(["sent [masked]", "took [masked]"]);
    expect(await labels("label=took 77712345")).toEqual([]);
    for (const path of ["/marks", "/insights", "/audit", `/sessions/${id}/export`]) {
      const { text } = await api.call("GET", path, undefined, { "sec-fetch-site": "none" });
      expect(text, path).toContain("took [masked]");
      expect(text, path).not.toMatch(/77712345|hunter2/);
    }
  });

  test("a limited key keeps to its pipelines, and only an admin takes back another's mark", async () => {
    const pipeline = await api.pipeline({ stages: [{ name: "plan" }, { name: "search" }] });
    const [own, other] = [await run({ pipeline }), await run()];
    const holder = async (role, more = {}) =>
      withKey(api.url(), (await createKey(api.runtime(), SYSTEM, { role, ...more })).key);
    const [admin, agent, limited] = [
      await holder("admin"),
      await holder("agent"),
      await holder("operator", { pipelines: [pipeline] }),
    ];
    const admins = await admin.made(`/sessions/${own}/marks`, { seq: 1 });
    await admin.made(`/sessions/${other}/marks`, { seq: 1 });
    const mine = await limited.made(`/sessions/${own}/marks`, { seq: 1 });
    expect((await limited.read("/marks")).items.map(({ yours }) => yours).sort()).toEqual([false, true]);
    expect((await limited.read(`/marks?session_id=${other}`)).items).toEqual([]);
    expect(await agent.read(`/sessions/${own}/export`)).not.toHaveProperty("marks");
    expectProblem(await limited.call("DELETE", `/sessions/${own}/marks/${admins.mark_id}`), 403, "forbidden");
    await api.must(204, admin.call("DELETE", `/sessions/${own}/marks/${mine.mark_id}`));
    expect((await admin.read(`/marks?session_id=${own}`)).items).toEqual([admins]);
  });
});
