import { canonicalJson } from "../json/equal.ts";
import { isWithin } from "../json/pointer.ts";
import type { GateDefinition, PipelineDefinition } from "../protocol/pipeline.ts";

/** Each way in which a version may let something run that people would have been asked about before it. */
export function loosenings(before: PipelineDefinition, after: PipelineDefinition): string[] {
  const gates = gatesOf(after);
  const renamed = new Map(Object.entries(after.migrate?.stages ?? {}));
  const ofGates = [...gatesOf(before)].flatMap(([stage, old]) => {
    const gate = gates.get(renamed.get(stage) ?? stage);
    const ways = gate ? waysLooser(old, gate) : ["is gone"];
    return ways.map((way) => `the gate ${old.at} ${stage} ${way}`);
  });
  return before.four_eyes && !after.four_eyes ? ["four eyes is off", ...ofGates] : ofGates;
}

function gatesOf({ stages }: PipelineDefinition): Map<string, GateDefinition> {
  const all = stages.flatMap((stage) => [stage, ...(stage.parallel ?? [])]);
  return new Map(
    all.flatMap(({ name, hold }) => (hold ? [[name, typeof hold === "string" ? { at: hold } : hold]] : [])),
  );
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
  ].filter((way) => typeof way === "string");
}
