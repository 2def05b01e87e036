import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { can } from "@/components/api/abilities.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { reviewHref } from "@/components/ui/links.ts";
import type { SessionHead } from "@/core/protocol/session.ts";
import { hasEnded } from "./standing.ts";

export function FlagDialog({ session, onClose }: { session: SessionHead; onClose: () => void }): ReactNode {
  const router = useRouter();
  // Flagging changes the status, and the words must not change under the operator as it does.
  const [ended] = useState(hasEnded(session.status));
  const resumes = can(session, "resume");
  const [title, setTitle] = useState("");
  const flag = useMutation(
    useTRPC().reviews.open.mutationOptions({ onSuccess: ({ review_id }) => router.push(reviewHref(review_id)) }),
  );
  return (
    <FormDialog
      title={ended ? "Flag a wrong result" : "Flag this session"}
      description={
        !resumes
          ? "A review opens, for others to look at. The run was only traced, so this does not reach it."
          : ended
            ? "The session reopens with a review, where you can go back to a checkpoint, edit it and run it again."
            : "The session pauses until the review is decided. The result of a stage that is running now is not recorded."
      }
      size="sm"
      onClose={onClose}
      submit={!resumes ? "Flag" : ended ? "Flag and reopen" : "Flag and pause"}
      disabled={title.trim() === ""}
      sending={flag}
      onSubmit={() => flag.mutate({ session_id: session.session_id, kind: "flagged", title: title.trim() })}
    >
      <TextInput label="What is wrong?" data-autofocus maxLength={2000} value={title} onValue={setTitle} />
    </FormDialog>
  );
}
