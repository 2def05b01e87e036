import { describe, expect, test, vi } from "vitest";
import { originOf, Writer } from "../../sdk/adapters/writer.ts";
import { createClient } from "../../sdk/client.ts";
import { openStalls } from "../../server/reviews/deadlines.ts";
import { readSettings } from "../../server/settings.ts";
import { startServer } from "../../server/start.ts";
import { apiAt, eachServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";

const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 50 });

async function started(url, id, watched, item = {}) {
  const writer = new Writer(createClient({ url, numbers: "exact" }), id, watched);
  const write = (more = {}) =>
    writer.append(
      () => [{ actor: "agent", record: {}, ...more }],
      async () => {
        writer.seq = (await writer.client.sessions.get(id)).seq;
      },
      () => originOf("test", {}),
    );
  await write(item);
  return Object.assign(writer, { write });
}

eachServer("A framework's process that goes silent", (api) => {
  const stalled = (id) => until(() => api.session(id).then((now) => now.stalled && now));
  const kinds = async (id) => (await api.entries(id)).map(({ kind }) => kind);

  test.concurrent("gets one review, which a record or a heartbeat closes, and a resume does not wait for", async () => {
    const writer = await started(api.url(), "silent", { stalledAfterMs: 300 });
    const { review_id, epoch } = await stalled("silent");
    expect([await api.read(`/reviews/${review_id}`), epoch]).toMatchObject([{ kind: "stalled" }, 0]);
    expect((await writer.untilDecided()).review_ids).toEqual([review_id]);
    expect(await writer.write()).toMatchObject({ status: "running" });

    const again = await stalled("silent");
    const rest = writer.atWork();
    await until(async () => (await api.read(`/reviews/${again.review_id}`)).status !== "open");
    await writer.write({ status: "completed" });
    rest();
    expect((await kinds("silent")).slice(0, 6)).toEqual(["start", "record", "review", "record", "review", "record"]);
  });

  test.concurrent("is not one that sends heartbeats, has ended, or is not watched", async () => {
    const rest = (await started(api.url(), "alive", { stalledAfterMs: 5000 })).atWork();
    await started(api.url(), "ended", { stalledAfterMs: 5000 }, { status: "completed" });
    await started(api.url(), "unwatched", undefined);
    await started(api.url(), "later", { stalledAfterMs: 6500 });
    await stalled("later");
    for (const id of ["alive", "ended", "unwatched"]) expect(await kinds(id)).toEqual(["start", "record"]);
    rest();
  });

  test.concurrent("is also one that never comes after a decision, which has longer", async () => {
    await started(api.url(), "decided", { stalledAfterMs: 100 }, { questions: [{ title: "Go?" }] });
    const { updated_at } = await api.decided((await api.session("decided")).review_id, "approve");
    const review = await api.read(`/reviews/${(await stalled("decided")).review_id}`);
    expect(review.title).toContain("no process has resumed it");
    expect(Date.parse(review.created_at) - Date.parse(updated_at)).toBeGreaterThanOrEqual(1000);
  });
});

describe("After Holdshort was down", () => {
  test("a process has its whole time again, and two replicas then open one review", async () => {
    const options = { location: await anyDatabase(), port: 0, settings: readSettings({}), forCommand: true };
    const { url, runtime, close } = await startServer(options);
    const api = apiAt(() => url);
    try {
      await started(url, "s", { stalledAfterMs: 60_000 });
      vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 600_000 });
      const upSince = Date.now();
      await openStalls(runtime, upSince);
      expect((await api.session("s")).status).toBe("running");
      vi.setSystemTime(upSince + 60_000);
      await Promise.all([openStalls(runtime, upSince), openStalls(runtime, upSince)]);
      expect((await api.session("s")).review_ids).toHaveLength(1);
    } finally {
      vi.useRealTimers();
      await close();
    }
  });
});
