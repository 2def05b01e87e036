import type { z } from "zod";
import { placeName } from "../../core/delegation/place.ts";
import { JsonError } from "../../core/json/text.ts";
import type { Delegation } from "../../core/protocol/delegation.ts";
import { listErrors } from "../../core/refusal.ts";
import type { Task } from "../client/delegations.ts";
import type { Native } from "../client/types.ts";
import type { Client } from "../client.ts";
import { hasCode, NonRetryableError } from "../errors.ts";
import { toJsonSchema } from "../pipeline/json-schema.ts";
import type { Step } from "../pipeline/stage.ts";
import { validate } from "../pipeline/validate.ts";
import type { Lease } from "../wire.ts";
import type { Criterion } from "./criteria.ts";
import { delegationNames } from "./names.ts";

export interface DelegateOptions<Artifact> extends Omit<Task<NoInfer<Artifact>>, "agent" | "at" | "stage" | "key"> {
  /** The artifact's shape: a criterion, and the interface where none is given. */
  output?: z.ZodType<unknown, Artifact>;
  /** Tells apart delegations to one sub-agent where their order can vary. */
  key?: string;
  /** The sub-agent. After a person's retry, `artifact` and `results` are those that were turned down. */
  run(delegation: Native<Delegation>): Artifact | Promise<Artifact>;
}

interface Holding {
  client: Client;
  lease: Lease;
  unwanted: AbortController;
}

/** `step.delegate` for one attempt under a lease. */
export function liveDelegations(holding: Holding, over: AbortSignal): Step["delegate"] {
  const nameFor = delegationNames(holding.lease.effect_key);
  return (agent, options) => {
    const delegating = delegate(holding, over, agent, { ...options, key: nameFor(agent, options) }).catch((error) => {
      if (hasCode(error, "lease_lost")) holding.unwanted.abort(error);
      throw hasCode(error, "invalid_request") || error instanceof JsonError
        ? new NonRetryableError(`Cannot delegate to ${agent}: ${error.message}`)
        : error;
    });
    // A stage that delegates twice and awaits in turn may never reach the second, which must not end the process.
    delegating.catch(() => {});
    return delegating;
  };
}

async function delegate<Artifact>(
  { client, lease, unwanted }: Holding,
  over: AbortSignal,
  agent: string,
  { run, output, ...task }: DelegateOptions<Artifact>,
): Promise<Artifact> {
  over.throwIfAborted();
  const criteria = [...(task.criteria ?? []), ...(output ? [fitting(output)] : [])];
  const delegation = await client.delegations.create(lease.session, {
    ...task,
    interface: task.interface ?? (output && toJsonSchema(output, "input")),
    criteria,
    agent,
    stage: lease.stage,
  });
  if (delegation.status === "merged") return delegation.artifact as Artifact;

  if (delegation.status === "open") {
    const artifact = await run(delegation);
    over.throwIfAborted();
    const { status } = await client.delegations.returnArtifact(delegation, {
      artifact,
      criteria,
      lease_id: lease.lease_id,
    });
    if (status === "merged") return artifact;
  }
  // The review has ended the lease. The stage runs again once it is decided.
  unwanted.abort(new AwaitingReview(`Waiting for a person to review the artifact of ${agent}`));
  throw unwanted.signal.reason;
}

/** Unwinds a stage whose artifact is in review. Catching it changes nothing: the session waits all the same. */
export class AwaitingReview extends Error {
  override readonly name = "AwaitingReview";
}

function fitting(schema: z.ZodType): Criterion {
  async function check(artifact: unknown): Promise<string | true> {
    const { errors } = await validate(schema, artifact, "");
    return errors ? listErrors(errors.map(({ path, message }) => ({ path: placeName(path), message }))) : true;
  }
  return { kind: "function", id: "output", text: "Fits the interface", check };
}
