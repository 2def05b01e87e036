import type { Contract, Stage } from "../contracts/contract.ts";
import { isUndeclared, pathTo, reach, supplyAt, supplyAtStart, supplyBy, withBranches, workersOf } from "./flow.ts";
import { type FieldPath, quoteField, requiredPaths, type Shape, shapeOf } from "./shape.ts";
import type { Source, Tally } from "./tally.ts";

/** Follows each required field from the start, over every choice and loop, to the stages that require it. */
export function judgeDataflow(contract: Contract, tally: Tally, source: Source): void {
  const reachable = reach(contract, [contract.first]);
  tally.confirm();
  for (const stage of contract.stages.values()) {
    if (!reachable.has(stage.fork ?? stage.name)) {
      tally.doubt(`No path leads to ${stage.name}`, source);
      continue;
    }
    const reported: FieldPath[] = [];
    for (const path of requiredPaths(shapeOf(stage.definition.input))) {
      if (reported.some((parent) => parent.every((key, at) => path[at] === key))) continue;
      if (!judgeField(contract, stage, path, tally, source)) reported.push(path);
    }
  }
}

function judgeField(contract: Contract, stage: Stage, path: FieldPath, tally: Tally, source: Source): boolean {
  const atStart = supplyAtStart(contract, path);
  if (atStart === "always") return true;
  const target = stage.fork ?? stage.name;
  const needs = `${stage.name} requires ${quoteField(path)}`;

  const without = reach(contract, [contract.first], (name) => supplyAt(contract, name, path) === "never");
  if (atStart === "never" && without.has(target)) {
    const names = pathTo(without, target).map((name) =>
      name !== target && supplyAt(contract, name, path) !== "never" ? `${name} (denied)` : name,
    );
    const route = [...names, ...(stage.fork === undefined ? [] : [stage.name])].join(" → ");
    const sibling = workersOf(contract, target).find((other) => other !== stage && supplyBy(other, path) === "always");
    const hint = sibling && stage.fork ? `; ${sibling.name} does, but runs in parallel with it` : "";
    tally.fail(`${needs}, which no stage writes on the path ${route}${hint}`, source);
    return false;
  }

  const unsure = reach(contract, [contract.first], (name) => supplyAt(contract, name, path) !== "always");
  if (!unsure.has(target)) return true;
  const earlier = pathTo(unsure, target).slice(0, -1);
  const denied = earlier.find((name) => supplyAt(contract, name, path) === "always");
  const writer = earlier
    .flatMap((name) => workersOf(contract, name))
    .findLast((one) => supplyBy(one, path) === "perhaps");
  tally.doubt(`${needs}, which ${denied ? `${denied} does not write if it is denied` : whyUnsure(writer)}`, source);
  return false;
}

function whyUnsure(writer: Stage | undefined): string {
  if (!writer) return "is optional at the start";
  const reason = isUndeclared(writer) ? "it declares no output fields and no writes" : "its output does not require it";
  return `${writer.name} may or may not write: ${reason}`;
}

/** Compares the type that each schema gives a field with the type that the stages which get that value expect. */
export function judgeDeclaredTypes(contract: Contract, tally: Tally, source: Source): void {
  const compare = (from: string, key: string, given: Shape, starts: string[]): void => {
    const readers = reach(contract, starts, (name) => supplyAt(contract, name, [key]) !== "always");
    for (const reader of [...readers.keys()].flatMap((name) => withBranches(contract, name))) {
      const wanted = shapeOf(reader.definition.input).fields.get(key);
      if (!wanted) continue;
      if (given.types && wanted.types) tally.confirm();
      for (const [path, gives, wants] of clashes(given, wanted, [key])) {
        tally.fail(`${quoteField(path)} is ${gives} in ${from}, but ${wants} in the input of ${reader.name}`, source);
      }
    }
  };
  for (const [key, given] of shapeOf(contract.definition.input).fields) {
    compare("the pipeline's input", key, given, [contract.first]);
  }
  for (const stage of contract.stages.values()) {
    const next = contract.stages.get(stage.fork ?? stage.name)?.next ?? [];
    for (const [key, given] of shapeOf(stage.definition.output).fields) {
      compare(`the output of ${stage.name}`, key, asStored(contract, key, given), next);
    }
    for (const [key, given] of shapeOf(stage.definition.input).fields) {
      const untouched = supplyAt(contract, stage.fork ?? stage.name, [key]) === "never";
      if (untouched && stage.name === contract.first) compare(`the input of ${stage.name}`, key, given, next);
    }
  }
}

/** These reducers take one item as well as a list, and always leave a list. */
function asStored(contract: Contract, key: string, given: Shape): Shape {
  const makesList = ["append", "union", "merge_by_id"].includes(contract.reducers.get(key) ?? "replace");
  if (!makesList || given.types?.includes("array")) return given;
  return { types: ["array"], fields: new Map(), required: new Set(), listed: false, items: given };
}

function* clashes(given: Shape, wanted: Shape, path: FieldPath): Generator<[FieldPath, string, string]> {
  if (given.types && wanted.types) {
    const values = given.types.length > 1 ? given.types.filter((type) => type !== "null") : given.types;
    if (!values.some((type) => wanted.types?.includes(type))) {
      yield [path, given.types.join(" or "), wanted.types.join(" or ")];
      return;
    }
  }
  if (given.items && wanted.items) yield* clashes(given.items, wanted.items, [...path, "*"]);
  for (const [key, field] of given.fields) {
    const other = wanted.fields.get(key);
    if (other) yield* clashes(field, other, [...path, key]);
  }
}

export function judgeDeclaredInputs(contract: Contract, tally: Tally, source: Source): void {
  for (const { name, definition, fork, branches } of contract.stages.values()) {
    if (branches.length > 0) continue;
    const ofFork = fork === undefined ? undefined : contract.stages.get(fork)?.definition.input;
    const ofStart = (fork ?? name) === contract.first ? contract.definition.input : undefined;
    if ((definition.input ?? ofFork ?? ofStart) !== undefined) tally.confirm();
    else tally.doubt(`${name} declares no input, so only the envelope is checked before it runs`, source);
  }
}
