import { type Contract, declaresStages, type Stage } from "../contracts/contract.ts";
import { jsonEqual } from "../json/equal.ts";
import { getOwn, type JsonObject } from "../json/json.ts";
import type { Patch } from "../json/patch.ts";
import { parsePointer } from "../json/pointer.ts";
import type { Limits } from "../limits.ts";
import type { FieldError } from "../protocol/common.ts";
import { listErrors, Refusal } from "../refusal.ts";
import { patchPayload } from "../session/payload.ts";
import { reach, successorsOf, supplyBy, withBranches } from "./flow.ts";
import { shapeOf } from "./shape.ts";
import type { Source, Tally } from "./tally.ts";

export interface TrialSetting {
  contract: Contract;
  /** Whether the session is of the version that the contract's migration starts from. */
  migrates: boolean;
  /** Whether the recorded run had this stage. One that it lacked would have written fields that the record lacks. */
  had(stage: string): boolean;
  tally: Tally;
  limits: Limits;
}

/** Holds one recorded session's checkpoints to a version that it did not run on. Stages go by their recorded names. */
export class SessionTrial {
  tried = false;
  fits = true;
  private readonly setting: TrialSetting;
  private readonly patch: Patch;
  private readonly renames: Record<string, string>;
  private readonly reported = new Set<string>();

  constructor(setting: TrialSetting) {
    const migration = setting.migrates ? setting.contract.definition.migrate : undefined;
    this.setting = setting;
    this.patch = migration?.patch ?? [];
    this.renames = migration?.stages ?? {};
  }

  start(payload: JsonObject, source: Source): void {
    const errors = this.setting.contract.checkStart(this.migrated(payload));
    this.report("The first payload does not fit the pipeline's input", errors, source);
  }

  /** The payload that a stage was given. */
  input(agent: string, payload: JsonObject, source: Source): FieldError[] {
    const stage = this.stageOf(agent);
    return stage ? this.checkInput(stage, this.migrated(payload), source) : [];
  }

  /** A passed step. `before` is absent where only its result is known. */
  output(agent: string, before: JsonObject | undefined, after: JsonObject, source: Source): void {
    const stage = this.stageOf(agent);
    if (!stage) return;
    const [old, payload] = [before && this.migrated(before), this.migrated(after)];
    const own = Object.keys(after).filter((key) => before && !jsonEqual(getOwn(before, key), getOwn(after, key)));
    const moved = this.patch.filter((operation) => operation.op === "move").map(({ path }) => parsePointer(path)[0]);
    // What the migration adds was not written by this stage.
    const changed = Object.keys(payload).filter((key) => {
      return old && (own.includes(key) || moved.includes(key)) && !jsonEqual(getOwn(old, key), getOwn(payload, key));
    });
    const declared = shapeOf(stage.definition.output).fields;
    const output = Object.entries(payload).filter(([key]) => declared.has(key) || changed.includes(key));
    // A reducer leaves the combined value, which is not the output that the schema describes.
    const isCombined = (key: string): boolean =>
      Object.hasOwn(payload, key) && (this.setting.contract.reducers.get(key) ?? "replace") !== "replace";
    const errors = stage.checkOutput(Object.fromEntries(output)).filter((error) => !isCombined(keyOf(error)));
    this.report(`The recorded output of ${stage.name} does not fit`, errors, source);
    for (const key of changed.filter((name) => stage.definition.writes?.includes(name) === false)) {
      this.fail(`${stage.name} changed \`${key}\`, which is not among its writes`, source);
    }
  }

  /** The payload that a stage left, for the stage that now follows it, where there is no choice. */
  onward(agent: string, payload: JsonObject, source: Source): void {
    const { contract } = this.setting;
    const stage = this.stageOf(agent);
    const [next, ...others] = stage && stage.fork === undefined ? successorsOf(contract, stage) : [];
    if (next === undefined || others.length > 0) return;
    for (const reader of withBranches(contract, next)) this.checkInput(reader, this.migrated(payload), source);
  }

  /** An unfinished session, which would really be migrated. `due` is null where it has no stages. */
  standing(due: string[] | null, payload: JsonObject, source: Source): void {
    if ((due !== null) !== declaresStages(this.setting.contract)) {
      this.fail("An unfinished session cannot move between a version with stages and one without", source);
      return;
    }
    const migrated = this.apply(payload, this.patch);
    if (migrated instanceof Refusal) {
      this.report("The migration fails on an unfinished session", migrated.facts.errors ?? [], source);
      return;
    }
    for (const agent of due ?? []) {
      const stage = this.stageOf(agent);
      if (stage)
        this.report(`The recorded payload does not fit the input of ${stage.name}`, stage.checkInput(migrated), source);
      else
        this.fail(`An unfinished session is at ${agent}, which this version lacks: map it in migrate.stages`, source);
    }
  }

  private stageOf(agent: string): Stage | undefined {
    return this.setting.contract.stages.get(getOwn(this.renames, agent) ?? agent);
  }

  private checkInput(stage: Stage, payload: JsonObject, source: Source): FieldError[] {
    const errors = stage.checkInput(payload).filter((error) => !this.newStageWrites(stage, keyOf(error)));
    this.report(`The recorded payload does not fit the input of ${stage.name}`, errors, source);
    return errors;
  }

  private newStageWrites(reader: Stage, key: string): boolean {
    const { contract, had } = this.setting;
    return [...contract.stages.values()].some((stage) => {
      const names = [stage.name, ...Object.keys(this.renames).filter((old) => this.renames[old] === stage.name)];
      if (stage === reader || stage.branches.length > 0 || names.some(had)) return false;
      const leadsThere = (): boolean => reach(contract, successorsOf(contract, stage)).has(reader.fork ?? reader.name);
      return supplyBy(stage, [key]) !== "never" && leadsThere();
    });
  }

  /** An early checkpoint may not yet have the field that an operation is about. */
  private migrated(payload: JsonObject): JsonObject {
    return this.patch.reduce((current, operation) => {
      const next = this.apply(current, [operation]);
      return next instanceof Refusal ? current : next;
    }, payload);
  }

  private apply(payload: JsonObject, patch: Patch): JsonObject | Refusal {
    try {
      return patchPayload(payload, patch, this.setting.limits);
    } catch (error) {
      if (error instanceof Refusal && error.code === "patch_failed") return error;
      throw error;
    }
  }

  private report(what: string, errors: FieldError[], source: Source): void {
    this.tried = true;
    if (errors.length > 0) this.fail(`${what}: ${listErrors(errors)}`, source);
    else this.setting.tally.confirm();
  }

  private fail(message: string, source: Source): void {
    this.tried = true;
    this.fits = false;
    if (!this.reported.has(message)) this.setting.tally.fail(message, source);
    this.reported.add(message);
  }
}

function keyOf({ path }: FieldError): string {
  return parsePointer(path)[1] ?? "";
}
