/** The waits between attempts, which come to about 24 hours. */
const WAITS_SECONDS = [5, 30, 120, 600, 1800, 3600, 7200, 14_400, 28_800, 28_800];
const LONGEST_RETRY_AFTER_SECONDS = 86_400;
/** A target that asks for pauses is alive, so it gets about a week of tries. */
const MOST_TRIES_WHEN_BUSY = 29;
const USUAL_PAUSE_SECONDS = 5;

/** What Retry-After asks for, in seconds or as a date. */
export function secondsAsked(retryAfter: string | undefined = "", now: number): number | undefined {
  const asked = /^\d+(\.\d+)?$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - now) / 1000;
  return asked > 0 ? Math.min(asked, LONGEST_RETRY_AFTER_SECONDS) : undefined;
}

/** How long the whole destination is to be left alone after this answer, if at all. */
export function secondsOfPause(status: number | null, asked: number | undefined): number | undefined {
  if (status === 429) return asked ?? USUAL_PAUSE_SECONDS;
  return status === 503 ? asked : undefined;
}

/** How long one delivery waits after this many failed tries, or undefined once it is time to give up. */
export function secondsUntilRetry(tries: number, asked = 0, isBusy = false): number | undefined {
  const wait = WAITS_SECONDS[tries - 1] ?? (isBusy && tries < MOST_TRIES_WHEN_BUSY ? WAITS_SECONDS.at(-1) : undefined);
  return wait && Math.max(wait * (1 + Math.random() / 10), asked);
}
