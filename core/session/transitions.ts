import type { Contract, Stage } from "../contracts/contract.ts";
import { END } from "../protocol/constants.ts";
import { invalidField, Refusal } from "../refusal.ts";

export type Move = { to?: string; forks?: string[]; ends?: "completed" };

export function moveTo(contract: Contract | null, stage: string): Move {
  const branches = contract?.stages.get(stage)?.branches ?? [];
  return { to: stage, forks: branches.length > 0 ? branches : undefined };
}

/** Where the run goes once `stage` is behind it. */
export function moveOn(contract: Contract | null, stage: Stage, choice: string | undefined): Move {
  const target = choice ?? (stage.next.length === 1 ? stage.onward : undefined);
  if (target === undefined)
    throw invalidField("/next", `is required: after ${stage.name} comes ${stage.next.join(" or ")}`);
  if (!stage.next.includes(target)) {
    const wanted = target === END ? "complete the session" : `lead to ${target}`;
    throw new Refusal("illegal_transition", `${stage.name} cannot ${wanted}. Its next is ${stage.next.join(" or ")}.`);
  }
  return target === END ? { ends: "completed" } : moveTo(contract, target);
}
