import { gzipSync } from "node:zlib";
import { LegacyOpenTelemetry, OpenTelemetry } from "@ai-sdk/otel";
import { context } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import protobuf from "protobufjs";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { readMessage } from "../../core/messages/read.ts";
import { call, modelOf, say, VERSIONS } from "../adapters/ai/versions.ts";
import { logOf } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { useGuardedServer } from "../support/keys.ts";
import { batchOf, newTraceId, orderRun, spanOf } from "../support/spans.ts";
import { postTraces, traceTo } from "./kit.ts";

const [SIX, SEVEN] = VERSIONS;
const TELEMETRY = {
  "6": [SIX, (tracer) => ({ experimental_telemetry: { isEnabled: true, tracer, functionId: "clerk" } })],
  "7": [SEVEN, (tracer) => ({ telemetry: { functionId: "clerk", integrations: [new OpenTelemetry({ tracer })] } })],
  "7 with ai.* spans": [
    SEVEN,
    (tracer) => ({ telemetry: { functionId: "clerk", integrations: [new LegacyOpenTelemetry({ tracer })] } }),
  ],
};
const PROTOBUF = { "content-type": "application/x-protobuf" };

/** A message of protobuf with these fields, each of bytes. */
function message(...fields: [number, Uint8Array][]): Uint8Array {
  return fields
    .reduce((writer, [field, bytes]) => writer.uint32((field << 3) | 2).bytes(bytes), protobuf.Writer.create())
    .finish();
}

describe("POST /v1/traces", () => {
  const server = useGuardedServer(anyDatabase);
  let agent: Awaited<ReturnType<typeof server.holder>>;
  const post = (body, headers = {}) => postTraces(server.url(), body, { ...agent.headers, ...headers });
  beforeAll(async () => {
    agent = await server.holder("agent");
    context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  });
  afterAll(() => context.disable());

  async function traced(Exporter, options, run): Promise<string> {
    const id = newTraceId();
    const exporter = new Exporter({ url: `${server.url()}/v1/traces`, headers: agent.headers, ...options });
    const provider = new BasicTracerProvider({
      resource: resourceFromAttributes({ "service.name": "shop", "session.id": id }),
      spanProcessors: [new BatchSpanProcessor(exporter)],
    });
    await run(provider.getTracer("test"));
    await provider.shutdown();
    return id;
  }

  it.each([
    ["6", "generateText", ProtobufExporter, "none"],
    ["6", "streamText", JsonExporter, "gzip"],
    ["7", "generateText", JsonExporter, "none"],
    ["7", "streamText", ProtobufExporter, "gzip"],
    ["7 with ai.* spans", "generateText", ProtobufExporter, "none"],
  ])(
    "records a run of the AI SDK %s with %s from an official exporter",
    async (name, method, Exporter, compression) => {
      const [version, telemetry] = TELEMETRY[name];
      let tokens = 0;
      const id = await traced(Exporter, { compression }, async (tracer) => {
        const result = await version.ai[method]({
          model: modelOf(version, (results) =>
            results.length ? [say("It is lost.")] : [call("get_order", { id: "A-1" })],
          ),
          system: "Be brief",
          prompt: "Where is A-1?",
          stopWhen: version.ai.stepCountIs(3),
          tools: {
            get_order: {
              inputSchema: z.object({ id: z.string() }),
              execute: () => Promise.reject(new Error("Not found")),
            },
          },
          ...telemetry(tracer),
        });
        await result.consumeStream?.();
        tokens = (await result.totalUsage).totalTokens;
      });
      const session = await agent.read(`/sessions/${id}`);
      expect(session).toMatchObject({
        status: "completed",
        user_context: { originating_task: "shop", source: "trace" },
      });
      expect(logOf(session).slice(1)).toEqual(["get_order failed", expect.stringMatching(/ passed/), "clerk passed"]);
      expect(session.payload.messages.map(readMessage)).toMatchObject([
        { role: "system", parts: [{ text: "Be brief" }] },
        { role: "user", parts: [{ text: "Where is A-1?" }] },
        { role: "assistant", parts: [{ name: "get_order", input: { id: "A-1" } }] },
        { role: "tool", parts: [{ text: "Not found", failed: true }] },
        { role: "assistant", parts: [{ text: "It is lost." }] },
      ]);
      const { items } = await agent.read(`/sessions/${id}/entries`);
      expect(tokens).toBeGreaterThan(0);
      expect(items.reduce((sum, { usage }) => sum + (usage?.total_tokens ?? 0), 0)).toBe(tokens);
    },
  );

  it("opens a review for a run that throws, and has the exporter try again while the database is away", async () => {
    const outage = Object.assign(new Error("the database system is shutting down"), { code: "57P03" });
    const commit = vi.spyOn(server.runtime().commits, "commit").mockRejectedValueOnce(outage);
    const model = modelOf(SIX, () => {
      throw new Error("Over quota");
    });
    const id = await traced(ProtobufExporter, {}, (tracer) =>
      SIX.ai.generateText({ model, prompt: "Hi", ...TELEMETRY["6"][1](tracer) }).catch(() => undefined),
    );
    expect(commit).toHaveBeenCalledTimes(2);
    commit.mockRestore();
    const { review_id } = await agent.read(`/sessions/${id}`);
    expect(await agent.read(`/reviews/${review_id}`)).toMatchObject({ title: "clerk failed: Over quota", raw: null });
  });

  it("answers an empty or a good batch with an empty message of the request's type", async () => {
    const answers = [
      await post({}),
      await post(new Uint8Array(), PROTOBUF),
      await post(gzipSync("{}"), { "content-encoding": "gzip" }),
    ];
    expect(
      await Promise.all(answers.map(async (one) => [one.status, one.headers.get("content-type"), await one.text()])),
    ).toEqual([
      [200, "application/json", "{}"],
      [200, "application/x-protobuf", ""],
      [200, "application/json", "{}"],
    ]);
  });

  it("counts bad spans in a partial success, and records the others", async () => {
    const id = newTraceId();
    const good = orderRun().map((sketch) => spanOf(id, sketch));
    const bad = [
      { ...good[0], traceId: "xyz" },
      { ...good[0], spanId: "0".repeat(16) },
      { ...good[0], endTimeUnixNano: "soon" },
      { ...good[0], attributes: JSON.parse("[".repeat(300) + "]".repeat(300)) },
      null,
    ];
    const { partialSuccess } = await (await post(batchOf([...bad, ...good]))).json();
    expect(partialSuccess.rejectedSpans).toBe("5");
    expect(partialSuccess.errorMessage).toContain('/spans/0 has the text "xyz" as its traceId');
    expect((await agent.read(`/sessions/${id}`)).step_log).toHaveLength(4);
  });

  it("does so for a span that is not protobuf", async () => {
    const id = newTraceId();
    const named = message([1, Buffer.from(id, "hex")], [2, Buffer.alloc(8, 1)], [5, Buffer.from("ai.toolCall")]);
    const good = Buffer.concat([
      named,
      protobuf.Writer.create()
        .uint32((7 << 3) | 1)
        .fixed64(1e15)
        .finish(),
    ]);
    const response = await post(message([1, message([2, message([2, Buffer.from([10, 99])], [2, good])])]), PROTOBUF);
    const answer = Buffer.from(await response.arrayBuffer());
    expect([response.status, ...answer.subarray(2, 4)]).toEqual([200, 8, 1]);
    expect(answer.toString()).toContain("is not a span in protobuf");
    expect((await agent.read(`/sessions/${id}`)).step_log).toHaveLength(1);
  });

  it.each([
    ["broken JSON", "{", {}, 400, 3],
    ["logs", { resourceLogs: [] }, {}, 400, 3],
    ["broken gzip", "{}", { "content-encoding": "gzip" }, 400, 3],
    ["an unknown key", {}, { authorization: "Bearer nothing" }, 401, 16],
    [
      "a body that unpacks past the limit",
      gzipSync(Buffer.alloc(17 * 2 ** 20, 32)),
      { "content-encoding": "gzip" },
      413,
      8,
    ],
    ["too many spans", batchOf(Array(20_001).fill(0)), {}, 413, 8],
    ["another type", "{}", { "content-type": "text/plain" }, 415, 3],
    ["another compression", "{}", { "content-encoding": "br" }, 415, 3],
  ])("refuses %s with a Status that is not retried", async (_name, body, headers, status, code) => {
    const response = await post(body, headers);
    expect([response.status, await response.json()]).toEqual([
      status,
      { code, message: expect.stringMatching(/\w+ \w+/) },
    ]);
  });

  it("gives that Status in protobuf to protobuf", async () => {
    const tiny = message([1, message([2, Buffer.alloc(600_000, Buffer.from([18, 0]))])]);
    for (const [body, status, code] of [
      [Buffer.from([10, 99]), 400, 3],
      [tiny, 413, 8],
    ]) {
      const response = await post(body, PROTOBUF);
      const start = [...new Uint8Array(await response.arrayBuffer()).subarray(0, 3)];
      expect([response.status, response.headers.get("content-type"), start]).toEqual([
        status,
        PROTOBUF["content-type"],
        [8, code, 18],
      ]);
    }
  });

  it("is closed to a viewer, and keeps a limited key to its pipelines", async () => {
    expect((await post({}, (await server.holder("viewer")).headers)).status).toBe(403);
    await agent.made("/pipelines/leads/versions/1", { stages: [{ name: "get_order" }] }, "PUT");
    const [leads, either] = await Promise.all(
      [["leads"], ["quotes", "bills"]].map((pipelines) => server.holder("agent", { pipelines })),
    );
    const run = orderRun({ root: { "session.id": "shared" } });
    const own = traceTo(server.url(), leads);
    await own.send(run);
    expect(await leads.read("/sessions/shared")).toMatchObject({ pipeline: "leads", status: "completed", next: [] });

    const rejected = async (trace) => (await trace.send(run)).partialSuccess?.errorMessage;
    expect(await rejected(traceTo(server.url(), either))).toContain("holdshort.pipeline");
    expect(await rejected(traceTo(server.url(), { ...either, resource: { "holdshort.pipeline": "leads" } }))).toContain(
      "limited to",
    );
    const late = await post(
      batchOf([spanOf(own.id, { id: "late", parent: "root", at: [1, 2], error: "No" })]),
      either.headers,
    );
    expect((await late.json()).partialSuccess.errorMessage).toContain("outside this key's pipelines");
    expect(await rejected(traceTo(server.url(), { ...either, resource: { "service.name": "bills" } }))).toBeUndefined();
    expect((await either.read("/sessions/shared-trace")).pipeline).toBe("bills");
    expect((await leads.read("/sessions/shared")).step_log).toHaveLength(4);
  });
});
