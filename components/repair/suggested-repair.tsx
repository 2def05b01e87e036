"use client";

import { Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import type { Suggestion } from "./suggestion.ts";

interface SuggestedRepairProps {
  suggestion: Suggestion;
  /** What happens once it is applied. */
  outcome: string | undefined;
  onChoose: () => void;
}

export function SuggestedRepair({ suggestion, outcome, onChoose }: SuggestedRepairProps): ReactNode {
  return (
    <section
      aria-label="Suggested repair"
      className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-lg border border-accent/25 bg-accent-soft px-3 py-2.5"
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2.5">
        <Wrench aria-hidden className="mt-0.5 size-4 shrink-0 text-accent" />
        <div className="wrap-anywhere min-w-0">
          <p className="font-medium">
            <Sentence text={suggestion.title} />
          </p>
          <p className="text-muted text-xs">{outcome}</p>
        </div>
      </div>
      <Button variant="primary" shortcut="f" onClick={onChoose}>
        Preview the repair
      </Button>
    </section>
  );
}
