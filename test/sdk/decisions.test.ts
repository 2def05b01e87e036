import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startHoldshort } from "../../cli/testing.ts";
import { NonRetryableError, pipeline, z } from "../../sdk/index.ts";
import { duringTest, steps, user_context } from "../sdk-fixtures/helpers.ts";

let holdshort: Awaited<ReturnType<typeof startHoldshort>>;
const scripts = new Map();
beforeAll(async () => {
  holdshort = await startHoldshort({ decide: (review) => scripts.get(review.pipeline).shift() });
});
afterAll(() => holdshort.close());

const yes = { action: "approve" };
const no = { action: "skip", note: "Too much" };
const retry = { action: "retry" };
const edit = (answer) => ({ action: "approve", answer });
const inTurn =
  (...values) =>
  () =>
    values.length > 1 ? values.shift() : values[0];

/** Runs a stage until it ends or the decisions are used up. */
async function play(stage, ...decisions) {
  const name = `p-${scripts.size}`;
  scripts.set(name, decisions);
  let got: unknown;
  const run = async (_input, step) => {
    got = await stage(step);
    return { got };
  };
  const flow = pipeline(name, { url: holdshort.url }).stage("pay", { retries: 3, run });
  duringTest(flow.work());
  const session = await holdshort.settled(await flow.start({}, { user_context }));
  return { got, flow, session, reviews: holdshort.reviews.filter((review) => review.pipeline === name) };
}

test("step.ask goes to whom it names, and takes an answer of false for a no", async () => {
  const routing = { team: "finance", priority: "high", due_at: "2099-01-01T00:00:00.000Z" };
  const { got, reviews } = await play((step) => step.ask("Refund?", routing), edit(false));
  expect([got, reviews]).toMatchObject([false, [routing]]);
});

describe("step.approve", () => {
  test("asks again after a person has edited the payload", async () => {
    const amount = inTurn(80, 80, 40);
    const failing = inTurn(true, false);
    async function stage(step) {
      const approved = await step.approve("Refund?", amount());
      if (failing()) throw new NonRetryableError("The bank is down");
      return approved;
    }
    const { got } = await play(stage, yes, { ...retry, patch: [{ op: "add", path: "/amount", value: 40 }] }, yes);
    expect(got).toBe(40);
  });

  test("gives the edit, though the stage now makes another amount and quotes it, and so does a replay", async () => {
    const next = inTurn(1200, 900, 5);
    const { got, reviews, flow, session } = await play(
      (step) => {
        const amount = next();
        return step.approve(`Refund $${amount.toLocaleString("en")}?`, { order_id: 7, amount }, { team: "finance" });
      },
      edit({ order_id: 7, amount: 40 }),
    );
    expect(reviews[0].team).toBe("finance");
    expect(got).toEqual({ order_id: 7, amount: 40 });
    expect(reviews.map(({ call }) => call)).toMatchObject([
      { name: "pay", arguments: { amount: 1200 }, allow: ["approve", "edit", "skip"] },
    ]);
    expect(reviews[0].call.parameters.properties.amount).toEqual({ type: "number" });
    expect((await flow.replay(session.session_id)).differs).toBe(false);
  });

  test("values of every type come back as they went, asked together, and a no is null", async () => {
    const at = new Date("2027-03-01T10:00:00Z");
    const values = [0, "text", false, [1, "a"], { value: 3 }, {}, at, 5n, 2n ** 70n, 1e20, { list: [{ at, n: 1n }] }];
    const { got } = await play(
      (step) => Promise.all(values.map((value) => step.approve("Fine?", value))),
      ...values.map(() => yes),
    );
    expect(got).toEqual(values);
    const denied = await play(async (step) => [await step.approve("Fine?", 1), step.answers[0].verdict], no);
    expect(denied.got).toEqual([null, { kind: "deny", reason: "Too much" }]);
  });

  test("an edit is parsed by the schema, and asked for again while a refinement refuses it", async () => {
    const cents = z.bigint().refine((n) => n % 2n === 0n, "must be even");
    const schema = z.object({ cents, id: z.bigint(), on: z.union([z.literal("never"), z.date()]) });
    const edited = { id: 9007199254740993n, on: "2027-05-01T00:00:00Z" };
    const { got, reviews } = await play(
      (step) => step.approve("Pay?", { cents: 2n, id: 1n, on: new Date() }, { schema }),
      ...[edit({ ...edited, cents: 3 }), yes, edit({ ...edited, cents: 4 })],
    );
    expect(got).toEqual({ cents: 4n, id: edited.id, on: new Date(edited.on) });
    const complaint = expect.stringContaining("/cents must be even");
    expect(reviews.map(({ title }) => title)).toEqual(["Pay?", complaint, complaint]);
  });

  test("each item of a loop has its own answer, even as the list gets shorter", async () => {
    const [left, paid] = [[1, 2, 3, 4, 5], []];
    await play(
      async (step) => {
        for (const order of [...left]) {
          const refund = await step.approve(`Refund order ${order}?`, { order, amount: 10 });
          if (refund) await step.effect(`pay:${order}`, () => paid.push([order, refund.amount]));
          left.shift();
        }
      },
      ...[yes, no, no, edit({ order: 4, amount: 7 }), yes],
    );
    expect(paid.join(" ")).toBe("1,10 4,7 5,10");
  });

  test("a title that never repeats fails the step, unless there is a key", async () => {
    const drafts = (key) => {
      const next = inTurn("a", "b", "c", "d");
      return (step, text = next()) => step.approve(`Send "${text}"?`, text, { key });
    };
    const { got, reviews } = await play(drafts(undefined), yes, yes);
    expect([got, reviews.at(-1).error.message]).toEqual([undefined, expect.stringContaining("`key`")]);
    expect((await play(drafts("draft"), yes)).got).toBe("a");
  });
});

describe("step.ask", () => {
  const refunding =
    (next) =>
    async (step, amount = next()) => [amount, await step.ask("Refund?", { data: { amount } }).catch(() => "caught")];

  test.each([yes, no])("asks again if its data differs after $action, and shows the change", async (first) => {
    const { got, reviews } = await play(refunding(inTurn(120, 900)), first, no);
    expect(got).toEqual([900, false]);
    expect(reviews[1].card.fields).toMatchObject([{ before: 120, value: 900 }]);
  });

  test("a second difference fails at once, even if caught, and Retry goes on", async () => {
    const { got, reviews, session } = await play(refunding(inTurn(1, 2, 3, 4)), yes, yes, retry, yes);
    expect(reviews.map(({ kind }) => kind)).toEqual(["question", "question", "failed_step", "question"]);
    expect(reviews[2].error.message).toContain("step.approve");
    expect([got, steps(session)]).toEqual([
      [4, true],
      ["pay failed", "pay passed"],
    ]);
  });

  test("a title that quotes changing data fails too, but questions with keys of their own never do", async () => {
    const quoting = (keyOf) => {
      const next = inTurn(1, 2, 3);
      return (step, amount = next()) => step.ask(`Refund ${amount}?`, { data: { amount }, key: keyOf(amount) });
    };
    const { got, reviews } = await play(
      quoting(() => undefined),
      yes,
      yes,
      retry,
      yes,
    );
    expect([got, reviews[2].error.message]).toEqual([true, expect.stringContaining("step.approve")]);
    expect((await play(quoting(String), yes, yes, yes)).got).toBe(true);
  });

  test("key order, the type of a number, and the wording under a key make no difference", async () => {
    const next = inTurn(
      ["One?", { a: 1n, b: 1e21, c: new Date(0) }],
      ["Two?", { c: new Date(0), b: 10n ** 21n, a: 1 }],
    );
    const { got } = await play((step, [title, data] = next()) => step.ask(title, { data, key: "k" }), yes);
    expect(got).toBe(true);
  });

  test("an effect waits for the lookup of a question that was not awaited, and does not run if that is open", async () => {
    const [next, paid] = [inTurn(1, 2), []];
    async function stage(step, amount = next()) {
      const asking = step.ask("Refund?", { data: amount });
      if (step.answers.length > 0) await step.effect("pay", () => paid.push([amount, step.answers.length]));
      return asking;
    }
    expect([(await play(stage, yes, yes)).got, paid]).toEqual([true, [[2, 2]]]);
  });
});

test.each([
  ["a Set", () => ({ tags: [new Set(["a"])] }), /Set at \/output\/got\/tags\/0/],
  ["a Map from an effect", (step) => step.effect("e", () => new Map()), /happened.*Map at \/result/],
  ["a Set in a question", (step) => step.ask("Fine?", { data: [new Set()] }), /Set at \/data\/0/],
  ["a Set to approve", (step) => step.approve("Fine?", new Set()), /Set at \/value/],
])("%s ends in one failed step that names the path", async (_name, stage, message) => {
  const { reviews, session } = await play(stage);
  expect([reviews[0].error.message, steps(session)]).toEqual([expect.stringMatching(message), ["pay failed"]]);
});
