import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parseJson, stringifyJson } from "../core/json/text.ts";
import { createClient } from "../sdk/client.ts";
import { startServer } from "../server/start.ts";
import { describeWithData, sharedData } from "./support/data.ts";
import { anyDatabase } from "./support/databases.ts";
import { runCli } from "./support/process.ts";

const folder = mkdtempSync(join(tmpdir(), "holdshort-import-"));
let server: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  server = await startServer({ location: await anyDatabase(), port: 0 });
});
afterAll(async () => {
  await server?.close();
  rmSync(folder, { recursive: true });
});

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

const runImport = (args, input) => runCli(["import", ...args, "--url", server.url], { cwd: folder, input });
const get = async (path) => parseJson(await (await fetch(`${server.url}/api/v1${path}`)).text());
const user_context = { user_id: "u-7", originating_task: "qualify_lead" };
const envelope = (session_id, rest = {}) =>
  JSON.stringify({ session_id, user_context, step_log: [], payload: {}, ...rest });

test("envelopes keep their ids, steps, times and numbers, and end as their last step did", async () => {
  const passed = { agent: "extract", step_index: 1, status: "passed", timestamp: "2026-03-04 09:30:00", model: "m-1" };
  const failed = {
    agent: "enrich",
    step_index: 3,
    status: "FAILED",
    timestamp: 1772616660,
    error: "The CRM timed out",
  };
  const payload = '{"id":9007199254740993,"score":2.0,"__proto__":{"a":1}}';
  const records = [
    envelope("held", { pipeline_version: "v2", step_log: [passed, failed] }).replace(
      '"payload":{}',
      `"payload":${payload}`,
    ),
    envelope("recovered", {
      step_log: [
        { ...failed, step_index: 1 },
        { ...passed, step_index: 2 },
      ],
    }),
    envelope("going", { step_log: [passed], status: "running" }),
  ];
  const first = await runImport([save("envelopes.jsonl", records.join("\n"))]);
  expect(first.stdout).toBe(
    `Sessions: 3 new, 0 already there, 0 failed to import\nOpen reviews: 1\nSee them at ${server.url}/reviews\n`,
  );
  expect(first.code).toBe(0);

  const held = await get("/sessions/held");
  expect(held).toMatchObject({ status: "waiting", pipeline_version: "v2", user_context });
  expect(stringifyJson(held.payload)).toBe(payload);
  expect(held.step_log).toMatchObject([
    { agent: "extract", step_index: 1, status: "passed", timestamp: "2026-03-04T09:30:00.000Z" },
    {
      agent: "enrich",
      step_index: 3,
      status: "failed",
      timestamp: "2026-03-04T09:31:00.000Z",
      error: { message: "The CRM timed out" },
    },
  ]);
  expect(stringifyJson(await get("/sessions/held/entries"))).toContain('"metadata":{"model":"m-1"}');
  expect(await get("/sessions/recovered")).toMatchObject({ status: "completed", review_id: null });
  expect(await get("/sessions/going")).toMatchObject({ status: "running" });

  const client = createClient({ url: server.url });
  await client.reviews.decide(held.review_id, { action: "reject", expected_seq: held.seq });
  const resaved = gzipSync(
    Buffer.from(`\uFEFF[\r\n${records.join(",\r\n").replaceAll("session_id", "sessionId")}]`, "utf16le"),
  );
  const again = await runImport([save("envelopes.json.gz", resaved)]);
  expect(again.stdout).toContain("0 new, 3 already there, 0 failed to import\nOpen reviews: 0");
  expect(await get("/sessions/held")).toMatchObject({ status: "rejected" });
});

test("bad records are named by file and line, the others are imported, and the exit status tells", async () => {
  const lines = [
    envelope("good-1"),
    envelope("cut").slice(0, 40),
    '{"session_id":"anchorless","payload":{}}',
    envelope("unclear", { step_log: [{ agent: "a", status: "passed", timestamp: "03/04/2026" }] }),
    envelope("nan").replace('"payload":{}', '"payload":{"score":NaN}'),
    envelope("good-1", { payload: { other: true } }),
    envelope("bad-user", { user_context: { ...user_context, user_id: {} } }),
    envelope("good-2"),
  ];
  const { code, stdout, stderr } = await runImport([
    "absent.json",
    save("empty.json", ""),
    save("mixed.jsonl", lines.join("\n")),
  ]);
  expect(stderr.split("\n").filter((line) => /^\w+\.jsonl?:/.test(line))).toEqual([
    "absent.json: cannot be read: there is no such file",
    "empty.json: there are no records in it",
    expect.stringMatching(/^mixed.jsonl:2: .*cut off/),
    "mixed.jsonl:3: the envelope lacks /user_context/user_id, /user_context/originating_task",
    expect.stringMatching(/^mixed.jsonl:4: .*03\/04\/2026.*--date-order/),
    expect.stringMatching(/^mixed.jsonl:5: NaN at \/payload\/score.*--nan/),
    expect.stringMatching(/^mixed.jsonl:6: .*already there with other content/),
    expect.stringMatching(/^mixed.jsonl:7: .*user_id/),
  ]);
  expect(stdout).toContain("2 new, 0 already there, 8 failed");
  expect(code).toBe(1);
  expect((await get("/sessions/good-1")).payload).toEqual({});

  const settled = await runImport(["-", "--date-order", "dmy", "--nan", "null"], lines.slice(3, 5).join("\n"));
  expect(settled.code).toBe(0);
  expect((await get("/sessions/unclear")).step_log[0].timestamp).toBe("2026-04-03T00:00:00.000Z");
  expect((await get("/sessions/nan")).payload).toEqual({ score: null });
});

test("a transcript that ends on a tool error is completed, and a field that no record has is pointed out", async () => {
  const messages = [
    { role: "user", content: "Book it" },
    { role: "assistant", content: [{ type: "tool_use", id: "1", name: "book", input: {} }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "1", is_error: true, content: "No seats" }] },
  ];
  const { stderr } = await runImport(
    ["-", "--failed-when", "rewad=0"],
    JSON.stringify({ id: "chat", reward: 0, messages }),
  );
  expect(stderr).toContain('no record has the field "rewad"');
  const session = await get("/sessions/chat");
  expect(session).toMatchObject({ status: "completed", review_id: null, step_log: [{ status: "failed" }] });
  expect(session.payload).toEqual({ id: "chat", reward: 0, messages });
});

test("a server that is not there stops the import with one message", async () => {
  const gone = await startServer({ location: await anyDatabase(), port: 0 });
  await gone.close();
  const input = Array.from({ length: 50 }, (_, index) => envelope(`s-${index}`)).join("\n");
  const { code, stderr } = await runCli(["import", "-", "--url", gone.url], { input });
  expect(stderr.match(/Cannot reach Holdshort/g)).toHaveLength(1);
  expect(code).toBe(1);
});

describeWithData("the airline runs of tau-bench", () => {
  test("give 50 sessions with their messages and a review for each failed run, once", async () => {
    const file = sharedData("tau-bench/gpt-4o-airline-trial-0.json");
    const runs = parseJson(readFileSync(file, "utf8"));
    const failures = runs.filter((run) => Number(run.reward) === 0).length;
    const args = [file, "--messages", "traj", "--failed-when", "reward=0"];
    const listAll = async () => (await get("/sessions?limit=200")).items;

    const first = await runImport(args);
    expect(first.stdout).toContain(`50 new, 0 already there, 0 failed to import\nOpen reviews: ${failures}\n`);
    // A search waits for the indexing that gives each row its `about`.
    await get("/sessions?q=task");
    const listed = await listAll();
    const imported = listed.filter((session) => session.user_context.originating_task.startsWith("task "));
    expect(imported).toHaveLength(50);

    const causes = new Set();
    for (const { traj, ...others } of runs) {
      const { session_id } = imported.find(
        (session) => session.user_context.originating_task === `task ${others.task_id}`,
      );
      const session = await get(`/sessions/${session_id}`);
      const reviews = (await get(`/reviews?status=open&session_id=${session_id}`)).items;
      const failed = Number(others.reward) === 0;
      expect(stringifyJson(session.payload)).toBe(stringifyJson({ ...others, messages: traj }));
      expect(session.user_context.user_id).toBe(others.info.task.user_id);
      expect(session.status).toBe(failed ? "waiting" : "completed");
      expect(reviews).toHaveLength(Number(failed));
      expect(session.step_log).toHaveLength(traj.filter(({ role }) => role === "assistant").length + Number(failed));
      if (!failed) continue;
      expect(session.step_log.at(-1).error.message).toBe("reward is 0");
      causes.add(reviews[0].cause);
    }
    expect(causes.size).toBe(1);

    const second = await runImport(args);
    expect(second.stdout).toContain("0 new, 50 already there, 0 failed");
    expect(second.code).toBe(0);
    expect(await listAll()).toEqual(listed);
  });
});
