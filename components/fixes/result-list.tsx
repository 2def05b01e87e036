import { clsx } from "clsx";
import { Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { RESULT_LOOKS } from "@/components/fixes/looks.ts";
import { effectsAtRisk } from "@/components/fixes/use-preview.ts";
import { fieldOf } from "@/components/fixes/words.ts";
import { CHANGE_COLOURS, ChangeList } from "@/components/json/changes/change-list.tsx";
import { previewOf } from "@/components/json/preview.ts";
import { effectLabel } from "@/components/timeline/entry-line.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Link } from "@/components/ui/link.tsx";
import { reviewHref, sessionHref } from "@/components/ui/links.ts";
import { ForeignText } from "@/components/ui/masked-text.tsx";
import { FaultList } from "@/components/ui/states.tsx";
import { VirtualList } from "@/components/ui/virtual-list.tsx";
import { gotFirstApproval } from "@/core/protocol/admin/audit.ts";
import type { Change } from "@/core/protocol/common.ts";
import type { FixResult } from "@/core/protocol/reviews/fix.ts";

const ROW_HEIGHT = 52;
const MOST_CHANGES_SHOWN = 4;
const SIGNS = { added: "+", changed: "~", removed: "−" };

interface ResultListProps {
  label: string;
  results: FixResult[];
  /** Links open another tab, since leaving would lose a repair that is being composed. */
  isPreview?: boolean;
  isRetry?: boolean;
  onEndReached?: () => void;
}

/** One row for each session, which opens to its whole diff. It fills a flex column. */
export function ResultList({ label, results, onEndReached, ...rest }: ResultListProps): ReactNode {
  const [opened, setOpened] = useState<FixResult | null>(null);
  return (
    <div className="flex min-h-0 flex-1 flex-col overflow-hidden rounded-lg border bg-surface">
      <VirtualList
        label={label}
        items={results}
        idOf={(result) => result.review_id}
        rowHeight={ROW_HEIGHT}
        onEndReached={onEndReached}
        renderRow={(result) => <Row result={result} onOpen={() => setOpened(result)} {...rest} />}
      />
      {opened && (
        <Dialog title={opened.session_id ?? opened.review_id} onClose={() => setOpened(null)}>
          {opened.errors.length > 0 ? <FaultList faults={opened.errors} /> : <ChangeList changes={opened.diff} />}
        </Dialog>
      )}
    </div>
  );
}

type RowProps = Pick<ResultListProps, "isPreview" | "isRetry"> & { result: FixResult; onOpen: () => void };

function Row({ result, isPreview, isRetry, onOpen }: RowProps): ReactNode {
  const { session_id, review_id, outcome, recovery, diff, errors, claimed_by } = result;
  const needsSecond = gotFirstApproval(result);
  const waits = result.session_status === "waiting" && (recovery === "recovered" || recovery === "running");
  const { label, icon, tone } =
    RESULT_LOOKS[needsSecond ? "first_approved" : waits ? "waiting" : (recovery ?? outcome)];
  const effectWords = effectsAtRisk(result, isRetry).map(effectLabel).join(", ");
  return (
    <div className="flex h-full flex-col justify-center border-b px-3 text-xs">
      <div className="flex items-center gap-2">
        <Link
          href={
            session_id === null || outcome === "queued" || needsSecond ? reviewHref(review_id) : sessionHref(session_id)
          }
          target={isPreview ? "_blank" : undefined}
          className="truncate font-medium font-mono leading-6 hover:underline"
        >
          {session_id ?? review_id}
        </Link>
        <span className="flex min-w-0 flex-1 items-center gap-1 text-warn" title={effectWords}>
          {effectWords && <Zap role="img" aria-label="May repeat" className="size-3 shrink-0" />}
          <span className="truncate">{effectWords}</span>
          {claimed_by && <span className="truncate">Claimed by {claimed_by}</span>}
        </span>
        <Badge tone={tone} icon={icon}>
          {isPreview && outcome === "refused" ? "Left out" : label}
        </Badge>
      </div>
      {needsSecond ? (
        <p className="truncate text-muted leading-6">Left for a second person to confirm on its review</p>
      ) : diff.length + errors.length > 0 ? (
        <button
          type="button"
          title="Show all"
          onClick={onOpen}
          className="h-6 shrink-0 truncate text-left text-muted hover:text-ink"
        >
          {errors.map(({ path, message }) => `${path.replace(/^\/payload\//, "")} ${message}`).join("; ")}
          {diff.slice(0, MOST_CHANGES_SHOWN).map((change) => (
            <ChangeText key={change.path} {...change} />
          ))}
          {diff.length > MOST_CHANGES_SHOWN && `and ${diff.length - MOST_CHANGES_SHOWN} more`}
        </button>
      ) : (
        <p className="truncate text-muted leading-6">
          {outcome === "queued" ? "Nothing has been done to it" : "No change to the payload"}
        </p>
      )}
    </div>
  );
}

function ChangeText({ path, change, before, after }: Change): ReactNode {
  const values = [before, after].flatMap((value) => (value === undefined ? [] : [previewOf(value)]));
  return (
    <span className="mr-3 font-mono">
      <span className={clsx("font-medium", CHANGE_COLOURS[change])}>
        {SIGNS[change]} {fieldOf(path)}
      </span>{" "}
      <ForeignText text={values.join(" → ")} />{" "}
    </span>
  );
}
