import { digest } from "../pipeline/blueprint.ts";

/** What one attempt's delegations send as `key`: the same through crashes and retries, and new for each round of a loop. */
export function delegationNames(effectKey: string): (agent: string, task: { into: string; key?: string }) => string {
  const timesMade = new Map<string, number>();
  return (agent, { into, key = "" }) => {
    const name = digest(`${agent}\n${into}\n${key}`);
    const times = (timesMade.get(name) ?? 0) + 1;
    timesMade.set(name, times);
    return `${effectKey}:${name}:${times}`;
  };
}
