import type { Stage } from "../contracts/contract.ts";
import { END } from "../protocol/pipeline.ts";
import { invalidField, Refusal } from "../refusal.ts";

export type Move = { to?: string; ends?: "completed" };

/** Where the run goes once `stage` is behind it. */
export function moveOn(stage: Stage, choice: string | undefined): Move {
  const target = choice ?? (stage.next.length === 1 ? stage.onward : undefined);
  if (target === undefined)
    throw invalidField("/next", `is required: after ${stage.name} comes ${stage.next.join(" or ")}`);
  if (!stage.next.includes(target)) {
    const wanted = target === END ? "complete the session" : `lead to ${target}`;
    throw new Refusal("illegal_transition", `${stage.name} cannot ${wanted}. Its next is ${stage.next.join(" or ")}.`);
  }
  return target === END ? { ends: "completed" } : { to: target };
}
