import { expect, it } from "vitest";
import { createClient } from "../../sdk/client.ts";
import { getChecklist } from "../../server/pipelines/checklist.ts";
import { CONTEXT, expectProblem, oneServer } from "../support/api.ts";
import { runCli } from "../support/process.ts";

const has = (...required) => ({ type: "object", required });
const stages = [
  { name: "extract", input: has(), output: has("firm") },
  { name: "file", input: has("firm"), writes: ["filed", "firm"], systems: ["crm"] },
  { name: "send", input: has("firm") },
];

oneServer("the checklist", (api) => {
  const client = () => createClient({ url: api.url() });
  async function started(pipeline) {
    const id = await api.start({ pipeline });
    await api.pass(id, "extract", { firm: "Initech" });
    return id;
  }

  it("holds on sound traffic, and names the session that breaks a point", async () => {
    const pipeline = await api.pipeline({ stages });
    const good = await started(pipeline);
    await api.decided((await api.fail(good, "file")).review_id, "retry");
    await api.pass(good, "file", { filed: true });
    await api.must(200, api.put(`/sessions/${good}/external-ids/crm`, { external_id: "c-1" }));
    await api.pass(good, "send", {});
    const sound = await client().pipelines.checklist(pipeline);
    expect(sound.points.map(({ verdict }) => verdict)).toEqual(Array(7).fill("holds"));

    const unmapped = await started(pipeline);
    await api.pass(unmapped, "file", {});
    await api.pass(unmapped, "send", {});
    const dropped = await started(pipeline);
    const { review_id } = await api.pass(dropped, "file", undefined, { patch: [{ op: "remove", path: "/firm" }] });
    const { points, sessions } = await client().pipelines.checklist(pipeline);
    expect(sessions).toBe(3);
    expect(points[1].evidence).toEqual([
      { message: "file dropped `firm`, which send requires", session_id: dropped, review_id },
    ]);
    expect(points[5]).toMatchObject({ verdict: "fails", evidence: [{ session_id: unmapped }] });
    expect((await api.read(`/pipelines/${pipeline}/checklist?limit=1`)).sessions).toBe(1);
    expectProblem(await api.get(`/pipelines/${pipeline}/checklist?version=9`), 404, "not_found");
  });

  it("counts what a raw handoff lacked, but not a bare id", async () => {
    const pipeline = await api.pipeline({ stages });
    const session_id = await started(pipeline);
    const anchors = async () => (await client().pipelines.checklist(pipeline)).points[2];
    await api.must(200, api.post("/handoffs?to=file", { session_id }));
    expect((await anchors()).verdict).toBe("holds");

    const user_context = { originating_task: CONTEXT.originating_task };
    const agent_metadata = { source_agent: "file", step_index: 2 };
    await api.must(200, api.post("/handoffs?to=send", { session_id, user_context, agent_metadata, payload: {} }));
    const { review_id } = await api.must(422, api.post("/handoffs?to=send", { enriched_data: {} }));
    expect((await anchors()).evidence).toEqual([
      { message: "The handoff from file to send lacks /user_context/user_id", session_id },
      { message: expect.stringContaining("to send lacks /session_id"), review_id },
    ]);
    expect((await client().pipelines.checklist(pipeline)).points[1].evidence[0].message).toContain("dropped `firm`");
  });

  it("judges sessions without a pipeline, and a handoff that lost its step_log", async () => {
    const session_id = await api.start();
    await api.pass(session_id, "rate", { score: 82 });
    await api.must(201, api.step(session_id, "lookup", { status: "failed", hold: false }));
    await api.pass(session_id, "report", { score: "82" });
    await api.must(200, api.post("/handoffs", { session_id, user_context: CONTEXT, payload: { sent: true } }));
    const { points } = await getChecklist(api.runtime(), { pipeline: null });
    expect([0, 3, 4].map((at) => points[at].evidence.map(({ message }) => message))).toEqual([
      ["`score` is number from rate, but string from report"],
      ["A handoff after report had no step_log"],
      ["lookup failed, and the run went on to report with no retry or review"],
    ]);
  });

  it("tries a definition on recorded sessions and writes nothing", async () => {
    const pipeline = await api.pipeline({ stages });
    const id = await started(pipeline);
    const before = await api.session(id);
    const renamed = [
      { name: "extract", output: has("company"), writes: ["company"] },
      { name: "store", input: has("company") },
    ];
    const migrate = { from: "1", patch: [{ op: "move", from: "/firm", path: "/company" }], stages: { file: "store" } };
    expect(await client().pipelines.try(pipeline, { stages: renamed, migrate })).toMatchObject({
      verdict: "holds",
      sessions: 1,
      misfits: 0,
    });
    expect((await client().pipelines.try("unused", { stages })).verdict).toBe("cannot_tell");

    const input = JSON.stringify({ stages: renamed });
    const { code, stdout } = await runCli(["check", "-", "--url", api.url(), "--pipeline", pipeline], { input });
    expect(stdout).toContain(`/payload/company is required [session ${id}]`);
    expect(stdout).toContain("An unfinished session is at file, which this version lacks");
    expect(code).toBe(1);
    expect(await api.session(id)).toEqual(before);
    expect(await api.runtime().pipelines.versions(pipeline, 5)).toEqual(["1"]);
  });
});
