import { describe, expect, it } from "vitest";
import { compileContract } from "../contracts/contract.ts";
import { Judge } from "./judge.ts";

const has = (...required) => ({ type: "object", required });
const typed = (properties) => ({ ...has(...Object.keys(properties)), properties });

function judged(number, stages, more = {}) {
  const judge = new Judge();
  judge.pipeline(compileContract("leads", "1", { stages, ...more }));
  const { verdict, evidence } = judge.conclude().points[number - 1];
  return [verdict, ...evidence.map(({ message }) => message)];
}

describe("required fields", () => {
  const send = { name: "send", input: has("score") };

  it("names the path of a choice that goes round the writer", () => {
    const stages = [
      { name: "triage", writes: [], next: ["score", "send"] },
      { name: "score", writes: ["score"] },
      send,
    ];
    expect(judged(7, stages)).toEqual([
      "fails",
      "send requires `score`, which no stage writes on the path triage → send",
    ]);
    expect(judged(7, stages, { input: has("score") })).toEqual(["holds"]);
    expect(judged(7, [{ ...stages[0], input: has("score") }, ...stages.slice(1)])).toEqual(["holds"]);
  });

  it("follows a denial, after which the denied stage's output is missing", () => {
    const score = { name: "score", writes: ["score"], hold: { at: "before", on_deny: "send" }, next: ["$end"] };
    expect(judged(7, [score, send])).toEqual(["fails", expect.stringContaining("score (denied) → send")]);
  });

  it("does not count what only a later round of a loop writes", () => {
    const stages = [
      { name: "draft", writes: [] },
      send,
      { name: "score", output: has("score"), next: ["send", "$end"] },
    ];
    expect(judged(7, stages)[0]).toBe("fails");
  });

  it("gives a branch's field to the stage after the merge, but not to its sibling", () => {
    const fork = (crm) => ({ name: "research", parallel: [{ name: "news", output: has("score") }, crm] });
    const first = { name: "extract", writes: [] };
    expect(judged(7, [first, fork({ name: "crm", writes: [] }), send])).toEqual(["holds"]);
    expect(judged(7, [first, fork({ name: "crm", input: has("score") })])[1]).toMatch(
      /extract → research → crm; news does, but runs in parallel/,
    );
  });

  it("cannot tell past a stage that may write anything, or an optional output", () => {
    expect(judged(7, [{ name: "a" }, send])).toEqual(["cannot_tell", expect.stringContaining("a may or may not")]);
    expect(judged(7, [{ name: "a", output: { properties: { score: {} } } }, send])[0]).toBe("cannot_tell");
  });

  it("follows nested fields through references, also those that loop", () => {
    const contact = typed({ name: {}, boss: { anyOf: [{ $ref: "#/$defs/contact" }, { type: "null" }] } });
    const output = { ...typed({ contact: { $ref: "#/$defs/contact" } }), $defs: { contact } };
    const needing = (key) => [
      { name: "a", output },
      { name: "b", input: typed({ contact: has(key) }) },
    ];
    expect(judged(7, needing("name"))).toEqual(["holds"]);
    expect(judged(7, needing("email"))).toEqual(["fails", expect.stringContaining("`contact.email`")]);
  });
});

describe("declared types", () => {
  const writer = (name, type) => ({ name, output: typed({ score: { type } }) });
  const reader = (type) => ({ name: "send", input: typed({ score: { type } }) });

  it("finds an output that a later input cannot take", () => {
    expect(judged(1, [writer("rate", "string"), { name: "wait" }, reader("number")])).toEqual([
      "fails",
      "`score` is string in the output of rate, but number in the input of send",
    ]);
  });

  it("allows a field that is written anew, and an item that a reducer puts in a list", () => {
    expect(judged(1, [writer("rate", "string"), writer("parse", "integer"), reader("number")])).toEqual(["holds"]);
    expect(judged(1, [writer("rate", "string"), reader("array")], { reducers: { score: "append" } })).toEqual([
      "holds",
    ]);
  });
});
