import assert from "node:assert/strict";
import type { Insights } from "../../core/protocol/reviews/insights.ts";
import { all, each, fresh, Kit } from "./kit.ts";
import { type Row, table } from "./table.ts";

const SESSIONS = 100;

function reading(feature: string, via: string, work: (kit: Kit, size: number) => Promise<void>): Row<Kit> {
  return { feature, via, usual: [SESSIONS, "sessions"], repeats: true, prepare: (size, kit) => () => work(kit, size) };
}

/** What reads all that a server holds. Each session has failed, and every other one was then retried. */
export const store = table({
  apart: true,
  async setUp(site, scale) {
    const kit = new Kit(site);
    const { reviews, pipelines } = kit.client;
    await each(SESSIONS * scale, async (index) => {
      const failure = `The airline's ${"gh".repeat(index % 10)} timed out`;
      const { review_id, seq } = await kit.chat(6, { failure });
      if (index % 20 < 10) await reviews.decide(review_id, { action: "retry", expected_seq: seq, note: "Try again" });
      if (index % 10 === 0) await pipelines.register(fresh(), "1", { stages: [{ name: "book" }] });
    });
    return kit;
  },
  rows: [
    reading("the whole queue", "SDK", async ({ client }, size) => {
      assert.equal((await all(client.reviews.list({ status: "open" }))).length, size / 2);
    }),
    reading("all sessions", "SDK", async ({ client }, size) => {
      assert.equal((await all(client.sessions.list())).length, size);
    }),
    reading("causes", "SDK", async ({ client }) => assert.equal((await client.causes.list()).items.length, 10)),
    reading("search", "SDK", async ({ client }, size) => {
      assert.equal((await all(client.sessions.list({ q: "reservation" }))).length, size);
    }),
    reading("insights", "REST", async (kit, size) => {
      assert.equal((await kit.rest<Insights>("GET", "/insights")).failures.total, size);
    }),
    reading("pipeline overview", "REST", async (kit, size) => {
      assert.equal((await kit.rest<{ items: unknown[] }>("GET", "/pipelines?limit=200")).items.length, size / 10);
    }),
    reading("audit list", "SDK", async ({ client }, size) => {
      assert.equal((await all(client.audit.list({ action: "review.decided" }))).length, size / 2);
    }),
    reading("audit export", "REST", async (kit, size) => {
      assert.equal((await kit.text("GET", "/audit/export?format=csv")).match(/Try again/g)?.length, size / 2);
    }),
    reading("verify", "command", async (kit, size) => {
      assert.match(await kit.command("verify"), new RegExp(`Checked ${size} sessions.*all sound`));
    }),
    reading("export", "command", async (kit, size) => {
      assert.equal((await kit.command("export")).match(/^\{"type":"session",/gm)?.length, size);
    }),
    reading("saving a masking rule", "REST", async (kit) => {
      const keys = ["content", fresh()];
      assert.deepEqual(
        (await kit.rest<{ keys: string[] }>("PUT", "/settings/masking", { paths: [], keys })).keys,
        keys,
      );
    }),
  ],
});
