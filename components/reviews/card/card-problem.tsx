import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import type { PlacedFaults } from "./edits.ts";

/** What is left to say of a refusal once its faults stand at their fields. */
export function CardProblem({ error, faults }: { error: unknown; faults: PlacedFaults }): ReactNode {
  if (faults.atField.size + faults.others.length === 0) return <ProblemNotice error={error} />;
  if (faults.others.length === 0) return null;
  return (
    <Notice tone="bad" icon={TriangleAlert} role="alert">
      <p>{[...new Set(faults.others)].join(". ")}.</p>
    </Notice>
  );
}
