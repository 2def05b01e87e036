import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { useSettled } from "@/components/api/use-settled.ts";
import { Button } from "@/components/ui/button.tsx";
import { Choice, SearchInput } from "@/components/ui/fields.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { Loading, ProblemNotice } from "@/components/ui/states.tsx";
import { SessionStatusBadge } from "@/components/ui/status.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { shorten } from "@/core/json/describe.ts";
import type { Candidate } from "@/core/protocol/handoff.ts";

const MOST_FOUND = 6;
const TYPING_PAUSE_MS = 200;

interface CandidateListProps {
  candidates: Candidate[];
  onAttach: (sessionId?: string) => void;
}

export function CandidateList({ candidates, onAttach }: CandidateListProps): ReactNode {
  return (
    <ul className="divide-y rounded-lg border">
      {candidates.map((candidate) => (
        <li key={candidate.session_id} className="flex items-start justify-between gap-3 px-3 py-2">
          <CandidateFacts candidate={candidate} />
          <Button
            needs="decide"
            size="sm"
            aria-label={`Attach to ${candidate.session_id}`}
            onClick={() => onAttach(candidate.session_id)}
          >
            Attach
          </Button>
        </li>
      ))}
      <li className="flex items-center justify-between gap-3 px-3 py-2 text-muted text-xs">
        {candidates.length > 0 ? "None of these?" : "Nothing in the object points to a session."}
        <Button needs="decide" size="sm" onClick={() => onAttach()}>
          Search, or start one
        </Button>
      </li>
    </ul>
  );
}

interface SessionPickerProps {
  candidates: Candidate[];
  chosen: string | undefined;
  onChoose: (sessionId: string | undefined) => void;
}

/** The likely sessions, or whichever a search finds. */
export function SessionPicker({ candidates, chosen, onChoose }: SessionPickerProps): ReactNode {
  const group = useId();
  const [text, setText] = useState("");
  const q = useSettled(text.trim(), TYPING_PAUSE_MS);
  const search = useQuery(useTRPC().sessions.list.queryOptions({ q, limit: MOST_FOUND }, { enabled: q !== "" }));
  const shown = q === "" ? candidates : search.data?.items.map((session) => ({ ...session, reasons: [] }));
  return (
    <div className="space-y-2">
      <SearchInput
        label="Search all sessions"
        placeholder="Search ids, external ids, users and payloads"
        data-autofocus={chosen === undefined || undefined}
        value={text}
        onValue={(typed) => {
          setText(typed);
          onChoose(undefined);
        }}
      />
      <ProblemNotice error={search.error} />
      {!shown && !search.error && <Loading label="Searching" />}
      {q !== "" && shown?.length === 0 && <p className="wrap-anywhere py-2 text-muted">No session holds “{q}”.</p>}
      <div role="radiogroup" aria-label="Session" className="space-y-1">
        {shown?.map((candidate) => (
          <Choice
            key={candidate.session_id}
            name={group}
            data-autofocus={candidate.session_id === chosen || undefined}
            checked={candidate.session_id === chosen}
            onChange={() => onChoose(candidate.session_id)}
            label={<CandidateFacts candidate={candidate} />}
          />
        ))}
      </div>
      {q !== "" && search.data?.next_cursor && (
        <p className="text-faint text-xs">More match. Type more to narrow them.</p>
      )}
    </div>
  );
}

function CandidateFacts({ candidate }: { candidate: Candidate }): ReactNode {
  const { session_id, pipeline, status, next, user_context, updated_at, reasons } = candidate;
  const due = next.length > 0 ? `${next.join(", ")} due` : null;
  const facts = [shorten(user_context.originating_task, 80), shorten(user_context.user_id, 80), pipeline, due];
  return (
    <span className="wrap-anywhere block min-w-0 space-y-0.5 text-xs">
      <span className="flex flex-wrap items-center gap-x-2">
        <span className="font-medium font-mono">{session_id}</span> <SessionStatusBadge status={status} />
      </span>{" "}
      <span className="block text-muted">
        {facts.filter(Boolean).join(" · ")} · <RelativeTime time={updated_at} />
      </span>
      {reasons.map((reason) => (
        <span key={reason} className="block border-accent/40 border-l-2 pl-2">
          <Sentence text={reason} />
        </span>
      ))}
    </span>
  );
}
