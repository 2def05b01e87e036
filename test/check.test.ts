import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { checkFiles } from "../cli/checking/check-files.ts";
import { runCli } from "./support/process.ts";

const folder = mkdtempSync(join(tmpdir(), "holdshort-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

let made = 0;
function save(content, extension = "json") {
  const file = join(folder, `${++made}.${extension}`);
  writeFileSync(file, Array.isArray(content) ? lines(content) : content);
  return file;
}
const lines = (records) => records.map((record) => JSON.stringify(record)).join("\n");

const anchors = { session_id: "run-1", user_context: { user_id: "u-7", originating_task: "qualify" } };
const envelope = (log: string, payload = {}, more = {}) => ({
  ...anchors,
  pipeline_version: "1",
  step_log: (log ? log.split(" ") : []).map((step, at) => {
    const [agent, status = "passed"] = step.split(":");
    return { agent, status, step_index: at + 1 };
  }),
  payload,
  ...more,
});
const single = (source_agent, step_index, payload) => ({
  ...anchors,
  agent_metadata: { source_agent, step_index },
  payload,
});
const has = (...required) => ({ type: "object", required });
const leads = {
  stages: [
    { name: "extract", output: has("firm") },
    { name: "enrich", output: has("size") },
    { name: "score", input: has("firm", "size") },
  ],
};
const clean = [envelope("extract", { firm: "Initech" }), envelope("extract enrich", { firm: "Initech", size: 40 })];

async function findings(...files) {
  const { points, problems } = await checkFiles(
    files.map((file) => save(file)),
    {},
    undefined,
  );
  expect(problems).toEqual([]);
  return points
    .filter(({ verdict }) => verdict === "fails")
    .flatMap(({ number, evidence }) => evidence.map(({ line, message }) => `${number} line ${line}: ${message}`));
}

describe("logs", () => {
  it.each([
    ["both shapes and a bare id", [envelope(""), ...clean, { session_id: "run-1" }, single("score", 3, { score: 1 })]],
    ["a last step that failed", [envelope("extract enrich:FAILED")]],
    ["the other words that import takes for a status", [envelope("extract:success enrich:Skip score:error")]],
    ["a retry", [envelope("extract enrich:failed enrich score")]],
    ["a review", [envelope("extract:failed", {}, { review_id: "r-1" }), envelope("extract:failed enrich")]],
    ["a revert", [...clean, envelope("extract", { firm: "Initrode" }, { epoch: 1 })]],
    ["handoffs out of order, and twice", [...clean.toReversed(), ...clean]],
    ["parallel branches", [envelope("a news", { news: 1 }), envelope("a crm", { crm: 1 }), envelope("a news crm z")]],
  ])("finds nothing in %s", async (_, log) => expect(await findings(log)).toEqual([]));

  it.each([
    [
      [clean[0], { enriched_data: {} }],
      ["3 line 2: The handoff lacks /session_id, /user_context/user_id, /user_context/originating_task"],
    ],
    [
      [{ ...single("enrich", 2, {}), user_context: { user_id: " ", originating_task: "qualify" } }],
      ["3 line 1: The handoff from enrich lacks /user_context/user_id"],
    ],
    [[envelope("")], ["4 line 1: The step_log is empty: no agent logged a step"]],
    [[envelope("extract:")], [expect.stringMatching(/^4 line 1: The status of extract .* is the text ""/)]],
    [[clean[0], envelope("extract", { size: 40 })], ["4 line 2: `size` changed after extract, but no step was logged"]],
    [[envelope("a:failed b")], ["5 line 1: a failed, and the run went on to b with no retry or review"]],
    [
      [envelope("a:failed"), envelope("")],
      ["4 line 2: The step_log lost the failed step of a", "5 line 2: a failed, and its step_log was lost"],
    ],
    [
      [single("a", 1, { lead: { size: 4 } }), single("b", 2, { lead: { size: "4" } })],
      ["1 line 2: `lead.size` is number from a, but string from b"],
    ],
  ])("names the cause: %#", async (log, expected) => expect(await findings(log)).toEqual(expected));

  it("fails a dropped field only where a later stage needs it", async () => {
    const log = (payload) => [single("extract", 1, { firm: "Initech", note: "" }), single("enrich", 2, payload)];
    expect(await findings(log({ size: 40 }), [leads])).toEqual([
      "2 line 2: enrich dropped `firm`, which score requires",
    ]);
    expect(await findings(log({ size: 40, firm: "Initech" }), [leads])).toEqual([]);
  });

  it("wants an id for each system of a stage that ran", async () => {
    const pipeline = [{ stages: [{ name: "a", systems: ["crm"] }, { name: "b" }] }];
    expect(await findings(pipeline, [envelope("a b", {}, { external_ids: { crm: "c-1" } })])).toEqual([]);
    expect(await findings(pipeline, [envelope("a b", {}, { external_ids: {} })])).toEqual([
      "6 line 1: a uses crm, but the session has no id mapped for it",
    ]);
  });

  it("tries a new version on the logs, through its migration and past a new stage", async () => {
    const stages = [
      { name: "extract", output: has("company") },
      { name: "verify", output: has("verified") },
      { name: "enrich", input: has("company", "verified") },
    ];
    const migrate = { from: "1", patch: [{ op: "move", from: "/firm", path: "/company" }] };
    expect(await findings(clean, [{ version: "2", stages, migrate }])).toEqual([]);
    expect(await findings(clean, [{ version: "2", stages }])).toContain(
      "7 line 1: The recorded output of extract does not fit: /payload/company is required",
    );
  });

  it("names the file, line and flag for a date or a NaN that is unclear, as import does", async () => {
    const dated = (name) => envelope("", {}, { step_log: [{ agent: "a", status: "passed", [name]: "03/04/2026" }] });
    const file = save(`${lines([dated("timestamp"), dated("time")])}\n${lines(clean).replace("40", "NaN")}`);
    expect((await checkFiles([file], {}, undefined)).problems).toEqual([
      { file, line: 1, message: expect.stringMatching(/03\/04\/2026.*--date-order/) },
      { file, line: 2, message: expect.stringMatching(/03\/04\/2026.*--date-order/) },
      { file, line: 4, message: expect.stringMatching(/NaN at \/payload\/size.*--nan/) },
    ]);
    expect((await checkFiles([file], { dateOrder: "dmy", nan: "null" }, undefined)).problems).toEqual([]);
  });

  it("reads files as import does", async () => {
    const text = JSON.stringify([envelope("a:FAILED b")], null, 2).replace("session_id", "sessionId");
    const saved = gzipSync(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
    expect(await findings(saved)).toEqual([expect.stringContaining("5 line 2: a failed")]);
  });
});

describe.concurrent("the command", () => {
  it("exits 0 on clean logs from standard input and a sound pipeline", async () => {
    const { code, stdout } = await runCli(["check", "-", save([leads])], { input: lines(clean) });
    expect(stdout).toMatch(/^holds +7\. /m);
    expect(code).toBe(0);
  });

  it("exits 1 with only JSON for a TypeScript module whose pipeline has a finding", async () => {
    const module = `import { pipeline } from "${pathToFileURL("sdk/index.ts")}";
      import { z } from "${pathToFileURL("node_modules/zod/index.js")}";
      console.log("loading");
      export const leads = pipeline("leads")
        .stage("extract", { output: z.object({ firm: z.string() }), run() {} })
        .stage("score", { input: z.object({ company: z.string() }), run() {} });`;
    const { code, stdout } = await runCli(["check", "--json", save(module, "mts")]);
    expect(JSON.parse(stdout).points[6].evidence[0].message).toContain("score requires `company`");
    expect(code).toBe(1);
  });

  it("exits 2 on a record that cannot be read, and still judges the others", async () => {
    const file = save(`{"session_id": \n${lines([envelope("a:failed b")])}\n{"n": NaN}`);
    const { code, stdout, stderr } = await runCli(["check", save([envelope("a:failed b")]), file]);
    expect(stderr).toContain(`${file}:`);
    expect(stdout).toMatch(/^FAILS +5\. /m);
    expect(code).toBe(2);
  });
});
