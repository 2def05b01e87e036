import { readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findConversation } from "../../core/messages/turns.ts";
import { createClient } from "../../sdk/client.ts";
import { startServer } from "../../server/start.ts";
import { describeWithData, sharedData } from "../support/data.ts";
import { anyDatabase } from "../support/databases.ts";
import { runCli } from "../support/process.ts";

let server: Awaited<ReturnType<typeof startServer>>;
let client: ReturnType<typeof createClient>;

beforeAll(async () => {
  server = await startServer({ location: await anyDatabase(), port: 0 });
  client = createClient({ url: server.url });
});
afterAll(() => server?.close());

const runImport = (records, ...args) =>
  runCli(["import", "-", ...args, "--url", server.url], {
    input: records.map((one) => JSON.stringify(one)).join("\n"),
  });
const get = async (path) => (await fetch(`${server.url}/api/v1${path}`)).json();
const stepsIn = async (id) => (await get(`/sessions/${id}`)).step_log.map(({ agent, status }) => `${agent} ${status}`);
const ask = { role: "user", content: "Book it" };
const reply = { role: "assistant", content: "Booked" };

test("each way of saving a conversation is imported with no flag, unchanged, and a bad run costs only itself", async () => {
  const forms = {
    ui: [ask, { role: "assistant", parts: [{ type: "tool-book", state: "output-error", errorText: "No rooms" }] }],
    responses: [
      ask,
      { type: "reasoning", id: "rs", summary: [] },
      { type: "function_call", call_id: "1", name: "book", arguments: "{}" },
      { type: "function_call_output", call_id: "1", output: "Room 4" },
      { type: "item_reference", id: "msg" },
      reply,
    ],
    langchain: [
      { type: "human", content: "Book it" },
      { type: "ai", content: "Booked" },
    ],
    roles: [ask, { role: "model", content: "Which?" }, ask, { role: "ai", content: "Booked" }],
  };
  const samples = [
    { id: "s-1", messages: [ask, reply] },
    { id: "s-2", messages: [ask, 7] },
    { id: "s-3", log: [ask, reply] },
  ];
  const { stdout, stderr } = await runImport([
    ...Object.entries(forms).map(([id, messages]) => ({ id, messages })),
    { model: "m-1", samples },
  ]);
  expect(stdout).toContain("6 new, 0 already there, 1 failed");
  expect(stderr).toContain("standard input:5: /samples/1: /messages/1 is not a message");
  for (const [id, messages] of Object.entries(forms))
    expect((await get(`/sessions/${id}`)).payload.messages).toEqual(messages);

  expect((await get("/sessions/ui")).step_log).toMatchObject([{ status: "failed", error: { message: "No rooms" } }]);
  for (const id of ["responses", "roles"]) expect(await stepsIn(id)).toEqual(["assistant passed", "assistant passed"]);
  for (const id of ["langchain", "s-1", "s-3"]) expect(await stepsIn(id)).toEqual(["assistant passed"]);
  expect((await get("/sessions/s-1/entries")).items[1].metadata).toEqual({ file_fields: { model: "m-1" } });
});

test("a coding agent's lines give a session for each id, with their times, tokens and other fields", async () => {
  const line = (sessionId, message, rest) => ({ type: message.role, sessionId, message, ...rest });
  const usage = { input_tokens: 5, output_tokens: 2 };
  const use = { role: "assistant", id: "m", usage, content: [{ type: "tool_use", id: "1", name: "Read", input: {} }] };
  const result = {
    role: "user",
    content: [{ type: "tool_result", tool_use_id: "1", is_error: true, content: "No file" }],
  };
  const lines = [
    { type: "summary", summary: "Booking" },
    line("one", ask),
    { type: "queue-operation", sessionId: "two" },
    line("one", use, { timestamp: "2026-03-04T09:30:00Z" }),
    line("two", ask),
    line("one", result),
    line("two", reply),
    line("one", reply, { isSidechain: true, agentId: "a7" }),
    { type: "system", sessionId: "one", subtype: "stop" },
  ];
  const first = await runImport(lines);
  expect([first.code, first.stdout.split("\n")[0]]).toEqual([
    0,
    "Sessions: 3 new, 0 already there, 0 failed to import",
  ]);
  expect((await get("/sessions/one")).payload.messages).toEqual([ask, use, result]);
  const [, step] = (await get("/sessions/one/entries")).items;
  expect(step).toMatchObject({ status: "failed", timestamp: "2026-03-04T09:30:00.000Z", usage: { total_tokens: 7 } });
  expect(step.metadata.lines.map(({ type }) => type).sort()).toEqual([
    "assistant",
    "summary",
    "system",
    "user",
    "user",
  ]);
  expect((await get("/sessions/two/entries")).items[1].metadata.lines[0].type).toBe("queue-operation");
  expect(await stepsIn("one.a7")).toEqual(["assistant passed"]);
  expect((await runImport(lines)).stdout).toContain("0 new, 3 already there, 0 failed");
});

test("a transcript that was imported with other steps is already there, unless its content or outcome differs", async () => {
  const messages = [ask, { role: "Planner", content: "Go" }];
  const user_context = { user_id: "unknown", originating_task: "unknown", source: "import" };
  const outcome = {
    agent: "outcome",
    status: "failed",
    error: { message: "ok is false", type: "FailedRun" },
    hold: true,
  };
  for (const [id, steps] of [
    ["old", []],
    ["old-failed", [outcome]],
  ]) {
    const payload = { id, ok: steps.length === 0, messages };
    await client.sessions.import({ session: { session_id: id, user_context, payload }, steps, complete: true });
  }
  const { review_id, seq } = await get("/sessions/old-failed");
  await client.reviews.decide(review_id, { action: "reject", expected_seq: seq });

  const records = [
    { id: "old", ok: true, messages },
    { id: "old-failed", ok: false, messages },
  ];
  const again = await runImport(records, "--failed-when", "ok=false");
  expect([again.code, again.stdout]).toEqual([0, expect.stringContaining("0 new, 2 already there")]);
  expect(await stepsIn("old")).toEqual([]);
  const changed = await runImport([{ ...records[0], messages: [ask, reply] }, records[1]]);
  expect(changed.stderr.match(/already there with other content/g)).toHaveLength(2);
});

test("an envelope's earlier checkpoints say that their state was not recorded", async () => {
  const step_log = ["a", "b", "c", "d"].map((agent) => ({ agent, status: agent === "d" ? "failed" : "passed" }));
  const user_context = { user_id: "u", originating_task: "t" };
  Object.assign(step_log[1], { output: { n: 2 } });
  await runImport([{ session_id: "env", user_context, step_log, payload: { n: 3 } }]);
  const unknown = "what it changed was not recorded";
  const { items } = await get("/sessions/env/entries?from=1");
  expect(items.map(({ summary }) => summary)).toEqual([unknown, "set n to 2", unknown, "gave no reason"]);
  const notes = await Promise.all(
    [0, 1, 2, 3, 4].map(async (at) => (await get(`/sessions/env?at=${at}`)).payload_note),
  );
  const note = expect.stringContaining("Earlier state was not recorded");
  expect(notes).toEqual([note, note, note, undefined, undefined]);
  expect(await get("/sessions/env/diff?from=4&to=1")).toEqual({ changes: [], payload_note: note });
  expect(await get("/sessions/env/diff?from=3&to=4")).toEqual({ changes: [] });
  expect((await get("/sessions/s-1?at=0")).payload_note).toBeUndefined();

  const fork = async (id, session_id, at) => (await client.sessions.fork(id, { session_id, at })).payload_note;
  expect([await fork("env", "early", 1), await fork("early", "again"), await fork("env", "late", 3)]).toEqual([
    note,
    note,
    undefined,
  ]);
  expect((await get("/sessions/early")).payload_note).toEqual(note);
  await client.sessions.change("early", { patch: [{ op: "replace", path: "/n", value: 1 }], expected_seq: 0 });
  expect((await get("/sessions/early")).payload_note).toBeUndefined();

  const revert = (revert_to, expected_seq, dry_run) =>
    client.sessions.change("env", { revert_to, expected_seq, dry_run });
  expect((await revert(1, 4, true)).payload_note).toEqual(note);
  await revert(1, 4);
  expect((await get("/sessions/env")).payload_note).toEqual(note);
  expect((await revert(4, 5)).payload_note).toBeUndefined();
});

describeWithData("the runs of Who&When", () => {
  test("each agent's message is a step by its own speaker, in all 92", async () => {
    const files = ["generated", "hand-crafted"].flatMap((set) => {
      const folder = sharedData(`who-and-when/${set}`);
      return readdirSync(folder).map((name) => `${folder}/${name}`);
    });
    const { stdout } = await runCli(["import", sharedData("who-and-when"), "--url", server.url]);
    expect(stdout).toContain("92 new, 0 already there, 0 failed");
    const listed = (await get("/sessions?limit=200")).items.filter(({ session_id }) => session_id.startsWith("run-"));
    const sessions = await Promise.all(listed.map(({ session_id }) => get(`/sessions/${session_id}`)));

    for (const file of files) {
      const { history, question_ID, mistake_agent, mistake_reason } = JSON.parse(readFileSync(file, "utf8"));
      const { payload, step_log } = sessions.find(
        ({ payload }) =>
          payload.question_ID === question_ID &&
          payload.messages.length === history.length &&
          payload.mistake_reason === mistake_reason,
      );
      const agents = step_log.map(({ agent }) => agent);
      expect(agents).toEqual(
        history.filter(({ role }) => role !== "human").map(({ name, role }) => name ?? role.split(" ")[0]),
      );
      expect(agents.map((agent) => agent.toLowerCase())).toContain(mistake_agent.toLowerCase());
      expect(findConversation(payload).messages).toEqual(history);
    }
  });
});
