import { masksIn } from "../../core/cases/checks.ts";
import { getOwn, type Json } from "../../core/json/json.ts";
import { movedPath, patchedLoosely } from "../../core/json/loose-patch.ts";
import type { Patch } from "../../core/json/patch.ts";
import type { Case, Expectation, RecordedStep } from "../../core/protocol/reviews/case.ts";
import { ReplayError } from "../errors.ts";
import { type Blueprint, runnableStages } from "../pipeline/blueprint.ts";
import { asJson, type RerunOptions, rerun } from "../replay/rerun.ts";
import { tripwire, type Use, withStandIns } from "./masks.ts";
import { judgeTrial, type Ran, type Trial, type Verdict } from "./trial.ts";

export interface CaseResult {
  review_id: string;
  verdict: Verdict;
  /** Why a case whose trials all passed still cannot be judged. */
  problem?: string;
  /** For each part of the repair, the trial that met it, or else all that were made. */
  trials: Trial[];
  not_tested: Case["not_tested"];
}

export async function testCase(blueprint: Blueprint, given: unknown, options: RerunOptions): Promise<CaseResult> {
  const saved = migrated(asJson<Case>(given), blueprint);
  const { review_id, pipeline, not_tested } = saved;
  if (pipeline !== null && pipeline !== blueprint.name)
    throw new ReplayError(`The case belongs to ${pipeline}, not to ${blueprint.name}`);
  const runs = new Map<number, Ran | string>();

  async function trialOf(expectation: Expectation): Promise<Trial> {
    const ran: Ran[] = [];
    for (const place of expectation.steps) {
      const step = saved.steps[place];
      if (!step) throw new ReplayError(`The case expects something of its step ${place}, which it lacks`);
      const run = runs.get(place) ?? (await runStep(blueprint, step, options));
      runs.set(place, run);
      if (typeof run === "string")
        return { stages: [step.stage], source: expectation.source, verdict: "unjudged", problem: run, values: [] };
      ran.push(run);
    }
    return judgeTrial(blueprint, expectation, ran);
  }

  const parts: { verdict: Verdict; trials: Trial[] }[] = [];
  for (const { any_of } of saved.expect) {
    const made: Trial[] = [];
    for (const expectation of any_of) if (made.at(-1)?.verdict !== "passed") made.push(await trialOf(expectation));
    const met = made.filter(({ verdict }) => verdict === "passed");
    // Where none passes, the likeliest stage has the last word.
    const trials = met.length > 0 ? met : made;
    parts.push({ verdict: trials[0]?.verdict ?? "unjudged", trials });
  }
  const trials = parts.flatMap((part) => part.trials);
  const verdict = (["failed", "unjudged"] as const).find((bad) => parts.some((part) => part.verdict === bad));
  const values = trials.flatMap((trial) => trial.values);
  if (verdict || values.length === 0 || values.some(({ result }) => result !== "masked"))
    return { review_id, verdict: verdict ?? "passed", trials, not_tested };
  const problem = `All that was corrected is masked: ${values.map(({ path }) => path).join(", ")}`;
  return { review_id, verdict: "unjudged", problem, trials, not_tested };
}

/** Gives why not, where the stage cannot be run. */
async function runStep(blueprint: Blueprint, step: RecordedStep, options: RerunOptions): Promise<Ran | string> {
  const stage = runnableStages(blueprint).find(({ name }) => name === step.stage);
  if (!stage) return `${blueprint.name} has no stage "${step.stage}". If it was renamed, say so in \`migrate.stages\``;
  const findArtifact = async (key: string) => step.artifacts.findLast((made) => made.key === key)?.artifact;
  const run = (code: typeof stage) => rerun(blueprint, code, step, { ...options, findArtifact });
  const uses = new Map<string, Use>();
  if (masksIn(step as Json).length === 0) return { ...(await run(stage)), step, uses };

  let hasRead = false;
  const ran = await run(
    withStandIns(stage, (mask) => {
      hasRead = true;
      return mask;
    }),
  );
  // A tripwire is no text, and would itself change the result. So it gets a run of its own, whose result is dropped.
  const note = (path: string) => (use: Use) => uses.get(path) === "inspected" || uses.set(path, use);
  if (hasRead) await run(withStandIns(stage, (mask, path) => tripwire(mask, note(path))));
  return { ...ran, step, uses };
}

/** A case of the version that this one migrates from is migrated as its session would be. */
function migrated(saved: Case, { migrate }: Blueprint): Case {
  if (migrate?.from !== saved.pipeline_version) return saved;
  const patch = asJson<Patch>(migrate.patch ?? []);
  const moved = (way: Expectation): Expectation =>
    way.source === "payload"
      ? { ...way, checks: way.checks.map((check) => ({ ...check, path: movedPath(check.path, patch) })) }
      : way;
  const renamed = (stage: string): string => getOwn(migrate.stages ?? {}, stage) ?? stage;
  return {
    ...saved,
    expect: saved.expect.map(({ any_of }) => ({
      any_of: any_of.map((way) => ({ ...moved(way), next: way.next && renamed(way.next) })),
    })),
    steps: saved.steps.map((step) => ({
      ...step,
      stage: renamed(step.stage),
      payload: patchedLoosely(step.payload, patch),
    })),
  };
}
