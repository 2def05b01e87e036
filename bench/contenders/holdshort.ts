import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { z } from "zod";
import type { Client } from "../../sdk/index.ts";
import { milliseconds } from "../figures.ts";
import { databaseUrl, offer } from "../remote.ts";
import { type Timing, timeSessions, type Workload } from "../workload.ts";

// The build, as users get it.
const sdk: typeof import("../../sdk/index.ts") = await import(
  new URL("../../sdk/dist/esm/sdk/index.js", import.meta.url).href
);

const user_context = { user_id: "u-1", originating_task: "benchmark" };
const pipeline = { pipeline: "bench", pipeline_version: "1" };
const state = {
  type: "object",
  required: ["count"],
  properties: {
    count: { type: "integer" },
    text: { type: "string" },
    messages: { type: "array", items: { type: "string" } },
  },
};
const definition = {
  stages: [{ name: "work", input: state, output: state, next: ["work", "$end"] }],
  reducers: { messages: "append" as const },
};
const pool = new pg.Pool({ connectionString: databaseUrl, max: 1 });

async function clientFor(url: string): Promise<Client> {
  const client = sdk.createClient({ url });
  await client.pipelines.register("bench", "1", definition);
  return client;
}

/** Straight from the table, so that no cache can answer. */
async function stored(id: string): Promise<{ steps: number; last: unknown }> {
  const { rows } = await pool.query<{ steps: number; body: string }>(
    `SELECT (count(*) OVER ())::integer AS steps, body FROM entries WHERE session_id = $1 AND passed_by IS NOT NULL
     ORDER BY seq DESC LIMIT 1`,
    [id],
  );
  return { steps: rows[0]?.steps ?? 0, last: JSON.parse(rows[0]?.body ?? "{}").patch?.at(-1).value };
}

async function runSteps(client: Client, session_id: string, texts: string[], growing?: boolean): Promise<void> {
  const payload = growing ? { count: 0, messages: [] } : { count: 0, text: "" };
  let { seq, epoch } = await client.sessions.start({ session_id, ...pipeline, user_context, payload });
  for (const [index, text] of texts.entries()) {
    const count = index + 1;
    const output = growing ? { count, messages: [text] } : { count, text };
    const next = count < texts.length ? "work" : "$end";
    ({ seq, epoch } = await client.sessions.step(
      { session_id, seq, epoch },
      { agent: "work", status: "passed", output, next },
    ));
  }
}

const underWay = new Map<string, { texts: string[]; end(): void }>();
const flows = new Map<string, ReturnType<typeof looping>>();

function looping(url: string) {
  const shape = z.object({ count: z.int(), text: z.string() });
  return sdk.pipeline("bench-worker", { url, input: shape }).stage("work", {
    input: shape,
    output: shape,
    next: ["work", "$end"],
    run: ({ count }, step) => {
      const { texts = [], end } = underWay.get(step.sessionId) ?? {};
      const isLast = count + 1 === texts.length;
      if (isLast) end?.();
      step.next(isLast ? "$end" : "work");
      return { count: count + 1, text: texts[count] ?? "" };
    },
  });
}

/** Its worker is started once and goes on running, as DBOS's process does. */
function workedFlow(url: string): ReturnType<typeof looping> {
  const flow = flows.get(url) ?? looping(url);
  if (!flows.has(url)) flow.work({ concurrency: 16 });
  flows.set(url, flow);
  return flow;
}

async function waitingSession(client: Client): Promise<{ session_id: string; decide(): Promise<unknown> }> {
  const { session_id } = await client.sessions.start({ ...pipeline, user_context, payload: { count: 0 } });
  const { review_id, seq } = await client.sessions.step(session_id, { agent: "work", status: "failed" });
  return { session_id, decide: () => client.reviews.decide(String(review_id), { action: "retry", expected_seq: seq }) };
}

async function woken(client: Client, session_id: string): Promise<void> {
  const { status } = await client.sessions.wait(session_id, { timeout: 300 });
  if (status !== "running") throw new Error(`${session_id} is ${status} after its decision`);
}

export const holdshort = offer({
  /** The sessions are spread over the servers. */
  async steps(urls: string[], workload: Workload): Promise<Timing> {
    const clients = await Promise.all(urls.map(clientFor));
    let started = 0;
    const next = (): Client => clients[started++ % clients.length] as Client;
    return timeSessions(workload, (id, texts) => runSteps(next(), id, texts, workload.growing), stored);
  },

  /** For the embedded database, whose tables only its server can read. */
  async stepsReadBack(url: string, workload: Workload): Promise<Timing> {
    const client = await clientFor(url);
    return timeSessions(
      workload,
      (id, texts) => runSteps(client, id, texts),
      async (id) => {
        let steps = 0;
        for await (const { kind } of client.sessions.entries(id, { limit: 200 })) if (kind === "step") steps += 1;
        return { steps, last: (await client.sessions.get(id)).payload.text };
      },
    );
  },

  /** The same steps as stages of Holdshort's own worker. A run ends once the server shows none of its sessions running. */
  async stages(url: string, workload: Workload): Promise<Timing> {
    const flow = workedFlow(url);
    let left = workload.sessions;
    const session = async (session_id: string, texts: string[]): Promise<void> => {
      const ended = new Promise<void>((end) => underWay.set(session_id, { texts, end }));
      await flow.start({ count: 0, text: "" }, { session_id, user_context });
      await ended;
      underWay.delete(session_id);
      left -= 1;
      const running = { pipeline: flow.name, status: "running", limit: 1 } as const;
      while (left === 0 && (await flow.client.sessions.list(running)).items.length > 0);
    };
    return timeSessions(workload, session, stored);
  },

  async readLatest(url: string, id: string, messages: number): Promise<number> {
    const client = sdk.createClient({ url });
    return milliseconds(async () => {
      const { payload } = await client.sessions.get(id);
      if ((payload.messages as string[]).length !== messages) throw new Error("The state came back short");
    });
  },

  async wakes(decidingUrl: string, waitingUrl: string, count: number): Promise<number[]> {
    const [deciding, waiting] = [await clientFor(decidingUrl), await clientFor(waitingUrl)];
    const delays: number[] = [];
    while (delays.length < count) {
      const { session_id, decide } = await waitingSession(deciding);
      const awake = woken(waiting, session_id).then(() => performance.now());
      await sleep(10);
      const began = performance.now();
      await decide();
      delays.push((await awake) - began);
    }
    return delays;
  },

  /** Returns the connections that Postgres has while they all wait, and how long deciding and waking them all takes. */
  async manyWaiting(url: string, count: number): Promise<{ connections: number; wakeAllMs: number }> {
    const client = await clientFor(url);
    const sessions = await Promise.all(Array.from({ length: count }, () => waitingSession(client)));
    const awake = Promise.all(sessions.map(({ session_id }) => woken(client, session_id)));
    await sleep(3000);
    const { rows } = await pool.query(
      "SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'holdshort'",
    );
    const wakeAllMs = await milliseconds(() => Promise.all([awake, ...sessions.map(({ decide }) => decide())]));
    return { connections: rows.length, wakeAllMs };
  },

  /** Mean milliseconds a step, in turns on a new session near its step 100 and on one near step `far`. */
  async earlyAndLate(url: string, far: number, rounds: number): Promise<{ early: number[]; late: number[] }> {
    const client = await clientFor(url);
    let count = 0;
    const grow = async (id: string, steps: number): Promise<number> => {
      const elapsed = await milliseconds(async () => {
        for (let made = 0; made < steps; made++) {
          const output = { count: ++count, messages: [String(count).padEnd(1024, " and so on")] };
          await client.sessions.step(id, { agent: "work", status: "passed", output, next: "work" });
        }
      });
      return elapsed / steps;
    };
    const grown = async (steps: number): Promise<string> => {
      const { session_id } = await client.sessions.start({
        ...pipeline,
        user_context,
        payload: { count: 0, messages: [] },
      });
      await grow(session_id, steps);
      return session_id;
    };
    const long = await grown(far);
    const costs = { early: [] as number[], late: [] as number[] };
    while (costs.late.length < rounds) {
      costs.early.push(await grow(await grown(50), 100));
      costs.late.push(await grow(long, 100));
    }
    if ((await stored(long)).steps !== far + rounds * 100) throw new Error("Not every step is stored");
    return costs;
  },
});
