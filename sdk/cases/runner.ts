import { jsonIdentical } from "../../core/json/equal.ts";
import { getOwn, type JsonObject, setOwn } from "../../core/json/json.ts";
import type { RecordedStep, Stop } from "../../core/protocol/reviews/case.ts";
import type { Conflict } from "../../core/protocol/reviews/review.ts";
import type { StepError } from "../../core/protocol/session.ts";
import { combine } from "../../core/session/merge.ts";
import { type Blueprint, runnableStages } from "../pipeline/blueprint.ts";
import { type Rerun, type RerunOptions, reducersOf, rerun } from "../replay/rerun.ts";
import { type Use, watchingMasks } from "./masks.ts";

/** A step that has been run again, with what it made of masked values, by their paths. */
export interface Ran extends Rerun {
  step: RecordedStep;
  uses: Map<string, Use>;
}

/** What today's code makes of the lead-up. */
export interface Lead {
  earlier: Ran[];
  payload: JsonObject;
  /** Why it did not get to the end. */
  halt?: string;
}

/** Runs the steps of one case. No step runs twice on the same payload, so a stage that guesses gets one guess. */
export class Runner {
  readonly #blueprint: Blueprint;
  readonly #options: RerunOptions;
  readonly #done: Ran[] = [];

  constructor(blueprint: Blueprint, options: RerunOptions) {
    this.#blueprint = blueprint;
    this.#options = options;
  }

  /** Gives why not, where a stage is gone. */
  async together(steps: RecordedStep[]): Promise<Ran[] | string> {
    const ran: Ran[] = [];
    for (const step of steps) {
      const stage = runnableStages(this.#blueprint).find(({ name }) => name === step.stage);
      if (!stage)
        return `${this.#blueprint.name} has no stage "${step.stage}". If it was renamed, say so in \`migrate.stages\``;
      const findArtifact = async (key: string) => step.artifacts.findLast((made) => made.key === key)?.artifact;
      const options = { ...this.#options, findArtifact, answersStand: true };
      let run = this.#done.find((done) => isSameTry(done.step, step));
      if (!run) {
        run = { ...(await watchingMasks(stage, step, (code) => rerun(this.#blueprint, code, step, options))), step };
        this.#done.push(run);
      }
      ran.push(run);
    }
    return ran;
  }

  /** Each step gets what the one before now leaves. `goesOn`: the step under review is to get the result. */
  async leadUp(stops: Stop[], goesOn: boolean): Promise<Lead> {
    const lead: Lead = { earlier: [], payload: {} };
    for (const stop of stops.filter(({ steps }) => goesOn || steps.length > 0)) {
      const payload = { ...lead.payload, ...stop.payload };
      const ran = await this.together(stop.steps.map((step) => ({ ...step, payload })));
      if (typeof ran === "string") return { ...lead, halt: ran };
      lead.earlier.push(...ran);
      const halted = ran.map(whyHalted).find((finding) => finding !== undefined);
      if (halted) return { ...lead, halt: halted.problem };
      lead.payload = payloadAfter(this.#blueprint, payload, ran).payload;
    }
    return lead;
  }
}

function isSameTry(one: RecordedStep, other: RecordedStep): boolean {
  const isSameStep = one.session_id === other.session_id && one.seq === other.seq && one.stage === other.stage;
  return isSameStep && jsonIdentical(one.payload, other.payload);
}

/** What a stage leaves, or the branches of a merge. A key in conflict stays as it was. */
export function payloadAfter(blueprint: Blueprint, before: JsonObject, ran: Ran[]) {
  const payload = { ...before };
  const conflicts = new Map<string, Conflict["values"]>();
  for (const key of new Set(ran.flatMap(({ output }) => Object.keys(output)))) {
    const values = ran.flatMap(({ step, output }) =>
      Object.hasOwn(output, key) ? [{ agent: step.stage, value: output[key] }] : [],
    );
    const merged = combine(reducersOf(blueprint), key, getOwn(before, key), values);
    if (merged) setOwn(payload, key, merged.value ?? null);
    else conflicts.set(key, values);
  }
  return { payload, conflicts };
}

type Halt = { verdict: "failed" | "unjudged"; problem: string; error?: StepError };

export function whyHalted({ replayed: { status, error, questions = [] }, rehearsal }: Ran): Halt | undefined {
  if (status === "passed") return undefined;
  if (status === "failed") return { verdict: "failed", problem: `The stage failed: ${error?.message}`, error };
  if (status === "asked")
    return { verdict: "unjudged", problem: `It asks "${questions[0]}", and the case has no answer to that` };
  const missing = rehearsal.effects.find(({ result }) => result === "missing")?.name;
  const problem =
    missing === undefined
      ? "It delegates a task for which the case has no artifact"
      : `It reached the effect "${missing}", which was never recorded and was not performed. Give it a result with --effect '${missing}=JSON'`;
  return { verdict: "unjudged", problem };
}
