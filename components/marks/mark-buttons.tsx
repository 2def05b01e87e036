import { useMutation } from "@tanstack/react-query";
import { FlagTriangleRight, Tag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { messageOf, useTRPC } from "@/components/api/trpc.ts";
import { MarkDialog, type NamedStep } from "@/components/marks/mark-dialog.tsx";
import { useMarks } from "@/components/marks/use-marks.ts";
import { Button } from "@/components/ui/button.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import type { TimelineItem } from "@/core/protocol/entry.ts";

const LOOK = { needs: "operate", variant: "ghost", size: "sm" } as const;

interface MarkButtonsProps {
  sessionId: string;
  chosen: TimelineItem | undefined;
  /** False for a second pair on one page. */
  hasKeys?: boolean;
}

/** One key marks the chosen step. On a step that this person has marked, it opens that mark. */
export function MarkButtons({ sessionId, chosen, hasKeys = true }: MarkButtonsProps): ReactNode {
  const toast = useToast();
  const refresh = useRefresh("marks");
  const isMarked = useMarks({ sessionId, seq: chosen?.seq ?? -1 }).some(({ yours }) => yours);
  // The dialog keeps to its step, though a running session may move the choice on.
  const [editing, setEditing] = useState<NamedStep>();
  const add = useMutation(
    useTRPC().marks.add.mutationOptions({
      onSuccess({ agent, seq, label }) {
        toast(`Marked step #${seq} by ${agent}: ${label}.`);
        return refresh();
      },
      onError: (error) => toast(messageOf(error), "bad"),
    }),
  );
  function mark(inDialog: boolean): void {
    if (chosen?.kind !== "step" && chosen?.kind !== "decision")
      toast("Choose an agent's step or message first, and then mark it.", "info");
    else if (inDialog) setEditing({ sessionId, seq: chosen.seq, agent: chosen.actor });
    else add.mutate({ session_id: sessionId, seq: chosen.seq });
  }
  return (
    <>
      <Button
        {...LOOK}
        icon={FlagTriangleRight}
        shortcut={hasKeys ? "w" : undefined}
        aria-label={isMarked ? "Change your mark" : "Mark the mistake"}
        onClick={() => mark(isMarked)}
      >
        Mark
      </Button>
      <Button
        {...LOOK}
        icon={Tag}
        shortcut={hasKeys ? "shift+w" : undefined}
        aria-label="Mark with your own words"
        onClick={() => mark(true)}
      />
      {editing && <MarkDialog step={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
