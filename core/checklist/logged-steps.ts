import type { Contract } from "../contracts/contract.ts";
import type { Judge, SeenStep } from "./judge.ts";
import type { LoggedHandoff } from "./log.ts";
import type { Source } from "./tally.ts";

/** A session's steps, put together from handoffs that each repeat the step_log or tell of one step. */
export class LoggedSteps {
  steps: SeenStep[] = [];
  private readonly judge: Judge;
  /** Steps that a later step_log was without. A parallel branch's step comes back at the merge. */
  private readonly lost = new Map<SeenStep, Source>();
  /** A handoff with an empty step_log, which is right only before the first agent. */
  private empty: Source | undefined;

  constructor(judge: Judge) {
    this.judge = judge;
  }

  /** Gives the steps that are new, or "earlier" for a handoff that was overtaken by one already read. */
  add(handoff: LoggedHandoff, repaired: boolean): SeenStep[] | "earlier" {
    const fresh = handoff.shape === "single_step" ? this.addOne(handoff) : this.addLog(handoff, repaired);
    if (fresh === "earlier") return fresh;
    if (repaired || handoff.reviewed) for (const step of this.steps) step.reviewed = true;
    if (fresh.length > 0 || handoff.faults.length > 0) this.empty = undefined;
    return fresh;
  }

  /** Whether the last two steps ran side by side. */
  forked(contract: Contract | undefined): boolean {
    const [a, b] = [this.steps.at(-2), this.steps.at(-1)];
    if (!a || !b || a.agent === b.agent) return false;
    const fork = contract?.stages.get(a.agent)?.fork;
    if (fork !== undefined) return fork === contract?.stages.get(b.agent)?.fork;
    return a.step_index !== undefined && a.step_index === b.step_index;
  }

  finish(): void {
    const { steps_logged, failures_reviewed } = this.judge.points;
    if (this.empty) steps_logged.fail("The step_log is empty: no agent logged a step", this.empty);
    for (const [{ agent, status }, source] of this.lost) {
      steps_logged.fail(`The step_log lost the ${status} step of ${agent}`, source);
      if (status === "failed") failures_reviewed.fail(`${agent} failed, and its step_log was lost`, source);
    }
  }

  private addOne({ steps: [step] }: LoggedHandoff): SeenStep[] | "earlier" {
    if (!step) return [];
    if (step.step_index !== undefined) {
      if (this.steps.some((old) => isSame(old, step) && old.step_index === step.step_index)) return "earlier";
      const later = this.steps.findIndex((old) => (old.step_index ?? -1) > (step.step_index ?? 0));
      if (later >= 0) {
        this.steps.splice(later, 0, step);
        return "earlier";
      }
    }
    this.steps.push(step);
    return [step];
  }

  private addLog({ steps, faults, source, shape, status }: LoggedHandoff, repaired: boolean): SeenStep[] | "earlier" {
    const known = this.steps;
    const matched = new Set<SeenStep>();
    const fresh = steps.filter((step, at) => {
      const inPlace = known[at];
      const isMatch = (old: SeenStep): boolean => !matched.has(old) && isSame(old, step);
      const old = inPlace && isMatch(inPlace) ? inPlace : known.find(isMatch);
      if (old) matched.add(old);
      return !old;
    });
    const missing = known.filter((step) => !matched.has(step));
    const isPrefix =
      steps.length > 0 && fresh.length === 0 && known.slice(0, steps.length).every((old) => matched.has(old));
    if (isPrefix && missing.length > 0 && !repaired && faults.length === 0) return "earlier";

    for (const step of matched) this.lost.delete(step);
    if (repaired) this.steps = known.filter((step) => matched.has(step));
    // A step that could not be read, or a missing step_log, is a finding already.
    else if (faults.length === 0 || shape === "other") {
      const isSibling = (step: SeenStep): boolean =>
        matched.size > 0 && step.step_index !== undefined && fresh.some((one) => one.step_index === step.step_index);
      for (const step of missing) {
        const matters = shape === "envelope" || step.status === "failed";
        if (matters && !isSibling(step) && !this.lost.has(step)) this.lost.set(step, source);
      }
    }
    this.steps = [...this.steps, ...fresh];
    if (shape === "envelope" && faults.length === 0) {
      if (this.steps.length === 0 && status !== "running") this.empty = source;
      if (!repaired) this.findGaps(steps, new Set(fresh), source);
    }
    return fresh;
  }

  private findGaps(steps: SeenStep[], fresh: Set<SeenStep>, source: Source): void {
    steps.forEach((step, at) => {
      const before = steps[at - 1];
      if (!fresh.has(step) || before?.step_index === undefined || step.step_index === undefined) return;
      if (step.step_index <= before.step_index + 1) return;
      const jump = `from ${before.step_index} (${before.agent}) to ${step.step_index} (${step.agent})`;
      this.judge.points.steps_logged.fail(`step_index jumps ${jump}: an agent between them logged no step`, source);
    });
  }
}

function isSame(a: SeenStep, b: SeenStep): boolean {
  return a.agent === b.agent && a.status === b.status;
}
