import { useMutation } from "@tanstack/react-query";
import { Check, FlagTriangleRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { messageOf, useTRPC } from "@/components/api/trpc.ts";
import { MarkFields } from "@/components/marks/mark-dialog.tsx";
import { entryLine } from "@/components/timeline/entry-line.ts";
import { useTimeline } from "@/components/timeline/use-timeline.ts";
import { Button } from "@/components/ui/button.tsx";
import { Select } from "@/components/ui/fields.tsx";
import { FormDialog, type FormDialogProps } from "@/components/ui/form-dialog.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { shorten } from "@/core/json/describe.ts";
import { DEFAULT_MARK_LABEL } from "@/core/protocol/constants.ts";
import type { Finding, SpotCheck } from "@/core/protocol/spot-check.ts";

interface FindingProps {
  check: SpotCheck;
  /** The entry that the person has chosen in the step log. */
  chosen: number | undefined;
  /** Whether what is to be judged has been drawn. */
  isOnScreen: boolean;
  onDone: () => void;
}

/** It stays mounted on a finished check, since word of the finding may arrive before the answer that leads on. */
export function FindingButtons({ check, chosen, isOnScreen, onDone }: FindingProps): ReactNode {
  const { check_id, seq } = check;
  const toast = useToast();
  const refresh = useRefresh("spotChecks");
  // The dialog keeps to the result that it was opened on.
  const [wrongAt, setWrongAt] = useState<number>();
  const sending = useMutation(
    useTRPC().spotChecks.finish.mutationOptions({
      onSuccess: ({ mark }) => toast(`Marked #${mark?.seq} as “${mark?.label}”.`),
      onError: (error, { status }) => status === "right" && toast(messageOf(error), "bad"),
      onSettled: () => void refresh(),
    }),
  );
  const send = (finding: Finding): void => sending.mutate({ check_id, ...finding }, { onSuccess: onDone });
  function close(): void {
    setWrongAt(undefined);
    sending.reset();
  }
  if (wrongAt === undefined && (check.mark || !isOnScreen)) return null;
  return (
    <section
      aria-label="Actions"
      className="flex shrink-0 gap-2 border-t px-4 py-2.5 max-md:*:h-10 max-md:*:grow md:px-6"
    >
      <Button
        variant="primary"
        icon={Check}
        shortcut="a"
        busy={sending.isPending}
        onClick={() => send({ status: "right", expected_seq: seq })}
      >
        Looks right
      </Button>
      <Button icon={FlagTriangleRight} shortcut="s" onClick={() => setWrongAt(seq)}>
        Something is wrong
      </Button>
      {wrongAt !== undefined && (
        <WrongDialog check={check} chosen={chosen} seen={wrongAt} sending={sending} send={send} onClose={close} />
      )}
    </section>
  );
}

interface WrongDialogProps
  extends Pick<FindingProps, "check" | "chosen">,
    Pick<FormDialogProps, "sending" | "onClose"> {
  seen: number;
  send: (finding: Finding) => void;
}

function WrongDialog({ check, chosen, seen, sending, send, onClose }: WrongDialogProps): ReactNode {
  const { items = [] } = useTimeline(check.session_id);
  const steps = items.filter(({ kind }) => kind === "step" || kind === "decision");
  const [picked, pick] = useState(chosen);
  const usual = steps.findLast(
    ({ seq, kind, status, abandoned }) =>
      seq <= seen && (check.review_id !== null || (kind === "step" && status !== "skipped" && !abandoned)),
  );
  const seq = (steps.find((step) => step.seq === picked) ?? usual ?? steps.at(-1))?.seq;
  const [words, setWords] = useState({ label: DEFAULT_MARK_LABEL, note: "" });
  const [label, note] = [words.label.trim(), words.note.trim()];
  return (
    <FormDialog
      title="What is wrong?"
      description="This marks a step, and changes nothing in the run. To act on the run, open its session."
      size="sm"
      onClose={onClose}
      submit="Mark as wrong"
      disabled={label === ""}
      sending={sending}
      onSubmit={() => send({ status: "wrong", expected_seq: seen, seq, label, note })}
    >
      {steps.length > 0 && (
        <Select label="Step" value={String(seq)} onValue={(value) => pick(Number(value))}>
          {steps.map((step) => {
            const { did, detail = "" } = entryLine(step);
            return (
              <option key={step.seq} value={step.seq}>
                #{step.seq} {step.actor} {did} {shorten(detail, 60)}
              </option>
            );
          })}
        </Select>
      )}
      <MarkFields words={words} onChange={setWords} />
    </FormDialog>
  );
}
