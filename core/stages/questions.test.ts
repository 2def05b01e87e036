import { expect, test } from "vitest";
import { parseJson } from "../json/text.ts";
import { findAnswer, openingsFor } from "./questions.ts";

const early = { agent: "pay", key: "k", approved: true, answer: null, note: null, actor: "ops" };
const visit = (...answers) => ({ stage: "pay", answers, effects: 0, decision: null, hash: (text) => text });
const ask = (value?) => ({ kind: "ask", title: "Refund?", key: "k", value }) as const;

test("an answer that does not say what was shown covers no data, and is no first difference", () => {
  expect(findAnswer(visit(early), ask(), []).status).toBe("yes");
  expect(findAnswer(visit(early), ask(900), []).status).toBe("open");
  expect(openingsFor(visit(early, { ...early, data: 120 }), [ask(900)], [])).toMatchObject([{ key: "k", data: 900 }]);
});

test("an answer covers its number in any spelling, and no number that only rounds to it", () => {
  const answered = visit({ ...early, data: parseJson("0.10") });
  expect(findAnswer(answered, ask(0.1), []).status).toBe("yes");
  expect(findAnswer(answered, ask(parseJson("0.10000000000000000001")), []).status).toBe("open");
});

test("an open question keeps its place among those of the same name that were answered", () => {
  expect(openingsFor(visit(), [ask(), ask()], ["k#2"])).toMatchObject([{ key: "k" }, { key: "k#3" }]);
});

test("the schema of a value that is no object keeps its references", () => {
  const schema = { type: "array", items: { anyOf: [{ $ref: "#" }, { $ref: "#/$defs/n" }] }, $defs: { n: {} } };
  const [{ call }] = openingsFor(visit(), [{ kind: "approve", title: "Fine?", value: [], schema }], []);
  expect(call.parameters).toMatchObject({
    properties: { value: { items: { anyOf: [{ $ref: "#/properties/value" }, { $ref: "#/$defs/n" }] } } },
    $defs: { n: {} },
  });
});
