import { queryOnce } from "../../test/support/postgres-cluster.ts";
import { alternate, divided, type Figure, median, typical } from "../figures.ts";
import { type Rig, serve } from "../rig.ts";

const STEPS = 1000;
const WARM_UP_READS = 40;
const RAW_BYTES = STEPS * 1024;
const LONG = { sessions: 1, steps: STEPS, growing: true, random: true };

/** Every table with its indexes and its out-of-line values. Nothing is vacuumed first. */
export async function bytesIn(databaseUrl: string): Promise<number> {
  const sql = "SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables";
  return Number((await queryOnce(databaseUrl, sql))[0].bytes);
}

export async function disk(rig: Rig): Promise<Figure[]> {
  const { agents, server, databaseUrl, settle, stop } = await rig.install();
  const grown: number[] = [];
  while (grown.length < (rig.quick ? 3 : rig.rounds)) {
    const before = await bytesIn(databaseUrl);
    await agents.call("steps", [server.url], LONG);
    await settle();
    grown.push((await bytesIn(databaseUrl)) - before);
  }
  await stop();
  return [
    {
      id: "disk",
      title: "disk for 1,000 steps of 1 KB, against the raw bytes",
      ratios: grown.map((bytes) => bytes / RAW_BYTES),
      detail: `${typical(
        grown.map((bytes) => bytes / 1e6),
        "MB",
      )} for ${typical([RAW_BYTES / 1e6], "MB")}`,
      must: { atMost: 2.5 },
    },
  ];
}

function repeated(read: () => Promise<number>): () => Promise<number> {
  return async () => {
    const times: number[] = [];
    while (times.length < 5) times.push(await read());
    return median(times);
  };
}

export async function reading({ ours, langgraph, rounds }: Rig): Promise<Figure[]> {
  const { agents, server } = ours;
  const [plain = ""] = (await langgraph.call("steps", LONG, {})).ids;
  const [delta = ""] = (await langgraph.call("steps", LONG, { delta: true })).ids;
  const { ids: unseen } = await agents.call("steps", [server.url], { ...LONG, sessions: rounds + 1 });
  const [id = ""] = unseen;
  await ours.settle();

  const replica = await serve([], { DATABASE_URL: ours.databaseUrl });
  // Its code is warmed on another session, as the peer's is by its own reads. Each older checkpoint is a fresh replay.
  const spare = `${replica.url}/api/v1/sessions/${unseen.at(-1)}`;
  for (let at = STEPS - 1; at > STEPS - WARM_UP_READS; at--) await (await fetch(`${spare}?at=${at}`)).arrayBuffer();
  const measured = await alternate(rounds, {
    warm: repeated(() => agents.call("readLatest", server.url, id, STEPS)),
    cold: () => agents.call("readLatest", replica.url, unseen.pop() ?? "", STEPS),
    plain: repeated(() => langgraph.call("readLatest", {}, plain, STEPS)),
    delta: repeated(() => langgraph.call("readLatest", { delta: true }, delta, STEPS)),
  }).finally(() => replica.kill());
  const faster = median(measured.plain) < median(measured.delta) ? measured.plain : measured.delta;
  return [
    {
      id: "read_latest",
      title: "reading a long session's latest state, against LangGraph",
      ratios: divided(faster, measured.warm),
      detail: `Holdshort ${typical(measured.warm, "ms")}, LangGraph ${typical(measured.plain, "ms")}, with DeltaChannel ${typical(measured.delta, "ms")}`,
      must: { atLeast: 5 },
    },
    {
      id: "read_cold",
      title: "the same read from a replica that has never seen the session",
      ratios: divided(faster, measured.cold),
      detail: `Holdshort ${typical(measured.cold, "ms")}`,
      must: { atLeast: 2 },
    },
  ];
}

export async function flatness({ ours, quick }: Rig): Promise<Figure[]> {
  const { early, late } = await ours.agents.call("earlyAndLate", ours.server.url, 10_000, quick ? 5 : 9);
  await ours.settle();
  const title = "cost of step 10,000 against step 100 of a growing session";
  const detail = `${typical(late, "ms")} against ${typical(early, "ms")}`;
  return [{ id: "step_10000", title, ratios: divided(late, early), detail, must: { atMost: 1.5 } }];
}
