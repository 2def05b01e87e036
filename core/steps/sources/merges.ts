import { jsonEqual } from "../../json/equal.ts";
import type { Json } from "../../json/json.ts";
import { childPointer, isWithin, valueAt } from "../../json/pointer.ts";
import type { Splice } from "../../protocol/doings.ts";
import type { Entry } from "../../protocol/entry.ts";
import { messagesIn } from "../patch-messages.ts";
import { before, type EntryAt } from "./found.ts";

/** A branch's messages reach the payload at the merge. This says for each which branch's step gave it. */
export async function withBranchSteps(entry: Entry, splices: Splice[], at: EntryAt): Promise<Splice[]> {
  if (entry.kind !== "merge" || !splices.some(({ adds }) => adds > 0)) return splices;
  const steps = await latestSteps(new Set(entry.writers.flatMap(({ agents }) => agents)), entry, at);
  return splices.map((splice) => {
    const added = (entry.patch ?? []).filter(({ path }) => isWithin(path, splice.path)).flatMap(messagesIn);
    const { agents = [] } = entry.writers.find(({ key }) => isWithin(splice.path, childPointer("", key))) ?? {};
    const given = agents
      .flatMap((agent) => steps.get(agent) ?? [])
      .flatMap(({ seq, result }) =>
        [valueAt(result?.output ?? {}, splice.path) ?? []].flat().map((message: Json) => ({ seq, message })),
      );
    // A reducer that drops or combines messages leaves them with the merge, rather than with a wrong step.
    const isAsGiven =
      added.length === splice.adds &&
      jsonEqual(
        added,
        given.map(({ message }) => message),
      );
    return isAsGiven ? { ...splice, by: given.map(({ seq }) => seq) } : splice;
  });
}

async function latestSteps(branches: Set<string>, merge: Entry, at: EntryAt): Promise<Map<string, Entry>> {
  const latest = new Map<string, Entry>();
  for await (const earlier of before(merge, at)) {
    if (earlier.kind === "revert" || latest.size === branches.size) break;
    const branch = earlier.branch ?? earlier.actor;
    if (earlier.kind === "step" && earlier.result && branches.has(branch) && !latest.has(branch))
      latest.set(branch, earlier);
  }
  return latest;
}
