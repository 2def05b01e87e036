import { afterAll, afterEach, beforeEach, describe, expect, test } from "vitest";
import { CONTEXT, useServer } from "../support/api.ts";
import { describeWithPostgres, freshServerDatabase } from "../support/databases.ts";
import { withKey } from "../support/keys.ts";
import { proxyTo } from "./database-proxy.ts";
import { expectRunThroughGate } from "./sample-run.ts";

const TIMEOUT_MS = 1000;

describeWithPostgres("while Postgres", () => {
  let proxy: Awaited<ReturnType<typeof proxyTo>>;
  afterAll(() => proxy.refuse());
  const api = useServer(
    async () => {
      proxy = await proxyTo((await freshServerDatabase()).url);
      return { url: proxy.url };
    },
    { HOLDSHORT_DATABASE_TIMEOUT_MS: String(TIMEOUT_MS), HOLDSHORT_LOG_LEVEL: "silent" },
  );
  const statusOf = async (path) => (await fetch(api.url() + path)).status;
  beforeEach(() => expect.poll(() => statusOf("/readyz")).toBe(200));
  afterEach(() => proxy.restore());

  describe.each(["refuse", "hang"] as const)("is made to %s", (fault) => {
    test("every kind of route answers 503 with Retry-After, and writes nothing", async () => {
      const id = await api.start();
      const { review_id } = await api.fail(await api.start(), "a");
      const running = await api.start();
      const step = { agent: "a", status: "passed" };
      const { trpc } = withKey(api.url());
      const requests = {
        ready: () => fetch(`${api.url()}/readyz`),
        start: () => api.post("/sessions", { user_context: CONTEXT }),
        step: () => api.step(id, "a"),
        "the same session's next step": () => api.step(id, "b"),
        read: () => api.get(`/sessions/${id}`),
        list: () => api.get("/reviews"),
        wait: () => api.get(`/sessions/${id}/wait?timeout=30`),
        stream: () => api.get(`/sessions/${id}/ag-ui`),
        download: () => api.get("/export"),
        "a download that is made as it is sent": () => api.get("/audit/export"),
        lease: () => api.post("/leases", { worker: "w", pipeline: "p", versions: ["1"], wait_ms: 30_000 }),
        decision: () => api.post(`/reviews/${review_id}/decision`, { action: "retry", expected_seq: 1 }),
        handoff: () => api.post("/handoffs", { session_id: id }),
        transaction: () => api.post("/keys", { role: "agent" }),
        "an unseen key": () => withKey(api.url(), key).get("/sessions"),
        query: () => trpc("reviews.counts", "query"),
        mutation: () => trpc("sessions.cancel", "mutation", { session_id: id, expected_seq: 0 }),
      };
      const { key } = await api.must(201, api.post("/keys", { role: "viewer" }));

      proxy[fault]();
      const answers = await Promise.all(
        Object.entries(requests).map(async ([name, send]) => {
          const { status, headers } = await send().catch((error) => ({ status: error, headers: new Headers() }));
          return `${name}: ${status} ${headers.get("retry-after")}`;
        }),
      );
      expect(answers).toEqual(Object.keys(requests).map((name) => `${name}: 503 1`));
      const batch = await api.post("/steps", { steps: [id, running].map((session_id) => ({ session_id, step })) });
      expect(batch.body.results.map(({ status }) => status)).toEqual([503, 503]);
      expect(await statusOf("/healthz")).toBe(200);
      expect(await (await fetch(`${api.url()}/metrics`)).text()).toContain("holdshort_database_up 0");

      await proxy.restore();
      await expect.poll(() => statusOf("/readyz")).toBe(200);
      expect((await api.session(id)).seq).toBe(0);
    });

    test("guarantees 3 and 6: the SDK and a worker ride it out", async () => {
      let hasStruck = false;
      await expectRunThroughGate(api.url(), (moment) => {
        if (moment === "stage" && hasStruck) return;
        hasStruck = true;
        proxy[fault]();
        void statusOf("/readyz").then(proxy.restore);
      });
    });
  });

  test("has failed over, the connections that it forgot are given up", async () => {
    const { pool } = api.runtime().database;
    const forgotten = await pool.connect();
    proxy.forget();
    await expect(forgotten.query("SELECT 1")).rejects.toThrow("does not answer");
    forgotten.release(true);
  });

  test("is only slow, its statement is left to finish", async () => {
    const { rows } = await api
      .runtime()
      .database.pool.query("SELECT 1 AS done FROM pg_sleep($1)", [(1.5 * TIMEOUT_MS) / 1000]);
    expect(rows).toEqual([{ done: 1 }]);
  });
});
