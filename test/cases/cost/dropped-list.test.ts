import pg from "pg";
import { expect, test } from "vitest";
import { shareCappedServer } from "../../limits/capped-server.ts";
import { describeWithPostgres } from "../../support/databases.ts";
import { seedHistory } from "../../support/seed-history.ts";

const [STEPS, EACH] = [3000, 40];

describeWithPostgres("on a small heap", () => {
  const api = shareCappedServer();

  test("a list that thousands of steps appended to is dropped, and its review brings it back", async () => {
    const stages = [
      { name: "collect", next: ["collect", "score"] },
      { name: "score", input: { required: ["items"] } },
    ];
    const pipeline = await api.pipeline({ stages });
    const id = await api.start({ pipeline, payload: { items: [] } });
    const steps = Array.from({ length: STEPS }, (_, step) => ({
      patch: Array.from({ length: EACH }, (_, item) => ({ op: "add", path: "/items/-", value: step * EACH + item })),
    }));
    const database = new pg.Client(api.databaseUrl());
    await database.connect();
    await seedHistory(database, id, steps).finally(() => database.end());
    const drop = { patch: [{ op: "remove", path: "/items" }], next: "score" };
    const { review_id } = await api.pass(id, "collect", undefined, drop);

    const { summary, suggestions, session } = await api.read(`/reviews/${review_id}`);
    expect(summary).toMatch(/^score needs `items`. collect removed it at step 3001; it was \[0,1,2,.{70,}…\.$/);
    const decision = { ...suggestions[0].repair, expected_seq: session.seq };
    const { items } = (await api.must(200, api.post(`/reviews/${review_id}/decision`, decision))).session.payload;
    expect(items).toHaveLength(STEPS * EACH);
    expect(items.findIndex((item, index) => item !== index)).toBe(-1);
  });
});
