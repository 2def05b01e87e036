import { Info } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice.tsx";

/** Why a payload is not the state that it stands for. */
export function PayloadNote({ children }: { children: ReactNode }): ReactNode {
  return (
    <Notice tone="warn" icon={Info}>
      {children}
    </Notice>
  );
}
