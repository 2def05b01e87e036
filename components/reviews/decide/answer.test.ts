import { expect, test } from "vitest";
import { readNumber } from "@/components/json/form/values.ts";
import { stringifyJson } from "../../../core/json/text.ts";
import { answerControlFor, initialText, readAnswer } from "./answer.ts";

test.each([
  [null, "optional"],
  [true, "form"],
  [{ type: "boolean" }, "choice"],
  [{ type: "string", enum: ["a"] }, "choice"],
  [{ anyOf: [{ const: 1 }, { type: "boolean" }] }, "choice"],
  [{ anyOf: [{ const: 1 }, { type: "string" }] }, "form"],
  [{ type: "string" }, "form"],
  [{ type: "integer" }, "form"],
  [{ type: "object" }, "form"],
  [{ type: "object", properties: { seats: {} } }, "form"],
])("%j is answered with a %s control", (schema, kind) => {
  expect(answerControlFor(schema as Parameters<typeof answerControlFor>[0]).kind).toBe(kind);
});

test("a number keeps every digit, and other text is refused", () => {
  const control = answerControlFor({ type: "integer" });
  expect(stringifyJson(readAnswer(control, "9007199254740993"))).toBe('{"answer":9007199254740993}');
  for (const text of ["", "ten", '"1"', "3,75", "1,200"]) expect(readNumber(text)).toHaveProperty("mistake");
});

test("text that looks like JSON stays text, and nothing is chosen for the operator", () => {
  expect(readAnswer(answerControlFor(null), "true")).toEqual({ answer: "true" });
  const yesOrNo = answerControlFor({ type: "boolean" });
  expect(readAnswer(yesOrNo, initialText(yesOrNo))).toEqual({ error: "Choose an answer." });
});

test("the form starts with the defaults of the required keys", () => {
  const properties = { tier: { type: "string", default: "smb" }, seats: { type: "integer" }, extra: {} };
  const control = answerControlFor({ type: "object", properties, required: ["tier", "seats"] });
  expect(JSON.parse(initialText(control))).toEqual({ tier: "smb" });
});

test("required text must be given, optional text that is empty is left out, and a default of null is sent", () => {
  for (const text of ["", '""', '" "'])
    expect(readAnswer(answerControlFor({ type: "string" }), text)).toHaveProperty("error");
  const properties = {
    why: { type: "string" },
    also: { type: "string" },
    cap: { type: ["number", "null"], default: null },
  };
  const control = answerControlFor({ type: "object", properties, required: ["why", "cap"] });
  expect(initialText(control)).toBe('{"cap":null}');
  expect(readAnswer(control, '{"cap":null,"why":""}')).toEqual({ error: "Fill in why." });
  expect(readAnswer(control, '{"cap":null,"why":"late","also":""}')).toEqual({ answer: { cap: null, why: "late" } });
  const nullable = answerControlFor({ type: ["string", "null"], default: null });
  expect(readAnswer(nullable, initialText(nullable))).toEqual({ answer: null });
});
