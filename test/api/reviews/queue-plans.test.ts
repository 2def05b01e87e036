import { beforeAll, expect, test } from "vitest";
import { CAUSES_SQL, foldReviewCounts } from "../../../server/fixes/causes-sql.ts";
import { queuePlace, queueStatement, selectQueue } from "../../../server/reviews/queue-sql.ts";
import { searchCondition } from "../../../server/search/pages.ts";
import { useServer } from "../../support/api.ts";
import { describeWithPostgres, freshServerDatabase } from "../../support/databases.ts";
import { seedReviews } from "../../support/seed-reviews.ts";

const flatten = (node) => [node, ...(node.Plans ?? []).flatMap(flatten)];

describeWithPostgres("a long queue (server)", () => {
  const api = useServer(() => freshServerDatabase());
  const pool = () => api.runtime().database.pool;

  beforeAll(async () => {
    await seedReviews(pool(), (await api.fail(await api.start(), "a")).review_id, 20_000, 20);
    await pool().query("UPDATE reviews SET section = 1 WHERE review_id !~ '00$'");
    await pool().query(`UPDATE reviews SET team = 'leads', escalated_from = CASE WHEN review_id ~ '[0-4]7$' THEN 'finance' END
      WHERE review_id ~ '7$'; UPDATE reviews SET team = 'finance' WHERE review_id ~ '[0-4]3$'`);
    while (await foldReviewCounts(pool()));
    await pool().query("ANALYZE");
  });

  /** The indexes through which a statement reads `reviews`, and how many rows it reads there. */
  async function reads({ text, values }: { text: string; values?: unknown[] }) {
    const { rows } = await pool().query(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values);
    const scans = flatten(rows[0]["QUERY PLAN"][0].Plan).filter((node) => node["Relation Name"] === "reviews");
    const rowsOf = (node) => (node["Actual Rows"] + (node["Rows Removed by Filter"] ?? 0)) * node["Actual Loops"];
    return {
      through: scans.map((node) => node["Index Name"] ?? node.Plans?.[0]["Index Name"] ?? node["Node Type"]),
      rows: scans.reduce((sum, node) => sum + rowsOf(node), 0),
    };
  }

  test.each([
    ["the queue", { status: "open" }, /^reviews_queue$/],
    ["history", { status: "open", section: "history" }, /^reviews_queue$/],
    ["a cause", { status: "open", cause: "cause-7" }, /^reviews_(queue_)?by_cause$/],
  ] as const)("guarantee 11: a page of %s reads only its own rows, first or later", async (_, query, index) => {
    const deep = queuePlace(query, (await selectQueue(pool(), query, "x", undefined, 300)).at(-1));
    for (const after of [undefined, deep]) {
      const { through, rows } = await reads(queueStatement(query, "x", after, 101));
      expect(through).toEqual([expect.stringMatching(index)]);
      // A later page also passes over the row that its cursor names.
      expect(rows).toBeLessThanOrEqual(102);
    }
  });

  test("guarantee 11: a page of a team's view merges its own reviews with those that it has passed on", async () => {
    const query = { status: "open", team: "finance" } as const;
    const deep = queuePlace(query, (await selectQueue(pool(), query, "x", undefined, 300)).at(-1));
    for (const after of [undefined, deep]) {
      const { through, rows } = await reads(queueStatement(query, "x", after, 101));
      expect(through).toEqual(["reviews_queue_by_team", "reviews_queue_by_first_team"]);
      expect(rows).toBeLessThanOrEqual(103);
    }
  });

  test("a search by id reads through indexes, and tells apart ids that end alike", async () => {
    const ids = ["a", "b"].map((letter) => `${letter.repeat(8)}-1111-4222-8333-9f8e7d6c5b4a`);
    for (const id of ids) await api.fail(await api.start({ session_id: id }), "a", `lost ${id}`);
    await pool().query("VACUUM reviews");
    const query = { status: "open", matches: await searchCondition(api.runtime(), "reviews", ids[1]) } as const;
    expect((await reads(queueStatement(query, "x", undefined, 51))).rows).toBe(2);
    expect(await selectQueue(pool(), query, "x", undefined, 51)).toMatchObject([{ session_id: ids[1] }]);
  });

  test("guarantee 11: the causes read one review each", async () => {
    expect(await reads({ text: CAUSES_SQL, values: [null, 51, null, null, null] })).toEqual({
      through: ["reviews_by_cause"],
      rows: 22,
    });
  });
});
