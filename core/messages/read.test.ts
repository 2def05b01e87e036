import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJson } from "../json/text.ts";
import { isMessage, readMessage } from "./read.ts";
import { errorsIn } from "./results.ts";
import { stepsOf } from "./steps.ts";
import { readTokens } from "./tokens.ts";
import { findConversation, textOf, turnsOf } from "./turns.ts";

const args = { city: "Rome" };
const json = JSON.stringify(args);
const said = (text) => ({ type: "text", text });
const use = { role: "assistant", content: [{ type: "tool_use", id: "1", name: "book", input: args }] };
const toolCall = {
  role: "assistant",
  content: [{ type: "tool-call", toolCallId: "1", toolName: "book", input: args }],
};
const toolResult = (rest) => ({ role: "tool", content: [{ type: "tool-result", toolCallId: "1", ...rest }] });
const item = { type: "function_call", callId: "1", name: "book", arguments: json };
const itemResult = (text, status = "completed") => ({
  type: "function_call_result",
  callId: "1",
  status,
  output: said(text),
});
const ui = (part) => ({
  role: "assistant",
  parts: [{ type: "step-start" }, { toolCallId: "1", input: args, ...part }],
});
const chat = {
  role: "assistant",
  content: null,
  tool_calls: [{ id: "1", function: { name: "book", arguments: json } }],
};
const lc = (name, kwargs) => ({ lc: 1, type: "constructor", id: ["langchain_core", "messages", name], kwargs });
const lcCall = { content: "", tool_calls: [{ id: "1", name: "book", args }] };
const gemini = (response) => [
  { role: "model", parts: [{ functionCall: { name: "book", args } }] },
  { role: "user", parts: [{ functionResponse: { name: "book", response } }] },
];

const pydantic = (part) => [
  { kind: "response", parts: [{ part_kind: "tool-call", tool_name: "book", args: json, tool_call_id: "1" }] },
  { kind: "request", parts: [{ tool_name: "book", tool_call_id: "1", ...part }] },
];

function outcome(messages) {
  expect(messages.every(isMessage)).toBe(true);
  const [turn, ...others] = turnsOf(messages);
  expect(others).toEqual([]);
  expect(turn).toMatchObject({ role: "assistant", parts: [{ type: "call", name: "book", input: args }] });
  expect(stepsOf(messages.map(readMessage))).toMatchObject([{ start: 0, end: messages.length }]);
  return { text: turn.parts[0].result.text, errors: messages.map(readMessage).flatMap(errorsIn) };
}

describe("a call and its result read alike", () => {
  test.each([
    ["OpenAI chat", [chat, { role: "tool", tool_call_id: "1", name: "book", content: "Booked" }]],
    [
      "Responses",
      [
        { ...item, id: "fc" },
        { type: "function_call_output", call_id: "1", output: "Booked" },
      ],
    ],
    ["Agents SDK", [item, itemResult("Booked")]],
    [
      "Anthropic",
      [use, { role: "user", content: [{ type: "tool_result", tool_use_id: "1", content: [said("Booked")] }] }],
    ],
    ["AI SDK", [toolCall, toolResult({ output: { type: "text", value: "Booked" } })]],
    ["AI SDK UI", [ui({ type: "tool-book", state: "output-available", output: "Booked" })]],
    [
      "AI SDK 4 UI",
      [{ role: "assistant", content: "", toolInvocations: [{ toolName: "book", args, result: "Booked" }] }],
    ],
    [
      "LangChain",
      [
        { type: "ai", ...lcCall },
        { type: "tool", tool_call_id: "1", content: "Booked" },
      ],
    ],
    [
      "LangChain, serialised",
      [lc("AIMessageChunk", lcCall), lc("ToolMessage", { tool_call_id: "1", content: "Booked" })],
    ],
    ["Gemini", gemini("Booked")],
    ["Google's ADK", gemini("Booked").map((content) => ({ author: "clerk", content }))],
    ["Pydantic AI", pydantic({ part_kind: "tool-return", content: "Booked" })],
    ["Llama", [chat, { role: "ipython", content: "Booked" }]],
    [
      "OpenTelemetry",
      [
        { role: "assistant", parts: [{ type: "tool_call", id: "1", name: "book", arguments: args }] },
        { role: "tool", parts: [{ type: "tool_call_response", id: "1", response: "Booked" }] },
      ],
    ],
    [
      "other spellings",
      [
        { Role: "AI", ToolCalls: chat.tool_calls },
        { ROLE: "Tool", toolCallId: "1", Content: "Booked" },
      ],
    ],
  ])("%s", (_, messages) => {
    expect(outcome(messages)).toEqual({ text: "Booked", errors: [] });
  });

  const anthropic = (block) => [use, { role: "user", content: [{ tool_use_id: "1", ...block }] }];
  test.each([
    ["Pydantic AI's retry", pydantic({ part_kind: "retry-prompt", content: "No rooms" })],
    ["a text that starts with Error", [chat, { role: "tool", content: "Error: No rooms" }]],
    ...["ERROR", "ValueError", "MCP error -32602"].map((start) => [
      start,
      [chat, { role: "tool", content: `${start}: No rooms` }],
    ]),
    [
      "Anthropic's code execution",
      anthropic({
        type: "bash_code_execution_tool_result",
        content: { type: "bash_code_execution_result", stdout: "", stderr: "No rooms", return_code: 2 },
      }),
    ],
    [
      "AutoGen's events",
      [
        { type: "ToolCallRequestEvent", source: "Clerk", content: [{ id: "1", name: "book", arguments: json }] },
        {
          type: "ToolCallExecutionEvent",
          source: "Clerk",
          content: [{ call_id: "1", content: "No rooms", is_error: true }],
        },
      ],
    ],
    [
      "ShareGPT",
      [
        { from: "function_call", value: JSON.stringify({ name: "book", arguments: args }) },
        { from: "observation", value: "Error: No rooms" },
      ],
    ],
    [
      "a call whose function is only a name",
      [
        { role: "assistant", tool_calls: [{ id: "1", function: "book", arguments: args }] },
        { role: "tool", content: "", error: { message: "No rooms" } },
      ],
    ],
    ["an error field", [chat, { role: "tool", content: "", error: { message: "No rooms" } }]],
    ["output-error", [ui({ type: "tool-book", state: "output-error", errorText: "No rooms" })]],
    ["a dynamic tool", [ui({ type: "dynamic-tool", toolName: "book", state: "output-error", errorText: "No rooms" })]],
    ["error-text", [toolCall, toolResult({ output: { type: "error-text", value: "No rooms" } })]],
    ["error-json", [toolCall, toolResult({ output: { type: "error-json", value: { why: "No rooms" } } })]],
    ["isError", [toolCall, toolResult({ result: "No rooms", isError: true })]],
    ["tool-error", [toolCall, toolResult({ type: "tool-error", error: "No rooms" })]],
    [
      "MCP's isError",
      [toolCall, toolResult({ output: { type: "json", value: { isError: true, content: [said("No rooms")] } } })],
    ],
    ["is_error", anthropic({ type: "tool_result", is_error: true, content: "No rooms" })],
    ["mcp_tool_result", anthropic({ type: "mcp_tool_result", is_error: true, content: [said("No rooms")] })],
    [
      "a server tool",
      anthropic({
        type: "web_search_tool_result",
        content: { type: "web_search_tool_result_error", error_code: "No rooms" },
      }),
    ],
    [
      "a tool that threw",
      [item, itemResult("An error occurred while running the tool. Please try again. Error: No rooms")],
    ],
    ["bad arguments", [item, itemResult("An error occurred while parsing tool arguments. No rooms")]],
    ["a timeout", [item, itemResult("Tool 'book' timed out after 5ms. No rooms")]],
    ["incomplete", [item, itemResult("No rooms", "incomplete")]],
    ["a hosted call", [{ type: "mcp_call", id: "1", name: "book", arguments: json, error: "No rooms" }]],
    [
      "LangChain's status",
      [
        { type: "ai", ...lcCall },
        { type: "tool", status: "error", content: "No rooms" },
      ],
    ],
    ["Gemini's error", gemini({ error: "No rooms" })],
    ["the same as text", [chat, { role: "tool", content: '{"error": "No rooms"}' }]],
    ["a traceback", [chat, { role: "tool", content: "Traceback (most recent call last):\n  File x\nFull: No rooms" }]],
    [
      "a command's exit code",
      [item, { type: "shell_call_output", call_id: "1", output: [{ stderr: "No rooms", outcome: { exit_code: 2 } }] }],
    ],
    [
      "LangChain's invalid call",
      [{ type: "ai", content: "", invalid_tool_calls: [{ name: "book", args, error: "No rooms" }] }],
    ],
  ])("an error: %s", (_, messages) => {
    expect(outcome(messages).errors).toEqual([expect.stringContaining("No rooms")]);
  });

  test.each([
    [[toolCall, toolResult({ output: { type: "execution-denied", reason: "Too dear" } })], "Too dear"],
    [[ui({ type: "tool-book", state: "output-denied" })], "The call was denied."],
    [[chat, { role: "tool", content: "Errors found: 0" }], "Errors found: 0"],
    [[chat, { role: "tool", content: "ErrorBoundary is a class" }], "ErrorBoundary is a class"],
    [[chat, { role: "tool", content: [{ json: { rooms: 1 } }] }], '{"rooms":1}'],
    [[chat, { role: "tool", content: "data:a/b;base64,AA and a note" }], "data:a/b;base64,AA and a note"],
    [[toolCall, toolResult({ output: { type: "json", value: { status: "failed" } } })], '{"status":"failed"}'],
    [[chat, { role: "tool", content: [{ name: "Inn", content: "Cosy" }] }], '[{"name":"Inn","content":"Cosy"}]'],
  ])("no error: %j", (messages, text) => {
    expect(outcome(messages)).toEqual({ text, errors: [] });
  });
});

describe("steps", () => {
  const speakers = (messages) => {
    const read = messages.map(readMessage);
    return stepsOf(read).map(({ index }) => read[index].speaker ?? "assistant");
  };
  const from = (role, name) => ({ role, name, content: "Hi" });

  test.each([
    [
      [from("assistant", "Planner"), from("user", "Coder"), from("user", "Coder")],
      ["Planner", "Coder", "Coder"],
    ],
    [
      [from("user", "Planner"), from("user", "Coder")],
      ["Planner", "Coder"],
    ],
    [
      [from("human"), from("Orchestrator (thought)"), from("WebSurfer")],
      ["Orchestrator", "WebSurfer"],
    ],
    [[from("system", "Rules"), from("user", "User"), from("assistant", "Coder"), from("tool", "run")], ["Coder"]],
    [
      [from("user", "Ada"), from("assistant"), from("user", "Ada"), from("model")],
      ["assistant", "assistant"],
    ],
    [
      [
        { type: "TextMessage", source: "user", content: "Hi" },
        { type: "TextMessage", source: "Coder", content: "Hi" },
      ],
      ["Coder"],
    ],
    [
      [
        { speaker: "Planner", text: "Hi" },
        { name: "Coder", content: "Hi" },
        { sender: "user", text: "Hi" },
        { agent: "Critic", message: "Hi" },
      ],
      ["Planner", "Coder", "Critic"],
    ],
    [
      [from("user"), from("assistant"), from("user", "Critic")],
      ["assistant", "Critic"],
    ],
  ])("%j are by %j", (messages, agents) => {
    expect(speakers(messages)).toEqual(agents);
  });

  test("the items of one response are one step, and parallel calls each find their result", () => {
    const thought = { type: "reasoning", summary: [{ type: "summary_text", text: "Two rooms" }] };
    const output = (call_id) => ({ type: "function_call_output", call_id, output: `Room ${call_id}` });
    const reply = { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done" }] };
    const messages = [from("user"), thought, item, { ...item, callId: "2" }, output("1"), output("2"), thought, reply];
    expect(stepsOf(messages.map(readMessage)).map(({ start, end }) => [start, end])).toEqual([
      [0, 6],
      [6, 8],
    ]);
    const parts = turnsOf(messages).flatMap((turn) => turn.parts);
    expect(parts.map((part) => part.result?.text ?? part.text)).toEqual([
      "Hi",
      "Two rooms",
      "Room 1",
      "Room 2",
      "Two rooms",
      "Done",
    ]);
  });

  test("a response that is saved in pieces counts its tokens once", () => {
    const piece = (id, output_tokens) => ({ ...use, id, usage: { input_tokens: 10, output_tokens } });
    const messages = [piece("a", 1), piece("a", 5), from("tool"), piece("a", 7), from("tool"), piece("b", 2)];
    expect(stepsOf(messages.map(readMessage)).map(({ tokens }) => tokens.total_tokens)).toEqual([17, 12]);
  });

  test("a program that a speaker reports as failed is an error", () => {
    const ran = (content) => errorsIn(readMessage({ role: "user", name: "Terminal", content }));
    expect(ran("exitcode: 1 (execution failed)\nNameError")).toHaveLength(1);
    expect(ran("exitcode: 0 (execution succeeded)")).toEqual([]);
  });
});

test.each([
  [{ prompt_tokens: 3, completion_tokens: 4, total_tokens: 7 }, [3, 4, 7]],
  [{ inputTokens: { total: 3 }, outputTokens: { total: 4 } }, [3, 4, 7]],
  [{ input_tokens: 3, cache_read_input_tokens: 10, output_tokens: 4 }, [13, 4, 17]],
  [{ prompt_eval_count: 3, eval_count: 4, total_duration: 900 }, [3, 4, 7]],
  [{ request_tokens: 3, response_tokens: 4 }, [3, 4, 7]],
  [{ tokens: "9" }, [0, 0, 9]],
  [parseJson('{"input_tokens":-1,"output_tokens":1e400,"total_tokens":"many"}'), undefined],
])("the usage %j", (usage, counts) => {
  const tokens = readTokens(usage);
  expect(tokens && Object.values(tokens)).toEqual(counts);
});

test("Ollama's counts are read from among a message's metadata", () => {
  const response_metadata = { model: "llama3", prompt_eval_count: 3, eval_count: 4 };
  expect(readMessage({ type: "ai", content: "Hi", response_metadata }).tokens.total_tokens).toBe(7);
});

test("a result finds its call within one message, and by its tool's name where there are no ids", () => {
  const pairs = (...messages) =>
    turnsOf(messages).flatMap(({ parts }) => parts.map((one) => [one.name, one.result?.text]));
  const calls = { role: "model", parts: ["a", "b"].map((name) => ({ functionCall: { name } })) };
  const results = { role: "user", parts: ["b", "a"].map((name) => ({ functionResponse: { name, response: name } })) };
  expect(pairs(calls, results)).toEqual([
    ["a", "a"],
    ["b", "b"],
  ]);
  const found = { type: "web_search_tool_result", tool_use_id: "1", content: "Found" };
  expect(pairs({ role: "assistant", content: [...use.content, found] })).toEqual([["book", "Found"]]);
  expect(pairs({ type: "ai", content: "", additional_kwargs: chat })).toEqual([["book", undefined]]);
  const ran = [
    { executableCode: { code: "1/0" } },
    { codeExecutionResult: { outcome: "OUTCOME_FAILED", output: "No" } },
  ];
  expect(turnsOf([{ role: "model", parts: ran }])[0].parts).toMatchObject([
    { name: "code_execution", input: "1/0", result: { text: "No", failed: true } },
  ]);
});

const png = `iVBORw0KGgo${"A".repeat(40)}`;
test.each([
  [{ type: "image_url", image_url: { url: `data:image/png;base64,${png}` } }, "[image]"],
  [{ type: "image", source: { type: "base64", data: png } }, "[image]"],
  [{ type: "file", file: { filename: "a.pdf", file_data: "data:application/pdf;base64,JVBE" } }, "[file: a.pdf]"],
  [{ inlineData: { mimeType: "image/png", data: png } }, "[image]"],
  [{ type: "file", name: "a.txt", size: 3 }, '{"type":"file","name":"a.txt","size":3}'],
])("only an encoded file is named in place of its content: %j", (block, shown) => {
  const [part] = readMessage({ role: "user", content: [block] }).parts;
  expect(textOf(part)).toBe(shown);
  expect(readMessage({ role: "tool", content: block }).parts[0].text).toBe(shown);
});

test("lists that only resemble messages are no conversation", () => {
  const files = [{ name: "a.txt", content: "Hi" }];
  expect(findConversation({ files, calls: [{ type: "phone_call", id: 1, minutes: 3 }] })).toBeUndefined();
  expect(findConversation({ payments: [{ from: "ann", value: "90" }] })).toBeUndefined();
  expect(findConversation({ talk: [{ from: "gpt", value: "Hello" }] })?.path).toBe("/talk");
  expect(findConversation({ messages: files })?.path).toBe("/messages");
});

test("any mix of the formats' words is read without a throw, and steps hold every message once", () => {
  const word = fc.constantFrom(
    "assistant",
    "user",
    "tool",
    "ai",
    "reasoning",
    "function_call",
    "tool_result",
    "tool-x",
    "json",
    "",
  );
  const key = fc.constantFrom(
    "role",
    "type",
    "name",
    "id",
    "content",
    "parts",
    "tool_calls",
    "output",
    "value",
    "usage",
    "data",
    "text",
  );
  const message = fc.object({ key, values: [word, fc.integer(), fc.constant(null)], maxDepth: 2 });
  let divided = 0;
  fc.assert(
    fc.property(fc.array(message, { maxLength: 8 }), (messages) => {
      expect(turnsOf(messages).length).toBeLessThanOrEqual(messages.length);
      const steps = stepsOf(messages.map(readMessage));
      divided += steps.length;
      if (steps.length > 0) expect(steps.flatMap(({ start, end }) => messages.slice(start, end))).toEqual(messages);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(divided).toBeGreaterThan(100);
});
