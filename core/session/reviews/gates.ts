import type { Judgement } from "../../contracts/condition.ts";
import type { Contract } from "../../contracts/contract.ts";
import type { Gate } from "../../contracts/gate.ts";
import { jsonEqual } from "../../json/equal.ts";
import type { JsonObject } from "../../json/json.ts";
import { isWithin, valueAt } from "../../json/pointer.ts";
import type { Entry, Position } from "../../protocol/entry.ts";
import { describeChanges } from "../history/changes.ts";
import type { SessionState } from "../state.ts";

/** Undefined where the stage has no such gate, or it does not hold. */
export function judgeGate(
  gate: Gate | undefined,
  at: Gate["at"],
  payload: () => JsonObject,
  nextSeen?: JsonObject,
): Judgement | undefined {
  if (gate?.at !== at) return undefined;
  const here = gate.judge(payload());
  // An unseen payload lay between two that were seen, so a gate that holds either may have held it.
  const judgement = nextSeen && !here.fits ? gate.judge(nextSeen) : here;
  return judgement.holds ? judgement : undefined;
}

/** Set where a stage must wait for a yes on this visit. A gate that has asked stands, whatever the payload has become. */
export function standingGate(
  { position, payload }: SessionState,
  contract: Contract | null,
  stage: string,
  nextSeen?: JsonObject,
): Partial<Judgement> | undefined {
  if (position.cleared.includes(stage)) return undefined;
  const judgement = judgeGate(contract?.stages.get(stage)?.gate, "before", () => payload, nextSeen);
  return judgement ?? (position.asked?.includes(stage) ? {} : undefined);
}

/** What a yes to a stage's gate is bound to. */
export function coveredBy(contract: Contract | null, stage: string): string[] {
  return contract?.stages.get(stage)?.gate?.covers ?? [""];
}

type Cause = Pick<Entry, "kind" | "branch" | "delegation">;

/** A yes covers only what was shown. This is `position` less the approvals that a change of payload has outgrown. */
export function withoutLapsed(
  position: Position,
  contract: Contract | null,
  { before, after }: { before: JsonObject; after: JsonObject },
  { kind, branch, delegation }: Cause,
): Position {
  if (position.cleared.length + position.answers.length === 0 || jsonEqual(before, after)) return position;
  const differs = (path: string): boolean => !jsonEqual(valueAt(before, path), valueAt(after, path));
  // The stage that delegated was approved and has begun, and its artifact is its own work.
  const own = delegation ? [delegation.stage, position.stage] : [];
  // Nobody is shown what a handoff slips in between the approval and the run, wherever it puts it.
  // A rule may have gone by any field, whether or not the gate shows it.
  const undoesAll = (stage: string): boolean =>
    kind === "handoff" || (kind === "edit" && position.ruled?.includes(stage) === true);
  const stands = (stage: string): boolean =>
    own.includes(stage) || (!undoesAll(stage) && !coveredBy(contract, stage).some(differs));
  const cleared = position.cleared.filter(stands);
  // An approved call runs as it was shown, so a person's later edit could never reach it unless it is asked again.
  const answers = position.answers.filter(
    ({ agent, verdict }) => kind !== "edit" || verdict?.kind !== "run" || (branch ?? agent) !== agent,
  );
  const isWhole = cleared.length === position.cleared.length && answers.length === position.answers.length;
  return isWhole ? position : { ...position, cleared, answers };
}

/** Whether a revert has put a value at one of `paths` that the person was not shown, and their edit has left it there. */
export function revertedUnseen(paths: string[], shown: JsonObject, reverted: JsonObject, edited: JsonObject): boolean {
  return describeChanges(shown, reverted).some(
    ({ path }) =>
      paths.some((covered) => isWithin(path, covered) || isWithin(covered, path)) &&
      jsonEqual(valueAt(reverted, path), valueAt(edited, path)),
  );
}
