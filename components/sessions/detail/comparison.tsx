import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ArrowLeftRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { useSettled } from "@/components/api/use-settled.ts";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { PayloadNote } from "@/components/json/payload-note.tsx";
import { Button } from "@/components/ui/button.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { Unloaded } from "@/components/ui/states.tsx";
import { entryTitle } from "../../timeline/entry-line.ts";
import { useTimeline } from "../../timeline/use-timeline.ts";

const PAUSE_MS = 120;

interface ComparisonProps {
  sessionId: string;
  from: number;
  to: number;
  head: number;
  onChange: (from: number, to: number) => void;
}

/** How the payload differs between any two checkpoints, abandoned ones too. */
export function Comparison({ sessionId, from, to, head, onChange }: ComparisonProps): ReactNode {
  const range = { from: useSettled(from, PAUSE_MS), to: useSettled(to, PAUSE_MS) };
  const { data, error, refetch, isPlaceholderData } = useQuery(
    useTRPC().sessions.diff.queryOptions({ session_id: sessionId, ...range }, { placeholderData: keepPreviousData }),
  );
  const shared = { sessionId, head };
  return (
    <div className="flex flex-col gap-3" aria-busy={isPlaceholderData}>
      <div className="grid grid-cols-[1fr_auto_1fr] items-start gap-2">
        <End {...shared} label="From checkpoint" seq={from} onChange={(seq) => onChange(seq, to)} />
        <div className="pt-5">
          <Button variant="ghost" icon={ArrowLeftRight} aria-label="Swap" onClick={() => onChange(to, from)} />
        </div>
        <End {...shared} label="To checkpoint" seq={to} onChange={(seq) => onChange(from, seq)} />
      </div>
      {data && !error ? (
        <>
          {data.payload_note && (
            <PayloadNote>What the imported steps changed was not recorded, so it cannot be compared.</PayloadNote>
          )}
          {(data.changes.length > 0 || !data.payload_note) && <ChangeList changes={data.changes} label="Differences" />}
        </>
      ) : (
        <Unloaded error={error} refetch={refetch} />
      )}
    </div>
  );
}

interface EndProps {
  sessionId: string;
  label: string;
  seq: number;
  head: number;
  onChange: (seq: number) => void;
}

function End({ sessionId, label, seq, head, onChange }: EndProps): ReactNode {
  const item = useTimeline(sessionId).items?.[seq];
  const [unusable, setUnusable] = useState<string>();
  return (
    <div className="min-w-0">
      <TextInput
        label={label}
        type="number"
        min={0}
        max={head}
        value={unusable ?? seq}
        onBlur={() => setUnusable(undefined)}
        onChange={({ target }) => {
          const usable = target.value !== "" && target.validity.valid;
          setUnusable(usable ? undefined : target.value);
          if (usable) onChange(target.valueAsNumber);
        }}
      />
      <p className="mt-1 truncate text-muted text-xs">
        {unusable === undefined ? item && entryTitle(item) : `Enter 0 to ${head}`}
      </p>
    </div>
  );
}
