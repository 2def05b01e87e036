import { inOneLine } from "@/core/cards/words.ts";
import type { TimelineItem } from "@/core/protocol/entry.ts";
import type { Action, EffectReport } from "@/core/protocol/session.ts";

export type EntryMark =
  | "start"
  | "fork"
  | "handoff"
  | "merge"
  | "conflict"
  | "migration"
  | "passed"
  | "failed"
  | "skipped"
  | "edit"
  | "revert"
  | "decision"
  | "review"
  | "effect"
  | "lost"
  | "stop";

/** An entry as a sentence: its actor, then `did`. */
export interface EntryLine {
  mark: EntryMark;
  did: string;
  detail: string | undefined;
}

const DECIDED: Record<Action, string> = { approve: "approved", retry: "retried", skip: "skipped", reject: "rejected" };

export function entryLine(item: TimelineItem): EntryLine {
  const keys = item.summary ?? (item.keys.join(", ") || undefined);
  const opened = item.opens?.[0];
  if (opened?.budget && (item.kind === "record" || item.kind === "review"))
    return { mark: "review", did: "stopped at the budget", detail: opened.title };
  switch (item.kind) {
    case "start":
      if (item.forked_from) {
        const { session_id, seq } = item.forked_from;
        return { mark: "fork", did: `forked it from ${session_id} at #${seq}`, detail: keys };
      }
      return { mark: "start", did: "started the session", detail: keys };
    case "step":
      return { mark: item.status ?? "passed", did: item.status ?? "passed", detail: withoutActor(item) };
    case "handoff":
      return {
        mark: "handoff",
        did: item.handoff?.to ? `handed off to ${item.handoff.to}` : "handed off",
        detail: keys,
      };
    case "edit":
      return { mark: "edit", did: "edited the payload", detail: keys };
    case "revert":
      return { mark: "revert", did: `reverted to #${item.parent}`, detail: keys };
    case "decision": {
      if (item.attaches) return { mark: "decision", did: "attached a handoff", detail: undefined };
      if (item.grants) return { mark: "decision", did: "let it go on past its budget", detail: keys };
      const did = [DECIDED[item.action ?? "approve"], item.stage].filter(Boolean).join(" ");
      return { mark: item.action === "reject" ? "stop" : "decision", did, detail: keys };
    }
    case "review": {
      const did = opened?.kind === "question" ? "asked a question" : "opened a review";
      return { mark: "review", did: opened?.kind === "flagged" ? "flagged the session" : did, detail: opened?.title };
    }
    case "merge":
      if (opened?.kind === "merge_conflict")
        return { mark: "conflict", did: "merged with a conflict", detail: opened.title.replaceAll("`", "") };
      return { mark: "merge", did: "merged its branches", detail: keys };
    case "migration":
      return { mark: "migration", did: `migrated from version ${item.versions?.join(" to ")}`, detail: keys };
    case "record":
      if (opened?.kind === "approval") return { mark: "review", did: "asked for approval", detail: opened.title };
      if (opened) return { mark: "review", did: "asked a question", detail: opened.title };
      return {
        mark: item.has_error ? "failed" : "start",
        did: keys ? "" : item.tokens ? "asked a model" : "saved its progress",
        detail: keys,
      };
    case "effect":
      return { mark: "effect", did: "recorded an effect", detail: item.summary };
    case "lease_lost":
      return { mark: "lost", did: `lost its lease on ${item.stage}`, detail: undefined };
    case "cancel":
      return { mark: "stop", did: "cancelled the session", detail: undefined };
  }
}

/** A tool's step has its name already. */
function withoutActor({ actor, summary, has_error }: TimelineItem): string | undefined {
  const name = `${actor}: `;
  return summary?.startsWith(name) ? `${has_error ? "" : "returned "}${summary.slice(name.length)}` : summary;
}

/** An entry in a few words, for a heading. */
export function entryTitle(item: TimelineItem): string {
  return `${item.actor} ${entryLine(item).did || "reported progress"}`;
}

/** One decision writes its note on its revert, its edit and itself. It is shown once, on the last. */
export function noteToShow(item: TimelineItem, following: TimelineItem | undefined): string | undefined {
  const sameWrite = following?.actor === item.actor && following.timestamp === item.timestamp;
  return item.kind !== "step" && sameWrite && following.note === item.note ? undefined : item.note;
}

export function effectLabel({ name, ref }: EffectReport): string {
  if (ref === undefined || ref === null) return name;
  return `${name} ${inOneLine(ref, 80)}`;
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 1000) return `${milliseconds} ms`;
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 60) return `${(milliseconds / 1000).toFixed(1)} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** The checkpoint to offer first for a revert: the one just before the latest live step that changed the payload. */
export function suggestedCheckpoint(items: readonly TimelineItem[]): number | undefined {
  const live = items.filter((item) => !item.abandoned);
  const changed = live.findLastIndex((item) => item.kind === "step" && item.keys.length > 0);
  return live[(changed < 0 ? live.findLastIndex((item) => item.kind === "step") : changed) - 1]?.seq;
}
