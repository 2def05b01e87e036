import type { JsonObject } from "../json/json.ts";
import type { GateDefinition, StageDefinition } from "../protocol/pipeline.ts";
import { compileCondition, type Judgement } from "./condition.ts";
import { pathsNamed } from "./schema-parts.ts";

export interface ShownField {
  path: string;
  label?: string;
}

export interface Gate extends GateDefinition {
  judge(payload: JsonObject): Judgement;
  /** The fields that `when` and the stage's `input` name. */
  named: string[];
  shown: ShownField[] | undefined;
  /** What a yes is bound to: every field that the gate shows or tests, or without any, the whole payload. */
  covers: string[];
}

/** A pointer in braces, in a gate's title. */
export const TITLE_POINTER = /\{((?:\/(?:[^{}~/]|~[01])*)+)\}/g;

export function compileGate(gate: GateDefinition, { input }: StageDefinition): Gate {
  const judge = compileCondition(gate.when ?? true, gate.if_missing === "pass");
  const named = [...new Set([...pathsNamed(gate.when), ...pathsNamed(input)])];
  const shown = gate.show?.map((field) => (typeof field === "string" ? { path: field } : field));
  const onCard = shown?.map(({ path }) => path) ?? (named.length > 0 ? named : [""]);
  const inTitle = [...(gate.title ?? "").matchAll(TITLE_POINTER)].map(([, path = ""]) => path);
  return { ...gate, judge, named, shown, covers: [...new Set([...onCard, ...named, ...inTitle])] };
}
