import { useMutation, useQuery } from "@tanstack/react-query";
import { Inbox } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useDryRun } from "@/components/api/dry-run.ts";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPCClient } from "@/components/api/trpc.ts";
import { ClaimsWarning } from "@/components/reviews/bulk/claims-warning.tsx";
import { OutcomeDialog, outcomeOf, whyRefused } from "@/components/reviews/bulk/outcome-dialog.tsx";
import { SubjectTitle, SubjectValues } from "@/components/reviews/bulk/subject-row.tsx";
import {
  actionFor,
  applyFix,
  listReviews,
  requestsFor,
  type Subject,
  tryApproving,
  type Wanted,
} from "@/components/reviews/bulk/subjects.ts";
import { TotalList } from "@/components/reviews/bulk/total-list.tsx";
import { AnswerField } from "@/components/reviews/decide/answer-field.tsx";
import { useAnswer } from "@/components/reviews/decide/use-answer.ts";
import { Checkbox, Choices, TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { EmptyState, firstFailed, ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { countOf } from "@/components/ui/words.ts";
import { stringifyJson } from "@/core/json/text.ts";
import type { FixResult } from "@/core/protocol/reviews/fix.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";

interface ApproveManyProps {
  /** Read once, on opening. */
  wanted: Wanted;
  /** Where all are of one cause: one of them, which says what answer they need. */
  sample?: Review;
  onClose: (hasDecided: boolean) => void;
}

/** Approves or denies the approvals and questions that it lists, as it lists them. */
export function ApproveManyDialog({ sample, onClose, ...given }: ApproveManyProps): ReactNode {
  const client = useTRPCClient();
  const refresh = useRefresh();
  const toast = useToast();
  const id = useId();
  const [wanted] = useState(given.wanted);
  const [approves, setApproves] = useState(true);
  const [unticked, setUnticked] = useState<string[]>([]);
  const [note, setNote] = useState("");
  const answering = useAnswer(sample?.response_schema ? sample : undefined, true);

  // What the person is about to confirm must not change by itself.
  const open = useQuery({
    queryKey: ["approve-many", id],
    queryFn: () => listReviews(client, wanted),
    staleTime: "static",
    gcTime: 0,
  });
  const reviews = open.data?.reviews;
  const { answer = null, error = null } = answering;
  const { trial: list } = useDryRun([answer, error], () => tryApproving(client, reviews ?? [], answering.answer), {
    enabled: reviews !== undefined,
    holdsStill: true,
  });
  const failed = firstFailed(open, list);
  const subjects = list.data ?? [];
  const possible = subjects.filter((subject) => actionFor(subject, approves));
  const chosen = possible.filter(({ review_id }) => !unticked.includes(review_id));

  // Kept across tries, so that after a lost answer only the rest is sent again.
  const [answered] = useState(() => new Map<string, FixResult[]>());
  const send = useMutation({
    async mutationFn() {
      const said = approves ? { answer: answering.answer } : { note: note.trim() || undefined };
      const results: FixResult[] = [];
      for (const request of requestsFor(chosen, approves, said)) {
        const text = stringifyJson(request);
        const some = answered.get(text) ?? (await applyFix(client, request));
        answered.set(text, some);
        results.push(...some);
      }
      return outcomeOf(chosen, results, approves);
    },
    onSuccess({ words, missed }) {
      if (missed.length > 0) return;
      toast(words);
      onClose(true);
    },
    onSettled: () => void refresh(),
  });
  if (send.data?.missed.length) return <OutcomeDialog outcome={send.data} onClose={() => onClose(true)} />;

  function tick(some: Subject[], isTicked: boolean): void {
    const ids = some.map(({ review_id }) => review_id);
    setUnticked(isTicked ? unticked.filter((one) => !ids.includes(one)) : [...unticked, ...ids]);
  }
  const verb = approves ? "Approve" : "Deny";
  const lacksAnswer = approves && answering.error !== undefined;
  const ending = approves
    ? 0
    : new Set(chosen.filter(({ denial }) => denial === "reject").map(({ session_id }) => session_id)).size;
  return (
    <FormDialog
      title={list.data ? `${verb} ${countOf(chosen.length, "request")}` : "Approve or deny"}
      description="Only those ticked are decided, as shown. Any that arrive or change meanwhile stay in the queue."
      size="lg"
      submit={`${verb} ${chosen.length}`}
      variant={approves ? "primary" : "danger"}
      disabled={chosen.length === 0 || list.isPlaceholderData || lacksAnswer}
      sending={{ ...send, error: null }}
      ignoresEnter
      onSubmit={() => send.mutate()}
      onClose={() => onClose(answered.size > 0)}
    >
      <ProblemNotice error={send.error} />
      <ClaimsWarning results={chosen} />
      <Choices
        label="Decision"
        hideLabel
        layout="row"
        options={[true, false]}
        labelOf={(yes) => (yes ? "Approve" : "Deny")}
        value={approves}
        onValue={setApproves}
      />
      {approves && answering.field && <AnswerField {...answering.field} />}
      {!approves && (
        <TextInput
          label="Reason"
          placeholder="Each agent gets this reason."
          maxLength={20_000}
          value={note}
          onValue={setNote}
        />
      )}
      {ending > 0 && <p className="text-warn">This ends {countOf(ending, "run")} as rejected.</p>}
      <TotalList subjects={chosen} />
      {failed.error || !list.data ? (
        <Unloaded {...failed} />
      ) : subjects.length === 0 ? (
        <EmptyState icon={Inbox} title="None of these is open any more" />
      ) : (
        <div className="rounded-lg border">
          <div className="px-3 py-2 text-muted">
            <Checkbox
              label={`${chosen.length} of ${subjects.length} ticked${open.data?.hasMore ? ". The rest do not fit in one list, and stay in the queue." : ""}`}
              checked={chosen.length > 0 && chosen.length === possible.length}
              onValue={(isTicked) => tick(subjects, isTicked)}
            />
          </div>
          <ul aria-label="Requests">
            {subjects.map((subject) => (
              <li key={subject.review_id} className="border-t px-3 py-2">
                <Checkbox
                  label={<SubjectTitle subject={subject} />}
                  disabled={!possible.includes(subject)}
                  checked={chosen.includes(subject)}
                  onValue={(isTicked) => tick([subject], isTicked)}
                />
                <div className="wrap-anywhere pl-6">
                  <SubjectValues subject={subject} />
                  {!possible.includes(subject) && !lacksAnswer && (
                    <p className="text-warn">Left out. {whyRefused(subject) || "Open it to decide it."}</p>
                  )}
                </div>
              </li>
            ))}
          </ul>
        </div>
      )}
    </FormDialog>
  );
}
