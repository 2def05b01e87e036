import { describe, expect, test } from "vitest";
import { MEGABYTE } from "../../core/limits.ts";
import { CONTEXT, expectProblem } from "../support/api.ts";
import { shareCappedServer } from "./capped-server.ts";

// The limits are the default ones.
const api = shareCappedServer();

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const listOf = (count, item) => `[${`${item},`.repeat(count - 1)}${item}]`;
const doubling = (count) => times(count, (index) => ({ op: "copy", from: "", path: `/${index}` }));
const SEED = { text: "x".repeat(1000) };

const postTo = (path, body, more = {}) =>
  fetch(api.url() + path, {
    method: "POST",
    body,
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    ...more,
  });

describe.each(["/api/v1/sessions", "/api/v1/steps", "/api/v1/handoffs", "/api/trpc/sessions.change", "/mcp"])(
  "%s",
  (path) => {
    test("refuses a request that is too large, whether or not it says its length", async () => {
      const body = Buffer.alloc((path.includes("trpc") ? 32 : 16) * MEGABYTE + 1, " ");
      expect((await postTo(path, body)).status).toBe(413);
      expect((await postTo(path, new Blob([body]).stream(), { duplex: "half" })).status).toBe(413);
    });

    test("refuses a request that does nothing but nest", async () => {
      const nested = "[".repeat(300_000) + "]".repeat(300_000);
      for (const body of path.includes("trpc") ? [nested, `"${nested}"`] : [nested]) {
        const response = await postTo(path, body);
        expect([response.status, await response.text()]).toEqual([400, expect.stringMatching(/nest/)]);
      }
    });
  },
);

describe.each([
  ["doubles the payload 60 times", doubling(60), "payload_too_large"],
  [
    "copies a megabyte 2,000 times",
    [
      ...doubling(10),
      { op: "copy", from: "", path: "/big" },
      ...times(2000, (n) => ({ op: "copy", from: "/big", path: `/c${n}` })),
    ],
    "payload_too_large",
  ],
  [
    "nests by copying",
    [{ op: "replace", path: "", value: {} }, ...times(2000, () => ({ op: "copy", from: "", path: "/a" }))],
    "too_deep",
  ],
])("a patch that %s changes nothing", (_title, patch, code) => {
  const waiting = async (id) => api.read(`/reviews/${(await api.fail(id, "a", `${code} ${patch.length}`)).review_id}`);
  const expectRefused = (reply) => expectProblem(reply, code === "too_deep" ? 400 : 413, code);

  test.each(
    Object.entries({
      "a step": async (id) => expectRefused(await api.step(id, "a", { patch })),
      "a batch": async (id) => {
        const { body } = await api.post("/steps", {
          steps: [{ session_id: id, step: { agent: "a", status: "passed", patch } }],
        });
        expect(body.results[0].body.code).toBe(code);
      },
      "a change": async (id) => expectRefused(await api.change(id, { patch })),
      "a decision": async (id) => expectRefused(await api.decide((await waiting(id)).review_id, "retry", { patch })),
      "a fix": async (id) => {
        const { cause, review_id } = await waiting(id);
        const { results } = await api.must(
          200,
          api.post("/fixes", { cause, review_ids: [review_id], action: "retry", patch }),
        );
        expect(results).toMatchObject([{ outcome: "refused" }]);
      },
      records: async (id) =>
        expectRefused(await api.post(`/sessions/${id}/records`, { items: [{ actor: "a", record: {}, patch }] })),
    }),
  )("in %s", async (_road, attempt) => {
    const id = await api.start({ payload: SEED });
    await attempt(id);
    expect((await api.session(id)).payload).toEqual(SEED);
  });
});

test("records that each double the payload once are refused together", async () => {
  const id = await api.start({ payload: SEED });
  const items = doubling(60).map((operation) => ({ actor: "a", record: {}, patch: [operation] }));
  expectProblem(await api.post(`/sessions/${id}/records`, { items }), 413, "payload_too_large");
  expect((await api.session(id)).seq).toBe(0);
});

test("a fix's preview does not hold a multiplied payload for every review", async () => {
  const failed = await Promise.all(times(30, async () => api.fail(await api.start({ payload: SEED }), "previewed")));
  const { cause } = await api.read(`/reviews/${failed[0].review_id}`);
  const reply = await api.post("/fixes", { cause, action: "retry", patch: doubling(15), dry_run: true });
  expect(reply.body.results.map(({ diff }) => diff.at(-1))).toEqual(
    times(30, () => ({ path: "/14", change: "added", after: "(15.9 MB, not shown)" })),
  );
});

test.each([
  ["/steps", () => `{"steps":${listOf(3e6, "1")}}`],
  ["/sessions/any/steps", () => `{"agent":"a","status":"passed","patch":${listOf(3e6, "1")}}`],
  [
    "/sessions/any/records",
    () => `{"items":${listOf(300, `{"actor":"a","record":{},"steps":${listOf(10_000, "1")}}`)}}`,
  ],
  ["/fixes", () => `{"cause":"c","action":"retry","review_ids":${listOf(100_001, '"r"')}}`],
  ["/handoffs", () => `{"session_id":"long","user_context":${JSON.stringify(CONTEXT)},"step_log":${listOf(1e5, "1")}}`],
])("%s refuses a flood of items, and names no more than 50", async (path, body) => {
  const reply = await api.post(path, body());
  expect(reply.status, reply.text.slice(0, 300)).toBe(422);
  expect(reply.body.errors.length).toBeGreaterThan(0);
  expect(reply.body.errors.length).toBeLessThanOrEqual(50);
});

test.each([
  ["empty objects", "{}"],
  ["numbers that need their spelling kept", "1.0"],
])("a request of millions of %s is refused before it is parsed", async (_title, item) => {
  const body = `{"user_context":${JSON.stringify(CONTEXT)},"payload":{"a":${listOf(4e6, item)}}}`;
  expectProblem(await api.post("/sessions", body), 413, "request_too_large");
});

const properties = (count) =>
  Object.fromEntries(times(count, (index) => [`p${index}`, { type: "string", minLength: 1 }]));

test("a pipeline whose schemas are too large together is refused", async () => {
  const stages = times(20, (index) => ({ name: `s${index}`, input: { properties: properties(3000) } }));
  expectProblem(await api.put("/pipelines/huge/versions/1", { stages }), 422, "invalid_pipeline");
});

test.each([
  ["20,000 properties", () => ({ properties: properties(20_000) })],
  ["a pattern of 4 MB", () => ({ pattern: "(a|b)".repeat(800_000) })],
  ["a pattern that repeats repeats", () => ({ pattern: "((a{1000}){1000}){1000}" })],
  ["a short pattern that compiles long", () => ({ pattern: "[a-z]{1000}".repeat(900) })],
  [
    "many patterns that compile long",
    () => ({ allOf: times(900, (index) => ({ pattern: `${index}${"[a-z]{1000}".repeat(5)}` })) }),
  ],
  [
    "references that multiply",
    () => ({
      $ref: "#/$defs/0",
      $defs: Object.fromEntries(
        times(60, (n) => [n, n === 59 ? {} : { allOf: times(2, () => ({ $ref: `#/$defs/${n + 1}` })) }]),
      ),
    }),
  ],
])("a schema with %s is refused", async (_title, schema) => {
  expectProblem(
    await api.put("/pipelines/huge/versions/1", { stages: [{ name: "a", input: schema() }] }),
    422,
    "invalid_pipeline",
  );
  const question = { kind: "question", title: "Which?", response_schema: schema() };
  expectProblem(await api.post(`/sessions/${await api.start()}/reviews`, question), 422, "invalid_request");
});
