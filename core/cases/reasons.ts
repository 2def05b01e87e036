/** Why a decision, or one of its corrections, makes no test. They quote nothing, so they can be counted and need no masking. */
export const REASONS = {
  open: "It has not been decided yet.",
  closed: "It closed without a repair: its run ended or went on, or its handoff was attached.",
  noSession: "It kept a handoff that no session took, so no stage ran.",
  framework: "Its run belongs to another framework, and only the stages of an SDK pipeline can be run again.",
  rejected: "The run was rejected, which does not say what would have been right.",
  uncorrected: "No value was corrected, so there is no right result to compare with.",
  migration: "It moved a session to another version, which is no stage's fault.",
  draft: "It is about a draft or a sub-agent's artifact, and a test runs no sub-agent.",
  call: "Its call was not proposed by a stage's step.approve, so no stage can propose it again.",
  effect: "The stage failed inside an effect. A test performs no effect, so it could not fail that way.",
  repairedAgain: "It was repaired again afterwards, so the later review makes the test.",
  firstPayload: "The corrected value belongs to the first payload, which no stage wrote.",
  unwritten: "No stage that had run wrote the corrected value, or could have.",
  subAgent: "The corrected value was written by a sub-agent, and a test runs none.",
  migrated: "The corrected value was written by a migration, and not by a stage.",
  sourceGone: "The corrected value was written in the session that this one was forked from, which is gone.",
  unreachable: "No output of the stage that wrote the value would give the corrected one.",
  tooMany: "It corrects too many values, or the work of too many steps, to trace them all.",
  tooLarge: "Its steps are too large for one case.",
} as const;

export type Reason = (typeof REASONS)[keyof typeof REASONS];
