import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createDemo } from "../../../cli/demo/index.ts";
import { createClient } from "../../../sdk/index.ts";
import { isFromThisMachine, readLocalAdmin } from "../../../server/access/keys/local.ts";
import { startDemo } from "../../../server/demo/demo.ts";
import { startServer } from "../../../server/start.ts";
import { CONTEXT, expectProblem } from "../../support/api.ts";
import {
  describeWithPostgres,
  eachDatabase,
  emptyFolder,
  freshEmbeddedDatabase,
  freshServerDatabase,
} from "../../support/databases.ts";
import { useGuardedServer, withKey } from "../../support/keys.ts";
import { runCli, spawnServer } from "../../support/process.ts";

const PATIENT = { timeout: 20_000 };

async function waitingSession(who) {
  const { session_id } = await who.made("/sessions", { user_context: CONTEXT });
  const { review_id } = await who.made(`/sessions/${session_id}/steps`, { agent: "extract", status: "failed" });
  return { session_id, review_id };
}

async function keyFromCli(args, env = {}) {
  const { code, stdout, stderr } = await runCli(["keys", "create", ...args], { env });
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/^hs_[0-9a-f]{64}\n$/);
  return stdout.trim();
}

eachDatabase("keys", (fresh) => {
  const server = useGuardedServer(fresh);

  it("is shown once, stored hashed, named on what it does, and audited", async () => {
    const admin = await server.holder("admin");
    const { keys } = createClient({ url: server.url(), apiKey: admin.key });
    const { key, key_id } = await keys.create({ name: "night desk", role: "operator" });
    const listed = async () => (await keys.list()).items.find((one) => one.key_id === key_id);
    expect(await listed()).toMatchObject({
      name: "night desk",
      pipelines: null,
      may_reveal: false,
      last_used_at: null,
    });

    const desk = withKey(server.url(), key);
    const { review_id } = await waitingSession(desk);
    const decision = { action: "skip", expected_seq: 1 };
    const decided = await desk.post(`/reviews/${review_id}/decision`, decision, { "holdshort-actor": "someone" });
    expect(decided.body.session.decision.actor).toBe("night desk");
    expect((await listed())?.last_used_at).toEqual(expect.any(String));

    await keys.revoke("night desk");
    expectProblem(await desk.get("/sessions"), 401, "unauthenticated");
    await keys.revoke(key_id);
    const audit = await admin.read(`/audit?actor=${admin.name}`);
    expect(audit.items.map(({ action }) => action)).toEqual(["key.revoked", "key.created"]);
    const { rows } = await server.runtime().database.pool.query("SELECT * FROM api_keys");
    expect(JSON.stringify([rows, audit, await listed()])).not.toContain(key.slice(12));
  });

  it("refuses bad requests, a name in use, and a second key for a repeated request", async () => {
    const admin = await server.holder("admin");
    expectProblem(await admin.post("/keys", { role: "root" }), 422, "invalid_request", ["/role"]);
    expectProblem(await admin.post("/keys", { role: "agent", pipelines: [] }), 422, "invalid_request", ["/pipelines"]);
    expectProblem(await admin.post("/keys", { role: "agent", name: admin.name }), 409, "name_taken");
    expectProblem(await admin.call("DELETE", "/keys/nothing"), 404, "not_found");
    const repeated = () => admin.post("/keys", { role: "agent" }, { "idempotency-key": "once" });
    expect((await repeated()).status).toBe(201);
    expectProblem(await repeated(), 409, "name_taken");
    for (const wrong of ["", "hs_0", admin.key.slice(0, -1)])
      expectProblem(await withKey(server.url(), wrong).get("/sessions"), 401, "unauthenticated");
  });

  it("ends long polls and streams on revocation, without delivering", async () => {
    const [admin, holder] = [await server.holder("admin"), await server.holder("operator")];
    await admin.made("/pipelines/polled/versions/1", { stages: [{ name: "extract" }] }, "PUT");
    const { session_id } = await waitingSession(holder);
    const watch = vi.spyOn(server.runtime().waiters, "watch");
    const note = vi.spyOn(server.runtime().workers, "note");
    const waiting = holder.get(`/sessions/${session_id}/wait?timeout=300`);
    const leasing = holder.post("/leases", { worker: "w", pipeline: "polled", versions: ["1"], wait_ms: 60_000 });
    const stream = await holder.trpc("live.changes", "subscription");
    await vi.waitUntil(() => watch.mock.calls.length > 0 && note.mock.calls.length > 0, PATIENT);

    await admin.call("DELETE", `/keys/${holder.key_id}`);
    await admin.made("/sessions", { session_id: "after-1", pipeline: "polled", user_context: CONTEXT });
    expectProblem(await waiting, 401, "unauthenticated");
    expect((await leasing).body).toEqual({ items: [] });
    expect(await stream.text()).not.toContain("after-1");
  });
});

describeWithPostgres("keys across replicas (server)", () => {
  it("works at once when the command line makes it, and stops on every replica when revoked", async () => {
    const location = await freshServerDatabase();
    const server = await startServer({ location, port: 0, auth: true });
    onTestFinished(server.close);
    const env = { DATABASE_URL: location.url };
    const agent = withKey(server.url, await keyFromCli(["--role", "agent", "--name", "worker-1"], env));
    const { session_id } = await waitingSession(agent);
    const waiting = agent.get(`/sessions/${session_id}/wait?timeout=300`);
    expect((await runCli(["keys", "revoke", "worker-1"], { env })).stdout).toBe("Revoked worker-1.\n");
    expectProblem(await waiting, 401, "unauthenticated");
    expectProblem(await agent.get("/sessions"), 401, "unauthenticated");
  });
});

describe("holdshort keys on a folder", () => {
  it("works on a new folder, an open one, and one whose server was killed", async () => {
    const dataDir = join(emptyFolder(), "new");
    const file = join(dataDir, "local-admin.json");
    const first = await keyFromCli(["--role", "admin", "--data", dataDir]);
    expect(existsSync(file)).toBe(false);

    const killed = await spawnServer({ location: { dataDir }, args: ["--no-dashboard", "--auth"] });
    onTestFinished(async () => void (await killed.kill("SIGKILL")));
    const [advice] = await killed.waitForOutput(/holdshort keys create.*\n.*first admin/);
    expect(advice).toContain(`--role admin --data "${dataDir}"`);
    const second = await keyFromCli(["--role", "agent", "--pipeline", "a", "--pipeline", "b", "--data", dataDir]);
    expect((await withKey(killed.url, first).read("/keys")).items[0].pipelines).toEqual(["a", "b"]);
    expect((await withKey(killed.url, second).get("/sessions")).status).toBe(200);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const stale = readLocalAdmin(dataDir);
    const proxied = await withKey(killed.url, stale?.apiKey).call("GET", "/keys", undefined, { via: "1.1 proxy" });
    expectProblem(proxied, 401, "unauthenticated");

    await killed.kill("SIGKILL");
    expect(existsSync(file)).toBe(true);
    expect((await runCli(["keys", "list", "--data", dataDir])).stdout).toMatch(/agent .* a,b .*\n.*admin .*\n$/);

    const open = await startServer({ location: { dataDir }, port: 0 });
    onTestFinished(open.close);
    expectProblem(await withKey(open.url, stale?.apiKey).get("/keys"), 401, "unauthenticated");
    const refused = await runCli(["keys", "revoke", "nothing", "--data", dataDir]);
    expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining("No key has that id or name")]);
    await open.close();
    expect(existsSync(file)).toBe(false);
  }, 180_000);

  it("takes the folder's token from this machine only", () => {
    const from = (remoteAddress) =>
      isFromThisMachine({ socket: { remoteAddress, localAddress: "192.0.2.1" }, headers: {} } as never);
    expect(["::ffff:127.0.0.1", "192.0.2.1", "192.0.2.2", undefined].map(from)).toEqual([true, true, false, false]);
  });
});

it("runs the demo's worker where a key is required", async () => {
  const server = await startServer({ location: await freshEmbeddedDatabase(), port: 0, auth: true, demo: createDemo });
  onTestFinished(server.close);
  await startDemo(server.runtime);
  const completed = () => server.runtime.database.prisma.session.count({ where: { status: "completed" } });
  await vi.waitFor(async () => expect(await completed()).toBeGreaterThan(0), PATIENT);
});
