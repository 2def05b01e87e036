import { keepPreviousData, skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useId, useMemo } from "react";
import { useSettled } from "@/components/api/use-settled.ts";
import { stringifyJson } from "@/core/json/text.ts";

const TYPING_PAUSE_MS = 250;

interface DryRunOptions {
  enabled?: boolean;
  /** It is tried once, so that what a person is about to confirm cannot change by itself, and stays until the next is in. */
  holdsStill?: boolean;
}

/** Tries a request once typing has paused. `text` tells one request from another. */
export function useDryRun<Request, Answer>(
  request: Request | undefined,
  attempt: (request: Request, signal: AbortSignal) => Promise<Answer>,
  { enabled = true, holdsStill }: DryRunOptions,
): { trial: UseQueryResult<Answer>; text: string } {
  // As text, since the cache's own hashing would round long integers.
  const text = useMemo(() => stringifyJson(request ?? null), [request]);
  const isAtRest = useSettled(text, TYPING_PAUSE_MS) === text;
  const trial = useQuery<Answer>({
    queryKey: ["dry-run", useId(), text],
    queryFn: request === undefined ? skipToken : ({ signal }) => attempt(request, signal),
    enabled: enabled && isAtRest && request !== undefined,
    gcTime: 0,
    ...(holdsStill && { staleTime: "static", placeholderData: keepPreviousData }),
  });
  return { trial, text };
}
