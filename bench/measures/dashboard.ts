import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { JsonObject } from "../../core/json/json.ts";
import { createClient } from "../../sdk/index.ts";
import { missingData, sharedData } from "../../test/support/shared-data.ts";
import { timeQueues } from "../browser.ts";
import { divided, type Figure, typical } from "../figures.ts";
import type { Rig } from "../rig.ts";

const REVIEWS = 40;

/** Every other review stops a tau-bench conversation, a step for each message. The rest stop a run of nine small steps. */
async function seedReviews(url: string): Promise<void> {
  const missing = missingData();
  if (missing) throw new Error(`The dashboard cannot be measured: ${missing}`);
  const file = sharedData("tau-bench/gpt-4o-airline-trial-0.json");
  const runs: { traj: JsonObject[] }[] = JSON.parse(readFileSync(file, "utf8"));
  const { sessions } = createClient({ url });
  for (const [index, { traj }] of runs.slice(0, REVIEWS).entries()) {
    const session_id = `run-${index}`;
    const user_context = { user_id: `u-${index}`, originating_task: "change a booking" };
    await sessions.start({ session_id, user_context, payload: index % 2 ? {} : { messages: [] } });
    const changes =
      index % 2
        ? Array.from({ length: 8 }, (_, step) => ({ path: `/note_${step}`, value: `Checked line ${step}` }))
        : traj.map((value) => ({ path: "/messages/-", value }));
    for (const change of changes)
      await sessions.step(session_id, { agent: "support", status: "passed", patch: [{ op: "add", ...change }] });
    const error = { message: "The booking system timed out" };
    await sessions.step(session_id, { agent: `tool-${index % 10}`, status: "failed", error });
  }
}

/** Installs and builds a revision of this repository in `folder`. */
function build(revision: string, folder: string): void {
  const run = (program: string, args: string[], cwd = folder): unknown =>
    execFileSync(program, args, { cwd, stdio: ["ignore", process.stderr, process.stderr] });
  run("git", ["archive", "--output", join(folder, "source.tar"), revision], ".");
  run("tar", ["-xf", "source.tar"]);
  run("npm", ["ci", "--no-audit", "--no-fund"]);
}

/** `against` is a built checkout of an earlier release, or a git revision to make one from. */
export async function dashboard(rig: Rig, against: string | undefined): Promise<Figure[]> {
  if (against === undefined) throw new Error("The dashboard is compared with an earlier release: give --against");
  const made = existsSync(against) ? undefined : mkdtempSync(join(tmpdir(), "holdshort-earlier-"));
  try {
    if (made) build(against, made);
    const [ours, earlier] = [await rig.install(), await rig.install(made ?? resolve(against))];
    for (const { server, settle } of [ours, earlier]) await seedReviews(server.url).then(settle);
    const [now, before] = await timeQueues(rig.rounds, ours.server.url, earlier.server.url);
    await Promise.all([ours.stop(), earlier.stop()]);
    const figure = (id: keyof typeof now, title: string, atLeast: number): Figure => ({
      id,
      title: `${title}, against the earlier release`,
      ratios: divided(before[id], now[id]),
      detail: `${typical(now[id], "ms")} against ${typical(before[id], "ms")}`,
      must: { atLeast },
    });
    return [
      figure("next_review", "from j to the next review's evidence", 2),
      figure("first_load", "the queue's first load", 1.5),
    ];
  } finally {
    if (made) rmSync(made, { recursive: true, force: true });
  }
}
