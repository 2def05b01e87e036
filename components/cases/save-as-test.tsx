import { useMutation } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPCClient } from "@/components/api/trpc.ts";
import { saveCases } from "@/components/cases/downloads.ts";
import { Button, type ButtonProps } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { countOf } from "@/components/ui/words.ts";
import type { CaseTally, DecisionFilter } from "@/core/protocol/reviews/case.ts";

const MOST_STAGES = 5;

type SaveAsTestProps = Pick<ButtonProps, "variant" | "children"> & { filter: DecisionFilter };

function isWhole({ cases, left_out, not_tested, more }: CaseTally): boolean {
  return cases > 0 && left_out.length + not_tested.length === 0 && !more;
}

function whatWasSaved({ cases, stages }: CaseTally): string {
  const named = [...stages.slice(0, MOST_STAGES), ...(stages.length > MOST_STAGES ? ["others"] : [])];
  return `${countOf(cases, "test")} of ${new Intl.ListFormat("en").format(named)}`;
}

/** Downloads the cases of the decided reviews that a filter matches, and says what it left out. */
export function SaveAsTest({ filter, children, ...button }: SaveAsTestProps): ReactNode {
  const client = useTRPCClient();
  const toast = useToast();
  const saving = useMutation({
    mutationFn: () => client.cases.tally.query(filter),
    onSuccess(tally) {
      if (tally.cases > 0 || tally.more) saveCases(filter);
      if (isWhole(tally)) toast(`Saved ${whatWasSaved(tally)}. Give the file to an engineer.`);
    },
  });
  const { data: tally, error, reset } = saving;
  return (
    <>
      <Button size="sm" icon={FlaskConical} busy={saving.isPending} onClick={() => saving.mutate()} {...button}>
        {children}
      </Button>
      {(error || (tally && !isWhole(tally))) && (
        <Dialog title={titleOf(tally)} size="sm" onClose={reset} footer={<Button onClick={reset}>Done</Button>}>
          {tally ? <Account tally={tally} isOne={filter.review_id !== undefined} /> : <ProblemNotice error={error} />}
        </Dialog>
      )}
    </>
  );
}

function titleOf(tally: CaseTally | undefined): string {
  if (!tally) return "Nothing was saved";
  if (tally.more) return "The tests are being saved";
  return tally.cases > 0 ? `Saved ${whatWasSaved(tally)}` : "There is nothing to test";
}

function Account({ tally, isOne }: { tally: CaseTally; isOne: boolean }): ReactNode {
  const { cases, left_out, not_tested, more } = tally;
  const seen = left_out.reduce((sum, { count }) => sum + count, cases);
  return (
    <div className="space-y-3">
      {seen === 0 && <p>None of these reviews has been decided yet. Repair one, and it can be saved as a test.</p>}
      {more && (
        <p>
          The latest {seen} decisions give {countOf(cases, "test")}. The file also covers all earlier ones, and names
          each review that it leaves out.
        </p>
      )}
      {left_out.map(({ reason, count }) => (
        <p key={reason}>
          {!isOne && <span className="block font-medium">{countOf(count, "review")} left out</span>}
          {reason}
        </p>
      ))}
      {not_tested.map((reason) => (
        <p key={reason}>
          <span className="block font-medium">A part of {isOne ? "the" : "a"} repair is not tested</span>
          {reason}
        </p>
      ))}
    </div>
  );
}
