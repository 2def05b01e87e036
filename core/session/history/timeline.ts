import { shorten } from "../../json/describe.ts";
import type { ToolCall } from "../../messages/message.ts";
import { readTokens } from "../../messages/tokens.ts";
import type { Entry, TimelineItem } from "../../protocol/entry.ts";
import type { Gathered } from "../../steps/doings.ts";
import type { Told } from "../../steps/summary.ts";
import { keysWritten } from "../payload.ts";
import { isLive, type SessionState } from "../state.ts";

const MOST_KEYS = 6;
const MOST_CALLS = 50;

export function toTimelineItem(
  entry: Entry,
  head: SessionState,
  told: Gathered & Told,
  digestOf: (call: ToolCall) => string,
): TimelineItem {
  const calls = told.retells ? [] : told.calls.slice(0, MOST_CALLS).map(digestOf);
  const keys =
    entry.kind === "start"
      ? Object.keys(entry.payload)
      : [...(keysWritten(entry.patch ?? []) ?? []), ...Object.keys(entry.result?.output ?? {})];
  return {
    seq: entry.seq,
    kind: entry.kind,
    actor: entry.actor,
    timestamp: entry.timestamp,
    abandoned: !isLive(head, entry.seq),
    keys: keys.slice(0, MOST_KEYS).map((key) => shorten(key)),
    summary: told.summary,
    aside: told.aside,
    note: told.note,
    has_error: (told.hasError && !told.isJudged) || (entry.kind === "step" && entry.status === "failed") || undefined,
    has_effects: Boolean(told.doings.effects?.length) || undefined,
    calls: calls.length > 0 ? calls : undefined,
    splices: told.splices.length > 0 ? told.splices : undefined,
    folds: foldsOf(entry, head, told),
    tokens: readTokens(entry.usage)?.total_tokens,
    duration_ms: entry.duration_ms ?? told.duration_ms,
    first_approved_by: entry.first_approved_by,
    branch: entry.branch,
    forks: entry.forks,
    opens: entry.opens?.map(({ review_id, kind, title, budget }) => ({ review_id, kind, title, budget })),
    ...factsOfKind(entry),
  };
}

function foldsOf(entry: Entry, head: SessionState, told: Gathered & Told): TimelineItem["folds"] {
  if (entry.kind === "step" || entry.opens || entry.note || entry.forks || entry.ends === "cancelled") return undefined;
  if (entry.kind === "start") return entry.forked_from ? undefined : "always";
  if (entry.kind === "lease_lost") return entry.reason === "released" ? "always" : undefined;
  if (told.folds || entry.kind !== "record") return told.folds;
  if (told.hasMessages || entry.usage) return undefined;
  // Values that come before any step are the run's input, as the start's are.
  const isInput = (head.step_log[0]?.seq ?? Number.POSITIVE_INFINITY) > entry.seq;
  return isInput || told.summary === undefined ? "always" : undefined;
}

function factsOfKind(entry: Entry): Partial<TimelineItem> {
  switch (entry.kind) {
    case "step": {
      const { status, step_index, handoff } = entry;
      return { status, step_index, handoff };
    }
    case "handoff":
      return { handoff: entry.handoff };
    case "revert":
      return { parent: entry.parent, review_id: entry.review_id };
    case "edit":
      return { review_id: entry.review_id };
    case "decision":
      return {
        action: entry.action,
        review_id: entry.review_id,
        stage: entry.skips,
        fix_id: entry.fix_id,
        attaches: entry.attaches,
        grants: entry.grants,
      };
    case "lease_lost":
      return { stage: entry.stage };
    case "migration":
      return { versions: [entry.from, entry.pipeline_version], review_id: entry.review_id };
    case "start":
      return { forked_from: entry.forked_from };
    case "merge":
    case "review":
    case "record":
    case "effect":
    case "cancel":
      return {};
  }
}
