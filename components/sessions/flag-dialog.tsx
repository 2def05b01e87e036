"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/data/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import type { SessionHead } from "@/core/protocol/session.ts";
import { reviewHref } from "./links.ts";
import { hasEnded } from "./standing.ts";

export function FlagDialog({ session, onClose }: { session: SessionHead; onClose: () => void }): ReactNode {
  const router = useRouter();
  // Flagging changes the status, and the words must not change under the operator as it does.
  const [ended] = useState(hasEnded(session.status));
  const [title, setTitle] = useState("");
  const flag = useMutation(
    useTRPC().sessions.openReview.mutationOptions({ onSuccess: ({ review_id }) => router.push(reviewHref(review_id)) }),
  );
  const busy = flag.isPending || flag.isSuccess;
  const blank = title.trim() === "";
  function submit(): void {
    if (!blank && !busy) flag.mutate({ session_id: session.session_id, kind: "flagged", title: title.trim() });
  }
  return (
    <Dialog
      title={ended ? "Flag a wrong result" : "Flag this session"}
      description={
        ended
          ? "The session reopens with a review, where you can go back to a checkpoint, edit it and run it again."
          : "The session pauses until the review is decided. The result of a stage that is running now is not recorded."
      }
      size="sm"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" shortcut="mod+enter" disabled={blank} busy={busy} onClick={submit}>
            {ended ? "Flag and reopen" : "Flag and pause"}
          </Button>
        </>
      }
    >
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <TextInput
          label="What is wrong?"
          data-autofocus
          maxLength={2000}
          value={title}
          onChange={(event) => setTitle(event.target.value)}
        />
        <ProblemNotice error={flag.error} />
      </form>
    </Dialog>
  );
}
