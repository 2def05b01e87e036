import { expect, test } from "vitest";
import { findConversation, turnsOf } from "./turns.ts";

const calling = (...calls) => ({
  role: "assistant",
  content: null,
  tool_calls: calls.map(([id, name]) => ({ id, function: { name, arguments: "{}" } })),
});
const result = (id, content) => ({ role: "tool", tool_call_id: id, content });
const outcomes = (messages) =>
  turnsOf(messages).flatMap((turn) => turn.parts.map((part) => [part.name, part.result?.text, part.result?.failed]));

test("a repeated id pairs each result with the latest call", () => {
  const messages = [calling(["1", "lost"]), calling(["1", "find"]), result("1", "ok")];
  expect(outcomes([...messages, calling(["1", "book"]), result("1", "Error: full")])).toEqual([
    ["lost", undefined, undefined],
    ["find", "ok", false],
    ["book", "Error: full", true],
  ]);
});

test("parallel calls may be answered out of order", () => {
  expect(outcomes([calling(["1", "a"], ["2", "b"]), result("2", "B"), result("1", "A")])).toEqual([
    ["a", "A", false],
    ["b", "B", false],
  ]);
});

test("Anthropic blocks", () => {
  const failure = { type: "tool_result", tool_use_id: "t", is_error: true, content: [{ type: "text", text: "no" }] };
  const call = { type: "tool_use", id: "t", name: "find", input: {} };
  expect(
    outcomes([
      { role: "assistant", content: [call] },
      { role: "user", content: [failure] },
    ]),
  ).toEqual([["find", "no", true]]);
});

test("LangChain messages, plain and serialised", () => {
  const turns = turnsOf([
    { type: "human", data: { content: "Hello" } },
    { lc: 1, type: "constructor", id: ["AIMessage"], kwargs: { tool_calls: [{ id: "t", name: "f", args: { a: 1 } }] } },
    { type: "tool", tool_call_id: "t", status: "error", content: "down" },
  ]);
  expect(turns).toMatchObject([
    { role: "user", parts: [{ text: "Hello" }] },
    { role: "assistant", parts: [{ name: "f", input: { a: 1 }, result: { failed: true } }] },
  ]);
});

test("nothing is dropped: neither a result without a call nor an item that is no message", () => {
  expect(turnsOf([result("9", "late"), 42]).map((turn) => turn.parts[0].text)).toEqual(["late", "42"]);
});

test("only arrays of messages count as a conversation", () => {
  expect(findConversation({ people: [{ role: "user", id: 1 }], empty: [] })).toBeUndefined();
  expect(findConversation({ chat: { log: [{ role: "user", content: "Hi" }] } })?.path).toBe("/chat/log");
});
