import { CircleCheck, CircleQuestionMark, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link.tsx";
import { reviewHref, sessionHref } from "@/components/ui/links.ts";
import { Sentence } from "@/components/ui/sentence.tsx";
import { ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { LookBadge, type StatusLook } from "@/components/ui/status.tsx";
import { countOf } from "@/components/ui/words.ts";
import type { ChecklistPoint, Verdict } from "@/core/protocol/checklist.ts";
import { usePolled } from "./queries.ts";

const VERDICTS: Record<Verdict, StatusLook> = {
  holds: { label: "Holds", icon: CircleCheck, tone: "good" },
  fails: { label: "Fails", icon: CircleX, tone: "bad" },
  cannot_tell: { label: "Cannot tell", icon: CircleQuestionMark, tone: "neutral" },
};
/** Judging reads whole histories. */
const REFRESH_MS = 15_000;

export function ChecklistView({ pipeline, version }: { pipeline: string | null; version?: string }): ReactNode {
  const { data, error, refetch } = usePolled(
    ["checklist", pipeline, version],
    ({ pipelines }) =>
      pipeline === null
        ? pipelines.checklistWithoutPipeline.query({})
        : pipelines.checklist.query({ name: pipeline, version }),
    REFRESH_MS,
  );
  if (!data) return <Unloaded error={error} refetch={refetch} label="Judging recent sessions" />;
  return (
    <div className="space-y-3">
      <p className="text-muted">
        {data.sessions === 0
          ? "There is no session to judge yet, so only what is declared counts."
          : `Judged on the newest ${countOf(data.sessions, "session")}.`}
      </p>
      <ProblemNotice error={error} />
      <ol aria-label="Checklist" className="divide-y rounded-lg border">
        {data.points.map((point) => (
          <Point key={point.id} point={point} />
        ))}
      </ol>
    </div>
  );
}

function Point({ point: { number, title, verdict, summary, evidence } }: { point: ChecklistPoint }): ReactNode {
  const findings = new Map(evidence.map((one) => [`${one.session_id}\n${one.review_id}\n${one.message}`, one]));
  return (
    <li className="flex gap-x-3 gap-y-1 px-3 py-2.5 max-sm:flex-col">
      <span className="w-24 shrink-0">
        <LookBadge {...VERDICTS[verdict]} />
      </span>
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="font-medium">
          {number}. {title}
        </p>
        <p className="text-muted">
          <Sentence text={summary} />
        </p>
        {findings.size > 0 && (
          <ul className="mt-1.5 border-l-2 pl-3 text-muted text-xs leading-6">
            {[...findings].map(([key, { message, session_id, review_id }]) => (
              <li key={key}>
                <Sentence text={message} />
                {session_id && (
                  <Link href={sessionHref(session_id)} className="ml-2 font-mono text-accent underline">
                    {session_id}
                  </Link>
                )}
                {review_id && (
                  <Link href={reviewHref(review_id)} className="ml-2 text-accent underline">
                    Review
                  </Link>
                )}
              </li>
            ))}
          </ul>
        )}
      </div>
    </li>
  );
}
