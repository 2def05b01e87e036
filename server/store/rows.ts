import { stringifyJson } from "../../core/json/text.ts";
import type { Visitor } from "../../core/masking/walk.ts";
import { readTokens } from "../../core/messages/tokens.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { StepStatus } from "../../core/protocol/session.ts";
import { deedOf } from "../../core/session/history/audit.ts";
import { stallDueAt } from "../../core/session/leases.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import {
  dueStages,
  finishableStages,
  hasStages,
  runnableStages,
  type SessionState,
  statusOf,
  triesOf,
} from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import { type AuditRow, auditRow, maskedFacts } from "./audit-log.ts";
import type { Commit, EntryRow, SessionRow, SpendRow } from "./commit.ts";
import { extend, type Head } from "./heads.ts";
import { decidedReviews, reviewRows } from "./review-rows.ts";
import { considerSnapshot } from "./snapshots.ts";

export interface Receipt {
  by: Caller;
  key?: string;
  requestHash?: string;
  raw(): string | null;
}

/** Whether it stores users' words outside its entries: in a review's row, or in the audit log. */
export function storesText({ reviewed, entries }: PendingWrite, { confirming }: Caller): boolean {
  const isQuoted = (entry: Entry): boolean =>
    entry.kind === "edit" ||
    (entry.kind === "start" && entry.patched !== undefined) ||
    Boolean(entry.note && deedOf(entry));
  return reviewed.length > 0 || Boolean(confirming?.note) || entries.some(isQuoted);
}

/** The rows that a pending write adds, and the head once they are in. One that `storesText` needs `masking`. */
export function toCommit(
  before: Head | undefined,
  pending: PendingWrite,
  receipt: Receipt,
  masking?: Visitor,
): { commit: Commit; head: Head } {
  const { state } = pending;
  const { session_id } = state;
  const entries: EntryRow[] = [];
  let head = before;
  for (const entry of pending.entries) {
    const body = stringifyJson(entry);
    head = extend(head, state, entry, body);
    const isLast = entry.seq === state.seq;
    entries.push({
      session_id,
      seq: entry.seq,
      kind: entry.kind,
      body,
      hash: head.hash,
      idempotency_key: isLast ? receipt.key : undefined,
      request_hash: isLast || entry.seq === 0 ? receipt.requestHash : undefined,
      ...stepColumn(entry),
    });
  }
  if (!head) throw new Error("A pending write without entries has nothing to commit");

  const { head: after, snapshot } = considerSnapshot(head);
  const snapshots = snapshot === undefined ? [] : [{ session_id, seq: state.seq, state: snapshot, hash: head.hash }];
  const { opened, amended } = masking ? reviewRows(pending.reviewed, receipt, masking) : { opened: [], amended: [] };
  const decided = pending.entries.flatMap((entry) => decidedReviews(state, entry));
  const audited = pending.entries
    .flatMap((entry) => auditedDeed(state, entry, receipt.by))
    .map((row) => maskedFacts(row, masking));
  const spends = pending.entries.flatMap((entry) => spendRow(state, entry) ?? []);
  const session = sessionRow(before, pending, head.hash, receipt);
  for (const entry of pending.entries)
    if (entry.kind === "decision" && entry.attaches) session.attaches = entry.review_id;
  return {
    head: after,
    commit: { session, entries, snapshots, opened, amended, decided, audited, spends },
  };
}

export function stepColumn(entry: Entry): Pick<EntryRow, `${StepStatus}_by`> | undefined {
  if (entry.kind !== "step") return undefined;
  const { status, actor } = entry;
  return status === "passed"
    ? { passed_by: actor }
    : status === "failed"
      ? { failed_by: actor }
      : { skipped_by: actor };
}

export function spendRow(
  { session_id, pipeline }: Pick<SessionState, "session_id" | "pipeline">,
  { seq, actor, usage, timestamp, recorded_at = timestamp }: Entry,
): SpendRow | undefined {
  const tokens = readTokens(usage);
  if (!tokens) return undefined;
  // An imported step counts when it happened. No caller's clock can put it in the future, or before any Postgres time.
  const at = new Date(Math.max(0, Math.min(Date.parse(timestamp), Date.parse(recorded_at))));
  at.setUTCMinutes(0, 0, 0);
  return { session_id, seq, hour: at.toISOString(), pipeline, agent: actor, ...tokens };
}

export function sessionRow(
  before: Head | undefined,
  { state, contract }: Pick<PendingWrite, "state" | "contract">,
  hash: string,
  receipt: Receipt,
): SessionRow {
  const runnable = runnableStages(state);
  const ready = runnable.map((stage) => [stage, Date.parse(triesOf(state, stage).retry_at ?? "") || 0] as const);
  const row: SessionRow = {
    session_id: state.session_id,
    expected_hash: before?.hash ?? null,
    idempotency_key: receipt.key ?? null,
    pipeline_version: state.pipeline_version,
    status: statusOf(state),
    seq: state.seq,
    head_hash: hash,
    epoch: state.epoch,
    step_count: state.step_log.length,
    next: dueStages(state),
    review_id: state.reviews[0]?.review_id ?? null,
    ready: ready.length > 0 ? Object.fromEntries(ready) : null,
    due_at: stallDueAt(state, contract)?.toISOString() ?? null,
    updated_at: state.updated_at,
    leases_kept:
      before && hasStages(state)
        ? finishableStages(state, -1).filter((stage) => triesOf(state, stage).since <= before.state.seq)
        : null,
  };
  if (before) return row;
  const { pipeline, user_context, created_at } = state;
  return { ...row, pipeline, user_id: user_context.user_id, user_context: stringifyJson(user_context), created_at };
}

function auditedDeed({ session_id, pipeline }: SessionState, entry: Entry, by: Caller): AuditRow[] {
  const deed = deedOf(entry);
  if (!deed) return [];
  const what = entry.first_approved_by ? `${deed.what}, first approved by ${entry.first_approved_by}` : deed.what;
  const why = [deed.why, (by.confirming ?? entry).note].filter(Boolean).join(": ") || undefined;
  return [{ ...auditRow(by, { ...deed, what, why, session_id, pipeline }), at: entry.recorded_at ?? entry.timestamp }];
}
