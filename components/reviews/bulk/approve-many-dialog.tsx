"use client";

import { keepPreviousData, skipToken, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Inbox } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useTRPCClient } from "@/components/api/trpc.ts";
import { ClaimsWarning } from "@/components/reviews/bulk/claims-warning.tsx";
import { OutcomeDialog, outcomeOf, whyRefused } from "@/components/reviews/bulk/outcome-dialog.tsx";
import { SubjectTitle, SubjectValues } from "@/components/reviews/bulk/subject-row.tsx";
import {
  actionFor,
  listReviews,
  requestsFor,
  type Subject,
  tryApproving,
  type Wanted,
} from "@/components/reviews/bulk/subjects.ts";
import { TotalList } from "@/components/reviews/bulk/total-list.tsx";
import { AnswerField } from "@/components/reviews/decide/answer-field.tsx";
import { useAnswer } from "@/components/reviews/decide/use-answer.ts";
import { Checkbox, Choice, TextInput } from "@/components/ui/fields.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { EmptyState, ErrorState, Loading, ProblemNotice } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { useSettled } from "@/components/ui/use-settled.ts";
import { countOf } from "@/components/ui/words.ts";
import { stringifyJson } from "@/core/json/text.ts";
import type { FixResult } from "@/core/protocol/reviews/fix.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";

const TYPING_PAUSE_MS = 300;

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
  const queryClient = useQueryClient();
  const toast = useToast();
  const id = useId();
  const [wanted] = useState(given.wanted);
  const [approves, setApproves] = useState(true);
  const [unticked, setUnticked] = useState<string[]>([]);
  const [note, setNote] = useState("");
  const answering = useAnswer(sample?.response_schema ? sample : undefined, true);

  // What the person is about to confirm must not change by itself.
  const fixed = { staleTime: "static", gcTime: 0 } as const;
  const open = useQuery({ queryKey: ["approve-many", id], queryFn: () => listReviews(client, wanted), ...fixed });
  const reviews = open.data?.reviews;
  const answerText = stringifyJson([answering.answer ?? null, answering.error ?? null]);
  const isAtRest = useSettled(answerText, TYPING_PAUSE_MS) === answerText;
  const list = useQuery({
    queryKey: ["approve-many", id, answerText],
    queryFn: reviews && isAtRest ? () => tryApproving(client, reviews, answering.answer) : skipToken,
    placeholderData: keepPreviousData,
    ...fixed,
  });
  const failed = [open, list].find(({ error }) => error);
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
        const key = stringifyJson(request);
        const some = answered.get(key) ?? (await client.fixes.create.mutate(request)).results;
        answered.set(key, some);
        results.push(...some);
      }
      return outcomeOf(chosen, results, approves);
    },
    onSuccess({ words, missed }) {
      if (missed.length > 0) return;
      toast(words);
      onClose(true);
    },
    onSettled: () => void queryClient.invalidateQueries(),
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
      <div role="radiogroup" aria-label="Decision" className="grid grid-cols-2 gap-1.5">
        <Choice name={id} label="Approve" checked={approves} onChange={() => setApproves(true)} />
        <Choice name={id} label="Deny" checked={!approves} onChange={() => setApproves(false)} />
      </div>
      {approves && answering.field && <AnswerField {...answering.field} />}
      {!approves && (
        <TextInput
          label="Reason"
          placeholder="Each agent gets this reason."
          maxLength={20_000}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      )}
      {ending > 0 && <p className="text-warn">This ends {countOf(ending, "run")} as rejected.</p>}
      <TotalList subjects={chosen} />
      {failed ? (
        <ErrorState error={failed.error} onRetry={failed.refetch} />
      ) : !list.data ? (
        <Loading />
      ) : subjects.length === 0 ? (
        <EmptyState icon={Inbox} title="None of these is open any more" />
      ) : (
        <div className="rounded-lg border">
          <div className="px-3 py-2 text-muted">
            <Checkbox
              label={`${chosen.length} of ${subjects.length} ticked${open.data?.hasMore ? ". The rest do not fit in one list, and stay in the queue." : ""}`}
              checked={chosen.length > 0 && chosen.length === possible.length}
              onChange={({ target }) => tick(subjects, target.checked)}
            />
          </div>
          <ul aria-label="Requests">
            {subjects.map((subject) => (
              <li key={subject.review_id} className="border-t px-3 py-2">
                <Checkbox
                  label={<SubjectTitle subject={subject} />}
                  disabled={!possible.includes(subject)}
                  checked={chosen.includes(subject)}
                  onChange={({ target }) => tick([subject], target.checked)}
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
