import { shorten } from "../../json/describe.ts";
import type { Entry, TimelineItem } from "../../protocol/entry.ts";
import { keysWritten } from "../payload.ts";
import { isLive, type SessionState } from "../state.ts";

const MOST_KEYS = 6;

export function toTimelineItem(entry: Entry, head: SessionState): TimelineItem {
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
    note: entry.note,
    first_approved_by: entry.first_approved_by,
    branch: entry.branch,
    forks: entry.forks,
    opens: entry.opens?.map(({ review_id, kind, title }) => ({ review_id, kind, title })),
    effects: "effects" in entry ? entry.effects?.map(({ name, ref }) => ({ name, ref })) : undefined,
    ...factsOfKind(entry),
  };
}

function factsOfKind(entry: Entry): Partial<TimelineItem> {
  switch (entry.kind) {
    case "step": {
      const { status, step_index, duration_ms, error } = entry;
      return { status, step_index, duration_ms, error: error && shorten(error.message, 300), handoff: entry.handoff };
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
