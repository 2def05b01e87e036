import type { UseQueryResult } from "@tanstack/react-query";
import { ArrowUpRight, CircleCheck, RotateCw, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";
import { reviewHref } from "@/components/ui/links.ts";
import { ForeignText } from "@/components/ui/masked-text.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { Loading, ProblemNotice } from "@/components/ui/states.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { countOf } from "@/components/ui/words.ts";
import type { Rule } from "@/core/protocol/admin/rule.ts";
import type { Deed, Disagreement, RulePreview, RulesPreview } from "@/core/protocol/admin/rule-preview.ts";

const DEEDS: Record<Deed, string> = {
  approved: "Approved by",
  denied: "Denied by",
  edited: "Changed to this, then approved by",
  answered: "Answered in another way by",
};

interface PreviewFrameProps {
  trial: UseQueryResult<RulesPreview | null>;
  children: (preview: RulesPreview) => ReactNode;
}

/** The wait, the failure, and what the figures cover. Figures are never shown beside another rule than their own. */
export function PreviewFrame({ trial, children }: PreviewFrameProps): ReactNode {
  const { data, error, refetch, isPlaceholderData } = trial;
  if (error) {
    return (
      <div className="space-y-2">
        <ProblemNotice error={error} />
        <Button size="sm" icon={RotateCw} onClick={() => refetch()}>
          Try the preview again
        </Button>
      </div>
    );
  }
  if (!data || isPlaceholderData) return <Loading label="Trying it on past reviews" />;
  if (data.since === null) return <p className="text-muted">There are no past reviews to try it on yet.</p>;
  return (
    <div className="space-y-3">
      {children(data)}
      <p className="text-faint text-xs">
        Tried on {data.cut && "the latest "}
        {countOf(data.looked_at, "review")}, of which the oldest opened <RelativeTime time={data.since} />.{" "}
        {data.cut && "Older ones were left out."}
      </p>
    </div>
  );
}

export function RuleFigures({ rule, figures }: { rule: Rule; figures: RulePreview }): ReactNode {
  const { decided, routed, unjudged, left, capped, also_routed, agreed, disagreed, open, not_by_people } = figures;
  const { action } = rule.then;
  const verb = action === "approve" ? "approved" : action === "deny" ? "denied" : "routed";
  const others = [
    [capped, "would have gone to people, past the daily cap"],
    [left, "would have needed a person all the same, as under four eyes"],
    [action ? unjudged : 0, "could not have been judged, since a field is missing or of another type"],
    [action ? also_routed : 0, "that an earlier rule could not judge would have had this routing too"],
    [open, "still open, which saving does not decide"],
    [not_by_people, "ended without a person's decision, so there is nothing to compare"],
  ] as const;
  // A rule that only routes also takes whatever cannot be judged.
  const inDoubt = action ? 0 : unjudged + also_routed;
  const fitsNone = decided + routed + capped + left === 0;
  return (
    <div className="space-y-2.5">
      <p>
        It would have {verb} <strong className="font-semibold">{countOf(decided + routed, "review")}</strong>
        {inDoubt > 0 && `, and ${inDoubt.toLocaleString("en")} more that could not be judged`}.
      </p>
      <ul className="space-y-0.5 text-muted text-xs empty:hidden">
        {others.map(
          ([count, words]) =>
            count > 0 && (
              <li key={words}>
                <span className="font-medium text-ink tabular-nums">{count.toLocaleString("en")}</span> {words}
              </li>
            ),
        )}
      </ul>
      {fitsNone && unjudged > 0 && (
        <Notice tone="warn" icon={TriangleAlert}>
          <p>
            It fits no past review. Check each field's name, with its capitals, and whether it holds a number or text.
          </p>
        </Notice>
      )}
      {agreed + disagreed > 0 && (
        <Notice tone={disagreed > 0 ? "warn" : "good"} icon={disagreed > 0 ? TriangleAlert : CircleCheck}>
          <p>
            People decided {countOf(agreed + disagreed, "review")} that it fits,{" "}
            {disagreed > 0 ? `and ${disagreed.toLocaleString("en")} of them otherwise.` : "and never otherwise."}
          </p>
        </Notice>
      )}
      {disagreed > 0 && <Disagreements listed={figures.disagreements} total={disagreed} />}
    </div>
  );
}

function Disagreements({ listed, total }: { listed: Disagreement[]; total: number }): ReactNode {
  return (
    <>
      <ul
        aria-label="Decided otherwise"
        className="relative max-h-72 divide-y overflow-y-auto rounded-lg border bg-surface"
      >
        {listed.map(({ review_id, title, preview, actor, did, decided_at, past_cap }) => (
          <li key={review_id}>
            {/* In a new tab, so that the form is not lost. */}
            <a
              href={reviewHref(review_id)}
              target="_blank"
              className="flex gap-2 px-3 py-2 -outline-offset-2 hover:bg-hover"
              rel="noopener"
            >
              <span className="wrap-anywhere min-w-0 flex-1">
                <span className="line-clamp-2 font-medium">
                  <ForeignText text={title} />
                </span>
                <span className="block text-xs">
                  <ForeignText text={preview} />
                </span>
                <span className="block text-muted text-xs">
                  {DEEDS[did]} {actor}, <RelativeTime time={decided_at} />
                  {past_cap && ", past that day's cap"}
                </span>
              </span>
              <ArrowUpRight
                aria-label="Opens in a new tab"
                role="img"
                className="mt-0.5 size-3.5 shrink-0 text-faint"
              />
            </a>
          </li>
        ))}
      </ul>
      {total > listed.length && <p className="text-muted text-xs">These are the newest {listed.length}.</p>}
    </>
  );
}
