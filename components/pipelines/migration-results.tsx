import { Check, ChevronRight, CircleX, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
import { Link } from "@/components/ui/link.tsx";
import { reviewHref, sessionHref } from "@/components/ui/links.ts";
import { countOf } from "@/components/ui/words.ts";
import { gotFirstApproval } from "@/core/protocol/admin/audit.ts";
import type { MigrationResult } from "@/core/protocol/migration.ts";

const SHOWN_AT_ONCE = 25;
const OUTCOMES = { migrated: "Migrated", would_migrate: "Would migrate", refused: "Refused" };

export function MigrationResults({ results }: { results: MigrationResult[] }): ReactNode {
  const refused = results.filter((result) => result.outcome === "refused" && !gotFirstApproval(result));
  const fitting = results.filter(({ outcome }) => outcome !== "refused");
  return (
    <>
      <Results label="Sessions that do not fit" results={refused} />
      <Results label="Sessions that wait for a second person" results={results.filter(gotFirstApproval)} />
      <Results label="Sessions that fit" results={fitting} />
    </>
  );
}

function Results({ label, results }: { label: string; results: MigrationResult[] }): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  if (results.length === 0) return null;
  return (
    <div className="space-y-2">
      <h3 className="font-semibold">{label}</h3>
      <ul aria-label={label} className="divide-y rounded-lg border">
        {results.slice(0, shown).map((result, index) => (
          <Result key={result.session_id} result={result} first={index === 0} />
        ))}
      </ul>
      {results.length > shown && (
        <Button onClick={() => setShown(shown + SHOWN_AT_ONCE * 4)}>
          Show more ({(results.length - shown).toLocaleString("en")} left)
        </Button>
      )}
    </div>
  );
}

function Result({ result, first }: { result: MigrationResult; first: boolean }): ReactNode {
  const { session_id, from, outcome, diff, errors, review_id } = result;
  const [open, setOpen] = useState(first);
  const refused = outcome === "refused";
  const needsSecond = gotFirstApproval(result);
  return (
    <li className="space-y-1.5 px-3 py-2">
      <div className="flex min-h-7 flex-wrap items-center gap-x-3 gap-y-1">
        {needsSecond ? (
          <Badge tone="info" icon={Users}>
            Approved once
          </Badge>
        ) : (
          <Badge tone={refused ? "bad" : "good"} icon={refused ? CircleX : Check}>
            {OUTCOMES[outcome]}
          </Badge>
        )}
        <Link
          href={sessionHref(session_id)}
          target="_blank"
          className="min-w-0 truncate py-1 font-mono text-xs hover:underline"
        >
          {session_id}
        </Link>
        <span className="mr-auto truncate text-faint text-xs">from version {from}</span>
        {review_id && (
          <ButtonLink size="sm" target="_blank" href={reviewHref(review_id)}>
            Open its review
          </ButtonLink>
        )}
        {diff.length > 0 && (
          <button
            type="button"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
            className="group flex h-7 items-center gap-1 text-muted text-xs hover:text-ink"
          >
            <ChevronRight aria-hidden className="size-3.5 group-aria-expanded:rotate-90" />
            {countOf(diff.length, "change")}
          </button>
        )}
        {!refused && diff.length === 0 && <span className="text-faint text-xs">Same payload</span>}
      </div>
      {errors.map(({ path, message }) => (
        <p key={path + message} className="wrap-anywhere text-muted">
          {path && <code className="text-ink text-xs">{path}</code>} {message}
        </p>
      ))}
      {open && diff.length > 0 && <ChangeList changes={diff} label={`Changes to ${session_id}`} compact />}
    </li>
  );
}
