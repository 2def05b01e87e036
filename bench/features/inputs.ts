import { readFileSync } from "node:fs";
import { missingData, sharedData } from "../../test/support/shared-data.ts";

export interface Message {
  role: string;
  content: string | null;
}

let runs: { traj: Message[] }[] | undefined;
let sample: Message[] | undefined;

/** The recorded runs of tau-bench's airline task, repeated as often as it takes. */
export function recordedRuns(count: number): { traj: Message[] }[] {
  const missing = missingData();
  if (missing) throw new Error(`The features cannot be timed: ${missing}`);
  runs ??= JSON.parse(readFileSync(sharedData("tau-bench/gpt-4o-airline-trial-0.json"), "utf8")) as [];
  return cycled(runs, count);
}

/** A hundred of their messages, from all over and without the system prompt, repeated as often as it takes. */
export function messages(count: number): Message[] {
  sample ??= recordedRuns(50)
    .flatMap(({ traj }) => traj.slice(1))
    .filter((_, index) => index % 13 === 0)
    .slice(0, 100);
  return cycled(sample, count);
}

function cycled<Item>(items: Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, index) => items[index % items.length] as Item);
}
