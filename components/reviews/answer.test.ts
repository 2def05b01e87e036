import { expect, test } from "vitest";
import { stringifyJson } from "../../core/state/text.ts";
import { answerControlFor, initialText, readAnswer } from "./answer.ts";

test.each([
  [null, "optional"],
  [true, "json"],
  [{ type: "boolean" }, "choice"],
  [{ type: "string", enum: ["a"] }, "choice"],
  [{ anyOf: [{ const: 1 }, { type: "boolean" }] }, "choice"],
  [{ anyOf: [{ const: 1 }, { type: "string" }] }, "json"],
  [{ type: "string" }, "text"],
  [{ type: "integer" }, "number"],
  [{ type: "object" }, "json"],
  [{ type: "object", properties: { seats: {} } }, "form"],
])("%j is answered with a %s control", (schema, kind) => {
  expect(answerControlFor(schema as Parameters<typeof answerControlFor>[0]).kind).toBe(kind);
});

test("a number keeps every digit, and other text is refused", () => {
  const control = answerControlFor({ type: "integer" });
  expect(stringifyJson(readAnswer(control, "9007199254740993"))).toBe('{"answer":9007199254740993}');
  for (const text of ["", "ten", '"1"']) expect(readAnswer(control, text)).toHaveProperty("error");
});

test("text that looks like JSON stays text, and nothing is chosen for the operator", () => {
  expect(readAnswer(answerControlFor({ type: "string" }), "true")).toEqual({ answer: "true" });
  const yesOrNo = answerControlFor({ type: "boolean" });
  expect(readAnswer(yesOrNo, initialText(yesOrNo))).toEqual({ error: "Choose an answer." });
});

test("the form starts with the defaults of the required keys", () => {
  const properties = { tier: { type: "string", default: "smb" }, seats: { type: "integer" }, extra: {} };
  const control = answerControlFor({ type: "object", properties, required: ["tier", "seats"] });
  expect(JSON.parse(initialText(control))).toEqual({ tier: "smb" });
});
