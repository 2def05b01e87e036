import type { ReactNode } from "react";
import { useMay } from "@/components/api/me.ts";
import type { Permission } from "@/core/protocol/access.ts";

/** Leaves out, for other roles, the controls inside it and with them their shortcuts. */
export function Allowed({ needs, children }: { needs: Permission; children: ReactNode }): ReactNode {
  return useMay(needs) ? children : null;
}
