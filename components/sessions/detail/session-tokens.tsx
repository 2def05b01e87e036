import { type ReactNode, useState } from "react";
import { Figure, Shares } from "@/components/insights/tile.tsx";
import { TEXT_BUTTON } from "@/components/json/folded-text.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { countOf, inAndOut } from "@/components/ui/words.ts";
import type { SessionUsage } from "@/core/protocol/usage.ts";

/** A session's total, which opens its split by agent. */
export function SessionTokens({ usage }: { usage: SessionUsage | undefined }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!usage?.total_tokens) return null;
  const rows = usage.by_agent
    .map(({ agent, total_tokens }) => ({ label: agent, count: total_tokens, fill: "bg-accent" }))
    .toSorted((one, other) => other.count - one.count);
  const others = rows.reduce((left, { count }) => left - count, usage.total_tokens);
  return (
    <>
      <button type="button" className={`${TEXT_BUTTON} h-6 tabular-nums`} onClick={() => setOpen(true)}>
        {countOf(usage.total_tokens, "token")}
      </button>
      {isOpen && (
        <Dialog title="Tokens by agent" onClose={() => setOpen(false)}>
          <div className="flex flex-col gap-3">
            <Figure value={usage.total_tokens.toLocaleString("en")}>in all: {inAndOut(usage)}</Figure>
            <Shares rows={others > 0 ? [...rows, { label: "All others", count: others, fill: "bg-faint" }] : rows} />
            <p className="text-faint text-xs">Steps that failed, or that a revert abandoned, count too.</p>
          </div>
        </Dialog>
      )}
    </>
  );
}
