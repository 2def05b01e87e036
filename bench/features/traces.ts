import assert from "node:assert/strict";
import {
  asks,
  batchOf,
  chat,
  newTraceId,
  orderRun,
  type Sketch,
  says,
  spanOf,
  tool,
} from "../../test/support/spans.ts";
import { type Kit, setUp, times } from "./kit.ts";
import { table } from "./table.ts";

/** As an exporter's batches go by default. */
const BATCH = 512;

function shortRuns(count: number): object[] {
  return times(count, newTraceId).flatMap((id) => orderRun().map((sketch) => spanOf(id, sketch)));
}

/** A model and a tool in turn. The prompts do not grow, so that the trace's size follows its length. */
function longRun(id: string, count: number): object[] {
  const turns = times(count, (index): Sketch => {
    const [call, input] = [`call-${index >> 1}`, { page: index >> 1 }];
    const prompt = [says("system", "Read the report"), says("user", `Go on to page ${input.page}`)];
    const attributes =
      index % 2 ? tool("read", call, input, `Page ${input.page}`) : chat(prompt, asks("read", call, input));
    return { id: index, parent: "root", at: [index * 10, index * 10 + 8], attributes };
  });
  return [...turns, { id: "root", at: [0, count * 10] } satisfies Sketch].map((sketch) => spanOf(id, sketch));
}

function inBatches(spans: object[], size: number): string[] {
  return times(Math.ceil(spans.length / size), (index) =>
    JSON.stringify(batchOf(spans.slice(index * size, (index + 1) * size))),
  );
}

async function send({ url }: Kit, batches: string[]): Promise<void> {
  for (const body of batches) {
    const response = await fetch(`${url}/v1/traces`, {
      method: "POST",
      body,
      headers: { "content-type": "application/json" },
    });
    assert.equal(await response.text(), "{}");
  }
}

export const traces = table({
  setUp,
  rows: [
    {
      feature: "tracing short runs",
      via: "REST",
      usual: [100, "traces"],
      prepare(size, kit) {
        const batches = inBatches(shortRuns(size), BATCH);
        return () => send(kit, batches);
      },
    },
    {
      feature: "tracing one long run in small batches",
      via: "REST",
      usual: [500, "spans"],
      prepare(size, kit) {
        const id = newTraceId();
        const batches = inBatches(longRun(id, size), 5);
        return async () => {
          await send(kit, batches);
          assert.equal((await kit.client.sessions.get(id)).step_log.length, size);
        };
      },
    },
    {
      feature: "tracing one conversation",
      via: "REST",
      usual: [100, "traces"],
      prepare(size, kit) {
        const root = { "session.id": newTraceId() };
        const spans = times(size, newTraceId).flatMap((id, turn) =>
          orderRun({ root, from: turn * 1000 }).map((sketch) => spanOf(id, sketch)),
        );
        // A trace's first batch must have its root, which alone names the conversation.
        const batches = inBatches(spans, orderRun().length * 50);
        return async () => {
          await send(kit, batches);
          assert.equal((await kit.client.sessions.get(root["session.id"])).step_log.length, size * 4);
        };
      },
    },
    {
      feature: "importing traces",
      via: "command",
      usual: [100, "traces"],
      prepare(size, kit) {
        const file = kit.file("jsonl", inBatches(shortRuns(size), BATCH).join("\n"));
        return async () => assert.match(await kit.command("import", file), new RegExp(`${size} new`));
      },
    },
    {
      feature: "importing one long trace",
      via: "command",
      usual: [500, "spans"],
      prepare(size, kit) {
        const file = kit.file("json", JSON.stringify(batchOf(longRun(newTraceId(), size))));
        return async () => assert.match(await kit.command("import", file), /1 new/);
      },
    },
  ],
});
