import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { type Client, createClient } from "../sdk/index.ts";
import { startServer } from "../server/start.ts";
import { mockServer, reaches, reviewOf, steps } from "./sdk-fixtures/helpers.ts";
import { anyDatabase } from "./support/databases.ts";
import { spawnProcess, spawnScript } from "./support/process.ts";
import { findProgram } from "./support/programs.ts";
import { missingPython, pythonAt } from "./support/python.ts";
import { describeUnless } from "./support/requirements.ts";

let server: Awaited<ReturnType<typeof startServer>>;
let client: Client;

beforeAll(async () => {
  server = await startServer({ location: await anyDatabase(), port: 0 });
  client = createClient({ url: server.url });
});
afterAll(() => server.close());

function untilTestEnds(child) {
  onTestFinished(() => child.kill());
  return child;
}
const example = (file) => untilTestEnds(spawnScript(`examples/${file}`, [], { env: { HOLDSHORT_URL: server.url } }));
const reviewPrintedBy = async (child) => client.reviews.get((await child.waitForOutput(/\/reviews\/(\S+)\n/))[1]);

test("parallel.ts retries one branch, and merges once its conflict is settled", async () => {
  const { code, stdout, stderr } = await example("parallel.ts").finished;
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toContain("disagree on `employees`");
  expect(stdout).toContain("Acme (95 people): Acme opened a second office; Acme has been a customer");
  const session = await client.sessions.get((await client.sessions.list({ pipeline: "research" })).items[0]);
  expect(steps(session).sort()).toEqual(["crm failed", "crm passed", "news passed", "summarise passed", "web passed"]);
  expect(session.payload.cost).toBe(3);
});

test("migration.ts moves the session that fits, and the other once it is repaired", async () => {
  const child = example("migration.ts");
  const review = await reviewPrintedBy(child);
  expect(child.output()).toMatch(/would_migrate.*refused.*Migrating:.* migrated .*refused/s);
  expect(review).toMatchObject({ kind: "migration", session: { pipeline_version: "1" } });
  await client.reviews.decide(review, { action: "approve", patch: [{ op: "add", path: "/firm", value: "Initech" }] });
  const { items } = await client.sessions.list({ pipeline: "quotes" });
  const sessions = await Promise.all(items.map((item) => reaches(client, item, "completed")));
  expect(sessions.map(({ payload }) => payload.quote).sort()).toEqual(["100 for Acme", "100 for Initech"]);
});

test("ag-ui.ts streams a draft, and prints the letter once a person has approved it", async () => {
  const child = untilTestEnds(
    spawnScript("examples/ag-ui.ts", ["letter-1", "1"], { env: { HOLDSHORT_URL: server.url } }),
  );
  await expect.poll(() => client.sessions.get("letter-1")).toMatchObject({ status: "waiting" });
  const { review_id, payload } = await client.sessions.get("letter-1");
  expect(payload.letter).toBeUndefined();
  // The run's end is recorded just after its proposal, and may come between the read and the decision.
  await vi.waitFor(
    async () => client.reviews.decide(await client.reviews.get(review_id), { action: "approve" }),
    30_000,
  );
  expect(await child.finished).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Approved: Dear Initech.*Friday/),
  });
});

describeUnless(missingPython(), "python/invoices.py", () => {
  test("goes on after a repair, asks again about an edited total, and sends what was approved", async () => {
    const env = { HOLDSHORT_URL: server.url, PYTHONPATH: "python/src" };
    const agent = untilTestEnds(spawnProcess(pythonAt("3.10"), ["examples/python/invoices.py"], { env }));
    const review = await reviewPrintedBy(agent);
    expect(review).toMatchObject({ kind: "broken_handoff", errors: [{ path: "/payload/currency" }] });
    await client.reviews.decide(review, { action: "approve", patch: [{ op: "add", path: "/currency", value: "EUR" }] });
    const decide = async (title, decision) => {
      await expect.poll(async () => (await reviewOf(client, review.session)).title).toBe(title);
      const asked = await reviewOf(client, review.session);
      await client.reviews.decide(asked, { action: "approve", ...decision });
      return asked.preview;
    };
    await decide("Is this total right?", { patch: [{ op: "replace", path: "/total", value: 900 }] });
    expect(await decide("Is this total right?")).toBe("Total 900 EUR");
    await decide("Send the invoice?", { answer: { to: "accounts@example.com", text: "900 EUR" } });
    const stdout = expect.stringMatching(/completed.*accounts@example.com/);
    expect(await agent.finished).toMatchObject({ code: 0, stdout, stderr: "" });
    expect(steps(await client.sessions.get(review.session))).toEqual(["total passed", "bill passed", "send passed"]);
  });
});

const python = findProgram("python3");

describeUnless(!python && "python3 is not on the PATH", "the release's worker over plain HTTP", () => {
  test("heartbeats, repeats a step whose answer was lost, and goes on after a decision", async () => {
    const paths = [];
    const proxy = await mockServer(async (request, response) => {
      const { method, url, headers } = request;
      const body = (await text(request)) || undefined;
      const answer = await fetch(server.url + url, {
        method,
        body,
        headers: { "idempotency-key": headers["idempotency-key"] },
      });
      const firstStep = url.endsWith("/steps") && !paths.includes(url);
      paths.push(url);
      if (firstStep) response.destroy();
      else response.writeHead(answer.status).end(await answer.text());
    });
    const env = { HOLDSHORT_URL: proxy.url, LEASE_MS: "6000", WORK_SECONDS: "2.5", no_proxy: "127.0.0.1" };
    const agent = untilTestEnds(spawnProcess(python, ["-S", "test/compatibility/released/agent.py"], { env }));

    const review = await reviewPrintedBy(agent);
    expect(review.error).toMatchObject({ type: "ValueError", message: "The invoice has no currency" });
    await client.reviews.decide(review, { action: "retry", patch: [{ op: "add", path: "/currency", value: "EUR" }] });
    expect(await agent.finished).toMatchObject({ code: 0, stdout: expect.stringMatching(/completed .*"42 EUR"/) });
    expect(steps(await client.sessions.get(review.session))).toEqual(["total passed", "bill failed", "bill passed"]);
    expect(paths.filter((path) => path.endsWith("/steps"))).toHaveLength(4);
    expect(paths).toContainEqual(expect.stringMatching(/\/heartbeat$/));
  });
});
