"use client";

import type { ReactNode } from "react";
import { useMay } from "@/components/data/me.ts";
import type { Rule } from "@/core/protocol/access.ts";

/** Leaves out, for other roles, the controls inside it and with them their keys. */
export function Allowed({ needs, children }: { needs: Rule; children: ReactNode }): ReactNode {
  return useMay(needs) ? children : null;
}
