"use client";

import { useMutation } from "@tanstack/react-query";
import { Zap } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/data/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Checkbox, TextArea } from "@/components/ui/fields.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { sessionHref } from "./links.ts";

interface ForkDialogProps {
  sessionId: string;
  shown: number;
  onClose: () => void;
}

export function ForkDialog({ sessionId, shown, onClose }: ForkDialogProps): ReactNode {
  const router = useRouter();
  const toast = useToast();
  // The page follows a running session; the fork is of the checkpoint that was on show.
  const [at] = useState(shown);
  const [hold, setHold] = useState(true);
  const [note, setNote] = useState("");
  const fork = useMutation(
    useTRPC().sessions.fork.mutationOptions({
      onSuccess({ session_id }) {
        toast(`Forked from #${at}. This is the new session.`);
        router.push(sessionHref(session_id));
      },
    }),
  );
  return (
    <Dialog
      title={`Fork from #${at}`}
      description="A new session starts with this checkpoint's payload and step_log. This one stays as it is."
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            shortcut="mod+enter"
            busy={fork.isPending || fork.isSuccess}
            onClick={() => fork.mutate({ source_id: sessionId, at, hold, note: note.trim() || undefined })}
          >
            {hold ? "Fork and hold" : "Fork and run"}
          </Button>
        </>
      }
    >
      <div className="flex flex-col gap-3">
        <Notice tone="warn" icon={Zap}>
          <p>
            The fork's effects get new keys. A stage that runs in it sends its email or makes its payment again, even if
            this session already has.
          </p>
        </Notice>
        <Checkbox
          label="Hold it for review, so that nothing runs before someone approves"
          checked={hold}
          onChange={({ target }) => setHold(target.checked)}
        />
        <TextArea
          label="Note"
          placeholder="Optional. The fork's timeline keeps it."
          data-autofocus
          maxLength={20_000}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        <ProblemNotice error={fork.error} />
      </div>
    </Dialog>
  );
}
