import type { Contract } from "../contracts/contract.ts";
import { jsonEqual } from "../json/equal.ts";
import { getOwn, type JsonObject } from "../json/json.ts";
import { DEFAULT_LIMITS } from "../limits.ts";
import { listErrors } from "../refusal.ts";
import { fieldsDropped, type Judge, type SeenStep } from "./judge.ts";
import type { LoggedHandoff } from "./log.ts";
import { LoggedSteps } from "./logged-steps.ts";
import { quoteField } from "./shape.ts";
import { SessionTrial } from "./trial.ts";

/** Follows one session through the handoffs of a log. */
export class LoggedSession {
  private readonly judge: Judge;
  private readonly given: Contract[];
  private readonly log: LoggedSteps;
  private readonly trials = new Map<Contract, SessionTrial>();
  private readonly tried = new Set<Contract>();
  /** The version that it ran on, or the nearest that was given. */
  private contract: Contract | undefined;
  private last: LoggedHandoff | undefined;
  /** The last raw payload, and the payload as a store would hold it, where leaving a key out deletes nothing. */
  private raw: JsonObject | undefined;
  private stored: JsonObject | undefined;
  private systems: Set<string> | undefined;

  constructor(judge: Judge, given: Contract[]) {
    this.judge = judge;
    this.given = given;
    this.log = new LoggedSteps(judge);
  }

  add(handoff: LoggedHandoff): void {
    const { last } = this;
    const migrated = Boolean(last?.version && handoff.version && last.version !== handoff.version);
    const repaired = migrated || (handoff.epoch !== undefined && handoff.epoch !== (last?.epoch ?? "0"));
    if (handoff.systems) this.systems = new Set([...(this.systems ?? []), ...handoff.systems]);
    const fresh = this.log.add(handoff, repaired);
    if (fresh === "earlier") return;
    if (repaired) this.raw = this.stored = undefined;
    if (migrated || this.trials.size === 0) this.choosePipelines(handoff);
    this.last = handoff;
    if (handoff.payload || fresh.length > 0) this.addPayload(handoff, fresh);
  }

  /** Gives the pipelines that it was tried on. */
  finish(): Set<Contract> {
    const { contract, systems } = this;
    this.log.finish();
    this.judge.session({ contract, systems, steps: this.log.steps, completed: this.last?.status === "completed" });
    return this.tried;
  }

  private choosePipelines({ pipeline, version }: LoggedHandoff): void {
    const ran = (stage: string): boolean => this.log.steps.some(({ agent }) => agent === stage);
    const related = this.given.filter(({ name, stages, definition }) => {
      if (pipeline && name) return pipeline === name;
      return [...stages.keys(), ...Object.keys(definition.migrate?.stages ?? {})].some(ran);
    });
    const isOwn = (contract: Contract): boolean => contract.version === version;
    const migrates = ({ definition: { migrate } }: Contract): boolean =>
      migrate !== undefined && (version === undefined || migrate.from === version);
    const newest = related.at(-1);
    const takesAsIs =
      newest && !migrates(newest) && (!newest.definition.migrate || !newest.version) ? newest : undefined;
    this.contract = related.find(isOwn) ?? takesAsIs;
    this.trials.clear();
    for (const contract of related.filter((one) => isOwn(one) || migrates(one) || one === takesAsIs)) {
      const had = (stage: string): boolean => isOwn(contract) || ran(stage);
      const tally = this.judge.points.stages_fit;
      const setting = { contract, migrates: migrates(contract), had, tally, limits: DEFAULT_LIMITS };
      this.trials.set(contract, new SessionTrial(setting));
      this.tried.add(contract);
    }
  }

  private addPayload(handoff: LoggedHandoff, fresh: SeenStep[]): void {
    const { judge, contract, raw, stored } = this;
    const { source, payload = {} } = handoff;
    const step = fresh.at(-1);
    const after = { ...stored, ...payload };
    const agent = step?.agent ?? (this.log.steps.length === 0 ? "the start" : "an agent that logged no step");
    const scope = JSON.stringify([handoff.pipeline ?? handoff.task, handoff.version]);
    judge.types.add({ scope, agent, before: stored ?? {}, after: payload, contract, source });

    const passedOnBy = this.log.steps.at(-1);
    // Parallel branches do not see each other's fields, and a failed step has no payload to answer for.
    if (raw && passedOnBy && step?.status !== "failed" && !this.log.forked(contract)) {
      for (const path of fieldsDropped(raw, payload)) judge.dropped(contract, passedOnBy.agent, path, source);
      this.findRespelled(raw, payload, agent, handoff);
    }
    if (stored && !step && handoff.shape === "envelope" && handoff.faults.length === 0 && !handoff.reviewed) {
      const changed = Object.keys(payload).find((key) => !jsonEqual(getOwn(stored, key), getOwn(payload, key)));
      const after = passedOnBy ? ` after ${passedOnBy.agent}` : "";
      if (changed !== undefined && passedOnBy) {
        judge.points.steps_logged.fail(`${quoteField([changed])} changed${after}, but no step was logged`, source);
      }
    }
    for (const [tried, trial] of this.trials) {
      const [first] = fresh;
      if (stored && first && first.status !== "skipped") {
        const errors = trial.input(first.agent, stored, source);
        if (errors.length > 0 && tried.version === handoff.version) {
          judge.points.input_validated.fail(`${first.agent} ran although ${listErrors(errors)}`, source);
        }
      }
      if (step?.status !== "passed") continue;
      trial.output(step.agent, fresh.length === 1 ? stored : undefined, after, source);
      trial.onward(step.agent, after, source);
      if (handoff.to) trial.input(handoff.to, after, source);
    }
    this.stored = after;
    if (step?.status !== "failed") this.raw = this.log.forked(contract) ? { ...raw, ...payload } : payload;
  }

  /** `companyName` in place of `company_name` is the mark of an agent with its own copy of the schema. */
  private findRespelled(before: JsonObject, after: JsonObject, agent: string, { source }: LoggedHandoff): void {
    const bare = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, "");
    const gone = new Map(Object.keys(before).flatMap((key) => (Object.hasOwn(after, key) ? [] : [[bare(key), key]])));
    for (const key of Object.keys(after)) {
      const old = Object.hasOwn(before, key) ? undefined : gone.get(bare(key));
      if (old === undefined) continue;
      const message = `${agent} writes ${quoteField([key])} where the agent before it wrote ${quoteField([old])}`;
      this.judge.points.shared_schema.fail(message, source);
    }
  }
}
