import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { useFourEyes } from "@/components/pipelines/queries.ts";
import { Badge } from "@/components/ui/badge.tsx";

export function FourEyesBadge({ name, version }: { name: string; version: string }): ReactNode {
  if (!useFourEyes(name, version)) return null;
  return (
    <span className="flex" title="Every decision and change needs a second person, except to stop a run">
      <Badge tone="info" icon={Users}>
        Four eyes
      </Badge>
    </span>
  );
}
