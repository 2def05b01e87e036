import type { Contract, Stage } from "../contracts/contract.ts";
import { type FieldPath, requiredPaths, type Shape, shapeOf } from "./shape.ts";

export type Supply = "always" | "perhaps" | "never";

/** The stage and, for a fork, its branches. */
export function withBranches(contract: Contract, name: string): Stage[] {
  const stage = contract.stages.get(name);
  return stage ? [stage, ...stage.branches.flatMap((branch) => contract.stages.get(branch) ?? [])] : [];
}

/** The stages that do the work in its place. */
export function workersOf(contract: Contract, name: string): Stage[] {
  return withBranches(contract, name).filter((stage) => stage.branches.length === 0);
}

export function successorsOf(contract: Contract, stage: Stage): string[] {
  return contract.stages.get(stage.fork ?? stage.name)?.next ?? [];
}

export function isUndeclared({ definition }: Stage): boolean {
  return definition.writes === undefined && !shapeOf(definition.output).listed;
}

function supplyIn(shape: Shape, [key, ...rest]: FieldPath): Supply {
  if (key === undefined) return "always";
  const field = shape.fields.get(key);
  if (!field) return shape.listed ? "never" : "perhaps";
  const inner = supplyIn(field, rest);
  return inner === "always" && !shape.required.has(key) ? "perhaps" : inner;
}

export function supplyBy({ definition: { output, writes } }: Stage, path: FieldPath): Supply {
  const [key = ""] = path;
  const shape = shapeOf(output);
  if (writes && !writes.includes(key)) return "never";
  if (writes && !shape.fields.has(key)) return path.length === 1 ? "always" : "perhaps";
  return supplyIn(shape, path);
}

function best(supplies: Supply[]): Supply {
  if (supplies.includes("always")) return "always";
  return supplies.includes("perhaps") ? "perhaps" : "never";
}

/** Every branch of a fork runs, so one that writes the field is enough. */
export function supplyAt(contract: Contract, name: string, path: FieldPath): Supply {
  return best(workersOf(contract, name).map((stage) => supplyBy(stage, path)));
}

export function supplyAtStart(contract: Contract, path: FieldPath): Supply {
  const first = withBranches(contract, contract.first).map((stage) => stage.definition.input);
  const shapes = [contract.definition.input, ...first].map(shapeOf);
  return best(shapes.filter((shape) => shape.fields.has(path[0] ?? "")).map((shape) => supplyIn(shape, path)));
}

/** The stage that a no at this stage's gate leads to. */
function deniedTo(contract: Contract, name: string): string | undefined {
  const hold = contract.stages.get(name)?.definition.hold;
  const target = typeof hold === "object" ? hold.on_deny : undefined;
  return target !== undefined && contract.stages.has(target) ? target : undefined;
}

/**
 * Each stage that can be reached from `starts` through stages that `passes`, with the stage before it on a shortest path.
 * A denied stage writes nothing, so its denial always passes.
 */
export function reach(
  contract: Contract,
  starts: string[],
  passes: (name: string) => boolean = () => true,
): Map<string, string | null> {
  const cameFrom = new Map<string, string | null>(starts.map((name) => [name, null]));
  for (const name of cameFrom.keys()) {
    const onward = passes(name) ? (contract.stages.get(name)?.next ?? []) : [];
    for (const next of onward.concat(deniedTo(contract, name) ?? [])) if (!cameFrom.has(next)) cameFrom.set(next, name);
  }
  return cameFrom;
}

export function pathTo(cameFrom: Map<string, string | null>, name: string): string[] {
  const path = [name];
  for (let before = cameFrom.get(name); before; before = cameFrom.get(before)) path.unshift(before);
  return path;
}

/** A stage after `agent` that requires the field, with no stage between that is sure to write it again. */
export function laterStageNeeding(contract: Contract, agent: string, path: FieldPath): Stage | undefined {
  const stage = contract.stages.get(agent);
  if (!stage) return undefined;
  const later = reach(contract, successorsOf(contract, stage), (name) => supplyAt(contract, name, path) !== "always");
  return [...later.keys()]
    .flatMap((name) => withBranches(contract, name))
    .find(({ definition }) => {
      return requiredPaths(shapeOf(definition.input)).some((needed) => path.every((key, at) => needed[at] === key));
    });
}
