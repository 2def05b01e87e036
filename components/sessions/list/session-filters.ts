import { type inferParserType, parseAsString, parseAsStringLiteral } from "nuqs";
import { SESSION_STATUSES, type SessionQuery } from "@/core/protocol/session.ts";

const HOUR_MS = 3_600_000;

export const PERIODS = {
  "1h": { label: "Last hour", milliseconds: HOUR_MS },
  "24h": { label: "Last 24 hours", milliseconds: 24 * HOUR_MS },
  "7d": { label: "Last 7 days", milliseconds: 7 * 24 * HOUR_MS },
  "30d": { label: "Last 30 days", milliseconds: 30 * 24 * HOUR_MS },
};
export type Period = keyof typeof PERIODS;

export const PERIOD_NAMES = Object.keys(PERIODS) as Period[];

export const FILTER_PARSERS = {
  q: parseAsString,
  status: parseAsStringLiteral(SESSION_STATUSES),
  pipeline: parseAsString,
  version: parseAsString,
  user: parseAsString,
  started: parseAsStringLiteral(PERIOD_NAMES),
};
export type SessionFilters = inferParserType<typeof FILTER_PARSERS>;

export function toSessionQuery(filters: SessionFilters, now: number): SessionQuery {
  const text = (value: string | null): string | undefined => value?.trim() || undefined;
  return {
    q: text(filters.q),
    status: filters.status ?? undefined,
    pipeline: text(filters.pipeline),
    pipeline_version: text(filters.version),
    user_id: text(filters.user),
    since: filters.started ? new Date(now - PERIODS[filters.started].milliseconds).toISOString() : undefined,
  };
}
