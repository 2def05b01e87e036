import type { Check } from "../contracts/contract.ts";
import { canonicalJson } from "../json/equal.ts";
import { fieldName } from "../json/field-name.ts";
import type { Json, JsonObject } from "../json/json.ts";
import { applyPatch, type Patch, PatchError } from "../json/patch.ts";
import { valueAt } from "../json/pointer.ts";
import { stringifyJson } from "../json/text.ts";
import type { FieldError } from "../protocol/common.ts";
import type { EntryOf } from "../protocol/entry.ts";
import { CONVERSIONS, type Conversion, type Repair, type Suggestion } from "../protocol/reviews/repair.ts";
import { Refusal } from "../refusal.ts";
import { inputErrors, setValue } from "../session/history/blame.ts";
import { describeChanges } from "../session/history/changes.ts";
import { pastValueIn, putBack } from "../session/history/restore.ts";
import { type Context, PendingWrite } from "../session/pending.ts";
import { withMoves } from "../session/repairs/renaming.ts";
import type { Past } from "../session/repairs/repair.ts";
import { decideReview } from "../session/reviews/decision.ts";
import type { OpenReview, SessionState } from "../session/state.ts";
import { converted } from "./convert.ts";
import { findLookalike } from "./lookalike.ts";

const PAYLOAD = "/payload";
const MOST_FAULTS = 10;
const PASSING_FAULT =
  /time[ds]?[ -]?out|rate[ _-]?limit|too many requests|\b(429|502|503|504|529)\b|overloaded|unavailable|temporar|ECONN|EAI_AGAIN|socket hang up|try again/i;

export interface Evidence {
  state: SessionState;
  review: OpenReview;
  /** The entry that opened the review, if that was a step. */
  step: EntryOf<"step"> | undefined;
  past: Past;
  context: Context;
}

/** When a value from history is used. One of the wrong type can be converted or restored, and each may be what is meant. */
type Restoring = "unless_convertible" | "always" | "never";

type Idea = Omit<Suggestion, "diff">;

/** Repairs that follow from history and the contract, best first. Each has been tried, and passes the contract. */
export function suggestRepairs(evidence: Evidence): Suggestion[] {
  const seen = new Set<string>();
  return ideas(evidence).flatMap((idea) => {
    const key = canonicalJson(idea.repair);
    const after = seen.has(key) ? undefined : outcomeOf(evidence, idea.repair);
    seen.add(key);
    return after ? [{ ...idea, diff: describeChanges(evidence.state.payload, after.payload) }] : [];
  });
}

function outcomeOf({ state, review, past, context }: Evidence, repair: Repair): SessionState | undefined {
  const pending = new PendingWrite(state, context);
  try {
    decideReview(pending, review, { ...repair, expected_seq: state.seq, dry_run: true }, past);
    return pending.state;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function ideas(evidence: Evidence): Idea[] {
  const { state, review, step, context } = evidence;
  if (review.kind === "broken_handoff") {
    const check: Check = (payload) => inputErrors(state, context.contract, payload);
    return (["unless_convertible", "always", "never"] as const).flatMap((restoring) => {
      const mended = mend(evidence, state.payload, check, restoring);
      return mended ? [{ title: mended.title, repair: { action: "approve", ...mended.changes } }] : [];
    });
  }
  if (review.subject !== "failed_step") return [];

  const stage = context.contract?.stages.get(review.agent ?? "");
  const mended =
    stage &&
    step?.output &&
    review.errors &&
    mend(evidence, withMoves(step.output, review.moves), stage.checkOutput, "never");
  if (mended)
    return [
      {
        title: `${mended.title} in the output of ${stage.name}`,
        repair: { action: "approve", mend_output: mended.changes },
      },
    ];
  const passing =
    review.kind === "stalled" || PASSING_FAULT.test(`${step?.error?.type} ${step?.error?.message.slice(0, 2000)}`);
  return passing && !review.errors
    ? [{ title: `Run ${review.agent} again: this kind of fault usually passes`, repair: { action: "retry" } }]
    : [];
}

interface Mended {
  title: string;
  changes: Pick<Repair, "restore" | "patch" | "convert">;
}

/** Finds a remedy for each fault in turn, or gives up. */
function mend(evidence: Evidence, start: JsonObject, check: Check, restoring: Restoring): Mended | undefined {
  const remedies: Remedy[] = [];
  let value = start;
  for (let [fault] = check(value); fault; [fault] = check(value)) {
    const remedy = remedies.length < MOST_FAULTS ? remedyFor(evidence, value, fault, check, restoring) : undefined;
    if (!remedy) return undefined;
    remedies.push(remedy);
    value = remedy.result;
  }
  if (remedies.length === 0) return undefined;
  const all = <Item>(pick: (remedy: Remedy) => Item[] | undefined): Item[] | undefined => {
    const items = remedies.flatMap((remedy) => pick(remedy) ?? []);
    return items.length > 0 ? items : undefined;
  };
  const title = remedies.map(({ words }) => words).join(", and ");
  const changes = {
    restore: all((one) => one.restore),
    patch: all((one) => one.patch),
    convert: all((one) => one.convert),
  };
  return { title: title.charAt(0).toUpperCase() + title.slice(1), changes };
}

interface Remedy {
  words: string;
  result: JsonObject;
  restore?: string[];
  patch?: Patch;
  convert?: Conversion[];
}

function remedyFor(
  evidence: Evidence,
  root: JsonObject,
  fault: FieldError,
  check: Check,
  restoring: Restoring,
): Remedy | undefined {
  const { state, review, past, context } = evidence;
  const path = fault.path.slice(PAYLOAD.length);
  if (path === "") return undefined;
  const field = `\`${fieldName(fault.path)}\``;
  const cured = (patch: Patch): JsonObject | undefined => {
    const result = patched(root, patch);
    return result && !check(result).some((error) => `${error.path}/`.startsWith(`${fault.path}/`)) ? result : undefined;
  };
  const curedBy = (value: Json | undefined): JsonObject | undefined =>
    value === undefined ? undefined : cured([setValue(root, path, value)]);
  const conversionOf = (value: Json): Conversion["to"] | undefined =>
    CONVERSIONS.find((to) => curedBy(converted(value, to)));

  const present = valueAt(root, path);
  const to = present === undefined ? undefined : conversionOf(present);
  const result = to && present !== undefined && curedBy(converted(present, to));
  const conversion: Remedy | undefined =
    to && result
      ? {
          words: `convert ${field} to ${to === "string" ? "text" : `${/^[ao]/.test(to) ? "an" : "a"} ${to}`}`,
          result,
          convert: [{ path, to }],
        }
      : undefined;
  if (conversion && restoring !== "always") return conversion;

  const last =
    review.kind === "broken_handoff"
      ? past.fields?.valueToRestore(state, context.contract, path)
      : pastValueIn(state.payload, path);
  const operation = last && restoring !== "never" && putBack(root, path, last);
  const restored = operation && "op" in operation && cured([operation]);
  if (restored) return { words: `restore ${field} to its last value`, result: restored, restore: [path] };
  if (present !== undefined) return conversion;

  const declared = stringifyJson([context.contract?.definition.input, context.contract?.definition.stages]);
  const isDeclared = (key: string): boolean => declared.includes(`${JSON.stringify(key)}:{`);
  const fits = (value: Json): boolean => curedBy(value) !== undefined || conversionOf(value) !== undefined;
  const lookalike = findLookalike(root, path, { lastValue: last?.value, isDeclared, fits });
  if (!lookalike) return undefined;
  const patch: Patch = [{ op: "move", from: lookalike.path, path }];
  const moved = patched(root, patch);
  return moved && { words: `move \`${fieldName(PAYLOAD + lookalike.path)}\` to ${field}`, result: moved, patch };
}

function patched(root: JsonObject, patch: Patch): JsonObject | undefined {
  try {
    return applyPatch(root, patch) as JsonObject;
  } catch (error) {
    if (error instanceof PatchError) return undefined;
    throw error;
  }
}
