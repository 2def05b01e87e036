/** The pauses between attempts, which come to about 24 hours. */
const PAUSES_SECONDS = [5, 30, 120, 600, 1800, 3600, 7200, 14_400, 28_800, 28_800];
const LONGEST_RETRY_AFTER_SECONDS = 86_400;

/** How long to wait after this many failed tries, or undefined once it is time to give up. */
export function secondsUntilRetry(tries: number, retryAfter: string | undefined, now: number): number | undefined {
  const pause = PAUSES_SECONDS[tries - 1];
  if (pause === undefined) return undefined;
  const asked = /^\d+$/.test(retryAfter ?? "") ? Number(retryAfter) : (Date.parse(retryAfter ?? "") - now) / 1000;
  return Math.max(pause * (1 + Math.random() / 10), Math.min(asked || 0, LONGEST_RETRY_AFTER_SECONDS));
}
