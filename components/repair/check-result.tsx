import { CircleCheck, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import type { SessionHead } from "@/core/protocol/session.ts";
import type { ContractCheck } from "./use-contract-check.ts";

function verdict(after: SessionHead | null): string {
  if (!after) return "Ready to save.";
  const fits = after.pipeline !== null && after.status === "running" && after.next.length > 0;
  if (fits) return `The payload fits the input of ${after.next.join(", ")}.`;
  if (after.status === "waiting") return "Ready to save. The session waits until its open review is decided.";
  return `Ready to save. The session will be ${after.status}.`;
}

export function CheckResult({ check, mistake }: { check: ContractCheck; mistake: string | undefined }): ReactNode {
  if (mistake) {
    return (
      <Notice tone="bad" icon={TriangleAlert} role="alert">
        <p>{mistake}</p>
      </Notice>
    );
  }
  if (check.state === "refused") return <ProblemNotice error={check.error} />;
  return (
    <p role="status" className="flex min-h-5 items-start gap-2 text-muted">
      {check.state === "passed" && <CircleCheck aria-hidden className="mt-0.5 size-4 shrink-0 text-good" />}
      {check.state === "passed" && verdict(check.after)}
      {check.state === "checking" && <LoaderCircle aria-hidden className="mt-0.5 size-4 shrink-0 animate-spin" />}
      {check.state === "checking" && "Checking…"}
    </p>
  );
}
