import { expect, test, vi } from "vitest";
import { apiAt } from "../support/api.ts";
import { bothDatabases } from "../support/databases.ts";
import { spawnServer } from "../support/process.ts";

const WRITERS = 12;

bothDatabases("a crash", (fresh) => {
  test("guarantees 2 and 3, durable: after kill -9 under load, every acknowledged step is there once", async () => {
    const options = { location: await fresh(), args: ["--no-dashboard"] };
    let server = await spawnServer(options);
    const api = apiAt(() => server.url);
    const ids = await Promise.all(Array.from({ length: WRITERS / 2 }, () => api.start({ payload: { marks: [] } })));
    const send = ({ id, mark }) =>
      api.step(id, "a", { patch: [{ op: "add", path: "/marks/-", value: mark }] }, { "idempotency-key": mark });
    const acknowledged = [];

    async function writeUntilCutOff(writer, round) {
      for (let n = 0; n < 10_000; n += 1) {
        const step = { id: ids[writer % ids.length], mark: `${round}-${writer}-${n}` };
        const reply = await send(step).catch(() => null);
        if (reply === null) return step;
        expect(reply.status).toBe(201);
        acknowledged.push(step);
      }
      throw new Error("The server was never killed");
    }

    async function storedMarks() {
      const sessions = await Promise.all(ids.map((id) => api.session(id)));
      for (const { payload, step_log, seq } of sessions)
        expect([payload.marks.length, step_log.length]).toEqual([seq, seq]);
      return sessions.flatMap((session) => session.payload.marks);
    }

    for (const round of [1, 2]) {
      const writers = Promise.all(Array.from({ length: WRITERS }, (_, writer) => writeUntilCutOff(writer, round)));
      await vi.waitUntil(() => acknowledged.length > 400 * round, { timeout: 60_000, interval: 5 });
      await server.kill("SIGKILL");
      const inDoubt = await writers;
      server = await spawnServer(options);

      const stored = new Set(await storedMarks());
      expect(acknowledged.filter(({ mark }) => !stored.has(mark))).toEqual([]);
      for (const step of inDoubt) await api.must(201, send(step));
      acknowledged.push(...inDoubt);
      expect((await storedMarks()).sort()).toEqual(acknowledged.map(({ mark }) => mark).sort());
    }
    expect((await server.kill()).code).toBe(0);
  }, 240_000);
});
