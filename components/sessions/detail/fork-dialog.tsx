import { useMutation, useQuery } from "@tanstack/react-query";
import { Zap } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { PayloadNote } from "@/components/json/payload-note.tsx";
import { Checkbox, NoteField, noteIn } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { sessionHref } from "@/components/ui/links.ts";
import { Notice } from "@/components/ui/notice.tsx";
import { useToast } from "@/components/ui/toast.tsx";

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
  // A checkpoint against itself has its note, without its payload.
  const { data } = useQuery(useTRPC().sessions.diff.queryOptions({ session_id: sessionId, from: at, to: at }));
  const fork = useMutation(
    useTRPC().sessions.fork.mutationOptions({
      onSuccess({ session_id }) {
        toast(`Forked from #${at}. This is the new session.`);
        router.push(sessionHref(session_id));
      },
    }),
  );
  return (
    <FormDialog
      title={`Fork from #${at}`}
      description="A new session starts with this checkpoint's payload and step log. This one stays as it is."
      onClose={onClose}
      submit={hold ? "Fork and hold" : "Fork and run"}
      sending={fork}
      onSubmit={(typed) => fork.mutate({ source_id: sessionId, at, hold, note: noteIn(typed) })}
    >
      {data?.payload_note && <PayloadNote>{data.payload_note} The fork starts with it.</PayloadNote>}
      <Notice tone="warn" icon={Zap}>
        <p>
          A stage that runs in the fork sends its email or makes its payment again, even if this session already has.
        </p>
      </Notice>
      <Checkbox
        label="Hold it for review, so that nothing runs before someone approves"
        checked={hold}
        onValue={setHold}
      />
      <NoteField placeholder="Optional. The fork's timeline keeps it." />
    </FormDialog>
  );
}
