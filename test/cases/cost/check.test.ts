import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CONTEXT } from "../../support/api.ts";
import { emptyFolder } from "../../support/databases.ts";
import { runCli } from "../../support/process.ts";

test("check judges each session whole, with more of them open than fit in memory", async () => {
  const SESSIONS = 20_100;
  const round = (status) =>
    Array.from({ length: SESSIONS }, (_, index) => {
      // Every step that fails is tried again, except in the last session.
      const agent = status === "passed" && index === SESSIONS - 1 ? "next" : "first";
      return JSON.stringify({ session_id: `é-${index}`, user_context: CONTEXT, agent_metadata: { agent, status } });
    });
  const file = join(emptyFolder(), "log.jsonl");
  writeFileSync(file, [...round("failed"), ...round("passed")].join("\n"));
  const { stdout } = await runCli(["check", file, "--json"], { env: { NODE_OPTIONS: "--max-old-space-size=96" } });
  const { sessions, points, problems } = JSON.parse(stdout);
  expect([sessions, problems]).toEqual([SESSIONS, []]);
  expect(points.find(({ id }) => id === "failures_reviewed")).toMatchObject({
    summary: "1 finding.",
    evidence: [{ session_id: `é-${SESSIONS - 1}`, line: SESSIONS }],
  });
});
