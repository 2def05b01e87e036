import { once } from "node:events";
import { Agent, request } from "node:http";
import { afterEach, expect, test } from "vitest";
import { MEGABYTE } from "../../core/limits.ts";
import { createClient } from "../../sdk/index.ts";
import { CONTEXT, expectProblem } from "../support/api.ts";
import { shareCappedServer } from "./capped-server.ts";

const REQUESTS = 100;
const WAITING = 250;
const api = shareCappedServer({ HOLDSHORT_MAX_REQUESTS: String(REQUESTS), HOLDSHORT_MAX_WAITING: String(WAITING) });

const HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const ROADS = ["/api/v1/sessions", "/api/v1/steps", "/api/trpc/sessions.change", "/mcp"];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const step = { agent: "a", status: "passed" } as const;

const open = [];
function hangUp() {
  for (const sent of open.splice(0)) sent.destroy();
}
afterEach(hangUp);

/** Sends the beginning of a POST and no more, or a GET whose answer it never reads. */
function begin(path: string, part?: Buffer | string) {
  const sent = request(api.url() + path, {
    method: part ? "POST" : "GET",
    headers: HEADERS,
    agent: new Agent({ keepAlive: true }),
  });
  const outcome = { status: undefined };
  sent
    .on("error", () => {})
    .on("response", (response) => {
      outcome.status = response.statusCode;
    });
  if (part) sent.write(part);
  else sent.end();
  open.push(sent);
  return outcome;
}
const countOf = (outcomes, status) => outcomes.filter((outcome) => outcome.status === status).length;

test("requests past the limit get 503 on every road, while health checks pass and the SDK waits its turn", async () => {
  const id = await api.start();
  const slow = times(REQUESTS + 1, (index) => begin(ROADS[index % ROADS.length], "{"));
  await expect.poll(() => countOf(slow, 503)).toBe(1);
  for (const path of ROADS) {
    const refused = await fetch(api.url() + path, { method: "POST", headers: HEADERS, body: "{}" });
    expect([refused.status, refused.headers.get("retry-after"), (await refused.json()).code]).toEqual([
      503,
      "1",
      "overloaded",
    ]);
  }
  for (const path of ["/healthz", "/readyz"]) expect((await fetch(api.url() + path)).status).toBe(200);

  const client = createClient({ url: api.url() });
  const steps = Promise.all(times(20, () => client.sessions.step(id, step)));
  await expect(client.sessions.get(id, { retryForMs: 0 })).rejects.toMatchObject({ code: "overloaded" });
  hangUp();
  await steps;
  expect((await api.session(id)).step_log).toHaveLength(20);
});

test("a batch takes the room of all that it holds", async () => {
  const session_id = await api.start();
  const steps = times(REQUESTS, () => ({ session_id, step }));
  // The server says "continue" as it admits a request, so this one is known to hold a place.
  const holder = request(`${api.url()}/api/v1/sessions`, { method: "POST", headers: { expect: "100-continue" } });
  open.push(holder.on("error", () => {}));
  await once(holder, "continue");
  expect((await fetch(`${api.url()}/api/trpc/${times(REQUESTS, () => "me")}?batch=1`)).status).toBe(503);
  expectProblem(await api.post("/steps", { steps }), 503, "overloaded");
  await api.read("/sessions");
  hangUp();
  await expect.poll(async () => (await api.post("/steps", { steps })).status).toBe(200);
});

test("guarantee 6: long polls and streams have a limit of their own, keep out no work, and all hear the decision", async () => {
  const id = await api.start();
  const { review_id } = await api.fail(id, "a");
  const streams = [begin(`/api/v1/sessions/${id}/ag-ui`), begin("/api/trpc/live.changes")];
  await expect.poll(() => countOf(streams, 200)).toBe(2);
  const polls = times(WAITING - 1, () => begin(`/api/v1/sessions/${id}/wait?timeout=60`));
  await expect.poll(() => countOf(polls, 503)).toBe(1);
  expectProblem(await api.get(`/sessions/${id}/ag-ui`), 503, "overloaded");

  await api.decided(review_id, "retry");
  await expect.poll(() => countOf(polls, 200)).toBe(WAITING - 2);
});

test.skipIf(process.platform !== "linux")(
  "a gigabyte of bodies that never end is not kept, and small steps go on",
  async () => {
    const before = api.residentMegabytes();
    const part = Buffer.alloc(10 * MEGABYTE, " ");
    const flood = times(100, (index) => begin(ROADS[index % ROADS.length], part));
    await expect.poll(() => countOf(flood, 503)).toBeGreaterThanOrEqual(99);
    expect(api.residentMegabytes() - before).toBeLessThan(250);
    await api.pass(await api.start(), "a");
  },
);

test("answers that nobody reads are not piled up", async () => {
  const id = await api.start({ payload: { text: "x".repeat(12 * MEGABYTE) } });
  await api.pass(id, "a");
  const readers = times(12, () => begin(`/api/v1/sessions/${id}`));
  await expect.poll(() => countOf(readers, 200)).toBe(12);
  // They share one answer, which keeps its room until the last of them has gone.
  open.splice(0, 11).map((sent) => sent.destroy());
  expectProblem(await api.get(`/sessions/${id}?at=0`), 503, "overloaded");
  hangUp();
  await expect.poll(async () => (await api.get(`/sessions/${id}?at=0`)).status).toBe(200);
});

test("guarantee 3: the SDK rides out a flood of its own large steps, and each is stored once", async () => {
  const client = createClient({ url: api.url(), retryForMs: 100_000 });
  const ids = await Promise.all(
    times(8, async () => (await client.sessions.start({ user_context: CONTEXT })).session_id),
  );
  const output = { text: "x".repeat(4 * MEGABYTE) };
  const answers = await Promise.all(ids.map((id) => client.sessions.step(id, { ...step, output })));
  expect(answers.map(({ seq }) => seq)).toEqual(times(8, () => 1));
  expect(await (await fetch(`${api.url()}/metrics`)).text()).toMatch(
    /seconds_count\{route="recordStep",status="503"\}/,
  );
});
