import { expect } from "vitest";
import { ExactNumber, z } from "../../../sdk/index.ts";
import { expectProblem } from "../../support/api.ts";
import { set } from "../../support/given.ts";
import { remove, replace } from "./support.ts";

export const idle = { run: () => ({}) };
const asked = { hold: "before", ...idle };
export const broken = (why = "it broke") => {
  throw new Error(why);
};
/** A stage whose output is that of its form. Every run also writes a value that no other has. */
const giving = (form, outputs, more = {}) => ({ run: () => ({ ...outputs[form], noise: Math.random() }), ...more });
export const scored = (begin, form) =>
  begin
    .stage("score", giving(form, [{ score: -1 }, { score: 7 }, { score: 8 }]))
    .stage("pad", giving(0, [{ padded: true }]))
    .stage("send", { run: ({ score }) => (score < 0 ? broken() : {}) });
export const heldWith = (outputs) => (begin, form) => begin.stage("make", giving(form, outputs, { hold: "after" }));

const doubled = (begin, form) =>
  begin.stage("read", giving(form, [{ n: 95 }, { n: 9 }, { n: 8 }])).stage("double", {
    async run({ n }, step) {
      await step.effect("log", () => (form ? broken("it was performed") : {}));
      return { total: n * 2 };
    },
  });

let guesses = 0;

/** Form 0 is faulty and form 1 mended. `forms` says what becomes of any others. */
export interface Sort {
  stages(begin, form: number): unknown;
  repair(run, api): Promise<string>;
  blamed: string[];
  forms?: string[];
  payload?: object;
  options?: object;
}

export const SORTS: Record<string, Sort> = {
  "an edit before a retry": {
    stages: scored,
    repair: (run) => run.decide("retry", set("/score", 7)),
    blamed: ["score"],
    forms: ["failed"],
  },
  "edits made through `change` before the decision": {
    stages: scored,
    async repair(run, api) {
      await run.settled();
      for (const score of [8, 7]) await api.must(200, api.change(run.id, set("/score", score)));
      return run.decide("retry");
    },
    blamed: ["score"],
    forms: ["failed"],
  },
  "a revert with an edit": {
    stages: scored,
    repair: (run) => run.decide("retry", { revert_to: 1, ...set("/score", 7) }),
    blamed: ["score"],
  },
  "a second repair of the same value": {
    stages: scored,
    async repair(run) {
      await run.decide("retry", set("/score", -2));
      return run.decide("retry", set("/score", 7));
    },
    blamed: ["score"],
  },
  "a value and one that was worked out from it": {
    stages: (begin, form) => doubled(begin, form).stage("send", asked),
    repair: (run) => run.decide("approve", { patch: [...set("/n", 9).patch, ...set("/total", 18).patch] }),
    blamed: ["read", "double"],
    forms: ["failed"],
  },
  "a value that is wrong because one before a merge was": {
    stages: (begin, form) =>
      doubled(begin, form)
        .parallel("both", { left: { run: ({ total }) => ({ a: total }) }, right: { run: () => ({ b: 1 }) } })
        .stage("add", { hold: "after", run: ({ a, b }) => ({ all: a + b }) }),
    repair: (run) => run.decide("approve", set("/all", 19)),
    blamed: ["add"],
    forms: ["failed"],
  },
  "a step that failed on what it was given, done by hand": {
    stages: (begin, form) =>
      doubled(begin, form).stage("book", { run: ({ total }) => (total > 50 ? broken() : { booked: total }) }),
    repair: (run) => run.decide("approve", set("/booked", 18)),
    blamed: ["book"],
    forms: ["failed"],
  },
  "a step that failed on an earlier edit": {
    stages: (begin, form) =>
      doubled(begin, 0).stage("book", { hold: "before", run: ({ n }) => (n || form ? { booked: true } : broken()) }),
    async repair(run) {
      await run.decide("approve", set("/n", 0));
      return run.decide("approve", set("/booked", true));
    },
    blamed: ["book"],
  },
  "a retry of a step that failed on one guess of a model": {
    stages: (begin, form) =>
      begin
        .stage("guess", { run: () => ({ text: guesses++ ? "plain" : "odd" }) })
        .stage("parse", { run: ({ text }, step) => (text === "odd" && !form && !step.decision ? broken() : {}) }),
    repair: (run) => run.decide("retry"),
    blamed: ["parse"],
  },
  "a step done by hand, with a value that an earlier stage could also give": {
    stages: (begin, form) =>
      begin
        .stage("open", giving(form, [{ state: "new" }, { state: "new" }, { state: "done" }]))
        .stage("close", { run: () => (form === 1 ? { state: "done" } : broken()) }),
    repair: (run) => run.decide("approve", set("/state", "done")),
    blamed: ["open", "close"],
    forms: ["failed"],
  },
  "a value that the stage which failed on it now puts right": {
    stages: (begin, form) =>
      begin
        .stage("read", giving(0, [{ n: "1,5" }]))
        .stage("book", { run: ({ n }) => (n === "1,5" && !form ? broken() : { n: form === 2 ? 15 : 1.5 }) }),
    repair: (run) => run.decide("retry", set("/n", 1.5)),
    blamed: ["read"],
    forms: ["failed"],
  },
  "a value of the first payload that a held step left as it came": {
    payload: { mail: "A@X" },
    stages: heldWith([{ mail: "A@X" }, { mail: "a@x" }]),
    repair: (run) => run.decide("approve", set("/mail", "a@x")),
    blamed: ["make"],
  },
  "a value that a later stage should have replaced": {
    stages: (begin, form) =>
      begin
        .stage("guess", giving(0, [{ tier: "tin" }]))
        .stage("check", { hold: "after", ...giving(form, [{}, { tier: "gold" }]) }),
    repair: (run) => run.decide("approve", set("/tier", "gold")),
    blamed: ["guess"],
  },
  "a value that was approved, and corrected later": {
    stages: (begin, form) =>
      begin.stage("pay", {
        hold: "after",
        async run(_, step) {
          await step.ask("Is it right?", { data: { sum: form } });
          return step.approve("Pay?", { sum: form });
        },
      }),
    async repair(run) {
      await run.decide("approve");
      await run.decide("approve");
      return run.decide("approve", set("/sum", 1));
    },
    blamed: ["pay"],
    forms: ["failed"],
  },
  "a row removed beside one that was edited": {
    stages: (begin, form) =>
      begin.stage("list", {
        hold: "after",
        run: () => ({ rows: (form ? [1, 3] : [1, 2, 30]).map((n) => ({ n, at: Math.random() })) }),
      }),
    repair: (run) => run.decide("approve", { patch: [...remove("/rows/1").patch, ...replace("/rows/1/n", 3).patch] }),
    blamed: ["list"],
  },
  "a broken handoff, whose field an earlier stage declares": {
    stages: (begin, form) =>
      begin
        .stage(
          "enrich",
          giving(form, [{}, { country: "DE" }], { output: z.object({ country: z.string().optional() }) }),
        )
        .stage("pad", idle)
        .stage("write", { input: z.object({ country: z.string() }), ...idle }),
    repair: (run) => run.decide("approve", set("/country", "DE")),
    blamed: ["enrich"],
  },
  "a broken handoff, whose field any stage might write": {
    stages: (begin, form) =>
      begin
        .stage("enrich", giving(form, [{}, {}, { country: "DE" }, { country: "FR" }]))
        .stage("pad", giving(form, [{}, { country: "DE" }]))
        .stage("write", { input: z.object({ country: z.string() }), ...idle }),
    repair: (run) => run.decide("approve", set("/country", "DE")),
    blamed: ["pad"],
    forms: ["passed", "failed"],
  },
  "a field that a stage dropped, restored": {
    payload: { contact: { phone: "555" } },
    stages: (begin, form) =>
      begin
        .stage("enrich", { run: ({ contact }) => ({ contact: { ...(form && contact), office: "HQ" } }) })
        .stage("pad", idle)
        .stage("write", { input: z.object({ contact: z.object({ phone: z.string() }) }), ...idle }),
    repair: (run) => run.decide("approve", { restore: ["/contact/phone"] }),
    blamed: ["enrich"],
  },
  "a value that a stage declares and handed on as it came": {
    payload: { email: "A@B.C" },
    stages: (begin, form) =>
      begin
        .stage("tidy", { writes: ["email"], run: ({ email }) => ({ email: form ? email.toLowerCase() : email }) })
        .stage("send", asked),
    repair: (run) => run.decide("approve", set("/email", "a@b.c")),
    blamed: ["tidy"],
  },
  "a held step, edited": {
    stages: heldWith([{ total: 1 }, { total: 2 }, { total: "2" }]),
    repair: (run) => run.decide("approve", set("/total", new ExactNumber("2.0"))),
    blamed: ["make"],
    forms: ["failed"],
  },
  "a long integer": {
    stages: heldWith([{ id: 9007199254740992n }, { id: 9007199254740993n }, { id: 9007199254740992 }]),
    repair: (run) => run.decide("approve", set("/id", new ExactNumber("9007199254740993"))),
    blamed: ["make"],
    forms: ["failed"],
  },
  "a removed field": {
    stages: heldWith([{ lead: { name: "a", junk: 1 } }, { lead: { name: "b" } }, { lead: { junk: null } }]),
    repair: (run) => run.decide("approve", remove("/lead/junk")),
    blamed: ["make"],
    forms: ["failed"],
  },
  "a removed item": {
    stages: heldWith([["a", "x", "b"], ["a", "b"], ["A", "B"], ["x", "b"], []].map((tags) => ({ tags }))),
    repair: (run) => run.decide("approve", remove("/tags/1")),
    blamed: ["make"],
    forms: ["passed", "failed", "failed"],
  },
  "an item that a later stage moved": {
    stages: (begin, form) =>
      begin
        .stage("list", giving(form, [{ rows: [{ n: 1 }, { n: -2 }] }, { rows: [{ n: 1 }, { n: 2 }] }]))
        .stage("flip", { run: ({ rows }) => ({ rows: [rows[1], rows[0], { n: 0 }] }) })
        .stage("send", asked),
    repair: (run) => run.decide("approve", replace("/rows/0/n", 2)),
    blamed: ["list"],
  },
  "items that two stages appended": {
    options: { reducers: { notes: "append" } },
    stages: (begin, form) =>
      begin
        .stage("one", giving(form, [{ notes: ["x", "a"] }, { notes: ["a"] }, { notes: ["a"] }]))
        .stage("two", giving(form, [{ notes: ["B"] }, { notes: ["b", "c"] }, { notes: ["b"] }]))
        .stage("send", asked),
    repair: (run) => run.decide("approve", set("/notes", ["a", "b", "c"])),
    blamed: ["one", "two"],
    forms: ["failed"],
  },
  "a sum": {
    options: { reducers: { cost: "sum" } },
    stages: (begin, form) =>
      begin
        .stage("one", giving(form, [{ cost: 0.1 }, { cost: 0.1 }, { cost: -0.2 }, { cost: 0.1 }]))
        .stage("two", giving(form, [{ cost: 0.5 }, { cost: 0.2 }, { cost: 0.5 }, { cost: 0.3 }]))
        .stage("send", asked),
    repair: (run) => run.decide("approve", set("/cost", 0.3)),
    blamed: ["two"],
    forms: ["passed", "failed"],
  },
  "a refused output, mended": {
    stages: (begin, form) =>
      begin.stage(
        "make",
        giving(form, [{ n: "7" }, { n: 7 }, { n: 8 }, { n: Number.NaN }], { output: z.looseObject({ n: z.number() }) }),
      ),
    repair: (run) => run.decide("approve", { mend_output: set("/n", 7) }),
    blamed: ["make"],
    forms: ["failed", "failed"],
  },
  "a step done by hand": {
    payload: { status: "draft" },
    stages: (begin, form) =>
      begin
        .stage("pad", idle)
        .stage("make", { run: () => [broken, () => ({ ref: 7, status: "sent" }), () => ({ ref: 7 })][form]() }),
    repair: (run) => run.decide("approve", { patch: [...set("/ref", 7).patch, ...set("/status", "sent").patch] }),
    blamed: ["make"],
    forms: ["failed"],
  },
  "a skip that supplies the failed stage's output": {
    stages: (begin, form) => begin.stage("pad", idle).stage("make", { run: () => (form ? { ref: form } : broken()) }),
    repair: (run) => run.decide("skip", set("/ref", 1)),
    blamed: ["make"],
    forms: ["failed"],
  },
  "a later correction of what was done by hand": {
    stages: (begin, form) =>
      begin.stage("make", { writes: ["ref"], run: () => (form ? { ref: 2 } : broken()) }).stage("send", asked),
    async repair(run) {
      await run.decide("approve", set("/ref", 1));
      return run.decide("approve", set("/ref", 2));
    },
    blamed: ["make"],
  },
  "a plain retry": {
    stages: (begin, form) => begin.stage("make", { run: (_, step) => (form || step.decision ? {} : broken()) }),
    repair: (run) => run.decide("retry"),
    blamed: ["make"],
  },
  "a conflict between branches": {
    stages: (begin, form) =>
      begin.parallel("both", {
        left: { run: () => [{ tier: "gold" }, { tier: "gold" }, { tier: "gold" }, {}][form] },
        right: { run: () => [{ tier: "tin" }, {}, { tier: "gold" }, { tier: "tin" }][form] },
      }),
    repair: (run) => run.decide("approve", { pick: { "/tier": "left" } }),
    blamed: ["left", "right"],
    forms: ["passed", "failed"],
  },
  "a branch's value, corrected after the merge": {
    stages: (begin, form) =>
      begin
        .parallel("both", { left: { run: () => ({ a: 1 }) }, right: { run: () => ({ b: form }) } })
        .stage("send", asked),
    repair: (run) => run.decide("approve", set("/b", 1)),
    blamed: ["right"],
  },
  "a held branch, edited": {
    stages: (begin, form) => begin.parallel("both", { left: idle, right: { hold: "after", run: () => ({ b: form }) } }),
    repair: (run) => run.decide("approve", set("/b", 1)),
    blamed: ["right"],
  },
  "a failed branch, mended": {
    stages: (begin, form) =>
      begin.parallel("both", {
        left: idle,
        right: giving(form, [{ b: "1" }, { b: 1 }, { b: 2 }], { output: z.object({ b: z.int() }) }),
      }),
    repair: (run) => run.decide("approve", { mend_output: set("/b", 1) }),
    blamed: ["right"],
    forms: ["failed"],
  },
  "an edited step.approve": {
    stages: (begin, form) =>
      begin.stage("price", giving(form, [{ sum: 900 }, { sum: 900 }, { sum: 90 }, { sum: 9 }])).stage("pay", {
        async run({ sum }, step) {
          await step.ask("Is it a customer?");
          return { paid: await step.approve("Refund?", { sum: form === 1 ? sum / 10 : sum, at: Math.random() }) };
        },
      }),
    async repair(run, api) {
      await run.decide("approve");
      const { call } = await api.read(`/reviews/${(await run.settled()).review_id}`);
      return run.decide("approve", { answer: { ...call.arguments, sum: 90 } });
    },
    blamed: ["pay"],
    forms: ["passed", "failed"],
  },
  "an overruled choice of the next stage": {
    stages: (begin, form) =>
      begin
        .stage("route", { hold: "after", next: ["a", "b"], run: (_, step) => step.next(form ? "b" : "a") })
        .stage("a", idle)
        .stage("b", idle),
    repair: (run) => run.decide("approve", { next: "b" }),
    blamed: ["route"],
  },
  "a repair in a fork": {
    stages: scored,
    async repair(run, api) {
      await run.settled();
      const fork = await api.must(201, api.post(`/sessions/${run.id}/fork`, { at: 2 }));
      return run.decide("retry", set("/score", 7), fork.session_id);
    },
    blamed: ["score"],
  },
  "the patch of a held fork": {
    stages: scored,
    async repair(run, api) {
      await run.settled();
      const fork = await api.must(
        201,
        api.post(`/sessions/${run.id}/fork`, { at: 2, hold: true, ...set("/score", 7) }),
      );
      return run.decide("approve", {}, fork.session_id);
    },
    blamed: ["score"],
  },
  "a repair by two people": {
    options: { fourEyes: true },
    stages: scored,
    async repair(run, api) {
      const { review_id } = await run.settled();
      const by = (name) => api.decide(review_id, "retry", set("/score", 7), { "holdshort-actor": name });
      expectProblem(await by("first"), 409, "second_person_needed");
      await api.must(200, by("second"));
      return review_id;
    },
    blamed: ["score"],
  },
  "a bulk fix": {
    stages: scored,
    async repair(run, api) {
      const { review_id } = await run.settled();
      const { cause } = await api.read(`/reviews/${review_id}`);
      const { fix_id } = (await api.post("/fixes", { cause, action: "retry", ...set("/score", 7) })).body;
      await expect.poll(async () => (await api.read(`/cases?fix_id=${fix_id}`)).items).toMatchObject([{ review_id }]);
      return review_id;
    },
    blamed: ["score"],
  },
  "a stage that delegated": {
    stages: (begin, form) =>
      begin.stage("make", {
        hold: "after",
        async run(_, step) {
          const task = {
            into: "draft",
            paths: [],
            target: "n",
            intent: "Count",
            run: () => (form ? broken("it ran") : { n: 6 }),
          };
          return { total: (await step.delegate("counter", task)).n + form };
        },
      }),
    repair: (run) => run.decide("approve", set("/total", 7)),
    blamed: ["make"],
  },
};
