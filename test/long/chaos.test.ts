import { expect, test } from "vitest";
import { runChaos } from "../../chaos/run.ts";
import { findPostgres } from "../support/programs.ts";
import { describeUnless } from "../support/requirements.ts";

describeUnless(!findPostgres() && "Postgres is not installed: apt-get install postgresql", "a chaos run", () => {
  test("fails when the proxy acknowledges writes that it never forwarded", async () => {
    const { findings } = await runChaos({ sessions: 40, seed: 1, sabotage: "false-acks" });
    expect(findings.map(({ kind }) => kind)).toContain("lost");
  });
});
