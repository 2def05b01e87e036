import { expect } from "vitest";
import { convertRecord } from "../../cli/importing/convert.ts";
import { callbackEvent, webhookEvent } from "../../core/protocol/admin/notification.ts";
import { type Api, CONTEXT } from "../support/api.ts";
import { pageNamed, take } from "./pages.ts";

const json = (page: string, words: string) => JSON.parse(take(pageNamed(page), "json", words));

const asked = json("decisions", '"call"');
const records = json("http-api", '"record"');
const saves = json("threads", '"saves"');
const envelope = json("import", '"step_log"');
const callback = json("notifications", '"verdict"');
const webhook = json("notifications", '"failed_step"');
const definition = json("pipelines", '"reducers"');
const gated = json("pipelines", '"on_deny"');
const migration = json("pipelines", '"migrate"');
const lease = json("workers", '"wait_ms"');
const passed = json("workers", '"base_seq"');
const leasingNext = json("workers", '"lease_next"');
const failed = json("workers", '"retry_in_ms"');
const effect = json("workers", '"ref"');
const question = json("workers", '"response_schema"');
const lookup = json("workers", '"earlier"');
const openQuestions = json("workers", '"answered"');
const withoutStages = json("pipelines", '"four_eyes"');
const inOneCall = json("any-framework", '"title"');
const keyedCall = json("any-framework", '"key"');
const rules = json("rules", '"daily_cap"');
const mcpSettings = json("mcp", '"mcpServers"');
const startedCall = json("mcp", '"call"');
const toolArguments = json("mcp", '"exact_json"');

/** Each page's JSON goes to the route or the schema that it illustrates. */
export const JSON_SAMPLES: Record<string, (api: Api) => Promise<void>> = {
  async "any-framework"(api) {
    await api.must(201, api.put("/pipelines/billing/versions/1", withoutStages));
    const { review_id } = await api.must(201, api.post("/reviews", inOneCall));
    expect((await api.decide(review_id, "approve")).body.code).toBe("second_person_needed");
    expect(await api.must(200, api.post("/calls", keyedCall))).toMatchObject({
      status: "run",
      arguments: { amount: 40 },
    });
  },

  async decisions(api) {
    const { review_id } = await api.open(await api.start(), asked);
    expect((await api.decided(review_id, "approve")).decision.verdict).toEqual({
      kind: "run",
      arguments: { amount: 900 },
    });
  },

  async "http-api"(api) {
    const { opened } = await api.must(201, api.post("/sessions/run-41/records", records));
    expect(await api.session("run-41")).toMatchObject({ status: "waiting", payload: { total: 120 } });
    expect((await api.read("/sessions/run-41/entries")).items.at(-1).record).toEqual({ resume_at: "refund" });
    const { verdict } = (await api.decided(opened[0], "approve")).decision;
    expect(verdict).toEqual({ kind: "run", arguments: { amount: 120 } });
  },

  async threads(api) {
    expect(await api.must(201, api.post("/threads/order-1/saves", saves))).toMatchObject({ status: "waiting" });
    await api.decided((await api.session("order-1")).review_id, "skip");
    expect((await api.read("/threads/order-1/checkpoint")).found.values).toMatchObject({ total: 120 });
    expect((await api.read("/threads/order-1/answers?since=0&as_of=9")).values).toEqual([
      { id: "c41d9e", value: "no" },
    ]);
  },

  async import(api) {
    const [{ request }] = convertRecord(envelope, { failedWhen: [], warn: expect.fail });
    await api.must(201, api.post("/imports", request));
    expect(await api.session("run-41")).toMatchObject({ status: "waiting", payload: envelope.payload });
  },

  async notifications() {
    expect(webhookEvent.parse(webhook)).toEqual(webhook);
    expect(callbackEvent.parse(callback)).toEqual(callback);
  },

  async rules(api) {
    await api.must(200, api.put("/settings/rules", rules));
    const fate = async (amount) => {
      const call = { name: "refund", arguments: { amount } };
      const { status, team } = await api.must(201, api.post("/reviews", { title: "Refund?", call }));
      return team ?? status;
    };
    expect(await Promise.all([40, 300, 5000, "40"].map(fate))).toEqual(["decided", "open", "Finance", "Finance"]);
    await api.must(200, api.put("/settings/rules", { rules: [] }));
  },

  async pipelines(api) {
    await api.must(201, api.put("/pipelines/leads/versions/1", definition));
    const id = await api.start({ pipeline: "leads", payload: { firm: "Initech" } });
    const stages = [{ name: "extract" }, { name: "rank" }];
    await api.must(201, api.put("/pipelines/leads/versions/2", { stages, ...migration }));
    await api.must(200, api.post(`/sessions/${id}/migrate`, { to: "2" }));
    expect((await api.session(id)).payload).toEqual({ company: "Initech" });

    const pipeline = await api.pipeline({ stages: [gated] });
    const status = async (amount) => (await api.session(await api.start({ pipeline, payload: { amount } }))).status;
    expect(await Promise.all([999, 1000, "5000"].map(status))).toEqual(["running", "waiting", "waiting"]);
  },

  async workers(api) {
    const stages = ["extract", "enrich", "write"].map((name) => ({ name }));
    await api.must(201, api.put("/pipelines/leads/versions/1", { stages }));
    for (const samples of [[failed], [passed, effect, question]]) {
      const id = await api.start({ pipeline: "leads" });
      await api.pass(id, "extract");
      let held: string | undefined;
      for (const sample of samples) {
        held ??= (await api.must(200, api.post("/leases", lease))).items.find(
          ({ session }) => session.session_id === id,
        ).lease_id;
        const route = sample === effect ? "effects" : sample === question ? "reviews" : "steps";
        await api.must(201, api.post(`/sessions/${id}/${route}`, { ...sample, lease_id: held }));
        if (sample !== effect) held = undefined;
      }
      expect((await api.session(id)).status).toBe(samples.includes(question) ? "waiting" : "running");
    }
    const id = await api.start({ pipeline: "leads" });
    await api.pass(id, "extract");
    const { items } = await api.must(200, api.post("/leases", lease));
    const { lease_id } = items.find(({ session }) => session.session_id === id);
    const answer = await api.must(201, api.post(`/sessions/${id}/steps`, { ...leasingNext, lease_id }));
    expect(answer.lease.stage).toBe("write");
    const held = { lease_id: answer.lease.lease_id };
    expect(await api.must(200, api.post(`/sessions/${id}/answers`, { ...lookup, ...held }))).toMatchObject({
      status: "open",
    });
    const asked = await api.must(201, api.post(`/sessions/${id}/questions`, { ...openQuestions, ...held }));
    expect(asked.review_ids).toHaveLength(1);
  },

  async mcp(api) {
    const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
    const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
    const { command, args, env } = mcpSettings.mcpServers.holdshort;
    const { bin } = (await import("../../package.json")).default;
    expect([command, args[0]]).toEqual(["node", `/path/to/project/node_modules/holdshort/${bin.holdshort}`]);
    const main = process.env.HOLDSHORT_TEST_BUILT ? [bin.holdshort] : ["--import", "tsx", "cli/main.ts"];
    const values = { "http://127.0.0.1:4100": api.url(), KEY: (await api.post("/keys", { role: "agent" })).body.key };
    const client = new Client({ name: "manual", version: "1" });
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [...main, ...args.slice(1)],
        env: Object.fromEntries(Object.entries<string>(env).map(([name, value]) => [name, values[value]])),
      }),
    );
    await api.start({ session_id: "run-41", user_context: CONTEXT });
    const [started] = await Promise.all([
      client.callTool({ name: "start_call", arguments: { ...startedCall, wait_seconds: 0 } }),
      client.callTool({ name: "record_step", arguments: toolArguments }),
    ]).finally(() => client.close());
    expect(JSON.parse(started.content[0].text).status).toBe("waiting");
    expect((await api.get("/sessions/run-41")).text).toContain('"payload":{"rate":2.0}');
  },
};
