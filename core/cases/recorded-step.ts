import type { RecordedStep } from "../protocol/reviews/case.ts";
import { effectKey, effectScope, toEffect } from "../session/effects.ts";
import { type SessionState, triesOf } from "../session/state.ts";

/** What a worker was told when it took a stage at `before`, with the effects that this visit has had by `head`. */
export function recordedStep(
  before: SessionState,
  head: SessionState,
  stage: string,
  sha256: (text: string) => string,
): RecordedStep {
  const { session_id, user_context, payload, decision, position } = before;
  const scope = effectScope(before, stage);
  return {
    session_id,
    seq: before.seq + 1,
    stage,
    attempt: triesOf(before, stage).failed + 1,
    // The key that the server gave, so that an outside API which the stage calls directly knows the call for a repeat.
    effect_key: effectKey(before, stage, sha256),
    user_context,
    payload,
    decision,
    effects: head.effects.filter((effect) => effect.scope === scope).map(toEffect),
    answers: position.answers.filter(({ agent }) => agent === stage),
    artifacts: [],
  };
}
