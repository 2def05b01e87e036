import { canonicalJson } from "../json/equal.ts";
import { isWithin } from "../json/pointer.ts";
import { BUDGET_MEASURES, END } from "../protocol/constants.ts";
import type { GateDefinition, PipelineDefinition, StageDefinition } from "../protocol/pipeline.ts";
import { nextOf } from "./contract.ts";

/** Each way in which a version may let something run that people would have been asked about before it. */
export function loosenings(before: PipelineDefinition, after: PipelineDefinition): string[] {
  const gates = gatesOf(after);
  const renamed = new Map(Object.entries(after.migrate?.stages ?? {}));
  const nameNow = (stage: string): string => renamed.get(stage) ?? stage;
  const waysRound = (stage: string): string[] => {
    const [open, openNow] = [reachedWithout(before, stage), reachedWithout(after, nameNow(stage))];
    const freed = [...reachedWithout(before)].filter(
      (one) => one !== stage && !open.has(one) && openNow.has(nameNow(one)),
    );
    const names = freed.map((one) => (one === END ? "the end" : one));
    return names.length > 0 ? [`can be gone round to reach ${names.join(", ")}`] : [];
  };
  const ofGates = [...gatesOf(before)].flatMap(([stage, old]) => {
    const gate = gates.get(nameNow(stage));
    const ways = gate ? [...waysLooser(old, gate), ...waysRound(stage)] : ["is gone"];
    return ways.map((way) => `the gate ${old.at} ${stage} ${way}`);
  });
  const ofBudget = BUDGET_MEASURES.flatMap((measure) => {
    const [old, now] = [before.budget?.[measure], after.budget?.[measure]];
    if (old === undefined || (now !== undefined && now <= old)) return [];
    return `the budget of ${measure} ${now === undefined ? "is gone" : `is raised from ${old} to ${now}`}`;
  });
  return [...(before.four_eyes && !after.four_eyes ? ["four eyes is off"] : []), ...ofGates, ...ofBudget];
}

function gatesOf({ stages }: PipelineDefinition): Map<string, GateDefinition> {
  const all = stages.flatMap((stage) => [stage, ...(stage.parallel ?? [])]);
  return new Map(
    all.flatMap((stage) => {
      const gate = gateOn(stage);
      return gate ? [[stage.name, gate]] : [];
    }),
  );
}

function gateOn({ hold }: StageDefinition): GateDefinition | undefined {
  return typeof hold === "string" ? { at: hold } : hold;
}

/** The stages, and the end, that a run can come to without passing the gate of the stage `gated`. */
function reachedWithout({ stages }: PipelineDefinition, gated?: string): Set<string> {
  const places = new Map(stages.map(({ name }, index) => [name, index]));
  const reached = new Set([stages[0]?.name ?? END]);
  for (const name of reached) {
    const index = places.get(name) ?? -1;
    const stage = stages[index];
    if (!stage || (name === gated && gateOn(stage)?.at === "before")) continue;
    const branches = stage.parallel?.map((branch) => branch.name) ?? [];
    const isStopped = [name, ...branches].some((one) => one === gated);
    const onward = isStopped ? [] : nextOf(stage, stages[index + 1]?.name ?? END);
    const onDenial = name === gated ? [] : (gateOn(stage)?.on_deny ?? []);
    for (const one of branches.concat(onward, onDenial)) reached.add(one);
  }
  return reached;
}

function waysLooser(old: GateDefinition, gate: GateDefinition): string[] {
  const passesAfter = ({ default: action = "reject", deadline_ms = Infinity }: GateDefinition): number =>
    action === "reject" ? Infinity : deadline_ms;
  const passesSooner =
    passesAfter(gate) < passesAfter(old) || (gate.default === "approve" && old.default !== "approve");
  const isConditional = gate.when !== undefined && gate.when !== true;
  const shown = ({ show }: GateDefinition): string[] =>
    show?.map((one) => (typeof one === "string" ? one : one.path)) ?? [""];
  const reachesFurther = (paths: string[], limits: string[]): boolean =>
    paths.some((path) => !limits.some((limit) => isWithin(path, limit)));
  return [
    old.at === "before" && gate.at === "after" && "now comes after the stage has run",
    // Whether one schema takes all that another does cannot be worked out in general.
    isConditional && canonicalJson(gate.when) !== canonicalJson(old.when ?? true) && "has another condition",
    isConditional && gate.if_missing === "pass" && old.if_missing !== "pass" && "passes where a field is missing",
    passesSooner && `will ${gate.default} by itself at a new deadline`,
    gate.show && reachesFurther(shown(old), shown(gate)) && "may show fewer fields",
    reachesFurther(gate.editable ?? [""], old.editable ?? [""]) && "lets more be edited",
    old.reserved && !(gate.reserved && gate.team === old.team) && `is no longer reserved for ${old.team}`,
    old.reserved &&
      gate.escalate_to &&
      gate.escalate_to !== old.escalate_to &&
      `passes to ${gate.escalate_to} once overdue`,
  ].filter((way) => typeof way === "string");
}
