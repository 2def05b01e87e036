import { Duration } from "luxon";
import { END } from "@/core/protocol/constants.ts";
import type { GateDefinition, StageDefinition } from "@/core/protocol/pipeline.ts";
import type { PlacedStage } from "./stages.ts";

export function atLeast(count: number, capped: boolean): string {
  return `${count.toLocaleString("en")}${capped ? "+" : ""}`;
}

export function durationText(milliseconds: number): string {
  return Duration.fromMillis(Number(milliseconds), { locale: "en" })
    .shiftTo("days", "hours", "minutes", "seconds")
    .toHuman({ showZeros: false });
}

/** Never rounds to none or to all. */
export function percent(part: number, whole: number): string {
  if (part > 0 && part / whole < 0.01) return "<1%";
  if (part < whole && part / whole > 0.99) return ">99%";
  return `${Math.round((100 * part) / whole)}%`;
}

export function gateOf({ hold }: StageDefinition): GateDefinition | undefined {
  return typeof hold === "string" ? { at: hold } : hold;
}

export function gateText({ at, when, deadline_ms, default: action }: GateDefinition): string {
  const holds = `A person approves ${at} it runs${when === undefined ? "" : ", if the payload fits the condition or cannot be judged by it"}.`;
  if (deadline_ms === undefined) return holds;
  const outcome = action ? `the default is to ${action}` : "the review is overdue";
  return `${holds} After ${durationText(deadline_ms)} ${outcome}.`;
}

function targetsText(next: string[]): string {
  return new Intl.ListFormat("en", { type: "disjunction" }).format(
    next.map((name) => (name === END ? "the end" : name)),
  );
}

/** Where a stage leads, and where its gate sends a no. */
export function leadsToText({ next, fork, definition }: PlacedStage): string {
  const denied = gateOf(definition)?.on_deny;
  const onward = `${targetsText(next)}${fork === undefined ? "" : `, once every branch of ${fork} is in`}`;
  return denied === undefined ? onward : `${onward}; if denied, ${targetsText([denied])}`;
}
