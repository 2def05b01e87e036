import { describe, expect, test } from "vitest";
import { ExactNumber } from "../../core/json/json.ts";
import { parseJson } from "../../core/json/text.ts";
import { CONTEXT, eachServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { set } from "../support/given.ts";
import { useGuardedServer } from "../support/keys.ts";

const LONG = new ExactNumber("9007199254740993");
const linesOf = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => parseJson(line));

eachServer("the export of decisions", (api) => {
  const download = async (query) =>
    linesOf(await (await fetch(`${api.url()}/api/v1/decisions/export?${query}`)).text());
  const decideOldest = async (id, action, more?) => api.decided((await api.session(id)).review_id, action, more);

  test("gives the input, proposal, decision, correction and reason of each kind of review", async () => {
    const stages = [
      { name: "draft", hold: "after" },
      { name: "send", hold: "before" },
    ];
    const pipeline = await api.pipeline({ stages, reducers: { notes: "append" } });
    const id = await api.start({ pipeline, payload: { notes: ["a"] } });
    await api.fail(id, "draft", "No model");
    await decideOldest(id, "retry");
    await api.pass(id, "draft", { notes: ["b"], id: 1 });
    await decideOldest(id, "approve", { ...set("/id", LONG), note: "Wrong order" });
    await decideOldest(id, "approve");
    await api.open(id, { kind: "question", title: "Refund?", call: { name: "refund", arguments: { sum: 900 } } });
    await decideOldest(id, "approve", { answer: { sum: 90 } });
    await api.open(id, { kind: "question", title: "Sure?", data: { sum: 90 } });
    await decideOldest(id, "skip", { note: "No" });
    await api.open(id, { kind: "flagged", title: "Nobody decides this" });
    await api.must(200, api.post(`/sessions/${id}/cancel`, {}));

    const records = await download(`pipeline=${pipeline}`);
    expect(records.toReversed()).toMatchObject([
      {
        kind: "failed_step",
        proposal: { error: { message: "No model" } },
        decision: { action: "retry" },
        correction: [],
      },
      {
        input: { notes: ["a"] },
        proposal: { output: { notes: ["b"], id: 1 } },
        correction: [{ source: "payload", path: "/id", change: "changed", before: 1, after: LONG }],
        reason: "Wrong order",
      },
      { input: { id: LONG }, proposal: { stage: "send" }, correction: [], reason: null },
      {
        proposal: { call: { name: "refund", arguments: { sum: 900 } } },
        decision: { verdict: { kind: "run", arguments: { sum: 90 } } },
        correction: [{ source: "arguments", path: "/sum", before: 900, after: 90 }],
      },
      { proposal: { data: { sum: 90 } }, decision: { verdict: { kind: "deny" } }, reason: "No" },
    ]);
    expect(await api.all(`/decisions?pipeline=${pipeline}&limit=2`)).toEqual(records);
    const [, , middle] = records as { cause: string; decision: { timestamp: string } }[];
    expect(await download(`cause=${middle.cause}`)).toEqual([middle]);
    expect(await download(`pipeline=${pipeline}&since=${middle.decision.timestamp}`)).toEqual(records.slice(0, 3));
    expect(await download(`pipeline=${pipeline}&until=${middle.decision.timestamp}`)).toEqual(records.slice(3));
  });

  test("has an adapter's call and a dismissed handoff, of which no case can be made", async () => {
    const id = await api.start();
    const ask = { title: "Allow pay?", key: "c1", call: { name: "pay", arguments: { sum: 9 } } };
    await api.must(
      201,
      api.post(`/sessions/${id}/records`, { items: [{ actor: "graph", record: {}, questions: [ask] }] }),
    );
    const { review_id } = await api.session(id);
    await decideOldest(id, "approve", { answer: { sum: 1 } });
    expect(await download(`review_id=${review_id}`)).toMatchObject([{ correction: [{ before: 9, after: 1 }] }]);
    expect((await api.read(`/cases?review_id=${review_id}`)).items).toMatchObject([
      { type: "left_out", reason: expect.stringContaining("another framework") },
    ]);

    const kept = (await api.post("/handoffs", { company: "Acme" })).body.review_id;
    await api.decided(kept, "reject");
    expect(await download(`review_id=${kept}`)).toMatchObject([
      { input: null, proposal: { handoff: '{"company":"Acme"}' }, decision: { action: "reject" } },
    ]);
  });
});

describe("with keys", () => {
  const server = useGuardedServer(anyDatabase);

  test.each(["decisions", "cases"])("the export of %s is masked, scoped and audited", async (what) => {
    const admin = await server.holder("admin");
    for (const pipeline of [`own-${what}`, `other-${what}`]) {
      const definition = { stages: [{ name: "make", hold: "after" }], sensitive: ["/payload/pin"] };
      await admin.made(`/pipelines/${pipeline}/versions/1`, definition, "PUT");
      const { session_id } = await admin.made("/sessions", { pipeline, user_context: CONTEXT });
      await admin.made(`/sessions/${session_id}/steps`, {
        agent: "make",
        status: "passed",
        output: { pin: "first-77" },
      });
      const { review_id, seq } = await admin.read(`/sessions/${session_id}`);
      const decision = { action: "approve", expected_seq: seq, ...set("/pin", "second-88"), note: "Not first-77" };
      expect((await admin.post(`/reviews/${review_id}/decision`, decision)).status).toBe(200);
    }
    const viewer = await server.holder("viewer", { pipelines: [`own-${what}`] });
    const text = await (await viewer.send("GET", `/${what}/export`)).text();
    expect(linesOf(text)).toMatchObject([{ pipeline: `own-${what}` }]);
    expect(text).toContain("[masked:");
    expect(text).not.toMatch(/first-77|second-88/);
    const { items } = await admin.read(`/audit?action=data.exported&actor_id=${viewer.key_id}`);
    expect(items).toMatchObject([{ what: `export ${what}` }]);
  });
});
