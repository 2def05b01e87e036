import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useMay } from "@/components/api/me.ts";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { FoldedText } from "@/components/json/folded-text.tsx";
import { MarkLabel } from "@/components/marks/step-marks.tsx";
import { type StepRef, useMarks } from "@/components/marks/use-marks.ts";
import { Button } from "@/components/ui/button.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";

/** A step's marks in full: who made each, when, and with what note. */
export function MarkList(step: StepRef): ReactNode {
  const marks = useMarks(step);
  const isAdmin = useMay("administer");
  const takeBack = useMutation(useTRPC().marks.takeBack.mutationOptions({ onSuccess: useRefresh("marks") }));
  if (marks.length === 0) return null;
  return (
    <>
      <ul aria-label="Marks" className="divide-y rounded-lg border">
        {marks.map(({ mark_id, session_id, label, note, actor, yours, created_at }) => (
          <li key={mark_id} className="px-3 py-1.5">
            <div className="flex min-h-7 flex-wrap items-center gap-x-2 text-faint text-xs">
              <MarkLabel>{label}</MarkLabel>
              <span className="truncate font-medium text-ink">{actor}</span>
              <span className="flex-1">
                <RelativeTime time={created_at} />
              </span>
              {(yours || isAdmin) && (
                <Button
                  needs="operate"
                  variant="ghost"
                  size="sm"
                  busy={takeBack.isPending}
                  onClick={() => takeBack.mutate({ session_id, mark_id })}
                >
                  Take back
                </Button>
              )}
            </div>
            {note && <FoldedText text={note} />}
          </li>
        ))}
      </ul>
      <ProblemNotice error={takeBack.error} />
    </>
  );
}
