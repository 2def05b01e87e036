import { expect, test } from "vitest";
import { parseJson } from "../../../core/json/text.ts";
import { expectProblem, oneServer } from "../../support/api.ts";

const needs = {
  required: ["company", "score"],
  properties: { company: { type: "string" }, score: { type: "number" } },
};
const good = { company: "Initech", score: 82 };

oneServer("suggested repairs", (api) => {
  async function reviewOf(stages, payload, step) {
    const id = await api.start({ pipeline: await api.pipeline({ stages }), payload });
    return api.read(`/reviews/${(await api.step(id, "enrich", step)).body.review_id}`);
  }
  const handoff = (payload, step) => reviewOf([{ name: "enrich" }, { name: "write", input: needs }], payload, step);
  const apply = ({ review_id, suggestions: [{ repair }] }) => api.decided(review_id, repair.action, repair);

  test.each([
    ["Restore `company` to its last value", good, { patch: [{ op: "remove", path: "/company" }] }, good],
    ["Restore `company` to its last value", good, { output: { company: null } }, good],
    ["Move `companyName` to `company`", {}, { output: { companyName: "Initech", score: 82 } }, good],
    [
      "Move `data.company` to `company`",
      {},
      { output: { data: { company: "Initech" }, score: 82 } },
      { ...good, data: {} },
    ],
    ["Convert `score` to a number", {}, { output: { ...good, score: "82" } }, good],
    [
      "Convert `score` to a number",
      {},
      { output: { ...good, score: "9007199254740993" } },
      { ...good, score: parseJson("9007199254740993") },
    ],
    [
      "Move `Score` to `score`, and convert `score` to a number",
      {},
      { output: { company: "Initech", Score: "82" } },
      good,
    ],
  ])("%s", async (title, payload, step, repaired) => {
    const review = await handoff(payload, step);
    expect(review.suggestions[0].title).toBe(title);
    const session = await apply(review);
    expect([session.next, session.payload]).toEqual([["write"], repaired]);
  });

  test.each([
    ["nothing like it", { score: 82, town: "Austin" }],
    ["an id in its place", { score: 82, company_id: "c-1" }],
    ["two equally likely fields", { score: 82, a: { company: "A" }, b: { company: "B" } }],
    ["a number that could be read two ways", { company: "Initech", score: "1,200" }],
    ["a second fault that nothing mends", { score: "82" }],
  ])("none is offered with %s", async (_name, output) => {
    expect((await handoff({}, { output })).suggestions).toEqual([]);
  });

  test("a value of the wrong type can be converted, or restored", async () => {
    const { suggestions } = await handoff(good, { output: { company: 7 } });
    expect(suggestions.map(({ title, diff }) => [title, diff[0].after])).toEqual([
      ["Convert `company` to text", "7"],
      ["Restore `company` to its last value", "Initech"],
    ]);
  });

  test("a restore inside a dropped list makes a list, and moves no item to another place", async () => {
    const payload = { items: [{ sku: "A" }, { sku: "B" }], keyed: { 0: "zero" } };
    const patch = Object.keys(payload).map((key) => ({ op: "remove", path: `/${key}` }));
    const stages = [{ name: "enrich" }, { name: "write", input: { required: ["items"] } }];
    const { review_id } = await reviewOf(stages, payload, { patch });
    const refused = await api.decide(review_id, "approve", { restore: ["/items/1/sku"] });
    expectProblem(refused, 422, "patch_failed", ["/payload/items/1/sku"]);
    expect(refused.body.detail).toContain("Restore /items,");
    const restore = ["/items/0/sku", "/items/1/sku", "/keyed/0"];
    expect((await api.decided(review_id, "approve", { restore })).payload).toEqual(payload);
  });

  test("an output that broke its schema is mended and taken, without running the stage again", async () => {
    const review = await reviewOf([{ name: "enrich", output: needs }], { id: 1 }, { output: { ...good, score: "82" } });
    expect(review.suggestions[0].title).toBe("Convert `score` to a number in the output of enrich");
    expectProblem(await api.decide(review.review_id, "approve", { mend_output: {} }), 422, "contract_violation", [
      "/payload/score",
    ]);
    expect(await apply(review)).toMatchObject({ status: "completed", payload: { id: 1, ...good } });
  });

  test("a retry is offered after a timeout or a rate limit, and not after a bug", async () => {
    const offered = async (message) =>
      (await api.read(`/reviews/${(await api.fail(await api.start(), "a", message)).review_id}`)).suggestions.map(
        ({ repair }) => repair,
      );
    expect(await offered("Request timed out after 30 s")).toEqual([{ action: "retry" }]);
    expect(await offered("429 Too Many Requests")).toEqual([{ action: "retry" }]);
    expect(await offered("Cannot read properties of undefined")).toEqual([]);
  });
});
