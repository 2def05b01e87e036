import type { Contract, Stage } from "../contracts/contract.ts";
import { keysNamed } from "../contracts/schema-parts.ts";
import { jsonEqual } from "../json/equal.ts";
import { getOwn, type Json, type JsonObject } from "../json/json.ts";

export function filterKeys(object: JsonObject, keep: (key: string, value: Json) => boolean): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key, value]) => keep(key, value)));
}

/** What `sent` has beyond `held`, if it is an array that begins with all of it. */
export function tailAfter(held: Json | undefined, sent: Json): Json[] | undefined {
  if (!Array.isArray(held) || !Array.isArray(sent) || sent.length < held.length) return undefined;
  return held.every((item, place) => jsonEqual(item, sent[place])) ? sent.slice(held.length) : undefined;
}

/** An agent that passes on a whole list has added only its tail. */
export function withoutEchoes(payload: JsonObject, output: JsonObject, contract: Contract | null): JsonObject {
  return Object.fromEntries(
    Object.entries(output).map(([key, value]) => {
      const appends = contract?.reducers.get(key) === "append";
      return [key, (appends && tailAfter(getOwn(payload, key), value)) || value];
    }),
  );
}

/** A handoff carries other agents' keys too, and those are not held to this stage's output schema. */
export function outputToCheck(stage: Stage | undefined, values: JsonObject, changed: string[]): JsonObject {
  const keys = new Set([...keysNamed(stage?.definition.output), ...changed]);
  return filterKeys(values, (key) => keys.has(key));
}

/** The stage to enter so that `agent` is due: itself, or the fork of which it is a branch. */
export function stageToEnter(contract: Contract | null, agent: string): string {
  return contract?.stages.get(agent)?.fork ?? agent;
}

export function leadsTo(contract: Contract | null, agent: string, to: string): boolean {
  return contract?.stages.get(stageToEnter(contract, agent))?.next.includes(stageToEnter(contract, to)) ?? false;
}
