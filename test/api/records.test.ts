import { expect, test } from "vitest";
import { parseJson } from "../../core/json/text.ts";
import { CONTEXT, expectProblem, oneServer } from "../support/api.ts";
import { set } from "../support/given.ts";

const PAID = { steps: [{ agent: "tools", status: "passed", effects: [{ name: "refund", ref: { sum: 90 } }] }] };
const FAILED = { steps: [{ agent: "tools", status: "failed", key: "f" }] };
const LONG = parseJson("9007199254740993");

oneServer("A session that a framework drives", (api) => {
  async function recorded(...items) {
    const id = crypto.randomUUID();
    const body = { user_context: CONTEXT, items: items.map((item) => ({ actor: "engine", record: {}, ...item })) };
    const { opened } = await api.must(201, api.post(`/sessions/${id}/records`, body));
    return { id, review: opened[0] && (await api.read(`/reviews/${opened[0]}`)) };
  }

  test("offers and takes only the decisions that its framework carries out", async () => {
    const { review } = await recorded({ steps: [{ ...FAILED.steps[0], actions: ["retry"] }] });
    expect([review.actions, Object.keys(review.outcomes)]).toEqual(Array(2).fill(["retry", "reject"]));
    expectProblem(await api.decide(review.review_id, "skip"), 422, "invalid_action");
  });

  test("that only goes forward says so, and a flag on it offers no retry", async () => {
    const { id } = await recorded({ forward_only: true });
    const flag = await api.open(id, { kind: "flagged", title: "Look" });
    expect([flag.session.cannot, flag.actions]).toEqual([
      ["revert", "fork"],
      ["approve", "reject"],
    ]);
  });

  test.each([
    ["same", "keeps"],
    ["new", "repeats"],
  ])("tells its framework of the choice %s", async (effects, field) => {
    const { id } = await recorded({}, PAID);
    expectProblem(await api.change(id, { revert_to: 1 }), 409, "effects_undecided");
    await api.must(200, api.change(id, { revert_to: 1, effects }));
    expect((await api.entries(id)).at(-1)[field]).toEqual([2]);
  });

  test("refuses to count a call as done where its framework would run it again", async () => {
    const { id } = await recorded({ cannot: ["keep_effects"] }, PAID);
    expect((await api.change(id, { revert_to: 1 })).body.detail).not.toContain("same");
    expectProblem(await api.change(id, { revert_to: 1, effects: "same" }), 422, "invalid_request", ["/effects"]);
    await api.must(200, api.change(id, { revert_to: 1, effects: "new" }));
  });

  test("does not take an agent's finished calls for effects of its failure", async () => {
    const { review } = await recorded(PAID, FAILED);
    expect(review.effects).toEqual([]);
    await api.decided(review.review_id, "retry", set("/card", "valid"));
  });

  test("refuses a number that its framework would round, and no other", async () => {
    const call = { name: "refund", arguments: { sum: 90, order: LONG } };
    const { id, review } = await recorded({
      ...set("/order", LONG),
      cannot: ["take_long_answers", "take_long_edits"],
      questions: [{ title: "Refund?", key: "q", call }],
    });
    const approve = (more) => api.decide(review.review_id, "approve", more);
    expectProblem(await approve({ answer: { sum: LONG, order: LONG } }), 422, "contract_violation", ["/answer/sum"]);
    expectProblem(await approve(set("/more", [LONG])), 422, "contract_violation", ["/payload/more/0"]);
    expectProblem(await api.change(id, set("/sum", LONG)), 422, "contract_violation", ["/payload/sum"]);
    await api.must(200, approve({ answer: { sum: parseJson("2.0"), order: LONG }, ...set("/sum", 0.1) }));
  });
});
