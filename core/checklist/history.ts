import type { Contract } from "../contracts/contract.ts";
import { parsePointer } from "../json/pointer.ts";
import type { Entry } from "../protocol/entry.ts";
import { listErrors } from "../refusal.ts";
import { dueStages, hasStages, isLive, type SessionState } from "../session/state.ts";
import { fieldsDropped, type Judge, type SeenStep } from "./judge.ts";
import type { Source } from "./tally.ts";
import type { SessionTrial } from "./trial.ts";

/** One entry of a stored history, with the checkpoints around it. */
export interface Turn {
  entry: Entry;
  before: SessionState | null;
  after: SessionState;
}

/** Tells the judge of one stored session. What a person repaired since still counts: the agent did it. */
export class HistoryReader {
  private readonly judge: Judge;
  private readonly steps: SeenStep[] = [];

  constructor(judge: Judge) {
    this.judge = judge;
  }

  add(turn: Turn, contract: Contract | undefined): void {
    const { entry, after } = turn;
    const [review] = entry.opens ?? [];
    const source = { session_id: after.session_id, ...(review && { review_id: review.review_id }) };
    if (entry.kind === "step") this.addStep(turn, contract, source);
    const handoff = "handoff" in entry ? entry.handoff : undefined;
    if (handoff) {
      const { agent: from, status } = after.step_log.at(-1) ?? {};
      this.judge.handoff({ from, to: handoff.to ?? undefined }, handoff.restored, source);
      for (const [root, ...path] of handoff.restored.map(parsePointer)) {
        if (root === "step_log") this.judge.points.steps_logged.fail(`A handoff after ${from} had no step_log`, source);
        if (from && status !== "failed" && root === "payload" && path.length > 0)
          this.judge.dropped(contract, from, path, source);
      }
    }
    for (const { agent, kind, title } of entry.opens ?? []) {
      const about = this.steps.findLast((step) => step.agent === agent) ?? this.steps.at(-1);
      if (about) about.reviewed = true;
      if (kind === "broken_handoff")
        this.judge.points.stages_fit.fail(`After ${agent ?? "the start"}: ${title}`, source);
    }
    // A person who edits or reverts a session has seen its failure.
    const last = this.steps.at(-1);
    if (last && (entry.kind === "edit" || entry.kind === "revert")) last.reviewed = true;
  }

  finish(head: SessionState, contract: Contract | undefined, systems: Set<string>): void {
    const completed = head.position.ended === "completed";
    // A session that was only a question has no steps to log.
    if (completed && head.step_log.length === 0 && !head.endsWhenIdle) {
      this.judge.points.steps_logged.fail("The session completed with an empty step_log", {
        session_id: head.session_id,
      });
    }
    this.judge.session({ contract, steps: this.steps, completed, systems });
  }

  private addStep({ entry, before, after }: Turn, contract: Contract | undefined, source: Source): void {
    if (entry.kind !== "step" || !before) return;
    const { judge } = this;
    const { actor: agent, status, step_index } = entry;
    this.steps.push({ agent, status, step_index, reviewed: false, source });
    // A step that is sent to its session's id is a bare id that the store resolved.
    judge.points.anchors.confirm();
    if (entry.violation) {
      const errors = listErrors(entry.error?.errors ?? []);
      judge.points.stages_fit.fail(`The output of ${agent} broke its contract: ${errors}`, source);
    }
    if (entry.effects?.length && !contract?.stages.get(agent)?.definition.systems) {
      const names = entry.effects.map((effect) => effect.name).join(", ");
      judge.points.external_ids.doubt(`${agent} has outside effects (${names}), but declares no systems`, source);
    }
    const scope = JSON.stringify([after.pipeline ?? after.user_context.originating_task, after.pipeline_version]);
    const payload = { ...after.payload, ...entry.result?.output };
    if (this.steps.length === 1) {
      judge.types.add({ scope, agent: "the start", before: {}, after: before.payload, contract, source });
    }
    judge.types.add({ scope, agent, before: before.payload, after: payload, contract, source });
    for (const path of fieldsDropped(before.payload, payload)) judge.dropped(contract, agent, path, source);
    for (const key of entry.result?.removed ?? []) judge.dropped(contract, agent, [key], source);
  }
}

/** Leaves out what was already wrong, or was taken back, on the session's own version. */
export function tryTurn(trial: SessionTrial, { entry, before, after }: Turn, head: SessionState): void {
  if (head.traced || after.pipeline_version !== head.pipeline_version || !isLive(head, entry.seq)) return;
  const source = { session_id: head.session_id };
  const broken = (state: SessionState): boolean => state.reviews.some(({ kind }) => kind === "broken_handoff");
  const discarded = head.step_log.some((step) => step.seq === entry.seq && step.discarded);
  if (entry.kind === "start" && !head.hasRecords) trial.start(after.payload, source);
  if (entry.kind === "step" && entry.status === "passed" && before && !discarded) {
    // A handoff may tell of several steps at once, and shows only the payload after the last.
    const seen = entry.patch?.length || entry.result || !("handoff" in entry && entry.handoff);
    if (seen && !broken(after)) {
      trial.input(entry.actor, before.payload, source);
      trial.output(entry.actor, before.payload, { ...after.payload, ...entry.result?.output }, source);
      trial.onward(entry.actor, after.payload, source);
    }
  }
  if (entry.seq === head.seq && head.position.ended === null && !broken(head)) {
    trial.standing(hasStages(head) ? dueStages(head) : null, head.payload, source);
  }
}
