import { CircleCheck, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import type { Deciding } from "@/components/reviews/decide/use-decision.ts";
import { ProblemNotice } from "@/components/ui/states.tsx";
import type { SessionHead } from "@/core/protocol/session.ts";

function outlook(after: SessionHead | null): string {
  if (!after) return "Ready to save.";
  const fits = after.pipeline !== null && after.status === "running" && after.next.length > 0;
  if (fits) return `The payload fits the input of ${after.next.join(", ")}.`;
  if (after.status === "waiting") return "Ready to save. The session waits until its open review is decided.";
  return `Ready to save. The session will be ${after.status}.`;
}

export function CheckResult({ deciding, mistake }: { deciding: Deciding; mistake: string | undefined }): ReactNode {
  const { preview, isChecking, error } = deciding;
  if (mistake || error) return <ProblemNotice error={mistake ? new Error(mistake) : error} />;
  return (
    <p role="status" className="flex min-h-5 items-start gap-2 text-muted">
      {preview && <CircleCheck aria-hidden className="mt-0.5 size-4 shrink-0 text-good" />}
      {preview && outlook(preview.session)}
      {isChecking && <LoaderCircle aria-hidden className="mt-0.5 size-4 shrink-0 animate-spin" />}
      {isChecking && "Checking…"}
    </p>
  );
}
