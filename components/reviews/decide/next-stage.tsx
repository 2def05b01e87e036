"use client";

import { type ReactNode, useId } from "react";
import { Choice } from "@/components/ui/fields.tsx";
import { END } from "@/core/protocol/pipeline.ts";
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
  const group = useId();
  return (
    <fieldset className="min-w-0 space-y-1">
      <legend className="mb-1 font-medium text-muted text-xs">Go on to</legend>
      {stages.map((stage, index) => (
        <Choice
          key={stage}
          name={group}
          checked={stage === (chosen ?? stages[0])}
          onChange={() => onChoose(index === 0 ? undefined : stage)}
          label={
            <>
              {stage === END ? "The end of the run" : stage}{" "}
              {index === 0 && <span className="text-muted">(default)</span>}
            </>
          }
        />
      ))}
    </fieldset>
  );
}
