import { type Contract, declaresStages } from "../contracts/contract.ts";
import { getOwn, isJsonObject, type JsonObject } from "../json/json.ts";
import { type Checklist, POINTS, type PointId } from "../protocol/checklist.ts";
import { ANCHORS } from "../protocol/handoff.ts";
import type { StepStatus } from "../protocol/session.ts";
import { judgeDataflow, judgeDeclaredInputs, judgeDeclaredTypes } from "./definition.ts";
import { laterStageNeeding } from "./flow.ts";
import { ObservedTypes } from "./observed-types.ts";
import { type FieldPath, quoteField } from "./shape.ts";
import { type Source, Tally } from "./tally.ts";

export interface SeenStep {
  agent: string;
  status: StepStatus;
  step_index?: number;
  reviewed: boolean;
  source: Source;
}

/** One session, as far as it is known. */
export interface SeenSession {
  contract: Contract | undefined;
  steps: SeenStep[];
  completed: boolean;
  /** The outside systems in which it has an id, where that is known. */
  systems: Set<string> | undefined;
}

const SUMMARIES: Record<PointId, [holds: string, unseen: string]> = {
  shared_schema: ["No field's type differs between agents or their schemas.", "No field was seen from two agents."],
  input_validated: [
    "Every stage declares its input, and none ran without it.",
    "Without a pipeline's stages, nothing says what each agent needs.",
  ],
  anchors: ["Every handoff had all three, or was an id that resolved.", "No handoff was seen."],
  steps_logged: ["Every step names its agent and has a status.", "No step was seen."],
  failures_reviewed: ["Every failed step was retried or reached a review.", "No failed step was seen."],
  external_ids: ["Every outside system in use has its id mapped.", "No use of an outside system was seen."],
  stages_fit: ["Every required field is written on every path to its stage.", "There are no stages to judge."],
};

/** The rules of the seven points. Logs and stored histories are both told to it in these terms. */
export class Judge {
  readonly points = Object.fromEntries(POINTS.map(({ id }) => [id, new Tally()])) as Record<PointId, Tally>;
  readonly types = new ObservedTypes(this.points.shared_schema);
  private sessions = 0;

  pipeline(contract: Contract, source: Source = {}): void {
    if (!declaresStages(contract)) return;
    judgeDeclaredTypes(contract, this.points.shared_schema, source);
    judgeDeclaredInputs(contract, this.points.input_validated, source);
    judgeDataflow(contract, this.points.stages_fit, source);
  }

  /** `lacked` is what the raw object was without, before anything was restored. */
  handoff({ from, to }: { from?: string; to?: string }, lacked: string[], source: Source): void {
    const missing = ANCHORS.filter((anchor) => lacked.some((path) => `${anchor}/`.startsWith(`${path}/`)));
    const between = `${from ? ` from ${from}` : ""}${to ? ` to ${to}` : ""}`;
    if (missing.length === 0) this.points.anchors.confirm();
    else this.points.anchors.fail(`The handoff${between} lacks ${missing.join(", ")}`, source);
  }

  dropped(contract: Contract | undefined, agent: string, path: FieldPath, source: Source): void {
    const tally = this.points.input_validated;
    const loss = `${agent} dropped ${quoteField(path)}`;
    const needing = contract && laterStageNeeding(contract, agent, path);
    if (needing) tally.fail(`${loss}, which ${needing.name} requires`, source);
    else if (!declaresStages(contract))
      tally.doubt(`${loss}; only a pipeline's stages can tell whether a later agent needs it`, source);
  }

  session(session: SeenSession): void {
    this.sessions += 1;
    session.steps.forEach((step, at) => {
      this.points.steps_logged.confirm();
      if (step.status === "failed") this.failure(session, step, at);
      if (step.status === "passed") this.mapping(session, step, at);
    });
    if (session.systems?.size) this.points.external_ids.confirm();
  }

  conclude(): Checklist {
    const points = POINTS.map((point) => ({ ...point, ...this.points[point.id].conclude(...SUMMARIES[point.id]) }));
    return { points, sessions: this.sessions };
  }

  private failure({ contract, steps, completed }: SeenSession, failed: SeenStep, at: number): void {
    const tally = this.points.failures_reviewed;
    const { agent, source, step_index } = failed;
    if (failed.reviewed || steps.findLastIndex((step) => step.agent === agent) > at) {
      tally.confirm();
      return;
    }
    const fork = contract?.stages.get(agent)?.fork;
    const alongside = (step: SeenStep): boolean =>
      (fork !== undefined && contract?.stages.get(step.agent)?.fork === fork) ||
      (step_index !== undefined && step.step_index === step_index);
    const onward = steps.find((step, place) => place > at && step.status !== "skipped" && !alongside(step));
    const unseen = "with no retry or review";
    if (onward) tally.fail(`${agent} failed, and the run went on to ${onward.agent} ${unseen}`, source);
    else if (completed) tally.fail(`${agent} failed, and the run completed ${unseen}`, source);
    else tally.doubt(`${agent} failed, and neither a retry nor a review is recorded yet`, source);
  }

  private mapping({ contract, steps, systems, completed }: SeenSession, { agent, source }: SeenStep, at: number): void {
    const tally = this.points.external_ids;
    const stage = contract?.stages.get(agent);
    const ofFork = stage?.fork === undefined ? [] : (contract?.stages.get(stage.fork)?.definition.systems ?? []);
    for (const system of [...(stage?.definition.systems ?? []), ...ofFork]) {
      const uses = `${agent} uses ${system}`;
      if (!systems) tally.doubt(`${uses}, and the log has no external_ids to show whether its id is mapped`, source);
      else if (systems.has(system)) tally.confirm();
      else if (completed || at < steps.length - 1)
        tally.fail(`${uses}, but the session has no id mapped for it`, source);
      else tally.doubt(`${uses}, and has not mapped its id yet`, source);
    }
  }
}

/** The fields of `before` that `after` is without, at any depth of objects. */
export function* fieldsDropped(before: JsonObject, after: JsonObject, parent: FieldPath = []): Generator<FieldPath> {
  for (const [key, old] of Object.entries(before)) {
    const value = getOwn(after, key);
    if (value === undefined) yield [...parent, key];
    else if (value !== old && isJsonObject(old) && isJsonObject(value))
      yield* fieldsDropped(old, value, [...parent, key]);
  }
}
