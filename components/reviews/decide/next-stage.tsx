import type { ReactNode } from "react";
import { Choices } from "@/components/ui/fields.tsx";
import { END } from "@/core/protocol/constants.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Action, SessionHead } from "@/core/protocol/session.ts";

/** The stages that an action may go on to. None where the review's own stage runs next, as after a gate. */
export function stagesAfter({ choices, actions }: Review, action: Action): string[] {
  const hasRun = actions.includes("retry");
  return action === "skip" || (action === "approve" && hasRun) ? choices : [];
}

/** An outcome ends on what follows by default; this puts the chosen stage in its place. */
export function outcomeWith(outcome: string | undefined, next: string | undefined): string | undefined {
  if (next === undefined) return outcome;
  return outcome?.replace(/[^;]*$/, () => (next === END ? " the session completes" : ` ${next} runs next`));
}

/** What has followed from a decision. An outcome knows nothing of a gate or a question that comes next. */
export function outcomeIn(session: SessionHead | null, outcome: string | undefined): string {
  return session?.status === "waiting" ? "The run now waits for another decision." : (outcome ?? "");
}

interface NextStageProps {
  stages: string[];
  /** Undefined for the default. */
  chosen: string | undefined;
  onChoose: (stage: string | undefined) => void;
}

export function NextStage({ stages, chosen, onChoose }: NextStageProps): ReactNode {
  return (
    <Choices
      label="Go on to"
      options={stages}
      labelOf={(stage) => (stage === END ? "The end of the run" : stage)}
      hintOf={(stage) => stage === stages[0] && "(default)"}
      value={chosen ?? stages[0]}
      onValue={(stage) => onChoose(stage === stages[0] ? undefined : stage)}
    />
  );
}
