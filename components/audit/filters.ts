import { type inferParserType, parseAsIsoDate, parseAsString, parseAsStringLiteral } from "nuqs";
import { PERIOD_NAMES, PERIODS } from "@/components/sessions/list/session-filters.ts";
import { startOf } from "@/components/ui/days.ts";
import { capitalise } from "@/components/ui/words.ts";
import {
  type ActorKind,
  AUDIT_ACTIONS,
  type AuditAction,
  type AuditActor,
  type AuditFilter,
} from "@/core/protocol/admin/audit.ts";

/** Live hints cover sessions and reviews, but not keys, people or settings. */
export const POLL_MS = 10_000;

export const FILTER_PARSERS = {
  actor_id: parseAsString,
  actor: parseAsString,
  action: parseAsStringLiteral(AUDIT_ACTIONS),
  session: parseAsString,
  pipeline: parseAsString,
  time: parseAsStringLiteral([...PERIOD_NAMES, "dates"]),
  from: parseAsIsoDate,
  to: parseAsIsoDate,
};
export type Filters = inferParserType<typeof FILTER_PARSERS>;

export function toAuditFilter(filters: Filters, now: number): AuditFilter {
  const { actor_id, actor, action, session, pipeline, time, from, to } = filters;
  const text = (value: string | null): string | undefined => value?.trim() || undefined;
  const filter = {
    actor_id: text(actor_id),
    actor: actor || undefined,
    action: action ?? undefined,
    session_id: text(session),
    pipeline: text(pipeline),
  };
  if (time === "dates") return { ...filter, since: startOf(from), until: startOf(to, 1) };
  return { ...filter, since: time ? new Date(now - PERIODS[time].milliseconds).toISOString() : undefined };
}

export function downloadHref(filter: AuditFilter, format: "csv" | "jsonl"): string {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined);
  return `/api/v1/audit/export?${new URLSearchParams([["format", format], ...given])}`;
}

/** Such as "Review decided". */
export function actionWords(action: AuditAction): string {
  return capitalise(action.replace(/[._]/g, " "));
}

export const ACTOR_KINDS: Record<ActorKind, { one: string; many: string }> = {
  person: { one: "Person", many: "People" },
  key: { one: "API key", many: "API keys" },
  unverified: { one: "Not signed in", many: "Not signed in" },
  fix: { one: "Automatic fix", many: "Automatic fixes" },
  rule: { one: "Rule", many: "Rules" },
  system: { one: "Holdshort itself", many: "Holdshort itself" },
};

/** An id holds through a rename. Where several share one, only the name tells them apart. */
export function filterFor({ actor_id, actor_kind, actor_name }: AuditActor): Pick<Filters, "actor_id" | "actor"> {
  return { actor_id, actor: actor_kind === "system" || actor_kind === "unverified" ? actor_name : null };
}
