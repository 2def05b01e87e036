import type { ReactNode } from "react";
import { FoldedText } from "@/components/json/folded-text.tsx";
import { Disclosure } from "@/components/ui/disclosure.tsx";
import type { StepError } from "@/core/protocol/session.ts";

export function StepErrorView({ error }: { error: StepError }): ReactNode {
  return (
    <div className="rounded-lg border border-bad/20 bg-bad-soft px-3 py-2.5 font-mono text-xs leading-5">
      <p className="wrap-anywhere font-semibold text-bad">{error.type || "Error"}</p>
      <FoldedText text={error.message} />
      {error.stack && (
        <Disclosure title="Stack">
          <div className="text-muted">
            <FoldedText text={error.stack} limit={4000} />
          </div>
        </Disclosure>
      )}
    </div>
  );
}
