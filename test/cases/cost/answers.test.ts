import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { MEGABYTE, PAGE_BYTES } from "../../../core/limits.ts";
import { Refusal } from "../../../core/refusal.ts";
import { OPERATIONS } from "../../../server/operations.ts";
import { catchUp } from "../../../server/search/indexing.ts";
import { CONTEXT, oneServer } from "../../support/api.ts";
import { costOf } from "../../support/cost.ts";

const LARGE = 1.5 * MEGABYTE;
const ROWS = 7;
// Quick to store and to search, and not ASCII.
const large = "é".repeat(LARGE / 2);

oneServer("lists of large items", (api) => {
  async function each(make) {
    const made = [];
    while (made.length < ROWS) made.push(await make(made.length));
    return made;
  }

  /** Reads every page, and holds each to the budget. */
  async function expectPages(read, idOf, ids) {
    const pages = [];
    for (let cursor = ""; cursor !== null; ) {
      // Otherwise the indexing that runs in the background would be counted too.
      await catchUp(api.runtime());
      const { result, bytes } = await costOf(() => read(cursor));
      expect(Buffer.byteLength(result.text)).toBeLessThan(PAGE_BYTES + LARGE);
      // The cost is in characters, and each is two bytes.
      expect(bytes * 2).toBeLessThan(PAGE_BYTES + 2 * LARGE);
      pages.push(result.body.items.map(idOf));
      cursor = result.body.next_cursor;
    }
    expect(pages.map(({ length }) => length)).toEqual([3, 3, 1]);
    expect(pages.flat().sort()).toEqual(ids.toSorted());
  }
  const listed = (path) => (cursor) => api.get(`${path}&cursor=${cursor}`);

  test("sessions with a large user_context", async () => {
    const ids = await each(() => api.start({ user_context: { ...CONTEXT, user_id: "large", notes: large } }));
    await expectPages(listed("/sessions?user_id=large"), (session) => session.session_id, ids);
  });

  test("reviews with large answers", async () => {
    const id = await api.start();
    const ids = await each(async () => {
      const { review_id } = await api.open(id, { kind: "question", title: "Which?" });
      // A decision gives its answer again in its verdict.
      await api.decided(review_id, "approve", { answer: large.slice(LARGE / 4) });
      return review_id;
    });
    await expectPages(listed(`/reviews?session_id=${id}`), (review) => review.review_id, ids);
  });

  test("saved fixes with large repairs", async () => {
    const { review_id } = await api.fail(await api.start(), "a");
    const { cause } = await api.read(`/reviews/${review_id}`);
    const ids = await each(async (index) => {
      const fix = {
        name: `big ${index}`,
        cause,
        action: "retry",
        patch: [{ op: "add", path: `/${index}`, value: large }],
      };
      return (await api.must(201, api.post("/saved-fixes", fix))).saved_fix_id;
    });
    await expectPages(listed(`/saved-fixes?cause=${cause}`), (saved) => saved.saved_fix_id, ids);
  });

  test("a migration with large changes migrates just the sessions that it reports", async () => {
    const stages = [{ name: "a" }];
    const pipeline = await api.pipeline({ stages });
    const migrate = { from: "1", patch: [{ op: "remove", path: "/text" }] };
    await api.must(201, api.put(`/pipelines/${pipeline}/versions/2`, { stages, migrate }));
    const ids = await each(() => api.start({ pipeline, pipeline_version: "1", payload: { text: large } }));
    const read = (cursor) => api.post(`/pipelines/${pipeline}/migrate`, { to: "2", cursor });
    await expectPages(read, (result) => result.session_id, ids);
  });
});

test("every list makes its page with the one budget, or is bounded in a way that is named here", () => {
  const files = readdirSync("server", { recursive: true, encoding: "utf8" }).filter((file) =>
    /(?<!test)\.ts$/.test(file),
  );
  const ownPages = files.filter((file) => /next_cursor[:,] |wholePage\(/.test(readFileSync(`server/${file}`, "utf8")));
  expect(ownPages.sort()).toEqual([
    "access/operations.ts", // people: short rows that admins add
    "db/paging.ts",
    "search/pages.ts", // joins other lists' pages while they fit
    "sessions/blame.ts", // counts to PAGE_BYTES as it walks the history
    "sessions/entries.ts", // one batch of entries
    "teams/operations.ts", // short names, of which open reviews give at most 400
    "threads/reads.ts", // counts to PAGE_BYTES as it walks the thread
  ]);
  const bare = OPERATIONS.filter(([, { answer }]) => answer instanceof z.ZodArray).map(([name]) => name);
  expect(bare.sort()).toEqual([
    "audit.actors", // at most 2,000 names
    "drafts.ofSession", // of one session
    "marks.labels", // at most 50
    "pipelines.warnings", // the oldest few
    "sessions.editSchemas", // of one version
    "teamwork.viewers", // at most 50 names
  ]);
});

test("a refusal lists only the first of very many errors", () => {
  const errors = Array.from({ length: 50_000 }, (_, index) => ({ path: `/payload/${index}`, message: "changed" }));
  const listed = new Refusal("write_conflict", "", { errors }).toProblem().errors;
  expect(listed).toEqual(errors.slice(0, listed.length));
  expect(Math.round(JSON.stringify(listed).length / 4096)).toBe(5);
});
