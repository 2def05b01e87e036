import { CircleDot, CircleSlash, Cpu } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge.tsx";
import { EmptyState } from "@/components/ui/states.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import { countOf } from "@/components/ui/words.ts";
import { WORKER_ALIVE_MS, type WorkerSummary } from "@/core/protocol/pipeline-overview.ts";
import { Names } from "./stage-contract.tsx";
import { durationText } from "./words.ts";

export function WorkersTab({ workers }: { workers: WorkerSummary[] }): ReactNode {
  if (workers.length === 0) {
    return (
      <EmptyState icon={Cpu} title="No worker has asked for work">
        <p>A worker shows here when it asks for a lease. Agents that report their own steps need none.</p>
      </EmptyState>
    );
  }
  return (
    <>
      <p className="text-muted">
        A worker is live while it holds a lease, and for {durationText(WORKER_ALIVE_MS)} after it asks for one.
      </p>
      <ul aria-label="Workers" className="divide-y rounded-lg border">
        {workers
          .toSorted((one, other) => Number(other.live) - Number(one.live))
          .map(({ offer_id, name, versions, stages, live, leases, seen_at }) => (
            <li
              key={offer_id}
              className="grid items-center gap-x-4 gap-y-1.5 px-3 py-2.5 md:grid-cols-[2fr_1fr_2fr_13rem]"
            >
              <span className="flex min-w-0 items-center gap-2">
                <Badge tone={live ? "good" : "neutral"} icon={live ? CircleDot : CircleSlash}>
                  {live ? "Live" : "Stopped"}
                </Badge>
                <span className="truncate font-medium" title={name}>
                  {name}
                </span>
              </span>
              <span className="flex items-baseline gap-2">
                <span className="text-faint text-xs">Versions</span>
                <Names names={versions} />
              </span>
              <span className="flex items-baseline gap-2">
                <span className="text-faint text-xs">Stages</span>
                {stages ? <Names names={stages} /> : "All"}
              </span>
              <span className="text-faint text-xs md:text-right">
                {countOf(leases, "lease")} held, asked <RelativeTime time={seen_at} />
              </span>
            </li>
          ))}
      </ul>
    </>
  );
}
