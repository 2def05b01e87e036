import { Gauge } from "lucide-react";
import type { ReactNode } from "react";
import { useDefinition } from "@/components/pipelines/queries.ts";
import { Badge } from "@/components/ui/badge.tsx";
import { describeBudget } from "@/core/session/budget.ts";

export function BudgetBadge({ name, version }: { name: string; version: string }): ReactNode {
  const budget = useDefinition(name, version).data?.budget;
  if (!budget) return null;
  return (
    <span className="flex" title="A session that has spent this much stops, and a person is asked whether it goes on">
      <Badge tone="info" icon={Gauge}>
        Budget: {describeBudget(budget)}
      </Badge>
    </span>
  );
}
