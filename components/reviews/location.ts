import { usePathname, useSearchParams } from "next/navigation";
import {
  createLoader,
  createSerializer,
  type inferParserType,
  parseAsString,
  parseAsStringLiteral,
  type UseQueryStatesReturn,
  useQueryStates,
} from "nuqs";
import { startTransition, useEffect, useOptimistic, useState } from "react";
import { reviewHref } from "@/components/ui/links.ts";
import { REVIEW_KINDS } from "@/core/protocol/constants.ts";

const FILTERS = {
  status: parseAsStringLiteral(["open", "decided"]).withDefault("open"),
  view: parseAsStringLiteral(["mine", "overdue", "second_person"]),
  team: parseAsString,
  cause: parseAsString,
  kind: parseAsStringLiteral(REVIEW_KINDS),
  pipeline: parseAsString,
  rule: parseAsString,
  q: parseAsString.withDefault(""),
};
export type Filters = inferParserType<typeof FILTERS>;

const load = createLoader(FILTERS);
const serialize = createSerializer(FILTERS);

export function useFilters(): UseQueryStatesReturn<typeof FILTERS> {
  return useQueryStates(FILTERS);
}

/**
 * The search box's text. nuqs drops a change that is on its way to the address when the path changes, as it does with
 * each review that is selected. So what was typed is held here, and sent again, until the address has it.
 */
export function useSearchText(): [text: string, type: (text: string) => void] {
  const [{ q }, setFilters] = useFilters();
  const [typed, setTyped] = useState<string>();
  const inAddress = useSearchParams().get("q") ?? "";
  if (typed === inAddress) setTyped(undefined);
  useEffect(() => {
    if (typed !== undefined && typed !== q) void setFilters({ q: typed });
  }, [typed, q, setFilters]);
  function type(text: string): void {
    setTyped(text);
    void setFilters({ q: text });
  }
  return [typed ?? q, type];
}

/** The filters run ahead of the address while typing, and behind it after a link, until React has drawn that. */
export function isAtAddress(filters: Filters): boolean {
  return location.pathname === "/reviews" && serialize(load(location.search)) === serialize(filters);
}

/** A review under the address's own filters, since those last drawn could undo a click on a cause. */
export function reviewUrl(reviewId: string | null): string {
  return queueUrl(load(location.search), reviewId);
}

export function isNarrowed({ view, team, cause, kind, pipeline, rule, q }: Filters): boolean {
  return (
    view !== null ||
    team !== null ||
    cause !== null ||
    kind !== null ||
    pipeline !== null ||
    rule !== null ||
    q.trim() !== ""
  );
}

export function queueUrl(filters: Filters, reviewId: string | null = null): string {
  return serialize(reviewId === null ? "/reviews" : reviewHref(reviewId), filters);
}

export function reviewIdIn(pathname: string): string | null {
  const [, section, segment] = pathname.split("/");
  if (section !== "reviews" || !segment) return null;
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The review in the address, and a way to put another there that shows it at once, ahead of Next's router. */
export function useSelectedId(): [selectedId: string | null, select: (reviewId: string) => void] {
  const [selectedId, show] = useOptimistic(reviewIdIn(usePathname()));
  function select(reviewId: string): void {
    startTransition(() => {
      show(reviewId);
      history.replaceState(null, "", reviewUrl(reviewId));
    });
  }
  return [selectedId, select];
}

/** Moves within the queue without asking the server for a page. Next follows the history API. */
export function goTo(url: string): void {
  if (url !== location.pathname + location.search) history.pushState(null, "", url);
}
