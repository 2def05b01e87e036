import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { readMessage } from "../../core/messages/read.ts";
import { logOf, oneServer } from "../support/api.ts";
import { describeWithData, sharedData } from "../support/data.ts";
import { runCli } from "../support/process.ts";
import { batchOf, newTraceId, orderRun, spanOf, tool } from "../support/spans.ts";

oneServer("importing OTLP files", (api) => {
  const folder = mkdtempSync(join(tmpdir(), "holdshort-traces-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const importing = (...files) => runCli(["import", "--url", api.url(), ...files]);
  function file(name: string, text: string): string {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  }

  it("gathers a trace from the collector's lines, names each bad record, and adds nothing after a restore", async () => {
    const id = newTraceId();
    // More than one request holds, so its id has to go ahead of its root.
    const long = [1, 2, 3].map((at) => ({
      id: at,
      parent: "root",
      at: [at, at],
      attributes: tool("read", `r${at}`, {}, "x".repeat(500_000)),
    }));
    const run = [...long, ...orderRun({ error: "Out of stock", root: { "session.id": "spread", "user.id": "ada" } })];
    const lines = run.map((sketch) => JSON.stringify(batchOf([spanOf(id, sketch)])));
    const path = file(
      "collector.jsonl",
      [JSON.stringify(batchOf([{ traceId: "7" }])), '{"resourceSpans": [', ...lines].join("\n"),
    );
    const first = await importing(path);
    expect([first.code, first.stdout]).toEqual([
      1,
      expect.stringContaining("1 new, 0 already there, 2 failed to import\nOpen reviews: 1"),
    ]);
    expect(first.stderr).toContain(`${path}:1: /resourceSpans/0/scopeSpans/0/spans/0 has the text "7" as its traceId`);
    const session = await api.session("spread");
    expect(session.step_log).toHaveLength(8);

    const exported = file("export.jsonl", await (await fetch(`${api.url()}/api/v1/export`)).text());
    await api.post("/erasures", { user_id: "ada" });
    expect((await importing(exported)).code).toBe(0);
    expect((await importing(file("part.jsonl", lines[4]))).stdout).toContain("0 new, 1 already there");
    expect(await api.session("spread")).toEqual(session);
  });

  describeWithData("data/otlp", () => {
    it("is a session each, once", async () => {
      const files = ["agent-prism/rag_earnings_agent.json", "agentevals/tempo_export_with_batches.json"].map((name) =>
        sharedData(`otlp/${name}`),
      );
      expect(await importing(...files)).toMatchObject({ code: 0, stdout: expect.stringContaining("2 new") });
      const helm = await api.session("ctx-eff35888-55ab-4eb0-b90d-7b21f711f91f");
      const rag = await api.session((await api.read("/sessions?q=earnings")).items[0].session_id);
      expect(logOf(helm)).toEqual(
        ["gpt-4.1-mini", "helm_list_releases", "gpt-4.1-mini", "helm_agent", "helm-agent"].map(
          (name) => `${name} passed`,
        ),
      );
      expect(logOf(rag)).toEqual(["VectorStoreRetriever passed", "gpt-3.5-turbo passed"]);
      expect(helm.payload.messages.map((message) => readMessage(message).role)).toEqual([
        "system",
        "user",
        "assistant",
        "tool",
        "assistant",
      ]);
      expect([helm.status, rag.status, helm.user_context.user_id]).toEqual([
        "completed",
        "completed",
        "admin@kagent.dev",
      ]);
      const tokens = async ({ session_id }) =>
        (await api.read(`/sessions/${session_id}/entries`)).items.flatMap(({ usage }) => usage?.total_tokens ?? []);
      expect([await tokens(helm), await tokens(rag)]).toEqual([[2269, 2508], [648]]);

      expect((await importing(...files)).stdout).toContain("0 new, 2 already there");
      expect([await api.session(helm.session_id), await api.session(rag.session_id)]).toEqual([helm, rag]);
    });
  });
});
