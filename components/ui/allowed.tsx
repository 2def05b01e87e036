import type { ReactNode } from "react";
import { type Need, useMay } from "@/components/api/me.ts";

/** Leaves out, for other roles, the controls inside it and with them their shortcuts. */
export function Allowed({ needs, children }: { needs: Need; children: ReactNode }): ReactNode {
  return useMay(needs) ? children : null;
}
