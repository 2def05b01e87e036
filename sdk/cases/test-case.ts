import { getOwn } from "../../core/json/json.ts";
import { movedPath, patchedLoosely } from "../../core/json/loose-patch.ts";
import type { Patch } from "../../core/json/patch.ts";
import type { Case, Expectation } from "../../core/protocol/reviews/case.ts";
import { ReplayError } from "../errors.ts";
import type { Blueprint } from "../pipeline/blueprint.ts";
import { asJson, type RerunOptions } from "../replay/rerun.ts";
import { Runner } from "./runner.ts";
import { judgeTrial, type Trial, type Verdict } from "./trial.ts";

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
  const runner = new Runner(blueprint, options);

  async function trialOf(expectation: Expectation): Promise<Trial> {
    const { source, after_lead_up } = expectation;
    const steps = expectation.steps.map((place) => {
      const step = saved.steps[place];
      if (!step) throw new ReplayError(`The case expects something of its step ${place}, which it lacks`);
      return step;
    });
    const lead = after_lead_up ? await runner.leadUp(saved.lead_up, steps.length > 0) : undefined;
    const stages = steps.map(({ stage }) => stage);
    if (stages.length === 0 && !lead?.earlier.length && !lead?.halt)
      throw new ReplayError("The case expects something of no step");
    const ran = lead?.halt
      ? []
      : await runner.together(steps.map((step) => ({ ...step, payload: lead?.payload ?? step.payload })));
    const about = { stages, source, after: lead?.earlier.map(({ step }) => step.stage) };
    const problem = lead?.halt ?? (typeof ran === "string" ? ran : undefined);
    if (problem !== undefined || typeof ran === "string") return { ...about, verdict: "unjudged", problem, values: [] };
    return { ...about, ...judgeTrial(blueprint, expectation, ran, lead) };
  }

  const parts: { verdict: Verdict; trials: Trial[] }[] = [];
  for (const { any_of } of saved.expect) {
    const made: Trial[] = [];
    for (const expectation of any_of) if (made.at(-1)?.verdict !== "passed") made.push(await trialOf(expectation));
    const met = made.find(({ verdict }) => verdict === "passed") ?? made.find(({ on_masks }) => on_masks === "passed");
    // Where none passes, the likeliest stage has the last word.
    const trials = met ? [met] : made;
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
    lead_up: saved.lead_up.map((stop, place) => ({
      ...stop,
      // A later stop holds only some keys, and what the migration adds is there since the first.
      payload: patchedLoosely(stop.payload, place === 0 ? patch : patch.filter(({ op }) => op === "move")),
      steps: stop.steps.map((step) => ({ ...step, stage: renamed(step.stage) })),
    })),
  };
}
