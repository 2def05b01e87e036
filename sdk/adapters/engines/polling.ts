export interface PollOptions {
  /** The longest pause between two looks at an open review. Default 10 s. */
  pollMs?: number;
}

const DEFAULT_POLL_MS = 10_000;
const FIRST_POLL_MS = 200;
const GROWTH = 1.3;

/** The pause after each look. A review that has been open for long is unlikely to be decided this second. */
export function pollDelays({ pollMs = DEFAULT_POLL_MS }: PollOptions): (looks: number) => number {
  if (!(pollMs >= 1 && Number.isFinite(pollMs))) throw new TypeError(`pollMs must be at least 1, but is ${pollMs}`);
  return (looks) => Math.round(Math.min(pollMs, FIRST_POLL_MS * GROWTH ** (looks - 1)));
}
