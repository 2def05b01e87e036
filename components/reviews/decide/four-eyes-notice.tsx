import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { useFourEyes } from "@/components/pipelines/queries.ts";
import { Notice } from "@/components/ui/notice.tsx";

/** For a confirmation, whose outcome does not follow from one person's word on a four-eyes pipeline. */
export function FourEyesNotice({ name, version }: { name: string; version: string }): ReactNode {
  if (!useFourEyes(name, version)) return null;
  return (
    <Notice tone="info" icon={Users}>
      This pipeline needs two people. Nothing changes until both have chosen the same.
    </Notice>
  );
}
