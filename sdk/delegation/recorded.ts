import type { Json } from "../../core/json/json.ts";
import { toNative } from "../../core/json/plain.ts";
import type { Client } from "../client.ts";
import type { Step } from "../pipeline/stage.ts";
import type { DelegateOptions } from "./delegator.ts";
import { delegationNames } from "./names.ts";

/** Gives the artifact that was merged under a delegation's key. */
export type ArtifactFinder = (key: string) => Promise<Json | undefined>;

/** For a replay or a test: gives the artifacts that were merged, runs no sub-agent, and stops the stage where there is none. */
export function recordedDelegations(
  effectKey: string,
  find: ArtifactFinder,
  stopped: AbortController,
): Step["delegate"] {
  const nameFor = delegationNames(effectKey);
  return async <Artifact>(agent: string, options: DelegateOptions<Artifact>): Promise<Artifact> => {
    const artifact = await find(nameFor(agent, options));
    if (artifact !== undefined) return toNative(artifact) as Artifact;
    stopped.abort(new Error(`No artifact of ${agent} is recorded`));
    throw stopped.signal.reason;
  };
}

export function artifactsOnServer(
  client: Client<"exact">,
  session: { session_id: string; seq: number },
): ArtifactFinder {
  return async (key) => {
    let merged: string | undefined;
    for await (const made of client.delegations.list(session)) {
      if (made.key === key && made.status === "merged" && made.at <= session.seq) merged = made.delegation_id;
    }
    return merged === undefined ? undefined : (await client.delegations.get(merged)).artifact;
  };
}
