import { toNative } from "../../core/json/plain.ts";
import type { Client } from "../client.ts";
import type { Step } from "../pipeline/stage.ts";
import type { Setting } from "../worker/attempt.ts";
import type { DelegateOptions } from "./delegator.ts";
import { delegationNames } from "./names.ts";

/** For a replay: gives the artifacts that were merged, runs no sub-agent, and stops the stage where there is none. */
export function recordedDelegations(
  client: Client<"exact">,
  { session, effect_key }: Setting["lease"],
  stopped: AbortController,
): Step["delegate"] {
  const nameFor = delegationNames(effect_key);
  return async <Artifact>(agent: string, options: DelegateOptions<Artifact>): Promise<Artifact> => {
    const key = nameFor(agent, options);
    let merged: string | undefined;
    for await (const made of client.delegations.list(session)) {
      if (made.key === key && made.status === "merged" && made.at <= session.seq) merged = made.delegation_id;
    }
    if (merged) return toNative((await client.delegations.get(merged)).artifact) as Artifact;
    stopped.abort(new Error(`No artifact of ${agent} is recorded`));
    throw stopped.signal.reason;
  };
}
