import type { Json } from "../../core/json/json.ts";
import { measure } from "../../core/json/measure.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { formatBytes } from "../../core/limits.ts";
import type { Change, FieldError } from "../../core/protocol/common.ts";
import type { Card } from "../../core/protocol/reviews/card.ts";
import type { Effect } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import { describeChanges } from "../../core/session/history/changes.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import { dueStages, hasStages, isBranch, type SessionState } from "../../core/session/state.ts";
import type { SettledRow } from "../store/commit.ts";

export interface Decided {
  /** Both are absent for a review without a session. */
  before?: SessionState;
  after?: SessionState;
  agent: string | null;
  /** Those that its edit crosses. */
  effects?: Effect[];
}

const MOST_SHOWN_BYTES = 64 * 1024;

/** One answer holds the values of thousands of sessions, so those that do not fit in a session's share give their size. */
function shareOfAnswer(): (value: Json) => Json {
  let room = MOST_SHOWN_BYTES;
  return (value) => {
    const { bytes } = measure(value);
    if (bytes > room) return `(${formatBytes(bytes)}, not shown)`;
    room -= bytes;
    return value;
  };
}

export function reportedCard(card: Card): Card {
  const shown = shareOfAnswer();
  const fields = card.fields.map(({ schema: _schema, value, before, ...field }) => ({
    ...field,
    value: shown(value),
    before: before === undefined ? undefined : shown(before),
  }));
  return { ...card, fields };
}

export function reportedDiff(before: SessionState | undefined, after: SessionState | undefined): Change[] {
  const shown = shareOfAnswer();
  return (before && after ? describeChanges(before.payload, after.payload) : []).map((change) => ({
    ...change,
    ...(change.before !== undefined && { before: shown(change.before) }),
    ...(change.after !== undefined && { after: shown(change.after) }),
  }));
}

/** A decision as a fix's report keeps it: what changed, and which stages must pass for the session to have recovered. */
export function settledRow(
  before: SessionState,
  { state: after, entries }: PendingWrite,
  agent: string | null,
): SettledRow | undefined {
  const decision = entries.find((entry) => entry.kind === "decision");
  if (!decision?.fix_id && !decision?.first_approved_by) return undefined;
  const { review_id, action, fix_id, first_approved_by } = decision;
  const runsAgain = agent !== null && action === "retry" && (isBranch(before, agent) || !hasStages(after));
  const awaited = runsAgain ? [agent] : dueStages(after);
  const detail = stringifyJson({ diff: reportedDiff(before, after) });
  return {
    session_id: after.session_id,
    review_id,
    fix_id,
    first_approved_by,
    applied_seq: after.seq,
    awaited,
    detail,
  };
}

export function errorsOf(error: unknown): FieldError[] {
  if (!(error instanceof Refusal)) throw error;
  return error.facts.errors ?? [{ path: "", message: error.message }];
}
