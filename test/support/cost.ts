import pg from "pg";
import { vi } from "vitest";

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
    cost.statements.push(given[0].text ?? given[0]);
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
