import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { TurnView } from "@/components/json/conversation/turn-view.tsx";
import { FoldedText } from "@/components/json/folded-text.tsx";
import { RawText } from "@/components/json/raw-text.tsx";
import { StateView } from "@/components/json/tree/state-view.tsx";
import { MarkList } from "@/components/marks/mark-list.tsx";
import { StepErrorView } from "@/components/timeline/step-error.tsx";
import { Disclosure } from "@/components/ui/disclosure.tsx";
import { Link } from "@/components/ui/link.tsx";
import { fixHref, reviewHref, sessionHref } from "@/components/ui/links.ts";
import { MaskedText } from "@/components/ui/masked-text.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { Unloaded } from "@/components/ui/states.tsx";
import { stringifyJson } from "@/core/json/text.ts";
import type { Entry } from "@/core/protocol/entry.ts";
import { turnsIn } from "@/core/steps/summary.ts";
import { effectLabel } from "./entry-line.ts";

/** What one entry did: its error, its diff, its effects and the reviews that it opened. */
export function EntryView({ sessionId, seq }: { sessionId: string; seq: number }): ReactNode {
  const trpc = useTRPC();
  const { data, error, refetch, isPlaceholderData } = useQuery(
    trpc.sessions.entry.queryOptions(
      { session_id: sessionId, seq },
      { staleTime: Number.POSITIVE_INFINITY, placeholderData: keepPreviousData },
    ),
  );
  if (!data) return <Unloaded error={error} refetch={refetch} />;

  const { entry, changes, doings } = data;
  const turns = doings ? turnsIn(doings) : [];
  const step = entry.kind === "step" ? entry : undefined;
  const received = entry.kind === "handoff" ? entry : step;
  const restored = received?.handoff?.restored ?? [];
  const effects = "effects" in entry ? (entry.effects ?? []) : [];
  return (
    <div key={entry.seq} aria-busy={isPlaceholderData} className="flex min-w-0 flex-col gap-2.5 text-sm">
      <MarkList sessionId={sessionId} seq={entry.seq} />
      {step?.error && <StepErrorView error={step.error} />}
      {entry.note && (
        <div className="border-line-strong border-l-2 pl-2.5 text-muted">
          <FoldedText text={entry.note} />
        </div>
      )}
      {entry.kind === "start" && entry.forked_from && (
        <Labelled title="Forked from">
          <Link
            href={sessionHref(entry.forked_from.session_id, entry.forked_from.seq)}
            className="text-accent wrap-anywhere hover:underline"
          >
            {entry.forked_from.session_id} at #{entry.forked_from.seq}
          </Link>
        </Labelled>
      )}
      {entry.result && (
        <p className="text-muted text-xs">This branch's own change. It reaches the payload at the merge.</p>
      )}
      {turns.length > 0 && (
        <div className="rounded-lg border">
          {turns.map((turn) => (
            <TurnView key={turn.index} turn={turn} isApart />
          ))}
        </div>
      )}
      {doings?.unrecorded ? (
        <p className="text-muted text-xs">The import did not record the payload before and after this step.</p>
      ) : (
        (turns.length === 0 || changes.length > 0) && (
          <ChangeList changes={changes} label={`Changes at #${entry.seq}`} />
        )
      )}
      {entry.kind === "merge" && entry.writers.length > 0 && (
        <Labelled title="Written by">
          {entry.writers.map(({ key, agents }) => (
            <p key={key} className="wrap-anywhere">
              <code className="mr-1 text-xs">{key}</code> <span className="text-muted">{agents.join(", ")}</span>
            </p>
          ))}
        </Labelled>
      )}
      {restored.length > 0 && (
        <Labelled title="Missing from the handoff, and restored">
          <p className="font-mono text-warn text-xs wrap-anywhere">{restored.join(", ")}</p>
        </Labelled>
      )}
      {received?.raw !== undefined && (
        <Disclosure title="Raw handoff">
          <RawText text={received.raw} />
        </Disclosure>
      )}
      {step?.output && (
        <Labelled title="Output, not applied">
          <StateView value={step.output} label="Output" />
        </Labelled>
      )}
      {entry.kind === "decision" && entry.fix_id && (
        <Link href={fixHref(entry.fix_id)} className="w-fit text-accent hover:underline">
          Decided with others: see the report
        </Link>
      )}
      {entry.kind === "decision" && entry.answer != null && (
        <Labelled title="Answer">
          <StateView value={entry.answer} label="Answer" />
        </Labelled>
      )}
      {entry.call?.started_with && (
        <Labelled title="Arguments">
          <StateView value={entry.call.started_with} label="Arguments" />
        </Labelled>
      )}
      {entry.call?.result !== undefined && (
        <Labelled title="Result">
          <StateView value={entry.call.result} label="Result" />
        </Labelled>
      )}
      {effects.length > 0 && (
        <Labelled title="Effects">
          {effects.map((effect, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: an entry never changes, and its effects may repeat
            <p key={place} className="flex items-start gap-1.5 wrap-anywhere">
              <Zap aria-hidden className="mt-1 size-3 shrink-0 text-info" />
              <span>
                <MaskedText text={effectLabel(effect)} />
              </span>
            </p>
          ))}
        </Labelled>
      )}
      {entry.opens?.map(({ review_id, title }) => (
        <Labelled key={review_id} title="Opened a review">
          <Link href={reviewHref(review_id)} className="line-clamp-2 text-accent wrap-anywhere hover:underline">
            <Sentence text={title} />
          </Link>
        </Labelled>
      ))}
      <Disclosure title="The raw entry">
        <RawEntry entry={entry} />
      </Disclosure>
    </div>
  );
}

function Labelled({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <p className="font-medium text-muted text-xs">{title}</p>
      {children}
    </div>
  );
}

function RawEntry({ entry }: { entry: Entry }): ReactNode {
  return <RawText text={stringifyJson(entry, 2)} />;
}
