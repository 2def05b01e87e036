import pg from "pg";
import { vi } from "vitest";
import { SESSION_SETTINGS } from "../../server/db/pool.ts";

/** The hint for an earlier write goes out on a timer, and the pool opens a connection when it likes. */
const BY_CHANCE = /^SELECT pg_notify\(/;

/** What a server in this process asked of its database during `work`. Start it with `forCommand`, so that no job runs. */
export async function costOf<Result>(work: (soFar) => Promise<Result>) {
  const cost = { statements: [] as string[], rows: 0, bytes: 0 };
  const { query } = pg.Client.prototype;
  const count = (result) => {
    for (const { rows } of [result ?? []].flat()) {
      cost.rows += rows.length;
      for (const row of rows) for (const value of Object.values(row)) cost.bytes += (value as string)?.length ?? 8;
    }
  };
  const spy = vi.spyOn(pg.Client.prototype, "query").mockImplementation(function (...given) {
    const text = given[0].text ?? given[0];
    if (BY_CHANCE.test(text) || text === SESSION_SETTINGS) return query.apply(this, given);
    cost.statements.push(text);
    // A pool hands its client a callback.
    const done = given.at(-1);
    if (typeof done === "function") {
      return query.call(this, ...given.slice(0, -1), (error, result) => {
        count(result);
        done(error, result);
      });
    }
    const pending = query.apply(this, given);
    pending.then?.(count, () => undefined);
    return pending;
  });
  try {
    const result = await work(cost);
    return { ...cost, result };
  } finally {
    spy.mockRestore();
  }
}
