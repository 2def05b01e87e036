import type { Contract } from "../../core/contracts/contract.ts";
import { Refusal } from "../../core/refusal.ts";
import { RESUMING } from "../../core/threads/admission.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { contractOf, readHead } from "../store/state.ts";

/** The newest version counts too, or starting or forking a session on an older one would be a way round. */
export async function needsTwoPeople(runtime: Runtime, contract: Contract | null): Promise<boolean> {
  if (!contract) return false;
  return contract.definition.four_eyes === true || newestNeedsTwoPeople(runtime, contract.name);
}

export async function newestNeedsTwoPeople({ pipelines }: Runtime, name: string): Promise<boolean> {
  return (await pipelines.newest(name))?.definition.four_eyes === true;
}

/** An agent's work needs no second person, so nobody who may decide can do it. Without sign-in there is no telling. */
export async function refuseAgentsWork(runtime: Runtime, caller: Caller, contract: Contract | null): Promise<void> {
  if (mayDecideToo(caller) && (await needsTwoPeople(runtime, contract))) throw notAnAgent();
}

/** For work that is asked for before its session is known. */
export async function refuseAgentsWorkIn(runtime: Runtime, caller: Caller, pipeline: string): Promise<void> {
  if (mayDecideToo(caller) && (await newestNeedsTwoPeople(runtime, pipeline))) throw notAnAgent();
}

/** For the work that is kept beside a session, and so never passes through a write. */
export async function refuseAgentsWorkOn(runtime: Runtime, caller: Caller, sessionId: string): Promise<void> {
  if (!mayDecideToo(caller)) return;
  await refuseAgentsWork(runtime, caller, await contractOf(runtime, (await readHead(runtime, sessionId)).state));
}

/** An agent's word for its user counts as neither of the two. */
export async function refuseUsersApproval(runtime: Runtime, contract: Contract | null): Promise<void> {
  if (await needsTwoPeople(runtime, contract))
    throw new Refusal("forbidden", "This pipeline needs two people, so a session's own user cannot say yes.");
}

export async function refuseGoingOnUnasked(runtime: Runtime, contract: Contract | null): Promise<void> {
  if (await needsTwoPeople(runtime, contract))
    throw new Refusal(
      "forbidden",
      `This pipeline needs two people, so a stopped run cannot go on by itself. Go on with ${RESUMING}.`,
    );
}

function mayDecideToo({ role, id }: Caller): boolean {
  return role !== "agent" && id !== "local";
}

function notAnAgent(): Refusal {
  return new Refusal(
    "forbidden",
    "This pipeline needs two people for a change, so whoever may decide cannot also do its agents' work. Use an agent's key.",
  );
}
