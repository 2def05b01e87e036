import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice.tsx";

export function CopiesNotice(): ReactNode {
  return (
    <Notice tone="warn" icon={TriangleAlert}>
      The steps that are due have already been handed values of their own, and an edit here does not change those. If
      one is wrong, skip its step, or revert to before the steps were planned.
    </Notice>
  );
}
