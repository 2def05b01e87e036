import { digest } from "../pipeline/blueprint.ts";

/** Keys for one attempt's delegations: the same through crashes and retries, and new for each round of a loop. */
export function delegationKeys(effectKey: string): (agent: string, task: { into: string; key?: string }) => string {
  const timesMade = new Map<string, number>();
  return (agent, { into, key = "" }) => {
    const name = digest(`${agent}\n${into}\n${key}`);
    const times = (timesMade.get(name) ?? 0) + 1;
    timesMade.set(name, times);
    return `${effectKey}:${name}:${times}`;
  };
}
