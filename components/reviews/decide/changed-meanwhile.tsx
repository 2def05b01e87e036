import { useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { entryTitle } from "@/components/timeline/entry-line.ts";
import { useTimeline } from "@/components/timeline/use-timeline.ts";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";

interface ChangedMeanwhileProps {
  sessionId: string;
  from: number;
  to: number;
  /** The person has an edit of their own, which is carried over. */
  editing?: boolean;
  disabled?: boolean;
  onAccept: () => void;
}

export function ChangedMeanwhile({
  sessionId,
  from,
  to,
  editing,
  disabled,
  onAccept,
}: ChangedMeanwhileProps): ReactNode {
  const diff = useQuery(useTRPC().sessions.diff.queryOptions({ session_id: sessionId, from, to }));
  const changes = diff.data?.changes;
  const latest = useTimeline(sessionId).items?.[to];
  return (
    <div className="flex flex-col gap-2">
      <Notice tone="warn" icon={History} role="alert">
        <p className="font-medium">The session changed while you were working.</p>
        <p>
          {latest && `${entryTitle(latest)} at #${to}. `}
          {changes?.length === 0 && "Its payload is the same. "}
          {editing && "Your edit is kept. Where you both changed a value, yours wins."}
        </p>
      </Notice>
      {changes && changes.length > 0 && <ChangeList changes={changes} label="Changes made meanwhile" compact />}
      <ProblemNotice error={diff.error} />
      <div>
        <Button disabled={disabled || diff.isPending} onClick={onAccept}>
          {editing ? "Go on with my edit" : "Decide on the new state"}
        </Button>
      </div>
    </div>
  );
}
