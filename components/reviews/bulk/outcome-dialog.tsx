import type { ReactNode } from "react";
import { SubjectTitle, SubjectValues } from "@/components/reviews/bulk/subject-row.tsx";
import type { Subject } from "@/components/reviews/bulk/subjects.ts";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { Link } from "@/components/ui/link.tsx";
import { reviewHref } from "@/components/ui/links.ts";
import { gotFirstApproval } from "@/core/protocol/admin/audit.ts";
import type { FixResult } from "@/core/protocol/reviews/fix.ts";

export interface Outcome {
  /** Such as "7 approved, 1 not approved". */
  words: string;
  missed: { subject: Subject; why: string }[];
}

export function whyRefused({ errors }: FixResult): string {
  const said = errors.map(({ path, message }) => `${path.split("/").at(-1)} ${message}`.trim()).join("; ");
  if (/\bseq \d/.test(said)) return "It changed after it was listed. Open it to see its values now.";
  return /^This review is decided/.test(said) ? "It has already been decided." : said;
}

export function outcomeOf(subjects: Subject[], results: FixResult[], approves: boolean): Outcome {
  const verb = approves ? "approved" : "denied";
  const waiting = results.filter(gotFirstApproval).length;
  const missed = subjects.flatMap((subject) => {
    const result = results.find(({ review_id }) => review_id === subject.review_id);
    // A denial that ends a session closes its other reviews with it.
    const isDone = result?.outcome === "applied" || (!approves && result?.session_status === "rejected");
    if (result && (isDone || gotFirstApproval(result))) return [];
    return { subject, why: (result && whyRefused(result)) || "It has not been decided." };
  });
  const done = subjects.length - waiting - missed.length;
  const words = [
    done > 0 && `${done} ${verb}`,
    waiting > 0 && `${waiting} ${waiting === 1 ? "waits" : "wait"} for a second person`,
    missed.length > 0 && `${missed.length} not ${verb}`,
  ];
  return { words: words.filter(Boolean).join(", "), missed };
}

/** Names the reviews that a decision on many did not reach. */
export function OutcomeDialog({ outcome, onClose }: { outcome: Outcome; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title={outcome.words}
      size="lg"
      cancel={null}
      submit="Back to the queue"
      onSubmit={onClose}
      onClose={onClose}
    >
      <ul aria-label="Left as they were" className="divide-y rounded-lg border">
        {outcome.missed.map(({ subject, why }) => (
          <li key={subject.review_id} className="wrap-anywhere space-y-0.5 px-3 py-2">
            <Link href={reviewHref(subject.review_id)} target="_blank" className="hover:underline">
              <SubjectTitle subject={subject} />
            </Link>
            <SubjectValues subject={subject} />
            <p className="text-warn">{why}</p>
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}
