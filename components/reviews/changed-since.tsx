"use client";

import { useQuery } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/data/trpc.ts";
import { ChangeList } from "@/components/state/change-list.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import type { Review } from "@/core/protocol/review.ts";

export function ChangedSince({ seen, now, onAccept }: { seen: Review; now: Review; onAccept: () => void }): ReactNode {
  const range = { session_id: now.session_id ?? "", from: seen.session?.seq ?? 0, to: now.session?.seq ?? 0 };
  const diff = useQuery(useTRPC().sessions.diff.queryOptions(range));
  const changes = diff.data;
  return (
    <div className="space-y-2">
      <Notice tone="warn" icon={RefreshCw} role="alert">
        <p>
          The session changed while you were deciding: it went from checkpoint {range.from} to {range.to}.
          {changes?.length === 0 && " Its payload is the same."}
        </p>
        <Button size="sm" disabled={diff.isPending} onClick={onAccept}>
          Decide on the new state
        </Button>
      </Notice>
      <ProblemNotice error={diff.error} />
      {changes && changes.length > 0 && <ChangeList changes={changes} />}
    </div>
  );
}
