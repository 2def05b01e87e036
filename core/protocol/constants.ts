// What the dashboard's queue needs of the protocol. This file imports nothing, so that no schema is loaded with it.

export const LARGEST_PAGE_SIZE = 200;

/** In a stage's `next`: the session may complete here. */
export const END = "$end";

export const UNVERSIONED = "unversioned";

export const REVIEW_KINDS = [
  "failed_step",
  "broken_handoff",
  "approval",
  "question",
  "flagged",
  "merge_conflict",
  "stalled",
  "migration",
] as const;

/** Most urgent first. */
export const PRIORITIES = ["urgent", "high", "normal", "low"] as const;

export const MOST_RULES = 500;
export const DEFAULT_DAILY_CAP = 100;

/** What became of a review that a rule was about. All but `decided` and `pending` leave it to a person. */
export const RULE_OUTCOMES = ["pending", "decided", "routed", "unjudged", "capped", "left"] as const;
export type RuleOutcome = (typeof RULE_OUTCOMES)[number];

/** The parts of the queue, in their order. */
export const SECTIONS = ["live", "history"] as const;

export const DEFAULT_MARK_LABEL = "the mistake is here";
/** The one label that tells of no mistake. */
export const LOOKS_RIGHT = "looks right";
export const LONGEST_MARK_LABEL = 200;

/** Past this many agents, a new one's tokens are in the session's total alone. */
export const MOST_AGENTS = 50;

export const DEFAULT_CLAIM_MS = 300_000;
/** An open page reports itself this often, and counts as gone after three missed reports. */
export const VIEWER_BEAT_MS = 10_000;

export const PASSWORD_LENGTH = { least: 12, most: 128 };

/** The pages that open without a login. */
export const SIGN_IN_PAGES = ["/sign-in", "/welcome"];

/** A traced run's cause begins with this. No repair fits such a run, so it shares no cause with a live one. */
export const TRACED_CAUSE = "traced_";

export const BUDGET_MEASURES = ["steps", "tokens"] as const;

/** In one request to a LangGraph thread. */
export const MOST_SAVES = 200;
