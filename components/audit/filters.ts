import { type inferParserType, parseAsIsoDate, parseAsString, parseAsStringLiteral } from "nuqs";
import { PERIODS, type Period } from "@/components/sessions/list/session-filters.ts";
import { AUDIT_ACTIONS, type AuditAction, type AuditFilter } from "@/core/protocol/admin/audit.ts";

export const FILTER_PARSERS = {
  actor: parseAsString,
  action: parseAsStringLiteral(AUDIT_ACTIONS),
  session: parseAsString,
  pipeline: parseAsString,
  time: parseAsStringLiteral([...(Object.keys(PERIODS) as Period[]), "dates"]),
  from: parseAsIsoDate,
  to: parseAsIsoDate,
};
export type Filters = inferParserType<typeof FILTER_PARSERS>;

/** The URL's dates are read as UTC, but mean days of the reader's time zone. */
function startOf(day: Date | null, daysLater = 0): string | undefined {
  if (!day) return undefined;
  return new Date(day.getUTCFullYear(), day.getUTCMonth(), day.getUTCDate() + daysLater).toISOString();
}

export function toAuditFilter({ actor, action, session, pipeline, time, from, to }: Filters, now: number): AuditFilter {
  const text = (value: string | null): string | undefined => value?.trim() || undefined;
  const filter = {
    actor: text(actor),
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
  return action.charAt(0).toUpperCase() + action.slice(1).replace(/[._]/g, " ");
}
