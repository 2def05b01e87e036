import { useMutation } from "@tanstack/react-query";
import { Flag, Tag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { messageOf, useTRPC } from "@/components/api/trpc.ts";
import { type ChosenStep, MarkDialog } from "@/components/marks/mark-dialog.tsx";
import { useMarks } from "@/components/marks/use-marks.ts";
import { Button } from "@/components/ui/button.tsx";
import { useToast } from "@/components/ui/toast.tsx";

/** One key marks the chosen step. A step that this person has marked opens that mark instead. */
export function MarkButtons(step: ChosenStep): ReactNode {
  const toast = useToast();
  const refresh = useRefresh("marks");
  const isMarked = useMarks(step).some(({ yours }) => yours);
  // The dialog keeps to its step, though a running session may move the choice on.
  const [editing, setEditing] = useState<ChosenStep>();
  const add = useMutation(
    useTRPC().marks.add.mutationOptions({
      onSuccess({ agent, seq, label }) {
        toast(`Marked step #${seq} by ${agent}: ${label}.`);
        return refresh();
      },
      onError: (error) => toast(messageOf(error), "bad"),
    }),
  );
  const look = { needs: "operate", variant: "ghost", size: "sm" } as const;
  return (
    <>
      <Button
        {...look}
        icon={Flag}
        shortcut="w"
        onClick={() => (isMarked ? setEditing(step) : add.mutate({ session_id: step.sessionId, seq: step.seq }))}
      >
        {isMarked ? "Change your mark" : "Mark the mistake"}
      </Button>
      <Button
        {...look}
        icon={Tag}
        shortcut="shift+w"
        aria-label="Mark with another label or a note"
        onClick={() => setEditing(step)}
      />
      {editing && <MarkDialog step={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
