import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { JsonObject } from "../../core/json/json.ts";
import { createClient } from "../../sdk/index.ts";
import { queryOnce } from "../../test/support/postgres-cluster.ts";
import { missingData, sharedData } from "../../test/support/shared-data.ts";
import { recordedRuns } from "../features/inputs.ts";
import { type Figure, typical } from "../figures.ts";
import type { Rig } from "../rig.ts";

const SEARCH_BYTES = `SELECT sum(pg_total_relation_size(name::regclass)) AS bytes
  FROM unnest(ARRAY['session_search', 'search_blocks', 'search_removals']) AS name`;

/** The recorded conversations of tau-bench and Who&When, each as one payload. */
function transcripts(): JsonObject[] {
  const folder = sharedData("who-and-when");
  const histories = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")).history);
  return [...recordedRuns(50).map(({ traj }) => traj), ...histories].map((messages) => ({ messages }));
}

export async function search(rig: Rig): Promise<Figure[]> {
  const missing = missingData();
  if (missing) {
    console.error(`search_disk is left out: ${missing}`);
    return [];
  }
  const { server, databaseUrl, settle, stop } = await rig.install();
  const { sessions } = createClient({ url: server.url });
  const bytes = async (): Promise<number> => Number((await queryOnce(databaseUrl, SEARCH_BYTES))[0].bytes);
  const payloads = transcripts();
  const raw = payloads.reduce((sum, payload) => sum + Buffer.byteLength(JSON.stringify(payload)), 0);
  const before = await bytes();
  for (const payload of payloads)
    await sessions.start({ payload, user_context: { user_id: "u-1", originating_task: "benchmark" } });
  await settle();
  const grown = (await bytes()) - before;
  await stop();
  return [
    {
      id: "search_disk",
      title: `disk for the search index of ${payloads.length} recorded conversations, against the raw bytes`,
      ratios: [grown / raw],
      detail: `${typical([grown / 1e6], "MB")} for ${typical([raw / 1e6], "MB")}`,
    },
  ];
}
