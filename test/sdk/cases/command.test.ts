import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { oneServer } from "../../support/api.ts";
import { emptyFolder } from "../../support/databases.ts";
import { set } from "../../support/given.ts";
import { bundled, runCli } from "../../support/process.ts";

function moduleIn(folder, score) {
  const file = join(folder, `scores-${score}.ts`);
  const stages = `.stage("score", { run: () => ({ score: ${score} }) }).stage("send", { hold: "before", run: () => ({}) })`;
  writeFileSync(
    file,
    `import { pipeline } from "${resolve("sdk/index.ts")}"; export default pipeline("scores")${stages};`,
  );
  return bundled(file);
}

oneServer("holdshort test", (api) => {
  const folder = emptyFolder();
  const [faulty, mended] = [moduleIn(folder, 82), moduleIn(folder, 74)];
  const cases = join(folder, "cases");
  let line = "";

  test("judges by the repair, where a replay would hold the faulty code to be right", async () => {
    await api.must(
      201,
      api.put("/pipelines/scores/versions/1", { stages: [{ name: "score" }, { name: "send", hold: "before" }] }),
    );
    for (const edit of [{}, { ...set("/score", 74), note: "Too keen" }]) {
      const id = await api.start({ pipeline: "scores", payload: { password: "hunter2-hunter2" } });
      await api.pass(id, "score", { score: 82 });
      await api.decided((await api.session(id)).review_id, "approve", edit);
    }
    const { stdout } = await runCli([
      "export",
      "--cases",
      "--pipeline",
      "scores",
      "--since",
      "2020-01-01",
      "--url",
      api.url(),
    ]);
    expect(stdout).toContain('"password":"[masked:');
    expect(stdout).not.toContain("hunter2");
    line = stdout.split("\n").find((text) => text.startsWith('{"type":"case"')) ?? "";
    mkdirSync(join(cases, "inner"), { recursive: true });
    writeFileSync(join(cases, "all.jsonl"), stdout);
    writeFileSync(join(cases, "inner", "one.json"), JSON.stringify(JSON.parse(line), null, 2));
    writeFileSync(join(cases, "README.md"), "These are our cases.");

    const [before, after] = await Promise.all([faulty, mended].map((module) => runCli(["test", module, cases])));
    expect(before).toMatchObject({ code: 1, stderr: "" });
    expect(before.stdout).toContain(
      '"Too keen"\n  score /score\n    expected: 74\n    got:      82, as before the repair\n',
    );
    expect(before.stdout).toMatch(/left out \S+all\.jsonl:\d: No value was corrected/);
    expect(after.code).toBe(0);
    expect(after.stdout).toContain("2 passed, 0 failed, 1 left out when saved");
  });

  test("does not pass when the code ends the process", async () => {
    const { code, stderr } = await runCli(["test", moduleIn(folder, "process.exit(0)"), cases]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("There is no result")]);
  });

  test("names the file, line and cause of each bad record, and judges the others", async () => {
    const bad = {
      '{"type": "case", ': "invalid JSON",
      '{"session_id": "s"}': "it is not a case",
      '{"code": "nothing_to_test", "detail": "No."}': "the server's refusal",
      [line.replace('"format":1', '"format":2')]: "Upgrade Holdshort",
      [line.replace('"expected"', '"expcted"')]: "/expect/0/any_of/0/checks/0/expcted is not a known field",
      [line.replace('"steps":[0]', '"steps":[3]')]: "step 3, which it lacks",
      [line.replace('"pipeline":"scores"', '"pipeline":"other"')]: "belongs to other",
    };
    const file = join(folder, "bad.jsonl");
    writeFileSync(file, [line, ...Object.keys(bad).toReversed()].join("\n"));
    const { code, stdout } = await runCli(["test", mended, file, join(folder, "absent.json"), emptyFolder(), "--json"]);
    const results = stdout
      .trim()
      .split("\n")
      .map((text) => JSON.parse(text));
    const problem = (words) => ({ verdict: "unjudged", problem: expect.stringContaining(words) });
    expect(results).toMatchObject([
      { file, line: 1, verdict: "passed" },
      ...Object.values(bad)
        .toReversed()
        .map((words, index) => ({ file, line: index + 2, ...problem(words) })),
      problem("no such file"),
      problem("the folder has no"),
      { counts: { passed: 1, unjudged: 9 } },
    ]);
    expect(code).toBe(2);
  });
});
