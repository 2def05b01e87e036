import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringifyJson } from "../../../core/json/text.ts";
import { createKey } from "../../../server/access/keys/keys.ts";
import { firstAdminLink } from "../../../server/access/sign-in/links.ts";
import { SYSTEM } from "../../../server/caller.ts";
import { readSettings } from "../../../server/settings.ts";
import { type RunningServer, startServer } from "../../../server/start.ts";
import { startCluster } from "../../support/postgres-cluster.ts";
import { findPostgres } from "../../support/programs.ts";
import { ADAPTERS } from "./adapters.ts";
import { PIPELINES, SESSIONS } from "./sessions.ts";
import { ADMIN, siteAt } from "./site.ts";

/** Read back beside each session and its reviews. */
const OTHER_READS = [
  "/sessions/flagged?at=11",
  "/sessions/migrated?at=1",
  "/sessions/failed/comments",
  "/sessions/delegated/delegations",
  "/external-ids/crm/lead-9",
  "/saved-fixes",
  "/fixes",
  ...Object.keys(PIPELINES).map((path) => `/pipelines/${path}`),
];

/** Plays every story on a throwaway Postgres, and writes down what that left. */
export async function makeSample(folder: string): Promise<void> {
  const cluster = await startCluster({ timezone: "UTC" });
  try {
    const settings = readSettings({ HOLDSHORT_LOG_LEVEL: "warn" });
    const server = await startServer({ location: { url: cluster.url }, port: 0, auth: true, settings });
    const files = await play(server).finally(server.close);
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries({ ...files, "database.sql": dump(cluster.url) }))
      writeFileSync(join(folder, name), text);
  } finally {
    await cluster.stop();
  }
}

async function play({ url, runtime }: RunningServer) {
  const keyFor = async (role) => (await createKey(runtime, SYSTEM, { role, name: `sample ${role}` })).key;
  const keys = { agent: await keyFor("agent"), admin: await keyFor("admin") };
  const token = new URL((await firstAdminLink(runtime)).url).hash.slice(1);
  const body = JSON.stringify({ token, name: "admin-1", ...ADMIN });
  const joined = await fetch(`${url}/api/auth/redeem`, { method: "POST", body, headers: { origin: url } });
  if (!joined.ok) throw new Error(await joined.text());

  const site = siteAt(url, keys);
  for (const [path, definition] of Object.entries(PIPELINES)) await site.agent("PUT", `/pipelines/${path}`, definition);
  const notes = {};
  for (const [id, story] of Object.entries({ ...SESSIONS, ...ADAPTERS })) notes[id] = await story.begin(site, id);

  const lines: object[] = [{ keys, notes }];
  const read = async (as: "agent" | "admin", path: string) => {
    const answer = await site[as]("GET", path);
    lines.push({ as, path, answer });
    return answer;
  };
  for (const id in notes) {
    await read("agent", `/sessions/${id}`);
    const answer = await read("admin", `/reviews?session_id=${id}`);
    // A background job fills this in, so a server that has just been given the sample may not have it yet.
    for (const review of answer.items) delete review.about;
  }
  for (const path of OTHER_READS) await read("admin", path);
  // It depends on who asks, and an export carries no keys.
  for (const mark of (await read("admin", "/marks")).items) delete mark.yours;
  const exported = await fetch(`${url}/api/v1/export`, { headers: { authorization: `Bearer ${keys.admin}` } });
  return {
    "expected.jsonl": lines.map((line) => `${stringifyJson(line)}\n`).join(""),
    "export.jsonl": await exported.text(),
  };
}

/** Plain statements, without psql's own commands or what only some builds of Postgres have. */
function dump(url: string): string {
  const flags = ["--rows-per-insert=1000", "--no-owner", "--no-privileges", "--no-comments", "--no-toast-compression"];
  return execFileSync(join(findPostgres(), "pg_dump"), [...flags, url], { encoding: "utf8" })
    .replace(/^(--|\\(un)?restrict |SET transaction_timeout ).*\n/gm, "")
    .replace(/\n{3,}/g, "\n\n");
}
