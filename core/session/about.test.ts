import { expect, test } from "vitest";
import { aboutLine, findOpening } from "./about.ts";

async function about(payload, originating_task = "task 12") {
  const opening = await findOpening({ user_context: { user_id: "u", originating_task }, payload });
  return opening && [opening.path, aboutLine(opening.value)];
}

const messages = [
  { role: "system", content: "You are an airline's agent" },
  { role: "user", content: "Hi!" },
  { role: "assistant", content: "How can I help you today?" },
  { role: "user", content: [{ type: "text", text: " I need to\n move my\0flight" }] },
];

test("a run is about its question, or else the first thing of substance that the human said", async () => {
  expect(await about({ messages, question: "Which gate?" })).toEqual(["/question", "Which gate?"]);
  expect(await about({ chat: { messages }, query: "flights" })).toEqual([
    "/chat/messages/3",
    "I need to move my flight",
  ]);
  expect(await about({ messages: messages.slice(0, 3) })).toEqual(["/messages/1", "Hi!"]);
  expect(await about({ question: " ", messages: [], query: "x".repeat(999) })).toEqual([
    "/query",
    `${"x".repeat(200)}…`,
  ]);
});

test("nothing is made up, and a task that is a sentence speaks for itself", async () => {
  expect(await about({ question: 7, messages: messages.slice(0, 1) })).toBeUndefined();
  expect(await about({ messages }, "Move a flight to Monday")).toBeUndefined();
});
